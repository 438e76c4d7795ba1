//! A case's world as plain files, so that the programs in `benches/peers` do the same work.

use crate::cli::prelude::*;
use crate::draw::{DirtyBuffer, DrawList, Mesh};
use crate::math::{Aabb, Frustum, flat};
use crate::render::{frame_uniform, vertex_layers};
use crate::schedule;
use crate::sim::EntityView;
use glam::Vec3;

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    create_folder(folder)?;
    write_whole(&folder.join(name), bytes)
}

/// The centre and the size of each cube, asleep or awake, and whether it is awake.
fn for_each_cube(sim: &Sim, mut visit: impl FnMut(Vec3, Vec3, bool)) {
    let size = |prefab: &crate::content::Prefab, scale: Vec3| prefab.bounds.half() * 2.0 * scale;
    sim.for_each(|entity: &EntityView| {
        for cube in entity.cubes.iter().chain(entity.section) {
            visit(
                entity.pose.transform_point(cube.pose.at),
                size(&sim.catalog()[cube.prefab], cube.scale),
                entity.loose,
            );
        }
    });
}

/// Those inside both the frustum and the fog, and all of them.
pub fn cubes_in_view(Session { sim, view, .. }: &Session) -> [usize; 2] {
    let (frustum, mut counts) = (Frustum::new(view.list().eyes[0].clip_from_world()), [0; 2]);
    for_each_cube(sim, |at, size, _| {
        let is_in_view =
            frustum.intersects(&Aabb::around(at, size / 2.0)) && flat(at).distance(sim.tug().at) < sim.fog();
        counts = [counts[0] + usize::from(is_in_view), counts[1] + 1];
    });
    counts
}

/// The camera, the dots' flights and the cubes.
pub fn world(folder: &Path, Session { sim, view, .. }: &Session) -> Result<()> {
    let (eye, origin, mut cubes) = (view.list().eyes[0], sim.origin(), Vec::new());
    for_each_cube(sim, |at, size, is_awake| cubes.push((at, size, is_awake)));
    let flights = sim.factory().flights().map(|it| (origin.point(it.from), origin.point(it.to), it.ticks, it.dots()));
    let world = (eye.view_from_world, eye.clip_from_view, Vec::from_iter(flights), cubes);
    write(folder, "world.json", &serde_json::to_vec(&world)?)
}

/// Plays the case again, and notes all that is done to rapier, and where its bodies are at the end.
pub fn physics(folder: &Path, sim: Sim, [warming, timed]: [Ticks; 2]) -> Result<()> {
    let mut sim = sim.restarted_with_journal();
    let has_bodies = sim.scenario().ablaze || sim.scenario().tumbling > 0;
    let mut play = |ticks| {
        (0..if has_bodies { ticks } else { 0 })
            .for_each(|_| schedule::tick(&mut sim, StepKind::Full, &[], &mut Default::default()));
        sim.physics_journal().len()
    };
    let [warming, _] = [warming, timed].map(&mut play);
    let mut bodies = Vec::new();
    sim.for_each(|it| bodies.extend(it.loose.then_some((it.id, it.pose.at))));
    let edits = if has_bodies { sim.physics_journal() } else { &[] };
    let physics =
        json!({ "gravity": sim.tuning().collapse.gravity, "warming": warming, "edits": edits, "bodies": bodies });
    write(folder, "physics.json", physics.to_string().as_bytes())
}

/// The draws of one eye, in their order, each with the bytes of its instances.
pub fn frame(folder: &Path, list: &DrawList) -> Result<()> {
    fn drawn<T: bytemuck::Pod>(buffer: &DirtyBuffer<T>) -> Vec<u8> {
        let records = buffer.drawn.iter().flat_map(|range| &buffer.records()[range.clone()]);
        records.flat_map(bytemuck::bytes_of).copied().collect()
    }
    let solids = [&list.moving, &list.still].into_iter().flat_map(|buffers| Mesh::ALL.iter().zip(buffers).rev());
    let solids = solids.map(|(mesh, buffer)| {
        let geometry = mesh.geometry();
        let vertices: &[u8] = bytemuck::cast_slice(&geometry.vertices);
        let kind = if mesh.is_batch() { "Model" } else { "Solid" };
        json!({ "kind": kind, "instances": drawn(buffer), "vertices": vertices, "indices": geometry.indices })
    });
    let sprites = |kind: &str, instances: Vec<u8>| json!({ "kind": kind, "instances": instances });
    let [marks, covering, glowing] = list.particles.each_ref().map(|buffer| sprites("Particle", drawn(buffer)));
    let dots = sprites("Dot", list.dots.iter().flat_map(drawn).collect());
    let draws: Vec<Value> =
        solids.chain([marks, dots, covering, glowing, sprites("Streak", drawn(&list.streaks))]).collect();
    let frame = json!({ "size": list.eye_size, "uniform": frame_uniform(list), "draws": draws });
    write(folder, "models.bin", bytemuck::cast_slice(&vertex_layers(&list.models)[..2].concat()))?;
    write(folder, "frame.json", frame.to_string().as_bytes())
}
