"""`cerb serve`: the site on 127.0.0.1, rebuilt as an author saves, with typeset downloads."""
