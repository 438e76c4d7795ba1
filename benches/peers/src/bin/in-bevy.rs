//! Dots and cubes as Bevy entities: `in-bevy CASE dots COUNT`, or `in-bevy CASE cubes`.
//!
//! Each is a root entity with its bounds given, which is Bevy's quickest ordinary set-up. A dot that lands flies again,
//! so nothing is spawned or despawned. Nothing is extracted or uploaded.

use anyhow::{Result, bail, ensure};
use bevy::camera::CameraPlugin;
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::{NoAutoAabb, VisibleEntities};
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use peers::Stopwatch;
use std::any::TypeId;

const TICK_SECONDS: f32 = 1.0 / 60.0;
const DOT_RADIUS_METRES: f32 = 0.42;
const WARMING_FRAMES: u32 = 10;

/// Both ends, the ticks that it takes, and its dots.
type Flights = Vec<([f32; 3], [f32; 3], u32, u32)>;

/// The centre, the size, and whether it is awake.
type Cubes = Vec<([f32; 3], [f32; 3], bool)>;

#[derive(Component)]
struct Flight {
    from: Vec3,
    to: Vec3,
    share: f32,
    share_per_tick: f32,
}

#[derive(Component)]
struct Tumbling;

fn fly(mut dots: Query<(&mut Flight, &mut Transform)>) {
    const ARC_METRES: f32 = 16.0;
    for (mut flight, mut transform) in &mut dots {
        let share = flight.share + flight.share_per_tick;
        flight.share = if share < 1.0 { share } else { 0.0 };
        let arc = 4.0 * flight.share * (1.0 - flight.share) * ARC_METRES;
        transform.translation = flight.from.lerp(flight.to, flight.share) + Vec3::Y * arc;
    }
}

fn tumble(mut cubes: Query<&mut Transform, With<Tumbling>>) {
    cubes.iter_mut().for_each(|mut transform| transform.rotate_x(TICK_SECONDS));
}

fn main() -> Result<()> {
    let (view_from_world, clip_from_view, flights, cubes): ([f32; 16], [f32; 16], Flights, Cubes) =
        peers::read("world.json")?;
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TransformPlugin, AssetPlugin::default(), MeshPlugin, CameraPlugin));
    app.add_systems(Update, (fly, tumble));
    let world = app.world_mut();
    let mesh = Mesh3d(world.resource_mut::<Assets<Mesh>>().add(Cuboid::default()));
    let camera = world.spawn(camera(Mat4::from_cols_array(&view_from_world), clip_from_view)).id();
    let drawn = |half: Vec3| (mesh.clone(), Aabb { center: Vec3A::ZERO, half_extents: half.into() }, NoAutoAabb);

    let arguments = Vec::from_iter(std::env::args().skip(2));
    let (count, frames) = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["dots", count] => {
            let count: usize = count.parse()?;
            let dots = Vec::from_iter(flights.iter().flat_map(|flight| std::iter::repeat_n(flight, flight.3 as usize)));
            ensure!(dots.len() >= count, "the game has only {} dots in flight", dots.len());
            world.spawn_batch((0..count).map(|nth| {
                let (from, to, ticks, _) = *dots[nth * dots.len() / count];
                let (share, share_per_tick) = ((nth % 61) as f32 / 61.0, 1.0 / ticks as f32);
                let flight = Flight { from: from.into(), to: to.into(), share, share_per_tick };
                (flight, Transform::default(), drawn(Vec3::splat(DOT_RADIUS_METRES)))
            }));
            (count, (20_000_000 / count).clamp(30, 600))
        }
        ["cubes"] => {
            for (at, size, is_awake) in &cubes {
                let mut cube = world.spawn((Transform::from_translation((*at).into()), drawn(Vec3::from(*size) / 2.0)));
                if *is_awake {
                    cube.insert(Tumbling);
                }
            }
            (cubes.len(), 300)
        }
        _ => bail!("expected `dots COUNT` or `cubes`"),
    };

    app.finish();
    app.cleanup();
    (0..WARMING_FRAMES).for_each(|_| app.update());
    let (mut moving, mut culling) = (Stopwatch::default(), Stopwatch::default());
    for _ in 0..frames {
        moving.time(|| app.world_mut().run_schedule(Update));
        culling.time(|| app.world_mut().run_schedule(PostUpdate));
        app.world_mut().clear_trackers();
    }
    let visible = app.world().get::<VisibleEntities>(camera).map_or(0, |it| it.len(TypeId::of::<Mesh3d>()));
    ensure!(visible > 0 && visible < count, "{visible} of {count} are visible, so nothing was culled");
    let result = serde_json::json!({
        "entities": count,
        "visible": visible,
        "move_us": moving.mean_microseconds(),
        "transform_and_cull_us": culling.mean_microseconds(),
    });
    println!("{result}");
    Ok(())
}

/// The game's camera, from its matrices.
fn camera(view_from_world: Mat4, clip: [f32; 16]) -> impl Bundle {
    let projection = PerspectiveProjection {
        fov: 2.0 * clip[5].recip().atan(),
        aspect_ratio: clip[5] / clip[0],
        near: clip[14] / clip[10],
        far: clip[14] / (clip[10] + 1.0),
        ..default()
    };
    (Camera3d::default(), Projection::Perspective(projection), Transform::from_matrix(view_from_world.inverse()))
}
