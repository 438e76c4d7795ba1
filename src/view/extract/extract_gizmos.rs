//! Adds the debug view's ghost, and its lines: colliders, bounds, emitters and the frozen frustum.

use crate::view::models::{Appearance, GHOST_LIGHT, Model, for_each_model};
use crate::view::prelude::*;

const MAX_LINES: usize = 40_000;

/// In the world, lines come forward by this share of their distance, so that the surface under them does not hide them.
const LIFT: f32 = 0.01;

fn ball_edges(pose: Pose, radius: f32) -> impl Iterator<Item = [Vec3; 2]> {
    const SIDES: u32 = 24;
    let tilts = [Quat::IDENTITY, Quat::from_rotation_x(FRAC_PI_2), Quat::from_rotation_z(FRAC_PI_2)];
    let on_circle = move |nth: u32| raised(direction(nth as f32 / SIDES as f32 * TAU) * radius, 0.0);
    let edge = move |tilt: Quat, nth: u32| [nth, nth + 1].map(|nth| pose.transform_point(tilt * on_circle(nth)));
    tilts.into_iter().flat_map(move |tilt| (0..SIDES).map(move |nth| edge(tilt, nth)))
}

pub fn extract_gizmos(list: &mut DrawList, sim: &Sim, debug: &mut DebugView, volume: &ViewVolume) {
    if let Some((prefab, pose)) = debug.ghost.filter(|(prefab, _)| prefab.index() < sim.catalog().prefabs.len()) {
        add_ghost(list, sim.catalog(), prefab, pose);
    }
    let head = list.world.head;
    let mut writer = LineWriter { lines: &mut debug.lines, gizmos: debug.gizmos, head };
    writer.lines.clear();
    if writer.gizmos.colliders || writer.gizmos.bounds || writer.gizmos.emitters {
        sim.for_each(|entity| {
            let shown = volume.shows(&entity.prefab.bounds.placed(&entity.pose, entity.scale));
            if shown && entity.id >= writer.gizmos.since && writer.lines.len() < MAX_LINES {
                writer.entity(sim, entity);
            }
        });
    }
    let gizmo_lines = writer.lines.len();
    for world_from_clip in debug.frozen.iter().flat_map(ViewVolume::matrices).map(|matrix| matrix.inverse()) {
        let place = |corner: Vec3| world_from_clip.project_point3(corner.with_z(corner.z.max(0.0)));
        writer.add(box_edges(place), Gizmos::FRUSTUM);
    }
    for (nth, Line { ends, colour }) in debug.lines.iter().enumerate().filter(|_| !debug.x_ray) {
        let [from, to] = ends.map(|end| end.lerp(head, LIFT));
        list.streaks.push(Streak { far: f32::from(nth >= gizmo_lines), ..line(from, to, 0.0, colour * 1.5) });
    }
}

fn add_ghost(list: &mut DrawList, catalog: &Catalog, prefab: PrefabId, pose: Pose) {
    let look = Appearance { ghost: Some(GHOST_LIGHT), ..Appearance::default() };
    for (storey, inner) in catalog[prefab].cubes() {
        let scale = catalog[storey.cube].scale_for(storey.size);
        Model::new(storey.cube, pose.then(&inner), scale, look).add_to(list, catalog);
    }
    Model::new(prefab, pose, Vec3::ONE, look).add_to(list, catalog);
}

struct LineWriter<'a> {
    lines: &'a mut Vec<Line>,
    gizmos: Gizmos,
    head: Vec3,
}

impl LineWriter<'_> {
    fn add(&mut self, edges: impl IntoIterator<Item = [Vec3; 2]>, colour: Vec3) {
        self.lines.extend(edges.into_iter().map(|ends| Line { ends, colour }));
    }

    fn entity(&mut self, sim: &Sim, entity: &EntityView) {
        let (pose, bounds) = (entity.pose, entity.prefab.bounds);
        if self.gizmos.bounds {
            let place = |corner: Vec3| pose.transform_point((bounds.centre() + bounds.half() * corner) * entity.scale);
            self.add(box_edges(place), Gizmos::BOUNDS);
        }
        // A tower collides as its cubes do, whatever else it has.
        if self.gizmos.colliders && entity.reach.is_some() {
            entity.cubes.iter().for_each(|it| self.collider(&sim.catalog()[it.prefab], pose.then(&it.pose), it.scale));
            entity.cubes.is_empty().then(|| self.collider(entity.prefab, pose, entity.scale));
        }
        if self.gizmos.emitters {
            for_each_model(sim, entity, pose, |model| self.emitters(sim.catalog(), &model));
        }
    }

    fn collider(&mut self, prefab: &Prefab, pose: Pose, scale: Vec3) {
        let Some(collider) = &prefab.collider else { return };
        let pose = Pose { at: pose.transform_point(collider.at * scale), ..pose };
        let half = collider.size * scale * 0.5;
        match collider.shape {
            ColliderShape::Box => self.add(box_edges(|corner| pose.transform_point(half * corner)), Gizmos::COLLIDER),
            ColliderShape::Ball => self.add(ball_edges(pose, half.x), Gizmos::COLLIDER),
        }
    }

    /// A cross and an arrow, of one size in the picture; dim while the emitter is not running.
    fn emitters(&mut self, catalog: &Catalog, model: &Model) {
        const SIZE_SHARE: f32 = 0.008;
        for emitter in &catalog[model.prefab].emitters {
            let at = model.pose.transform_point(emitter.at * model.scale);
            let size = at.distance(self.head) * SIZE_SHARE;
            let way = (model.pose.turn * emitter.towards).normalize_or(Vec3::Y);
            let (tip, (one, other)) = (at + way * size * 5.0, way.any_orthonormal_pair());
            let barbs = [one, -one, other, -other].map(|side| [tip, tip + (side * 0.6 - way * 1.4) * size]);
            let cross = [one, other].map(|side| [at - side * size, at + side * size]);
            let colour = Gizmos::EMITTER * if model.appearance.shows(emitter.when) { 1.0 } else { 0.35 };
            self.add(barbs.into_iter().chain(cross).chain([[at, tip]]), colour);
        }
    }
}
