"""The command line. Each command is a module with `add_arguments` and `run`.

Commands import the rest of cerb only when they run, so that `--help` is instant.
"""

import argparse
import atexit
import gc
import sys
from importlib import import_module

from cerb.cli.streams import guarded_streams
from cerb.diagnostics import CerbError

COMMANDS = {
    "build": "make the site, the PDF, the cards and the sheets",
    "options": "list the house rules and presets",
    "check": "prove every selectable book consistent",
    "find": "look a rule up",
    "diff": "show what changes between two books",
    "odds": "work out exact dice odds",
    "serve": "open the site, with live rebuilds and PDF downloads",
    "export": "print the selected book as JSON",
    "translate": "write or update a translation's PO file",
    "phrases": "list the phrases of cerb's own that a language lacks",
    "init": "start a new game's project",
    "import": "make a new project from Markdown files",
}
_PROJECT_HELP = "default: the current folder if it is a project, else the bundled book"
_MAKE_A_PROJECT = ("init", "import")  # they read none, so --project is accepted but not offered


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cerb", description="Compile edition-tagged rules into a rulebook of your choosing."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        module = import_module(f"cerb.cli.{name}")
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        project_help = argparse.SUPPRESS if name in _MAKE_A_PROJECT else _PROJECT_HELP
        command.add_argument("--project", metavar="DIR", help=project_help)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: list[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    gc.set_threshold(1_000_000, 20, 100)  # a build makes many small objects, and little garbage
    atexit.register(gc.freeze)  # nor is there any point in collecting it on the way out
    sys.setswitchinterval(0.0005)  # a thread that feeds Typst waits this long at every file
    with guarded_streams():
        return _run(make_parser().parse_args(argv))


def _run(args: argparse.Namespace) -> int:
    try:
        return args.run(args) or 0
    except CerbError as error:
        from cerb.report import as_text

        print(as_text(error.diagnostics), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
