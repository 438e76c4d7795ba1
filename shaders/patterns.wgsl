// The measurements of each finish, which `solid` and `solid_low` share.

// By their places in `Finish`. What is not named here has no pattern.
const PLAIN: u32 = 0u;
const WINDOWS: u32 = 1u;
const BANDS: u32 = 2u;
const PANELS: u32 = 3u;
const STRIPES: u32 = 4u;
const DECK: u32 = 5u;
const STREETS: u32 = 6u;
const RIBS: u32 = 8u;
const BLOCKS: u32 = 9u;
const CURTAIN: u32 = 10u;
const ARCHES: u32 = 11u;
const SLITS: u32 = 12u;
const PORTHOLES: u32 = 13u;
const SIGN: u32 = 14u;

// The share of rooms that have their lights on.
const LIT_SHARE: f32 = 0.42;

// The width and height of a room, and half of the share of each that is glass. Zero for a finish without windows.
fn windows_of(finish: u32) -> vec4f {
    var it = vec4f(0.0);
    it = select(it, vec4f(1.9, 3.0, 0.31, 0.27), finish == WINDOWS);
    it = select(it, vec4f(3.4, 3.0, 0.49, 0.2), finish == BANDS);
    it = select(it, vec4f(2.6, 3.0, 0.485, 0.44), finish == CURTAIN);
    it = select(it, vec4f(2.6, 6.0, 0.25, 0.35), finish == ARCHES);
    it = select(it, vec4f(1.7, 3.0, 0.13, 0.33), finish == SLITS);
    return select(it, vec4f(2.8, 3.0, 0.27, 0.25), finish == PORTHOLES);
}

// The size of a plate, a rib or a block; half the width of a seam; and how far each other row is shifted.
fn cladding_of(finish: u32, is_model: bool) -> vec4f {
    var it = vec4f(4.0, 4.0, 0.0, 0.0);
    it = select(it, select(vec4f(2.6, 2.6, 0.035, 0.0), vec4f(1.5, 1.9, 0.02, 0.0), is_model), finish == PANELS || finish == PORTHOLES || finish == DECK || finish == STREETS);
    it = select(it, vec4f(0.5, 3.0, 0.03, 0.0), finish == RIBS || finish == SLITS);
    return select(it, vec4f(1.1, 0.5, 0.025, 0.5), finish == BLOCKS || finish == ARCHES);
}

// A point of a face, in cells of about this size; and how many fit. A model's face has no size, and so no end.
fn in_cells(face: vec4f, margin: f32, cell: vec2f) -> vec4f {
    let inner = max(face.zw - vec2f(margin, 0.0), vec2f(0.1));
    // The odd bias keeps round sizes off a tie, which neighbouring pixels would settle differently.
    let count = max(floor(inner / cell + 0.513), vec2f(1.0));
    return select(vec4f((face.xy / inner + 0.5) * count, count), vec4f(face.xy / cell + 512.0, 1.0e6, 1.0e6), face.z == 0.0);
}

fn stripe_period(size: vec2f) -> f32 {
    return clamp(min(size.x, size.y) * 0.7, 0.9, 3.0);
}

// 1 within `half_width` of zero, with an edge one pixel wide. A line thinner than a pixel fades instead of crawling.
fn stroke(offset: f32, half_width: f32, pixel: f32) -> f32 {
    return clamp((half_width - abs(offset)) / pixel + 0.5, 0.0, min(1.0, 2.0 * half_width / pixel));
}

// From the nearest multiple of `period`.
fn from_grid(at: vec2f, period: f32) -> vec2f {
    return abs(at - round(at / period) * period);
}

// What a finish makes of one pixel.
struct Shading {
    albedo: vec3f,
    // The share of the part's glow that shows here.
    glow: vec3f,
    metallic: f32,
    roughness: f32,
    // Of the normal, along the face.
    tilt: vec2f,
}

// What a finish is told about one pixel.
struct FacePoint {
    // Metres from the face's centre, and its width and height.
    face: vec4f,
    // In metres.
    pixel: vec2f,
    // From the eye: along the face, and into it.
    view: vec3f,
    is_wall: bool,
    finish: u32,
    seed: u32,
    // Two samples of the noise.
    broad: vec4f,
    fine: vec4f,
}
