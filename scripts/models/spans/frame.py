"""The ring's own frame, which is only looked at: keels and beams below the tug, rims beside it and ribs above it."""
import math

from kit import SOOT, Model, Paint, Point, lamp, model
from mathutils import Vector
from spans.parts import FORWARD, cable, faces, lens, octagon, slab, strut

FRAME = Paint("#565d69", metal=0.2, rough=0.6, finish="Panels")
LATTICE = Paint("#50555f", metal=0.2, rough=0.6)
OXIDE = Paint("#5e3a2a", rough=0.8)
CONDUIT = Paint("#3f5057", metal=0.3, rough=0.45)
WORK = lamp("#ffe0b8", 5)
STRIP = lamp("#ffd8a8", 1.1)
GUIDE = lamp("#48c8ff", 1.6)


@model("spans/keel")
def keel(m: Model) -> None:
    """32 m of a keel: a box truss 18 m deep with a main inside it. Its origin is the middle of its top."""
    for _ in m.sides():
        m.prism((0, -1.2, 5), octagon(2.6, 2.4, 0.4), 32, FRAME, turn=(0, 90, 0))
        m.box((0, -17, 5), (32, 2, 2), FRAME)
        for _ in faces(m):
            m.beam((0, -17, 5), (16, -1.6, 5), 1.4, OXIDE)
            lens(m, (8, 0.1, 5), (3.2, 0.25, 0.5), GUIDE)
        m.box((0, -9, 5), (1.2, 15, 1.4), LATTICE)
        m.prism((16, -1.4, 5), [(-3.4, 1.5), (3.4, 1.5), (3.4, -1.4), (1.2, -4.4), (-1.2, -4.4), (-3.4, -1.4)], 3, LATTICE)
    m.tube([(-16, -1, -4), (0, -1, 4), (16, -1, -4)], 0.6, LATTICE, 3)
    for x in (0, 16):
        m.box((x, -1.2, 0), (1.4, 1.8, 9), OXIDE)
    m.lathe((0, -8, 0), [(2.7, -16), (2.7, 6.6), (3.3, 6.8), (3.3, 8.2), (2.7, 8.4), (2.7, 16)], CONDUIT, FORWARD, 8)


@model("spans/pipes")
def pipes(m: Model) -> None:
    """32 m of a pipe rack, with a lit walkway."""
    for z, radius, paint in ((-2.2, 1.2, CONDUIT), (0.1, 0.8, OXIDE)):
        m.lathe((0, radius, z), [(radius, -16), (radius, 15), (radius * 1.3, 15.1), (radius * 1.3, 16)], paint, FORWARD, 8)
    m.box((0, 0.2, 2.6), (32, 0.4, 2), Paint("#50555e", finish="Ribs"))
    strut(m, (-16, 1.5, 3.5), (16, 1.5, 3.5), 0.2, LATTICE)
    m.box((0, -1.4, 0), (32, 1.8, 1.2), FRAME)
    for x in (-12, -4, 4, 12):
        m.box((x, -0.2, 0), (0.7, 0.7, 7.6), LATTICE)
        strut(m, (x, 0, 3.5), (x, 3.6 if x == 4 else 1.5, 3.5), 0.25, LATTICE)
    lens(m, (4, 3.7, 3.5), (0.6, 0.4, 0.6), WORK)
    cable(m, (-12, -0.4, -3.7), (12, -0.4, -3.7), 5, 0.25, SOOT)


@model("spans/burst-pipes")
def burst_pipes(m: Model) -> None:
    """The torn end of a pipe rack, which droops towards +x."""
    m.tube([(0, 1.2, -2.2), (6, 1.1, -2.2), (12, -1, -3), (17, -6, -4.6)], [1.2, 1.2, 1.2, 1.4], CONDUIT, 8)
    m.tube([(0, 0.8, 0.1), (9, 0.8, 0.1), (15, 2, 1.6), (20, 2.2, 5)], 0.8, OXIDE, 6)
    m.box((5, -2.2, 2.8), (11, 0.4, 2), Paint("#50555e", finish="Ribs"), turn=(10, 0, -26))
    m.tube([(0, -1.4, 0), (8, -2, 0), (13, -7, 1)], 1, FRAME, 4)
    m.tube([(7, -2, 0), (10, -10, 1), (9, -19, 0), (11, -26, 2)], 0.25, SOOT, 3)


@model("spans/crossbeam")
def crossbeam(m: Model) -> None:
    """32 m of a beam across the ring: a plate girder over a truss. Its origin is the middle of its top."""
    m.prism((0, 0, 0), [(-2, 0), (2, 0), (2, -0.7), (0.6, -1.1), (0.6, -4), (1.8, -4.6), (-1.8, -4.6), (-0.6, -4), (-0.6, -1.1), (-2, -0.7)], 32, FRAME)
    m.box((0, -15, 0), (2.4, 1.6, 32), FRAME)
    for _ in m.sides():
        m.tube([(0, -4, 0), (0, -15, 8), (0, -4, 16)], 0.95, OXIDE, 4)
        for z in (4, 12):
            m.box((0, -2.5, z), (3.4, 4, 0.5), LATTICE)
    for side in (-1, 1):
        lens(m, (side * 0.8, -2.4, 0), (0.7, 0.4, 1.2), WORK, turn=(0, 0, -90 * side))


def on_rib(degrees: float, out: float = 0, x: float = 0) -> Point:
    """A point on the hoop that a rib follows, from the rim at 0 degrees to the crown at 90."""
    def flat(angle: float) -> complex:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return complex(130 * math.copysign(abs(cos) ** 0.62, cos), 26 + 18 * math.copysign(abs(sin) ** 0.62, sin))
    along = flat(degrees + 3) - flat(degrees - 3)
    point = flat(degrees) - 1j * along / abs(along) * out
    return (x, point.imag, point.real)


def rib(m: Model, angles: list[float], hangs: float) -> None:
    """Two curved chords with lacing between them, from the rim to a torn end."""
    def chord(out: float, width: float, stations: list[float]) -> None:
        corners = ((-1.1, -1), (1.1, -1), (1.1, 1), (-1.1, 1))
        foot = [(side * width, -34, 130 + out + rise) for rise, side in corners]
        m.loft([foot] + [[on_rib(at, out + rise, side * width) for rise, side in corners] for at in stations], FRAME)
    chord(-3, 2, angles)
    chord(4.5, 1.4, angles[:-1])
    for nth, (low, high) in enumerate(zip(angles, angles[1:-1])):
        for end in (low, high):
            strut(m, on_rib(end, -3), on_rib((low + high) / 2, 4.5), 1.3, OXIDE)
        start, end = Vector(on_rib(low, -4.1)), Vector(on_rib(high, -4.1))
        strut(m, start.lerp(end, 0.15), start.lerp(end, 0.4 if nth % 3 == 1 else 0.85), 0.5, STRIP)
    for y in (-10, 2, 14):
        m.tube([(0, y, 127), (0, y + 6, 134.5), (0, y + 12, 127)], 0.8, OXIDE, 3)
    x, y, z = on_rib(angles[-1], -3)
    m.tube([(1, y, z + 1), (1.4, y - 0.6, z - 4), (0.6, y - 4, z - 8)], [0.9, 0.7, 0.1], LATTICE, 3)
    m.tube([(-1.2, y, z + 1), (-1.4, y + 1, z - 3), (-1, y + 4, z - 5)], [0.8, 0.6, 0.1], OXIDE, 3)
    m.tube([on_rib(angles[-2], 4.5), (0, y + 9, z + 4), (0.5, y + 13, z - 1)], [1.3, 1, 0.1], LATTICE, 3)
    m.tube([(0, y, z + 2), (0.4, y - hangs * 0.5, z + 0.6), (-0.4, y - hangs, z + 1.8)], 0.22, SOOT, 3)
    cable(m, (0, y, z + 3), on_rib(angles[-4], -4), 5, 0.25, SOOT, 6)


@model("spans/ribs")
def ribs(m: Model) -> None:
    """A hoop that once carried the ring's roof, torn through near its crown. Its origin is at floor level."""
    rib(m, [0, 14, 33, 47, 58, 67, 74, 80, 84], 8)
    with m.frame(scale=(1, 1, -1)):
        rib(m, [0, 14, 33, 47, 58, 67, 74, 80, 84, 87, 88.8], 10)
    for _ in m.sides():
        # The hull's side of the hoop, which shows how deep the ring is.
        angles = [math.radians(angle) for angle in (0, 20, 38, 54, 68, 80, 90)]
        m.tube([(0, -34 - 40 * math.sin(angle), 130 * math.cos(angle)) for angle in angles], 2.8, FRAME, 4)
        m.tube([(0, -36, 12), (0, -71, 44), (0, -36, 76)], 1.3, LATTICE, 4)


@model("spans/purlin")
def purlin(m: Model) -> None:
    """64 m of the roof between two ribs: a truss, and what is left of its panels."""
    for z in (-4, 4):
        m.box((0, 0, z), (64, 1.2, 1.2), FRAME)
    m.tube([(x, 0, 4 if nth % 2 else -4) for nth, x in enumerate(range(-32, 33, 8))], 0.5, OXIDE, 3)
    sheet = Paint("#525a66", metal=0.2, finish="Ribs")
    slab(m, [(-31, -9), (-22, -11), (-19, -6), (-12, -7), (-14, 1), (-9, 5), (-17, 10), (-31, 8)], 1, 0.4, sheet)
    with m.frame((14, 0, 4), (52, 0, 0)):
        slab(m, [(-8, 0), (9, 0), (8, 7), (4, 6), (2, 13), (-3, 9), (-7, 11)], 0, 0.4, sheet)
    cable(m, (-26, 0, -4), (6, 0, -4), 7, 0.22, SOOT, 6)


@model("spans/rim")
def rim(m: Model) -> None:
    """32 m of the rim's wall, stripped to its frame. It is the same from both sides."""
    m.prism((0, 1, 0), octagon(3.4, 3, 0.5), 32, FRAME, turn=(0, 90, 0))
    m.box((0, -18, 0), (32, 2.6, 3), FRAME)
    m.prism((0, 0, 0), [(-3.4, -30), (3.4, -30), (3.4, 4), (1.2, 9), (1.2, 14), (-1.2, 14), (-1.2, 9), (-3.4, 4)], 2.6, FRAME, turn=(0, 90, 0))
    for _ in faces(m):
        m.beam((0, -17, 0), (16, 0, 0), 1.3, OXIDE)
        strut(m, (10, 2, 0), (10, 3.2, 0), 0.4, LATTICE)
    m.prism((0, 0, 0), [(1, 0), (16, 0), (15, -5), (11, -4), (9, -11), (5, -9), (1, -14)], 1.6, FRAME)
    m.cylinder((0, -7, 0), 1.3, 32, CONDUIT, FORWARD, 8)
    with m.node("beacon"):
        m.cylinder((0, 14.6, 0), 0.6, 1.2, lamp("#ff9030", 6), sides=5)
