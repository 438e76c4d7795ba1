// Ambient occlusion, and the light that lamps and fires throw into the fog. Both are gathered at half size.

#import common::{TAU, dither_order, frame, quad_corner, ray_at}
#import maps::{linear_sampler, point_lighting}
#import scene_depth::{depth_at, scene_depth}

// The light that the fog adds, and how open the surface is to the sky.
@group(3) @binding(0) var gathered: texture_2d<f32>;

const OCCLUSION_METRES = 2.6;
const OCCLUSION_PAIRS = 5;
const FOG_STEPS = 6;
// The share of a lamp's light that each metre of fog sends to the eye.
const SCATTERING = 0.0003;

struct Pixel {
    @builtin(position) clip: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Pixel {
    let corner = vec4f(quad_corner(index), 0.0, 1.0);
    return Pixel(corner);
}

// On a plane, the ways to two opposite neighbours cancel. In a crease, both lean towards the eye.
fn openness(pixel: vec2f, ray: vec3f, depth: f32, chance: f32) -> f32 {
    let size = vec2f(textureDimensions(scene_depth));
    let across = frame.eye.ray_from_clip[0].xyz * 2.0 / size.x;
    let down = frame.eye.ray_from_clip[1].xyz * -2.0 / size.y;
    let reach = min(OCCLUSION_METRES / (frame.eye.pixel * depth), size.y * 0.09);
    var closed = 0.0;
    for (var nth = 0; nth < OCCLUSION_PAIRS; nth++) {
        let angle = (f32(nth) * 0.4 + chance * 0.5) * TAU;
        let share = (f32(nth) + 0.3 + fract(chance * 4.0)) / f32(OCCLUSION_PAIRS);
        let offset = round(vec2f(cos(angle), sin(angle)) * (1.0 + reach * share * share));
        let aside = across * offset.x + down * offset.y;
        let one = (ray + aside) * depth_at(pixel + offset) - ray * depth;
        let other = (ray - aside) * depth_at(pixel - offset) - ray * depth;
        let lean = -dot(normalize(one) + normalize(other), normalize(ray));
        let is_inside = all(abs(offset) < min(pixel, size - pixel));
        closed += saturate(lean - 0.04) * saturate(2.0 - max(length(one), length(other)) / OCCLUSION_METRES) * f32(is_inside);
    }
    return max(1.0 - closed * 2.6 / f32(OCCLUSION_PAIRS), 0.12);
}

fn fog_light(ray: vec3f, depth: f32, chance: f32) -> vec3f {
    let way = normalize(ray);
    let step = min(depth * length(ray), min(frame.world.fog, 220.0) + distance(frame.eye.at, frame.world.tug) * 0.6) / f32(FOG_STEPS);
    var light = vec3f(0.0);
    for (var nth = 0; nth < FOG_STEPS; nth++) {
        let here = point_lighting(frame.eye.at + way * step * (f32(nth) + chance), vec3f(0.0));
        // The faint edges of many lamps would add up to a grey veil.
        let peak = max(here.r, max(here.g, here.b));
        light += here * smoothstep(0.2, 2.5, peak) / (1.0 + peak * 0.25);
    }
    return light * step * SCATTERING;
}

@fragment
fn gather(in: Pixel) -> @location(0) vec4f {
    // Each pixel of a four by four square samples other places, and `blur` averages over that square.
    let whole = vec2u(in.clip.xy);
    let order = dither_order(whole) * 4u + dither_order(whole >> vec2u(1u));
    let chance = (f32(order) + 0.5) / 16.0;
    let pixel = floor(in.clip.xy) * 2.0 + 0.5;
    let clip = (pixel / vec2f(textureDimensions(scene_depth)) - 0.5) * vec2f(2.0, -2.0);
    let ray = ray_at(clip);
    let depth = depth_at(pixel);
    return vec4f(fog_light(ray, depth, chance), openness(pixel, ray, depth, chance));
}

// Each tap is the mean of four texels, so together they cover one square of the pattern.
@fragment
fn blur(in: Pixel) -> @location(0) vec4f {
    let depth = depth_at(in.clip.xy * 2.0);
    var sum = vec4f(0.0);
    var total = 0.0;
    for (var nth = 0u; nth < 4u; nth++) {
        let texel = in.clip.xy + 0.5 + quad_corner(nth);
        let weight = 1.0 / (0.1 + clamp(abs(depth_at(texel * 2.0) - depth) / depth - 0.05, 0.0, 1.0) * 2.0);
        sum += textureSampleLevel(gathered, linear_sampler, texel / vec2f(textureDimensions(gathered)), 0.0) * weight;
        total += weight;
    }
    return sum / total;
}

// Alpha is the share of the scene's light that is kept.
@fragment
fn apply(in: Pixel) -> @location(0) vec4f {
    // The blur moved the picture by half a texel.
    let air = textureSampleLevel(gathered, linear_sampler, (in.clip.xy - 0.5) * 0.5 / vec2f(textureDimensions(gathered)), 0.0);
    return vec4f(air.rgb, mix(1.0, air.a, textureLoad(scene_depth, vec2i(in.clip.xy), 0).b));
}
