// What `solid` and `solid_low` share.

#import common::{beyond_far_plane, fog_depth, fog_transmittance, frame}
#import instance::{FACING, FAR, Instance, RETURNED_SHIFT, SEE_THROUGH, Vertex, local_point, rotate_instance}

@group(1) @binding(0) var light_map: texture_2d<f32>;
@group(1) @binding(1) var linear_sampler: sampler;

// Mirrors the half of a cube to the side that the eye is on. Swapping two axes as well keeps its winding.
fn facing_eye(vertex: Vertex, instance: Instance) -> Vertex {
    let to_eye = frame.eye.at - instance.at_glow.xyz;
    let axes = mat3x3f(rotate_instance(instance, vec3f(1.0, 0.0, 0.0)), rotate_instance(instance, vec3f(0.0, 1.0, 0.0)), rotate_instance(instance, vec3f(0.0, 0.0, 1.0)));
    let side = select(vec3f(-1.0), vec3f(1.0), to_eye * axes > vec3f(0.0));
    let is_mirrored = side.x * side.y * side.z < 0.0;
    return Vertex(select(vertex.at, vertex.at.zyx, is_mirrored) * side, select(vertex.normal, vertex.normal.zyx, is_mirrored) * side, vertex.inset);
}

struct WorldVertex {
    clip: vec4f,
    at: vec3f,
    normal: vec3f,
    // On its face: metres from the centre, and the width and height.
    face: vec4f,
    // How much of a wall it is, rather than a roof or a bevel.
    wall: f32,
    glow: f32,
    // It differs from one face to the next.
    seed: u32,
}

fn transform_vertex(modelled: Vertex, instance: Instance) -> WorldVertex {
    var vertex = modelled;
    if (instance.style.y & FACING) != 0u {
        vertex = facing_eye(modelled, instance);
    }
    let size = instance.size_spin.xyz;
    let local = local_point(vertex, instance);
    var out: WorldVertex;
    out.at = instance.at_glow.xyz + rotate_instance(instance, local);
    out.normal = normalize(rotate_instance(instance, vertex.normal / max(size, vec3f(0.001))));
    out.clip = frame.eye.clip_from_world * vec4f(out.at, 1.0);
    if (instance.style.y & FAR) != 0u {
        out.clip = beyond_far_plane(out.clip);
    }
    let facing = abs(vertex.normal);
    var side = 0u;
    if facing.y > 0.7 {
        out.face = vec4f(local.xz, size.xz);
    } else if facing.x > facing.z {
        // With these signs two walls agree where they meet, so the bevel between them shows no squeezed pattern.
        out.face = vec4f(local.z * sign(vertex.normal.x), local.y, size.zy);
        side = select(1u, 2u, vertex.normal.x > 0.0);
    } else {
        out.face = vec4f(local.x * sign(vertex.normal.z), local.y, size.xy);
        side = select(3u, 4u, vertex.normal.z > 0.0);
    }
    let blink = f32(instance.style.w) / 16.0;
    let beat = fract(frame.world.seconds * blink + f32(instance.style.z) * 0.137);
    let lit = select(1.0, 0.12 + 0.88 * smoothstep(0.0, 0.08, beat) * (1.0 - smoothstep(0.3, 0.6, beat)), blink > 0.0);
    let steady = select(1.0, 0.6, blink > 0.0);
    out.wall = 1.0 - facing.y;
    out.glow = instance.at_glow.w * mix(steady, lit, frame.eye.flashing);
    // A lit window close to the camera would dazzle even through its gaps.
    out.glow *= select(1.0, 0.3, (instance.style.y & SEE_THROUGH) != 0u);
    out.seed = instance.style.z * 8u + side;
    return out;
}

// 1 within `half_width` of zero, with an edge one pixel wide. A line thinner than a pixel fades instead of crawling.
fn stroke(offset: f32, half_width: f32, pixel: f32) -> f32 {
    return clamp((half_width - abs(offset)) / pixel + 0.5, 0.0, min(1.0, 2.0 * half_width / pixel));
}

// From the nearest multiple of `period`.
fn from_grid(at: vec2f, period: f32) -> vec2f {
    return abs(at - round(at / period) * period);
}

// The side away from the planet is filled, so that shapes still read.
fn ambient_light(normal: vec3f) -> vec3f {
    return frame.world.ambient * (0.95 + 0.35 * normal.y + 0.4 * dot(normal.xz, vec2f(-0.35, 0.75)));
}

// Walls darken towards their feet.
fn ambient_occlusion(height: f32, wall: f32) -> f32 {
    return 1.0 - 0.45 * wall * (1.0 - smoothstep(0.0, 5.0, abs(height)));
}

// A wall reads the map a few metres out from itself, so that it is brightest on the side that faces a light.
fn point_lighting(at: vec3f, normal: vec3f) -> vec3f {
    let uv = (at.xz + normal.xz * 5.0 - frame.world.light_map.xy) / frame.world.light_map.z * 0.5 + 0.5;
    let sum = textureSampleLevel(light_map, linear_sampler, uv, 0.0);
    let brightness = dot(sum.rgb, vec3f(0.333));
    let above = (at.y - sum.a / max(brightness, 0.0001)) / (10.0 + min(brightness * 2.5, 12.0));
    // A hundred fires together are brighter than one, but not a hundred times.
    return sum.rgb * 3.2 / ((1.0 + above * above) * (1.0 + brightness * 0.8));
}

// Alpha says how much of the sky it hides.
fn apply_fog(colour: vec3f, glow: vec3f, air: vec3f, at: vec3f, flags: u32) -> vec4f {
    let depth = select(fog_depth(at), 0.0, (flags & FAR) != 0u);
    let thickness = smoothstep(0.1, 0.92, depth);
    let cover = 1.0 - smoothstep(0.82, 1.0, depth);
    return vec4f((mix(colour, air, thickness) + glow * fog_transmittance(depth) * (1.0 - 0.5 * thickness)) * cover, cover);
}

fn is_dithered_out(pixel: vec2f, flags: u32) -> bool {
    let whole = vec2u(pixel);
    let order = ((whole.x ^ whole.y) & 1u) * 2u + (whole.y & 1u);
    return (flags & SEE_THROUGH) != 0u && order > ((flags >> RETURNED_SHIFT) & 3u);
}
