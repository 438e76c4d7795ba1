"""What is left of the floor and its city: plates that hang from the keels, and pieces that have come loose."""
from kit import CONCRETE, SOOT, Model, Paint, Point, model
from spans.frame import CONDUIT, LATTICE, OXIDE, WORK
from spans.parts import AMBER, STILL, lens, lump, shell, slab, strut

DECK = Paint("#42464e", rough=0.6, finish="Panels")
ROAD = Paint("#26282d", rough=0.35)
MARKING = Paint("#8a8468")
ROOMS = Paint("#4d4f55", rough=0.85, finish="Windows", light="#ffc070", glow=0.9)
MASONRY = Paint("#55504c", rough=0.9, finish="Blocks")


def plate(m: Model, outline: list[Point], joists: list[tuple[float, float, float]]) -> None:
    """Torn floor. Each joist is an x and two values of z, and sticks out past the tear."""
    slab(m, outline, 0, 1.1, DECK)
    for nth, (x, start, end) in enumerate(joists):
        m.tube([(x, -1.8, start), (x, -1.8, end - 3), (x + nth % 3 - 1, -2.4 - nth % 2 * 2, end)], 0.8, OXIDE, 4)


def street_lamp(m: Model, at: Point, turn: Point) -> None:
    with m.frame(at, turn):
        m.tube([(0, 0, 0), (0, 5, 0), (0, 5.7, 1.6)], 0.16, LATTICE, 3)
        lens(m, (0, 5.7, 1.7), (0.5, 0.3, 0.9), WORK)


@model("spans/street")
def street(m: Model) -> None:
    """A length of street that is still fixed to a keel along z = 0, with the stump of a house."""
    plate(m, [(-22, 0), (22, 0), (24, 8), (19, 11), (20, 19), (12, 18), (9, 27), (1, 24), (-4, 30), (-16, 28), (-17, 19), (-23, 15), (-20, 7)],
          [(-18, -2, 26), (-8, -2, 35), (3, -2, 31), (14, -2, 26)])
    slab(m, [(-21, 3), (22.6, 3), (23.6, 8), (19, 10.8), (-21, 11), (-19.8, 7)], 0.12, 0.2, ROAD)
    for x in range(-16, 20, 8):
        lens(m, (x, 0.17, 7), (3.4, 0.08, 0.4), MARKING)
    m.box((-1, 0.2, 11.6), (39, 0.5, 1.2), MASONRY)
    shell(m, (-8, 0, 20), (13, 8.5, 12), ROOMS, 3, 6)
    m.box((-8, 1.2, 20), (12, 2.4, 11), SOOT)
    lump(m, (6, 0, 17), [(5, 0), (2.6, 1.6), (0, 2.4)], MASONRY, 4, 6, 0.4)
    street_lamp(m, (10, 0, 12), (0, 180, 8))
    street_lamp(m, (-14, 0, 2), (14, 0, 0))
    m.tube([(0, -2, 20), (1, -4, 29), (3, -11, 33), (3, -19, 33)], 0.8, CONDUIT, 5)


@model("spans/flap")
def flap(m: Model) -> None:
    """Floor that has peeled down from a keel along z = 0, and bared its joists."""
    slab(m, [(-15, 0), (15, 0), (14, 8), (-16, 8)], 0, 1, DECK)
    with m.frame((0, 0, 8), (30, 0, 0)):
        plate(m, [(-16, 0), (14, 0), (16, 7), (9, 9), (10, 17), (3, 14), (-1, 22), (-7, 13), (-13, 15)],
              [(-11, 0, 24), (-4, 0, 28), (5, 0, 25), (12, 0, 20)])
        for z in (17, 21):
            strut(m, (-12, -1.2, z), (z - 6, -1.2, z), 0.7, LATTICE)
    for x in (-11, 3):
        m.tube([(x, -12, 24), (x + 1, -22, 26), (x - 1, -33, 25)], 0.22, SOOT, 3)
    m.box((-6, 1, 4), (6, 2, 3.4), CONDUIT, taper=(0.85, 0.8))
    lens(m, (-6, 2.2, 4), (0.6, 0.4, 0.6), WORK)


@model("spans/islet")
def islet(m: Model) -> None:
    """A loose piece of the floor, with the lower storeys of a block of flats on it."""
    plate(m, [(-12, -6), (-5, -8), (-2, -6), (9, -8), (12, -2), (9, 1), (11, 6), (2, 8), (-1, 6), (-10, 8), (-9, 1)],
          [(-7, -10, 11), (0, -9, 10), (7, -10, 10)])
    shell(m, (-3, 0, 0), (10, 14, 9), ROOMS, 8, 8)
    m.box((-3, 3, 0), (9, 6, 8), SOOT)
    for y in (3, 6):
        m.box((-3, y, 0), (10.7, 0.35, 9.7), MASONRY)
    slab(m, [(4, -7), (8.5, -7.6), (8.5, 6.4), (4, 7.4)], 0.12, 0.2, ROAD)
    street_lamp(m, (9, 0, -3), (0, -90, 10))
    m.tube([(2, -2, 0), (4, -8, 2), (3, -15, 1)], 0.7, CONDUIT, 5)


@model("spans/block")
def block(m: Model) -> None:
    """A tower that was torn out with its footings. Amber lamps mark its corners at the tug's height."""
    wall = Paint("#7d8594", rough=0.8, finish="Windows", light="#bfe6ff", glow=1.6)
    with m.frame(turn=(3, 0, -2)):
        m.box((0, -6, 0), (13, 24, 13), wall)
        shell(m, (0, 6, 0), (13, 6, 13), Paint("#70757f", rough=0.9, finish="Blocks"), 5, 5.6)
        m.box((0, 6.1, 0), (12, 0.3, 12), SOOT)
        m.box((1, 7.6, 0.5), (8, 0.5, 7), CONCRETE, turn=(14, 20, 18))
        for y in (-18, -9, 6):
            m.box((0, y, 0), (13.9, 0.5, 13.9), CONCRETE)
        m.box((0, -3, 0), (14, 0.7, 14), STILL)
        for nth in m.around(4):
            top = (9.4, 7, 10, 8)[nth]
            m.box((6.3, top / 2 - 9, 6.3), (1.4, top + 18, 1.4), CONCRETE)
            m.tube([(6.3, top, 6.3), (6.1, top + 1.6, 6.4), (5.2, top + 2.6, 6.7)], 0.16, OXIDE, 3)
            m.box((6.35, 0, 6.35), (1.45, 0.4, 1.45), AMBER)
            m.tube([(4, -18, 3), (5.4, -22, 4), (5, -25, 6 - nth)], 0.45, OXIDE, 3)
        lump(m, (0, 0, 0), [(2, -25), (6.4, -22), (9, -18.2)], MASONRY, 2, 7, 0.25)
