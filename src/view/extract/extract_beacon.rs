//! Adds the next beacon's progress lights, the lanes of its waves, and the barrier beyond it.

use crate::view::{camera::Camera, prelude::*};

/// A wave's lane starts this far from the beacon.
pub const WAVE_METRES: f32 = 104.0;

const GAUGE_METRES: f32 = 21.0;
const WALL_HEIGHT_METRES: f32 = 56.0;
const WALL_CELL_METRES: f32 = 8.0;

pub fn extract_beacon(list: &mut DrawList, sim: &Sim, camera: &Camera, settings: &ViewSettings) {
    let Some(beacon) = sim.beacon().filter(|_| !camera.debug.is_studio()) else { return };
    let colour = |signal: Signal| signal.colour(settings.palette);
    // With reduced flashing, nothing here is animated.
    let seconds = if settings.reduced_flashing { 0.25 } else { list.world.seconds };
    if let Some(x) = sim.barrier() {
        add_wall(list, x + 3.0, colour(Signal::Fair), seconds);
    }
    match beacon.stage {
        BeaconStage::Dark => return,
        BeaconStage::Feeding => add_charge(list, &beacon, colour(Signal::Cool), seconds),
        BeaconStage::Ready => add_charge(list, &beacon, colour(Signal::Good), seconds),
        BeaconStage::Siege => {
            add_charge(list, &beacon, colour(Signal::Bad).lerp(Vec3::ONE, share_held(&beacon).powi(3)), seconds);
            // The way out of the plaza, by which the siege is lost.
            let edge = sim.origin().centre_of(beacon.tile.chunk()).x - CHUNK_METRES / 2.0;
            add_wall(list, edge, colour(Signal::Bad) * 0.5, seconds);
        }
    }
    if beacon.stage >= BeaconStage::Ready && settings.shows_aids() {
        let mut drawn = Vec::<Vec2>::new();
        for wave in sim.forecast() {
            if !drawn.contains(&wave.from) {
                let strength = if drawn.is_empty() { 3.0 } else { 0.7 };
                add_lane(list, flat(beacon.at), wave.from, colour(Signal::Bad) * strength, seconds);
                drawn.push(wave.from);
            }
        }
    }
}

fn share_held(beacon: &BeaconView) -> f32 {
    if beacon.stage == BeaconStage::Ready { 1.0 } else { beacon.held as f32 / beacon.needs.max(1) as f32 }
}

/// A gauge on the ground and a core, which fill with the clock; and rings that climb while it takes goods.
fn add_charge(list: &mut DrawList, beacon: &BeaconView, colour: Vec3, seconds: f32) {
    const MARKS: u32 = 48;
    let (foot, share) = (beacon.at.with_y(0.8), share_held(beacon));
    let on_gauge = |mark: f32| foot + raised(direction(-mark / MARKS as f32 * TAU) * GAUGE_METRES, 0.0);
    for mark in (0..MARKS).map(|mark| mark as f32) {
        let strength = if mark < share * MARKS as f32 { 4.0 } else { 0.35 };
        list.streaks.push(line(on_gauge(mark), on_gauge(mark + 0.75), 1.3, colour * strength));
    }
    let level = if beacon.stage == BeaconStage::Feeding { 0.2 + 0.8 * share } else { 1.0 };
    list.streaks.push(line(foot, foot.lerp(beacon.at, level), 11.0, colour * 1.2));
    list.streaks.push(Streak { far: 1.0, ..line(beacon.at, beacon.at, 12.0 + 8.0 * share, colour * 1.6) });
    list.lights.push(PointLight { at: foot.with_y(8.0), radius: 46.0, colour: colour * (0.5 + share) });
    if beacon.stage == BeaconStage::Siege {
        let top = beacon.at + Vec3::Y * (60.0 + 300.0 * share);
        list.streaks.push(Streak { far: 1.0, tail: 0.0, ..line(beacon.at, top, 5.0, colour * 4.0) });
    }
    if beacon.stage != BeaconStage::Ready && beacon.lacking.is_none() {
        for ring in [0.0, 1.0 / 3.0, 2.0 / 3.0] {
            let risen = (seconds * 0.4 + ring).fract();
            let strength = 12.0 * risen * (1.0 - risen);
            polygon(list, foot.lerp(beacon.at, risen), 15.0 - 9.0 * risen, 24, 0.7, colour * strength);
        }
    }
}

/// Chevrons on the ground, which point the way that a wave will come.
fn add_lane(list: &mut DrawList, beacon: Vec2, from: Vec2, colour: Vec3, seconds: f32) {
    const CHEVRONS: u32 = 7;
    for along in (0..CHEVRONS).map(|nth| nth as f32 / (CHEVRONS - 1) as f32) {
        let tip = beacon + from * (WAVE_METRES + (GAUGE_METRES * 1.5 - WAVE_METRES) * along);
        let strength = 0.7 + 0.3 * ((along - seconds * 0.5) * TAU).cos();
        for side in [-1.0, 1.0] {
            let wing = tip + from * 4.0 + from.perp() * side * 5.0;
            list.streaks.push(line(raised(tip, 0.7), raised(wing, 0.7), 1.2, colour * strength));
        }
    }
}

/// A curtain across the ring, with a lattice that is brightest near the tug.
fn add_wall(list: &mut DrawList, x: f32, colour: Vec3, seconds: f32) {
    let (tug, half) = (list.world.tug, CHUNK_METRES / 2.0);
    if (x - tug.x).abs() > list.world.fog {
        return;
    }
    let point = |z: f32, y: f32| Vec3::new(x, y, z);
    for z in (0..=(CHUNK_METRES / WALL_CELL_METRES) as u32).map(|post| post as f32 * WALL_CELL_METRES - half) {
        let (foot, shimmer) = (point(z, 0.0), 0.85 + 0.15 * (z * 0.11 + seconds * 1.3).sin());
        let curtain = line(foot, point(z, WALL_HEIGHT_METRES), WALL_CELL_METRES * 3.0, colour * 0.55 * shimmer);
        list.streaks.push(Streak { tail: 0.0, ..curtain });
        let strength = 1.2 + 2.5 / (1.0 + (foot.distance(tug) / 24.0).powi(2));
        for slope in [-0.4, 0.4] {
            let end = (z + WALL_HEIGHT_METRES * slope).clamp(-half, half);
            let strand = line(foot, point(end, (end - z) / slope), 0.3, colour * strength);
            if end != z {
                list.streaks.push(Streak { tail: 0.0, ..strand });
            }
        }
        if z < half {
            list.streaks.push(line(point(z, 0.5), point(z + WALL_CELL_METRES, 0.5), 1.4, colour * 3.0));
        }
        list.lights.push(PointLight { at: point(z, 4.0), radius: 18.0, colour: colour * 0.5 });
    }
}
