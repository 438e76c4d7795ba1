"""The Wireworks' towers: brick, lattice and copper."""
import math

from city.parts import AMBER, IRON, VERDIGRIS, ZINC, arc, between, lattice, moulding, relief, slung
from fittings import rod
from kit import COPPER, WARNING, Model, Paint, Point, lamp, model

BRICK = Paint("#4a2e26", rough=0.85, finish="Blocks")
STONE = Paint("#8d8270", rough=0.85)
GIRDER = Paint("#664232", metal=0.3, rough=0.55)
SLATE = Paint("#35524c", metal=0.3, rough=0.4, finish="Ribs")
GLAZE = Paint("#1f4c44", rough=0.12, finish="Plain")
BRIGHT = Paint("#d08048", metal=0.6, rough=0.35, glow=0.03, light="#ff9848")
FLUE = Paint("#7c4630", rough=0.85, finish="Blocks")
PORCELAIN = Paint("#c4c8bc", rough=0.2, finish="Plain")
LIVE = lamp("#50e8b0", 3)
WIRE = Paint("#b8683c", metal=0.6, rough=0.4, finish="Plain", glow=0.5, light="#ff9848")


def insulator(m: Model, at: Point, radius: float, height: float, discs: int = 3) -> None:
    """A string of glazed discs that rises from `at`."""
    step = height / discs
    profile = [point for nth in range(discs) for point in ((radius, step * nth), (radius * 0.3, step * (nth + 0.9)))]
    m.lathe(at, profile, GLAZE, sides=8)


@model("wireworks/truss")
def truss(m: Model) -> None:
    """One leg and one side of a pylon."""
    m.box((2.68, 0, 2.68), (0.55, 6, 0.55), GIRDER)
    for side in (-1, 1):
        m.beam((2.7, -3, 2.55 * side), (2.7, 2.6, -2.55 * side), 0.24, GIRDER)
        rod(m, (2.7, -0.2, 2.6 * side), (2.7, 1.25, 1.3 * side), 0.14, GIRDER)
        rod(m, (2.7, -0.2, 2.6 * side), (2.7, -1.65, 1.3 * side), 0.14, GIRDER)
    m.box((2.8, -0.2, 0), (0.14, 0.85, 0.85), IRON)
    m.box((2.88, -0.2, 0), (0.12, 0.24, 0.24), LIVE)
    m.box((2.68, -2.7, 2.68), (0.75, 0.6, 0.75), IRON)


@model("wireworks/arm")
def arm(m: Model) -> None:
    """A pylon's arm along +z, with its insulators and a wire that is lowest 12 m away."""
    root = [(-2.4, 1.2, 2.5), (2.4, 1.2, 2.5), (0, 2.9, 2.5)]
    tip = [(-0.25, 1.9, 9.3), (0.25, 1.9, 9.3), (0, 2.2, 9.3)]
    lattice(m, [[between(a, b, nth / 3) for a, b in zip(root, tip)] for nth in range(4)], 0.34, 0.2, GIRDER)
    insulator(m, (0, -0.4, 8.4), 0.75, 2.3)
    m.box((0, -0.6, 8.4), (0.7, 0.35, 0.45), LIVE)
    m.tube([(x, -1.6 + 0.9 * (1 - abs(x) / 12) ** 2, 8.4) for x in (-12, -6, 0, 6, 12)], 0.13, WIRE, 3)
    for x in (-2.5, 2.5):
        m.box((x, 0, 2.5), (0.6, 6, 0.6), GIRDER)


def windings(m: Model, radius: float, half: float, turns: int) -> None:
    """Half of a drum's cable."""
    step = half * 2 / turns
    profile = [(radius + (0.24 if nth % 2 else -0.08), -half + step * nth / 2) for nth in range(turns * 2 + 1)]
    arc(m, [(radius - 0.2, -half), *profile[1:-1], (radius - 0.2, half)], Paint("#a06238", metal=0.7, rough=0.35))


@model("wireworks/spool")
def spool(m: Model) -> None:
    """Half of a spool of cable."""
    windings(m, 2.6, 2.5, 6)
    for way in (-1, 1):
        arc(m, [(0.01, 3.01 * way), (3.3, 3.01 * way), (3.3, 2.7 * way), (2.3, 2.4 * way)], VERDIGRIS)
    m.box((3.1, 0, 0), (0.22, 5.4, 0.4), IRON)
    m.box((3.2, 1.2, 0), (0.12, 0.7, 0.18), AMBER)


@model("wireworks/reel")
def reel(m: Model) -> None:
    """One spoked cheek of a reel, on its trestle, with half of the cable."""
    with m.frame(turn=(90, 0, 0)):
        m.lathe((0, 0, 0), [(2.4 + 0.2 * (nth % 2), nth * 0.33) for nth in range(9)], COPPER, sides=12)
        m.ring((0, 2.75, 0), 2.95, 0.5, 0.45, VERDIGRIS)
        m.cylinder((0, 2.7, 0), 2.7, 0.12, IRON)
        m.cylinder((0, 2.95, 0), 0.7, 0.6, ZINC, sides=8)
        m.cylinder((0, 3.26, 0), 0.3, 0.08, LIVE, sides=8)
        for heading in (0, 45, 90, 135):
            m.box((0, 2.82, 0), (5.6, 0.22 + heading / 3000, 0.3), VERDIGRIS, turn=(0, heading, 0))
    for x in (-2.4, 2.4):
        m.beam((x, -2.9, 2.8), (0, 0, 3.1), 0.36, GIRDER)
    m.box((0, -2.85, 2.2), (5.6, 0.3, 1.5), IRON)


def mill_frame(m: Model) -> None:
    m.box((2.86, 0, 2.86), (0.62, 6, 0.62), BRICK)
    moulding(m, [(-0.05, 2.45), (0.14, 2.45), (0.26, 2.8), (0.26, 2.99), (-0.05, 2.99)], STONE)


@model("wireworks/mill-side")
def mill_side(m: Model) -> None:
    """A mill's long wall, with a drum of new wire that feeds the floor above."""
    mill_frame(m)
    relief(m, -0.9, -0.3, 3.4, 5.3, 0.06, IRON)
    with m.frame((2.75, -0.5, -0.9), (90, 0, 0), (0.7, 1, 1)):
        arc(m, [(0.5, -1.3), *[(1.45 + 0.14 * (nth % 2), nth * 0.26 - 1.3) for nth in range(11)], (0.5, 1.3)], BRIGHT, steps=4)
        for y in (-1.38, 1.38):
            m.cylinder((0, y, 0), 2.05, 0.16, VERDIGRIS, sides=12)
    for z in (-1.6, -0.9, -0.2):
        rod(m, (3.75, -3, z), (3.75, 3, z), 0.05, WIRE)
    m.box((3.3, 2.25, -0.9), (0.4, 0.12, 1.2), AMBER)


@model("wireworks/mill-end")
def mill_end(m: Model) -> None:
    """A mill's end wall, with a chimney and three bus bars on insulators."""
    mill_frame(m)
    relief(m, 0, -0.3, 5.1, 5.4, 0.04, BRICK)
    with m.frame((3.05, 0, 1.6), scale=(0.55, 1, 1)):
        m.cylinder((0, 0, 0), 1.1, 6, FLUE, sides=8)
        m.cylinder((0, 1.6, 0), 1.22, 0.3, IRON, sides=8)
    for z in (-2.1, -1.2, -0.3):
        m.box((3.6, 0, z), (0.08, 6, 0.26), BRIGHT)
        m.lathe((3, -0.8, z), [(0.46, 0.05), (0.16, 0.28), (0.4, 0.3), (0.12, 0.56)], PORCELAIN, (0, 0, -90), sides=6)
    relief(m, -1.2, 1.3, 2.6, 0.7, 0.68, VERDIGRIS)
    relief(m, -1.2, 1.3, 1.2, 0.14, 0.7, LIVE)


@model("wireworks/sawtooth")
def sawtooth(m: Model) -> None:
    """Three north lights, and a chimney."""
    m.box((0, 1, 0), (6.4, 0.3, 6.3), STONE)
    for z in (-2, 0, 2):
        with m.frame((0, 1.15, z), (0, 90, 0)):
            m.prism((0, 0, 0), [(-1, 0), (1, 0), (-1, 2.3)], 6, BRICK)
            m.prism((0, 0, 0), [(1, 0), (1, 0.16), (-1.12, 2.6), (-1.12, 2.44)], 6.4, SLATE)
            for along in (-2, -0.67, 0.67, 2):
                m.box((-1, 1.35, along), (0.06, 1.4, 1.05), lamp("#ffb868", 0.7 if along * z < -1 else 0.12))
            m.box((-0.4, 0.7, 0), (0.5, 0.7, 6.1), IRON)
    for _ in m.around(2, 90):
        with m.frame((3.05, 0, 1.6), scale=(0.55, 1, 1)):
            m.lathe((0, 0, 0), [(1.1, -3), (0.85, 3.9)], FLUE, sides=8)
            m.lathe((0, 0, 0), [(0.87, 3.6), (1.15, 4.4), (1, 4.8), (0.7, 4.8), (0.7, 4.2)], IRON, sides=8)
    for _ in m.around(4):
        m.box((2.86, -1, 2.86), (0.62, 4, 0.62), BRICK)


@model("wireworks/radiator")
def radiator(m: Model) -> None:
    """A transformer's cooling fins, with its heat behind them."""
    for nth in range(6):
        m.box((2.9, 0.1, -1.75 + 0.7 * nth), (0.65, 3.8, 0.26), VERDIGRIS)
    m.box((2.62, -0.9, 0), (0.06, 1.2, 3.6), lamp("#ff8030", 1.3))
    m.tube([(2.95, 2.15, -2.2), (2.95, 2.15, 2.2)], 0.22, COPPER, 6)
    moulding(m, [(-0.5, 2.5), (0, 2.6), (0, 3.01), (-0.5, 3.01)], IRON)
    moulding(m, [(-0.5, -3), (0.05, -3), (0.05, -2.2), (-0.5, -1.9)], STONE)
    relief(m, 0, -2.45, 3, 0.35, 0.08, WARNING)


@model("wireworks/bushing")
def bushing(m: Model) -> None:
    """A great insulator, under a ring and a live terminal."""
    profile = []
    for nth in range(4):
        radius, y = 2.9 - 0.36 * nth, -1.8 + 1.1 * nth
        profile += [(1, y), (radius, y - 0.15), (radius * 0.9, y + 0.2)]
    m.lathe((0, 0, 0), [*profile, (0.8, 2.4)], GLAZE, sides=14)
    m.lathe((0, 0, 0), [(1.1, 2.1), (1.1, 2.6), (0.4, 2.9), (0.4, 3.4)], COPPER, sides=8)
    tube = [(1.9 + 0.22 * math.cos(nth * math.tau / 5), 3.1 + 0.22 * math.sin(nth * math.tau / 5)) for nth in range(5)]
    m.lathe((0, 0, 0), tube, COPPER, sides=14, closed=True)
    for _ in m.around(3):
        m.tube([(0.8, 2.5, 0), (1.9, 3.1, 0), (1.2, 4.2, 0), (0.3, 4.6, 0)], 0.08, COPPER, 3)
    m.sphere((0, 3.7, 0), 0.55, lamp("#90ffd8", 5), 8, 4)


def pylon(m: Model, levels: list[Point], chord: float) -> None:
    """A lattice tower through (half width, y)."""
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    lattice(m, [[(x * half, y, z * half) for x, z in corners] for half, y in levels], chord, chord * 0.55, GIRDER)


@model("wireworks/skyline-pylon")
def skyline_pylon(m: Model) -> None:
    """A pylon of the main line, whose wires meet those of the next, 64 m on."""
    pylon(m, [(8, -24), (6.2, -10), (4.6, 2), (3.4, 12), (2.6, 20), (2.2, 26), (2, 33), (1.8, 40), (1.2, 46), (0.2, 53)], 0.9)
    for _ in m.sides():
        for y, reach in ((26, 14.5), (40, 10.5)):
            for root in ((-2, y, 2), (2, y, 2), (0, y + 4, 1.8)):
                rod(m, root, (0, y + 0.5, reach), 0.6, GIRDER)
            insulator(m, (0, y - 2.6, reach - 0.5), 0.8, 3, 2)
            for end in (-32, 32):
                m.tube(slung((0, y - 2.6, reach - 0.5), (end * 2, y - 2.6, reach - 0.5), 4)[:4], 0.2, WIRE, 3)
    m.sphere((0, 54, 0), 0.9, lamp("#50e8b0", 6), 6, 3)


@model("wireworks/skyline-mill")
def skyline_mill(m: Model) -> None:
    """The piers, the roof and the chimney of a mill that is 30 m by 16."""
    for y in (2, 14, 26):
        m.box((0, y, 0), (30.8, 0.7, 16.8), STONE)
    for _ in m.sides():
        for x in (-14.7, 14.7):
            m.box((x, 2, 7.7), (1.6, 48, 1.6), BRICK)
    for x in (-11.25, -3.75, 3.75, 11.25):
        m.prism((x, 26.3, 0), [(-3.75, 0), (3.75, 0), (-3.75, 6)], 16, BRICK)
        m.prism((x, 26.3, 0), [(3.75, 0), (3.75, 0.4), (-4.1, 6.7), (-4.1, 6.3)], 16.8, SLATE)
        m.box((x - 3.78, 29.6, 0), (0.1, 2.6, 13), lamp("#ffb868", 0.8))
    m.lathe((10, 0, 4), [(2.3, 26), (1.4, 50), (1.9, 51), (1.9, 52), (1.4, 53)], BRICK, sides=8)
