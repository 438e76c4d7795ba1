"""The Glass Quarter's towers: white frames over dark glass."""
from collections.abc import Sequence

from city.parts import IRON, LEAF, WHITE, between, moulding, relief, rod, square
from kit import Model, Paint, Point, lamp, model

MINT = lamp("#b0fff0", 2.5)
LILAC = lamp("#d0a0ff", 3)
CRYSTAL = Paint("#1f565c", metal=0.5, rough=0.1, finish="Plain", glow=0.07, light="#50e8d8")
AMETHYST = Paint("#463a6c", metal=0.5, rough=0.1, finish="Plain", glow=0.22, light="#b088ff")
CURTAIN = Paint("#27484e", metal=0.4, rough=0.2, finish="Curtain", glow=1.3, light="#a8fff0")


def framed(m: Model, sections: Sequence[Sequence[Point]], glass: Paint, bar: float) -> None:
    """A glass solid with a bar along each of its edges but those of its two ends."""
    m.loft(sections, glass)
    for corner in range(len(sections[0])):
        m.tube([section[corner] for section in sections], bar * 0.7, WHITE, 3)
        for section in sections[1:-1]:
            rod(m, section[corner - 1], section[corner], bar, WHITE)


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
        for z in (-1.4, 1.4):
            rod(m, (3, 0, 0), (1.4, 3 * way, z), 0.12, WHITE)
    moulding(m, [(-0.1, -0.16), (0.1, 0), (-0.1, 0.16)], WHITE)
    relief(m, 0, 0, 3.6, 0.07, 0.12, LILAC)
    m.box((2.75, 0, 2.75), (0.18, 6, 0.18), WHITE)
    moulding(m, [(-1.7, -3), (-0.15, -3), (-0.15, -2.75), (-1.7, -2.75)], IRON)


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


@model("glass/shard")
def shard(m: Model) -> None:
    """Glass blades round a spire, and the bars on its edges."""
    for _ in m.around(4):
        rod(m, (2.72, 1.5, 0), (0, 8.05, 0), 0.16, WHITE)
        rod(m, (2.72, 1.5, 0), (1.7, -1, 0), 0.16, WHITE)
        rod(m, (2.72, 1.5, 0), (0, 1.5, 2.72), 0.14, WHITE)
        rod(m, (1.4, 4.7, 0), (0, 4.7, 1.4), 0.12, LILAC)
        moulding(m, [(-0.2, -1.3), (0.12, -1.1), (0.12, -0.9), (-0.2, -0.9)], WHITE)
    for nth in m.around(4):
        top = 3.8 if nth % 2 else 2.6
        foot = [(2.9, -1, 2.9), (1.0, -1, 2.7), (2.7, -1, 1.0)]
        framed(m, [foot, [between(point, (2.9, top, 2.9), 0.97) for point in foot]], CRYSTAL, 0.11)


@model("glass/palm-house")
def palm_house(m: Model) -> None:
    """A curved glass roof in two tiers, lit from inside."""
    panes = Paint("#1c4440", metal=0.3, rough=0.1, finish="Worn", glow=0.3, light="#70e8b0")
    profile = [(2.98, -0.2), (2.85, 0.9), (2.3, 1.8), (1.45, 2.25)]
    lantern = [(1.35, 2.25), (1.35, 2.95), (0.9, 3.55), (0.1, 3.9)]
    for tier, paint in ((profile, panes), (lantern, Paint("#1c4440", rough=0.1, glow=0.8, light="#a0ffd8"))):
        m.loft([square(half, y) for half, y in tier], paint)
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
    for x, half, top, lean, glass in ((-2, 11, 75, 3, CURTAIN), (14, 6, 45, 6, AMETHYST)):
        levels = [(half * 0.8, -40, 0), (half, top * 0.1, 0), (half * 0.8, top * 0.4, 0.3), (half * 0.5, top * 0.7, 0.6), (0.2, top, 1)]
        framed(m, [[(px + x + lean * by, y, pz) for px, _, pz in square(size, 0)] for size, y, by in levels], glass, 0.7)


@model("glass/skyline-vault")
def skyline_vault(m: Model) -> None:
    """A pointed glass vault and a diagrid, for a block that is 26 m by 16."""
    arch = [(-8, 26), (-7.4, 32), (-4.6, 37.5), (0, 41), (4.6, 37.5), (7.4, 32), (8, 26)]
    m.prism((0, 0, 0), arch, 25.6, Paint("#1c4440", rough=0.1, glow=0.3, light="#70e8b0"), turn=(0, 90, 0))
    for x in (-13, -6.5, 0, 6.5, 13):
        m.tube([(x, y, z) for z, y in arch], 0.4, WHITE, 3)
    m.box((0, 26, 0), (26.8, 0.8, 16.8), WHITE)
    for _ in m.sides():
        for way in (-1, 1):
            m.tube([(13 * way * (-1) ** nth, -22 + 16 * nth, 8.3) for nth in range(4)], 0.4, WHITE, 3)
            rod(m, (13 * way, -22, 8), (13 * way, 26, 8), 0.7, WHITE)
