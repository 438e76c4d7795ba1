//! Lines of light that tell the player something: aim, danger, and the tether.

use super::{Camera, Palette};
use crate::build_tools::Cursor;
use crate::content::Gait;
use crate::draw::{DrawList, Light, Streak};
use crate::math::{Pose, direction, flat, raised, seconds};
use crate::sim::{EntityView, Sim};
use glam::Vec3;
use std::f32::consts::TAU;

const DANGER: Vec3 = Vec3::new(1.0, 0.04, 0.03);
const TETHER: Vec3 = Vec3::new(0.1, 1.0, 0.6);

pub fn line(from: Vec3, to: Vec3, width: f32, colour: Vec3) -> Streak {
    Streak {
        from: from.into(),
        from_width: width,
        to: to.into(),
        to_width: width,
        colour: colour.into(),
        tail: 1.0,
        far: 0.0,
    }
}

pub fn polygon(list: &mut DrawList, centre: Vec3, radius: f32, sides: u32, width: f32, colour: Vec3) {
    let corner = |nth: u32| centre + raised(direction((nth as f32 + 0.5) / sides as f32 * TAU) * radius, 0.0);
    (0..sides).for_each(|nth| list.streaks.push(line(corner(nth), corner(nth + 1), width, colour)));
}

/// What a thing is about to do, or is having done to it.
pub fn draw_intent(list: &mut DrawList, sim: &Sim, thing: &EntityView, pose: Pose) {
    let tug = list.world.tug;
    if sim.tug().load == Some(thing.id) {
        let crackle = |step: u32| {
            let (along, time) = (step as f32 / 8.0, list.world.seconds * 37.0 + step as f32 * 2.1);
            tug.lerp(pose.at, along)
                + Vec3::new(time.sin(), (time * 1.3).cos(), (time * 0.7).sin()) * along * (1.0 - along) * 1.6
        };
        let points: [Vec3; 9] = std::array::from_fn(|step| crackle(step as u32));
        points.windows(2).for_each(|pair| list.streaks.push(line(pair[0], pair[1], 0.55, TETHER * 3.0)));
        list.lights.push(Light { at: pose.at.into(), radius: 14.0, colour: TETHER.into() });
    }
    if let Some(colour) = thing.prefab.lookout.as_ref().and_then(|lookout| lookout.searchlight) {
        let sweep = direction(pose.heading() + (list.world.seconds * 1.3 + thing.id.0 as f32).sin() * 0.7) * 22.0;
        let spot = if thing.watching { tug.with_y(0.0) } else { raised(flat(pose.at) + sweep, 0.0) };
        list.streaks.push(Streak {
            from_width: 1.0,
            to_width: 15.0,
            tail: 0.2,
            ..line(pose.at, spot, 0.0, colour * 0.4)
        });
        list.lights.push(Light { at: spot.into(), radius: 11.0, colour: (colour * 2.4).into() });
    }
    if let Some((weapon, aim)) = thing.prefab.weapon.as_ref().zip(thing.aiming) {
        let muzzle = pose.outward(weapon.muzzle * thing.scale);
        if sim.catalog()[weapon.fires].mover.as_ref().is_some_and(|mover| mover.gait == Gait::Straight) {
            list.streaks.push(line(muzzle, muzzle + aim, 0.3, DANGER * 2.5));
            polygon(list, muzzle + aim, 3.0, 12, 0.35, DANGER * 2.5);
        }
    }
    if let Some(charge) = thing.prefab.charge.as_ref().filter(|_| thing.armed) {
        polygon(list, pose.at, charge.radius, 20, 0.35, DANGER * 2.0);
    }
}

pub fn draw(list: &mut DrawList, sim: &Sim, camera: &Camera, cursor: &Cursor, palette: Palette) {
    let serpent = sim.scenario().serpent(sim.catalog());
    if let Some(((target, breaches), serpent)) = sim.hunter().and_then(|hunter| hunter.breach()).zip(serpent) {
        let (centre, left) = (raised(target, camera.tug.at.y - 1.0), seconds(breaches.since(sim.now())));
        polygon(list, centre, serpent.bite_radius + 1.0, 24, 1.1, DANGER * 4.0);
        polygon(list, centre, serpent.bite_radius + 1.0 + left * 12.0, 32, 0.6, DANGER * 2.0);
        // A column too, since a ring far ahead is seen almost edge on.
        for height in [34.0, -serpent.depth] {
            let column = line(centre, centre + Vec3::Y * height, serpent.bite_radius * 2.6, DANGER * 0.45);
            list.streaks.push(Streak { tail: 0.0, ..column });
        }
    }
    super::cursor::draw_marks(list, sim, palette);
    if sim.tug().build_view {
        super::insight::draw(list, sim, cursor.overlay, palette);
        super::cursor::draw(list, sim, cursor, palette);
    }
}
