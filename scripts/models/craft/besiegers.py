"""The attackers that turrets cannot answer, and the canister that answers one of them."""
import math

from craft.parts import band, named, spike
from craft.warden_parts import ALERT, BLACK, IRON, PALE, RED_PAINT, RUNNING, eye, fuselage, strip, thruster, wing
from kit import ORIGIN, SOOT, Model, lamp, model


@model("wardens/mortar")
def mortar(m: Model) -> None:
    """One huge tube, on a raft with four lifters."""
    m.lathe(ORIGIN, [(1.2, -2.4), (3.0, -1.3), (3.0, -0.8), (1.9, 0.2), (1.6, 1.0)], BLACK, sides=8)
    band(m, (0, -0.75, 0), 3.25, 0.45, 0.3, PALE, sides=8)
    m.cylinder((0, -1.15, 0), 3.08, 0.2, RUNNING, sides=8)
    eye(m, (2.6, -0.2, 0), 0.5)
    for _ in m.around(4, 45):
        thruster(m, (3.7, -3.3, 0), 0.8, 2.4, (180, 0, 0))
        wing(m, ORIGIN, [(1.5, 0.7), (3.6, 0.3), (4.9, -1.0), (5.0, -3.6), (4.3, -1.6), (2.2, -1.2)], -90, 0.5, 0.22)
    with m.frame((0, 0.15, 0), (0, 0, -22)):
        m.lathe(ORIGIN, [(1.4, 0), (1.4, 1.6), (1.1, 1.9), (1.1, 4.0), (1.45, 4.3), (1.45, 4.8), (1.0, 4.8), (0.95, 4.1)], BLACK, sides=8)
        band(m, (0, 4.75, 0), 1.62, 0.4, 0.35, PALE, sides=8)
        m.cylinder((0, 4.4, 0), 1.5, 0.18, RUNNING, sides=8)
        for _ in m.around(4):
            m.tube([(1.5, 0.6, 0), (1.5, 2.4, 0), (1.3, 4.2, 0)], [0.26, 0.22, 0.1], PALE, 4)
        with m.node("charge"):
            m.cylinder((0, 4.25, 0), 0.96, 0.2, ALERT, sides=8)
            for y in (2.3, 2.9, 3.5):
                m.cylinder((0, y, 0), 1.17, 0.26, ALERT, sides=8)
    for z in (-0.8, 0, 0.8):
        m.lathe((-2.3, -0.5, z), [(0.34, 0), (0.34, 1.1), (0, 1.8)], RED_PAINT, sides=5)


@model("wardens/lane-cutter")
def lane_cutter(m: Model) -> None:
    """A pair of shears between two circular saws."""
    fuselage(m, [(-3.0, -0.1, 0.1, 0.3, 0.15), (-1.2, -1.0, 0, 1.1, 1.05), (0.6, -0.8, 0, 0.9, 1.0), (1.8, -0.35, 0, 0.35, 0.45)], 0.13)
    eye(m, (1.7, 0.2, 0), 0.4)
    wing(m, (0, 0.7, 0), [(0.8, 0), (-1.4, 0.95), (-2.9, 0.9), (-1.8, -0.3)], -90, 0.18, 0.14)
    thruster(m, (-3.1, 0.1, 0), 0.38, 1.2)
    for side in m.sides():
        with m.node(named("shear", side), (0.8, -0.3, 0.9)):
            wing(m, ORIGIN, [(-0.4, 0), (1.4, 0.1), (4.0, -0.3), (2.4, 0.8), (0.6, 0.95)], thick=0.3, rim=0.17)
            strip(m, (0.9, 0, 0.03), (3.6, 0, -0.3), 0.17)
        wing(m, (0, 0.45, 0), [(0.4, 0.5), (-0.4, 2.9), (-1.2, 2.9), (-1.5, 0.5)], thick=0.3, rim=0.15)
        m.cylinder((-0.8, 0.25, 2.7), 0.42, 0.9, IRON, sides=6)
        m.cylinder((-0.8, 0.72, 2.7), 0.26, 0.08, RUNNING, sides=6)
        with m.node(named("saw", side), (-0.8, 0, 2.7)):
            teeth = [(radius, math.tau * (nth + lead) / 12) for nth in range(12) for radius, lead in ((1.5, 0), (1.95, 0.05))]
            m.prism(ORIGIN, [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in teeth], 0.08, PALE, (90, 0, 0))
            m.cylinder(ORIGIN, 1.35, 0.13, ALERT)
            m.cylinder(ORIGIN, 1.08, 0.2, BLACK)


@model("wardens/canister")
def canister(m: Model) -> None:
    """A flask of green light in a cage, with a loop on top for the tether."""
    m.cylinder(ORIGIN, 0.95, 2.2, lamp("#30ffa0", 2), sides=8)
    m.cylinder(ORIGIN, 1.08, 0.3, SOOT, sides=8)
    for roll in (0, 180):
        m.lathe(ORIGIN, [(1.25, 0.9), (1.25, 1.35), (0.8, 1.75)], PALE, (roll, 0, 0), 8)
    for _ in m.around(4):
        m.prism(ORIGIN, [(0.9, -1.5), (1.4, -1.75), (1.35, 1.2), (0.9, 1.5)], 0.3, BLACK)
        spike(m, (1.15, 1.2, 0), (1.35, 1.9, 0), 0.16, IRON)
    m.tube([(-0.45, 1.7, 0), (-0.3, 2.2, 0), (0.3, 2.2, 0), (0.45, 1.7, 0)], 0.11, IRON, 4)
    with m.node("halo"):
        band(m, (0, 1.85, 0), 1.5, 0.25, 0.25, lamp("#30ffa0", 4))
