"""cerb compiles edition-tagged rule clauses into a rulebook. Its public API is `cerb.api`."""
