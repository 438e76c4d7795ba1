//! What stands still: one long-lived buffer for each mesh, grouped into blocks that are rewritten only when they change.

use super::cull::Sight;
use super::detail::Detail;
use super::parts::{Piece, for_each_piece};
use crate::content::{Prefab, TILE_METRES, When};
use crate::draw::{Instance, Mesh, Sheet, triangles_of};
use crate::math::{Aabb, Dice, Pose, Tick, Ticks, flat};
use crate::sim::{Factory, Id, Seen, Sim};
use bytemuck::Zeroable;
use glam::{Quat, Vec3};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

const BLOCK_METRES: f32 = 64.0;

/// Lamps that follow a thing's state, and the glow of a burning base, are brought up to date this often.
const REFRESH_TICKS: Ticks = 10;

/// Sorts along the ring first, so that what is in view is one run of blocks.
type BlockKey = [i32; 2];

fn block_at(point: Vec3) -> BlockKey {
    (flat(point) / BLOCK_METRES).floor().as_ivec2().into()
}

#[derive(Default)]
struct Block {
    bounds: Aabb,
    parts: Vec<(Mesh, Instance)>,
    /// Those that are drawn, by the mesh that they are drawn with.
    instances: [Vec<Instance>; Mesh::COUNT],
    /// Its room in each buffer. What it does not fill is blank.
    room: [Range<usize>; Mesh::COUNT],
}

#[derive(Default)]
pub struct Scenery {
    blocks: BTreeMap<BlockKey, Block>,
    stale: BTreeSet<BlockKey>,
    in_the_way: BTreeSet<Id>,
    /// `None` while every part is drawn in full.
    detail: Option<Detail>,
    /// A digest of the changeable looks in each block, and when it was taken. `None` until the first frame.
    moods: Option<(Tick, BTreeMap<BlockKey, u64>)>,
}

/// It moves, has a draw distance of its own, or is see-through for now.
fn is_drawn_singly(thing: &Seen, in_the_way: &BTreeSet<Id>) -> bool {
    thing.motion.is_some() || thing.prefab.seen_from.is_some() || in_the_way.contains(&thing.id)
}

impl Scenery {
    /// True if the thing is not in these buffers, and so must be drawn singly. `hides_tug` takes it out for a while.
    pub fn lends(&mut self, thing: &Seen, hides_tug: bool) -> bool {
        let changed = if hides_tug { self.in_the_way.insert(thing.id) } else { self.in_the_way.remove(&thing.id) };
        if changed {
            self.touch(thing.pose.at);
        }
        is_drawn_singly(thing, &self.in_the_way)
    }

    pub fn touch(&mut self, at: Vec3) {
        self.stale.insert(block_at(at));
    }

    /// Brings the buffers up to date, and draws what is in sight with no more triangles than `allowance`.
    pub fn show(
        &mut self,
        sim: &Sim,
        sight: &Sight,
        head: Vec3,
        allowance: Option<usize>,
        sheets: &mut [Sheet<Instance>; Mesh::COUNT],
    ) {
        self.update(sim, sheets);
        self.pick(sheets, sight);
        let suits = |allowance| {
            triangles_of(sheets) <= allowance && self.detail.is_none_or(|it| it.suits(sight, head, allowance))
        };
        if allowance.map_or(self.detail.is_none(), suits) {
            return;
        }
        let parts = self.blocks.values().flat_map(|block| &block.parts);
        self.detail = allowance.map(|allowance| Detail::choose(sight, head, allowance, parts));
        self.blocks.values_mut().for_each(|block| block.sort(self.detail.as_ref()));
        sheets.iter_mut().enumerate().for_each(|(mesh, sheet)| self.lay_out(mesh, sheet));
        self.pick(sheets, sight);
    }

    fn update(&mut self, sim: &Sim, sheets: &mut [Sheet<Instance>; Mesh::COUNT]) {
        let everything = self.moods.is_none();
        self.notice_moods(sim);
        if !everything && self.stale.is_empty() {
            return;
        }
        let stale = std::mem::take(&mut self.stale);
        self.refill(sim, &stale, everything);
        let changed = self.blocks.iter_mut().filter(|(key, _)| everything || stale.contains(*key));
        changed.for_each(|(_, block)| block.sort(self.detail.as_ref()));
        for (mesh, sheet) in sheets.iter_mut().enumerate() {
            let changed = || stale.iter().filter_map(|key| self.blocks.get(key));
            if everything || changed().any(|block| block.instances[mesh].len() > block.room[mesh].len()) {
                self.lay_out(mesh, sheet);
            } else {
                changed().for_each(|block| block.write(mesh, sheet));
            }
        }
    }

    fn notice_moods(&mut self, sim: &Sim) {
        if self.moods.as_ref().is_some_and(|(taken, _)| sim.now().since(*taken) < REFRESH_TICKS) {
            return;
        }
        let has_lamps = |prefab: &Prefab| prefab.parts.iter().any(|part| part.lit != When::Always);
        let mut moods = BTreeMap::<BlockKey, u64>::new();
        sim.for_each(|thing| {
            if !is_drawn_singly(thing, &self.in_the_way) && (thing.fire.is_some() || has_lamps(thing.prefab)) {
                let glowing = thing.fire.map_or(0, |_| u64::from(sim.now().0) << 2);
                let mood = glowing | u64::from(sim.is_active(thing)) << 1 | u64::from(thing.health < 0.5);
                *moods.entry(block_at(thing.pose.at)).or_default() ^= Dice::new(0, thing.id.0, mood).bits();
            }
        });
        if let Some((_, before)) = &self.moods {
            self.stale.extend(moods.keys().chain(before.keys()).filter(|key| moods.get(*key) != before.get(*key)));
        }
        self.moods = Some((sim.now(), moods));
    }

    fn refill(&mut self, sim: &Sim, stale: &BTreeSet<BlockKey>, everything: bool) {
        for key in stale {
            let block = self.blocks.entry(*key).or_default();
            block.bounds = Aabb::default();
            block.parts.clear();
        }
        let wanted = |at: Vec3| everything || stale.contains(&block_at(at));
        let mut add = |anchor: Vec3, piece: Piece| {
            let block = self.blocks.entry(block_at(anchor)).or_default();
            block.bounds = block.bounds.union(&piece.prefab.bounds.placed(&piece.pose, piece.scale));
            piece.for_each_instance(|mesh, instance| block.parts.push((mesh, instance)));
        };
        sim.for_each_where(
            |_, at| wanted(at),
            |thing| {
                if !is_drawn_singly(thing, &self.in_the_way) {
                    for_each_piece(sim, thing, thing.pose, |piece| add(thing.pose.at, piece));
                }
            },
        );

        let (origin, catalog) = (sim.origin(), sim.catalog());
        // Refunds that have no store to go to lie as rubble too.
        let any_heap = catalog[sim.tuning().factory.drift].heap;
        let half_window = sim.resident().count() as u32 * crate::content::CHUNK_TILES as u32 / 2;
        for (tile, resource, amount) in sim.factory().rubble_near(origin.tile_at(glam::Vec2::ZERO), half_window) {
            let centre = origin.tile_centre(tile);
            let Some(heap) = catalog[resource].heap.or(any_heap).filter(|_| wanted(centre)) else { continue };
            let mut dice = Dice::new(tile.x as u64, tile.z as u64, resource.index() as u64);
            let at = centre + (dice.in_cube() * TILE_METRES * 0.15).with_y(0.0);
            let scale = 0.6 + 0.05 * Factory::heap_size(amount) as f32;
            add(centre, Piece::plain(&catalog[heap], Pose { at, turn: Quat::from_rotation_y(dice.angle()) }, scale));
        }
    }

    /// Gives each block room to grow by a little, and rewrites the whole buffer.
    fn lay_out(&mut self, mesh: usize, sheet: &mut Sheet<Instance>) {
        let mut end = 0;
        for block in self.blocks.values_mut() {
            let count = block.instances[mesh].len();
            // Blanks count against the budget too.
            block.room[mesh] = end..end + count + if self.detail.is_some() { count / 32 } else { count.div_ceil(8) };
            end = block.room[mesh].end;
        }
        sheet.reset(end, Instance::zeroed());
        self.blocks.values().for_each(|block| block.write(mesh, sheet));
    }

    /// Draws, of each buffer, the run from the first block in sight to the last.
    fn pick(&self, sheets: &mut [Sheet<Instance>; Mesh::COUNT], sight: &Sight) {
        sheets.iter_mut().for_each(|sheet| sheet.drawn = [0..0, 0..0]);
        for block in
            self.blocks.values().filter(|block| !block.bounds.is_empty() && sight.shows_with_shadow(&block.bounds))
        {
            for (mesh, sheet) in sheets.iter_mut().enumerate().filter(|(mesh, _)| !block.instances[*mesh].is_empty()) {
                let start = if sheet.drawn[0].is_empty() { block.room[mesh].start } else { sheet.drawn[0].start };
                sheet.drawn[0] = start..block.room[mesh].start + block.instances[mesh].len();
            }
        }
    }
}

impl Block {
    fn sort(&mut self, detail: Option<&Detail>) {
        self.instances.iter_mut().for_each(Vec::clear);
        let shown = |&(mesh, part)| detail.map_or(Some((mesh, part)), |it| it.apply(mesh, part));
        self.parts.iter().filter_map(shown).for_each(|(mesh, part)| self.instances[mesh as usize].push(part));
    }

    fn write(&self, mesh: usize, sheet: &mut Sheet<Instance>) {
        let (filled, blank) = sheet.edit(self.room[mesh].clone()).split_at_mut(self.instances[mesh].len());
        filled.copy_from_slice(&self.instances[mesh]);
        blank.fill(Instance::zeroed());
    }
}
