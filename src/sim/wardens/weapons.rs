//! Weapons: a signal, a wait in which to dodge, a burst, and a reload.

use super::Alarm;
use crate::content::{Gait, Weapon};
use crate::math::{Pose, flat, raised};
use crate::sim::event::Outbox;
use crate::sim::scene::{Besieger, Body, Gunner, Id, Kind, Prey, Scene, Watch};
use crate::sim::{Factory, Rules, Status, Tug};
use glam::Vec3;

/// How far the shots of a burst stray from their aim, in metres.
const SCATTER_METRES: f32 = 1.5;

pub(in crate::sim) fn fire(
    rules: Rules,
    scene: &mut Scene,
    factory: &Factory,
    tug: &Tug,
    alarm: &Alarm,
    out: &mut Outbox,
) {
    let level = alarm.level(rules, scene.origin.chunk_at(tug.at.x));
    for id in scene.ids::<&Gunner>() {
        let (Some(kind), Some(pose), Some(mut gunner)) =
            (scene.get::<Kind>(id), scene.get::<Pose>(id), scene.get::<Gunner>(id))
        else {
            continue;
        };
        let Some(weapon) = &rules.catalog[kind.prefab].weapon else { continue };
        let muzzle = pose.outward(weapon.muzzle * kind.scale);
        let supplied = !scene.has::<Body>(id) || factory.building(id).is_some_and(|it| it.status == Status::Working);
        let besieger = scene.get::<Besieger>(id);
        let (target, drift, is_exposed) = match besieger {
            Some(Besieger(Prey::Place(spot))) => (scene.origin.point(spot), Vec3::ZERO, true),
            _ => (tug.position(rules.tuning), raised(tug.velocity, 0.0), tug.is_exposed() && !rules.is_peaceful()),
        };

        // It tracks its target through the warning, and holds its aim from the first shot.
        if gunner.shots_left == 0 || gunner.shots_left == weapon.burst {
            let speed = rules.catalog[weapon.fires].mover.as_ref().map_or(1.0, |mover| mover.speed.max(1.0));
            let direct = target - muzzle;
            gunner.aim = direct + drift * direct.length() / speed;
        }
        if !supplied || !is_exposed {
            gunner.shots_left = 0;
        } else if rules.now >= gunner.until && gunner.shots_left > 0 {
            shoot(rules, scene, id, weapon, muzzle, gunner.aim, out);
            gunner.shots_left -= 1;
            // Reloads differ a little, so that a pair do not stay in step.
            let reload = (weapon.reload as f32 * rules.rng(id).between(0.8, 1.2)) as u32;
            gunner.until = rules.now + if gunner.shots_left > 0 { weapon.gap } else { reload };
        } else if rules.now >= gunner.until {
            let in_sight = scene.get::<Watch>(id).is_none_or(|watch| watch.sees);
            let is_roused = besieger.is_some() || (in_sight && level >= weapon.alarm);
            if is_roused && flat(muzzle - target).length() <= weapon.range {
                (gunner.shots_left, gunner.until) = (weapon.burst, rules.now + weapon.warning);
                out.cue(weapon.signal, muzzle);
            }
        }
        scene.set(id, gunner);
    }
}

fn shoot(rules: Rules, scene: &mut Scene, shooter: Id, weapon: &Weapon, muzzle: Vec3, aim: Vec3, out: &mut Outbox) {
    let Some(mover) = &rules.catalog[weapon.fires].mover else { return };
    let course = match mover.gait {
        Gait::Homing if mover.climbs > 0 => raised(flat(aim).normalize_or_zero() * 0.5, 1.0),
        _ => aim + rules.rng(shooter).in_cube() * SCATTER_METRES,
    };
    let course = course.normalize_or(Vec3::Y);
    let mut shot = scene.new_thing(rules, weapon.fires, Pose::facing(muzzle, course), Vec3::ONE);
    shot.set_moving(course * mover.speed, Vec3::ZERO);
    shot.steered.iter_mut().for_each(|steered| steered.shooter = Some(shooter));
    shot.besieger = scene.get(shooter).filter(|_| mover.gait == Gait::Homing);
    scene.insert(rules, shot);
    out.cue_towards(weapon.flash, muzzle, course, 1.0);
}
