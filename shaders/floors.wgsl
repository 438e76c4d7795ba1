// The finishes of floors: plates or streets, after rain.

#import common::{frame, random_at}
#import patterns::{FacePoint, STREETS, Shading, from_grid, stroke}

const ROAD_HALF_METRES = 6.5;

// A floor's roughness runs from that of standing water to that of damp stone.
const WATER: f32 = 0.04;
const DAMP: f32 = 0.5;

fn floor_finish(colour: vec3f, point: FacePoint) -> Shading {
    let at = point.face.xy;
    let pixel = point.pixel;
    let has_streets = point.finish == STREETS;
    let street = from_grid(at, 64.0);
    let road = vec2f(stroke(street.x, ROAD_HALF_METRES, pixel.x), stroke(street.y, ROAD_HALF_METRES, pixel.y)) * f32(has_streets);
    let paved = max(road.x, road.y);

    // Tiles of 8 m, each of smaller slabs or plates.
    let slab_metres = select(4.0, 2.0, has_streets);
    let seam = from_grid(at, 8.0);
    let joint = from_grid(at, slab_metres);
    let seams = max(stroke(seam.x, 0.08, pixel.x), stroke(seam.y, 0.08, pixel.y));
    let joints = max(stroke(joint.x, 0.03, pixel.x), stroke(joint.y, 0.03, pixel.y));
    let slab = (random_at(floor(at / slab_metres), 1u) - 0.5) * saturate(1.5 - max(pixel.x, pixel.y));
    let grating = f32(slab.y > 0.47 && !has_streets) * stroke(from_grid(at, 0.4).x, 0.1, pixel.x) * step(0.5, min(joint.x, joint.y));
    var tone = mix((1.0 + 0.24 * slab.x) * (1.0 - 0.6 * max(max(seams, joints * 0.8), grating)), 0.42, paved);
    let crack = stroke(point.broad.a - 0.5, 0.004, max(pixel.x, pixel.y) * 0.12) * smoothstep(0.5, 0.65, point.broad.r);
    tone *= (0.8 + 0.4 * point.broad.b) * (0.82 + 0.36 * point.fine.a) * (1.0 - 0.7 * crack);

    // Kerbs, with a gutter beside each; centre lines; crossings.
    let from_kerb = min(street.x, street.y) - ROAD_HALF_METRES;
    let kerb_pixel = select(pixel.y, pixel.x, street.x < street.y);
    let kerb = stroke(from_kerb - 0.25, 0.25, kerb_pixel) * 0.9 - stroke(from_kerb + 0.12, 0.12, kerb_pixel) * 0.7;
    let dashes = stroke(street.x, 0.14, pixel.x) * stroke(seam.y, 2.0, pixel.y) * (1.0 - road.y) + stroke(street.y, 0.14, pixel.y) * stroke(seam.x, 2.0, pixel.x) * (1.0 - road.x);
    let bars = from_grid(at, 1.6);
    let crossing = road.x * stroke(street.y - 9.5, 1.6, pixel.y) * stroke(bars.x, 0.4, pixel.x) + road.y * stroke(street.x - 9.5, 1.6, pixel.x) * stroke(bars.y, 0.4, pixel.y);
    let paint = (dashes + crossing * 0.6) * smoothstep(0.25, 0.5, point.fine.g);
    let stud = from_grid(at, 32.0);
    let studs = stroke(stud.x, 0.9, pixel.x) * stroke(stud.y, 0.12, pixel.y) + stroke(stud.x, 0.12, pixel.x) * stroke(stud.y, 0.9, pixel.y);
    tone *= select(1.0 - 0.3 * max(stroke(street.x, 1.0, pixel.x), stroke(street.y, 1.0, pixel.y)), 1.0 + kerb + paint * 5.0, has_streets);
    let glow = seams * frame.world.grid * 0.22 + select(studs * 2.0, dashes * 0.3, has_streets);

    let low_lying = point.broad.g + (point.fine.r - 0.5) * 0.1 + paved * (0.07 + 0.1 * saturate(1.0 + from_kerb * 0.5)) + slab.z * 0.04 * (1.0 - paved);
    let puddle = smoothstep(0.53, 0.62, low_lying);
    let roughness = mix(DAMP * (0.95 - 0.35 * paved + 0.5 * (point.fine.b - 0.5)), WATER, puddle);
    let tilt = (point.fine.ba - 0.5) * mix(0.2, 0.025, puddle) + slab.yz * 0.03 * (1.0 - max(puddle, paved));
    return Shading(colour * tone * (1.0 - select(0.2, 0.4, has_streets) * puddle), vec3f(glow * f32(!point.is_wall)), 0.0, roughness, tilt);
}
