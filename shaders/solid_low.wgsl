// Solids at low quality. Light is worked out for each vertex, and every finish is one grid of cells.

#import common::{frame, hash, haze, unpack_colour}
#import instance::{BANDS, DECK, GHOST, Instance, PANELS, STREETS, STRIPES, Vertex, WINDOWS}
#import surface::{ambient_light, ambient_occlusion, apply_fog, from_grid, is_dithered_out, point_lighting}
#import surface::{transform_vertex}

struct Surface {
    @builtin(position) clip: vec4f,
    // The fourth is its glow.
    @location(0) at: vec4f,
    // In cells of the finish; and the normal, over the ground.
    @location(1) cell_normal: vec4f,
    // From the sky and the planet; and how much of a wall it is.
    @location(2) lit: vec4f,
    // The fourth is how far the pattern darkens it.
    @location(3) @interpolate(flat, either) albedo: vec4f,
    // The fourth is how hot it is.
    @location(4) @interpolate(flat, either) light: vec4f,
    // Half the size of what is inside a cell, and how many cells there are each way.
    @location(5) @interpolate(flat, either) fill_count: vec4f,
    @location(6) @interpolate(flat, either) style: vec4u,
}

@vertex
fn vertex_main(modelled: Vertex, instance: Instance) -> Surface {
    let corner = transform_vertex(modelled, instance);
    let kind = instance.style.x;
    let size = corner.face.zw;
    var cell = vec2f(0.5);
    var fill = vec2f(1.0);
    var count = vec2f(1.0e6);
    var darkens = 0.0;
    if kind >= DECK {
        cell = corner.face.xy / 8.0 + 512.0;
        fill = vec2f(0.489);
        darkens = 0.55;
    } else if kind == WINDOWS || kind == BANDS {
        let inner = max(size - vec2f(0.9, 0.5), vec2f(0.1));
        count = max(round(inner / select(vec2f(1.45, 1.85), vec2f(2.6), kind == BANDS)), vec2f(1.0));
        cell = (corner.face.xy / inner + 0.5) * count;
        fill = select(vec2f(0.29, 0.27), vec2f(0.47, 0.16), kind == BANDS);
        darkens = 0.65;
    } else if kind == PANELS {
        cell = (corner.face.xy / size + 0.5) * max(round(size / 2.6), vec2f(1.0));
        fill = vec2f(0.485);
        darkens = 0.5;
    } else if kind == STRIPES {
        cell.x = (corner.face.x + corner.face.y) / clamp(min(size.x, size.y) * 0.7, 0.9, 3.0) + 512.5;
        fill.x = 0.22;
    }

    let charred = instance.colour.a;
    let heat = instance.light.a;
    let flicker = 0.75 + 0.25 * frame.eye.flashing * sin(frame.world.seconds * 11.0 + f32(corner.seed));
    var albedo = unpack_colour(instance.colour) * mix(vec3f(1.0), vec3f(0.3, 0.24, 0.2), charred);
    var light = mix(unpack_colour(instance.light) * (1.0 - charred), vec3f(1.6, 0.36, 0.04) * flicker, heat);
    var glow = corner.glow;
    var style = vec4u(kind, instance.style.y, corner.seed, 0u);
    if (instance.style.y & GHOST) != 0u {
        let glancing = 1.0 - abs(dot(corner.normal, normalize(corner.at - frame.world.head)));
        glow = (0.22 + 0.2 * corner.normal.y + 1.1 * glancing * glancing) * (0.75 + 0.25 * sin(corner.at.y - frame.world.seconds * 5.0));
        albedo = vec3f(0.0);
        style.x = 0u;
    }
    let planet = frame.world.planet_light * max(dot(corner.normal, frame.world.planet_towards), 0.0);
    let lit = vec4f(ambient_light(corner.normal) * 1.35 + planet * 1.36, corner.wall);
    return Surface(corner.clip, vec4f(corner.at, glow), vec4f(cell, corner.normal.xz), lit, vec4f(albedo, darkens),
        vec4f(light, heat * flicker), vec4f(fill, count), style);
}

fn shade(in: Surface, per_cell: vec2f) -> vec4f {
    let at = in.at.xyz;
    let cell = in.cell_normal.xy;
    let kind = in.style.x;
    let has_panes = kind == WINDOWS || kind == BANDS;
    let sharpness = 1.0 / per_cell;
    let fill = in.fill_count.xy;
    // What is thinner than a pixel, be it a seam or a pane, fades instead of crawling.
    let seamed = max(saturate((fill - abs(fract(cell) - 0.5)) * sharpness + 0.5), 1.0 - (1.0 - 2.0 * fill) * sharpness);
    let edges = min(seamed, min(2.0 * fill * sharpness, vec2f(1.0)));
    let inside = select(edges.x * edges.y, edges.x, kind == STRIPES);
    let whole = bitcast<vec2u>(vec2i(floor(cell)));
    let random = f32(hash(whole.x * 73856093u + whole.y * 19349663u + in.style.z * 83492791u) >> 22u) / 1023.0;

    let is_pane = all(cell > vec2f(0.0)) && all(cell < in.fill_count.zw) && in.lit.w > 0.98;
    let glass = inside * f32(is_pane);
    var tone = select((0.87 + 0.22 * random) * (1.0 - in.albedo.a * (1.0 - inside)), 1.0 - in.albedo.a * glass, has_panes);
    var glow = select(1.0, glass * (select(0.0, 1.5 * random - 0.55, random > 0.47) + 0.012), has_panes);
    if kind == 0u || kind == STRIPES {
        tone = 1.0;
        glow = select(1.0, inside, kind == STRIPES);
    }
    if kind >= DECK {
        // A street's cells are 8 m, and it has one every eight.
        let off = from_grid(cell, 8.0);
        let road = saturate((select(0.125, 0.81, kind == STREETS) - off) * sharpness + 0.5);
        let line = min(saturate((0.02 - off) * sharpness + 0.5), 0.04 * sharpness) * step(abs(fract(cell.yx) - 0.5), vec2f(0.25)) * (1.0 - road.yx);
        tone = mix(tone, select(0.7 * tone, 0.45, kind == STREETS), max(road.x, road.y));
        glow = ((1.0 - inside) * frame.world.grid * 0.22 + (line.x + line.y) * f32(kind == STREETS)) * step(in.lit.w, 0.02);
    }

    let albedo = mix(in.albedo.rgb * tone, in.light.rgb, f32(kind == STRIPES) * inside * 0.7);
    let lamps = point_lighting(at, vec3f(in.cell_normal.z, 0.0, in.cell_normal.w)) / (1.0 + 7.0 * max(albedo.r, max(albedo.g, albedo.b)));
    var colour = albedo * (in.lit.rgb * ambient_occlusion(at.y, in.lit.w) + lamps * 1.5);
    var shining = in.light.rgb * (glow * in.at.w) + vec3f(0.1, 0.016, 0.002) * in.light.a;

    let away = at - frame.world.head;
    let range_squared = dot(away, away);
    if range_squared < frame.eye.too_near * frame.eye.too_near {
        colour = mix(colour, vec3f(0.9, 0.0, 0.7), 0.1 + 0.6 * step(0.5, fract((at.x + at.y + at.z) * 14.0 / frame.eye.too_near)));
        shining = vec3f(0.0);
    }
    return apply_fog(colour, shining, haze(away * inverseSqrt(range_squared)), at, in.style.y);
}

@fragment
fn fragment_main(in: Surface) -> @location(0) vec4f {
    return shade(in, max(fwidth(in.cell_normal.xy), vec2f(0.00001)));
}

@fragment
fn fragment_moving(in: Surface) -> @location(0) vec4f {
    let per_cell = max(fwidth(in.cell_normal.xy), vec2f(0.00001));
    if is_dithered_out(in.clip.xy, in.style.y) {
        discard;
    }
    return shade(in, per_cell);
}
