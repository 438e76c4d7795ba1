//! Whether a building can go on a tile.

use super::buildings::buildable;
use crate::sim::scene::{EntityData, cubes_of, for_each_solid};
use crate::sim::state::{Sim, window};
use crate::sim::types::*;
use std::collections::{BTreeMap, BTreeSet};

/// What is on the ground in a box of tiles, apart from buildings. It is gathered once for any number of tiles.
pub struct PlacementMap {
    corners: [Tile; 2],
    obstructed: BTreeSet<Tile>,
    deposits: BTreeMap<Tile, ResourceId>,
    tier: u8,
}

/// What decides which tiles an entity covers.
type CoverColumns<'a> = (&'a PrefabRef, &'a Pose, Option<&'a Collidable>, Option<&'a Tower>);

impl Sim {
    /// Looks at some tiles once, so that each can then be checked cheaply.
    pub fn placement_map(&self, tiles: impl IntoIterator<Item = Tile>) -> PlacementMap {
        let (rules, scene, ring) = (self.rules(), &self.scene, &self.ring);
        let on_route = tiles.into_iter().filter(|tile| tile.is_on_ring() && ring.is_on_route(tile.chunk()));
        // A large building reaches beyond its anchor.
        let corners = Tile::bounds(on_route.flat_map(|tile| {
            let Footprint { low, high } = Footprint::new(tile, [Building::MAX_TILES; 2], 0);
            [low, high]
        }));
        let mut map = PlacementMap {
            corners: corners.unwrap_or([Tile { x: 0, z: 0 }; 2]),
            obstructed: BTreeSet::new(),
            deposits: BTreeMap::new(),
            tier: self.tier(),
        };
        let Some([low, high]) = corners else { return map };
        let [from, to] = [low, high].map(|tile| flat(scene.origin.tile_centre(tile)));
        let mut query = scene.world.query::<CoverColumns>();
        let (columns, near) = (query.view(), scene.near(from.midpoint(to), from.distance(to) / 2.0 + TILE_METRES));
        for cover in near.filter_map(|entity| columns.get(entity)) {
            map.add(rules, scene.origin, cover);
        }
        let stored = ring.stored.range(low.chunk() - 1..=high.chunk() + 1);
        let stored = stored.flat_map(|(chunk, entities)| entities.iter().map(|entity| (Origin(*chunk), entity)));
        let unspawned = ring.queue.iter().map(|entity| (scene.origin, entity)).chain(stored);
        for (origin, entity) in unspawned {
            let EntityData { kind, pose, collidable, tower, .. } = entity;
            map.add(rules, origin, (kind, pose, collidable.as_ref(), tower.as_ref()));
        }
        map
    }
}

impl PlacementMap {
    fn add(&mut self, rules: Rules, origin: Origin, (kind, pose, collidable, tower): CoverColumns) {
        /// A tile is clear if nothing is within this box, whose centre is a metre above the tile's.
        const CLEAR_METRES: Vec3 = Vec3::new(TILE_METRES * 0.4, 0.5, TILE_METRES * 0.4);
        let (prefab, [low, high]) = (&rules.catalog[kind.prefab], self.corners);
        let reach = collidable.map_or(0.0, |collidable| collidable.reach + CLEAR_METRES.x);
        let [first, last] = [-reach, reach].map(|side| origin.tile_at(flat(pose.at) + side));
        if last.x < low.x || first.x > high.x || last.z < low.z || first.z > high.z {
            return;
        }
        self.deposits.extend(prefab.deposit.map(|resource| (origin.tile_at(flat(pose.at)), resource)));
        if collidable.is_none() || prefab.mover.is_some() || prefab.building.is_some() {
            return;
        }
        for_each_solid(rules.catalog, kind, pose, cubes_of(tower, None), |solid| {
            let is_floor = solid.nearest(solid.centre() + Vec3::Y * 4096.0).y <= CLEAR_METRES.y;
            for x in (first.x.max(low.x)..=last.x.min(high.x)).filter(|_| !is_floor) {
                for tile in (first.z.max(low.z)..=last.z.min(high.z)).map(|z| Tile { x, z }) {
                    let probe = origin.tile_centre(tile) + Vec3::Y;
                    if (solid.nearest(probe) - probe).abs().cmplt(CLEAR_METRES).all() {
                        self.obstructed.insert(tile);
                    }
                }
            }
        });
    }

    /// No tower or other obstacle stands on it. Buildings are not counted.
    pub fn is_clear(&self, tile: Tile) -> bool {
        !self.obstructed.contains(&tile)
    }

    /// The anchor must be one of the tiles that the map was made for.
    pub fn check(&self, sim: &Sim, prefab: PrefabId, anchor: Tile, turns: u8) -> Result<(), Refusal> {
        let Sim { ring, scene, factory, .. } = sim;
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let rules = sim.rules();
        let design = buildable(rules, prefab).ok_or(Refusal::NotBuildable)?;
        require(design.tier <= self.tier, Refusal::Locked(design.tier))?;
        require(scene.tug().build_view, Refusal::NotInBuildView)?;
        Footprint::new(anchor, design.tiles, turns).tiles().try_for_each(|tile| {
            let chunk = tile.chunk();
            require(tile.is_on_ring() && ring.is_on_route(chunk) && !ring.is_span(rules, chunk), Refusal::NoGround)?;
            require(ring.last_open.is_none_or(|last| chunk <= last), Refusal::Unexplored)?;
            // What stands in an untouched chunk is known only while it is resident.
            require(
                window(rules, scene.origin).contains(&chunk) || ring.stored.contains_key(&chunk),
                Refusal::Unexplored,
            )?;
            require(factory.building_on(tile).is_none(), Refusal::Occupied)?;
            require(!self.obstructed.contains(&tile), Refusal::Obstructed)?;
            design.works.map_or(Ok(()), |it| require(self.deposits.get(&tile) == Some(&it), Refusal::NeedsDeposit(it)))
        })
    }
}
