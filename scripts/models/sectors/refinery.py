"""The Refinery: tanks, pipe racks and flare stacks."""
import math

from fittings import rod
from kit import CONCRETE, ORIGIN, RUST, WARNING, Model, Paint, lamp, model
from sectors.parts import ALONG_X, IRON, arc, band, derrick, kerb, ladder, lorry, polar, rail, spread, zigzag

OCHRE = Paint("#8c6a1e", rough=0.45)
LAGGING = Paint("#84878a", metal=0.7, rough=0.35)
ENAMEL = Paint("#8c897c", rough=0.45, finish="Panels")
OXIDE = Paint("#52291c", rough=0.6)
SHUTTER = Paint("#4a5450", metal=0.3, finish="Ribs")
FAR_STEEL = Paint("#3a362c", rough=0.8)
FAR_TANK = Paint("#625e4c", rough=0.8)
SODIUM = lamp("#ffc466", 7)


@model("refinery/tank_side")
def tank_side(m: Model) -> None:
    """Half of a tank's fittings: a winding stair, a girder and a riser."""
    band(m, 3.15, 2.75, 0.22, IRON, 0.3)
    band(m, 3.15, 1.5, 0.5, OCHRE)
    flight = list(zip(spread(-70, 70, 6), spread(-2.9, 2.9, 6)))
    m.loft([[polar(3.05, angle, y - 0.35), polar(3.6, angle, y), polar(3.05, angle, y)] for angle, y in flight], IRON)
    rail(m, [polar(3.57, angle, y) for angle, y in flight[:-1]], 0.8, OCHRE, 0.06)
    m.tube([polar(3.3, 82, -3), polar(3.3, 82, 1.6), polar(3, 82, 2)], 0.14, OXIDE, 5)
    m.box(polar(3.22, -14, 1.1), (0.16, 0.14, 0.26), SODIUM)


@model("refinery/globe")
def globe(m: Model) -> None:
    """The braced legs, gallery and valves of a spherical tank."""
    m.cylinder((0, -2.87, 0), 3.3, 0.26, IRON, sides=8)
    for _ in m.around(8, 22.5):
        m.tube([(3.15, -2.8, 0), (3.15, 0.2, 0)], 0.16, ENAMEL, 5)
        rod(m, (3.15, -2.7, 0), polar(3.15, 45, -0.3), 0.07, RUST)
        rod(m, (3.15, -0.3, 0), polar(3.15, 45, -2.7), 0.07, RUST)
    m.lathe(ORIGIN, [(3, -0.1), (3.65, 0.2), (3, 0.25)], IRON, sides=16, closed=True)
    rail(m, [polar(3.58, angle, 0.2) for angle in spread(0, 360, 13)], 0.55, OCHRE, 0.055)
    m.cylinder((0, 3.15, 0), 1.1, 0.2, IRON, sides=8)
    rail(m, [polar(1.05, angle, 3.2) for angle in spread(0, 360, 7)], 0.33, OCHRE, 0.05)
    m.cylinder((0.3, 3.35, 0), 0.16, 0.4, LAGGING, sides=5)
    m.box((-0.4, 3.4, 0.3), (0.16, 0.2, 0.16), SODIUM)
    for _ in m.around(2, 30):
        m.tube([(3.36 * math.cos(angle), 0.2 + 3.24 * math.sin(angle), 0) for angle in spread(-0.9, 1.35, 7)], 0.12, OXIDE, 4)
        m.box(polar(3.25, 70, 0.9), (0.18, 0.14, 0.18), SODIUM)


@model("refinery/column_side")
def column_side(m: Model) -> None:
    """Half of a column's gallery, with its ladder and risers."""
    arc(m, [(2.4, -3), (3.55, -2.6), (3.55, -2.5), (2.4, -2.5)], IRON, -85, 55, 4)
    rail(m, [polar(3.5, angle, -2.5) for angle in spread(-85, 55, 5)], 0.9, OCHRE)
    band(m, 2.5, 1.4, 0.2, IRON)
    ladder(m, 2.7, 0, -2.5, 3, OCHRE, 5)
    m.tube([polar(2.95, 72, -3), polar(2.95, 72, 3)], 0.34, OCHRE)
    m.tube([polar(2.85, -45, 3), polar(2.85, -45, 0.2), polar(2.3, -45, -0.4)], 0.2, OXIDE, 5)
    m.box(polar(2.55, 28, -0.6), (0.24, 0.2, 0.3), SODIUM)


@model("refinery/rack_side")
def rack_side(m: Model) -> None:
    """Runs of pipe on a steel frame."""
    for z in (-2.85, 0, 2.85):
        m.box((2.85, 0, z), (0.3, 6, 0.16), OXIDE)
    m.box((2.6, 2.85, 0), (0.9, 0.3, 5.9), IRON)
    m.tube([(2.55, 1.7, -3.05), (2.55, 1.7, 3.05)], 0.5, LAGGING, 8)
    m.tube([(2.5, 0.75, -3.05), (2.5, 0.75, 3.05)], 0.2, RUST, 4)
    loop = [(-2.3, -3.05), (-2.3, 0.6), (-2, 0.8), (-0.6, 0.8), (-0.3, 1), (-0.3, 3.05)]
    m.tube([(2.55, y, z) for y, z in loop], 0.28, OCHRE, 5)
    m.box((2.9, 2.55, -1.4), (0.2, 0.12, 0.3), SODIUM)


@model("refinery/rack_end")
def rack_end(m: Model) -> None:
    """The braced end of a pipe rack."""
    for side in (1, -1):
        rod(m, (2.85, -3, 2.8 * side), (2.85, 2.8, -2.8 * side), 0.16, OXIDE)
    m.box((2.8, 2.85, 0), (0.3, 0.3, 5.8), IRON)


def pumphouse_frame(m: Model) -> None:
    m.box((3.03, -2.6, 0), (0.24, 0.8, 6.2), CONCRETE)
    m.box((3, 2.85, 0), (0.4, 0.28, 6.3), IRON)
    m.box((3, 0, 3), (0.36, 5.8, 0.36), OXIDE)


@model("refinery/pump_door")
def pump_door(m: Model) -> None:
    """A loading bay under a canopy."""
    pumphouse_frame(m)
    m.box((3.1, -1.45, -0.8), (0.24, 3.1, 2.9), WARNING)
    m.box((3.14, -1.6, -0.8), (0.24, 2.8, 2.4), SHUTTER)
    m.prism((3, 0.3, -0.8), [(0, 0), (0.7, 0), (0.7, 0.08), (0, 0.4)], 3.3, IRON)
    m.box((3.4, 0.25, -0.8), (0.14, 0.08, 1), SODIUM)
    m.box((3.25, -1.6, 1.8), (0.5, 1.5, 0.9), LAGGING)
    m.tube([(3.15, -1, 1.8), (3.15, 2.7, 1.8)], 0.08, IRON, 4)


@model("refinery/pump_manifold")
def pump_manifold(m: Model) -> None:
    """Mains that rise from the ground, with their valves, and a fan."""
    pumphouse_frame(m)
    for z, top, paint in ((-2, 1.9, OCHRE), (-1, 0.6, LAGGING), (0, 0.6, OXIDE)):
        m.tube([(3.35, -3, z), (3.35, top - 0.4, z), (3.2, top - 0.1, z), (2.9, top, z)], 0.26, paint)
        m.cylinder((3.35, -1.4, z), 0.36, 0.3, IRON, sides=6)
    m.lathe((3, 1.2, 1.6), [(0.9, 0), (0.85, 0.45), (0.7, 0.45), (0.65, 0.15), (0, 0.3)], IRON, ALONG_X, sides=8)


@model("refinery/flue_side")
def flue_side(m: Model) -> None:
    """One face of the derrick round a flue."""
    rod(m, (2.7, -3, 2.7), (2.48, 3, 2.48), 0.26, OXIDE)
    for side in (1, -1):
        rod(m, (2.75, -2.9, 2.7 * side), (2.75, 2.8, -2.5 * side), 0.13, OXIDE)
    m.box((2.7, 2.85, 0), (0.4, 0.22, 5.4), IRON)
    m.box((2.6, 2.5, 2.6), (0.22, 0.22, 0.22), SODIUM)


@model("refinery/lamp")
def street_lamp(m: Model) -> None:
    """Floodlights on a lattice mast."""
    m.box((0, 0.4, 0), (0.8, 0.8, 0.8), WARNING)
    derrick(m, (0, 0.8, 0), 0.26, 0.12, 6.5, 4, 0.08, IRON)
    for _ in m.around(2, 45):
        m.box((0.55, 7.2, 0), (0.8, 0.3, 0.7), IRON, (0, 0, 20), taper=(0.7, 0.7))
        m.box((0.6, 7.04, 0), (0.6, 0.1, 0.5), SODIUM, (0, 0, 20))


@model("refinery/verge_main")
def verge_main(m: Model) -> None:
    """A pipeline on sleepers, with an expansion loop."""
    kerb(m)
    path = [(-19, -0.3), (-18.4, 0.7), (-3, 0.7), (-2.5, 1.1), (-2.5, 1.6), (-2, 2), (2, 2), (2.5, 1.6), (2.5, 1.1), (3, 0.7), (18.4, 0.7), (19, -0.3)]
    m.tube([(x, y, -0.7) for x, y in path], 0.3, OCHRE, 5)
    m.tube([(-17, -0.2, -1.35), (-16.5, 0.6, -1.35), (16.5, 0.6, -1.35), (17, -0.2, -1.35)], 0.22, LAGGING, 5)
    for x in (-15, -10, -5, 5, 10, 15):
        m.box((x, 0.45, -0.95), (0.3, 0.9, 1.4), CONCRETE, taper=(1, 0.8))


@model("refinery/verge_drums")
def verge_drums(m: Model) -> None:
    """Drums, barriers and a valve."""
    kerb(m)
    for x, z, paint in ((-14, -0.8, OXIDE), (-13.1, -1, OCHRE), (-13.5, 0.7, RUST), (9, -0.8, OXIDE), (9.9, -0.7, SHUTTER)):
        m.cylinder((x, 0.6, z), 0.42, 1.2, paint, sides=7)
    m.cylinder((11.5, 0.42, 1.2), 0.42, 1.2, OCHRE, (90, 50, 0), sides=7)
    for x, turn in ((-5, 0), (-1.6, 14), (16, -8)):
        m.box((x, 0.5, 0.6), (3, 1, 0.7), WARNING, (0, turn, 0), taper=(1, 0.3))
    m.tube([(3, 0, -0.8), (3.3, 1.1, -0.8), (5.2, 1.1, -0.8), (5.5, 0, -0.8)], 0.24, LAGGING, 5)
    m.cylinder((4.25, 1.4, -0.8), 0.1, 0.5, OXIDE, sides=6, top=0.45)


@model("refinery/tanker")
def tanker(m: Model) -> None:
    """An abandoned road tanker, with its hose run out."""
    lorry(m, OCHRE)
    with m.frame((-1, 1.5, 0), ALONG_X):
        m.lathe(ORIGIN, [(0.3, -2.6), (0.66, -2.48), (0.8, -2.25), (0.8, 2.2), (0.66, 2.43), (0.3, 2.55)], ENAMEL)
        for y in (-1.9, -0.65, 0.65, 1.9):
            m.cylinder((0, y, 0), 0.84, 0.12, IRON)
    m.box((-1, 1.5, 0), (1.1, 0.4, 1.62), WARNING)
    m.box((-1, 2.3, 0), (4, 0.06, 0.6), IRON)
    for x in (-2.3, 0.3):
        m.cylinder((x, 2.38, 0), 0.26, 0.16, LAGGING, sides=6)
    rail(m, [(x, 2.3, -0.3) for x in spread(-2.9, 0.9, 4)], 0.3, OCHRE, 0.05)
    ladder(m, -3.65, 0, 0.6, 2.3, OCHRE, 5)
    m.tube([(-0.4, 0.8, 0.7), (-0.4, 0.5, 1.2), (-0.9, 0.08, 1.5), (-2.6, 0.08, 1.35), (-3.6, 0.08, 1.7)], 0.08, OXIDE, 4)


@model("refinery/gas_bottle")
def gas_bottle(m: Model) -> None:
    """A steel pressure vessel in a guard frame. Its band and its sight glasses are orange to say that it burns."""
    m.lathe(ORIGIN, [(1.2, -2.3), (1.5, -1.9), (1.5, 1.1), (1.3, 1.75), (0.8, 2.2), (0.35, 2.35)], Paint("#b85a18", 0.4, 0.35, "Panels"), sides=16)
    m.cylinder((0, -2.15, 0), 1.7, 0.7, WARNING)
    m.cylinder((0, -0.1, 0), 1.55, 1.7, LAGGING, sides=16)
    for y in (-1, 0.8):
        m.cylinder((0, y, 0), 1.64, 0.16, IRON, sides=16)
    m.cylinder((0, 2.6, 0), 0.3, 0.7, LAGGING, sides=6)
    m.ring((0, 2.9, 0), 0.8, 0.14, 0.14, OXIDE, sides=8)
    for _ in m.around(4, 45):
        m.tube([(1.75, -2.4, 0), (1.75, 1.5, 0), (1.4, 2.5, 0), (0.8, 2.9, 0)], 0.11, IRON, 4)
    for _ in m.around(4):
        m.box((1.55, -0.1, 0), (0.2, 1.45, 0.66), IRON)
        for y in (-0.52, -0.1, 0.32):
            m.box((1.62, y, 0), (0.1, 0.3, 0.4), lamp("#ff8018", 3))


def stack(m: Model, x: float, z: float, radius: float, low: float, high: float, paint: Paint) -> None:
    m.lathe((x, 0, z), [(radius, low), (radius * 0.7, high), (radius * 0.5, high), (radius * 0.5, high - 3)], paint, sides=10)
    for share in (0.5, 0.72, 0.94):
        y, wide = low + (high - low) * share, radius * (1 - 0.3 * share)
        m.cylinder((x, y, z), wide, 1.4, IRON, sides=8, top=wide + 1.3)
        m.box((x, y + 1.2, z), (wide * 2 + 0.8, 0.4, 0.4), SODIUM, (0, share * 400, 0))


@model("refinery/stacks")
def stacks(m: Model) -> None:
    """A flare stack in its derrick, beside a column."""
    stack(m, -7, 0, 2.6, -24, 67, OXIDE)
    derrick(m, (-7, -24, 0), 4.2, 2.4, 76, 9, 0.6, IRON)
    stack(m, 6, 2, 4.2, -24, 40, ENAMEL)
    m.tube([(6, 39, 2), (5, 43, 2), (1.5, 43, 2), (0.6, 40, 2), (0.6, -24, 2)], 0.7, OCHRE)
    m.box((0, 22, 0), (14, 1.2, 2), IRON)


@model("refinery/gasholder")
def gasholder(m: Model) -> None:
    """A telescopic gasholder in its guide frame."""
    lifts = [(13, -22), (13, 8), (12.3, 8), (12.3, 18), (11.6, 18), (11.6, 27), (7, 29.4), (0, 30)]
    m.lathe(ORIGIN, lifts, ENAMEL, sides=16)
    for nth in m.around(10):
        m.beam((13.9, -22, 0), (13.9, 35, 0), 0.8, OXIDE)
        for y in (12, 23, 34):
            rod(m, (13.9, y, 0), polar(13.9, 36, y), 0.7, OXIDE)
            rod(m, (13.9, y - 11, 0), polar(13.9, 36, y), 0.25, IRON)
        if nth % 2:
            m.box((13.9, 35.3, 0), (0.6, 0.6, 0.6), SODIUM)


@model("refinery/pipe_bridge")
def pipe_bridge(m: Model) -> None:
    """Half of a bridge of mains across the ring, and the flare stack that carries its end."""
    places = spread(0, 140, 11)
    for x in (-6, 6):
        over = [(x, 84, z) for z in places]
        under = [(x, 74 - 30 * (z / 140) ** 2.5, z) for z in places]
        m.tube(over, 1.1, FAR_STEEL, 4)
        m.tube(under, 1.3, FAR_STEEL, 4)
        zigzag(m, over, under, 1.1, FAR_STEEL)
        zigzag(m, under, over, 0.6, FAR_STEEL)
    for z in places:
        m.box((0, 84, z), (15, 1, 1.2), FAR_STEEL)
        m.box((0, 82.6, z), (14.5, 0.4, 0.5), SODIUM)
    for x, y, radius, paint in ((-4, 87.4, 2.6, Paint("#6a5018")), (3, 88, 3.2, FAR_TANK), (0, 79, 1.8, FAR_TANK)):
        loop = [(y, 0), (y, 52), (y + 2, 56), (y + 9, 56), (y + 11, 60), (y + 11, 72), (y + 9, 76), (y + 2, 76), (y, 80)]
        path = [*(loop if x < 0 else loop[:1]), (y, 128), (y - 2, 134), (y - 8, 136), (-6, 136)]
        m.tube([(x * 2, high, z) for high, z in path], radius, paint, 7)
    derrick(m, (0, -6, 150), 13, 3.5, 118, 9, 1.6, FAR_STEEL)
    stack(m, 0, 150, 4.5, -6, 122, FAR_TANK)
    for x, z, high in ((-20, 176, 70), (14, 182, 92)):
        stack(m, x, z, 8, -6, high, FAR_TANK)
    m.tube([(14, 90, 182), (14, 98, 179), (12, 98, 170), (6, 84, 156)], 1.6, FAR_STEEL)
    m.box((0, -2, 166), (56, 16, 56), Paint("#3a362c", finish="Slits", glow=2, light="#ffc466"))
