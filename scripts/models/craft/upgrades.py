"""What each upgrade bolts to the tug, in the tug's frame. Each has a place of its own, so that all fit together."""
from craft.parts import ACROSS, FORWARD, band, blade, both_halves, slab, spike
from craft.tug import BRIGHT, FAN_AT, FRAME, HULL, TRIM
from kit import ORIGIN, RUST, SOOT, Model, Paint, lamp, model

PLATE = Paint("#4a525e", metal=0.4, rough=0.4)
GOLD = Paint("#e0b040", metal=0.5, rough=0.3)
COIL = Paint("#c8703c", metal=0.5, rough=0.35)
CRYSTAL = lamp("#9fe4ff", 1.4)


@model("tug/hold-1")
def hold_1(m: Model) -> None:
    """A skip of scrap, hung on the stern."""
    with m.frame((-2.62, -0.3, 0)):
        m.lathe(ORIGIN, [(0.4, -0.3), (0.56, 0.26), (0.48, 0.26), (0.44, 0.05)], Paint("#a88420"), sides=4)
        for at, turn, paint in [((0.1, 0.16, 0.12), (20, 30, 10), RUST), ((-0.1, 0.18, -0.1), (-15, 70, 25), BRIGHT)]:
            m.box(at, (0.36, 0.2, 0.24), paint, turn)


@model("tug/hold-2")
def hold_2(m: Model) -> None:
    """A framed crate on each side of the skip."""
    for _ in m.sides():
        m.box((-2.62, -0.32, 0.66), (0.72, 0.5, 0.42), Paint("#3a5058"), bevel=0.04)
        for x in (-2.82, -2.42):
            m.box((x, -0.32, 0.66), (0.08, 0.56, 0.48), BRIGHT)


@model("tug/hull-1")
def hull_1(m: Model) -> None:
    """Slabs of armour round the lift fans."""
    for _ in m.sides():
        for heading in (-145, -35, 10, 170):
            with m.frame(FAN_AT, (0, heading, 0)):
                m.box((0.76, -0.02, 0), (0.16, 0.56, 0.54), PLATE, turn=(0, 0, 8), taper=(0.7, 0.85))


@model("tug/hull-2")
def hull_2(m: Model) -> None:
    """A roll cage over the cab."""
    for _ in m.sides():
        m.tube([(-0.55, 0.5, 0.82), (-0.15, 1.18, 0.72), (1.0, 1.16, 0.72), (1.9, 0.42, 0.74)], 0.065, FRAME, 5)
        m.beam((0.45, 1.17, 0.72), (0.45, 0.5, 0.95), 0.09, FRAME)
    m.beam((-0.12, 1.18, -0.72), (-0.12, 1.18, 0.72), 0.1, FRAME)


@model("tug/hull-3")
def hull_3(m: Model) -> None:
    """Gilded plates on the roof and the shoulders, round a keystone."""
    slab(m, both_halves([(0.95, 0.12), (0.62, 0.2), (0.62, 0)]), 1.1, 1.17, CRYSTAL, 0.02)
    for _ in m.sides():
        blade(m, (0, 1.14, 0), [(0.78, 0.26), (0.72, 0.62), (-0.3, 0.62), (0.0, 0.26)], 0.1, 0.06, GOLD, GOLD)
        blade(m, (0, 0.55, 0.9), [(0.25, 0), (0.1, 0.55), (-0.45, 0.35), (-0.7, 0)], 0.14, 0.08, HULL, GOLD, (14, 0, 0))


@model("tug/magnet-1")
def magnet_1(m: Model) -> None:
    """A horseshoe magnet on each flank."""
    for _ in m.sides():
        with m.frame((FAN_AT[0], 0.15, 2.3)):
            m.tube([(-0.3, 0, 0.36), (-0.3, 0, 0.14), (-0.14, 0, 0), (0.14, 0, 0), (0.3, 0, 0.14), (0.3, 0, 0.36)], 0.13, Paint("#3c4a68"), 4)
            for x in (-0.3, 0.3):
                m.box((x, 0, 0.44), (0.2, 0.2, 0.16), BRIGHT)


@model("tug/magnet-2")
def magnet_2(m: Model) -> None:
    """Copper windings round the rims of the lift fans."""
    for _ in m.sides():
        with m.frame(FAN_AT):
            band(m, (0, 0.25, 0), 0.66, 0.07, 0.06, lamp("#58b8ff", 1.2))
            for _ in m.around(6):
                m.box((0.63, 0.24, 0), (0.2, 0.16, 0.26), COIL)


@model("tug/torch-1")
def torch_1(m: Model) -> None:
    """A crystal, held in claws on the torch."""
    with m.frame((2.9, 0.56, 0), FORWARD):
        m.lathe(ORIGIN, [(0.08, 0), (0.17, 0.25), (0, 0.7)], CRYSTAL, sides=5)
        for _ in m.around(3):
            m.tube([(0.14, -0.15, 0), (0.26, 0.15, 0), (0.16, 0.45, 0)], [0.06, 0.06, 0.02], FRAME, 3)


@model("tug/torch-2")
def torch_2(m: Model) -> None:
    """Rails and focusing rings ahead of the crystal, fed by two bottles."""
    for x, radius in [(3.4, 0.3), (3.75, 0.22)]:
        band(m, (x, 0.56, 0), radius, 0.07, 0.1, lamp("#ff7018", 1.5), FORWARD, 8)
    for _ in m.sides():
        m.tube([(2.2, 0.6, 0.34), (3.4, 0.56, 0.32), (4.0, 0.56, 0.18)], [0.07, 0.06, 0.02], BRIGHT, 4)
        m.lathe((1.7, 0.64, 0.34), [(0.06, 0), (0.14, 0.1), (0.14, 0.6), (0.06, 0.7)], COIL, (0, 0, -96), 6)


@model("tug/drive-1")
def drive_1(m: Model) -> None:
    """A bottle of solvent on each bulwark, piped to its engine."""
    for _ in m.sides():
        m.lathe((-1.45, 0.68, 0.82), [(0.07, 0), (0.18, 0.12), (0.18, 0.72), (0.07, 0.84)], Paint("#4c7060", rough=0.3), FORWARD, 8)
        m.cylinder((-1.03, 0.68, 0.82), 0.19, 0.12, HULL, FORWARD, 8)
        m.tube([(-1.45, 0.68, 0.82), (-1.7, 0.62, 1.0), (-1.95, 0.3, 1.3)], 0.045, COIL, 4)


@model("tug/drive-2")
def drive_2(m: Model) -> None:
    """A rack of fuel rods behind the winch."""
    m.box((-1.68, 0.42, 0), (0.34, 0.2, 1.1), SOOT)
    for z in (-0.42, -0.2, 0.2, 0.42):
        with m.frame((-1.68, 0.5, z), (0, 0, 28)):
            m.cylinder((0, 0.2, 0), 0.07, 0.4, lamp("#7fdcff", 1.6), sides=5)
            m.cylinder((0, 0.44, 0), 0.095, 0.1, BRIGHT, sides=5)


@model("tug/ram-1")
def ram_1(m: Model) -> None:
    """A steel cutwater, and a tusk on each corner of the ram."""
    blade(m, (0, -0.25, 0), both_halves([(4.1, 0), (2.9, 1.45), (2.6, 1.4), (2.7, 0)]), 0.4, 0.16, PLATE, BRIGHT)
    for _ in m.sides():
        m.prism((0, 0, 1.84), [(1.9, -0.3), (1.9, 0.45), (2.6, 0.3), (3.0, -0.15), (3.9, -0.35), (2.8, -0.6)], 0.14, PLATE)
        m.cylinder((2.4, 0.05, 1.9), 0.16, 0.14, TRIM, ACROSS, 6)
        spike(m, (2.6, 0.2, 0.9), (3.4, 0.35, 0.9), 0.16, BRIGHT)
