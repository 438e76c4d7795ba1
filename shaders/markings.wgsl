// The cables of lanes, the signs on masts, and tints on the floor. Each is one quad, and its pattern is drawn here.

#import common::{fog_depth, fog_transmittance, frame, quad_corner, unpack_colour}
#import scene_depth::unhidden

override LOW_QUALITY: bool;

struct Marking {
    @location(0) start_width: vec4f,
    @location(1) end_along: vec4f,
    @location(2) colour: vec4f,
    @location(3) kind: u32,
}

struct MarkingVertex {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    // From -1 to 1; but on a cable, metres across it and along it. The third is half of its width.
    @location(1) place: vec3f,
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) kind: u32,
}

// In the order of `MarkingKind`.
const FULL_CABLE = 1u;
const DASHES = 2u;
const LINE = 3u;
const TILE = 4u;
const STRIPED_TILE = 5u;
const RINGED_TILE = 6u;
const STAIN = 7u;
const DISC = 8u;
const DIAMOND = 9u;
const CROSS = 10u;
const RING = 11u;

const ARROW_GAP_METRES = 8.0;
const DASH_METRES = 2.6;
// Half of the least width of a cable's arrowheads, and of a sign.
const MIN_ARROW_PIXELS = 3.5;
const MIN_SIGN_PIXELS = 7.5;
// Half of the most, as an angle, so that one near the camera does not fill the picture.
const MAX_RADIANS = 0.018;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, marking: Marking) -> MarkingVertex {
    let corner = quad_corner(index);
    let way = marking.end_along.xyz - marking.start_width.xyz;
    let share = corner.y * 0.5 + 0.5;
    var at = marking.start_width.xyz + way * share;
    let away = at - frame.world.head;
    let pixel = frame.eye.pixel * length(away);
    var half_width = marking.start_width.w * 0.5;
    var place = corner;
    if marking.kind < TILE {
        half_width = max(half_width, pixel * MIN_ARROW_PIXELS);
        at += normalize(cross(way, away) + frame.world.right * 0.0001) * corner.x * half_width;
        place = vec2f(corner.x * half_width, marking.end_along.w + length(way) * share);
    } else if marking.kind < DISC {
        let across = vec2f(cos(marking.end_along.w), sin(marking.end_along.w));
        at += vec3f(dot(corner, across), 0.0, corner.y * across.x - corner.x * across.y) * half_width;
    } else {
        at += (frame.world.right * corner.x + frame.world.up * corner.y) * max(min(half_width, length(away) * MAX_RADIANS), pixel * MIN_SIGN_PIXELS);
    }
    let colour = vec4f(unpack_colour(marking.colour), marking.colour.a);
    return MarkingVertex(frame.eye.clip_from_world * vec4f(at, 1.0), at, vec3f(place, half_width), colour, marking.kind);
}

// How much of a pixel is inside an edge, from how far outside it the pixel's centre is.
fn cover(outside: f32, pixel: f32) -> f32 {
    return clamp(0.5 - outside / pixel, 0.0, 1.0);
}

// Each of these returns how much of the marking's colour a pixel gets, and how much of what is behind it is hidden.

// A line with arrowheads. A full one is thicker, and they are packed along it.
fn cable(in: MarkingVertex, pixel: vec2f) -> vec2f {
    let across = abs(in.place.x);
    let is_full = in.kind == FULL_CABLE;
    let half_width = min(in.place.z, max(distance(in.at, frame.world.head) * MAX_RADIANS, pixel.x * MIN_ARROW_PIXELS));
    let thickness = max(min(half_width * select(0.12, 0.16, is_full), 0.4), pixel.x * 0.55);
    if in.kind == LINE {
        return vec2f(cover(across - thickness, pixel.x));
    } else if in.kind == DASHES {
        let dash = cover(abs(fract(in.place.y / DASH_METRES) - 0.5) * DASH_METRES - DASH_METRES * 0.3, pixel.y);
        return vec2f(1.4, 1.0) * dash * cover(across - thickness * 1.6, pixel.x);
    }
    let gap = select(ARROW_GAP_METRES, ARROW_GAP_METRES / 2.0, is_full);
    let from_arrow = abs(fract((in.place.y + across * 1.3) / gap) - 0.5) * gap;
    let arrow = cover(from_arrow - max(half_width * 0.3, pixel.y * 0.6), pixel.y + pixel.x) * cover(across - half_width + pixel.x, pixel.x);
    return vec2f(1.0) * max(cover(across - thickness, pixel.x), arrow);
}

fn tile(in: MarkingVertex, pixel: f32) -> vec2f {
    let at = in.place.xy;
    var strength = 1.0;
    if in.kind == STRIPED_TILE {
        strength -= 0.6 * cover(abs(fract((at.x + at.y) * 1.5) - 0.5) / 1.5 - 0.1, pixel * 1.5);
    } else if in.kind == RINGED_TILE {
        strength += 1.2 * cover(abs(length(at) - 0.3) - 0.05, pixel);
    }
    return vec2f(strength, 1.0) * cover(max(abs(at.x), abs(at.y)) - 0.95, pixel);
}

// Soot or dust, with streaks thrown out from its middle.
fn stain(at: vec2f) -> vec2f {
    let way = at / max(length(at), 0.001);
    let saw = abs(fract(vec2f(way.x * 1.7 + way.y * 0.9, way.y * 2.9 - way.x * 1.3)) - 0.5);
    return vec2f(1.0 - smoothstep(0.2, 1.0 - 0.55 * saw.x - 0.35 * saw.y, length(at)));
}

// A signal's shape, on a dark disc.
fn sign_on_disc(in: MarkingVertex, pixel: f32) -> vec2f {
    let fold = abs(in.place.xy);
    var outside = max(fold.x - 0.6, fold.y - 0.2);
    switch in.kind {
        case DISC: { outside = length(fold) - 0.55; }
        case DIAMOND: { outside = (fold.x + fold.y - 0.7) * 0.707; }
        case CROSS: { outside = max(abs(fold.x - fold.y) * 0.707 - 0.16, length(fold) - 0.75); }
        case RING: { outside = abs(length(fold) - 0.5) - 0.13; }
        default: {}
    }
    return vec2f(1.4 * cover(outside, pixel), 0.85 * cover(length(fold) - 1.0 + pixel, pixel));
}

@fragment
fn fragment_main(in: MarkingVertex) -> @location(0) vec4f {
    let slopes = vec4f(dpdx(in.place.xy), dpdy(in.place.xy));
    let pixel = max(vec2f(length(slopes.xz), length(slopes.yw)), vec2f(0.0001));
    var shares: vec2f;
    if in.kind < TILE {
        shares = cable(in, pixel);
    } else if in.kind == STAIN {
        shares = stain(in.place.xy);
    } else if in.kind < DISC {
        shares = tile(in, max(pixel.x, pixel.y));
    } else {
        shares = sign_on_disc(in, pixel.x);
    }
    var fade = fog_transmittance(fog_depth(in.at) * 1.5 - 0.5) * smoothstep(3.0, 12.0, distance(in.at, frame.world.head));
    if !LOW_QUALITY {
        fade *= unhidden(in.clip, 0.005);
    }
    return vec4f(in.colour.rgb * shares.x, shares.y) * in.colour.a * fade;
}
