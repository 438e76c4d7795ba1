//! What the developer tools do, and what the pointer does while they are open.

use super::prelude::*;
use super::screens::Screens;
use super::world::ActiveWorld;
use crate::view::debug::Orbit;

/// Where the camera goes to look at a frozen frustum: radians round and down, and a multiple of the fog's distance.
const OUTSIDE_YAW: f32 = 0.9;
const OUTSIDE_PITCH: f32 = 0.75;
const OUTSIDE_FOGS: f32 = 2.6;

#[derive(Default)]
pub struct DevTools {
    is_open: bool,
    colliders: bool,
    /// The id of the prefab that a click spawns.
    to_spawn: Option<String>,
    /// What the pointer was last over.
    inspected: Option<Id>,
    /// Where the pointer was, while it drags the outside camera round.
    dragged_from: Option<Vec2>,
}

impl DevTools {
    pub fn is_active(&self, screens: &Screens) -> bool {
        self.is_open && screens.menu.is_none() && screens.photo.is_none()
    }

    pub fn toggle(&mut self, session: &mut Session) {
        *self = DevTools { is_open: !self.is_open, colliders: self.colliders, ..DevTools::default() };
        freeze_culling(session, false);
    }

    pub fn request(&mut self, request: DevRequest, world: &mut ActiveWorld, screens: &mut Screens) {
        let sim = &world.session.sim;
        let replacement = match request {
            DevRequest::Jump(chunk) => sim.entering(chunk),
            DevRequest::Reset => sim.with_chunk_reset(sim.origin().chunk_at(sim.tug().at.x)),
            DevRequest::Try(chunk) => sim.with_chunk_appended(chunk),
            DevRequest::Hold(prefab) => return self.to_spawn = prefab.map(|it| sim.catalog()[it].id.clone()),
            DevRequest::Pause(paused) => return screens.paused = paused,
            DevRequest::Step if !screens.paused => return screens.paused = true,
            DevRequest::Step => {
                world.session.note_cheating();
                return world.step(&mut screens.ui, StepKind::Full, &[]);
            }
            DevRequest::Colliders(shown) => return self.colliders = shown,
            DevRequest::Freeze(frozen) => return freeze_culling(&mut world.session, frozen),
            DevRequest::Autopilot(on) => {
                world.session.set_autopilot(on);
                // Both the tug and the controller start with nothing held.
                world.step(&mut screens.ui, StepKind::Paused, &[Command::Pilot(Id::TUG, Controls::default())]);
                let tools = std::mem::take(&mut world.controller.tools);
                world.controller = Controller::default();
                return world.controller.tools = tools;
            }
        };
        match replacement {
            Ok(sim) => {
                if !matches!(request, DevRequest::Reset) {
                    world.session.reset_camera(&sim);
                }
                world.session.replace_world(sim);
            }
            Err(why) => screens.warn(format!("That cannot be done: {why}")),
        }
    }

    fn prefab_to_spawn(&self, sim: &Sim, screens: &Screens) -> Option<PrefabId> {
        PrefabId::named(sim.catalog(), self.to_spawn.as_ref().filter(|_| self.is_active(screens))?)
    }

    /// False if no prefab was chosen.
    pub fn cancel_spawn(&mut self) -> bool {
        self.to_spawn.take().is_some()
    }

    /// True if the tools took the click, which then neither fires the torch nor builds.
    pub fn click(&mut self, button: MouseButton, down: bool, world: &mut ActiveWorld, screens: &mut Screens) -> bool {
        self.dragged_from = None;
        let Some(pixel) = screens.pointer.filter(|_| down && self.is_active(screens)) else { return false };
        let is_orbiting = world.session.view.camera.debug.orbit.is_some();
        match (button, self.prefab_to_spawn(&world.session.sim, screens)) {
            (MouseButton::Left, _) if screens.ui.covers(pixel) => screens.ui.click(pixel, true),
            (MouseButton::Left, Some(prefab)) => spawn(prefab, world, screens),
            (MouseButton::Left, None) if is_orbiting => self.dragged_from = Some(pixel),
            (MouseButton::Right, _) => return self.cancel_spawn(),
            _ => return false,
        }
        true
    }

    /// Before each frame: sets the view's overlays, and returns what the panel is to show.
    pub fn update(&mut self, world: &mut ActiveWorld, screens: &Screens) -> Option<DevState> {
        let (autopilot, is_active) = (world.session.is_on_autopilot(), self.is_active(screens));
        let Session { sim, view, .. } = &mut world.session;
        let in_hand = self.prefab_to_spawn(sim, screens);
        let ghost = in_hand.and_then(|id| Some((id, ground_under_pointer(view, screens)?)));
        if let Some(pointer) = screens.pointer_on_world(view).filter(|_| is_active) {
            self.inspected = view.thing_under(sim, pointer).map(|(id, _)| id);
        }
        let (debug, height) = (&mut view.camera.debug, view.settings.size[1] as f32);
        debug.gizmos.colliders = self.colliders && !world.on_title;
        debug.ghost = ghost.map(|(id, at)| (id, Pose::upright(at + Vec3::Y * sim.catalog()[id].height, 0.0)));
        if let (Some(orbit), Some(from), Some(to)) = (&mut debug.orbit, &mut self.dragged_from, screens.pointer) {
            orbit.turn((to - std::mem::replace(from, to)) / height);
        }
        let (colliders, inspected, frozen) = (self.colliders, self.inspected, debug.is_frozen());
        is_active.then_some(DevState { paused: screens.paused, colliders, frozen, autopilot, in_hand, inspected })
    }
}

fn freeze_culling(Session { sim, view, .. }: &mut Session, frozen: bool) {
    view.freeze_culling(frozen);
    let from = Orbit::from_head(view.camera.head(), sim.fog() * 0.4);
    let (target, yaw) = (from.target.with_y(0.0), from.yaw + OUTSIDE_YAW);
    let outside = Orbit { target, yaw, pitch: OUTSIDE_PITCH, distance: sim.fog() * OUTSIDE_FOGS };
    view.camera.debug.orbit = view.camera.debug.is_frozen().then_some(outside);
}

fn ground_under_pointer(view: &View, screens: &Screens) -> Option<Vec3> {
    view.ray(screens.pointer_on_world(view)?).at_height(0.0)
}

fn spawn(prefab: PrefabId, world: &mut ActiveWorld, screens: &mut Screens) {
    let [entities, ..] = world.session.sim.entity_counts();
    if let Some(at) = ground_under_pointer(&world.session.view, screens) {
        let spawn = Cheat::Spawn { prefab, at, heading: 0.0, inert: false };
        world.step(&mut screens.ui, StepKind::Paused, &[Command::Cheat(spawn)]);
    }
    if world.session.sim.entity_counts()[0] == entities {
        screens.ui.notify("It cannot go there. Point at nearby ground; a building needs a free tile".into());
    }
}
