//! Divides a cube into its columns, slabs and wall panels.

use crate::content::{ColliderShape, Shape};
use crate::sim::types::*;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// A storey has this many floors. Each is four columns, its panels, and the slab on top of them.
pub const FLOORS: u32 = 2;
const CORNERS: u32 = 4;
const MAX_BAYS: u8 = 4;
/// A column's side, as a share of the storey's narrower side.
const COLUMN_SHARE: f32 = 0.13;
/// A panel's thickness, as a share of a column's; and a slab's, as a share of a floor's height.
const PANEL_SHARE: f32 = 0.4;
const SLAB_SHARE: f32 = 0.12;

/// One piece of a cube, in metres, in the cube's frame.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its bit in a `PieceMask`.
    pub bit: PieceMask,
    pub kind: PieceKind,
    /// Counted from 0, within its cube.
    pub floor: u32,
    /// A panel faces outward along its own x.
    pub pose: Pose,
    pub size: Vec3,
}

impl Piece {
    pub fn bears_load(&self) -> bool {
        self.kind != PieceKind::Panel
    }

    /// `frame` is its cube's pose.
    pub fn bounds(&self, frame: &Pose) -> Aabb {
        Aabb::around(Vec3::ZERO, self.size * 0.5).placed(&frame.then(&self.pose), Vec3::ONE)
    }
}

impl Layout {
    /// Of a storey in a stack of so many. Any stack then has from 40 to 300 pieces.
    pub fn storey(cube: &Prefab, storeys: usize) -> Layout {
        let bays = match storeys {
            0..=7 => MAX_BAYS,
            8 => 3,
            9..=11 => 2,
            _ => 1,
        };
        Layout::Storey {
            bays,
            is_round: cube.facade().is_some_and(|it| matches!(it.shape, Shape::Cylinder | Shape::Sphere)),
        }
    }

    pub fn is_storey(self) -> bool {
        matches!(self, Layout::Storey { .. })
    }

    pub fn piece_count(self) -> u32 {
        match self {
            Layout::Storey { bays, .. } => FLOORS * (CORNERS + CORNERS * u32::from(bays.clamp(1, MAX_BAYS)) + 1),
            Layout::Whole | Layout::Piece(_) => 1,
        }
    }
}

impl StackedCube {
    /// Undamaged, at the origin.
    pub fn new(catalog: &Catalog, prefab: PrefabId, layout: Layout, scale: Vec3, seed: u8) -> StackedCube {
        let health = catalog[prefab].health.map(Health);
        StackedCube { prefab, pose: Pose::default(), scale, health, burnt: false, seed, layout, missing: 0 }
    }

    pub fn present(&self) -> PieceMask {
        !self.missing & ((1 << self.layout.piece_count()) - 1)
    }

    pub fn is_gone(&self) -> bool {
        self.present() == 0
    }

    /// With no pieces but these.
    pub fn with_only(self, pieces: PieceMask) -> StackedCube {
        StackedCube { missing: (self.missing | !pieces) & ((1 << self.layout.piece_count()) - 1), ..self }
    }

    /// The share of its pieces that are present.
    pub fn present_share(&self) -> f32 {
        self.present().count_ones() as f32 / self.layout.piece_count() as f32
    }

    /// From 0 to 1.
    pub fn health_share(&self, catalog: &Catalog) -> f32 {
        let health = self.health.zip(catalog[self.prefab].health.filter(|full| *full > 0.0));
        health.map_or(1.0, |(left, full)| (left.0 / full).clamp(0.0, 1.0))
    }

    /// In metres.
    pub fn size(&self, catalog: &Catalog) -> Vec3 {
        catalog[self.prefab].collider.as_ref().map_or(Vec3::ONE, |it| it.extent()) * self.scale
    }

    /// All of them, present or not, from the ground up.
    pub fn pieces(&self, catalog: &Catalog) -> impl Iterator<Item = Piece> + use<> {
        let (layout, size) = (self.layout, self.size(catalog));
        let centre = catalog[self.prefab].collider.as_ref().map_or(Vec3::ZERO, |it| it.at * self.scale);
        let whole = move |kind| Piece { bit: 1, kind, floor: 0, pose: Pose { at: centre, ..Pose::default() }, size };
        (0..layout.piece_count()).map(move |nth| match layout {
            Layout::Storey { is_round, .. } => piece_of_storey(size, layout.piece_count() / FLOORS, is_round, nth),
            Layout::Whole => whole(PieceKind::Slab),
            Layout::Piece(kind) => whole(kind),
        })
    }

    pub fn present_pieces(&self, catalog: &Catalog) -> impl Iterator<Item = Piece> + use<> {
        let present = self.present();
        self.pieces(catalog).filter(move |piece| present & piece.bit != 0)
    }

    /// What it collides as, in the frame around `frame`: the box round the pieces that it has left.
    pub fn solid(&self, catalog: &Catalog, frame: &Pose) -> Option<Solid> {
        let pose = frame.then(&self.pose);
        if self.missing == 0 {
            return solid_of(&catalog[self.prefab], &pose, self.scale);
        }
        let left =
            self.present_pieces(catalog).fold(Aabb::default(), |all, it| all.union(&it.bounds(&Pose::default())));
        let pose = Pose { at: pose.transform_point(left.centre()), ..pose };
        (!left.is_empty()).then(|| Solid::Box { pose, half: left.half() })
    }
}

/// A prefab's collider, in a pose.
#[inline]
pub fn solid_of(prefab: &Prefab, pose: &Pose, scale: Vec3) -> Option<Solid> {
    let collider = prefab.collider.as_ref()?;
    let (at, half) = (pose.transform_point(collider.at * scale), collider.size * scale * 0.5);
    Some(match collider.shape {
        ColliderShape::Box => Solid::Box { pose: Pose { at, turn: pose.turn }, half },
        ColliderShape::Ball => Solid::Ball { centre: at, radius: half.x },
    })
}

fn piece_of_storey(size: Vec3, per_floor: u32, is_round: bool, nth: u32) -> Piece {
    let (floor, place, bays) = (nth / per_floor, nth % per_floor, (per_floor - 1) / CORNERS - 1);
    let (floor_height, half) = (size.y / FLOORS as f32, flat(size) * 0.5);
    let (slab, column) = (floor_height * SLAB_SHARE, flat(size).min_element() * COLUMN_SHARE);
    let (base, wall, panel) = (floor as f32 * floor_height - size.y * 0.5, floor_height - slab, column * PANEL_SHARE);
    let upright = |kind, at: Vec2, heading, across: Vec2| {
        let pose = Pose::upright(raised(at, base + wall * 0.5), heading);
        Piece { bit: 1 << nth, kind, floor, pose, size: raised(across, wall) }
    };
    if place == per_floor - 1 {
        let pose = Pose { at: Vec3::Y * (base + wall + slab * 0.5), ..Pose::default() };
        return Piece { bit: 1 << nth, kind: PieceKind::Slab, floor, pose, size: size.with_y(slab) };
    }
    if place < CORNERS {
        let heading = FRAC_PI_4 + FRAC_PI_2 * place as f32;
        let (way, heading) = if is_round { (direction(heading), heading) } else { (direction(heading).signum(), 0.0) };
        return upright(PieceKind::Column, way * (half - column * 0.5), heading, Vec2::splat(column));
    }
    let (side, bay) = ((place - CORNERS) / bays, (place - CORNERS) % bays);
    // From -1 to 1 along its side.
    let (along, facing) = ((bay as f32 + 0.5) / bays as f32 * 2.0 - 1.0, FRAC_PI_2 * side as f32);
    if is_round {
        let (arc, radii) = (FRAC_PI_4 - COLUMN_SHARE, half - panel * 0.5);
        let way = direction(facing + along * arc);
        let width = (way.perp() * radii).length() * arc * 2.0 / bays as f32;
        upright(PieceKind::Panel, way * radii, heading_of(way / radii), Vec2::new(panel, width))
    } else {
        let out = direction(facing).round();
        let (depth, length) = (out.abs().dot(half) - panel * 0.5, out.perp().abs().dot(half) - column);
        upright(
            PieceKind::Panel,
            out * depth + out.perp() * along * length,
            facing,
            Vec2::new(panel, length * 2.0 / bays as f32),
        )
    }
}

/// The place in a list of the cube that is nearest to a point of their frame.
pub fn nearest_cube(catalog: &Catalog, cubes: &[StackedCube], point: Vec3) -> Option<usize> {
    let distance = |(nth, cube): (usize, &StackedCube)| {
        Some((cube.solid(catalog, &Pose::default())?.nearest(point).distance_squared(point).to_bits(), nth))
    };
    cubes.iter().enumerate().filter_map(distance).min().map(|(_, nth)| nth)
}

/// Of the `wanted` pieces that are present, the nearest to a point of the cubes' frame: its cube's place, and itself.
pub fn nearest_piece(
    catalog: &Catalog,
    cubes: &[StackedCube],
    point: Vec3,
    wanted: impl Fn(usize, &Piece) -> bool,
) -> Option<(usize, Piece)> {
    let all =
        cubes.iter().enumerate().flat_map(|(nth, cube)| cube.present_pieces(catalog).map(move |piece| (nth, piece)));
    let distance =
        |(nth, piece): &(usize, Piece)| cubes[*nth].pose.transform_point(piece.pose.at).distance_squared(point);
    all.filter(|(nth, piece)| wanted(*nth, piece)).min_by_key(|it| distance(it).to_bits())
}

/// Of what is left of some cubes, in their frame.
pub fn bounds_of_cubes(catalog: &Catalog, cubes: &[StackedCube]) -> Aabb {
    let solids = cubes.iter().filter_map(|cube| cube.solid(catalog, &Pose::default()));
    solids.fold(Aabb::default(), |all, solid| all.union(&solid.bounds()))
}
