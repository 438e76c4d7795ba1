//! Keeps the bodies of the player's buildings in step with the factory. A body is a tower: its floors, and its works
//! on top.

use crate::content::{Building, Goods, Prefab};
use crate::math::{Pose, Ticks, flat};
use crate::sim::event::{Event, Outbox};
use crate::sim::ring::{Ring, window};
use crate::sim::scene::{Burning, Collidable, Health, Id, Scene, Standing, Thing, Tower};
use crate::sim::{BuildingInfo, Factory, Progress, Rules, Sim};
use glam::Vec3;

/// A ruin looks this often for a fire within this distance.
const FIRE_WATCH_TICKS: Ticks = 30;
const FIRE_WATCH_METRES: f32 = 44.0;

/// The design of a building of the player's that can be harmed.
fn stackable(prefab: &Prefab) -> Option<&Building> {
    let can_fall = prefab.health.is_some() && prefab.collider.is_some() && prefab.stack.is_empty();
    prefab.building.as_ref().filter(|design| design.is_flown_over() && can_fall)
}

/// Only the works, on top, take damage.
fn health_left(body: &Thing) -> Option<f32> {
    Some(body.tower.as_ref()?.cubes.last()?.health?.0)
}

impl Sim {
    /// What demolishing a building does not give back: the damaged share of its first floor's cost. Otherwise building
    /// it again would be a free repair.
    pub fn cost_of_damage(&self, building: &BuildingInfo) -> Goods {
        let prefab = &self.catalog()[building.prefab];
        let left = match self.scene.thing(building.id) {
            Some(body) => health_left(&body),
            None => self.ring.unspawned(building.tile.chunk()).find(|it| it.id == building.id).and_then(health_left),
        };
        let (Some(design), Some(left), Some(full)) = (stackable(prefab), left, prefab.health) else {
            return Vec::new();
        };
        let share = if left < full { 1.0 - left / full } else { 0.0 };
        design.cost.iter().map(|(resource, amount)| (*resource, (*amount as f32 * share).ceil() as u32)).collect()
    }
}

/// Gives a body as many floors as its building has. Its damage stays. A ghost has no substance.
pub(in crate::sim) fn fit_body(rules: Rules, factory: &Factory, body: &mut Thing) {
    let (kind, prefab) = (body.kind.prefab, &rules.catalog[body.kind.prefab]);
    let Some((building, design)) = factory.building(body.id).zip(stackable(prefab)) else { return };
    let floor_height = BuildingInfo::floor_height(rules.catalog, design);
    let cube = |prefab, height: f32| Standing {
        prefab,
        pose: Pose::upright(Vec3::Y * height, 0.0),
        scale: Vec3::ONE,
        health: rules.catalog[prefab].health.map(Health),
        burnt: false,
        seed: body.id.0 as u8,
    };
    let floors = (1..building.level).filter_map(|nth| Some(cube(design.floor?, (f32::from(nth) - 0.5) * floor_height)));
    let mut works = cube(kind, f32::from(building.level.saturating_sub(1)) * floor_height);
    works.health = works.health.map(|Health(full)| Health(health_left(body).map_or(full, |left| left.min(full))));
    let (stands, is_intangible) = (building.level > 0, body.tower.is_some() && body.collidable.is_none());
    body.tower = stands.then(|| Tower { cubes: floors.chain([works]).collect(), whole: true });
    body.collidable = (stands && !is_intangible).then(|| Collidable { reach: flat(prefab.bounds.extent()).length() });
    (body.health, body.burning) = (None, body.burning.filter(|_| stands));
}

pub(super) fn refit_body(rules: Rules, scene: &mut Scene, factory: &Factory, id: Id, out: &mut Outbox) {
    if let Some(mut body) = scene.take(id, out) {
        fit_body(rules, factory, &mut body);
        scene.insert(rules, body);
    }
}

/// Tells the factory that a body has fallen, and puts a ghost in its place if it is to be rebuilt.
pub(in crate::sim) fn leave_ghost(
    rules: Rules,
    scene: &mut Scene,
    factory: &mut Factory,
    body: &Thing,
    out: &mut Outbox,
) {
    if factory.destroy(rules, body.id) {
        let mut ghost = Thing::new(rules, scene.origin, body.id, body.kind.prefab, body.pose, body.kind.scale);
        ghost.body = body.body;
        fit_body(rules, factory, &mut ghost);
        scene.spawn(rules, ghost, out);
        out.tell(Event::BuildingLost);
    }
}

/// A ruin that rebuilt beside a fire would catch again, and a dense base would burn for ever.
pub(in crate::sim) fn hold_back_ruins(rules: Rules, scene: &Scene, factory: &mut Factory) {
    let due = factory.ruins().filter(|id| rules.now.is_every(FIRE_WATCH_TICKS, id.0 as u32));
    let mut fires = scene.world.query::<&Pose>().with::<&Burning>();
    let mut is_near_fire = |id: &Id| {
        let Some(ruin) = scene.get::<Pose>(*id) else { return false };
        fires.iter().any(|fire| flat(fire.at - ruin.at).length() < FIRE_WATCH_METRES)
    };
    for id in due.filter(&mut is_near_fire).collect::<Vec<_>>() {
        factory.put_off_rebuilding(rules, id);
    }
}

/// Carries what the factory has done over to the scene.
pub(in crate::sim) fn follow_factory(
    rules: Rules,
    scene: &mut Scene,
    ring: &mut Ring,
    factory: &mut Factory,
    progress: &mut Progress,
    out: &mut Outbox,
) {
    while let Some(changes) = factory.take_changes() {
        for id in changes.raised {
            refit_body(rules, scene, factory, id, out);
            scene.get::<Pose>(id).into_iter().for_each(|pose| out.cue(rules.tuning.cues.built, pose.at));
        }
        for id in changes.spent {
            scene.consume(id, out).into_iter().for_each(|body| out.cue(rules.tuning.cues.demolished, body.pose.at));
        }
        for lift in changes.lifted {
            super::salvage::lift(rules, scene, ring, factory, progress, lift, out);
        }
        let resident = window(rules, scene.origin);
        for tile in changes.heaps.into_iter().filter(|tile| resident.contains(&tile.chunk())) {
            out.tell(Event::Changed(scene.origin.tile_centre(tile)));
        }
    }
}
