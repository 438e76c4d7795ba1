//! The tug's model, and its torch.

use super::model::{Appearance, Model};
use crate::math::Pose;
use crate::sim::{Id, Sim};
use crate::view::FrameTime;
use crate::view::camera::Camera;
use crate::view::effects::ActiveEmitter;
use glam::Vec3;

/// `None` while it is wrecked, and in the editor's studio.
pub fn tug_model(sim: &Sim, camera: &Camera, time: FrameTime) -> Option<Model> {
    let (tug, tuning, mut pose) = (sim.tug(), &sim.tuning().tug, camera.tug);
    if camera.is_in_cockpit {
        pose = Pose::upright(pose.at, pose.heading());
    } else {
        pose.at.y += (time.animation_seconds(sim) * 2.2).sin() * 0.14;
    }
    let look = Appearance { active: tug.boosting, hurt: tug.hull < tuning.hull / 2.0, ..Appearance::default() };
    let model = Model::new(tuning.prefab, pose, Vec3::ONE, look).numbered(Id(u64::MAX >> 8), 0);
    (!tug.is_wrecked() && !camera.debug.is_studio()).then_some(model)
}

pub fn torch_emitter(sim: &Sim, tug: &Model) -> Option<ActiveEmitter> {
    let (towards, tuning) = (sim.tug().flame?.try_normalize()?, sim.tuning());
    let at = tug.pose.at + towards * tuning.tug.hull_radius * 1.6;
    Some(ActiveEmitter { towards, ..ActiveEmitter::new((tug.key, u16::MAX), tuning.cues.torch, at) })
}
