"""Tier 2: from ore to motors."""
from fittings import lattice_tower
from kit import BONE, GUNMETAL, ORANGE, SOOT, WARNING, Model, Paint, lamp, model
from mathutils import Matrix, Vector
from works.parts import (ALONG_Z, FIRE, GRATING, IRON, METAL, SHELL, WINDING, band, block, disc, lump, paint, patch, tank,
                         wheel)


@model("works/ore-drill")
def ore_drill(m: Model) -> None:
    """An auger in a derrick, with a bin for the ore."""
    red, ore = paint("#8c4c3a"), Paint("#6e3a2a", rough=0.7, glow=0.1, light="#ff7a52")
    lattice_tower(m, [(2.6, 1), (1.7, 3.7), (1.25, 5), (0.85, 6.2)], 0.56, SHELL, METAL)
    for nth in m.around(4):
        block(m, (2.55, 1, 2.55), (1.1, 0.5, 1.1), GUNMETAL, taper=(0.75, 0.75))
        m.beam((1.7, 3.7, -1.7), (1.7, 3.7, 1.7), 0.22, ORANGE)
        m.box((1.95, 3.45, 0), (0.8, 0.25, 4.2), GRATING)
        lump(m, (1.9, 1.25, 0.4), 1.1, ore, nth + 1)
    block(m, (0, 6.0, 0), (2.5, 0.25, 2.5), GUNMETAL)
    block(m, (0, 6.25, 0), (1.9, 0.9, 1.9), red, 0.2)
    m.cylinder((0, 6.7, 0), 0.42, 2.7, METAL, ALONG_Z, 6)
    m.cylinder((0, 7.3, 0), 0.55, 0.4, GUNMETAL, sides=8)
    disc(m, (0, 7.5, 0), 0.33, lamp("#ff7a52", 3), 8)
    m.lathe((0, 1, 0), [(1.75, 0), (1.6, 0.5), (1.35, 0.5), (1.3, 0.1)], IRON, sides=10)
    disc(m, (0, 1.3, 0), 1.3, lamp("#ff7a52", 0.8), 10)
    block(m, (-2.6, 1, -0.4), (1.0, 1.4, 2.2), red, 0.15)
    m.tube([(-2.6, 2.3, -0.8), (-2.0, 4.2, -0.8), (-0.9, 6.4, -0.4)], 0.15, SOOT, 4)
    with m.node("auger", (0, 1.2, 0)):
        m.cylinder((0, 2.4, 0), 0.36, 4.8, GUNMETAL, sides=6)
        section = [(0.2, 0.2, 0), (1.1, 0, 0), (0.2, -0.2, 0)]
        m.loft([[Matrix.Rotation(nth * 0.785, 3,
                                 "Y") @ Vector(point) + Vector((0, 0.2 + nth * 0.15, 0)) for point in section]
                for nth in range(25)], METAL)


@model("works/furnace")
def furnace(m: Model) -> None:
    """A blast furnace with a glowing throat, a ring main and a skip hoist."""
    molten = lamp("#ff8a38", 2.2)
    m.lathe((0, 1, 0), [(2.3, 0), (2.3, 1.3), (2.0, 1.6)], IRON, sides=12)
    m.lathe((0, 1, 0), [(2.0, 1.5), (2.25, 2.6), (1.3, 5.2)], SHELL, sides=12)
    m.cylinder((0, 5.0, 0), 1.95, 0.5, paint("#96684c"), top=1.78)
    m.lathe((0, 1, 0), [(1.3, 5.1), (1.55, 5.5), (1.55, 6.1), (1.15, 6.1), (1.0, 5.4)], GUNMETAL, sides=12)
    disc(m, (0, 6.8, 0), 0.9, molten)
    m.lathe((0, 3.0, 0), [(2.3, 0), (2.65, 0.36), (3.0, 0), (2.65, -0.36)], METAL, sides=12, closed=True)
    for _ in m.sides():
        tank(m, (2.35, 1, 2.45), 0.72, 3.6, SHELL, sides=8)
        m.tube([(0.7, 6.3, 0.8), (1.4, 6.5, 1.5), (2.2, 5.6, 2.3), (2.35, 4.4, 2.45)], 0.27, GUNMETAL, 5)
        m.tube([(-2.5, 1, 2.5), (-2.2, 2.2, 2.2), (-1.85, 3.0, 1.85)], 0.32, GUNMETAL, 4)
        m.box((0, 1.7, 2.25), (1.1, 1.0, 0.5), GUNMETAL)
        patch(m, (0, 1.65, 2.5), (0.7, 0.5, 0.06), FIRE)
    block(m, (2.7, 1, 0), (1.1, 0.35, 3.0), GUNMETAL)
    for z in (-1, 0, 1):
        block(m, (2.75, 1.35, z * 0.9), (0.8, 0.18, 0.5), molten, taper=(0.8, 0.7))
    with m.frame((-3.2, 1, 0), (0, 0, -15)):
        for _ in m.sides():
            m.box((0, 3.1, 0.5), (0.25, 6.2, 0.2), ORANGE)
        m.box((0.1, 3.1, 0), (0.12, 6.2, 0.9), GRATING)
        with m.node("skip", (-0.35, 1.2, 0)):
            m.box((0, 0, 0), (0.6, 1.0, 0.9), METAL, taper=(1.3, 1.2))
            block(m, (0, 0.5, 0), (0.6, 0.15, 0.85), paint("#8a4430"), taper=(0.5, 0.5))


@model("works/wire-mill")
def wire_mill(m: Model) -> None:
    """A great reel of copper, fed hot wire from a drawing die."""
    block(m, (0.5, 1, 0), (4.6, 0.4, 4.4), GUNMETAL)
    for side in m.sides():
        m.prism((0.7, 1, 2.45), [(-1.7, 0), (1.7, 0), (0.5, 3.3), (-0.5, 3.3)], 0.55, IRON)
        m.cylinder((0.7, 3.85, 2.7), 0.55, 0.55, ORANGE, ALONG_Z, 8)
        m.cylinder((-2.4, 1.4, 2.2), 0.6, 0.8, WINDING, sides=8)
        m.cylinder((-2.4, 1.85, 2.2), 0.75, 0.12, METAL, sides=8)
    block(m, (-2.45, 1, 0), (1.3, 1.9, 2.4), BONE, 0.25)
    block(m, (-2.45, 2.9, 0), (0.6, 0.2, 1.6), GUNMETAL)
    for z in (-0.5, 0.5):
        m.beam((-2.45, 3.0, z), (-0.45, 5.2, z * 1.4), 0.14, lamp("#ff9a1f", 2), 3)
    patch(m, (-3.11, 2.0, 0), (0.06, 0.3, 1.4), lamp("#ff9a1f", 2.5))
    with m.node("reel", (0.7, 3.85, 0), ALONG_Z):
        m.lathe((0, 0, 0), [(1.78 if nth % 2 else 1.6, -1.7 + nth * 0.34) for nth in range(11)], WINDING, sides=12)
        for way in (0, 180):
            with m.frame(turn=(way, 0, 0)):
                m.lathe((0, 1.7, 0), [(2.0, 0.15), (2.35, 0), (2.35, 0.32)], SHELL, sides=14, closed=True)
                band(m, 1.8, 2.35, 2.0, SHELL, 14)
                with m.frame(turn=(180, 0, 0)):
                    band(m, 1.6, 2.35, -1.72, SHELL, 14)
                for _ in m.around(3):
                    m.box((0, 1.86, 0), (4.3, 0.3, 0.32), GUNMETAL)


@model("works/motor-works")
def motor_works(m: Model) -> None:
    """A workshop with two meshed gears on its roof, and finished motors at its door."""
    teal, light = paint("#3d6e68"), lamp("#40d8c0", 2.5)
    block(m, (-0.35, 1, 0), (5.1, 2.5, 5.8), BONE, 0.25)
    block(m, (-0.35, 1, 0), (5.25, 0.6, 5.95), GUNMETAL)
    patch(m, (-0.35, 3.54, 0), (4.5, 0.08, 5.2), GRATING)
    for _ in m.sides():
        m.box((-0.35, 2.6, 2.9), (3.6, 0.5, 0.12), GUNMETAL)
        patch(m, (-0.35, 2.6, 2.95), (1.6, 0.18, 0.08), light)
        m.lathe((2.72, 1.45, 1.2), [(0.45, 0), (0.45, 1.1), (0.14, 1.2), (0.14, 1.6)], teal, ALONG_Z, 6)
    block(m, (-1.9, 3.5, -1.9), (1.3, 0.7, 1.3), METAL, 0.12)
    patch(m, (-1.9, 4.2, -1.9), (0.9, 0.04, 0.9), GRATING)
    block(m, (2.25, 1, 0), (0.25, 2.0, 2.0), WARNING)
    block(m, (2.3, 1, 0), (0.25, 1.75, 1.5), GRATING)
    m.prism((-0.55, 3.5, 0.7), [(0, 2.0), (-2.25, 2.0), (-2.25, 0), (-2.9, 0), (-2.9, 2.1), (-2.4, 2.55), (0, 2.55)],
            0.6, ORANGE, (0, 45, 0))
    tank(m, (-0.55, 5.2, 0.7), 0.6, 1.05, SHELL, sides=8)
    disc(m, (-0.55, 6.25, 0.7), 0.25, light, 6)
    with m.node("gear", (-0.55, 4.1, 0.7)):
        wheel(m, (0, 0, 0), 2.1, 0.38, 14, 0.6, teal)
        m.lathe((0, 0.35, 0), [(1.25, 0), (1.15, 0.2), (0.35, 0.2), (0.35, 0.9)], GUNMETAL, sides=8)
        for _ in m.around(4):
            block(m, (0.8, 0.5, 0), (0.6, 0.35, 0.65), WINDING)
    with m.node("pinion", (1.35, 4.1, -1.65)):
        wheel(m, (0, 0, 0), 1.25, 0.36, 8, 0.6, METAL)
        m.cylinder((0, 0, 0), 0.55, 0.9, GUNMETAL, sides=6)
