//! Level of detail, which keeps low quality within a standalone headset's triangle budget. When there is too much
//! scenery in view, the parts that look smallest are drawn with plain meshes, and the very smallest not at all.

use crate::view::prelude::*;

/// The choice of parts holds until the view has moved or turned this far.
const SLACK_METRES: f32 = 6.0;
const SLACK_RADIANS: f32 = 0.07;

/// Kept back for what the next frame may add, such as a burst of sparks.
const SPARE_TRIANGLES: usize = 3500;

/// A world with too many dots or fires for the budget still gets this much scenery.
const MIN_TRIANGLES: usize = 40_000;

/// A plain part is worth this many times what its full mesh would add to it.
const PLAIN_PRIORITY: f32 = 48.0;

/// What glows is noticed as if it were this many times the area.
const GLOW_PRIORITY: f32 = 2.5;

/// Worth is counted in eighths of an octave: the top bits of a positive float.
const RANK_SHIFT: u32 = 20;
const RANKS: usize = 1 << (31 - RANK_SHIFT);

/// The triangles that are left for scenery; `None` for no limit. It counts the last frame's, so it goes before
/// `DrawList::begin_frame`.
pub fn triangle_budget(list: &DrawList, sim: &Sim, quality: Quality) -> Option<usize> {
    (quality == Quality::Low).then(|| {
        let estimate = || sim.factory().dots() * 9 / 8 + SPARE_TRIANGLES;
        let others = if list.eyes.is_empty() { estimate() } else { list.triangles() - list.still_triangles() };
        BUDGET_TRIANGLES.saturating_sub(others + SPARE_TRIANGLES).max(MIN_TRIANGLES)
    })
}

/// The view is of a whole city. Thousands of ruins would be specks in it, so they are drawn plainly.
pub fn is_vast(sim: &Sim) -> bool {
    const VAST_METRES: f32 = 1000.0;
    sim.tuning().streaming.fog > VAST_METRES
}

/// Which parts are drawn, and how, from one place.
#[derive(Clone, Copy)]
pub struct Lod {
    volume: ViewVolume,
    head: Vec3,
    budget: usize,
    /// What ranks lower is left out.
    min_rank: usize,
}

impl Lod {
    /// Shows as much as fits in `budget`, less room for the scenery to change.
    pub fn choose<'a>(
        volume: &ViewVolume,
        head: Vec3,
        budget: usize,
        parts: impl Iterator<Item = &'a (Mesh, Instance)>,
    ) -> Lod {
        let mut lod = Lod { volume: *volume, head, budget, min_rank: 0 };
        let mut costs = [0; RANKS];
        for (mesh, [plain, full]) in parts.filter_map(|(mesh, part)| Some((mesh, lod.ranks(*mesh, part)?))) {
            costs[plain] += mesh.plain().triangles();
            costs[full] += mesh.triangles() - mesh.plain().triangles();
        }
        let mut spent = 0;
        let too_much = costs.iter().rposition(|cost| {
            spent += cost;
            spent > budget * 15 / 16
        });
        lod.min_rank = too_much.map_or(0, |rank| rank + 1);
        lod
    }

    /// It leaves out nothing that is now in view, and no better choice can be afforded.
    pub fn is_valid_for(&self, volume: &ViewVolume, head: Vec3, budget: usize) -> bool {
        head.distance(self.head) < SLACK_METRES / 2.0
            && volume.is_near(&self.volume, SLACK_METRES / 2.0, SLACK_RADIANS)
            && (self.min_rank == 0 || budget < self.budget * 5 / 4)
    }

    pub fn apply(&self, mesh: Mesh, mut part: Instance) -> Option<(Mesh, Instance)> {
        let [plain, full] = self.ranks(mesh, &part)?;
        if full >= self.min_rank {
            return Some((mesh, part));
        }
        if mesh == Mesh::Cube {
            part.style[1] |= Instance::FACING;
        }
        (plain >= self.min_rank).then_some((mesh.plain(), part))
    }

    /// What it is worth to draw it at all, and with its full mesh. `None` if it is well out of view.
    fn ranks(&self, mesh: Mesh, part: &Instance) -> Option<[usize; 2]> {
        let (at, size) = (Vec3::from(part.at), Vec3::from(part.size));
        let (distance, radius) = (at.distance(self.head), size.length() / 2.0);
        let margin = SLACK_METRES + (distance + radius) * SLACK_RADIANS;
        if !self.volume.shows(&Aabb::around(at, Vec3::splat(radius + margin))) {
            return None;
        }
        let area = (size.x * size.y).max(size.y * size.z).max(size.z * size.x);
        let seen = area * if part.glow > 0.0 { GLOW_PRIORITY } else { 1.0 } / (distance * distance).max(1.0);
        let worth = seen / (mesh.plain().triangles() as f32).sqrt();
        Some([worth, worth / PLAIN_PRIORITY].map(|worth| (worth.to_bits() >> RANK_SHIFT) as usize % RANKS))
    }
}
