// The light that reaches a point from the sky and from lamps, and the noise texture.

#import common::frame

@group(1) @binding(0) var light_map: texture_2d<f32>;
@group(1) @binding(1) var linear_sampler: sampler;
// It tiles, is about a half on average, and is finer in each channel than in the last.
@group(1) @binding(2) var noise: texture_2d<f32>;
@group(1) @binding(3) var tiling_sampler: sampler;

// The side away from the planet is filled, so that shapes still read. Build view is brighter, for working in.
fn ambient_light(normal: vec3f) -> vec3f {
    return (frame.world.ambient + frame.world.grid * 0.2) * (0.95 + 0.45 * normal.y + 0.4 * dot(normal.xz, vec2f(-0.35, 0.75)));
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

// Lamps are strong enough to light dark paving, which would bleach pale paint.
fn lamp_light(at: vec3f, normal: vec3f, albedo: vec3f) -> vec3f {
    return point_lighting(at, normal) * 1.6 / (1.0 + 7.0 * max(albedo.r, max(albedo.g, albedo.b)));
}

// From the sky and the planet, without shadows or highlights.
fn plain_light(normal: vec3f) -> vec3f {
    return ambient_light(normal) + frame.world.planet_light * max(dot(normal, frame.world.planet_towards), 0.0) * 1.5;
}

// The floor is darker straight under the tug, which shows where it is and how high.
fn tug_shade(at: vec3f) -> f32 {
    let aside = at.xz - frame.world.tug.xz;
    return 1.0 - frame.world.tug_shade * smoothstep(0.0, 1.0, 1.0 - dot(aside, aside) / 16.0);
}

fn noise_at(uv: vec2f) -> vec4f {
    return textureSampleLevel(noise, tiling_sampler, uv, 0.0);
}
