"""The Glass Quarter's towers: white frames over dark glass."""
import math
import random
from collections.abc import Sequence

from mathutils import Vector

from city.parts import IRON, LEAF, WHITE, between, moulding, relief, rod, square
from kit import Model, Paint, Point, lamp, model

MINT = lamp("#b0fff0", 2.5)
LILAC = lamp("#d0a0ff", 3)
CRYSTAL = [Paint("#143438", 0.4, 0.08, "Plain", glow, "#58d8c0") for glow in (0.011, 0.011, 0.03, 0.08, 0.22)]
AMETHYST = [Paint("#262040", 0.4, 0.08, "Plain", glow, "#b890ff") for glow in (0.02, 0.05, 0.12, 0.28, 0.8)]
CURTAIN = Paint("#27484e", metal=0.4, rough=0.2, finish="Curtain", glow=1.3, light="#a8fff0")
LILAC_CURTAIN = Paint("#342c54", metal=0.4, rough=0.2, finish="Curtain", glow=1.3, light="#c8a0ff")


def framed(m: Model, sections: Sequence[Sequence[Point]], glass: Paint, bar: float) -> None:
    """A glass solid with a bar along each of its edges but those of its two ends."""
    m.loft(sections, glass)
    for corner in range(len(sections[0])):
        m.tube([section[corner] for section in sections], bar * 0.7, WHITE, 3)
        for section in sections[1:-1]:
            rod(m, section[corner - 1], section[corner], bar, WHITE)


def glazed(m: Model, sections: Sequence[Sequence[Point]], paints: Sequence[Paint]) -> None:
    """A skin of triangular panes about y, each of which catches the light in its own way."""
    rng = random.Random(len(sections[0]))
    for low, high in zip(sections, sections[1:]):
        for nth in range(len(low)):
            for pane in ((low[nth - 1], low[nth], high[nth - 1]), (low[nth], high[nth], high[nth - 1])):
                middle = sum(map(Vector, pane), Vector()) / 3
                if len(set(pane)) == 3:
                    m.loft([pane, [(middle.x * 0.8, middle.y, middle.z * 0.8)] * 3], rng.choice(paints))


def rings(profile: Sequence[Point], sides: int) -> list[list[Point]]:
    """Outlines through (radius, y), each turned half a side from the last."""
    return [[(radius * math.cos(angle), y, radius * math.sin(angle))
             for angle in (math.tau * (nth + level / 2) / sides for nth in range(sides))]
            for level, (radius, y) in enumerate(profile)]


def bush(m: Model, at: Point, radius: float) -> None:
    m.lathe(at, [(radius * 0.6, 0), (radius, radius * 0.6), (0, radius * 1.5)], LEAF, sides=5, turn=(8, at[2] * 90, 0))


@model("glass/diagrid")
def diagrid(m: Model) -> None:
    """A diamond of white steel in front of a curtain wall."""
    for y in (-3, 3):
        for z in (-2.95, 2.95):
            m.beam((3.03, y * 0.985, 0), (3.03, 0, z), 0.19, WHITE)
    moulding(m, [(-0.15, 2.8), (0.1, 2.86), (0.1, 2.99), (-0.15, 2.99)], IRON)
    m.box((2.93, 0, 2.93), (0.2, 6, 0.2), WHITE)
    m.box((3.0, 0, 3.0), (0.24, 0.5, 0.24), MINT)


@model("glass/facet")
def facet(m: Model) -> None:
    """The bars over one side of a prism, and a post at its corner."""
    for way in (-1, 1):
        waist, neck = (3, 0, 3), (1.4, 3 * way, 1.4)
        rod(m, waist, neck, 0.2, WHITE)
        zigzag = [(1.44, 3 * way, nth * 0.7) if nth % 2 == 0 else (3.04, 0, nth) for nth in range(-3, 4)]
        for nth in range(5):
            m.loft([zigzag[nth:nth + 3], [(1, way, 0)] * 3], CRYSTAL[(nth * 2 + way) % 5])
        m.tube(zigzag[1:-1], 0.06, WHITE, 3)
    moulding(m, [(-0.1, -0.16), (0.1, 0), (-0.1, 0.16)], WHITE)
    relief(m, 0, 0, 3.6, 0.07, 0.12, LILAC)
    moulding(m, [(-1.7, -3), (-0.7, -3), (-0.9, -2.8), (-1.7, -2.8)], IRON)


@model("glass/terrace")
def terrace(m: Model) -> None:
    """One side of an open garden floor, on forked columns."""
    for way in (-1, 1):
        moulding(m, [(-0.05, 2.2 * way), (0.12, 2.4 * way), (0.12, 2.7 * way), (-0.05, 2.99 * way)], WHITE)
        m.beam((2.75, -2.2, 1.9 * way), (2.75, 2.2, 2.75 * way), 0.24, WHITE)
        rod(m, (2.75, -2.2, 1.9 * way), (2.75, 2.2, 0.5 * way), 0.2, WHITE)
    relief(m, 0, 2.16, 4.4, 0.08, -0.4, MINT, back=-0.55)
    for z, radius in ((-1.0, 0.6), (0.1, 0.42), (2.4, 0.5)):
        bush(m, (2.55, -2.2, z), radius)


@model("glass/exhibit")
def exhibit(m: Model) -> None:
    """A cut stone."""
    glazed(m, rings([(0, -2.4), (1.7, -0.9), (2.2, 0.3), (1.6, 1.3), (0, 2.4)], 6), AMETHYST)


@model("glass/shard")
def shard(m: Model) -> None:
    """A cut spire among glass blades."""
    spire = rings([(1.9, -1), (2.7, 0.4), (3.1, 1.7), (2, 4.4), (0, 8.2)], 6)
    glazed(m, spire, AMETHYST)
    for corner in range(6):
        m.tube([ring[corner] for ring in spire], 0.07, WHITE, 3)
    for _ in m.around(4):
        moulding(m, [(-0.2, -1.3), (0.12, -1.1), (0.12, -0.9), (-0.2, -0.9)], WHITE)
    for nth in m.around(4):
        top = 3.8 if nth % 2 else 2.6
        foot = [(2.9, -1, 2.9), (1.0, -1, 2.7), (2.7, -1, 1.0)]
        framed(m, [foot, [between(point, (2.9, top, 2.9), 0.97) for point in foot]], CRYSTAL[nth + 1], 0.11)


@model("glass/palm-house")
def palm_house(m: Model) -> None:
    """A curved glass roof in two tiers, lit from inside."""
    rng = random.Random(3)
    profile = [(2.98, -0.2), (2.85, 0.9), (2.3, 1.8), (1.45, 2.25)]
    lantern = [(1.35, 2.25), (1.35, 2.95), (0.9, 3.55), (0.1, 3.9)]
    m.loft([square(half - 0.04, y) for half, y in profile], CRYSTAL[0])
    m.loft([square(half, y) for half, y in lantern], CRYSTAL[4])
    for _ in m.around(4):
        for (wide, low), (narrow, high) in zip(profile, profile[1:]):
            for share in rng.sample((-1, -0.6, -0.2, 0.2, 0.6), 3):
                corners = ((wide, low, share), (wide, low, share + 0.4), (narrow, high, share + 0.4), (narrow, high, share))
                pane = [(half, y, half * across) for half, y, across in corners]
                m.loft([pane, [(0, 0, 0)] * 4], rng.choice(CRYSTAL[2:]))
    for _ in m.around(4):
        for tier, shares in ((profile, (-0.6, -0.2, 0.2, 0.6, 1)), (lantern, (0, 1))):
            for share in shares:
                m.tube([(half + 0.02, y, (half + 0.02) * share) for half, y in tier], 0.1 if share == 1 else 0.06, WHITE, 3)
        for half, y in (profile[1], profile[3], lantern[1]):
            rod(m, (half + 0.02, y, -half), (half + 0.02, y, half), 0.12, WHITE)
        moulding(m, [(-0.1, -0.5), (0.16, -0.25), (0.16, -0.1), (-0.1, -0.1)], WHITE)
        m.box((2.95, -1.7, 2.95), (0.24, 2.6, 0.24), WHITE)
    m.lathe((0, 3.85, 0), [(0.06, 0), (0.2, 0.3), (0, 0.95)], LILAC, sides=4)


@model("glass/skyline-shard")
def skyline_shard(m: Model) -> None:
    """Two faceted towers that lean together."""
    for x, half, top, lean, glass in ((-2, 11, 75, 3, CURTAIN), (14, 6, 45, 6, LILAC_CURTAIN)):
        levels = [(half * 0.8, -40, 0), (half, top * 0.1, 0), (half * 0.8, top * 0.4, 0.3), (half * 0.5, top * 0.7, 0.6), (0.2, top, 1)]
        framed(m, [[(px + x + lean * by, y, pz) for px, _, pz in square(size, 0)] for size, y, by in levels], glass, 0.7)


@model("glass/skyline-vault")
def skyline_vault(m: Model) -> None:
    """A pointed glass vault and a diagrid, for a block that is 26 m by 16."""
    arch = [(-8, 26), (-7.4, 32), (-4.6, 37.5), (0, 41), (4.6, 37.5), (7.4, 32), (8, 26)]
    m.prism((0, 0, 0), arch, 25.6, CURTAIN, turn=(0, 90, 0))
    for x in (-13, -6.5, 0, 6.5, 13):
        m.tube([(x, y, z) for z, y in arch], 0.4, WHITE, 3)
    m.box((0, 26, 0), (26.8, 0.8, 16.8), WHITE)
    for _ in m.sides():
        for way in (-1, 1):
            m.tube([(13 * way * (-1) ** nth, -22 + 16 * nth, 8.3) for nth in range(4)], 0.4, WHITE, 3)
            rod(m, (13 * way, -22, 8), (13 * way, 26, 8), 0.7, WHITE)
