//! Chooses the next job, from the beacon's order and from what it can see of the factory.

use super::assessment::{Assessment, upgrades, wanted};
use super::explored_map::{ExploredMap, middle};
use super::job::{Job, PLAN_TICKS};
use super::production_plan::ProductionPlan;
use super::recipes::{RecipeIndex, simplest};
use super::{construction::SiteBuilder, defence::Defence, edits::Edit, owned_buildings::OwnedBuildings, salvage};
use crate::autopilot::prelude::*;

/// It starts to build once it has this share of the salvage, so that the factory runs while it gathers the rest.
const HEAD_START: f32 = 0.3;

/// Less salvage than this is not worth planning on.
const MIN_SALVAGE: f32 = 250.0;

/// How often the assessment is logged.
const REPORT_TICKS: Ticks = 30 * TICKS_PER_SECOND;

/// The district that it is salvaging.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct District {
    chunk: ChunkIndex,
    is_ramming: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Planner {
    pub map: ExploredMap,
    /// Edits that there was no free tile for.
    pub failed_edits: Vec<Edit>,
    district: Option<District>,
}

impl Planner {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        self.map.is_valid(sim) && self.district.is_none_or(|district| is_valid_chunk(district.chunk))
    }

    pub fn plan(&mut self, sim: &Sim, beacon: &BeaconView, lost: u32) -> Job {
        let site = beacon.tile.chunk();
        let spent: Vec<_> = ResourceId::all(sim.catalog()).filter(|it| self.is_spent(sim, *it, site)).collect();
        let (recipes, owned) = (RecipeIndex::new(sim, &self.map, site, &spent), OwnedBuildings::new(sim, site));
        let defence = Defence { sim, owned: &owned, beacon: beacon.tile, waves: sim.forecast(), lost };
        let lasts = seconds(beacon.sector.siege + sim.tuning().beacon.trial);
        let production = ProductionPlan::new(sim, &recipes, &owned, &wanted(sim, beacon, &defence), lasts);
        let salvage = self.salvage(sim, &recipes, &production);
        let assessment = Assessment { sim, beacon, recipes: &recipes, owned: &owned, production: &production, salvage };

        if sim.now().0 % REPORT_TICKS < PLAN_TICKS {
            tracing::debug!("{}", assessment.describe());
        }
        self.next_job(&assessment, &defence)
    }

    /// In order: upgrades, objectives and the current district; then building or a new district; then the beacon.
    fn next_job(&mut self, assessment: &Assessment, defence: &Defence) -> Job {
        let &Assessment { sim, beacon, recipes, owned, production, .. } = assessment;
        let site = owned.site;

        let is_quiet = beacon.stage != BeaconStage::Feeding;
        if let Some(upgrade) = upgrades(sim).find(|id| is_quiet && sim.can_fit(*id).is_ok()) {
            return Job::Fit(upgrade);
        }
        if let Some(job) = self.objective(assessment).or_else(|| self.work_district(assessment)) {
            return job;
        }
        let here = sim.origin().chunk_at(sim.tug().at.x);
        if let Some(edit) = (here - 1..=here + 1).find_map(|chunk| salvage::idle_crane(owned, chunk)) {
            return Job::Edit(edit, Activity::Gathering);
        }
        let builder = SiteBuilder { sim, map: &self.map, recipes, owned, production, centre: beacon.tile };
        if let Some(edit) = owned.within(here).find_map(|it| builder.stop_if_surplus(it)) {
            return Job::Edit(edit, Activity::Building);
        }
        let mut edits = builder.edits();
        edits.extend(defence.edits(&self.map));
        edits.extend((0..site).find_map(|chunk| salvage::producer_for_store(sim, recipes, owned, chunk)));
        edits.retain(|edit| !self.failed_edits.contains(edit));
        let unseen = self.map.unseen(site, sim.origin().tile_at(sim.tug().at));
        let building =
            unseen.map(Job::Visit).or((!edits.is_empty()).then(|| Job::Edit(edits.swap_remove(0), Activity::Building)));

        let is_early =
            assessment.salvage.iter().any(|(it, share)| *share < HEAD_START && self.is_on_the_way(sim, *it, site));
        let is_due = is_quiet && !(building.is_some() && (here == site || !is_early));
        if let Some(job) = is_due.then(|| self.start_district(assessment)).flatten().or(building) {
            return job;
        }
        let is_ready = is_quiet && defence.is_armed() && assessment.is_ready();
        let tidying = (0..site).filter(|_| is_quiet).find_map(|chunk| salvage::idle_crane(owned, chunk));
        if is_ready { Job::Start } else { tidying.map_or(Job::Wait, |edit| Job::Edit(edit, Activity::Gathering)) }
    }

    /// Scarcest first, but scrap last, since every tower yields it.
    fn salvage(&self, sim: &Sim, recipes: &RecipeIndex, production: &ProductionPlan) -> Vec<(ResourceId, f32)> {
        let share = |it| (it, (sim.owned(it) as f32 + self.map.gathering(sim.now(), it)) / production.needs[it]);
        let needed =
            ResourceId::all(sim.catalog()).filter(|it| recipes.producer(*it).is_none() && production.needs[*it] >= 1.0);
        let mut short: Vec<_> = needed.map(share).filter(|(_, share)| *share < 1.0).collect();
        short.sort_by_key(|(it, share)| (*it == sim.tuning().factory.drift, share.to_bits()));
        short
    }

    fn has_towers(&self, chunk: ChunkIndex) -> bool {
        self.map.unseen(chunk, middle(chunk)).is_some() || self.map.towers(chunk).any(|it| self.map.would_ram(&it))
    }

    /// The districts before the site that may still yield a resource.
    fn districts(&self, sim: &Sim, resource: ResourceId, site: ChunkIndex) -> Vec<ChunkIndex> {
        let is_district = |chunk| sim.chunk(chunk).kind == ChunkKind::District;
        (0..site).filter(|it| is_district(*it) && yields(sim, *it, resource) && self.has_towers(*it)).collect()
    }

    /// It is salvage, and no district before the site has any left.
    fn is_spent(&self, sim: &Sim, resource: ResourceId, site: ChunkIndex) -> bool {
        let left = sim.owned(resource) as f32 + self.map.gathering(sim.now(), resource);
        sim.catalog()[resource].heap.is_some() && left < MIN_SALVAGE && self.districts(sim, resource, site).is_empty()
    }

    fn is_on_the_way(&self, sim: &Sim, resource: ResourceId, site: ChunkIndex) -> bool {
        self.districts(sim, resource, site).iter().any(|chunk| *chunk >= sim.origin().chunk_at(sim.tug().at.x))
    }

    fn start_district(&mut self, assessment: &Assessment) -> Option<Job> {
        let (sim, site) = (assessment.sim, assessment.beacon.tile.chunk());
        let here = sim.origin().chunk_at(sim.tug().at.x);
        let choices = assessment.salvage.iter().flat_map(|(resource, _)| {
            let is_common = *resource == sim.tuning().factory.drift;
            self.districts(sim, *resource, site).into_iter().map(move |chunk| (is_common, chunk.abs_diff(here), chunk))
        });
        let Some((.., chunk)) = choices.min() else {
            // No district is left. The magnet is used only for a resource that has run out and is needed now.
            let is_starved = |it: &ResourceId| {
                let is_called_for = assessment.production.draws[*it] + assessment.owned.owed[*it] > 0.0;
                let is_only_in_hold = sim.owned(*it) == u64::from(sim.hold().amount(*it));
                is_called_for && is_only_in_hold && self.map.gathering(sim.now(), *it) < 1.0
            };
            return assessment.salvage.iter().map(|(it, _)| *it).find(is_starved).map(Job::Collect);
        };
        self.district = Some(District { chunk, is_ramming: true });
        Some(Job::Wreck(chunk))
    }

    /// It topples the whole district before it builds there, or towers would fall on its buildings.
    fn work_district(&mut self, assessment: &Assessment) -> Option<Job> {
        let &Assessment { sim, owned, .. } = assessment;
        let District { chunk, is_ramming } = self.district?;
        let is_ramming = is_ramming && self.has_towers(chunk);
        self.district = Some(District { chunk, is_ramming });
        if is_ramming {
            return Some(Job::Wreck(chunk));
        }
        let edit = salvage::next_edit(assessment, &self.map, chunk).filter(|edit| !self.failed_edits.contains(edit));
        let Some(edit) = edit else {
            self.district = None;
            return None;
        };
        // Only the magnet can pay for the first reclaimer.
        let (_, reclaimer) = simplest(sim, |it| it.reclaims.is_some())?;
        let lacking = reclaimer.cost.iter().find(|(it, cost)| sim.owned(*it) < u64::from(*cost));
        let has_one = owned.within(chunk).any(|it| it.design.reclaims.is_some());
        Some(match lacking.filter(|_| !has_one) {
            Some((resource, _)) => Job::Collect(*resource),
            None => Job::Edit(edit, Activity::Gathering),
        })
    }

    /// It follows the opening's objectives, as a new player would. Later ones are met on the way to the order.
    fn objective(&self, &Assessment { sim, beacon, owned, .. }: &Assessment) -> Option<Job> {
        let (objective, _) = sim.objective().filter(|_| sim.lit_at().is_empty())?;
        let prefab = match objective.task {
            Task::Topple | Task::Gather | Task::Burn if objective.resource.is_none() => return Some(Job::Objective),
            Task::Build => objective.prefab?,
            _ => return None,
        };
        let design = sim.catalog()[prefab].building.as_ref()?;
        if owned.all.iter().filter(|it| it.info.prefab == prefab).count() >= objective.count as usize {
            return None;
        }
        let tug = sim.origin().tile_at(sim.tug().at);
        let edit = if design.reclaims.is_some() {
            salvage::reclaimer(sim, &self.map, tug.chunk())?
        } else {
            let dock = sim.factory().docks(sim.catalog()).map(|it| it.tile).min_by_key(|it| it.distance_squared(tug));
            // A building that costs only salvage comes first, so it goes beside an existing store.
            let is_first = design.cost.iter().all(|(it, _)| sim.catalog()[*it].heap.is_some());
            Edit::Place(Plan::new(prefab), dock.filter(|_| is_first).unwrap_or(beacon.tile))
        };
        (self.district.is_none() && !self.failed_edits.contains(&edit)).then_some(Job::Edit(edit, Activity::Building))
    }
}

fn yields(sim: &Sim, chunk: ChunkIndex, resource: ResourceId) -> bool {
    resource == sim.tuning().factory.drift || sim.material_in(chunk) == Some(resource)
}
