//! Adds build view's overlay: a sign on each roof, or colour on the floor.

use crate::build_tools::is_mast;
use crate::view::prelude::*;
use bytemuck::Zeroable;

const FLOOR: Vec3 = Vec3::new(0.1, 0.12, 0.28);

/// Below this share of its speed, a building counts as held back.
pub const FULL_PACE: f32 = 0.93;

/// From this share of its heat limit, a building is near it.
pub const NEAR_HEAT_LIMIT: f32 = 0.85;

/// Heat must multiply a building's speed by this to be worth a sign.
const LEAST_HEAT_GAIN: f32 = 1.02;

/// `size` is its length and breadth, and `turn` is about the vertical.
fn add_slab(list: &mut DrawList, mesh: Mesh, (at, turn): (Vec3, f32), size: [f32; 2], colour: Vec3, glow: f32) {
    list.moving[mesh as usize].push(Instance {
        at: at.into(),
        glow,
        turn: Quat::from_rotation_y(turn).into(),
        size: [size[0], 0.3, size[1]],
        colour: pack_colour(colour * 0.1, 0),
        light: pack_colour(colour, 0),
        ..Instance::zeroed()
    });
}

/// Covers a building's roof, and hides its own lights.
fn add_lid(list: &mut DrawList, sim: &Sim, building: &BuildingInfo, colour: Vec3) {
    let size = (footprint_tiles(building) - 0.2) * TILE_METRES;
    add_slab(list, Mesh::Cube, (sim.origin().point(building.top), 0.0), size.into(), colour, 1.0);
}

/// A signal's shape, on a lid. Only `Bad` has a white lid, so that it stands out in any palette.
fn add_sign(list: &mut DrawList, sim: &Sim, building: &BuildingInfo, signal: Signal, palette: Palette) {
    add_lid(list, sim, building, if signal == Signal::Bad { Vec3::ONE } else { Vec3::ZERO });
    let (roof, side) = (sim.origin().point(building.top), footprint_tiles(building).min_element() * TILE_METRES);
    let mut add = |mesh, turn, shares: [f32; 2]| {
        let size = shares.map(|share| share * side);
        add_slab(list, mesh, (roof + Vec3::Y * 0.3, turn), size, signal.colour(palette), 0.7);
    };
    match signal {
        Signal::Good => add(Mesh::Cylinder, 0.0, [0.66; 2]),
        Signal::Fair => add(Mesh::Cube, FRAC_PI_4, [0.54; 2]),
        Signal::Bad => [FRAC_PI_4, -FRAC_PI_4].into_iter().for_each(|turn| add(Mesh::Cube, turn, [0.9, 0.22])),
        Signal::Cool => add(Mesh::Ring, 0.0, [0.74; 2]),
        Signal::Resting => add(Mesh::Cube, 0.0, [0.2, 0.66]),
    }
}

/// The centre and the yield of each patch of ground in sight whose yield is not 1.
pub fn yield_patches(sim: &Sim) -> impl Iterator<Item = (Vec3, f32)> {
    let (here, patches) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / TILE_METRES) as i32 / PATCH_TILES + 1);
    let along = (-patches..=patches).map(move |nth| (here.x.div_euclid(PATCH_TILES) + nth) * PATCH_TILES);
    let corners = along.flat_map(|x| (0..CHUNK_TILES).step_by(PATCH_TILES as usize).map(move |z| Tile { x, z }));
    let to_centre = Vec3::new(1.0, 0.0, 1.0) * (PATCH_TILES - 1) as f32 * TILE_METRES / 2.0;
    let patches = corners.map(move |tile| (sim.origin().tile_centre(tile) + to_centre, sim.tile_yield(tile)));
    patches.filter(|(centre, tile_yield)| {
        let [low, high] = sim.limits();
        let has_ground = (low.x..high.x).contains(&centre.x) && sim.chunk_at(centre.x).kind != ChunkKind::Span;
        *tile_yield != 1.0 && has_ground && flat(*centre).distance(sim.tug().at) < sim.fog()
    })
}

fn pace_signal(sim: &Sim, building: &BuildingInfo) -> Option<Signal> {
    let (factory, tuning) = (sim.factory(), &sim.tuning().factory);
    // Overheating holds it back, but a boost does not make up for a shortage.
    let supplied = factory.utilisation(building.id) * factory.speed_share(tuning, building.id);
    let speed = supplied.min(factory.pace(tuning, building.id));
    Some(match building.status {
        Status::Ghost => return None,
        Status::Standing if is_mast(sim, building.prefab) => return None,
        Status::Standby | Status::Dark | Status::Stopped | Status::Held => Signal::Resting,
        Status::Standing => Signal::Good,
        Status::Full(_) if factory.is_stalled(building.id) => Signal::Resting,
        _ if factory.is_stalled(building.id) => Signal::Bad,
        _ if speed < FULL_PACE => Signal::Fair,
        _ => Signal::Good,
    })
}

fn power_signal(sim: &Sim, building: &BuildingInfo) -> Option<Signal> {
    let design = sim.catalog()[building.prefab].building.as_ref().filter(|_| building.level > 0)?;
    if design.recipe.as_ref().is_some_and(|recipe| recipe.energy > 0) {
        return Some(if sim.factory().is_active(building.id) { Signal::Good } else { Signal::Resting });
    }
    let drawing = if sim.factory().power().satisfaction() < FULL_PACE { Signal::Bad } else { Signal::Fair };
    (design.battery > 0).then_some(Signal::Cool).or((design.power > 0 && design.tier > 1).then_some(drawing))
}

/// A recipe that gains from heat may be over its limit and still faster than when cold; it is overheated all the same.
fn heat_signal(sim: &Sim, building: &BuildingInfo) -> Option<Signal> {
    let heat = sim.factory().heat(&sim.tuning().factory, building.id).filter(|_| building.level > 0)?;
    match heat {
        _ if heat.is_over() => Some(Signal::Bad),
        _ if heat.factor >= LEAST_HEAT_GAIN => Some(Signal::Good),
        _ => (heat.degrees >= heat.limit * NEAR_HEAT_LIMIT).then_some(Signal::Fair),
    }
}

pub fn extract_overlay(list: &mut DrawList, sim: &Sim, overlay: Overlay, palette: Palette) {
    let (here, tiles) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / TILE_METRES) as u32);
    let foot = |building: &BuildingInfo| sim.origin().point(building.top).with_y(0.0);
    let sprinkler_signal = |is_wet: bool| if is_wet { Signal::Cool } else { Signal::Fair };
    let mut sprinklers = Vec::new();
    match overlay {
        _ if !sim.tug().build_view => return,
        Overlay::Off | Overlay::Lanes => return,
        Overlay::Yield => {
            for (centre, tile_yield) in yield_patches(sim) {
                let signal = if tile_yield > 1.0 { Signal::Good } else { Signal::Bad };
                let colour = signal.colour(palette) * (tile_yield - 1.0).abs().min(0.5);
                let side = PATCH_TILES as f32 * TILE_METRES - 2.0;
                add_slab(list, Mesh::Cube, (centre - Vec3::Y * 0.1, 0.0), [side; 2], FLOOR + colour * 1.3, 0.16);
                polygon(list, centre + Vec3::Y * 0.5, side * 0.5f32.sqrt(), 4, 0.7, colour * 6.0);
            }
            return;
        }
        Overlay::FireCover => {
            for building in sim.factory().guards_near(here, tiles * 2).filter(|building| building.level > 0) {
                let guard = sim.catalog()[building.prefab].building.as_ref().and_then(|design| design.guard.as_ref());
                let Some(guard) = guard.filter(|guard| guard.duty == Duty::Douses) else { continue };
                let is_wet = building.status == Status::Standing;
                let colour = sprinkler_signal(is_wet).colour(palette) * 1.5;
                polygon(list, sim.origin().point(building.top), guard.range, 48, 0.8, colour);
                sprinklers.push((foot(&building), guard.range, is_wet));
            }
        }
        Overlay::Pace | Overlay::Power | Overlay::Heat => {}
    }
    let cover = |building: &BuildingInfo| {
        let covering = sprinklers.iter().filter(|(at, range, _)| at.distance(foot(building)) <= *range);
        let signal = covering.map(|(.., is_wet)| *is_wet).max().map_or(Signal::Bad, sprinkler_signal);
        sim.catalog()[building.prefab].health.map(|_| signal)
    };
    let in_sight = sim.factory().buildings_near(here, tiles).filter(|building| building.tile.is_within(tiles, here));
    for building in in_sight.filter(|building| sim.catalog()[building.prefab].is_players()) {
        let signal = match overlay {
            Overlay::Pace => pace_signal(sim, &building),
            Overlay::Power => power_signal(sim, &building),
            Overlay::Heat => heat_signal(sim, &building),
            _ => cover(&building),
        };
        signal.into_iter().for_each(|signal| add_sign(list, sim, &building, signal, palette));
    }
}
