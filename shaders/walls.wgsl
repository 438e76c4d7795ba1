// The finishes of walls: cladding, windows with rooms behind them, stripes and signs.

#import common::{hash, random_at}
#import patterns::{ARCHES, FacePoint, LIT_SHARE, PLAIN, PORTHOLES, RIBS, SIGN, SLITS, STRIPES, Shading}
#import patterns::{from_grid, in_cells, stripe_period, stroke}

const ROOM_DEPTH_METRES = 3.2;
// How far the glass is set back.
const REVEAL_METRES = 0.24;

// Plates, ribs or blocks, and the stains on them.
fn with_cladding(plain: Shading, point: FacePoint, cladding: vec4f) -> Shading {
    let cells = in_cells(point.face, 0.0, cladding.xy);
    let cell = cells.xy + vec2f(cladding.w * floor(cells.y), 0.0);
    let centred = fract(cell) - 0.5;
    let seam = (0.5 - abs(centred)) * cladding.xy;
    let seams = max(stroke(seam.x, cladding.z, point.pixel.x), stroke(seam.y, cladding.z, point.pixel.y));
    let random = random_at(floor(cell), point.seed);
    let is_ribbed = point.finish == RIBS || point.finish == SLITS;
    let sharp = saturate(1.5 - 2.5 * max(point.pixel.x / cladding.x, point.pixel.y / cladding.y)) * f32(cladding.z > 0.0);
    let stain = smoothstep(0.35, 0.8, point.broad.b * 0.65 + point.fine.g * 0.35);
    var out = plain;
    let tone = (1.0 + (random.x - 0.5) * select(0.3, 0.1, is_ribbed) * sharp) * (1.0 - 0.6 * seams);
    out.albedo *= tone * mix(vec3f(1.08), vec3f(0.56, 0.52, 0.47), stain) * (0.88 + 0.24 * point.fine.a);
    out.roughness = saturate(out.roughness + stain * 0.25 + (point.fine.b - 0.5) * 0.25);
    out.tilt = select((random.yz - 0.5) * 0.07, vec2f(centred.x * (1.0 - 2.0 * abs(centred.x)) * 5.0, 0.0), is_ribbed) * sharp;
    return out;
}

// Metres outside a window of this half size. `rounded` is the radius of its upper corners, and of its lower ones.
fn outside_window(at: vec2f, half: vec2f, rounded: vec2f) -> f32 {
    let radius = select(rounded.y, rounded.x, at.y > 0.0);
    let beyond = abs(at) - half + radius;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// The brightness of what is seen through a point of the glass. `slope` is how far the view moves for each metre in.
fn room(at: vec2f, slope: vec2f, half: vec2f, random: vec3f) -> f32 {
    let to_sides = (sign(slope) * half - at) / slope;
    let depth = min(ROOM_DEPTH_METRES, min(to_sides.x, to_sides.y));
    let hit = vec3f(at + slope * depth, depth);
    let is_level = depth == to_sides.y;
    let from_lamp = distance(hit, vec3f(0.0, half.y, 1.5));
    let paint = select(select(0.62, 1.0, depth == ROOM_DEPTH_METRES), select(0.35, 0.75, slope.y > 0.0), is_level);
    let lamp = f32(is_level && slope.y > 0.0 && abs(hit.x) < 0.45 && abs(hit.z - 1.5) < 0.25) * 1.6;
    // A door on the back wall, and furniture half way to it.
    let door = f32(depth == ROOM_DEPTH_METRES && abs(hit.x - (random.x - 0.5) * half.x) < 0.35 && hit.y < half.y * 0.35);
    let middle = at + slope * 1.3;
    let piece = floor(middle.x * 1.4 + random.y * 9.0);
    let is_furniture = depth > 1.3 && middle.y + half.y < fract(piece * 0.618 + random.z * 5.0) * 1.7;
    return select(paint * (1.0 - 0.6 * door) * 1.5 / (1.0 + 0.3 * from_lamp * from_lamp) + lamp, 0.07, is_furniture);
}

fn with_windows(wall: Shading, point: FacePoint, windows: vec4f) -> Shading {
    let cells = in_cells(point.face, 0.5, windows.xy);
    let size = select((point.face.zw - vec2f(0.5, 0.0)) / cells.zw, windows.xy, point.face.z == 0.0);
    let at = (fract(cells.xy) - 0.5) * size;
    let is_there = point.is_wall && all(cells.xy > vec2f(0.0)) && all(cells.xy < cells.zw);
    let half = windows.zw * size;
    let rounded = min(half.x, half.y) * vec2f(f32(point.finish == ARCHES || point.finish == PORTHOLES), f32(point.finish == PORTHOLES));
    let pixel = max(point.pixel.x, point.pixel.y);
    let sharp = saturate(1.6 - pixel * 3.5);
    let outside = outside_window(at, half, rounded);
    let blurred = stroke(at.x, half.x, point.pixel.x) * stroke(at.y, half.y, point.pixel.y);
    let opening = mix(blurred, saturate(0.5 - outside / pixel), sharp) * f32(is_there);

    let slope = (point.view.xy + 0.0001) / max(point.view.z, 0.001);
    let on_glass = at + slope * REVEAL_METRES * sharp;
    let bars = max(stroke(from_grid(on_glass, 1.15).x, 0.035, point.pixel.x), stroke(on_glass.y - half.y * 0.45, 0.03, point.pixel.y));
    let glass = mix(0.85, saturate(0.5 - (outside_window(on_glass, half, rounded) + 0.05) / pixel) * (1.0 - bars), sharp);
    let random = random_at(floor(cells.xy), point.seed);
    let more = fract(random * 37.0);
    let blind = step(half.y * (1.0 - more.x * more.x * 2.0), on_glass.y) * step(0.55, more.y);
    let inside = mix(0.5, mix(room(clamp(on_glass, -half, half), slope, size * 0.5, more), 0.5, blind), sharp);
    let lit = select(0.004, 0.22 + 0.78 * random.y * random.y, random.x < LIT_SHARE);
    let tint = mix(vec3f(1.0, 0.8, 0.6), vec3f(0.85, 1.0, 1.2), random.z);

    // A ledge at each floor, a sill under each window, and the dirt that runs from it.
    let over_floor = at.y + size.y * 0.5;
    let ledge = stroke(over_floor - 0.1, 0.1, point.pixel.y) * 0.5 - stroke(size.y - over_floor - 0.12, 0.14, point.pixel.y) * 0.45;
    let under = stroke(at.x, half.x + 0.08, point.pixel.x) * f32(is_there && rounded.y == 0.0);
    let sill = stroke(at.y + half.y + 0.06, 0.06, point.pixel.y) * 0.7 - step(at.y, -half.y - 0.12) * 0.5 * point.fine.b;
    let frame = stroke(outside - 0.07, 0.07, pixel) * f32(is_there && rounded.x > 0.0) * 0.6;
    var out = wall;
    out.albedo *= mix(1.0 + ledge * f32(point.is_wall) + sill * under + frame, mix(0.45, 0.06, glass), opening);
    out.glow = tint * opening * lit * mix(0.07, inside, glass);
    out.roughness = mix(wall.roughness, 0.1, opening * glass);
    out.metallic *= 1.0 - opening;
    out.tilt = mix(wall.tilt, (more.yz - 0.5) * 0.06, opening);
    return out;
}

// A row or a column of letters that are made of random strokes, in a frame.
fn sign_glow(point: FacePoint) -> f32 {
    let size = select(point.face.zw, vec2f(1.0e4, 2.0), point.face.z == 0.0);
    let letter = min(size.x, size.y) * 0.72;
    let count = max(floor((size - letter * 0.25) / letter), vec2f(1.0));
    let cell = point.face.xy / letter + count * 0.5;
    let pixel = point.pixel / letter;
    let at = fract(cell) - 0.5;
    let bits = hash(u32(i32(floor(cell.x)) * 7 + i32(floor(cell.y)) * 131) + point.seed * 977u);
    let line = vec2u(round(clamp(at / 0.3, vec2f(-1.0), vec2f(1.0))) + 1.0);
    let off = abs(at - (vec2f(line) - 1.0) * 0.3);
    let level = stroke(off.y, 0.05, pixel.y) * stroke(at.x, 0.35, pixel.x) * f32(((bits >> (line.y * 4u + u32(at.x > 0.0) * 2u)) & 3u) != 0u);
    let upright = stroke(off.x, 0.05, pixel.x) * stroke(at.y, 0.35, pixel.y) * f32((bits >> (16u + line.x * 2u + u32(at.y > 0.0))) & 1u);
    let edge = size * 0.5 - abs(point.face.xy);
    let frame = stroke(min(edge.x, edge.y) - letter * 0.08, letter * 0.02, max(point.pixel.x, point.pixel.y));
    return max(level, upright) * f32(all(cell > vec2f(0.0)) && all(cell < count)) + frame * 0.5 + 0.015;
}

// `light` is the colour of the part's glow, which stripes are painted in.
fn wall_finish(plain: Shading, point: FacePoint, cladding: vec4f, windows: vec4f, light: vec3f) -> Shading {
    var out = plain;
    if point.finish == STRIPES {
        let period = stripe_period(point.face.zw);
        let stripe = stroke(from_grid(vec2f(point.face.x + point.face.y), period).x, period * 0.22, point.pixel.x + point.pixel.y);
        out.albedo = mix(out.albedo, light, stripe * 0.7);
        out.glow = vec3f(stripe);
    } else if point.finish == SIGN {
        out.glow = vec3f(sign_glow(point));
    }
    if point.finish != PLAIN {
        out = with_cladding(out, point, cladding);
    }
    if windows.x > 0.0 {
        out = with_windows(out, point, windows);
    }
    return out;
}
