//! What the editor and the developer tools add to the view: an orbit camera, a frozen frustum, gizmos and picking.

mod gizmos;
mod orbit;
mod pick;

#[cfg(test)]
mod tests;

pub use gizmos::{Gizmos, Line, box_edges};
pub use orbit::Orbit;
pub use pick::Ray;

use super::volume::ViewVolume;
use crate::content::PrefabId;
use crate::math::Pose;
use crate::sim::Origin;
use glam::Vec3;

/// It is `view.camera.debug`, and so starts afresh when the tug jumps or respawns.
#[derive(Default)]
pub struct DebugView {
    /// Overrides the game's camera.
    pub orbit: Option<Orbit>,
    /// With an orbit: there is no tug and no fog, and light and shadow are mapped round the target.
    pub studio: bool,
    pub gizmos: Gizmos,
    /// Shows everything as if it were at work, or below half health.
    pub as_active: bool,
    pub as_hurt: bool,
    /// Something that is about to be placed, drawn as a hologram.
    pub ghost: Option<(PrefabId, Pose)>,
    /// The caller paints `lines` over the picture. Otherwise they are drawn in the world, where entities hide them.
    pub x_ray: bool,
    /// What the gizmos and the frozen frustum came to in the last frame.
    pub lines: Vec<Line>,
    pub(super) frozen: Option<ViewVolume>,
    origin: Option<Origin>,
}

impl DebugView {
    pub fn is_frozen(&self) -> bool {
        self.frozen.is_some()
    }

    pub(super) fn is_studio(&self) -> bool {
        self.studio && self.orbit.is_some()
    }

    /// Keeps to its place on the ring when the origin moves.
    pub(super) fn follow(&mut self, origin: Origin) {
        let shift = self.origin.replace(origin).map_or(Vec3::ZERO, |before| origin.centre_of(before.0));
        self.orbit.iter_mut().for_each(|orbit| orbit.target += shift);
        self.frozen.iter_mut().for_each(|volume| volume.shift(shift));
    }
}
