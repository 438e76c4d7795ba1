//! Applies the queued damage, whatever caused it: it fells, damages, ignites and destroys. Score, alarm, rubble and
//! chain reactions follow from here.

use crate::sim::actions::beacon::announce;
use crate::sim::actions::buildings::leave_ghost;
use crate::sim::actions::captive::reveal_cage;
use crate::sim::actions::collapse::Remains;
use crate::sim::actions::crush::crush_section;
use crate::sim::actions::damage_tower::{cut_feet, hole_tower, solve_load, tear_piece};
use crate::sim::actions::explosion::apply_blast_damage;
use crate::sim::actions::ignite::ignite;
use crate::sim::actions::rubble::leave_rubble;
use crate::sim::actions::ruins::scar;
use crate::sim::actions::sections::{break_section, crumble};
use crate::sim::actions::wake_tower::wake_tower;
use crate::sim::prelude::*;
use std::collections::BTreeMap;

/// Once the blasts of one tick have looked at this many entities, further charges go off on later ticks.
const MAX_TESTED: usize = 10_000;

/// On one tick. It is more than any leviathan's health, and less than a save may hold.
const MAX_LEVIATHAN_DAMAGE: f32 = 1e9;

/// A building that is shot or burnt to pieces slumps, with this share of a rammed tower's lean.
const SLUMP_LEAN: f32 = 0.3;
/// What pushes a tower over leaves a hole of this share of the usual radius.
const SMASH_SHARE: f32 = 0.6;
/// One collapse lasts about this long, and counts once against a mover that outlives it.
const CRUSH_GAP_TICKS: Ticks = 3 * TICKS_PER_SECOND;

/// A heavy blast scorches the floor from no higher than this.
const SCORCH_METRES: f32 = 6.0;

/// Applies this tick's queued damage in order of id, and then the damage that it causes.
pub fn resolve_damage(
    rules: Rules,
    scene: &mut Scene,
    factory: &mut Factory,
    alarm: &mut Alarm,
    progress: &mut Progress,
    campaign: &mut Campaign,
    out: &mut StepOutput,
) {
    let (to_beacon, to_leviathan, tested, locked, strained) = Default::default();
    let mut resolver = DamageResolver {
        rules,
        scene,
        factory,
        alarm,
        progress,
        out,
        to_beacon,
        to_leviathan,
        tested,
        locked,
        strained,
    };
    while !resolver.out.damage_queue.is_empty() {
        let mut queue = std::mem::take(&mut resolver.out.damage_queue);
        queue.sort_by_key(|(id, _)| *id);
        resolver.locked.clear();
        queue.into_iter().for_each(|(id, damage)| resolver.resolve(id, damage));
        resolver.solve_loads();
    }
    let DamageResolver { to_beacon, to_leviathan, .. } = resolver;
    if campaign.is_besieged() {
        let health = rules.tuning.beacon.health * (1.0 + campaign.extra_reserve);
        campaign.attempt.drained = (campaign.attempt.drained + to_beacon / health).min(1.0);
    }
    if to_leviathan > 0.0 && beacon_under_leviathan_attack(rules, factory, campaign).is_some() {
        campaign.attempt.leviathan_damage += to_leviathan.min(MAX_LEVIATHAN_DAMAGE);
        if beacon_under_leviathan_attack(rules, factory, campaign).is_none() {
            announce(rules, scene, BeaconEvent::LeviathanDrivenOff, out);
        }
    }
}

struct DamageResolver<'a> {
    rules: Rules<'a>,
    scene: &'a mut Scene,
    factory: &'a mut Factory,
    alarm: &'a mut Alarm,
    progress: &'a mut Progress,
    out: &'a mut StepOutput,
    to_beacon: f32,
    to_leviathan: f32,
    /// How many entities this tick's blasts have looked at.
    tested: usize,
    /// Whether each kind of cage is locked. Finding out reads every entity, so it is done once for a round of damage.
    locked: BTreeMap<PrefabId, bool>,
    /// The towers that this round has damaged, each with the first shove that it got.
    strained: BTreeMap<Id, Vec2>,
}

impl DamageResolver<'_> {
    fn resolve(&mut self, id: Id, damage: Damage) {
        let is_hit =
            matches!(damage, Damage::Topple { .. } | Damage::Hole { .. } | Damage::Tear(_) | Damage::ToBuilding(_));
        if is_hit && self.scene.has::<Tower>(id) {
            self.scene.report(id, Change::Damaged, self.out);
        }
        match damage {
            Damage::Amount(amount) if id == Id::LEVIATHAN => self.to_leviathan += amount,
            Damage::Topple { lean, smashes } => self.topple(id, lean, smashes),
            Damage::Hole { hole, shove } => self.hole(id, hole, shove),
            Damage::Strain => _ = self.strain(id, Vec2::ZERO),
            Damage::Tear(at) => self.tear(id, at),
            Damage::Crush(impact) => crush_section(self.rules, &mut self.site(), id, impact),
            Damage::Ignite => self.ignite(id, None),
            Damage::IgniteAt(flame) => self.ignite(id, Some(flame)),
            Damage::ToBuilding(amount) => self.damage_building(id, self.rules.scale_damage(amount)),
            Damage::Extinguish => self.scene.unset::<Burning>(id),
            Damage::Amount(_) | Damage::Destroy | Damage::Crushed { .. } if self.is_locked(id) => {}
            Damage::Amount(_) if is_shielded(self.rules.catalog, self.scene, id) => {}
            Damage::Amount(amount) => self.hit(id, amount),
            Damage::Crushed { is_heavy } => self.crush_vehicle(id, is_heavy),
            Damage::Destroy => self.damage(id, f32::INFINITY),
            Damage::Expire | Damage::Remove => self.destroy(id, damage),
        }
    }

    fn is_locked(&mut self, id: Id) -> bool {
        let cage = self.scene.get::<PrefabRef>(id).filter(|kind| self.rules.catalog[kind.prefab].cage.is_some());
        let Some(cage) = cage else { return false };
        *self.locked.entry(cage.prefab).or_insert_with(|| is_locked(self.rules, self.scene, self.factory, id))
    }

    fn site(&mut self) -> Site<'_> {
        Site { scene: self.scene, factory: self.factory, out: self.out }
    }

    fn ignite(&mut self, id: Id, flame: Option<Vec3>) {
        let is_tower = self.scene.has::<Tower>(id) && !self.scene.is_players(self.rules.catalog, id);
        if ignite(self.rules, self.scene, id, flame, self.out) {
            self.progress.towers_lit += u32::from(is_tower);
            self.scene.report(id, Change::Damaged, self.out);
        }
    }

    /// Has a tower's load solved at the end of this round. False for anything but a tower of pieces.
    fn strain(&mut self, id: Id, shove: Vec2) -> bool {
        let has_pieces = self.scene.has::<Tower>(id) && !self.scene.is_players(self.rules.catalog, id);
        if has_pieces {
            let first = self.strained.entry(id).or_default();
            *first = if *first == Vec2::ZERO { shove } else { *first };
        }
        has_pieces
    }

    fn topple(&mut self, id: Id, lean: Vec2, smashes: Option<Vec3>) {
        let rules = self.rules;
        if self.strain(id, lean) {
            let radius = rules.tuning.collapse.hole.x * SMASH_SHARE;
            smashes.into_iter().for_each(|at| hole_tower(rules, &mut self.site(), id, Hole::ball(at, radius)));
            cut_feet(rules, &mut self.site(), id);
        } else if let Some(tower) = wake_tower(rules, self.scene, id, lean, smashes, self.out) {
            self.count_felled(&tower);
        }
    }

    fn hole(&mut self, id: Id, hole: Hole, shove: Vec2) {
        let rules = self.rules;
        if self.strain(id, shove) {
            hole_tower(rules, &mut self.site(), id, hole);
        } else if self.scene.has::<Tower>(id) {
            let slump = || direction(rules.rng(id).angle()) * SLUMP_LEAN;
            self.topple(id, shove.try_normalize().unwrap_or_else(slump), Some(hole.line[0]));
        } else {
            break_section(rules, &mut self.site(), id, None, |frame, cubes| {
                knock_hole(rules.catalog, cubes, hole.inside(frame))
            });
        }
    }

    fn tear(&mut self, id: Id, at: Vec3) {
        if self.strain(id, Vec2::ZERO) {
            let torn = tear_piece(self.rules, &mut self.site(), id, at);
            self.progress.pieces_torn += u32::from(torn.is_some());
            self.scene.tug_mut().load = torn;
        }
    }

    fn solve_loads(&mut self) {
        for (id, shove) in std::mem::take(&mut self.strained) {
            match solve_load(self.rules, &mut self.site(), id, shove) {
                None | Some((_, Remains::Itself)) => {}
                Some((tower, Remains::Ruin)) => self.count_felled(&tower),
                Some((tower, Remains::Stump(stump))) => {
                    // A cage that it hides is at its foot.
                    self.progress.cage_tower = self.progress.cage_tower.map(|it| if it == id { stump } else { it });
                    self.count_felled(&tower);
                }
            }
        }
    }

    fn count_felled(&mut self, tower: &EntityData) {
        let at = tower.pose.at;
        self.factory.set_mark((self.scene.origin.tile_at(flat(at)), tower.id), false);
        if tower.body.is_some() {
            leave_ghost(self.rules, self.scene, self.factory, tower, self.out);
        }
        let was_whole = tower.tower.as_ref().is_some_and(|it| it.whole);
        self.out.events.extend(was_whole.then(|| tower.event(Change::Felled, self.scene.origin)));
        if was_whole && !self.rules.catalog[tower.kind.prefab].is_players() {
            self.progress.note_destroyed(self.rules, tower.kind.prefab);
            self.progress.fell_tower(self.rules, self.rules.catalog[tower.kind.prefab].score, at, self.out);
            self.alarm.raise(self.rules, self.scene.origin.chunk_at(at.x), self.rules.tuning.alarm.per_tower);
        }
        reveal_cage(self.rules, self.progress, self.scene, tower, self.out);
    }

    fn damage_building(&mut self, id: Id, amount: f32) {
        let design = self.scene.prefab(self.rules.catalog, id).and_then(|prefab| prefab.building.as_ref());
        self.to_beacon += if design.is_some_and(|design| design.beacon.is_some()) { amount } else { 0.0 };
        let top = self.scene.get_mut::<Tower>(id).and_then(|tower| tower.cubes.last_mut()?.health.as_mut());
        let Some(Health(health)) = top else { return };
        if *health > amount {
            *health -= amount;
            let (rules, chance) = (self.rules, self.rules.tuning.fire.overheated_ignites);
            if is_overheated(rules, self.factory, id) && rules.rng(id).chance(chance) {
                self.out.damage(id, Damage::Ignite);
            }
        } else {
            let at = self.scene.get::<Pose>(id).map(|pose| pose.at);
            self.topple(id, direction(self.rules.rng(id).angle()) * SLUMP_LEAN, at);
        }
    }

    /// As the difficulty and its state scale it.
    fn hit(&mut self, id: Id, amount: f32) {
        let is_warden = self.scene.has::<Sight>(id) || (self.scene.has::<Gun>(id) && self.scene.has::<Steering>(id));
        let toughness = if is_warden { self.rules.factor(|it| it.toughness) } else { 1.0 };
        let takes = self.scene.state(self.rules.catalog, id).map_or(1.0, |state| state.takes);
        if takes > 0.0 {
            self.damage(id, amount * takes / toughness);
        }
    }

    /// A single piece counts as a throw.
    fn crush_vehicle(&mut self, id: Id, is_heavy: bool) {
        let Some(amount) = self.scene.prefab(self.rules.catalog, id).and_then(|it| it.crush_damage) else {
            return self.resolve(id, Damage::Destroy);
        };
        let (now, Some(steering)) = (self.rules.now, self.scene.get_mut::<Steering>(id)) else { return };
        if steering.crushed.is_none_or(|(at, was_heavy)| now.since(at) >= CRUSH_GAP_TICKS || (is_heavy && !was_heavy)) {
            steering.crushed = Some((now, is_heavy));
            if is_heavy { self.damage(id, amount) } else { self.hit(id, self.rules.tuning.tether.throw_damage) }
        }
    }

    fn damage(&mut self, id: Id, amount: f32) {
        let Some(Health(health)) = self.scene.get_mut(id) else { return };
        *health = (*health - amount).max(0.0);
        let is_destroyed = *health <= 0.0;
        if !self.scene.has::<Section>(id) {
            self.scene.report(id, Change::Damaged, self.out);
        }
        if is_destroyed {
            self.destroy(id, Damage::Destroy);
        } else if let Some(kind) = self.scene.get::<PrefabRef>(id) {
            self.scene.changed.insert(kind.home);
        }
    }

    fn destroy(&mut self, id: Id, how: Damage) {
        let rules = self.rules;
        if let Some(section) = self.scene.get_mut::<Section>(id) {
            if section.cubes.len() == 1 || !matches!(how, Damage::Destroy) {
                return crumble(rules, &mut self.site(), id);
            }
            // Its health is its first cube's.
            return break_section(rules, &mut self.site(), id, None, |_, cubes| {
                knock_out(rules.catalog, cubes, |nth, _, _| nth == 0)
            });
        }
        let thrown = self.scene.has::<Thrown>(id);
        let is_charge = || self.scene.prefab(rules.catalog, id).is_some_and(|prefab| prefab.charge.is_some());
        if self.tested >= MAX_TESTED && !thrown && !matches!(how, Damage::Remove) && is_charge() {
            return self.scene.set(id, Fuse { until: rules.now });
        }
        let Some(entity) = self.scene.remove_permanently(id, self.out) else { return };
        if entity.body.is_some() {
            leave_ghost(rules, self.scene, self.factory, &entity, self.out);
        }
        let (prefab, at) = (&rules.catalog[entity.kind.prefab], entity.pose.at);
        self.progress.note_destroyed(rules, entity.kind.prefab);
        self.out.event(entity.event(Change::Destroyed, self.scene.origin));
        self.out.cue_towards(prefab.death, at, Vec3::Y, entity.kind.scale.x);
        reveal_cage(rules, self.progress, self.scene, &entity, self.out);
        if self.progress.cage == Some(id) {
            (self.progress.cage, self.progress.rescued) = (None, true);
        }
        if matches!(how, Damage::Remove) {
            return;
        }
        leave_rubble(rules, &entity, self.scene.origin, self.factory);
        if prefab.charge.as_ref().is_some_and(|it| it.heavy || it.ignites) && at.y < SCORCH_METRES {
            scar(&mut self.site(), at, |scar| scar.is_scorched = true);
        }
        self.tested += apply_blast_damage(rules, self.scene, &entity, self.out);
        if matches!(how, Damage::Destroy) && prefab.score > 0 {
            self.progress.add_score(ScoreReason::Warden, prefab.score, at, self.out);
        }
        if matches!(how, Damage::Destroy) && prefab.lookout.is_some() {
            self.progress.wardens += 1;
            self.alarm.raise(rules, self.scene.origin.chunk_at(at.x), rules.tuning.alarm.per_warden);
        }
    }
}
