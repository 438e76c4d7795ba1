"""The violet fungus that grows on wreckage, and throws the tug back unharmed."""
import math
import random

from kit import RUST, Model, Paint, Point, lamp, model
from mathutils import Vector
from spans.parts import IRON

SKIN = Paint("#34303e", metal=0.3, rough=0.35)
HIDE = Paint("#100a14", light="#d040ff", glow=0.5)
FLESH = lamp("#e050ff", 2)
ROOT = Paint("#504c58")


def bladder(m: Model, at: Point, radius: float, height: float, lobes: int, turn: Point = (0, 0, 0), seed: int = 0) -> None:
    """Swollen lobes of hide, and the bright flesh that shows where they part."""
    rng = random.Random(seed)
    profile = [(0.45, -0.5), (0.95, -0.22), (1, 0.2), (0.7, 0.7), (0.16, 0.9)]
    with m.frame(at, turn):
        m.lathe((0, 0, 0), [(reach * radius * 0.8, y * height * 0.85) for reach, y in (profile[0], *profile[2:])], FLESH, sides=lobes)
        for _ in m.around(lobes):
            swell, half = rng.uniform(0.9, 1.04), math.pi / lobes
            arc = [(-0.95, 0.8), (-0.5, 0.98), (0.5, 0.98), (0.95, 0.8)]
            rings = [[Vector((reach * radius * math.cos(share * half), y * height, reach * radius * math.sin(share * half))) * out * (swell if out > 0.9 else 1)
                      for share, out in arc] for reach, y in profile]
            m.loft(rings, SKIN)


@model("spans/fungus")
def fungus(m: Model) -> None:
    """A cap of overlapping scales, lit from the gills beneath, and rooted in a scrap of girder."""
    m.lathe((0, 0, 0), [(1.2, -1.9), (4.3, -1), (4.5, -0.2), (3.6, 1.5), (1.9, 2.6), (0, 2.9)], HIDE, sides=12)
    m.ring((0, -0.95, 0), 4.45, 0.25, 0.2, FLESH, sides=12)
    rng = random.Random(4)
    for count, inner, outer in ((11, (3.7, 1.4), (5.1, -0.7)), (8, (2.1, 2.6), (4.25, 1.15)), (5, (0.1, 3.15), (2.7, 2.55))):
        for _ in m.around(count, count * 17):
            half, swell = math.pi / count, rng.uniform(0.96, 1.03)
            middle = ((inner[0] + outer[0]) / 2 + 0.25, (inner[1] + outer[1]) / 2 + 0.25)
            rows = [[Vector((reach * math.cos(half * wide * share), y, reach * math.sin(half * wide * share))) * out * swell
                     for share, out in ((-1, 0.95), (-0.45, 1.01), (0.45, 1.01), (1, 0.95), (0, 0.85))]
                    for (reach, y), wide in ((inner, 1), (middle, 1.05), (outer, 0.65))]
            m.loft(rows, SKIN)
            spot = rows[1][1].lerp(rows[2][2], rng.uniform(0.3, 0.7))
            m.tube([spot * 0.99, spot * 1.04], [rng.uniform(0.16, 0.28), 0], FLESH, 4)
    for _ in m.around(10):
        m.tube([(1.3, -2.7, 0), (3, -1.7, 0), (4.3, -1.1, 0)], [0.04, 0.13, 0.04], FLESH, 3)
    m.tube([(0, -1, 0), (0.3, -3, 0.2), (-0.4, -5.6, 0), (0.2, -8.2, 0)], [2, 1.2, 0.8, 1.5], ROOT, 8)
    m.box((0, -8.5, 0), (1.6, 1, 7), RUST, turn=(8, 30, 0))
    for nth in m.around(5):
        m.tube([(3.2, -1, 0), (2.6, -3.4, 0.5), (3.3, -5 - nth % 3, 0)], [0.4, 0.2, 0], ROOT, 3)


@model("spans/fungus-shelf")
def fungus_shelf(m: Model) -> None:
    """A quarter of a girder that is smothered in puffballs."""
    m.box((0, -1.6, 0), (1.8, 1.4, 8), IRON)
    m.box((0, -0.7, 0), (2.6, 0.5, 8), FLESH)
    bladder(m, (0, 0.2, -1.8), 2.4, 2.5, 5, (-8, 0, 6), 1)
    bladder(m, (0, -0.4, 2.1), 2.3, 2.2, 5, (10, 20, -8), 2)
    for side in (-1, 1):
        m.tube([(side * 1.2, -0.6, side * 2), (side * 1.5, -1.8, side * 1.6), (side * 0.6, -2.6, side)], [0.5, 0.3, 0], ROOT, 3)
