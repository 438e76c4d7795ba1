//! What shields keep from harm.

use crate::sim::scene::Scene;
use crate::sim::types::*;

/// The centre and radius of each shield that is up.
pub struct Shields(Vec<(Vec3, f32)>);

impl Shields {
    pub fn of(catalog: &Catalog, scene: &Scene) -> Shields {
        let mut wardens = scene.world.query::<(&PrefabRef, &Pose)>().with::<(&Steering, &Health)>();
        let shield = |(kind, pose): (&PrefabRef, &Pose)| Some((pose.at, catalog[kind.prefab].shield.as_ref()?.radius));
        Shields(wardens.iter().filter_map(shield).collect())
    }

    pub fn cover(&self, warden: Vec3) -> bool {
        self.0.iter().any(|(centre, radius)| centre.distance(warden) <= *radius)
    }
}

/// It is a warden under a shield, which may be its own.
pub fn is_shielded(catalog: &Catalog, scene: &Scene, id: Id) -> bool {
    scene.has::<Steering>(id) && scene.get::<Pose>(id).is_some_and(|pose| Shields::of(catalog, scene).cover(pose.at))
}
