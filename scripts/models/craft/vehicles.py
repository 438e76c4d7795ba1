"""The wardens that keep to the streets."""
from craft.parts import ACROSS, band, both_halves, slab, spike
from craft.warden_parts import BLACK, EYE, IRON, PALE, RED_PAINT, RUNNING, barrel, eye, fuselage, strip, thruster, track, wing
from kit import ORIGIN, Model, lamp, model

HEADLAMP = lamp("#ffffff", 4)


def chassis(m: Model) -> None:
    fuselage(m, [(-2.6, -0.6, -0.2, 0.3, 0.95), (-1.0, -0.8, -0.25, 0.45, 1.1), (1.2, -0.8, -0.35, 0.2, 1.05), (2.7, -0.7, -0.5, -0.3, 0.55)], 0.1)
    for _ in m.sides():
        thruster(m, (-2.85, -0.2, 0.5), 0.32, 0.8)
        strip(m, (2.66, -0.36, 0.6), (2.3, -0.22, 0.85), 0.17, HEADLAMP)
        m.box((0, -0.92, 1.3), (4.7, 0.22, 0.44), RUNNING)
        for x in (1.45, -1.6):
            m.prism((x, 0, 1.2), [(1.1, -0.85), (1.05, -0.6), (0.2, -0.1), (-0.75, 0), (-0.95, -0.85)], 0.55, BLACK)
            m.prism((x, 0, 1.3), [(1.15, -0.66), (0.22, -0.02), (-0.85, 0.08), (-0.8, -0.14), (0.15, -0.24)], 0.44, PALE)
            m.cylinder((x - 0.1, -0.58, 1.48), 0.27, 0.08, IRON, ACROSS, 6)


@model("wardens/patrol-car")
def patrol_car(m: Model) -> None:
    """A low wedge on four lifters, with a pale roof and a light bar."""
    chassis(m)
    fuselage(m, [(-2.2, 0, 0.2, 0.35, 0.7), (-1.1, 0, 0.35, 1.0, 0.98), (0.2, 0, 0.3, 0.95, 0.95), (1.6, -0.1, 0.05, 0.2, 0.6)], 0)
    slab(m, both_halves([(0.55, 0.3), (0.1, 0.6), (-1.4, 0.6)]), 0.9, 1.06, PALE, 0.08)
    eye(m, (1.05, 0.5, 0), 0.28)
    with m.frame((1.35, 0.22, 0), (0, 0, -19)):
        wing(m, ORIGIN, both_halves([(1.7, 0), (0.2, 0.5), (0, 0.45)]), thick=0.12, rim=0.08)
    wing(m, (0, 0.85, 0), both_halves([(-1.9, 0), (-2.2, 1.4), (-2.9, 1.45), (-2.55, 0)]), thick=0.14, rim=0.14)
    m.box((-0.5, 1.12, 0), (0.5, 0.14, 1.9), IRON)
    for side in m.sides():
        m.prism((0, 0, 0.85), [(-1.7, 0), (-2.2, 0.85), (-2.6, 0.85), (-2.4, 0)], 0.1, BLACK)
        spike(m, (2.3, -0.6, 0.9), (3.1, -0.7, 0.8), 0.2, PALE)
        with m.node("lights"):
            m.box((-0.5, 1.3, 0.55), (0.45, 0.24, 0.8), lamp("#ff1420", 7), taper=(0.6, 0.85))


@model("wardens/outrider")
def outrider(m: Model) -> None:
    """The patrol car's chassis, with a plough, and a gun in place of its roof."""
    chassis(m)
    eye(m, (1.7, 0.12, 0), 0.27)
    m.lathe((-0.4, 0.3, 0), [(1.0, 0), (0.55, 0.5), (0.35, 0.9)], IRON, sides=6)
    for _ in m.sides():
        wing(m, (0, -0.6, 0), [(3.3, 0.1), (2.3, 1.6), (1.9, 1.6), (2.4, 0.1)], thick=0.25, rim=0.14, face=RED_PAINT)
        wing(m, (0, 0, 1.0), [(-1.2, 0), (-2.4, 1.2), (-3.0, 1.25), (-2.4, 0)], -72, 0.14, 0.14, RED_PAINT)
    with m.node("gun", (-0.4, 1.35, 0)):
        fuselage(m, [(-0.9, -0.1, 0.05, 0.25, 0.4), (0, -0.25, 0.05, 0.45, 0.7), (0.7, -0.1, 0.05, 0.25, 0.4)], 0.1)
        barrel(m, (0.5, 0.1, 0), 0.2, 1.6, (0, 0, -80))


@model("wardens/bulwark")
def bulwark(m: Model) -> None:
    """A tank behind layers of sloped plate, with a short, fat howitzer."""
    fuselage(m, [(-4.3, -1.0, 0, 0.9, 2.2), (-3, -1.5, 0, 1.3, 2.7), (2.2, -1.5, 0, 1.2, 2.7), (4.9, -1.3, -0.8, -0.4, 1.5)], 0)
    eye(m, (3.75, 0.35, 0), 0.5)
    for _ in m.sides():
        track(m, (0, -1.3, 2.7), 9.2, 1.8, 1.7)
        for x in (2.9, 0.2, -2.5):
            with m.frame((x, 0.75, 2.0), (28, 0, -5)):
                wing(m, ORIGIN, [(1.2, 0), (1.7, 1.0), (1.2, 2.25), (-1.6, 2.25), (-1.6, 0)], thick=0.5, rim=0.22)
                strip(m, (0.7, 0.27, 1.55), (-0.9, 0.27, 1.55), 0.2)
        with m.frame((5.1, -1.2, 0), (0, -12, 0)), m.frame(turn=(0, 0, -60)):
            wing(m, ORIGIN, [(1.1, 0), (0.7, 1.1), (1.1, 2.2), (0.6, 3.5), (-0.9, 3.4), (-0.7, 0)], thick=0.45, rim=0.2)
        thruster(m, (-4.5, 1.5, 1.1), 0.42, 1.6, (0, 0, 45))
    m.cylinder((-0.4, 1.35, 0), 2.0, 0.5, IRON, sides=8)
    m.cylinder((-0.4, 1.5, 0), 2.1, 0.14, RUNNING, sides=8)
    with m.node("turret", (-0.4, 1.6, 0)):
        fuselage(m, [(-2.7, 0.4, 0.7, 1.2, 1.2), (-1.2, 0, 0.55, 1.7, 2.3), (0.9, 0, 0.5, 1.55, 2.1), (2.3, 0.1, 0.4, 0.7, 0.9)], 0.17)
        barrel(m, (0.3, 0.7, 0), 0.72, 3.5, (0, 0, -50))
        m.lathe((-1.2, 1.65, 0.3), [(0.55, 0), (0.45, 0.2)], PALE, sides=6)
        for _ in m.sides():
            wing(m, (0, 1.5, 0.9), [(0.9, 0), (0.7, 1.3), (-1.9, 1.6), (-1.5, 0)], 36, 0.35, 0.14, IRON)
            m.beam((0.2, 1.5, 0.85), (1.7, 2.3, 0.7), 0.22, PALE)
            spike(m, (-1.9, 1.2, 1.0), (-2.9, 3.1, 1.2), 0.1, PALE, 3)


@model("wardens/shield-carrier")
def shield_carrier(m: Model) -> None:
    """A crawler that holds up a red crystal in three claws, with green canisters racked behind."""
    fuselage(m, [(-5.8, -1.4, 0, 0.8, 2.6), (-4.5, -1.8, 0, 1.2, 3.0), (3.2, -1.8, 0, 1.3, 3.0), (6.2, -1.5, -1.0, -0.6, 1.4)], 0.2)
    eye(m, (4.9, 0.3, 0), 0.52)
    m.lathe((0, 1.0, 0), [(2.2, 0), (1.7, 0.9), (0.8, 1.5), (0.5, 4.6), (0.9, 5.0)], BLACK, sides=6)
    band(m, (0, 5.5, 0), 3.5, 0.35, 0.35, RUNNING)
    for _ in m.around(3, 60):
        wing(m, ORIGIN, [(0.7, 1.2), (2.1, 1.2), (1.9, 3.4), (3.4, 5.6), (2.9, 7.6), (1.5, 9.6), (2.1, 7.3), (2.1, 5.8), (0.7, 3.8)], -90, 0.45, 0.2)
    with m.node("crystal", (0, 8, 0)):
        m.lathe(ORIGIN, [(0, -1.9), (1.2, 0), (0, 2.0)], EYE, sides=4)
    for _ in m.sides():
        for x in (3.1, -3.1):
            track(m, (x, -1.7, 3.15), 5.7, 1.8, 1.6)
            wing(m, (x, 0, 2.6), [(2.2, 0), (2.9, 1.0), (2.0, 1.75), (-2.6, 1.75), (-2.6, 0)], 20, 0.4, 0.2)
            strip(m, (x + 1.4, -0.1, 3.6), (x - 1.6, -0.1, 3.6), 0.2)
        m.lathe((-4, 0.6, 1.7), [(1.0, 0), (0.9, 2.4), (0.5, 2.8)], PALE, sides=6)
        m.cylinder((-4, 2.2, 1.7), 0.98, 0.6, lamp("#30ffa0", 1.5), sides=6)
    with m.node("gun", (2.8, 1.3, 0)):
        m.lathe(ORIGIN, [(0.9, -0.2), (0.6, 0.8)], BLACK, sides=6)
        barrel(m, (0, 0.5, 0), 0.3, 2.6, (0, 0, -30))
