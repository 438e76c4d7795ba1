// Debris. Each shard is written when it breaks off, and its flight, its bounce and its rest are a function of its age.

#import common::{CLIPPED, TAU, TICKS_PER_SECOND, fog_depth, frame, from_sight_line, from_wrapping_frame, haze, random3}
#import common::{rotate, ticks_since, unpack_colour}
#import maps::{lamp_light, plain_light}
#import patterns::{from_grid, windows_of}
#import surface::{Opaque, apply_fog, scene_depth_of}

struct Shard {
    @location(0) at_life: vec4f,
    @location(1) velocity_floor: vec4f,
    @location(2) size_gravity: vec4f,
    @location(3) turn: vec4f,
    @location(4) born: u32,
    @location(5) colour: vec4f,
    @location(6) style: vec4u,
}

struct Facet {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    // In metres, in the shard's own frame.
    @location(1) local: vec3f,
    // The fourth is how charred it is.
    @location(2) @interpolate(flat, either) colour: vec4f,
    // Half the size of a window on it, how much it glints, and how hot it is.
    @location(3) @interpolate(flat, either) pane_glint_heat: vec4f,
}

// In the order of `ShardKind`.
const GLASS = 1u;
const EMBER = 2u;

const SHRINK_SECONDS = 1.2;
const COOLING_SECONDS = 2.5;
// The share of its speed over the ground that a shard keeps in its bounce, and how quickly it then loses that.
const SKID = 0.55;
const FRICTION_PER_SECOND = 3.0;
// What a wall is made of under its paint.
const CORE = vec3f(0.42, 0.39, 0.36);

fn turn_about(axis: vec3f, radians: f32) -> vec4f {
    return vec4f(axis * sin(radians * 0.5), cos(radians * 0.5));
}

fn combine(second: vec4f, first: vec4f) -> vec4f {
    return vec4f(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz), second.w * first.w - dot(second.xyz, first.xyz));
}

// A corner of a box that is drawn as a strip of 14 vertices, pulled in by chance so that no two shards are alike.
fn ragged_corner(index: u32, seed: u32) -> vec3f {
    let bits = (vec3u(0x287au, 0x02afu, 0x31e3u) >> vec3u(index)) & vec3u(1u);
    let edge = bits.x + bits.z * 2u;
    let outline = random3(seed * 16u + edge);
    let pull = select(0.62 + 0.55 * outline, 0.1 + 0.5 * outline, edge == (seed & 3u));
    let chamfer = 1.0 - 0.25 * outline.y * f32(bits.y == ((seed >> (2u + edge)) & 1u));
    return (vec3f(bits) - 0.5) * vec3f(pull.x * chamfer, 1.0, pull.z * chamfer);
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, shard: Shard) -> Facet {
    let seconds = ticks_since(shard.born, frame.world.action_tick, frame.world.action_blend) / TICKS_PER_SECOND;
    var out: Facet;
    out.clip = CLIPPED;
    if !(seconds >= 0.0 && seconds < shard.at_life.w) {
        return out;
    }
    let seed = shard.style.z + shard.style.w * 256u;
    let chance = random3(seed + 0x100000u);
    let size = shard.size_gravity.xyz;
    let width = max(size.x, size.z);
    let gravity = shard.size_gravity.w;
    let velocity = shard.velocity_floor.xyz;
    let start = from_wrapping_frame(shard.at_life.xyz);

    // It comes to rest at a slant, as if on the others.
    let slant = 0.55 * chance.x * chance.x;
    let rest_height = min(shard.velocity_floor.w + size.y * 0.5 + width * slant * 0.3, start.y);
    let landing_speed = sqrt(velocity.y * velocity.y + 2.0 * gravity * (start.y - rest_height));
    let lands = (velocity.y + landing_speed) / gravity;
    let flown = min(seconds, lands);
    let since = seconds - flown;
    let rebound = landing_speed * (0.12 + 0.3 * chance.y) / (1.0 + width * 0.7);
    let hop = min(since, 2.0 * rebound / gravity);
    // The air slows chips, and hardly slows slabs.
    let drag = 0.35 / (0.25 + width);
    let slowed = exp(-drag * flown);
    let skidded = (1.0 - exp(-FRICTION_PER_SECOND * since)) / FRICTION_PER_SECOND;
    let scatter = (chance.yz - 0.5) * rebound * 2.5;
    let ground = start.xz + velocity.xz * (1.0 - slowed) / drag + (velocity.xz * slowed * SKID + scatter) * skidded;
    let height = start.y + (velocity.y - 0.5 * gravity * flown) * flown + (rebound - 0.5 * gravity * hop) * hop;

    let axis = normalize(random3(seed + 0x200000u) - 0.499);
    let tumbling = combine(turn_about(axis, (flown + skidded) * (4.0 + 9.0 * chance.z) / (0.5 + width)), normalize(shard.turn));
    let lying = combine(turn_about(vec3f(0.0, 1.0, 0.0), chance.z * TAU * 7.0), turn_about(vec3f(1.0, 0.0, 0.0), slant));
    // Chosen by how it landed, so that it does not change its mind while it settles.
    let landed = combine(turn_about(axis, lands * (4.0 + 9.0 * chance.z) / (0.5 + width)), shard.turn);
    let nearer = select(-lying, lying, dot(landed, lying) > 0.0);
    let turn = normalize(mix(tumbling, nearer, smoothstep(0.0, 2.0 * rebound / gravity + 0.15, since)));

    let left = smoothstep(0.0, SHRINK_SECONDS, shard.at_life.w - seconds);
    let centre = vec3f(ground.x, mix(height, rest_height - size.y * 0.5, (1.0 - left) * f32(since > 0.0)), ground.y);
    // It gives way to the view of the tug, and never fills the picture.
    let room = min(max(from_sight_line(centre) - 1.2, 0.1), distance(centre, frame.world.head) * 0.12 - 0.2);
    out.local = ragged_corner(index, seed) * size;
    out.at = centre + rotate(turn, out.local * left * saturate(room / width));
    if fog_depth(centre) < 1.0 {
        out.clip = frame.eye.clip_from_world * vec4f(out.at, 1.0);
    }
    out.colour = vec4f(unpack_colour(shard.colour), shard.colour.a);
    let pane = windows_of(shard.style.y).zw * 1.4;
    let heat = f32(shard.style.x == EMBER) * saturate(1.0 - seconds / (COOLING_SECONDS * (0.4 + chance.x)));
    out.pane_glint_heat = vec4f(pane, f32(shard.style.x == GLASS) * mix(0.2, 1.0, frame.eye.flashing * exp(-since)), heat * heat);
    return out;
}

fn shade(in: Facet) -> Opaque {
    let facet = normalize(cross(dpdx(in.at), dpdy(in.at)));
    let normal = facet * sign(dot(facet, frame.eye.at - in.at));
    let is_broken_edge = abs(normalize(cross(dpdx(in.local), dpdy(in.local))).y) < 0.8;
    let is_pane = all(from_grid(in.local.xz + 0.4, 1.5) < in.pane_glint_heat.xy);
    let paint = select(mix(in.colour.rgb, CORE, 0.25) * select(1.0, 0.3, is_pane), mix(in.colour.rgb, CORE, 0.6), is_broken_edge);
    let albedo = paint * mix(vec3f(1.0), vec3f(0.3, 0.24, 0.2), in.colour.a);

    let ray = normalize(in.at - frame.world.head);
    // Dust scatters light on to it from all sides.
    let colour = albedo * (plain_light(normal) + frame.world.planet_light * 0.3 + lamp_light(in.at, normal, albedo));
    let glint = smoothstep(0.8, 1.0, abs(dot(normal, normalize(frame.world.planet_towards - ray))));
    let glow = in.colour.rgb * in.pane_glint_heat.z * (0.25 + 7.0 * glint * glint) + vec3f(7.0, 1.9, 0.3) * in.pane_glint_heat.w;
    let fogged = apply_fog(colour, glow, haze(ray), in.at, 0u);
    return Opaque(fogged, scene_depth_of(in.clip, in.at, colour, fogged.rgb));
}

@fragment
fn fragment_main(in: Facet) -> Opaque {
    return shade(in);
}

@fragment
fn fragment_low(in: Facet) -> @location(0) vec4f {
    return shade(in).colour;
}
