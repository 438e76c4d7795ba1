//! What the developer tools do, and what the pointer does while they are open.

use super::Game;
use crate::content::PrefabId;
use crate::math::Pose;
use crate::runner::controller::Controller;
use crate::sim::{Command, Controls, Id, Sim, StepKind, Tamper, Unfit};
use crate::ui::{DevRequest, DevState};
use crate::view::debug::Orbit;
use glam::{Vec2, Vec3};
use winit::event::MouseButton;

/// Where the camera goes to look at a frozen frustum: radians round and down, and a share of the fog's distance.
const OUTSIDE_TURN: f32 = 0.9;
const OUTSIDE_PITCH: f32 = 0.75;
const OUTSIDE_FOGS: f32 = 2.6;

#[derive(Default)]
pub(super) struct Developer {
    is_open: bool,
    colliders: bool,
    /// The id of the prefab that a click spawns.
    in_hand: Option<String>,
    /// What the pointer was last over.
    inspected: Option<Id>,
    /// Where the pointer was, while it drags the outside camera round.
    dragged_from: Option<Vec2>,
}

impl Game {
    fn may_develop(&self) -> bool {
        self.settings.developer_tools || !self.args.world.content.is_empty()
    }

    pub(super) fn is_developing(&self) -> bool {
        self.developer.is_open && self.menu.is_none()
    }

    pub(super) fn toggle_developer_tools(&mut self) {
        if !self.may_develop() {
            return self
                .ui
                .notify("The developer tools need --content, or developer_tools: true in settings.ron".into());
        }
        if self.menu.is_none() {
            let Developer { is_open, colliders, .. } = self.developer;
            self.developer = Developer { is_open: !is_open, colliders, ..Developer::default() };
            self.freeze(false);
        }
    }

    pub(super) fn develop(&mut self, request: DevRequest) {
        let sim = &self.session.sim;
        match request {
            _ if !self.may_develop() || self.menu.is_some() => {}
            DevRequest::Jump(chunk) => self.arrive_in(sim.entering(chunk)),
            DevRequest::Reset => self.go_on_in(sim.with_chunk_reset(sim.origin().chunk_at(sim.tug().at.x))),
            DevRequest::Try(chunk) => self.arrive_in(sim.trying(chunk)),
            DevRequest::Hold(prefab) => self.developer.in_hand = prefab.map(|it| sim.catalog()[it].id.clone()),
            DevRequest::Pause(paused) => self.paused = paused,
            DevRequest::Step if !self.paused => self.paused = true,
            DevRequest::Step => {
                self.session.note_tampering();
                self.step(StepKind::Full, &[]);
            }
            DevRequest::Colliders(shown) => self.developer.colliders = shown,
            DevRequest::Freeze(frozen) => self.freeze(frozen),
            DevRequest::Autopilot(on) => {
                self.session.set_autopilot(on);
                // Both the tug and the controller start from idle hands.
                self.step(StepKind::Paused, &[Command::Pilot(Controls::default())]);
                let tools = std::mem::take(&mut self.controller.tools);
                self.controller = Controller::default();
                self.controller.tools = tools;
            }
        }
    }

    fn arrive_in(&mut self, world: Result<Sim, Unfit>) {
        world.iter().for_each(|sim| self.session.look_afresh(sim));
        self.go_on_in(world);
    }

    fn go_on_in(&mut self, world: Result<Sim, Unfit>) {
        match world {
            Ok(sim) => _ = self.session.replace_world(sim),
            Err(unfit) => self.warn(format!("That cannot be done: {unfit}")),
        }
    }

    fn freeze(&mut self, frozen: bool) {
        let (view, fog) = (&mut self.session.view, self.session.sim.fog());
        view.freeze_culling(frozen);
        let from = Orbit::from_head(view.camera.head(), fog * 0.4);
        let (target, yaw) = (from.target.with_y(0.0), from.yaw + OUTSIDE_TURN);
        let outside = Orbit { target, yaw, pitch: OUTSIDE_PITCH, distance: fog * OUTSIDE_FOGS };
        view.camera.debug.orbit = view.camera.debug.is_frozen().then_some(outside);
    }

    fn prefab_in_hand(&self) -> Option<PrefabId> {
        PrefabId::named(self.session.sim.catalog(), self.developer.in_hand.as_ref().filter(|_| self.is_developing())?)
    }

    fn ground_under_pointer(&self) -> Option<Vec3> {
        self.session.view.ray(self.pointer_on_world()?).at_height(0.0)
    }

    /// False if there was nothing in hand.
    pub(super) fn put_prefab_down(&mut self) -> bool {
        self.developer.in_hand.take().is_some()
    }

    /// True if the tools took the click, which then neither fires the torch nor builds.
    pub(super) fn click_tools(&mut self, button: MouseButton, down: bool) -> bool {
        self.developer.dragged_from = None;
        let Some(pixel) = self.pointer.filter(|_| down && self.is_developing()) else { return false };
        match (button, self.prefab_in_hand()) {
            (MouseButton::Left, _) if self.ui.covers(pixel) => self.ui.click(pixel, true),
            (MouseButton::Left, Some(prefab)) => self.spawn(prefab),
            (MouseButton::Left, None) if self.session.view.camera.debug.orbit.is_some() => {
                self.developer.dragged_from = Some(pixel)
            }
            (MouseButton::Right, _) => return self.put_prefab_down(),
            _ => return false,
        }
        true
    }

    fn spawn(&mut self, prefab: PrefabId) {
        let [things, ..] = self.session.sim.census();
        if let Some(at) = self.ground_under_pointer() {
            let spawn = Tamper::Spawn { prefab, at, heading: 0.0, inert: false };
            self.step(StepKind::Paused, &[Command::Tamper(spawn)]);
        }
        if self.session.sim.census()[0] == things {
            self.ui.notify("It cannot go there. Point at nearby ground; a building needs a free tile".into());
        }
    }

    /// Before each frame: sets the debug view, and says what the panel is to show.
    pub(super) fn show_tools(&mut self) -> Option<DevState> {
        let (in_hand, is_open) = (self.prefab_in_hand(), self.is_developing());
        let ghost = in_hand.zip(in_hand.and_then(|_| self.ground_under_pointer()));
        let pointer = self.pointer_on_world().filter(|_| is_open);
        let (sim, view, tools) = (&self.session.sim, &mut self.session.view, &mut self.developer);
        if let Some(pointer) = pointer {
            tools.inspected = view.thing_under(sim, pointer).map(|(id, _)| id);
        }
        let (debug, height) = (&mut view.camera.debug, view.settings.size[1] as f32);
        debug.gizmos.colliders = tools.colliders && !self.on_title;
        debug.ghost = ghost.map(|(id, at)| (id, Pose::upright(at + Vec3::Y * sim.catalog()[id].height, 0.0)));
        if let (Some(orbit), Some(from), Some(to)) = (&mut debug.orbit, &mut tools.dragged_from, self.pointer) {
            orbit.turn((to - std::mem::replace(from, to)) / height);
        }
        let (colliders, inspected, frozen) = (tools.colliders, tools.inspected, debug.is_frozen());
        let autopilot = self.session.is_on_autopilot();
        is_open.then_some(DevState { paused: self.paused, colliders, frozen, autopilot, in_hand, inspected })
    }
}
