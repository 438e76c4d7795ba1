"""Wreckage that stands still, and is marked in amber."""
from kit import RUST, SOOT, Model, Paint, lamp, model
from spans.parts import ACROSS, AMBER, CYAN, IRON, PALE, PLATED, STILL, faces, lens, octagon, strut


@model("spans/girder")
def girder(m: Model) -> None:
    """A plate girder, 32 m long."""
    half = [(2, 3), (2, 2.4), (0.7, 1.9), (0.7, -1.9), (2, -2.4), (2, -3)]
    m.prism((0, 0, 0), half + [(-x, y) for x, y in reversed(half)], 31, PLATED)
    m.box((0, 0, 0), (1.7, 1.7, 30), STILL)
    m.box((0, 2.7, 0), (4.1, 0.2, 29), lamp("#ff9a28", 1.4))
    for _ in m.sides():
        for z in (3, 9):
            m.box((0, 0, z), (3.5, 5, 0.45), PALE)
            m.box((0, 3, z), (3.2, 0.2, 1.8), IRON)
        m.box((0, 0, 15.4), (4.1, 6.2, 1.2), RUST)
        m.box((0, 0, 15.4), (4.2, 3.6, 0.4), AMBER)


@model("spans/truss")
def truss(m: Model) -> None:
    """16 m of a lattice fence."""
    m.box((0, 1.95, 0), (2.9, 0.9, 16), STILL)
    m.box((0, 2.45, 0), (2.2, 0.15, 16), PLATED)
    for _ in faces(m):
        m.box((1.15, -2.1, 0), (0.7, 0.7, 16), PALE)
        for z in (-8, 0):
            for end in (z, z + 8):
                m.beam((1.15, 1.6, end), (1.15, -2, z + 4), 0.5, PALE)
    for z in (-4, 4):
        m.box((0, -1.9, z), (3.05, 1.2, 1.8), IRON, taper=(1, 0.5))
        m.box((0, -1.9, z), (3.15, 0.35, 0.7), AMBER)


@model("spans/truss-end")
def truss_end(m: Model) -> None:
    """The lit post at each end of a fence."""
    m.box((0, 0, 0), (3.1, 5.1, 1.2), RUST)
    m.box((0, 0, 0), (3.25, 3.4, 0.5), AMBER)
    m.box((0, 0, 0), (0.6, 3.4, 1.3), AMBER)


@model("spans/post")
def post(m: Model) -> None:
    """A channel marker: a blue lantern in a cage, on a heavy foot."""
    m.box((0, -0.5, 0), (3.9, 6, 3.9), PLATED, bevel=0.35)
    m.box((0, -4.6, 0), (2, 2.4, 2), IRON, taper=(1.7, 1.7))
    m.box((0, 3.4, 0), (3.6, 1.8, 3.6), IRON, taper=(0.6, 0.6))
    m.box((0, 1, 0), (4, 0.4, 4), CYAN)
    m.cylinder((0, 9, 0), 0.45, 10, CYAN, sides=5)
    for _ in m.around(4):
        strut(m, (1.5, 2.5, 1.5), (0.6, 14, 0.6), 0.4, PALE)
    for y, width in ((7, 2.6), (10.5, 2.1), (14, 2.2), (16.2, 1.9)):
        m.box((0, y, 0), (width, 0.35, width), IRON)
    m.cylinder((0, 15.1, 0), 0.9, 1.9, lamp("#8fd8ff", 5), sides=6)
    lens(m, (0, 16.7, 0), (1.4, 0.6, 1.4), IRON)


@model("spans/sleeve")
def sleeve(m: Model) -> None:
    """The housing of a ram, 80 m long."""
    m.prism((0, 0, 0), octagon(8.2, 5.4, 1.3), 78, PLATED)
    m.box((0, 0.6, 0), (8.4, 0.45, 76), lamp("#ff9a28", 1.8))
    for _ in m.sides():
        for z in (7, 21):
            m.prism((0, 0, z), octagon(9, 6.2, 1.3), 1.6, IRON)
        m.prism((0, 0, 38), octagon(9.2, 6.4, 1), 3.6, STILL)
        m.prism((0, 0, 39.8), octagon(7.4, 5.6, 1), 0.5, SOOT)
        m.box((0, 2.9, 29), (3.6, 0.8, 6), IRON, taper=(0.8, 0.9))
    for _ in faces(m):
        m.cylinder((1.3, 2.9, 0), 0.4, 56, RUST, ACROSS, 6)
        m.cylinder((4.1, -0.9, 0), 0.4, 74, PALE, ACROSS, 6)


@model("spans/bollard")
def bollard(m: Model) -> None:
    """A mooring pile with a caged lamp."""
    m.lathe((0, 0, 0), [(0.5, -8.5), (1.3, -6.5), (1.3, -3.4), (1.9, -2.6), (1.9, 0.7)], PLATED, sides=8)
    m.cylinder((0, -1, 0), 2, 1.2, STILL, sides=8)
    m.cylinder((0, 1.2, 0), 1.6, 1, AMBER, sides=8)
    m.lathe((0, 0, 0), [(2, 1.7), (1.9, 2.05), (0.9, 2.5)], IRON, sides=8)
    for _ in m.around(4, 45):
        strut(m, (1.8, 0.5, 0), (1.8, 1.8, 0), 0.35, IRON)
        m.prism((0, 0, 0), [(1, -7), (1.9, -5.5), (1.9, -2.6), (1, -2.6)], 0.3, RUST)


@model("spans/crate")
def crate(m: Model) -> None:
    """A corrugated crate in a steel frame."""
    m.box((0, 0, 0), (5.4, 5, 5.4), Paint("#b87438", finish="Ribs"))
    for _ in m.around(4):
        m.box((2.6, 0, 2.6), (0.8, 5.5, 0.8), IRON)
        for y in (-2.4, 2.4):
            m.box((2.65, y, 0), (0.55, 0.55, 4.4), PALE)
        strut(m, (2.7, -2.2, -2.2), (2.7, 2.2, 2.2), 0.4, PALE)
    m.box((0, 0, 0), (5.9, 0.5, 2), AMBER)
    m.box((0, 0, 0), (2, 0.48, 5.9), AMBER)


@model("spans/panel")
def panel(m: Model) -> None:
    """A solar array in a deep frame."""
    cells = Paint("#1c3478", metal=0.3, rough=0.2, finish="Panels", light="#2850c8", glow=0.08)
    m.box((0, -0.2, 0), (19.6, 1, 19.6), STILL)
    m.box((0, 0.4, 0), (19.9, 0.3, 19.9), IRON)
    m.box((0, -0.85, 0), (19.9, 0.3, 19.9), PALE)
    for x in (-7.2, -2.4, 2.4, 7.2):
        for z in (-4.7, 4.7):
            m.box((x, 0.95, z), (4.2, 0.2, 8.6), cells, turn=(0, 0, 12))
        m.box((x + 2.1, 0.95, 0), (0.2, 1, 18.4), IRON)
    m.lathe((0, 0, 0), [(0.4, -9.5), (1.2, -8), (1.2, -5.5), (0.7, -5), (0.7, -1)], IRON, sides=6)
    for _ in m.around(4):
        strut(m, (0, -6, 0), (8, -1, 8), 0.5, PALE)
        m.box((9.4, 0, 9.4), (1.3, 2.4, 1.3), IRON)
        lens(m, (9.4, 1.4, 9.4), (1, 0.4, 1), AMBER)


@model("spans/hulk")
def hulk(m: Model) -> None:
    """A dead freighter, with its bow towards +z and its hold open."""
    def section(z: float, half: float, keel: float, top: float) -> list[tuple[float, float, float]]:
        side = [(half * 0.92, top), (half, top - 1), (half, -3.5), (half * 0.5, keel)]
        return [(x, y, z) for x, y in side] + [(-x, y, z) for x, y in reversed(side)]
    hull = Paint("#687488", rough=0.5, finish="Portholes", light="#ffc880", glow=1.6)
    m.loft([section(-26, 7.2, -7, 2), section(-18, 7.7, -11, 2), section(17, 7.7, -11, 2), section(24, 7.3, -8, 3), section(28, 5.4, -4.5, 3.4)], hull)
    m.box((0, 2, -1), (13, 0.3, 44), IRON)
    m.box((0, 0.9, -1), (15.7, 0.8, 48), STILL)
    m.box((0, -3.8, -1), (15.9, 0.9, 44), RUST)
    m.box((0, 1.6, 27.8), (9.6, 0.6, 0.6), AMBER)
    m.box((0, 3.6, -19), (11, 3.4, 10), PLATED, taper=(0.9, 0.9))
    m.box((0, 6.1, -18.4), (10, 1.6, 6.6), lamp("#9fe0ff", 0.8), taper=(1.1, 1.1))
    m.box((0, 7.2, -18.6), (13, 0.6, 8.6), PALE, bevel=0.2)
    strut(m, (0, 7, -17), (0, 11.4, -17.4), 0.35, IRON)
    for _ in faces(m):
        for z in (-21.6, -18.4, -15):
            strut(m, (5.1, 5.2, z), (5.6, 7, z), 0.6, IRON)
        m.box((2.6, 8.6, -22), (2, 5, 3), RUST, taper=(0.8, 0.7), shift=(0, -0.8))
        m.lathe((3.8, -2.4, -26), [(1.8, 1), (2.7, -2), (2.2, -2), (1, -0.3)], IRON, ACROSS, 8)
        for z in (-11.5, -2.5, 6.5, 15.5):
            m.prism((0, 0, z), [(6, 2), (6.4, 3.8), (7.2, 3.8), (8.1, 1.6), (8.1, -4), (4, -11), (3.6, -10)], 0.8, PALE)
            lens(m, (6.8, 4, z), (0.7, 0.5, 0.7), AMBER)


@model("spans/ship-rib")
def ship_rib(m: Model) -> None:
    """One frame of a great ship's hull, 50 m wide."""
    along = (0, 0, 90)
    m.lathe((0, 0, 0), [(22.4, -1.2), (22.4, 1.2), (23, 0.3), (25, 0.5), (25, -0.5), (23, -0.3)], PLATED, along, 20, closed=True)
    for nth in range(10):
        with m.frame(turn=(36 * nth, 0, 0)):
            m.box((0, 0, 23.3), (2.5, 1.4, 2.8), STILL)
