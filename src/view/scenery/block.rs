//! All that stands still on one square of ground, ready to be drawn.

use crate::content::{CHUNK_TILES, TILE_METRES, When};
use crate::draw::{Instance, Light, Mesh};
use crate::math::{Aabb, Pose, Rng, flat};
use crate::sim::{EntityView, Factory, Id, Sim, Tile};
use crate::view::detail::Detail;
use crate::view::emit::{Source, steady_light};
use crate::view::parts::{Piece, for_each_piece};
use glam::{IVec2, Quat, Vec2, Vec3};

const BLOCK_METRES: f32 = 64.0;

/// Sorts along the ring first, so that what is in view is one run of blocks.
pub type BlockKey = [i32; 2];

pub fn block_at(point: Vec3) -> BlockKey {
    (flat(point) / BLOCK_METRES).floor().as_ivec2().into()
}

/// A bit for each mesh, and then `SOURCES`.
pub type Holdings = u32;
pub const SOURCES: Holdings = 1 << Mesh::COUNT;

#[derive(Default)]
pub struct Block {
    pub key: BlockKey,
    pub bounds: Aabb,
    pub holds: Holdings,
    pub things: Vec<(Id, Aabb)>,
    pub parts: Vec<(Mesh, Instance)>,
    /// Those that are drawn, by the mesh that they are drawn with.
    pub instances: [Vec<Instance>; Mesh::COUNT],
    /// The running emitters that give only a steady light.
    pub lamps: Vec<Light>,
    /// The other running emitters, each with the space in which it shows.
    pub sources: Vec<(Source, Aabb)>,
}

impl Block {
    pub fn empty(&mut self) {
        self.bounds = Aabb::default();
        self.things.clear();
        self.parts.clear();
        self.lamps.clear();
        self.sources.clear();
    }

    pub fn ground(&self) -> [Vec2; 2] {
        [0.0, 1.0].map(|side| (IVec2::from(self.key).as_vec2() + side) * BLOCK_METRES)
    }

    /// Fires, and the emitters of what is restless, are left to each frame.
    pub fn add_thing(&mut self, sim: &Sim, thing: &EntityView) {
        let (mut bounds, mut nth) = (Aabb::default(), 0);
        for_each_piece(sim, thing, thing.pose, |piece| {
            nth += 1;
            bounds = bounds.union(&self.add_piece(&piece));
            let is_kept = |when| !thing.is_restless && when != When::Burning;
            piece.for_each_source(sim, (thing.id, nth), is_kept, |source, shows_in| {
                match steady_light(&sim.catalog()[source.effect], &source) {
                    Some(light) => self.lamps.push(light),
                    None => self.sources.push((source, shows_in)),
                }
            });
        });
        self.things.push((thing.id, bounds));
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
            let scale = 0.6 + 0.05 * Factory::heap_size(amount) as f32;
            self.add_piece(&Piece::plain(&catalog[heap], Pose { at, turn: Quat::from_rotation_y(rng.angle()) }, scale));
        }
    }

    fn add_piece(&mut self, piece: &Piece) -> Aabb {
        let bounds = piece.prefab.bounds.placed(&piece.pose, piece.scale);
        self.bounds = self.bounds.union(&bounds);
        piece.for_each_instance(|mesh, instance| self.parts.push((mesh, instance)));
        bounds
    }

    /// Decides which parts are drawn, and with which mesh.
    pub fn sort(&mut self, detail: Option<&Detail>) {
        self.instances.iter_mut().for_each(Vec::clear);
        self.holds = if self.sources.is_empty() { 0 } else { SOURCES };
        let shown = |&(mesh, part)| detail.map_or(Some((mesh, part)), |it| it.apply(mesh, part));
        for (mesh, part) in self.parts.iter().filter_map(shown) {
            self.instances[mesh as usize].push(part);
            self.holds |= 1 << mesh as usize;
        }
    }
}
