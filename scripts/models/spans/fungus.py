"""The violet fungus that grows on wreckage, and throws the tug back unharmed."""
import math
import random

from kit import RUST, Model, Paint, Point, lamp, model
from mathutils import Vector
from spans.parts import IRON

SKIN = Paint("#43285c", rough=0.35, light="#a040e8", glow=0.06)
FLESH = lamp("#e050ff", 2)
ROOT = Paint("#6e6080", light="#c050ff", glow=0.03)


def bladder(m: Model, at: Point, radius: float, height: float, lobes: int, turn: Point = (0, 0, 0), seed: int = 0) -> None:
    """Swollen lobes of hide with lit pores, and the bright flesh that shows where they part."""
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
            for band in (1, 2, 2, 3) if radius > 3 else ():
                low, high = (rings[nth][1].lerp(rings[nth][2], rng.random()) for nth in (band, band + 1))
                spot = low.lerp(high, rng.uniform(0.15, 0.85))
                m.tube([spot * 0.98, spot * 1.06], [rng.uniform(0.2, 0.42), 0], FLESH, 4)


@model("spans/fungus")
def fungus(m: Model) -> None:
    """One great puffball, rooted in a scrap of girder."""
    bladder(m, (0, 0, 0), 5.1, 3.5, 7)
    m.tube([(0, -1, 0), (0.3, -3, 0.2), (-0.4, -5.6, 0), (0.2, -8.2, 0)], [2.6, 1.2, 0.8, 1.5], ROOT, 6)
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
