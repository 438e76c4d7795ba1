"""What stands on top of the Landing's towers."""
import math

from city.landing_walls import CREAM
from city.parts import (AMBER, CEMENT, COLD, IRON, OXIDE, PALE, SHEET, TINTED, WARM, ZINC, chiller, lattice, parapet, square,
                        water_butt)
from fittings import rod
from kit import GLASS, Model, Paint, Point, lamp, model

BRASS = Paint("#a8854a", metal=0.7, rough=0.4)


def dish(m: Model, at: Point, radius: float, heading: float) -> None:
    with m.frame(at, (0, heading, -65)):
        m.lathe((0, 0, 0), [(0, -0.1), (radius * 0.6, 0), (radius, radius * 0.35), (0, 0.02)], PALE, sides=8)
        rod(m, (0, 0, 0), (0, radius * 0.9, 0), 0.06, IRON)


@model("landing/roof")
def roof(m: Model) -> None:
    """A flat roof with a stair head, a tank and an aerial."""
    parapet(m, 3, PALE)
    water_butt(m, (1.4, 3, 1.4))
    m.box((-1.4, 3.8, -1.1), (2.1, 1.6, 2.4), Paint("#70584a", finish="Blocks"))
    m.box((-1.4, 4.66, -1.1), (2.4, 0.14, 2.7), CEMENT)
    m.box((-0.33, 3.65, -1.1), (0.06, 1.2, 0.6), OXIDE)
    m.box((-0.28, 4.42, -1.1), (0.16, 0.1, 0.3), WARM)
    chiller(m, (1.4, 3, -1.8))
    m.tube([(-1.6, 3.3, 0), (-1.6, 3.3, 1.9), (-1.6, 3.7, 2.2), (-1.6, 4.2, 2.2)], 0.28, ZINC, 6)
    rod(m, (-2, 4.7, -1.8), (-2, 5.8, -1.8), 0.08, IRON)
    for y, reach in ((5.35, 0.55), (5.65, 0.35)):
        rod(m, (-2, y, -1.8 - reach), (-2, y, -1.8 + reach), 0.06, IRON)
    dish(m, (-1, 4.95, -0.4), 0.45, 200)


@model("landing/mast")
def mast(m: Model) -> None:
    """A lattice mast on a lift house."""
    parapet(m, 3, PALE)
    m.box((0, 3.7, 0), (3.2, 1.4, 3.2), SHEET)
    m.box((0, 4.46, 0), (3.6, 0.14, 3.6), PALE)
    m.box((0, 4.1, 0), (3.26, 0.14, 2.2), lamp("#cfe6ff", 1.5))
    lattice(m, [square(0.8 - 0.16 * nth, 4.5 + 1.1 * nth) for nth in range(5)], 0.14, 0.09, Paint("#a4532a"))
    rod(m, (0, 8.8, 0), (0, 10.6, 0), 0.16, PALE)
    m.cylinder((0, 7.8, 0), 0.75, 0.1, IRON, sides=6)
    for _ in m.around(3):
        m.box((0.72, 8.1, 0), (0.12, 1.2, 0.3), PALE)
    dish(m, (-0.9, 6, 0.3), 0.8, 170)
    with m.node("beacon", (0, 10.7, 0)):
        m.sphere((0, 0, 0), 0.24, lamp("#ffa848", 9), 6, 3)


@model("landing/dome")
def dome(m: Model) -> None:
    """Ribs and a lantern over a dome of radius 2.7."""
    parapet(m, 1, PALE, height=0.3)
    m.ring((0, 1.4, 0), 2.7, 0.3, 0.7, CEMENT)
    m.ring((0, 1.82, 0), 2.62, 0.12, 0.12, lamp("#cfe6ff", 1.6), sides=16)
    for _ in m.around(8):
        angles = [math.radians(degrees) for degrees in (8, 30, 55, 80)]
        m.tube([(2.76 * math.cos(angle), 1 + 2.76 * math.sin(angle), 0) for angle in angles], 0.12, PALE, 3)
    m.cylinder((0, 3.8, 0), 0.45, 0.3, COLD, sides=8)
    m.lathe((0, 3.92, 0), [(0.7, 0), (0, 0.28)], IRON, sides=8)
    for _ in m.around(4):
        m.box((2.9, -1, 2.9), (0.44, 4, 0.44), PALE)


@model("landing/spire")
def spire(m: Model) -> None:
    """A stepped crown, with floodlit slots and a needle."""
    parapet(m, 1, CREAM, height=0.3)
    for half, low, high in ((1.7, 1, 3.7), (1.05, 3.7, 5.4), (0.55, 5.4, 6.7)):
        m.box((0, (low + high) / 2, 0), (half * 2, high - low, half * 2), CREAM, taper=(0.9, 0.9))
        for _ in m.around(4):
            m.prism((half * 0.96, high - 0.7, 0), [(-half * 0.5, -0.5), (half * 0.5, -0.5), (0, 0.55)], 0.12, lamp("#ffc070", 2.5), turn=(0, 90, 0))
    for _ in m.around(4):
        m.box((2.75, -0.3, 2.75), (0.8, 5.4, 0.8), CREAM, taper=(0.7, 0.7))
        m.box((2.75, 2.8, 2.75), (0.5, 0.8, 0.5), BRASS, taper=(0, 0))
        m.prism((0, 0, 0), [(1.5, 1), (3.3, 1), (3.3, -3), (3.5, -3), (3.5, 1.6), (1.5, 3)], 0.3, CREAM)
    m.lathe((0, 6.7, 0), [(0.3, 0), (0.12, 0.8), (0.03, 3.3)], BRASS, sides=6)


@model("landing/slope")
def slope(m: Model) -> None:
    """Rooflights and raking beams on a roof that falls towards +x, with plant behind it."""
    with m.frame((0, 2, 0), (0, 0, -33.7)):
        for z in (-2.95, -1, 1, 2.95):
            m.box((0.05, 0.05, z), (7.2, 0.4, 0.24), PALE)
        for z in (-2, 0, 2):
            m.box((-1.3, 0.06, z), (2.6, 0.1, 1.5), Paint("#14243c", rough=0.12, finish="Panels"))
            m.box((1.5, 0.06, z), (1.6, 0.1, 1.5), GLASS if z else lamp("#cfe6ff", 0.7))
    for z in (-2.92, 2.92):
        m.box((-2.92, 2, z), (0.5, 4.1, 0.5), PALE)
    m.box((-3, 3.9, 0), (0.5, 0.4, 6.2), PALE)
    m.box((-3.05, 2.2, 0), (0.2, 2.3, 4.9), IRON)
    m.box((-3.2, 0.8, 0), (0.5, 0.1, 5.2), ZINC)
    m.box((-3.35, 0.92, 0), (0.1, 0.08, 4.4), COLD)
    for _ in m.sides():
        m.box((-1.3, 1.1, 3.02), (2.2, 1.2, 0.14), IRON)
        m.box((2.2, 0.1, 3.0), (0.2, 0.14, 0.2), AMBER)


@model("landing/billboard")
def billboard(m: Model) -> None:
    """Scaffolding for four roof signs, under a neon hoop."""
    parapet(m, 3, CEMENT, height=0.3)
    m.box((0, 3.6, 0), (2.2, 1.2, 2.2), SHEET)
    for _ in m.around(4):
        m.box((2.6, 4.9, 0), (0.2, 1.9, 4.7), IRON)
        m.box((2.85, 3.85, 0), (0.6, 0.08, 4.8), ZINC)
        for z in (-1.9, 1.9):
            rod(m, (2.55, 3, z), (2.55, 4.2, z), 0.16, IRON)
            rod(m, (1.2, 3, z * 0.8), (2.5, 5.6, z), 0.12, IRON)
        rod(m, (0, 5.6, 0), (1.9, 6.6, 0), 0.1, ZINC)
    m.cylinder((0, 5.6, 0), 0.25, 2.9, ZINC, sides=6, top=0.05)
    m.lathe((0, 6.6, 0), [(1.85, -0.06), (1.98, 0), (1.85, 0.06)], TINTED, sides=14, closed=True)
