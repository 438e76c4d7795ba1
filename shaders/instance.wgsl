// Places a mesh's vertex for one instance.

#import common::{frame, rotate}

struct Vertex {
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    @location(2) inset: vec3f,
}

struct Instance {
    @location(3) at_glow: vec4f,
    @location(4) turn: vec4f,
    @location(5) size_spin: vec4f,
    @location(6) colour: vec4f,
    @location(7) light: vec4f,
    @location(8) style: vec4u,
}

const WINDOWS = 1u;
const BANDS = 2u;
const PANELS = 3u;
const STRIPES = 4u;
const DECK = 5u;
const STREETS = 6u;

const GHOST = 1u;
const FAR = 2u;
const SEE_THROUGH = 4u;
const FACING = 8u;
const RETURNED_SHIFT = 4u;

const MAX_BEVEL_METRES = 0.2;

// In metres, in the part's own frame.
fn local_point(vertex: Vertex, instance: Instance) -> vec3f {
    let size = instance.size_spin.xyz;
    return vertex.at * size + vertex.inset * min(MAX_BEVEL_METRES, 0.16 * min(size.x, min(size.y, size.z)));
}

fn rotate_instance(instance: Instance, local: vec3f) -> vec3f {
    let half_turn = 0.5 * instance.size_spin.w * (frame.world.seconds + f32(instance.style.z));
    return rotate(instance.turn, rotate(vec4f(0.0, sin(half_turn), 0.0, cos(half_turn)), local));
}
