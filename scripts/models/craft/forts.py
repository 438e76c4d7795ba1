"""The wardens' buildings. A cube's model goes round the shape that is its walls, 6 m a side."""
from craft.parts import band, spike
from craft.warden_parts import ALERT, BLACK, EYE, IRON, PALE, RED_PAINT, RUNNING, eye, strip, wing
from kit import ORIGIN, Model, Paint, lamp, model


@model("wardens/bunker")
def bunker(m: Model) -> None:
    """Raked buttresses, and a blast door under an eye on each side."""
    for _ in m.around(4, 45):
        wing(m, ORIGIN, [(3.7, -3), (4.85, -3), (4.8, -1.6), (4.4, 3), (3.7, 3)], -90, 0.9, 0.22)
    for _ in m.around(4):
        m.prism(ORIGIN, [(2.9, 3), (3.3, 2.75), (3.3, 2.5), (2.9, 2.3)], 5.6, PALE)
        m.prism(ORIGIN, [(2.9, -3), (3.4, -3), (3.15, -2.2), (2.9, -2.2)], 5.6, IRON)
        m.box((3.05, -1.3, 0), (0.3, 3.4, 2.9), BLACK, taper=(1, 0.7))
        m.box((3.2, -1.5, 0), (0.1, 3.0, 2.1), Paint("#16181d", finish="Stripes", light="#b01c12"), taper=(1, 0.7))
        eye(m, (3.12, 1.35, 0), 0.36)
        for _ in m.sides():
            strip(m, (3.03, 1.45, 0.75), (3.03, 1.8, 2.3), 0.2)


@model("wardens/magazine")
def magazine(m: Model) -> None:
    """A rack of shells on each side, against red light."""
    for _ in m.around(4, 45):
        wing(m, ORIGIN, [(3.7, -3), (4.45, -3), (4.75, 2.0), (4.45, 3), (3.7, 3)], -90, 0.8, 0.2)
    for _ in m.around(4):
        m.box((3.01, 0, 0), (0.06, 3.2, 4.2), lamp("#ff1408", 1.3))
        m.prism(ORIGIN, [(2.9, 2.4), (3.4, 1.8), (3.4, 1.55), (2.9, 1.55)], 4.9, BLACK)
        m.box((3.17, -1.7, 0), (0.5, 0.3, 4.9), PALE)
        m.box((3.3, -0.5, 0), (0.26, 0.22, 4.5), BLACK)
        for z in (-1.6, -0.8, 0, 0.8, 1.6):
            m.lathe((3.08, -1.55, z), [(0.33, 0), (0.33, 2.0), (0, 2.95)], IRON, sides=5)
        m.box((1.5, 3.02, 0), (0.25, 0.08, 2.6), RUNNING)
        m.box((2.75, 3.02, 0), (0.4, 0.08, 5.2), PALE)


@model("wardens/launcher")
def launcher(m: Model) -> None:
    """A missile's nose, in a collar of opened petals."""
    m.lathe(ORIGIN, [(3.05, 2.2), (3.3, 2.6), (3.2, 3.2), (2.0, 3.3), (1.7, 3.02)], BLACK)
    band(m, (0, 2.55, 0), 3.4, 0.2, 0.3, RUNNING)
    m.lathe(ORIGIN, [(3.35, -3), (3.35, -2.7), (3.0, -2.2)], PALE)
    m.lathe(ORIGIN, [(1.05, 3), (1.0, 4.0), (0.7, 4.8)], PALE, sides=8)
    m.cylinder((0, 3.75, 0), 1.06, 0.3, RED_PAINT, sides=8)
    m.lathe(ORIGIN, [(0.7, 4.8), (0, 5.8)], EYE, sides=8)
    m.cylinder((0, 3.06, 0), 1.7, 0.06, RUNNING, sides=8)
    for _ in m.around(6):
        wing(m, ORIGIN, [(2.7, -2.8), (3.35, -2.8), (3.55, 1.6), (3.2, 2.4), (2.7, 2.4)], -90, 0.45, 0.15)
        with m.frame((2.1, 3.2, 0), (0, 0, 66)):
            wing(m, ORIGIN, [(0, -0.95), (1.2, -0.85), (2.4, 0), (1.2, 0.85), (0, 0.95)], thick=0.3)
    for _ in m.around(6, 30):
        strip(m, (3.0, -1.2, 0), (3.0, 1.2, 0), 0.2)


def pilot(m: Model) -> None:
    suit = Paint("#f29a1f", glow=0.35, finish="Plain")
    m.box((0, -0.95, 0), (0.6, 1.2, 0.75), suit, taper=(1.15, 1.3), bevel=0.12)
    m.box((-0.45, -0.8, 0), (0.35, 0.85, 0.7), PALE)
    m.sphere((0, 0.05, 0), 0.44, PALE, 8, 4)
    m.sphere((0.14, 0.05, 0), 0.36, lamp("#7dffb0", 3), 8, 4)
    m.tube([(0, -0.5, -0.5), (0.1, -1.0, -0.75), (0.4, -1.35, -0.6)], 0.17, suit, 5)
    for _ in m.sides():
        m.tube([(0, -1.4, 0.2), (0.1, -2.0, 0.3), (0, -2.6, 0.34)], [0.24, 0.2, 0.18], suit, 5)
    with m.node("arm", (0, -0.5, 0.45), (0, 0, -90)):
        m.tube([ORIGIN, (-0.35, 0, 0.45), (-1.0, 0, 0.55)], 0.17, suit, 5)


@model("wardens/cage")
def cage(m: Model) -> None:
    """A barred cell between two clamps, with a pilot waving inside, and two rings that lock it."""
    for roll in (0, 180):
        with m.frame(turn=(roll, 0, 0)):
            m.box((0, 2.92, 0), (5.4, 0.56, 5.4), BLACK, taper=(0.8, 0.8))
            m.box((0, 2.55, 0), (5.5, 0.2, 5.5), PALE)
    m.lathe((0, 3.2, 0), [(1.3, 0), (0.8, 0.3)], IRON, sides=6)
    for _ in m.around(4, 45):
        wing(m, ORIGIN, [(3.2, -3.2), (4.1, -3.2), (3.8, -2), (4.4, -1.2), (4.4, 1.2), (3.8, 2), (4.0, 3.5), (3.2, 2.6)], -90, 0.5, 0.17)
    for _ in m.around(4):
        spike(m, (2.3, 2.85, 0), (2.9, 2.85, 0), 0.3, EYE)
        for z in (-1.45, -0.5, 0.5, 1.45):
            m.beam((2.45, -2.5, z), (2.45, 2.5, z), 0.15, PALE, 3)
    with m.node("lock"):
        for y in (-1.2, 1.2):
            band(m, (0, y, 0), 4.7, 0.35, 0.3, ALERT, sides=16)
    pilot(m)
