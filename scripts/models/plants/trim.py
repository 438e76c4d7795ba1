"""Registers a building, and leaves out the faces that are buried in it, to keep its file small."""
from collections.abc import Callable

from bmesh.types import BMesh, BMFace
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from kit import Model, model
from plants.parts import DECK

Maker = Callable[[Model], None]
ASKEW = Vector((0.31, 0.83, 0.46)).normalized()


def solids(mesh: BMesh) -> list[list[BMFace]]:
    found, seen = [], set()
    for first in mesh.faces:
        if first in seen:
            continue
        seen.add(first)
        found.append([first])
        for face in found[-1]:
            fresh = dict.fromkeys(other for edge in face.edges for other in edge.link_faces if other not in seen)
            seen.update(fresh)
            found[-1].extend(fresh)
    return found


def tree_of(solid: list[BMFace]) -> BVHTree:
    index = {vertex: nth for nth, vertex in enumerate(dict.fromkeys(vertex for face in solid for vertex in face.verts))}
    return BVHTree.FromPolygons([vertex.co for vertex in index], [[index[vertex] for vertex in face.verts] for face in solid])


def is_inside(point: Vector, tree: BVHTree) -> bool:
    normal = tree.ray_cast(point, ASKEW)[1]
    return normal is not None and normal.dot(ASKEW) > 0


def is_buried(face: BMFace, trees: list[BVHTree]) -> bool:
    centre = face.calc_center_median()
    rim = [vertex.co for vertex in face.verts] + [(edge.verts[0].co + edge.verts[1].co) / 2 for edge in face.edges]
    points = [point.lerp(centre, share) + face.normal * 0.01 for point in rim for share in (0.02, 0.5, 1)]
    return all(point.y < DECK for point in points) or any(all(is_inside(point, tree) for point in points) for tree in trees)


def trim(mesh: BMesh) -> None:
    mesh.normal_update()
    pieces = solids(mesh)
    trees = [tree_of(piece) for piece in pieces]
    # Only flat ends go: a gap in a curved side would spoil its shading.
    ends = [(face, nth) for nth, piece in enumerate(pieces) for face in piece
            if all(edge.calc_face_angle(0) > 0.87 for edge in face.edges)]
    for face in [face for face, nth in ends if is_buried(face, trees[:nth] + trees[nth + 1:])]:
        mesh.faces.remove(face)
    for vertex in [vertex for vertex in mesh.verts if not vertex.link_faces]:
        mesh.verts.remove(vertex)


def plant(name: str, heading: float = 0) -> Callable[[Maker], Maker]:
    """As `model`, for plants/NAME. The build view starts on the -x side, so `heading` turns a tall back away from it."""
    def register(make: Maker) -> Maker:
        @model(f"plants/{name}")
        def trimmed(m: Model) -> None:
            with m.frame(turn=(0, heading, 0)):
                make(m)
            for node in m.nodes:
                trim(node.mesh)
        return make
    return register
