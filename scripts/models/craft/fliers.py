"""The wardens that fly."""
from craft.parts import FORWARD, band, both_halves, fan, horn, named, pivot, spike
from craft.warden_parts import ALERT, BLACK, EYE, IRON, PALE, RED_PAINT, RUNNING, barrel, duct, eye, fuselage, strip, thruster, wing
from kit import ORIGIN, Model, Paint, lamp, model


@model("wardens/gunship")
def gunship(m: Model) -> None:
    """A hunched body between two ducted rotors, with a forked tail and a chin gun."""
    fuselage(m, [(-6.2, 0.4, 0.55, 0.7, 0.2), (-2.6, -0.1, 0.4, 0.9, 0.5), (-1.2, -0.9, 0.1, 1.35, 1.35), (1.6, -0.8, 0, 1.15, 1.3),
                 (3.7, -0.5, -0.15, 0.3, 0.55)])
    eye(m, (3.75, -0.1, 0), 0.42)
    wing(m, (0, 1.25, 0), [(1.2, 0), (-1.4, 0.8), (-2.6, 0.75), (-1.6, -0.2)], -90, 0.2, 0.15)
    with m.frame((1.4, 1.22, 0), (0, 0, -20)):
        wing(m, ORIGIN, both_halves([(3.2, 0), (0.6, 0.8), (-0.2, 0.6)]), thick=0.2, rim=0.14)
    for side in m.sides():
        wing(m, (0, 0.5, 0), [(1.3, 0.9), (0.5, 2.2), (-0.7, 2.2), (-1.5, 0.9)], thick=0.45)
        duct(m, (0, 0.6, 3.9), 2.05, 0.8)
        fan(m, named("rotor", side), (0, 0.65, 3.9), 1.72, 4, IRON, PALE)
        wing(m, (0, 0.6, 0), [(2.9, 5.5), (0.4, 6.25), (-1.7, 6.1), (-0.4, 5.7)], rim=0.13)
        strip(m, (0.6, 0.78, 5.98), (-0.8, 0.78, 5.98), 0.2)
        wing(m, (0, 0.55, 0.1), [(-4.4, 0), (-6.0, 2.1), (-6.9, 2.3), (-6.1, 0)], -52, rim=0.17)
        strip(m, (-6.0, 2.2, 1.4), (-6.9, 2.35, 1.5), 0.2)
        strip(m, (2.9, 0.25, 0.66), (1.0, 0.62, 1.0))
        strip(m, (-1.4, -0.55, 0.85), (-5.4, 0.3, 0.2), 0.18)
        thruster(m, (-2.7, 0.75, 0.85), 0.42, 2.2)
        m.lathe((-0.4, -0.35, 1.8), [(0.25, 0), (0.4, 0.3), (0.4, 1.7), (0, 2.3)], IRON, FORWARD, 5)
        m.box((0.4, 0.15, 1.8), (0.9, 0.5, 0.14), BLACK)
    with m.node("gun", (1.9, -1.1, 0)):
        m.lathe(ORIGIN, [(0.35, -0.4), (0.65, -0.1), (0.55, 0.4)], BLACK, sides=6)
        for _ in m.sides():
            barrel(m, (0.3, 0, 0.22), 0.18, 1.7, coils=1)


@model("wardens/raider")
def raider(m: Model) -> None:
    """A flying wing, like an arrowhead, with a gun slung under it."""
    fuselage(m, [(-2.2, -0.2, 0, 0.3, 0.5), (-0.6, -0.7, 0, 0.95, 1.1), (1.0, -0.6, 0, 0.75, 0.85), (2.0, -0.3, 0, 0.35, 0.4)], 0.1)
    eye(m, (1.9, 0.12, 0), 0.4)
    wing(m, (0, 0.6, 0), [(0.6, 0), (-1.6, 0.75), (-2.6, 0.75), (-1.7, -0.3)], -90, 0.16, 0.13)
    for _ in m.sides():
        wing(m, ORIGIN, [(1.3, 0.5), (3.2, 0.7), (1.2, 1.7), (-1.5, 4.4), (-2.9, 4.4), (-1.5, 2.2), (-2.0, 0.5)], thick=0.34, rim=0.24)
        wing(m, (0, 0.22, 0), [(0.6, 0.8), (-0.9, 2.3), (-1.3, 0.8)], thick=0.2, rim=0.1, face=IRON)
        wing(m, (0, 0, 4.3), [(-0.6, 0), (-2.6, 1.4), (-3.3, 1.4), (-2.7, 0), (-3.0, -0.7), (-2.2, -0.6)], -78, 0.2, 0.24, RUNNING)
        m.box((-0.6, 0, 2.8), (0.36, 0.56, 3.2), RUNNING, turn=(0, -45, 0))
        thruster(m, (-2.5, 0.15, 1.2), 0.4, 2.0)
    with m.node("gun", (1.0, -0.8, 0)):
        m.lathe(ORIGIN, [(0.3, -0.35), (0.55, 0), (0.45, 0.3)], BLACK, sides=6)
        barrel(m, (0.2, 0, 0), 0.22, 1.9)


@model("wardens/firebug")
def firebug(m: Model) -> None:
    """A beetle whose abdomen is a tank of burning fuel, with a mortar for a horn."""
    with m.frame((0, -0.4, 0)):
        m.lathe(ORIGIN, [(0.8, -5.0), (1.8, -4.0), (2.25, -2.2), (1.9, -0.5), (1.1, 0.6)], lamp("#ff4a00", 1.2), FORWARD, 8)
        for back, front, wide, narrow in [(-0.5, 0.9, 2.0, 1.4), (-2.2, -1.6, 2.4, 2.3), (-3.7, -3.2, 2.1, 2.2)]:
            m.lathe(ORIGIN, [(wide, back), (narrow, front)], BLACK, FORWARD, 8)
            m.cylinder((back, 0, 0), wide + 0.06, 0.2, PALE, FORWARD, 8)
        m.lathe(ORIGIN, [(0, -5.9), (0.7, -5.2), (1.65, -4.3)], BLACK, FORWARD, 8)
    fuselage(m, [(0.4, -1.3, 0, 1.3, 1.4), (2.2, -1.1, -0.1, 1.0, 1.35), (3.4, -0.6, -0.2, 0.3, 0.65)])
    eye(m, (3.4, -0.15, 0), 0.5)
    for _ in m.sides():
        wing(m, (0, 1.2, 0.8), [(1.3, 0), (1.1, 2.4), (-0.8, 5.0), (-3.0, 5.9), (-1.7, 3.2), (-0.3, 0)], -22, 0.3, 0.24)
        strip(m, (0.4, 2.0, 2.8), (-1.3, 2.93, 5.05), 0.42)
        thruster(m, (0.9, -1.5, 2.1), 0.6, 1.9, (180, 0, 0))
        horn(m, [(2.6, -0.7, 0.9), (3.9, -1.2, 1.5), (4.3, -1.3, 0.4)], 0.3, PALE, 3)
        m.tube([(-0.4, 1.3, 0.6), (0.4, 2.0, 0.6), (1.9, 1.4, 0.4)], 0.17, RED_PAINT, 4)
        for x in (-0.8, -2.2):
            m.tube([(x, -1.8, 1.3), (x + 0.4, -2.0, 2.9), (x - 0.8, -2.8, 2.5)], [0.25, 0.18, 0], IRON, 3)
    with m.node("gun"):
        barrel(m, (1.9, 0.5, 0), 0.58, 2.9, (0, 0, -37))


@model("wardens/wasp")
def wasp(m: Model) -> None:
    """A pinched waist, a banded abdomen, and four wings that beat."""
    fuselage(m, [(-0.4, -0.1, 0, 0.15, 0.15), (0.1, -0.45, 0.05, 0.6, 0.55), (0.8, -0.35, 0.05, 0.45, 0.5), (1.2, -0.2, 0.05, 0.3, 0.3)], 0.08)
    eye(m, (1.2, 0.1, 0), 0.3)
    with m.frame((-0.3, 0, 0), (0, 0, 115)):
        profile = [(0.15, 0), (0.58, 0.5), (0.68, 0.8), (0.66, 1.0), (0.58, 1.35), (0.48, 1.55), (0.3, 1.9), (0, 2.7)]
        for low, high, paint in zip(profile, profile[1:], [BLACK, PALE, RUNNING, BLACK, RUNNING, BLACK, PALE]):
            m.lathe(ORIGIN, [low, high], paint, sides=6)
    for side in m.sides():
        with pivot(m, named("wings", side), (0.3, 0.45, 0.3)):
            wing(m, (0, 0.45, 0.3), [(0.55, 0), (0.7, 1.3), (-0.3, 2.6), (-0.25, 1.1), (0.25, 0)], -28, 0.1, 0.17, RUNNING)
            wing(m, (0, 0.35, 0.3), [(0.2, 0), (-0.4, 1.3), (-1.4, 1.8), (-0.8, 0.6), (-0.1, 0)], -8, 0.08, 0.15)
        for x in (0.1, 0.6):
            m.tube([(x, -0.3, 0.3), (x + 0.3, -0.6, 0.75), (x - 0.2, -1.1, 0.5)], [0.09, 0.07, 0], IRON, 3)
        spike(m, (1.0, 0.35, 0.15), (1.9, 0.95, 0.5), 0.07, PALE, 3)
    with m.node("gun"):
        barrel(m, (0.6, -0.38, 0), 0.16, 1.6)


@model("wardens/lancer")
def lancer(m: Model) -> None:
    """A rail gun with a ship on the end: two long rails, upright vanes, and coils that charge."""
    fuselage(m, [(-5.2, -0.2, 0, 0.2, 0.2), (-3, -1.1, 0, 1.1, 0.9), (-0.8, -0.9, 0, 1.0, 0.8), (1.0, -0.4, 0, 0.4, 0.45)], 0.12)
    eye(m, (-0.2, 1.05, 0), 0.42)
    band(m, (-2, 0, 0), 3.2, 0.45, 0.7, BLACK, FORWARD)
    band(m, (-2, 0, 0), 3.3, 0.16, 0.2, RUNNING, FORWARD)
    thruster(m, (-5.4, 0, 0), 0.5, 1.4)
    for roll in (-90, 90):
        wing(m, ORIGIN, [(-0.7, 0.6), (-1.0, 3.0), (0.2, 5.1), (-2.6, 3.6), (-3.8, 0.6)], roll, 0.4, 0.26)
        wing(m, ORIGIN, [(0, 0.2), (8.5, 0.2), (6.6, 0.62), (1.4, 0.75), (0, 0.9)], roll, 0.36, 0.14)
    for _ in m.sides():
        wing(m, ORIGIN, [(-1.2, 0.7), (-1.8, 3.1), (-3.6, 3.3), (-2.7, 2.4), (-3.2, 0.7)], thick=0.26)
        m.lathe((-1.5, 0, 1.1), [(0.3, 0), (0.36, 1.6), (0, 2.8)], IRON, FORWARD, 5)
    with m.node("coils"):
        strip(m, (1, 0, 0), (7.6, 0, 0), 0.22, ALERT)
        for x, radius in [(2, 1.5), (3.5, 1.2), (5, 0.95)]:
            m.ring((x, 0, 0), radius - 0.2, 0.3, 0.3, IRON, FORWARD, 6)
            band(m, (x, 0, 0), radius + 0.12, 0.2, 0.24, ALERT, FORWARD, 6)


@model("wardens/drone")
def drone(m: Model) -> None:
    """A warhead with an eye in it, and three blades swept forwards."""
    m.lathe(ORIGIN, [(0.35, -1.7), (0.85, -0.3), (0.95, 0.4), (0.7, 1.0)], BLACK, FORWARD, 6)
    m.cylinder((0.35, 0, 0), 1.0, 0.2, PALE, FORWARD, 6)
    m.cylinder((-0.5, 0, 0), 0.84, 0.16, RUNNING, FORWARD, 6)
    eye(m, (1.15, 0, 0), 0.5)
    thruster(m, (-2.1, 0, 0), 0.45, 0.9)
    with m.node("blades", ORIGIN, FORWARD), m.frame(turn=(0, 0, 90)):
        for roll in (-90, 30, 150):
            wing(m, ORIGIN, [(0, 0.7), (0.4, 1.5), (2.2, 1.8), (-0.4, 2.3), (-1.3, 0.4)], roll, 0.2, 0.17)


@model("wardens/mine")
def mine(m: Model) -> None:
    """Two armoured shells, parted on a red core, with horns all round."""
    m.cylinder(ORIGIN, 1.45, 0.5, lamp("#ff1408", 3.5), sides=8)
    for roll in (0, 180):
        with m.frame(turn=(roll, 0, 0)):
            m.lathe(ORIGIN, [(1.6, 0.35), (1.25, 1.05), (0.5, 1.5)], BLACK, sides=8)
            m.lathe(ORIGIN, [(1.75, 0.18), (1.6, 0.38)], PALE, sides=8)
            for _ in m.around(4, 45):
                m.tube([(0.9, 0.9, 0), (1.25, 1.25, 0)], [0.4, 0.28], IRON, 5)
                spike(m, (1.25, 1.25, 0), (1.85, 1.85, 0), 0.18, PALE)
            m.lathe(ORIGIN, [(0.45, 1.45), (0.28, 1.85)], IRON, sides=6)
            with m.node("fuses"):
                spike(m, (0, 1.85, 0), (0, 2.6, 0), 0.26, EYE)
    with m.node("blades"):
        for _ in m.around(4):
            wing(m, ORIGIN, [(1.3, -0.4), (2.1, -0.35), (2.7, 0.4), (1.3, 0.4)], thick=0.2, rim=0.13)


@model("wardens/missile")
def missile(m: Model) -> None:
    """A pale dart with a red seeker."""
    m.lathe(ORIGIN, [(0.34, -1.6), (0.45, -1.0), (0.45, 1.0)], PALE, FORWARD, 8)
    m.lathe(ORIGIN, [(0.5, 0.9), (0.52, 1.6), (0.36, 2.2)], BLACK, FORWARD, 8)
    m.lathe(ORIGIN, [(0.36, 2.2), (0, 2.95)], EYE, FORWARD, 8)
    m.cylinder((0, 0, 0), 0.47, 0.3, RED_PAINT, FORWARD, 8)
    thruster(m, (-1.9, 0, 0), 0.36, 0.6)
    for roll in (45, 135, 225, 315):
        wing(m, ORIGIN, [(-0.2, 0.3), (-1.3, 1.3), (-1.9, 1.4), (-1.5, 0.3)], roll, 0.1, 0.12, RED_PAINT)
        wing(m, ORIGIN, [(1.7, 0.4), (1.0, 0.9), (1.1, 0.4)], roll, 0.1, 0.08, PALE)


@model("wardens/shell")
def shell(m: Model) -> None:
    """A red-hot slug, with black fins. It is 2 m long."""
    m.lathe(ORIGIN, [(0.35, -0.9), (0.6, -0.3), (0.55, 0.4), (0, 1.1)], lamp("#ff1c00", 4), FORWARD, 8)
    m.cylinder((-0.1, 0, 0), 0.64, 0.25, BLACK, FORWARD, 8)
    for roll in (45, 135):
        m.prism(ORIGIN, [(-0.2, -0.55), (-0.2, 0.55), (-1.1, 0.8), (-0.9, 0), (-1.1, -0.8)], 0.1, BLACK, (roll, 0, 0))


@model("wardens/incendiary")
def incendiary(m: Model) -> None:
    """A fire pot in an iron cage."""
    m.sphere(ORIGIN, 0.68, lamp("#ff5008", 4), 8, 4)
    for turn in (ORIGIN, FORWARD, (90, 0, 0)):
        band(m, ORIGIN, 0.82, 0.2, 0.2, Paint("#16181d"), turn, 8)
