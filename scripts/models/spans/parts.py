"""Paints and small shapes that the spans' models share."""
import math
import random
from collections.abc import Iterator, Sequence

from kit import Model, Paint, Point, lamp
from mathutils import Vector

ACROSS = (90, 0, 0)  # Lays a lathe along z.
FORWARD = (0, 0, -90)  # Lays a lathe along x.

# What the tug can hit is pale, so that it stands out from the ring's dark frame behind it.
PALE = Paint("#9ba1ab", metal=0.2, rough=0.5)
PLATED = Paint("#7f8794", metal=0.2, rough=0.5, finish="Panels")
IRON = Paint("#454b57", metal=0.3, rough=0.5)
AMBER, LIME, CYAN = lamp("#ff9a28", 3), lamp("#c8ff40", 2.4), lamp("#48c8ff", 3)


def stripes(light: str, glow: float = 1.0) -> Paint:
    return Paint("#16181d", finish="Stripes", light=light, glow=glow)


STILL, MOVING = stripes("#ffa818"), stripes("#c8ff40", 0.85)


def faces(m: Model) -> Iterator[int]:
    """Runs a loop's body as written, and again mirrored across x."""
    for side in (1, -1):
        with m.frame(scale=(side, 1, 1)):
            yield side


def octagon(width: float, height: float, cut: float) -> list[Point]:
    """A rectangle with its corners cut off."""
    x, y = width / 2, height / 2
    return [(x, y - cut), (x - cut, y), (cut - x, y), (-x, y - cut), (-x, cut - y), (cut - x, -y), (x - cut, -y), (x, cut - y)]


def strut(m: Model, start: Point, end: Point, width: float, paint: Paint) -> None:
    """The cheapest beam, with three sides."""
    m.tube([start, end], width * 0.62, paint, sides=3)


def lens(m: Model, at: Point, size: Point, paint: Paint, turn: Point = (0, 0, 0)) -> None:
    """A low pyramid that points up, for a lamp or a stud."""
    m.box(at, size, paint, turn, taper=(0, 0))


def cable(m: Model, start: Point, end: Point, sag: float, radius: float, paint: Paint, steps: int = 5) -> None:
    shares = [nth / steps for nth in range(steps + 1)]
    m.tube([Vector(start).lerp(Vector(end), t) - Vector((0, 4 * sag * t * (1 - t), 0)) for t in shares], radius, paint, sides=3)


def slab(m: Model, outline: Sequence[Point], top: float, depth: float, paint: Paint) -> None:
    """A level plate with an outline of (x, z)."""
    m.loft([[(x, y, z) for x, z in outline] for y in (top - depth, top)], paint)


def lump(m: Model, at: Point, profile: Sequence[Point], paint: Paint, seed: int, sides: int = 7, rough: float = 0.2) -> None:
    """A lathe of (radius, y) with every corner knocked out of true."""
    rng = random.Random(seed)
    rings = []
    for radius, y in profile:
        ring = []
        for nth in range(sides):
            angle, reach = math.tau * (nth + rng.uniform(-0.25, 0.25)) / sides, radius * (1 - rng.uniform(0, rough))
            ring.append((reach * math.cos(angle), y + radius * rough * rng.uniform(-0.35, 0.35), reach * math.sin(angle)))
        rings.append(ring)
    with m.frame(at):
        m.loft(rings, paint)


def crystal(m: Model, at: Point, radius: float, height: float, paint: Paint, turn: Point = (0, 0, 0), sides: int = 4) -> None:
    """A pointed prism that stands on `at`."""
    m.lathe(at, [(radius * 0.7, 0), (radius, height * 0.7), (0, height)], paint, turn, sides)


def shell(m: Model, at: Point, size: Point, paint: Paint, seed: int, drop: float) -> None:
    """The four walls of a roofless building, which stands on `at` and is broken off by up to `drop`."""
    rng = random.Random(seed)
    plan = [(-1, -1), (-0.3, -1), (-0.2, -1), (1, -1), (1, 0.2), (1, 0.3), (1, 1), (0.1, 1), (-1, 1), (-1, 0.4), (-1, 0.3)]
    sections = []
    for x, z in plan:
        top = size[1] - drop * rng.uniform(0, 0.3 if abs(x * z) == 1 and x > 0 else 1)
        outer, inner = (x * size[0] / 2, z * size[2] / 2), (x * (size[0] / 2 - 0.6), z * (size[2] / 2 - 0.6))
        sections.append([(outer[0], 0, outer[1]), (outer[0], top, outer[1]), (inner[0], top, inner[1]), (inner[0], 0, inner[1])])
    with m.frame(at):
        m.loft(sections, paint, closed=True)
