//! The one place where things are felled, hurt, lit and destroyed, whatever caused it.

use super::event::{Event, Feat, Outbox};
use super::scene::{Burning, Cube, Fuse, Health, Hurled, Id, Kind, Scene, Tower};
use super::wardens::{self, Alarm};
use super::{Factory, Progress, Rules, Tug, captive, towers, works};
use crate::content::PrefabId;
use crate::math::{Pose, direction, flat};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// Once the blasts of one tick have looked at this many things, further charges go off on later ticks.
const MOST_LOOKED_AT: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum Blow {
    /// Wakes a tower, leaning along `lean`: at full length, as hard as a ram. The cube nearest `smashes` is destroyed.
    Topple {
        lean: Vec2,
        smashes: Option<Vec3>,
    },
    Damage(f32),
    /// Damage to one of the player's buildings, which falls when its works give out.
    Batter(f32),
    Ignite,
    Douse,
    /// Destroys anything that has health.
    Shatter,
    /// Ends a thing without credit to the player. A charge goes off.
    Spend,
    /// Ends a thing without credit or harm.
    Disarm,
}

/// What gets through of a shot.
pub(super) fn through_armour(damage: f32, armour: f32) -> f32 {
    const LEAST_SHARE: f32 = 0.2;
    (damage - armour).max(damage * LEAST_SHARE)
}

/// Deals this tick's blows, and then those that they cause. Returns the damage done to beacons.
pub(super) fn deal(
    rules: Rules,
    scene: &mut Scene,
    factory: &mut Factory,
    tug: &mut Tug,
    alarm: &mut Alarm,
    progress: &mut Progress,
    out: &mut Outbox,
) -> f32 {
    let locked = BTreeMap::new();
    let mut dealer = Dealer { rules, scene, factory, tug, alarm, progress, out, to_beacon: 0.0, looked_at: 0, locked };
    while !dealer.out.blows.is_empty() {
        let mut blows = std::mem::take(&mut dealer.out.blows);
        blows.sort_by_key(|(id, _)| *id);
        dealer.locked.clear();
        blows.into_iter().for_each(|(id, blow)| dealer.deal(id, blow));
    }
    dealer.to_beacon
}

struct Dealer<'a> {
    rules: Rules<'a>,
    scene: &'a mut Scene,
    factory: &'a mut Factory,
    tug: &'a mut Tug,
    alarm: &'a mut Alarm,
    progress: &'a mut Progress,
    out: &'a mut Outbox,
    to_beacon: f32,
    /// How many things this tick's blasts have looked at.
    looked_at: usize,
    /// Whether each kind of cage is locked. Finding out reads every thing, so it is done once for a round of blows.
    locked: BTreeMap<PrefabId, bool>,
}

impl Dealer<'_> {
    fn deal(&mut self, id: Id, blow: Blow) {
        match blow {
            Blow::Topple { lean, smashes } => self.topple(id, lean, smashes),
            Blow::Ignite => {
                let tower = self.scene.has::<Tower>(id) && !self.scene.is_players(self.rules.catalog, id);
                self.progress.towers_lit += u32::from(towers::ignite(self.rules, self.scene, id, self.out) && tower);
            }
            Blow::Batter(amount) => self.batter(id, self.rules.harm(amount)),
            Blow::Douse => self.scene.unset::<Burning>(id),
            Blow::Damage(_) | Blow::Shatter if self.is_locked(id) => {}
            Blow::Damage(amount) => self.damage(id, amount),
            Blow::Shatter => self.damage(id, f32::INFINITY),
            Blow::Spend | Blow::Disarm => self.destroy(id, blow),
        }
    }

    fn is_locked(&mut self, id: Id) -> bool {
        let cage = self.scene.get::<Kind>(id).filter(|kind| self.rules.catalog[kind.prefab].cage.is_some());
        let Some(cage) = cage else { return false };
        *self.locked.entry(cage.prefab).or_insert_with(|| is_locked(self.rules, self.scene, self.factory, id))
    }

    fn topple(&mut self, id: Id, lean: Vec2, smashes: Option<Vec3>) {
        let Some(tower) = towers::wake(self.rules, self.scene, id, lean, smashes, self.out) else { return };
        let at = tower.pose.at;
        self.factory.set_mark((self.scene.origin.tile_at(flat(at)), id), false);
        if tower.body.is_some() {
            works::leave_ghost(self.rules, self.scene, self.factory, &tower, self.out);
        }
        if tower.tower.as_ref().is_some_and(|it| it.whole) && !self.rules.catalog[tower.kind.prefab].is_players() {
            self.progress.note_destroyed(self.rules, tower.kind.prefab);
            self.progress.fell_tower(self.rules, self.rules.catalog[tower.kind.prefab].score, at, self.out);
            self.alarm.raise(self.rules, self.scene.origin.chunk_at(at.x), self.rules.tuning.alarm.per_tower);
        }
        captive::uncover_here(self.rules, self.progress, self.scene, &tower, self.out);
    }

    fn batter(&mut self, id: Id, amount: f32) {
        /// A building that is shot to pieces slumps, with this share of a rammed tower's lean.
        const SLUMP: f32 = 0.3;
        let design = self.scene.get::<Kind>(id).and_then(|kind| self.rules.catalog[kind.prefab].building.as_ref());
        self.to_beacon += if design.is_some_and(|design| design.beacon.is_some()) { amount } else { 0.0 };
        let works = self.scene.get_mut::<Tower>(id).and_then(|tower| tower.cubes.last_mut()?.health.as_mut());
        let Some(Health(health)) = works else { return };
        if *health > amount {
            *health -= amount;
        } else {
            let at = self.scene.get::<Pose>(id).map(|pose| pose.at);
            self.topple(id, direction(self.rules.rng(id).angle()) * SLUMP, at);
        }
    }

    fn damage(&mut self, id: Id, amount: f32) {
        let Some(Health(health)) = self.scene.get_mut(id) else { return };
        *health = (*health - amount).max(0.0);
        if *health <= 0.0 {
            self.destroy(id, Blow::Shatter);
        } else if let Some(kind) = self.scene.get::<Kind>(id) {
            self.scene.changed.insert(kind.home);
        }
    }

    fn destroy(&mut self, id: Id, how: Blow) {
        let rules = self.rules;
        if self.scene.has::<Cube>(id) {
            return towers::crumble(rules, self.scene, self.factory, id, self.out);
        }
        let thrown = self.scene.has::<Hurled>(id);
        let is_charge = || self.scene.get::<Kind>(id).is_some_and(|kind| rules.catalog[kind.prefab].charge.is_some());
        if self.looked_at >= MOST_LOOKED_AT && !thrown && !matches!(how, Blow::Disarm) && is_charge() {
            return self.scene.set(id, Fuse { until: rules.now });
        }
        let Some(thing) = self.scene.consume(id, self.out) else { return };
        if thing.body.is_some() {
            works::leave_ghost(rules, self.scene, self.factory, &thing, self.out);
        }
        let (prefab, at) = (&rules.catalog[thing.kind.prefab], thing.pose.at);
        self.progress.note_destroyed(rules, thing.kind.prefab);
        self.out.cue_towards(prefab.death, at, Vec3::Y, thing.kind.scale.x);
        captive::uncover_here(rules, self.progress, self.scene, &thing, self.out);
        if self.progress.cage == Some(id) {
            (self.progress.cage, self.progress.rescued) = (None, true);
        }
        if matches!(how, Blow::Disarm) {
            return;
        }
        towers::leave_rubble(rules, &thing, self.scene.origin, self.factory);
        if let Some(charge) = &prefab.charge {
            let drift = thing.moving.map_or(Vec2::ZERO, |moving| flat(moving.velocity));
            // A charge on the tether is the player's weapon, and spares the tug.
            let tug = (!thrown).then_some(&mut *self.tug);
            self.looked_at += wardens::detonate(rules, self.scene, tug, charge, at, drift, self.out);
        }
        if matches!(how, Blow::Shatter) && prefab.score > 0 {
            self.progress.score += u64::from(prefab.score);
            self.out.tell(Event::Scored { feat: Feat::Warden, points: prefab.score, at });
        }
        if matches!(how, Blow::Shatter) && prefab.lookout.is_some() {
            self.progress.wardens += 1;
            self.alarm.raise(rules, self.scene.origin.chunk_at(at.x), rules.tuning.alarm.per_warden);
        }
    }
}

/// True for a cage whose lock still has a building behind it.
pub(super) fn is_locked(rules: Rules, scene: &Scene, factory: &Factory, id: Id) -> bool {
    let lock = scene.get::<Kind>(id).and_then(|kind| rules.catalog[kind.prefab].cage.as_ref()?.locked_by);
    lock.is_some_and(|lock| super::progress::standing(scene, factory, lock) > 0)
}
