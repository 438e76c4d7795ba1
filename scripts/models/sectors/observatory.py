"""The Observatory: pale domes, dishes and slender spires."""
from fittings import rod
from kit import GLASS, ORIGIN, SOOT, Model, Paint, Point, lamp, model
from sectors.parts import (ALONG_X, ALONG_Z, IRON, arc, band, derrick, dish, kerb, moulding, on_wall, polar, rooms, rounded,
                           spread, zigzag)

MARBLE = Paint("#b0aa9a", rough=0.5)
ASHLAR = Paint("#8e897c", rough=0.7, finish="Blocks")
BRASS = Paint("#94743c", metal=0.85, rough=0.3)
NIGHT = Paint("#1a2848", metal=0.3, rough=0.3)
MIRROR = Paint("#182a54", metal=0.7, rough=0.15, finish="Plain")
DOME = Paint("#a8aaa8", metal=0.3, rough=0.4, finish="Panels")
YEW = Paint("#223620", rough=0.9)
FAR_STONE = Paint("#a8a4a0", rough=0.8)
FAR_STEEL = Paint("#484c5c", rough=0.7)
GOLD = lamp("#ffd488", 5)
ROOM = rooms("#ffc878")


def column(m: Model, at: Point, radius: float, height: float) -> None:
    m.lathe(at, [(radius, 0), (radius * 0.8, height * 0.92), (radius * 1.4, height)], MARBLE, sides=6)


@model("observatory/portico")
def portico(m: Model) -> None:
    """Steps, columns and an entablature, before a lit door."""
    moulding(m, [(1.8, -3), (3.4, -3), (3.4, -2.75), (3.1, -2.75), (3.1, -2.45), (1.8, -2.45)], ASHLAR)
    moulding(m, [(1, 2), (2.9, 2), (2.9, 2.6), (3.25, 2.8), (3.25, 2.98), (1, 2.98)], MARBLE)
    for z in (-0.95, 0.95, 2.55):
        column(m, (2.55, -2.45, z), 0.3, 4.45)
    m.box((2.9, 2.3, 0), (0.06, 0.16, 5.6), BRASS)
    on_wall(m, 1.9, 0, rounded(0.5, -2.45, 0.7), 0.1, ROOM)


@model("observatory/marble_wall")
def marble_wall(m: Model) -> None:
    """A quoin, a cornice and a brass balcony."""
    m.box((2.85, 0, 2.85), (0.7, 6, 0.7), MARBLE)
    moulding(m, [(2.9, 2.3), (3.2, 2.5), (3.45, 2.85), (3.45, 2.98), (2.9, 2.98)], MARBLE)
    m.prism(ORIGIN, [(2.9, -2.9), (3.55, -2.3), (3.55, -2.15), (2.9, -2.15)], 3.8, MARBLE)
    over, under = ([(3.5, y, z) for z in spread(-1.85, 1.85, 6)] for y in (-1.4, -2.15))
    rod(m, over[0], over[-1], 0.1, BRASS)
    zigzag(m, over, under, 0.06, BRASS)


@model("observatory/rotunda_side")
def rotunda_side(m: Model) -> None:
    """Half of a drum's arched windows, pilasters and cornice."""
    arc(m, [(2.9, 2.2), (3.3, 2.4), (3.55, 2.98), (2.9, 2.98)], MARBLE)
    band(m, 3.1, -2.98, 0.6, NIGHT, 0.2)
    for angle in (-60, 0, 60):
        with m.frame(turn=(0, angle, 0)):
            on_wall(m, 3.05, 0, rounded(0.5, -1.6, 1.6), 0.16, ROOM)
        with m.frame(turn=(0, angle + 30, 0)):
            m.box((3.1, -0.2, 0), (0.4, 5.2, 0.55), MARBLE)


@model("observatory/telescope")
def telescope(m: Model) -> None:
    """A dome's drum and open shutter, and the telescope that looks out of it."""
    m.lathe(ORIGIN, [(3.25, -3), (3.15, -1.6), (3.45, -1.4), (3.45, -1.2), (2.9, -1.1)], ASHLAR, sides=16)
    for _ in m.around(8, 22.5):
        m.box((3.15, -2.2, 0), (0.16, 0.5, 0.3), GLASS)
    with m.frame((0, -0.8, 0), (-90, 0, 0)):
        arc(m, [(2.8, -0.75), (3.06, -0.75), (3.06, 0.75), (2.8, 0.75)], SOOT, 70, 185, 7)
        for y in (-0.95, 0.95):
            arc(m, [(2.6, y - 0.2), (3.25, y - 0.2), (3.2, y + 0.2), (2.6, y + 0.2)], BRASS, -5, 185, 10)
    with m.frame((0, 0.05, 0), (0, 0, 38)):
        m.lathe(ORIGIN, [(0.62, 1.5), (0.62, 5), (0.76, 5.1), (0.76, 6.1), (0.64, 6.1), (0.62, 5.8)], NIGHT, sides=10)
        m.cylinder((0, 5.85, 0), 0.6, 0.1, lamp("#a8c8ff", 1.5), sides=8)
        for y in (3.4, 4.9):
            m.cylinder((0, y, 0), 0.76, 0.25, BRASS, sides=10)
        m.cylinder((0.95, 4.2, 0), 0.15, 2.2, BRASS, sides=6)


@model("observatory/armillary")
def armillary(m: Model) -> None:
    """Brass rings round a small sun, on a stepped pedestal."""
    m.lathe(ORIGIN, [(3, -3), (3, -2.5), (2.3, -2.4), (1.5, -1.5), (0.7, -0.9), (0.5, -0.1)], MARBLE, sides=8)
    for _ in m.around(4, 45):
        m.tube([(2.6, -2.6, 0), (2.7, -1, 0), (3.7, 0.6, 0), (3.9, 2, 0)], [0.3, 0.22, 0.16, 0.12], NIGHT, 4)
        m.lathe((3.4, -3, 0), [(0.4, 0), (0.28, 1.8), (0, 2.3)], MARBLE, sides=4)
    m.ring((0, 2, 0), 3.85, 0.5, 0.14, BRASS)
    m.sphere((0, 2, 0), 0.6, GOLD, 8, 4)
    m.tube([(0, -0.2, 0), (0, 6, 0)], [0.14, 0.03], BRASS, 4)
    with m.node("rings", (0, 2, 0)):
        m.ring(ORIGIN, 3.2, 0.2, 0.35, BRASS, ALONG_Z)
        m.ring(ORIGIN, 2.85, 0.12, 0.6, NIGHT, (0, 0, 35))
        m.ring(ORIGIN, 2.2, 0.16, 0.25, BRASS, (0, 0, 110), sides=12)
        m.sphere((2.35, 1.62, 0), 0.4, MARBLE, 8, 4)


@model("observatory/sail_side")
def sail_side(m: Model) -> None:
    """Mirrors in a white frame, each at its own tilt."""
    for _ in m.sides():
        m.box((1.6, 0, 2.9), (3, 6, 0.28), DOME, taper=(0.8, 1), shift=(-0.3, 0))
    m.box((2.6, 2.88, 0), (0.9, 0.2, 6.1), MARBLE)
    for nth in range(6):
        m.box((2.85, nth // 3 * 2.8 - 1.5, (nth % 3 - 1) * 1.83), (0.08, 2.5, 1.68), MIRROR, (0, 0, 8 + nth * 5 % 4 * 3))
    for z in (-0.92, 0.92):
        rod(m, (3, -3, z), (3, 2.8, z), 0.1, BRASS)
    m.box((3.05, 2.7, 0), (0.1, 0.1, 0.5), GOLD)


@model("observatory/lamp")
def street_lamp(m: Model) -> None:
    """A globe in a brass meridian, on an obelisk."""
    m.lathe(ORIGIN, [(0.6, 0), (0.6, 0.9), (0.32, 1.1), (0.13, 6.3)], MARBLE, sides=4)
    m.sphere((0, 6.9, 0), 0.34, GOLD, 8, 4)
    m.ring((0, 6.9, 0), 0.62, 0.08, 0.14, BRASS, (90, 45, 0), sides=10)


@model("observatory/verge_balustrade")
def verge_balustrade(m: Model) -> None:
    """Lengths of parapet between piers."""
    kerb(m, MARBLE)
    for x in (-12, 12):
        m.box((x, 0.95, -0.7), (12, 0.18, 0.45), MARBLE)
        for along in spread(-4.8, 4.8, 7):
            m.tube([(x + along, 0, -0.7), (x + along, 0.9, -0.7)], [0.26, 0.12], MARBLE, 3)
        for end in (-6, 6):
            m.lathe((x + end, 0, -0.7), [(0.5, 0), (0.5, 1.3), (0, 1.8)], ASHLAR, sides=4)
    m.cylinder((1, 0.5, 0.6), 0.5, 2.6, MARBLE, (90, 60, 0), sides=8)
    m.cylinder((-1.8, 0.4, -0.6), 0.55, 0.8, MARBLE, sides=8)


@model("observatory/verge_garden")
def verge_garden(m: Model) -> None:
    """Clipped yews in marble planters, and a small dish."""
    kerb(m, MARBLE)
    for x in (-14, 13):
        m.box((x, 0.3, -0.9), (8, 0.6, 1.3), ASHLAR)
        m.box((x, 0.62, -0.9), (8.2, 0.14, 1.5), MARBLE)
        for along in (-1.75, 1.75):
            m.box((x + along, 1.05, -0.9), (2.4, 0.8, 1), YEW, bevel=0.12)
        for along in (-3.6, 3.6):
            m.lathe((x + along, 0.68, -0.9), [(0.2, 0), (0.42, 0.35), (0.46, 0.45)], MARBLE, sides=8)
            m.cylinder((x + along, 1.8, -0.9), 0.42, 1.4, YEW, sides=8, top=0.03)
        m.cylinder((x, 0.95, -0.9), 0.3, 0.6, MARBLE, sides=4, top=0.15)
        m.ring((x, 1.55, -0.9), 0.34, 0.07, 0.1, BRASS, (70, 0, 0), sides=8)
    m.cylinder((0, 0.6, -0.8), 0.5, 1.2, ASHLAR, sides=4, top=0.2)
    with m.frame((0, 1.3, -0.8), (40, 0, 20)):
        dish(m, 1.1, DOME, BRASS, 8)


@model("observatory/tram")
def tram(m: Model) -> None:
    """A streamlined tram, off its rails."""
    section = [(0.15, 1), (1.1, 1.1), (1.9, 0.8), (2.05, 0)]
    outline = section + [(y, -z) for y, z in section[-2::-1]]
    m.loft([[(x, y * high, z * wide) for y, z in outline] for x, high, wide in ((-4, 0.6, 0.5), (-3, 1, 1), (3, 1, 1), (4, 0.6, 0.5))], DOME)
    for x in spread(-2.2, 2.2, 4):
        m.box((x, 1.45, 0), (1.2, 0.55, 2.2), GLASS, taper=(1, 0.82))
    m.box((0, 0.55, 0), (6.2, 0.5, 2.2), NIGHT)
    m.tube([(-1, 2, 0), (0.4, 2.5, 0), (-0.8, 2.8, 0)], 0.05, BRASS, 3)


@model("observatory/dish")
def radio_dish(m: Model) -> None:
    """A radio telescope on a stone tower."""
    m.lathe(ORIGIN, [(9, -24), (7, 12), (8.5, 13), (8.5, 15), (4.5, 16), (3, 32)], ASHLAR, sides=8)
    for _ in m.around(4):
        m.box((6.6, 7, 0), (0.6, 4, 1), ROOM)
    with m.frame((0, 34, 0), (-25, 0, 30)):
        dish(m, 18, DOME, IRON, 20, GOLD)
        for _ in m.around(8):
            rod(m, (2, -6, 0), (15, 3, 0), 0.5, IRON)


@model("observatory/great_dish")
def great_dish(m: Model) -> None:
    """A dish 120 m across, on a lattice mount beyond the rim."""
    m.lathe(ORIGIN, [(40, -6), (38, 12), (41, 13), (41, 16), (30, 18)], Paint("#6c6c74", finish="Arches", glow=2, light="#ffc878"), sides=16)
    for x in (-18, 18):
        derrick(m, (x, 16, 0), 11, 3, 52, 4, 1.8, FAR_STEEL)
    m.cylinder((0, 68, 0), 4, 46, FAR_STEEL, ALONG_X, sides=8)
    with m.frame((0, 78, 0), (0, -40, 52)):
        dish(m, 60, FAR_STONE, FAR_STEEL, 32)
        m.box((0, 55.5, 0), (2, 2, 2), GOLD)
        for radius, y in ((36, 6.8), (59.5, 19.2)):
            m.lathe(ORIGIN, [(radius - 0.7, y), (radius, y + 0.9), (radius + 0.7, y)], FAR_STEEL, sides=32, closed=True)
        for _ in m.around(16):
            m.tube([(4, 0.9, 0), (36, 6.8, 0), (59, 19.3, 0)], 0.45, FAR_STEEL, 3)
            m.tube([(5, -16, 0), (36, -4, 0), (59, 17, 0)], 0.8, FAR_STEEL, 3)
            m.box((60, 19.5, 0), (0.9, 0.9, 0.9), GOLD)


@model("observatory/meridian")
def meridian(m: Model) -> None:
    """Half of a graduated brass arc over the ring, and the spire at its foot."""
    brass = Paint("#c09c54", metal=0.3, rough=0.5)
    with m.frame((0, -52, 0), ALONG_X), m.frame(turn=(0, 180, 0), scale=(1, 1, -1)):
        for radius in (150, 157):
            arc(m, [(radius, -1.5), (radius + 1.8, -1.5), (radius + 1.8, 1.5), (radius, 1.5)], brass, 0, 70, 14)
        for nth, angle in enumerate(spread(1.25, 68.75, 28)):
            rod(m, polar(151 if nth % 4 else 145, angle, 0), polar(158, angle, 0), 0.7, brass)
            if nth % 4 == 0:
                m.box(polar(144.5, angle, 0), (1, 1, 1), GOLD)
    m.lathe((0, 0, 143), [(11, -6), (9, 16), (11, 17), (6, 20), (4, 62), (5.5, 63), (2.5, 66), (0, 96)], FAR_STONE, sides=4)
