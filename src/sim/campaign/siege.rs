//! Sieges: sending the waves, giving each besieger its prey, and the ways to lose.

use super::beacon::{announce, depth_in_plaza, enter, in_hand};
use super::{BeaconNews, Defeat, Stage};
use crate::content::{CHUNK_METRES, Catalog, Gait, Wave};
use crate::math::{Pose, Ticks, direction, flat, heading_of, raised};
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::ring::Ring;
use crate::sim::scene::{Besieger, Body, Health, Id, Kind, Prey, Scene, Thing, Tower};
use crate::sim::wardens::{BEYOND_FOG_METRES, Raid};
use crate::sim::{BuildingInfo, Rules, Sim};
use glam::{Vec2, Vec3};

/// Each besieger thinks again about its prey this often.
const CHOOSE_TICKS: Ticks = 30;

/// Between the members of a wave.
const SPACING_METRES: f32 = 9.0;

/// The tug may stray this far out of the plaza before the siege is lost.
pub(super) const LEEWAY_METRES: f32 = 16.0;

/// Besiegers aim this far up a building, and the beacon.
const AIM_METRES: f32 = 3.0;

/// However hard the difficulty, no wave is larger.
const MOST_IN_WAVE: u32 = 128;

/// On one tick. It is more than any hunter's health, and less than a save may hold.
const MOST_HUNTER_HARM: f32 = 1e9;

pub(super) fn size_of_wave(rules: Rules, wave: &Wave) -> u32 {
    let factor = rules.difficulty.map_or(1.0, |it| if it.peaceful { 0.0 } else { it.waves });
    ((wave.count as f32 * factor).ceil() as u32).min(MOST_IN_WAVE)
}

fn drives(catalog: &Catalog, wave: &Wave) -> bool {
    catalog[wave.prefab].mover.as_ref().is_some_and(|mover| mover.gait == Gait::Drive)
}

/// From the beacon towards where a wave comes from.
pub(super) fn way_of_wave(catalog: &Catalog, wave: &Wave) -> Vec2 {
    if drives(catalog, wave) { Vec2::NEG_X } else { direction(wave.from) }
}

pub(in crate::sim) fn besiege(sim: &mut Sim) {
    let Sim { setup, now, tug, scene, ring, factory, campaign, out, .. } = sim;
    let rules = setup.at(*now);
    let Some((beacon, sector)) = setup.goal.and_then(|_| in_hand(rules, factory)) else { return };
    let depth = depth_in_plaza(scene.origin, tug, &beacon);
    campaign.reached |= depth >= 0.0;
    if !campaign.is_besieged() {
        return withdraw(scene, tug.at, ring.fog, out);
    }
    let attempt = &mut campaign.attempt;
    let defeats = [
        (tug.is_wrecked(), Defeat::Wrecked),
        (depth < -LEEWAY_METRES, Defeat::LeftPlaza),
        (attempt.drained >= 1.0, Defeat::Overrun),
    ];
    if let Some((_, defeat)) = defeats.into_iter().find(|(holds, _)| *holds) {
        return enter(sim, Stage::Ready, BeaconNews::Lost(defeat));
    }
    let (sector, nth, mut news) = (&rules.catalog[sector], attempt.waves_sent, None);
    if let Some(wave) = sector.waves.get(nth).filter(|wave| wave.at <= attempt.clock) {
        attempt.waves_sent += 1;
        send(rules, scene, wave, &beacon, tug.at, ring.fog);
        news = (size_of_wave(rules, wave) > 0).then_some(BeaconNews::Wave(nth));
    }
    choose_prey(rules, scene, &beacon, tug.is_exposed().then_some(tug.at));
    news.into_iter().for_each(|news| announce(sim, news));
}

fn send(rules: Rules, scene: &mut Scene, wave: &Wave, beacon: &BuildingInfo, tug: Vec2, fog: f32) {
    let (way, goal) = (way_of_wave(rules.catalog, wave), scene.origin.tile_centre(beacon.tile));
    let (prefab, in_file) = (&rules.catalog[wave.prefab], drives(rules.catalog, wave));
    // What drives comes up the middle street.
    let line = if in_file { Vec2::new(goal.x, 0.0) } else { flat(goal) };
    let distance = ((tug - line).dot(way) + fog + BEYOND_FOG_METRES).max(CHUNK_METRES / 2.0);
    for nth in 0..size_of_wave(rules, wave) {
        const ABREAST: u32 = 7;
        let (file, rank) = if in_file { (0, nth) } else { (nth % ABREAST, nth / ABREAST) };
        let aside = file.div_ceil(2) as f32 * if file % 2 == 0 { 1.0 } else { -1.0 };
        let at = line + way * (distance + rank as f32 * SPACING_METRES) + way.perp() * aside * SPACING_METRES;
        let pose =
            Pose::upright(raised(at, prefab.height.max(if in_file { 0.0 } else { AIM_METRES })), heading_of(-way));
        let mut warden = scene.new_thing(rules, wave.prefab, pose, Vec3::ONE);
        warden.besieger = Some(Besieger(Prey::Place(scene.origin.spot(goal.with_y(AIM_METRES)))));
        warden.kind.home = beacon.tile.chunk();
        scene.insert(rules, warden);
    }
}

fn choose_prey(rules: Rules, scene: &mut Scene, beacon: &BuildingInfo, tug: Option<Vec2>) {
    let origin = scene.origin;
    let mut due = scene.ids::<&Besieger>();
    due.retain(|id| rules.now.is_every(CHOOSE_TICKS, id.0 as u32));
    if due.is_empty() {
        return;
    }
    let goal = flat(origin.tile_centre(beacon.tile));
    let place = |at: Vec2| (at, Prey::Place(origin.spot(raised(at, AIM_METRES))));
    let buildings = buildings_round(rules, scene, beacon).into_iter().map(place);
    let targets: Vec<(Vec2, Prey)> = buildings.chain([place(goal)]).chain(tug.map(|at| (at, Prey::Tug))).collect();
    for id in due {
        let Some(pose) = scene.get::<Pose>(id) else { continue };
        let nearest = targets.iter().min_by_key(|(at, _)| at.distance(flat(pose.at)) as u32);
        let is_saboteur = id.0.is_multiple_of(rules.tuning.beacon.saboteurs.into());
        scene.set(id, Besieger(nearest.filter(|_| !is_saboteur).unwrap_or(&place(goal)).1));
    }
}

/// Where the player's buildings that can fall stand in a beacon's plaza, in order of id.
fn buildings_round(rules: Rules, scene: &Scene, beacon: &BuildingInfo) -> Vec<Vec2> {
    let mut bodies = scene.world.query::<(&Id, &Kind, &Pose)>().with::<(&Body, &Tower)>();
    let in_plaza = |at: Vec3| scene.origin.chunk_at(at.x) == beacon.tile.chunk();
    let own = bodies.iter().filter(|(_, kind, pose)| rules.catalog[kind.prefab].is_players() && in_plaza(pose.at));
    let mut found: Vec<(Id, Vec2)> = own.map(|(id, _, pose)| (*id, flat(pose.at))).collect();
    found.sort_unstable_by_key(|(id, _)| *id);
    found.into_iter().map(|(_, at)| at).collect()
}

/// What the hunter is to do, while it is part of a siege. It strikes at a building as often as at the tug.
pub(in crate::sim) fn raid(sim: &Sim) -> Option<Raid> {
    let rules = sim.setup.at(sim.now);
    let health = rules.catalog[sim.setup.goal?].hunter_health.filter(|_| sim.campaign.is_besieged())?;
    let (beacon, _) = in_hand(rules, &sim.factory).filter(|_| sim.campaign.attempt.hunter_harm < health)?;
    let mut rng = rules.rng(beacon.id);
    let buildings = if rng.chance(0.5) { buildings_round(rules, &sim.scene, &beacon) } else { Vec::new() };
    Some(Raid { building: rng.pick(&buildings).copied() })
}

/// Takes note of harm to the hunter, which counts only while it is part of a siege.
pub(in crate::sim) fn wound_hunter(sim: &mut Sim, damage: f32) {
    if damage > 0.0 && raid(sim).is_some() {
        sim.campaign.attempt.hunter_harm += damage.min(MOST_HUNTER_HARM);
        if raid(sim).is_none() {
            announce(sim, BeaconNews::HunterDrivenOff);
        }
    }
}

/// After a lost siege they make off down the ring, and are gone once the fog has them.
fn withdraw(scene: &mut Scene, tug: Vec2, fog: f32, out: &mut Outbox) {
    let away = Besieger(Prey::Place(scene.origin.spot(Vec3::new(-CHUNK_METRES * 8.0, AIM_METRES, 0.0))));
    for id in scene.ids::<&Besieger>() {
        scene.set(id, away);
        if scene.get::<Pose>(id).is_some_and(|pose| flat(pose.at).distance(tug) > fog + BEYOND_FOG_METRES) {
            scene.consume(id, out);
        }
    }
}

/// The beacon's first light destroys them all.
pub(super) fn burst_besiegers(scene: &Scene, out: &mut Outbox) {
    scene.ids::<&Besieger>().into_iter().for_each(|id| out.strike(id, Blow::Disarm));
}

/// What is still standing at the end of a siege is as good as new, whether its chunk is resident or not.
pub(super) fn mend_buildings(scene: &mut Scene, ring: &mut Ring, catalog: &Catalog) {
    let is_own = |thing: &Thing| thing.body.is_some() && catalog[thing.kind.prefab].is_players();
    // Editing a stored chunk may copy it, so those without a building are left alone.
    let stored = ring.stored.values_mut().filter(|things| things.iter().any(is_own)).flat_map(|things| things.edit());
    let unspawned = stored.chain(&mut ring.queue).filter(|thing| is_own(thing)).filter_map(|it| it.tower.as_mut());
    let bodies = scene.world.query_mut::<(&Kind, &mut Tower)>().with::<&Body>().into_iter();
    let resident = bodies.filter(|(kind, _)| catalog[kind.prefab].is_players()).map(|(_, tower)| tower);
    for cube in resident.chain(unspawned).flat_map(|tower| &mut tower.cubes) {
        cube.health = catalog[cube.prefab].health.map(Health);
    }
}
