//! What rapier is given for a thing, as plain data.

use super::solids::for_each_solid;
use super::{Id, Thing};
use crate::math::{Pose, Solid};
use crate::sim::Rules;
use glam::Vec3;
use serde::Serialize;

/// Slows the last rocking of a fallen cube, per second.
const SPIN_DAMPING: f32 = 0.15;

#[derive(Serialize)]
pub struct Rigging {
    pub id: Id,
    pub pose: Pose,
    /// In its own frame. There is at least one.
    pub solids: Vec<Solid>,
    /// The velocity and the spin of a woken cube; `None` for what stands still.
    pub motion: Option<[Vec3; 2]>,
    pub friction: f32,
    pub bounce: f32,
    pub spin_damping: f32,
}

impl Rigging {
    /// `None` for what rapier knows nothing of.
    pub(in crate::sim) fn of(rules: Rules, thing: &Thing) -> Option<Rigging> {
        let intangible = thing.collidable.is_none() || rules.catalog[thing.kind.prefab].pickup.is_some();
        if intangible || (thing.moving.is_some() && thing.cube.is_none()) {
            return None;
        }
        let mut solids = Vec::new();
        for_each_solid(rules.catalog, &thing.kind, &Pose::default(), thing.tower.as_ref(), |it| solids.push(it));
        (!solids.is_empty()).then_some(Rigging {
            id: thing.id,
            pose: thing.pose,
            solids,
            motion: thing.moving.map(|moving| [moving.velocity, moving.spin]),
            friction: rules.tuning.collapse.friction,
            bounce: rules.tuning.collapse.bounce,
            spin_damping: SPIN_DAMPING,
        })
    }
}
