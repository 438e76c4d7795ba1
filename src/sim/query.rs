//! What the rest of the program may ask of the simulation. All of it is read-only.

use super::scene::{
    self, Body, Burning, Collidable, Cube, Fuse, Gunner, Health, Id, Kind, Moving, Standing, Tower, Watch,
};
use super::wardens::Hunter;
use super::{ChunkIndex, Event, Factory, Origin, Progress, Rules, Sim, Tile, Tug};
use super::{Survey, blows, factory, progress, ring, works};
use crate::content::{Building, Catalog, Chunk, Objective, Prefab, PrefabId, ResourceId, Scenario, Tuning};
use crate::math::{Pose, Tick, direction, flat, heading_of};
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A resident thing, as anyone looking at it would see it.
pub struct Seen<'a> {
    pub id: Id,
    pub kind: PrefabId,
    pub prefab: &'a Prefab,
    pub pose: Pose,
    pub scale: Vec3,
    /// Tells it from others of its prefab.
    pub seed: u8,
    /// Its pose a tick ago and its velocity, if it moves.
    pub motion: Option<(Pose, Vec3)>,
    /// A sleeping tower's cubes.
    pub cubes: &'a [Standing],
    /// False for a tower's stump, which has lost the tower's own parts.
    pub whole: bool,
    /// How far it reaches over the ground, if it can be touched.
    pub reach: Option<f32>,
    pub fire: Option<Burning>,
    pub burnt: bool,
    /// From 0 to 1.
    pub health: f32,
    /// It is a woken cube.
    pub loose: bool,
    pub is_building: bool,
    /// Its lookout sees the tug.
    pub watching: bool,
    /// From its muzzle to its target, from its signal to its last shot.
    pub aiming: Option<Vec3>,
    pub armed: bool,
    home: ChunkIndex,
}

impl Seen<'_> {
    pub fn velocity(&self) -> Vec3 {
        self.motion.map_or(Vec3::ZERO, |(_, velocity)| velocity)
    }

    /// It is a sleeping tower that can be hit, and is not the player's own.
    pub fn can_be_felled(&self) -> bool {
        !self.cubes.is_empty() && self.reach.is_some() && !self.prefab.is_players()
    }
}

type Looks<'a> = (Option<&'a Moving>, Option<&'a Tower>, Option<&'a Collidable>, Option<&'a Burning>, Option<&'a Cube>);
type Mood<'a> = (Option<&'a Health>, Option<&'a Body>, Option<&'a Watch>, Option<&'a Gunner>, Option<&'a Fuse>);

impl Sim {
    pub(super) fn rules(&self) -> Rules<'_> {
        self.setup.at(self.now)
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.setup.catalog
    }

    pub fn scenario(&self) -> &Scenario {
        &self.setup.catalog[self.setup.scenario]
    }

    /// That of the tug's sector, with its upgrades.
    pub fn tuning(&self) -> &Tuning {
        &self.setup.tuning
    }

    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn tug(&self) -> &Tug {
        &self.tug
    }

    pub fn factory(&self) -> &Factory {
        &self.factory
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn hunter(&self) -> Option<&Hunter> {
        self.hunter.as_ref()
    }

    /// What the last step did.
    pub fn events(&self) -> &[Event] {
        &self.out.events
    }

    pub fn origin(&self) -> Origin {
        self.scene.origin
    }

    pub fn resident(&self) -> RangeInclusive<ChunkIndex> {
        ring::window(self.rules(), self.scene.origin)
    }

    /// The fog distance from the tug, in metres.
    pub fn fog(&self) -> f32 {
        self.ring.fog
    }

    /// The corners of the ground that the tug may fly over.
    pub fn limits(&self) -> [Vec2; 2] {
        self.ring.limits(self.scene.origin)
    }

    pub fn chunk_at(&self, x: f32) -> &Chunk {
        self.chunk(self.scene.origin.chunk_at(x))
    }

    /// The alarm where the tug is, from 0 to 1.
    pub fn alarm(&self) -> f32 {
        let level = self.alarm.level(self.rules(), self.scene.origin.chunk_at(self.tug.at.x));
        if self.is_besieged() && !self.rules().is_peaceful() { 1.0 } else { level }
    }

    /// The objective in hand, with how much of it is done and how much there is.
    pub fn objective(&self) -> Option<(&Objective, [u32; 2])> {
        let objective = self.rules().objectives.get(self.progress.objective)?;
        Some((objective, progress::measure(self, objective)))
    }

    /// What ears make of the captive's call: its way, to the nearest eighth of a turn, and its loudness from 1 to 5.
    pub fn call_heard(&self) -> Option<(Vec2, u32)> {
        use std::f32::consts::FRAC_PI_4;
        let carries = self.scenario().cage(self.catalog())?.carries;
        let offset = flat(progress::caller(&self.progress, &self.scene)?) - self.tug.at;
        let way = direction((heading_of(offset) / FRAC_PI_4).round() * FRAC_PI_4);
        (offset.length() < carries).then(|| (way, 5 - (offset.length() / carries * 5.0) as u32))
    }

    /// Looks at some tiles once, so that each can then be checked cheaply.
    pub fn survey(&self, tiles: impl IntoIterator<Item = Tile>) -> Survey {
        Survey::new(self.rules(), &self.scene, &self.ring, &self.factory, tiles)
    }

    /// The highest tier of buildings that is open.
    pub fn tier(&self) -> u8 {
        works::open_tier(self.rules(), &self.factory)
    }

    /// The most floors that the player can give a building.
    pub fn top_level(&self, prefab: PrefabId) -> u8 {
        works::top_level(self.rules(), prefab)
    }

    /// What the speed of a building on a tile is multiplied by.
    pub fn tile_yield(&self, tile: Tile) -> f32 {
        factory::tile_yield(self.setup.seed, &self.tuning().factory, tile)
    }

    /// What the player has to build with where the tug is: the linked stock, and the hold.
    pub fn owned(&self, resource: ResourceId) -> u64 {
        let here = self.scene.origin.tile_at(self.tug.at);
        self.factory.stock_at(here, resource) + u64::from(self.factory.in_hold(resource))
    }

    pub fn can_afford(&self, design: &Building) -> bool {
        let has = |(resource, amount): &(ResourceId, u32)| self.owned(*resource) >= u64::from(*amount);
        self.scenario().free_building || design.cost.iter().all(has)
    }

    /// The share of the way from one point to another at which a ball first touches something tall that stands still.
    pub fn clear_share(&self, line: [Vec3; 2], radius: f32) -> f32 {
        let blocks = |obstacle: &scene::Obstacle| {
            obstacle
                .prefab
                .building
                .as_ref()
                .filter(|_| obstacle.prefab.is_players())
                .map_or(obstacle.tower.is_some(), |it| it.beacon.is_some())
        };
        self.scene.sweep(&self.setup.catalog, line, radius, blocks).map_or(1.0, |hit: scene::Hit| hit.share)
    }

    /// The parts and emitters marked `Active` are on.
    pub fn is_active(&self, thing: &Seen) -> bool {
        let working = thing.is_building && self.factory.is_active(thing.id);
        let lit = thing.prefab.hoop.is_some() && self.ring.lit.contains(&thing.home);
        let locked =
            thing.prefab.cage.is_some() && blows::is_locked(self.rules(), &self.scene, &self.factory, thing.id);
        match thing.prefab.weapon {
            Some(_) => thing.aiming.is_some(),
            None => working || lit || locked || thing.armed || (thing.watching && thing.prefab.charge.is_none()),
        }
    }

    /// Visits every resident thing, in no set order.
    pub fn for_each(&self, visit: impl FnMut(&Seen)) {
        self.visit::<()>(|_, _| true, visit);
    }

    pub fn for_each_moving(&self, visit: impl FnMut(&Seen)) {
        self.visit::<&Moving>(|_, _| true, visit);
    }

    /// Visits the things that `wanted` picks by prefab and position, which is cheaper than looking at each.
    pub fn for_each_where(&self, wanted: impl Fn(PrefabId, Vec3) -> bool, visit: impl FnMut(&Seen)) {
        self.visit::<()>(wanted, visit);
    }

    fn visit<Filter: hecs::Query>(&self, wanted: impl Fn(PrefabId, Vec3) -> bool, mut visit: impl FnMut(&Seen)) {
        for (id, kind, pose, looks, mood) in
            self.scene.world.query::<(&Id, &Kind, &Pose, Looks, Mood)>().with::<Filter>().iter()
        {
            if !wanted(kind.prefab, pose.at) {
                continue;
            }
            let ((moving, tower, collidable, fire, cube), (health, body, watch, gunner, fuse)) = (looks, mood);
            let prefab = &self.setup.catalog[kind.prefab];
            visit(&Seen {
                id: *id,
                kind: kind.prefab,
                prefab,
                pose: *pose,
                scale: kind.scale,
                seed: cube.map_or(id.0 as u8, |cube| cube.seed),
                motion: moving.map(|moving| (moving.before, moving.velocity)),
                cubes: tower.map_or(&[], |tower| &tower.cubes),
                whole: tower.is_none_or(|tower| tower.whole),
                reach: collidable.map(|collidable| collidable.reach),
                fire: fire.copied(),
                burnt: cube.is_some_and(|cube| cube.burnt),
                health: health.zip(prefab.health).map_or(1.0, |(left, full)| left.0 / full.max(f32::MIN_POSITIVE)),
                loose: cube.is_some(),
                is_building: body.is_some(),
                watching: watch.is_some_and(|watch| watch.sees),
                aiming: gunner.filter(|gunner| gunner.shots_left > 0).map(|gunner| gunner.aim),
                armed: fuse.is_some(),
                home: kind.home,
            });
        }
    }

    /// Entities, sleeping towers, woken cubes and fires.
    pub fn census(&self) -> [usize; 4] {
        let scene = &self.scene;
        [scene.count::<Id>(), scene.count::<Tower>(), scene.count::<Cube>(), scene.count::<Burning>()]
    }
}
