"""Tier 1: what guards a base."""
from kit import BONE, GUNMETAL, ORANGE, SOOT, WARNING, Model, lamp, model
from works.parts import ALONG_X, ALONG_Z, BRASS, IRON, METAL, SHELL, block, disc, octagon, paint, patch, pipe, tank

OLIVE = paint("#666c48", "Panels")
ROUNDS = lamp("#ffd24a", 2.5)


@model("works/armoury")
def armoury(m: Model) -> None:
    """A press that stamps a carousel of brass shells."""
    m.loft([octagon(3, 1, 3, 0.7), octagon(2.85, 2.1, 2.85, 0.7), octagon(2.6, 2.35, 2.6, 0.65)], IRON)
    m.prism((0, 2.2, 0), [(-2.8, 0), (-1.6, 0), (-1.6, 3.1), (0.1, 3.4), (0.1, 4.3), (-2.1, 4.3), (-2.8, 3.4)], 2.2,
            BONE, bevel=0.14)
    m.lathe((-0.7, 6.4, 0), [(0.7, 0), (0.7, 0.5), (0.4, 0.75)], GUNMETAL, sides=8)
    patch(m, (-1.85, 6.52, 0), (0.3, 0.08, 1.4), ROUNDS)
    patch(m, (-2.82, 3.6, 0), (0.1, 1.6, 1.2), WARNING)
    for _ in m.sides():
        m.cylinder((-2.0, 5.2, 1.3), 0.95, 0.4, OLIVE, ALONG_Z, 10)
        block(m, (-1.85, 2.3, 1.85), (1.5, 1.0, 1.1), OLIVE, 0.1)
        patch(m, (0.4, 1.7, 2.93), (1.2, 0.18, 0.1), ROUNDS)
    with m.node("ram", (-0.7, 5.7, 0), (180, 0, 0)):
        m.cylinder((0, -0.1, 0), 0.35, 1.2, METAL, sides=6)
        m.box((0, 0.55, 0), (1.2, 0.45, 1.4), WARNING)
    with m.node("carousel", (0.65, 2.35, 0)):
        m.lathe((0, 0, 0), [(2.05, 0), (2.05, 0.3), (0.6, 0.35), (0.5, 0.8)], OLIVE, sides=12)
        disc(m, (0, 0.8, 0), 0.42, ROUNDS, 6)
        for _ in m.around(9):
            m.lathe((1.5, 0.3, 0), [(0.37, 0), (0.35, 1.35), (0, 2.1)], BRASS, sides=8)
        m.ring((0, 0.85, 0), 1.95, 0.16, 0.25, METAL, sides=9)


@model("works/turret")
def turret(m: Model) -> None:
    """Twin cannon in a wedge of armour, on a bunker with four spurs."""
    m.loft([octagon(2.7, 1, 2.7, 1.5), octagon(2.1, 2.7, 2.1, 1.2), octagon(1.8, 2.9, 1.8, 1.0)], paint("#77766f", "Panels"))
    for _ in m.around(2):
        block(m, (2.75, 1, 0), (0.9, 0.9, 1.6), OLIVE, 0.1)
    for _ in m.around(4, 45):
        m.prism((0, 1, 0), [(1.8, 0), (4, 0), (4, 0.45), (2.2, 1.85), (1.8, 1.85)], 0.8, GUNMETAL)
    m.cylinder((0, 3.05, 0), 1.65, 0.4, WARNING)
    with m.node("head", (0, 3.25, 0)):
        with m.frame((-0.35, 0, 0)):
            m.loft([octagon(1.5, 0, 1.1, 0.4), octagon(1.9, 0.7, 1.35, 0.6),
                    [(x - 0.3, y, z) for x, y, z in octagon(1.3, 1.9, 1.0, 0.4)]], BONE)
        patch(m, (-0.6, 1.93, 0), (2.0, 0.06, 0.55), ORANGE)
        block(m, (-1.0, 1.9, 0.55), (0.9, 0.5, 0.5), GUNMETAL, 0.1)
        patch(m, (-0.53, 2.15, 0.55), (0.06, 0.2, 0.34), ROUNDS)
        m.box((-1.95, 1.4, 0), (0.2, 0.25, 1.1), ROUNDS)
        for _ in m.sides():
            m.lathe((-0.6, 0.85, 1.1), [(0.85, 0), (0.85, 0.7), (0.6, 0.9)], OLIVE, ALONG_Z, 8)
            patch(m, (-0.6, 1.67, 1.5), (0.7, 0.08, 0.25), ROUNDS)
            with m.frame((0.7, 1.0, 0.55), (0, 0, 10)):
                m.box((0.35, 0, 0), (1.3, 0.75, 0.7), GUNMETAL, bevel=0.1)
                m.lathe((0.9, 0, 0), [(0.27, 0), (0.27, 0.6), (0.2, 0.7), (0.2, 1.6)], METAL, ALONG_X, 6)
                m.box((2.6, 0, 0), (0.5, 0.42, 0.52), METAL)


@model("works/sprinkler")
def sprinkler(m: Model) -> None:
    """A water cannon on a riser, in a clover of four tanks."""
    blue = paint("#3d5a86")
    for _ in m.around(4):
        tank(m, (1.7, 2.6, 1.7), 1.2, 1.1, blue)
        m.cylinder((1.7, 1.8, 1.7), 1.3, 1.6, SHELL, sides=10)
        block(m, (1.7, 3.6, 1.7), (0.55, 0.35, 0.55), GUNMETAL)
        block(m, (2.3, 1, 0), (0.9, 1.1, 1.0), GUNMETAL)
        m.tube([(1.7, 3.6, 1.7), (1.5, 4.1, 1.5), (0.3, 4.3, 0.3)], 0.2, METAL, 5)
    m.lathe((0, 1, 0), [(0.9, 0), (0.6, 3.6), (1.05, 3.9), (1.05, 4.15)], GUNMETAL, sides=8)
    with m.node("head", (0, 5.15, 0)):
        block(m, (-0.2, 0, 0), (1.7, 1.1, 1.2), SHELL, 0.25)
        patch(m, (-0.4, 1.12, 0), (0.7, 0.08, 0.4), lamp("#58a8ff", 3))
        pipe(m, [(-0.5, 0.4, 0.5), (-0.5, 0.4, 1.0), (0.7, 0.9, 1.0), (0.7, 0.9, 0)], 0.18, METAL, 4)
        with m.frame((0.3, 0.7, 0), (0, 0, -75)):
            m.lathe((0, 0, 0), [(0.42, 0), (0.3, 1.8)], ORANGE, sides=8)
            m.lathe((0, 1.8, 0), [(0.3, 0), (0.52, 0.6), (0.3, 0.62)], METAL, sides=8)
            disc(m, (0, 2.42, 0), 0.34, SOOT, 8)
