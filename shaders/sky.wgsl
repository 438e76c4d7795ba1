// The haze, the stars, the planet, and the far side of the ring. It is drawn behind what the solid pass left.

#import common::{BACKDROP_METRES, FADING_DEPTH, frame, haze, quad_corner, random_at}

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

// The planet's radius, and the ring's half width over its own radius, as seen from here.
const PLANET_RADIUS = 0.27;
const RING_HALF_WIDTH = 0.05;

// To what is one metre deep at a point of the picture.
fn ray_at(clip: vec2f) -> vec3f {
    return (frame.eye.ray_from_clip * vec4f(clip, 0.0, 1.0)).xyz;
}

// Nothing in front of this depth has begun to fade, so a depth test spares those pixels the sky.
fn nearest_fading() -> f32 {
    let widest = max(max(length(ray_at(vec2f(-1.0)).xz), length(ray_at(vec2f(1.0)).xz)), max(length(ray_at(vec2f(1.0, -1.0)).xz), length(ray_at(vec2f(-1.0, 1.0)).xz)));
    let metres = (min(frame.world.fog, BACKDROP_METRES) * FADING_DEPTH - distance(frame.eye.at.xz, frame.world.tug.xz)) / widest;
    let clip = frame.eye.clip_from_world * vec4f(frame.eye.at + ray_at(vec2f(0.0)) * max(metres, 0.001), 1.0);
    return clamp(clip.z / clip.w, 0.0, 0.9999);
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Pixel {
    let corner = quad_corner(index);
    return Pixel(vec4f(corner, nearest_fading(), 1.0), ray_at(corner));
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
    let towards = frame.world.planet_towards;
    let side = normalize(cross(towards, vec3f(0.0, 1.0, 0.001)));
    let disc = vec2f(dot(ray, side), dot(ray, cross(side, towards))) / PLANET_RADIUS;
    let out = length(disc);
    if dot(ray, towards) < 0.0 || out > 1.6 {
        return vec4f(0.0);
    }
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
    if ray.y <= 0.0 || abs(across) > 1.1 {
        return vec4f(0.0);
    }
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

@fragment
fn fragment_main(in: Pixel) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    let clear = smoothstep(0.03, 0.3, abs(ray.y)) * select(frame.world.openness, 1.0, ray.y > 0.0);
    var beyond = vec3f(0.0);
    var air = haze(ray);
    if clear > 0.0 {
        let planet = planet(ray);
        let ring = ring(ray);
        beyond = (stars(ray) * (1.0 - planet.a) + planet.rgb) * (1.0 - ring.a) + ring.rgb;
        // Less glowing air lies before the ring than before the stars, so it looks solid.
        air *= 1.0 - 0.5 * ring.a * clear;
    }
    return vec4f(air + beyond * clear, 1.0);
}
