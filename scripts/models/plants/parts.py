"""Paints and fittings that the factory's later buildings share. Each stands on a plinth whose top is at y = 1."""
import math
from collections.abc import Sequence

from kit import GUNMETAL, ORANGE, SOOT, STEEL, Model, Paint, Point

DECK = 1.0
# Turns that lay a shape's y along x, or along z.
ALONG_X, ALONG_Z, UPRIGHT = (0, 0, -90), (90, 0, 0), (0, 0, 0)

SHELL = Paint("#c4bdad", rough=0.45)
SHEET = Paint("#a9a498", rough=0.55, finish="Ribs")
PLATED = Paint("#454c59", metal=0.4, rough=0.5, finish="Panels")
ROOFING = Paint("#4b525e", metal=0.3, rough=0.55, finish="Ribs")
FIREBRICK = Paint("#a08a70", rough=0.85, finish="Blocks")
ZINC = Paint(STEEL.colour, metal=0.5, rough=0.4)
CERAMIC = Paint("#cdccc6", rough=0.28)
JET = Paint("#1d2028", metal=0.3, rough=0.3, finish="Panels")
GOLD = Paint("#b8934c", metal=0.7, rough=0.3)
WINDING = Paint("#96573a", metal=0.6, rough=0.35)
WATER_MAIN = Paint("#39506e", rough=0.45)
WATER = Paint("#1c3a5c", rough=0.08, finish="Plain")


def tint(colour: str) -> Paint:
    """Enamel in a product's colour, greyed so that a block of one building does not outshine its dots."""
    pairs = [(int(colour[at:at + 2], 16), int(GUNMETAL.colour[at:at + 2], 16)) for at in (1, 3, 5)]
    return Paint("#" + "".join(f"{round(own * 0.62 + grey * 0.38):02x}" for own, grey in pairs), rough=0.45)


def charged(colour: str, light: str, glow: float) -> Paint:
    """A product that keeps its colour while the machine is idle."""
    return Paint(colour, rough=0.25, finish="Plain", glow=glow, light=light)


def block(m: Model, foot: Point, size: Point, paint: Paint, edge: float = 0.15) -> None:
    """Stands on `foot`, with its top edges chamfered."""
    x, y, z = foot
    levels = [(0, 0), (size[1] - edge, 0), (size[1], edge)]
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    m.loft([[(x + a * (size[0] / 2 - inset), y + up, z + b * (size[2] / 2 - inset)) for a, b in corners]
            for up, inset in levels], paint)


def housing(m: Model, foot: Point, size: Point, paint: Paint, corner: float = 0.35, edge: float = 0.18,
            lean: float = 0) -> None:
    """A block with its corners cut off too. Its walls lean in by `lean`."""
    def outline(up: float, inset: float) -> list[Point]:
        a, b = size[0] / 2 - inset, size[2] / 2 - inset
        half = [(a, corner - b), (a, b - corner), (a - corner, b), (corner - a, b)]
        return [(foot[0] + x * side, foot[1] + up, foot[2] + z * side) for side in (1, -1) for x, z in half]
    m.loft([outline(0, 0), outline(size[1] - edge, lean), outline(size[1], lean + edge)], paint)


def disc(m: Model, at: Point, radius: float, paint: Paint, turn: Point = UPRIGHT, sides: int = 10) -> None:
    """A lens or a liquid's surface, at half the cost of a cylinder."""
    m.lathe(at, [(radius, 0), (0, 0.04)], paint, turn, sides)


def hoop(m: Model, at: Point, radius: float, height: float, paint: Paint, turn: Point = UPRIGHT, sides: int = 12,
         width: float = 0.3) -> None:
    """A ring of three faces, whose outside is at `radius`."""
    profile = [(radius, -height / 2), (radius, height / 2), (radius - width, height / 2)]
    m.lathe(at, profile, paint, turn, sides, closed=True)


def tank(m: Model, foot: Point, radius: float, height: float, paint: Paint, sides: int = 10) -> None:
    """Upright, with a dished head."""
    m.lathe(foot, [(radius, 0), (radius, height - radius * 0.55), (radius * 0.72, height - radius * 0.17), (0, height)],
            paint, sides=sides)


def drum(m: Model, at: Point, radius: float, length: float, paint: Paint, turn: Point, sides: int = 8) -> None:
    """A vessel with both ends dished."""
    end, neck = length / 2, length / 2 - radius * 0.4
    m.lathe(at, [(radius * 0.55, -end), (radius, -neck), (radius, neck), (radius * 0.55, end)], paint, turn, sides)


def pipe(m: Model, points: Sequence[Point], radius: float = 0.2, paint: Paint = ZINC) -> None:
    m.tube(points, radius, paint, sides=4 if radius < 0.17 else 8)


def blades(m: Model, radius: float, count: int, paint: Paint = ZINC, hub: Paint = ORANGE) -> None:
    """A fan about the frame's y."""
    for _ in m.around(count):
        rim = [(radius, radius * 0.08, -radius * 0.26), (radius, 0, radius * 0.26), (radius, -radius * 0.12, -radius * 0.2)]
        m.loft([[(0, 0, 0)] * 3, rim], paint)
    m.lathe((0, 0, 0), [(radius * 0.28, 0), (0, radius * 0.2)], hub, sides=6)


def grille(m: Model, at: Point, size: Point, slats: int = 3, turn: Point = UPRIGHT) -> None:
    """Louvres of (x, z) `size`, facing up."""
    with m.frame(at, turn):
        m.box((0, 0.02, 0), (size[0], 0.08, size[1]), SOOT)
        for nth in range(slats):
            x = size[0] * ((nth + 0.5) / slats - 0.5)
            m.prism((x, 0.06, 0), [(-0.1, 0), (0.1, 0), (0, 0.1)], size[1], ZINC)


def cabinet(m: Model, foot: Point, light: Paint, heading: float = 0) -> None:
    """A control desk whose screen faces up and along x, where the build view can see it."""
    with m.frame(foot, (0, heading, 0)):
        m.prism((0, 0, 0), [(-0.35, 0), (0.35, 0), (0.35, 0.9), (-0.15, 1.35), (-0.35, 1.35)], 1, SHELL)
        m.box((0.11, 1.13, 0), (0.42, 0.05, 0.7), light, turn=(0, 0, -42))


def motor(m: Model, at: Point, radius: float, length: float, turn: Point = UPRIGHT, paint: Paint = ORANGE) -> None:
    with m.frame(at, turn):
        m.cylinder((0, 0, 0), radius, length, paint, sides=8)
        m.cylinder((0, 0, 0), radius * 0.8, length + radius * 0.7, GUNMETAL, sides=8)


def wheel(m: Model, radius: float, width: float, paint: Paint = ORANGE, spokes: int = 2) -> None:
    """A flywheel about the frame's y. Each spoke crosses the hub."""
    m.ring((0, 0, 0), radius * 0.87, radius * 0.26, width, paint, sides=10)
    for nth in range(spokes):
        m.box((0, 0, 0), (radius * 1.6, width * (0.6 + nth * 0.05), radius * 0.22), ZINC, turn=(0, 180 * nth / spokes, 0))


def crystal(m: Model, at: Point, radius: float, height: float, paint: Paint, turn: Point = UPRIGHT) -> None:
    m.lathe(at, [(radius * 0.7, 0), (radius, height * 0.68), (0, height)], paint, turn, sides=5)


def heap(m: Model, foot: Point, radius: float, height: float, paint: Paint, sides: int = 7) -> None:
    """Loose goods, with an uneven outline."""
    def outline(share: float, up: float) -> list[Point]:
        spokes = [(math.tau * nth / sides, radius * share * (0.87 + 0.13 * math.sin(nth * 2.4 + up * 7))) for nth in range(sides)]
        return [(foot[0] + reach * math.cos(angle), foot[1] + up * height, foot[2] + reach * math.sin(angle)) for angle, reach in spokes]
    m.loft([outline(1, 0), outline(0.52, 0.6), outline(0, 1)], paint)


def tray(m: Model, foot: Point, size: Point, paint: Paint, fill: Paint, flare: float = 0, wall: float = 0.18) -> None:
    """An open bin with something in it. Its foot is `flare` further in than its rim."""
    x, y, z = foot
    levels = [(0, flare), (size[1], 0), (size[1], wall), (size[1] - 0.45, wall + flare * 0.3)]
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    m.loft([[(x + a * (size[0] / 2 - inset), y + up, z + b * (size[2] / 2 - inset)) for a, b in corners]
            for up, inset in levels], paint, closed=True)
    gap = wall + flare * 0.4
    m.box((x, y + size[1] - 0.28, z), (size[0] - gap, 0.1, size[2] - gap), fill)


def chimney(m: Model, foot: Point, radius: float, height: float, throat: Paint = SOOT, paint: Paint = SHELL,
            sides: int = 10) -> None:
    with m.frame(foot):
        m.cylinder((0, height / 2 - 0.3, 0), radius * 1.2, height - 0.6, paint, sides=sides, top=radius * 0.95)
        lip = [(radius * 1.1, height - 0.7), (radius * 1.1, height), (radius * 0.85, height), (radius * 0.45, height - 0.5)]
        m.lathe((0, 0, 0), lip, SOOT, sides=sides)
        disc(m, (0, height - 0.4, 0), radius * 0.53, throat, sides=8)
