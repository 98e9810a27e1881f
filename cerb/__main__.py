"""`python -m cerb`."""

import sys

from cerb.cli import main

if __name__ == "__main__":
    sys.exit(main())
