//! Which pieces a hit destroys, and what then becomes of a standing tower.

use super::graph::{Graph, NodeSet, members};
use super::load::find_failure;
use super::pieces::Piece;
use crate::content::CollapseTuning;
use crate::math::from_line_squared;
use crate::sim::types::*;

/// A storey's frame passes a hit on to its columns, which are reached as if it were this wide.
const FRAME_METRES: f32 = 6.0;
/// Slabs stop a hit: in a storey, it reaches this share as far up and down.
const VERTICAL_SHARE: f32 = 0.5;
/// The share of a cube's health that a hit takes.
const HEALTH_PER_HIT: f32 = 0.2;

impl Hole {
    pub fn ball(at: Vec3, radius: f32) -> Hole {
        Hole { line: [at; 2], radius }
    }

    /// Of something heavy that hits a point, on a course.
    pub fn of_hit(tuning: &CollapseTuning, at: Vec3, course: Vec3) -> Hole {
        Hole { line: [at, at + course * tuning.hole.y], radius: tuning.hole.x }
    }

    /// The same hole, in a frame.
    pub fn inside(self, frame: &Pose) -> Hole {
        Hole { line: self.line.map(|end| frame.inverse_transform_point(end)), ..self }
    }

    /// It is in the cube's own frame.
    fn reaches(self, catalog: &Catalog, cube: &StackedCube, piece: &Piece) -> bool {
        const SAMPLES: u8 = 4;
        let radius = self.radius / catalog.material(cube.prefab, piece.kind).toughness;
        let stretch = match piece.kind {
            _ if !cube.layout.is_storey() => Vec3::ONE,
            PieceKind::Column => raised(FRAME_METRES / flat(cube.size(catalog)), 1.0 / VERTICAL_SHARE),
            PieceKind::Panel => Vec3::ONE,
            // It spans the whole storey, so only a hit on its middle breaks it.
            PieceKind::Slab => return from_line_squared(self.line, piece.pose.at) < (radius * VERTICAL_SHARE).powi(2),
        };
        let solid = Solid::Box { pose: piece.pose, half: piece.size * 0.5 };
        let mut points = (0..=SAMPLES).map(|nth| self.line[0].lerp(self.line[1], f32::from(nth) / f32::from(SAMPLES)));
        points.any(|point| ((solid.nearest(point) - point) * stretch).length() <= radius)
    }
}

/// Takes the pieces that `breaks` picks out of some cubes, and returns them, as cubes with no other pieces.
pub fn knock_out(
    catalog: &Catalog,
    cubes: &mut [StackedCube],
    mut breaks: impl FnMut(usize, &StackedCube, &Piece) -> bool,
) -> Vec<StackedCube> {
    let mut broken = Vec::new();
    for (nth, cube) in cubes.iter_mut().enumerate() {
        let mask = cube.present_pieces(catalog).filter(|it| breaks(nth, cube, it)).fold(0, |mask, it| mask | it.bit);
        if mask != 0 {
            broken.push(cube.with_only(mask));
            cube.missing |= mask;
        }
    }
    broken
}

/// As `knock_out`, for a hole in the cubes' frame. It weakens the cubes that it is in.
pub fn knock_hole(catalog: &Catalog, cubes: &mut [StackedCube], hole: Hole) -> Vec<StackedCube> {
    let mut broken = Vec::new();
    for cube in cubes {
        let (hole, extent) = (hole.inside(&cube.pose), cube.size(catalog).length());
        if from_line_squared(hole.line, Vec3::ZERO) > (extent + hole.radius * 2.0).powi(2) {
            continue;
        }
        let Some(pieces) =
            knock_out(catalog, std::slice::from_mut(cube), |_, cube, it| hole.reaches(catalog, cube, it)).pop()
        else {
            continue;
        };
        broken.push(pieces);
        if let Some((Health(left), full)) = cube.health.as_mut().zip(catalog[cube.prefab].health) {
            *left = (*left - full * HEALTH_PER_HIT).max(0.0);
        }
    }
    broken
}

/// How a standing tower's pieces divide. Each list is of cubes with no other pieces, in the tower's frame.
pub struct Split {
    /// In step with the tower's own list.
    pub standing: Vec<StackedCube>,
    pub bodies: Vec<Vec<StackedCube>>,
    pub shattered: Vec<StackedCube>,
}

/// A standing tower, as it is now and once its overloaded pieces have given way.
pub struct Assessment {
    pub now: Split,
    /// `None` if nothing is overloaded.
    pub later: Option<Split>,
    /// As in a `Failure`.
    pub lean: Vec2,
}

pub fn assess(catalog: &Catalog, cubes: &[StackedCube]) -> Assessment {
    let graph = Graph::new(catalog, cubes);
    let split = |mut left: NodeSet, failed: &[usize]| {
        let standing = graph.cubes_with(graph.take_standing(&mut left).into_iter().map(|(nth, _)| nth));
        let bodies = graph.take_bodies(&mut left);
        Split { standing, bodies, shattered: graph.cubes_with(members(&left).chain(failed.iter().copied())) }
    };
    let mut present = graph.present();
    let now = split(present.clone(), &[]);
    let failure = find_failure(catalog, &graph, &mut present);
    Assessment { now, later: (!failure.nodes.is_empty()).then(|| split(present, &failure.nodes)), lean: failure.lean }
}
