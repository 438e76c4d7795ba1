"""What the tug collects, and the hoop that it flies through."""
from kit import SOOT, Model, Paint, lamp, model
from spans.parts import ACROSS, CYAN, FORWARD, IRON, PALE, PLATED, STILL, faces, strut

GOLD = Paint("#e0a030", metal=0.6, rough=0.3, finish="Plain", light="#ffa820", glow=0.35)
BRASS = Paint("#a87c34", metal=0.8, rough=0.3, light="#ffa820", glow=0.02)
CASE = Paint("#c4c8c4", rough=0.4, light="#b0ffd0", glow=0.04)
CORE = lamp("#ffd050", 3.4)


@model("spans/token")
def token(m: Model) -> None:
    """A six-sided gold frame round a bright stone."""
    m.lathe((0, 0, 0), [(0.85, -0.2), (1.05, -0.32), (1.3, -0.14), (1.3, 0.14), (1.05, 0.32), (0.85, 0.2)], GOLD, ACROSS, 6, closed=True)
    m.lathe((0, 0, 0), [(0, -0.85), (0.5, -0.55), (0.74, 0), (0.5, 0.55), (0, 0.85)], CORE, ACROSS, 6)


@model("spans/trove")
def trove(m: Model) -> None:
    """A strongbox of steel and gold, with a stone that shows between its ribs."""
    m.lathe((0, 0, 0), [(0.4, -1.1), (1.05, -0.3), (1.05, 0.3), (0.4, 1.1)], CORE, sides=6)
    for roll in (0, 180):
        with m.frame(turn=(roll, 0, 0)):
            m.lathe((0, 0, 0), [(1.3, 0.8), (1.75, 1), (1.6, 1.5), (0.8, 2.2)], PLATED, sides=6)
            m.cylinder((0, 1.05, 0), 1.85, 0.22, BRASS, sides=6)
            m.cylinder((0, 2.45, 0), 0.7, 0.55, BRASS, sides=6, top=0.4)
    for _ in m.around(6, 30):
        m.prism((0, 0, 0), [(1.3, -1.8), (2, -1), (2, 1), (1.3, 1.8), (1.65, 0.8), (1.65, -0.8)], 0.24, BRASS)
        m.box((2.4, 0, 0), (0.9, 0.14, 0.14), IRON)
        m.box((2.8, 0, 0), (0.3, 0.3, 0.5), CORE)
    m.ring((0, 0, 0), 2.75, 0.2, 0.2, BRASS, sides=12)


@model("spans/boost-cell")
def boost_cell(m: Model) -> None:
    """A charged canister that carries two armoured chevrons, each with a lit slot."""
    for y, name in ((1, "body"), (-0.7, "lower")):
        with m.frame((0, y, 0), (0, 90, 0)):
            m.prism((0, 0, 0), [(0, 1.35), (2.7, -0.8), (2.7, -1.7), (0, 0.1), (-2.7, -1.7), (-2.7, -0.8)], 0.5, PLATED, bevel=0.12)
            with m.node(name):
                m.prism((0, 0, 0), [(0, 0.92), (2.3, -0.8), (2.3, -1.12), (0, 0.55), (-2.3, -1.12), (-2.3, -0.8)], 0.56, CYAN)
            for x in (-2.6, 2.6):
                m.box((x, -1.2, 0), (0.3, 1.05, 0.7), IRON)
    m.cylinder((0, -0.3, 0), 0.42, 2.4, CYAN, sides=8)
    for y, height in ((-1.7, 0.9), (-0.6, 0.5), (0.3, 0.6), (1.3, 1)):
        m.lathe((0, y, 0), [(0.45, -height / 2), (0.65, -height / 3), (0.65, height / 3), (0.45, height / 2)], PALE, sides=8)


@model("spans/repair-kit")
def repair_kit(m: Model) -> None:
    """A pale tool case with a handle, and a green cross let into each side."""
    green = lamp("#50ff90", 2.4)
    m.box((0, 0, 0), (1, 2, 2.6), CASE, bevel=0.18)
    m.box((0, 0, 0), (0.2, 2.06, 2.66), IRON)
    m.cylinder((0, 0, 0), 0.86, 1.06, SOOT, FORWARD, sides=8)
    m.box((0, 0, 0), (1.12, 1.15, 0.36), green)
    m.box((0, 0, 0), (1.11, 0.36, 1.15), green)
    m.tube([(0, 1, -0.6), (0, 1.42, -0.45), (0, 1.42, 0.45), (0, 1, 0.6)], 0.1, PALE, 4)
    for _ in m.sides():
        m.box((0, 0, 1.32), (0.3, 0.9, 0.1), green)
        for y in (-0.82, 0.82):
            m.box((0, y, 1.12), (1.14, 0.5, 0.5), IRON, bevel=0.1)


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
