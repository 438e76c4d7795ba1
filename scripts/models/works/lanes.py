"""Masts, and the yard at the end of a lane. Dots meet a mast at its lens."""
from fittings import ladder, lattice_tower
from kit import BONE, GUNMETAL, ORANGE, WARNING, Model, lamp, model
from works.parts import ALONG_X, ALONG_Z, IRON, METAL, ROOM, SHELL, band, block, octagon, paint, patch

LENS = lamp("#dcf4ff", 2.4)


def head(m: Model, y: float, size: float) -> None:
    """A lens in a fork that turns. Its node is `head`."""
    with m.node("head", (0, y, 0)), m.frame(scale=(size, size, size)):
        m.cylinder((0, 0.1, 0), 0.6, 0.3, GUNMETAL, sides=6)
        m.lathe((0, 0.25, 0), [(0.2, 0), (0.45, 0.5), (0.45, 0.8), (0, 1.3)], LENS, sides=6)
        for _ in m.around(3):
            m.prism((0, 0, 0), [(0.5, 0), (1.15, 0.45), (1.0, 1.6), (0.8, 0.65), (0.4, 0.3)], 0.25, SHELL)


@model("works/mast")
def mast(m: Model) -> None:
    """A slender braced column with a crow's nest."""
    block(m, (0, 0, 0), (2.8, 0.7, 2.8), IRON, 0.2)
    m.loft([octagon(0.85, 0.7, 0.85, 0.25), octagon(0.7, 3.2, 0.7, 0.2), octagon(0.45, 3.7, 0.45, 0.15),
            octagon(0.3, 11.5, 0.3, 0.1)], SHELL)
    for _ in m.around(4, 45):
        m.tube([(1.6, 0.6, 0), (1.0, 7.0, 0), (0.35, 11.2, 0)], 0.17, METAL, 4)
    block(m, (0, 6.85, 0), (1.7, 0.3, 1.7), GUNMETAL)
    m.cylinder((0, 9.3, 0.6), 0.5, 0.45, SHELL, ALONG_Z, 8)
    m.cylinder((-0.6, 8.2, 0), 0.4, 0.45, SHELL, ALONG_X, 8)
    block(m, (0, 2.4, 0), (1.55, 0.5, 1.55), WARNING)
    m.lathe((0, 11, 0), [(0.35, 0), (1.3, 0.9), (1.3, 1.3)], ORANGE, sides=8)
    band(m, 0.7, 1.35, 12.3, ORANGE, 8)
    head(m, 12.35, 1)


@model("works/pylon")
def pylon(m: Model) -> None:
    """A lattice tower round a feed pipe, with four arms under its head."""
    block(m, (0, 0, 0), (4.4, 0.8, 4.4), IRON, 0.25)
    lattice_tower(m, [(1.7, 0.8), (1.42, 5), (1.15, 9), (0.98, 12.6), (0.82, 16), (0.7, 19.5)], 0.42, SHELL, METAL)
    block(m, (0, 0.8, 0), (2.0, 2.4, 2.0), BONE, 0.3)
    m.cylinder((0, 11.5, 0), 0.35, 17, GUNMETAL, sides=6)
    block(m, (0, 8.7, 0), (3.0, 0.6, 3.0), ORANGE, 0.12)
    block(m, (0, 15.8, 0), (2.2, 0.4, 2.2), GUNMETAL)
    m.lathe((0, 19, 0), [(1.0, 0), (1.7, 1.3), (1.7, 2.1), (1.3, 2.4)], GUNMETAL, sides=8)
    for _ in m.around(4):
        m.prism((0, 18.4, 0), [(0.7, 0), (2.5, 2.1), (2.5, 2.9), (1.2, 2.9)], 0.6, ORANGE)
        block(m, (2.15, 21.3, 0), (0.4, 0.15, 0.4), LENS)
    head(m, 21.4, 1.6)


def container(m: Model, x: float, y: float, z: float, colour: str) -> None:
    block(m, (x, y, z), (4.6, 1.8, 2.0), paint(colour, "Ribs"))
    for end in (-2.25, 2.25):
        block(m, (x + end, y, z), (0.22, 1.86, 2.1), GUNMETAL)


@model("works/freight-yard")
def freight_yard(m: Model) -> None:
    """Rows of containers under a travelling gantry, and a control tower."""
    blue, rust, bone, green = "#41688a", "#96522e", "#aaa495", "#4c7068"
    for x, z, colours in [(-4.2, 4.5, [blue, bone]), (0.8, 4.5, [rust]), (-4.2, 2.3, [green]), (0.8, 2.3, [bone]),
                          (-4.2, -4.5, [rust, blue]), (-4.2, -2.3, [bone]), (0.8, -4.5, [green])]:
        for nth, colour in enumerate(colours):
            container(m, x, 1 + 1.86 * nth, z, colour)
    patch(m, (0, 1.03, 0), (13.6, 0.06, 1.6), WARNING)
    for _ in m.sides():
        block(m, (0, 1, 6.5), (14, 0.3, 0.5), METAL)
    block(m, (5.4, 1, -3.9), (2.2, 3.8, 2.6), BONE)
    block(m, (5.4, 4.8, -3.9), (2.3, 0.9, 2.7), ROOM, taper=(1.15, 1.15))
    block(m, (5.4, 5.7, -3.9), (3.1, 0.5, 3.5), GUNMETAL, 0.2)
    ladder(m, (6.55, 1, -3.9), 3.8)
    for z in (2.4, 4.4):
        block(m, (5.2, 1, z), (1.5, 1.3, 1.5), paint("#8a6a44"), 0.08)
    with m.node("radar", (5.4, 6.2, -3.9)):
        m.cylinder((0, 0.2, 0), 0.25, 0.4, METAL, sides=6)
        m.box((0, 0.55, 0), (2.2, 0.35, 0.25), lamp("#70e0ff", 1.8))
    with m.node("gantry", (-3.5, 1.3, 0), (0, 0, -90)), m.frame(turn=(0, 0, 90)):
        for _ in m.sides():
            block(m, (0, 0, 6.5), (3.6, 0.6, 0.8), GUNMETAL)
            block(m, (0, 5.7, 6.5), (2.4, 0.9, 0.8), SHELL)
            for x in (-0.8, 0.8):
                m.beam((x * 1.8, 0.5, 6.5), (x, 5.8, 6.5), 0.5, ORANGE)
        for x in (-0.8, 0.8):
            block(m, (x, 5.8, 0), (0.5, 0.7, 12.4), ORANGE)
            m.beam((x * 0.6, 6, 0), (x * 1.6, 4.2, 0), 0.12, METAL, 3)
        block(m, (0, 6.0, 0), (2.4, 0.9, 2.2), SHELL, 0.2)
        patch(m, (0, 6.925, 0), (0.4, 0.05, 1.2), lamp("#58d4ff", 2.5))
        container(m, 0, 2.4, 0, blue)
