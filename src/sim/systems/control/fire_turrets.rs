//! The player's turrets and sprinklers. Each shot uses up goods that dots have brought.

use crate::sim::prelude::*;

/// A sleeping tower burns this far above its foot.
const BASE_METRES: f32 = 2.0;

pub fn fire_turrets(rules: Rules, scene: &mut Scene, factory: &mut Factory, campaign: &Campaign, out: &mut StepOutput) {
    let leviathan = scene.leviathan().filter(|_| campaign.is_besieged()).and_then(|it| it.surfaced());
    if scene.count::<Burning>() + scene.count::<Steering>() == 0 && leviathan.is_none() {
        return;
    }
    let tiles = (rules.tuning.streaming.window * 2 + 1) * CHUNK_TILES as u32 / 2;
    let ready = factory.guards_near(scene.origin.tile_at(Vec2::ZERO), tiles).filter(|it| it.status == Status::Standing);
    let shields = Shields::of(rules.catalog, scene);
    let is_open = |kind: &PrefabRef, pose: &Pose| !rules.catalog[kind.prefab].cloaked && !shields.cover(pose.at);
    for building in ready.collect::<Vec<_>>() {
        let design = rules.catalog[building.prefab].building.as_ref();
        let Some(guard) = design.and_then(|it| it.guard.as_ref()) else { continue };
        let speed = f32::from(building.level) * factory.speed_share(&rules.tuning.factory, building.id);
        if !rules.now.is_every((guard.every as f32 / speed) as Ticks, building.id.0 as u32) {
            continue;
        }
        let from = scene.origin.point(building.top);
        let head = leviathan.filter(|head| guard.duty == Duty::Shoots && flat(*head - from).length() <= guard.range);
        let other = || find_target(scene, guard.duty, from, guard.range, is_open);
        let Some((id, to)) = head.map(|head| (Id::LEVIATHAN, head)).or_else(other) else { continue };
        if scene.contains(building.id) && factory::consume_batch(factory, building.id, PortRole::Input) {
            match guard.duty {
                Duty::Douses => out.damage(id, Damage::Extinguish),
                Duty::Shoots => {
                    let armour = scene.prefab(rules.catalog, id).map_or(0.0, |prefab| prefab.armour);
                    out.damage(id, Damage::Amount(after_armour(guard.damage, armour)));
                }
            }
            out.event(Event::Beam { from, to, colour: guard.colour });
            out.cue_towards(guard.flash, from, to - from, 1.0);
            out.cue(guard.hit, to);
        }
    }
}

/// It shoots only at wardens for which `is_open` holds.
fn find_target(
    scene: &mut Scene,
    duty: Duty,
    from: Vec3,
    range: f32,
    is_open: impl Fn(&PrefabRef, &Pose) -> bool,
) -> Option<(Id, Vec3)> {
    let rank = |(id, pose): (&Id, &Pose), later: bool| {
        let distance = flat(pose.at - from).length();
        (distance <= range).then_some(((later, distance.to_bits(), *id), pose.at.with_y(pose.at.y.max(BASE_METRES))))
    };
    let best = match duty {
        Duty::Shoots => {
            let threats = scene.world.query_mut::<(&Id, &PrefabRef, &Pose)>().with::<(&Steering, &Health)>();
            let threats = threats.without::<&Thrown>().into_iter();
            let ranked = threats.filter_map(|(id, kind, pose)| rank((id, pose), false).filter(|_| is_open(kind, pose)));
            ranked.min_by_key(|(rank, _)| *rank)
        }
        // What still stands is worth more than what has fallen.
        Duty::Douses => {
            let fires = scene.world.query_mut::<(&Id, &Pose, Option<&BuildingBody>)>().with::<&Burning>();
            let ranked = fires.into_iter().filter_map(|(id, pose, body)| rank((id, pose), body.is_none()));
            ranked.min_by_key(|(rank, _)| *rank)
        }
    };
    best.map(|((.., id), at)| (id, at))
}
