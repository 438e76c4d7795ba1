"""The Archive: stone vaults, arches and steles."""
import math

from fittings import rod
from kit import ORIGIN, SOOT, Model, Paint, Point, lamp, model
from sectors.parts import ALONG_X, IRON, arc, kerb, lump, moulding, on_wall, pointed, rooms, spread

STONE = Paint("#6c6662", rough=0.8)
MASONRY = Paint("#58504e", rough=0.85, finish="Blocks")
SLATE = Paint("#24262e", metal=0.2, rough=0.35, finish="Ribs")
BRONZE = Paint("#6c5636", metal=0.8, rough=0.35)
PAPER = Paint("#a8a08c", rough=0.9)
BINDINGS = [Paint(colour, finish="Ribs") for colour in ("#5c2428", "#7c6844", "#28383c")]
FAR_STONE = Paint("#988480", rough=0.9, finish="Blocks", glow=0.02, light="#ffa880")
FAR_TRIM = Paint("#b8a8a0", rough=0.9, glow=0.06, light="#ffb890")
CANDLE = lamp("#ffc888", 5)
ROOM = lamp("#ffb058", 0.7)
GLAZING = rooms("#ffc888")
COLD = lamp("#b8dcff", 0.7)


def archivolt(m: Model, x: float, z: float, half: float, low: float, high: float, width: float, depth: float, paint: Paint) -> None:
    on_wall(m, x, z, pointed(half + width, low, high + width * 1.4) + pointed(half, low, high)[::-1], depth, paint)


def pinnacle(m: Model, at: Point, half: float, height: float, paint: Paint = STONE) -> None:
    wide = half * math.sqrt(2)
    m.lathe(at, [(wide, 0), (wide, height * 0.5), (wide * 1.3, height * 0.54), (wide * 0.7, height * 0.6), (0, height)], paint, sides=4)


@model("archive/vault_wall")
def vault_wall(m: Model) -> None:
    """A pointed portal round a strongroom's door, and a corner buttress."""
    archivolt(m, 3.2, 0, 1.35, -3, 1.5, 0.45, 0.6, STONE)
    on_wall(m, 3, 0, pointed(1.35, -3, 1.5), 0.1, SOOT)
    on_wall(m, 3.04, 0, pointed(0.45, -0.1, 1.1), 0.1, ROOM)
    m.lathe((3, -1.65, 0), [(1.2, 0), (1.15, 0.3), (0.85, 0.3), (0.8, 0.18), (0, 0.4)], BRONZE, ALONG_X, sides=10)
    moulding(m, [(2.9, 2.4), (3.3, 2.75), (3.3, 2.98), (2.9, 2.98)], STONE)
    m.prism(ORIGIN, [(3.6, -3), (5, -3), (5, -1), (4.7, -0.4), (4.7, 1.4), (4.1, 2.6), (3.6, 2.6)], 0.8, MASONRY, (0, 45, 0))


@model("archive/shelves_side")
def shelves_side(m: Model) -> None:
    """An arcade of stacks, with tall volumes in it."""
    m.box((2.85, 2.8, 0), (0.7, 0.38, 6.1), STONE)
    m.box((2.9, -0.9, 0), (0.4, 0.16, 5.8), STONE)
    arcade = [(x + z, y) for z in (1.9, 0, -1.9) for x, y in pointed(0.76, -3, 2.3)]
    on_wall(m, 2.95, 0, [*arcade, (-2.9, -3), (-2.9, 2.62), (2.9, 2.62), (2.9, -3)], 0.5, STONE)
    for nth, z in enumerate((-1.9, 0, 1.9)):
        m.box((2.85, -2.2 + nth * 0.1, z), (0.3, 1.6 + nth * 0.2, 1.4), BINDINGS[nth])
    m.tube([(3.25, 0.5, 0.95), (3.25, 1.1, 0.95)], [0.14, 0], CANDLE, 3)


@model("archive/shelves_end")
def shelves_end(m: Model) -> None:
    """The blind end of a stack."""
    m.box((2.9, 0, 0), (0.24, 6, 5.7), MASONRY)
    m.box((3, 2.8, 0), (0.4, 0.38, 6.2), STONE)
    on_wall(m, 3.02, 0, pointed(0.9, -2, 2), 0.06, GLAZING)


@model("archive/platters_side")
def platters_side(m: Model) -> None:
    """Half of a stack of bronze discs, in a cage of stone piers."""
    for y in (-1.3, 0, 1.3):
        arc(m, [(1.6, y - 0.45), (2.75, y), (1.6, y + 0.45)], BRONZE, steps=5)
    for y in (-2.99, 2.4):
        arc(m, [(1.5, y), (3.4, y), (3.4, y + 0.58), (1.5, y + 0.58)], MASONRY, steps=4)
    for angle in (-45, 0, 45, 90):
        with m.frame(turn=(0, angle, 0)):
            m.box((3, 0, 0), (0.6, 4.9, 0.4), STONE, taper=(0.7, 1))


@model("archive/tablet_wall")
def tablet_wall(m: Model) -> None:
    """A niche for an inscription, and a corner shaft."""
    archivolt(m, 3.1, 0, 1.1, -2.5, 2.1, 0.3, 0.45, STONE)
    moulding(m, [(2.9, -3), (3.35, -3), (3.35, -2.7), (2.9, -2.3)], STONE)
    pinnacle(m, (2.9, -2.7, 2.9), 0.42, 5.7)


@model("archive/spire")
def spire(m: Model) -> None:
    """A belfry with gables and pinnacles, under a slate spire."""
    m.box((0, -1.3, 0), (5.7, 3.4, 5.7), MASONRY)
    m.lathe(ORIGIN, [(4, 0.4), (2.3, 2), (0.1, 6)], SLATE, sides=4)
    m.lathe(ORIGIN, [(0, 5.7), (0.25, 6.1), (0, 6.5)], CANDLE, sides=4)
    for _ in m.around(4):
        moulding(m, [(2.8, -3), (3.3, -3), (3.3, -2.7), (2.8, -2.3)], STONE)
        pinnacle(m, (2.8, -2.7, 2.8), 0.45, 5.8)
        on_wall(m, 2.1, 0, [(1.6, -0.2), (0, 2.6), (-1.6, -0.2)], 1.7, MASONRY)
        archivolt(m, 3, 0, 0.75, -2.3, 1, 0.25, 0.4, STONE)
        on_wall(m, 2.95, 0, pointed(0.75, -2.3, 1), 0.1, ROOM)
        m.box((3.03, -0.7, 0), (0.1, 3.2, 0.16), IRON)
        m.box((3.03, -0.4, 0), (0.1, 0.16, 1.5), IRON)


@model("archive/lamp")
def street_lamp(m: Model) -> None:
    """An iron lantern on a stone post."""
    m.lathe(ORIGIN, [(0.55, 0), (0.5, 1.4), (0.2, 1.9)], STONE, sides=4)
    m.lathe(ORIGIN, [(0.13, 1.8), (0.09, 6), (0.34, 6.45)], IRON, sides=6)
    m.cylinder((0, 6.8, 0), 0.26, 0.7, CANDLE, sides=4, top=0.4)
    m.lathe(ORIGIN, [(0.65, 7.1), (0.2, 7.45), (0, 7.9)], IRON, sides=4)
    for _ in m.around(4, 45):
        rod(m, (0.3, 6.4, 0), (0.46, 7.15, 0), 0.07, IRON)


@model("archive/verge_steles")
def verge_steles(m: Model) -> None:
    """A row of leaning steles, some with a candle."""
    kerb(m, STONE)
    for nth, x in enumerate(spread(-17, 17, 8)):
        lean = (nth * 37 % 5 - 2) * 5 if nth != 5 else 78
        m.prism((x, 0, -0.9), pointed(0.55, -0.1, 1.7 + nth % 3 * 0.25), 0.3, STONE if nth % 2 else MASONRY, (lean, nth * 23 % 20 - 10, 0))
        if nth % 3 == 0:
            m.tube([(x + 0.3, 0, -0.4), (x + 0.3, 0.45, -0.4)], [0.12, 0], CANDLE, 3)


@model("archive/verge_railings")
def verge_railings(m: Model) -> None:
    """Iron railings, a fallen cabinet and its papers."""
    kerb(m, STONE)
    for x in (-13, 13):
        m.box((x, 0.25, -0.8), (10, 0.5, 0.4), MASONRY)
        rod(m, (x - 5, 1.3, -0.8), (x + 5, 1.3, -0.8), 0.08, IRON)
        pinnacle(m, (x * 0.6, 0, -0.8), 0.3, 2.3)
        for along in spread(-4.6, 4.6, 9):
            m.tube([(x + along, 0.5, -0.8), (x + along, 1.9, -0.8)], [0.09, 0], IRON, 3)
    m.box((0, 0.45, 0.2), (2.6, 0.8, 1.3), BINDINGS[1], (8, 25, 0))
    for nth in range(6):
        m.cylinder((nth * 1.3 - 2.5, 0.02, 1.2 + nth * 7 % 5 * 0.5), 0.36, 0.02, PAPER, (0, nth * 50, 0), sides=4)


@model("archive/fallen_bell")
def fallen_bell(m: Model) -> None:
    """A bell among the stones that it brought down."""
    m.lathe((0, 0.95, 0), [(0, 1.2), (0.55, 1.05), (0.75, -0.3), (1.15, -1), (1, -1), (0.5, 0)], BRONZE, (0, 20, 75), sides=10)
    lump(m, (-2, 0, 0), (3.6, 0.8, 2.4), MASONRY, 2)
    m.box((-2.8, 0.5, 0.4), (1.4, 0.8, 0.8), STONE, (10, 30, 15))
    with m.frame((1.8, 0.3, -0.4), (0, 10, -88)):
        pinnacle(m, ORIGIN, 0.35, 3)


@model("archive/stele")
def stele(m: Model) -> None:
    """A pointed slab between buttresses, 90 m from foot to tip."""
    m.prism(ORIGIN, pointed(9, -23, 67), 6, MASONRY)
    with m.frame(turn=(0, 90, 0)):
        archivolt(m, 0, 0, 7, -23, 63, 2, 8, STONE)
    for x in (-10, 10):
        pinnacle(m, (x, -23, 0), 1.6, 80)


@model("archive/mausoleum")
def mausoleum(m: Model) -> None:
    """The roof and buttresses of a nave, which is 30 m by 20."""
    m.prism((0, 18, 0), [(-11, 0), (11, 0), (0, 15)], 31, SLATE, (0, 90, 0))
    pinnacle(m, (0, 26, 0), 2, 25)
    for _ in m.sides():
        for x in spread(-15, 15, 4):
            pinnacle(m, (x, -22, 12), 1.1, 52, MASONRY)
            m.beam((x, 6, 12), (x, 16, 9.5), 1.2, STONE)


@model("archive/great_gate")
def great_gate(m: Model) -> None:
    """Half of an arcaded arch over the ring, and the tower that it springs from."""
    places = spread(0, 134, 13)
    soffit = [92 - z * 0.16 - 66 * (z / 134) ** 3 for z in places]
    for deep, low, high, paint in ((7, 0, 4, FAR_TRIM), (5, 4, 10, FAR_STONE)):
        m.loft([[(x, y + up * (1 + z / 134), z) for x, up in ((-deep, low), (deep, low), (deep, high), (-deep, high))] for y, z in zip(soffit, places)], paint)
    for x in (-7.2, 7.2):
        m.tube([(x, y, z) for y, z in zip(soffit, places)], 0.45, lamp("#ffc888", 1.6), 3)
    m.box((0, 106, 67), (11, 3, 134), FAR_TRIM)
    for nth, (y, z) in enumerate(zip(soffit[1:], places[1:])):
        m.box((0, (y + 113) / 2, z), (7, 97 - y, 2.2), FAR_STONE)
        on_wall(m, 0, z - 5.6, [(5.6, 105), (5.6, 96), (3.2, 100.5), (0, 103), (-3.2, 100.5), (-5.6, 96), (-5.6, 105)], 6, FAR_STONE)
        m.cylinder((0, 112, z), 1.8, 10, FAR_TRIM, sides=4, top=0)
        m.box((0, 105, z), (11.6, 1, 0.8), CANDLE)
        if nth % 2 == 0:
            rod(m, (0, y, z), (0, y - 9, z), 0.3, IRON)
            m.lathe((0, y - 11, z), [(0, -2), (1.1, 0), (0, 2)], CANDLE, sides=4)
    with m.frame((0, 0, 150)):
        m.box((0, 54, 0), (28, 120, 28), FAR_STONE)
        m.lathe(ORIGIN, [(20, 114), (11, 126), (0, 172)], Paint("#1c1820"), sides=4)
        for _ in m.around(4):
            pinnacle(m, (14, -6, 14), 3.2, 150, FAR_TRIM)
            for y in (30, 70, 112):
                moulding(m, [(13, y - 2), (16, y), (13, y + 2)], FAR_TRIM)
            for z in (-6, 0, 6):
                on_wall(m, 14, z, pointed(1.4, 78, 102 if z else 107), 0.6, ROOM)
            on_wall(m, 14, 0, pointed(2.4, 38, 62), 0.6, COLD)
