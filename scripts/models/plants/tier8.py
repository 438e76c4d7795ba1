"""Tier 8: fields and rings, with hardly a bolt in sight."""
from kit import GUNMETAL, ORANGE, Model, lamp
from plants.parts import ALONG_X, ALONG_Z, CERAMIC, DECK, GOLD, JET, block, charged, hoop, housing, motor, pipe, tank, tint
from plants.trim import plant


@plant("core_fab")
def core_fab(m: Model) -> None:
    """Three claws that hold a core in a field, inside a gimbal."""
    field = lamp("#70c8ff", 2)
    m.lathe((0, DECK, 0), [(3.1, 0), (3.1, 0.5), (2.5, 1.2), (1.6, 1.2), (1.3, 0.8)], JET)
    hoop(m, (0, 2.2, 0), 1.65, 0.14, field, width=0.2)
    m.lathe((0, 1.8, 0), [(0.9, 0), (0.5, 0.6), (0, 1)], GOLD, sides=8)
    for _ in m.around(3):
        claw = [(2, 0), (3.2, 0), (3.3, 2.6), (2.7, 4.6), (1.1, 5.7), (0.95, 5.3), (2, 4.2), (2.4, 2.6)]
        m.prism((0, DECK, 0), claw, 1.1, CERAMIC, bevel=0.14)
        m.prism((0, DECK, 0), [(3.2, 0.4), (3.4, 2.6), (2.78, 4.68), (2.5, 4.4)], 0.4, ORANGE)
        m.box((1.85, 6.22, 0), (1.2, 0.1, 0.3), field, turn=(0, 0, -34.5))
        m.lathe((2.4, 4.3, 0), [(0.42, 0), (0.3, 0.35), (0, 0.6)], field, (0, 0, 90), sides=6)
        motor(m, (2.75, 2.5, 0), 0.55, 1.3, ALONG_Z, GUNMETAL)
    for _ in m.around(3, 60):
        tank(m, (2.6, DECK, 0), 0.55, 2, tint("#56799c"), sides=8)
        pipe(m, [(2.6, 2.8, 0), (2, 2.9, 0), (1.7, 2.2, 0)], 0.14, GOLD)
    with m.node("core", (0, 4.3, 0)), m.frame(turn=(35, 0, 45)):
        m.box((0, 0, 0), (1.15, 1.15, 1.15), charged("#b8bcc4", "#ffffff", 1.8))
        for size in ((1.25, 1.25, 0.3), (1.27, 0.3, 1.27), (0.3, 1.29, 1.29)):
            m.box((0, 0, 0), size, GUNMETAL)
    with m.node("gimbal", (0, 4.3, 0)):
        m.ring((0, 0, 0), 1.55, 0.24, 0.24, GOLD, (28, 0, 0), sides=14)


@plant("keystone_forge")
def keystone_forge(m: Model) -> None:
    """An upright ring of gold on a black dais, whose inner ring burns memory into a stone."""
    memory, enamel = lamp("#ff70d8", 2), tint("#8c4a7c")
    housing(m, (0, DECK, 0), (6.3, 0.7, 6.3), JET, corner=1.1)
    housing(m, (0, 1.7, 0), (3.6, 0.7, 5.2), GUNMETAL, corner=0.7, lean=0.2)
    with m.frame((0, 4.9, 0), ALONG_X):
        m.lathe((0, 0, 0), [(2.35, -0.5), (2.75, -0.6), (3, -0.3), (3, 0.3), (2.75, 0.6), (2.35, 0.5)], GOLD, sides=16, closed=True)
        for nth in m.around(8):
            if nth:
                m.box((2.75, 0, 0), (0.8, 1.3, 0.45), JET)
                m.box((3.16, 0, 0), (0.06, 0.7, 0.16), memory)
    for _ in m.sides():
        m.prism((0, 1.7, 0), [(1, 0), (3.1, 0), (3.1, 0.7), (2.75, 2.6), (2.2, 1.6)], 1.8, CERAMIC, turn=(0, -90, 0), bevel=0.12)
    for _ in m.around(2):
        m.prism((0, 1.7, 0), [(1.7, 0), (3.05, 0), (3, 2.8), (2.5, 3.6), (2.1, 3.6), (2.3, 2.2)], 0.9, CERAMIC, bevel=0.12)
        m.lathe((2.3, 4.9, 0), [(0.42, 0), (0.36, 0.5), (0.1, 0.9)], GOLD, (0, 0, 90), sides=6)
        m.beam((1.5, 4.9, 0), (0.4, 4.9, 0), 0.14, memory)
        for z in (-1.75, 1.75):
            block(m, (2.2, 1.7, z), (1, 1.1, 1.1), enamel)
            m.box((2.2, 2.82, z), (0.5, 0.08, 0.2), memory)
    with m.node("ring", (0, 4.9, 0), ALONG_X):
        hoop(m, (0, 0, 0), 2.3, 0.5, JET, width=0.25)
        for _ in m.around(6):
            m.box((2.05, 0, 0), (0.2, 0.56, 0.6), memory)
    with m.node("stone", (0, 4.9, 0)):
        m.lathe((0, 0, 0), [(0, -1.4), (0.95, 0.4), (0.6, 1), (0, 1.1)], charged("#b8a468", "#ffe9a0", 0.9), sides=6)


@plant("uplink")
def uplink(m: Model) -> None:
    """A ribbed dish that looks straight up, with an emitter on a tripod."""
    field = lamp("#70c8ff", 1.8)
    m.lathe((0, DECK, 0), [(2.5, 0), (2.4, 0.7), (1.3, 1.4), (1.1, 2.8)], JET, sides=8)
    for _ in m.around(4, 45):
        m.prism((0, DECK, 0), [(1, 0), (3.8, 0), (3.8, 0.5), (1.8, 1.6), (1, 2.8)], 0.6, CERAMIC, bevel=0.1)
        block(m, (3.4, DECK, 0), (0.5, 0.85, 0.8), ORANGE)
    with m.frame((0, 3.7, 0)):
        m.lathe((0, 0, 0), [(1, 0), (2.3, 0.6), (3.15, 1.55), (3, 1.6), (2.1, 0.9), (0.9, 0.45)], CERAMIC, sides=18)
        hoop(m, (0, 1.58, 0), 3.22, 0.22, GUNMETAL, sides=18, width=0.26)
        m.lathe((0, 0.45, 0), [(1.15, 0), (1, 0.25), (0.4, 0.5)], tint("#56799c"), sides=9)
        for _ in m.around(9):
            m.tube([(1, 0.5, 0), (2.08, 0.9, 0), (2.98, 1.6, 0)], 0.07, GUNMETAL, sides=3)
        for _ in m.around(3):
            m.beam((2.75, 1.4, 0), (0.5, 3.9, 0), 0.22, GUNMETAL)
            m.box((2.95, 1.7, 0), (0.25, 0.2, 0.7), field)
        m.lathe((0, 3.5, 0), [(0.3, 0), (0.72, 0.35), (0.72, 0.7), (0.4, 0.9)], GOLD, sides=8)
        m.lathe((0, 4.4, 0), [(0.25, 0), (0.4, 0.25), (0, 0.9)], lamp("#e8f4ff", 4), sides=6)
    with m.node("feed", (0, 4.6, 0)):
        m.lathe((0, 0, 0), [(0.36, 0), (0.1, 2.6)], field, sides=6)
        for _ in m.around(3):
            m.prism((0, 0, 0), [(0.2, 0), (1.6, 0.5), (1.6, 0.75), (0.2, 0.4)], 0.3, GOLD)
