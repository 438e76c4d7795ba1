//! Colliders, bounds, emitters and the frozen frustum, as lines.

use super::DebugView;
use crate::content::ColliderShape;
use crate::draw::{DrawList, Streak};
use crate::math::{Pose, direction, raised};
use crate::sim::{EntityView, Id, Sim};
use crate::view::overlay::line;
use crate::view::parts::{Piece, for_each_piece};
use crate::view::sight::Sight;
use glam::{Quat, Vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

const MAX_LINES: usize = 40_000;

/// In the world, lines come forward by this share of their distance, so that the surface under them does not hide them.
const LIFT: f32 = 0.01;

/// Which invisible things are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gizmos {
    pub colliders: bool,
    pub bounds: bool,
    pub emitters: bool,
    /// Leaves out what is older than this: the floor that a thing was spawned on.
    pub since: Id,
}

impl Gizmos {
    pub const COLLIDER: Vec3 = Vec3::new(0.17, 1.0, 0.41);
    pub const BOUNDS: Vec3 = Vec3::new(0.14, 0.45, 1.0);
    pub const EMITTER: Vec3 = Vec3::new(1.0, 0.2, 0.75);
    pub const FRUSTUM: Vec3 = Vec3::new(1.0, 0.8, 0.1);
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub ends: [Vec3; 2],
    pub colour: Vec3,
}

/// The twelve edges of a box, whose corners `place` moves from ±1 on each axis.
pub fn box_edges(place: impl Fn(Vec3) -> Vec3) -> [[Vec3; 2]; 12] {
    std::array::from_fn(|nth| {
        let [along, one, other] = [0, 1, 2].map(|turn| Vec3::AXES[(nth / 4 + turn) % 3]);
        let side = |bit: usize| if nth & bit == 0 { -1.0 } else { 1.0 };
        [-1.0, 1.0].map(|end| place(along * end + one * side(1) + other * side(2)))
    })
}

fn ball_edges(pose: Pose, radius: f32) -> impl Iterator<Item = [Vec3; 2]> {
    const SIDES: u32 = 24;
    [Quat::IDENTITY, Quat::from_rotation_x(FRAC_PI_2), Quat::from_rotation_z(FRAC_PI_2)].into_iter().flat_map(
        move |tilt| {
            let corner =
                move |nth: u32| pose.outward(tilt * raised(direction(nth as f32 / SIDES as f32 * TAU) * radius, 0.0));
            (0..SIDES).map(move |nth| [corner(nth), corner(nth + 1)])
        },
    )
}

pub fn draw(debug: &mut DebugView, list: &mut DrawList, sim: &Sim, sight: &Sight) {
    let (mut pen, head) =
        (Pen { lines: &mut debug.lines, gizmos: debug.gizmos, head: list.world.head }, list.world.head);
    pen.lines.clear();
    if pen.gizmos.colliders || pen.gizmos.bounds || pen.gizmos.emitters {
        sim.for_each(|thing| {
            let shown = sight.shows(&thing.prefab.bounds.placed(&thing.pose, thing.scale));
            if shown && thing.id >= pen.gizmos.since && pen.lines.len() < MAX_LINES {
                pen.thing(sim, thing);
            }
        });
    }
    let gizmo_lines = pen.lines.len();
    debug.frozen.iter().for_each(|frozen| pen.add(frozen.edges(), Gizmos::FRUSTUM));
    for (nth, Line { ends, colour }) in debug.lines.iter().enumerate().filter(|_| !debug.x_ray) {
        let [from, to] = ends.map(|end| end.lerp(head, LIFT));
        list.streaks.push(Streak { far: f32::from(nth >= gizmo_lines), ..line(from, to, 0.0, colour * 1.5) });
    }
}

struct Pen<'a> {
    lines: &'a mut Vec<Line>,
    gizmos: Gizmos,
    head: Vec3,
}

impl Pen<'_> {
    fn add(&mut self, edges: impl IntoIterator<Item = [Vec3; 2]>, colour: Vec3) {
        self.lines.extend(edges.into_iter().map(|ends| Line { ends, colour }));
    }

    fn thing(&mut self, sim: &Sim, thing: &EntityView) {
        let (pose, bounds) = (thing.pose, thing.prefab.bounds);
        if self.gizmos.bounds {
            let place = |corner: Vec3| pose.outward((bounds.centre() + bounds.half() * corner) * thing.scale);
            self.add(box_edges(place), Gizmos::BOUNDS);
        }
        // A tower collides as its cubes do, whatever else it has.
        if self.gizmos.colliders && thing.reach.is_some() {
            thing.cubes.iter().for_each(|it| self.collider(&sim.catalog()[it.prefab], pose.then(&it.pose), it.scale));
            thing.cubes.is_empty().then(|| self.collider(thing.prefab, pose, thing.scale));
        }
        if self.gizmos.emitters {
            for_each_piece(sim, thing, pose, |piece| self.emitters(&piece));
        }
    }

    fn collider(&mut self, prefab: &crate::content::Prefab, pose: Pose, scale: Vec3) {
        let Some(collider) = &prefab.collider else { return };
        let (pose, half) = (Pose { at: pose.outward(collider.at * scale), ..pose }, collider.size * scale * 0.5);
        match collider.shape {
            ColliderShape::Box => self.add(box_edges(|corner| pose.outward(half * corner)), Gizmos::COLLIDER),
            ColliderShape::Ball => self.add(ball_edges(pose, half.x), Gizmos::COLLIDER),
        }
    }

    /// A cross and an arrow, of one size in the picture; dim while the emitter is not running.
    fn emitters(&mut self, piece: &Piece) {
        const SIZE_SHARE: f32 = 0.008;
        for emitter in &piece.prefab.emitters {
            let at = piece.pose.outward(emitter.at * piece.scale);
            let (size, way) =
                (at.distance(self.head) * SIZE_SHARE, (piece.pose.turn * emitter.towards).normalize_or(Vec3::Y));
            let (tip, (one, other)) = (at + way * size * 5.0, way.any_orthonormal_pair());
            let barbs = [one, -one, other, -other].map(|side| [tip, tip + (side * 0.6 - way * 1.4) * size]);
            let cross = [one, other].map(|side| [at - side * size, at + side * size]);
            let colour = Gizmos::EMITTER * if piece.look.shows(emitter.when) { 1.0 } else { 0.35 };
            self.add(barbs.into_iter().chain(cross).chain([[at, tip]]), colour);
        }
    }
}
