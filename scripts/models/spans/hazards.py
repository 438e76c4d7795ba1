"""The hazards of each sector's own spans, and the wardens' picket."""
from kit import ARMOUR, COPPER, EDGE, EYE, RUST, SOOT, Model, Paint, lamp, model
from spans.parts import ACROSS, IRON, PALE, PLATED, crystal, faces, lens, lump, octagon, stripes, strut

LIVE = lamp("#60ffe8", 2.6)
NORTH, SOUTH, FIELD = lamp("#5078ff", 2.6), lamp("#ff9030", 2.2), lamp("#90b0ff", 2.6)
BLUED = Paint("#3c4a88", rough=0.4, light="#5078ff", glow=0.06, finish="Panels")
FIRED = Paint("#98592e", rough=0.4, light="#ff9030", glow=0.05, finish="Panels")
WINDING = Paint("#9a5a36", metal=0.6, rough=0.35, finish="Ribs", light="#ff9040", glow=0.03)
BRASS = Paint("#d0a048", metal=0.5, rough=0.3, light="#ffb030", glow=0.05)
NAVY = Paint("#262c54", metal=0.3, rough=0.4)


@model("hazards/picket")
def picket(m: Model) -> None:
    """A moored gun: one eye and two barrels, in a crown of blades."""
    m.lathe((0, 0, 0), [(0, -6.5), (1, -3), (2.4, -0.8), (2.4, 0)], ARMOUR, sides=6)
    m.cylinder((0, -0.3, 0), 2.6, 0.35, lamp("#ff2018", 3.5), sides=6)
    for _ in m.around(3, 60):
        m.prism((0, 0, 0), [(0.6, -5), (3.3, -1), (3.1, 3), (2.4, 0), (1.6, -1.4)], 0.45, EDGE)
    m.lathe((0, 0, 0), [(1, 2.4), (0.25, 3.4), (0, 7)], EDGE, sides=4)
    m.lathe((0, 0, 0), [(0, 3.8), (0.55, 4.8), (0, 6.2)], EYE, sides=4)
    with m.node("head", (0, 1, 0)):
        m.lathe((0, 0, 0), [(1.6, -1), (2.2, 0), (1.2, 1.5)], ARMOUR, sides=6)
        m.sphere((1.5, 0.3, 0), 0.8, EYE, 8, 4)
        for _ in m.sides():
            m.prism((0, 0, 1.5), [(-2, 0.2), (-0.6, -0.7), (3, -0.3), (0, 1)], 0.6, EDGE)


@model("hazards/insulator")
def insulator(m: Model) -> None:
    """A stack of glazed discs on a copper rod, with a live collar for each wire."""
    m.lathe((0, 0, 0), [(0, -7.5), (0.6, -6), (0.45, 3), (0, 3.6)], COPPER, sides=6)
    for y in (-4.6, -3.4, -0.9, 0, 0.9):
        m.lathe((0, y, 0), [(1.35, -0.25), (0.4, 0.35)], Paint("#6ab0a4", rough=0.2), sides=8)
    for y in (-1.8, 1.8):
        m.cylinder((0, y, 0), 1.1, 0.7, PALE, sides=6)
        m.cylinder((0, y, 0), 1.2, 0.25, LIVE, sides=6)


@model("hazards/arc")
def arc(m: Model) -> None:
    """10 m of the lightning that plays between two live wires."""
    m.tube([(0, 1.8, -4.6), (0.3, 0.6, -3), (-0.2, 0.3, -3.9), (0.2, -0.9, -1.6), (0, -1.8, -1.9)], [0.2, 0.12, 0.16, 0.1, 0.2], LIVE, 3)
    m.tube([(0, -1.8, 0.6), (-0.3, -0.5, 2.2), (0.2, 0, 1.4), (-0.2, 0.9, 3.7), (0, 1.8, 4)], [0.2, 0.1, 0.16, 0.12, 0.2], LIVE, 3)
    m.tube([(0.2, -0.9, -1.6), (0, 0.4, -0.6), (0.3, 0.1, 0.2), (0, 1.2, 0.9)], [0.1, 0.08, 0.08, 0], LIVE, 3)


@model("hazards/coil")
def coil(m: Model) -> None:
    """A transformer: a copper winding in a clamp, under a live globe."""
    m.lathe((0, 0, 0), [(2, -7), (5.4, -5), (5.4, -4)], IRON)
    for y in (-2.7, 0, 2.7):
        m.lathe((0, y, 0), [(4.8, -1.1), (5.6, -0.6), (5.6, 0.6), (4.8, 1.1)], WINDING)
    m.cylinder((0, 0, 0), 4.7, 7, lamp("#60ffe8", 1.4))
    m.lathe((0, 0, 0), [(5.2, 3.8), (4.6, 4.6), (1.8, 5), (1, 6)], PLATED)
    m.sphere((0, 7.3, 0), 1.7, LIVE, 8, 5)
    for _ in m.around(4, 45):
        m.prism((0, 0, 0), [(4, -5.4), (6, -4.2), (6, 4), (4.6, 5.2), (3, 5)], 1, PALE)
        m.tube([(3.6, 5, 0), (3.6, 7.4, 0), (2.2, 8.8, 0)], [0.45, 0.3, 0], COPPER, 3)


@model("hazards/shard")
def shard(m: Model) -> None:
    """A cluster of glass blades, brightest at its heart."""
    deep = Paint("#1c7c78", metal=0.3, rough=0.1, finish="Plain", light="#20d8b0", glow=0.13)
    edge = lamp("#50ffd8", 1.8)
    with m.frame(turn=(8, 0, -6)):
        m.lathe((0, 0, 0), [(0, -7.3), (2.1, -1.6), (1.7, 3.4), (0, 7.4)], deep, sides=4)
        for _ in m.around(4, 45):
            m.tube([(0, -7.3, 0), (2.1, -1.6, 0), (1.7, 3.4, 0), (0, 7.4, 0)], 0.09, edge, 3)
    for nth in m.around(5):
        bright = Paint("#289888", rough=0.1, finish="Plain", light="#30ffc8", glow=(0.12, 0.5)[nth % 2])
        crystal(m, (0.9, -2.4, 0), 0.8, 5.4 - nth % 3 * 0.8, bright, (0, 0, -24 - nth % 3 * 6))
        lens(m, (1.6, -3.2, 0), (1, 3.4, 1), deep, (0, 0, -155))


@model("hazards/pane")
def pane(m: Model) -> None:
    """A shop window that has cracked from one blow."""
    edge = lamp("#70e8ff", 1.8)
    rim = [(-5.6, -3.2), (-1, -3.2), (5.6, -3.2), (5.6, 0.6), (5.6, 3.2), (0, 3.2), (-5.6, 3.2), (-5.6, -0.4)]
    with m.frame(turn=(0, 90, 0)):
        for nth, corner in enumerate(rim):
            glass = Paint("#1c5868", rough=0.08, finish="Plain", light="#50c8e8", glow=(0.04, 0.18, 0.1)[nth % 3])
            m.prism((0, 0, 0), [(1.4, 0.5), rim[nth - 1], corner], 0.12, glass)
            m.tube([(1.4, 0.5, 0), (*corner, 0)], [0.12, 0.05], edge, 3)
    for way in (-1, 1):
        m.box((0, 0, 5.75 * way), (0.8, 7, 0.5), PALE)
        m.box((0, 0, 5.75 * way), (0.9, 5.6, 0.2), edge)
        m.box((0, 3.3 * way, 0), (0.7, 0.4, 11), PALE)


@model("hazards/pipe")
def pipe(m: Model) -> None:
    """A gas main, 48 m long, with flanges and a valve."""
    yellow = lamp("#ffe030", 1.8)
    m.cylinder((0, 0, 0), 1.8, 47, Paint("#8c8868", metal=0.2, rough=0.45, finish="Panels"), ACROSS, 10)
    m.box((0, 0.5, 0), (3.6, 0.3, 45), yellow)
    m.cylinder((0, -2.1, 0), 0.4, 46, RUST, ACROSS, 5)
    m.box((0, 0.2, 0), (3.9, 3.6, 3), IRON, taper=(0.8, 0.7))
    m.ring((0, 2.35, 0), 1.1, 0.25, 0.25, RUST, sides=7)
    m.box((0, 2.15, 0), (2.1, 0.4, 0.3), RUST)
    for _ in m.sides():
        for z in (8, 16, 23.6):
            m.cylinder((0, 0, z), 2.35, 0.8, IRON, ACROSS, 10)
        m.cylinder((0, 0, 21.6), 2.05, 3.2, stripes("#ffe030", 1.2), ACROSS, 10)


@model("hazards/tank")
def tank(m: Model) -> None:
    """A gas sphere in a cradle."""
    m.sphere((0, 0, 0), 3.85, Paint("#4c7490", rough=0.35, finish="Panels", light="#4890c0", glow=0.03), 14, 8)
    m.cylinder((0, 0, 0), 4, 1.5, stripes("#ff9020", 1.5), sides=14)
    m.cylinder((0, 3.9, 0), 1.1, 0.7, IRON, sides=8)
    for _ in m.around(4, 45):
        m.tube([(1, -3.8, 0), (3, -2.7, 0), (4, -0.8, 0), (4, 0.8, 0), (3, 2.7, 0), (1, 3.85, 0)], 0.28, PALE, 4)
    with m.node("lamp"):
        m.cylinder((0, 4.6, 0), 0.6, 0.8, lamp("#ff9020", 4), sides=6)


@model("hazards/burner")
def burner(m: Model) -> None:
    """A flare's stack, with a nozzle and a tongue of flame to each side."""
    m.lathe((0, 0, 0), [(0.6, -12.5), (1.1, -10), (1.1, -3), (1.8, -2), (1.8, 1.7), (0.8, 2.5)], PLATED, sides=8)
    m.cylinder((0, -3.6, 0), 1.35, 1.2, stripes("#ffe030"), sides=8)
    for _ in m.sides():
        m.lathe((0, 0, 0), [(1, 1), (1, 2), (1.5, 3.2), (1.2, 3.2)], IRON, ACROSS, 8)
        m.tube([(0, -9, 1), (0, -4, 2.4), (0, -1, 2.4)], 0.3, RUST, 4)
        m.lathe((0, 0, 0), [(0.9, 3.2), (1.1, 4.4), (0, 6.4)], lamp("#4080ff", 2.5), ACROSS, 8)
        m.lathe((0, 0, 0), [(0.6, 4.4), (1.4, 7), (1.1, 10.4), (0, 14)], lamp("#ff7818", 2), ACROSS, 8)


@model("hazards/buoy")
def buoy(m: Model) -> None:
    """Two pole pieces, in the ring that carries their field."""
    for way, paint, light in ((1, BLUED, NORTH), (-1, FIRED, SOUTH)):
        with m.frame(scale=(1, way, 1)):
            m.lathe((0, 0, 0), [(2, 0.9), (2.7, 1.4), (2.4, 2.8), (1.3, 3.8), (0.9, 5.4)], paint, sides=8)
            m.lathe((0, 0, 0), [(0.8, 5.4), (0, 7)], light, sides=6)
            m.cylinder((0, 2.9, 0), 2.45, 0.3, light, sides=8)
    m.cylinder((0, 0, 0), 2, 1.8, WINDING, sides=8)
    m.lathe((0, 0, 0), [(4.8, 0), (5.4, -0.2), (5.4, 0.2)], FIELD, closed=True)
    for _ in m.around(4, 45):
        m.tube([(1.4, 3.6, 0), (4.2, 2.2, 0), (5, 0, 0), (4.2, -2.2, 0), (1.4, -3.6, 0)], 0.35, PALE, 4)
        m.box((5, 0, 0), (1.1, 1.3, 1.5), IRON)


@model("hazards/magnet")
def magnet(m: Model) -> None:
    """A laminated bar, clamped in its middle, with a blue pole and an orange one."""
    m.prism((0, 0, 0), octagon(4.6, 3.6, 0.5), 39, IRON)
    m.box((0, 0, 0), (5.2, 0.5, 18), FIELD)
    for z in (-5.4, 0, 5.4):
        m.prism((0, 0, z), octagon(5.9, 4.9, 1.1), 3.8, PLATED)
    for way, paint, light in ((-1, BLUED, NORTH), (1, FIRED, SOUTH)):
        m.prism((0, 0, 14 * way), octagon(5.3, 4.3, 0.6), 10, light)
        for z in (10, 14.1, 18.2):
            m.prism((0, 0, z * way), octagon(6, 5, 0.6), 3.5, paint)


@model("hazards/ladle")
def ladle(m: Model) -> None:
    """A ladle of melt that hangs from a yoke."""
    m.lathe((0, 0, 0), [(3, -4.6), (4.1, -3.6), (4.6, 2), (5, 2.2), (5, 2.9), (4.2, 2.9), (4, 2)], Paint("#77716a", finish="Panels"))
    m.lathe((0, 0, 0), [(4.15, 2.4), (0, 2.9)], lamp("#ff7814", 2.2))
    m.cylinder((0, -0.2, 0), 4.75, 1.1, stripes("#c8ff40", 1.4))
    for nth in m.around(6):
        m.prism((0, 0, 0), [(3.2, -4.6), (4.6, -3.6), (5, 2.2), (4, 2.2)], 0.5, IRON)
        if nth % 2:
            lump(m, (2.6, 2.5, 0), [(1.3, 0), (0.7, 0.4)], SOOT, nth, 5, 0.4)
    for _ in m.sides():
        m.cylinder((0, 1, 4.9), 1.1, 0.8, PALE, ACROSS, 8)
        m.box((0, 5.5, 5), (1.1, 9, 0.4), RUST)
        strut(m, (0, 10, 1), (0, 34, 0.6), 0.3, IRON)
    m.box((0, 10.2, 0), (1.3, 1.6, 10.4), IRON, taper=(1, 0.35))


@model("hazards/vent")
def vent(m: Model) -> None:
    """A crusted chimney that brims with green slag."""
    crust, melt = Paint("#57514a", rough=0.9), lamp("#90ff20", 2.2)
    lump(m, (0, 0, 0), [(3, -4.6), (6, -2.8), (4.6, 0.4), (2.8, 3)], crust, 6, 9, 0.14)
    m.lathe((0, 0, 0), [(2.6, 2), (2.5, 4), (3, 4.4), (3, 5), (2.2, 5), (2, 4)], PLATED, sides=8)
    lump(m, (0, 0, 0), [(2.2, 4.4), (1.7, 5.4), (0, 6)], melt, 2)
    for nth in m.around(6):
        m.tube([(2.5, 3.2, 0), (4.35, 0.6, 0.4), (5.5, -2.6, -0.2), (5, -4.4, 0)], [0.45, 0.25, 0.3, 0], melt, 3)
        with m.frame(turn=(0, 30, 0)):
            m.prism((0, 0, 0), [(2.4, 4), (3.4, 3.6), (5.9, -2.6 + nth % 2), (4, -2)], 0.5, IRON)


@model("hazards/mirror")
def mirror(m: Model) -> None:
    """A mirror of three facets that turns inside a brass ring."""
    m.ring((0, 0, 0), 5.8, 0.7, 0.8, BRASS)
    m.lathe((0, 0, 0), [(0, -10), (1.5, -6), (1.5, -5), (0.5, -4.4), (0.4, -3)], NAVY, sides=8)
    for _ in m.around(4, 45):
        m.tube([(1, -5.4, 0), (4.4, -3.6, 0), (5.8, 0, 0)], 0.35, NAVY, 4)
        m.box((5.7, 0, 0), (1, 1.1, 1.4), lamp("#4880ff", 2.4))
    with m.node("glass"):
        m.prism((0, 0, 0), octagon(10.4, 6.8, 1.8), 0.4, BRASS)
        silver = Paint("#5878c8", metal=0.7, rough=0.08, finish="Plain", light="#4880ff", glow=0.16)
        m.box((0, 0, 0), (3.2, 6, 0.6), silver)
        for _ in faces(m):
            m.prism((0, 0, 0), [(1.85, -3), (3.3, -3), (4.8, -1.5), (4.8, 1.5), (3.3, 3), (1.85, 3)], 0.6, silver)


@model("hazards/lens")
def burning_lens(m: Model) -> None:
    """A lens in a brass barrel, on a fork. It looks towards -z."""
    m.lathe((0, 0, 0), [(2.2, -0.9), (2.75, -0.7), (2.6, 0.9), (2.2, 0.9)], BRASS, ACROSS, closed=True)
    m.lathe((0, 0, 0), [(0, -1.4), (2.25, -0.6), (2.25, 0.6), (0, 1.1)], lamp("#4880ff", 1.2), ACROSS)
    m.lathe((0, 0, 0), [(0, -10), (0.8, -7), (0.5, -3.6)], NAVY, sides=6)
    for _ in faces(m):
        m.tube([(0, -4.2, 0), (2.6, -2.6, 0), (2.8, 0.4, 0)], 0.4, NAVY, 4)
        strut(m, (2.4, 0, -0.6), (0.8, 0, -3.4), 0.3, BRASS)


@model("hazards/monolith")
def monolith(m: Model) -> None:
    """A stele in a stone frame, with lines of its records still alight."""
    stone, violet = Paint("#56506a", rough=0.4, finish="Blocks"), lamp("#b070ff", 2)
    m.box((0, -7, 0), (3, 17, 12.6), Paint("#16141f", rough=0.2, finish="Panels"))
    for row, y in enumerate((0, -1.4, -2.8, -5.8, -7.6, -11)):
        for z, length in ((-3.7 + row % 2 * 1.4, 2.6 + row % 3), (2.6 + row % 3 * 0.5, 4.4 - row % 2 * 2.4)):
            m.box((0, y, z), (3.15, 0.4, length), violet)
    m.box((0, 1.9, 0), (4, 1, 14), stone, bevel=0.25)
    m.box((0, 1.2, 0), (3.8, 0.35, 13.6), violet)
    m.box((0, 2.4, 0), (0.5, 0.15, 12), violet)
    m.box((0, -15.8, 0), (2, 2.2, 9), stone, taper=(1.9, 1.5))
    for y in (-4.2, -9.4):
        m.box((0, y, 0), (3.5, 0.7, 13), stone)
    for _ in m.sides():
        m.box((0, -7, 6.2), (3.9, 16, 1.5), stone)
        m.box((0, -6, 6.2), (4, 12, 0.25), violet)


@model("hazards/bit")
def bit(m: Model) -> None:
    """Eight blocks round a bright core."""
    m.box((0, 0, 0), (3, 2.9, 3), lamp("#50e0ff", 2.8))
    for nth in m.around(4):
        for way in (-1, 1):
            out = 1 + 0.1 * ((nth + (way > 0)) % 2)
            m.box((out, way * 0.98, out), (1.5, 1.45, 1.5), Paint("#4a4560", metal=0.3, rough=0.3))
