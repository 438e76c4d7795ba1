"""Rubble and deposits. Hundreds are seen at once, so each prefab stays under 160 triangles."""
import math

from kit import CONCRETE, RUST, Model, Paint, lamp, model
from spans.parts import IRON, crystal, lens, lump, slab, strut

GRIT = Paint("#4a4846", rough=0.95, finish="Blocks")


def broken_slab(m: Model, at: tuple[float, float, float], size: float, turn: tuple[float, float, float], paint: Paint) -> None:
    outline = [(-1, -0.7), (1, -0.7), (0.9, 0.1), (0.1, 0.25), (-0.8, 0.9)]
    m.prism(at, [(x * size, y * size) for x, y in outline], 0.35, paint, turn)


def tinted(colour: str, light: str, glow: float) -> Paint:
    return Paint(colour, rough=0.25, finish="Plain", light=light, glow=glow)


@model("ground/mound")
def mound(m: Model) -> None:
    """The rubble under each sector's salvage."""
    lump(m, (0, 0, 0), [(3.1, -0.3), (1.9, 0.8), (0, 1.3)], GRIT, 3, 6, 0.25)
    broken_slab(m, (1.7, 0.6, -1.1), 1.3, (55, -50, 0), CONCRETE)
    broken_slab(m, (-1.2, 0.6, 1.4), 1.4, (-55, -35, 0), CONCRETE)
    strut(m, (-2.7, 0, -1.5), (-0.6, 1.5, -0.6), 0.4, RUST)


@model("ground/scrap")
def scrap(m: Model) -> None:
    """Slabs and bent beams, with bright metal among them."""
    hot = lamp("#ffa238", 2.6)
    lump(m, (0, 0, 0), [(3.9, -0.3), (2.4, 1), (0, 1.9)], GRIT, 5, 7, 0.25)
    broken_slab(m, (1.7, 1.1, -1.2), 1.8, (50, -55, 10), CONCRETE)
    broken_slab(m, (-1.9, 1.1, -0.8), 1.7, (42, 60, -12), Paint("#6c7688", finish="Ribs"))
    broken_slab(m, (0, 1, 2), 1.7, (-55, 8, 0), CONCRETE)
    m.tube([(-2.6, 0.2, 2), (-0.3, 2.5, 0.2), (1.5, 3.1, 0.5)], 0.36, RUST, 4)
    strut(m, (3.2, 0.1, 1.6), (0.2, 2.2, -0.6), 0.45, IRON)
    strut(m, (-1.3, 1.2, 0.6), (0.1, 3, -1.3), 0.24, hot)
    for at, turn in (((2, 1.1, 1.1), (30, 20, -30)), ((-2.3, 0.8, 1.1), (20, 60, 35)), ((0, 1.1, -2.2), (-35, 10, 10))):
        m.box(at, (0.9, 0.35, 0.45), hot, turn)


@model("ground/cable")
def cable_coil(m: Model) -> None:
    """A drum of cable that has come unwound."""
    cable = Paint("#188058", finish="Ribs", light="#30e0a0", glow=0.9)
    with m.frame((0, 1.8, 0), (68, 20, 0)):
        m.cylinder((0, 0, 0), 1.15, 1.7, cable, sides=7)
        for y in (-0.9, 0.9):
            m.cylinder((0, y, 0), 1.6, 0.2, IRON, sides=7)
    m.tube([(0.6, 2.4, 0), (2, 1.2, 0.4), (2.5, 0.2, 1.2), (1.6, 0.1, 2.6)], 0.2, cable, 3)


@model("ground/quartz")
def quartz(m: Model) -> None:
    """A cluster of quartz."""
    crystal(m, (0, 0.6, 0), 0.8, 3.5, tinted("#b8a0d0", "#f0d8ff", 0.35), (0, 20, 10), 5)
    for nth in m.around(3):
        crystal(m, (0.5, 0.6, 0), 0.55, 2.5 - nth * 0.3, tinted("#b8a0d0", "#e0c0ff", 0.12 + 0.3 * nth), (0, 0, -42))


@model("ground/catalyst")
def catalyst(m: Model) -> None:
    """Two canisters of catalyst."""
    for at, turn in (((0.7, 1.8, 0.2), (0, 0, -18)), ((-1.1, 1.4, -0.5), (65, 30, 20))):
        m.cylinder(at, 0.75, 2.3, IRON, turn, 6)
        m.cylinder(at, 0.82, 1.1, lamp("#b0ff70", 1.5), turn, 6)


@model("ground/magnet")
def magnet(m: Model) -> None:
    """A horseshoe magnet, poles up."""
    with m.frame((0, 1, 0), (16, 0, 18)):
        outline = [(-1.5, 2), (-1.5, 0.5), (-0.7, -0.3), (0.7, -0.3), (1.5, 0.5), (1.5, 2), (0.7, 2), (0.7, 0.9), (0, 0.5), (-0.7, 0.9), (-0.7, 2)]
        m.prism((0, 0, 0), outline, 0.9, tinted("#4048b0", "#6c78ff", 0.1))
        for x in (-1.1, 1.1):
            m.box((x, 2.35, 0), (0.85, 0.7, 0.95), lamp("#6c78ff", 3))


@model("ground/isotope")
def isotope(m: Model) -> None:
    """A split cask, and the rods that have slid out of it."""
    with m.frame((0.2, 1.4, 0), (20, 0, -28)):
        m.cylinder((0, 0, 0), 1.1, 1.8, Paint("#16181d", finish="Stripes", light="#e8ff20", glow=0.9), sides=7)
        m.cylinder((0, 0.9, 0), 1.2, 0.3, IRON, sides=7)
        for nth in m.around(3):
            strut(m, (0.4, 0.9, 0), (0.7, 1.9 - nth * 0.2, 0), 0.4, lamp("#e8ff20", 2.6))


@model("ground/lens")
def lenses(m: Model) -> None:
    """A lens in its rim, and a chip of another."""
    glass = tinted("#a09860", "#fff0a0", 0.9)
    m.cylinder((0.3, 1.9, 0), 1.8, 0.45, IRON, (20, 0, 45), 10)
    m.lathe((0.3, 1.9, 0), [(0, -0.6), (1.5, -0.24), (1.5, 0.24), (0, 0.6)], glass, (20, 0, 45), 10)
    lens(m, (-1.7, 1.1, 0.4), (1.1, 1.2, 0.3), glass, (30, 0, 20))


@model("ground/memory")
def memory(m: Model) -> None:
    """Two racks of memory, still alight."""
    for at, turn in (((0.8, 2, 0), (10, 0, -18)), ((-1, 1.5, -0.2), (-15, 20, 30))):
        with m.frame(at, turn):
            m.box((0, 0, 0), (0.55, 3, 2.2), Paint("#4a3a54", metal=0.3, rough=0.35))
            m.box((0, 1, 0), (0.65, 0.3, 2.3), lamp("#ff70d8", 2.6))
            m.box((0, 0.3, 0.3), (0.65, 0.3, 1.2), lamp("#ff70d8", 2.6))


@model("ground/ore")
def ore(m: Model) -> None:
    """Broken rock, with ore glowing in the cracks."""
    stone, vein = Paint("#7a5648", metal=0.2, rough=0.7), tinted("#a04830", "#ff7a52", 1.3)
    lump(m, (0, 0, 0), [(2.7, -0.1), (0, 0.4)], vein, 1, 6)
    for nth in m.around(4, 15):
        lump(m, (1.9, 0, 0), [(2, -0.2), (1.5, 0.55 + nth % 2 * 0.3), (0, 0.7 + nth % 2 * 0.3)], stone, nth + 11, 5, 0.25)
    crystal(m, (2.3, 0, 1.9), 0.55, 2, vein, (15, 0, -15))
    crystal(m, (-2.1, 0, -1.9), 0.5, 1.5, vein, (-20, 0, 15))
    lens(m, (2.6, 0.5, 1.1), (0.7, 1.2, 0.7), vein, (-20, 0, -30))


@model("ground/ice")
def ice(m: Model) -> None:
    """Floes that have been pushed up against each other."""
    floe, clear = Paint("#86aec6", rough=0.15, light="#b8ecff", glow=0.04), tinted("#90c8e0", "#98e0ff", 0.9)
    lump(m, (0, 0, 0), [(3.7, -0.1), (3.2, 0.15)], tinted("#24506c", "#48a8e0", 0.2), 2, 7, 0.15)
    for nth in m.around(3, 40):
        with m.frame((1.6, 0.2, 0), (6 * nth - 5, 0, 10)):
            lump(m, (0, 0, 0), [(1.9, -0.3), (1.75, 0.35)], floe, nth, 6, 0.25)
    crystal(m, (2.1, 0, -2), 0.5, 1.9, clear, (-12, 0, -15))
    crystal(m, (1.6, 0, -2.2), 0.35, 1.3, clear, (-30, 0, 25))
    crystal(m, (-2.4, 0, 1.6), 0.4, 1.2, clear, (20, 0, 20))


@model("ground/sand")
def sand(m: Model) -> None:
    """Three dunes, with fused grains in their lee."""
    dune = Paint("#96804f", rough=0.95, light="#ffe040", glow=0.015)
    lump(m, (0, 0, 0), [(3.8, -0.1), (2.8, 0.2)], dune, 4, 9, 0.12)
    for x, length, height in ((-1.7, 2.6, 0.65), (0.1, 3.3, 0.9), (1.9, 2.5, 0.6)):
        stations = [(-1, 0.05), (-0.45, 0.8), (0.4, 1), (1, 0.05)]
        m.loft([[(x + t * t * 0.7 + dx * size, y * size, t * length) for dx, y in ((-1.5, 0), (0.2, height), (0.8, 0))] for t, size in stations], dune)
    grain = tinted("#c0a040", "#ffe070", 1.3)
    crystal(m, (-2.2, 0, 2), 0.5, 1.5, grain, (12, 0, 14))
    for at in ((-1.6, 0.4, 2.4), (1.3, 0.5, -0.6), (2.6, 0.4, 1), (-0.6, 0.45, -2.2)):
        lens(m, at, (0.5, 0.6, 0.5), grain, (15, 30, 10))


@model("ground/tar")
def tar(m: Model) -> None:
    """A glossy pool with a violet edge, and bubbles in it."""
    shore = [(reach * math.cos(math.tau * nth / 11), reach * math.sin(math.tau * nth / 11))
             for nth, reach in enumerate((3.7, 3.8, 3.1, 3.5, 3.8, 3.6, 3, 3.6, 3.8, 3.3, 3.2))]
    slab(m, shore, 0.1, 0.2, tinted("#281848", "#9a5cff", 0.5))
    slab(m, [(x * 0.92, z * 0.92) for x, z in shore], 0.2, 0.2, Paint("#1c1230", rough=0.08, finish="Plain", light="#9a5cff", glow=0.02))
    for at, radius, glow in (((2, 0.1, 1.5), 0.75, 1.3), ((-1.5, 0.15, -1), 0.55, 0.5), ((0.9, 0.15, -1.9), 0.35, 1.3)):
        m.lathe(at, [(radius, 0), (radius * 0.72, radius * 0.65), (0, radius * 0.95)], tinted("#38206c", "#9a5cff", glow), sides=7)
