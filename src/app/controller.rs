//! Turns the player's hands and pointer into commands, and into the camera's moves.

use crate::content::{ChunkKind, PrefabId};
use crate::math::{flat, smoothstep};
use crate::platform::{Hands, Press};
use crate::sim::{Command, Controls, Sim, Tile};
use crate::view::View;
use glam::Vec2;

/// Radians a second: from the keys or a stick, and from a pointer at the edge of the picture.
const TURN_SPEED: f32 = 2.4;
const POINTER_TURN_SPEED: f32 = 2.0;

#[derive(Default)]
pub struct Controller {
    /// For the next step.
    commands: Vec<Command>,
    /// The last controls that a step was given.
    sent: Controls,
    /// While the button is down in build view: the last tile that the drag acted on.
    dragged: Option<Tile>,
}

impl Controller {
    pub fn press(&mut self, press: Press, sim: &Sim, view: &mut View) {
        let palette = crate::ui::palette(sim);
        let building = self.is_building(sim);
        match press {
            Press::BuildView => self.commands.push(Command::BuildView(!building)),
            _ if !building => {}
            Press::Slot(nth) => palette.get(nth).into_iter().for_each(|prefab| Controller::pick(*prefab, view)),
            Press::Slide(by) if !palette.is_empty() => {
                let from = palette
                    .iter()
                    .position(|it| Some(*it) == view.cursor.placing)
                    .map_or(by.min(0), |at| at as i32 + by);
                view.cursor.placing = Some(palette[from.rem_euclid(palette.len() as i32) as usize]);
            }
            Press::Confirm => self.act_on_tile(sim, view, true),
            Press::Cancel => (view.cursor.placing, view.cursor.selected) = (None, None),
            Press::Demolish => self.demolish(view.cursor.tile),
            _ => {}
        }
    }

    /// Counts a switch that no step has seen yet, so that two quick presses undo each other.
    fn is_building(&self, sim: &Sim) -> bool {
        let switched = self
            .commands
            .iter()
            .rev()
            .find_map(|command| if let Command::BuildView(on) = command { Some(*on) } else { None });
        switched.unwrap_or(sim.tug().build_view)
    }

    /// Picking what is already in hand puts it down.
    pub fn pick(prefab: PrefabId, view: &mut View) {
        view.cursor.placing = Some(prefab).filter(|_| view.cursor.placing != Some(prefab));
        view.cursor.selected = None;
    }

    pub fn demolish(&mut self, tile: Option<Tile>) {
        self.commands.extend(tile.map(Command::Demolish));
    }

    /// The button went down over the world, at a point of the picture.
    pub fn click(&mut self, sim: &Sim, view: &mut View, pointer: Vec2) {
        if sim.tug().build_view {
            view.cursor.tile = Some(tile_under(sim, view, pointer));
            self.act_on_tile(sim, view, true);
            self.dragged = view.cursor.tile;
        }
    }

    /// A drag passes quietly over tiles that a click would be refused on.
    fn act_on_tile(&mut self, sim: &Sim, view: &mut View, clicked: bool) {
        let Some(tile) = view.cursor.tile else { return };
        match view.cursor.placing {
            Some(prefab) if clicked || sim.can_place(prefab, tile).is_ok() => {
                self.commands.push(Command::Place(prefab, tile))
            }
            None if clicked => view.cursor.selected = sim.factory().building_on(tile).map(|_| tile),
            _ => {}
        }
    }

    /// Once a frame. `pointer` is from -1 to 1 with y up, and `None` when it is not over the world.
    pub fn point(&mut self, sim: &Sim, view: &mut View, hands: Hands, pointer: Option<Vec2>) {
        let flying = !sim.tug().build_view && sim.chunk_at(sim.tug().at.x).kind != ChunkKind::Span;
        // Flying forward, the tug steers towards a pointer that is well off centre.
        let off_centre = pointer.filter(|_| flying).map_or(0.0, |at| smoothstep(0.12, 0.9, at.x.abs()) * at.x.signum());
        view.camera.steering = hands.turn * TURN_SPEED - off_centre * hands.stick.y.max(0.0) * POINTER_TURN_SPEED;
        view.cursor.tile = pointer.filter(|_| sim.tug().build_view).map(|pointer| tile_under(sim, view, pointer));
        if !hands.primary {
            self.dragged = None;
        } else if self.dragged.is_some() && view.cursor.tile.is_some() && self.dragged != view.cursor.tile {
            self.act_on_tile(sim, view, false);
            self.dragged = view.cursor.tile;
        }
    }

    /// The commands for the next step.
    pub fn commands(&mut self, sim: &Sim, view: &View, hands: Hands, pointer: Option<Vec2>) -> Vec<Command> {
        let aim = match pointer {
            Some(pointer) => flat(view.pick(pointer, sim.tuning().tug.hover)) - flat(view.tug_position()),
            None => view.camera.on_ground(hands.aim) * sim.tuning().torch.range,
        };
        let Hands { boost, primary: torch, secondary: tether, .. } = hands;
        let controls = Controls { thrust: view.camera.on_ground(hands.stick), aim, boost, torch, tether };
        if std::mem::replace(&mut self.sent, controls) != controls {
            self.commands.push(Command::Pilot(controls));
        }
        std::mem::take(&mut self.commands)
    }
}

/// With nothing in hand, a building's walls and roof count as its tile.
fn tile_under(sim: &Sim, view: &View, pointer: Vec2) -> Tile {
    let tile_at = |height: f32| sim.origin().tile_at(flat(view.pick(pointer, height)));
    let on_building = |height: &f32| {
        sim.factory().building_on(tile_at(*height)).is_some_and(|it| sim.origin().point(it.top).y >= *height)
    };
    tile_at(
        [12.0, 9.0, 6.0, 3.0].into_iter().find(on_building).filter(|_| view.cursor.placing.is_none()).unwrap_or(0.0),
    )
}
