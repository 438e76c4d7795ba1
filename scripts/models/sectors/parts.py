"""Fittings that the later sectors share. A wall faces +x, and an angle is degrees from +x towards +z."""
import math
import random
from collections.abc import Sequence

from fittings import rod
from kit import CONCRETE, GLASS, GUNMETAL, ORIGIN, SOOT, STEEL, Model, Paint, Point, lamp
from mathutils import Vector

IRON = Paint("#26272c", metal=0.4, rough=0.5)
ALONG_X = (0, 0, -90)
ALONG_Z = (90, 0, 0)
# A verge runs along x from one crossing to the next, with the road at +z.
VERGE_METRES = 41


def rooms(light: str) -> Paint:
    """Glazing with rooms behind it, of which some are dark."""
    return Paint("#202226", finish="Curtain", glow=2.6, light=light)


def polar(radius: float, degrees: float, y: float) -> Point:
    return (radius * math.cos(math.radians(degrees)), y, radius * math.sin(math.radians(degrees)))


def spread(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * nth / (count - 1) for nth in range(count)]


def arc(m: Model, profile: Sequence[Point], paint: Paint, start: float = -90, end: float = 90, steps: int = 6) -> None:
    """An outline of (radius, y), swept part of the way about y."""
    m.loft([[polar(radius, angle, y) for radius, y in profile] for angle in spread(start, end, steps + 1)], paint)


def band(m: Model, radius: float, y: float, height: float, paint: Paint, out: float = 0.14) -> None:
    """Half of a hoop round a drum of that radius."""
    arc(m, [(radius - 0.3, y), (radius + out, y), (radius + out, y + height), (radius - 0.3, y + height)], paint, steps=6)


def rail(m: Model, points: Sequence[Point], height: float, paint: Paint, width: float = 0.07) -> None:
    tops = [(x, y + height, z) for x, y, z in points]
    m.tube(tops, width * 0.7, paint, 3)
    for foot, top in zip(points, tops):
        m.tube([foot, top], [width, 0], paint, 3)


def ladder(m: Model, x: float, z: float, low: float, high: float, paint: Paint, rungs: int = 6) -> None:
    for side in (-0.22, 0.22):
        rod(m, (x, low, z + side), (x, high, z + side), 0.06, paint)
    m.tube([(x, y, z + 0.22 * (-1) ** nth) for nth, y in enumerate(spread(low, high, rungs))], 0.035, paint, 3)


def zigzag(m: Model, one: Sequence[Point], other: Sequence[Point], width: float, paint: Paint) -> None:
    """Bracing between two chords."""
    points = [pair[nth % 2] for nth, pair in enumerate(zip(one, other))]
    for start, end in zip(points, points[1:]):
        rod(m, start, end, width, paint)


def line(start: Point, end: Point, count: int) -> list[Point]:
    return [Vector(start).lerp(Vector(end), share) for share in spread(0, 1, count)]


def derrick(m: Model, at: Point, foot: float, head: float, height: float, bays: int, width: float, paint: Paint) -> None:
    """A square lattice mast. `foot` and `head` are half of its width."""
    with m.frame(at):
        for _ in m.around(4):
            one, other = (line((foot, 0, foot * side), (head, height, head * side), bays + 1) for side in (1, -1))
            rod(m, one[0], one[-1], width, paint)
            zigzag(m, one, other, width * 0.55, paint)


def pointed(half: float, low: float, high: float) -> list[Point]:
    """The outline of a pointed arch."""
    right = [(half, low), (half, high - half * 1.5), (half * 0.68, high - half * 0.62)]
    return right + [(0, high)] + [(-x, y) for x, y in right[::-1]]


def rounded(half: float, low: float, high: float) -> list[Point]:
    """The outline of a round arch."""
    curve = [(half * math.cos(angle), high - half + half * math.sin(angle)) for angle in spread(0, math.pi, 5)]
    return [(half, low), *curve, (-half, low)]


def on_wall(m: Model, x: float, z: float, outline: Sequence[Point], depth: float, paint: Paint) -> None:
    m.prism((x, 0, z), outline, depth, paint, turn=(0, 90, 0))


def moulding(m: Model, profile: Sequence[Point], paint: Paint) -> None:
    """An outline of (x, y) along a wall, mitred to meet those of the next walls."""
    m.loft([[(x, y, x * side) for x, y in profile] for side in (-1, 1)], paint)


def lump(m: Model, at: Point, size: Point, paint: Paint, seed: int, sides: int = 6) -> None:
    """A rough heap that stands on `at`."""
    chance = random.Random(seed)
    with m.frame(at, scale=size):
        m.loft([[polar(radius * chance.uniform(0.75, 1.15), 360 * (nth + chance.uniform(-0.3, 0.3)) / sides, y * chance.uniform(0.8, 1.1))
                 for nth in range(sides)] for radius, y in ((0.5, 0), (0.38, 0.55), (0.1, 1))], paint)


def kerb(m: Model, paint: Paint = CONCRETE) -> None:
    m.box((0, 0.1, 0), (VERGE_METRES, 0.24, 0.4), paint, taper=(1, 0.8))


def lorry(m: Model, paint: Paint) -> None:
    """A cab and a chassis, 7 m long and down on their axles."""
    m.prism((2.6, 0, 0), [(-0.8, 0.7), (0.95, 0.7), (0.95, 1.35), (0.75, 2.15), (-0.8, 2.15)], 1.9, paint, bevel=0.07)
    m.prism((2.6, 0, 0), [(-0.15, 1.42), (0.7, 1.42), (0.58, 1.95), (-0.15, 1.95)], 1.94, GLASS)
    m.box((3.45, 1.72, 0), (0.06, 0.58, 1.6), GLASS, (0, 0, 14))
    m.box((3.56, 1, 0), (0.06, 0.45, 1), SOOT)
    m.box((3.55, 0.55, 0), (0.3, 0.26, 2.05), STEEL)
    m.box((0, 0.65, 0), (7.2, 0.22, 1.1), GUNMETAL)
    m.tube([(1.68, 0.7, 0.75), (1.68, 2.3, 0.75), (1.5, 2.45, 0.75)], 0.08, STEEL, 4)
    for x in (2.5, -1.5, -2.6):
        m.cylinder((x, 0.45, 0), 0.48, 2.05, SOOT, ALONG_Z, sides=10)
        m.cylinder((x, 0.45, 0), 0.25, 2.12, STEEL, ALONG_Z, sides=6)
    for _ in m.sides():
        m.box((3.56, 0.95, 0.72), (0.06, 0.16, 0.26), lamp("#ffd8a0", 0.8))
        m.box((3.2, 1.7, 1.08), (0.06, 0.36, 0.16), IRON)
        m.prism((-2.05, 0, 0.85), [(-1.2, 0.7), (-1, 1.05), (1, 1.05), (1.2, 0.7), (0.95, 0.97), (-0.95, 0.97)], 0.45, paint)
        m.box((0.7, 0.55, 0.75), (1.2, 0.45, 0.45), GUNMETAL)


def dish(m: Model, radius: float, paint: Paint, frame: Paint, sides: int = 12, feed: Paint | None = None) -> None:
    """It opens upwards from the origin."""
    profile = [(0.12, -0.12), (0.6, 0.04), (1, 0.3), (0.98, 0.32), (0.6, 0.11), (0, 0)]
    m.lathe(ORIGIN, [(x * radius, y * radius) for x, y in profile], paint, sides=sides)
    for _ in m.around(3):
        rod(m, (radius * 0.8, radius * 0.2, 0), (0, radius * 0.85, 0), radius * 0.035, frame)
    m.cylinder((0, radius * 0.85, 0), radius * 0.06, radius * 0.12, feed or frame, sides=4)
