// Everything solid: its finish, the light and the shadows on it, and the fog.

#import common::{frame, haze, random_at, unpack_colour}
#import instance::{BANDS, DECK, GHOST, Instance, PANELS, STREETS, STRIPES, Vertex, WINDOWS}
#import surface::{ambient_light, ambient_occlusion, apply_fog, from_grid, is_dithered_out, point_lighting, stroke}
#import surface::{transform_vertex}

@group(1) @binding(2) var shadow_map: texture_depth_2d;
@group(1) @binding(3) var shadow_sampler: sampler_comparison;

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    // On the face: metres from its centre, and its width and height. Centroid keeps the edge samples of MSAA on it.
    @location(2) @interpolate(perspective, centroid) face: vec4f,
    @location(3) @interpolate(flat, either) colour: vec4f,
    @location(4) @interpolate(flat, either) light: vec4f,
    @location(5) @interpolate(flat, either) style: vec4u,
    // How much of a wall it is, rather than a roof or a bevel; and its glow.
    @location(6) wall_glow: vec2f,
}

@vertex
fn vertex_main(modelled: Vertex, instance: Instance) -> Surface {
    let corner = transform_vertex(modelled, instance);
    var out: Surface;
    out.clip = corner.clip;
    out.at = corner.at;
    out.normal = corner.normal;
    out.face = corner.face;
    out.wall_glow = vec2f(corner.wall, corner.glow);
    out.colour = vec4f(unpack_colour(instance.colour), instance.colour.a);
    out.light = vec4f(unpack_colour(instance.light), instance.light.a);
    out.style = vec4u(instance.style.xy, corner.seed, 0u);
    return out;
}

struct Finish {
    albedo: vec3f,
    // The share of the part's glow that shows here.
    glow: vec3f,
    shine: f32,
}

fn windows(in: Surface, pixel: vec2f, pane: vec2f, fill: vec2f) -> Finish {
    let inner = max(in.face.zw - vec2f(0.9, 0.5), vec2f(0.1));
    let count = max(round(inner / pane), vec2f(1.0));
    let cell = (in.face.xy / inner + 0.5) * count;
    let per_cell = pixel * count / inner;
    let inside = step(abs(in.face.x), inner.x * 0.5) * step(abs(in.face.y), inner.y * 0.5) * step(0.98, in.wall_glow.x);
    let centred = fract(cell) - 0.5;
    let glass = inside * stroke(centred.x, fill.x, per_cell.x) * stroke(centred.y, fill.y, per_cell.y);
    let random = random_at(floor(cell), in.style.z);
    let lit = step(0.47, random.x) * (0.25 + 0.75 * random.y * random.y) * (1.0 + centred.y * 0.9);
    let tint = mix(vec3f(1.0, 0.85, 0.7), vec3f(0.9, 1.0, 1.15), random.z);
    return Finish(in.colour.rgb * (1.0 - 0.65 * glass), tint * glass * (lit + 0.012), 0.25 + glass);
}

fn floor_finish(in: Surface, pixel: vec2f) -> Finish {
    let at = in.face.xy;
    let top = step(in.wall_glow.x, 0.02);
    let seam = from_grid(at, 8.0);
    let seams = max(stroke(seam.x, 0.09, pixel.x), stroke(seam.y, 0.09, pixel.y));
    let plate = random_at(floor(at / 8.0), 1u);
    var albedo = in.colour.rgb * (0.86 + 0.24 * plate.x) * (1.0 - 0.55 * seams);
    var glow = vec3f(seams * frame.world.grid * 0.22);
    var shine = 0.25 + 0.3 * plate.y;
    let street = from_grid(at, 64.0);
    if in.style.x == STREETS {
        let road = vec2f(stroke(street.x, 6.5, pixel.x), stroke(street.y, 6.5, pixel.y));
        let kerb = max(stroke(street.x - 6.7, 0.2, pixel.x) * (1.0 - road.y), stroke(street.y - 6.7, 0.2, pixel.y) * (1.0 - road.x));
        let dash = from_grid(at, 8.0);
        let along = stroke(street.x, 0.16, pixel.x) * stroke(dash.y, 2.0, pixel.y) * (1.0 - road.y);
        let across = stroke(street.y, 0.16, pixel.y) * stroke(dash.x, 2.0, pixel.x) * (1.0 - road.x);
        let bars = from_grid(at, 1.6);
        let crossing = road.x * stroke(street.y - 9.5, 1.6, pixel.y) * stroke(bars.x, 0.4, pixel.x)
            + road.y * stroke(street.x - 9.5, 1.6, pixel.x) * stroke(bars.y, 0.4, pixel.y);
        let paved = max(road.x, road.y);
        albedo = mix(albedo, in.colour.rgb * 0.45, paved) + in.colour.rgb * (kerb * 1.2 + crossing * 0.9);
        glow += vec3f(along + across);
        shine = mix(shine, 0.8, paved);
    } else {
        let stud = from_grid(at, 32.0);
        glow += vec3f(stroke(stud.x, 0.9, pixel.x) * stroke(stud.y, 0.12, pixel.y) + stroke(stud.x, 0.12, pixel.x) * stroke(stud.y, 0.9, pixel.y)) * 2.0;
        albedo *= 1.0 - 0.3 * max(stroke(street.x, 1.0, pixel.x), stroke(street.y, 1.0, pixel.y));
    }
    return Finish(albedo, glow * top, shine);
}

fn finish_of(in: Surface, pixel: vec2f) -> Finish {
    let kind = in.style.x;
    if kind >= DECK {
        return floor_finish(in, pixel);
    } else if kind == WINDOWS || kind == BANDS {
        let ribbon = kind == BANDS;
        return windows(in, pixel, select(vec2f(1.45, 1.85), vec2f(2.6, 2.6), ribbon), select(vec2f(0.29, 0.27), vec2f(0.47, 0.16), ribbon));
    } else if kind == PANELS {
        let count = max(round(in.face.zw / 2.6), vec2f(1.0));
        let cell = (in.face.xy / in.face.zw + 0.5) * count;
        let seam = from_grid(cell, 1.0) * in.face.zw / count;
        let seams = max(stroke(seam.x, 0.04, pixel.x), stroke(seam.y, 0.04, pixel.y));
        return Finish(in.colour.rgb * (0.88 + 0.2 * random_at(floor(cell), in.style.z).x) * (1.0 - 0.5 * seams), vec3f(1.0), 0.4);
    } else if kind == STRIPES {
        let period = clamp(min(in.face.z, in.face.w) * 0.7, 0.9, 3.0);
        let stripe = stroke(from_grid(vec2f(in.face.x + in.face.y), period).x, period * 0.22, pixel.x + pixel.y);
        return Finish(mix(in.colour.rgb, in.light.rgb, stripe * 0.7), vec3f(stripe), 0.3);
    }
    return Finish(in.colour.rgb, vec3f(1.0), 0.45);
}

fn shadow_factor(at: vec3f, normal: vec3f) -> f32 {
    let texel = frame.eye.shadow_texel;
    let lifted = at + (normal * 1.6 + frame.world.planet_towards) * texel * frame.world.light_map.z * 2.0;
    let on_map = (frame.world.shadow_from_world * vec4f(lifted, 1.0)).xyz;
    let uv = on_map.xy * vec2f(0.5, -0.5) + 0.5;
    let spread = vec2f(0.6, 0.3) * texel;
    let share = textureSampleCompareLevel(shadow_map, shadow_sampler, uv + spread, on_map.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv - spread, on_map.z);
    return select(1.0, share * 0.5, all(abs(on_map.xy) < vec2f(1.0)));
}

fn shade(in: Surface, pixel: vec2f) -> vec4f {
    let normal = normalize(in.normal);
    let ray = normalize(in.at - frame.world.head);
    let charred = in.colour.a;
    let heat = in.light.a;
    let finish = finish_of(in, pixel);
    let albedo = mix(finish.albedo, finish.albedo * vec3f(0.3, 0.24, 0.2), charred);

    let sunward = dot(normal, frame.world.planet_towards);
    var planet = vec3f(0.0);
    if sunward > 0.0 {
        planet = frame.world.planet_light * shadow_factor(in.at, normal);
    }
    let sky = ambient_light(normal) * ambient_occlusion(in.at.y, 1.0 - abs(normal.y));
    // Lamps are strong enough to light dark paving, which would bleach pale paint.
    let lamps = point_lighting(in.at, normal) / (1.0 + 7.0 * max(albedo.r, max(albedo.g, albedo.b)));
    var colour = albedo * (sky * 1.35 + planet * sunward * 1.7 + lamps * 1.5);
    let glancing = 1.0 - abs(dot(normal, ray));
    let highlight = pow(max(dot(normal, normalize(frame.world.planet_towards - ray)), 0.0), 40.0);
    let air = haze(ray);
    colour += finish.shine * (planet * highlight * 0.12 + air * glancing * glancing * glancing * 0.7);

    // Fire turns the windows orange, and then they go dark.
    let flicker = 0.75 + 0.25 * frame.eye.flashing * sin(frame.world.seconds * 11.0 + f32(in.style.z) + in.face.x * 1.3);
    var glow = finish.glow * in.wall_glow.y * mix(in.light.rgb * (1.0 - charred), vec3f(1.6, 0.36, 0.04) * flicker, heat);
    glow += vec3f(0.1, 0.016, 0.002) * heat * flicker;
    if (in.style.y & GHOST) != 0u {
        let scan = 0.75 + 0.25 * sin(in.at.y * 5.0 - frame.world.seconds * 5.0);
        colour = vec3f(0.0);
        glow = in.light.rgb * (0.22 + 0.2 * normal.y + 1.1 * glancing * glancing) * scan;
    }

    // The stripes lie on the surface, so that both eyes see the same ones.
    if distance(in.at, frame.world.head) < frame.eye.too_near {
        let stripe = step(0.5, fract((in.face.x + in.face.y) * 14.0 / frame.eye.too_near));
        colour = mix(colour, vec3f(0.9, 0.0, 0.7), 0.1 + 0.6 * stripe);
        glow = vec3f(0.0);
    }

    return apply_fog(colour, glow, air, in.at, in.style.y);
}

@fragment
fn fragment_main(in: Surface) -> @location(0) vec4f {
    return shade(in, max(fwidth(in.face.xy), vec2f(0.0001)));
}

// Only moving things pay for being able to drop pixels.
@fragment
fn fragment_moving(in: Surface) -> @location(0) vec4f {
    let pixel = max(fwidth(in.face.xy), vec2f(0.0001));
    if is_dithered_out(in.clip.xy, in.style.y) {
        discard;
    }
    return shade(in, pixel);
}
