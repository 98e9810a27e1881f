"""The board under a diagram's pieces: flagstones, rock, walls and doors."""

from collections.abc import Iterable

from cerb.render.art.drawing import (
    SIDE,
    Palette,
    Spot,
    box,
    centre,
    corner,
    filled,
    polyline,
    stroked,
    unit,
    xy,
)
from cerb.rules.model.diagram import Diagram, Point, Square

Edge = tuple[Point, Point]

# Path data, relative to a square's top left corner.
_CRACKS = ("m29 1l-2 5l3 3l-1 4", "m1 28l5 1l2 4l4 1", "m39 30l-5 2l-1 4", "m1 9l4 1l3-3")
_MASONRY = "m0 0h40m-40 10h40m-40 10h40m-40 10h40m-30-30v10m20-10v10m-10 0v10m-20-10v10"
_MASONRY += "m10 0v10m20-10v10m-10 0v10m-20-10v10"


def squares(diagram: Diagram) -> dict[Point, Square]:
    rows = enumerate(diagram.rows)
    return {Point(x, y): square for y, row in rows for x, square in enumerate(row)}


def ground(grid: dict[Point, Square], palette: Palette) -> str:
    """Squares of one colour share a path, which keeps a drawing cheap to print."""
    floor = [at for at, square in grid.items() if square.ground == "floor"]
    rock = [at for at, square in grid.items() if square.ground == "solid"]
    tinted = [at for at, square in grid.items() if square.tinted]
    shades = len(palette.flagstones)
    cracks = (
        f"M{xy(corner(at))}{_CRACKS[_wear(at) // 4 % len(_CRACKS)]}"
        for at in floor
        if _wear(at) % 4 == 0 and shades > 1
    )
    return "".join(
        [
            *(
                filled(_boxes(at for at in floor if _wear(at) % shades == shade), colour)
                for shade, colour in enumerate(palette.flagstones)
            ),
            stroked("".join(cracks), palette.mortar, 0.6),
            filled(_boxes(rock), palette.rock),
            stroked(
                "".join(f"M{xy(corner(at))}{_MASONRY}" for at in rock), palette.rock_joints, 0.7
            ),
            filled(_boxes(tinted), palette.tint),
            stroked(_boxes(floor), palette.mortar, 1.3),
            stroked(_boxes(tinted, 2.6), palette.tint_rim, 0.9),
            stroked(_borders(grid, {"floor", "solid"}, "void"), palette.rim, 1.4),
            wall(_borders(grid, {"floor"}, "solid"), palette, 2.4),
        ]
    )


def partitions(diagram: Diagram, palette: Palette) -> str:
    """Walls and doors. A door may be listed among the walls too, and then it wins."""
    doorways = {frozenset(edge) for edge in (*diagram.doors, *diagram.shut_doors)}
    walls = (_ends(edge) for edge in diagram.walls if frozenset(edge) not in doorways)
    return "".join(
        [
            wall("".join(polyline(*ends) for ends in walls), palette),
            *(open_door(*_ends(edge), palette) for edge in diagram.doors),
            *(shut_door(*_ends(edge), palette) for edge in diagram.shut_doors),
        ]
    )


def wall(data: str, palette: Palette, width: float = 4.5) -> str:
    return stroked(data, palette.ink, width, stroke_linecap="square")


def open_door(start: Spot, end: Spot, palette: Palette) -> str:
    """Two wooden leaves, swung back from their posts."""
    along = unit(end - start)
    swing = along * -1j * 13
    hinges = ((start + along * 4, along), (end - along * 4, -along))
    leaves = "".join(polyline(hinge, hinge + swing + inward * 1.5) for hinge, inward in hinges)
    return _planks(leaves, 4.6, palette) + _posts(start, end, palette)


def shut_door(start: Spot, end: Spot, palette: Palette) -> str:
    middle, across = (start + end) / 2, unit(end - start) * 4j
    seam = stroked(polyline(middle - across, middle + across), palette.ink, 1)
    inset = unit(end - start) * 5
    planks = _planks(polyline(start + inset, end - inset), 8, palette)
    return planks + seam + _posts(start, end, palette)


def _planks(data: str, width: float, palette: Palette) -> str:
    outline = stroked(data, palette.ink, width, stroke_linecap="square")
    return outline + stroked(data, palette.wood, width - 2, stroke_linecap="square")


def _posts(start: Spot, end: Spot, palette: Palette) -> str:
    post = unit(end - start) * 6
    data = polyline(start - post / 6, start + post) + polyline(end + post / 6, end - post)
    return stroked(data, palette.ink, 8)


def _wear(at: Point) -> int:
    """An irregular number for each square, the same in every build."""
    return (at.x * 7 + at.y * 13 + 3) ** 2 % 37


def _boxes(places: Iterable[Point], inset: float = 0) -> str:
    return "".join(box(corner(at), inset) for at in places)


def _ends(edge: Edge) -> tuple[Spot, Spot]:
    """The side that two squares share. A door on it swings into the second square."""
    first, second = map(centre, edge)
    middle, half = (first + second) / 2, unit(second - first) * 1j * SIDE / 2
    return middle - half, middle + half


def _borders(grid: dict[Point, Square], inner: set[str], outer: str) -> str:
    """Every side with an `inner` ground on one hand and the `outer` on the other."""
    sides = []
    for at in (at for at, square in grid.items() if square.ground in inner):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            beside = Point(at.x + dx, at.y + dy)
            if (grid[beside].ground if beside in grid else "void") == outer:
                sides.append(polyline(*_ends((at, beside))))
    return "".join(sides)
