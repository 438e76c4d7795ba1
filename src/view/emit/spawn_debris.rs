//! Breaks each destroyed piece into shards: a few large fragments, some lumps, and many chips.

use crate::view::debris::{Breakage, Debris};
use crate::view::{models::Facade, prelude::*};

/// Pieces leave all their shards up to the first distance from the camera, and none from the second.
const RANGE_METRES: [f32; 2] = [170.0, 280.0];

/// At low quality: the share of the shards, of their life, and the most in one frame.
const LOW_SHARE: f32 = 0.13;
const LOW_LIFE: f32 = 0.5;
const LOW_IN_A_FRAME: usize = 100;
/// The same at any other quality. More would only evict each other.
const MAX_IN_A_FRAME: usize = 32_768;

const LIFE_SECONDS: [f32; 2] = [6.0, 9.0];

/// A piece cracks into fragments about this wide, but into no more than so many.
const FRAGMENT_METRES: f32 = 2.9;
const MAX_FRAGMENTS: f32 = 3.0;
const LUMP_SHARE: f32 = 0.22;
const LUMP_METRES: [f32; 2] = [0.6, 1.3];
const CHIP_METRES: [f32; 2] = [0.18, 0.6];

/// Of the chips of what has glass in it, and of what is burnt or is a column.
const GLASS_SHARE: f32 = 0.4;
const EMBER_SHARE: f32 = 0.2;
const GLASS_COLOUR: Vec3 = Vec3::new(0.45, 0.7, 0.85);

/// How fast a chip is thrown clear, in metres a second. Larger shards are slower.
const BURST_SPEED: f32 = 13.0;
/// The share of its speed downward that a shard near the floor turns into speed outward.
const SPLASH: f32 = 0.55;

/// Where there is no floor, a shard lands this low, long after it has gone.
const VOID_METRES: f32 = -5000.0;

pub fn spawn_debris(debris: &mut Debris, sim: &Sim, quality: Quality, list: &mut DrawList) {
    debris.expire(Tick(sim.now().0.saturating_sub(1)), &list.debris);
    let (world, is_low) = (list.world, quality == Quality::Low);
    let (mut queued, mut left) =
        (std::mem::take(&mut debris.queued), if is_low { LOW_IN_A_FRAME } else { MAX_IN_A_FRAME });
    for (nth, breakage) in (0..).zip(queued.drain(..)) {
        let at = breakage.cube.pose.at;
        let nearness = smoothstep(RANGE_METRES[1], RANGE_METRES[0], at.distance(world.head));
        if nearness == 0.0 || flat(at - world.tug).length() > world.fog {
            continue;
        }
        let share = nearness * if is_low { LOW_SHARE } else { 1.0 };
        for piece in breakage.cube.present_pieces(sim.catalog()) {
            let rng = Rng::new(breakage.when.0.into(), nth, piece.bit);
            for mut shard in shards_of(sim, &breakage, piece, share, rng).take(left) {
                shard.at[0] = (shard.at[0] + world.particle_origin).rem_euclid(Particle::WRAP_METRES);
                shard.life *= if is_low { LOW_LIFE } else { 1.0 };
                debris.push(&mut list.debris, shard);
                left -= 1;
            }
        }
    }
    debris.queued = queued;
    debris.set_drawn(&mut list.debris, quality);
}

/// The largest come first, so that a small `share` of them still shows the piece coming apart.
fn shards_of(sim: &Sim, breakage: &Breakage, piece: Piece, share: f32, mut rng: Rng) -> impl Iterator<Item = Shard> {
    let (cube, catalog, gravity) = (&breakage.cube, sim.catalog(), sim.tuning().collapse.gravity.max(1.0));
    let (material, facade) = (catalog.material(cube.prefab, piece.kind), Facade::of(&catalog[cube.prefab]));
    let is_wall = piece.kind == PieceKind::Panel || !cube.layout.is_storey();
    let (pose, size) = laid_flat(cube.pose.then(&piece.pose), piece.size);
    let grid = (flat(size) / FRAGMENT_METRES).round().clamp(Vec2::ONE, Vec2::splat(MAX_FRAGMENTS));
    let bare = material.colour.unwrap_or(facade.colour);
    let has_glass = material.glints || (is_wall && facade.finish.has_windows());
    let has_embers = cube.burnt || piece.kind == PieceKind::Column;

    (0..(material.shards as f32 * share + rng.unit()) as u32).map(move |nth| {
        let is_fragment = nth < grid.element_product() as u32;
        let (mut kind, mut finish, mut colour) = (ShardKind::Rubble, Finish::Plain, bare * rng.between(0.6, 1.3));
        let (place, shard_size, turn) = if is_fragment {
            if is_wall {
                (colour, finish) = (facade.colour, facade.finish);
            }
            let (cell, width) = (Vec2::new(nth as f32 % grid.x, (nth as f32 / grid.x).floor()), flat(size) / grid);
            let width = width.min(Vec2::splat(FRAGMENT_METRES * 1.5)) * rng.between(0.9, 1.25);
            (raised((cell + 0.5) / grid - 0.5, 0.0), raised(width, size.y.min(0.9)), pose.turn)
        } else {
            let is_lump = rng.chance(LUMP_SHARE);
            let [least, most] = if is_lump { LUMP_METRES } else { CHIP_METRES };
            let width = least + (most - least) * rng.unit().powi(2);
            let mut size = Vec3::new(rng.between(0.9, 1.5), rng.between(0.3, 0.7), 1.0) * width;
            if !is_lump && has_glass && rng.chance(GLASS_SHARE) {
                (kind, colour, size.y) = (ShardKind::Glass, GLASS_COLOUR.lerp(facade.light, 0.3), 0.03);
            } else if !is_lump && has_embers && rng.chance(EMBER_SHARE) {
                (kind, size) = (ShardKind::Ember, size * 0.6);
            } else if is_wall && rng.chance(0.5) {
                colour = facade.colour;
            }
            (rng.in_cube() * 0.5, size, Quat::from_scaled_axis(rng.in_cube() * PI))
        };
        let at = pose.transform_point(place * size);
        let outward = ((at - cube.pose.at).normalize_or_zero() * 0.7 + rng.on_sphere()).normalize_or(Vec3::Y);
        let mut velocity = breakage.velocity * rng.between(0.6, 1.05);
        let splash = (-velocity.y).max(0.0) * SPLASH * smoothstep(9.0, 3.0, at.y);
        let burst = (BURST_SPEED + splash) * rng.between(0.2, 1.0) / (0.7 + shard_size.max_element() * 0.6);
        velocity += outward * burst + Vec3::Y * (splash * rng.between(0.5, 2.6) + burst * 0.25);
        let falls = (2.0 * at.y.max(0.0) / gravity).sqrt();
        let lands = at.y > -1.0 && has_floor(sim, at + velocity * falls);
        let [seed, more_seed, ..] = rng.bits().to_le_bytes();
        Shard {
            at: if lands { at.with_y(at.y.max(0.3)) } else { at }.into(),
            life: rng.between(LIFE_SECONDS[0], LIFE_SECONDS[1]),
            velocity: velocity.into(),
            floor: if lands { 0.0 } else { VOID_METRES },
            size: shard_size.into(),
            gravity,
            turn: turn.to_array().map(|it| (it * 127.0) as i8),
            born: breakage.when.0.saturating_sub(1),
            colour: pack_colour(colour, if cube.burnt { 200 } else { 0 }),
            style: [kind as u8, finish as u8, seed, more_seed],
        }
    })
}

/// The same box, described so that it is thinnest along its own y.
fn laid_flat(pose: Pose, size: Vec3) -> (Pose, Vec3) {
    let turn =
        [Quat::from_rotation_z(FRAC_PI_2), Quat::IDENTITY, Quat::from_rotation_x(FRAC_PI_2)][size.min_position()];
    (Pose { turn: pose.turn * turn, ..pose }, (turn * size).abs())
}
