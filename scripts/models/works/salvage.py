"""Tier 1: gathering, melting and keeping."""
from fittings import ladder
from kit import BONE, GUNMETAL, ORANGE, RUST, SOOT, WARNING, Model, Paint, lamp, model
from works.parts import (ALONG_Z, FIRE, GRATING, ICE, IRON, METAL, ROOM, SHELL, blades, block, cabinet, disc, lump, octagon,
                         paint, patch, pipe, stack, tank, wheel)


@model("works/reclaimer")
def reclaimer(m: Model) -> None:
    """A square hopper of scrap, with a magnet that a jib swings round it."""
    block(m, (0, 1, 0), (4.2, 1.2, 4.2), IRON, 0.2)
    m.loft([octagon(1.7, 2, 1.7, 0.3), octagon(2.8, 3.3, 2.8, 0.5)], IRON)
    rim = [(2.95, 3.25), (2.95, 3.95), (2.55, 3.95), (2.3, 3.25)]
    m.loft([octagon(half, y, half, 0.45) for half, y in rim], SHELL, closed=True)
    m.face(octagon(2.5, 3.6, 2.5, 0.4), SOOT)
    for nth in m.around(4):
        m.beam((2.6, 1, 2.6), (2.45, 3.5, 2.45), 0.45, GUNMETAL)
        m.box((2.8, 3.75, 0), (0.42, 0.5, 2.0), WARNING)
        patch(m, (2.11, 1.55, 0), (0.06, 0.3, 1.8), lamp("#ffa238", 2))
        lump(m, (1.5, 3.7, 1.2), 1.5, RUST if nth % 2 else IRON, nth + 1)
        lump(m, (1.3, 3.65, -0.4), 1.0, METAL if nth % 2 else RUST, nth + 6)
        m.box((1.3, 3.9, 0.3), (2.0, 0.2, 0.3), METAL if nth % 2 else RUST, (0, 30 + 40 * nth, 12))
    m.lathe((0, 3.5, 0), [(0.8, 0), (0.55, 1.2)], GUNMETAL, sides=8)
    with m.node("jib", (0, 4.7, 0)):
        block(m, (-0.2, 0, 0), (1.7, 1.1, 1.3), SHELL, 0.2)
        m.box((-1.5, 0.6, 0), (0.9, 0.9, 1.6), GUNMETAL, bevel=0.12)
        m.prism((0, 0, 0), [(-1.2, 1.0), (0.4, 0.6), (2.5, 0.9), (2.5, 1.15), (0.2, 1.4)], 0.5, ORANGE)
        m.beam((0.6, 0.2, 0), (1.5, 0.9, 0), 0.22, METAL)
        m.beam((2.2, 1, 0), (2.2, 0.2, 0), 0.2, METAL)
        m.lathe((2.2, -0.2, 0), [(0.95, 0), (0.95, 0.3), (0.3, 0.55)], GUNMETAL, sides=10)
        m.cylinder((2.2, -0.1, 0), 1.03, 0.14, lamp("#ffa238", 1.8), sides=10)


@model("works/smelter")
def smelter(m: Model) -> None:
    """A furnace hall with twin stacks, and a table that rolls out plate."""
    blue = paint("#3f7690")
    m.prism((0, 1, 0), [(-0.6, 0), (2.9, 0), (2.9, 2.3), (2.3, 3), (0.5, 3), (-0.6, 2.1)], 5.4, BONE, bevel=0.12)
    block(m, (1.15, 1, 0), (3.7, 0.55, 5.6), GUNMETAL)
    m.box((-0.1, 3.6, 0), (1.2, 0.12, 3.2), blue, (0, 0, 39))
    m.box((-0.7, 2.3, 0), (0.7, 1.5, 3.0), GUNMETAL, bevel=0.12)
    patch(m, (-1.04, 2.25, 0), (0.08, 0.7, 2.3), FIRE)
    block(m, (1.45, 4, 0), (1.3, 0.3, 3), GUNMETAL)
    patch(m, (1.45, 4.32, 0), (0.9, 0.04, 0.5), FIRE)
    block(m, (-2.0, 1, 0), (2.3, 0.7, 2.6), GRATING)
    for _ in m.sides():
        stack(m, (1.45, 3.9, 1.55), 0.68, 2.9)
        m.box((-2.0, 1.6, 1.4), (2.4, 0.6, 0.25), ORANGE)
        m.box((1.15, 2.4, 2.72), (2.3, 0.9, 0.2), GUNMETAL)
        for x in (0.45, 1.15, 1.85):
            patch(m, (x, 2.4, 2.82), (0.42, 0.5, 0.06), FIRE)
    m.box((2.95, 2.3, 0), (0.3, 1.5, 2.6), GUNMETAL)
    patch(m, (3.1, 2.2, 0), (0.06, 0.35, 2.0), FIRE)
    for nth in range(2):
        m.box((-2.0, 1.15 + 0.3 * nth, 2.35), (1.7, 0.24, 1.1), blue, (0, 7 * nth, 0))
    cabinet(m, (-2.2, 1, -2.3), 180, ROOM)
    for x in (-2.9, -2.3):
        m.cylinder((x, 1.62, 0), 0.17, 2.6, METAL, ALONG_Z, 5)
    pipe(m, [(2.5, 3.6, 0.6), (2.5, 4.3, 0.6), (2.5, 4.3, -0.6), (2.5, 3.6, -0.6)], 0.17, GUNMETAL, 4)
    m.beam((1.45, 5.4, -1), (1.45, 5.4, 1), 0.25, GUNMETAL)
    m.cylinder((-1.5, 2.2, 0), 0.3, 2.9, METAL, ALONG_Z, 8)
    with m.node("plate", (-1.1, 1.78, 0), (0, 0, 90)):
        m.box((-0.15, 0, 0), (0.4, 0.9, 1.6), Paint("#3f7690", glow=1.1, light="#58d4ff", finish="Plain"))


@model("works/warehouse")
def warehouse(m: Model) -> None:
    """A barrel-roofed shed with a lit skylight and a loading bay at each end."""
    arch = [(2.8, 0), (2.8, 2.3), (2.3, 3.3), (1.3, 3.95), (0, 4.15)]
    outline = arch + [(-x, y) for x, y in arch[-2::-1]]
    m.prism((0, 1, 0), outline, 5.2, BONE, (0, 90, 0))
    block(m, (0, 1, 0), (5.3, 0.7, 5.75), GUNMETAL)
    for x, coat in [(-2.5, ORANGE), (-0.6, GUNMETAL), (0.6, GUNMETAL), (2.5, ORANGE)]:
        band = [(a * 1.05, b * 1.04) for a, b in outline] + [(a * 0.9, b * 0.9) for a, b in outline[::-1]]
        m.prism((x, 1, 0), band, 0.3, coat, (0, 90, 0))
    for nth in m.around(2):
        block(m, (1.55, 5.0, 0), (1.4, 0.3, 1.1), GUNMETAL)
        patch(m, (1.55, 5.32, 0), (1.1, 0.04, 0.5), ROOM)
        block(m, (2.65, 1, 0), (0.3, 2.5, 3.2), WARNING)
        block(m, (2.72, 1, 0), (0.3, 2.2, 2.5), GRATING)
        m.box((2.95, 3.65, 0), (0.7, 0.14, 3.4), GUNMETAL, (0, 0, -12))
        patch(m, (2.62, 4.15, 0), (0.1, 0.22, 1.6), ROOM)
        block(m, (2.95, 1, 2.2), (0.65, 0.8, 0.9), paint("#3f7690" if nth else "#8a6a44"), 0.06)
        m.box((1.55, 4.7, 1.75), (1.2, 0.25, 1.0), GRATING, (33, 0, 0))
        for x in (-1.5, 1.5):
            patch(m, (x, 2.8, 2.82), (1.4, 0.35, 0.08), ROOM if x > 0 else SOOT)
    m.cylinder((0, 5.3, 0), 0.5, 0.4, GUNMETAL, sides=8)
    with m.node("fan", (0, 5.6, 0)):
        blades(m, 0.7, 4)


@model("works/ice-drill")
def ice_drill(m: Model) -> None:
    """A great saw, sunk in a trench of ice."""
    blue = paint("#4f748c")
    block(m, (0, 1, 0), (6, 0.35, 2.0), GUNMETAL)
    patch(m, (0, 1.37, 0), (5.6, 0.04, 1.3), Paint("#7fa8c0", rough=0.2, finish="Plain", glow=0.6, light="#90d8ff"))
    for side in m.sides():
        m.prism((0, 1, 1.35), [(-1.9, 0), (1.9, 0), (0.6, 3.2), (-0.6, 3.2)], 0.7, BONE, bevel=0.12)
        m.lathe((0, 3.6, 1.6), [(0.75, 0), (0.75, 0.7), (0.5, 0.95)], GUNMETAL, ALONG_Z, 8)
        block(m, (0, 1, 2.3), (1.5, 1.4, 1.2), IRON, 0.15)
        lump(m, (2.3, 1.5, 2.0), 1.5, ICE, 3 + side)
        m.box((-2.1, 1.45, 2.35), (1.1, 0.9, 1.1), ICE, (0, 15 * side, 0), bevel=0.1)
    hood = [(-2.95, -1.6), (-2.95, 0.7), (-2.1, 2.2), (-0.6, 3.0), (0.5, 3.0), (0.5, 2.65), (-0.5, 2.6), (-1.8, 1.9),
            (-2.6, 0.6), (-2.6, -1.6)]
    m.prism((0, 3.6, 0), hood, 1.4, blue)
    for _ in m.sides():
        pipe(m, [(-0.5, 2.2, 2.3), (-1.7, 2.9, 2.0), (-2.1, 4.9, 0.6)], 0.16, ORANGE, 4)
    block(m, (-2.8, 1, 0), (0.6, 1.2, 1.7), GUNMETAL)
    m.box((0.2, 6.5, 0), (0.6, 0.4, 1.6), ORANGE)
    patch(m, (0.2, 6.72, 0), (0.3, 0.06, 1.0), lamp("#b8ecff", 2.5))
    with m.node("saw", (0, 3.6, 0), ALONG_Z):
        wheel(m, (0, 0, 0), 2.5, 0.42, 18, 0.7, paint("#b4b9c2"), raked=True)
        m.cylinder((0, 0, 0), 1.6, 0.9, IRON, sides=10)
        m.cylinder((0, 0, 0), 0.35, 2.4, METAL, sides=6)


@model("works/melter")
def melter(m: Model) -> None:
    """An open vat over a ring of burners, with ice turning in its water."""
    m.lathe((0, 1, 0), [(2.6, 0), (2.3, 1.1)], GUNMETAL, sides=8)
    for _ in m.around(4):
        patch(m, (2.27, 1.45, 0), (0.1, 0.35, 1.2), FIRE, (0, 0, 14))
    for _ in m.around(4, 45):
        m.prism((0, 1, 0), [(2.2, 0), (3.5, 0), (3.05, 2.6), (2.2, 2.6)], 0.45, IRON)
    m.lathe((0, 1, 0), [(2.3, 0.9), (2.85, 1.5), (2.85, 2.8), (3.0, 2.85), (3.0, 3.1), (2.6, 3.1), (2.5, 2.2)], SHELL,
            sides=16)
    m.cylinder((0, 3.1, 0), 2.95, 0.45, paint("#39506e"), sides=16)
    disc(m, (0, 3.75, 0), 2.6, Paint("#1c3a5c", rough=0.08, finish="Plain", glow=0.16, light="#3c84ff"), 16)
    m.box((0, 4.55, 0), (0.7, 0.35, 5.9), GUNMETAL)
    for _ in m.sides():
        block(m, (0, 4, 2.75), (1.0, 0.8, 0.55), ORANGE, 0.1)
    tank(m, (0, 4.7, 0), 0.6, 0.9, SHELL, sides=8)
    for z in (-1.5, 1.5):
        patch(m, (0, 4.74, z), (0.3, 0.04, 1.2), lamp("#3c84ff", 3))
    pipe(m, [(2.9, 1, -1.3), (2.9, 4.6, -1.3), (1.8, 4.6, -0.8), (1.8, 3.7, -0.8)], 0.22)
    ladder(m, (-3.05, 1, 0), 3.3)
    with m.node("paddle", (0, 3.8, 0)):
        m.cylinder((0, 0.3, 0), 0.25, 0.8, METAL, sides=6)
        for nth in m.around(3):
            m.box((1.2, 0, 0), (2.3, 0.3, 0.14), METAL)
            lump(m, (1.3, 0, 0.85), 1.25 - 0.15 * nth, ICE, nth + 2)
