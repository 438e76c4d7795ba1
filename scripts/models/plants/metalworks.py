"""The large buildings that shred, roll and smelt."""
import math

from kit import BONE, GUNMETAL, ORANGE, RUST, SOOT, WARNING, Model, lamp
from plants.parts import (ALONG_X, ALONG_Z, DECK, FIREBRICK, PLATED, ROOFING, SHEET, SHELL, WATER_MAIN, ZINC, blades, block,
                          charged, chimney, disc, drum, grille, heap, hoop, housing, motor, pipe, tint, tray)
from plants.trim import plant


@plant("recycler")
def recycler(m: Model) -> None:
    """Two toothed rolls in a hopper, and a belt that carries what they leave under a magnet to the bins."""
    light, enamel = lamp("#30e0a0", 2), tint("#3f6656")
    housing(m, (-3.4, DECK, 0), (6.4, 2.2, 4.8), PLATED)
    tray(m, (-3.4, 3.1, 0), (7, 1.1, 5.6), BONE, SOOT, flare=0.5, wall=0.3)
    m.box((-3.4, 3.9, 0), (0.35, 0.1, 4.6), light)
    for _ in m.sides():
        m.prism((-3.4, 4.1, 2.7), [(-3.5, 0), (3.5, 0), (2.8, 1.6), (-3.5, 1.6)], 0.22, SHEET, turn=(14, 0, 0))
        m.box((-3.75, 5.68, 3.08), (6.3, 0.2, 0.35), ORANGE)
        for x in (-4.7, -2.1):
            motor(m, (x, 2.1, 2.7), 0.65, 0.7, ALONG_Z, enamel)
        m.beam((2.6, DECK, 1.5), (2.6, 5, 1.3), 0.35, ORANGE)
        m.box((2.1, 2.75, 1.05), (5, 0.5, 0.2), SHELL, turn=(0, 0, 14))
        tray(m, (5.5, DECK, 1.55), (3, 1.4, 2.9), enamel, SOOT, flare=0.2)
    m.box((-6.9, 4.9, 0), (0.22, 1.6, 5.4), SHEET, taper=(1, 1.14))
    m.box((2.1, 2.6, 0), (5, 0.3, 2), SOOT, turn=(0, 0, 14))
    for x, z in ((0.6, 0.3), (1.5, -0.4), (3.9, 0.1)):
        m.box((x, 2.4 + x / 4, z), (0.6, 0.4, 0.7), RUST, turn=(10, x * 50, 14))
    housing(m, (2.6, 4.5, 0), (1.7, 0.9, 3.2), BONE)
    m.box((2.6, 5.42, 0), (0.35, 0.1, 1.8), light)
    heap(m, (5.5, 2.1, 1.55), 1.3, 1.1, RUST)
    heap(m, (5.5, 2.1, -1.55), 1.3, 0.9, charged("#3f6656", "#30e0a0", 0.3))
    for name, x in (("left", -4.75), ("right", -2.05)):
        with m.node(name, (x, 4.25, 0), ALONG_Z):
            m.cylinder((0, 0, 0), 0.65, 4.9, GUNMETAL, sides=6)
            teeth = [(radius * math.cos(angle), radius * math.sin(angle))
                     for nth in range(4) for radius, angle in ((1.3, nth * math.pi / 2), (0.75, nth * math.pi / 2 + 0.3))]
            for nth in range(4):
                m.prism((0, nth * 1.1 - 1.65 + math.copysign(0.25, x + 3), 0), teeth, 0.5, ZINC, turn=(90, nth * 25, 0))


def mill_stand(m: Model, name: str) -> None:
    for _ in m.sides():
        cheek = [(-1.5, 0), (1.5, 0), (1.15, 1.2), (1.15, 4.6), (0.7, 5.3), (-0.7, 5.3), (-1.15, 4.6), (-1.15, 1.2)]
        m.prism((0, DECK, 2.9), cheek, 1.1, BONE)
        m.box((0, 3.9, 3.45), (1.1, 2.6, 0.2), SOOT)
        m.cylinder((0, 6.7, 2.9), 0.6, 0.9, GUNMETAL, sides=8)
    m.box((0, 6.1, 0), (0.45, 0.6, 5), ORANGE)
    m.beam((0, 3, 3.4), (0, 2.4, 4.8), 0.5, ZINC)
    drum(m, (0, 2.2, 5.7), 1.15, 2.4, tint("#46637a"), ALONG_Z)
    with m.node(name, (0, 3.95, 0), ALONG_Z):
        m.cylinder((0, 0, 0), 1.2, 4.6, ZINC, sides=10)
        m.box((0, 0, 0), (2.42, 4.3, 0.2), GUNMETAL)


@plant("rolling_mill")
def rolling_mill(m: Model) -> None:
    """A slab leaves a furnace hall, and cools as it passes three stands of rolls."""
    hot = charged("#4a2a1c", "#ff7a20", 1.8)
    hall = [(-2.5, 0), (2.5, 0), (2.5, 4), (0, 5.2), (-2.5, 4)]
    m.prism((-8.4, DECK, 0), hall, 13, SHEET)
    m.prism((-8.4, DECK, 0), [(-2.7, 3.85), (0, 5.1), (2.7, 3.85), (2.7, 4.1), (0, 5.4), (-2.7, 4.1)], 13.4, ROOFING)
    m.box((-8.4, 6.35, 0), (1.5, 0.4, 6.4), hot)
    block(m, (-8.4, 6.55, 0), (1.2, 0.35, 6.8), GUNMETAL)
    m.box((-5.8, 2.7, 0), (0.6, 3.4, 5), WARNING)
    m.box((-5.5, 2.9, 0), (0.1, 1.4, 3.8), hot)
    for _ in m.sides():
        chimney(m, (-8.4, 5.6, 5), 0.75, 1.9, sides=8)
        m.box((2.6, 1.8, 2.2), (16.4, 1.6, 0.3), GUNMETAL)
    m.box((2.6, 1.5, 0), (16.2, 1, 4.2), SOOT)
    for x in (-5, -0.8, 3.6, 7.9, 8.9, 9.9):
        m.beam((x, 2.2, -2.1), (x, 2.2, 2.1), 0.5, ZINC)
    m.box((-4.2, 2.7, 0), (2.8, 0.5, 2.6), hot)
    m.box((-0.7, 2.62, 0), (4.2, 0.34, 2.9), charged("#4a2a1c", "#ff4a10", 0.9))
    m.box((3.6, 2.56, 0), (4.4, 0.22, 3.2), charged("#4a4448", "#c02808", 0.3))
    m.box((8, 2.52, 0), (4.4, 0.14, 3.4), charged("#46637a", "#58d4ff", 0.12))
    for nth, x in enumerate((-3, 1.4, 5.8)):
        with m.frame((x, 0, 0)):
            mill_stand(m, f"roll{nth}")
        pipe(m, [(x + 1.9, 1.6, -4.3), (x + 1.9, 4.4, -3.6), (x + 1.9, 4.8, -3), (x + 1.9, 4.8, 1.4)], 0.2, WATER_MAIN)
    pipe(m, [(-5.9, 1.5, -4.3), (8, 1.5, -4.3)], 0.45, WATER_MAIN)
    drum(m, (-2, 2, -5.9), 1, 6, SHELL, ALONG_X)
    housing(m, (4.4, DECK, -5.9), (3.8, 2.8, 2.2), BONE)
    m.box((4.4, 2.9, -5.9), (3.3, 0.7, 2.3), charged("#0e1a22", "#58d4ff", 1.2))
    grille(m, (4.4, 3.8, -5.9), (2.2, 1.2))
    for z, count in ((5, 3), (-5.2, 2)):
        for nth in range(count):
            m.box((9.3, 1.25 + nth * 0.45, z), (2.6, 0.32, 3), tint("#46637a"), turn=(0, nth * 5 - 4, 0))


@plant("blast_furnace")
def blast_furnace(m: Model) -> None:
    """A stack girdled by its blast main, with three stoves, a skip hoist and a runner of iron."""
    iron = charged("#4a2a1c", "#ff8a38", 2)
    with m.frame((-1.8, 0, 0)):
        m.lathe((0, DECK, 0), [(4.4, 0), (4.3, 1), (3.6, 1.3)], FIREBRICK, sides=14)
        m.cylinder((0, 2.5, 0), 3.3, 0.5, iron)
        m.lathe((0, 2.7, 0), [(3.4, 0), (3.6, 1.3), (2.2, 4.3), (2.2, 4.7)], PLATED, sides=14)
        m.lathe((0, 7.2, 0), [(2.5, 0), (2.5, 0.5), (1.7, 0.7), (1.5, 0.25)], SOOT, sides=14)
        hoop(m, (0, 5.5, 0), 3.1, 0.3, ORANGE, sides=14)
        disc(m, (0, 7.5, 0), 1.55, iron)
        m.lathe((0, 7.5, 0), [(1.05, 0.1), (0.2, 0.9)], GUNMETAL, sides=8)
        main = [(4.25 + 0.55 * math.cos(math.tau * nth / 5), 0.55 * math.sin(math.tau * nth / 5)) for nth in range(5)]
        m.lathe((0, 3.9, 0), main, SHELL, sides=14, closed=True)
        for _ in m.around(8, 22.5):
            m.tube([(4.25, 3.6, 0), (4.1, 2.7, 0), (3.2, 2.5, 0)], 0.24, GUNMETAL, sides=4)
        for _ in m.around(4, 45):
            m.tube([(2.8, 5.6, 0), (2.9, 7.7, 0), (2.2, 8.5, 0), (0, 8.6, 0)], 0.36, ZINC, sides=5)
        m.cylinder((0, 8.6, 0), 0.7, 0.8, GUNMETAL, sides=6)
    for z in (-4.4, 0, 4.4):
        m.cylinder((4.9, 3.4, z), 1.75, 4.8, BONE)
        m.lathe((4.9, 5.7, z), [(1.85, 0), (1.8, 0.7), (1.2, 1.5), (0, 1.85)], tint("#8a5c40"))
        m.beam((4.9, 3.9, z), (2.6, 3.9, z), 0.7, GUNMETAL)
    pipe(m, [(2.6, 3.9, -4.9), (2.6, 3.9, 4.9)], 0.5)
    m.box((-1.2, 1.25, 5.7), (7.4, 0.5, 2.2), SOOT)
    m.beam((-1.8, 2.3, 3.4), (-1.8, 1.35, 5), 0.5, iron)
    m.box((-1.2, 1.52, 4.95), (6.6, 0.08, 0.3), iron)
    for nth in range(6):
        m.box((nth * 1.2 - 4.2, 1.52, 5.9), (0.55, 0.14, 1.4), iron if 0 < nth < 4 else RUST)
    tray(m, (-5.4, DECK, -5.4), (3, 1.3, 3), GUNMETAL, RUST, flare=0.2)
    with m.frame((-1.8, 1.2, -6.6), (33, 0, 0)):
        for x in (-0.7, 0.7):
            m.box((x, 3.9, 0), (0.28, 7.8, 0.4), ORANGE)
        with m.node("skip", (0, 1.5, -0.4)):
            tray(m, (0, -0.6, 0), (1.7, 1.5, 1.1), SHELL, RUST, flare=0.15)
    housing(m, (1.2, DECK, -5.7), (2.6, 1.6, 2.4), BONE)
    disc(m, (1.2, 2.62, -5.7), 1, SOOT)
    with m.node("blower", (1.2, 2.8, -5.7)):
        blades(m, 0.9, 4)
