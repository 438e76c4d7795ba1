"""Paints and fittings that the city's models share. A cube is 6 m a side, and a wall model is on its +x face."""
import math
from collections.abc import Sequence

from mathutils import Vector

from fittings import rod
from kit import Model, Paint, Point, lamp

WALL = 3.0
PALE = Paint("#85827a", rough=0.85)
CEMENT = Paint("#5d5c59", rough=0.9)
TAR = Paint("#232428", rough=0.5)
IRON = Paint("#22252b", metal=0.4, rough=0.5)
ZINC = Paint("#7d848b", metal=0.5, rough=0.45)
SHEET = Paint("#565d64", metal=0.3, rough=0.5, finish="Ribs")
OXIDE = Paint("#563426", metal=0.2, rough=0.7)
VERDIGRIS = Paint("#34564e", metal=0.2, rough=0.55)
WHITE = Paint("#a9b1b2", metal=0.15, rough=0.35)
LEAF = Paint("#263f26", rough=0.8)
WARM = lamp("#ffd2a0", 3)
COLD = lamp("#cfe6ff", 3)
AMBER = lamp("#ffa848", 4)
TINTED = lamp("#ffffff", 3)  # The prefab's `light` colours it.


def relief(m: Model, z: float, y: float, width: float, height: float, out: float, paint: Paint,
           back: float = -0.05, bevel: float = 0) -> None:
    """A box on the wall, from `back` to `out` in front of it."""
    m.box((WALL + (back + out) / 2, y, z), (out - back, height, width), paint, bevel=bevel)


def moulding(m: Model, profile: Sequence[Point], paint: Paint, wall: float = WALL) -> None:
    """A profile of (out, y) along the whole wall, mitred to meet the next wall's."""
    m.loft([[(wall + out, y, end * (wall + out)) for out, y in profile] for end in (-1, 1)], paint)


def ledge(m: Model, y: float, height: float, out: float, paint: Paint, wall: float = WALL) -> None:
    """A moulding that is undercut."""
    moulding(m, [(-0.05, y - height), (out, y), (-0.05, y)], paint, wall)


def shade(m: Model, z: float, y: float, width: float, height: float, out: float, paint: Paint) -> None:
    """An awning or a sunshade."""
    m.prism((WALL, y, z), [(-0.03, height / 2), (out, -height / 2), (-0.03, -height / 4)], width, paint)


def arc(m: Model, profile: Sequence[Point], paint: Paint, degrees: float = 180, steps: int = 6) -> None:
    """A closed profile of (radius, y), swept part of the way round y, about +x."""
    angles = [math.radians(degrees) * (nth / steps - 0.5) for nth in range(steps + 1)]
    m.loft([[(radius * math.cos(angle), y, radius * math.sin(angle)) for radius, y in profile] for angle in angles], paint)


def between(start: Point, end: Point, share: float) -> Vector:
    return Vector(start).lerp(Vector(end), share)


def slung(start: Point, end: Point, sag: float, steps: int = 6) -> list[Vector]:
    """The points of a hanging cable."""
    shares = [nth / steps for nth in range(steps + 1)]
    return [between(start, end, share) - Vector((0, 4 * sag * share * (1 - share), 0)) for share in shares]


def square(half: float, y: float) -> list[Point]:
    return [(x * half, y, z * half) for x, z in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def lattice(m: Model, sections: Sequence[Sequence[Point]], chord: float, web: float, paint: Paint) -> None:
    """A girder through outlines: chords along their corners, and a zigzag on each side."""
    for corner in range(len(sections[0])):
        m.tube([section[corner] for section in sections], chord * 0.7, paint, sides=4)
        for nth, (low, high) in enumerate(zip(sections, sections[1:])):
            rod(m, low[corner - nth % 2], high[corner - 1 + nth % 2], web, paint)


def parapet(m: Model, y: float, paint: Paint, half: float = WALL, height: float = 0.45) -> None:
    """A low wall round a flat roof."""
    inner, outer = half - 0.12, half + 0.16
    rings = [(half - 0.02, y - 0.3), (outer, y - 0.1), (outer, y + height), (inner, y + height), (inner, y - 0.3)]
    m.loft([square(size, level) for size, level in rings], paint, closed=True)
    m.box((0, y + 0.03, 0), (inner * 2, 0.06, inner * 2), TAR)


def chiller(m: Model, at: Point, scale: float = 1) -> None:
    """A roof fan unit that stands on `at`."""
    with m.frame(at, scale=(scale, scale, scale)):
        m.box((0, 0.35, 0), (1.5, 0.7, 0.85), ZINC)
        m.box((0, 0.33, 0), (1.25, 0.36, 0.89), IRON)
        for x in (-0.37, 0.37):
            m.cylinder((x, 0.74, 0), 0.3, 0.1, IRON, sides=8)


def water_butt(m: Model, at: Point, scale: float = 1) -> None:
    """A roof tank on legs that stands on `at`."""
    with m.frame(at, scale=(scale, scale, scale)):
        for _ in m.around(4, 45):
            rod(m, (0.95, 0, 0), (0.75, 0.8, 0), 0.14, IRON)
        m.lathe((0, 0, 0), [(0.9, 0.75), (0.86, 2.0)], Paint("#6a4c38", rough=0.8, finish="Ribs"), sides=10)
        m.lathe((0, 0, 0), [(1.0, 2.0), (0, 2.5)], IRON, sides=10)
        m.cylinder((0, 1.2, 0), 0.92, 0.08, IRON, sides=10)


def ladder(m: Model, x: float, z: float, low: float, high: float, rungs: int) -> None:
    for side in (-0.22, 0.22):
        rod(m, (x, low, z + side), (x, high, z + side), 0.07, IRON)
    for nth in range(rungs):
        y = low + (high - low) * (nth + 0.5) / rungs
        rod(m, (x, y, z - 0.22), (x, y, z + 0.22), 0.06, IRON)
