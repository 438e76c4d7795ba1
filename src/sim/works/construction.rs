//! The player's orders to place, change, demolish and mark.

use super::bodies::{fit_body, refit_body};
use super::survey::{Refusal, buildable};
use crate::content::PrefabId;
use crate::math::{Pose, flat};
use crate::sim::event::Event;
use crate::sim::ring::window;
use crate::sim::scene::{Body, Collidable, Id, Kind, Thing, Tower};
use crate::sim::{Command, Factory, Origin, Plan, Rules, Sim, Tile};
use glam::Vec3;

/// Of one step's orders, only this many are heard and seen to happen. A paste may hold thousands.
const MOST_CUES: usize = 24;

/// The highest tier of buildings that the player may place.
pub(in crate::sim) fn open_tier(rules: Rules, factory: &Factory) -> u8 {
    rules.scenario.tier.saturating_add(factory.lit_beacons(rules.catalog).take(u8::MAX.into()).count() as u8)
}

/// The most floors that the player can give a building.
pub(in crate::sim) fn top_level(rules: Rules, prefab: PrefabId) -> u8 {
    buildable(rules, prefab).and_then(|design| design.floor).map_or(1, |_| rules.tuning.factory.max_level)
}

/// Carries out the commands of build view, in order.
pub(in crate::sim) fn build(sim: &mut Sim, commands: &[Command]) {
    let mut survey = None;
    for (nth, command) in commands.iter().enumerate() {
        let told = sim.out.events.len();
        let done = match command {
            Command::BuildView(wanted) => {
                sim.tug.build_view = *wanted && sim.scenario().building;
                Ok(())
            }
            Command::Place(prefab, tile) => {
                let tiles =
                    commands.iter().filter_map(|it| if let Command::Place(_, at) = it { Some(*at) } else { None });
                let allowed = survey.get_or_insert_with(|| sim.survey(tiles)).check(sim, *prefab, *tile);
                allowed.map(|()| place(sim, *prefab, *tile))
            }
            Command::Revise(tile, plan) => revise(sim, *tile, plan),
            Command::Demolish(tile) => demolish(sim, *tile),
            Command::Mark(id, marked) => mark(sim, *id, *marked),
            _ => Ok(()),
        };
        done.unwrap_or_else(|refusal| sim.refuse(refusal));
        if nth >= MOST_CUES {
            let quiet: Vec<_> = sim.out.events.drain(told..).filter(|it| !matches!(it, Event::Cue { .. })).collect();
            sim.out.events.extend(quiet);
        }
    }
}

fn place(Sim { setup, now, scene, ring, factory, out, .. }: &mut Sim, prefab: PrefabId, tile: Tile) {
    let rules = setup.at(*now);
    let is_resident = window(rules, scene.origin).contains(&tile.chunk());
    let frame = if is_resident { scene.origin } else { Origin(tile.chunk()) };
    let pose = Pose::upright(frame.tile_centre(tile), 0.0);
    let mut body = Thing { body: Some(Body), ..Thing::new(rules, frame, scene.fresh_id(), prefab, pose, Vec3::ONE) };
    factory.found(rules, body.id, Plan::new(prefab), tile, rules.scenario.free_building);
    scene.changed.insert(tile.chunk());
    if is_resident {
        fit_body(rules, factory, &mut body);
        scene.spawn(rules, body, out);
        out.cue(rules.tuning.cues.placed, pose.at);
    } else {
        ring.stored.entry(tile.chunk()).or_default().edit().push(body);
    }
}

/// A plan for another kind of building than the one on the tile does nothing: its placing was refused.
fn revise(Sim { setup, now, scene, factory, out, .. }: &mut Sim, tile: Tile, plan: &Plan) -> Result<(), Refusal> {
    let rules = setup.at(*now);
    let is_it = |it: &crate::sim::BuildingInfo| it.prefab == plan.prefab && factory.plan_on(tile).is_some();
    let Some(building) = factory.building_on(tile).filter(is_it) else { return Ok(()) };
    let highest = top_level(rules, plan.prefab).max(building.planned);
    let level = if buildable(rules, plan.prefab).is_some() { plan.level.clamp(1, highest) } else { building.planned };
    factory.revise(rules, building.id, level, plan.settings.clone());
    if level != building.planned {
        refit_body(rules, scene, factory, building.id, out);
    }
    Ok(())
}

fn demolish(sim: &mut Sim, tile: Tile) -> Result<(), Refusal> {
    let Some(building) = sim.factory.building_on(tile) else { return Ok(()) };
    let withheld = sim.cost_of_damage(&building);
    let Sim { setup, now, scene, factory, out, .. } = sim;
    let rules = setup.at(*now);
    buildable(rules, building.prefab).ok_or(Refusal::Permanent)?;
    factory.demolish_withholding(rules, building.id, &withheld);
    if let Some(body) = scene.consume(building.id, out) {
        out.cue(rules.tuning.cues.demolished, body.pose.at);
    }
    Ok(())
}

/// Only a sleeping tower of the city can be marked.
fn mark(Sim { scene, factory, .. }: &mut Sim, id: Id, marked: bool) -> Result<(), Refusal> {
    let is_tower = scene.has::<Tower>(id) && scene.has::<Collidable>(id) && !scene.has::<Body>(id);
    if let Some((kind, pose)) = scene.get::<Kind>(id).zip(scene.get::<Pose>(id)).filter(|_| is_tower) {
        // An untouched chunk comes back with new ids.
        scene.changed.insert(kind.home);
        factory.set_mark((scene.origin.tile_at(flat(pose.at)), id), marked);
    }
    Ok(())
}
