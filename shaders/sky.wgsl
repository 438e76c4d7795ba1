// The haze, the stars, the planet, and the far side of the ring. They are drawn behind what the solid pass left.
// The ring and the planet are slow to shade, so at low quality each has a mesh of its own that covers little else.

#import common::{BACKDROP_METRES, FADING_DEPTH, TAU, frame, haze, quad_corner, random_at, ray_at}

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

// The planet's radius, and the ring's half width over its own radius, as seen from here.
const PLANET_RADIUS = 0.27;
const RING_HALF_WIDTH = 0.05;
// In those: the planet with the glow of its air, and the ring with its soft edge.
const PLANET_REACH = 1.3;
const RING_REACH = 1.1;
// It has a twin in `src/draw/mod.rs`.
const RING_QUADS = 32.0;

// No solid that is nearer to the tug than this, over the ground, has begun to fade.
fn unfaded_metres() -> f32 {
    return min(frame.world.fog, BACKDROP_METRES) * FADING_DEPTH;
}

fn depth_of(point: vec3f) -> f32 {
    let clip = frame.eye.clip_from_world * vec4f(point, 1.0);
    return clamp(clip.z / clip.w, 0.0, 0.9999);
}

// The sky's corners are where their rays leave that circle, so a depth test spares it what is solid in front of them.
@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Pixel {
    let corner = quad_corner(index);
    let ray = ray_at(corner);
    let eye = frame.eye.at.xz - frame.world.tug.xz;
    let inside = unfaded_metres() * unfaded_metres() - dot(eye, eye);
    let along = dot(eye, ray.xz);
    let leaves = inside / max(along + sqrt(max(along * along + dot(ray.xz, ray.xz) * inside, 0.0)), 1.0);
    return Pixel(vec4f(corner, depth_of(frame.eye.at + ray * max(leaves, 0.001)), 1.0), ray);
}

// One depth that is within the circle all over the picture.
fn nearest_fading() -> f32 {
    let widest = max(max(length(ray_at(vec2f(-1.0)).xz), length(ray_at(vec2f(1.0)).xz)), max(length(ray_at(vec2f(1.0, -1.0)).xz), length(ray_at(vec2f(-1.0, 1.0)).xz)));
    let metres = (unfaded_metres() - distance(frame.eye.at.xz, frame.world.tug.xz)) / widest;
    return depth_of(frame.eye.at + ray_at(vec2f(0.0)) * max(metres, 0.001));
}

fn far_off(ray: vec3f) -> Pixel {
    let clip = frame.eye.clip_from_world * vec4f(ray, 0.0);
    return Pixel(vec4f(clip.xy, nearest_fading() * clip.w, clip.w), ray);
}

// The ways that are right and up on the planet's disc.
fn planet_axes() -> mat2x3f {
    let side = normalize(cross(frame.world.planet_towards, vec3f(0.0, 1.0, 0.001)));
    return mat2x3f(side, cross(side, frame.world.planet_towards));
}

@vertex
fn vertex_planet(@builtin(vertex_index) index: u32) -> Pixel {
    return far_off(frame.world.planet_towards + planet_axes() * quad_corner(index) * tan(asin(PLANET_RADIUS * PLANET_REACH)));
}

// From where it leaves the haze ahead to where it enters it behind. Its quads are shortest there, where it is nearest.
@vertex
fn vertex_ring(@builtin(vertex_index) index: u32) -> Pixel {
    let rise = mix(0.005, 0.495, smoothstep(0.0, RING_QUADS, f32(index >> 1u))) * TAU;
    return far_off(vec3f(vec2f(cos(rise), sin(rise)) * 2.0 * sin(rise), quad_corner(index).x * RING_HALF_WIDTH * RING_REACH));
}

fn stars(ray: vec3f) -> vec3f {
    const CELLS = 46.0;
    let cell = floor(ray * CELLS);
    let random = random_at(cell.xy, bitcast<u32>(i32(cell.z)));
    let star = normalize(cell + 0.25 + 0.5 * random);
    let width = max(frame.eye.pixel * 0.9, 0.0009);
    let spot = max(1.0 - distance(ray, star) / width, 0.0) * 0.0009 / width;
    let rank = fract(random.x * 37.0 + random.y * 11.0);
    let galaxy = exp(-abs(dot(ray, vec3f(0.5, -0.62, 0.6))) * 6.0);
    let tint = mix(vec3f(1.0, 0.8, 0.65), vec3f(0.65, 0.8, 1.0), random.z);
    return tint * spot * (pow(rank, 9.0) * 2.4 + galaxy * 0.3) + vec3f(0.012, 0.009, 0.022) * galaxy;
}

// Returns its light, and how much of the stars it hides.
fn planet(ray: vec3f) -> vec4f {
    let disc = ray * planet_axes() / PLANET_RADIUS;
    let out = length(disc);
    let normal = vec3f(disc, sqrt(max(1.0 - out * out, 0.0)));
    let latitude = normal.y * 0.9 + normal.x * 0.38 + normal.z * 0.16;
    let swirl = latitude + 0.02 * sin(normal.x * 9.0 + latitude * 21.0) + 0.008 * sin(normal.x * 23.0 - latitude * 40.0);
    let bands = 0.5 + 0.24 * sin(swirl * 13.0) + 0.16 * sin(swirl * 31.0 + 1.0) + 0.1 * sin(swirl * 71.0);
    let cloud = mix(frame.world.afterglow * 1.7, frame.world.planet_light * vec3f(0.95, 0.8, 0.62), bands);
    let sun = vec3f(0.8, 0.42, 0.12);
    let day = smoothstep(-0.12, 0.85, dot(normal, sun));
    let inside = clamp((1.0 - out) * PLANET_RADIUS / frame.eye.pixel, 0.0, 1.0);
    let limb = exp(-abs(out - 1.0) * select(16.0, 22.0, out > 1.0)) * smoothstep(-0.6, 0.9, dot(disc, sun.xy) / max(out, 0.01));
    return vec4f(cloud * (day * 0.95 + 0.015) * inside + vec3f(0.5, 0.6, 1.0) * limb * 0.45, inside);
}

// The viewer stands on the inside of a hoop whose axis is z.
fn ring(ray: vec3f) -> vec4f {
    let reach = 2.0 * ray.y / max(dot(ray.xy, ray.xy), 0.0001);
    let across = ray.z * reach / RING_HALF_WIDTH;
    let blur = frame.eye.pixel * reach / RING_HALF_WIDTH;
    let along = atan2(ray.y, ray.x) * 2.0 / RING_HALF_WIDTH;
    let section = random_at(vec2f(floor(along / 1.3), 0.0), 5u);
    let block = vec2f(along * 4.0, across * 8.0);
    let random = random_at(floor(block), 9u);
    let in_block = abs(fract(block) - 0.5);
    let sharp = saturate(1.5 - blur * 12.0);
    // Where a section has lost its floor, the break is ragged, and the keels and ribs still cross.
    let from_end = 0.5 - abs(fract(along / 1.3) - 0.5);
    let paved = step(0.2, section.x + step(from_end, random.y * random.y * 0.3));
    let rib = saturate(0.5 - (abs(fract(along * 0.77) - 0.5) - 0.05) / (blur * 0.77));
    let keel = saturate(0.5 - (abs(abs(across) - 0.36) - 0.025) / blur);
    // The rim walls stand up from the deck. One faces the planet, and the other shades the deck beside it.
    let wall = saturate((abs(across) - 0.86 + rib * 0.05) / blur + 0.5);
    let lit_side = across * sign(-frame.world.planet_towards.z);
    let roofs = mix(0.85, (0.75 + 0.4 * random.z) * (1.0 - 0.3 * smoothstep(0.3, 0.45, max(in_block.x, in_block.y))), sharp);
    let light = frame.world.ambient * 0.1 + frame.world.planet_light * 0.07 * smoothstep(-0.8, 0.2, lit_side);
    let deck = light * roofs * (0.7 + 0.6 * section.y) * (1.0 - 0.45 * max(rib, keel));
    let lamp = max(1.0 - length(in_block) * 3.2, 0.0) * step(1.0 - section.z * section.z * (0.6 - abs(across) * 0.4), random.x);
    let city = mix(vec3f(1.0, 0.5, 0.16), vec3f(0.4, 0.8, 1.0), step(0.8, random.y)) * lamp * paved * 1.1;
    let rim = (frame.world.ambient * 0.1 + frame.world.planet_light * select(0.1, 0.32, lit_side > 0.0)) * (0.7 + 0.6 * rib);
    let cover = saturate((0.97 + rib * 0.05 - abs(across)) / blur + 0.5) * max(max(wall, paved), max(rib, keel));
    return vec4f(mix(deck + city, rim, wall), 1.0) * cover;
}

// For an eye that looks down on a floor, and sees nothing beyond the haze.
@fragment
fn fragment_haze(in: Pixel) -> @location(0) vec4f {
    return vec4f(haze(normalize(in.ray)), 1.0);
}

// How much of what is beyond the haze shows through it.
fn clearness(ray: vec3f) -> f32 {
    return smoothstep(0.03, 0.3, abs(ray.y)) * select(frame.world.openness, 1.0, ray.y > 0.0);
}

// These three are layers, each with the haze that is in front of it.
fn hazy_ring(ray: vec3f) -> vec4f {
    let ring = ring(ray);
    // Less glowing air lies before the ring than before the stars, so it looks solid.
    return vec4f(haze(ray) * ring.a * (1.0 - 0.5 * clearness(ray)) + ring.rgb * clearness(ray), ring.a);
}

fn hazy_planet(ray: vec3f) -> vec4f {
    let planet = planet(ray);
    return vec4f(haze(ray) * planet.a + planet.rgb * clearness(ray), planet.a);
}

fn hazy_stars(ray: vec3f) -> vec4f {
    return vec4f(haze(ray) + stars(ray) * clearness(ray), 1.0);
}

@fragment
fn fragment_ring(in: Pixel) -> @location(0) vec4f {
    return hazy_ring(normalize(in.ray));
}

@fragment
fn fragment_planet(in: Pixel) -> @location(0) vec4f {
    return hazy_planet(normalize(in.ray));
}

@fragment
fn fragment_stars(in: Pixel) -> @location(0) vec4f {
    return hazy_stars(normalize(in.ray));
}

// All three in one draw.
@fragment
fn fragment_main(in: Pixel) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    var sky = hazy_stars(ray);
    if dot(ray, frame.world.planet_towards) > cos(asin(PLANET_RADIUS * PLANET_REACH)) {
        let planet = hazy_planet(ray);
        sky = planet + sky * (1.0 - planet.a);
    }
    if ray.y > 0.0 && abs(ray.z) * 2.0 * ray.y < dot(ray.xy, ray.xy) * RING_HALF_WIDTH * RING_REACH {
        let ring = hazy_ring(ray);
        sky = ring + sky * (1.0 - ring.a);
    }
    return sky;
}
