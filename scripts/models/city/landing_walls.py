"""The walls of the Landing's towers. A cube has two floors, with windows at y = -1.5 and 1.5."""
from city.parts import (AMBER, CEMENT, COLD, IRON, OXIDE, PALE, SHEET, TINTED, WARM, ZINC, arc, ladder, moulding, relief,
                        shade)
from fittings import rod
from kit import SOOT, WARNING, Model, Paint, lamp, model

TEAL = Paint("#2f4e52", rough=0.6, finish="Ribs")
OCHRE = Paint("#7a5a30", rough=0.6, finish="Ribs")
CREAM = Paint("#968a74", rough=0.7)


def air_conditioner(m: Model, z: float, y: float) -> None:
    relief(m, z, y, 0.7, 0.46, 0.3, PALE)
    relief(m, z - 0.1, y, 0.34, 0.34, 0.32, SOOT)


@model("landing/balconies")
def balconies(m: Model) -> None:
    """Two balconies that step from side to side."""
    for floor, z, paint in ((-3, -0.9, TEAL), (0, 0.9, OCHRE)):
        relief(m, z, floor + 0.12, 3.7, 0.18, 0.6, PALE)
        relief(m, z, floor + 0.62, 3.5, 0.62, 0.58, paint, back=0.52)
        for end in (-1.8, 1.8):
            m.prism((3, floor + 0.2, z + end), [(0, 0), (0.6, 0), (0.6, 0.85), (0, 2.7)], 0.1, PALE)
    air_conditioner(m, 1.9, -2.65)


@model("landing/fire-escape")
def fire_escape(m: Model) -> None:
    """Iron landings and stairs."""
    for floor, way in ((-3, 1), (0, -1)):
        relief(m, 0, floor + 0.1, 4.2, 0.1, 0.5, IRON)
        m.tube([(3.48, floor + 0.1, -2.1), (3.48, floor + 1, -2.05), (3.48, floor + 1, 2.05), (3.48, floor + 0.1, 2.1)], 0.05, OXIDE, 3)
        m.box((3.27, floor + 1.55, 0), (0.4, 0.14, 4.0), OXIDE, turn=(-47 * way, 0, 0))
        rod(m, (3.48, floor + 0.9, -1.4 * way), (3.48, floor + 3, 0.65 * way), 0.07, OXIDE)
    relief(m, 2.5, 1.9, 0.16, 0.2, 0.14, WARM)


@model("landing/drains")
def drains(m: Model) -> None:
    """The back of a block of flats."""
    m.cylinder((3.1, 0, 0.93), 0.11, 6, IRON, sides=5)
    relief(m, -0.93, 0, 0.4, 6, 0.24, SHEET)
    air_conditioner(m, 1.9, 0.35)
    air_conditioner(m, -1.9, -2.65)
    shade(m, -1.86, 2.3, 1.35, 0.5, 0.4, TEAL)
    shade(m, 1.86, -0.7, 1.35, 0.5, 0.4, OCHRE)


@model("landing/fins")
def fins(m: Model) -> None:
    """The concrete fins of an office block."""
    for z in (-1.74, -0.58, 0.58, 1.74):
        m.loft([[(2.95, y, z - 0.11), (3.32, y, z - 0.05), (3.32, y, z + 0.05), (2.95, y, z + 0.11)] for y in (-3, 3)], PALE)
    m.box((2.92, 0, 2.92), (0.5, 6, 0.5), PALE)
    moulding(m, [(-0.05, 2.6), (0.22, 2.72), (0.22, 2.99), (-0.05, 2.99)], CEMENT)
    relief(m, 0, -0.1, 5.6, 0.7, 0.07, IRON)


@model("landing/sunshades")
def sunshades(m: Model) -> None:
    """Hoods over ribbon windows, and a duct up the wall."""
    for y in (-0.8, 2.2):
        moulding(m, [(-0.05, y + 0.3), (0.42, y + 0.04), (0.42, y - 0.06), (-0.05, y)], IRON)
    relief(m, -1.9, 0, 0.85, 5.98, 0.46, Paint("#6e4028", finish="Ribs"))
    relief(m, -1.9, 0.6, 1.0, 0.7, 0.54, ZINC)
    relief(m, 1.4, 0.15, 1.3, 0.6, 0.2, SHEET)
    relief(m, 0.2, -2.6, 2.2, 0.25, 0.2, ZINC)


@model("landing/galleries")
def galleries(m: Model) -> None:
    """A hotel's long balconies, with a stepped pier through them."""
    for floor in (-3, 0):
        moulding(m, [(-0.05, floor + 0.01), (0.25, floor + 0.01), (0.4, floor + 0.3), (0.4, floor + 0.72), (-0.05, floor + 0.72)], CREAM)
    relief(m, 0, 0, 0.9, 5.99, 0.44, Paint("#5a3630", finish="Blocks"))
    relief(m, 0, 0, 0.3, 6, 0.54, CREAM)
    m.box((2.9, 0, 2.9), (0.44, 6, 0.44), IRON)
    m.box((3.5, 1.5, 0), (0.14, 0.6, 0.14), WARM)


def lobby_frame(m: Model) -> None:
    m.box((2.68, -1.8, 2.68), (0.72, 2.4, 0.72), Paint("#3c3d42", rough=0.3, finish="Blocks"))
    m.box((2.85, 1.2, 2.85), (0.46, 3.6, 0.46), PALE)
    moulding(m, [(-0.05, 2.5), (0.22, 2.78), (0.22, 2.99), (-0.05, 2.99)], PALE)
    moulding(m, [(-0.4, -0.72), (0.07, -0.72), (0.07, 0.16), (-0.4, 0.16)], IRON)
    relief(m, 0, -2.85, 4.7, 0.3, -0.22, CEMENT, back=-0.4)


@model("landing/shop")
def shop(m: Model) -> None:
    """A shop with a striped awning, beside one whose shutter is down."""
    lobby_frame(m)
    for nth in range(6):
        shade(m, -2.1 + nth * 0.42, -0.9, 0.42, 0.46, 0.46, CREAM if nth % 2 else Paint("#7a2a26"))
    relief(m, 1.3, -1.7, 1.9, 2.0, -0.2, SHEET, back=-0.4)
    relief(m, 0.22, -1.85, 0.26, 2.3, -0.05, CEMENT, back=-0.4)
    relief(m, 1.9, -2.2, 0.6, 1.6, 0.2, Paint("#24508a", rough=0.3), back=-0.2)
    relief(m, 1.9, -1.95, 0.44, 0.8, 0.22, lamp("#cfe6ff", 1.6), back=0.1)


@model("landing/entrance")
def entrance(m: Model) -> None:
    """Lit doors under a hung canopy."""
    lobby_frame(m)
    relief(m, 0, -0.8, 2.8, 0.16, 0.46, PALE)
    relief(m, 0, -0.9, 2.2, 0.06, 0.36, WARM, back=0.24)
    relief(m, 0, -2.9, 2.4, 0.2, 0.3, PALE, back=-0.3)
    relief(m, 0, -1.85, 1.5, 1.95, -0.18, IRON, back=-0.4)
    for _ in m.sides():
        relief(m, 0.34, -1.8, 0.52, 1.5, -0.16, lamp("#ffc890", 0.8), back=-0.3)
        rod(m, (3.42, -0.75, 1.3), (3, 0.5, 1.3), 0.06, IRON)
        relief(m, 1.75, -2.72, 0.8, 0.56, 0.2, CEMENT, back=-0.25)


@model("landing/louvres")
def louvres(m: Model) -> None:
    """The wall of a plant room, whose top third is open to the air."""
    for y in (1.55, 1.9):
        moulding(m, [(-0.35, y + 0.2), (0.04, y - 0.06), (-0.35, y)], ZINC)
    with m.frame((3, -0.5, -1.2), (0, 0, -90)):
        m.lathe((0, 0, 0), [(1.1, 0), (1.0, 0.3), (0.85, 0.3), (0.85, 0.04)], ZINC, sides=8)
        m.cylinder((0, 0.05, 0), 0.86, 0.06, SOOT, sides=8)
        for heading in (20, 110):
            m.box((0, 0.15, 0), (1.6, 0.05, 0.28), ZINC, turn=(0, heading, 0))
    relief(m, 1.6, -1.9, 1.2, 2.2, 0.08, OXIDE)
    relief(m, 1.6, -0.55, 0.5, 0.14, 0.16, AMBER)
    relief(m, -1, -2.75, 3.6, 0.5, 0.06, WARNING)


@model("landing/risers")
def risers(m: Model) -> None:
    """Pipes and a ladder."""
    ladder(m, 3.18, -1.4, -3, 3, 6)
    for z, radius, paint in ((1.0, 0.3, OXIDE), (1.8, 0.2, ZINC)):
        m.cylinder((3.25, 0, z), radius, 6, paint, sides=8)
    for y in (-1.8, 1.8):
        relief(m, 1.35, y, 1.7, 0.2, 0.58, IRON)


@model("landing/hoarding")
def hoarding(m: Model) -> None:
    """The frame and the lamps of a wall's signs."""
    relief(m, -0.75, 1.3, 3.9, 2.3, 0.14, IRON)
    relief(m, -0.75, 0.02, 4.1, 0.1, 0.5, ZINC)
    relief(m, 2.2, 0, 1.35, 5.5, 0.42, IRON, bevel=0.06)
    relief(m, -0.75, -0.12, 3.8, 0.07, 0.46, TINTED, back=0.38)
    air_conditioner(m, -1.9, -2.65)


@model("landing/silo")
def silo(m: Model) -> None:
    """Half of a round storey's gallery and ribs."""
    arc(m, [(3.05, 2.4), (3.55, 2.8), (3.55, 2.99), (2.7, 3.08)], IRON, steps=8)
    arc(m, [(3.05, -3), (3.2, -3), (3.2, -1.9), (3.05, -1.9)], Paint("#5e2e28"), steps=8)
    for heading in (-60, 0, 60):
        with m.frame(turn=(0, heading, 0)):
            m.prism((3.05, 0, 0), [(0, -3), (0.25, -3), (0.25, 2), (0.48, 2.8), (0, 2.8)], 0.26, PALE)
    m.box((3.38, 1.6, 0), (0.16, 0.3, 0.2), COLD)
