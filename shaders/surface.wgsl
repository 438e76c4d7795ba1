// What `solid` and `solid_low` share.

#import common::{BACKDROP_METRES, CLIPPED, FADING_DEPTH, NEARNESS_METRES, beyond_far_plane, fog_depth, fog_thickness}
#import common::{dither_order, fog_transmittance, frame, rotate, unpack_colour}
#import instance::{BACKDROP, FACING, FAR, GHOST, Instance, RETURNED_SHIFT, SEE_THROUGH, Vertex, corner_index, local_point, mirroring}
#import instance::{model_turn, shape_turn, slid}
#import model::model_vertex
#import patterns::{PANELS, PLAIN, RIBS}

// Mirrors the half of a cube to the side that the eye is on. Swapping two axes as well keeps its winding.
fn facing_eye(vertex: Vertex, instance: Instance, turn: vec4f) -> Vertex {
    let to_eye = rotate(turn * vec4f(-1.0, -1.0, -1.0, 1.0), frame.eye.at - instance.at_glow.xyz);
    let side = select(vec3f(-1.0), vec3f(1.0), to_eye > vec3f(0.0));
    let is_mirrored = side.x * side.y * side.z < 0.0;
    return Vertex(select(vertex.at, vertex.at.zyx, is_mirrored) * side, select(vertex.normal, vertex.normal.zyx, is_mirrored) * side, vertex.inset);
}

struct WorldVertex {
    clip: vec4f,
    at: vec3f,
    normal: vec3f,
    // On its face: metres from the centre, and the width and height, which are zero for a model.
    face: vec4f,
    // The way that the first of those grows.
    tangent: vec3f,
    // How much of a wall it is, rather than a roof or a bevel.
    wall: f32,
    // The fourth is its opacity.
    albedo: vec4f,
    light: vec3f,
    glow: f32,
    metallic_roughness: vec2f,
    finish: u32,
    // It differs from one face to the next.
    seed: u32,
    // As in `ModelVertex`.
    layers: u32,
    mapping: vec4f,
}

// `side` is 0 for a top or a bottom, and 1 to 4 for a wall that faces -x, +x, -z or +z. The mesh reaches `reach` of
// its sizes from its origin.
fn place_vertex(instance: Instance, turn: vec4f, local: vec3f, normal: vec3f, side: u32, reach: f32) -> WorldVertex {
    let size = instance.size_spin.xyz;
    var out: WorldVertex;
    out.at = instance.at_glow.xyz + rotate(turn, local);
    out.normal = normalize(rotate(turn, normal / max(size, vec3f(0.001))));
    out.clip = frame.eye.clip_from_world * vec4f(out.at, 1.0);
    if (instance.style.y & FAR) != 0u {
        out.clip = beyond_far_plane(out.clip);
    } else if fog_depth(instance.at_glow.xyz) > 1.0 + length(size) * reach / frame.world.fog {
        // It could not be seen, but would still hide a backdrop.
        out.clip = CLIPPED;
    }
    // With these signs two walls agree where they meet, so the bevel between them shows no squeezed pattern.
    let outward = select(-1.0, 1.0, (side & 1u) == 0u);
    let across = select(select(vec3f(outward, 0.0, 0.0), vec3f(0.0, 0.0, outward), side < 3u), vec3f(1.0, 0.0, 0.0), side == 0u);
    out.face = vec4f(dot(local, across), select(local.y, -local.z, side == 0u), dot(size, abs(across)), select(size.y, size.z, side == 0u));
    out.tangent = rotate(turn, across);

    let blink = f32(instance.style.w) / 16.0;
    let beat = fract(frame.world.seconds * blink + f32(instance.style.z) * 0.137);
    let lit = select(1.0, 0.12 + 0.88 * smoothstep(0.0, 0.08, beat) * (1.0 - smoothstep(0.3, 0.6, beat)), blink > 0.0);
    let steady = select(1.0, 0.6, blink > 0.0);
    out.glow = instance.at_glow.w * mix(steady, lit, frame.eye.flashing);
    // A lit window close to the camera would dazzle even through its gaps.
    out.glow *= select(1.0, 0.3, (instance.style.y & SEE_THROUGH) != 0u);
    out.albedo = vec4f(unpack_colour(instance.colour), 1.0);
    out.light = unpack_colour(instance.light);
    out.finish = instance.style.x;
    out.seed = instance.style.z * 8u + side;
    return out;
}

fn transform_shape(modelled: Vertex, instance: Instance) -> WorldVertex {
    let turn = shape_turn(instance);
    var vertex = modelled;
    if (instance.style.y & FACING) != 0u {
        vertex = facing_eye(modelled, instance, turn);
    }
    let facing = abs(vertex.normal);
    let wall = select(3u + u32(vertex.normal.z > 0.0), 1u + u32(vertex.normal.x > 0.0), facing.x > facing.z);
    var out = place_vertex(instance, turn, local_point(vertex, instance), vertex.normal, select(wall, 0u, facing.y > 0.7), 0.5);
    out.wall = 1.0 - facing.y;
    out.metallic_roughness = select(vec2f(0.0, 0.65), vec2f(0.3, 0.45), out.finish == PANELS || out.finish == RIBS);
    return out;
}

fn transform_model(index: u32, instance: Instance, has_textures: bool) -> WorldVertex {
    let vertex = model_vertex(corner_index(index, instance), has_textures);
    let mirror = mirroring(instance);
    let side = select(vertex.side, 7u - vertex.side, mirror.z < 0.0 && vertex.side > 2u);
    var out = place_vertex(instance, model_turn(instance), slid(vertex.at * mirror, instance), vertex.normal * mirror, side, 1.0);
    out.face = vec4f(out.face.xy, 0.0, 0.0);
    out.wall = f32(side != 0u);
    out.albedo *= vertex.albedo;
    if (instance.style.y & GHOST) == 0u {
        out.light *= vertex.light.rgb;
    }
    out.glow *= vertex.light.a;
    out.metallic_roughness = vertex.metallic_roughness;
    out.finish = select(vertex.finish, out.finish, vertex.finish == PLAIN);
    out.layers = vertex.layers;
    out.mapping = vertex.mapping;
    return out;
}

// Alpha says how much of the sky it hides.
fn apply_fog(colour: vec3f, glow: vec3f, air: vec3f, at: vec3f, flags: u32) -> vec4f {
    // A backdrop rises out of the fog that lies on the floor.
    let risen = mix(1.0, 0.6, max(smoothstep(5.0, 55.0, at.y), frame.world.openness * 0.6));
    let backdrop = max(min(fog_depth(at), risen), abs(at.x - frame.world.tug.x) / BACKDROP_METRES);
    let depth = select(select(fog_depth(at), 0.0, (flags & FAR) != 0u), backdrop, (flags & BACKDROP) != 0u);
    // The city under a backdrop lights it.
    let lit = colour * select(1.0, 2.2, (flags & BACKDROP) != 0u);
    let thickness = fog_thickness(depth);
    let cover = 1.0 - smoothstep(FADING_DEPTH, 1.0, depth);
    return vec4f((mix(lit, air, thickness) + glow * fog_transmittance(depth) * (1.0 - 0.5 * thickness)) * cover, cover);
}

struct Opaque {
    @location(0) colour: vec4f,
    @location(1) scene_depth: vec4f,
}

// Red plus green is the pixel's nearness, which one half float could not hold. Blue is the share of its light that
// occlusion can take: not what glows, and not the fog.
fn scene_depth_of(fragment: vec4f, at: vec3f, lit: vec3f, shown: vec3f) -> vec4f {
    let nearness = fragment.w * NEARNESS_METRES;
    let coarse = bitcast<f32>(bitcast<u32>(nearness) & 0xffffe000u);
    let share = dot(lit, vec3f(1.0 - fog_thickness(fog_depth(at)))) / max(dot(shown, vec3f(1.0)), 0.0001);
    return vec4f(coarse, nearness - coarse, saturate(share), 1.0);
}

// Three pixels in four are left out of what is see-through, and the rest too as it nears the eye.
fn is_dithered_out(fragment: vec4f, flags: u32) -> bool {
    let whole = vec2u(fragment.xy);
    let order = dither_order(whole);
    let nearest = 9.0 + 2.0 * f32(dither_order(whole >> vec2u(1u)));
    let returned = (flags >> RETURNED_SHIFT) & 3u;
    return (flags & SEE_THROUGH) != 0u && (order > returned || (returned == 0u && fragment.w * nearest > 1.0));
}
