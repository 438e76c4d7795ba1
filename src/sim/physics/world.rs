//! The rapier world: a body for each section, and a fixed collider for each solid entity that stands still.

use super::body_desc::{BodyDesc, PhysicsEdit};
use crate::content::CollapseTuning;
use crate::sim::types::*;
use hecs::EntityBuilder;
use rapier3d::prelude::{
    self as rapier, ColliderBuilder, ColliderHandle, RigidBodyBuilder, RigidBodyHandle, SharedShape,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub struct RigidBodyLink(RigidBodyHandle, ColliderHandle);

pub struct StaticColliderLink(ColliderHandle);

/// Where a body presses on another entity.
#[derive(Clone, Copy)]
pub struct Touch {
    pub other: Id,
    pub is_static: bool,
    pub other_velocity: Vec3,
    pub at: Vec3,
    /// Out of the other.
    pub normal: Vec3,
}

#[derive(Serialize, Deserialize)]
pub struct Physics {
    world: rapier::PhysicsWorld,
    /// rapier keeps a list of edits until its next step.
    edited: bool,
    /// If there is one, all that is done to the world is noted in it, for a benchmark to replay.
    #[serde(skip)]
    pub journal: Option<Vec<PhysicsEdit>>,
}

impl Physics {
    pub fn new(tuning: &CollapseTuning) -> Physics {
        let mut world = rapier::PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * tuning.gravity;
        Physics { world, edited: false, journal: None }
    }

    fn note(&mut self, edit: impl FnOnce(&Physics) -> PhysicsEdit) {
        let edit = self.journal.is_some().then(|| edit(self));
        self.journal.iter_mut().zip(edit).for_each(|(journal, edit)| journal.push(edit));
    }

    fn id_of(&self, collider: ColliderHandle) -> Id {
        Id(self.world.colliders[collider].user_data as u64)
    }

    pub fn set_gravity(&mut self, gravity: f32) {
        self.world.gravity = Vec3::NEG_Y * gravity;
    }

    pub fn add(&mut self, body_desc: BodyDesc, builder: &mut EntityBuilder) {
        self.note(|_| PhysicsEdit::Add(body_desc.clone()));
        let BodyDesc { id, pose, solids, motion, friction, bounce, spin_damping } = body_desc;
        let shape_of = |solid| match solid {
            Solid::Box { pose, half } => (to_rapier(&pose), SharedShape::cuboid(half.x, half.y, half.z)),
            Solid::Ball { centre, radius } => (rapier::Pose::from_translation(centre), SharedShape::ball(radius)),
        };
        let (offset, shape) = match solids[..] {
            [only] => shape_of(only),
            _ => (rapier::Pose::IDENTITY, SharedShape::compound(solids.into_iter().map(shape_of).collect())),
        };
        let collider = ColliderBuilder::new(shape).friction(friction).restitution(bounce).user_data(id.0.into());
        self.edited = true;
        if let Some([velocity, spin]) = motion {
            let body = RigidBodyBuilder::dynamic().pose(to_rapier(&pose)).angular_damping(spin_damping);
            let (body, collider) = self.world.insert(body.linvel(velocity).angvel(spin), collider.position(offset));
            builder.add(RigidBodyLink(body, collider));
        } else {
            let collider = self.world.insert_collider(collider.position(to_rapier(&pose) * offset), None);
            builder.add(StaticColliderLink(collider));
        }
    }

    pub fn remove(&mut self, rigid: Option<&RigidBodyLink>, fixed: Option<&StaticColliderLink>) {
        if let Some(collider) = rigid.map(|it| it.1).or(fixed.map(|it| it.0)) {
            self.note(|it| PhysicsEdit::Remove(it.id_of(collider)));
        }
        if let Some(RigidBodyLink(body, _)) = rigid {
            self.world.remove_body(*body);
        }
        if let Some(StaticColliderLink(collider)) = fixed {
            self.world.remove_collider(*collider);
        }
        self.edited |= rigid.is_some() || fixed.is_some();
    }

    /// The component that links each entity to this world, by the id that its collider holds.
    pub fn handles(&self) -> impl Iterator<Item = (Id, Or<RigidBodyLink, StaticColliderLink>)> {
        self.world.colliders.iter().map(|(handle, collider)| {
            let rigid = collider.parent().map(|body| RigidBodyLink(body, handle));
            (Id(collider.user_data as u64), rigid.map_or(Or::Right(StaticColliderLink(handle)), Or::Left))
        })
    }

    pub fn step(&mut self) {
        if std::mem::take(&mut self.edited) || !self.world.bodies.is_empty() {
            self.note(|_| PhysicsEdit::Step);
            self.world.step();
        }
    }

    /// A body's pose, velocity and spin.
    #[inline]
    pub fn motion(&self, rigid: RigidBodyLink) -> (Pose, Vec3, Vec3) {
        let body = &self.world.bodies[rigid.0];
        (Pose { at: body.position().translation, turn: body.position().rotation }, body.linvel(), body.angvel())
    }

    pub fn set_velocity(&mut self, rigid: RigidBodyLink, velocity: Vec3) {
        self.note(|it| PhysicsEdit::SetVelocity(it.id_of(rigid.1), velocity));
        self.world.bodies[rigid.0].set_linvel(velocity, true);
    }

    /// Visits the points at which a body is pressing on something.
    pub fn for_each_touch(&self, rigid: RigidBodyLink, mut visit: impl FnMut(Touch)) {
        /// rapier keeps points that are further apart than this too.
        const TOUCHING_METRES: f32 = 0.6;
        let colliders = &self.world.colliders;
        for pair in self.world.contact_pairs_with(rigid.1).filter(|pair| pair.total_impulse_magnitude() > 0.0) {
            let (other, side) = if pair.collider1 == rigid.1 { (pair.collider2, -1.0) } else { (pair.collider1, 1.0) };
            let Some((first, other)) = colliders.get(pair.collider1).zip(colliders.get(other)) else { continue };
            let (body, other) = (other.parent().map(|body| &self.world.bodies[body]), Id(other.user_data as u64));
            for manifold in pair.manifolds() {
                let frame = manifold.subshape_pos1().map_or(*first.position(), |shape| *first.position() * *shape);
                for at in manifold.points.iter().filter(|it| it.dist < TOUCHING_METRES).map(|it| frame * it.local_p1) {
                    let other_velocity = body.map_or(Vec3::ZERO, |body| body.velocity_at_point(at));
                    visit(Touch {
                        other,
                        is_static: body.is_none(),
                        other_velocity,
                        at,
                        normal: manifold.data.normal * side,
                    });
                }
            }
        }
    }

    /// rapier cannot move its origin, so everything in it is moved.
    pub fn shift(&mut self, by: Vec3) {
        for (_, body) in self.world.bodies.iter_mut() {
            body.set_translation(body.translation() + by, false);
        }
        for (_, collider) in self.world.colliders.iter_mut().filter(|(_, collider)| collider.parent().is_none()) {
            collider.set_translation(collider.translation() + by);
        }
        self.edited = true;
    }
}

impl Clone for Physics {
    /// Leaves out rapier's scratch space, as its serialised form does, and the joints, of which there are none.
    fn clone(&self) -> Physics {
        let world = rapier::PhysicsWorld {
            gravity: self.world.gravity,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..Default::default()
        };
        Physics { world, edited: self.edited, journal: None }
    }
}

fn to_rapier(pose: &Pose) -> rapier::Pose {
    rapier::Pose::from_parts(pose.at, pose.turn)
}

#[cfg(test)]
impl Physics {
    /// Bodies, colliders, and pairs of colliders being tested for contact.
    pub fn entity_counts(&self) -> [usize; 3] {
        [self.world.bodies.len(), self.world.colliders.len(), self.world.contact_pairs().count()]
    }
}
