"""Plinths and floors for the buildings of several tiles."""
from collections.abc import Iterator
from functools import partial

from kit import GUNMETAL, Model, Paint, model
from plants.parts import block, housing

SLAB = Paint("#4b4b4c", rough=0.85)
TILE = 8


def piers(along: int, across: int, inset: float) -> Iterator[tuple[float, float]]:
    """The corners of a footprint, and the joints between the tiles round its edge."""
    for i in range(along + 1):
        for j in range(across + 1):
            if i in (0, along) or j in (0, across):
                x, z = along * TILE / 2 - inset, across * TILE / 2 - inset
                yield max(-x, min(x, (i - along / 2) * TILE)), max(-z, min(z, (j - across / 2) * TILE))


def plinth(m: Model, along: int, across: int) -> None:
    """A concrete slab on a steel kerb, with a shoe over each pier."""
    length, width = along * TILE - 1.4, across * TILE - 1.4
    block(m, (0, 0, 0), (length - 0.1, 0.5, width - 0.1), GUNMETAL)
    housing(m, (0, 0.5, 0), (length - 0.4, 0.5, width - 0.4), SLAB, edge=0.1)
    for x, z in piers(along, across, 1.25):
        m.box((x, 0.52, z), (1.1, 1.04, 1.1), GUNMETAL, taper=(0.85, 0.85))


def floor(m: Model, along: int, across: int) -> None:
    """The frame round a storey, whose lit walls are a shape in its prefab."""
    m.box((0, -0.85, 0), (along * TILE - 2.06, 0.3, across * TILE - 2.06), SLAB)
    for x, z in piers(along, across, 1.4):
        m.box((x, 0, z), (0.8, 1.98, 0.8), SLAB)


for tiles in ((2, 1), (2, 2), (3, 2), (3, 3)):
    for make in (plinth, floor):
        model(f"plants/{make.__name__}_{tiles[0]}x{tiles[1]}")(partial(make, along=tiles[0], across=tiles[1]))
