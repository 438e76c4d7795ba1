"""What every warden is built from: black facets, pale edges and one red eye."""
from collections.abc import Sequence

from craft.parts import FORWARD, band, blade
from kit import ORIGIN, Model, Paint, Point, lamp

BLACK = Paint("#2a2e37", metal=0.3, rough=0.32)
# Less metal than the kit's edge, which would only mirror the night.
PALE = Paint("#c4c9d2", metal=0.1, rough=0.4)
IRON = Paint("#4a505c", metal=0.5, rough=0.4)
RED_PAINT = Paint("#a01810", rough=0.4)
EYE = lamp("#ff1000", 5)
RUNNING = lamp("#ff1000", 2)
ALERT = lamp("#ff2410", 9)

Station = tuple[float, float, float, float, float]


def fuselage(m: Model, stations: Sequence[Station], chine: float = 0.16, paint: Paint = BLACK) -> None:
    """A faceted body with a pale edge along its widest line. A station is x, keel, chine, deck and half width."""
    m.loft([[(x, keel, half * 0.35), (x, mid, half), (x, deck, half * 0.42), (x, deck, -half * 0.42), (x, mid, -half), (x, keel, -half * 0.35)]
            for x, keel, mid, deck, half in stations], paint)
    for _ in m.sides() if chine else ():
        m.loft([[(x, mid + chine, max(half - chine, 0)), (x, mid, half + chine), (x, mid - chine, max(half - chine, 0))]
                for x, _, mid, _, half in stations], PALE)


def wing(m: Model, at: Point, outline: Sequence[Point], roll: float = 0, thick: float = 0.24, rim: float = 0.2, face: Paint = BLACK) -> None:
    """An outline of (x, z). A roll of -90 stands it up as a fin."""
    blade(m, at, outline, thick, rim, face, PALE, (roll, 0, 0))


def eye(m: Model, at: Point, radius: float) -> None:
    """A wide lens under a scowling brow."""
    with m.frame(at, scale=(radius,) * 3):
        with m.frame(scale=(1, 0.8, 1.2)):
            m.lathe(ORIGIN, [(1.2, -2.2), (1.45, 0), (1.15, 0.3)], BLACK, FORWARD, 6)
            m.lathe(ORIGIN, [(1.1, 0.28), (0, 0.75)], EYE, FORWARD, 6)
        for _ in m.sides():
            m.tube([(0.85, 0.35, 0), (0.3, 0.85, 1.1), (-1.8, 1.3, 1.9)], [0.22, 0.36, 0], PALE, 3)


def strip(m: Model, start: Point, end: Point, width: float = 0.16, paint: Paint = RUNNING) -> None:
    m.beam(start, end, width, paint, 3)


def thruster(m: Model, at: Point, radius: float, length: float, turn: Point = (0, 0, 90)) -> None:
    """Its mouth is at `at`, and faces backwards unless it is turned."""
    m.lathe(at, [(radius * 0.7, -length), (radius * 1.15, -length * 0.35), (radius, 0), (radius * 0.7, -0.1)], IRON, turn, 6)
    m.lathe(at, [(radius * 0.72, -0.09), (0, radius * 0.3)], RUNNING, turn, 6)


def duct(m: Model, at: Point, radius: float, height: float) -> None:
    with m.frame(at):
        m.lathe(ORIGIN, [(radius - 0.3, -height / 2), (radius, 0), (radius - 0.08, height / 2), (radius - 0.3, height / 2)], BLACK, closed=True)
        band(m, (0, height / 2, 0), radius, 0.3, 0.2, PALE)
        # Fliers are mostly seen from below, where no light falls on their edges.
        band(m, (0, -height * 0.4, 0), radius, 0.3, 0.24, RUNNING)
        m.box((0, -height * 0.35, 0), (0.25, 0.14, radius * 1.85), IRON)


def barrel(m: Model, at: Point, radius: float, length: float, turn: Point = FORWARD, coils: int = 2) -> None:
    """A gun whose coils and bore give the warning, so it belongs in a node that is lit while Active."""
    with m.frame(at, turn):
        m.lathe(ORIGIN, [(radius, 0), (radius * 0.8, length * 0.8), (radius * 1.3, length * 0.84), (radius * 1.1, length)], IRON, sides=6)
        m.lathe(ORIGIN, [(radius * 0.85, length), (0, length + radius * 0.3)], ALERT, sides=6)
        for nth in range(coils):
            m.cylinder((0, length * (0.66 - nth * 0.2), 0), radius * 1.12, length * 0.1, ALERT, sides=6)


def track(m: Model, at: Point, length: float, height: float, width: float) -> None:
    end, top = length / 2, height / 2
    with m.frame(at):
        m.prism(ORIGIN, [(-end + 0.9, -top), (end - 1.1, -top), (end, top * 0.2), (end - 0.4, top), (-end + 0.3, top), (-end, 0)], width,
                Paint("#17181c", rough=0.7, finish="Ribs"))
        count = round(length / 1.9)
        for nth in range(count):
            x = (nth / (count - 1) - 0.5) * (length - 2.6)
            m.lathe((x, -top * 0.3, width / 2), [(top * 0.66, 0), (top * 0.4, 0.16)], IRON, (90, 0, 0), 7)
