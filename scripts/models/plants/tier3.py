"""Tier 3: brick, corrugated sheet and open mechanisms."""
from fittings import lattice_tower
from kit import BONE, CONCRETE, GLASS, GUNMETAL, ORANGE, SOOT, STEEL, WARNING, Model, Paint, lamp
from plants.parts import (ALONG_X, ALONG_Z, CERAMIC, DECK, FIREBRICK, PLATED, SHELL, WATER, WATER_MAIN, WINDING, ZINC,
                          blades, block, cabinet, charged, crystal, disc, drum, grille, heap, hoop, housing, motor, pipe,
                          tint, tray)
from plants.trim import plant


@plant("sand_scoop")
def sand_scoop(m: Model) -> None:
    """A bucket wheel on a boom, in a pit of sand."""
    sand, light = Paint("#8f7c48", rough=0.95), lamp("#ffe040")
    tray(m, (0, DECK, -1.1), (5.8, 0.6, 4), GUNMETAL, sand)
    heap(m, (-1.8, 1.3, -1.5), 1.3, 1.5, sand)
    heap(m, (1.9, 1.3, -2), 1, 0.9, sand)
    housing(m, (0, DECK, 2.1), (5, 2.5, 2), BONE)
    grille(m, (-1.5, 3.5, 2.1), (1.1, 1.1))
    m.box((1.6, 3.55, 2.1), (0.3, 0.16, 1.1), light)
    m.box((0, 2.4, 3.1), (3, 0.7, 0.1), GLASS)
    for x in (-1, 1):
        m.beam((x, 3.1, 1.6), (x, 3.6, -1.2), 0.5, ORANGE)
        m.beam((x * 0.8, 3.4, 2.3), (x * 0.3, 6.7, 1.7), 0.3, GUNMETAL)
        m.beam((x * 0.3, 6.7, 1.7), (x, 3.8, -0.8), 0.14, ZINC, sides=3)
    m.box((0, 6.75, 1.7), (1.1, 0.4, 0.5), ORANGE)
    motor(m, (1.55, 3.55, -0.9), 0.5, 0.8, ALONG_X, GUNMETAL)
    with m.node("wheel", (0, 3.55, -0.9), ALONG_X):
        m.ring((0, 0, 0), 1.45, 0.4, 0.9, GUNMETAL, sides=8)
        m.cylinder((0, 0, 0), 0.45, 2.2, ZINC, sides=6)
        for nth in m.around(8):
            m.prism((0, 0, 0), [(1.5, -0.55), (2.25, 0.3), (2.05, 0.38), (1.55, 0.4)], 1.35, SHELL, turn=ALONG_Z)
            m.box((1.88, 0, 0.36), (0.6, 1.1, 0.14), charged("#8f7c48", "#ffe040", 0.35))
            if nth < 4:
                m.box((0, 0, 0), (2.7, 0.3, 0.22), ZINC)


@plant("kiln")
def kiln(m: Model) -> None:
    """A brick bottle kiln in iron hoops, with glass drawn from its four mouths."""
    melt, enamel = charged("#2f6a60", "#70ffe0", 1.8), tint("#4f8f84")
    m.lathe((0, DECK, 0), [(2.55, 0), (2.6, 1.5), (2.25, 2.7), (1.35, 3.8), (0.95, 4.7), (0.9, 5.4)], FIREBRICK)
    hoop(m, (0, 2.5, 0), 2.7, 0.28, GUNMETAL)
    hoop(m, (0, 3.65, 0), 2.38, 0.26, GUNMETAL)
    m.lathe((0, 5.7, 0), [(1.05, 0), (1.15, 1.1), (0.85, 1.1), (0.8, 0.8)], enamel)
    disc(m, (0, 6.78, 0), 0.84, melt)
    for _ in m.around(4, 45):
        m.prism((2.55, DECK, 0), [(-0.8, 0), (0.8, 0), (0.8, 1.3), (0.4, 1.8), (-0.4, 1.8), (-0.8, 1.3)], 1.1, GUNMETAL, turn=(0, 90, 0))
        m.box((3.1, 1.85, 0), (0.08, 0.7, 0.9), melt)
        m.box((3.35, 1.2, 0), (0.7, 0.4, 1.1), ZINC)
        m.box((3.35, 1.42, 0), (0.6, 0.06, 0.7), melt)
        m.tube([(2.6, 2.7, 0), (2.4, 3.8, 0), (1.45, 4.9, 0), (1.05, 5.8, 0)], 0.16, GUNMETAL, sides=4)
    pipe(m, [(0.2, DECK, 2.95), (0.2, 3, 2.95), (0.2, 3.2, 2.2)], 0.22, ORANGE)
    with m.node("damper", (0, 7.2, 0)):
        m.cylinder((0, -0.3, 0), 0.12, 0.7, STEEL, sides=4)
        blades(m, 1.05, 3, GUNMETAL)


@plant("circuit_fab", heading=180)
def circuit_fab(m: Model) -> None:
    """A flatbed printer, whose gantry lays traces on a green board."""
    trace = lamp("#48ff60", 2.2)
    housing(m, (0.4, DECK, 0), (5.4, 1.6, 5.4), BONE)
    m.box((0.6, 2.64, 0), (4.2, 0.14, 3.9), tint("#25593a"))
    for _ in m.sides():
        m.box((0.4, 2.75, 2.35), (5, 0.35, 0.35), GUNMETAL)
        m.tube([(-1.2, 2.72, 1.5), (0.2, 2.72, 1.5), (0.9, 2.72, 0.8), (2.4, 2.72, 0.8)], 0.1, trace, sides=4)
        m.box((1.9, 2.8, 1.45), (0.9, 0.2, 0.5), SOOT)
    m.box((0.7, 2.74, 0), (3.4, 0.08, 0.14), trace)
    m.box((1.7, 2.82, 0), (0.8, 0.2, 0.8), SOOT)
    grille(m, (3.1, 1.75, 0), (0.8, 2.6), turn=ALONG_X)
    housing(m, (-2.35, DECK, 0), (1.5, 3.3, 5), PLATED)
    for z in (-1.2, 1.2):
        m.cylinder((-2.35, 4.95, z), 0.62, 1.2, WINDING, ALONG_Z, sides=8)
        for end in (-0.65, 0.65):
            m.cylinder((-2.35, 4.95, z + end), 0.85, 0.12, GUNMETAL, ALONG_Z, sides=8)
    with m.node("gantry", (-0.7, 0, 0), ALONG_X), m.frame(turn=(0, 0, 90)):
        arch = [(-2.7, 2.9), (-2.1, 2.9), (-2, 4.4), (2, 4.4), (2.1, 2.9), (2.7, 2.9), (2.6, 4.7), (2.2, 5.1), (-2.2, 5.1), (-2.6, 4.7)]
        m.prism((0, 0, 0), arch, 0.8, SHELL, turn=(0, 90, 0))
        housing(m, (0.2, 4, 0), (1.3, 1.6, 1.3), PLATED, corner=0.25)
        block(m, (0.2, 5.6, 0), (0.8, 0.3, 0.8), ORANGE, edge=0.1)
        m.cylinder((0.3, 3.7, 0), 0.15, 0.7, GUNMETAL, sides=6, top=0.45)
        m.beam((0.3, 2.7, 0), (0.3, 3.4, 0), 0.14, trace)


@plant("crane")
def crane(m: Model) -> None:
    """A tower crane, with a grab at the end of its jib."""
    light = lamp("#ffa238", 3)
    for _ in m.around(4, 45):
        m.box((1.9, 1.35, 0), (2.6, 0.7, 0.6), GUNMETAL, taper=(0.7, 1), shift=(-0.35, 0))
        block(m, (3.1, DECK, 0), (1, 0.6, 1.3), CONCRETE)
    block(m, (0, DECK, 0), (2.4, 0.9, 2.4), WARNING)
    lattice_tower(m, [(0.8, 1.9), (0.73, 3.17), (0.67, 4.43), (0.6, 5.7)], 0.3, SHELL, SHELL)
    m.cylinder((0, 5.8, 0), 1.05, 0.35, GUNMETAL, sides=10)
    with m.node("jib", (0, 6, 0), (0, 90, 0)):
        block(m, (-0.9, 0, 0), (3.8, 0.45, 1.3), ORANGE)
        block(m, (-2.3, -0.5, 0), (1.2, 1.6, 1.7), CONCRETE)
        motor(m, (-1.1, 0.85, 0), 0.4, 0.9, ALONG_Z, ZINC)
        housing(m, (0.4, -0.3, 1.05), (1.5, 1.3, 1), SHELL, corner=0.2)
        m.box((0.65, 0.5, 1.08), (1.06, 0.45, 1), GLASS)
        m.beam((0, 1.2, 0), (3.5, 0.5, 0), 0.26, ORANGE)
        for _ in m.sides():
            m.beam((0.8, 0.2, 0.5), (3.6, 0.2, 0.3), 0.28, ORANGE)
            m.tube([(0.9, 0.2, 0.5), (1.5, 0.95, 0), (2.1, 0.2, 0.4), (2.7, 0.7, 0)], 0.1, ORANGE, sides=3)
            m.beam((0, 0.4, 0.5), (0, 2.3, 0), 0.24, SHELL)
        m.tube([(-2.3, 1.1, 0), (0, 2.3, 0), (3.1, 0.6, 0)], 0.08, ZINC, sides=3)
        m.box((3.2, 0.45, 0), (0.7, 0.5, 0.8), GUNMETAL)
        m.box((3.2, 0.74, 0), (0.4, 0.1, 0.5), light)
        m.beam((3.1, 0.1, 0), (3.1, -1.3, 0), 0.12, ZINC, sides=3)
        m.cylinder((3.1, -1.4, 0), 0.5, 0.5, GUNMETAL, sides=8, top=0.25)
        m.cylinder((3.1, -1.72, 0), 0.45, 0.14, light, sides=8)
        with m.frame((3.1, -1.7, 0)):
            for _ in m.around(3, 60):
                m.tube([(0.2, 0, 0), (0.7, -0.5, 0), (0.35, -1.3, 0)], [0.16, 0.2, 0.05], ZINC, sides=4)


@plant("battery")
def battery(m: Model) -> None:
    """Three racks of cells under copper busbars, between two tall bushings."""
    gauge, enamel = lamp("#ffb020", 2), tint("#a8802f")
    block(m, (0, DECK, 0), (5.6, 0.5, 6), GUNMETAL)
    for z in (-1.95, 0, 1.95):
        housing(m, (0, 1.5, z), (5, 2.5, 1.6), PLATED, corner=0.2)
        block(m, (0, 3.7, z), (5.2, 0.55, 1.7), SHELL)
        m.box((0, 4.27, z), (1.5, 0.1, 0.9), enamel if z else GUNMETAL)
        for x in (-1, 1):
            m.box((x * 2.5, 2.7, z), (0.12, 1.1, 0.2), gauge)
            m.cylinder((x * 1.7, 4.45, z), 0.32, 0.45, SOOT, sides=6)
    for side in (-1, 1):
        m.box((side * 1.7, 4.75, 0), (0.42, 0.18, 4.8), WINDING)
        m.box((0, 4.34, side * 1.95), (1.1, 0.1, 0.3), gauge)
        with m.frame((side * 1.7, 4.8, side)):
            m.lathe((0, 0, 0), [(0.5, 0), (0.22, 0.3), (0.46, 0.35), (0.2, 0.7), (0.2, 0.8)], CERAMIC, sides=6)
            m.cylinder((0, 0.9, 0), 0.24, 0.3, ORANGE, sides=6)
        grille(m, (0, 2.6, side * 2.75), (3.2, 1.4), 5, turn=(side * 90, 0, 0))
    with m.node("fan", (0, 4.45, 0)):
        blades(m, 0.7, 4)


@plant("cutter", heading=180)
def cutter(m: Model) -> None:
    """A great saw in a trough of water, and a carriage that feeds it quartz."""
    gem = charged("#6a4c98", "#c080ff", 0.3)
    tray(m, (0, DECK, 0), (3.8, 1.2, 6.4), BONE, WATER, wall=0.3)
    for x in (-0.9, 0.9):
        m.box((x, 2.2, -1.2), (0.25, 0.3, 3.4), GUNMETAL)
    housing(m, (-2.3, DECK, 1.1), (1.6, 3.2, 2.6), PLATED)
    motor(m, (-1.3, 3.5, 1), 0.6, 1.3, ALONG_X)
    guard = [(-2.25, -1.3), (-2.3, 0.8), (-1.3, 2.1), (0.2, 2.5), (0.9, 2.3), (0.6, 1.6), (-0.9, 1.5), (-1.6, 0.5), (-1.6, -1.3)]
    m.prism((0, 3.5, 0.9), guard, 0.9, ORANGE, turn=(0, 90, 0), bevel=0.08)
    pipe(m, [(-2.3, 4.1, 1.6), (-2.3, 5.4, 1.5), (-1.5, 6.1, 1), (-0.2, 6, 0.6)], 0.2, WATER_MAIN)
    drum(m, (2.55, 1.55, 1.3), 0.58, 3, WATER_MAIN, ALONG_Z)
    cabinet(m, (2.55, DECK, -1.8), lamp("#c080ff"))
    tray(m, (-2.55, DECK, -1.8), (1.2, 0.9, 2.2), GUNMETAL, tint("#7a58a8"))
    with m.node("saw", (0, 3.5, 0.9), ALONG_X):
        m.lathe((0, 0, 0), [(0.6, -0.14), (1.85, 0), (0.6, 0.14)], Paint("#c4c9d2", metal=0.4, rough=0.3), sides=12)
        m.cylinder((0, 0, 0), 0.55, 0.6, GUNMETAL, sides=6)
        for _ in m.around(12):
            m.prism((0, 0, 0), [(1.7, -0.4), (2.1, 0.3), (1.7, 0.3)], 0.14, ZINC, turn=ALONG_Z)
    with m.node("carriage", (0, 2.35, -2.55), ALONG_Z), m.frame(turn=(-90, 0, 0)):
        block(m, (0, 0, 0), (2.5, 0.5, 1.7), GUNMETAL)
        crystal(m, (0, 0.4, 0), 0.75, 3.3, gem)
        crystal(m, (0.4, 0.4, -0.1), 0.5, 2.1, gem, (-8, 0, -24))
        crystal(m, (-0.4, 0.4, 0), 0.45, 1.7, gem, (0, 0, 28))
