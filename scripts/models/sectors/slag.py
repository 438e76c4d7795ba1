"""The Slag: squat furnaces, cooling towers and tips."""
import math
import random

from fittings import rod
from kit import ORIGIN, RUST, SOOT, Model, Paint, Point, lamp, model
from sectors.parts import ALONG_X, ALONG_Z, IRON, arc, band, derrick, kerb, line, lump, moulding, polar, spread, zigzag

ASH = Paint("#5c5e58", rough=0.9)
SHELL = Paint("#6a6c64", rough=0.9, finish="Blocks")
DUCT = Paint("#54382a", metal=0.3, rough=0.6)
CINDER = Paint("#1c1e1c", rough=0.65)
HAZARD = Paint("#16181d", finish="Stripes", light="#98a020")
FIREBRICK = Paint("#86705a", rough=0.9, finish="Blocks")
CRUST = Paint("#3e3c3a", metal=0.3, rough=0.4)
FAR_ASH = Paint("#8a8c80", rough=0.9)
FAR_IRON = Paint("#7c7664", rough=0.8)
FLOODLIT = Paint("#989480", rough=0.8, finish="Ribs", glow=0.05, light="#d8e8a0")
EMBER, MOLTEN, WHITE_HOT = Paint("#100604", 0.9, 1, "Plain", 0.35, "#e03000"), lamp("#ff7410", 1.3), lamp("#ffc040", 2.6)
ACID = lamp("#86ff24", 1.9)
MELT = lamp("#70e018", 0.75)


def fire_mouth(m: Model, at: Point, radius: float, fall: float) -> None:
    """A round tap hole and the melt that falls from it. It is tall because these cubes are drawn wide and low."""
    with m.frame(at, scale=(1, 2.2, 1)):
        m.lathe(ORIGIN, [(radius * 1.4, -0.6), (radius * 1.28, 0.4), (radius * 1.04, 0.4), (radius, -0.6)], IRON, ALONG_X, 12, closed=True)
        for x, share, paint in ((0.1, 1.05, EMBER), (0.13, 0.76, MOLTEN), (0.16, 0.44, WHITE_HOT)):
            m.face([(x, radius * (share * math.sin(angle) - (1 - share) * 0.8), radius * share * math.cos(angle))
                    for angle in spread(0, math.tau, 13)[:-1]], paint, (1, 0, 0))
    with m.frame((at[0], at[1] - radius * 2.1, at[2])):
        m.box((0.25, -0.2, 0), (0.7, 0.4, radius), SOOT, taper=(1.1, 1.3))
        run = [(0.15, 0.2, 0), (0.66, 0, 0), (0.72, -fall * 0.5, 0.03), (0.6, -fall, 0)]
        m.tube(run, [radius * 0.3, radius * 0.24, radius * 0.1, radius * 0.15], MOLTEN, 4)


def stain(m: Model, angle: float, levels: list[Point], paint: Paint) -> None:
    """A streak on a drum, through (radius, y, half of its width in degrees)."""
    m.loft([[polar(radius + out, angle + half * share, y) for share, out in ((-1, 0.02), (0, 0.05), (1, 0.02), (0, -0.3))]
            for radius, y, half in levels], paint)


def cinders(m: Model, at: Point, size: Point, count: int, seed: int) -> None:
    """A heap of broken crust that is still hot underneath."""
    chance = random.Random(seed)
    with m.frame(at):
        lump(m, ORIGIN, (size[0] * 0.6, size[1] * 0.55, size[2] * 0.55), EMBER, seed, 5)
        for nth in range(count):
            out = math.sqrt((nth + 0.5) / count)
            x, _, z = polar(out * 0.42, nth * 137.5, 0)
            wide = math.sqrt(size[0] * size[2] / count) * chance.uniform(0.7, 1.15) * (1.25 - out * 0.5)
            m.box((x * size[0], size[1] * 0.66 * (1.1 - out), z * size[2]), (wide * 1.2, wide * 0.65, wide), (CRUST, CINDER, CRUST, DUCT)[nth % 4],
                  [chance.uniform(-span, span) for span in (28, 180, 28)], taper=(chance.uniform(0.4, 0.9), chance.uniform(0.5, 0.9)))


@model("slag/cask_side")
def cask_side(m: Model) -> None:
    """Half of a hearth, which is also a furnace's crown: a sooty throat between chimneys."""
    arc(m, [(2, -3), (3.45, -3), (3.3, -2), (2.85, -0.2), (2.65, 1.6), (2, 1.6)], SHELL, steps=8)
    arc(m, [(2.3, 1.6), (2.66, 1.6), (2.72, 2.9), (2.95, 3), (2.95, 3.5), (2.4, 3.5)], CINDER, steps=8)
    m.face([polar(2.4, angle, 3.05) for angle in spread(-90, 90, 7)], EMBER)
    m.face([polar(1.1, angle, 3.09) for angle in spread(-90, 90, 5)], MOLTEN)
    for start, inner in ((-88, 0.9), (-43, 0.5), (2, 1.2), (47, 0.7)):
        m.face([polar(reach, start + by, 3.15) for reach, by in ((inner, 8), (1.7, 0), (2.35, 4), (2.35, 38), (1.5, 41), (inner + 0.2, 33))], CINDER)
    fire_mouth(m, (3.15, -0.1, 0), 0.85, 1.1)
    for _ in m.sides():
        m.lathe((2.3, 0, 2.4), [(1.15, -3), (0.8, -0.8), (0.66, 2.6)], FIREBRICK, sides=8)
        m.lathe((2.3, 0, 2.4), [(0.68, 2.6), (0.82, 3.9), (0.55, 3.9), (0.5, 3.4)], SOOT, sides=8)
        m.box((3.1, -2.55, 1.25), (0.7, 0.9, 0.8), HAZARD)


@model("slag/furnace_side")
def furnace_side(m: Model) -> None:
    """Half of a blast main, with tuyeres down to glowing ports."""
    arc(m, [(3.15 + 0.42 * math.cos(angle), 1.3 + 0.75 * math.sin(angle)) for angle in spread(0, math.tau, 6)[:-1]], DUCT, steps=6)
    band(m, 2.95, -2.98, 0.5, IRON, 0.3)
    for angle in (-60, 0, 60):
        with m.frame(turn=(0, angle, 0)):
            m.tube([(3.3, 1, 0), (3.4, -0.6, 0), (2.8, -1.3, 0)], 0.19, IRON, 4)
            m.cylinder((2.85, -1.6, 0), 0.5, 0.25, MOLTEN, ALONG_X, sides=8)
        with m.frame(turn=(0, angle + 30, 0)):
            m.box((2.95, 0, 0), (0.45, 6, 0.3), IRON)


@model("slag/kiln_side")
def kiln_side(m: Model) -> None:
    """Half of a hooped brick kiln between its flues, stained by what it spills."""
    arc(m, [(2, -3), (2.8, -3), (3.05, -1), (3, 1), (2.75, 3), (2, 3)], FIREBRICK, steps=8)
    arc(m, [(2.6, 2.5), (3, 2.5), (3, 2.98), (2.6, 2.98)], IRON, steps=8)
    fire_mouth(m, (3, 0, 0), 0.5, 2.6)
    stain(m, 0, [(3.05, -0.5, 14), (3, 1, 20), (2.8, 2.6, 11)], SOOT)
    for angle, low in ((-22.5, -2.4), (22.5, -1.2), (67.5, -2), (-67.5, -1)):
        stain(m, angle, [(3, low, 0.5), (3.05, -0.9, 2), (3, 1, 4), (2.8, 2.6, 8)], RUST)
    m.cylinder((2.3, 0, 2.4), 0.66, 6, DUCT, sides=8)
    m.cylinder((2.3, 0.4, 2.4), 0.78, 0.4, IRON, sides=8)
    m.cylinder((2.3, 0, -2.4), 0.62, 6, ASH, sides=8)
    m.box((2.93, 1.4, -2.4), (0.1, 0.4, 0.14), ACID)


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
    chance = random.Random(1)
    for nth in range(16):
        y = nth * 0.33 - 2.3
        m.box(polar(3 - max(y, 0) ** 2 * 0.17, nth * 47 % 125 - 62, y), (1.5, 1.7, 1.6), (CRUST, CINDER, CRUST, DUCT)[nth % 4],
              [chance.uniform(-40, 40) for _ in range(3)], taper=(0.6, 0.75))
    m.tube([(2.2, 2.2, 0.5), (3.1, 0.8, -0.1), (3.3, -0.6, -0.1), (3.4, -1.8, -0.4), (3.8, -2.95, -0.2)], [0.05, 0.14, 0.1, 0.14, 0.2], MOLTEN, 3)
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
    m.box((0, 0.05, -0.65), (38, 0.1, 0.5), MOLTEN)
    for seed, x in enumerate((-18.5, -7, 6, 18)):
        cinders(m, (x, 0, -0.6), (4, 0.7 + seed % 2 * 0.5, 2), 6, seed)
    for x in (-13, -2, 0.5, 11):
        m.box((x, 0.3, -0.65), (1.8, 0.1, 1.5), DUCT, (0, x * 2, 0))


@model("slag/verge_spoil")
def verge_spoil(m: Model) -> None:
    """Spoil that has spilled over the kerb, and ingots."""
    kerb(m, ASH)
    for seed, (x, wide, high) in enumerate(((-15, 7, 1.8), (-10.5, 4, 1), (3, 6, 1.5), (16, 5, 1.2))):
        cinders(m, (x, 0, -0.2), (wide, high, 3.2), wide * 2, seed + 9)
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
        m.cylinder((0, 0.55, 0), 0.93, 0.05, MOLTEN, sides=8)
    cinders(m, (0, 0, 1.7), (3.6, 0.25, 2.2), 7, 4)
    m.tube([(0, 1, 1.2), (0, 0.3, 1.5), (0.5, 0.1, 2.2)], [0.15, 0.2, 0.3], MOLTEN, 3)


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
    m.beam(start, end, width, FLOODLIT)
    over = line(start, end, bays + 1)
    under = [(x, y - width * 1.7, z) for x, y, z in over]
    rod(m, under[0], under[-1], width * 0.2, FLOODLIT)
    zigzag(m, over, under, width * 0.15, FLOODLIT)
    m.tube([(x, y - width * 0.52, z) for x, y, z in (start, end)], width * 0.1, MOLTEN, 4)
    for at in over[1::2]:
        m.box(at, (width * 1.15, width * 1.25, width * 0.2), IRON)
        m.box(at, (width * 1.25, width * 0.14, width * 0.3), ACID)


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
        m.lathe(ORIGIN, [(30, -6), (30, 18), (24, 22), (27, 44), (17, 88), (20, 90), (20, 94), (9, 104)], Paint("#8c6c50", rough=0.8, finish="Panels"), sides=16)
        m.ring((0, 36, 0), 31, 6, 6, FAR_IRON)
        for y, radius in ((56, 25), (72, 21.5)):
            m.cylinder((0, y, 0), radius - 0.4, 1, MOLTEN, sides=16)
            m.cylinder((0, y + 1.4, 0), radius + 2.5, 1.4, FAR_IRON, sides=16)
        for _ in m.around(12):
            m.tube([(31, 35, 0), (31, 26, 0), (24, 23, 0)], 1.2, FAR_IRON, 4)
            m.box((29.5, 11, 0), (1, 9, 3), MOLTEN)
        for _ in m.around(4, 45):
            m.tube([(15, 92, 0), (19, 102, 0), (19, 120, 0), (3, 132, 0)], 3, FAR_IRON)
        derrick(m, (0, -6, 0), 29, 18, 104, 6, 2, FAR_IRON)
        m.tube([(0, 132, 0), (0, 134, 12), (0, 76, 52), (0, 60, 54)], 4.5, FAR_IRON, 7)
        m.lathe((0, 0, 54), [(9, -6), (13, 20), (13, 52), (4, 62)], FAR_ASH, sides=10)
        m.cylinder((0, 136, 0), 2, 12, FAR_IRON, sides=6)
    conveyor(m, (0, 62, -140), (0, 100, 152), 6, 22)
    derrick(m, (0, -6, -142), 9, 5, 62, 5, 1.6, FAR_IRON)
    m.box((0, 62, -142), (16, 14, 18), Paint("#7c7664", finish="Bands", glow=2, light="#b8ff70"))
