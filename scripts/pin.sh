#!/bin/sh
# Rewrite the pinned versions from pyproject.toml. Needs uv. Add --upgrade to move them on.
set -eu
cd "$(dirname "$0")/.."
pin() { uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"; }
pin pyproject.toml --extra setup --extra dev -o requirements-dev.txt "$@"
pin pyproject.toml --extra setup -c requirements-dev.txt -o requirements.txt "$@"
