//! Tells the runtime of the game's actions, and reads them.

use super::gamepad::{ACTIONS, ControllerState, PROFILES, STICKS};
use anyhow::Result;
use glam::Vec2;
use openxr as xr;

pub struct Controllers {
    set: xr::ActionSet,
    values: Vec<xr::Action<f32>>,
    sticks: Vec<xr::Action<xr::Vector2f>>,
}

impl Controllers {
    pub fn attach(session: &xr::Session<xr::Vulkan>) -> Result<Controllers> {
        let runtime = session.instance();
        let set = runtime.create_action_set("play", "Play", 0)?;
        let values =
            ACTIONS.iter().map(|it| set.create_action(it.name, it.title, &[])).collect::<Result<Vec<_>, _>>()?;
        let sticks = STICKS.iter().map(|it| set.create_action(it.0, it.1, &[])).collect::<Result<Vec<_>, _>>()?;
        let path = |under: &str| runtime.string_to_path(&format!("/user/hand/{under}"));
        for (nth, profile) in PROFILES.into_iter().enumerate() {
            let mut bindings = Vec::new();
            for (action, about) in values.iter().zip(&ACTIONS).filter(|(_, about)| !about.paths[nth].is_empty()) {
                bindings.push(xr::Binding::new(action, path(about.paths[nth])?));
            }
            for (action, (.., paths)) in sticks.iter().zip(STICKS).filter(|(_, (.., paths))| !paths[nth].is_empty()) {
                bindings.push(xr::Binding::new(action, path(paths[nth])?));
            }
            let name = runtime.string_to_path(&format!("/interaction_profiles/{profile}"))?;
            // A runtime that does not know one kind of controller may still know the others.
            if let Err(error) = runtime.suggest_interaction_profile_bindings(name, &bindings) {
                tracing::warn!("the runtime refused the bindings for {profile}: {error}");
            }
        }
        session.attach_action_sets(&[&set])?;
        Ok(Controllers { set, values, sticks })
    }

    /// What is unbound, switched off or asleep is at rest.
    pub fn read(&self, session: &xr::Session<xr::Vulkan>) -> Result<ControllerState> {
        session.sync_actions(&[(&self.set).into()])?;
        let mut reading = ControllerState::default();
        for (value, action) in reading.values.iter_mut().zip(&self.values) {
            *value = action.state(session, xr::Path::NULL)?.current_state;
        }
        for (stick, action) in reading.sticks.iter_mut().zip(&self.sticks) {
            let xr::Vector2f { x, y } = action.state(session, xr::Path::NULL)?.current_state;
            *stick = Vec2::new(x, y);
        }
        Ok(reading)
    }
}
