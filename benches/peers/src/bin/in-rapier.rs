//! Bare rapier, given the game's bodies and static colliders on the ticks that the game gives them: `in-rapier CASE`.
//!
//! Only the step is timed. No pose is read back.

use anyhow::Result;
use peers::Stopwatch;
use rapier3d::prelude::*;
use serde::Deserialize;
use std::collections::HashMap;

#[derive(Deserialize)]
struct Physics {
    gravity: f32,
    warming: usize,
    /// One for each tick.
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
struct Edit {
    removed: Vec<u64>,
    added: Vec<Rigging>,
}

#[derive(Deserialize)]
struct Rigging {
    id: u64,
    pose: Placing,
    solids: Vec<Solid>,
    motion: Option<[[f32; 3]; 2]>,
    friction: f32,
    bounce: f32,
    spin_damping: f32,
}

#[derive(Clone, Copy, Deserialize)]
struct Placing {
    at: [f32; 3],
    turn: [f32; 4],
}

#[derive(Deserialize)]
enum Solid {
    Box { pose: Placing, half: [f32; 3] },
    Ball { centre: [f32; 3], radius: f32 },
}

enum Handle {
    Body(RigidBodyHandle),
    Fixed(ColliderHandle),
}

impl Placing {
    fn pose(self) -> Pose {
        Pose::from_parts(self.at.into(), Rotation::from_array(self.turn))
    }
}

fn insert(world: &mut PhysicsWorld, rigging: &Rigging) -> Handle {
    let mut shapes = Vec::from_iter(rigging.solids.iter().map(|solid| match *solid {
        Solid::Box { pose, half: [x, y, z] } => (pose.pose(), SharedShape::cuboid(x, y, z)),
        Solid::Ball { centre, radius } => (Pose::from_translation(centre.into()), SharedShape::ball(radius)),
    }));
    let (offset, shape) =
        if shapes.len() == 1 { shapes.remove(0) } else { (Pose::IDENTITY, SharedShape::compound(shapes)) };
    let collider = ColliderBuilder::new(shape).friction(rigging.friction).restitution(rigging.bounce);
    let Some([velocity, spin]) = rigging.motion else {
        return Handle::Fixed(world.insert_collider(collider.position(rigging.pose.pose() * offset), None));
    };
    let body = RigidBodyBuilder::dynamic().pose(rigging.pose.pose()).angular_damping(rigging.spin_damping);
    Handle::Body(world.insert(body.linvel(velocity.into()).angvel(spin.into()), collider.position(offset)).0)
}

fn main() -> Result<()> {
    let Physics { gravity, warming, edits } = peers::read("physics.json")?;
    let (mut world, mut handles, mut stepping) = (PhysicsWorld::new(), HashMap::new(), Stopwatch::default());
    world.gravity = Vector::NEG_Y * gravity;
    for (tick, Edit { removed, added }) in edits.iter().enumerate() {
        for handle in removed.iter().filter_map(|id| handles.remove(id)) {
            match handle {
                Handle::Body(body) => drop(world.remove_body(body)),
                Handle::Fixed(collider) => drop(world.remove_collider(collider)),
            }
        }
        handles.extend(added.iter().map(|rigging| (rigging.id, insert(&mut world, rigging))));
        if tick == warming {
            stepping = Stopwatch::default();
        }
        stepping.time(|| world.step());
    }
    let (bodies, colliders) = (world.bodies.len(), world.colliders.len());
    let result =
        serde_json::json!({ "bodies": bodies, "fixed": colliders - bodies, "step_us": stepping.mean_microseconds() });
    println!("{result}");
    Ok(())
}
