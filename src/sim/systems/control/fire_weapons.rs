//! Wardens' weapons: a signal, a wait in which to dodge, a burst, and a reload.

use crate::sim::prelude::*;

/// How far the shots of a burst stray from their aim, in metres.
const SCATTER_METRES: f32 = 1.5;

pub fn fire_weapons(rules: Rules, scene: &mut Scene, factory: &Factory, alarm: &Alarm, out: &mut StepOutput) {
    let (tug, mut shots) = (scene.tug(), Vec::new());
    let level = alarm.level(rules, scene.origin.chunk_at(tug.at.x));
    type Role<'a> = (Option<&'a Sight>, Option<&'a Besieger>, Option<&'a Steering>, Satisfies<&'a BuildingBody>);
    for (&id, kind, pose, gun, role) in scene.world.query::<(&Id, &PrefabRef, &Pose, &mut Gun, Role)>().iter() {
        let (sight, besieger, steering, is_building) = role;
        let prefab = &rules.catalog[kind.prefab];
        let Some(weapon) = prefab.weapon_in(steering.and_then(|it| it.state(rules.catalog, prefab))) else {
            gun.shots_left = 0;
            continue;
        };
        let muzzle = pose.transform_point(weapon.muzzle * kind.scale);
        let supplied = !is_building || factory.building(id).is_some_and(|it| it.status == Status::Working);

        let (target, drift, is_exposed) = match besieger {
            Some(Besieger(SiegeTarget::Place(spot))) => (scene.origin.point(*spot), Vec3::ZERO, true),
            _ => (tug.position(rules.tuning), raised(tug.velocity, 0.0), tug.is_exposed() && !rules.is_peaceful()),
        };

        // It tracks its target through the warning, and holds its aim from the first shot.
        if gun.shots_left == 0 || gun.shots_left == weapon.burst {
            let speed = rules.catalog[weapon.fires].mover.as_ref().map_or(1.0, |mover| mover.speed.max(1.0));
            let direct = target - muzzle;
            gun.aim = direct + drift * direct.length() / speed;
        }
        if !supplied || !is_exposed {
            gun.shots_left = 0;
        } else if rules.now >= gun.until && gun.shots_left > 0 {
            shots.push((id, weapon, muzzle, Some(gun.aim)));
            gun.shots_left -= 1;
            // Reloads differ a little, so that a pair do not stay in step.
            let reload = (weapon.reload as f32 * rules.factor(|it| it.reload) * rules.rng(id).between(0.8, 1.2)) as u32;
            gun.until = rules.now + if gun.shots_left > 0 { weapon.gap } else { reload };
        } else if rules.now >= gun.until {
            let in_sight = sight.is_none_or(|sight| sight.sees);
            let is_alert = besieger.is_some() || (in_sight && level >= weapon.alarm);
            if is_alert && flat(muzzle - target).length() <= weapon.range {
                let warning = (weapon.warning as f32 * rules.factor(|it| it.warning)) as Ticks;
                (gun.shots_left, gun.until) = (weapon.burst, rules.now + warning);
                shots.push((id, weapon, muzzle, None));
            }
        }
    }
    drop(tug);
    // Each shot takes the next id, so the order matters.
    shots.sort_unstable_by_key(|(id, ..)| *id);
    for (id, weapon, muzzle, aim) in shots {
        match aim {
            Some(aim) => {
                let Some(course) = spawn_shot(rules, scene, id, weapon, muzzle, aim) else { continue };
                out.cue_towards(weapon.flash, muzzle, course, 1.0);
            }
            None => out.cue(weapon.signal, muzzle),
        }
    }
}

/// Returns the direction that it flies in.
fn spawn_shot(rules: Rules, scene: &mut Scene, shooter: Id, weapon: &Weapon, muzzle: Vec3, aim: Vec3) -> Option<Vec3> {
    let mover = rules.catalog[weapon.fires].mover.as_ref()?;
    let course = match mover.gait {
        Gait::Homing if mover.climbs > 0 => raised(flat(aim).normalize_or_zero() * 0.5, 1.0),
        _ => aim + rules.rng(shooter).in_cube() * SCATTER_METRES,
    };
    let course = course.normalize_or(Vec3::Y);
    let mut shot = scene.new_entity(rules, weapon.fires, Pose::facing(muzzle, course), Vec3::ONE);
    shot.set_moving(course * mover.speed, Vec3::ZERO);
    shot.steering.iter_mut().for_each(|steering| steering.shooter = Some(shooter));
    shot.besieger = scene.get(shooter).filter(|_| mover.gait == Gait::Homing);
    scene.insert(rules, shot);
    Some(course)
}
