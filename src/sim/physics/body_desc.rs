//! What rapier is given for an entity, as plain data.

use crate::sim::types::*;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct BodyDesc {
    pub id: Id,
    pub pose: Pose,
    /// In its own frame. There is at least one.
    pub solids: Vec<Solid>,
    /// The velocity and the spin of a section; `None` for what stands still.
    pub motion: Option<[Vec3; 2]>,
    pub friction: f32,
    pub bounce: f32,
    pub spin_damping: f32,
}

/// One thing that was done to rapier's world.
#[derive(Serialize)]
pub enum PhysicsEdit {
    Add(BodyDesc),
    Remove(Id),
    SetVelocity(Id, Vec3),
    Step,
}
