"""The towers that are worth more standing: pale steel, blue paint and blue light."""
from city.parts import IRON, WHITE, ZINC, arc, ladder, moulding, relief
from fittings import rod
from kit import COPPER, Model, Paint, lamp, model

BLUE = Paint("#24487c", rough=0.4)
MARK = lamp("#38b0ff", 3)
WORKING = lamp("#8fe0ff", 6)


@model("city/trestle")
def trestle(m: Model) -> None:
    """One leg and one braced side."""
    m.box((2.65, 0, 2.65), (0.7, 6, 0.7), WHITE, bevel=0.1)
    moulding(m, [(-0.9, 2.5), (0.06, 2.5), (0.06, 3), (-0.9, 3)], BLUE)
    for side in (-1, 1):
        m.beam((2.7, -3, 2.4 * side), (2.7, 2.5, -2.4 * side), 0.26, WHITE)
    m.box((2.8, -0.25, 0), (0.2, 0.8, 0.8), BLUE, turn=(45, 0, 0))
    relief(m, 0, 2.75, 3.4, 0.16, 0.1, MARK)


@model("city/tank-wall")
def tank_wall(m: Model) -> None:
    """Half of a tank's gallery and of its blue band."""
    arc(m, [(2.9, -3), (3.5, -2.6), (3.5, -2.45), (2.9, -2.45)], IRON, steps=8)
    arc(m, [(3.44, -1.85), (3.52, -1.8), (3.44, -1.75)], WHITE, steps=8)
    arc(m, [(3, -0.3), (3.17, -0.3), (3.17, 1.3), (3, 1.3)], BLUE, steps=8)
    arc(m, [(3.1, 0.35), (3.24, 0.5), (3.1, 0.65)], MARK, steps=8)
    for heading in (-67.5, -22.5, 22.5, 67.5):
        with m.frame(turn=(0, heading, 0)):
            rod(m, (3.47, -2.5, 0), (3.47, -1.8, 0), 0.07, WHITE)
    ladder(m, 3.28, 0, -2.5, 3, 8)


@model("city/tank-roof")
def tank_roof(m: Model) -> None:
    """A ribbed cone, with a lantern that is lit while the tower works."""
    m.lathe((0, 0, 0), [(3.3, 2.85), (3.3, 3.05), (0.8, 4.4), (0.8, 4.8)], BLUE, sides=16)
    for _ in m.around(8):
        rod(m, (3.3, 3.08, 0), (0.8, 4.44, 0), 0.12, WHITE)
    m.lathe((0, 5.7, 0), [(0.8, 0), (0.12, 0.35), (0, 0.8)], IRON, sides=8)
    with m.node("lantern", (0, 5.25, 0)):
        m.cylinder((0, 0, 0), 0.5, 0.9, lamp("#38b0ff", 6), sides=8)


@model("city/hall-wall")
def hall_wall(m: Model) -> None:
    """Buttresses, a blue cornice and a steam main."""
    moulding(m, [(-0.05, 2.4), (0.2, 2.6), (0.2, 3.05), (-0.05, 3.05)], BLUE)
    relief(m, 0, 2.82, 3.6, 0.14, 0.24, MARK)
    for z in (-2.5, 2.5):
        m.prism((3, 0, z), [(-0.05, -3), (0.4, -3), (0.4, -1), (0.16, 2.5), (-0.05, 2.5)], 0.5, WHITE)
    m.tube([(3.2, -3, -1.7), (3.2, -0.3, -1.7), (3.2, 0.1, -1.3), (3.2, 0.1, 2.4)], 0.2, ZINC, 6)


@model("city/coil")
def coil(m: Model) -> None:
    """Half of a coil's windings and rings."""
    arc(m, [(2.4, -3), (3.1, -3), (3.1, -2.6), (2.4, -2.2)], BLUE)
    for y in (-1.5, 1.5):
        arc(m, [(2.4, y - 0.3), (3.35, y - 0.12), (3.35, y + 0.12), (2.4, y + 0.3)], WHITE)
        arc(m, [(3.3, y - 0.1), (3.5, y), (3.3, y + 0.1)], MARK)
    arc(m, [(2.4, -0.9), (2.8, -0.7), (2.8, 0.7), (2.4, 0.9)], COPPER)


@model("city/terminal")
def terminal(m: Model) -> None:
    """A caged globe that is lit while the tower works."""
    m.lathe((0, 0, 0), [(2.7, 2.7), (2.7, 3.1), (1.2, 3.5)], BLUE)
    for _ in m.around(6):
        m.tube([(2.1, 3.1, 0), (2.1, 4.5, 0), (1.4, 5.5, 0), (0, 5.8, 0)], 0.14, WHITE, 4)
    with m.node("lantern", (0, 4.4, 0)):
        m.sphere((0, 0, 0), 1.15, WORKING, 10, 5)
