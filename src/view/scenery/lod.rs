//! Level of detail, which keeps low quality within a standalone headset's triangle budget. When there is too much
//! scenery in view, the parts that look smallest are drawn with plainer meshes, and the very smallest not at all.

use crate::draw::MeshId;
use crate::view::{detail::for_each_batch, prelude::*};

/// The choice of parts holds until the view has moved or turned this far.
const SLACK_METRES: f32 = 6.0;
const SLACK_RADIANS: f32 = 0.07;

/// Kept back for what the next frame may add, such as a burst of sparks.
const SPARE_TRIANGLES: usize = 3500;

/// A world with too many dots or fires for the budget still gets this much scenery.
const MIN_TRIANGLES: usize = 40_000;

/// In flight it gets no more than this, since much of it is then deep in the fog.
const MAX_TRIANGLES_IN_FLIGHT: usize = 48_000;

/// What the fog hides keeps this share of its worth, for its lamps.
const FOGGED_SHARE: f32 = 0.2;

/// A plain part is worth this many times what its full mesh would add to it.
const PLAIN_PRIORITY: f32 = 48.0;

/// To save triangles, a model never strays further than this, since a tall thin one would be lost.
const MAX_ERROR_METRES: f32 = 1.0;

/// A model says more than a shape of its size does.
const MODEL_PRIORITY: f32 = 5.0;

/// A model's finer level is worth as much as a part whose area is this share of the model's, times its error.
const DETAIL_PRIORITY: f32 = 3.0;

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
        let most = if sim.tug().build_view || is_vast(sim) { BUDGET_TRIANGLES } else { MAX_TRIANGLES_IN_FLIGHT };
        BUDGET_TRIANGLES.saturating_sub(others + SPARE_TRIANGLES).clamp(MIN_TRIANGLES, most)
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
        models: &ModelSet,
        parts: impl Iterator<Item = &'a (MeshRef, Instance)>,
    ) -> Lod {
        let mut lod = Lod { volume: *volume, head, budget, min_rank: 0 };
        let mut costs = [0; RANKS];
        for (mesh, part, seen) in parts.filter_map(|(mesh, part)| Some((*mesh, part, lod.seen_area(*mesh, part)?))) {
            match mesh {
                MeshRef::Shape(mesh) => {
                    let [plain, full] = shape_ranks(mesh, seen);
                    costs[plain] += mesh.plain().triangles();
                    costs[full] += mesh.triangles() - mesh.plain().triangles();
                }
                MeshRef::Model(id) => {
                    lod.model_steps(models, id, part, seen).for_each(|step| costs[step.rank] += step.added);
                }
            }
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

    /// Visits the instances that a part is drawn as, if any.
    pub fn for_each_instance(
        &self,
        models: &ModelSet,
        mesh: MeshRef,
        mut part: Instance,
        mut visit: impl FnMut(Mesh, Instance),
    ) {
        let Some(seen) = self.seen_area(mesh, &part) else { return };
        match mesh {
            MeshRef::Shape(mesh) => match shape_ranks(mesh, seen).map(|rank| rank >= self.min_rank) {
                [_, true] => visit(mesh, part),
                [true, _] => {
                    part.style[1] |= if mesh == Mesh::Cube { Instance::FACING } else { 0 };
                    visit(mesh.plain(), part);
                }
                _ => {}
            },
            MeshRef::Model(id) => {
                let afforded = self.model_steps(models, id, &part, seen).take_while(|it| it.rank >= self.min_rank);
                afforded.last().into_iter().for_each(|step| for_each_batch(&step.level, part, &mut visit));
            }
        }
    }

    /// How large it looks, as a solid angle, less what the fog takes. `None` if it is well out of view.
    fn seen_area(&self, mesh: MeshRef, part: &Instance) -> Option<f32> {
        let (at, size, is_shape) = (Vec3::from(part.at), Vec3::from(part.size), matches!(mesh, MeshRef::Shape(_)));
        // A model's node may have its origin at one end.
        let (distance, radius) = (at.distance(self.head), size.length() * if is_shape { 0.5 } else { 1.0 });
        let margin = SLACK_METRES + (distance + radius) * SLACK_RADIANS;
        let area = (size.x * size.y).max(size.y * size.z).max(size.z * size.x);
        let seen =
            area * if is_shape && part.glow > 0.0 { GLOW_PRIORITY } else { 1.0 } / (distance * distance).max(1.0);
        self.volume
            .shows(&Aabb::around(at, Vec3::splat(radius + margin)))
            .then(|| seen * self.volume.clearness(at, radius).max(FOGGED_SHARE))
    }

    /// From a model's coarsest level to the finest that its distance calls for. Ranks never rise.
    fn model_steps(&self, models: &ModelSet, id: MeshId, part: &Instance, seen: f32) -> impl Iterator<Item = Step> {
        let (levels, covered) = (models.levels(id), seen * models.mesh(id).coverage);
        let finest = Viewpoint::new(self.head, Quality::Low).level(levels, part).unwrap_or(levels.len());
        let size = Vec3::from(part.size).max_element();
        let usable = levels.iter().take_while(|it| it.error * size <= MAX_ERROR_METRES).count();
        levels[finest..usable.max(finest + 1).min(levels.len())].iter().rev().scan(
            (covered * MODEL_PRIORITY, 0, RANKS),
            move |(gain, triangles, highest), &level| {
                let added = level.triangles().saturating_sub(*triangles);
                let rank = rank(*gain / (added.max(1) as f32).sqrt()).min(*highest);
                (*gain, *triangles, *highest) = (seen * level.error * DETAIL_PRIORITY, *triangles + added, rank);
                Some(Step { level, added, rank })
            },
        )
    }
}

/// From one of a model's levels to the next finer.
struct Step {
    level: PlacedLevel,
    /// Triangles.
    added: usize,
    rank: usize,
}

fn rank(worth: f32) -> usize {
    (worth.to_bits() >> RANK_SHIFT) as usize % RANKS
}

/// What it is worth to draw a shape at all, and with its full mesh.
fn shape_ranks(mesh: Mesh, seen: f32) -> [usize; 2] {
    let worth = seen / (mesh.plain().triangles() as f32).sqrt();
    [worth, worth / PLAIN_PRIORITY].map(rank)
}
