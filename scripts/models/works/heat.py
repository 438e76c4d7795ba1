"""Buildings that cool or drive their neighbours."""
from kit import BONE, CONCRETE, GUNMETAL, ORANGE, SOOT, Model, Paint, lamp, model
from works.parts import (ALONG_Z, GRATING, IRON, METAL, SHELL, WINDING, blades, block, disc, fan, locker, paint, patch,
                         pipe, skid, tank)

COLD = paint("#486682")


@model("works/radiator")
def radiator(m: Model) -> None:
    """A comb of tall fins on two headers, with a fan across them."""
    fin = Paint("#a0a8ae", metal=0.3, rough=0.4)
    block(m, (0, 1, 0), (5.0, 0.7, 6), GUNMETAL, 0.15)
    block(m, (0, 1.7, 0), (3.6, 2.8, 5.2), SOOT)
    patch(m, (0, 4.525, 0), (0.5, 0.05, 5.0), lamp("#60c8ff", 1.5))
    for nth in range(7):
        outline = [(-2.4, 0), (2.4, 0), (2.9, 0.7), (2.9, 3.3), (2.3, 3.9), (-2.3, 3.9), (-2.9, 3.3), (-2.9, 0.7)]
        m.prism((0, 1.6, (nth - 3) * 0.86), outline, 0.34, IRON if nth in (0, 6) else fin)
    for _ in m.around(2):
        pipe(m, [(1.9, 1, 3.0), (1.9, 5.55, 3.0), (1.9, 5.55, -3.0), (1.9, 4.6, -3.0)], 0.3, COLD)
        patch(m, (0, 2.6, 2.76), (3.0, 1.2, 0.06), GRATING)
        m.cylinder((1.9, 5.55, 1.7), 0.4, 0.35, ORANGE, ALONG_Z, 6)
        patch(m, (0, 3.6, 2.76), (1.4, 0.25, 0.06), lamp("#60c8ff", 2))
    fan(m, (0, 5.5, 0), 1.05, coat=GUNMETAL)
    m.beam((0, 5.8, 0), (0, 6.3, 0), 0.2, METAL)


@model("works/thermopile")
def thermopile(m: Model) -> None:
    """A pile of couples in a star of copper fins, hot at the foot and cold at the head."""
    m.lathe((0, 1, 0), [(2.9, 0), (2.7, 0.45)], GUNMETAL, sides=8)
    disc(m, (0, 1.47, 0), 1.9, lamp("#ff6a30", 1.4), 8)
    for _ in m.around(8, 22.5):
        m.prism((0, 1.3, 0), [(0.9, 0), (3.2, 0), (3.2, 1.2), (2.5, 1.5), (2.5, 2.3), (1.8, 2.6), (1.8, 3.3),
                              (0.9, 3.7)], 0.34, paint("#a8684a"))
    m.cylinder((0, 3.4, 0), 1.0, 4, GUNMETAL, sides=8)
    for y, radius, coat in [(2.7, 2.1, METAL), (3.8, 1.65, SHELL), (5.1, 1.4, COLD)]:
        m.lathe((0, y, 0), [(radius, -0.15), (radius, 0.1), (radius - 0.25, 0.25)], coat, sides=8)
    m.lathe((0, 5.3, 0), [(0.65, 0), (0.3, 0.4), (0.55, 0.45), (0.2, 0.95)], SHELL, sides=8)
    locker(m, 0)
    skid(m, 180)
    with m.node("rotor", (0, 6.3, 0)):
        m.lathe((0, 0, 0), [(0.32, -0.1), (0.32, 0.5), (0.15, 0.65)], lamp("#ffb020", 3), sides=6)
        for _ in m.around(3):
            m.box((0.6, 0, 0), (0.9, 0.12, 0.2), METAL)
            m.box((1.1, 0, 0), (0.3, 0.45, 0.55), METAL)


@model("works/cooling-tower")
def cooling_tower(m: Model) -> None:
    """A waisted shell on raking legs over a basin, with a fan in its mouth."""
    m.lathe((0, 1, 0), [(7, 0), (6.9, 0.7), (6.55, 0.7), (6.5, 0.2)], CONCRETE, sides=16)
    disc(m, (0, 1.45, 0), 6.55, Paint("#12305c", rough=0.08, finish="Plain", glow=0.22, light="#3c84ff"), 16)
    for _ in m.around(8):
        m.tube([(5.4, 2.9, -2.2), (6.3, 1.3, 0), (5.4, 2.9, 2.2)], 0.26, SHELL, 3)
        m.tube([(5.95, 2.7, 0), (5.0, 4.4, 0), (4.5, 6.1, 0), (4.5, 7.2, 0)], 0.28, GUNMETAL, 3)
    m.lathe((0, 0, 0), [(6.05, 2.7), (5.1, 4.4), (4.6, 6.1), (4.55, 7.0)], paint("#b0ab9e"), sides=16)
    m.lathe((0, 0, 0), [(4.2, 6.95), (4.7, 6.95), (4.9, 8.3), (4.4, 8.3)], COLD, sides=16, closed=True)
    disc(m, (0, 7.2, 0), 4.35, SOOT, 16)
    for _ in m.around(2, 45):
        m.box((0, 8.35, 0), (9.2, 0.25, 0.4), GUNMETAL)
    m.cylinder((0, 8.4, 0), 0.8, 0.7, ORANGE, sides=8, top=0.6)
    disc(m, (0, 8.75, 0), 0.35, lamp("#60c8ff", 3), 6)
    for _ in m.around(2):
        block(m, (5.9, 1, 5.9), (2.2, 1.9, 2.2), IRON, 0.2)
        m.tube([(5.9, 2.8, 5.9), (5.6, 4.2, 5.6), (3.4, 4.7, 3.4)], 0.5, COLD, 6)
    with m.node("fan", (0, 7.8, 0)):
        blades(m, 3.9, 7)


@model("works/cryostat")
def cryostat(m: Model) -> None:
    """A frosted sphere in a six-legged cradle, under a cold head that pumps."""
    frost, light = Paint("#c4d0d4", rough=0.55), lamp("#20e0ff", 2.2)
    m.lathe((0, 1, 0), [(1.8, 0), (1.3, 1.1)], GUNMETAL, sides=6)
    m.sphere((0, 3.8, 0), 2.3, frost, 12, 8)
    m.cylinder((0, 3.7, 0), 2.62, 0.4, GUNMETAL)
    for nth in m.around(6):
        m.prism((0, 1, 0), [(2.5, 0), (3.2, 0), (2.95, 3.1), (2.3, 3.1), (2.3, 2.3)], 0.5,
                IRON if nth % 2 else paint("#3c6e7e"))
        patch(m, (2.65, 4.1, 0), (0.5, 0.04, 0.36), light)
        m.tube([(2.35, 4.0, 0), (2.1, 5.3, 0), (0.7, 6.2, 0)], 0.17, GUNMETAL, 4)
    m.lathe((0, 5.9, 0), [(1.05, 0), (0.95, 0.5), (0.6, 0.6)], paint("#3c6e7e"), sides=8)
    for _ in m.around(2):
        tank(m, (2.5, 1, 2.5), 0.5, 1.9, SHELL, sides=6)
    skid(m, 90)
    with m.node("piston", (0, 6.3, 0)):
        m.lathe((0, 0, 0), [(0.3, -0.4), (0.3, 0.3), (0.62, 0.32), (0.62, 0.55)], METAL, sides=6)
        disc(m, (0, 0.56, 0), 0.4, light, 6)


@model("works/booster")
def booster(m: Model) -> None:
    """Copper gimbals that whirl round a green core, between three horns."""
    green, light = paint("#47664a"), lamp("#48ff60", 2.6)
    m.lathe((0, 1, 0), [(2.9, 0), (2.7, 0.7), (1.9, 0.9)], IRON, sides=6)
    m.cylinder((0, 2.0, 0), 1.85, 0.25, lamp("#ff6a30", 1.4), sides=8, top=1.7)
    m.lathe((0, 2.1, 0), [(1.7, 0), (1.5, 0.4), (0.5, 0.8), (0.3, 1.8)], GUNMETAL, sides=8)
    for _ in m.around(3):
        horn = [(1.9, 0), (3.2, 0), (3.2, 4.2), (2.3, 6.0), (0.5, 6.7), (0.5, 6.2), (1.85, 5.5), (2.4, 4.0), (2.4, 1.4)]
        m.prism((0, 1, 0), horn, 0.8, BONE)
        m.box((2.8, 4.0, 0), (1.0, 1.5, 1.2), green, bevel=0.12)
        patch(m, (1.45, 7.35, 0), (0.9, 0.08, 0.3), light, (0, 0, -21))
    m.lathe((0, 6.3, 0), [(0.15, 0), (0.8, 0.9), (0.8, 1.4), (0.5, 1.6)], GUNMETAL, sides=6)
    locker(m, 0)
    skid(m, 90, green)
    skid(m, 180, green)
    with m.node("gimbals", (0, 4.9, 0)):
        m.lathe((0, 0, 0), [(0, -1.2), (0.65, -0.3), (0.65, 0.3), (0, 1.3)], light, sides=5)
        for radius, tilt in [(1.8, 32), (1.3, -55)]:
            m.ring((0, 0, 0), radius, 0.28, 0.36, WINDING, (tilt, 0, 0), 12)
