"""The rim wall, and the Landing's buildings beyond it, which go down to y = -22."""
from city.landing_crowns import dish
from city.parts import AMBER, CEMENT, IRON, OXIDE, PALE, SHEET, ZINC, chiller, lattice, square, water_butt
from fittings import rod
from kit import SOOT, WARNING, Model, Paint, lamp, model

GUIDE = lamp("#48c8ff", 2.5)


@model("city/rim-bay")
def rim_bay(m: Model) -> None:
    """32 m of the rim wall, round a buttress. Both sides are the same."""
    outline = [(-3.9, 0), (3.9, 0), (3.9, 2), (3.3, 6), (1.6, 9.4), (-1.6, 9.4), (-3.3, 6), (-3.9, 2)]
    m.prism((0, 0, 0), outline, 3.6, Paint("#66686c", rough=0.8, finish="Panels"), turn=(0, 90, 0), bevel=0.2)
    m.box((0, 9.7, 0), (2.6, 0.6, 2.4), IRON)
    m.box((0, 9.7, 0), (2.7, 0.16, 2.5), AMBER)
    m.box((0, 5.05, 0), (32, 0.4, 6.5), IRON)
    for _ in m.sides():
        m.box((0, 1.1, 3.9), (3.1, 1.0, 0.1), WARNING)
        m.box((0, 4.2, 3.58), (0.3, 2.8, 0.14), GUIDE, turn=(-8.5, 0, 0))
        m.prism((0, 0, 3), [(0, 0), (-0.6, 0), (0, 1.2)], 32, CEMENT, turn=(0, 90, 0))
        for y, radius, paint in ((1.9, 0.36, OXIDE), (2.65, 0.2, ZINC)):
            m.tube([(-16, y, 3.3), (16, y, 3.3)], radius, paint, 6)
        rod(m, (-16, 6.3, 3), (16, 6.3, 3), 0.1, ZINC)
        for x in (-16, -9, 9):
            m.box((x, 2.5, 3.2), (0.6, 5, 1), IRON, taper=(1, 0.4))
            rod(m, (x, 5, 3), (x, 6.3, 3), 0.1, ZINC)
        for x in (-12.5, -5.5, 5.5, 12.5):
            m.box((x, 3.85, 3.02), (4.4, 0.7, 0.1), SOOT)
            m.box((x, 3.85, 3.06), (3.6, 0.16, 0.1), GUIDE)


@model("landing/skyline-slab")
def skyline_slab(m: Model) -> None:
    """Access decks and roof plant for flats that are 22 m by 14, and 41 m high."""
    for y in range(-4, 42, 9):
        m.box((0, y + 0.2, 0), (23.2, 0.9, 15.2), PALE)
    for _ in m.sides():
        m.box((-6, 11, 7.2), (3.4, 66, 1.2), CEMENT)
        m.box((-6, 20, 7.8), (0.4, 40, 0.1), lamp("#ffd2a0", 0.9))
    m.box((-5, 44.5, 0), (8, 6, 9), SHEET)
    m.box((-5, 47.7, 0), (9, 0.4, 10), PALE)
    water_butt(m, (6, 41.6, 2), 3)
    chiller(m, (4, 41.6, -4), 3)
    rod(m, (-7, 47, 2), (-7, 50.4, 2), 0.3, IRON)


@model("landing/skyline-step")
def skyline_step(m: Model) -> None:
    """Fins and a mast for an office block in three steps."""
    for x, half_x, half_z, low, high in ((0, 12, 9, -22, 24), (2, 8.5, 7, 24, 42), (3, 5, 4.5, 42, 54)):
        m.box((x, high, 0), (half_x * 2 + 0.9, 1, half_z * 2 + 0.9), PALE)
        for _ in m.sides():
            for share in (-1, -0.33, 0.33, 1):
                m.box((x + half_x * share, (low + high) / 2 + 0.7, half_z), (0.9, high - low + 1.4, 1.2), PALE)
            for end in (-1, 1):
                m.box((x + half_x * end, (low + high) / 2, half_z * 0.33), (1.2, high - low, 0.7), PALE)
    chiller(m, (-9.3, 24.5, 3), 2.5)
    with m.frame((3, 54, 0)):
        lattice(m, [square(1.4 - 0.4 * nth, 3 * nth) for nth in range(4)], 0.3, 0.2, OXIDE)
        m.sphere((0, 9.2, 0), 0.5, lamp("#ffa848", 9), 6, 3)


@model("landing/skyline-low")
def skyline_low(m: Model) -> None:
    """Terraces and a hoarding for a block that is 26 m by 16, and 20 m high."""
    for y in range(-1, 21, 3):
        m.box((0, y + 0.2, 0), (27, 0.7, 17), Paint("#8e8370"))
    for x in (-9, 9):
        for z in (-8.1, 8.1):
            m.box((x, -0.5, z), (1.6, 43, 1.2), CEMENT)
    m.box((2, 23.6, 0), (15, 4.8, 5), IRON)
    for x in (-4, 8):
        m.box((x, 21, 0), (0.6, 2, 4), ZINC)
    water_butt(m, (-10, 20.5, 3), 2)
    dish(m, (-10, 22, -4), 1.8, 160)
