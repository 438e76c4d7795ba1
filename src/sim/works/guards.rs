//! Turrets and sprinklers. Each shot uses up goods that dots have brought.

use crate::content::{CHUNK_TILES, Duty};
use crate::math::{Pose, Ticks, flat};
use crate::sim::blows::{Blow, through_armour};
use crate::sim::event::{Event, Outbox};
use crate::sim::scene::{Burning, Health, Hurled, Id, Kind, Scene, Steered};
use crate::sim::{Factory, Role, Rules, Status};
use glam::{Vec2, Vec3};

/// A sleeping tower burns this far above its foot.
const BASE_METRES: f32 = 2.0;

/// `hunter` is where the leviathan's head is, while it can be shot. Returns the damage done to it.
pub(in crate::sim) fn guard(
    rules: Rules,
    scene: &mut Scene,
    factory: &mut Factory,
    hunter: Option<Vec3>,
    out: &mut Outbox,
) -> f32 {
    let mut to_hunter = 0.0;
    if scene.count::<Burning>() + scene.count::<Steered>() == 0 && hunter.is_none() {
        return to_hunter;
    }
    let tiles = (rules.tuning.streaming.window * 2 + 1) * CHUNK_TILES as u32 / 2;
    let ready = factory.guards_near(scene.origin.tile_at(Vec2::ZERO), tiles).filter(|it| it.status == Status::Standing);
    for building in ready.collect::<Vec<_>>() {
        let Some(guard) = rules.catalog[building.prefab].building.as_ref().and_then(|it| it.guard.as_ref()) else {
            continue;
        };
        let speed = f32::from(building.level) * factory.supplied(&rules.tuning.factory, building.id);
        if !rules.now.is_every((guard.every as f32 / speed) as Ticks, building.id.0 as u32) {
            continue;
        }
        let from = scene.origin.point(building.top);
        let head = hunter.filter(|head| guard.duty == Duty::Shoots && flat(*head - from).length() <= guard.range);
        let thing = || target(scene, guard.duty, from, guard.range).map(|(id, at)| (Some(id), at));
        let Some((id, to)) = head.map(|head| (None, head)).or_else(thing) else { continue };
        if scene.contains(building.id) && factory.use_goods(building.id, Role::Input) {
            match (id, guard.duty) {
                (None, _) => to_hunter += guard.damage,
                (Some(id), Duty::Douses) => out.strike(id, Blow::Douse),
                (Some(id), Duty::Shoots) => {
                    let armour = scene.get::<Kind>(id).map_or(0.0, |kind| rules.catalog[kind.prefab].armour);
                    out.strike(id, Blow::Damage(through_armour(guard.damage, armour)));
                }
            }
            out.tell(Event::Beam { from, to, colour: guard.colour });
            out.cue_towards(guard.flash, from, to - from, 1.0);
            out.cue(guard.hit, to);
        }
    }
    to_hunter
}

fn target(scene: &mut Scene, duty: Duty, from: Vec3, range: f32) -> Option<(Id, Vec3)> {
    let rank = |(id, pose): (&Id, &Pose), later: bool| {
        let distance = flat(pose.at - from).length();
        (distance <= range).then_some(((later, distance.to_bits(), *id), pose.at.with_y(pose.at.y.max(BASE_METRES))))
    };
    let best = match duty {
        Duty::Shoots => {
            let threats = scene.world.query_mut::<(&Id, &Pose)>().with::<(&Steered, &Health)>().without::<&Hurled>();
            threats.into_iter().filter_map(|threat| rank(threat, false)).min_by_key(|(rank, _)| *rank)
        }
        // What still stands is worth more than what has fallen.
        Duty::Douses => {
            let fires = scene.world.query_mut::<(&Id, &Pose, Option<&crate::sim::scene::Body>)>().with::<&Burning>();
            let ranked = fires.into_iter().filter_map(|(id, pose, body)| rank((id, pose), body.is_none()));
            ranked.min_by_key(|(rank, _)| *rank)
        }
    };
    best.map(|((.., id), at)| (id, at))
}
