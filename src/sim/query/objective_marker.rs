//! Where the current objective is best met. Only a named target gives away what the fog hides and the map does not show.

use super::entity_view::EntityView;
use super::side_objectives::ObjectiveView;
use crate::content::{Objective, Recipe};
use crate::sim::scene::EntityData;
use crate::sim::state::Sim;
use crate::sim::types::*;

/// A pin floats this far above the ground.
const PIN_METRES: f32 = 4.0;

impl Sim {
    pub fn objective_marker(&self) -> Option<Vec3> {
        self.marker_of(&self.listed_objective()?)
    }

    pub fn marker_of(&self, &ObjectiveView { objective, scope, .. }: &ObjectiveView) -> Option<Vec3> {
        if let Some(name) =
            objective.pin.as_ref().or(objective.target.as_ref().filter(|_| objective.task != Task::Counter))
        {
            // What is left of its targets in such a chunk is resident, or among those that stored chunks hold.
            let is_done = |chunk: &ChunkIndex| {
                objective.task == Task::Destroy
                    && objective.pin.is_none()
                    && (self.resident().contains(chunk) || self.ring.stored.contains_key(chunk))
            };
            let chunks = || {
                self.chunks_with(scope, name)
                    .find(|it| !is_done(it))
                    .into_iter()
                    .chain(self.chunks_holding(scope, name))
            };
            let far = || chunks().min_by_key(|it| it.abs_diff(self.tug_chunk())).map(|it| self.place_in(it, name));
            return Some(self.nearest_named(scope, name).map(|(_, at)| at).or_else(far)? + Vec3::Y * PIN_METRES);
        }
        let beacon = || self.dark_beacon().map(|tile| self.pin(tile));
        match objective.task {
            Task::Topple | Task::Burn | Task::Tear | Task::Blast => self.tower(None),
            Task::Gather => self.rubble_for(objective.resource),
            Task::Rescue => self.nearest(self.fog(), 6.0, |it| it.prefab.cage.is_some()),
            Task::Destroy => self.nearest(self.fog() / 2.0, 12.0, |it| Some(it.kind) == objective.prefab && it.whole),
            Task::Build => self.site_for(objective).or_else(beacon),
            Task::Make | Task::Stock => self.salvage_for(objective.resource?).or_else(|| self.store()).or_else(beacon),
            Task::Link | Task::Thread => self.hoop(),
            Task::Reach => self.hoop().or_else(beacon),
            Task::Light | Task::Feed | Task::Arm | Task::Siege => beacon(),
            Task::Supply => {
                let supply = self.order_supply(&self.makers())?;
                let salvage = supply.weakest().filter(|it| it.link.maker.is_none());
                salvage.and_then(|it| self.rubble_for(Some(it.link.resource))).or_else(beacon)
            }
            Task::Upkeep => self.upkeeps().last().map(|it| self.pin(it.tile)),
            Task::Enter
            | Task::Counter
            | Task::Uncover
            | Task::Travel
            | Task::Fit
            | Task::Rate
            | Task::Carry
            | Task::Control
            | Task::Limit => None,
        }
    }

    fn pin(&self, tile: Tile) -> Vec3 {
        self.origin().tile_centre(tile) + Vec3::Y * PIN_METRES
    }

    fn dark_beacon(&self) -> Option<Tile> {
        let landmarks = self.factory.landmarks(self.catalog());
        landmarks.filter(|(it, design)| design.beacon.is_some() && it.level == 0).map(|(it, _)| it.tile).min()
    }

    /// The chunks that the tug may fly over, nearest first.
    fn open_chunks(&self) -> Vec<ChunkIndex> {
        let mut chunks: Vec<_> = (0..=self.origin().chunk_at(self.limits()[1].x)).collect();
        chunks.sort_by_key(|chunk| (chunk.abs_diff(self.tug_tile().chunk()), -chunk));
        chunks
    }

    fn nearest(&self, within: f32, height: f32, wanted: impl Fn(&EntityView) -> bool) -> Option<Vec3> {
        let ([low, high], mut best) = (self.limits(), None);
        self.for_each_where(
            |_, at| flat(at).distance(self.tug().at) < within && (low.x..=high.x).contains(&at.x),
            |entity| {
                let rank = (flat(entity.pose.at).distance(self.tug().at).to_bits(), entity.id);
                if wanted(entity) && best.is_none_or(|(best, _)| rank < best) {
                    best = Some((rank, entity.pose.at + Vec3::Y * height));
                }
            },
        );
        best.map(|(_, at)| at)
    }

    /// The hoop of the first unlit span, or the far end of that span while the fog hides the hoop.
    fn hoop(&self) -> Option<Vec3> {
        let dark = self.open_chunks().into_iter().filter(|chunk| self.is_dark_span(*chunk));
        // A missed hoop matters only to what is built.
        let span = dark.filter(|chunk| self.scenario().building || *chunk >= self.tug_tile().chunk()).min()?;
        let is_wanted = |it: &EntityView| it.prefab.hoop.is_some() && self.origin().chunk_at(it.pose.at.x) == span;
        let far_end = Tile { x: (span + 1) * CHUNK_TILES - 2, z: CHUNK_TILES / 2 };
        self.nearest(self.fog(), 0.0, is_wanted).or(Some(self.pin(far_end)))
    }

    /// A tower in sight that yields this; or else the nearest other district that does.
    fn tower(&self, material: Option<ResourceId>) -> Option<Vec3> {
        let yields = |chunk| material.is_none() || self.material_in(chunk) == material;
        let is_wanted =
            |it: &EntityView| it.whole && it.can_be_felled() && yields(self.origin().chunk_at(it.pose.at.x));
        self.nearest(self.fog(), 9.0, is_wanted).or_else(|| {
            let is_district = |chunk: &ChunkIndex| self.chunk(*chunk).kind == ChunkKind::District && yields(*chunk);
            let is_unbroken = |chunk: &ChunkIndex| {
                let stored = self.ring.stored.get(chunk);
                let stands = |it: &EntityData| it.body.is_none() && it.tower.as_ref().is_some_and(|it| it.whole);
                *chunk != self.tug_tile().chunk() && stored.is_none_or(|entities| entities.iter().any(stands))
            };
            let district = self.open_chunks().into_iter().filter(is_district).find(is_unbroken)?;
            Some(self.origin().centre_of(district) + Vec3::Y * PIN_METRES)
        })
    }

    fn heap(&self, resource: Option<ResourceId>) -> Option<Vec3> {
        let ([low, high], here) = (self.limits(), self.tug_tile());
        let heaps = self.factory.rubble_near(here, 16).filter(|(_, kind, _)| resource.is_none_or(|it| it == *kind));
        let tiles = heaps.map(|(tile, ..)| tile).filter(|tile| (low.x..=high.x).contains(&self.pin(*tile).x));
        let on_ground = tiles.filter(|tile| self.chunk(tile.chunk()).kind != ChunkKind::Span);
        on_ground.min_by_key(|tile| tile.distance_squared(here)).map(|tile| self.pin(tile))
    }

    /// The nearest of the player's stores, if one is within a chunk's length or so.
    fn store(&self) -> Option<Vec3> {
        let stores = self.factory.buildings_near(self.tug_tile(), CHUNK_TILES as u32 * 3 / 2).filter(|it| {
            let prefab = &self.catalog()[it.prefab];
            it.level > 0 && prefab.is_players() && prefab.building.as_ref().is_some_and(|it| it.stores.is_some())
        });
        stores.min_by_key(|it| it.tile.distance_squared(self.tug_tile())).map(|it| self.pin(it.tile))
    }

    /// The next step in getting rubble: somewhere to unload, a heap or a cube that will be one, or a tower.
    fn rubble_for(&self, resource: Option<ResourceId>) -> Option<Vec3> {
        let is_full = self.hold().total() >= self.tuning().tug.hold;
        let material = resource.filter(|it| *it != self.tuning().factory.drift);
        let fallen = || self.heap(resource).or_else(|| self.nearest(self.fog(), 0.0, |it| it.loose));
        is_full.then(|| self.store()).flatten().or_else(fallen).or_else(|| self.tower(material))
    }

    /// Where to get the salvage that the main recipe for some goods takes, if the stores have little.
    fn salvage_for(&self, goods: ResourceId) -> Option<Vec3> {
        let designs = self.catalog().prefabs.iter().filter(|it| it.is_buildable()).flat_map(|it| &it.building);
        let mut recipes = designs.flat_map(|design| &design.recipe);
        let recipe = recipes.find(|recipe| recipe.makes.iter().any(|(made, _)| *made == goods))?;
        let (salvage, _) = recipe.takes.iter().find(|(it, _)| self.catalog()[*it].heap.is_some())?;
        let plenty = self.tuning().tug.hold / 2;
        let is_short =
            self.hold().amount(*salvage) < plenty && self.factory.stock_at(self.tug_tile(), *salvage) < plenty.into();
        is_short.then(|| self.rubble_for(Some(*salvage)))?
    }

    /// Where a building would be of most use, or where to get the rubble that it costs.
    fn site_for(&self, objective: &Objective) -> Option<Vec3> {
        let prefab = objective.prefab?;
        let design = self.catalog()[prefab].building.as_ref()?;
        if design.palette.is_none() {
            return self.nearest(CHUNK_METRES * 2.0, 9.0, |it| {
                it.prefab.works_as == Some(prefab) && it.whole && !it.is_building
            });
        }
        let is_short = |(it, amount): &&(ResourceId, u32)| {
            self.catalog()[*it].heap.is_some() && self.owned(*it) < u64::from(*amount)
        };
        let takes_rubble = |recipe: &Recipe| recipe.takes.iter().any(|(it, _)| self.catalog()[*it].heap.is_some());
        let mut near = self.factory.buildings_near(self.tug_tile(), CHUNK_TILES as u32);
        if let Some(ghost) = near.find(|it| it.prefab == prefab && it.level == 0) {
            return Some(self.pin(ghost.tile));
        }
        match (design.cost.iter().find(is_short), design.works) {
            (Some((salvage, _)), _) => self.rubble_for(Some(*salvage)),
            (None, Some(deposit)) => self.nearest(self.fog(), PIN_METRES, |it| it.prefab.deposit == Some(deposit)),
            (None, None) if design.reclaims.is_some() => self.heap(None).or_else(|| self.tower(None)),
            (None, None) if design.lifts.is_some() => self.tower(None),
            // Once the beacon is found, all but what works on rubble belongs beside it.
            (None, None) if self.campaign.reached && !design.recipe.iter().any(takes_rubble) => None,
            (None, None) => self.store(),
        }
    }
}
