#!/usr/bin/env python3
"""Writes tests/fixtures/blender-default.glb: Blender's opening scene, added to as a newcomer would, with no export option set."""
from pathlib import Path

import bpy

cube = bpy.data.objects["Cube"]
picture = bpy.data.images.new("paint", 8, 8)
picture.pixels = [1, 0, 0, 1] * 64
tree = cube.active_material.node_tree
texture = tree.nodes.new("ShaderNodeTexImage")
texture.image = picture
tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])

# It has no material, is a child, and is mirrored.
bpy.ops.mesh.primitive_monkey_add(location=(0, 0, 2))
bpy.ops.object.shade_smooth()
bpy.context.object.parent, bpy.context.object.scale = cube, (-1, 1, 1)
bpy.ops.export_scene.gltf(filepath=str(Path(__file__).resolve().parents[2] / "tests/fixtures/blender-default.glb"))
