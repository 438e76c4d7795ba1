"""Rocks, which are hot inside."""
import random
from dataclasses import replace

from kit import Model, Paint, lamp, model  # It loads Blender's modules.
import bmesh
from mathutils import Vector, noise

from spans.parts import IRON, lens, lump

# The tug sees the side that is in shadow, which would be lost against the frame below without a trace of light.
STONE = Paint("#9a908a", rough=0.9, light="#c0a090", glow=0.025)


def rock(m: Model, seed: int, detail: int, cracks: int, width: float, stone: Paint, heat: Paint) -> None:
    """A chipped ball about 2 m wide, with cracks that wander along its edges."""
    rng, node = random.Random(seed), m.nodes[0]
    shape = node.mesh
    node.paints += [stone, heat, replace(stone, colour="#6a615e")]
    bmesh.ops.create_icosphere(shape, subdivisions=detail, radius=1)
    chips = [(Vector([rng.gauss(0, 1) for _ in range(3)]).normalized(), rng.uniform(0.72, 0.92)) for _ in range(22)]
    pits = [Vector([rng.gauss(0, 1) for _ in range(3)]).normalized() * 0.85 for _ in range(detail * 3)]
    for vertex in shape.verts:
        vertex.co += noise.noise_vector(vertex.co * 2.7 + Vector((seed, 0, 0)), noise_basis="PERLIN_ORIGINAL") * 0.17
        for normal, reach in chips:
            vertex.co -= normal * max(0, vertex.co.dot(normal) - reach)
        if any((vertex.co - pit).length < 0.22 for pit in pits):
            vertex.co *= 0.86
    vertices, edges, seen = list(shape.verts), [], set()
    for _ in range(cracks):
        vertex = rng.choice([it for it in vertices if it not in seen])
        way = vertex.co.cross(Vector([rng.gauss(0, 1) for _ in range(3)])).normalized()
        for _ in range(detail * 2):
            seen.add(vertex)
            edge = max(vertex.link_edges, key=lambda it: (it.other_vert(vertex).co - vertex.co).normalized().dot(way) + rng.uniform(0, 0.6))
            way, vertex = (edge.other_vert(vertex).co - vertex.co).normalized(), edge.other_vert(vertex)
            if vertex in seen:
                break
            edges.append(edge)
    for vertex in vertices:
        vertex.co *= 0.92 if vertex in seen else 1
    for face in bmesh.ops.bevel(shape, geom=edges, offset=width, affect="EDGES")["faces"]:
        face.material_index = 1
    for face in shape.faces:
        if face.material_index == 0 and face.calc_center_median().length < 0.745:
            face.material_index = 2
    # Split edges stay sharp, however shallow they are.
    shape.normal_update()
    bmesh.ops.split_edges(shape, edges=[edge for edge in shape.edges if edge.calc_face_angle(0) > 0.3])


@model("spans/asteroid")
def asteroid(m: Model) -> None:
    """The common rock, which is also drawn as a boulder."""
    rock(m, 4, 3, 10, 0.014, STONE, lamp("#ff7a28", 2.6))


@model("spans/shingle")
def shingle(m: Model) -> None:
    """A small rock."""
    rock(m, 7, 2, 8, 0.026, STONE, lamp("#ff7a28", 2.6))


@model("hazards/limpet")
def limpet(m: Model) -> None:
    """A lump of lodestone that bristles with hot iron."""
    lump(m, (0, 0, 0), [(0.8, -1.9), (2, -0.8), (2.1, 0.7), (1, 1.9)], Paint("#55557a", metal=0.4, rough=0.4), 3)
    for nth in m.around(5):
        for pitch in (42, 128):
            with m.frame(turn=(pitch + nth % 2 * 12, 0, 0)):
                m.cylinder((0, 1.9, 0), 0.7, 0.9, IRON, sides=4, top=0.5)
                lens(m, (0, 3, 0), (0.6, 1.4, 0.6), lamp("#ff9030", 2.6))


@model("hazards/slag")
def slag(m: Model) -> None:
    """A raft of molten slag under plates of black crust."""
    crust = Paint("#35302c", rough=0.9)
    lump(m, (0, 0, 0), [(7.2, -1.2), (7.9, -0.1), (6.4, 0.8), (0, 1.5)], lamp("#ff5808", 2.4), 1, 14, 0.04)
    lump(m, (0, 0, 0), [(0.8, -7.4), (4.4, -5), (7.4, -2.4), (8.2, -0.8)], crust, 2, 10, 0.14)
    lump(m, (0, 0, 0), [(3.6, 0.6), (3.3, 1.7), (1.2, 2.6)], crust, 3, 7)
    for nth in m.around(7):
        lump(m, (5.4, 0, 0), [(3, -0.1), (2.85, 1.1), (1.3, 1.6 + nth % 3 * 0.3)], crust, 5 + nth, 5 + nth % 2, 0.22)
