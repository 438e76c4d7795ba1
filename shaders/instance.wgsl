// Places a mesh's vertex for one instance.

#import common::{TAU, frame}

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
    @location(9) motion: vec4f,
    @location(10) first_quad: u32,
}

const GHOST = 1u;
const FAR = 2u;
const SEE_THROUGH = 4u;
const FACING = 8u;
const RETURNED_SHIFT = 4u;
const MIRRORED = 64u;
const BACKDROP = 128u;

const MAX_BEVEL_METRES = 0.2;
// The most of each of `motion`: radians of swing, metres of slide, strokes a second, and strokes of phase.
const MAX_MOTION = vec4f(3.14159265, 8.0, 8.0, 1.0);

// In metres, in the part's own frame.
fn local_point(vertex: Vertex, instance: Instance) -> vec3f {
    let size = instance.size_spin.xyz;
    return vertex.at * size + vertex.inset * min(MAX_BEVEL_METRES, 0.16 * min(size.x, min(size.y, size.z)));
}

// The instance's turn, after it has spun and has swung this far about its own y.
fn turn_with(instance: Instance, swing: f32) -> vec4f {
    let half_turn = 0.5 * (instance.size_spin.w * (frame.world.seconds + f32(instance.style.z)) + swing);
    return instance.turn * cos(half_turn) + instance.turn.zwxy * vec4f(-1.0, 1.0, 1.0, -1.0) * sin(half_turn);
}

fn shape_turn(instance: Instance) -> vec4f {
    return turn_with(instance, 0.0);
}

// How far through a swing or a slide it is, in radians.
fn stroke_angle(instance: Instance) -> f32 {
    return fract(frame.world.seconds * instance.motion.z * MAX_MOTION.z + instance.motion.w + f32(instance.style.z) * 0.137) * TAU;
}

fn mirroring(instance: Instance) -> vec3f {
    return vec3f(1.0, 1.0, select(1.0, -1.0, (instance.style.y & MIRRORED) != 0u));
}

fn model_turn(instance: Instance) -> vec4f {
    return turn_with(instance, instance.motion.x * MAX_MOTION.x * sin(stroke_angle(instance)) * mirroring(instance).z);
}

// A point of a model, in metres, in the part's own frame.
fn slid(at: vec3f, instance: Instance) -> vec3f {
    return at * instance.size_spin.xyz + vec3f(0.0, instance.motion.y * MAX_MOTION.y * (0.5 - 0.5 * cos(stroke_angle(instance))), 0.0);
}

// Among all models' vertices. A mirrored quad swaps its middle corners, to keep its winding.
fn corner_index(index: u32, instance: Instance) -> u32 {
    let swaps = (instance.style.y & MIRRORED) != 0u && ((index ^ (index >> 1u)) & 1u) != 0u;
    return instance.first_quad * 4u + select(index, index ^ 3u, swaps);
}
