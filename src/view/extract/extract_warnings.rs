//! Adds the lines of light that show aim and danger.

use crate::sim::Steering;
use crate::view::prelude::*;

const DANGER: Vec3 = Vec3::new(1.0, 0.04, 0.03);

pub fn extract_warnings(list: &mut DrawList, sim: &Sim, volume: &ViewVolume, shows_aids: bool, time: FrameTime) {
    let mut threats = sim.world().query::<EntityColumns>().with::<Or<&Steering, Or<&Sight, Or<&Gun, &Fuse>>>>();
    for entity in threats.iter().map(|columns| sim.entity_view(columns)) {
        if volume.in_range(entity.pose.at, entity.renderable.seen_from) {
            let pose = time.interpolated_pose(&entity);
            add_lights(list, &entity, pose);
            if shows_aids {
                add_threat(list, sim, &entity, pose);
            }
        }
    }
    if shows_aids {
        add_breach(list, sim);
    }
}

/// A searchlight or a shield, which are part of the world.
fn add_lights(list: &mut DrawList, entity: &EntityView, pose: Pose) {
    let tug = list.world.tug;
    if let Some(colour) = entity.prefab.lookout.as_ref().and_then(|lookout| lookout.searchlight) {
        let sweep = direction(pose.heading() + (list.world.seconds * 1.3 + entity.id.0 as f32).sin() * 0.7) * 22.0;
        let spot = if entity.watching { tug.with_y(0.0) } else { raised(flat(pose.at) + sweep, 0.0) };
        list.streaks.push(Streak { to_width: 15.0, tail: 0.2, ..line(pose.at, spot, 1.0, colour * 0.4) });
        list.lights.push(PointLight { at: spot, radius: 11.0, colour: colour * 2.4 });
    }
    if let Some(shield) = &entity.prefab.shield {
        add_dome(list, pose.at.with_y(0.5), shield.radius, shield.colour);
    }
}

/// A line of fire, or the radius of a blast.
fn add_threat(list: &mut DrawList, sim: &Sim, entity: &EntityView, pose: Pose) {
    if let Some((weapon, aim)) = entity.weapon.zip(entity.aiming) {
        let muzzle = pose.transform_point(weapon.muzzle * entity.scale);
        if sim.catalog()[weapon.fires].mover.as_ref().is_some_and(|mover| mover.gait == Gait::Straight) {
            list.streaks.push(line(muzzle, muzzle + aim, 0.3, DANGER * 2.5));
            polygon(list, muzzle + aim, 3.0, 12, 0.35, DANGER * 2.5);
        }
    }
    if let Some(charge) = entity.prefab.charge.as_ref().filter(|_| entity.armed) {
        polygon(list, pose.at, charge.radius, 20, 0.35, DANGER * 2.0);
    }
}

/// Rings that rise from the ground to the top, and ribs between them.
fn add_dome(list: &mut DrawList, centre: Vec3, radius: f32, colour: Vec3) {
    const RINGS: u32 = 5;
    const RIBS: u32 = 10;
    let (rise, step) = ((list.world.seconds * 0.5).fract(), std::f32::consts::FRAC_PI_2 / RINGS as f32);
    polygon(list, centre, radius, 32, 0.7, colour * 3.0);
    for ring in 0..RINGS {
        let up = direction((ring as f32 + rise) * step).abs() * radius;
        polygon(list, centre + Vec3::Y * up.y, up.x, 24, 0.3, colour * 1.5);
        for way in (0..RIBS).map(|rib| direction(rib as f32 / RIBS as f32 * std::f32::consts::TAU)) {
            let ends = [ring, ring + 1].map(|it| direction(it as f32 * step).abs() * radius);
            let [from, to] = ends.map(|up| centre + raised(way * up.x, up.y));
            list.streaks.push(line(from, to, 0.2, colour));
        }
    }
}

/// Where the leviathan is about to come up.
fn add_breach(list: &mut DrawList, sim: &Sim) {
    let serpent = sim.scenario().serpent(sim.catalog());
    if let Some(((target, breaches), serpent)) = sim.leviathan().and_then(|leviathan| leviathan.breach()).zip(serpent) {
        let (centre, left) = (raised(target, list.world.tug.y - 1.0), seconds(breaches.since(sim.now())));
        polygon(list, centre, serpent.bite_radius + 1.0, 24, 1.1, DANGER * 4.0);
        polygon(list, centre, serpent.bite_radius + 1.0 + left * 12.0, 32, 0.6, DANGER * 2.0);
        // A column too, since a ring far ahead is seen almost edge on.
        for height in [34.0, -serpent.depth] {
            let column = line(centre, centre + Vec3::Y * height, serpent.bite_radius * 2.6, DANGER * 0.45);
            list.streaks.push(Streak { tail: 0.0, ..column });
        }
    }
}
