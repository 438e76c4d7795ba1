//! Turns the player's input into commands, and into the camera's moves.

use crate::build_tools::{Axis, Tool, Tools};
use crate::content::ChunkKind;
use crate::math::{flat, smoothstep};
use crate::platform::InputState;
use crate::sim::{Command, Controls, Id, Sim, Tile};
use crate::view::View;
use glam::Vec2;
use std::f32::consts::FRAC_PI_2;

/// Radians a second: from the keys or a stick, and from a pointer at the edge of the picture.
const TURN_SPEED: f32 = 2.4;
const POINTER_TURN_SPEED: f32 = 2.0;

/// Per second. Any faster, and the longest frame would overshoot.
const SNAP_RATE: f32 = 4.0;

#[derive(Default)]
pub struct Controller {
    pub tools: Tools,
    /// Build view is to be switched on or off.
    switch: Option<bool>,
    /// The heading that build view settles on, in quarter turns.
    snap_target: Option<f32>,
    /// What the interface has asked of the next step.
    queued: Vec<Command>,
}

impl Controller {
    /// Counts a switch that no step has seen yet, so that two quick presses undo each other.
    pub fn is_building(&self, sim: &Sim) -> bool {
        self.switch.unwrap_or(sim.tug().build_view) && sim.scenario().building
    }

    pub fn queue(&mut self, command: Command) {
        self.queued.push(command);
    }

    pub fn switch_view(&mut self, sim: &Sim) {
        self.switch = Some(!self.is_building(sim));
    }

    /// `pointer` is from -1 to 1 with y up, and `None` when it is not over the world.
    pub fn point(&mut self, sim: &Sim, view: &View, pointer: Option<Vec2>) {
        let right = view.camera.on_ground(Vec2::X).abs();
        self.tools.sideways = if right.x > right.y { Axis::AlongRing } else { Axis::AcrossRing };
        self.tools.point(pointer.filter(|_| sim.tug().build_view).map(|pointer| self.tile_under(sim, view, pointer)));
    }

    /// Once a frame.
    pub fn steer(&mut self, sim: &Sim, view: &mut View, input: InputState, pointer: Option<Vec2>) {
        let flying = !sim.tug().build_view && sim.chunk_at(sim.tug().at.x).kind != ChunkKind::Span;
        // Flying forward, the tug steers towards a pointer that is well off centre.
        let off_centre = pointer.filter(|_| flying).map_or(0.0, |at| smoothstep(0.12, 0.9, at.x.abs()) * at.x.signum());
        view.camera.steering = input.turn * TURN_SPEED - off_centre * input.stick.y.max(0.0) * POINTER_TURN_SPEED;
        self.snap_heading(sim, view, input.turn);
        self.point(sim, view, pointer);
    }

    /// Build view comes to rest along the rows of tiles, so that a dragged box is a box on the screen too.
    fn snap_heading(&mut self, sim: &Sim, view: &mut View, turn: f32) {
        let quarters = view.camera.yaw / FRAC_PI_2;
        self.snap_target = match (self.snap_target, turn) {
            _ if !sim.tug().build_view => None,
            // A touch of a key is enough for the next quarter turn.
            (_, 0.1..) => Some((quarters + 0.1).ceil()),
            (_, ..-0.1) => Some((quarters - 0.1).floor()),
            (wanted, _) => wanted.or(Some(quarters.round())),
        };
        if let Some(wanted) = self.snap_target.filter(|_| turn.abs() < 0.1) {
            view.camera.steering = (wanted - quarters) * FRAC_PI_2 * SNAP_RATE;
        }
    }

    /// The commands for the next step.
    pub fn commands(&mut self, sim: &Sim, view: &View, input: InputState, pointer: Option<Vec2>) -> Vec<Command> {
        let aim = match pointer {
            Some(pointer) => flat(view.pick(pointer, sim.tuning().tug.hover)) - flat(view.tug_position()),
            None => view.camera.on_ground(input.aim) * sim.tuning().torch.range,
        };
        let InputState { boost, primary: torch, secondary: tether, .. } = input;
        let controls = Controls { thrust: view.camera.on_ground(input.stick), aim, boost, torch, tether };
        let mut commands = Vec::from_iter(self.switch.take_if(|on| *on).map(Command::BuildView));
        commands.extend(self.tools.commands(sim));
        commands.extend(self.switch.take_if(|_| !self.tools.is_busy()).map(Command::BuildView));
        commands.append(&mut self.queued);
        commands.extend((sim.tug().controls != controls.limited()).then_some(Command::Pilot(Id::TUG, controls)));
        commands
    }

    /// Unless the tool is after ground, walls and roofs count as the tile that they stand on.
    fn tile_under(&self, sim: &Sim, view: &View, pointer: Vec2) -> Tile {
        const STEP_METRES: f32 = 1.5;
        const STEPS: u8 = 24;
        let ground = view.pick(pointer, 0.0);
        let tile_at = |height: f32| sim.origin().tile_at(flat(view.pick(pointer, height)));
        if self.tools.tool == Tool::Mark && !self.tools.is_dragging_a_box() {
            let head = view.camera.head().at;
            return sim.origin().tile_at(flat(head.lerp(ground, sim.clear_share([head, ground], 0.0))));
        }
        let on_building = |height: &f32| {
            let building = sim.factory().building_on(tile_at(*height)).filter(|it| self.tools.can_point_at(sim, it));
            building.is_some_and(|it| sim.origin().point(it.top).y >= *height)
        };
        let mut heights = (1..=STEPS).rev().map(|step| f32::from(step) * STEP_METRES);
        tile_at(heights.find(on_building).unwrap_or(0.0))
    }
}
