"""The large buildings that distil and burn."""
from kit import BONE, GUNMETAL, ORANGE, SOOT, WARNING, Model, lamp
from plants.parts import (ALONG_X, ALONG_Z, DECK, PLATED, ROOFING, SHEET, SHELL, WATER_MAIN, WINDING, ZINC, blades, block,
                          charged, chimney, disc, drum, grille, hoop, housing, pipe, tank, tint)
from plants.trim import plant


@plant("still")
def still(m: Model) -> None:
    """A tar heater and three falling columns, between a sphere of fuel and a basin of resin."""
    tar, fuel, resin = (lamp(light, 1.8) for light in ("#9a5cff", "#e050ff", "#ff60b0"))
    m.prism((-8.2, DECK, 3), [(-2.3, 0), (2.3, 0), (2.3, 2.6), (1, 4), (-1, 4), (-2.3, 2.6)], 14, PLATED)
    for z in (-0.5, 6.5):
        chimney(m, (-8.2, 4.8, z), 0.9, 3.4, tar, sides=8)
        m.box((-6.5, 4.3, z), (0.3, 0.1, 4), tar, turn=(0, 0, -47))
    housing(m, (-8.2, DECK, -7.6), (4.8, 2.6, 5.4), BONE)
    hoop(m, (-8.2, 3.8, -7.6), 2.1, 0.6, GUNMETAL)
    disc(m, (-8.2, 3.62, -7.6), 1.9, SOOT)
    with m.node("fan", (-8.2, 3.85, -7.6)):
        blades(m, 1.7, 5)
    for x, radius, top, light in ((-2, 2.2, 8.2, tar), (3.7, 1.7, 7, fuel), (8.4, 1.35, 5.8, resin)):
        tank(m, (x, DECK, 0), radius, top - DECK, BONE, sides=12)
        m.cylinder((x, top - 1.9, 0), radius + 0.65, 0.3, GUNMETAL)
        m.cylinder((x, top - 1.6, 0), radius + 0.08, 0.2, light)
        pipe(m, [(x, top - 0.3, 0), (x + 0.4, top + 0.3, 0), (x + radius + 0.9, top - 0.2, 0), (x + radius + 0.95, 0.9, 0)], 0.29)
    for _ in m.sides():
        for z, paint in ((3, ORANGE), (3.6, ZINC)):
            pipe(m, [(-6, 2.4, z), (9.9, 2.4, z)], 0.24, paint)
        for x in (-3, 10):
            m.box((x, 1.9, 3.3), (0.6, 1.8, 1.4), GUNMETAL)
        drum(m, (-2.2, 2.6, 7.4), 1.6, 6.4, tint("#74689c"), ALONG_Z)
        m.box((-2.2, 1.4, 7.4), (3.8, 0.8, 3.6), GUNMETAL)
    with m.frame((5.4, 0, 7.3)):
        m.sphere((0, 4.1, 0), 3, BONE, sides=12, bands=6)
        m.lathe((0, 6.55, 0), [(1.7, 0), (1.3, 0.4), (0, 0.65)], tint("#74487c"))
        m.cylinder((0, 7.25, 0), 0.45, 0.3, fuel, sides=6)
        hoop(m, (0, 4.1, 0), 3.3, 0.3, GUNMETAL, width=0.45)
        for _ in m.around(4, 45):
            m.beam((3.2, DECK, 0), (3.05, 4, 0), 0.42, GUNMETAL, sides=3)
    with m.frame((5.4, 0, -7.4)):
        m.lathe((0, DECK, 0), [(3.3, 0), (3.3, 2.2), (2.9, 2.2), (2.85, 1.2)], BONE, closed=True)
        disc(m, (0, 2.85, 0), 3, charged("#44202f", "#ff60b0", 0.06), sides=12)
        with m.node("rake", (0, 3.4, 0)):
            m.box((0, 0, 0), (6.5, 0.3, 0.8), GUNMETAL)
            m.cylinder((0, 0.1, 0), 0.65, 1.2, ORANGE, sides=8)
            for x in (-1.8, 1.8):
                m.box((x, 0.18, 0), (1.4, 0.08, 0.25), resin)


@plant("power_station")
def power_station(m: Model) -> None:
    """A boiler house with two stacks, which steams two turbines and their generators."""
    fire, enamel = lamp("#ffb020", 1.8), tint("#8f7436")
    m.prism((6.8, DECK, 0), [(-3.8, 0), (3.8, 0), (3.8, 4.6), (-1.4, 4.6), (-3.8, 3.2)], 20.6, SHEET)
    m.prism((6.8, DECK, 0), [(4, 4.55), (4, 4.85), (-1.5, 4.85), (-4, 3.4), (-4, 3.1), (-1.4, 4.55)], 21, ROOFING)
    housing(m, (7.6, 5.7, 0), (4.4, 0.9, 4.4), PLATED)
    hoop(m, (7.6, 6.75, 0), 1.9, 0.5, SHELL)
    disc(m, (7.6, 6.62, 0), 1.7, SOOT)
    with m.node("fan", (7.6, 6.8, 0)):
        blades(m, 1.5, 5)
    for side in m.sides():
        chimney(m, (7.6, 5.8, 6), 1.75, 3.1, fire, BONE, sides=12)
        m.cylinder((7.6, 7.6, 6), 1.85, 0.5, ORANGE)
        for z in (2.6, 7.8):
            m.box((4.1, 5.15, z), (0.35, 0.12, 3), fire, turn=(0, 0, 30))
            m.box((10.7, 3.2, z + 1.6), (0.5, 4.4, 0.6), GUNMETAL)
        m.box((10.6, 2.6, 5), (0.1, 0.5, 9), fire)
        block(m, (-4, DECK, 6), (13.4, 1, 5.4), GUNMETAL)
        casing = [(1.2, -3.3), (2.4, -2.7), (2.4, -0.6), (1.5, 1.6), (1.4, 3.9)]
        m.lathe((-0.8, 3.2, 6), casing, BONE, ALONG_X)
        m.cylinder((-2.4, 3.2, 6), 2.55, 0.5, GUNMETAL, ALONG_X)
        pipe(m, [(3.6, 4.2, 3.4), (2.4, 5.9, 4.1), (-0.1, 6.1, 5.8), (-0.6, 4.8, 6)], 0.45)
        drum(m, (-8.4, 3.3, 6), 2, 4.2, enamel, ALONG_X, sides=10)
        grille(m, (-8.4, 5.2, 6), (2.2, 1.1))
        pipe(m, [(-2.3, 1.7, 0), (-2.3, 2.6, 1.6), (-2.3, 2.6, 4)], 0.5, WATER_MAIN)
        m.beam((-8.4, 4.4, 4.6), (-8.4, 5.2, 1.1), 0.25, WINDING)
        m.cylinder((-8.4, 4.45, 1.1), 0.45, 1.5, SHELL, sides=8, top=0.18)
        with m.node("right" if side > 0 else "left", (-5.2, 3.5, 6), ALONG_X):
            m.cylinder((0, 0, 0), 0.5, 2.4, ZINC, sides=6)
            m.cylinder((0, 0, 0), 1.6, 0.8, PLATED, sides=8)
            for nth in range(2):
                m.box((0, 0, 0), (3.2, 0.5, 0.5), fire, turn=(0, nth * 90, 0))
    pipe(m, [(3, 1.8, 0), (-5.2, 1.8, 0), (-5.9, 0.7, 0)], 0.7, WATER_MAIN)
    m.box((-8.4, 1.1, 0), (4.4, 0.2, 5), WARNING)
    housing(m, (-8.4, DECK, 0), (2.6, 2.7, 3.8), PLATED)
    for nth in range(4):
        m.box((-8.4, 2.3, nth * 0.8 - 1.2), (3.8, 1.8, 0.22), ZINC)
