//! The resident entities as the rest of the program sees them, and the ways to find them.

use super::objectives::is_locked;
use crate::sim::scene::cubes_of;
use crate::sim::state::Sim;
use crate::sim::structure::nearest_cube;
use crate::sim::types::*;

/// A resident entity, as anyone looking at it would see it.
pub struct EntityView<'a> {
    pub id: Id,
    pub kind: PrefabId,
    pub prefab: &'a Prefab,
    pub pose: Pose,
    pub scale: Vec3,
    pub renderable: &'a Renderable,
    /// Its pose a tick ago and its velocity, if it moves.
    pub motion: Option<(Pose, Vec3)>,
    /// A sleeping tower's cubes.
    pub cubes: &'a [StackedCube],
    /// A falling section's.
    pub section: &'a [StackedCube],
    pub fall: Option<Cube>,
    pub failing: Option<Failing>,
    pub ruin: Option<Ruin>,
    /// False for a ruin, and for a tower's stump, which has lost the tower's own parts.
    pub whole: bool,
    /// How far it reaches over the ground, if it can be touched.
    pub reach: Option<f32>,
    pub fire: Option<Burning>,
    /// The place of the cube that is on fire, in `cubes` or `section`.
    pub burning_cube: Option<usize>,
    pub burnt: bool,
    /// From 0 to 1.
    pub health: f32,
    /// It is a section.
    pub loose: bool,
    pub is_building: bool,
    /// Its lookout sees the tug.
    pub watching: bool,
    /// From its muzzle to its target, from its signal to its last shot.
    pub aiming: Option<Vec3>,
    pub armed: bool,
    /// Of its behaviour. What the tether has taken has none.
    pub state: Option<&'a State>,
    /// What it fires in that state.
    pub weapon: Option<&'a Weapon>,
    /// It can change from one tick to the next, without an event.
    pub is_dynamic: bool,
    pub(in crate::sim) home: ChunkIndex,
}

impl EntityView<'_> {
    pub fn velocity(&self) -> Vec3 {
        self.motion.map_or(Vec3::ZERO, |(_, velocity)| velocity)
    }

    /// It is a sleeping tower that can be hit, and is not the player's own.
    pub fn can_be_felled(&self) -> bool {
        !self.cubes.is_empty() && self.reach.is_some() && !self.prefab.is_players()
    }
}

type Physical<'a> =
    (Option<&'a Moving>, Option<&'a Tower>, Option<&'a Collidable>, Option<&'a Burning>, Option<&'a Cube>);

type Broken<'a> = (Option<&'a Section>, Option<&'a Failing>, Option<&'a Ruin>);
type Behavioural<'a> = (
    Option<&'a Health>,
    Option<&'a BuildingBody>,
    Option<&'a Sight>,
    Option<&'a Gun>,
    Option<&'a Fuse>,
    Option<&'a Steering>,
);

/// The query that `Sim::entity_view` takes a row of.
pub type EntityColumns<'a> = (
    &'a Id,
    &'a PrefabRef,
    &'a Pose,
    &'a Renderable,
    Physical<'a>,
    Broken<'a>,
    Behavioural<'a>,
    Satisfies<&'a Dynamic>,
);

type EntityRow<'a> = <EntityColumns<'a> as hecs::Query>::Item<'a>;

impl Sim {
    /// For read-only queries of the resident entities.
    pub fn world(&self) -> &hecs::World {
        &self.scene.world
    }

    /// Visits every resident entity, in no set order. The visitors below are cheaper, since they skip most.
    pub fn for_each(&self, visit: impl FnMut(&EntityView)) {
        self.visit::<()>(|_, _| true, visit);
    }

    /// Visits the entities that `wanted` picks by prefab and position, which is cheaper than looking at each.
    pub fn for_each_where(&self, wanted: impl Fn(PrefabId, Vec3) -> bool, visit: impl FnMut(&EntityView)) {
        self.visit::<()>(wanted, visit);
    }

    pub fn for_each_moving(&self, visit: impl FnMut(&EntityView)) {
        self.visit::<&Moving>(|_, _| true, visit);
    }

    /// What stands still from the first corner of some ground up to, and not on, the second.
    pub fn still_within(&self, corners: [Vec2; 2]) -> impl Iterator<Item = Entity> {
        self.scene.static_grid.within(corners)
    }

    /// Visits what stands still and reaches within `radius` of `centre` over the ground.
    pub fn for_each_still_near(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&EntityView)) {
        self.scene.static_grid.near(centre, radius).for_each(|entity| self.with_handle(entity, &mut visit));
    }

    /// Visits what stands still and reaches within `padding` of a line over the ground.
    pub fn for_each_still_along(&self, line: [Vec2; 2], padding: f32, mut visit: impl FnMut(&EntityView)) {
        self.scene.static_grid.along(line, padding).for_each(|entity| self.with_handle(entity, &mut visit));
    }

    /// Visits one entity, if it is resident.
    pub fn with_entity(&self, id: Id, visit: impl FnOnce(&EntityView)) {
        if let Some(entity) = self.scene.handle(id) {
            self.with_handle(entity, visit);
        }
    }

    /// The parts and emitters marked `Active` are on.
    pub fn is_active(&self, entity: &EntityView) -> bool {
        let working = entity.is_building && self.factory.is_active(entity.id);
        let lit = entity.prefab.hoop.is_some() && self.ring.lit.contains(&entity.home);
        let locked = entity.prefab.cage.is_some() && is_locked(self.rules(), &self.scene, &self.factory, entity.id);
        match entity.prefab.weapon {
            Some(_) => entity.aiming.is_some(),
            None => working || lit || locked || entity.armed || (entity.watching && entity.prefab.charge.is_none()),
        }
    }

    fn with_handle(&self, entity: Entity, visit: impl FnOnce(&EntityView)) {
        if let Ok(columns) = self.scene.world.query_one::<EntityColumns>(entity).get() {
            visit(&self.entity_view(columns));
        }
    }

    fn visit<Filter: hecs::Query>(&self, wanted: impl Fn(PrefabId, Vec3) -> bool, mut visit: impl FnMut(&EntityView)) {
        for columns @ (_, kind, pose, ..) in self.scene.world.query::<EntityColumns>().with::<Filter>().iter() {
            if wanted(kind.prefab, pose.at) {
                visit(&self.entity_view(columns));
            }
        }
    }

    #[inline]
    pub fn entity_view<'a>(&'a self, row: EntityRow<'a>) -> EntityView<'a> {
        let (id, kind, pose, renderable, physical, (section, failing, ruin), behavioural, is_dynamic) = row;
        let ((moving, tower, collidable, fire, cube), (health, body, sight, gun, fuse, steering)) =
            (physical, behavioural);
        let prefab = &self.setup.catalog[kind.prefab];
        let state = steering.and_then(|steering| steering.state(&self.setup.catalog, prefab));
        EntityView {
            id: *id,
            kind: kind.prefab,
            prefab,
            pose: *pose,
            scale: kind.scale,
            renderable,
            motion: moving.map(|moving| (moving.before, moving.velocity)),
            cubes: tower.map_or(&[], |tower| &tower.cubes),
            section: cubes_of(None, section),
            fall: cube.copied(),
            failing: failing.copied(),
            ruin: ruin.copied(),
            whole: tower.is_none_or(|tower| tower.whole) && ruin.is_none(),
            burning_cube: fire.and_then(|fire| nearest_cube(&self.setup.catalog, cubes_of(tower, section), fire.at)),
            reach: collidable.map(|collidable| collidable.reach),
            fire: fire.copied(),
            burnt: cube.is_some_and(|cube| cube.burnt),
            health: health.zip(prefab.health).map_or(1.0, |(left, full)| left.0 / full.max(f32::MIN_POSITIVE)),
            loose: cube.is_some(),
            is_building: body.is_some(),
            watching: sight.is_some_and(|sight| sight.sees),
            aiming: gun.filter(|gun| gun.shots_left > 0).map(|gun| gun.aim),
            armed: fuse.is_some(),
            state,
            weapon: gun.and_then(|_| prefab.weapon_in(state)),
            is_dynamic,
            home: kind.home,
        }
    }
}
