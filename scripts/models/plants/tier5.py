"""Tier 5: heavy machine tools, and armour."""
from kit import BONE, CONCRETE, GUNMETAL, ORANGE, SOOT, STEEL, WARNING, Model, lamp
from plants.parts import (ALONG_X, ALONG_Z, CERAMIC, DECK, PLATED, SHELL, WINDING, ZINC, blades, block, cabinet, disc, drum,
                          housing, motor, pipe, tank, tint, wheel)
from plants.trim import plant


@plant("chiller")
def chiller(m: Model) -> None:
    """One great fan on a louvred box, with frosted risers at its corners."""
    light, enamel = lamp("#20e0ff", 2.2), tint("#3f8799")
    m.box((0, 2.2, 0), (4.2, 2.4, 4.2), GUNMETAL, taper=(1.25, 1.25))
    housing(m, (0, 3.3, 0), (5.8, 0.7, 5.8), BONE, corner=0.7)
    m.lathe((0, 4, 0), [(2.55, 0), (2.35, 0.9), (2.12, 0.9), (2.1, 0.05)], enamel, sides=16, closed=True)
    disc(m, (0, 4.2, 0), 2.2, SOOT, sides=12)
    for _ in m.around(4):
        for nth in range(4):
            m.prism((2.2 + nth * 0.13, 1.3 + nth * 0.5, 0), [(-0.1, 0), (0.35, -0.1), (0, 0.25)], 4, ZINC)
        pipe(m, [(2.65, DECK, 2.65), (2.65, 3.9, 2.65), (2.4, 4.3, 2.4), (1.6, 4.3, 1.6)], 0.29, ZINC)
        m.box((1.1, 4.98, 0), (2.4, 0.12, 0.14), GUNMETAL)
        m.box((2.3, 4.98, 0), (0.22, 0.16, 1), light)
    motor(m, (0, 4.95, 0), 0.5, 0.3)
    with m.node("fan", (0, 4.5, 0)):
        blades(m, 2, 6, SHELL)


@plant("frame_works")
def frame_works(m: Model) -> None:
    """A jointed arm, welding an open frame on a turntable."""
    spark, alloy = lamp("#ffc040", 4), tint("#d09c3c")
    housing(m, (-0.6, DECK, 0), (5.2, 0.7, 5.8), PLATED, corner=1.2)
    with m.node("jig", (-0.7, 1.7, 0)):
        m.cylinder((0, 0.15, 0), 2.3, 0.3, SOOT)
        for _ in m.around(4):
            m.box((1.3, 1.8, 1.3), (0.42, 3, 0.42), alloy)
            m.box((1.3, 3.1, 0), (0.38, 0.36, 2.4), alloy)
            m.box((1.3, 0.55, 0), (0.38, 0.36, 2.4), alloy)
            m.beam((1.3, 0.6, -1.2), (1.3, 3, 1.2), 0.22, ZINC, sides=3)
            m.box((1.3, 3.32, 1.3), (0.5, 0.1, 0.5), lamp("#ffc040", 1.6))
    housing(m, (2.35, DECK, 0), (1.7, 1.8, 2.4), BONE)
    for nth in range(3):
        m.box((2.4, 1.2 + nth // 2 * 0.36, 2.2 + (nth - 0.5) * 0.45 - nth // 2 * 0.68), (1.6, 0.34, 0.36), tint("#66749c"))
    cabinet(m, (2.6, DECK, -2.3), lamp("#ffc040"))
    with m.frame((2.35, 2.8, 0)):
        m.cylinder((0, 0.2, 0), 0.75, 0.4, GUNMETAL, sides=8)
        motor(m, (0, 0.8, 0), 0.6, 1.2, ALONG_Z)
        m.prism((0, 0, 0), [(-0.45, 0.8), (0.5, 0.8), (0.3, 3.7), (-0.4, 3.7)], 0.8, SHELL, bevel=0.1)
        motor(m, (-0.05, 3.7, 0), 0.55, 1.1, ALONG_Z)
        m.beam((0.65, 1, 0), (0.6, 3.4, 0), 0.18, STEEL)
        m.prism((0, 0, 0), [(0, 3.35), (0, 4.1), (-3, 4.15), (-3, 3.7)], 0.65, SHELL, bevel=0.1)
    with m.node("torch", (-0.6, 6.7, 0), (180, 0, 0)):
        m.lathe((0, 0, 0), [(0.36, -0.45), (0.36, 0.6), (0.1, 1)], GUNMETAL, sides=6)
        m.sphere((0, 1.1, 0), 0.24, spark, sides=4, bands=2)


@plant("coil_winder")
def coil_winder(m: Model) -> None:
    """A copper toroid that turns through the ring of a shuttle."""
    light, magnet = lamp("#ff8c60", 2.6), tint("#6870b0")
    housing(m, (0, DECK, 0), (6, 1.1, 6), PLATED, corner=1.3)
    with m.node("toroid", (-0.5, 3, 0)):
        m.cylinder((0, -0.65, 0), 1.9, 0.5, GUNMETAL, sides=8)
        m.ring((0, 0, 0), 1.65, 0.7, 0.8, magnet, sides=8)
        for _ in m.around(8):
            m.cylinder((1.7, 0, 0), 0.72, 0.85, WINDING, ALONG_Z, sides=8)
        m.lathe((0, -0.4, 0), [(0.55, 0), (0.35, 0.7)], light, sides=6)
    m.prism((2.7, DECK, 0), [(-0.6, 0), (0.5, 0), (0.5, 4.2), (-0.2, 5.3), (-2, 5.3), (-2, 4.7), (-0.5, 4.4), (0, 3.6), (0, 1.6)], 1.1, SHELL, bevel=0.1)
    m.box((1.6, 6.33, 0), (1.2, 0.1, 0.22), light)
    with m.node("shuttle", (1.2, 3.9, 0), ALONG_Z):
        m.ring((0, 0, 0), 1.5, 0.3, 0.4, ORANGE, sides=10)
        for _ in m.around(2):
            m.box((1.45, 0, 0), (0.45, 0.65, 0.5), light)
    for _ in m.sides():
        m.lathe((2.3, DECK, 2.35), [(0.7, 0), (0.7, 0.9), (0.5, 1), (0.5, 2)], WINDING, sides=8)
        m.cylinder((2.3, 3.05, 2.35), 0.72, 0.14, GUNMETAL, sides=8)
        m.beam((2.3, 3, 2.2), (2.3, 5.8, 0.5), 0.1, WINDING, sides=3)


@plant("cell_fab")
def cell_fab(m: Model) -> None:
    """Two rows of cells on a bed, under a press that caps them."""
    light, case = lamp("#c8ff38", 1.6), tint("#8fac44")
    housing(m, (0, DECK, 0), (5.8, 1.1, 6), PLATED)
    for x in (-1.85, 1.85):
        for z in (-1.7, 0, 1.7):
            m.cylinder((x, 2.8, z), 0.72, 1.4, case, sides=8)
            m.lathe((x, 3.4, z), [(0.76, 0), (0.76, 0.3), (0.5, 0.5)], SHELL, sides=8)
            disc(m, (x, 3.95, z), 0.4, light, sides=6)
    block(m, (0, 2.1, 0), (1.5, 1, 5), GUNMETAL)
    drum(m, (0, 5.55, 0), 0.7, 5.2, BONE, ALONG_Z)
    for _ in m.sides():
        m.prism((0, DECK, 2.8), [(-1.2, 0), (1.2, 0), (0.8, 4.6), (0.4, 5), (-0.4, 5), (-0.8, 4.6)], 0.5, SHELL, bevel=0.1)
        m.cylinder((0, 5.55, 1.7), 0.76, 0.35, ORANGE, ALONG_Z, sides=8)
    m.box((0, 6.22, 0), (0.25, 0.1, 2), light)
    with m.node("press", (0, 4.75, 0), (180, 0, 0)):
        m.box((0, 0, 0), (0.9, 0.4, 5.1), GUNMETAL)
        for z in (-1.7, 0, 1.7):
            m.box((0, 0.05, z), (3.4, 0.3, 0.4), ZINC)


@plant("vault")
def vault(m: Model) -> None:
    """A buttressed strongroom, with round doors and a locking wheel on its roof."""
    light = lamp("#ffe9c8", 2)
    housing(m, (0, DECK, 0), (6, 4.5, 6), PLATED, corner=0.6, edge=0.3, lean=0.25)
    housing(m, (0, 5.4, 0), (5.2, 0.3, 5.2), WARNING, corner=0.9, edge=0.1)
    m.lathe((0, 5.6, 0), [(2.15, 0), (2.1, 0.35), (1.7, 0.55)], ZINC, sides=14)
    for nth in m.around(4):
        with m.frame(turn=(0, 45, 0)):
            m.prism((0, DECK, 0), [(2.6, 0), (4, 0), (4, 1), (3.5, 4.5), (3, 5), (1.9, 5), (1.9, 4.4)], 1.2, BONE, bevel=0.12)
            m.box((2.6, 6.02, 0), (0.6, 0.1, 0.35), light)
        if nth % 2:
            m.box((2.85, 4.2, 0), (0.15, 0.2, 2.2), light)
            m.box((2.9, 2.3, 0), (0.3, 2.6, 2.6), CONCRETE, taper=(0.6, 1))
            continue
        with m.frame((2.8, 3.1, 0), ALONG_X):
            m.lathe((0, 0, 0), [(1.75, 0), (1.7, 0.35), (1.3, 0.5)], ZINC)
            m.box((0, 0.5, 0), (0.4, 0.2, 3.2), ORANGE)
            m.cylinder((0, 0.55, 0), 0.45, 0.25, light, sides=6)
    with m.node("lock", (0, 6.35, 0)):
        wheel(m, 1.3, 0.28, spokes=3)
        m.cylinder((0, 0, 0), 0.35, 0.45, GUNMETAL, sides=6)


@plant("arc_turret")
def arc_turret(m: Model) -> None:
    """A forked electrode on a stack of insulators, over a ring of cells."""
    charge = lamp("#c8ff38", 2.2)
    m.lathe((0, DECK, 0), [(2.7, 0), (2.5, 0.9), (1.4, 1.7)], PLATED, sides=8)
    for _ in m.around(4, 45):
        m.prism((0, DECK, 0), [(1, 0), (3.7, 0), (3.7, 0.5), (1.9, 2.1), (1, 2.1)], 0.9, BONE)
    for _ in m.around(4):
        tank(m, (2.35, DECK, 0), 0.5, 1.7, tint("#7f9a3c"), sides=6)
    m.cylinder((0, 4, 0), 0.8, 3.2, CERAMIC, sides=8)
    for y, radius in ((3.5, 1.65), (4.3, 1.45), (5.1, 1.25)):
        m.lathe((0, y, 0), [(radius - 0.3, -0.2), (radius, 0), (radius - 0.4, 0.25)], WINDING, sides=10)
    with m.node("head", (0, 5.6, 0)):
        m.cylinder((0, 0.15, 0), 1.05, 0.4, GUNMETAL, sides=8)
        housing(m, (-0.7, 0.3, 0), (2.8, 1.6, 2), BONE, corner=0.5, edge=0.35)
        m.box((-0.8, 1.93, 0), (1.4, 0.1, 0.35), charge)
        m.sphere((1.2, 1.1, 0), 0.6, charge, sides=8, bands=4)
        m.beam((1.5, 1.1, 0), (2.6, 1.1, 0), 0.16, STEEL)
        for _ in m.sides():
            prong = [(-1.2, 0.95), (-0.9, 1.55), (1.5, 1.55), (3.4, 0.6), (3.4, 0.35), (1.3, 0.9)]
            m.prism((0, 1.1, 0), prong, 0.6, ZINC, turn=ALONG_Z)
            m.box((0.3, 1.1, 1.27), (0.5, 0.75, 0.8), ORANGE)
            m.box((3.15, 1.1, 0.55), (0.6, 0.3, 0.3), charge, turn=(0, 20, 0))
            m.prism((0, 1.8, 0.65), [(-1.8, 0), (-0.4, 0), (-1.5, 0.7), (-1.9, 0.7)], 0.16, GUNMETAL)
