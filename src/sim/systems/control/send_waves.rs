//! Spawns each of a siege's waves when its time comes.

use crate::sim::actions::beacon::announce;
use crate::sim::actions::wardens::{AIM_METRES, BEYOND_FOG_METRES};
use crate::sim::prelude::*;

/// Between the members of a wave.
const SPACING_METRES: f32 = 9.0;

pub fn send_waves(
    rules: Rules,
    scene: &mut Scene,
    ring: &Ring,
    factory: &Factory,
    campaign: &mut Campaign,
    out: &mut StepOutput,
) {
    let Some(sector) = rules.beacon_sector.filter(|_| campaign.is_besieged()) else { return };
    let nth = campaign.attempt.waves_sent;
    let Some(wave) = sector.waves.get(nth).filter(|wave| wave.at <= campaign.attempt.clock) else { return };
    let Some((beacon, _)) = next_beacon(rules, factory) else { return };
    campaign.attempt.waves_sent += 1;
    let tug = scene.tug().at;
    spawn_wave(rules, scene, wave, &beacon, tug, ring.fog);
    if wave_size(rules, wave) > 0 {
        announce(rules, scene, BeaconEvent::Wave(nth), out);
    }
}

fn spawn_wave(rules: Rules, scene: &mut Scene, wave: &Wave, beacon: &BuildingInfo, tug: Vec2, fog: f32) {
    let (way, goal) = (wave_direction(rules.catalog, wave), scene.origin.tile_centre(beacon.tile));
    let (prefab, in_file) = (&rules.catalog[wave.prefab], drives(rules.catalog, wave));
    // What drives comes up the middle street.
    let line = if in_file { Vec2::new(goal.x, 0.0) } else { flat(goal) };
    let distance = ((tug - line).dot(way) + fog + BEYOND_FOG_METRES).max(CHUNK_METRES / 2.0);
    for nth in 0..wave_size(rules, wave) {
        const ABREAST: u32 = 7;
        let (file, rank) = if in_file { (0, nth) } else { (nth % ABREAST, nth / ABREAST) };
        let aside = file.div_ceil(2) as f32 * if file % 2 == 0 { 1.0 } else { -1.0 };
        let at = line + way * (distance + rank as f32 * SPACING_METRES) + way.perp() * aside * SPACING_METRES;
        let pose =
            Pose::upright(raised(at, prefab.height.max(if in_file { 0.0 } else { AIM_METRES })), heading_of(-way));
        let mut warden = scene.new_entity(rules, wave.prefab, pose, Vec3::ONE);
        warden.besieger = Some(Besieger(SiegeTarget::Place(scene.origin.spot(goal.with_y(AIM_METRES)))));
        warden.kind.home = beacon.tile.chunk();
        scene.insert(rules, warden);
    }
}
