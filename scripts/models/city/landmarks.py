"""Structures that stand beyond both rims and span the ring, clear of the tallest tower."""
import math

from city.glass import CURTAIN, framed, gem
from city.parts import IRON, PALE, WHITE, lattice, slung
from city.wireworks import WIRE, insulator, pylon
from fittings import rod
from kit import COPPER, Model, Paint, lamp, model

HULL = Paint("#70747a", rough=0.6, finish="Panels")
FLOODLIT = Paint("#b09478", rough=0.7, glow=0.07, light="#ffb070")
PATINA = Paint("#84b0a0", rough=0.6, glow=0.09, light="#90e0c0")


@model("landing/terminal")
def terminal(m: Model) -> None:
    """The port's terminal: a saucer that hangs from two crossed arches."""
    shares = [nth / 9 for nth in range(10)]
    for _ in m.sides():
        for way in (-1, 1):
            spine = [(way * (3 + 16 * share ** 2), 104 - 126 * share ** 2.8, 152 * share) for share in shares]
            m.tube(spine, [2.6 + 3 * share for share in shares], PALE, 4)
        for share in shares[1:8]:
            x, y, z = 3 + 16 * share ** 2, 104 - 126 * share ** 2.8, 152 * share
            m.box((0, y, z), (x * 2 + 6 + 4 * share, 0.8, 1.2), lamp("#cfe6ff", 3))
        for z, share in ((26, 0.33), (26, 0.22), (14, 0.11)):
            rod(m, (0, 74, z), (0, 104 - 126 * share ** 2.8, 152 * share), 0.6, IRON)
    m.lathe((0, 0, 0), [(0.3, 57), (2, 61), (8, 62), (12, 65), (27, 68), (30, 69)], HULL, sides=24)
    m.cylinder((0, 72, 0), 29, 6, Paint("#30363e", finish="Curtain", glow=2, light="#ffd2a0"), sides=24, top=31)
    m.lathe((0, 0, 0), [(34, 75), (33, 76.4), (14, 80), (6, 81), (3.5, 104), (0.3, 120)], HULL, sides=24)
    m.ring((0, 75.4, 0), 34, 0.6, 0.6, lamp("#ff3cb4", 4), sides=24)
    m.ring((0, 64.6, 0), 12.5, 0.6, 0.6, lamp("#cfe6ff", 4), sides=16)
    for _ in m.around(12):
        m.prism((0, 0, 0), [(8, 61.5), (30.5, 67.5), (33, 75), (31, 75), (28, 69)], 0.9, IRON)
    m.box((0, 88, 0), (13, 11, 48), IRON)


@model("wireworks/winder")
def winder(m: Model) -> None:
    """Half of a transporter bridge, and its pylon."""
    def bay(z: float) -> list[tuple[float, float, float]]:
        return [(-4, 64, z), (4, 64, z), (4, 72, z), (-4, 72, z)]
    lattice(m, [bay(15 * nth) for nth in range(11)], 1.3, 0.9, FLOODLIT)
    m.box((0, 63, 72.5), (1.2, 0.5, 145), lamp("#ffa848", 1.2))
    with m.frame((0, 0, 146)):
        pylon(m, [(11, -22), (9, 4), (7.5, 26), (6, 46), (5, 64), (4, 80), (3, 96), (2, 110), (0.5, 122)], 2)
        m.sphere((0, 123, 0), 1.6, lamp("#50e8b0", 6), 6, 3)
    cable = slung((0, 118, 146), (0, 101, 0), 17, 8)
    m.tube(cable, 0.7, WIRE, 4)
    for point in cable[1:-2]:
        rod(m, point, (0, 72, point.z), 0.4, IRON)
    for z in (37.5, 62.5, 87.5, 112.5):
        insulator(m, (0, 57, z), 2.2, 7)
        m.box((0, 56.4, z), (1.4, 1.2, 1.4), lamp("#50e8b0", 5))


@model("wireworks/wheel")
def wheel(m: Model) -> None:
    """The great winding wheel in the middle of the bridge."""
    with m.frame((0, 78, 0), (0, 0, 90)):
        m.cylinder((0, 0, 0), 4, 15, COPPER)
        m.cylinder((0, 0, 0), 1.8, 15.6, lamp("#50e8b0", 4))
        with m.node("wheel"):
            m.ring((0, 0, 0), 21, 2, 10, COPPER, sides=24)
            for y in (-5.5, 5.5):
                m.ring((0, y, 0), 22, 3, 1, PATINA, sides=24)
                m.ring((0, y, 0), 20.2, 0.5, 1.3, lamp("#ffa848", 2), sides=24)
                for _ in m.around(8):
                    m.beam((3, y * 1.2, 0), (21, y, 0), 1.1, PATINA)
                    m.box((22, y, 0), (1, 1.4, 3.4), lamp("#ffa848", 4))


@model("glass/pendant")
def pendant(m: Model) -> None:
    """Two glass blades that lean together, and the prism that hangs between them."""
    for _ in m.sides():
        stations = [(-22, 152, 12), (30, 142, 11), (66, 110, 9), (92, 62, 6.5), (112, 0.5, 2)]
        sections = [[(-size, y, z), (0, y + size * math.cos(z / 100), z + size * math.sin(z / 100)), (size, y, z),
                     (0, y - size * math.cos(z / 100), z - size * math.sin(z / 100))] for y, z, size in stations]
        framed(m, sections, CURTAIN, 1.3)
        for low, high in zip(sections, sections[1:]):
            for corner in (0, 2):
                rod(m, low[corner], high[3], 0.8, WHITE)
        rod(m, (0, 86, 60), (0, 80, 15), 0.5, WHITE)
        for z, y, drop in ((32, 99, 22), (50, 91, 16), (72, 80, 10)):
            rod(m, (0, y, z), (0, y - drop, z), 0.3, WHITE)
            m.lathe((0, y - drop, z), [(0, -8), (2.2, -2), (0, 1)], lamp("#b0fff0", 0.8), sides=4)
    with m.node("prism", (0, 80, 0)):
        gem(m, -23, [(12, -8), (15, 10)], 30, 0.3)
