//! The player's commands to place, change, demolish and mark.

use crate::sim::actions::buildings::{building_pose, respawn_body, update_body_floors};
use crate::sim::actions::ruins::clear_ground;
use crate::sim::actions::tug::refuse;
use crate::sim::prelude::*;

/// Of one step's commands, only this many are heard and seen to happen. A paste may hold thousands.
const MAX_CUES: usize = 24;

/// Carries out the commands of build view, in order.
pub fn apply_build_commands(sim: &mut Sim, commands: &[Command]) {
    let mut placement_map = None;
    for (nth, command) in commands.iter().enumerate() {
        let first_event = sim.out.events.len();
        let done = match command {
            Command::BuildView(wanted) => {
                sim.scene.tug_mut().build_view = *wanted && sim.scenario().building;
                Ok(())
            }
            Command::Place(prefab, tile, turns) => {
                let tiles =
                    commands.iter().filter_map(|it| if let Command::Place(_, at, _) = it { Some(*at) } else { None });
                let allowed =
                    placement_map.get_or_insert_with(|| sim.placement_map(tiles)).check(sim, *prefab, *tile, *turns);
                allowed.map(|()| place(sim.parts(), Plan { turns: turns % 4, ..Plan::new(*prefab) }, *tile))
            }
            Command::Revise(tile, plan) => revise(sim.parts(), *tile, plan),
            Command::Demolish(tile) => demolish(sim, *tile),
            Command::Mark(id, marked) => mark(sim, *id, *marked),
            Command::SetLimits(resource, limits) => {
                sim.factory.set_limits(*resource, *limits);
                Ok(())
            }
            _ => Ok(()),
        };
        done.unwrap_or_else(|refusal| refuse(sim, refusal));
        if nth >= MAX_CUES {
            let quiet: Vec<_> =
                sim.out.events.drain(first_event..).filter(|it| !matches!(it, Event::Cue { .. })).collect();
            sim.out.events.extend(quiet);
        }
    }
}

fn place(SimParts { rules, scene, ring, factory, out, .. }: SimParts, plan: Plan, tile: Tile) {
    let is_resident = window(rules, scene.origin).contains(&tile.chunk());
    let frame = if is_resident { scene.origin } else { Origin(tile.chunk()) };
    let (prefab, pose) = (plan.prefab, building_pose(rules, frame, &plan, tile));
    let footprint = plan.footprint(rules.catalog, tile);
    let mut body = EntityData::new(rules, frame, scene.allocate_id(), prefab, pose, Vec3::ONE);
    body.body = Some(BuildingBody);
    factory::add_building(factory, rules, body.id, plan, tile, rules.scenario.free_building);
    if rules.scenario.free_building {
        out.event(body.event(Change::Built, frame));
    }
    scene.changed.insert(tile.chunk());
    clear_ground(rules, scene, ring, footprint, out);
    if is_resident {
        update_body_floors(rules, factory, &mut body);
        scene.spawn(rules, body, out);
        out.cue(rules.tuning.cues.placed, pose.at);
    } else {
        ring.stored.entry(tile.chunk()).or_default().edit().push(body);
    }
}

/// A plan for another kind of building than the one on the tile does nothing: its placing was refused.
fn revise(SimParts { rules, scene, factory, out, .. }: SimParts, tile: Tile, plan: &Plan) -> Result<(), Refusal> {
    let is_match = |it: &BuildingInfo| it.prefab == plan.prefab && factory.plan_on(tile).is_some();
    let Some(building) = factory.building_on(tile).filter(is_match) else { return Ok(()) };
    let highest = top_level(rules, plan.prefab).max(building.planned);
    let level = if buildable(rules, plan.prefab).is_some() { plan.level.clamp(1, highest) } else { building.planned };
    factory::revise(factory, rules, building.id, level, plan.settings.clone());
    if level != building.planned {
        respawn_body(rules, scene, factory, building.id, out);
    }
    Ok(())
}

fn demolish(sim: &mut Sim, tile: Tile) -> Result<(), Refusal> {
    let Some(building) = sim.factory.building_on(tile) else { return Ok(()) };
    let withheld = sim.cost_of_damage(&building);
    let SimParts { rules, scene, factory, out, .. } = sim.parts();
    buildable(rules, building.prefab).ok_or(Refusal::Permanent)?;
    factory::demolish(factory, rules, building.id, &withheld);
    if let Some(body) = scene.discard(building.id, out) {
        out.cue(rules.tuning.cues.demolished, body.pose.at);
    }
    Ok(())
}

/// Only a sleeping tower of the city can be marked.
fn mark(Sim { scene, factory, .. }: &mut Sim, id: Id, marked: bool) -> Result<(), Refusal> {
    let is_tower = scene.has::<Tower>(id) && scene.has::<Collidable>(id) && !scene.has::<BuildingBody>(id);
    if let Some((kind, pose)) = scene.get::<PrefabRef>(id).zip(scene.get::<Pose>(id)).filter(|_| is_tower) {
        // An untouched chunk comes back with new ids.
        scene.changed.insert(kind.home);
        factory.set_mark((scene.origin.tile_at(flat(pose.at)), id), marked);
    }
    Ok(())
}
