"""The example pack's models. A piece of the tower is centred on its origin, at the size of its collider."""
from craft.parts import ACROSS, FORWARD, band, horn
from craft.warden_parts import ALERT, BLACK, PALE, RUNNING, eye, thruster, wing
from fittings import ladder
from kit import BONE, GUNMETAL, ORANGE, ORIGIN, SOOT, WARNING, Model, Paint, Point, lamp, model
from works.parts import FIRE, GRATING, IRON, METAL, ROOM, SHEET, block, cabinet, disc, patch, pipe, stack, tank

STONE = Paint("#857c6c", rough=0.85, finish="Blocks")
DRESSED = Paint("#a39b8a", rough=0.7)
PATINA = Paint("#3f7468", metal=0.2, rough=0.5, finish="Ribs")
BRONZE = Paint("#c8964a", metal=0.45, rough=0.3)
LANTERN = lamp("#ffc870", 2.4)
BELL = [(0, -0.45), (0.52, -1), (0.6, -1), (0.58, -0.92), (0.42, -0.68), (0.33, -0.2), (0.24, -0.05), (0.06, 0)]


def bell(m: Model, crown: Point, height: float, paint: Paint, sides: int = 12) -> None:
    """Hangs from `crown`."""
    m.lathe(crown, [(radius * height, y * height) for radius, y in BELL], paint, sides=sides)


@model("example/pier")
def pier(m: Model) -> None:
    """What goes round a stone block of 3 by 6 by 3 m: corner shafts, a cornice and lit slits."""
    m.box((0, 2.7, 0), (3.1, 0.6, 3.1), DRESSED, taper=(1.18, 1.18))
    m.box((0, -2.7, 0), (3.5, 0.6, 3.5), DRESSED, taper=(0.9, 0.9))
    for _ in m.around(4):
        m.cylinder((1.45, 0, 1.45), 0.3, 5, DRESSED, sides=5)
        m.face([(1.53, y, z) for z, y in ((-0.5, -1.5), (0.5, -1.5), (0.5, 1), (0, 1.8), (-0.5, 1))], SOOT, (1, 0, 0))
        patch(m, (1.55, -0.1, 0), (0.02, 2, 0.22), LANTERN)


@model("example/gallery")
def gallery(m: Model) -> None:
    """What goes round a deck of 13 by 2 by 13 m: pointed arches below, and a clock on each side."""
    for _ in m.around(4):
        m.box((6.5, 1, 0), (0.7, 0.5, 13.6), DRESSED)
        m.box((6.4, 2.2, 0), (0.3, 0.2, 12.8), DRESSED)
        m.lathe((6.4, 1, 6.4), [(0.6, 0), (0.6, 1.8), (0, 3.8)], DRESSED, sides=4)
        m.cylinder((6.7, 0.6, 0), 2.1, 0.6, BRONZE, FORWARD, 16)
        m.cylinder((6.75, 0.6, 0), 1.75, 0.6, lamp("#ffe0a8", 1.2), FORWARD, 16)
        m.tube([(7.1, 2, 0), (7.1, 0.6, 0), (7.1, 0.1, 0.9)], 0.12, SOOT, 4)
        for _ in m.sides():
            m.prism((5.6, 0, 0), [(0, -1), (1.7, -2), (2.9, -3.8), (3.5, -6.4), (3.5, -1)], 1, STONE, (0, -90, 0))
            for z in (2.8, 3.9, 5):
                m.beam((6.4, 1.2, z), (6.4, 2.2, z), 0.25, DRESSED)


@model("example/spire")
def spire(m: Model) -> None:
    """A copper roof of 11 by 14 by 11 m, with four lit gables."""
    m.box((0, -6.6, 0), (11, 0.8, 11), DRESSED)
    m.lathe(ORIGIN, [(5.6, -6.2), (3.2, -3.6), (0.3, 6)], PATINA, sides=8)
    m.lathe(ORIGIN, [(0.2, 5.6), (0.6, 6.2), (0, 7.6)], LANTERN, sides=4)
    for _ in m.around(4):
        m.prism((3.6, -6.2, 0), [(-2, 0), (2, 0), (0, 4.6)], 3.4, STONE, (0, 90, 0))
        m.tube([(5.3, -6.2, -2.1), (5.3, -1.5, 0), (5.3, -6.2, 2.1)], 0.28, DRESSED, 4)
        m.cylinder((5.3, -4.8, 0), 0.65, 0.1, LANTERN, FORWARD, 8)
        m.lathe((4.7, -6.2, 4.7), [(0.8, 0), (0.7, 1.4), (0, 4.4)], DRESSED, sides=4)


@model("example/bell")
def great_bell(m: Model) -> None:
    """It hangs from the top of a 6 m cube."""
    for _ in m.sides():
        m.box((0, 2.5, 2.4), (0.9, 1, 0.5), GUNMETAL)
    with m.node("bell", (0, 2.3, 0), ACROSS), m.frame(turn=(-90, 0, 0)):
        m.box(ORIGIN, (0.8, 0.7, 4.4), GUNMETAL)
        bell(m, (0, -0.2, 0), 4.8, Paint("#c8964a", metal=0.45, rough=0.3, glow=0.15), 16)
        m.sphere((0, -5, 0), 0.5, GUNMETAL, 6, 4)


@model("example/foundry")
def foundry(m: Model) -> None:
    """A furnace, a ladle that tips into a pit, and a gantry with a new bell. It stands on a plinth, at y = 1."""
    block(m, (-4.4, 1, 0), (4.6, 3.6, 13), BONE, 0.3)
    m.prism((-4.4, 4.6, 0), [(-2.5, 0), (2.5, 0), (-1.2, 1.6), (-2.5, 1.2)], 12.4, SHEET)
    m.lathe((-2.6, 1, 3.4), [(2.5, 0), (2.5, 3), (1.9, 4.6), (1, 5.4)], IRON, sides=10)
    m.cylinder((-2.6, 3.6, 3.4), 2.56, 0.4, ORANGE, sides=10)
    stack(m, (-2.6, 6.2, 3.4), 0.85, 3.4, FIRE)
    m.box((-0.25, 2.2, 3.4), (0.3, 1.2, 1.4), FIRE)
    m.box((0.7, 1.4, 3.4), (2, 0.6, 0.9), SOOT)
    patch(m, (0.7, 1.72, 3.4), (2, 0.02, 0.45), FIRE)
    m.ring((3.4, 1.45, 3.4), 2, 0.7, 0.9, WARNING, sides=10)
    disc(m, (3.4, 1.3, 3.4), 1.8, FIRE, 10)
    for z in (-4.8, -3, -1.2):
        m.box((-2.08, 3.2, z), (0.06, 0.8, 1.2), ROOM)
    for _ in m.sides():
        for x in (1.4, 5.4):
            m.beam((x, 1, 6.2), (3.4, 7.6, 6.2), 0.5, ORANGE)
        m.box((3.4, 3.6, 6.2), (2.6, 0.3, 0.3), METAL)
        m.box((3.4, 7, 3.1), (0.5, 0.9, 1.4), GUNMETAL)
    m.box((3.4, 7.7, 0), (1, 0.8, 13.4), BONE, bevel=0.12)
    with m.node("ladle", (3.4, 5.2, 3.1), ACROSS), m.frame(turn=(-90, 0, 0)):
        m.lathe(ORIGIN, [(0.8, -1.5), (1.25, 0.4), (1.05, 0.4), (1, 0.1)], GUNMETAL, sides=10)
        disc(m, (0, 0.12, 0), 1, FIRE, 10)
    m.tube([(3.4, 5.2, 1.8), (3.4, 6.4, 1.9), (3.4, 6.7, 3.1), (3.4, 6.4, 4.3), (3.4, 5.2, 4.4)], 0.14, METAL, 4)
    with m.node("bell", (3.4, 6.6, -3.1), ACROSS), m.frame(turn=(-90, 0, 0)):
        m.beam(ORIGIN, (0, -0.7, 0), 0.3, METAL)
        bell(m, (0, -0.6, 0), 3.6, BRONZE)
    block(m, (3.4, 1, -3.1), (4.4, 0.2, 4.4), GRATING)
    for z in (-0.9, 0.3):
        bell(m, (6.1, 2, z), 1, BRONZE, 8)
    tank(m, (-0.7, 1, -5.4), 0.9, 3, METAL)
    pipe(m, [(-0.7, 3.8, -5.4), (-0.7, 5.4, -5.4), (-3.4, 5.4, -5.4)], 0.2, ORANGE)
    ladder(m, (-2, 1, -2.1), 3.8)
    cabinet(m, (-0.4, 1, -0.6), 0, ROOM)


@model("example/sexton")
def sexton(m: Model) -> None:
    """A flying bell with one eye, between two hammers."""
    bell(m, (0, 3.5, 0), 7, BLACK, 8)
    band(m, (0, -3.3, 0), 4.5, 0.6, 0.6, PALE, sides=8)
    m.cylinder((0, -1.3, 0), 3.05, 0.3, RUNNING, sides=8)
    eye(m, (2.5, 0.7, 0), 0.9)
    for _ in m.around(4, 45):
        wing(m, ORIGIN, [(1, 3), (2.6, 5.6), (2.8, 2), (3.4, -0.6), (5.6, -4.4), (3, -2.6), (1.8, -0.6)], -90, 0.4, 0.16)
    with m.node("clapper", ORIGIN, ACROSS), m.frame(turn=(-90, 0, 0)):
        m.lathe(ORIGIN, [(0.3, 0), (0.3, -3.4), (1.1, -4.2), (0, -5.6)], ALERT, sides=6)
    for _ in m.sides():
        wing(m, (0, 2, 1.6), [(0.9, 0), (0.6, 4.6), (-0.6, 4.6), (-1.4, 0)], -12, 0.5)
        thruster(m, (-0.4, 0.6, 4), 0.6, 1.8, (180, 0, 0))
        with m.node("hammers", (0, 2.9, 0), ACROSS), m.frame(turn=(-90, 0, 0)):
            m.beam((0, 0.4, 6.2), (0, -4, 6.2), 0.45, PALE)
            m.lathe((0, -4.4, 6.2), [(0, -2), (1.1, -0.8), (1.1, 1.1), (0.8, 1.5)], BLACK, FORWARD, 6)
            m.cylinder((0.7, -4.4, 6.2), 1.16, 0.3, RUNNING, FORWARD, 6)
        with m.node("cracks"):
            m.tube([(1.3, 2.6, 1.7), (1.2, 1.4, 2.3), (0.4, 0.4, 2.7), (1.1, -0.8, 2.8), (0.3, -3, 4)], 0.16, ALERT, 3)
            horn(m, [(0, 3.2, 0.6), (0, 4.4, 3), (1, 7.4, 2)], 0.5, ALERT)
