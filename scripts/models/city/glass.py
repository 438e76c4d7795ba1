"""The Glass Quarter's towers: white frames over dark glass."""
import math
import random
from collections.abc import Sequence

from mathutils import Vector

from city.parts import IRON, LEAF, WHITE, between, moulding, relief, square
from fittings import rod
from kit import Model, Paint, Point, lamp, model

MINT = lamp("#b0fff0", 2.5)
LILAC = lamp("#d0a0ff", 3)
# From a dark mirror to a lit core, in steps small enough to pass for light inside the glass.
CRYSTAL = [Paint("#345c68", 1, 0.06, "Plain", 0.006 * 1.75 ** nth, "#40e0cc") for nth in range(10)]
AMETHYST = [Paint("#504488", 1, 0.06, "Plain", 0.025 * 1.62 ** nth, f"#{140 + nth * 7:02x}{70 + nth * 10:02x}ff") for nth in range(10)]
MINT_EDGE, LILAC_EDGE = lamp("#a0fff0", 1.1), lamp("#ecd8ff", 2)
CURTAIN = Paint("#27484e", metal=0.4, rough=0.2, finish="Curtain", glow=2.2, light="#a8fff0")
LILAC_CURTAIN = Paint("#342c54", metal=0.4, rough=0.2, finish="Curtain", glow=2.2, light="#c8a0ff")


def framed(m: Model, sections: Sequence[Sequence[Point]], glass: Paint, bar: float) -> None:
    """A glass solid with a bar along each of its edges but those of its two ends."""
    m.loft(sections, glass)
    for corner in range(len(sections[0])):
        m.tube([section[corner] for section in sections], bar * 0.7, WHITE, 3)
        for section in sections[1:-1]:
            rod(m, section[corner - 1], section[corner], bar, WHITE)


def pane(m: Model, start: Sequence[Point], end: Sequence[Point], paints: Sequence[Paint]) -> None:
    """Glass that faces away from y, and runs through `paints` from one edge to the other. An edge may be a point."""
    cuts = [[between(a, b, nth / len(paints)) for a, b in zip(start, end)] for nth in range(len(paints) + 1)]
    middle = sum(map(Vector, (*start, *end)), Vector())
    for low, high, paint in zip(cuts, cuts[1:], paints):
        corners = dict.fromkeys(tuple(round(value, 4) for value in point) for point in (*low, *high[::-1]))
        m.face(list(corners), paint, (middle.x, 0, middle.z))


def gem(m: Model, low: float, girdle: Sequence[Point], high: float, edge: float) -> None:
    """A six-sided crystal with a point at each end, lit from its foot. `girdle` is the (radius, y) of its two shoulders."""
    levels = [[(radius * math.cos(math.tau * nth / 6), y, radius * math.sin(math.tau * nth / 6)) for nth in range(6)]
              for radius, y in ((0, low), *girdle, (0, high))]
    for nth in range(6):
        shade = nth % 2
        ramps = (AMETHYST[5 - shade:10 - shade], AMETHYST[8 - shade:1 - shade:-1], AMETHYST[1 - shade:4 - shade])
        for under, over, ramp in zip(levels, levels[1:], ramps):
            pane(m, (under[nth - 1], under[nth]), (over[nth - 1], over[nth]), ramp)
        m.tube([level[nth] for level in levels], edge, LILAC_EDGE, 3)
        rod(m, levels[2][nth - 1], levels[2][nth], edge, LILAC_EDGE)


def bush(m: Model, at: Point, radius: float) -> None:
    m.lathe(at, [(radius * 0.6, 0), (radius, radius * 0.6), (0, radius * 1.5)], LEAF, sides=5, turn=(8, at[2] * 90, 0))


@model("glass/diagrid")
def diagrid(m: Model) -> None:
    """A diamond of lit rooms, between corners of mirror glass."""
    for y in (-3, 3):
        for z in (-2.95, 2.95):
            edge = ((2.97, y, 0), (2.97, 0, z))
            pane(m, edge, [(2.97, y, z)] * 2, CRYSTAL[:6] if y < 0 else CRYSTAL[3::-1])
            rod(m, *edge, 0.07, MINT_EDGE)
    moulding(m, [(-0.15, 2.8), (0.1, 2.86), (0.1, 2.99), (-0.15, 2.99)], IRON)
    m.box((3, 0, 3), (0.16, 6, 0.16), WHITE)


@model("glass/facet")
def facet(m: Model) -> None:
    """One side of a cut prism, with light caught in its edges."""
    for way in (-1, 1):
        neck = [(1.75, 3 * way, z) for z in (-1.75, 0, 1.75)]
        waist = [(3, 0, -3), (3.15, 0, 0), (3, 0, 3)]
        for end in (0, 2):
            pane(m, (waist[1], waist[end]), [neck[end]] * 2, CRYSTAL[:4:2] if way > 0 else CRYSTAL[:6])
            rod(m, waist[1], neck[end], 0.045, MINT_EDGE)
        pane(m, [waist[1]] * 2, (neck[0], neck[2]), CRYSTAL[7:0:-1] if way > 0 else CRYSTAL[3:])
        rod(m, waist[2], neck[2], 0.07, MINT_EDGE)
    m.tube(waist, 0.05, LILAC, 3)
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
    gem(m, -2.4, [(1.9, -0.9), (2.1, 0.8)], 2.4, 0.035)


@model("glass/shard")
def shard(m: Model) -> None:
    """A cut spire among glass blades."""
    gem(m, -2.9, [(2.5, -0.4), (2.9, 3.8)], 8.2, 0.05)
    for _ in m.around(4):
        moulding(m, [(-0.2, -1.3), (0.12, -1.1), (0.12, -0.9), (-0.2, -0.9)], WHITE)
    for nth in m.around(4):
        top = 3.8 if nth % 2 else 2.6
        foot = [(2.9, -1, 2.9), (1.0, -1, 2.7), (2.7, -1, 1.0)]
        m.loft([foot, [(2.9, top, 2.9)] * 3], CRYSTAL[nth + 1])
        for corner in foot:
            rod(m, corner, (2.9, top, 2.9), 0.05, MINT_EDGE)


@model("glass/palm-house")
def palm_house(m: Model) -> None:
    """A curved glass roof in two tiers, lit from inside."""
    rng = random.Random(3)
    profile = [(2.98, -0.2), (2.85, 0.9), (2.3, 1.8), (1.45, 2.25)]
    lantern = [(1.35, 2.25), (1.35, 2.95), (0.9, 3.55), (0.1, 3.9)]
    m.loft([square(half - 0.04, y) for half, y in profile], CRYSTAL[0])
    m.loft([square(half, y) for half, y in lantern], CRYSTAL[7])
    for _ in m.around(4):
        for (wide, low), (narrow, high) in zip(profile, profile[1:]):
            for share in rng.sample((-1, -0.6, -0.2, 0.2, 0.6), 3):
                corners = ((wide, low, share), (wide, low, share + 0.4), (narrow, high, share + 0.4), (narrow, high, share))
                m.face([(half, y, half * across) for half, y, across in corners], rng.choice(CRYSTAL[3:8:2]), (1, 1, 0))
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
