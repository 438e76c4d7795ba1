//! An entity as plain data: in the spawn queue, in a chunk that is not resident, or in a snapshot.

use super::obstacle::{cubes_of, for_each_solid};
use crate::content::TowerCube;
use crate::sim::physics::BodyDesc;
use crate::sim::types::*;
use hecs::{Component, EntityBuilder, EntityRef};
use serde::{Deserialize, Serialize};

macro_rules! entity_data {
    ($($(#[$attribute:meta])? $field:ident: $component:ty),*) => {
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub struct EntityData {
            pub id: Id,
            pub kind: PrefabRef,
            pub pose: Pose,
            $($(#[$attribute])? pub $field: Option<$component>,)*
        }

        impl EntityData {
            pub fn bare(id: Id, kind: PrefabRef, pose: Pose) -> EntityData {
                EntityData { id, kind, pose, $($field: None,)* }
            }

            pub(in crate::sim) fn copy_of(entity: EntityRef) -> Option<EntityData> {
                let (id, kind, pose) = (*entity.get::<&Id>()?, *entity.get::<&PrefabRef>()?, *entity.get::<&Pose>()?);
                Some(EntityData { id, kind, pose, $($field: entity.get::<&$component>().as_deref().cloned(),)* })
            }

            pub(in crate::sim) fn into_components(self, builder: &mut EntityBuilder) {
                builder.add(self.id).add(self.kind).add(self.pose);
                $(add_some(builder, self.$field);)*
            }
        }
    };
}

entity_data! {
    collidable: Collidable, moving: Moving, tower: Tower, cube: Cube, #[serde(default)] section: Section,
    #[serde(default)] failing: Failing, #[serde(default)] rigged: Rigged, #[serde(default)] ruin: Ruin,
    health: Health, burning: Burning, body: BuildingBody,
    swing: Swing, #[serde(rename = "steered")] steering: Steering, #[serde(rename = "watch")] sight: Sight,
    #[serde(rename = "gunner")] gun: Gun, fuse: Fuse, #[serde(rename = "hurled")] thrown: Thrown, besieger: Besieger,
    #[serde(default)] named: Named,
    #[serde(default)] spawned: Spawned
}

impl EntityData {
    /// A new entity, with the components that its prefab asks for.
    pub fn new(rules: Rules, origin: Origin, id: Id, prefab_id: PrefabId, pose: Pose, scale: Vec3) -> EntityData {
        let prefab = &rules.catalog[prefab_id];
        let place = origin.spot(pose.at);
        let stacked = |(it, pose): (TowerCube, Pose)| {
            let cube = &rules.catalog[it.cube];
            let layout = match it.piece {
                Some(kind) => Layout::Piece(kind),
                None if prefab.is_players() => Layout::Whole,
                None => Layout::storey(cube, prefab.stack.len()),
            };
            let seed = Rng::new(pose.at.y.to_bits().into(), place.x as u64, place.z as u64).bits() as u8;
            let new = StackedCube::new(rules.catalog, it.cube, layout, cube.scale_for(it.size) * scale, seed);
            StackedCube { pose: Pose { at: pose.at * scale, ..pose }, ..new }
        };
        // With no spare room, since a city has thousands.
        let mut cubes = Vec::with_capacity(prefab.cubes().count());
        cubes.extend(prefab.cubes().map(stacked));
        cubes.sort_by(|a, b| a.pose.at.y.total_cmp(&b.pose.at.y));
        let solid = prefab.collider.is_some() || !cubes.is_empty();
        let corner = prefab.bounds.extent() * scale;
        let reach = if cubes.is_empty() { corner.length() } else { flat(corner).length() };
        let mut data = EntityData {
            collidable: solid.then_some(Collidable { reach }),
            health: prefab.health.filter(|_| cubes.is_empty()).map(Health),
            tower: (!cubes.is_empty()).then_some(Tower { cubes, whole: true }),
            steering: prefab.mover.as_ref().map(|_| Steering::new(rules.now, place)),
            sight: prefab.lookout.as_ref().map(|_| Sight::default()),
            gun: prefab.weapon.as_ref().map(|_| Gun::default()),
            ..EntityData::bare(id, PrefabRef { prefab: prefab_id, scale, home: origin.chunk_at(pose.at.x) }, pose)
        };
        if prefab.mover.is_some() {
            data.set_moving(Vec3::ZERO, Vec3::ZERO);
        }
        data
    }

    /// Adds the components that follow from its prefab, and so are not saved.
    pub(in crate::sim) fn add_derived_components(&self, catalog: &Catalog, builder: &mut EntityBuilder) {
        let (kind, prefab) = (self.kind, &catalog[self.kind.prefab]);
        let seed = self.cube.map(|it| it.seed).or(self.ruin.map(|it| it.seed)).unwrap_or(self.id.0 as u8);
        let mut renderable = Renderable::new(catalog, kind.prefab, kind.scale, seed);
        for cube in self.section.iter().flat_map(|section| &section.cubes) {
            let own = Renderable::new(catalog, cube.prefab, cube.scale, seed);
            renderable.radius = renderable.radius.max(cube.pose.at.length() + own.radius);
            renderable.is_plain &= own.is_plain;
        }
        let worn = prefab.states(catalog).iter().filter_map(|state| state.wears);
        renderable.radius = worn
            .clone()
            .fold(renderable.radius, |most, it| most.max(Renderable::new(catalog, it, kind.scale, seed).radius));
        builder.add(renderable);
        add_some(
            builder,
            Emitter::new(catalog, self.cubes().iter().map(|cube| cube.prefab).chain([kind.prefab]).chain(worn)),
        );
        if self.ruin.is_some() {
            return;
        }
        add_some(builder, self.tower.as_ref().is_some_and(|it| !it.is_intact()).then_some(Damaged));
        add_some(builder, prefab.charge.as_ref().map(|_| Explosive));
        add_some(builder, prefab.hazard.as_ref().map(|_| IsHazard));
        add_some(builder, prefab.hoop.as_ref().map(|_| IsHoop));
        let acts =
            prefab.weapon.is_some() || prefab.lookout.is_some() || prefab.charge.is_some() || prefab.hazard.is_some();
        let changes = prefab.cage.is_some() || prefab.hoop.is_some() || self.health.is_some() || self.failing.is_some();
        add_some(builder, (acts || changes || self.moving.is_some() || prefab.seen_from.is_some()).then_some(Dynamic));
    }

    /// `None` for what rapier does not simulate.
    pub fn body_desc(&self, rules: Rules) -> Option<BodyDesc> {
        /// Slows the last rocking of a fallen cube, per second.
        const SPIN_DAMPING: f32 = 0.15;
        let intangible = self.collidable.is_none() || rules.catalog[self.kind.prefab].pickup.is_some();
        if intangible || (self.moving.is_some() && self.cube.is_none()) {
            return None;
        }
        let mut solids = Vec::new();
        for_each_solid(rules.catalog, &self.kind, &Pose::default(), self.cubes(), |it| solids.push(it));
        (!solids.is_empty()).then_some(BodyDesc {
            id: self.id,
            pose: self.pose,
            solids,
            motion: self.moving.map(|moving| [moving.velocity, moving.spin]),
            friction: rules.tuning.collapse.friction,
            bounce: rules.tuning.collapse.bounce,
            spin_damping: SPIN_DAMPING,
        })
    }

    /// Of a tower or a section.
    pub fn cubes(&self) -> &[StackedCube] {
        cubes_of(self.tower.as_ref(), self.section.as_ref())
    }

    /// What tells triggers of a change to it. It is in the frame of `origin`.
    pub fn event(&self, change: Change, origin: Origin) -> Event {
        Event::thing(change, self.kind.prefab, self.named, origin.spot(self.pose.at))
    }

    /// A warden's weapon fired it.
    pub fn is_shot(&self) -> bool {
        self.steering.is_some_and(|steering| steering.shooter.is_some())
    }

    pub fn set_moving(&mut self, velocity: Vec3, spin: Vec3) {
        self.moving = Some(Moving { before: self.pose, velocity, spin });
    }

    pub fn shift(&mut self, by: Vec3) {
        self.pose.at += by;
        self.moving.iter_mut().for_each(|moving| moving.before.at += by);
    }

    /// Includes all of its swing, since a swing starts wherever the clock has it.
    pub fn bounds(&self, catalog: &Catalog) -> Aabb {
        let bounds = catalog[self.kind.prefab].bounds.placed(&self.pose, self.kind.scale);
        let (reach, offset) = self.swing.map_or((0.0, Vec2::ZERO), |swing| (swing.by.length(), swing.offset));
        Aabb::around(bounds.centre() - raised(offset, 0.0), bounds.half() + reach)
    }

    /// Every prefab that it names, for a snapshot to renumber.
    pub fn prefabs_mut(&mut self) -> impl Iterator<Item = &mut PrefabId> {
        let lists =
            self.tower.iter_mut().map(|it| &mut it.cubes).chain(self.section.iter_mut().map(|it| &mut it.cubes));
        let cubes = lists.flatten().map(|cube| &mut cube.prefab);
        cubes.chain(self.cube.iter_mut().map(|cube| &mut cube.tower_prefab)).chain([&mut self.kind.prefab])
    }
}

fn add_some(builder: &mut EntityBuilder, component: Option<impl Component>) {
    if let Some(component) = component {
        builder.add(component);
    }
}
