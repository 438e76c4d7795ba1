//! An entity as plain data: in the spawn queue, in a chunk that is not resident, or in a snapshot.

use super::components::*;
use crate::content::{Catalog, PrefabId};
use crate::math::{Aabb, Pose, flat, raised};
use crate::sim::{Origin, Rules};
use glam::{Vec2, Vec3};
use hecs::{EntityBuilder, EntityRef};
use serde::{Deserialize, Serialize};

macro_rules! thing {
    ($($field:ident: $component:ty),*) => {
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub struct Thing {
            pub id: Id,
            pub kind: Kind,
            pub pose: Pose,
            $(pub $field: Option<$component>,)*
        }

        impl Thing {
            pub fn bare(id: Id, kind: Kind, pose: Pose) -> Thing {
                Thing { id, kind, pose, $($field: None,)* }
            }

            pub(super) fn copy_of(entity: EntityRef) -> Option<Thing> {
                let (id, kind, pose) = (*entity.get::<&Id>()?, *entity.get::<&Kind>()?, *entity.get::<&Pose>()?);
                Some(Thing { id, kind, pose, $($field: entity.get::<&$component>().as_deref().cloned(),)* })
            }

            pub(super) fn into_components(self, builder: &mut EntityBuilder) {
                builder.add(self.id).add(self.kind).add(self.pose);
                $(if let Some(component) = self.$field {
                    builder.add(component);
                })*
            }
        }
    };
}

thing! {
    collidable: Collidable, moving: Moving, tower: Tower, cube: Cube, health: Health, burning: Burning, body: Body,
    swing: Swing, steered: Steered, watch: Watch, gunner: Gunner, fuse: Fuse, hurled: Hurled, besieger: Besieger
}

impl Thing {
    /// A new thing, with the components that its prefab asks for.
    pub(in crate::sim) fn new(
        rules: Rules,
        origin: Origin,
        id: Id,
        prefab_id: PrefabId,
        pose: Pose,
        scale: Vec3,
    ) -> Thing {
        let prefab = &rules.catalog[prefab_id];
        let place = origin.spot(pose.at);
        let cubes: Vec<Standing> = prefab
            .storeys()
            .map(|(storey, pose)| Standing {
                prefab: storey.cube,
                pose: Pose { at: pose.at * scale, ..pose },
                scale: rules.catalog[storey.cube].scale_for(storey.size) * scale,
                health: rules.catalog[storey.cube].health.map(Health),
                burnt: false,
                seed: crate::math::Rng::new(pose.at.y.to_bits().into(), place.x as u64, place.z as u64).bits() as u8,
            })
            .collect();
        let solid = prefab.collider.is_some() || !cubes.is_empty();
        let corner = prefab.bounds.extent() * scale;
        let reach = if cubes.is_empty() { corner.length() } else { flat(corner).length() };
        let mut thing = Thing {
            collidable: solid.then_some(Collidable { reach }),
            health: prefab.health.filter(|_| cubes.is_empty()).map(Health),
            tower: (!cubes.is_empty()).then_some(Tower { cubes, whole: true }),
            steered: prefab.mover.as_ref().map(|_| Steered {
                since: rules.now,
                post: origin.spot(pose.at),
                shooter: None,
            }),
            watch: prefab.lookout.as_ref().map(|_| Watch::default()),
            gunner: prefab.weapon.as_ref().map(|_| Gunner::default()),
            ..Thing::bare(id, Kind { prefab: prefab_id, scale, home: origin.chunk_at(pose.at.x) }, pose)
        };
        if prefab.mover.is_some() {
            thing.set_moving(Vec3::ZERO, Vec3::ZERO);
        }
        thing
    }

    pub(super) fn is_restless(&self, catalog: &Catalog) -> bool {
        let it = &catalog[self.kind.prefab];
        let acts = it.weapon.is_some() || it.lookout.is_some() || it.charge.is_some() || it.hazard.is_some();
        let changes = it.cage.is_some() || it.hoop.is_some() || self.health.is_some();
        acts || changes || self.moving.is_some() || it.seen_from.is_some()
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
        let cubes = self.tower.iter_mut().flat_map(|tower| &mut tower.cubes).map(|cube| &mut cube.prefab);
        cubes.chain(self.cube.iter_mut().map(|cube| &mut cube.blueprint)).chain([&mut self.kind.prefab])
    }
}
