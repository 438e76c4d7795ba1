"""What was left in the streets. Each stands on y = 0, lies along x, and has the road on its +z side."""
import math
import random

from city.parts import AMBER, CEMENT, IRON, LEAF, OXIDE, PALE, SHEET, TINTED, VERDIGRIS, WHITE, ZINC, square
from fittings import rod
from kit import COPPER, GLASS, SOOT, WARNING, Model, Paint, Point, lamp, model

BODY = Paint("#b8b8b8", metal=0.2, rough=0.3)  # The prefab's `colour` paints it.
TIMBER = Paint("#70563a", rough=0.8, finish="Ribs")


def wheels(m: Model, axles: Point, half: float, radius: float) -> None:
    for _ in m.sides():
        for x in axles:
            m.cylinder((x, radius * 0.9, half), radius, 0.3, SOOT, turn=(90, 0, 0), sides=7)


@model("city/car")
def car(m: Model) -> None:
    """A saloon on a flat tyre, with a door ajar."""
    with m.frame(turn=(2, 0, -1)):
        hull = [(-2.2, 0.3), (2.2, 0.3), (2.25, 0.68), (1.0, 0.92), (-2.1, 0.95)]
        m.loft([[(x * size, y * size, z) for x, y in hull] for z, size in ((-0.95, 0.92), (-0.75, 1), (0.75, 1), (0.95, 0.92))], BODY)
        m.box((-0.3, 1.15, 0), (2.8, 0.5, 1.66), GLASS, taper=(0.56, 0.82), shift=(-0.1, 0))
        m.box((-0.4, 1.42, 0), (1.62, 0.07, 1.42), BODY)
        m.box((-0.35, 1.15, 0), (0.16, 0.5, 1.72), BODY, taper=(1, 0.82))
        m.box((0, 0.38, 0), (4.64, 0.18, 1.7), IRON)
        m.box((0.4, 0.62, 1.18), (1.05, 0.56, 0.07), BODY, turn=(0, 30, 0))
        m.box((2.22, 0.6, 0), (0.08, 0.12, 1.4), WHITE)
        wheels(m, (-1.35, 1.4), 0.85, 0.37)


@model("city/lorry")
def lorry(m: Model) -> None:
    """A box van that has shed some of its load."""
    m.prism((0, 0, 0), [(1.2, 0.4), (3, 0.4), (3, 1.2), (2.55, 2.05), (1.2, 2.05)], 2, BODY, bevel=0.08)
    m.prism((0, 0, 0), [(1.8, 1.3), (2.98, 1.3), (2.64, 1.92), (1.8, 1.92)], 2.04, GLASS)
    m.box((-0.9, 1.55, 0), (4, 1.7, 2.2), Paint("#c8c8c0", finish="Ribs"))
    m.box((-0.9, 1.4, 0), (3.2, 0.4, 2.24), OXIDE)
    m.box((-2.9, 1.55, 0), (0.06, 1.45, 1.9), SOOT)
    m.box((0.1, 0.55, 0), (6, 0.3, 1.8), IRON)
    wheels(m, (-1.8, 2), 0.92, 0.45)
    m.box((-3.8, 0.35, 0.4), (0.9, 0.7, 0.8), TIMBER, turn=(0, 25, 0))


@model("city/roadworks")
def roadworks(m: Model) -> None:
    """Concrete barriers, a trestle with a lamp, and cones."""
    profile = [(-0.4, 0), (0.4, 0), (0.14, 0.4), (0.12, 1), (-0.12, 1), (-0.14, 0.4)]
    for x, heading in ((-2.8, 84), (0, 97)):
        m.prism((x, 0, 0), profile, 2.5, PALE, turn=(0, heading, 0))
    with m.frame((2.8, 0, 0.5), (0, -25, 0)):
        m.box((0, 0.9, 0), (2.3, 0.4, 0.08), WARNING)
        for x in (-1, 1):
            m.box((x, 0.5, 0), (0.08, 1, 0.6), IRON, taper=(1, 0.2))
        m.box((1, 1.22, 0), (0.2, 0.22, 0.16), AMBER)
    for at in ((4.6, 0, 0), (-4.8, 0, 0.6), (1, 0, 1.4)):
        m.lathe(at, [(0.26, 0), (0.03, 0.7)], Paint("#c05a1c"), sides=5)


@model("city/bins")
def bins(m: Model) -> None:
    """A skip, sacks, crates and a hydrant."""
    m.box((0, 0.62, 0), (2, 1.1, 1.1), Paint("#2c4c3c", finish="Ribs"), taper=(1.1, 1.15))
    m.box((0, 1.34, 0), (2.25, 0.08, 1.3), IRON, turn=(-14, 0, 0))
    for x, z, size in ((1.6, 0.2, 0.45), (2.1, -0.3, 0.38), (-1.5, 0.5, 0.4)):
        m.sphere((x, size * 0.7, z), size, Paint("#15171a", rough=0.25), 5, 3)
    for at, size, heading in (((-2.7, 0.5, 0), 1, 12), ((-2.6, 1.3, 0), 0.62, 40)):
        m.box(at, (size, size, size), TIMBER, turn=(0, heading, 0))
    m.lathe((4, 0, 0.7), [(0.17, 0), (0.17, 0.7), (0, 0.9)], Paint("#a08420"), sides=6)
    m.box((4, 0.55, 0.7), (0.55, 0.14, 0.14), IRON)


@model("city/shelter")
def shelter(m: Model) -> None:
    """A bus stop, whose advertisement is still lit."""
    m.box((0, 2.4, 0.1), (4.6, 0.14, 1.7), SHEET, turn=(-6, 0, 0))
    for x in (-2.1, 2.1):
        m.box((x, 1.2, -0.15), (0.16, 2.4, 1.15), IRON)
    m.box((0, 1.35, -0.6), (4.1, 1.6, 0.05), GLASS)
    m.box((0, 0.5, -0.3), (3, 0.1, 0.45), TIMBER)
    for x in (-2.1, 2.1):
        m.box((x, 1.3, -0.15), (0.2, 1.6, 0.85), Paint("#202226", finish="Sign", glow=2.5, light="#ffffff"))
    m.box((0, 2.42, 0.96), (3.6, 0.08, 0.06), TINTED)


@model("city/signal")
def signal(m: Model) -> None:
    """Traffic lights that are stuck on amber, with a street sign and their cabinet."""
    m.cylinder((0, 1.45, 0), 0.08, 2.9, IRON, sides=5)
    m.box((0, 2.4, 0.25), (0.3, 1.05, 0.38), SOOT)
    m.box((0, 2.4, 0.25), (0.36, 0.24, 0.24), AMBER)
    m.box((0, 2.6, -0.55), (0.05, 0.3, 1), Paint("#1f5a4c"))
    m.box((0.9, 0.6, -0.2), (0.7, 1.2, 0.45), ZINC)


@model("city/planter")
def planter(m: Model) -> None:
    """A dead tree in a trough, and a bench."""
    m.box((0, 0.3, 0), (3, 0.6, 1.4), PALE, taper=(1.05, 1.1))
    m.box((0, 0.68, 0), (2.8, 0.25, 1.2), LEAF, taper=(0.8, 0.6))
    bark = Paint("#3a2e26")
    m.tube([(0, 0.6, 0), (0.1, 1.8, 0), (-0.2, 2.95, 0.1)], [0.16, 0.12, 0.02], bark, 4)
    for nth in m.around(4, 20):
        m.tube([(0, 1.3 + nth * 0.2, 0), (0.7, 1.9 + nth * 0.2, 0.1), (1, 2.6 + nth * 0.1, -0.2)], [0.08, 0.05, 0.01], bark, 3)
    m.prism((3, 0, 0), [(-0.3, 0), (0.2, 0), (0.3, 0.45), (-0.2, 0.45), (-0.35, 0.9)], 1.9, TIMBER, turn=(0, -90, 0))


@model("city/litter")
def litter(m: Model) -> None:
    """Fallen masonry and paper."""
    rng = random.Random(4)
    for nth in range(14):
        at, size = (rng.gauss(0, 2.4), 0, rng.uniform(-1.5, 1.5)), rng.uniform(0.3, 0.9)
        height, paint = (size * 0.55, CEMENT) if nth % 2 else (0.05, PALE)
        m.lathe(at, [(size if nth % 2 else size * 0.5, 0.01), (size * 0.35, height + 0.01)], paint, (0, nth * 50, 0), 3)


@model("city/kerb")
def kerb(m: Model) -> None:
    """The kerb round a block, whose middle is the origin."""
    m.loft([square(half, y) for half, y in ((25.55, -0.05), (25.48, 0.17), (25.05, 0.17), (25, -0.05))], Paint("#5e5e5c", finish="Blocks"), closed=True)


@model("wireworks/drums")
def drums(m: Model) -> None:
    """Cable drums, one of them unwinding along the gutter."""
    for at, turn, size in (((0, 1, 0), (90, 15, 0), 1), ((2.5, 0.5, 0), (0, 0, 0), 0.85)):
        with m.frame(at, turn, (size, size, size)):
            m.cylinder((0, 0, 0), 0.72, 1.1, COPPER, sides=8)
            for y in (-0.58, 0.58):
                m.cylinder((0, y, 0), 1, 0.12, TIMBER, sides=10)
    m.tube([(-0.5, 1.5, 0)] + [(-1.8 - nth * 1.3, 0.1, math.sin(nth * 1.5) * 0.7) for nth in range(5)], 0.08, COPPER, 3)


@model("wireworks/pipes")
def pipes(m: Model) -> None:
    """A stack of pipes, and barrels."""
    for y, z in ((0.35, -0.36), (0.35, 0.36), (0.95, 0)):
        m.cylinder((z, y, z), 0.35, 5, OXIDE, turn=(0, 0, 90), sides=8)
    for x, z in ((3.8, 0), (4.5, 0.5)):
        m.cylinder((x, 0.55, z), 0.4, 1.1, VERDIGRIS, sides=8)


@model("wireworks/pole")
def pole(m: Model) -> None:
    """A telegraph pole, whose wires meet those of the next, 32 m on."""
    m.cylinder((0, 8.5, 0), 0.2, 17, Paint("#3a2e26"), sides=5, top=0.13)
    m.cylinder((0.4, 13.8, 0), 0.35, 1.1, VERDIGRIS, sides=6)
    for y in (15.5, 16.5):
        m.box((0, y, 0), (0.14, 0.16, 2.4), OXIDE)
    for y, z in ((15.6, -1.1), (15.6, 1.1), (16.6, 0.9)):
        m.tube([(x, y - 1.4 + 1.4 * (1 - abs(x) / 16) ** 2, z) for x in (-16, -8, 0, 8, 16)], 0.05, OXIDE, 3)


@model("glass/cloche")
def cloche(m: Model) -> None:
    """A lit glass case in a bed of shrubs."""
    m.box((0, 0.2, 0), (6, 0.4, 1.8), WHITE, taper=(1.03, 1.1))
    m.box((0, 1.3, 0), (1.6, 1.8, 1.6), Paint("#1c4440", rough=0.1, glow=0.3, light="#70e8b0"), taper=(0, 0))
    for _ in m.around(4):
        rod(m, (0.8, 0.4, 0.8), (0, 2.25, 0), 0.09, WHITE)
    for x in (-2.3, -1.5, 1.7, 2.4):
        m.lathe((x, 0.4, 0), [(0.5, 0), (0.65, 0.35), (0, 0.5 + abs(x) * 0.2)], LEAF, (0, x * 40, 0), 5)


@model("glass/splinters")
def splinters(m: Model) -> None:
    """Panes that fell, and stand in the pavement."""
    rng = random.Random(2)
    for nth in range(10):
        size, lean = rng.uniform(0.5, 1.5), rng.uniform(-30, 30) if nth % 2 else 86
        paint = Paint("#4c9c98", metal=0.5, rough=0.08, finish="Plain", glow=0.12, light="#50e8d8")
        m.prism((rng.gauss(0, 2), 0.03, rng.uniform(-1, 1)), [(-size / 2, 0), (size / 2, 0), (size * 0.3, size * 1.3)], 0.05, paint, (lean, nth * 70, 0))


@model("city/lamp-post")
def lamp_post(m: Model) -> None:
    """A post with a fork and a hood, round a light at y = 7."""
    m.lathe((0, 0, 0), [(0.34, 0), (0.3, 0.25), (0.2, 0.35), (0.19, 1.3), (0.12, 1.45), (0.08, 6)], IRON, sides=8)
    for _ in m.sides():
        m.tube([(0, 5.8, 0), (0, 6.3, 0.45), (0, 6.8, 0.6), (0, 7.25, 0.58)], 0.05, IRON, 4)
    m.lathe((0, 0, 0), [(0.78, 7.14), (0.72, 7.26), (0.25, 7.45), (0, 7.7)], IRON, sides=10)
    m.cylinder((0, 1, 0), 0.21, 0.3, WARNING, sides=8)
    rod(m, (0, 5.3, 0), (0, 5.3, 0.75), 0.05, IRON)
    m.prism((0, 5.28, 0.45), [(-0.26, 0), (0.26, 0), (0.26, -1.4), (0.05, -1.05), (-0.26, -1.25)], 0.03, Paint("#5a2c2c"), turn=(0, 90, 0))


@model("city/lantern")
def lantern(m: Model) -> None:
    """The bowl under a lamp post's hood."""
    m.lathe((0, 0, 0), [(0, 6.78), (0.36, 6.88), (0.48, 7.15)], lamp("#ffffff", 4), sides=10)
