//! All that stands still on one square of ground, ready to be drawn.

use super::lod::{Lod, is_vast};
use crate::sim::Footprint;
use crate::view::models::{Appearance, Model, for_each_fragment, for_each_joint, for_each_model};
use crate::view::prelude::*;

const BLOCK_METRES: f32 = 64.0;

/// A block's models are refined when the head has moved about this far, or a quarter of its distance if that is more.
pub const NEAREST_SNAP_METRES: f32 = 16.0;

/// Sorts along the ring first, so that what is in view is one run of blocks.
pub type BlockKey = [i32; 2];

pub fn block_at(point: Vec3) -> BlockKey {
    (flat(point) / BLOCK_METRES).floor().as_ivec2().into()
}

/// It neither moves nor has a draw distance of its own.
pub fn is_scenery(entity: &EntityView) -> bool {
    entity.motion.is_none() && entity.renderable.seen_from.is_none()
}

/// A bit for each mesh.
pub type MeshMask = u32;

pub fn meshes_in(mask: MeshMask) -> impl Iterator<Item = usize> {
    (0..Mesh::COUNT).filter(move |mesh| mask & 1 << mesh != 0)
}

#[derive(Default)]
pub struct Block {
    pub key: BlockKey,
    pub bounds: Aabb,
    pub meshes: MeshMask,
    pub entities: Vec<(Id, Aabb)>,
    pub parts: Vec<(MeshRef, Instance)>,
    /// What the levels of detail of its models were chosen for; `None` if it has none.
    pub viewpoint: Option<Viewpoint>,
    /// The parts that the level of detail keeps, by the mesh that they are drawn with.
    pub instances: [Vec<Instance>; Mesh::COUNT],
    /// The running emitters that give only a steady light.
    pub lamps: Vec<PointLight>,
    /// The other running emitters, each with the bounds of its effect.
    pub emitters: Vec<(ActiveEmitter, Aabb)>,
}

impl Block {
    pub fn clear(&mut self) {
        self.bounds = Aabb::default();
        self.entities.clear();
        self.parts.clear();
        self.lamps.clear();
        self.emitters.clear();
    }

    pub fn ground(&self) -> [Vec2; 2] {
        [0.0, 1.0].map(|side| (IVec2::from(self.key).as_vec2() + side) * BLOCK_METRES)
    }

    /// Leaves out the parts of a detached entity, and the emitters that `collect_emitters` finds in each frame.
    pub fn add_entity(&mut self, sim: &Sim, entity: &EntityView, is_detached: bool, debug: &DebugView) {
        let (mut bounds, is_speck) =
            (Aabb::default(), is_vast(sim) && (entity.prefab.is_tower() || entity.ruin.is_some()));
        for_each_model(sim, entity, entity.pose, |model| {
            let model = if is_speck { model.in_one_piece(sim.catalog()) } else { model }.with_debug_state(debug);
            if !is_detached {
                bounds = bounds.union(&self.add_model(sim.catalog(), &model));
            }
            let is_cached = |when| !entity.is_dynamic && when != When::Burning;
            model.for_each_emitter(sim, is_cached, |emitter, bounds| self.add_emitter(sim.catalog(), emitter, bounds));
        });
        self.entities.push((entity.id, bounds));
        if let Some(building) = entity.is_building.then(|| sim.factory().building(entity.id)).flatten() {
            for_each_joint(sim, &building, |joint| _ = self.add_model(sim.catalog(), &joint));
            // So that nothing is allocated when one that was idle starts to work.
            self.lamps.reserve(self.entities.len().saturating_sub(self.lamps.len()));
            self.emitters.reserve(self.entities.len().saturating_sub(self.emitters.len()));
        }
    }

    fn add_emitter(&mut self, catalog: &Catalog, emitter: ActiveEmitter, bounds: Aabb) {
        let effect = &catalog[emitter.effect];
        let is_only_light = effect.sprays.is_empty() && effect.glare.is_none();
        let steady = effect.light.as_ref().filter(|it| is_only_light && it.flicker == 0.0);
        match steady.map(|it| PointLight { at: emitter.at, radius: it.radius, colour: it.colour * it.strength }) {
            Some(lamp) => self.lamps.push(lamp),
            None => self.emitters.push((emitter, bounds)),
        }
    }

    pub fn add_heaps(&mut self, sim: &Sim) {
        let (origin, catalog, [low, high]) = (sim.origin(), sim.catalog(), self.ground());
        let [first, end] = [low, high].map(|corner| origin.tile_at(corner));
        if !sim.resident().contains(&first.chunk()) || end.z <= 0 || first.z >= CHUNK_TILES {
            return;
        }
        // Refunds that have no store to go to lie as rubble too.
        let any_heap = catalog[sim.tuning().factory.drift].heap;
        let is_here = |tile: &Tile| tile.x < end.x && (first.z..end.z).contains(&tile.z);
        let reach = first.x.abs_diff(end.x) / 2;
        let heaps = sim.factory().rubble_near(Tile { x: first.x + reach as i32, ..first }, reach);
        for (tile, resource, amount) in heaps.filter(|(tile, ..)| is_here(tile)) {
            let Some(heap) = catalog[resource].heap.or(any_heap) else { continue };
            let mut rng = Rng::new(tile.x as u64, tile.z as u64, resource.index() as u64);
            let at = origin.tile_centre(tile) + (rng.in_cube() * TILE_METRES * 0.15).with_y(0.0);
            let scale = 0.6 + 0.05 * heap_size(amount) as f32;
            let pose = Pose { at, turn: Quat::from_rotation_y(rng.angle()) };
            let model = Model::new(heap, pose, Vec3::splat(scale), Appearance::default());
            self.add_model(catalog, &model);
            for (_, scar) in sim.scars_within(Footprint { low: tile, high: tile }).filter(|_| !is_vast(sim)) {
                self.bounds = self.bounds.union(&Aabb::around(at, Vec3::splat(TILE_METRES * 0.8)));
                for_each_fragment(&model, scar, rng, |mesh, instance| self.parts.push((mesh, instance)));
            }
        }
    }

    fn add_model(&mut self, catalog: &Catalog, model: &Model) -> Aabb {
        let bounds = model.bounds(catalog);
        self.bounds = self.bounds.union(&bounds);
        model.for_each_instance(catalog, |mesh, instance| self.parts.push((mesh, instance)));
        bounds
    }

    /// Far blocks are refined less often.
    fn own_viewpoint(&self, viewpoint: Viewpoint) -> Viewpoint {
        let steps = (self.bounds.ground_distance(flat(viewpoint.at)) / 4.0 / NEAREST_SNAP_METRES) as u32;
        viewpoint.snapped(NEAREST_SNAP_METRES * (1u32 << steps.max(1).ilog2()) as f32)
    }

    pub fn needs_refining(&self, viewpoint: Viewpoint) -> bool {
        self.viewpoint.is_some_and(|used| used != self.own_viewpoint(viewpoint))
    }

    /// Decides which parts are drawn, and with which mesh.
    pub fn apply_lod(&mut self, lod: Option<&Lod>, viewpoint: Viewpoint, models: &ModelSet) {
        self.instances.iter_mut().for_each(Vec::clear);
        let viewpoint = self.own_viewpoint(viewpoint);
        self.viewpoint = self.parts.iter().any(|(mesh, _)| matches!(mesh, MeshRef::Model(_))).then_some(viewpoint);
        self.meshes = 0;
        let mut add = |mesh: Mesh, instance| {
            self.instances[mesh as usize].push(instance);
            self.meshes |= 1 << mesh as usize;
        };
        for &(mesh, part) in &self.parts {
            match lod {
                Some(lod) => lod.for_each_instance(models, mesh, part, &mut add),
                None => viewpoint.for_each_instance(models, mesh, part, &mut add),
            }
        }
    }
}
