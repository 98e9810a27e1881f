"""Proving every selectable book consistent."""

from cerb.diagnostics import CerbError
from cerb.model.rules import Rules


def require_sound(rules: Rules) -> None:
    if rules.faults:
        raise CerbError(*rules.faults)
