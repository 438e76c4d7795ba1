"""Shapes for building models in Blender, in the game's frame: x forward, y up and z right, in metres.

A `turn` is degrees of roll about x, heading about y and pitch about z, as in a prefab.
"""
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import bpy  # It must be imported before Blender's other modules.
import bmesh
from mathutils import Euler, Matrix, Vector

Point = Sequence[float]
ORIGIN = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Paint:
    """A material. `finish` names one of the game's patterns. With a `glow` it gives off `light`, or else its colour."""
    colour: str
    metal: float = 0.0
    rough: float = 0.6
    finish: str = "Worn"
    glow: float = 0.0
    light: str | None = None


def lamp(light: str, glow: float = 3.0) -> Paint:
    """Dark glass that is lit from behind."""
    return Paint("#202226", rough=0.25, finish="Plain", glow=glow, light=light)


SOOT = Paint("#16181d", rough=0.8)
GUNMETAL = Paint("#343a45", metal=0.5, rough=0.45)
STEEL = Paint("#8b929c", metal=0.8, rough=0.35)
CONCRETE = Paint("#6f6e6a", rough=0.85)
RUST = Paint("#6b3a24", rough=0.85)
COPPER = Paint("#b8683c", metal=0.9, rough=0.35)
GLASS = Paint("#0e1a22", rough=0.08, finish="Plain")
BONE = Paint("#cfc8b8", rough=0.45, finish="Panels")
ORANGE = Paint("#e87a16", rough=0.4)
WARNING = Paint("#16181d", finish="Stripes", light="#e0b020")
ARMOUR = Paint("#1f2229", metal=0.4, rough=0.3)
EDGE = Paint("#b4b9c2", metal=0.5, rough=0.35)
EYE = lamp("#ff2a1c", 6)


def placed(at: Point = ORIGIN, turn: Point = ORIGIN, scale: Point = (1, 1, 1)) -> Matrix:
    return Matrix.LocRotScale(Vector(at), Euler([math.radians(angle) for angle in turn], "XZY"), Vector(scale))


class Node:
    """A part of a model that a prefab can name, with its geometry in the model's frame."""

    def __init__(self, name: str, frame: Matrix) -> None:
        self.name, self.frame, self.mesh = name, frame, bmesh.new()
        self.paints: list[Paint] = []


class Model:
    def __init__(self) -> None:
        self.nodes = [Node("body", Matrix())]
        self._node, self._frame = self.nodes[0], Matrix()

    @contextmanager
    def frame(self, at: Point = ORIGIN, turn: Point = ORIGIN, scale: Point = (1, 1, 1)) -> Iterator[None]:
        """Shapes inside are placed relative to this."""
        outer, self._frame = self._frame, self._frame @ placed(at, turn, scale)
        yield
        self._frame = outer

    @contextmanager
    def node(self, name: str, at: Point = ORIGIN, turn: Point = ORIGIN) -> Iterator[None]:
        """A frame whose shapes belong to a named node. The node turns about, and slides along, the frame's y."""
        with self.frame(at, turn):
            outer, known = self._node, [node for node in self.nodes if node.name == name]
            if not known:
                up, forward = (self._frame.col[axis].xyz.normalized() for axis in (1, 0))
                axes = Matrix([forward, up, forward.cross(up)]).transposed().to_4x4()
                self.nodes.append(Node(name, Matrix.Translation(self._frame.translation) @ axes))
            self._node = known[0] if known else self.nodes[-1]
            yield
            self._node = outer

    def sides(self) -> Iterator[int]:
        """Runs a loop's body as written, and again mirrored across z."""
        for side in (1, -1):
            with self.frame(scale=(1, 1, side)):
                yield side

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        """Runs a loop's body `count` times, evenly turned about y."""
        for nth in range(count):
            with self.frame(turn=(0, start + 360 * nth / count, 0)):
                yield nth

    def loft(self, sections: Sequence[Sequence[Point]], paint: Paint, bevel: float = 0, closed: bool = False) -> None:
        """A solid through outlines that have the same number of points. `closed` joins the last to the first."""
        shape = bmesh.new()
        rings = [[shape.verts.new(self._frame @ Vector(point)) for point in section] for section in sections]
        for low, high in zip(rings, rings[1:] + rings[:1] * closed):
            for nth in range(len(low)):
                shape.faces.new([low[nth - 1], low[nth], high[nth], high[nth - 1]])
        if not closed:
            shape.faces.new(rings[0][::-1])
            shape.faces.new(rings[-1])
        bmesh.ops.remove_doubles(shape, verts=shape.verts, dist=1e-4)
        bmesh.ops.recalc_face_normals(shape, faces=shape.faces)
        if bevel:
            sharp = [edge for edge in shape.edges if edge.calc_face_angle(0) > math.radians(50)]
            bmesh.ops.bevel(shape, geom=sharp, offset=bevel, affect="EDGES", clamp_overlap=True)
        if paint not in self._node.paints:
            self._node.paints.append(paint)
        copies = {vertex: self._node.mesh.verts.new(vertex.co) for vertex in shape.verts}
        for face in shape.faces:
            copy = self._node.mesh.faces.new([copies[vertex] for vertex in face.verts])
            copy.material_index = self._node.paints.index(paint)

    def face(self, points: Sequence[Point], paint: Paint, towards: Point = (0, 1, 0)) -> None:
        """One polygon, for what is too thin to need a back."""
        node = self._node
        if paint not in node.paints:
            node.paints.append(paint)
        made = node.mesh.faces.new([node.mesh.verts.new(self._frame @ Vector(point)) for point in points])
        made.material_index = node.paints.index(paint)
        made.normal_update()
        if made.normal.dot(self._frame.to_3x3() @ Vector(towards)) < 0:
            made.normal_flip()

    def box(self, at: Point, size: Point, paint: Paint, turn: Point = ORIGIN, bevel: float = 0,
            taper: Point = (1, 1), shift: Point = (0, 0)) -> None:
        """Centred on `at`. `taper` scales the x and z of its top, and `shift` moves the top."""
        def outline(y: float, scale: Point, by: Point) -> list[Point]:
            corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            return [(x * size[0] * scale[0] + by[0], y, z * size[2] * scale[1] + by[1]) for x, z in corners]
        with self.frame(at, turn):
            self.loft([outline(-size[1] / 2, (1, 1), (0, 0)), outline(size[1] / 2, taper, shift)], paint, bevel)

    def prism(self, at: Point, outline: Sequence[Point], depth: float, paint: Paint, turn: Point = ORIGIN,
              bevel: float = 0) -> None:
        """An outline of (x, y), which may be concave, drawn out along z."""
        with self.frame(at, turn):
            self.loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)], paint, bevel)

    def lathe(self, at: Point, profile: Sequence[Point], paint: Paint, turn: Point = ORIGIN, sides: int = 12,
              closed: bool = False) -> None:
        """A profile of (radius, y), spun about y. With 8 sides or more it is shaded smooth."""
        angles = [math.tau * (nth + 0.5) / sides for nth in range(sides)]
        with self.frame(at, turn):
            rings = [[(radius * math.cos(angle), y, radius * math.sin(angle)) for angle in angles] for radius, y in profile]
            self.loft(rings, paint, closed=closed)

    def cylinder(self, at: Point, radius: float, height: float, paint: Paint, turn: Point = ORIGIN, sides: int = 12,
                 top: float | None = None) -> None:
        """Centred on `at`, along y. `top` is the radius there."""
        self.lathe(at, [(radius, -height / 2), (radius if top is None else top, height / 2)], paint, turn, sides)

    def sphere(self, at: Point, radius: float, paint: Paint, sides: int = 12, bands: int = 6) -> None:
        angles = [math.pi * nth / bands for nth in range(bands + 1)]
        self.lathe(at, [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles], paint, sides=sides)

    def ring(self, at: Point, radius: float, width: float, height: float, paint: Paint, turn: Point = ORIGIN,
             sides: int = 16) -> None:
        """Lies flat. `radius` is to the middle of its band."""
        corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        self.lathe(at, [(radius + x * width, y * height) for x, y in corners], paint, turn, sides, closed=True)

    def tube(self, points: Sequence[Point], radius: float | Sequence[float], paint: Paint, sides: int = 6) -> None:
        """A pipe, a cable or, with a radius for each point, a horn."""
        path = [Vector(point) for point in points]
        radii = [radius] * len(path) if isinstance(radius, (int, float)) else radius
        legs = [(end - start).normalized() for start, end in zip(path, path[1:])]
        across = legs[0].cross(Vector((0, 1, 0)) if abs(legs[0].y) < 0.95 else Vector((1, 0, 0))).normalized()
        angles, rings = [math.tau * (nth + 0.5) / sides for nth in range(sides)], []
        for point, size, before, after in zip(path, radii, legs[:1] + legs, legs + legs[-1:]):
            along = (before + after).normalized()
            across = (across - along * across.dot(along)).normalized()
            rings.append([point + (across * math.cos(angle) + along.cross(across) * math.sin(angle)) * size for angle in angles])
        self.loft(rings, paint)

    def beam(self, start: Point, end: Point, width: float, paint: Paint, sides: int = 4) -> None:
        self.tube([start, end], width / math.sqrt(2), paint, sides)


MODELS: dict[str, Callable[[Model], None]] = {}


def model(name: str) -> Callable[[Callable[[Model], None]], Callable[[Model], None]]:
    """Registers a function as the maker of prefabs/models/NAME.glb."""
    def register(make: Callable[[Model], None]) -> Callable[[Model], None]:
        MODELS[name] = make
        return make
    return register
