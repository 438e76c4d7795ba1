"""Shapes that the tug, the wardens and the leviathan share."""
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from kit import ORIGIN, Model, Paint, Point
from mathutils import Vector

# Turns that lay a lathe's y along another axis.
FORWARD = (0, 0, -90)
ACROSS = (90, 0, 0)


@contextmanager
def pivot(m: Model, name: str, at: Point, roll: float = 0) -> Iterator[None]:
    """A node that turns about `at`, whose shapes are still written in the outer frame."""
    with m.node(name, at, (roll, 0, 0)), m.frame(turn=(-roll, 0, 0)), m.frame([-axis for axis in at]):
        yield


def named(name: str, side: int) -> str:
    return f"{name}-{'right' if side > 0 else 'left'}"


def inset(outline: Sequence[Point], by: float) -> list[Vector]:
    """Moves each corner of a flat outline inwards along its mitre."""
    points = [Vector(point) for point in outline]
    corners = list(zip(points[-1:] + points, points, points[1:] + points[:1]))
    winding = math.copysign(1, sum(here.cross(after) for _, here, after in corners))
    moved = []
    for before, here, after in corners:
        first, second = ((end - start).normalized().orthogonal() * winding for start, end in ((before, here), (here, after)))
        mitre = (first + second).normalized()
        moved.append(here + mitre * by / max(mitre.dot(first), 0.22))
    return moved


def blade(m: Model, at: Point, outline: Sequence[Point], thick: float, rim: float, face: Paint, edge: Paint,
          turn: Point = ORIGIN) -> None:
    """A flat plate with an outline of (x, z), ground to an edge of another paint."""
    def level(points: Sequence[Point], y: float) -> list[Point]:
        return [(x, y, z) for x, z in points]
    inner = inset(outline, rim)
    with m.frame(at, turn):
        m.loft([level(inner, -thick * 0.3), level(outline, 0), level(inner, thick * 0.3)], edge)
        if face != edge:
            m.loft([level(inner, -thick / 2), level(inner, thick / 2)], face)


def slab(m: Model, outline: Sequence[Point], low: float, high: float, paint: Paint, slope: float = 0) -> None:
    """An outline of (x, z) drawn upwards, with its top drawn in by `slope`."""
    m.loft([[(x, low, z) for x, z in outline], [(x, high, z) for x, z in inset(outline, slope)]], paint)


def both_halves(half: Sequence[Point]) -> list[Point]:
    """The whole outline of (x, z), from its right half."""
    return [*half, *((x, -z) for x, z in reversed(half) if z)]


def curve(controls: Sequence[Point], steps: int) -> list[Vector]:
    """Points along a Bézier curve."""
    def point(share: float) -> Vector:
        points = [Vector(control) for control in controls]
        while len(points) > 1:
            points = [start.lerp(end, share) for start, end in zip(points, points[1:])]
        return points[0]
    return [point(nth / steps) for nth in range(steps + 1)]


def horn(m: Model, controls: Sequence[Point], radius: float, paint: Paint, steps: int = 4, sides: int = 4) -> None:
    """A curve that tapers to a point."""
    m.tube(curve(controls, steps), [radius * (1 - (nth / steps) ** 1.5) for nth in range(steps + 1)], paint, sides)


def spike(m: Model, start: Point, end: Point, radius: float, paint: Paint, sides: int = 4) -> None:
    m.tube([start, end], [radius, 0], paint, sides)


def band(m: Model, at: Point, radius: float, width: float, height: float, paint: Paint, turn: Point = ORIGIN,
         sides: int = 12) -> None:
    """A ring with a ridge round its outside, which costs less than a square one."""
    inner = radius - width
    m.lathe(at, [(inner, -height / 2), (radius, 0), (inner, height / 2)], paint, turn, sides, closed=True)


def fan(m: Model, name: str, at: Point, radius: float, count: int, paint: Paint, hub: Paint, chord: float = 0.2) -> None:
    """A node of pitched blades. `chord` is half the width of a tip, as a share of the radius."""
    with m.node(name, at):
        m.lathe(ORIGIN, [(radius * 0.26, -radius * 0.08), (radius * 0.22, radius * 0.14), (0, radius * 0.26)], hub, sides=6)
        for _ in m.around(count):
            half, pitch = radius * chord, radius * 0.06
            m.loft([[ORIGIN] * 3, [(radius, pitch, -half), (radius, -pitch, half), (radius, -pitch * 1.5, 0)]], paint)
