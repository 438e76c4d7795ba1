//! Adds the lines of light that show what the tether can take, where charges are, and where a tower will fall.

use crate::sim::{FallForecast, Grip};
use crate::view::{prelude::*, wrecking_aids::WreckingAids};

const TETHER: Vec3 = Vec3::new(0.1, 1.0, 0.6);
const STRAINED: Vec3 = Vec3::new(1.0, 0.9, 0.5);
const CHARGE: Vec3 = Vec3::new(1.0, 0.42, 0.03);
const USEFUL: Vec3 = Vec3::new(0.15, 0.7, 1.0);
/// Outlines lie this far above the floor.
const FLOOR_METRES: f32 = 0.5;
/// Between the chevrons that point the way of a fall.
const CHEVRON_METRES: f32 = 6.0;
/// A charge is drawn this much nearer than the middle of its column, which may be a thick one.
const CHARGE_FORWARD_METRES: f32 = 4.0;
/// A tower that can be linked is ringed from this near.
const USEFUL_METRES: f32 = 90.0;

pub fn extract_wrecking(list: &mut DrawList, sim: &Sim, aids: &WreckingAids, shows_aids: bool, time: FrameTime) {
    if let Some(load) = sim.tug().load {
        sim.with_entity(load, |entity| add_tether(list, time.interpolated_pose(entity).at, TETHER, 1.0));
    }
    if let Some(hold) = sim.tether_hold() {
        add_tether(list, hold.at, TETHER.lerp(STRAINED, hold.strain), 0.4 * (1.0 - hold.strain));
    }
    aids.forecasts.iter().for_each(|forecast| add_charges(list, &forecast.charges));
    if shows_aids {
        add_aids(list, sim, aids);
    }
}

fn add_aids(list: &mut DrawList, sim: &Sim, aids: &WreckingAids) {
    if let Some(target) = aids.tether {
        // A wall is nearly always in reach, so its mark is faint.
        let (half, strength) = match target.grip {
            Grip::Carries | Grip::Links => (2.8, 2.2),
            Grip::Tears(crate::content::PieceKind::Panel) | Grip::Steers => (1.2, 0.5),
            Grip::Tears(_) => (1.6, 1.8),
        };
        add_brackets(list, target.at, half, TETHER * strength);
    }
    let [stuck, most] = sim.charges();
    if let Some((_, at)) = aids.next_charge.filter(|_| stuck < most) {
        add_brackets(list, at, 0.9, CHARGE * 1.2);
    }
    aids.forecasts.iter().for_each(|forecast| add_forecast(list, forecast));
    if sim.scenario().building {
        sim.for_each_still_near(sim.tug().at, USEFUL_METRES, |it| {
            if let Some(reach) = it.reach.filter(|_| it.prefab.works_as.is_some() && it.whole) {
                let strength = if it.is_building { 0.6 } else { 1.8 };
                polygon(list, it.pose.at + Vec3::Y * FLOOR_METRES, reach + 1.5, 20, 0.45, USEFUL * strength);
            }
        });
    }
}

/// `slack` is from 0, for a taut line, to 1.
fn add_tether(list: &mut DrawList, end: Vec3, colour: Vec3, slack: f32) {
    let tug = list.world.tug;
    let crackle = |step: u32| {
        let (along, time) = (step as f32 / 8.0, list.world.seconds * 37.0 + step as f32 * 2.1);
        let wave = Vec3::new(time.sin(), (time * 1.3).cos(), (time * 0.7).sin());
        tug.lerp(end, along) + wave * along * (1.0 - along) * 1.6 * slack
    };
    let points: [Vec3; 9] = std::array::from_fn(|step| crackle(step as u32));
    points.windows(2).for_each(|pair| list.streaks.push(line(pair[0], pair[1], 0.55, colour * 3.0)));
    list.lights.push(PointLight { at: end, radius: 14.0, colour });
}

/// The corners of a square that faces the head, brought forward so that what it marks does not hide it.
fn add_brackets(list: &mut DrawList, at: Vec3, half: f32, colour: Vec3) {
    let (centre, right, up) =
        (at.move_towards(list.world.head, half + 1.5), list.world.right * half, list.world.up * half);
    for (right, up) in [(right, up), (right, -up), (-right, up), (-right, -up)] {
        let corner = centre + right + up;
        [right, up].into_iter().for_each(|side| list.streaks.push(line(corner, corner - side * 0.5, 0.25, colour)));
    }
}

fn add_charges(list: &mut DrawList, charges: &[Vec3]) {
    let blink = if list.no_flashing { 1.0 } else { 1.0 + 0.5 * (list.world.seconds * 9.0).sin() };
    for at in charges.iter().map(|at| at.move_towards(list.world.head, CHARGE_FORWARD_METRES)) {
        list.streaks.push(line(at, at, 2.2, CHARGE * 3.0 * blink));
        list.lights.push(PointLight { at, radius: 7.0, colour: CHARGE });
    }
}

fn add_forecast(list: &mut DrawList, &FallForecast { foot, way, height, width, .. }: &FallForecast) {
    let (foot, Some(way)) = (foot + Vec3::Y * FLOOR_METRES, way) else { return };
    if way == Vec2::ZERO {
        return [1.0, 1.25].into_iter().for_each(|share| polygon(list, foot, width * share, 24, 0.6, CHARGE * 2.0));
    }
    let (ahead, aside) = (raised(way, 0.0), raised(way.perp(), 0.0) * width * 0.5);
    let (start, length) = (foot + ahead * width * 0.5, height.clamp(CHEVRON_METRES * 2.0, CHUNK_METRES));
    for side in [aside, -aside] {
        list.streaks.push(line(start + side, start + side + ahead * length, 0.5, CHARGE * 1.6));
        for tip in (1..=(length / CHEVRON_METRES) as u32).map(|nth| start + ahead * nth as f32 * CHEVRON_METRES) {
            list.streaks.push(line(tip, tip + side * 0.8 - ahead * CHEVRON_METRES * 0.5, 0.7, CHARGE * 2.2));
        }
    }
}
