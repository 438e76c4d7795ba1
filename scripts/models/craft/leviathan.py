"""The serpent that hunts the spans: old bone over black machinery, with a furnace inside."""
import math

from craft.parts import ACROSS, FORWARD, band, blade, both_halves, curve, horn, named, pivot, spike
from kit import ORIGIN, Model, Paint, Point, lamp, model
from mathutils import Vector

OLD_BONE = Paint("#b8ac90", rough=0.55)
TOOTH = Paint("#d8d0b8", rough=0.3, finish="Plain")
SHELL = Paint("#121216", metal=0.3, rough=0.32)
SINEW = Paint("#2c2a2c", metal=0.6, rough=0.4)
EMBER = lamp("#ff4a00", 1.9)
FURNACE = lamp("#ff6a10", 6)
BURNING_EYE = lamp("#ff5410", 9)

UPRIGHT = (-90, 0, 0)
HINGE = (-4.0, -1.2, 0)


def arch(x: float, low: float, high: float, half: float, sweep: float = 0) -> list[Point]:
    """A keeled section. `sweep` draws its ridge back."""
    right = [(0, low, half * 0.8), (0.15, low + (high - low) * 0.3, half), (0.55, low + (high - low) * 0.72, half * 0.62)]
    side = [(x - share * sweep, y, z) for share, y, z in right]
    return [*side, (x - sweep, high, 0), *((x, y, -z) for x, y, z in reversed(side))]


def teeth(m: Model, gum: list[Vector], lengths: list[float], way: int, splay: float) -> None:
    """Hooked back, and uneven, so that they never look like a comb."""
    for nth, (root, length) in enumerate(zip(gum, lengths)):
        lean = 0.12 * math.sin(nth * 2.4)
        bend, tip = Vector((0.22 + lean, way * 0.55, splay)), Vector((-0.14 + lean, way, splay * 0.8))
        horn(m, [root, root + bend * length, root + tip * length], 0.2 + length * 0.085, TOOTH, 2)


def cranium(m: Model) -> None:
    m.loft([arch(-8, -2, 4, 3.2), arch(-4, -0.4, 5.2, 4.2), arch(1.5, 0.6, 4.4, 3.3), arch(7, 1.1, 3.2, 1.9),
            arch(13, 0.8, 2.2, 0.9)], SHELL)
    # Each plate of the snout laps over the next, with fire in the seam.
    for front, back, low, high, half in [(14.2, 10, 1.7, 3.3, 1.4), (11, 6.5, 2.2, 4.1, 1.75), (7.5, 3, 2.9, 5.1, 2.1),
                                         (4, -1, 3.8, 6.2, 2.5), (0, -5.5, 4.4, 7.0, 3.0)]:
        m.loft([arch(front, low - 0.7, high - 1.5, half * 0.5, -0.5), arch(back + 1.6, low, high - 0.3, half * 0.95, 1.0)], SHELL)
        m.loft([arch(back + 1.6, low - 0.1, high - 0.2, half, 1.0), arch(back + 0.7, low, high - 0.1, half, 1.0)], OLD_BONE)
        m.loft([arch(back + 0.7, low, high - 0.55, half * 0.82, 1.0), arch(back + 0.2, low, high - 0.8, half * 0.7, 1.0)], EMBER)
        horn(m, [(back + 1.8, high - 0.8, 0), (back + 0.8, high + half * 0.5, 0), (back - half * 1.3, high + half * 1.3 - 0.6, 0)],
             half * 0.3, OLD_BONE, 3)
    horn(m, [(12, 2.0, 0), (15.2, 2.0, 0), (14.8, -0.4, 0)], 0.9, OLD_BONE, 4, 5)


def face(m: Model) -> None:
    lip = [(-4.5, -0.4, 4.5), (1, -0.4, 4.9), (6, 2.0, 1.7), (13.4, 0.9, 1.0)]
    m.tube(curve(lip, 8), [1.1, 1.0, 0.85, 0.75, 0.7, 0.65, 0.65, 0.7, 0.55], OLD_BONE, 5)
    teeth(m, curve(lip, 15)[3:], [1.4, 2.0, 1.5, 2.8, 1.9, 3.6, 2.0, 2.6, 1.7, 3.0, 5.4, 2.4, 3.8], -1, 0.12)
    teeth(m, curve([(1, 0.7, 2.3), (6, 1.3, 1.0), (11.5, 1.0, 0.4)], 7), [1.6, 2.0, 1.5, 2.1, 1.5, 1.9, 1.4, 1.7], -1, -0.05)
    # The brow falls towards the snout, and runs back into the great horn.
    m.tube([(5.6, 2.5, 2.0), (2.6, 3.4, 3.1), (-0.5, 4.5, 4.0), (-3.5, 5.0, 4.3)], [0.2, 0.6, 0.95, 1.15], OLD_BONE, 5)
    horn(m, [(-3.2, 5.0, 4.3), (-8, 5.6, 6.0), (-11, 8.5, 7.5), (-8.5, 12.2, 6.0)], 1.2, OLD_BONE, 7, 5)
    m.tube([(-3.2, 4.8, 4.3), (-4.6, 2.4, 5.0), (-3.6, -0.2, 4.7)], [0.9, 0.6, 1.0], OLD_BONE, 5)
    for x, y, z, size in [(3.4, 2.3, 2.85, 0.3), (1.7, 2.55, 3.35, 0.42), (-0.4, 3.0, 3.75, 0.56), (-2.4, 3.3, 4.0, 0.36),
                          (0.2, 1.6, 3.75, 0.27), (-1.7, 1.8, 4.15, 0.3)]:
        m.tube([(x + size * 1.9, y - size * 0.7, z - size * 0.3), (x, y, z), (x - size * 1.6, y + size * 0.6, z + 0.1)],
               [0, size, 0], BURNING_EYE, 5)
    for x, low, high, z in [(5.2, 1.0, 3.2, 2.7), (7.2, 1.2, 2.9, 2.1), (9.2, 1.2, 2.4, 1.65)]:
        m.tube([(x + 0.5, low, z), (x, (low + high) / 2, z - 0.1), (x - 0.7, high, z - 0.8)], [0.4, 0.22, 0.35], OLD_BONE, 4)
    for root, bend, tip, radius in [((-4.6, 2.6, 4.6), (-7, 3, 8.5), (-11, 5, 11), 0.8), ((-4.6, 0.4, 4.6), (-6.5, -0.4, 9), (-10.5, -0.5, 13), 0.9),
                                    ((-5.5, -1.6, 3.6), (-7, -4, 6.5), (-11, -6, 8.5), 0.7), ((-5, 4.8, 1.8), (-7.5, 8, 2.6), (-11, 10, 3), 0.7)]:
        horn(m, [root, bend, tip], radius, SHELL)
        horn(m, [root, Vector(root).lerp(Vector(bend), 0.4), Vector(bend).lerp(Vector(tip), 0.1)], radius * 1.35, OLD_BONE, 2)
    m.lathe((HINGE[0], HINGE[1], 4.2), [(1.7, 0), (1.7, 1.0), (1.2, 1.3), (1.1, 1.0)], SINEW, ACROSS, 10)
    m.cylinder((HINGE[0], HINGE[1], 5.25), 0.45, 0.2, EMBER, ACROSS, 6)
    for y, z in [(1.8, 4.0), (-2.6, 2.8), (-3.6, 1.2)]:
        m.tube(curve([(-4.5, y, z), (-7.5, y * 1.3 - 0.8, z * 1.25), (-10, y * 0.4, z * 0.5)], 4), 0.35, SINEW, 5)


def jaw(m: Model) -> None:
    with pivot(m, "jaw", HINGE, -90), m.frame(HINGE, (0, 0, -19)):
        for _ in m.sides():
            line = [(0, 0, 3.9), (5, -2.2, 4.2), (11, -0.4, 1.9), (17.6, -0.2, 0.6)]
            m.loft([[point + Vector(offset) for offset in [(0, 0.35, 0), (0, -0.2, 0.55), (0, -depth, 0), (0, -0.2, -0.5)]]
                    for point, depth in zip(curve(line, 7), [1.6, 2.6, 2.1, 1.5, 1.2, 1.1, 1.4, 0.9])], OLD_BONE)
            teeth(m, curve(line, 16)[5:], [1.5, 2.2, 1.6, 2.9, 1.8, 2.4, 3.6, 1.9, 2.6, 2.0, 4.8, 3.0], 1, 0.2)
            teeth(m, curve([(6, -1.4, 2.4), (10, -1, 1.3), (15, -0.6, 0.4)], 5), [1.6, 2.0, 1.5, 2.0, 1.5, 1.8], 1, -0.05)
            for point, length in zip(curve(line, 6)[1:], [3.6, 2.8, 2.0, 1.6, 2.0, 3.0]):
                horn(m, [point + Vector((0, -0.8, 0)), point + Vector((-0.4, -1 - length * 0.7, 0.2)),
                         point + Vector((-length, -1.2 - length, 0.5))], 0.5, SHELL, 2)
        m.loft([[(x, y, -half), (x, y - sag, 0), (x, y, half), (x, y - 0.2, 0)]
                for x, y, half, sag in [(-1, -0.8, 3.5, 1.8), (5, -1.7, 3.4, 1.6), (11, -1.1, 1.9, 0.8), (17, -0.6, 0.5, 0.4)]], SHELL)
        m.tube([(0, -0.6, 0), (5, -1.6, 0), (10, -1.2, 0), (14, -0.8, 0)], [1.3, 0.8, 0.4, 0], EMBER, 4)


def gullet(m: Model) -> None:
    m.lathe((0, -0.9, 0), [(2.2, -8), (2.9, -3), (2.4, -1.6), (0, -1.2)], EMBER, FORWARD, 10)
    for x in (-7.2, -5.8):
        band(m, (x, -0.9, 0), 3.6, 1.2, 1.1, SHELL, FORWARD, 10)
    with m.frame((-1.4, -1.0, 0), FORWARD):
        band(m, ORIGIN, 3.1, 0.7, 1.0, SHELL, sides=10)
        for _ in m.around(10):
            spike(m, (2.6, 0.2, 0), (1.1, 2.2, 0), 0.4, TOOTH, 3)
    with m.node("gullet"):
        m.lathe((0, -1.0, 0), [(2.3, -1.5), (1.7, -0.2), (0, 0.8)], FURNACE, FORWARD, 8)
        m.loft([[(x, y, -half), (x, y - 0.35, 0), (x, y, half)] for x, y, half in [(-1, 0.2, 2.0), (5, 0.9, 0.9), (11, 0.85, 0.15)]], FURNACE)


def mandible(m: Model, side: int) -> None:
    with pivot(m, named("mandible", side), (-2.5, -1, 5)):
        m.tube([(-2.5, -1, 5), (-1, -1.5, 7), (1, -2, 8.8)], [0.9, 0.55, 0.8], SINEW, 5)
        m.sphere((1, -2, 8.8), 1.0, SHELL, 6, 3)
        spike(m, (1, -2, 8.8), (-2.5, -1.2, 11.5), 0.7, OLD_BONE)
        sickle = [(1, -2, 8.8), (6, -2.4, 11), (11, -3, 8.5), (13, -3.4, 4.6)]
        horn(m, sickle, 0.95, SHELL, 7)
        for point in curve(sickle, 7)[1:6]:
            spike(m, point, point + Vector((-0.7, -0.3, -2.0)), 0.36, TOOTH, 3)
    with pivot(m, named("feeler", side), (-1, -1, 4)):
        for whip in ([(-1, -1, 4), (1, -6, 8), (-5, -9, 8), (-10, -7, 11)], [(-1, 0, 4), (3, 4, 9), (-2, 8, 10), (-7, 7, 13)]):
            m.tube(curve(whip, 8), [0.3 - 0.025 * nth for nth in range(9)], SINEW, 3)
            m.sphere(whip[-1], 0.28, FURNACE, 4, 2)


@model("leviathan/head")
def head(m: Model) -> None:
    """A long horned skull with twelve eyes, two rows of teeth, and a sickle on each cheek."""
    cranium(m)
    jaw(m)
    gullet(m)
    for side in m.sides():
        face(m)
        mandible(m, side)


@model("leviathan/segment")
def segment(m: Model) -> None:
    """A vertebra: a cage of ribs round a burning core, under a spined plate."""
    # Those near the tail are drawn at half size but no closer together, so the core is twice as long as the spacing.
    m.lathe(ORIGIN, [(0.6, -7.2), (1.0, -4), (1.9, -1.5), (1.9, 1.5), (1.0, 4), (0.6, 7)], EMBER, FORWARD, 6)
    for x, radius in [(-5.6, 1.5), (-3.6, 2.0), (-1.2, 2.5), (1.2, 2.5), (3.6, 2.0), (5.6, 1.5)]:
        m.lathe((x, 0, 0), [(radius * 0.7, -0.8), (radius, -0.6), (radius * 0.75, 0.7)], SHELL, FORWARD, 6)
    m.loft([arch(4.4, 1.2, 3.2, 2.0), arch(1, 1.6, 4.8, 3.7, 0.6), arch(-2.6, 1.9, 5.4, 4.3, 2.2)], SHELL)
    m.loft([arch(-2.6, 1.8, 5.55, 4.45, 2.2), arch(-3.3, 1.9, 5.6, 4.45, 2.4)], OLD_BONE)
    m.loft([arch(-3.3, 2.1, 5.0, 3.8, 2.4), arch(-3.8, 2.1, 4.2, 2.8, 2.2)], SHELL)
    with m.frame(scale=(1, 1, 0.5)):
        horn(m, [(1.6, 3.6, 0), (0.6, 8, 0), (-4.6, 10, 0)], 1.5, OLD_BONE, 4)
    horn(m, [(1.5, -1.6, 0), (0.5, -4.5, 0), (-2.5, -6, 0)], 0.7, SHELL, 2)
    for side in m.sides():
        for x, reach in [(2.4, 0.88), (0.3, 1.0), (-1.8, 0.95)]:
            rib = [(x, 3.2, 2.2), (x + 0.6, 2.6, 6.4 * reach), (x - 0.2, -3.6, 6.2 * reach), (x - 2.0, -5.4 * reach, 1.2)]
            horn(m, rib, 0.58, OLD_BONE, 6)
            m.tube([(x, 3.4, 1.8), (x + 0.2, 2.8, 4.0 * reach)], [1.0, 0.8], SINEW, 5)
        m.tube([(3.6, -1.0, 2.2), (0, -1.3, 3.0), (-4.6, -0.9, 2.0)], 0.3, SINEW, 4)
        horn(m, [(0, 3.6, 2.4), (-1, 5.8, 3.8), (-4.2, 7.0, 4.8)], 0.65, OLD_BONE, 3)
        with pivot(m, named("leg", side), (0.3, 0.8, 4.2)):
            m.tube([(0.3, 0.8, 4.2), (-0.5, 1.8, 6.6)], [0.6, 0.45], SINEW, 4)
            horn(m, [(-0.2, 2.0, 6.5), (-2.4, 0.8, 8), (-4.6, -2.8, 7.6)], 0.55, OLD_BONE, 3)


@model("leviathan/tail")
def tail(m: Model) -> None:
    """Bare vertebrae that end in a fan of scythes and a sting. It is drawn at two fifths of this size."""
    m.lathe(ORIGIN, [(0.5, -14), (1.6, -4), (1.8, 4), (0.9, 10)], EMBER, FORWARD, 6)
    for nth in range(7):
        x, radius = 7.5 - nth * 3.1, 3.2 - abs(nth - 2) * 0.35
        m.lathe((x, 0, 0), [(radius * 0.6, -1.2), (radius, -0.9), (radius * 0.55, 1.3)], SHELL if nth % 2 else OLD_BONE, FORWARD, 6)
        for _ in m.sides():
            spike(m, (x, 0, radius * 0.6), (x - 3, 0, radius * 2.2), 0.7, OLD_BONE)
    scythe = [(1.5, 0), (0.8, 8), (-4, 15), (-12, 19.5), (-23, 21), (-12, 16.2), (-6, 12), (-3.2, 7), (-3, 0)]
    for roll in (-90, 90):
        for x, scale in [(1, 1), (-4, 0.68), (-8.5, 0.42)]:
            with m.frame((x, 0, 0), (roll, 0, 0), (scale + 0.1, 1, scale)):
                blade(m, ORIGIN, scythe, 1.4, 0.9, SHELL, OLD_BONE)
    blade(m, ORIGIN, both_halves([(-10, 0), (-14, 1.9), (-27, 0)]), 1.4, 0.9, EMBER, OLD_BONE, UPRIGHT)
