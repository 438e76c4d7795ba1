"""What the tug collects, and the hoop that it flies through."""
from kit import Model, Paint, lamp, model
from spans.parts import ACROSS, CYAN, FORWARD, IRON, PALE, PLATED, STILL, faces, strut

GOLD = Paint("#e0a030", metal=0.6, rough=0.3, finish="Plain", light="#ffa820", glow=0.35)
CORE = lamp("#ffd050", 3.4)


@model("spans/token")
def token(m: Model) -> None:
    """A six-sided gold frame round a bright stone."""
    m.lathe((0, 0, 0), [(0.85, -0.2), (1.05, -0.32), (1.3, -0.14), (1.3, 0.14), (1.05, 0.32), (0.85, 0.2)], GOLD, ACROSS, 6, closed=True)
    m.lathe((0, 0, 0), [(0, -0.85), (0.5, -0.55), (0.74, 0), (0.5, 0.55), (0, 0.85)], CORE, ACROSS, 6)


@model("spans/trove")
def trove(m: Model) -> None:
    """A large stone in a gold cage."""
    m.lathe((0, 0, 0), [(0, -2), (1.3, -0.3), (1.3, 0.3), (0, 2)], CORE, sides=6)
    for _ in m.around(3):
        m.tube([(0.3, -2.4, 0), (1.9, -0.8, 0), (1.9, 0.8, 0), (0.3, 2.4, 0)], 0.24, GOLD, 4)
    for y in (-2.5, 2.5):
        m.cylinder((0, y, 0), 0.6, 0.5, GOLD, sides=6)
    m.ring((0, 0, 0), 2.8, 0.3, 0.3, CORE, (0, 0, 20), 12)


@model("spans/boost-cell")
def boost_cell(m: Model) -> None:
    """Two chevrons in dark housings."""
    for y, name in ((1, "body"), (-0.7, "lower")):
        with m.frame((0, y, 0), (0, 90, 0)):
            m.prism((0, 0, 0), [(0, 1.35), (2.7, -0.8), (2.7, -1.7), (0, 0.1), (-2.7, -1.7), (-2.7, -0.8)], 0.45, IRON)
            with m.node(name):
                m.prism((0, 0, 0), [(0, 1.1), (2.5, -0.88), (2.5, -1.35), (0, 0.35), (-2.5, -1.35), (-2.5, -0.88)], 0.65, CYAN)
    m.cylinder((0, 0.3, 0), 0.25, 2.4, PALE, sides=6)


@model("spans/repair-kit")
def repair_kit(m: Model) -> None:
    """A green cross with steel caps."""
    green = lamp("#50ff90", 2.6)
    m.box((0, 0, 0), (0.75, 2.4, 0.8), green)
    m.box((0, 0, 0), (0.74, 0.8, 2.4), green)
    m.ring((0, 0, 0), 1.4, 0.22, 0.4, PALE, FORWARD, 8)
    for roll in range(0, 360, 90):
        with m.frame(turn=(roll, 0, 0)):
            m.box((0, 1.32, 0), (0.95, 0.3, 1), IRON, taper=(0.7, 0.7))


@model("spans/hoop")
def hoop(m: Model) -> None:
    """A relay: a ring of coils on a lattice mast. Its `lamps` light once the tug is through."""
    m.lathe((0, 0, 0), [(14.7, -0.7), (15.3, -1.2), (16.5, -0.8), (16.5, 0.8), (15.3, 1.2), (14.7, 0.7)], PLATED, FORWARD, 24, closed=True)
    with m.node("guide"):
        m.lathe((0, 0, 0), [(14.2, 0), (14.7, -0.6), (14.7, 0.6)], lamp("#48c8ff", 2.4), FORWARD, 24, closed=True)
    for nth in range(8):
        with m.frame(turn=(45 * nth + 22.5, 0, 0)):
            m.box((0, 15.8, 0), (3, 2.7, 2.6), IRON, taper=(0.8, 1.2))
            m.box((0, 15.4, 0), (3.1, 1, 2), CYAN)
        with m.frame(turn=(45 * nth, 0, 0)), m.node("lamps"):
            m.box((0, 15.5, 0), (2.5, 0.7, 6.6), lamp("#8fd8ff", 4))
    for _ in m.sides():
        m.box((0, 0, 17.6), (3.8, 5, 3.4), PALE, bevel=0.4)
        m.box((0, 0, 17.8), (3.9, 1.4, 3.3), STILL)
        m.tube([(0, -2, 18), (0, -12, 15), (0, -24, 1.5)], 0.8, IRON, 4)
        for _ in faces(m):
            strut(m, (1.2, -16, 1.4), (1.2, -64, 1.4), 0.6, IRON)
    m.tube([(0, -16 - 6 * nth, 1.4 if nth % 2 else -1.4) for nth in range(9)], 0.4, IRON, 3)
