"""Wreckage that is made to move, and is marked in lime."""
from kit import GLASS, RUST, SOOT, Model, Paint, model
from spans.parts import ACROSS, FORWARD, IRON, LIME, MOVING, PALE, octagon

OLIVE = Paint("#879070", rough=0.5, finish="Panels")


@model("spans/piston")
def piston(m: Model) -> None:
    """A polished ram, 48 m long, with a buffer at each end."""
    m.cylinder((0, 0, 0), 2.1, 42, Paint("#c4cad6", metal=0.5, rough=0.25), ACROSS)
    m.box((0, 0, 0), (4.35, 0.25, 36), LIME)
    for _ in m.sides():
        m.lathe((0, 0, 0), [(2.1, 16), (2.45, 16.4), (2.45, 19)], IRON, ACROSS)
        m.prism((0, 0, 21), octagon(5.7, 4.7, 0.7), 3.6, MOVING)
        m.prism((0, 0, 23.4), octagon(6, 5, 0.7), 1.2, PALE)
        m.prism((0, 0, 19.1), octagon(6, 5, 0.7), 0.6, IRON)
        m.box((0, 0, 24), (3.6, 0.6, 0.2), LIME)


@model("spans/wagon")
def wagon(m: Model) -> None:
    """A freight wagon on two bogies."""
    m.prism((0, 0, 0), [(-2.7, -1), (2.7, -1), (2.7, 1.6), (1.8, 2.3), (-1.8, 2.3), (-2.7, 1.6)], 18.6, Paint("#879070", finish="Ribs"))
    m.box((0, -0.9, 0), (5.9, 1.1, 19.6), MOVING)
    m.box((0, 1.45, 0), (5.6, 0.18, 18), LIME)
    m.box((0, 0.5, 0), (5.7, 1.7, 3.8), RUST)
    for _ in m.sides():
        for z in (2.3, 9.2):
            m.prism((0, 0, z), [(-2.95, -0.4), (2.95, -0.4), (2.95, 1.7), (1.9, 2.5), (-1.9, 2.5), (-2.95, 1.7)], 0.5, IRON)
        m.cylinder((0, 2.4, 5.7), 1.2, 0.3, PALE, sides=8)
        m.box((0, -1.75, 6.2), (5.5, 0.5, 4.2), IRON)
        for z in (5, 7.4):
            m.cylinder((0, -1.9, z), 0.85, 5.2, PALE, FORWARD, 8)
        m.box((0, 0.7, 9.35), (2.6, 0.4, 0.2), LIME)


@model("spans/gate")
def gate(m: Model) -> None:
    """A blast door, 32 m long, on rollers."""
    m.box((0, 0, 0), (1.8, 4.4, 31), OLIVE)
    m.box((0, 0.2, 0), (2.2, 1.6, 30), MOVING)
    for y in (-2.1, 2.1):
        m.prism((0, y, 0), octagon(2.9, 0.8, 0.25), 31, PALE)
    for _ in m.sides():
        for z in (3.7, 11):
            m.prism((0, 0, z), octagon(3, 4.2, 0.7), 1, IRON)
            m.cylinder((0, -2.3, z), 0.65, 3.1, RUST, FORWARD, 6)
        m.box((0, 0, 15.4), (3, 5, 1.2), IRON)
        m.box((0, 0, 15.4), (3.15, 3.8, 0.5), LIME)


@model("spans/ball")
def ball(m: Model) -> None:
    """A wrecking ball, cast in halves that are clamped round a lamp."""
    for way in (1, -1):
        m.lathe((0, 0, 0), [(radius, y * way) for radius, y in ((3.4, 0.35), (3.15, 1.4), (2.4, 2.45), (1.1, 3.2))], OLIVE)
    m.cylinder((0, 0, 0), 3.35, 0.8, LIME)
    for _ in m.around(6):
        m.prism((0, 0, 0), [(3, -1.5), (3.65, -0.9), (3.65, 0.9), (3, 1.5)], 0.7, IRON)
        m.cylinder((2, 2.6, 0), 0.6, 0.7, PALE, (0, 0, -38), 4, top=0.3)
    m.cylinder((0, 3.3, 0), 1.1, 0.4, IRON, sides=8)
    m.cylinder((0, 3.8, 0), 0.6, 0.7, LIME, sides=6, top=0.4)


@model("spans/car")
def car(m: Model) -> None:
    """A driverless cab that rides on four pads."""
    m.prism((0, 0, 0), [(-4.9, -1.2), (4.4, -1.2), (5, -0.5), (4.7, 0), (2, 0.5), (-4.7, 0.6), (-5, 0)], 4.3, OLIVE, bevel=0.2)
    m.box((-0.8, 1.05, 0), (6, 1.2, 3.8), GLASS, taper=(0.6, 0.82), shift=(-0.3, 0))
    m.box((-1.1, 1.7, 0), (3.9, 0.2, 3.3), PALE)
    m.box((-1.1, 1.9, 0), (0.5, 0.25, 2), LIME)
    m.box((-4.95, 0.1, 0), (0.25, 0.4, 3.8), LIME)
    m.box((0, -1, 0), (10.1, 0.5, 3), SOOT)
    for _ in m.sides():
        m.box((4.8, -0.3, 1.4), (0.4, 0.4, 1.1), LIME)
        m.box((0, -0.6, 2.15), (4, 0.7, 0.2), MOVING)
        m.beam((-3.7, 0.5, 1.85), (-2.9, 1.7, 1.5), 0.35, PALE)
        for x in (-3.2, 3):
            m.box((x, -0.9, 1.95), (2.6, 1.3, 1.2), IRON, taper=(0.7, 0.8))
            m.box((x, -1.7, 1.95), (2.2, 0.3, 1), LIME)
