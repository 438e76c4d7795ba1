"""The Lodestone: coils, loops and iron pole pieces."""
from fittings import rod
from kit import ORIGIN, SOOT, Model, Paint, Point, lamp, model
from sectors.parts import ALONG_X, ALONG_Z, IRON, arc, kerb, lorry, lump, moulding, polar, spread

WIRE = Paint("#96603c", metal=0.75, rough=0.35)
BRIGHT = Paint("#c8804a", metal=0.55, rough=0.35)
WOUND = Paint("#96603c", metal=0.7, rough=0.38, finish="Ribs")
CORE = Paint("#3c3d48", metal=0.4, rough=0.45, finish="Panels")
POLE = Paint("#8a8c98", metal=0.7, rough=0.3)
CERAMIC = Paint("#77737a", rough=0.2, finish="Plain")
ORE = Paint("#1b1a22", metal=0.6, rough=0.25)
FAR_IRON = Paint("#7c7a94", rough=0.8, glow=0.025, light="#b8a0ff")
FAR_WIRE = Paint("#c88454", metal=0.3, rough=0.6, glow=0.06, light="#ff9860")
FIELD = lamp("#9a66ff", 4)


def insulator(m: Model, at: Point, radius: float, height: float, turn: Point = ORIGIN, sheds: int = 3) -> None:
    steps = spread(0, height, sheds + 1)
    profile = [point for low, high in zip(steps, steps[1:]) for point in ((radius, low), (radius * 0.4, high))]
    m.lathe(at, profile, CERAMIC, turn, sides=5)


def turns(radius: float, low: float, high: float, count: int, depth: float) -> list[Point]:
    return [(radius - depth * (1 - nth % 2), y) for nth, y in enumerate(spread(low, high, count * 2 + 1))]


@model("lodestone/yoke_wall")
def yoke_wall(m: Model) -> None:
    """A bolted iron clamp round the end of a coil."""
    for _ in m.sides():
        m.prism((0, 0, 2.4), [(2.8, -3), (3.7, -3), (3.7, -2.2), (3.3, -0.6), (3.3, 2.4), (2.8, 2.4)], 0.8, IRON)
        m.tube([(3.15, -3, 1.7), (3.15, -1.9, 1.7), (3.15, -1, 0.9)], 0.13, WIRE, 4)
    moulding(m, [(2.9, 2.1), (3.4, 2.4), (3.4, 2.8), (2.9, 2.98)], POLE)
    m.lathe((3, 0.1, 0), [(1.65, 0), (1.55, 0.4), (1.15, 0.4), (1.1, 0.1)], WIRE, ALONG_X, sides=10)
    m.cylinder((3.1, 0.1, 0), 0.95, 0.1, FIELD, ALONG_X, sides=8)
    m.cylinder((3.3, 0.1, 0), 0.85, 0.5, IRON, ALONG_X, sides=8, top=0.5)


@model("lodestone/winding_side")
def winding_side(m: Model) -> None:
    """Half of a copper winding, under its clamps."""
    arc(m, [(2, -2.4), *turns(3.05, -2.4, 2.4, 4, 0.26), (2, 2.4)], WIRE, steps=6)
    arc(m, [(2, 2.5), (3.3, 2.5), (3.3, 2.98), (2, 2.98)], IRON, steps=4)
    for angle in (-45, 45):
        with m.frame(turn=(0, angle, 0)):
            m.box((2.75, -0.2, 0), (1.1, 5.6, 0.6), CORE)
    m.box(polar(3.3, 45, 0), (0.1, 2.6, 0.14), FIELD, (0, -45, 0))


@model("lodestone/pole_piece")
def pole_piece(m: Model) -> None:
    """The floor of an air gap. Upside down it is the ceiling."""
    m.box((0, -2.65, 0), (5.9, 0.7, 5.9), CORE)
    m.cylinder((0, -2.05, 0), 2.8, 0.5, WOUND, sides=8)
    m.cylinder((0, -1.75, 0), 2.05, 0.14, FIELD, sides=8)
    m.cylinder((0, -1.5, 0), 1.9, 0.5, POLE, sides=8, top=1.3)


@model("lodestone/gap_posts")
def gap_posts(m: Model) -> None:
    """Two of the insulated posts that hold an air gap open."""
    for z in (-2.5, 2.5):
        m.beam((2.5, -2.3, z), (2.5, 2.3, z), 0.34, IRON)
        insulator(m, (2.5, -0.7, z), 0.5, 1.4)
    m.tube([(2.5, -2.4, -2.5), (3.5, -1, -1.4), (3.5, 1, 1.4), (2.5, 2.4, 2.5)], 0.1, WIRE, 3)


@model("lodestone/lamina_wall")
def lamina_wall(m: Model) -> None:
    """A winding round a core of iron leaves, and the pole piece that stands out of it."""
    moulding(m, [(2.9, -1.7), *turns(3.45, -1.7, 1.7, 5, 0.16), (2.9, 1.7)], BRIGHT)
    for way in (-1, 1):
        moulding(m, [(2.9, 1.7 * way), (3.55, 1.75 * way), (3.55, 1.95 * way), (2.9, 2.1 * way)], IRON)
    m.box((3.25, 0, 0), (0.6, 6, 1.5), CORE)
    m.box((3.68, 0, 0), (2.6, 0.26, 1.4), POLE, ALONG_X, taper=(0.7, 0.6))
    m.box((3.8, 0, 0), (0.08, 1.5, 0.1), FIELD)


@model("lodestone/horseshoe")
def horseshoe(m: Model) -> None:
    """A magnet with a coil on each leg, and a spark gap between its poles."""
    outline = [(3.3, -2.2), (3.3, 3), (2.6, 4.4), (1, 4.4), (1, 3.5), (1.7, 2.8), (1.7, -0.2), (1, -1), (0, -1.2), (0, -2.2)]
    for _ in m.sides():
        m.loft([[(x, y, z) for z, y in outline] for x in (-1.2, 1.2)], CORE, 0.12)
        with m.frame((0, 0, 2.45), scale=(1.45, 1, 1)):
            m.lathe(ORIGIN, turns(1.45, -0.6, 2.3, 5, 0.18), WIRE, sides=8)
            for y in (-0.75, 2.45):
                m.cylinder((0, y, 0), 1.6, 0.22, IRON, sides=8)
        m.box((0, 3.95, 0.8), (2, 0.5, 0.8), POLE, (-90, 0, 0), taper=(0.5, 0.5))
        m.box((0, 3.95, 0.97), (2.2, 0.86, 0.1), FIELD)
        for x in (-2.4, 2.4):
            insulator(m, (x, -3, 1.2), 0.4, 1.8, sheds=2)
            m.tube([(x, -1.3, 1.2), (x, -0.4, 1.6), (x * 0.7, 0.2, 2.2)], 0.09, WIRE, 3)
    with m.node("spark"):
        m.tube([(0, 3.95, -0.6), (0.1, 4.2, -0.2), (-0.1, 3.75, 0.15), (0, 3.95, 0.6)], 0.06, lamp("#d8c4ff", 14), 3)


def toroid(m: Model, radius: float, thick: float, deep: float, coils: int, iron: Paint, wire: Paint) -> None:
    """It lies flat, and is wound in sections."""
    m.ring(ORIGIN, radius, thick, deep, iron, sides=coils * 2)
    m.lathe(ORIGIN, [(radius - thick * 0.4, deep * 0.12), (radius - thick * 0.6, 0), (radius - thick * 0.4, -deep * 0.12)], FIELD, sides=coils * 2, closed=True)
    section = [(-0.75, -0.45), (-0.45, -0.62), (0.45, -0.62), (0.75, -0.45), (0.75, 0.45), (0.45, 0.62), (-0.45, 0.62), (-0.75, 0.45)]
    for _ in m.around(coils):
        arc(m, [(radius + x * thick, y * deep) for x, y in section], wire, -110 / coils, 110 / coils, 1)


@model("lodestone/torus")
def torus(m: Model) -> None:
    """A wound ring in a cradle, with a needle that turns inside it."""
    with m.frame((0, 1.4, 0), ALONG_X):
        toroid(m, 3.55, 0.95, 2.45, 10, CORE, WOUND)
    m.box((0, -2.7, 0), (5.6, 0.6, 5.6), CORE, taper=(0.9, 0.9))
    for _ in m.sides():
        m.box((0, -1.6, 2), (3.4, 1.8, 1.4), IRON, taper=(0.8, 0.5), shift=(0, 0.9))
    rod(m, (0, -1.8, 0), (0, 4.6, 0), 0.14, POLE)
    with m.node("needle", (0, 1.4, 0)):
        m.lathe(ORIGIN, [(0, -2), (0.5, -0.12), (0.5, 0.12), (0, 2)], POLE, ALONG_Z, sides=4)
        m.cylinder(ORIGIN, 0.6, 0.2, FIELD, ALONG_Z, sides=4)


@model("lodestone/lamp")
def street_lamp(m: Model) -> None:
    """A discharge tube in a copper hoop."""
    m.lathe(ORIGIN, [(0.4, 0), (0.3, 1), (0.13, 1.2), (0.1, 5.4)], IRON, sides=6)
    insulator(m, (0, 5.2, 0), 0.28, 0.9)
    m.ring((0, 6.9, 0), 0.75, 0.12, 0.3, WIRE, (90, 45, 0), sides=10)
    m.cylinder((0, 6.9, 0), 0.12, 1.3, lamp("#c4ccff", 8), sides=5)


@model("lodestone/verge_bus")
def verge_bus(m: Model) -> None:
    """A bus bar on insulators, broken at one end."""
    kerb(m)
    for x in spread(-17, 15, 5):
        insulator(m, (x, 0, -0.8), 0.4, 1.4, sheds=2)
        m.box((x, 1.4, -0.8), (0.25, 0.14, 1), IRON)
    for z in (-0.45, -1.15):
        m.tube([(-18, 1.55, z), (15.4, 1.55, z), (17, 0.9, z + 0.3), (19, 0.1, -z)], 0.11, WIRE, 4)


@model("lodestone/verge_filings")
def verge_filings(m: Model) -> None:
    """Scrap that the field has combed into spikes, and a transformer."""
    kerb(m)
    for seed, x in enumerate((-14, -4, 14)):
        lump(m, (x, 0, -0.3), (4, 0.6, 2.4), ORE, seed, 5)
        for nth, lean in enumerate(spread(-1.6, 1.6, 6)):
            m.tube([(x + lean * 0.6, 0, -0.3), (x + lean * 1.4, 2 - abs(lean) * 0.6, nth % 3 * 0.6 - 0.7)], [0.26, 0], ORE, 3)
    m.box((5, 0.65, -0.9), (2.4, 1.3, 1.1), Paint("#4c505c", metal=0.4, finish="Ribs"))
    m.box((5, 0.9, -0.33), (0.7, 0.08, 0.06), FIELD)
    for x in (4.4, 5.6):
        insulator(m, (x, 1.3, -0.9), 0.22, 0.6, sheds=2)


@model("lodestone/cable_lorry")
def cable_lorry(m: Model) -> None:
    """A flat lorry with a drum of cable."""
    lorry(m, Paint("#4a5270", rough=0.4))
    m.cylinder((-1, 1.45, 0), 0.65, 1.4, WOUND, ALONG_Z, sides=8)
    for z in (-0.75, 0.75):
        m.cylinder((-1, 1.45, z), 0.9, 0.1, IRON, ALONG_Z, sides=8)
    m.tube([(-1.3, 2, 0), (-3.7, 0.8, 0.2), (-4.8, 0.08, 0.6), (-8, 0.08, -0.4)], 0.08, SOOT, 3)


@model("lodestone/loop")
def loop(m: Model) -> None:
    """A great wound ring on a pier."""
    m.box((0, -2, 0), (13, 40, 10), CORE, taper=(0.6, 0.7))
    for side in (1, -1):
        m.beam((4 * side, 4, 0), (14 * side, 24, 0), 2.2, IRON)
    with m.frame((0, 38, 0), ALONG_Z):
        toroid(m, 20, 4, 6, 10, CORE, WOUND)


@model("lodestone/pole")
def pole(m: Model) -> None:
    """The coil and the terminal that stand on a tower's roof."""
    m.box((0, 1, 0), (17, 2, 15), IRON)
    m.lathe(ORIGIN, turns(5, 2, 15, 6, 0.7), WIRE, sides=10)
    m.cylinder((0, 16, 0), 2.6, 2, FIELD, sides=8)
    m.lathe(ORIGIN, [(3, 17), (7, 17), (8, 19), (7, 21), (2, 21.5), (0, 24)], POLE)
    for _ in m.around(4, 45):
        insulator(m, (7, 2, 0), 1.1, 15, sheds=5)


@model("lodestone/great_coil")
def great_coil(m: Model) -> None:
    """Half of the coil that the whole ring passes through."""
    with m.frame((0, -34, 0), ALONG_X), m.frame(turn=(0, 180, 0), scale=(1, 1, -1)):
        arc(m, [(146, -7), (160, -7), (160, 7), (146, 7)], FAR_IRON, 0, 80, 16)
        for y in (-7.2, 7.2):
            arc(m, [(148, y - 0.3), (149, y - 0.3), (149, y + 0.3), (148, y + 0.3)], FIELD, 0, 80, 16)
        section = [(142, -8), (145, -11), (161, -11), (164, -8), (164, 8), (161, 11), (145, 11), (142, 8)]
        for angle in spread(7.5, 67.5, 5):
            for start in spread(-3.6, 2.4, 5):
                arc(m, section, FAR_WIRE, angle + start, angle + start + 1.2, 1)
            for edge in (-4.4, 3.8):
                arc(m, [(140, -12.5), (167, -12.5), (167, 12.5), (140, 12.5)], FAR_IRON, angle + edge, angle + edge + 0.6, 1)
            arc(m, [(141.4, -11.4), (142.4, -11.4), (142.4, 11.4), (141.4, 11.4)], FIELD, angle - 3.8, angle - 3.5, 1)
            m.tube([polar(147, angle - 7.5, 0), polar(128, angle - 7.5, 0)], [4, 0.8], FAR_IRON, 4)
            m.tube([polar(128, angle - 7.5, 0), polar(124, angle - 7.5, 0)], [1.1, 0], lamp("#d8c4ff", 8), 4)
    m.box((0, 3, 154), (36, 22, 38), Paint("#363446", finish="Bands", glow=1.5, light="#b8a0ff"), taper=(0.85, 0.85))
