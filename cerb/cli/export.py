"""Print the selected book as JSON: its options, values, tables and clauses."""

import argparse

from cerb.cli.common import add_selection_arguments, print_json, selection_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from cerb import api

    print_json(api.export(selection_from(args)))
