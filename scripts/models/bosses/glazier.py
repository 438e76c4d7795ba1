"""The Glass Quarter's boss. Its origin is the middle of its body."""
from craft.parts import FORWARD, band, curve, horn, named, pivot, spike
from craft.warden_parts import ALERT, BLACK, EYE, IRON, PALE, RUNNING, barrel, eye, fuselage, strip, thruster, wing
from kit import ORIGIN, Model, Paint, Point, model

PANE = Paint("#0c2c2c", metal=0.2, rough=0.1, finish="Plain", glow=0.12, light="#50e0c0")
HOT_PANE = Paint("#401010", rough=0.1, finish="Plain", glow=0.7, light="#ff1808")


def feather(m: Model, heading: float, length: float, pane: Paint, at: Point = ORIGIN) -> None:
    """A long pane in a ground frame, that points along z until it is turned."""
    with m.frame(at, (0, heading, 0)):
        wide = length * 0.11
        wing(m, ORIGIN, [(0.3, 0), (wide, length * 0.62), (0, length), (-wide, length * 0.5), (-0.3, 0)], thick=0.34, rim=0.26, face=pane)
        spike(m, ORIGIN, (0, 0, length * 0.8), 0.5, BLACK)


@model("bosses/glazier")
def glazier(m: Model) -> None:
    """A moth with wings of glass, and a glass cutter's lance between two scythes."""
    fuselage(m, [(-4.5, -0.9, 0.2, 1.4, 1.2), (-2, -2.3, 0.2, 2.9, 3), (2, -2.5, 0, 3.1, 3.2), (5, -1.4, -0.2, 1.5, 1.9), (6.4, -1, -0.3, 0.8, 1.3)], 0.3)
    eye(m, (6.4, 0.5, 0), 1.3)
    for x, tall in ((2.4, 2.6), (0, 3.6), (-2.4, 2.8)):
        wing(m, (x, 2.5, 0), [(1.3, 0), (-1.8, tall), (-1.3, 0)], -90, 0.4, 0.22)
    tail = curve([(-4, 0.2, 0), (-10, -1.5, 0), (-14, 1, 0), (-12.5, 6, 0)], 6)
    for nth, (start, end) in enumerate(zip(tail, tail[1:])):
        radius = 1.7 - nth * 0.2
        m.tube([start, start.lerp(end, 0.85)], [radius * 0.75, radius], BLACK, 6)
        m.tube([start.lerp(end, 0.85), start.lerp(end, 1.05)], radius * 0.7, RUNNING, 6)
    spike(m, tail[-1], (-8.5, 8.4, 0), 0.75, PALE)
    with m.node("lance"):
        barrel(m, (4.5, -1.6, 0), 0.7, 6, coils=3)
        m.lathe((10.5, -1.6, 0), [(0.3, 0), (1, 0.9), (0, 3.8)], ALERT, FORWARD, 4)
    for side in m.sides():
        horn(m, [(5.4, 1.4, 0.9), (7, 4.5, 2), (3, 6.5, 4.2)], 0.38, PALE)
        strip(m, (2, 1.3, 2.6), (4.9, 0.6, 1.65), 0.35)
        thruster(m, (-4.8, -0.4, 2.4), 1, 3.4)
        thruster(m, (0.5, -3.2, 1.8), 0.8, 1.6, (180, 0, 0))
        m.sphere((0.5, 1.2, 2.9), 1.2, IRON, 6, 4)
        with pivot(m, named("scythe", side), (3.5, -1, 2.6)):
            m.tube([(3.5, -1, 2.4), (5, 0.4, 5.2), (7, -1, 5.6)], [0.7, 0.55, 0.45], IRON, 5)
            wing(m, (7, -1, 5.6), [(-1.2, 0.6), (2.6, 0.7), (5.4, -0.8), (7, -3.6), (4.4, -1.6), (1.6, -0.9), (-0.6, -0.8)], -25, 0.5, 0.3)
        with m.node(named("wing", side), (0.5, 1.2, 2.9), FORWARD), m.frame(turn=(0, 0, 90)), m.frame(turn=(-22, 0, 0)), m.frame(turn=(0, 0, 38)):
            wing(m, (0, 0.25, 0), [(1.4, 0), (4, 6), (3.4, 11), (0.5, 17), (1.9, 10.4), (1.6, 6), (-1.2, 0)], thick=0.8, rim=0.3)
            strip(m, (0.6, 0.65, 1.5), (2.8, 0.65, 6.2), 0.3, EYE)
            strip(m, (0.6, -0.2, 1.5), (2.8, -0.2, 6.2), 0.3, EYE)
            for nth, (heading, length) in enumerate(((-8, 13.5), (-26, 13), (-44, 11.5), (-62, 9.5))):
                feather(m, heading, length, PANE, (1 - nth * 0.7, -nth * 0.2, 2.4 - nth * 0.5))
        with m.node("crest", (0, 2, 0)):
            for roll, length in ((-48, 13), (-72, 11), (12, 10)):
                with m.frame((-1.5, 0, 1), (roll, 0, 0)), m.frame(turn=(0, 0, 50)):
                    feather(m, -16, length, HOT_PANE)


@model("bosses/shard")
def shard(m: Model) -> None:
    """A splinter of red glass that points forward."""
    m.lathe(ORIGIN, [(0, -1.6), (0.6, -0.6), (0, 2.2)], ALERT, FORWARD, 4)
    band(m, (-0.6, 0, 0), 0.85, 0.4, 0.4, PALE, FORWARD, 4)
