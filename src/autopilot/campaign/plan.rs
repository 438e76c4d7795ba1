//! Chooses the next job, from the beacon's order and from what it can see of the factory.

use super::atlas::middle;
use super::bill::Bill;
use super::book::{Book, plainest};
use super::defence::Defence;
use super::edits::Edit;
use super::estate::Estate;
use super::outlook::{Outlook, upgrades, wanted};
use super::works::Works;
use super::{Campaign, Job, PLAN_TICKS, harvest};
use crate::autopilot::timeline::Activity;
use crate::content::{ChunkKind, ResourceId, Task};
use crate::math::{TICKS_PER_SECOND, Ticks, seconds};
use crate::sim::{BeaconView, ChunkIndex, Command, Plan, Sim, Stage};

/// It goes to lay out the works once it has this share of their salvage, so that they run while it wins the rest.
const HEAD_START: f32 = 0.3;

/// Less salvage than this is not worth planning on.
const DREGS: f32 = 250.0;

/// It logs its outlook this often.
const REPORT_TICKS: Ticks = 30 * TICKS_PER_SECOND;

/// The district that it is working.
#[derive(Clone, Copy, Debug)]
pub struct District {
    chunk: ChunkIndex,
    is_ramming: bool,
}

impl Campaign {
    pub(super) fn plan(&mut self, sim: &Sim, beacon: &BeaconView) -> Job {
        let site = beacon.tile.chunk();
        let spent: Vec<_> = ResourceId::all(sim.catalog()).filter(|it| self.is_spent(sim, *it, site)).collect();
        let (book, estate) = (Book::new(sim, &self.atlas, site, &spent), Estate::new(sim, site));
        let defence = Defence { sim, estate: &estate, beacon: beacon.tile, waves: sim.forecast(), lost: self.sieges };
        let lasts = seconds(beacon.sector.siege + sim.tuning().beacon.trial);
        let bill = Bill::new(sim, &book, &estate, &wanted(sim, beacon, &defence), lasts);
        let salvage = self.salvage(sim, &book, &bill);
        let outlook = Outlook { sim, beacon, book: &book, estate: &estate, bill: &bill, salvage };

        if sim.now().0 % REPORT_TICKS < PLAN_TICKS {
            tracing::debug!("{}", outlook.describe());
        }
        self.next_job(&outlook, &defence)
    }

    /// What is at hand comes first; then the works or a district; and last the beacon.
    fn next_job(&mut self, outlook: &Outlook, defence: &Defence) -> Job {
        let &Outlook { sim, beacon, book, estate, bill, .. } = outlook;
        let site = estate.site;

        let is_quiet = beacon.stage != Stage::Feeding;
        if let Some(upgrade) = upgrades(sim).find(|id| is_quiet && sim.can_fit(*id).is_ok()) {
            return Job::Give(Command::Fit(upgrade));
        }
        if let Some(job) = self.objective(outlook).or_else(|| self.work_district(outlook)) {
            return job;
        }
        let here = sim.origin().chunk_at(sim.tug().at.x);
        if let Some(edit) = (here - 1..=here + 1).find_map(|chunk| harvest::idle_crane(estate, chunk)) {
            return Job::Edit(edit, Activity::Gathering);
        }
        let works = Works { sim, atlas: &self.atlas, book, estate, bill, centre: beacon.tile };
        if let Some(edit) = estate.within(here).find_map(|it| works.halt(it)) {
            return Job::Edit(edit, Activity::Building);
        }
        let mut edits = works.edits();
        edits.extend(defence.edits(&self.atlas));
        edits.extend((0..site).find_map(|chunk| harvest::foundry(sim, book, estate, chunk)));
        edits.retain(|edit| !self.hopeless.contains(edit));
        let unseen = self.atlas.unseen(site, sim.origin().tile_at(sim.tug().at));
        let works =
            unseen.map(Job::Visit).or((!edits.is_empty()).then(|| Job::Edit(edits.swap_remove(0), Activity::Building)));

        let is_early =
            outlook.salvage.iter().any(|(it, share)| *share < HEAD_START && self.is_on_the_way(sim, *it, site));
        let is_due = is_quiet && !(works.is_some() && (here == site || !is_early));
        if let Some(job) = is_due.then(|| self.start_district(outlook)).flatten().or(works) {
            return job;
        }
        let is_ready = is_quiet && defence.is_armed() && outlook.is_ready();
        let tidying = (0..site).filter(|_| is_quiet).find_map(|chunk| harvest::idle_crane(estate, chunk));
        if is_ready { Job::Start } else { tidying.map_or(Job::Wait, |edit| Job::Edit(edit, Activity::Gathering)) }
    }

    /// Shortest first, but what every tower leaves comes last, since the rest brings it too.
    fn salvage(&self, sim: &Sim, book: &Book, bill: &Bill) -> Vec<(ResourceId, f32)> {
        let share = |it| (it, (sim.owned(it) as f32 + self.atlas.gathering(sim.now(), it)) / bill.needs[it]);
        let needed = ResourceId::all(sim.catalog()).filter(|it| book.maker(*it).is_none() && bill.needs[*it] >= 1.0);
        let mut short: Vec<_> = needed.map(share).filter(|(_, share)| *share < 1.0).collect();
        short.sort_by_key(|(it, share)| (*it == sim.tuning().factory.drift, share.to_bits()));
        short
    }

    fn has_towers(&self, chunk: ChunkIndex) -> bool {
        self.atlas.unseen(chunk, middle(chunk)).is_some() || self.atlas.towers(chunk).any(|it| self.would_ram(&it))
    }

    /// The districts up to the site that may yet give a resource.
    fn districts(&self, sim: &Sim, resource: ResourceId, site: ChunkIndex) -> Vec<ChunkIndex> {
        let is_district = |chunk| sim.chunk(chunk).kind == ChunkKind::District;
        (0..site)
            .filter(|chunk| is_district(*chunk) && yields(sim, *chunk, resource) && self.has_towers(*chunk))
            .collect()
    }

    /// It is salvage, of which the ring up to the site has none left but what drifts in.
    fn is_spent(&self, sim: &Sim, resource: ResourceId, site: ChunkIndex) -> bool {
        let left = sim.owned(resource) as f32 + self.atlas.gathering(sim.now(), resource);
        sim.catalog()[resource].heap.is_some() && left < DREGS && self.districts(sim, resource, site).is_empty()
    }

    fn is_on_the_way(&self, sim: &Sim, resource: ResourceId, site: ChunkIndex) -> bool {
        self.districts(sim, resource, site).iter().any(|chunk| *chunk >= sim.origin().chunk_at(sim.tug().at.x))
    }

    fn start_district(&mut self, outlook: &Outlook) -> Option<Job> {
        let (sim, site) = (outlook.sim, outlook.beacon.tile.chunk());
        let here = sim.origin().chunk_at(sim.tug().at.x);
        let choices = outlook.salvage.iter().flat_map(|(resource, _)| {
            let is_common = *resource == sim.tuning().factory.drift;
            self.districts(sim, *resource, site).into_iter().map(move |chunk| (is_common, chunk.abs_diff(here), chunk))
        });
        let Some((.., chunk)) = choices.min() else {
            // What has yet to be gathered may still be enough, and the works may be making do.
            let is_starved = |it: &ResourceId| {
                let is_called_for = outlook.bill.draws[*it] + outlook.estate.owed[*it] > 0.0;
                is_called_for
                    && sim.owned(*it) == u64::from(sim.factory().in_hold(*it))
                    && self.atlas.gathering(sim.now(), *it) < 1.0
            };
            return outlook.salvage.iter().map(|(it, _)| *it).find(is_starved).map(Job::Glean);
        };
        self.district = Some(District { chunk, is_ramming: true });
        Some(Job::Wreck(chunk))
    }

    /// It fells the whole district before it builds there, or the towers would fall on what it builds.
    fn work_district(&mut self, outlook: &Outlook) -> Option<Job> {
        let &Outlook { sim, book, estate, bill, .. } = outlook;
        let District { chunk, is_ramming } = self.district?;
        let is_ramming = is_ramming && self.has_towers(chunk);
        self.district = Some(District { chunk, is_ramming });
        if is_ramming {
            return Some(Job::Wreck(chunk));
        }
        let edit = harvest::next_edit(sim, &self.atlas, book, estate, bill, chunk)
            .filter(|edit| !self.hopeless.contains(edit));
        let Some(edit) = edit else {
            self.district = None;
            return None;
        };
        // Only the magnet can pay for the first reclaimer.
        let (_, reclaimer) = plainest(sim, |it| it.reclaims.is_some())?;
        let lacking = reclaimer.cost.iter().find(|(it, cost)| sim.owned(*it) < u64::from(*cost));
        let has_one = estate.within(chunk).any(|it| it.design.reclaims.is_some());
        Some(match lacking.filter(|_| !has_one) {
            Some((resource, _)) => Job::Glean(*resource),
            None => Job::Edit(edit, Activity::Gathering),
        })
    }

    /// It follows the opening's objectives, as a new player would. Later ones are met on the way to the order.
    fn objective(&self, &Outlook { sim, beacon, estate, .. }: &Outlook) -> Option<Job> {
        let (objective, _) = sim.objective().filter(|_| sim.lit_at().is_empty())?;
        let prefab = match objective.task {
            Task::Topple | Task::Gather | Task::Burn if objective.resource.is_none() => return Some(Job::Objective),
            Task::Build => objective.prefab?,
            _ => return None,
        };
        let design = sim.catalog()[prefab].building.as_ref()?;
        if estate.all.iter().filter(|it| it.info.prefab == prefab).count() >= objective.count as usize {
            return None;
        }
        let tug = sim.origin().tile_at(sim.tug().at);
        let edit = if design.reclaims.is_some() {
            harvest::reclaimer(sim, &self.atlas, tug.chunk())?
        } else {
            let dock = sim.factory().docks(sim.catalog()).map(|it| it.tile).min_by_key(|it| it.distance_squared(tug));
            // What salvage pays for is the start of it all, and needs a store that is already there.
            let is_first = design.cost.iter().all(|(it, _)| sim.catalog()[*it].heap.is_some());
            Edit::Place(Plan::new(prefab), dock.filter(|_| is_first).unwrap_or(beacon.tile))
        };
        (self.district.is_none() && !self.hopeless.contains(&edit)).then_some(Job::Edit(edit, Activity::Building))
    }
}

fn yields(sim: &Sim, chunk: ChunkIndex, resource: ResourceId) -> bool {
    resource == sim.tuning().factory.drift || sim.material_in(chunk) == Some(resource)
}
