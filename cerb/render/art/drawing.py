"""What the parts of a diagram share: the scale, the colours, and writing SVG elements."""

from dataclasses import dataclass
from functools import lru_cache

from markupsafe import escape

from cerb.rules.model.diagram import Point

SIDE = 40  # of a square, in the drawing's units
FONT = "Alegreya Sans, Cerb Symbols, sans-serif"

# A position or direction in the drawing: x is the real part, and y the imaginary.
Spot = complex


@dataclass(frozen=True)
class Palette:
    ink: str = "#231c17"
    paper: str = "#fffdf7"
    flagstones: tuple[str, ...] = ("#f3ead5", "#eee3ca", "#f6efdf")
    mortar: str = "#c4b493"
    rim: str = "#7d6f5b"
    rock: str = "#5d5348"
    rock_joints: str = "#7d7264"
    tint: str = "#e9ca7a"
    tint_rim: str = "#8a671c"
    wood: str = "#c99a4b"
    stone: str = "#cfc6b6"
    friend: str = "#27496d"
    foe: str = "#7a1f1a"
    danger: str = "#a3241c"


COLOUR = Palette()
PLAIN = Palette(
    ink="#1c1e21",
    paper="#fff",
    flagstones=("#f5f6f7",),
    mortar="#c3c8ce",
    rim="#6f767e",
    rock="#5a6068",
    stone="#d5d9de",
)
INK_SAVER = Palette(
    ink="#000",
    paper="#fff",
    flagstones=("#fff",),
    mortar="#bbb",
    rim="#666",
    rock="#e4e4e4",
    rock_joints="#777",
    tint="#ddd",
    tint_rim="#000",
    wood="#fff",
    stone="#eee",
    friend="#000",
    foe="#333",
    danger="#000",
)


def corner(square: Point) -> Spot:
    return complex(square.x, square.y) * SIDE


def centre(square: Point) -> Spot:
    return corner(square) + complex(SIDE, SIDE) / 2


def unit(direction: Spot) -> Spot:
    return direction / (abs(direction) or 1)


@lru_cache(maxsize=4096)
def figure(number: float) -> str:
    return f"{round(number, 3) + 0:g}"


def xy(spot: Spot) -> str:
    return f"{figure(spot.real)} {figure(spot.imag)}"


def polyline(*spots: Spot) -> str:
    return "M" + "L".join(map(xy, spots))


@lru_cache(maxsize=4096)
def box(top_left: Spot, inset: float = 0) -> str:
    """The outline of a square, as path data."""
    side = figure(SIDE - 2 * inset)
    return f"M{xy(top_left + complex(inset, inset))}h{side}v{side}h-{side}z"


def element(name: str, inside: str = "", /, **attributes: str | float) -> str:
    """One element. Attributes are escaped, and `inside` is markup already."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value if isinstance(value, str) else figure(value))}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>"


def filled(data: str, colour: str, **more: str | float) -> str:
    return element("path", "", d=data, fill=colour, **more) if data else ""


def stroked(data: str, colour: str, width: float, **more: str | float) -> str:
    return filled(data, "none", stroke=colour, stroke_width=width, **more)


def placed(inside: str, at: Spot, scale: float = 1) -> str:
    return element("g", inside, transform=f"translate({xy(at)}) scale({scale:.4g})")


def lettering(words: str, at: Spot, size: float, colour: str, **more: str | float) -> str:
    """Text, centred on `at` from top to bottom by hand, since renderers' baselines differ."""
    return element(
        "text",
        escape(words),
        x=at.real,
        y=at.imag + size * 0.31,
        fill=colour,
        font_family=FONT,
        font_size=size,
        **more,
    )
