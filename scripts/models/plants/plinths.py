"""Plinths for the buildings of several tiles, to match those of one."""
from functools import partial

from kit import Model, Paint, model

GRATING = Paint("#2c3038", metal=0.4, rough=0.55, finish="Ribs")
PAD = Paint("#4a4c50", rough=0.7, finish="Panels")
SHOE = Paint("#a8641e")
TILE = 8


def plinth(m: Model, length: float, width: float) -> None:
    """A concrete pad on an apron of grating, with a painted shoe at each corner."""
    for y, low, high, paint in ((0.25, 0.5, 0.1, GRATING), (0.75, 1.1, 1.4, PAD)):
        taper = ((length - high) / (length - low), (width - high) / (width - low))
        m.box((0, y, 0), (length - low, 0.5, width - low), paint, taper=taper)
    for _ in m.around(2):
        for _ in m.sides():
            m.prism((length / 2 - 0.15, 0.56, width / 2 - 0.15), [(0, 0), (-1.2, 0), (0, -1.2)], 0.12, SHOE, turn=(90, 0, 0))


for along, across in ((2, 1), (2, 2), (3, 2), (3, 3)):
    model(f"plants/plinth_{along}x{across}")(partial(plinth, length=along * TILE, width=across * TILE))
