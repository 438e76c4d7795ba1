//! Chooses a maneuver for the current objective.

use super::{demolition, prelude::*};
use crate::sim::ObjectiveView;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ObjectiveState {
    /// Where it saw the captive's call come from, close by.
    call: Option<Spot>,
    unloading: bool,
}

impl ObjectiveState {
    pub fn is_valid(&self) -> bool {
        self.call.is_none_or(|call| is_valid_tile(call.tile()))
    }

    pub fn observe(&mut self, sim: &Sim) {
        const CLOSE: u32 = 5;
        let call = sim.scenario().cage(sim.catalog()).map(|cage| cage.call);
        for event in sim.events() {
            if let Event::Cue { effect, at, .. } = event
                && Some(*effect) == call
                && sim.call_heard().is_some_and(|(_, loudness)| loudness == CLOSE)
            {
                self.call = Some(sim.origin().spot(*at));
            }
        }
    }
}

pub fn choose(sim: &Sim, state: &mut ObjectiveState) -> Maneuver {
    let view = sim.side_objectives().next().or_else(|| sim.listed_objective());
    let objective = view.as_ref().map(|it| it.objective);
    let unbuilt = view.as_ref().filter(|it| it.objective.task == Task::Build && it.progress[0] < it.progress[1]);
    let to_build = unbuilt.and_then(|it| it.objective.prefab);
    if let Some(commands) = to_build.and_then(|prefab| build(sim, prefab)) {
        return Maneuver::Send(commands);
    }
    if sim.tug().build_view {
        return Maneuver::Send(vec![Command::BuildView(false)]);
    }
    let tug = sim.tug().at;
    let torch_nearest =
        |wanted: fn(&EntityView) -> bool| nearest(sim, tug, wanted).map(|(_, at)| circle_and_torch(sim, at));
    let maneuver = match objective.map(|it| (it.task, it.prefab)) {
        _ if sim.scenario().endless.is_some() => Some(travel(sim)),
        None if sim.scenario().has_no_end() => Some(play_on(sim)),
        None | Some((Task::Topple, _)) => fell_a_tower(sim),
        Some((Task::Travel | Task::Thread, _)) => Some(travel(sim)),
        Some((Task::Light, _)) if sim.factory().has_gaps() && can_pay_for_a_beacon(sim) => Some(travel(sim)),
        Some((Task::Burn, _)) => torch_nearest(|it| it.can_be_felled() && it.fire.is_none()),
        Some((Task::Tear, _)) => {
            nearest(sim, tug, |it| is_plain_tower(sim, it)).map(|(_, at)| demolition::tear(sim, at))
        }
        Some((Task::Blast, _)) => {
            nearest(sim, tug, |it| is_plain_tower(sim, it)).map(|(_, at)| demolition::blast(sim, at))
        }
        Some((Task::Destroy | Task::Enter, None)) => view.and_then(|it| go_for_target(sim, &it)),
        Some((Task::Destroy, prefab)) => prefab.and_then(|prefab| destroy(sim, prefab)),
        Some((Task::Uncover, _)) if sim.progress().towers_felled == 0 && state.call.is_none() => {
            demolition::open_chain(sim).or_else(|| follow_call(sim))
        }
        Some((Task::Uncover, _)) => match state.call.map(|call| flat(sim.origin().point(call))) {
            Some(call) => nearest(sim, call, |it| it.can_be_felled()).map(|(id, at)| Maneuver::Ram(id, at)),
            None => follow_call(sim),
        },
        Some((Task::Rescue, _)) => torch_nearest(|it| it.prefab.cage.is_some()).or_else(|| follow_call(sim)),
        Some(_) => salvage(sim, state),
    };
    repair(sim).or(maneuver).unwrap_or_else(|| roam(sim))
}

fn can_pay_for_a_beacon(sim: &Sim) -> bool {
    let (factory, catalog) = (sim.factory(), sim.catalog());
    let mut dark =
        factory.landmarks(catalog).filter(|(it, design)| design.beacon.is_some() && it.status == Status::Ghost);
    dark.any(|(_, design)| design.cost.iter().all(|(resource, amount)| factory.stock(*resource) >= u64::from(*amount)))
}

/// A whole stack that is neither alight nor of use standing, nor so near to the player's buildings as to fall on them.
fn is_plain_tower(sim: &Sim, it: &EntityView) -> bool {
    let (tile, tiles) = (sim.origin().tile_at(flat(it.pose.at)), (it.prefab.bounds.max.y / TILE_METRES) as u32 + 2);
    let is_plain = it.can_be_felled() && it.whole && it.fire.is_none() && !it.prefab.stack.is_empty();
    is_plain
        && it.prefab.works_as.is_none()
        && !sim.factory().buildings_near(tile, tiles).any(|it| it.tile.is_within(tiles, tile))
}

fn fell_a_tower(sim: &Sim) -> Option<Maneuver> {
    nearest(sim, sim.tug().at, |it| it.can_be_felled() && it.whole).map(|(id, at)| Maneuver::Ram(id, at))
}

/// After the ending it flies down the ring, and topples towers a third of the time.
fn play_on(sim: &Sim) -> Maneuver {
    const PHASE_TICKS: Ticks = 30 * TICKS_PER_SECOND;
    let wrecks = (sim.now().0 / PHASE_TICKS).is_multiple_of(3);
    wrecks.then(|| fell_a_tower(sim)).flatten().unwrap_or_else(|| travel(sim))
}

fn follow_call(sim: &Sim) -> Option<Maneuver> {
    sim.call_heard().map(|(way, _)| Maneuver::FlyTo(sim.tug().at + way * 60.0))
}

fn repair(sim: &Sim) -> Option<Maneuver> {
    let hurt = sim.tug().hull < sim.tuning().tug.hull * 0.45 && sim.leviathan().is_none();
    let repairs = |entity: &EntityView| entity.prefab.pickup.as_ref().is_some_and(|pickup| pickup.hull > 0.0);
    hurt.then(|| nearest(sim, sim.tug().at, repairs))?.map(|(_, at)| Maneuver::FlyTo(at))
}

/// A slow loop round its chunk, which brings all of it into sight.
fn roam(sim: &Sim) -> Maneuver {
    Maneuver::FlyTo(direction(seconds(sim.now().0) * 0.2) * CHUNK_METRES * 0.3)
}

/// Down the ring, by way of the next hoop.
fn travel(sim: &Sim) -> Maneuver {
    let tug = sim.tug().at;
    match nearest(sim, tug, |it| it.prefab.hoop.is_some() && !sim.is_active(it) && it.pose.at.x > tug.x) {
        Some((_, hoop)) => through_hoop(tug, hoop, Vec2::X),
        None => Maneuver::FlyTo(Vec2::new(tug.x + sim.fog(), tug.y * 0.5)),
    }
}

/// Follows an objective's pin, and attacks what it names once that is in sight.
fn go_for_target(sim: &Sim, view: &ObjectiveView) -> Option<Maneuver> {
    let target = sim.objective_target(view).map(|(id, _)| id);
    let seen = nearest(sim, sim.tug().at, |it| Some(it.id) == target);
    let is_tower = nearest(sim, sim.tug().at, |it| Some(it.id) == target && it.can_be_felled()).is_some();
    let attack = seen.map(|(id, at)| if is_tower { Maneuver::Ram(id, at) } else { circle_and_torch(sim, at) });
    attack.or_else(|| sim.marker_of(view).map(|at| Maneuver::FlyTo(flat(at))))
}

/// Rams one that is in sight; or else follows the dots of one back to where they start.
fn destroy(sim: &Sim, prefab: PrefabId) -> Option<Maneuver> {
    let (tug, origin) = (sim.tug().at, sim.origin());
    if let Some((id, at)) = nearest(sim, tug, |it| it.kind == prefab && it.whole) {
        let is_tower = sim.catalog()[prefab].is_tower();
        return Some(if is_tower { Maneuver::Ram(id, at) } else { circle_and_torch(sim, at) });
    }
    let makes = &sim.catalog()[prefab].building.as_ref()?.recipe.as_ref()?.makes;
    let ground = |spot| flat(origin.point(spot));
    let dots = sim.factory().flights().filter(|dot| makes.iter().any(|(resource, _)| *resource == dot.resource));
    // Only a stream that is still being fed leads anywhere.
    let fed =
        dots.filter(|dot| ground(dot.to).distance(tug) < sim.fog() && ground(dot.from).distance(tug) >= sim.fog());
    fed.max_by_key(|dot| dot.launched).map(|dot| Maneuver::FlyTo(ground(dot.from)))
}

/// Fells towers, gathers their rubble, and takes it to a store.
fn salvage(sim: &Sim, state: &mut ObjectiveState) -> Option<Maneuver> {
    let (factory, origin, tug) = (sim.factory(), sim.origin(), sim.tug().at);
    let load = sim.hold().total();
    state.unloading = load > 0 && (state.unloading || load * 2 >= sim.tuning().tug.hold);
    let closest = |tiles: &mut dyn Iterator<Item = Tile>| {
        tiles.min_by_key(|tile| tile.distance_squared(origin.tile_at(tug))).map(|tile| flat(origin.tile_centre(tile)))
    };
    let store = closest(&mut factory.docks(sim.catalog()).map(|dock| dock.tile)).filter(|_| state.unloading);
    let reachable = |tile: &Tile| (sim.limits()[0].x..=sim.limits()[1].x).contains(&origin.tile_centre(*tile).x);
    let heap = closest(&mut factory.rubble_near(origin.tile_at(tug), 16).map(|(tile, ..)| tile).filter(reachable));
    let falling = nearest(sim, tug, |it| it.loose && it.fire.is_none() && it.velocity().length() > 8.0);
    // It lets a collapse beside it finish before it goes in.
    let wait = falling.filter(|(_, at)| at.distance(tug) < sim.fog() / 2.0).map(|_| tug);
    store.or(wait).or(heap.filter(|at| at.distance(tug) < sim.fog())).map(Maneuver::FlyTo).or_else(|| fell_a_tower(sim))
}

/// Opens build view and places a building, once it can pay and is not already building one.
fn build(sim: &Sim, prefab: PrefabId) -> Option<Vec<Command>> {
    let (factory, design) = (sim.factory(), sim.catalog()[prefab].building.as_ref()?);
    let affordable = sim.can_afford(design);
    let under_way = factory.buildings().any(|it| it.prefab == prefab && it.status == Status::Ghost);
    if under_way || !affordable || !sim.scenario().building {
        return None;
    }
    // What gathers rubble goes where the rubble is, and the rest where a store can take its goods.
    let store = factory.docks(sim.catalog()).next().map(|store| flat(sim.origin().point(store.top)));
    let centre = store.filter(|_| design.reclaims.is_none()).unwrap_or(sim.tug().at);
    if centre.distance(sim.tug().at) > sim.fog() / 2.0 {
        return None;
    }
    if !sim.tug().build_view {
        return Some(vec![Command::Pilot(Id::TUG, Default::default()), Command::BuildView(true)]);
    }
    let tiles = tiles_round(sim.origin(), centre);
    let placement_map = sim.placement_map(tiles.iter().copied());
    let site = tiles.into_iter().find(|tile| placement_map.check(sim, prefab, *tile, 0).is_ok())?;
    Some(vec![Command::Place(prefab, site, 0), Command::BuildView(false)])
}

/// Nearest first.
fn tiles_round(origin: Origin, at: Vec2) -> Vec<Tile> {
    const REACH_TILES: i32 = 16;
    let centre = origin.tile_at(at);
    let across = |x| (-REACH_TILES..=REACH_TILES).map(move |z| Tile { x: centre.x + x, z: centre.z + z });
    let mut tiles: Vec<Tile> = (-REACH_TILES..=REACH_TILES).flat_map(across).collect();
    tiles.sort_by_key(|tile| tile.distance_squared(centre));
    tiles
}
