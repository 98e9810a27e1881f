"""List the house rules and presets that a selection can name."""

from __future__ import annotations

import argparse
import shutil
import textwrap
from typing import TYPE_CHECKING

from cerb.cli.common import add_layer_arguments, print_json

if TYPE_CHECKING:
    from cerb.rules.model.rules import Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the options as JSON")
    add_layer_arguments(parser, "include this group's own options")


def run(args: argparse.Namespace) -> None:
    from cerb import api
    from cerb.build.cache import Cache

    rules = api.read_whole(args.project, args.profile, Cache.for_user(), args.packs, args.language)
    if args.json:
        print_json(api.options(rules))
    else:
        _print_listing(rules)


def _print_listing(rules: Rules) -> None:
    from cerb.rules.select.named import named_for
    from cerb.rules.select.presets import preset_ids, preset_title

    rules = named_for(rules, rules.graph.defaults, custom=False)
    width = min(shutil.get_terminal_size().columns, 100)
    for option in rules.options.values():
        labels = [rules.editions[edition].label for edition in option.editions]
        labels += ["on by default"] * option.default
        print(f"{option.id}: {option.title}" + (f" [{', '.join(labels)}]" if labels else ""))
        relations = {
            "Requires": option.requires,
            "Conflicts with": sorted(rules.graph.conflicts.get(option.id, ())),
        }
        words = [option.summary, *(f"{k} {', '.join(ids)}." for k, ids in relations.items() if ids)]
        for line in textwrap.wrap(" ".join(words).strip(), width - 4, break_on_hyphens=False):
            print(f"    {line}")
    print("\nPresets:")
    for preset in preset_ids(rules):
        print(f"    {preset}: {preset_title(rules, preset)}")
