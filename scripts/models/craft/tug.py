"""The player's tug. It is nearly always seen from behind and above, so the detail is on its deck and stern."""
from craft.parts import ACROSS, FORWARD, both_halves, fan, named, pivot, slab, spike
from kit import ORIGIN, RUST, SOOT, WARNING, Model, Paint, Point, lamp, model

HULL = Paint("#cfc8b8", rough=0.45)
TRIM = Paint("#ec7410", rough=0.4)
FRAME = Paint("#262a32", metal=0.3, rough=0.5)
BRIGHT = Paint("#858b95", metal=0.6, rough=0.35)
CABIN = Paint("#0e1a22", rough=0.08, finish="Plain", glow=0.07, light="#58c8f0")
DRIVE = lamp("#7fdcff", 3)
AMBER = lamp("#ffa020", 3)
WHITE = lamp("#fff0d8", 4)
TETHER = lamp("#30ffa0", 0.9)

FAN_AT = (0.8, 0.2, 1.55)
NACELLE_Z = 1.7


def section(x: float, low: float, high: float, half: float, chamfer: float) -> list[Point]:
    """A rectangle across the hull, with its corners cut."""
    right = [(low, half - chamfer), (low + chamfer, half), (high - chamfer, half), (high, half - chamfer)]
    return [(x, y, z) for y, z in both_halves(right)]


def hull(m: Model) -> None:
    m.loft([section(-2.0, -0.4, 0.2, 0.7, 0.15), section(-1.3, -0.8, 0.3, 0.86, 0.25), section(1.4, -0.8, 0.3, 0.95, 0.25),
            section(2.4, -0.5, 0.1, 0.8, 0.15)], FRAME)
    m.loft([section(-0.25, -0.25, 0.58, 0.98, 0.16), section(1.45, -0.25, 0.58, 0.98, 0.16),
            section(2.3, -0.2, 0.3, 0.78, 0.12)], TRIM)
    m.box((-1.15, 0.31, 0), (1.8, 0.06, 1.3), SOOT)
    for _ in m.sides():
        m.prism((0, 0, 0.78), [(-2.15, -0.15), (-2.15, 0.36), (-1.9, 0.52), (-0.7, 0.52), (-0.4, 0.72), (-0.2, 0.72), (-0.2, -0.15)],
                0.26, HULL, bevel=0.04)
        m.box((-2.16, 0.14, 0.78), (0.05, 0.3, 0.13), AMBER)
        m.tube([(-1.3, -0.6, 0.7), (-1.2, -0.85, 0.85), (1.3, -0.85, 0.85), (1.7, -0.6, 0.8)], 0.07, BRIGHT, 4)
        m.box((1.85, 0.44, 0.45), (0.55, 0.06, 0.26), SOOT, turn=(0, 0, -18))
    # The stern: a radiator over a striped bumper.
    m.box((-2.03, 0.06, 0), (0.1, 0.42, 1.2), SOOT)
    m.box((-2.07, 0.06, 0), (0.04, 0.26, 0.9), lamp("#ff7020", 0.7))
    for nth in range(5):
        m.box((-2.11, 0.06, nth * 0.22 - 0.44), (0.1, 0.4, 0.11), FRAME)
    m.box((-2.12, -0.33, 0), (0.36, 0.3, 1.8), WARNING, bevel=0.05)


def cab(m: Model) -> None:
    plan = both_halves([(1.6, 0.36), (1.2, 0.72), (-0.05, 0.72), (-0.2, 0.55)])
    roof = both_halves([(1.14, 0.3), (0.9, 0.6), (0.02, 0.6), (-0.1, 0.46)])
    m.loft([[(x, 0.56, z) for x, z in plan], [(x, 0.98, z) for x, z in roof]], CABIN)
    for (x, z), (top_x, top_z) in zip(plan, roof):
        m.beam((x, 0.54, z), (top_x, 1.0, top_z), 0.1, HULL)
    slab(m, both_halves([(1.26, 0.33), (0.96, 0.68), (-0.02, 0.68), (-0.2, 0.52)]), 0.97, 1.1, HULL, 0.07)
    m.box((0.52, 1.105, 0), (1.3, 0.02, 0.3), TRIM)
    m.lathe((0.3, 1.1, 0), [(0.25, 0), (0.25, 0.05), (0.17, 0.09)], FRAME, sides=8)
    m.box((-0.16, 0.76, 0), (0.12, 0.44, 0.3), HULL, turn=(0, 0, -12))
    for _ in m.sides():
        m.box((0.92, 1.13, 0.4), (0.2, 0.12, 0.22), FRAME)
        m.box((1.03, 1.13, 0.4), (0.02, 0.08, 0.17), WHITE)
    m.tube([(-0.3, 0.7, -0.8), (-0.36, 1.0, -0.8), (-0.55, 1.75, -0.8)], [0.05, 0.025, 0.012], BRIGHT, 4)
    m.tube([(-0.4, 0.4, 0.55), (-0.4, 1.05, 0.55), (-0.58, 1.24, 0.55)], 0.1, FRAME, 6)
    m.cylinder((-0.4, 0.82, 0.55), 0.13, 0.36, BRIGHT, sides=6)


def ram(m: Model) -> None:
    def rib(x: float, z: float) -> list[Point]:
        return [(x + dx, y, z) for dx, y in [(0, -0.62), (-0.3, -0.15), (-0.28, 0.36), (-0.62, 0.44), (-0.72, -0.5)]]
    m.loft([rib(2.75, -1.55), rib(3.15, -0.4), rib(3.15, 0.4), rib(2.75, 1.55)], WARNING)
    for _ in m.sides():
        m.prism((0, 0, 1.62), [(1.75, -0.45), (1.75, 0.2), (2.1, 0.58), (2.6, 0.58), (2.75, -0.05), (3.4, -0.5), (3.3, -0.66), (2.2, -0.66)],
                0.3, HULL, bevel=0.05)
        m.box((2.35, 0.59, 1.62), (0.4, 0.04, 0.2), FRAME)
        m.box((2.68, 0.3, 1.62), (0.06, 0.26, 0.16), WHITE, turn=(0, 0, 13))
        m.beam((1.5, 0.1, 0.85), (2.3, 0.1, 1.2), 0.2, BRIGHT, 6)
        for x, z in [(3.05, 0.35), (2.85, 1.0)]:
            spike(m, (x - 0.15, -0.45, z), (x + 0.35, -0.62, z), 0.2, BRIGHT)
    # The torch.
    m.box((2.1, 0.46, 0), (0.5, 0.3, 0.4), FRAME, taper=(0.8, 0.7))
    m.lathe((2.3, 0.56, 0), [(0.1, 0), (0.1, 0.3), (0.16, 0.34), (0.16, 0.6), (0.09, 0.75)], BRIGHT, FORWARD, 8)
    spike(m, (3.05, 0.56, 0), (3.25, 0.56, 0), 0.07, AMBER)


def winch(m: Model) -> None:
    coils = [(0.3 + 0.045 * (nth % 2), -0.36 + 0.12 * nth) for nth in range(7)]
    m.lathe((-1.0, 0.66, 0), coils, BRIGHT, ACROSS, 8)
    for _ in m.sides():
        m.lathe((-1.0, 0.66, 0.36), [(0.45, 0), (0.42, 0.1)], FRAME, ACROSS, 10)
        m.tube([(-1.5, 0.45, 0.76), (-1.85, 1.12, 0.56), (-1.92, 1.24, 0.38), (-1.92, 1.24, 0)], 0.1, TRIM, 4)
        m.beam((-2.05, 0.4, 0.76), (-1.84, 1.0, 0.6), 0.08, BRIGHT)
    m.cylinder((-1.98, 1.04, 0), 0.17, 0.16, FRAME, ACROSS, 8)
    m.tube([(-1.0, 1.0, 0), (-2.0, 1.2, 0), (-2.17, 1.05, 0), (-2.17, 0.8, 0)], 0.03, TETHER, 4)
    m.lathe((-2.17, 0.56, 0), [(0.17, 0), (0.17, 0.1), (0.06, 0.26)], BRIGHT, sides=6)
    m.cylinder((-1.9, 1.33, 0), 0.15, 0.08, FRAME, sides=8)
    with m.node("beacon", (-1.9, 1.37, 0)):
        m.lathe(ORIGIN, [(0.11, 0), (0.11, 0.12), (0.05, 0.19)], Paint("#a05808", finish="Plain", glow=7, light="#ffa020"), sides=8)


def lift_fan(m: Model, side: int) -> None:
    m.lathe(FAN_AT, [(0.52, -0.35), (0.68, -0.3), (0.72, 0.08), (0.58, 0.22)], TRIM, sides=12, closed=True)
    with m.frame(FAN_AT):
        m.cylinder((0, -0.15, 0), 0.58, 0.1, SOOT, sides=8)
        m.box((0, 0.02, 0.68), (0.5, 0.42, 0.16), FRAME)
        m.box((0, 0.21, -0.05), (0.09, 0.05, 1.3), FRAME)
        m.box((0, 0.05, -0.62), (0.7, 0.42, 0.2), FRAME)
    fan(m, named("fan", side), (FAN_AT[0], FAN_AT[1] + 0.07, FAN_AT[2]), 0.5, 7, BRIGHT, TRIM, 0.24)


def nacelle(m: Model, side: int) -> None:
    m.loft([[(x, y, z) for x, y in [(front, -0.1), (front - 0.15, 0.16), (back, 0.16), (back, -0.2)]]
            for z, front, back in [(0.8, -0.9, -1.95), (1.5, -1.55, -2.1)]], FRAME)
    with pivot(m, named("nacelle", side), (-2.0, 0.05, NACELLE_Z)), m.frame((0, 0.05, NACELLE_Z)):
        m.lathe(ORIGIN, [(0.36, -0.7), (0.44, -0.35), (0.58, -0.55), (0.6, -0.85)], FRAME, FORWARD, 10)
        spike(m, (-0.7, 0, 0), (-0.3, 0, 0), 0.2, BRIGHT, 6)
        m.lathe(ORIGIN, [(0.63, -0.8), (0.63, -1.4)], TRIM, FORWARD, 10)
        m.lathe(ORIGIN, [(0.6, -1.4), (0.6, -1.75), (0.54, -1.95)], HULL, FORWARD, 10)
        m.lathe(ORIGIN, [(0.4, -2.15), (0.54, -2.3), (0.46, -2.78), (0.36, -2.5)], FRAME, FORWARD, 10)
        m.lathe(ORIGIN, [(0.34, -2.52), (0, -2.7)], DRIVE, FORWARD, 10)
        m.cylinder((-2.05, 0, 0), 0.4, 0.22, lamp("#3c90ff", 0.8), FORWARD, 8)
        with m.frame(turn=FORWARD):
            for _ in m.around(5):
                m.box((0.53, -2.28, 0), (0.07, 0.95, 0.34), FRAME, turn=(0, 0, -4), taper=(1.5, 0.35))
        m.box((-1.3, 0.58, -0.08), (0.66, 0.12, 0.36), FRAME, taper=(0.85, 0.8))
        for nth in range(3):
            m.box((-1.48 + nth * 0.18, 0.65, -0.08), (0.07, 0.03, 0.26), BRIGHT)
        with m.frame((0, 0.42, 0.28), (24, 0, 0)):
            m.prism(ORIGIN, [(-1.0, 0), (-1.75, 0.8), (-2.3, 0.8), (-1.95, 0)], 0.11, TRIM)
            m.box((-2.05, 0.82, 0), (0.62, 0.08, 0.14), HULL)
            m.box((-2.38, 0.82, 0), (0.06, 0.06, 0.08), WHITE)


def damage(m: Model) -> None:
    ember, char = lamp("#ff8010", 4), Paint("#0a0908", rough=0.95)
    gash = [(0.5, 0.02), (0.22, 0.14), (0.24, 0.3), (0, 0.2), (-0.28, 0.32), (-0.26, 0.1), (-0.48, -0.04), (-0.18, -0.14),
            (-0.12, -0.3), (0.14, -0.15)]
    with m.node("damage"):
        for at, turn, scale in [((0.35, 1.1, -0.33), (0, 10, 0), 1.1), ((-1.1, 0.52, 0.8), ORIGIN, 0.75), ((1.75, 0.48, 0.5), (0, 0, -18), 0.9)]:
            with m.frame(at, turn, (scale,) * 3):
                slab(m, gash, -0.04, 0.03, char)
                m.tube([(-0.3, 0.04, 0), (-0.1, 0.1, 0.1), (0.08, 0.04, -0.07), (0.3, 0.08, 0.04)], 0.035, ember, 3)
                m.prism((0.1, 0, -0.2), [(-0.3, 0), (-0.2, 0.3), (-0.05, 0.16), (0.15, 0.34), (0.25, 0)], 0.03, RUST, (-35, 0, 0))
        m.box((-2.3, -0.15, -0.4), (0.04, 0.6, 0.6), RUST, turn=(25, 15, -35))
        m.tube([(-2.1, 0.2, -0.3), (-2.4, 0.25, -0.15), (-2.55, -0.1, 0.1), (-2.5, -0.5, 0.05)], 0.03, ember, 3)


@model("tug/tug")
def tug(m: Model) -> None:
    """A pusher tug: a ram, a cab between two lift fans, a winch deck, and two engines that steer."""
    hull(m)
    cab(m)
    ram(m)
    winch(m)
    for side in m.sides():
        lift_fan(m, side)
        nacelle(m, side)
    damage(m)
