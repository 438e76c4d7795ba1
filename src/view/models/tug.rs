//! The tug's model, and its torch.

use super::model::{Appearance, Model};
use crate::content::UpgradeId;
use crate::view::{camera::Camera, prelude::*};

pub type TugColumns<'a> = (&'a Id, &'a Tug, &'a Renderable);

pub fn tug_model(sim: &Sim, (id, tug, renderable): TugColumns, camera: &Camera, time: FrameTime) -> Option<Model> {
    let (tuning, mut pose) = (&sim.tuning().tug, camera.tug);
    if camera.is_in_cockpit {
        pose = Pose::upright(pose.at, pose.heading());
    } else {
        pose.at.y += (time.animation_seconds(sim) * 2.2).sin() * 0.14;
    }
    let look = Appearance { active: tug.boosting, hurt: tug.hull < tuning.hull / 2.0, ..Appearance::default() };
    let model = Model::new(renderable.prefab, pose, renderable.scale, look).numbered(*id, 0);
    camera.shows_tug(tug).then_some(model)
}

/// What the fitted upgrades add to the tug's model.
pub fn upgrade_models(sim: &Sim, tug: Model) -> impl Iterator<Item = Model> {
    let fitted = UpgradeId::all(sim.catalog()).filter(|id| sim.is_fitted(*id));
    fitted.filter_map(move |id| Some(Model { prefab: sim.catalog()[id].looks?, ..tug }))
}

pub fn torch_emitter(sim: &Sim, tug: &Tug, model: &Model) -> Option<ActiveEmitter> {
    let (towards, tuning) = (tug.flame?.try_normalize()?, sim.tuning());
    let at = model.pose.at + towards * tuning.tug.hull_radius * 1.6;
    Some(ActiveEmitter { towards, ..ActiveEmitter::new((model.key, u16::MAX), tuning.cues.torch, at) })
}
