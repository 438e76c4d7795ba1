"""The Slag: squat furnaces, cooling towers and tips."""
import math

from kit import ORIGIN, RUST, SOOT, Model, Paint, Point, lamp, model
from sectors.parts import ALONG_X, ALONG_Z, IRON, arc, band, derrick, kerb, line, lump, moulding, polar, rod, spread, zigzag

ASH = Paint("#5c5e58", rough=0.9)
SHELL = Paint("#6a6c64", rough=0.9, finish="Blocks")
DUCT = Paint("#54382a", metal=0.3, rough=0.6)
CINDER = Paint("#1c1e1c", rough=0.65)
HAZARD = Paint("#16181d", finish="Stripes", light="#98a020")
FAR_ASH = Paint("#565a52", rough=0.9)
FAR_IRON = Paint("#403e36", rough=0.8)
ACID = lamp("#86ff24", 1.9)
MELT = lamp("#70e018", 0.75)


@model("slag/cask_wall")
def cask_wall(m: Model) -> None:
    """Battered piers either side of a furnace's grate."""
    for _ in m.sides():
        m.prism((0, 0, 2.45), [(2.8, -3), (3.7, -3), (3.2, 2.3), (2.8, 2.3)], 0.9, ASH)
    moulding(m, [(2.9, 2), (3.35, 2.3), (3.35, 2.95), (2.9, 2.95)], IRON)
    m.box((3, -1.3, 0), (0.1, 1.3, 2.2), MELT)
    for z in spread(-0.9, 0.9, 5):
        rod(m, (3.1, -2, z), (3.1, -0.6, z), 0.22, SOOT)
    m.prism(ORIGIN, [(2.9, -0.7), (3.55, -0.7), (3.55, -0.3), (2.9, 1.4)], 2.8, DUCT)
    m.box((3.1, -2.5, 0), (0.4, 1, 4), HAZARD)


@model("slag/furnace_side")
def furnace_side(m: Model) -> None:
    """Half of a blast main, with tuyeres down to glowing ports."""
    arc(m, [(3.15 + 0.42 * math.cos(angle), 1.3 + 0.75 * math.sin(angle)) for angle in spread(0, math.tau, 6)[:-1]], DUCT, steps=6)
    band(m, 2.95, -2.98, 0.5, IRON, 0.3)
    for angle in (-60, 0, 60):
        with m.frame(turn=(0, angle, 0)):
            m.tube([(3.3, 1, 0), (3.4, -0.6, 0), (2.8, -1.3, 0)], 0.19, IRON, 4)
            m.box((2.85, -1.85, 0), (0.2, 0.35, 1), ACID)
        with m.frame(turn=(0, angle + 30, 0)):
            m.box((2.95, 0, 0), (0.45, 6, 0.3), IRON)


@model("slag/rods_side")
def rods_side(m: Model) -> None:
    """A rack of hot rods between two decks."""
    m.box((1.5, 2.5, 0), (3, 1, 6), ASH)
    m.box((1.5, -2.5, 0), (3, 1, 6), IRON)
    for z in (-2.75, 2.75):
        m.box((2.65, 0, z), (0.6, 4, 0.4), DUCT)
    for nth, z in enumerate(spread(-1.9, 1.9, 5)):
        m.tube([(2.3, -2, z), (2.3, 0.4, z)], 0.09, CINDER if nth == 3 else ACID, 3)
        m.tube([(2.3, -0.6 + nth * 7 % 3 * 0.45, z), (2.3, 2, z)], 0.27, Paint("#70756e", metal=0.6, rough=0.4), 5)
    rod(m, (2.85, -2, -2.6), (2.85, 2, 2.6), 0.16, DUCT)


def cooling_tower(m: Model, foot: float, height: float, paint: Paint, sides: int) -> None:
    outside = [(1, 0.12), (0.82, 0.33), (0.68, 0.56), (0.64, 0.76), (0.68, 0.97), (0.71, 0.97), (0.71, 1), (0.64, 1), (0.58, 0.8)]
    m.lathe(ORIGIN, [(x * foot, y * height) for x, y in outside], paint, sides=sides)
    m.cylinder((0, height * 0.82, 0), foot * 0.57, height * 0.02, MELT, sides=10)
    m.cylinder((0, height * 0.06, 0), foot * 0.93, height * 0.1, MELT, sides=12)
    legs = [[polar(foot * wide, angle, y * height) for angle in spread(0, 360, 25)] for wide, y in ((1.04, 0), (0.97, 0.13))]
    zigzag(m, *legs, foot * 0.07, paint)


@model("slag/cooler")
def cooler(m: Model) -> None:
    """A cooling tower on raking legs, lit from its pond."""
    with m.frame((0, -3, 0)):
        cooling_tower(m, 3.5, 6.3, SHELL, 18)
    m.cylinder((0, -2.9, 0), 3.7, 0.3, IRON)
    m.tube([(3.55, -2.3, 0), (2.95, -0.9, 0), (2.45, 0.5, 0), (2.33, 1.8, 0), (2.55, 3.3, 0)], 0.12, RUST, 4)


@model("slag/clinker_side")
def clinker_side(m: Model) -> None:
    """Cinders and scrap in the side of a heap, and the melt that seeps between them."""
    lump(m, (2, -3, 1.3), (3.6, 4.6, 4), CINDER, 1)
    lump(m, (2.3, -3, -1.7), (3, 3.2, 3.4), Paint("#3a3028", rough=0.8), 2)
    m.tube([(2.2, 2.2, 0.5), (3.1, 0.8, -0.1), (3.3, -0.6, -0.1), (3.4, -1.8, -0.4), (3.8, -2.95, -0.2)], [0.05, 0.2, 0.14, 0.2, 0.35], ACID, 3)
    m.beam((1.5, 0, -1.2), (3.3, 2.9, -2.2), 0.26, RUST)


@model("slag/containment")
def containment(m: Model) -> None:
    """The drum, ribs and uptakes of a furnace's dome."""
    m.lathe(ORIGIN, [(3.25, -3), (3.15, -1), (3.4, -0.9), (3.4, -0.5), (2.9, -0.4)], SHELL, sides=16)
    for _ in m.around(4, 45):
        m.tube([(3.3, -3, 0), (3.3, 1.6, 0), (2.7, 2.8, 0), (0.6, 3.2, 0)], 0.34, DUCT)
        m.cylinder((3.3, 0.6, 0), 0.46, 0.3, IRON, sides=6)
    for _ in m.around(4):
        m.tube([(3.05 * math.cos(angle), -0.6 + 3.55 * math.sin(angle), 0) for angle in spread(0, 1.3, 5)], 0.14, IRON, 4)
        m.box((3.15, -1.8, 0), (0.14, 0.4, 1.1), ACID)
    m.lathe(ORIGIN, [(1.1, 2.6), (0.9, 3.6), (1.1, 3.8), (0.7, 3.8), (0.7, 3.5)], IRON, sides=8)
    m.cylinder((0, 3.55, 0), 0.68, 0.1, ACID, sides=8)


@model("slag/lamp")
def street_lamp(m: Model) -> None:
    """A caged lamp on a bent girder."""
    m.box((0, 0.5, 0), (0.9, 1, 0.9), HAZARD, taper=(0.6, 0.6))
    m.tube([(-0.1, 0, 0), (-0.8, 5.6, 0), (-0.8, 7.2, 0), (-0.3, 7.7, 0), (0, 7.6, 0)], 0.15, DUCT, 4)
    m.cylinder((0, 7.35, 0), 0.65, 0.4, IRON, sides=8, top=0.15)
    m.cylinder((0, 6.95, 0), 0.16, 0.45, lamp("#dcf0c0", 8), sides=6, top=0.3)


@model("slag/verge_runner")
def verge_runner(m: Model) -> None:
    """An open runner of melt, crusted over in places."""
    kerb(m, ASH)
    m.box((0, 0.15, -1.3), (38, 0.34, 0.35), ASH)
    m.box((0, 0.05, -0.65), (38, 0.1, 0.5), MELT)
    for seed, x in enumerate((-18.5, -7, 6, 18)):
        lump(m, (x, 0, -0.6), (5, 0.7 + seed % 2 * 0.6, 2.2), CINDER, seed)
    for x in (-13, -2, 0.5, 11):
        m.box((x, 0.3, -0.65), (1.8, 0.1, 1.5), DUCT, (0, x * 2, 0))


@model("slag/verge_spoil")
def verge_spoil(m: Model) -> None:
    """Spoil that has spilled over the kerb, and ingots."""
    kerb(m, ASH)
    for seed, (x, wide, high) in enumerate(((-15, 7, 1.8), (-10.5, 4, 1), (3, 6, 1.5), (16, 5, 1.2))):
        lump(m, (x, 0, -0.2), (wide, high, 3.4), CINDER if seed % 2 else Paint("#3a3630", rough=0.9), seed + 9, 7)
    for x, y, turn in ((8.5, 0.25, 85), (9.5, 0.25, 95), (9, 0.75, 10)):
        m.box((x, y, -0.6), (2, 0.5, 0.7), DUCT, (0, turn, 0), taper=(0.85, 0.7))
    m.beam((-5, 0.1, 1), (-1, 1.2, -1), 0.3, RUST)


@model("slag/ladle_car")
def ladle_car(m: Model) -> None:
    """A wagon whose ladle has tipped and spilled."""
    m.box((0, 0.65, 0), (5.4, 0.35, 1.8), IRON)
    for x in (-2, 2):
        m.cylinder((x, 0.4, 0), 0.45, 2, SOOT, ALONG_Z, sides=7)
        m.box((x * 0.75, 1.3, 0), (0.3, 1.2, 1.5), HAZARD, taper=(1, 0.3))
    with m.frame((0, 1.4, 0), (55, 0, 0)):
        m.lathe(ORIGIN, [(0.6, -0.9), (1.1, -0.3), (1.25, 0.9), (1.05, 0.9), (0.95, 0.5)], DUCT, sides=8)
        m.cylinder((0, 0.55, 0), 0.93, 0.05, MELT, sides=8)
    lump(m, (0, 0, 1.7), (3.6, 0.25, 2.2), CINDER, 4)
    m.tube([(0, 1, 1.2), (0, 0.3, 1.5), (0.5, 0.1, 2.2)], [0.15, 0.2, 0.3], ACID, 3)


@model("slag/ballast")
def ballast(m: Model) -> None:
    """A strapped weight with a lifting eye, in the tether's colour."""
    tether = lamp("#8fe6ff", 2.5)
    m.box(ORIGIN, (4.2, 4.2, 4.2), Paint("#565c68", metal=0.3, finish="Panels"), bevel=0.3)
    for _ in m.around(4):
        m.box((2, 0, 2), (0.5, 4.4, 0.5), IRON)
        m.box((2.1, -1.2, 0), (0.14, 0.9, 3.5), Paint("#16181d", finish="Stripes", light="#8fe6ff", glow=0.5))
        m.box((2.1, 1.2, 0), (0.14, 0.2, 2.4), tether)
    m.ring((0, 2.6, 0), 1.2, 0.5, 0.7, IRON, ALONG_X, sides=10)
    m.ring((0, 2.6, 0), 1.2, 0.16, 0.76, tether, ALONG_X, sides=10)


@model("slag/great_cooler")
def great_cooler(m: Model) -> None:
    """A cooling tower on a bastion, 48 m high."""
    m.cylinder((0, -9, 0), 17, 28, IRON, top=20)
    with m.frame((0, 5, 0)):
        cooling_tower(m, 19, 43, FAR_ASH, 24)
    for _ in m.around(6):
        m.box((13.4, 46, 0), (0.4, 0.4, 0.4), ACID)


def conveyor(m: Model, start: Point, end: Point, width: float, bays: int) -> None:
    m.beam(start, end, width, FAR_IRON)
    over = line(start, end, bays + 1)
    under = [(x, y - width * 1.7, z) for x, y, z in over]
    rod(m, under[0], under[-1], width * 0.2, FAR_IRON)
    zigzag(m, over, under, width * 0.15, FAR_IRON)
    for at in over[1::2]:
        m.box(at, (width * 1.1, width * 0.14, width * 1.1), ACID)


@model("slag/tip")
def tip(m: Model) -> None:
    """A spoil tip under its conveyor."""
    lump(m, (0, -30, 0), (46, 46, 30), CINDER, 3, 11)
    lump(m, (9, -30, 2), (26, 38, 24), Paint("#3a3630", rough=0.9), 5, 9)
    conveyor(m, (-20, 0, 0), (0, 27, 0), 1.8, 8)


@model("slag/great_furnace")
def great_furnace(m: Model) -> None:
    """A blast furnace beyond the rim, fed by a conveyor that climbs across the whole ring."""
    with m.frame((0, 0, 166)):
        m.lathe(ORIGIN, [(30, -6), (30, 18), (24, 22), (27, 44), (17, 88), (20, 90), (20, 94), (9, 104)], Paint("#5c4636", rough=0.8), sides=16)
        m.ring((0, 36, 0), 31, 6, 6, FAR_IRON)
        for y, radius in ((56, 25), (72, 21.5)):
            m.cylinder((0, y, 0), radius - 0.4, 1, ACID, sides=16)
            m.cylinder((0, y + 1.4, 0), radius + 2.5, 1.4, FAR_IRON, sides=16)
        for _ in m.around(12):
            m.tube([(31, 35, 0), (31, 26, 0), (24, 23, 0)], 1.2, FAR_IRON, 4)
            m.box((29.5, 11, 0), (1, 9, 3), ACID)
        for _ in m.around(4, 45):
            m.tube([(15, 92, 0), (19, 102, 0), (19, 120, 0), (3, 132, 0)], 3, FAR_IRON)
        derrick(m, (0, -6, 0), 29, 18, 104, 6, 2, FAR_IRON)
        m.tube([(0, 132, 0), (0, 134, 12), (0, 76, 52), (0, 60, 54)], 4.5, FAR_IRON, 7)
        m.lathe((0, 0, 54), [(9, -6), (13, 20), (13, 52), (4, 62)], FAR_ASH, sides=10)
        m.cylinder((0, 136, 0), 2, 12, FAR_IRON, sides=6)
    conveyor(m, (0, 62, -140), (0, 100, 152), 6, 22)
    derrick(m, (0, -6, -142), 9, 5, 62, 5, 1.6, FAR_IRON)
    m.box((0, 62, -142), (16, 14, 18), Paint("#403e36", finish="Slits", glow=2, light="#b8ff70"))
