#!/usr/bin/env python3
"""Builds the game's models in Blender, and writes them to prefabs/models. Needs Python 3.11 and `pip install bpy==4.5.*`.

    scripts/models/build.py [PREFIX]...     those whose name starts with a prefix, or else all

Those whose name starts with example/ go to the example pack in docs/examples instead.
"""
import importlib
import logging
import math
import sys
from pathlib import Path

sys.dont_write_bytecode = True

import bpy
from mathutils import Matrix

from compact import compact
from kit import MODELS, Model, Node, Paint

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
EXAMPLE = ROOT / "docs/examples/carillon/prefabs"
BLENDER_FROM_GAME = Matrix.Rotation(math.pi / 2, 4, "X")
SHARP_DEGREES = 50


def linear(colour: str) -> list[float]:
    shares = [int(colour[at:at + 2], 16) / 255 for at in (1, 3, 5)]
    return [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares] + [1]


def material(paint: Paint, nth: int) -> bpy.types.Material:
    made = bpy.data.materials.new(f"{nth}:{paint.finish}")
    made.use_nodes, made.use_backface_culling = True, True
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = linear(paint.colour)
    inputs["Metallic"].default_value, inputs["Roughness"].default_value = paint.metal, paint.rough
    inputs["Emission Color"].default_value = linear(paint.light or paint.colour)
    # A stripe is painted in the emissive colour, which a strength of 0 would lose.
    inputs["Emission Strength"].default_value = paint.glow or (0.01 if paint.light else 0)
    return made


def add_object(node: Node, materials: dict[Paint, bpy.types.Material]) -> None:
    mesh = bpy.data.meshes.new(node.name)
    node.mesh.to_mesh(mesh)
    mesh.transform(BLENDER_FROM_GAME @ node.frame.inverted())
    for paint in node.paints:
        mesh.materials.append(materials[paint])
    mesh.shade_smooth()
    mesh.set_sharp_from_angle(angle=math.radians(SHARP_DEGREES))
    added = bpy.data.objects.new(node.name, mesh)
    added.matrix_world = BLENDER_FROM_GAME @ node.frame @ BLENDER_FROM_GAME.inverted()
    # Large faces stay flat, and only their chamfers curve.
    normals = added.modifiers.new("normals", "WEIGHTED_NORMAL")
    normals.keep_sharp, normals.weight = True, 100
    bpy.context.scene.collection.objects.link(added)


def build(name: str) -> None:
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.materials])
    made = Model()
    MODELS[name](made)
    nodes = [node for node in made.nodes if node.paints]
    paints = dict.fromkeys(paint for node in nodes for paint in node.paints)
    materials = {paint: material(paint, nth) for nth, paint in enumerate(paints)}
    for node in nodes:
        add_object(node, materials)
    folder, _, rest = name.partition("/")
    path = EXAMPLE / f"{rest}.glb" if folder == "example" else ROOT / "prefabs/models" / f"{name}.glb"
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_apply=True, export_texcoords=False, export_animations=False)
    compact(path)
    points = [vertex.co for node in nodes for vertex in node.mesh.verts]
    low, high = (", ".join(f"{pick(point[axis] for point in points):.2f}" for axis in range(3)) for pick in (min, max))
    triangles = sum(len(face.verts) - 2 for node in nodes for face in node.mesh.faces)
    print(f"{name}: {triangles} triangles, {path.stat().st_size // 1024} KiB, from ({low}) to ({high})")


def main() -> None:
    logging.disable(logging.INFO)
    for script in sorted(HERE.glob("*/*.py")):
        importlib.import_module(f"{script.parent.name}.{script.stem}")
    names = [name for name in MODELS if name.startswith(tuple(sys.argv[1:] or [""]))]
    if not names:
        sys.exit(f"no model's name starts with {' or '.join(sys.argv[1:])}")
    for name in names:
        build(name)


main()
