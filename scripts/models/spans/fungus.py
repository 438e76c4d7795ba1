"""The violet fungus that grows on wreckage, and throws the tug back unharmed."""
import math
import random

from kit import RUST, Model, Paint, Point, lamp, model
from spans.parts import IRON, lens

SKIN = Paint("#61308c", rough=0.3, light="#a040e8", glow=0.14)
GILLS = lamp("#ff70e8", 2)
STALK = Paint("#a090b4", light="#c050ff", glow=0.08)


def cap(m: Model, at: Point, radius: float, height: float, lobes: int, turn: Point = (0, 0, 0), veins: bool = True) -> None:
    """A scalloped bell, with light under its lip and along its creases."""
    def ring(reach: float, y: float, wave: float) -> list[Point]:
        points = []
        for nth in range(lobes * 2):
            angle, inset = math.pi * nth / lobes, wave * (nth % 2)
            far = radius * reach * (1 - inset) * (1 - 0.04 * math.sin(angle * 3))
            points.append((far * math.cos(angle), height * (y + inset * 0.8 + wave * 0.5 * math.sin(angle * 2)), far * math.sin(angle)))
        return points
    with m.frame(at, turn):
        rings = [ring(1, 0, 0.1), ring(0.88, 0.42, 0.08), ring(0.56, 0.82, 0.04), ring(0, 1, 0)]
        m.loft(rings, SKIN)
        m.loft([ring(0, -0.3, 0), ring(0.95, -0.13, 0.1), ring(0, 0.3, 0)], GILLS)
        for nth in range(0, lobes * 2 * veins, 2):
            m.tube([it[nth] for it in rings[:3]], [0.13, 0.09, 0], GILLS, 3)


@model("spans/fungus")
def fungus(m: Model) -> None:
    """One great cap, rooted in a scrap of girder."""
    cap(m, (0, -0.5, 0), 5.1, 3.6, 9)
    m.tube([(0, -0.6, 0), (0.3, -2.6, 0.2), (-0.4, -5.4, 0), (0.2, -8.2, 0)], [2.4, 1.1, 0.8, 1.5], STALK, 8)
    m.box((0, -8.5, 0), (1.6, 1, 7), RUST, turn=(8, 30, 0))
    cap(m, (-1.2, -5.6, 1.6), 1.5, 1.1, 4, (25, 0, 20), veins=False)
    for nth in m.around(5):
        m.tube([(3.4, -0.8, 0), (3.1, -3, 0.4), (3.5, -4.5 - nth % 3, 0)], [0.22, 0.14, 0], STALK, 3)


@model("spans/fungus-shelf")
def fungus_shelf(m: Model) -> None:
    """A quarter of a girder that is smothered in caps."""
    rng = random.Random(2)
    m.box((0, -1.6, 0), (1.6, 1.4, 8), IRON)
    m.tube([(0, -0.8, -4), (0.2, -0.6, -2), (-0.2, -0.9, 1.4), (0, -0.8, 4)], [1.2, 1.7, 1.6, 1.2], STALK, 6)
    cap(m, (0, 0.2, -1.8), 2.35, 2.1, 6, (-6, 0, 5))
    cap(m, (0, -0.5, 2), 2.35, 1.9, 6, (8, 20, -6))
    for side in (-1, 1):
        cap(m, (side * 1.1, -1.6, -side * 1.5 - 0.8), 1.2, 0.8, 4, (0, 0, -side * 12), veins=False)
        lens(m, (side * 0.6, -2.3, rng.uniform(0, 3)), (0.4, 0.8, 0.4), GILLS, (180, 0, 0))
