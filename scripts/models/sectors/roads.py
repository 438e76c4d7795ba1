"""What each sector lays in its roads. A model goes round one block of 64 m, from its kerb to the middle of the road."""
import random

from kit import SOOT, WARNING, Model, Paint, lamp, model
from sectors.parts import polar, spread

RAIL = Paint("#8c8680", metal=0.7, rough=0.3)
BRASS = Paint("#a88440", metal=0.6, rough=0.3, glow=0.03)
GRATING = Paint("#4c4c48", metal=0.4, rough=0.4, finish="Ribs")


def strip(m: Model, z: float, width: float, paint: Paint, layer: int = 1, x: float = 0, length: float = 44) -> None:
    """Lies along x. Layers are far enough apart not to flicker."""
    m.face([(x + along * length / 2, 0.025 * layer, z + across * width / 2) for along, across in ((-1, -1), (1, -1), (1, 1), (-1, 1))], paint)


def lozenge(m: Model, x: float, z: float, length: float, width: float, paint: Paint, layer: int = 2) -> None:
    m.face([(x + along * length / 2, 0.025 * layer, z + across * width / 2) for along, across in ((-1, 0), (0, -1), (1, 0), (0, 1))], paint)


@model("roads/wireworks")
def wireworks(m: Model) -> None:
    """A works railway on sleepers."""
    for _ in m.around(4):
        for x in spread(-24, 24, 33):
            strip(m, 29.2, 2.4, Paint("#4c382a", rough=0.7), x=x, length=0.45)
        for z in (28.45, 29.95):
            strip(m, z, 0.4, SOOT, 2, length=64)
            strip(m, z, 0.16, RAIL, 3, length=64)


@model("roads/glass")
def glass(m: Model) -> None:
    """Pavement lights, lit from below."""
    lenses = [Paint("#1c383c", 0.8, 0.3, "Worn", glow, "#50e8d0") for glow in (0.011, 0.03, 0.12)]
    chance = random.Random(1)
    for _ in m.around(4):
        for z in (27, 28.8):
            strip(m, z, 0.1, RAIL, length=42)
        for x in spread(-19.5, 19.5, 14):
            lozenge(m, x, 27.9, 2.9, 1.6, chance.choice(lenses))


@model("roads/refinery")
def refinery(m: Model) -> None:
    """Pipe trenches, bridged by gratings."""
    for _ in m.around(4):
        strip(m, 28.6, 2.5, WARNING, length=40.6)
        strip(m, 28.6, 1.8, SOOT, 2, length=40)
        for z, colour in ((28.1, "#a07c24"), (28.6, "#84878a"), (29.1, "#7c3c24")):
            m.tube([(-20, -0.02, z), (20, -0.02, z)], 0.21, Paint(colour, metal=0.4, rough=0.35))
        for x in spread(-19, 19, 5):
            strip(m, 28.6, 2, GRATING, 8, x, 2.4)


@model("roads/lodestone")
def lodestone(m: Model) -> None:
    """The flat coils of a linear motor."""
    copper, iron = Paint("#84502e", metal=0.6, rough=0.35), Paint("#24242c", metal=0.4, rough=0.3)
    for _ in m.around(4):
        for x in spread(-18, 18, 7):
            for layer, (inset, paint) in enumerate(((0, copper), (0.5, iron), (0.8, copper), (1.3, iron)), 1):
                strip(m, 29.2, 2 - inset, paint, layer, x, 5 - inset)
            strip(m, 29.2, 0.12, lamp("#9a66ff", 1.5), 5, x, 1.6)


@model("roads/slag")
def slag(m: Model) -> None:
    """Runs of slag that have crusted over, and still glow between the plates."""
    chance = random.Random(2)
    crust, ember, molten = Paint("#141210", metal=0.9, rough=1), Paint("#100604", 0.9, 1, glow=0.12, light="#e03000"), lamp("#ff7410", 1.1)
    for _ in m.around(4):
        stations = [(x, 28.6 + chance.uniform(-0.5, 0.5), chance.uniform(0.5, 1) * (abs(x) < 23)) for x in spread(-24, 24, 15)]
        for layer, (share, paint) in enumerate(((1.5, crust), (0.55, ember), (0.13, molten)), 1):
            one, other = ([(x, 0.025 * layer, z + side * half * share) for x, z, half in stations] for side in (1, -1))
            m.face(one + other[-2:0:-1], paint)
        for x, z, half in stations[1:-1]:
            with m.frame((x + chance.uniform(-1, 1), 0.1, z + chance.uniform(-0.4, 0.4)), scale=(1.8, 1, 1)):
                m.face([polar(half * chance.uniform(0.4, 0.8), angle, 0) for angle in range(0, 360, 72)], crust)


@model("roads/observatory")
def observatory(m: Model) -> None:
    """A graduated brass scale, and a compass rose at each crossing."""
    marble = Paint("#605c58", rough=0.3)
    for _ in m.around(4):
        strip(m, 27.4, 1.5, Paint("#1a2848", rough=0.25), length=41)
        for z in (26.6, 28.2):
            strip(m, z, 0.14, BRASS, 2, length=41)
        for nth, x in enumerate(spread(-20, 20, 21)):
            strip(m, 27.4, 0.6 if nth % 5 else 1.5, BRASS, 2, x, 0.16)
        m.face([(32, 0.05, 32), (27, 0.05, 32), (31, 0.05, 31)], BRASS)
        m.face([(32, 0.05, 32), (32, 0.05, 27), (31, 0.05, 31)], marble)


@model("roads/archive")
def archive(m: Model) -> None:
    """Flagstone borders, set with memorial slabs."""
    flags, trim = Paint("#484240", rough=0.6, finish="Blocks"), Paint("#6c625c", rough=0.5)
    for _ in m.around(4):
        strip(m, 27.2, 3.2, flags, length=41)
        strip(m, 28.9, 0.3, trim, 2, length=41)
        for x in spread(-17, 17, 6):
            strip(m, 27.4, 1.6, trim, 2, x, 3)
            strip(m, 27.4, 1.3, Paint("#48181c", rough=0.3), 3, x, 2.7)
            lozenge(m, x, 27.4, 1.8, 0.7, BRASS, 4)
