"""The paints and fittings that the early factory buildings share. A building stands on its plinth, at y = 1."""
import math
from collections.abc import Sequence

from fittings import METAL
from kit import GUNMETAL, ORANGE, SOOT, Model, Paint, Point, lamp
from mathutils import Vector

ALONG_X, ALONG_Z = (0, 0, -90), (90, 0, 0)

SHELL = Paint("#bdb7a8", rough=0.45)
SHEET = Paint("#a9a597", rough=0.5, finish="Ribs")
IRON = Paint("#505662", metal=0.4, rough=0.5, finish="Panels")
GRATING = Paint("#2c3038", metal=0.4, rough=0.55, finish="Ribs")
BRASS = Paint("#b8934c", metal=0.6, rough=0.3)
WINDING = Paint("#a8603a", metal=0.6, rough=0.35)
ICE = Paint("#93b0c0", rough=0.15, finish="Plain")
FIRE = lamp("#ff7a24", 2.6)
ROOM = lamp("#ffdcae", 1.2)


def paint(colour: str, finish: str = "Worn") -> Paint:
    return Paint(colour, rough=0.5, finish=finish)


def block(m: Model, foot: Point, size: Point, coat: Paint, edge: float = 0.0, taper: Point = (1, 1)) -> None:
    """A box standing on `foot`. `edge` chamfers only its top, which is what is seen, for half the cost of a bevel."""
    def outline(y: float, x: float, z: float) -> list[Point]:
        return [(foot[0] + a * x, foot[1] + y, foot[2] + b * z) for a, b in [(-1, -1), (1, -1), (1, 1), (-1, 1)]]
    x, z = size[0] / 2 * taper[0], size[2] / 2 * taper[1]
    top = [outline(size[1] - edge, x, z)] * (edge > 0) + [outline(size[1], x - edge, z - edge)]
    m.loft([outline(0, size[0] / 2, size[2] / 2), *top], coat)


def octagon(x: float, y: float, z: float, cut: float) -> list[Point]:
    """A level rectangle of these half sizes, with its corners cut."""
    half = [(x, cut - z), (x, z - cut), (x - cut, z), (cut - x, z)]
    return [(a * way, y, b * way) for way in (1, -1) for a, b in half]


def pipe(m: Model, points: Sequence[Point], radius: float, coat: Paint = METAL, sides: int = 6) -> None:
    """A tube with mitred elbows."""
    path = [Vector(point) for point in points]
    bends = [at + (to - at).normalized() * min(radius * 1.5, (to - at).length * 0.45)
             for before, at, after in zip(path, path[1:], path[2:]) for to in (before, after)]
    m.tube([path[0], *bends, path[-1]], radius, coat, sides)


def tank(m: Model, at: Point, radius: float, length: float, coat: Paint, turn: Point = (0, 0, 0), sides: int = 10) -> None:
    """Stands on `at`, and has a domed head."""
    profile = [(radius, 0), (radius, length - radius * 0.5), (radius * 0.75, length - radius * 0.15), (radius * 0.3, length)]
    m.lathe(at, profile, coat, turn, sides)


def stack(m: Model, foot: Point, radius: float, height: float, throat: Paint = SOOT, coat: Paint = METAL) -> None:
    """A hollow chimney with an orange band."""
    m.lathe(foot, [(radius * 1.15, 0), (radius, height - 0.5)], coat, sides=8)
    m.lathe(foot, [(radius * 1.09, height - 1.15), (radius * 1.09, height - 0.75)], ORANGE, sides=8)
    lip = [(radius * 1.15, height - 0.5), (radius * 1.15, height), (radius * 0.85, height), (radius * 0.8, height - 0.4)]
    m.lathe(foot, lip, GUNMETAL, sides=8)
    disc(m, (foot[0], foot[1] + height - 0.38, foot[2]), radius * 0.8, throat, 8)


def patch(m: Model, at: Point, size: Point, coat: Paint, turn: Point = (0, 0, 0)) -> None:
    """The outer face of a thin box: its top, or the side that is further from the frame's origin."""
    thin = min(range(3), key=lambda axis: size[axis])
    out, u, v = (Vector([size[axis] / 2 * (axis == (thin + nth) % 3) for axis in range(3)]) for nth in range(3))
    out *= -1 if thin != 1 and at[thin] < 0 else 1
    with m.frame(at, turn):
        m.face([out - u - v, out + u - v, out + u + v, out - u + v], coat, out)


def circle(radius: float, y: float, sides: int) -> list[Point]:
    angles = [math.tau * (nth + 0.5) / sides for nth in range(sides)]
    return [(radius * math.cos(angle), y, radius * math.sin(angle)) for angle in angles]


def disc(m: Model, at: Point, radius: float, coat: Paint, sides: int = 12) -> None:
    with m.frame(at):
        m.face(circle(radius, 0.03, sides), coat)


def band(m: Model, inner: float, outer: float, y: float, coat: Paint, sides: int) -> None:
    """A flat ring round the origin, lifted just off a floor at `y`."""
    near, far = circle(inner, y + 0.04, sides), circle(outer, y + 0.04, sides)
    for nth in range(sides):
        m.face([near[nth - 1], near[nth], far[nth], far[nth - 1]], coat)


def skid(m: Model, heading: float, coat: Paint = SHELL) -> None:
    """A pump in a corner of the plinth, piped to the middle."""
    with m.frame(turn=(0, heading, 0)):
        block(m, (2.5, 1, 2.2), (1.1, 0.25, 1.8), GUNMETAL)
        m.cylinder((2.5, 1.6, 2.55), 0.42, 1.0, coat, ALONG_Z, 6)
        block(m, (2.5, 1.25, 1.75), (0.8, 0.85, 0.6), METAL)
        m.tube([(2.5, 2.0, 1.75), (2.4, 2.4, 1.65), (1.0, 2.4, 0.7)], 0.15, ORANGE, 4)


def locker(m: Model, heading: float) -> None:
    """A switch cupboard in a corner of the plinth."""
    with m.frame(turn=(0, heading, 0)):
        block(m, (2.65, 1, 2.35), (0.85, 1.5, 1.4), SHELL, 0.1)
        patch(m, (2.65, 2.5, 2.35), (0.45, 0.04, 1.0), GRATING)
        patch(m, (3.08, 1.7, 2.35), (0.04, 1.0, 1.0), IRON)


def wheel(m: Model, at: Point, radius: float, tooth: float, teeth: int, height: float, coat: Paint,
          raked: bool = False) -> None:
    """A gear lying flat, or a saw if its teeth are `raked`."""
    steps = [(0, -tooth), (0.08, 0)] if raked else [(0, -tooth), (0.15, 0), (0.45, 0), (0.6, -tooth)]
    polar = [(math.tau * (nth + share) / teeth, radius + out) for nth in range(teeth) for share, out in steps]
    m.loft([[(at[0] + r * math.cos(a), at[1] + y, at[2] + r * math.sin(a)) for a, r in polar] for y in (-height / 2,
                                                                                                        height / 2)], coat)


def blades(m: Model, radius: float, count: int, coat: Paint = METAL) -> None:
    """A fan about the frame's y, seen only from that side."""
    for _ in m.around(count):
        wide, rise = radius * 0.26, radius * 0.05
        m.face([(0, 0, 0), (radius * 0.96, rise, wide), (radius * 0.96, -rise, -wide)], coat)
    m.lathe((0, 0, 0), [(radius * 0.24, -0.05), (radius * 0.14, radius * 0.14)], ORANGE, sides=6)


def fan(m: Model, at: Point, radius: float, turn: Point = (0, 0, 0), coat: Paint = SHELL) -> None:
    """A fan in a cowl. Its node is `fan`."""
    with m.frame(at, turn):
        m.lathe((0, 0, 0), [(radius + 0.22, 0), (radius + 0.14, 0.45), (radius, 0.45), (radius, 0.05)], coat, sides=10)
        disc(m, (0, 0.07, 0), radius, SOOT, 10)
        with m.node("fan", (0, 0.28, 0)):
            blades(m, radius * 0.9, 5)


def cabinet(m: Model, at: Point, heading: float, light: Paint, coat: Paint = SHELL) -> None:
    """A control desk, with its screen towards +x. It gives the scale."""
    with m.frame(at, (0, heading, 0)):
        m.prism((0, 0, 0), [(-0.35, 0), (0.35, 0), (0.35, 0.85), (0, 1.3), (-0.35, 1.3)], 1.0, coat)
        patch(m, (0.19, 1.08, 0), (0.05, 0.34, 0.7), light, (0, 0, 38))


def lump(m: Model, at: Point, size: float, coat: Paint, seed: int) -> None:
    """A rough stone."""
    profile = [(0.3 * size, -0.45 * size), (0.6 * size, 0.05 * size), (0.25 * size, 0.45 * size)]
    m.lathe(at, profile, coat, (seed * 37 % 50 - 25, seed * 71, seed * 53 % 60 - 30), 4)
