//! A small picture of a prefab, for the interface. It is drawn from the prefab's own parts, so a pack's buildings have
//! icons too.

use super::{models::mesh_of, prelude::*};

/// Samples along each side of a pixel.
const SAMPLES: usize = 2;

/// Towards the light, in the picture's frame.
const LIGHT: Vec3 = Vec3::new(-0.45, 0.75, 0.48);

struct Corner {
    /// x right, y up and z towards the viewer.
    at: Vec3,
    colour: Vec3,
}

fn triangles(catalog: &Catalog, prefab: &Prefab) -> Vec<[Corner; 3]> {
    let view = Quat::from_rotation_x(0.52) * Quat::from_rotation_y(1.0);
    let mut triangles = Vec::new();
    for part in prefab.parts.iter().filter(|part| matches!(part.shown, When::Always | When::Active)) {
        let size =
            part.size * Vec3::new(1.0, 1.0, if part.model.is_some_and(|it| it.is_mirrored) { -1.0 } else { 1.0 });
        let corner = |at: Vec3, normal: Vec3, (colour, light): (Vec3, Vec3), is_patterned: bool| {
            let normal = view * part.turn * (normal / size).normalize_or_zero();
            let light = light * part.light.unwrap_or(part.colour) * part.glow * if is_patterned { 0.15 } else { 0.6 };
            let colour =
                colour * part.colour * (0.55 + 1.2 * normal.dot(LIGHT).max(0.0)) + light / light.max_element().max(1.0);
            Corner { at: view * (part.at + part.turn * (at * size)), colour: colour.min(Vec3::ONE) }
        };
        if let Some(mesh) = part.model.map(|it| catalog.models.mesh(it.mesh)) {
            let corner = |index: u32| {
                let vertex = mesh.vertices[index as usize];
                let material = mesh.material_at(index);
                corner(vertex.at, vertex.normal, material.colours_at(&vertex), material.finish != 0)
            };
            let quads = mesh.quads.iter();
            triangles.extend(quads.flat_map(|&[a, b, c, d]| [[a, b, c], [c, b, d]]).map(|indices| indices.map(corner)));
        } else {
            let geometry = mesh_of(part).geometry();
            let corner = |index: u16| {
                let vertex = geometry.vertices[usize::from(index)];
                corner(vertex.at, vertex.normal, (Vec3::ONE, Vec3::ONE), part.finish != Finish::Plain)
            };
            triangles.extend(geometry.indices.as_chunks::<3>().0.iter().map(|indices| indices.map(corner)));
        }
    }
    triangles
}

/// Rows of premultiplied linear colour, from the top.
pub fn prefab_icon(catalog: &Catalog, prefab: &Prefab, pixels: usize) -> Vec<Vec4> {
    let (triangles, side) = (triangles(catalog, prefab), pixels * SAMPLES);
    let points = || triangles.iter().flatten().map(|corner| corner.at.xy());
    let (low, high) = (points().fold(Vec2::MAX, Vec2::min), points().fold(Vec2::MIN, Vec2::max));
    let scale = side as f32 * 0.96 / (high - low).max_element();
    let mut samples = vec![(f32::MIN, Vec4::ZERO); side * side];
    for corners in &triangles {
        let in_picture = |it: &Corner| (it.at.xy() - low.midpoint(high)) * Vec2::new(scale, -scale) + side as f32 / 2.0;
        let [a, b, c] = corners.each_ref().map(in_picture);
        let area = (b - a).perp_dot(c - a);
        let (first, last) = (a.min(b).min(c).as_usizevec2(), a.max(b).max(c).as_usizevec2().min([side - 1; 2].into()));
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let shares =
                Vec3::new((b - at).perp_dot(c - at), (c - at).perp_dot(a - at), (a - at).perp_dot(b - at)) / area;
            let depth = shares.dot(Vec3::from(corners.each_ref().map(|corner| corner.at.z)));
            if shares.cmpge(Vec3::ZERO).all() && depth > samples[y * side + x].0 {
                let colour = corners[0].colour * shares.x + corners[1].colour * shares.y + corners[2].colour * shares.z;
                samples[y * side + x] = (depth, colour.extend(1.0));
            }
        }
    }
    let pixel = |nth: usize| {
        let corner = (nth / pixels * side + nth % pixels) * SAMPLES;
        let each = (0..SAMPLES * SAMPLES).map(|sample| samples[corner + sample / SAMPLES * side + sample % SAMPLES].1);
        each.sum::<Vec4>() / (SAMPLES * SAMPLES) as f32
    };
    (0..pixels * pixels).map(pixel).collect()
}
