"""The Archive's boss, and the rings round it. Its origin is on the ground."""
from craft.parts import band, horn, named, spike
from craft.warden_parts import ALERT, BLACK, EYE, IRON, PALE, RUNNING, eye, strip, thruster, wing
from kit import ORIGIN, Model, Paint, model

STONE = Paint("#77736c", rough=0.7, finish="Blocks")


@model("bosses/curator")
def curator(m: Model) -> None:
    """A hooded judge in a robe of blades, with a fan of steles at its back and a sword in each hand."""
    m.lathe(ORIGIN, [(3.6, 2.6), (4.2, 4), (2.2, 11), (1.8, 13)], BLACK, sides=8)
    m.cylinder((0, 5.6, 0), 3.9, 1.6, RUNNING, sides=8, top=3.45)
    for _ in m.around(4, 45):
        thruster(m, (2.2, 1, 0), 1.1, 2.4, (180, 0, 0))
    with m.node("robe"):
        band(m, (0, 11, 0), 3.2, 1.1, 1, PALE, sides=10)
        for _ in m.around(10):
            with m.frame((2.7, 11, 0), (0, 0, -71)):
                wing(m, ORIGIN, [(0, -0.6), (7.6, -1.4), (11, 0), (7.6, 1.4), (0, 0.6)], thick=0.45, rim=0.2)
    chest = [(12, 1.6, 1.8), (16.5, 3, 4.2), (18.4, 2.2, 4.6), (19.4, 1.2, 2)]
    m.loft([[(deep, y, 0), (deep * 0.5, y, wide), (-deep * 0.7, y, wide), (-deep, y, 0), (-deep * 0.7, y, -wide), (deep * 0.5, y, -wide)]
            for y, deep, wide in chest], BLACK)
    strip(m, (1.8, 12.4, 0), (3.05, 16.5, 0), 0.5, EYE)
    for roll, tall in ((-66, 9.5), (-44, 11), (-22, 12), (0, 13), (22, 12), (44, 11), (66, 9.5)):
        with m.frame((-3.2, 16.5, 0), (roll, 0, 0)):
            m.prism(ORIGIN, [(-0.6, 2), (-1.3, tall - 1.2), (0, tall), (1.3, tall - 1.2), (0.6, 2)], 0.6, STONE, (0, 90, 0))
            m.box((0, tall - 3.2, 0), (0.7, 3.4, 0.4), RUNNING)
    for side in m.sides():
        for y in (14, 15.2, 16.4):
            out = (y - 12) / 4.5
            m.tube([(1.7 + 1.4 * out, y - 0.5, 0.4), (0.95 + 0.7 * out, y + 0.2, 1.9 + 2.4 * out)], [0.2, 0.32], PALE, 3)
        for nth in range(2):
            wing(m, (0, 19 - nth, 3 + nth * 0.8), [(2.4, 0), (1.8, 2.6), (-0.4, 5.2), (-2.2, 2.6), (-2.4, 0)], -24 + nth * 30, 0.7, 0.28)
        with m.node(named("arm", side), (0, 17, 4.8), (90, 0, 0)), m.frame(turn=(-90, 0, 0)):
            m.tube([ORIGIN, (-0.4, -3.8, 1.6), (3.6, -3.2, 2)], [0.95, 0.7, 0.55], IRON, 5)
            with m.frame((3.8, -3.2, 2), (0, 0, 150)), m.frame(turn=(0, 60, 0)):
                m.box(ORIGIN, (3, 0.6, 0.8), PALE)
                spike(m, ORIGIN, (0, 2.6, 0), 0.45, IRON)
                wing(m, ORIGIN, [(-0.8, 0), (-1.1, -8), (0, -11), (1.1, -8), (0.8, 0)], -90, 0.45, 0.3)
                m.box((0, -4, 0), (0.4, 6.6, 0.55), RUNNING)
    with m.node("head", (0, 21, 0)):
        hood = [(0, -2), (2, -1.8), (2.5, 0.6), (0, 4.6)]
        outline = [*hood, *((-z, y) for z, y in hood[2:0:-1])]
        m.loft([[(x + y * lean, y * size, z * size) for z, y in outline] for x, lean, size in ((-2.6, 0, 0.5), (-0.8, 0, 1), (1.4, 0.2, 1))], BLACK)
        m.tube([(1.4 + y * 0.2, y, z) for z, y in outline[1:]], 0.26, PALE, 3)
        eye(m, (1.8, 0.5, 0), 1.05)
    with m.node("horns"):
        for _ in m.sides():
            horn(m, [(0, 22, 1.6), (1, 23, 7), (2.5, 30, 5)], 0.8, ALERT, 5)
            horn(m, [(0, 19.5, 4), (0.5, 20, 10), (2, 25, 11)], 0.65, ALERT, 5)


@model("bosses/curator-seal")
def seal(m: Model) -> None:
    """A ring of stone blocks, with light in its joints."""
    with m.node("ring"):
        band(m, ORIGIN, 7.5, 0.9, 1, ALERT, sides=12)
        for _ in m.around(12):
            m.prism((7, 0, 0), [(-0.8, -0.8), (0.6, -1.1), (0.9, 0), (0.6, 1.1), (-0.8, 0.8)], 2.7, STONE)
            spike(m, (7.6, 0, 0), (9, 0, 0), 0.5, PALE)


@model("bosses/curator-pages")
def pages(m: Model) -> None:
    """Written tablets that circle on a ring of light."""
    with m.node("orbit"):
        band(m, ORIGIN, 13, 0.16, 0.16, RUNNING, sides=24)
        for nth in m.around(8):
            with m.frame((13, 0, 0), (0, 0, nth % 2 * 24 - 12)):
                m.prism(ORIGIN, [(0, -2.8), (1.3, -1.7), (1.3, 1.7), (0, 2.8), (-1.3, 1.7), (-1.3, -1.7)], 0.3, STONE, (0, 90, 0))
                for line in range(4):
                    y, end = 1.2 - line * 0.8, 0.9 - (nth + line * 2) % 3 * 0.45
                    for x in (-0.18, 0.18):
                        m.face([(x, y - 0.14, -0.9), (x, y + 0.14, -0.9), (x, y + 0.14, end), (x, y - 0.14, end)], EYE, (x, 0, 0))
