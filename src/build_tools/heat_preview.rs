//! The heat that planned buildings would give, and find.

use super::plans::anchors;
use crate::sim::{Footprint, Plan, Sim, Tile};
use std::collections::BTreeMap;

/// It is worked out for each frame, and so not for more buildings than this.
const MAX_BUILDINGS: usize = 256;

#[derive(Clone, Default)]
pub struct HeatPreview {
    /// The degrees, and the share of speed, that they would add to each tile.
    pub tiles: BTreeMap<Tile, [f32; 2]>,
    /// The degrees at the planned machine that would be nearest its limit, or furthest over; and that limit.
    pub hottest: Option<[f32; 2]>,
    /// The standing buildings that they would take over their limits.
    pub overheated: Vec<Tile>,
    /// There were too many buildings, so the rest is empty.
    pub is_skipped: bool,
}

impl HeatPreview {
    /// Only the tiles, since what a standing building gives is already counted.
    pub fn of_standing(sim: &Sim, anchor: Tile, plan: &Plan) -> HeatPreview {
        let mut preview = HeatPreview::default();
        preview.add_influence(sim, anchor, plan);
        preview
    }

    /// As if all of them worked.
    pub fn of_new(sim: &Sim, plans: &[(Tile, Plan)]) -> HeatPreview {
        let (mut preview, factory, tuning) = (HeatPreview::default(), sim.factory(), &sim.tuning().factory);
        if plans.len() > MAX_BUILDINGS {
            return HeatPreview { is_skipped: true, ..preview };
        }
        plans.iter().for_each(|(anchor, plan)| preview.add_influence(sim, *anchor, plan));
        let against_limit = |(anchor, plan): &(Tile, Plan)| {
            let recipe = plan.settings.recipe_of(sim.catalog()[plan.prefab].building.as_ref()?)?;
            let degrees = preview.degrees(sim, plan.footprint(sim.catalog(), *anchor));
            Some([degrees, recipe.heat_limit.unwrap_or(tuning.heat_limit) as f32])
        };
        let hottest = plans.iter().filter_map(against_limit).max_by(|a, b| (a[0] - a[1]).total_cmp(&(b[0] - b[1])));
        let goes_over = |anchor: &Tile| {
            let Some(building) = factory.building_on(*anchor) else { return false };
            let heat = factory.heat(tuning, building.id);
            heat.is_some_and(|heat| !heat.is_over() && preview.degrees(sim, building.footprint()) > heat.limit)
        };
        let warmed = preview.tiles.iter().filter(|(_, [degrees, _])| *degrees > 0.0).map(|(tile, _)| *tile);
        let overheated = anchors(sim, warmed).into_iter().filter(goes_over).collect();
        HeatPreview { hottest, overheated, ..preview }
    }

    fn add_influence(&mut self, sim: &Sim, anchor: Tile, plan: &Plan) {
        let catalog = sim.catalog();
        let design = catalog[plan.prefab].building.as_ref().filter(|_| plan.influence(catalog, 1) != [0.0; 2]);
        let (Some(reach), own) = (design.map(|it| it.affects as i32), plan.footprint(catalog, anchor)) else { return };
        let shifted = |corner: Tile, by: i32| Tile { x: corner.x + by, z: corner.z + by };
        let around = Footprint { low: shifted(own.low, -reach), high: shifted(own.high, reach) };
        for tile in around.tiles().filter(|tile| tile.is_on_ring()) {
            let distance = own.distance(Footprint { low: tile, high: tile });
            if distance > 0 {
                let ([degrees, boost], sum) = (plan.influence(catalog, distance), self.tiles.entry(tile).or_default());
                *sum = [sum[0] + degrees, sum[1] + boost];
            }
        }
    }

    /// A large building takes the effect on its nearest tile, which is the strongest.
    fn degrees(&self, sim: &Sim, footprint: Footprint) -> f32 {
        let added = footprint.tiles().filter_map(|tile| Some(self.tiles.get(&tile)?[0]));
        (sim.factory().degrees_at(footprint) + added.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)).max(0.0)
    }
}
