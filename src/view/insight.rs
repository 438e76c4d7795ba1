//! Build view's overlays: a cap of colour on each building, or on the floor.

use super::overlay::polygon;
use crate::content::{CHUNK_TILES, ChunkKind, Duty, TILE_METRES};
use crate::draw::{DrawList, Instance, Mesh, pack_colour};
use crate::math::flat;
use crate::sim::{BuildingInfo, PATCH_TILES, Sim, Status, Tile};
use crate::tools::Overlay;
use bytemuck::Zeroable;
use glam::{Quat, Vec3};

const GOOD: Vec3 = Vec3::new(0.06, 0.9, 0.22);
const FAIR: Vec3 = Vec3::new(1.0, 0.48, 0.03);
const BAD: Vec3 = Vec3::new(1.0, 0.03, 0.03);
const COOL: Vec3 = Vec3::new(0.05, 0.4, 1.0);
const RICH: Vec3 = Vec3::new(0.05, 0.8, 0.45);
const FLOOR: Vec3 = Vec3::new(0.1, 0.12, 0.28);
const RESTING: Vec3 = Vec3::splat(0.25);

/// Below this share of its speed, a building counts as held back.
pub const FULL_PACE: f32 = 0.93;

fn slab(list: &mut DrawList, at: Vec3, side: f32, colour: Vec3, glow: f32) {
    list.moving[Mesh::Cube as usize].push(Instance {
        at: at.into(),
        glow,
        turn: Quat::IDENTITY.into(),
        size: [side, 0.3, side],
        colour: pack_colour(colour * 0.1, 0),
        light: pack_colour(colour, 0),
        ..Instance::zeroed()
    });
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

fn pace(sim: &Sim, building: &BuildingInfo) -> Option<Vec3> {
    let speed = sim.factory().pace(building.id) * sim.factory().supplied(&sim.tuning().factory, building.id);
    Some(match building.status {
        Status::Ghost => return None,
        Status::Standby | Status::Dark | Status::Stopped => RESTING,
        Status::Standing => GOOD,
        _ if sim.factory().is_stalled(building.id) => BAD,
        _ if speed < FULL_PACE => FAIR,
        _ => GOOD,
    })
}

fn power(sim: &Sim, building: &BuildingInfo) -> Option<Vec3> {
    let design = sim.catalog()[building.prefab].building.as_ref().filter(|_| building.level > 0)?;
    if design.recipe.as_ref().is_some_and(|recipe| recipe.energy > 0) {
        return Some(if sim.factory().is_active(building.id) { GOOD } else { GOOD * 0.2 });
    }
    let drawing = if sim.factory().power().satisfaction() < FULL_PACE { BAD } else { FAIR };
    (design.battery > 0).then_some(COOL).or((design.power > 0 && design.tier > 1).then_some(drawing))
}

pub fn draw(list: &mut DrawList, sim: &Sim, overlay: Overlay) {
    let (here, tiles) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / TILE_METRES) as u32);
    let foot = |building: &BuildingInfo| sim.origin().tile_centre(building.tile);
    let mut sprinklers = Vec::new();
    match overlay {
        Overlay::Off => return,
        Overlay::Yield => {
            for (centre, tile_yield) in yield_patches(sim) {
                let colour = if tile_yield > 1.0 { RICH } else { BAD } * (tile_yield - 1.0).abs().min(0.5);
                let side = PATCH_TILES as f32 * TILE_METRES - 2.0;
                slab(list, centre - Vec3::Y * 0.1, side, FLOOR + colour * 1.3, 0.16);
                polygon(list, centre + Vec3::Y * 0.5, side * 0.5f32.sqrt(), 4, 0.7, colour * 6.0);
            }
            return;
        }
        Overlay::FireCover => {
            for building in sim.factory().guards_near(here, tiles * 2).filter(|building| building.level > 0) {
                let guard = sim.catalog()[building.prefab].building.as_ref().and_then(|design| design.guard.as_ref());
                let Some(guard) = guard.filter(|guard| guard.duty == Duty::Douses) else { continue };
                let is_wet = building.status == Status::Standing;
                polygon(
                    list,
                    sim.origin().point(building.top),
                    guard.range,
                    48,
                    0.8,
                    if is_wet { COOL } else { FAIR } * 1.5,
                );
                sprinklers.push((foot(&building), guard.range, is_wet));
            }
        }
        Overlay::Pace | Overlay::Power => {}
    }
    let cover = |building: &BuildingInfo| {
        let covering = sprinklers.iter().filter(|(at, range, _)| at.distance(foot(building)) <= *range);
        let colour = covering.map(|(.., is_wet)| *is_wet).max().map_or(BAD, |is_wet| if is_wet { COOL } else { FAIR });
        sim.catalog()[building.prefab].health.map(|_| colour)
    };
    let in_sight = sim.factory().buildings_near(here, tiles).filter(|building| building.tile.is_within(tiles, here));
    for building in in_sight.filter(|building| sim.catalog()[building.prefab].is_players()) {
        let colour = match overlay {
            Overlay::Pace => pace(sim, &building),
            Overlay::Power => power(sim, &building),
            _ => cover(&building),
        };
        colour
            .into_iter()
            .for_each(|colour| slab(list, sim.origin().point(building.top), TILE_METRES * 0.7, colour, 0.7));
    }
}
