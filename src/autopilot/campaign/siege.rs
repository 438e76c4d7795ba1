//! The tug's part in a siege.

use super::pilot_work::answer_attackers;
use super::travel::ground;
use crate::autopilot::prelude::*;

/// Below this share of its hull it leaves to the turrets all that they can reach.
const CAREFUL_HULL: f32 = 0.5;

/// It keeps this far inside the plaza, since to leave it loses the siege.
const MARGIN_METRES: f32 = 22.0;

/// It goes nearer to the edge for what only it can answer.
const BOLD_MARGIN_METRES: f32 = 8.0;

/// The radius of its patrol round the beacon.
const ROUND_METRES: f32 = 56.0;

/// It flies to meet a wave this long before the wave starts.
const MEETS_TICKS: Ticks = 4 * TICKS_PER_SECOND;

/// It goes for what the turrets cannot reach, and otherwise meets the waves on their `side`.
pub fn fight(sim: &Sim, beacon: Tile, side: &mut Option<Vec2>) -> (Maneuver, Activity) {
    let middle = ground(sim, super::explored_map::middle(beacon.chunk()));
    let (tug, beacon) = (sim.tug().at, ground(sim, beacon));
    let edge = CHUNK_METRES / 2.0 - BOLD_MARGIN_METRES;
    if let Some(answer) = answer_attackers(sim, |at| at.clamp(middle - edge, middle + edge)) {
        return (answer, Activity::Fighting);
    }
    let half = CHUNK_METRES / 2.0 - MARGIN_METRES;
    let inside = |at: Vec2| at.clamp(middle - half, middle + half);
    let is_attacker =
        |it: &EntityView| it.prefab.lookout.is_some() && it.prefab.mover.is_some() && it.prefab.charge.is_none();
    let in_reach =
        |it: &EntityView| inside(flat(it.pose.at)).distance(flat(it.pose.at)) < sim.tuning().torch.range * 0.7;
    let is_careful = sim.tug().hull < sim.tuning().tug.hull * CAREFUL_HULL;
    let is_safe = |it: &EntityView| !is_careful && is_clear_of_buildings(sim, flat(it.pose.at));
    let target = nearest(sim, tug, |it| is_attacker(it) && in_reach(it) && (outranges_turrets(sim, it) || is_safe(it)));
    let next = sim.forecast().first().filter(|it| it.after < MEETS_TICKS).map(|it| it.from);
    *side = next.or(*side).filter(|_| !is_careful);
    let is_low = |id| nearest(sim, tug, |it| it.id == id && it.pose.at.y < sim.tuning().tug.reach_up).is_some();
    let maneuver = match target {
        Some((id, at)) if is_low(id) => Maneuver::Ram(id, at),
        Some((_, at)) => match circle_and_torch(sim, at) {
            Maneuver::Torch(at, from) => Maneuver::Torch(at, inside(from)),
            other => other,
        },
        None => {
            // It circles outside the buildings on the wave's side, since a still tug is easy to hit.
            let on_side = |side: Vec2| (inside(beacon + side * ROUND_METRES * 2.0), ROUND_METRES / 3.0);
            let (post, radius) = side.map_or((beacon, ROUND_METRES), on_side);
            Maneuver::FlyTo(inside(post + (tug - post).normalize_or(Vec2::X).rotate(direction(0.7)) * radius))
        }
    };
    let is_attacked = sim.leviathan().is_some() || nearest(sim, tug, |it| it.prefab.mover.is_some()).is_some();
    let maneuver = if inside(tug).distance(tug) > MARGIN_METRES / 2.0 { Maneuver::FlyTo(beacon) } else { maneuver };
    (maneuver, if is_attacked { Activity::Fighting } else { Activity::Waiting })
}

/// The torch cannot be used among its own buildings.
fn is_clear_of_buildings(sim: &Sim, at: Vec2) -> bool {
    let (tile, tiles) = (sim.origin().tile_at(at), (sim.tuning().torch.range / TILE_METRES) as u32);
    !sim.factory().buildings_near(tile, tiles).any(|it| it.level > 0 && it.tile.is_within(tiles, tile))
}

fn outranges_turrets(sim: &Sim, attacker: &EntityView) -> bool {
    let keeps_off = attacker.prefab.mover.as_ref().map_or(0.0, |mover| mover.radius);
    let here = sim.origin().tile_at(sim.tug().at);
    let ready = sim.factory().guards_near(here, CHUNK_TILES as u32).filter(|it| it.status == Status::Standing);
    let guards = ready.filter_map(|it| sim.catalog()[it.prefab].building.as_ref()?.guard.as_ref());
    guards.filter(|guard| guard.duty == Duty::Shoots).all(|guard| keeps_off > guard.range)
}
