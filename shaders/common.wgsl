// What every pass of the world shares.

struct WorldUniform {
    shadow_from_world: mat4x4f,
    head: vec3f, seconds: f32,
    right: vec3f, action_blend: f32,
    up: vec3f, factory_blend: f32,
    tug: vec3f, fog: f32,
    planet_towards: vec3f, openness: f32,
    planet_light: vec3f, particle_origin: f32,
    zenith: vec3f, action_tick: u32,
    haze: vec3f, factory_tick: u32,
    afterglow: vec3f, dot_origin: i32,
    ambient: vec3f, grid: f32,
    light_map: vec3f, tug_shade: f32,
}

struct Eye {
    clip_from_world: mat4x4f,
    // Turns a point of the picture into a direction.
    ray_from_clip: mat4x4f,
    at: vec3f,
    // The width of a pixel, one metre away.
    pixel: f32,
    // The width of a texel of the shadow map; zero without shadows.
    shadow_texel: f32,
    // 0 if nothing is to blink or flicker, and otherwise 1.
    flashing: f32,
    // What is nearer to the head than this is marked.
    too_near: f32,
    // Solids below this height are left out. It is the floor's in a reflection.
    lowest: f32,
}

struct Frame { world: WorldUniform, eye: Eye }

@group(0) @binding(0) var<uniform> frame: Frame;

const TAU: f32 = 6.2831853;
const TICKS_PER_SECOND: f32 = 60.0;
const WRAP_METRES: f32 = 4096.0;
// The scene's depth is stored as this over it.
const NEARNESS_METRES: f32 = 64.0;

// From this `fog_depth` on, the sky shows through solids.
const FADING_DEPTH: f32 = 0.82;
// A backdrop has faded this far along the ring, which is before its chunk can come or go.
const BACKDROP_METRES: f32 = 255.0;

// Outside the clip volume, so that a triangle made of it is dropped.
const CLIPPED = vec4f(2.0, 2.0, 2.0, 1.0);

fn unpack_colour(packed: vec4f) -> vec3f {
    return packed.rgb * packed.rgb;
}

fn hash(seed: u32) -> u32 {
    var bits = seed * 747796405u + 2891336453u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    return bits ^ (bits >> 13u);
}

// Three random numbers from 0 to 1.
fn random3(seed: u32) -> vec3f {
    let bits = hash(hash(seed));
    return vec3f(vec3u(bits, bits >> 10u, bits >> 20u) & vec3u(1023u)) / 1023.0;
}

fn random_at(cell: vec2f, seed: u32) -> vec3f {
    let whole = bitcast<vec2u>(vec2i(cell));
    return random3(whole.x * 73856093u + whole.y * 19349663u + seed * 83492791u);
}

fn rotate(turn: vec4f, point: vec3f) -> vec3f {
    return point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
}

// Ticks are subtracted as whole numbers, so that a hundred hours in, nothing jitters.
fn ticks_since(tick: u32, now: u32, blend: f32) -> f32 {
    return f32(bitcast<i32>(now - tick)) + blend;
}

// Particles and shards are placed along the whole ring, in a frame that wraps.
fn from_wrapping_frame(at: vec3f) -> vec3f {
    let x = at.x - frame.world.particle_origin;
    return vec3f(x - round(x / WRAP_METRES) * WRAP_METRES, at.yz);
}

// How far a point is from hiding the tug, in metres. What is level with the tug or beyond it is far from that.
fn from_sight_line(point: vec3f) -> f32 {
    let way = frame.world.tug - frame.world.head;
    let range = max(length(way), 0.001);
    let along = dot(point - frame.world.head, way) / range;
    return distance(point, frame.world.head + way * max(along, 0.0) / range) + max(along - range + 1.0, 0.0) * 4.0;
}

// 0 at the tug, and 1 where the fog is complete.
fn fog_depth(point: vec3f) -> f32 {
    return distance(point.xz, frame.world.tug.xz) / frame.world.fog;
}

// The share of a surface's colour that the haze has replaced. What is near keeps its contrast.
fn fog_thickness(depth: f32) -> f32 {
    let share = smoothstep(0.1, 0.95, depth);
    return share * share;
}

// What is left of a light at that depth. Lights carry further than the walls that they are on.
fn fog_transmittance(depth: f32) -> f32 {
    return 1.0 - smoothstep(0.45, 1.0, depth);
}

// The colour of the empty air in a direction.
fn haze(ray: vec3f) -> vec3f {
    let facing = 0.5 + 0.5 * dot(ray, frame.world.planet_towards);
    let horizon = mix(frame.world.haze, frame.world.afterglow, facing * facing * facing * facing * 0.8);
    let steepness = select(3.0 + 3.0 * frame.world.openness, 4.5, ray.y > 0.0) * abs(ray.y);
    return mix(frame.world.zenith, horizon, 1.0 / (1.0 + steepness * steepness));
}

// Pins what lies beyond the far plane to it, so that it is drawn behind everything else.
fn beyond_far_plane(clip: vec4f) -> vec4f {
    return vec4f(clip.xy, min(clip.z, clip.w * 0.999999), clip.w);
}

// To what is one metre deep at a point of the picture.
fn ray_at(clip: vec2f) -> vec3f {
    return (frame.eye.ray_from_clip * vec4f(clip, 0.0, 1.0)).xyz;
}

// A pixel's place, from 0 to 3, in an ordered dither of two by two.
fn dither_order(pixel: vec2u) -> u32 {
    return ((pixel.x ^ pixel.y) & 1u) * 2u + (pixel.y & 1u);
}

// The corners of a quad that is drawn as a strip of four vertices, from -1 to 1.
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}
