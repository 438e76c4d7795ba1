"""What stands under and between buildings. There are thousands of each, so they are very cheap."""
from kit import GUNMETAL, ORANGE, WARNING, Model, Paint, model
from works.parts import ALONG_X, GRATING, IRON, METAL, SHELL, block, paint, patch, pipe

PAD = Paint("#5e5f60", rough=0.75, finish="Panels")
APRON = Paint("#3c4048", metal=0.3, rough=0.55)


@model("works/plinth")
def plinth(m: Model) -> None:
    """A pad on an apron that all but meets its neighbours', with a drain and a painted line on each side."""
    block(m, (0, 0, 0), (7.3, 0.65, 7.3), APRON, taper=(7.9 / 7.3, 7.9 / 7.3))
    block(m, (0, 0.65, 0), (6.8, 0.35, 6.8), PAD, taper=(6.6 / 6.8, 6.6 / 6.8))
    for _ in m.around(4):
        patch(m, (3.68, 0.66, 0), (0.4, 0.04, 4.6), GRATING)
        m.face([(3.25, 1.03, 3.25), (2.3, 1.03, 3.25), (2.3, 1.03, 3.08), (3.08, 1.03, 3.08), (3.08, 1.03, 2.3),
                 (3.25, 1.03, 2.3)],
             paint("#a8882c"))


@model("works/floor")
def floor(m: Model) -> None:
    """The corner columns of a floor, which is centred on its origin."""
    for _ in m.around(4):
        block(m, (2.75, -1, 2.75), (0.7, 2, 0.7), paint("#85847e"))


@model("works/joint-pipes")
def joint_pipes(m: Model) -> None:
    """Two mains that hop the gap."""
    pipe(m, [(-1.25, 0.8, 0.9), (-1.25, 1.75, 0.9), (1.25, 1.75, 0.9), (1.25, 0.8, 0.9)], 0.3, SHELL, 5)
    pipe(m, [(-1.2, 0.8, 1.65), (-1.2, 1.5, 1.65), (1.2, 1.5, 1.65), (1.2, 0.8, 1.65)], 0.22, METAL, 5)
    m.cylinder((0, 1.75, 0.9), 0.42, 0.4, ORANGE, ALONG_X, 6)
    block(m, (0, 0.4, 1.25), (0.25, 1.0, 1.5), GUNMETAL)


@model("works/joint-cables")
def joint_cables(m: Model) -> None:
    """Cables on a tray between two junction boxes."""
    block(m, (0, 1.0, -1.4), (2.2, 0.15, 1.2), GUNMETAL)
    for x in (-1.2, 1.2):
        block(m, (x, 0.9, -1.4), (0.6, 0.9, 1.4), METAL, 0.1)
    for z, coat in [(-1.8, ORANGE), (-1.4, IRON), (-1.0, ORANGE)]:
        m.tube([(-1, 1.55, z), (-0.4, 1.27, z), (0.4, 1.27, z), (1, 1.55, z)], 0.13, coat, 4)


@model("works/joint-belt")
def joint_belt(m: Model) -> None:
    """A conveyor with a hood at each end."""
    block(m, (0, 0.5, 0), (2.6, 0.8, 1.1), GRATING)
    for _ in m.sides():
        m.box((0, 1.25, 0.62), (2.6, 0.35, 0.16), WARNING)
    for x in (-1.25, 1.25):
        block(m, (x, 0.9, 0), (0.7, 1.25, 1.6), SHELL, 0.22)
    m.box((0.15, 1.55, 0), (0.7, 0.5, 0.7), paint("#8a6a44"), (0, 12, 0))


@model("works/joint-walk")
def joint_walk(m: Model) -> None:
    """A footbridge with handrails, and a main beside it."""
    m.prism((0, 0, -0.6), [(-1.5, 1), (1.5, 1), (0.8, 1.3), (-0.8, 1.3)], 1.3, METAL)
    for z in (-1.2, 0):
        m.tube([(-1.3, 1, z), (-0.9, 2.1, z), (0.9, 2.1, z), (1.3, 1, z)], 0.08, ORANGE, 3)
        m.beam((0, 1.3, z), (0, 2.1, z), 0.1, ORANGE, 3)
    m.cylinder((0, 1.3, 1.5), 0.32, 2.8, IRON, ALONG_X, 6)
    for x in (-1.2, 1.2):
        block(m, (x, 0.9, 1.5), (0.5, 0.9, 0.9), SHELL)
