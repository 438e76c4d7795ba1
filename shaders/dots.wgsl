// Shipments. Where one is follows from the start of its leg and the time, so nothing is uploaded while it flies.

#import common::{CLIPPED, TAU, fog_depth, fog_transmittance, frame, ticks_since, unpack_colour}
#import scene_depth::unhidden

override LOW_QUALITY: bool;

struct Dot {
    @location(0) along: vec2i,
    @location(1) across: vec4i,
    @location(2) launched: u32,
    @location(3) ticks_rise: vec2u,
    @location(4) colour: vec4f,
}

struct DotVertex {
    @builtin(position) clip: vec4f,
    // In radii from its centre: to the right and up, and then along its trail and across that.
    @location(0) corner: vec4f,
    @location(1) @interpolate(flat, either) colour: vec4f,
    // Its shape, the width of a pixel across it, and the length of its trail.
    @location(2) @interpolate(flat, either) outline: vec3f,
}

const PER_METRE = 16.0;
// In the order of `LegKind`.
const DIRECT = 0u;
const HOP = 1u;
const LINK = 2u;
const HAUL = 3u;
const ARCH = 32u;
const FIRST = 64u;
const LAST = 128u;

const RADIUS_METRES = 0.3;
// As angles, so that a dot is the same share of the picture at any resolution. The second is so that one passing the
// camera does not fill the picture.
const MIN_RADIUS_RADIANS = 0.0019;
const MAX_RADIUS_RADIANS = 0.008;
// One that would be smaller than this is fainter instead.
const MIN_RADIUS_PIXELS = 1.0;
// It grows over the first so much of its flight, and shrinks over the last.
const GROWTH_METRES = 1.5;
// The trail shows which way a dot flies, and joins those of one route into a line.
const TRAIL_METRES = 5.5;
const TRAIL_OPACITY = 0.7;
// Of the circle that holds every shape, in radii.
const HOLDS = 1.05;

// A lane stands out from the hops that feed it.
fn size_of(kind: u32) -> f32 {
    switch kind {
        case HOP: { return 0.75; }
        case LINK: { return 1.2; }
        case HAUL: { return 3.0; }
        default: { return 0.9; }
    }
}

// `bulge` is from the straight line to the middle of the leg.
fn point_on_leg(start: vec3f, end: vec3f, bulge: vec3f, is_arch: bool, share: f32) -> vec3f {
    if is_arch {
        return mix(start, end, 0.5 - 0.5 * cos(share * TAU * 0.5)) + bulge * sin(share * TAU * 0.5);
    }
    return mix(start, end, share) + bulge * 4.0 * share * (1.0 - share);
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, shipment: Dot) -> DotVertex {
    let flown = ticks_since(shipment.launched, frame.world.factory_tick, frame.world.factory_blend) / f32(shipment.ticks_rise.x);
    var out: DotVertex;
    out.clip = CLIPPED;
    if !(flown >= 0.0 && flown < 1.0) {
        return out;
    }
    let style = u32(round(shipment.colour.a * 255.0));
    let kind = (style >> 3u) & 3u;
    let is_arch = (style & ARCH) != 0u;
    let along = vec2f(shipment.along - vec2i(frame.world.dot_origin)) / PER_METRE;
    let across = vec4f(shipment.across) / PER_METRE;
    let start = vec3f(along.x, across.xy);
    let end = vec3f(along.y, across.zw);
    let way = end - start;

    // Off a lane, each route bows to its right, so that two-way traffic keeps apart.
    let bow = select(0.0, min(0.05, 8.0 / max(length(way.xz), 0.1)), kind == DIRECT || kind == HAUL);
    let bulge = vec3f(-way.z * bow, f32(shipment.ticks_rise.y) / PER_METRE, way.x * bow);
    let metres = max(length(way) + bulge.y * select(0.5, 1.5, is_arch), 0.1);
    let at = point_on_leg(start, end, bulge, is_arch, flown);

    let away = at - frame.world.head;
    let range = length(away);
    let pixel = frame.eye.pixel * range;
    let from_ends = min(select(1.0, flown, (style & FIRST) != 0u), select(1.0, 1.0 - flown, (style & LAST) != 0u));
    let size = size_of(kind) * smoothstep(0.0, GROWTH_METRES, from_ends * metres);
    let wanted = clamp(RADIUS_METRES, range * MIN_RADIUS_RADIANS, range * MAX_RADIUS_RADIANS) * size;
    let radius = max(wanted, pixel * MIN_RADIUS_PIXELS);

    // The trail lies in the plane of the dot, where the head sees the way that it came.
    let behind = point_on_leg(start, end, bulge, is_arch, max(flown - TRAIL_METRES * size / metres, 0.0)) - at;
    let forward = cross(frame.world.up, frame.world.right);
    let seen = behind - away * dot(behind, forward) / max(dot(away, forward), 1.0);
    let trail = vec2f(dot(seen, frame.world.right), dot(seen, frame.world.up)) / radius + vec2f(0.0, 0.0001);
    let reach = clamp(length(trail), HOLDS * 2.0, 16.0);
    // One triangle round the circle, with its tip at the end of the trail.
    let half_base = HOLDS * (reach + HOLDS) / sqrt(reach * reach - HOLDS * HOLDS);
    let on_trail = select(vec2f(-HOLDS, (f32(index) * 2.0 - 1.0) * half_base), vec2f(reach, 0.0), index == 2u);
    let axis = normalize(trail);
    out.corner = vec4f(axis * on_trail.x + vec2f(-axis.y, axis.x) * on_trail.y, on_trail);
    out.clip = frame.eye.clip_from_world * vec4f(at + (frame.world.right * out.corner.x + frame.world.up * out.corner.y) * radius, 1.0);
    out.colour = vec4f(unpack_colour(shipment.colour) * 1.5, 1.0) * fog_transmittance(fog_depth(at) * 1.5 - 0.5) * smoothstep(3.0, 9.0, range) * wanted / radius;
    out.outline = vec3f(f32(style & 7u), pixel / radius, min(length(trail), reach));
    return out;
}

// Roughly the distance outside the shape, in the order of `DotShape`.
fn shape_distance(shape: u32, at: vec2f) -> f32 {
    let fold = abs(at);
    switch shape {
        case 1u: { return max(fold.x, fold.y) - 0.68; }
        case 2u: { return (fold.x + fold.y - 0.95) * 0.707; }
        case 3u: { return max(fold.x * 0.866 + at.y * 0.5 - 0.42, -at.y - 0.62); }
        case 4u: { return abs(length(at) - 0.62) - 0.24; }
        case 5u: { return max(min(fold.x, fold.y) - 0.28, max(fold.x, fold.y) - 0.88); }
        case 6u: { return max(fold.x * 0.866 + fold.y * 0.5, fold.y) - 0.74; }
        case 7u: { return max(fold.x - 0.88, fold.y - 0.42); }
        default: { return length(at) - 0.78; }
    }
}

@fragment
fn fragment_main(in: DotVertex) -> @location(0) vec4f {
    let body = clamp(0.5 - shape_distance(u32(in.outline.x), in.corner.xy) / in.outline.y, 0.0, 1.0);
    // It starts at the edge of the shape, so that a hollow one stays hollow.
    let left = clamp(1.0 - in.corner.z / in.outline.z, 0.0, 1.0) * step(0.6, in.corner.z);
    let trail = clamp(0.5 - (abs(in.corner.w) - 0.1 - 0.2 * left) / in.outline.y, 0.0, 1.0) * left * TRAIL_OPACITY;
    var colour = in.colour * mix(vec4f(vec3f(0.6), 1.0) * trail, vec4f(1.0), body);
    if !LOW_QUALITY {
        colour *= unhidden(in.clip, 0.2);
    }
    return colour;
}
