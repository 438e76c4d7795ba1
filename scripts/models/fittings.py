"""Fittings that the models of several folders share."""
from collections.abc import Sequence

from kit import ORANGE, Model, Paint, Point

METAL = Paint("#8b929c", metal=0.55, rough=0.38)


def rod(m: Model, start: Point, end: Point, width: float, paint: Paint) -> None:
    """The cheapest beam."""
    m.beam(start, end, width, paint, sides=3)


def ladder(m: Model, foot: Point, height: float, heading: float = 0, lean: float = 0) -> None:
    """In the player's colours. It faces +x."""
    with m.frame(foot, (0, heading, lean)):
        for _ in m.sides():
            m.beam((0, 0, 0.28), (0, height, 0.28), 0.1, ORANGE, 3)
        rungs = round(height / 0.7)
        for nth in range(rungs):
            y = height * (nth + 0.5) / rungs
            m.beam((0, y, -0.28), (0, y, 0.28), 0.08, METAL, 3)


def lattice_tower(m: Model, levels: Sequence[Point], leg: float, coat: Paint, brace: Paint) -> None:
    """A square tower through levels of (half width, y), with a zigzag on each face."""
    for _ in m.around(4):
        m.tube([(half, y, half) for half, y in levels], leg * 0.7, coat, 4)
        for nth, ((low, y0), (high, y1)) in enumerate(zip(levels, levels[1:])):
            way = 1 - nth % 2 * 2
            m.beam((low, y0, low * way), (high, y1, -high * way), leg * 0.55, brace, 3)
