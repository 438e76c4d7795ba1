//! A storey that is drawn as its pieces, so that a broken face shows the floors inside.

use super::broken_parts::{BrokenParts, Paint};
use super::{facade::Facade, model::Breaks, model::Model, ruin::add_broken_walls, shedding::panels_shed};
use crate::view::prelude::*;

/// What moves is not drawn as its pieces beyond this distance from the camera.
pub const PIECES_RANGE_METRES: f32 = 150.0;
/// More falling storeys than this are a crowd, in which the detail of one is lost.
pub const CROWD: usize = 128;

/// How far the panels of a falling storey are knocked out of true, at most.
const ASKEW_RADIANS: f32 = 0.16;
const ASKEW_METRES: f32 = 0.3;

/// A part that reaches this far above its cube is on the roof.
const ROOF_METRES: f32 = 0.15;

/// Half of the thickness of a sign or a band is less than this share of its cube.
const THIN_SHARE: f32 = 0.08;

/// The walls between rooms, against the outer ones.
const INSIDE_SHADE: f32 = 0.2;

/// The pose and the scale at which a storey's model covers only the floors that have a third of their pieces left.
#[inline]
pub fn cut_to_floors(prefab: &Prefab, pose: Pose, scale: Vec3, layout: Layout, missing: u64) -> (Pose, Vec3) {
    if missing == 0 || !layout.is_storey() {
        return (pose, scale);
    }
    let per_floor = layout.piece_count() / 2;
    let is_left =
        |floor: u32| (missing >> (floor * per_floor) & ((1 << per_floor) - 1)).count_ones() * 3 < per_floor * 2;
    let (share, middle) = match [0, 1].map(is_left) {
        [true, true] => (1.0, 0.0),
        [true, false] => (0.5, -0.25),
        [false, true] => (0.5, 0.25),
        [false, false] => (0.12, 0.0),
    };
    let height = prefab.collider.as_ref().map_or(0.0, |it| it.size.y * scale.y);
    (Pose { at: pose.transform_point(Vec3::Y * height * middle), ..pose }, scale.with_y(scale.y * share))
}

pub fn for_each_piece(model: &Model, breaks: Breaks, catalog: &Catalog, mut visit: impl FnMut(MeshRef, Instance)) {
    let (prefab, seed) = (&catalog[model.prefab], model.appearance.seed);
    let cube = StackedCube::new(catalog, model.prefab, breaks.layout, model.scale, seed);
    let (facade, size) = (Facade::of(prefab), cube.size(catalog));
    let is_round = matches!(breaks.layout, Layout::Storey { is_round: true, .. });
    let missing = breaks.missing | breaks.fallen.map_or(0, |seconds| panels_shed(catalog, &cube, 0.0..seconds));
    let is_whole = missing == 0 && !(breaks.fallen.is_some() && facade.is_walled);
    let mut pieces = Vec::from_iter(cube.pieces(catalog));
    if !is_round && !facade.is_open {
        clad_frame(&mut pieces, size);
    }
    let is_there = |piece: &Piece| missing & piece.bit == 0;
    let has_slab = |floor| pieces.iter().any(|it| it.kind == PieceKind::Slab && it.floor == floor && is_there(it));
    let has_roof = pieces.last().is_some_and(is_there);

    // A sign or a balcony goes with the piece that it is on, and a band with most of the walls. The walls themselves are replaced.
    let is_kept = |part: &Part| {
        let (at, half) = (part.centre() * model.scale, (part.turn * part.size).abs() * model.scale / 2.0);
        let (place, reach) = ((at / size).abs(), half / size);
        let nearest = || pieces.iter().min_by_key(|it| it.pose.at.distance_squared(at).to_bits());
        if prefab.facade().is_some_and(|facade| std::ptr::eq(facade, part)) {
            false
        } else if at.y + half.y > size.y / 2.0 + ROOF_METRES {
            has_roof
        } else if part.model.is_some() && flat(reach).min_element() < 0.5 {
            nearest().is_some_and(is_there)
        } else if flat(reach).min_element() > 0.5 {
            reach.y < THIN_SHARE && breaks.missing.count_ones() * 4 < breaks.layout.piece_count()
        } else {
            flat(reach).min_element() < THIN_SHARE
                && flat(place + reach).max_element() > 0.5
                && nearest().is_some_and(is_there)
        }
    };
    model.for_each_part(catalog, |part| is_whole || is_kept(part), &mut visit);

    let mut parts = BrokenParts { frame: model.pose, look: model.appearance, visit };
    // An open frame is painted like the rest of its cube.
    let bare = |kind| {
        let colour = catalog.material(model.prefab, kind).colour.filter(|_| !facade.is_open);
        Paint::plain(colour.unwrap_or(facade.colour))
    };
    if breaks.is_torn && has_roof {
        let (paints, rng) = ([Paint::plain(facade.colour), bare(PieceKind::Column)], Rng::new(seed.into(), 0, 2));
        add_broken_walls(&mut parts, size.y / 2.0, size.with_y(size.y * 0.3), is_round, paints, rng);
    }
    for piece in pieces.iter().filter(|_| !is_whole) {
        let mut rng = Rng::new(seed.into(), piece.bit, 0);
        let wall = Facade::at_height(prefab, piece.pose.at.y / model.scale.y);
        let has_base = piece.floor.checked_sub(1).map_or(breaks.has_base, has_slab);
        let held = [(Vec3::Y, has_base), (Vec3::NEG_Y, has_slab(piece.floor))];
        let ends = held.into_iter().filter(|(_, is_held)| *is_held).map(|(up, _)| up);
        match (piece.kind, is_there(piece)) {
            (PieceKind::Panel, true) => add_panel(&mut parts, piece, wall, breaks.fallen.is_some(), &mut rng),
            (PieceKind::Panel, false) if facade.is_open => {}
            (PieceKind::Panel, false) => {
                ends.for_each(|up| add_panel_teeth(&mut parts, piece, up, Paint::plain(wall.colour), &mut rng))
            }
            (PieceKind::Column, true) => parts.add(Mesh::Cube, piece.pose, piece.size, bare(piece.kind), 0),
            (PieceKind::Column, false) => {
                for up in ends {
                    let size = [piece.size.x, piece.size.y * rng.between(0.15, 0.4)];
                    parts.stub(piece.pose.at - up * piece.size.y / 2.0, up, size, bare(piece.kind), &mut rng);
                }
            }
            (PieceKind::Slab, true) => {
                let mesh = if is_round { Mesh::Cylinder } else { Mesh::Cube };
                parts.add(mesh, piece.pose, piece.size, bare(piece.kind), 0);
                let on_floor = |it: &&Piece| it.floor == piece.floor && it.kind == PieceKind::Column && is_there(it);
                if let Some(column) = pieces.iter().filter(on_floor).nth(2).filter(|_| !facade.is_open) {
                    add_inner_walls(&mut parts, size.with_y(column.size.y), column.pose.at.y, facade, &mut rng);
                }
            }
            (PieceKind::Slab, false) => {
                let touches = |it: &&Piece| it.kind == PieceKind::Column && it.floor.wrapping_sub(piece.floor) < 2;
                for column in pieces.iter().filter(touches).filter(|it| is_there(it)) {
                    add_slab_corner(&mut parts, piece, column, bare(piece.kind), &mut rng);
                }
            }
        }
    }
}

/// Stretches the panels over the columns and the slabs' edges, so that the frame shows only where they have gone.
fn clad_frame(pieces: &mut [Piece], size: Vec3) {
    let size_of = |kind| pieces.iter().find(|it| it.kind == kind).map_or(Vec3::ZERO, |it| it.size);
    let (column, slab, skin) = (size_of(PieceKind::Column).x, size_of(PieceKind::Slab).y, size_of(PieceKind::Panel).x);
    for Piece { kind, pose, size: own, .. } in pieces {
        match kind {
            PieceKind::Column => pose.at -= pose.at.signum().with_y(0.0) * skin,
            PieceKind::Slab => *own -= Vec3::new(2.0, 0.0, 2.0) * skin,
            PieceKind::Panel => {
                let across = pose.turn * Vec3::Z;
                let side = across.abs().dot(size);
                let stretch = (side - skin * 0.5) / (side - column * 2.0);
                pose.at += across * pose.at.dot(across) * (stretch - 1.0) + Vec3::Y * slab / 2.0;
                *own = Vec3::new(skin, own.y + slab, own.z * stretch);
            }
        }
    }
}

fn add_panel(
    parts: &mut BrokenParts<impl FnMut(MeshRef, Instance)>,
    piece: &Piece,
    facade: Facade,
    is_falling: bool,
    rng: &mut Rng,
) {
    let (mut pose, mut size) = (piece.pose, piece.size);
    if facade.is_open {
        pose.turn *= Quat::from_rotation_x(size.y.atan2(size.z) * rng.signed().signum());
        size = Vec3::new(size.x, size.x, size.y.hypot(size.z));
    } else if is_falling {
        let askew = rng.unit().powi(2);
        pose.at += pose.forward() * askew * ASKEW_METRES;
        pose.turn *= Quat::from_scaled_axis(rng.on_sphere() * askew * ASKEW_RADIANS);
    }
    parts.add(Mesh::Cube, pose, size, Paint::wall(facade), rng.bits() as u8);
}

/// Along the edge of a missing panel from which `up` points into the hole.
fn add_panel_teeth(
    parts: &mut BrokenParts<impl FnMut(MeshRef, Instance)>,
    piece: &Piece,
    up: Vec3,
    paint: Paint,
    rng: &mut Rng,
) {
    let (edge, across) = (piece.pose.at - up * piece.size.y / 2.0, piece.pose.turn * Vec3::Z);
    let split = rng.between(0.25, 0.75);
    for (along, share) in [(across, split), (-across, 1.0 - split)] {
        let height = piece.size.y * (0.08 + 0.5 * rng.unit().powi(2));
        let size = Vec3::new(piece.size.z * share * rng.between(0.6, 1.0), height, piece.size.x);
        parts.tooth(edge - along * piece.size.z / 2.0, [along, up], size, paint);
    }
}

/// What is left of a missing slab where a column met it.
fn add_slab_corner(
    parts: &mut BrokenParts<impl FnMut(MeshRef, Instance)>,
    slab: &Piece,
    column: &Piece,
    paint: Paint,
    rng: &mut Rng,
) {
    let inward = -column.pose.at.signum().with_y(0.0);
    let root = column.pose.at.with_y(slab.pose.at.y) - inward * column.size.x / 2.0;
    let reach = flat(slab.size) * Vec2::new(rng.between(0.2, 0.5), rng.between(0.2, 0.5));
    // Two columns may share a corner, and their teeth must not share a face.
    let size = reach.extend(slab.size.y * rng.between(0.8, 1.0));
    parts.tooth(root, [Vec3::X * inward.x, Vec3::Z * inward.z], size, paint);
    parts.bar(root + inward * raised(reach, 0.0) * 0.35, inward.normalize(), reach.min_element(), rng);
}

/// Two walls that cross, so that a hole shows rooms and not the sky beyond.
fn add_inner_walls(
    parts: &mut BrokenParts<impl FnMut(MeshRef, Instance)>,
    floor: Vec3,
    height: f32,
    facade: Facade,
    rng: &mut Rng,
) {
    let paint = Paint { finish: Finish::Panels, ..Paint::plain(facade.colour * INSIDE_SHADE) };
    for share in [Vec3::new(0.7, 1.0, 0.04), Vec3::new(0.04, 1.0, 0.7)] {
        let at = raised(rng.in_square() * flat(floor) * 0.08, height);
        parts.add(Mesh::Cube, Pose { at, ..Pose::default() }, floor * share, paint, 0);
    }
}
