//! Travel along the ring: by jumping between docks, by panning in build view, or by flying.

use super::explored_map::middle;
use crate::autopilot::prelude::*;

/// A jump is worth opening the map for if it saves this far.
const JUMP_SAVES_METRES: f32 = 2.0 * CHUNK_METRES;

pub fn ground(sim: &Sim, tile: Tile) -> Vec2 {
    flat(sim.origin().tile_centre(tile))
}

pub fn distance(sim: &Sim, tile: Tile) -> f32 {
    ground(sim, tile).distance(sim.tug().at)
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Navigator {
    /// Where it is flying to, to break off a fight.
    pub escape: Option<Tile>,
}

impl Navigator {
    /// The next move towards a tile. It arrives in build view.
    pub fn towards(&mut self, sim: &Sim, tile: Tile) -> (Maneuver, Activity) {
        let (tug, goal) = (sim.tug().at, ground(sim, tile));
        let here = sim.origin().chunk_at(tug.x);
        let is_at_edge = tile.chunk() > here && tug.x > ground(sim, middle(here)).x + CHUNK_METRES * 0.4;
        if let Some(span) = (here..=here + i32::from(is_at_edge)).find(|chunk| sim.is_dark_span(*chunk)) {
            return (through_span_hoop(sim, span), Activity::Flying);
        }
        let docks = sim.jump_targets().map(|dock| (dock.tile, ground(sim, dock.tile).distance(goal)));
        let nearest = docks.min_by(|a, b| a.1.total_cmp(&b.1));
        let is_worth_it =
            |(dock, left): &(Tile, f32)| left + JUMP_SAVES_METRES < tug.distance(goal) && sim.can_jump(*dock).is_ok();
        let maneuver = match nearest.filter(is_worth_it) {
            Some((dock, _)) => Maneuver::Send(vec![Command::Jump(dock)]),
            None if sim.is_fighting() => return (Maneuver::FlyTo(self.escape(sim, tile)), Activity::Travelling),
            None => Maneuver::Pan(goal),
        };
        self.escape = None;
        (maneuver, Activity::Travelling)
    }

    /// Each chunk has an alarm of its own, so the way out of a fight is over a border.
    fn escape(&mut self, sim: &Sim, goal: Tile) -> Vec2 {
        let (tug, [low, high]) = (sim.tug(), sim.limits());
        let here = sim.origin().chunk_at(tug.at.x);
        let is_open =
            |chunk: &i32| !sim.is_dark_span(*chunk) && (low.x..high.x).contains(&ground(sim, middle(*chunk)).x);
        let ahead = if goal.chunk() == here { sim.origin().tile_at(tug.at + tug.velocity * 2.0) } else { goal };
        let next =
            [here - 1, here + 1].into_iter().filter(is_open).map(middle).min_by_key(|it| it.distance_squared(ahead));
        let is_ahead = |it: &Tile| (CHUNK_METRES / 6.0..CHUNK_METRES * 2.0).contains(&distance(sim, *it));
        self.escape = self.escape.filter(is_ahead).or(next);
        ground(sim, self.escape.unwrap_or(middle(here)))
    }
}
