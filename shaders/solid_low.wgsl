// Solids at low quality, and in reflections. Light is worked out for each vertex, and every finish is one grid of cells.

#import common::{frame, hash, haze}
#import instance::{GHOST, Instance, Vertex}
#import maps::{lamp_light, plain_light, tug_shade}
#import model::material_colour
#import patterns::{LIT_SHARE, SIGN, STREETS, STRIPES, cladding_of, from_grid, in_cells, stripe_period, windows_of}
#import surface::{WorldVertex, apply_fog, is_dithered_out, transform_model, transform_shape}

override IS_MODEL: bool;
override IS_FLOOR: bool;
override HAS_TEXTURES: bool;
override IS_MIRRORED: bool;
override MARKS_TOO_NEAR: bool;

// A model has many small triangles, and each shades a block of pixels. So its lamps and its haze are found for each
// vertex too, unless a texture decides how much of the lamps' light it takes.
fn is_lit_by_vertex() -> bool {
    return IS_MODEL && !HAS_TEXTURES;
}

// How the grid is drawn.
const NONE = 0u;
const SEAMS = 1u;
const PANES = 2u;
const BARS = 3u;
const PLATES = 4u;
const ROADS = 5u;
const LETTERS = 6u;

// The share of a bar's paint that is its light's colour.
const BAR_PAINT = 0.7;

struct Surface {
    @builtin(position) clip: vec4f,
    // The fourth is its glow.
    @location(0) at: vec4f,
    // In cells of the finish; and the normal, over the ground.
    @location(1) cell_normal: vec4f,
    // From the sky and the planet, or the haze if it is lit by vertex; and how much of a wall it is.
    @location(2) lit: vec4f,
    // With its light on it, if it is lit by vertex. The fourth is how far the pattern darkens it.
    @location(3) albedo: vec4f,
    // The fourth is how hot it is.
    @location(4) @interpolate(flat, either) light: vec4f,
    // Half the size of what is inside a cell, and how many cells there are each way.
    @location(5) @interpolate(flat, either) fill_count: vec4f,
    // How its grid is drawn, its flags, a seed, and its textures' layers.
    @location(6) @interpolate(flat, either) style: vec4u,
    // Its u and v, its opacity, and the opacity below which it is not drawn.
    @location(7) mapping: vec4f,
}

// All the light on a point. Walls darken towards their feet.
fn light_on(at: vec3f, normal: vec3f, wall: f32, plain: vec3f, albedo: vec3f) -> vec3f {
    return plain * (1.0 - 0.45 * wall * saturate(1.0 - abs(at.y) * 0.25)) + lamp_light(at, normal, albedo);
}

fn surface_of(corner: WorldVertex, instance: Instance) -> Surface {
    let letter = max(min(corner.face.z, corner.face.w) * 0.8, 0.5);
    let windows = select(windows_of(corner.finish), vec4f(vec2f(letter), 0.3, 0.34), corner.finish == SIGN);
    let cladding = cladding_of(corner.finish, IS_MODEL);
    var cells = in_cells(corner.face, select(0.0, 0.5, windows.x > 0.0), select(cladding.xy, windows.xy, windows.x > 0.0));
    var fill = 0.5 - cladding.z / cladding.xy;
    var grid = select(NONE, SEAMS, cladding.z > 0.0);
    var darkens = 0.5;
    if IS_FLOOR {
        cells = vec4f(corner.face.xy / 8.0 + 512.0, 0.0, 0.0);
        fill = vec2f(0.489);
        grid = select(PLATES, ROADS, corner.finish == STREETS);
    } else if windows.x > 0.0 {
        fill = windows.zw;
        grid = select(PANES, LETTERS, corner.finish == SIGN);
        darkens = 0.85;
    } else if corner.finish == STRIPES {
        cells.x = (corner.face.x + corner.face.y) / stripe_period(corner.face.zw) + 512.5;
        fill.x = 0.22;
        grid = BARS;
    }

    let charred = instance.colour.a;
    let heat = instance.light.a;
    let flicker = 0.75 + 0.25 * frame.eye.flashing * sin(frame.world.seconds * 11.0 + f32(corner.seed));
    // Stains, wet and metal all darken a surface at higher qualities.
    var albedo = corner.albedo.rgb * mix(vec3f(select(0.85, 0.7, IS_FLOOR) - 0.25 * corner.metallic_roughness.x), vec3f(0.2, 0.16, 0.13), charred);
    var light = mix(corner.light * (1.0 - charred), vec3f(1.6, 0.36, 0.04) * flicker, heat);
    var glow = corner.glow;
    if (instance.style.y & GHOST) != 0u {
        let glancing = 1.0 - abs(dot(corner.normal, normalize(corner.at - frame.world.head)));
        glow = (0.22 + 0.2 * corner.normal.y + 1.1 * glancing * glancing) * (0.75 + 0.25 * sin(corner.at.y - frame.world.seconds * 5.0));
        albedo = vec3f(0.0);
        grid = NONE;
    }
    var lit = vec4f(plain_light(corner.normal), corner.wall);
    if is_lit_by_vertex() {
        let falling = light_on(corner.at, corner.normal, corner.wall, lit.rgb, albedo);
        albedo *= falling;
        glow += f32(grid == BARS) * BAR_PAINT * dot(falling, vec3f(0.333));
        lit = vec4f(haze(normalize(corner.at - frame.world.head)), corner.wall);
    }
    return Surface(corner.clip, vec4f(corner.at, glow), vec4f(cells.xy, corner.normal.xz), lit, vec4f(albedo, darkens),
        vec4f(light, heat * flicker), vec4f(fill, cells.zw), vec4u(grid, instance.style.y, corner.seed, corner.layers),
        vec4f(corner.mapping.xy, corner.albedo.a, corner.mapping.w));
}

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> Surface {
    return surface_of(transform_shape(vertex, instance), instance);
}

@vertex
fn vertex_model(@builtin(vertex_index) index: u32, instance: Instance) -> Surface {
    return surface_of(transform_model(index, instance, HAS_TEXTURES), instance);
}

struct Shaded {
    colour: vec4f,
    is_cut_out: bool,
}

fn shade(in: Surface) -> Shaded {
    let at = in.at.xyz;
    let cell = in.cell_normal.xy;
    let grid = in.style.x;
    let has_panes = !IS_FLOOR && (grid == PANES || grid == LETTERS);
    let has_bars = !IS_FLOOR && grid == BARS;
    let sharpness = 1.0 / max(fwidth(cell), vec2f(0.00001));
    let fill = in.fill_count.xy;
    // What is thinner than a pixel, be it a seam or a pane, fades instead of crawling.
    let seamed = max(saturate((fill - abs(fract(cell) - 0.5)) * sharpness + 0.5), 1.0 - (1.0 - 2.0 * fill) * sharpness);
    let edges = min(seamed, min(2.0 * fill * sharpness, vec2f(1.0)));
    let inside = select(edges.x * edges.y, edges.x, has_bars);
    let whole = bitcast<vec2u>(vec2i(floor(cell)));
    let random = f32(hash(whole.x * 73856093u + whole.y * 19349663u + in.style.z * 83492791u) >> 22u) / 1023.0;

    let is_pane = all(cell > vec2f(0.0)) && all(cell < in.fill_count.zw) && in.lit.w > 0.98;
    let glass = inside * f32(is_pane);
    var tone = select((0.87 + 0.22 * random) * (1.0 - in.albedo.a * (1.0 - inside)), 1.0 - in.albedo.a * glass, has_panes);
    var glow = select(1.0, glass * (select(0.004, 0.06 + random * 0.8, random < LIT_SHARE) + f32(grid == LETTERS) * 0.25), has_panes);
    if !IS_FLOOR && (grid == NONE || has_bars) {
        tone = 1.0;
        glow = select(1.0, inside, has_bars);
    }
    if IS_FLOOR {
        // A street's cells are 8 m, and it has one every eight.
        let off = from_grid(cell, 8.0);
        let road = saturate((select(0.125, 0.81, grid == ROADS) - off) * sharpness + 0.5);
        let line = min(saturate((0.02 - off) * sharpness + 0.5), 0.04 * sharpness) * step(abs(fract(cell.yx) - 0.5), vec2f(0.25)) * (1.0 - road.yx);
        tone = mix(tone, select(0.7 * tone, 0.45, grid == ROADS), max(road.x, road.y));
        glow = ((1.0 - inside) * frame.world.grid * 0.22 + (line.x + line.y) * 0.6 * f32(grid == ROADS)) * step(in.lit.w, 0.02);
    }

    var albedo = mix(in.albedo.rgb * tone, in.light.rgb * f32(!is_lit_by_vertex()), f32(has_bars) * inside * BAR_PAINT);
    var light = in.light.rgb;
    var is_cut_out = false;
    if HAS_TEXTURES {
        let base = material_colour(in.style.w, 0u, in.mapping.xy);
        albedo *= base.rgb;
        light *= select(material_colour(in.style.w, 1u, in.mapping.xy).rgb, vec3f(1.0), (in.style.y & GHOST) != 0u);
        is_cut_out = base.a * in.mapping.z < in.mapping.w;
    }
    let away = at - frame.world.head;
    var colour = albedo;
    var air = in.lit.rgb;
    if !is_lit_by_vertex() {
        colour *= light_on(at, vec3f(in.cell_normal.z, 0.0, in.cell_normal.w), in.lit.w, in.lit.rgb, albedo);
        air = haze(normalize(away));
    }
    if IS_FLOOR {
        colour *= tug_shade(at);
    }
    var shining = light * (glow * in.at.w) + vec3f(0.1, 0.016, 0.002) * in.light.a;

    if MARKS_TOO_NEAR && length(away) < frame.eye.too_near {
        colour = mix(colour, vec3f(0.9, 0.0, 0.7), 0.1 + 0.6 * step(0.5, fract((at.x + at.y + at.z) * 14.0 / frame.eye.too_near)));
        shining = vec3f(0.0);
    }
    return Shaded(apply_fog(colour, shining, air, at, in.style.y), is_cut_out);
}

@fragment
fn fragment_main(in: Surface) -> @location(0) vec4f {
    let shaded = shade(in);
    if HAS_TEXTURES && shaded.is_cut_out {
        discard;
    }
    return shaded.colour;
}

@fragment
fn fragment_dithered(in: Surface) -> @location(0) vec4f {
    let shaded = shade(in);
    if is_dithered_out(in.clip, in.style.y) || shaded.is_cut_out || (IS_MIRRORED && in.at.y < frame.eye.lowest) {
        discard;
    }
    return shaded.colour;
}
