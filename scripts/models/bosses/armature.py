"""The Lodestone's boss, and what it throws off. Its origin is the middle of its rotor."""
import math

from craft.parts import FORWARD, band, spike
from craft.warden_parts import ALERT, BLACK, IRON, PALE, RUNNING, barrel, eye, strip, thruster, wing
from kit import ORIGIN, Model, Paint, lamp, model

WINDING = Paint("#6e4028", metal=0.7, rough=0.35, finish="Ribs")
POLE = Paint("#5c120e", rough=0.4, finish="Panels")


@model("bosses/armature")
def armature(m: Model) -> None:
    """A horseshoe magnet that stands on its poles, round one eye and a rail gun."""
    section = [(-2.2, -1.1), (-1.4, -1.8), (1.4, -1.8), (2.2, -1.1), (2.2, 1.1), (1.2, 2), (-1.2, 2), (-2.2, 1.1)]
    angles = [math.radians(degrees) for degrees in range(-105, 106, 21)]
    m.loft([[(x, (8 + out) * math.cos(angle) + 1, (8 + out) * math.sin(angle)) for x, out in section] for angle in angles], BLACK)
    for x in (-2.2, 2.2):
        m.tube([(x, 9.1 * math.cos(angle) + 1, 9.1 * math.sin(angle)) for angle in angles], 0.3, PALE, 3)
        m.tube([(x, 7 * math.cos(angle) + 1, 7 * math.sin(angle)) for angle in angles], 0.22, RUNNING, 3)
    for roll in (-73.5, -31.5, 31.5, 73.5):
        with m.frame((0, 1, 0), (roll, 0, 0)):
            m.box((0, 8, 0), (5.2, 4.6, 2.4), WINDING, bevel=0.5)
            for z in (-1.3, 1.3):
                m.box((0, 8, z), (5.6, 5, 0.3), IRON)
    for roll, tall in ((0, 6.5), (-52, 4.6), (52, 4.6), (-94, 3.6), (94, 3.6)):
        with m.frame((0, 1, 0), (roll, 0, 0)), m.frame(turn=(0, 90, 0)):
            wing(m, (0, 9.4, 0), [(1.1, 0), (1.3, 1.4), (0, tall), (-1.3, 1.4), (-1.1, 0)], -90, 1, 0.3)
    for _ in m.sides():
        m.box((0, -2.6, 7.4), (4.2, 3.2, 3.4), POLE, (10, 0, 0), 0.3, (1.15, 1.2))
        m.box((0, -4.5, 7.05), (4.4, 0.7, 3.6), PALE, (10, 0, 0))
        thruster(m, (0, -6.4, 7), 1.4, 2, (180, 0, 0))
        for z in (5.9, 8.2):
            wing(m, (0, -3, z), [(1, 1.2), (5, 0.6), (8, -3.6), (4.4, -1.2), (1, -1.4)], -90, 0.7, 0.28)
        wing(m, (0, -3, 7.2), [(-1, 1.2), (-1, -1.4), (-3.6, -1.2), (-6, -3.2), (-4, 0.8)], -90, 0.7, 0.28)
        m.beam((-1, 0, 2), (-1, 0.4, 6.6), 1, IRON)
    m.beam((-1, 2, 0), (-1, 7.4, 0), 1, IRON)
    with m.node("rotor", ORIGIN, FORWARD):
        band(m, ORIGIN, 4.4, 0.9, 1.6, IRON)
        for _ in m.around(8):
            wing(m, ORIGIN, [(4, -0.8), (5.6, 0.9), (4, 0.7)], thick=0.6, rim=0.16)
            strip(m, (3.9, 0.75, -0.7), (3.9, 0.75, 0.7), 0.3)
    with m.node("eye"):
        m.sphere(ORIGIN, 2.9, BLACK, 8, 5)
        eye(m, (2.6, 0.5, 0), 1.45)
    with m.node("gun"):
        barrel(m, (1, -2, 0), 0.7, 7, coils=3)
        for _ in m.sides():
            wing(m, (0, -2, 1), [(0, 0), (10, 0), (7.5, 0.9), (1, 1.2)], thick=0.6, rim=0.22)
    with m.node("arcs"):
        for roll in (-63, -42, -12, 12, 42, 63):
            with m.frame((0, 1, 0), (roll, 0, 0)):
                m.tube([(0, 9.8, 0), (0.4, 11.6, 0.7), (0, 12.2, -0.5), (0, 15, 0.3)], [0.35, 0.3, 0.24, 0], ALERT, 3)


@model("bosses/armature-field")
def field(m: Model) -> None:
    """Torn girders and plates, held in orbit on a line of force."""
    with m.node("orbit"):
        band(m, ORIGIN, 13, 0.16, 0.16, RUNNING, sides=24)
        for nth in m.around(9):
            with m.frame((13, 0, 0), (nth * 47, nth * 13, nth * 29), (0.7, 0.7, 0.7)):
                if nth % 2:
                    m.prism(ORIGIN, [(-0.6, -0.6), (0.6, -0.6), (0.1, 0), (0.6, 0.6), (-0.6, 0.6), (-0.1, 0)], 4.2, IRON)
                else:
                    wing(m, ORIGIN, [(-1, -1.9), (1.3, -0.8), (0.4, 2.4), (-1.1, 0.7)], thick=0.5)


@model("bosses/slug")
def slug(m: Model) -> None:
    """A spent iron core. Its bands are green, like the tether."""
    m.lathe(ORIGIN, [(0.7, -1.7), (1.3, -1.2), (1.3, 1.2), (0.7, 1.7)], IRON, sides=6)
    for y in (-0.6, 0.6):
        m.cylinder((0, y, 0), 1.42, 0.45, lamp("#30ffa0", 3), sides=6)
    for _ in m.around(3):
        spike(m, (0.8, 1.2, 0), (1.3, 2.3, 0), 0.3, PALE)
