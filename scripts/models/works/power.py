"""Tier 2: fuel and power."""
from fittings import ladder
from kit import BONE, GUNMETAL, ORANGE, WARNING, Model, Paint, lamp, model
from works.parts import (ALONG_X, ALONG_Z, FIRE, GRATING, IRON, METAL, SHELL, WINDING, block, cabinet, disc, fan, octagon,
                         paint, patch, pipe, tank)

FUEL, PLUM = lamp("#e050ff", 2), paint("#704a74")
POWER = lamp("#ffb020", 2.5)


@model("works/tar-pump")
def tar_pump(m: Model) -> None:
    """A nodding donkey, laid corner to corner, over a sump of tar."""
    violet = paint("#5a4c7c")
    tank(m, (2.0, 1, 2.0), 1.0, 2.2, IRON)
    m.cylinder((2.0, 2.1, 2.0), 1.1, 0.6, violet, sides=10)
    m.lathe((2.0, 3.1, 2.0), [(0.3, 0), (0.16, 0.6), (0.16, 3.2)], METAL, sides=5)
    m.cylinder((2.0, 6.5, 2.0), 0.26, 0.5, lamp("#9a5cff", 3), sides=5)
    for x, z in [(-0.9, -2.7), (0.1, -2.75)]:
        m.cylinder((x, 1.55, z), 0.45, 1.1, IRON, sides=8)
    cabinet(m, (-2.3, 1, -2.2), 135, lamp("#9a5cff", 2.5))
    with m.frame(turn=(0, 45, 0)):
        block(m, (-0.7, 1, 0), (5, 0.35, 1.9), GUNMETAL)
        m.lathe((2.6, 1, 0), [(1.2, 0), (1.15, 0.45), (0.95, 0.45), (0.9, 0.2)], METAL, sides=10)
        disc(m, (2.6, 1.25, 0), 0.92, Paint("#140e1e", rough=0.08, finish="Plain", glow=0.35, light="#9a5cff"), 10)
        m.lathe((2.6, 1.2, 0), [(0.35, 0), (0.35, 0.9), (0.1, 1.0), (0.1, 3.2)], METAL, sides=6)
        pipe(m, [(2.6, 1.8, 0), (2.6, 1.8, 1.3), (0.6, 1.8, 2.4)], 0.16, sides=5)
        block(m, (-1.9, 1.35, 0), (1.5, 1.4, 1.0), IRON, 0.25)
        for _ in m.sides():
            for x in (-0.9, 1.1):
                m.beam((x, 1.3, 0.85), (0, 4.25, 0.5), 0.34, SHELL)
        m.cylinder((0, 4.25, 0), 0.35, 1.5, ORANGE, ALONG_Z, 8)
        with m.node("beam", (0, 4.25, 0), ALONG_Z), m.frame(turn=(-90, 0, 0)):
            m.prism((0, 0, 0), [(-2.5, 0.3), (0, 0.05), (2, 0.3), (2, 0.8), (0, 1.0), (-2.5, 0.8)], 0.75, SHELL, bevel=0.08)
            m.prism((0, 0, 0), [(1.7, 0.3), (2.35, -0.9), (2.65, -0.3), (2.7, 0.5), (2.4, 1.45), (1.8, 1.2)], 1.15,
                    violet, bevel=0.08)
            m.box((-2.1, 0.55, 0), (0.8, 0.75, 2.0), WARNING)
            for _ in m.sides():
                m.beam((-2.1, 0.4, 0.95), (-1.9, -1.7, 0.95), 0.18, METAL)
        with m.node("crank", (-1.9, 2.45, 0), ALONG_Z), m.frame(turn=(-90, 0, 0)):
            for _ in m.sides():
                m.prism((0, 0, 0.68), [(-0.4, 0.2), (-0.4, -0.2), (0.6, -0.8), (1.0, -0.3), (1.0, 0.3), (0.6, 0.8)], 0.3,
                        ORANGE)


@model("works/cracker")
def cracker(m: Model) -> None:
    """Three columns in falling order, piped together, and a cooler."""
    for (x, z), radius, height, coat in [((0.9, -1.4), 1.1, 6.1, BONE), ((1.5, 1.6), 0.9, 4.5, PLUM),
                                         ((-1.8, -1.9), 0.75, 3.6, METAL)]:
        tank(m, (x, 1, z), radius, height, coat)
        m.cylinder((x, 1.3, z), radius + 0.2, 0.6, GUNMETAL, sides=8)
    for y in (3.5, 5.5):
        m.cylinder((0.9, y, -1.4), 1.2, 0.45, GUNMETAL, sides=8, top=1.65)
    m.lathe((0.9, 6.2, -1.4), [(1.55, 0), (1.68, 0), (1.62, 0.14)], ORANGE, sides=8, closed=True)
    m.cylinder((1.5, 4.6, 1.6), 0.98, 0.3, FUEL, sides=10)
    pipe(m, [(0.9, 6.9, -1.4), (0.9, 7.4, -1.4), (1.5, 7.4, 1.6), (1.5, 5.3, 1.6)], 0.24)
    pipe(m, [(-1.8, 4.5, -1.9), (-1.8, 5.1, -1.9), (-1.8, 5.1, -0.5), (-1.8, 2.5, -0.5)], 0.2, ORANGE, 5)
    m.beam((-1.8, 2.8, -1.9), (0.9, 2.8, -1.4), 0.3, METAL, 5)
    m.beam((-1, 1.9, 1.6), (1.5, 1.9, 1.6), 0.4, METAL, 5)
    block(m, (-1.45, 1, 1.2), (2.9, 1.7, 3.4), IRON, 0.15)
    patch(m, (-2.9, 1.7, 1.2), (0.06, 0.3, 2.0), FIRE)
    fan(m, (-1.45, 2.7, 1.35), 1.05)
    ladder(m, (2.55, 1, -1.4), 4.6)


@model("works/fuel-depot")
def fuel_depot(m: Model) -> None:
    """Two long tanks on saddles, under a pumping bridge."""
    for _ in m.sides():
        # Lengths end to end keep their colours from afar, where a band round one tank would sink into it.
        for profile, coat in [([(0.4, -3.05), (1.05, -2.8), (1.38, -2.2), (1.38, -1.85)], SHELL),
                              ([(1.48, -1.85), (1.48, -0.75)], PLUM),
                              ([(1.38, -0.75), (1.38, 2.2), (1.05, 2.8), (0.4, 3.05)], BONE)]:
            m.lathe((0, 2.85, 1.58), profile, coat, ALONG_X, 10)
        patch(m, (-1.3, 4.31, 1.58), (0.8, 0.08, 0.3), FUEL)
        m.cylinder((1.85, 2.85, 1.58), 1.5, 0.3, GUNMETAL, ALONG_X, 10)
        for x in (-1.3, 1.85):
            block(m, (x, 1, 1.58), (0.6, 1.3, 2.8), GUNMETAL, taper=(1, 0.85))
        pipe(m, [(1.2, 4.0, 1.7), (1.2, 4.95, 1.7), (1.2, 4.95, 0)], 0.26, ORANGE)
        m.cylinder((1.2, 4.25, 1.7), 0.48, 0.25, GUNMETAL, sides=6)
    m.box((-0.3, 4.0, 0), (5.2, 0.15, 1.0), GRATING)
    ladder(m, (-3.0, 1, 0), 3.3)
    m.lathe((1.2, 1, 0), [(0.4, 0), (0.4, 3.1), (0.7, 3.3), (0.7, 4.3), (0.2, 4.5)], GUNMETAL, sides=8)
    with m.node("valve", (1.2, 5.6, 0)):
        m.lathe((0, 0, 0), [(0.65, 0), (0.9, 0), (0.78, 0.18)], METAL, sides=8, closed=True)
        m.box((0, 0.05, 0), (1.5, 0.14, 0.25), ORANGE)


@model("works/burner")
def burner(m: Model) -> None:
    """A gas turbine that exhausts up a square stack, with a transformer beside it."""
    yellow = paint("#a07e34")
    block(m, (-0.9, 1, 0.8), (4.2, 0.7, 2.6), GUNMETAL)
    with m.frame((0, 2.9, 0.8), (0, 0, 90)):
        m.lathe((0, 0, 0), [(1.3, -0.8), (1.0, 0.3), (1.0, 1.2)], METAL, sides=10)
        m.lathe((0, 0, 0), [(1.0, 1.1), (1.55, 1.7), (1.55, 2.7)], yellow, sides=10)
        m.cylinder((0, 0.1, 0), 1.13, 0.2, POWER, sides=10)
        for _ in m.around(5):
            m.beam((1.15, 1.4, 0), (1.35, -0.7, 0), 0.3, GUNMETAL)
        fan(m, (0, 2.7, 0), 1.3, coat=GUNMETAL)
    with m.frame((1.75, 0, 0.8)):
        m.loft([octagon(1.25, 1, 1.9, 0.25), octagon(1.25, 4.2, 1.9, 0.25), octagon(1.0, 5.2, 1.1, 0.25),
                octagon(1.0, 6.6, 1.1, 0.25)], BONE)
        block(m, (0, 5.8, 0), (2.08, 0.45, 2.28), ORANGE)
        m.loft([octagon(1.15, 6.6, 1.25, 0.25), octagon(1.15, 7.2, 1.25, 0.25), octagon(0.9, 7.2, 1.0, 0.2),
                octagon(0.8, 6.8, 0.9, 0.2)], GUNMETAL)
        patch(m, (1.26, 2.6, 0), (0.1, 1.8, 2.4), GRATING)
        with m.node("flame", (0, 6.8, 0)):
            for nth in m.around(3):
                m.lathe((0.3, 0, 0), [(0.3, 0), (0.45, 0.45), (0, 1.45 - 0.25 * nth)], POWER, (12, 0, 0), 4)
    block(m, (-0.6, 1, -2.15), (3.4, 1.6, 1.5), IRON, 0.15)
    for x in (-1.6, -0.6, 0.4):
        m.lathe((x, 2.6, -2.15), [(0.36, 0), (0.16, 0.35), (0.34, 0.4), (0.08, 0.95)], WINDING, sides=5)
    m.beam((-1.6, 3.5, -2.15), (1.6, 3.5, -2.15), 0.14, METAL, 3)
    m.beam((1.6, 3.5, -2.15), (1.6, 3.5, -1), 0.14, METAL, 3)
    cabinet(m, (2.4, 1, -2.2), 0, POWER)


@model("works/mirror")
def mirror(m: Model) -> None:
    """Seven hexagons that follow the sun, and gather it on a receiver."""
    glass = Paint("#24385e", metal=0.3, rough=0.15, finish="Plain", glow=0.07, light="#3060e0")
    m.lathe((0, 1, 0), [(1.5, 0), (1.3, 0.5), (0.6, 0.9), (0.55, 2.0)], IRON, sides=8)
    for _ in m.around(4, 45):
        m.prism((0, 1, 0), [(0.5, 0), (3.3, 0), (3.3, 0.25), (0.5, 1.0)], 0.4, GUNMETAL)
    cabinet(m, (2.6, 1, 0), 0, POWER)
    for _ in m.around(2, 90):
        block(m, (2.6, 1, 0), (1.0, 0.9, 2.2), SHELL, 0.12)
        patch(m, (2.6, 1.9, 0), (0.55, 0.04, 1.7), GRATING)
    with m.node("dish", (0, 3, 0)):
        block(m, (0, -0.5, 0), (1.3, 0.75, 1.3), ORANGE, 0.15)
        with m.frame((0, 0.6, 0), (0, 0, 20)):
            def facet(at: tuple[float, float, float], tilt: float) -> None:
                with m.frame(at, (0, 0, tilt)):
                    m.lathe((0, 0, 0), [(0.4, -0.7), (1.06, -0.2), (1.06, 0)], METAL, sides=6)
                    disc(m, (0, 0.05, 0), 0.97, glass, 6)
            facet((0, 0, 0), 0)
            for _ in m.around(6):
                facet((1.88, 0.22, 0), 13)
            for _ in m.around(3, 30):
                m.beam((2.1, 0.2, 0), (0.15, 2.2, 0), 0.15, METAL, 3)
            m.cylinder((0, 2.45, 0), 0.42, 0.45, GUNMETAL, sides=6, top=0.3)
            disc(m, (0, 2.68, 0), 0.26, POWER, 6)
            m.cylinder((0, 2.05, 0), 0.25, 0.35, POWER, sides=6, top=0.48)
