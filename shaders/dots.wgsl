// Shipments. Where one is follows from its launch and the time, so nothing is uploaded while it flies.

#import common::{CLIPPED, fog_depth, fog_transmittance, frame, random3, ticks_since, unpack_colour}

struct Dot {
    @location(0) along: vec2i,
    @location(1) across: vec4i,
    @location(2) launched: u32,
    @location(3) flight: vec2u,
    @location(4) colour: vec4f,
}

struct DotVertex {
    @builtin(position) clip: vec4f,
    @location(0) corner: vec2f,
    @location(1) @interpolate(flat, either) colour: vec4f,
    // Its shape, and the width of a pixel across it.
    @location(2) @interpolate(flat, either) outline: vec2f,
}

// The time between two launches on one route, which the dots of each spread out to fill.
const SPREAD_TICKS = 64.0;
const HAUL = 16u;
const RADIUS_METRES = 0.42;
const MIN_RADIUS_PIXELS = 1.9;
// As an angle, so that one passing the camera does not fill the picture.
const MAX_RADIUS_RADIANS = 0.011;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, shipment: Dot) -> DotVertex {
    let random = random3(shipment.flight.y * 65599u + shipment.launched);
    // Dots that leave on one tick string out along the way, and still land on the same tick.
    let flown = ticks_since(shipment.launched, frame.world.factory_tick, frame.world.factory_blend) / f32(shipment.flight.x);
    let style = u32(round(shipment.colour.a * 255.0));
    let haul = style >= HAUL;
    let spread = select(min(SPREAD_TICKS * 4.0 / f32(shipment.flight.x), 1.9), 0.0, haul);
    let share = flown + (random.x - 0.5) * spread * flown * (1.0 - flown);
    var out: DotVertex;
    out.clip = CLIPPED;
    if !(flown >= 0.0 && flown < 1.0) {
        return out;
    }
    let along = vec2f(shipment.along - vec2i(frame.world.dot_origin)) * 0.5;
    let across = vec4f(shipment.across) * 0.5;
    let start = vec3f(along.x, across.xy);
    let end = vec3f(along.y, across.zw);
    let way = end - start;
    let span = length(way.xz);

    // Each route bows to its right, so that two-way traffic keeps apart.
    let bow = 4.0 * share * (1.0 - share);
    let side = vec3f(-way.z, 0.0, way.x) / max(span, 0.1);
    let height = min(3.0 + span * 0.2, select(34.0, 14.0, haul)) + (random.y - 0.5) * 1.8;
    let at = mix(start, end, share) + (vec3f(0.0, height, 0.0) + side * (min(span * 0.09, 12.0) + (random.z - 0.5) * 1.8)) * bow;

    let range = distance(at, frame.world.head);
    let pixel = frame.eye.pixel * range;
    let radius = max(min(RADIUS_METRES, range * MAX_RADIUS_RADIANS), pixel * MIN_RADIUS_PIXELS) * select(smoothstep(0.0, 0.06, bow), 3.0, haul);
    // One triangle, round the circle that holds every shape.
    out.corner = select(vec2f(f32(index) * 3.64 - 1.82, -1.05), vec2f(0.0, 2.1), index == 2u);
    out.clip = frame.eye.clip_from_world * vec4f(at + (frame.world.right * out.corner.x + frame.world.up * out.corner.y) * radius, 1.0);
    out.colour = vec4f(unpack_colour(shipment.colour) * 1.5, 1.0) * fog_transmittance(fog_depth(at) * 1.5 - 0.5) * smoothstep(3.0, 9.0, range);
    out.outline = vec2f(f32(style % HAUL), pixel / max(radius, 0.001));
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
    return in.colour * clamp(0.5 - shape_distance(u32(in.outline.x), in.corner) / in.outline.y, 0.0, 1.0);
}
