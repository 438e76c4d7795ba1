"""Plinths for the buildings of several tiles, to match those of one."""
from functools import partial

from kit import Model, Paint, model

APRON = Paint("#3c4048", metal=0.3, rough=0.55)
PAD = Paint("#5e5f60", rough=0.75, finish="Panels")
SHOE = Paint("#a8882c")
TILE = 8


def plinth(m: Model, length: float, width: float) -> None:
    """A concrete pad on a steel apron, with a painted shoe at each corner."""
    for y, height, low, high, paint in ((0.325, 0.65, 0.7, 0.1, APRON), (0.825, 0.35, 1.2, 1.4, PAD)):
        taper = ((length - high) / (length - low), (width - high) / (width - low))
        m.box((0, y, 0), (length - low, height, width - low), paint, taper=taper)
    for _ in m.around(2):
        for _ in m.sides():
            m.prism((length / 2 - 0.15, 0.68, width / 2 - 0.15), [(0, 0), (-1.2, 0), (0, -1.2)], 0.08, SHOE, turn=(90, 0, 0))


for along, across in ((2, 1), (2, 2), (3, 2), (3, 3)):
    model(f"plants/plinth_{along}x{across}")(partial(plinth, length=along * TILE, width=across * TILE))
