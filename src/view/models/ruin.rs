//! What is left on the ground: the broken walls of a tower's foot, and the fragments that show what a heap was.

use super::broken_parts::{BrokenParts, Paint};
use super::{facade::Facade, model::Appearance, model::Form, model::Model};
use crate::view::prelude::*;

/// The tallest wall of a ruin. The tug hovers over it.
const RUIN_METRES: f32 = 3.2;
const PLINTH_METRES: f32 = 0.3;
const WALL_METRES: f32 = 0.45;

/// It is squashed to the ruin's height, so that its bounds and its fire are low too. `foot` is on the ground.
pub fn ruin_model(catalog: &Catalog, foot: Model, is_round: bool) -> Model {
    let full = catalog[foot.prefab].collider.as_ref().map_or(1.0, |it| it.extent().y);
    let height = RUIN_METRES.min(full * foot.scale.y);
    let pose = Pose { at: foot.pose.at + Vec3::Y * height / 2.0, ..foot.pose };
    let appearance = Appearance { is_dark: true, ..foot.appearance };
    Model { pose, scale: foot.scale.with_y(height / full), appearance, form: Form::Ruin { is_round }, ..foot }
}

pub fn for_each_ruin_part(model: &Model, is_round: bool, catalog: &Catalog, visit: impl FnMut(MeshRef, Instance)) {
    let (prefab, mut rng) = (&catalog[model.prefab], Rng::new(model.appearance.seed.into(), 0, 3));
    let size = prefab.collider.as_ref().map_or(Vec3::ONE, |it| it.extent()) * model.scale;
    let wall = Paint::plain(Facade::of(prefab).colour);
    let bare = catalog.material(model.prefab, PieceKind::Column).colour.map_or(wall, Paint::plain);
    let frame = Pose { at: model.pose.at - Vec3::Y * size.y / 2.0, ..model.pose };
    let mut parts = BrokenParts { frame, look: model.appearance, visit };
    let plinth = Pose { at: Vec3::Y * PLINTH_METRES / 2.0, ..Pose::default() };
    let mesh = if is_round { Mesh::Cylinder } else { Mesh::Cube };
    parts.add(mesh, plinth, size.with_y(PLINTH_METRES), Paint::plain(wall.colour * 0.5), 0);
    add_broken_walls(&mut parts, 0.0, size, is_round, [wall, bare], rng);
    for _ in 0..2 {
        let at = raised(rng.in_square() * flat(size) * 0.2, 0.7);
        let turn = Quat::from_rotation_y(rng.angle()) * Quat::from_rotation_x(FRAC_PI_2 + rng.between(0.15, 0.4));
        parts.add(Mesh::Wedge, Pose { at, turn }, (flat(size) * 0.45).min(Vec2::splat(4.0)).extend(0.35), bare, 0);
    }
}

/// Jagged walls and the stubs of four columns round the edge of `size`, from `base` up to no more than `size.y` above.
pub fn add_broken_walls(
    parts: &mut BrokenParts<impl FnMut(MeshRef, Instance)>,
    base: f32,
    size: Vec3,
    is_round: bool,
    [wall, column]: [Paint; 2],
    mut rng: Rng,
) {
    let width = (flat(size).min_element() * 0.13).min(1.2);
    // Eighths of a turn: the odd ones are the corners.
    let point = |eighth: i32| {
        let way = direction(eighth as f32 * FRAC_PI_4);
        raised(if is_round { way } else { way.round() } * (flat(size) - width) / 2.0, base)
    };
    for corner in [1, 3, 5, 7] {
        let height = size.y * rng.between(0.55, 1.0);
        parts.stub(point(corner), Vec3::Y, [width, height * 0.75], column, &mut rng);
        for middle in [corner - 1, corner + 1] {
            let (along, length) = (point(middle) - point(corner)).normalize_and_length();
            let split = length * rng.between(0.3, 0.7);
            let tall = Vec3::new(split, height * rng.between(0.7, 1.0), WALL_METRES);
            parts.tooth(point(corner), [along, Vec3::Y], tall, wall);
            let low = Vec3::new(length - split, height * rng.between(0.25, 0.75), WALL_METRES);
            let (root, along) =
                if rng.chance(0.5) { (point(middle), -along) } else { (point(corner) + along * split, along) };
            parts.tooth(root, [along, Vec3::Y], low, wall);
        }
    }
}

/// Slabs of wall that lean on a heap, and lumps strewn round it. The resource's own shape shows between them.
pub fn for_each_fragment(heap: &Model, scar: Scar, mut rng: Rng, visit: impl FnMut(MeshRef, Instance)) {
    const COUNT: u8 = 5;
    let Some(fallen) = scar.fallen else { return };
    let look = Appearance { charred: if scar.is_scorched { 0.7 } else { 0.0 }, ..heap.appearance };
    let (mut parts, scale) = (BrokenParts { frame: heap.pose, look, visit }, heap.scale.x);
    let paint = Paint { finish: fallen.finish, ..Paint::plain(fallen.colour) };
    for nth in 0..COUNT {
        let heading = (f32::from(nth) + rng.signed() * 0.4) * TAU / f32::from(COUNT);
        let size = Vec3::new(rng.between(2.6, 4.6), rng.between(2.2, 3.6), 0.4) * scale;
        let at = raised(direction(heading) * rng.between(2.4, 3.3) * scale, size.y * 0.22);
        // It faces outward, and leans in.
        let turn = Quat::from_rotation_y(heading + FRAC_PI_2 + rng.signed() * 0.5)
            * Quat::from_rotation_x(-rng.between(0.6, 1.25))
            * Quat::from_rotation_z(rng.signed() * 0.5);
        parts.add(if nth % 3 == 0 { Mesh::Cube } else { Mesh::Wedge }, Pose { at, turn }, size, paint, nth);
    }
    for _ in 0..COUNT {
        let at = raised(direction(rng.angle()) * rng.between(3.0, 5.0), 0.1);
        let turn = Quat::from_rotation_y(rng.angle()) * Quat::from_rotation_x(FRAC_PI_2 + rng.signed() * 0.35);
        let size = Vec3::new(rng.between(0.7, 2.0), rng.between(0.6, 1.3), 0.35);
        parts.add(Mesh::Wedge, Pose { at, turn }, size, Paint::plain(fallen.colour * rng.between(0.8, 1.8)), 0);
    }
    let root = raised(rng.in_square() * 1.8 * scale, 0.5);
    parts.bar(root, root.normalize(), 3.0 * scale, &mut rng);
}
