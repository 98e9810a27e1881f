# Sourced from the project's root. Finds Python 3.11+, sets up, and leaves $bin at .venv's programs.
prepare() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python ""; do
        [ -n "$python" ] || { echo "cerb needs Python 3.11 or later." >&2; exit 1; }
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    "$python" -m scripts.prepare "$@"
    bin=.venv/bin
    [ -d "$bin" ] || bin=.venv/Scripts
}
