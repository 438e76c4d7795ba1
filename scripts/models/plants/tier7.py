"""Tier 7: clean rooms in black, white and gold."""
import math

from kit import GUNMETAL, ORANGE, WARNING, Model, Paint, lamp
from plants.parts import (ALONG_Z, CERAMIC, DECK, GOLD, JET, PLATED, ZINC, block, charged, disc, drum, housing, motor, pipe,
                          tint, tray)
from plants.trim import plant


@plant("chip_fab")
def chip_fab(m: Model) -> None:
    """A black clean room with gold ducts, like the chip that it makes, under a column of optics."""
    light = lamp("#20ffb0", 2)
    m.box((0, 1.5, 0), (4, 1, 4), GUNMETAL)
    housing(m, (0, 1.9, 0), (4.9, 2, 4.9), JET, corner=0.3, edge=0.25)
    housing(m, (0, 3.9, 0), (3.5, 0.3, 3.5), CERAMIC, corner=0.4, edge=0.12)
    m.box((0, 4.22, 0), (2.4, 0.08, 2.4), tint("#2b7a62"))
    for _ in m.around(4):
        for z in (-1.5, -0.5, 0.5, 1.5):
            m.prism((0, DECK, z), [(2.4, 1.8), (2.4, 2.3), (2.85, 2.3), (3.2, 1.9), (3.2, 0), (2.8, 0), (2.8, 1.7)], 0.5, GOLD)
        m.box((0.98, 4.28, 0), (0.14, 0.08, 1.7), light)
    with m.frame(turn=(0, 45, 0)):
        for _ in m.around(2):
            m.prism((0, 3.8, 0), [(2.85, 0), (2.5, 1.6), (1.6, 2.4), (0.4, 2.4), (0.4, 1.8), (1.4, 1.8), (2, 1.3), (2.1, 0)], 0.6, CERAMIC)
    m.lathe((0, 5.4, 0), [(0.6, 0), (0.78, 0.3), (0.78, 1), (0.5, 1.3)], CERAMIC, sides=8)
    disc(m, (0, 6.71, 0), 0.4, light, sides=8)
    with m.node("lenses", (0, 5.2, 0)):
        m.cylinder((0, 0, 0), 0.95, 0.3, ORANGE, sides=6)
        for _ in m.around(3):
            m.lathe((0.62, -0.9, 0), [(0, 0), (0.24, 0.8)], light, sides=4)


@plant("optics_bench")
def optics_bench(m: Model) -> None:
    """A laser that shines through three lenses, each smaller than the last, into a crystal."""
    beam, glass = lamp("#ff50f0", 3.5), Paint("#2c4650", metal=0.3, rough=0.08, finish="Plain")
    for z in (-2.1, 2.1):
        block(m, (0, DECK, z), (4.6, 0.6, 1.1), GUNMETAL)
    housing(m, (0, 1.5, 0), (3.9, 0.8, 6.4), CERAMIC)
    m.box((0, 2.32, 0), (2.6, 0.1, 5.8), JET)
    housing(m, (0, 2.3, 2.4), (2.4, 2.8, 1.4), CERAMIC, edge=0.4)
    m.box((0, 5.1, 2.4), (1.6, 0.12, 0.6), tint("#94468c"))
    m.cylinder((0, 4.1, 1.55), 0.45, 0.5, ORANGE, ALONG_Z, sides=8, top=0.7)
    m.beam((0, 4.1, 1.5), (0, 4.1, -2.2), 0.2, beam)
    for z, radius in ((0.8, 1.85), (-0.2, 1.4), (-1.1, 0.95)):
        m.ring((0, 4.1, z), radius - 0.12, 0.26, 0.4, GOLD, ALONG_Z, sides=12)
        m.lathe((0, 4.1, z), [(0, -0.2), (radius - 0.2, 0), (0, 0.2)], glass, ALONG_Z)
        m.box((0, 3.25 - radius / 2, z), (1.6, 2.1 - radius, 0.45), GUNMETAL, taper=(0.5, 1))
    for x in (-2.55, 2.55):
        drum(m, (x, 1.6, 0), 0.52, 2.8, ZINC, ALONG_Z)
        pipe(m, [(x, 2, 0.9), (x * 0.9, 3.2, 2), (x * 0.4, 3.6, 2.4)], 0.15, GUNMETAL)
    with m.node("crystal", (0, 2.35, -2.3)):
        m.lathe((0, 0, 0), [(0.85, 0), (0.75, 0.4), (0.35, 0.7)], ZINC, sides=8)
        m.lathe((0, 0.6, 0), [(0.15, 0), (0.75, 1.2), (0, 3)], charged("#94468c", "#ff50f0", 0.55), sides=5)
        for _ in m.around(3):
            m.beam((0.6, 0.3, 0), (0.85, 1.6, 0), 0.16, GOLD, sides=3)


@plant("deep_bore")
def deep_bore(m: Model) -> None:
    """A derrick, whose auger turns in a hot shaft."""
    heat = lamp("#ff7a52", 2)
    m.lathe((0, DECK, 0), [(2.2, 0), (2, 0.7), (1.55, 0.7), (1.45, 0.2)], WARNING)
    disc(m, (0, 1.66, 0), 1.5, heat)
    for _ in m.around(4, 45):
        m.prism((0, DECK, 0), [(3, 0), (3.9, 0), (3.8, 0.8), (1.7, 5.8), (1.1, 5.8), (1.3, 4.9)], 0.6, CERAMIC)
        block(m, (3.5, DECK, 0), (1.1, 0.6, 1.2), GUNMETAL)
    for _ in m.around(4):
        m.beam((1.8, 3.9, -1.8), (1.8, 3.9, 1.8), 0.26, ORANGE)
        m.tube([(1.8, 3.9, -1.7), (1.15, 6.3, 0), (1.8, 3.9, 1.7)], 0.12, GUNMETAL, sides=3)
    housing(m, (0, 6.3, 0), (2.7, 0.9, 2.7), JET, corner=0.6)
    m.lathe((0, 7.2, 0), [(0.95, 0), (0.95, 0.45), (0.65, 0.7)], tint("#a05a42"), sides=8)
    disc(m, (0, 7.91, 0), 0.5, heat, sides=8)
    for _ in m.sides():
        tray(m, (0, DECK, 2.7), (2.8, 0.8, 1), PLATED, tint("#a05a42"))
    for x in (-2.7, 2.7):
        motor(m, (x, 1.5, 0), 0.48, 1.8, ALONG_Z, ZINC)
    with m.node("auger", (0, 1.3, 0)):
        m.cylinder((0, 2.5, 0), 0.38, 5, GUNMETAL, sides=6)
        turns = [(math.cos(nth * math.pi / 4), math.sin(nth * math.pi / 4), 0.2 + nth * 0.16) for nth in range(25)]
        m.loft([[(0.3 * x, y - 0.14, 0.3 * z), (1.15 * x, y, 1.15 * z), (0.3 * x, y + 0.14, 0.3 * z)] for x, z, y in turns], ZINC)
