"""Tier 4: vessels and pipework."""
from fittings import ladder
from kit import BONE, GUNMETAL, ORANGE, SOOT, STEEL, WARNING, Model, lamp
from plants.parts import (ALONG_X, ALONG_Z, DECK, PLATED, SHEET, SHELL, WATER, WATER_MAIN, WINDING, ZINC, blades, block,
                          cabinet, charged, disc, drum, heap, hoop, housing, motor, pipe, tank, tint, tray, wheel)
from plants.trim import plant


@plant("electrolyser", heading=180)
def electrolyser(m: Model) -> None:
    """A stack of plates, which fills a large tank with hydrogen and a small one with oxygen."""
    for nth in range(7):
        m.box((1.85, 2.2, nth * 0.62 - 1.86), (1.9, 2, 0.36), ZINC if nth % 2 else WATER_MAIN)
    m.box((1.85, 2, 0), (1.6, 2, 4.4), SOOT)
    for _ in m.sides():
        housing(m, (1.85, DECK, 2.5), (2.4, 2.6, 0.6), SHELL, corner=0.12, edge=0.12)
    for x in (1.1, 2.6):
        m.beam((x, 3.3, -3), (x, 3.3, 3), 0.16, ORANGE)
    for z, radius, height, paint, light in ((-1.35, 1.65, 5.9, "#b07f8e", "#ffa0c0"), (1.85, 1.15, 4.2, "#6fa5a2", "#90fff0")):
        with m.frame((-1.3, DECK, z)):
            m.cylinder((0, 0.3, 0), radius + 0.15, 0.6, GUNMETAL, sides=10)
            tank(m, (0, 0, 0), radius, height, BONE, sides=12)
            hoop(m, (0, height - 1.7, 0), radius + 0.06, 1, tint(paint))
            m.cylinder((0, height, 0), 0.55, 0.3, lamp(light, 2), sides=8)
            pipe(m, [(0, height, 0), (0.3, height + 0.3, 0), (2.4, height + 0.3, -z * 0.3), (3.1, height - 0.4, -z * 0.3), (3.1, 2, -z * 0.3)], 0.22)
    with m.node("pump", (1.85, 3.75, 0.1)):
        m.cylinder((0, -0.3, 0), 0.15, 0.6, STEEL, sides=4)
        wheel(m, 0.7, 0.2)


@plant("resin_vat")
def resin_vat(m: Model) -> None:
    """An open kettle under a bridge, from which paddles stir it."""
    # Solid, with the resin on top, because a hollow wall is simplified away at a distance.
    m.cylinder((0, 2.35, 0), 2.7, 2.7, BONE, sides=14, top=2.75)
    m.ring((0, 3.9, 0), 2.65, 0.5, 0.5, ZINC, sides=14)
    m.cylinder((0, 3.1, 0), 2.5, 1.6, charged("#5c2640", "#ff60b0", 0.1), sides=10)
    hoop(m, (0, 2.2, 0), 2.86, 0.4, tint("#96506f"), sides=14)
    for _ in m.around(4, 45):
        m.prism((0, DECK, 0), [(2.3, 0), (3.5, 0), (3.5, 0.3), (2.9, 2.4), (2.6, 2.4)], 0.45, GUNMETAL)
    bridge = [(-3, 3.6), (-2.6, 3.6), (-2.2, 4.7), (2.2, 4.7), (2.6, 3.6), (3, 3.6), (2.8, 4.7), (2.4, 5.1), (-2.4, 5.1), (-2.8, 4.7)]
    m.prism((0, 0, 0), bridge, 1, SHELL)
    housing(m, (0, 5, 0), (1.6, 0.6, 1.5), GUNMETAL, corner=0.3)
    motor(m, (0, 5.9, 0), 0.52, 0.8)
    for x in (-1.6, 1.6):
        m.box((x, 5.13, 0), (0.9, 0.1, 0.35), lamp("#ff60b0"))
    pipe(m, [(-1, DECK, 3), (-1, 4.5, 3), (-0.9, 4.9, 2.6), (-0.7, 4.9, 1.7), (-0.7, 4.3, 1.5)], 0.24)
    ladder(m, (0, DECK, -2.95), 3.4, 90)
    with m.node("paddles", (0, 4, 0)):
        m.cylinder((0, 0.3, 0), 0.3, 0.9, STEEL, sides=6)
        for _ in m.around(3):
            m.box((1.15, 0.1, 0), (1.9, 0.45, 0.22), ZINC, turn=(20, 0, 0))
            m.box((1.35, -0.08, 0.3), (1.4, 0.06, 0.3), charged("#96506f", "#ff60b0", 1.4))


@plant("extruder")
def extruder(m: Model) -> None:
    """A hopper over a heated barrel, which squeezes three strands onto a reel."""
    strand, pellets = charged("#a8709a", "#ffa0e0", 1.1), tint("#8c4a6c")
    housing(m, (1.9, DECK, 0), (2.4, 2.3, 3.8), SHEET)
    m.box((1.5, 3.6, 0), (1.1, 1, 1.1), GUNMETAL)
    tray(m, (1.5, 4, 0), (3.3, 2.2, 3.5), BONE, pellets, flare=1.1, wall=0.25)
    heap(m, (1.5, 5.95, 0), 1.1, 0.5, pellets)
    for _ in m.sides():
        m.beam((2.7, 3.2, 1.4), (2.8, 5.7, 1.45), 0.2, ORANGE)
        m.prism((-2.3, DECK, 2.05), [(-0.8, 0), (0.8, 0), (0.25, 1.8), (-0.25, 1.8)], 0.25, ORANGE)
    m.cylinder((0.2, 2.5, 0), 0.7, 1.6, ZINC, ALONG_X, sides=8)
    for x in (0.45, 0):
        m.cylinder((x, 2.5, 0), 0.88, 0.26, WINDING, ALONG_X, sides=8)
    m.box((-0.6, 2.5, 0), (1.2, 0.7, 1.3), SHELL, turn=(0, 0, 90), taper=(0.6, 2.6))
    tray(m, (-1.3, DECK, 0), (3.6, 0.7, 3.8), GUNMETAL, WATER)
    for z in (-1.15, 0, 1.15):
        m.tube([(-0.9, 2.5, z), (-1.4, 2.8, z), (-2.1, 3.3, z)], 0.16, strand, sides=4)
    cabinet(m, (1.9, DECK, -2.6), lamp("#ffa0e0"), 90)
    with m.node("reel", (-2.3, 2.6, 0), ALONG_Z):
        m.cylinder((0, 0, 0), 0.7, 3.5, tint("#c888b4"), sides=7)
        for y in (-1.75, -0.58, 0.58, 1.75):
            m.cylinder((0, y, 0), 0.95, 0.14, GUNMETAL, sides=6)
    with m.node("flywheel", (1.9, 2.4, 2.25), ALONG_Z):
        wheel(m, 1.15, 0.45)


@plant("steelworks")
def steelworks(m: Model) -> None:
    """A converter that rocks on its trunnions, over a row of moulds."""
    melt = charged("#3a4468", "#7090ff", 1.5)
    for _ in m.sides():
        m.prism((0.5, DECK, 2.45), [(-2, 0), (2, 0), (2, 0.5), (0.6, 3.5), (-0.6, 3.5), (-2, 0.5)], 0.75, BONE, bevel=0.1)
        block(m, (0.5, 4.3, 2.45), (1.3, 0.5, 0.95), ORANGE)
    m.box((0.5, 1.05, 0), (3.4, 0.1, 4), SOOT)
    block(m, (-2.45, DECK, 0), (1.4, 0.7, 5.4), GUNMETAL)
    for z in (-1.9, -0.65, 0.65, 1.9):
        m.box((-2.45, 1.72, z), (0.9, 0.1, 0.6), melt if z < 1 else tint("#5d6c9c"))
    pipe(m, [(2.85, DECK, -0.9), (2.85, 6, -0.9), (2.2, 6.8, -0.6), (0, 6.8, 0), (-0.3, 6.2, 0)], 0.19)
    tank(m, (2.7, DECK, -0.9), 0.5, 2.3, tint("#6fa5a2"), sides=6)
    with m.node("converter", (0.5, 3.7, 0), ALONG_Z):
        m.cylinder((0, 0, 0), 0.4, 5.9, STEEL, sides=6)
        m.cylinder((0, 3, 0), 1.1, 0.25, GUNMETAL, sides=10)
        with m.frame(turn=(-90, 0, 0)), m.frame(turn=(0, 0, 22)):
            m.lathe((0, 0, 0), [(0.9, -2), (1.7, -1.3), (1.8, 0.6)], ZINC)
            m.lathe((0, 0, 0), [(1.8, 0.6), (1.2, 1.8)], BONE)
            m.lathe((0, 1.7, 0), [(1.3, 0), (1.3, 0.4), (0.98, 0.4), (0.9, 0.12)], SOOT)
            disc(m, (0, 2.09, 0), 0.97, melt)
            m.cylinder((0, 0, 0), 2.02, 0.6, tint("#7488c4"))


@plant("vent")
def vent(m: Model) -> None:
    """A slender stack on three fins, with a turbine in its bell."""
    gas = lamp("#c0fff8", 1.4)
    m.lathe((0, DECK, 0), [(1.6, 0), (1.6, 0.8), (0.8, 1.7)], GUNMETAL, sides=10)
    m.cylinder((0, 4.5, 0), 0.72, 4.2, SHELL, sides=10)
    m.cylinder((0, 5.3, 0), 0.78, 0.9, ORANGE, sides=10)
    m.lathe((0, 6.3, 0), [(0.72, 0), (1.45, 1.1), (1.45, 1.55), (1.22, 1.55), (0.9, 0.9)], ZINC)
    disc(m, (0, 7.45, 0), 0.95, gas)
    for _ in m.around(3):
        m.prism((0, DECK, 0), [(0.6, 0), (3, 0), (3, 0.4), (1.3, 1.7), (0.6, 4.2)], 0.3, SHELL)
        block(m, (2.75, DECK, 0), (0.8, 0.55, 0.9), WARNING)
    for nth in m.around(3, 60):
        drum(m, (2.25, 1.6, 0), 0.58, 2.1, tint("#b07f8e" if nth == 1 else "#6fa5a2"), ALONG_Z)
        pipe(m, [(2.25, 2.1, 0), (2, 2.9, 0), (0.6, 3.4, 0)], 0.15)
    with m.node("turbine", (0, 7.7, 0)):
        blades(m, 1.1, 5, GUNMETAL)


@plant("reformer")
def reformer(m: Model) -> None:
    """A sphere of catalyst on legs, joined by a swan neck to a condenser."""
    light, enamel = lamp("#60ff9c", 2.2), tint("#4f9068")
    with m.frame((0, 0, -0.95)):
        m.sphere((0, 3.6, 0), 2.1, BONE)
        m.cylinder((0, 3.6, 0), 2.3, 0.4, GUNMETAL)
        m.lathe((0, 5.25, 0), [(1.4, 0), (1.15, 0.3), (0.6, 0.5)], enamel)
        m.cylinder((0, 5.8, 0), 0.65, 0.22, light, sides=8)
        for _ in m.around(4, 45):
            m.beam((2.6, DECK, 0), (2.15, 3.6, 0), 0.38, GUNMETAL)
            m.box((2.1, 3.85, 0), (0.2, 0.14, 0.6), light)
    pipe(m, [(0, 5.8, -0.95), (0, 6.3, -0.8), (0, 6.6, -0.2), (-0.9, 6.4, 1.7), (-1.2, 5.9, 2.2), (-1.2, 5, 2.25)], 0.34)
    tank(m, (-1.2, DECK, 2.25), 0.72, 4.4, PLATED, sides=8)
    for y in (2.4, 3.3, 4.2):
        hoop(m, (-1.2, y, 2.25), 0.95, 0.22, WINDING, sides=8)
    housing(m, (1.6, DECK, 2.2), (2.3, 1.4, 1.9), BONE)
    disc(m, (1.6, 2.42, 2.2), 0.8, SOOT)
    pipe(m, [(-1.2, 1.7, 2.25), (0.6, 1.7, 2.25)], 0.25, ORANGE)
    drum(m, (-2.55, 1.55, -0.9), 0.55, 2.4, enamel, ALONG_Z)
    with m.node("fan", (1.6, 2.55, 2.2)):
        blades(m, 0.72, 4)
