"""cerb compiles edition-tagged rule clauses into a rulebook. Only the names below are public."""
