"""Tier 6: sealed vessels in ceramic, and larger lifting gear."""
from kit import BONE, CONCRETE, GLASS, GUNMETAL, ORANGE, RUST, SOOT, STEEL, WARNING, Model, Paint, lamp
from plants.parts import (ALONG_X, CERAMIC, DECK, JET, PLATED, SHELL, WINDING, ZINC, blades, block, charged, disc, grille, heap,
                          hoop, housing, motor, pipe, tank, tint, tray)
from plants.trim import plant


@plant("enricher")
def enricher(m: Model) -> None:
    """Six centrifuges that whirl round a column."""
    light = lamp("#70ff20", 2.2)
    m.lathe((0, DECK, 0), [(3.1, 0), (3.1, 0.6), (2.8, 0.9)], PLATED)
    hoop(m, (0, 1.95, 0), 2.85, 0.3, WARNING, width=0.4)
    m.cylinder((0, 4.3, 0), 0.7, 5, GUNMETAL, sides=8)
    m.lathe((0, 6.4, 0), [(0.7, 0), (1.05, 0.3), (1.05, 0.7), (0.55, 1.1)], tint("#6c963a"), sides=8)
    disc(m, (0, 7.51, 0), 0.45, light, sides=8)
    for _ in m.around(4, 45):
        block(m, (3.35, DECK, 0), (0.9, 1.2, 1.2), SHELL)
    with m.node("rotor", (0, 2, 0)):
        m.cylinder((0, 0.15, 0), 2.35, 0.3, GUNMETAL, sides=6)
        for _ in m.around(6):
            m.lathe((1.85, 0.3, 0), [(0.62, 0), (0.62, 3.2), (0.35, 3.6)], CERAMIC, sides=8)
            m.cylinder((1.85, 2.8, 0), 0.68, 0.18, light, sides=8)
            m.tube([(1.85, 3.8, 0), (1.7, 4.2, 0), (0.6, 4.3, 0)], 0.17, ZINC, sides=4)


@plant("reactor", heading=180)
def reactor(m: Model) -> None:
    """A cooling tower over a green pool, beside the dome of its pile."""
    pool, power = lamp("#70ff20", 1.5), lamp("#ffb020", 2.2)
    with m.frame((-0.55, 0, -0.55)):
        m.cylinder((0, 1.2, 0), 2.7, 0.4, CONCRETE, sides=14)
        m.cylinder((0, 1.8, 0), 2.05, 0.8, lamp("#70ff20", 0.8), sides=8)
        for _ in m.around(10):
            m.beam((2.55, 1.4, 0), (2.35, 2.2, 0), 0.36, GUNMETAL, sides=3)
        shell = [(2.6, 2.1), (1.98, 3.7), (1.68, 5.3), (1.7, 6.5), (1.92, 7.6), (1.72, 7.6), (1.45, 6.5)]
        m.lathe((0, 0, 0), shell, BONE, sides=14)
        m.lathe((0, 0, 0), [(1.87, 7.1), (2, 7.7), (1.68, 7.7), (1.43, 6.55)], GUNMETAL, sides=14, closed=True)
        hoop(m, (0, 6.3, 0), 1.76, 0.45, ORANGE, sides=14)
        disc(m, (0, 7.05, 0), 1.3, pool)
        with m.node("fan", (0, 7.35, 0)):
            blades(m, 1.45, 6, SOOT, GUNMETAL)
    with m.frame((1.85, DECK, 1.85)):
        m.lathe((0, 0, 0), [(1.35, 0), (1.35, 1.9), (1.1, 2.6), (0.55, 3)], CERAMIC, sides=10)
        hoop(m, (0, 1.7, 0), 1.42, 0.25, power, sides=10)
        with m.node("rods", (0, 2.6, 0)):
            for _ in m.around(3):
                m.beam((0.35, -0.3, 0), (0.35, 0.9, 0), 0.2, STEEL, sides=3)
            m.cylinder((0, 0.95, 0), 0.55, 0.2, tint("#6c963a"), sides=6)
    for foot in ((2.55, DECK, -2.2), (-2.2, DECK, 2.55)):
        block(m, foot, (1.2, 1.3, 1.2), PLATED)
        pipe(m, [(foot[0], 2.2, foot[2]), (foot[0], 2.7, foot[2]), (1.85, 2.3, 1.85)], 0.22, tint("#3f8799"))


@plant("dredger")
def dredger(m: Model) -> None:
    """A lifting magnet on a heavy boom, over a skip of rubble."""
    light = lamp("#ffa238", 2.4)
    housing(m, (0, DECK, 2.05), (5.6, 0.7, 2.3), GUNMETAL)
    housing(m, (0, 1.7, 2.05), (5, 1.8, 2.1), BONE)
    grille(m, (-1.75, 3.5, 2.05), (0.9, 1.3))
    housing(m, (1.85, 3.4, 1.9), (1.3, 1.1, 1.5), SHELL, corner=0.2)
    m.box((1.85, 3.95, 1.75), (1.36, 0.4, 1.26), GLASS)
    motor(m, (0, 3.8, 2.5), 0.5, 1.2, ALONG_X, ZINC)
    boom = [(-2, 3.3), (-1.1, 3.3), (-0.2, 6.4), (1.6, 7), (1.6, 7.5), (-0.8, 7.3)]
    for x in (-0.6, 0.6):
        m.prism((x, 0, 0), boom, 0.42, ORANGE, turn=(0, 90, 0))
        m.beam((x, 3.3, 2.8), (x, 7, 0.8), 0.16, STEEL, sides=3)
    m.box((0, 7.05, 0), (0.9, 0.4, 1.2), WARNING)
    motor(m, (0, 7.2, -1.3), 0.5, 0.8, ALONG_X, ZINC)
    m.beam((0, 7, -1.2), (0, 4.9, -1.2), 0.2, STEEL)
    tray(m, (0, DECK, -1.15), (5.6, 1.2, 3.9), PLATED, SOOT, flare=0.3)
    heap(m, (-1.3, 1.9, -1.3), 1.3, 0.9, RUST)
    heap(m, (1.3, 1.9, -1), 1.3, 0.8, CONCRETE)
    with m.node("magnet", (0, 3.9, -1.2)):
        m.lathe((0, 0, 0), [(1.75, 0), (1.75, 0.9), (1.55, 1.1)], PLATED)
        m.cylinder((0, 1.25, 0), 0.8, 0.3, WINDING, sides=8)
        hoop(m, (0, 0.2, 0), 1.85, 0.16, light)
        for _ in m.around(4, 45):
            claw = [(0.7, 1.1), (1.75, 1), (1.85, 0), (1.5, -0.9), (2.2, 0), (2.1, 1.2), (0.7, 1.5)]
            m.prism((0, 0, 0), claw, 0.4, SHELL)
        m.box((0.5, -0.35, 0.5), (1.6, 0.5, 0.7), RUST, turn=(15, 30, 18))
        m.box((-0.7, -0.3, -0.3), (0.8, 0.8, 1.2), CONCRETE, turn=(30, 10, 12))


@plant("wafer_fab")
def wafer_fab(m: Model) -> None:
    """A wafer that spins in a six-sided chamber, beside the tower that pulls its crystal."""
    light, silicon = lamp("#b090ff", 1.6), Paint("#5c4c94", metal=0.3, rough=0.2, finish="Plain")
    housing(m, (0, DECK, 0), (6, 0.6, 6), JET, corner=0.9)
    with m.frame((-0.7, 0, 0)):
        m.lathe((0, 1.6, 0), [(2.65, 0), (2.65, 1.3), (2.35, 1.7), (2.1, 1.7), (2.05, 1.5)], CERAMIC, sides=6)
        for _ in m.around(3, 60):
            m.box((2.2, 2.3, 0), (0.5, 0.8, 1.5), GUNMETAL)
            m.box((2.42, 2.4, 0), (0.1, 0.2, 1), light)
        with m.node("wafer", (0, 3.2, 0)):
            m.cylinder((0, 0, 0), 1.75, 0.2, silicon, sides=14)
            for _ in m.around(2):
                for across, length in ((0.3, 3.2), (0.95, 2.6)):
                    m.box((across, 0.1, 0), (0.09, 0.05, length), light)
                    m.box((0, 0.1, across), (length, 0.06, 0.09), light)
    housing(m, (2.35, 1.6, 0), (1.5, 5, 1.9), CERAMIC)
    m.box((2.35, 4.2, 0), (1.56, 2.8, 0.5), JET)
    m.prism((0, 0, 0), [(2.6, 6), (2.6, 6.9), (-1.1, 6.6), (-1.1, 6.2), (1.2, 6)], 0.7, JET, bevel=0.1)
    m.box((2.2, 6.7, 0), (0.6, 0.5, 0.9), ORANGE)
    for _ in m.sides():
        tank(m, (2.2, 1.6, 1.9), 0.62, 2.6, ZINC, sides=8)
        pipe(m, [(2.2, 4.1, 1.9), (2.2, 5, 1.7), (2.2, 5.3, 0.8)], 0.15, GUNMETAL)
    with m.node("boule", (-0.7, 4.4, 0)):
        m.lathe((0, 0, 0), [(0, -0.4), (0.4, 0), (0.4, 0.9), (0.08, 1.3), (0.08, 1.75)], charged("#7c6cb4", "#b090ff", 0.8), sides=6)
