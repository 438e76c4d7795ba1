// Physically based light at medium and high quality: the planet with its shadows, the sky, lamps, and reflections.

#import common::{frame, haze}
#import floors::DAMP
#import maps::{ambient_light, lamp_light, linear_sampler}

@group(3) @binding(0) var shadow_map: texture_depth_2d;
@group(3) @binding(1) var shadow_sampler: sampler_comparison;
@group(3) @binding(2) var reflection: texture_2d<f32>;

const PLANET_STRENGTH = 2.0;
// The planet is wide, so its shadows have soft edges and its highlights are broad.
const PENUMBRA_METRES = 0.16;
const LEAST_ROUGHNESS = 0.3;

struct Material {
    albedo: vec3f,
    metallic: f32,
    roughness: f32,
    normal: vec3f,
}

fn shadow_tap(on_map: vec3f, offset: vec2f) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, on_map.xy * vec2f(0.5, -0.5) + 0.5 + offset, on_map.z);
}

// The taps are the same for every pixel, and the map moves by whole texels, so an edge never shimmers.
fn shadow_factor(at: vec3f, normal: vec3f) -> f32 {
    let map_metres = frame.world.light_map.z * 2.0;
    let spread = max(frame.eye.shadow_texel * 0.9, PENUMBRA_METRES / map_metres);
    let lifted = at + (normal * 1.5 + frame.world.planet_towards) * spread * map_metres;
    let on_map = (frame.world.shadow_from_world * vec4f(lifted, 1.0)).xyz;
    let one = vec2f(1.0, 0.4) * spread;
    let other = vec2f(-0.4, 1.0) * spread;
    let share = shadow_tap(on_map, one) + shadow_tap(on_map, -one) + shadow_tap(on_map, other) + shadow_tap(on_map, -other);
    return select(1.0, share * 0.25, all(abs(on_map.xy) < vec2f(1.0)));
}

fn fresnel(head_on: vec3f, cosine: f32, roughness: f32) -> vec3f {
    let glancing = 1.0 - saturate(cosine);
    return head_on + (max(vec3f(1.0 - roughness), head_on) - head_on) * glancing * glancing * glancing * glancing * glancing;
}

// GGX, with an approximate visibility term.
fn highlight(material: Material, head_on: vec3f, ray: vec3f, towards: vec3f) -> vec3f {
    let between = normalize(towards - ray);
    let roughness = max(material.roughness, LEAST_ROUGHNESS);
    let alpha = roughness * roughness;
    let facing = saturate(dot(material.normal, between));
    let spread = facing * facing * (alpha * alpha - 1.0) + 1.0;
    let turned = saturate(dot(towards, between));
    return head_on * min(alpha * alpha / (spread * spread * max(turned * turned, 0.1) * (roughness * 4.0 + 2.0)), 12.0);
}

// What a mirror would show of the air, with the glow of the city along the horizon.
fn surroundings(way: vec3f, roughness: f32) -> vec3f {
    let sharp = haze(way) * 2.5 + frame.world.ambient * smoothstep(-0.15, 0.1, way.y) * (1.1 - 0.6 * way.y);
    return mix(sharp, ambient_light(way), roughness);
}

// `flat_normal` is that of the geometry. `mirrors` is 1 for a floor, which `floor_reflection` completes.
fn shade_material(material: Material, at: vec3f, flat_normal: vec3f, ray: vec3f, mirrors: f32) -> vec3f {
    let head_on = mix(vec3f(0.04), material.albedo, material.metallic);
    // Bare metal keeps a little of its diffuse light, or it would be lost in the night.
    let diffuse = material.albedo * (1.0 - 0.7 * material.metallic);
    let towards = frame.world.planet_towards;
    let planet = frame.world.planet_light * PLANET_STRENGTH * saturate(dot(material.normal, towards)) * shadow_factor(at, flat_normal);
    let lamps = lamp_light(at, material.normal, material.albedo);
    let mirrored = fresnel(head_on, -dot(material.normal, ray), material.roughness) * (1.0 - mirrors);
    return diffuse * (ambient_light(material.normal) + planet + lamps) + planet * highlight(material, head_on, ray, towards) * (1.0 - 0.8 * mirrors)
        + mirrored * (surroundings(reflect(ray, material.normal), material.roughness) + lamps * 0.6);
}

// A rough floor draws a reflection out towards the eye.
fn floor_reflection(at: vec3f, material: Material, ray: vec3f) -> vec3f {
    let clip = frame.eye.clip_from_world * vec4f(at, 1.0);
    let uv = clip.xy / clip.w * 0.5 + 0.5 + material.normal.xz * vec2f(0.015, 0.08);
    let stretch = vec2f(0.0, 0.002 + 0.02 * material.roughness);
    var sum = vec4f(0.0);
    for (var nth = 0; nth < 6; nth++) {
        let aside = vec2f((f32(nth % 3) - 1.0) * (0.001 + 0.006 * material.roughness), 0.0);
        sum += textureSampleLevel(reflection, linear_sampler, uv + stretch * (f32(nth) - 2.5) + aside, 0.0) / 6.0;
    }
    let glancing = 1.0 - abs(ray.y);
    let share = (0.09 + 0.8 * glancing * glancing * glancing * glancing) * mix(1.0, 0.3, saturate(material.roughness / DAMP));
    return (min(sum.rgb, vec3f(8.0)) + haze(ray * vec3f(1.0, -1.0, 1.0)) * saturate(1.0 - sum.a)) * share;
}
