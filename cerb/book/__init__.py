"""One book, ready for any renderer."""
