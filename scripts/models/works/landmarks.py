"""The Dock and the beacon. Their aprons are flat, since other buildings may stand on them."""
from kit import BONE, GUNMETAL, ORANGE, WARNING, Model, Paint, Point, lamp, model
from works.parts import (ALONG_Z, GRATING, IRON, METAL, ROOM, SHELL, WINDING, band, block, disc, octagon, paint,
                         patch)

APRON = Paint("#3a3e46", rough=0.55, finish="Panels")
MARKING = paint("#a8a394")


@model("works/dock")
def dock(m: Model) -> None:
    """A control tower on a landing ring, whose four cranes hold a cyan lamp."""
    cyan, dim = lamp("#70e0ff", 3), lamp("#48c8ff", 1.5)
    m.lathe((0, 0, 0), [(9, 0), (8.7, 0.25)], APRON, sides=24)
    band(m, 7.5, 8.3, 0.25, WARNING, 24)
    band(m, 5.6, 5.75, 0.25, dim, 24)
    for _ in m.around(12):
        patch(m, (8.45, 0.27, 0), (0.22, 0.04, 1.3), cyan)
    for _ in m.around(4):
        m.face([(6.6 + x, 0.29, z) for x, z in [(-0.5, 0), (0.3, 0.9), (0.7, 0.9), (0, 0), (0.7, -0.9), (0.3, -0.9)]],
             MARKING)
    m.loft([octagon(3.7, 0.2, 3.7, 1.0), octagon(3.4, 0.9, 3.4, 0.9), octagon(3.2, 1.0, 3.2, 0.9)], IRON)
    m.loft([octagon(2.7, 1, 2.7, 1.3), octagon(2.5, 3.2, 2.5, 1.25), octagon(2.9, 3.5, 2.9, 1.5)], BONE)
    m.loft([octagon(2.65, 3.5, 2.65, 1.4), octagon(3.0, 4.2, 3.0, 1.65)], lamp("#70e0ff", 1.3))
    m.loft([octagon(3.4, 4.2, 3.4, 1.9), octagon(3.4, 4.5, 3.4, 1.9)], ORANGE)
    m.loft([octagon(3.3, 4.5, 3.3, 1.85), octagon(2.7, 4.95, 2.7, 1.5)], BONE)
    m.lathe((0, 4.9, 0), [(1.9, 0), (1.7, 0.35), (1.1, 0.35), (1.0, 0.15)], GUNMETAL)
    disc(m, (0, 5.1, 0), 1.0, dim)
    for nth in m.around(4):
        block(m, (2.65, 1, 0), (0.7, 2.0, 2.2), GUNMETAL, 0.2)
        block(m, (3.0, 1, 0), (0.08, 1.55, 1.5), GRATING)
        patch(m, (3.02, 2.68, 0), (0.06, 0.12, 1.2), ROOM)
        m.prism((0, 0.25, 0), [(3.2, 0), (4.8, 0), (3.2, 0.75)], 1.9, GRATING)
        block(m, (2.35, 4.9, 0), (0.55, 0.25, 1.4), GRATING)
        for z in (-1.28, 0, 1.28):
            m.beam((2.68, 3.5, z), (3.03, 4.2, z * 1.06), 0.16, GUNMETAL)
    for nth in m.around(4, 45):
        m.prism((0, 0.9, 0), [(2.6, 0), (4.1, 0), (4.1, 1.2), (3.7, 3.9), (2.9, 4.4), (2.6, 4.0)], 0.9, IRON, bevel=0.1)
        m.cylinder((3.1, 5.2, 0), 0.45, 1.1, METAL, ALONG_Z, 8)
        m.prism((0, 0, 0), [(3.4, 5.2), (2.5, 6.7), (1.3, 7.1), (1.2, 6.8), (2.1, 6.3), (2.8, 5.0)], 0.5, ORANGE, bevel=0.06)
        m.beam((1.6, 5.2, 0), (2.3, 6.3, 0), 0.18, METAL)
        m.box((1.2, 6.9, 0), (0.25, 0.45, 0.6), GUNMETAL)
        patch(m, (4.03, 2.9, 0), (0.08, 1.1, 0.25), cyan, (0, 0, 8.5))
    with m.node("lamp", (0, 6.3, 0)):
        m.lathe((0, 0, 0), [(0.25, -1.2), (0.6, -0.4), (0.6, 0.5), (0, 1.2)], lamp("#70e0ff", 4), sides=6)
        m.ring((0, 0, 0), 0.85, 0.16, 0.3, METAL, (18, 0, 0), 10)
        for _ in m.around(3):
            m.tube([(0.35, -1.1, 0), (0.7, -0.4, 0), (0.7, 0.5, 0), (0.2, 1.1, 0)], 0.07, GUNMETAL, 3)


def blade(m: Model, levels: list[Point], coat: Paint) -> None:
    """An upright through levels of y, the radii of its inner and outer edges, and half its thickness."""
    m.loft([[(a, y, -w), (b - w * 0.4, y, -w), (b, y, -w * 0.4), (b, y, w * 0.4), (b - w * 0.4, y, w), (a, y, w)]
            for y, a, b, w in levels], coat)


@model("works/beacon")
def beacon(m: Model) -> None:
    """Four blades that cage a column of light and flare into a crown, inside two turning halos."""
    white, dim = lamp("#dcecff", 4), lamp("#bcdcff", 1.3)
    m.lathe((0, 0, 0), [(17.5, 0), (17.1, 0.3)], APRON, sides=24)
    band(m, 15.7, 16.2, 0.3, MARKING, 24)
    band(m, 9.3, 9.6, 0.3, dim, 24)
    m.lathe((0, 0.3, 0), [(7.4, 0), (7.1, 0.18)], IRON, sides=8)
    for _ in m.around(8, 22.5):
        patch(m, (11.4, 0.35, 0), (8.2, 0.1, 1.3), GRATING)
        patch(m, (12.6, 0.45, 0), (5.4, 0.04, 0.25), dim)
        patch(m, (16.75, 0.35, 0), (0.35, 0.1, 3.2), dim)
    m.loft([octagon(3.9, 0.4, 3.9, 1.0), octagon(3.5, 4.6, 3.5, 1.0), octagon(3.8, 5.0, 3.8, 1.1),
            octagon(3.8, 5.7, 3.8, 1.1),
            octagon(2.4, 7.2, 2.4, 0.8)], IRON)
    m.cylinder((0, 19.5, 0), 1.15, 25, white, sides=8)
    for y in (8.2, 13.7, 19.1, 24):
        m.lathe((0, y, 0), [(1.2, -1), (1.75, -0.5), (1.75, 0.5), (1.2, 1)], WINDING if y > 9 else GUNMETAL, sides=8)
    for y, half in [(10, 2.9), (15.7, 2.6)]:
        m.loft([octagon(half, y - 0.4, half, 0.9), octagon(half, y + 0.4, half, 0.9),
                octagon(half - 0.8, y + 0.4, half - 0.8, 0.6),
                octagon(half - 0.8, y - 0.4, half - 0.8, 0.6)], GUNMETAL, closed=True)
    for _ in m.around(4):
        m.prism((3.65, 0.4, 0), [(-1.5, 0), (1.5, 0), (1.5, 2.9), (0.8, 3.8), (-0.8, 3.8), (-1.5, 2.9)], 0.8, SHELL,
                (0, 90, 0))
        block(m, (4.05, 0.45, 0), (0.1, 2.6, 1.8), GRATING)
        patch(m, (4.07, 3.4, 0), (0.08, 0.22, 1.4), white)
        patch(m, (3.82, 5.35, 0), (0.08, 0.5, 4.6), WARNING)
        m.tube([(3.0, 6.0, 0), (2.6, 9, 0), (2.2, 15.4, 0)], 0.3, METAL, 5)
    for _ in m.around(4, 45):
        blade(m, [(0.4, 3.3, 5.4, 0.7), (9, 2.5, 4.0, 0.6), (22, 2.0, 3.1, 0.5), (28, 1.9, 3.4, 0.5),
                  (33, 3.0, 4.7, 0.45)], GUNMETAL)
        blade(m, [(2.2, 4.1, 5.8, 1.15), (6.5, 3.5, 5.4, 1.1), (9.6, 3.4, 4.5, 0.9)], SHELL)
        blade(m, [(10.4, 3.0, 4.6, 1.0), (15.4, 2.8, 4.1, 0.9)], SHELL)
        blade(m, [(16, 2.7, 4.2, 0.95), (22.4, 2.5, 3.5, 0.8)], SHELL)
        blade(m, [(25.2, 2.6, 3.6, 0.75), (28, 2.4, 3.95, 0.9), (32, 3.3, 5.2, 0.85), (35, 3.5, 5.0, 0.5),
                  (38, 3.1, 3.4, 0.1)], SHELL)
        blade(m, [(5.4, 3.55, 5.62, 1.2), (6.5, 3.4, 5.52, 1.18)], ORANGE)
        blade(m, [(32.2, 3.2, 5.3, 0.92), (33.0, 3.3, 5.25, 0.83)], ORANGE)
        patch(m, (4.38, 12.9, 0), (0.06, 4.0, 0.3), dim, (0, 0, 5.7))
        patch(m, (3.88, 19.2, 0), (0.06, 5.2, 0.3), dim, (0, 0, 6.2))
        block(m, (4.8, 0.4, 0), (2.9, 2.0, 2.7), GUNMETAL, 0.35)
        m.prism((0, 0, 0), [(3.3, 21.6), (5.6, 23.1), (5.6, 23.5), (3.3, 23.5)], 0.5, GUNMETAL)
        m.prism((0, 0, 0), [(3.9, 28), (7.4, 29.9), (7.4, 30.3), (4.2, 30.3)], 0.5, GUNMETAL)
    m.lathe((0, 29.6, 0), [(1.1, 0), (2.7, 1.6), (2.7, 2.3), (1.6, 2.5)], GUNMETAL, sides=8)
    for name, y, radius, count in [("lower", 24, 5.2, 4), ("upper", 30.8, 7.0, 8)]:
        with m.node(name, (0, y, 0)):
            m.lathe((0, 0, 0), [(radius - 0.5, -0.5), (radius + 0.35, -0.5), (radius + 0.6, 0.1), (radius - 0.2, 0.5)],
                    IRON, sides=16, closed=True)
            for _ in m.around(count):
                block(m, (radius, -0.6, 0), (1.5, 1.25, 1.9), SHELL, 0.25)
                m.box((radius + 0.3, 0.25, 0), (1.0, 0.9, 0.45), white)
    with m.node("crystal", (0, 35, 0)):
        m.lathe((0, 0, 0), [(0.5, -3), (1.6, -0.8), (1.6, 0.6), (0, 3)], lamp("#70e0ff", 2.5), sides=6)
        for _ in m.around(3, 30):
            m.tube([(0.6, -3, 0), (1.7, -0.8, 0), (1.7, 0.6, 0), (0.5, 2.3, 0)], 0.16, GUNMETAL, 3)
