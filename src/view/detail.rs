//! Picks a model's level of detail by its distance, so that what is left out is about a pixel wide.

use crate::draw::{DrawList, Instance, Mesh, MeshRef, ModelSet, PlacedLevel, Quality};
use glam::Vec3;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewpoint {
    pub at: Vec3,
    /// How far a level of detail may stray, as an angle.
    radians: f32,
}

impl Viewpoint {
    pub fn new(at: Vec3, quality: Quality) -> Viewpoint {
        let radians = match quality {
            Quality::Low => 0.006,
            Quality::Medium => 0.003,
            Quality::High => 0.0018,
        };
        Viewpoint { at, radians }
    }

    /// Moved to the nearest point of a grid.
    pub fn snapped(self, metres: f32) -> Viewpoint {
        Viewpoint { at: (self.at / metres).round() * metres, ..self }
    }

    /// The coarsest that looks like the full mesh. `None` if the part is too small to see.
    pub fn level(&self, levels: &[PlacedLevel], part: &Instance) -> Option<usize> {
        let size = Vec3::from(part.size).max_element();
        let allowed = (self.at.distance(part.at.into()) - size / 2.0).max(0.0) * self.radians / size;
        levels.iter().rposition(|level| level.error <= allowed).filter(|_| allowed < 1.0)
    }

    /// Visits the instances that a part is drawn as.
    pub fn for_each_instance(
        &self,
        models: &ModelSet,
        mesh: MeshRef,
        part: Instance,
        mut visit: impl FnMut(Mesh, Instance),
    ) {
        match mesh {
            MeshRef::Shape(mesh) => visit(mesh, part),
            MeshRef::Model(id) => {
                let levels = models.levels(id);
                self.level(levels, &part).into_iter().for_each(|nth| for_each_batch(&levels[nth], part, &mut visit));
            }
        }
    }
}

pub fn for_each_batch(level: &PlacedLevel, part: Instance, mut visit: impl FnMut(Mesh, Instance)) {
    level.batches().for_each(|(mesh, first_quad)| visit(mesh, Instance { first_quad, ..part }));
}

/// Draws a part in this frame only.
pub fn add_moving(list: &mut DrawList, mesh: MeshRef, part: Instance) {
    let DrawList { moving, models, world, quality, .. } = list;
    Viewpoint::new(world.head, *quality)
        .for_each_instance(models, mesh, part, |mesh, it| moving[mesh as usize].push(it));
}
