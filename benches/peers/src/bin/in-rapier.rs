//! Bare rapier, given the game's bodies and static colliders on the ticks that the game gives them: `in-rapier CASE`.
//!
//! Only the step is timed, and no pose is read back until the end. It fails unless every body is then where the game's is.

use anyhow::{Context, Result, anyhow, ensure};
use peers::Stopwatch;
use rapier3d::prelude::*;
use serde::Deserialize;
use std::collections::HashMap;

#[derive(Deserialize)]
struct Physics {
    gravity: f32,
    /// So many of the edits come before the timing starts.
    warming: usize,
    edits: Vec<Edit>,
    /// Where the game's bodies ended.
    bodies: Vec<(u64, [f32; 3])>,
}

#[derive(Deserialize)]
enum Edit {
    Add(BodyDesc),
    Remove(u64),
    SetVelocity(u64, [f32; 3]),
    Step,
}

#[derive(Deserialize)]
struct BodyDesc {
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

fn insert(world: &mut PhysicsWorld, desc: &BodyDesc) -> Handle {
    let mut shapes = Vec::from_iter(desc.solids.iter().map(|solid| match *solid {
        Solid::Box { pose, half: [x, y, z] } => (pose.pose(), SharedShape::cuboid(x, y, z)),
        Solid::Ball { centre, radius } => (Pose::from_translation(centre.into()), SharedShape::ball(radius)),
    }));
    let (offset, shape) =
        if shapes.len() == 1 { shapes.remove(0) } else { (Pose::IDENTITY, SharedShape::compound(shapes)) };
    let collider = ColliderBuilder::new(shape).friction(desc.friction).restitution(desc.bounce);
    let Some([velocity, spin]) = desc.motion else {
        return Handle::Fixed(world.insert_collider(collider.position(desc.pose.pose() * offset), None));
    };
    let body = RigidBodyBuilder::dynamic().pose(desc.pose.pose()).angular_damping(desc.spin_damping);
    Handle::Body(world.insert(body.linvel(velocity.into()).angvel(spin.into()), collider.position(offset)).0)
}

fn main() -> Result<()> {
    /// The replay is exact, but for the digits that JSON keeps.
    const MAX_STRAY_METRES: f32 = 0.001;
    let Physics { gravity, warming, edits, bodies } = peers::read("physics.json")?;
    let (mut world, mut handles, mut stepping) = (PhysicsWorld::new(), HashMap::new(), Stopwatch::default());
    world.gravity = Vector::NEG_Y * gravity;
    let body_of = |handles: &HashMap<u64, Handle>, id: &u64| match handles.get(id) {
        Some(Handle::Body(body)) => Ok(*body),
        _ => Err(anyhow!("the replay has no body {id}")),
    };
    for (nth, edit) in edits.iter().enumerate() {
        if nth == warming {
            stepping = Stopwatch::default();
        }
        match edit {
            Edit::Add(desc) => drop(handles.insert(desc.id, insert(&mut world, desc))),
            Edit::Remove(id) => match handles.remove(id).context("the replay removes what it never had")? {
                Handle::Body(body) => drop(world.remove_body(body)),
                Handle::Fixed(collider) => drop(world.remove_collider(collider)),
            },
            Edit::SetVelocity(id, velocity) => world.bodies[body_of(&handles, id)?].set_linvel((*velocity).into(), true),
            Edit::Step => stepping.time(|| world.step()),
        }
    }
    ensure!(world.bodies.len() == bodies.len(), "the replay ends with {} bodies, and the game with {}", world.bodies.len(), bodies.len());
    for (id, at) in &bodies {
        let stray = world.bodies[body_of(&handles, id)?].translation().distance((*at).into());
        ensure!(stray <= MAX_STRAY_METRES, "body {id} ends {stray} m from where the game's does");
    }
    let (bodies, colliders) = (world.bodies.len(), world.colliders.len());
    let result =
        serde_json::json!({ "bodies": bodies, "fixed": colliders - bodies, "step_us": stepping.mean_microseconds() });
    println!("{result}");
    Ok(())
}
