// Depth as the planet sees it.

#import common::{CLIPPED, frame, rotate}
#import instance::{BACKDROP, GHOST, Instance, Vertex, corner_index, local_point, mirroring, model_turn, shape_turn, slid}
#import model::{material_colour, model_vertex}

override HAS_TEXTURES: bool;

struct Caster {
    @builtin(position) clip: vec4f,
    // Its u and v, its opacity, and the opacity below which it is not drawn.
    @location(0) mapping: vec4f,
    @location(1) @interpolate(flat, either) layers: u32,
}

fn on_map(instance: Instance, turn: vec4f, local: vec3f) -> vec4f {
    // A backdrop is larger than the map.
    if (instance.style.y & (GHOST | BACKDROP)) != 0u {
        return CLIPPED;
    }
    return frame.world.shadow_from_world * vec4f(instance.at_glow.xyz + rotate(turn, local), 1.0);
}

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> @builtin(position) vec4f {
    return on_map(instance, shape_turn(instance), local_point(vertex, instance));
}

@vertex
fn vertex_model(@builtin(vertex_index) index: u32, instance: Instance) -> Caster {
    let vertex = model_vertex(corner_index(index, instance), HAS_TEXTURES);
    let clip = on_map(instance, model_turn(instance), slid(vertex.at * mirroring(instance), instance));
    return Caster(clip, vec4f(vertex.mapping.xy, vertex.albedo.a, vertex.mapping.w), vertex.layers);
}

@fragment
fn fragment_main(in: Caster) {
    if material_colour(in.layers, 0u, in.mapping.xy).a * in.mapping.z < in.mapping.w {
        discard;
    }
}
