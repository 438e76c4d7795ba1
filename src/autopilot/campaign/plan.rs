//! Chooses the next job, from the beacon's order and from what it can see of the factory.

use super::atlas::middle;
use super::bill::{Amounts, Bill};
use super::book::{Book, plainest};
use super::defence::Defence;
use super::edits::Edit;
use super::estate::Estate;
use super::works::Works;
use super::{Campaign, Job, PLAN_TICKS, harvest};
use crate::autopilot::timeline::Activity;
use crate::content::{ChunkKind, ResourceId, Task, UpgradeId};
use crate::math::{TICKS_PER_SECOND, Ticks, seconds};
use crate::sim::{BeaconView, ChunkIndex, Command, Period, Plan, Role, Sim, Stage, Subject};

/// It lays in this much of an order, for what is in the air and what a siege may destroy.
const ORDER_SPARE: f32 = 1.1;

/// It goes to lay out the works once it has this share of their salvage, so that they run while it wins the rest.
const HEAD_START: f32 = 0.3;

/// It starts an order with this many seconds of it in stock, and counts on this share of what is being made.
const STOCKED_SECONDS: f32 = 40.0;
const TRUSTED: f32 = 0.5;

/// It keeps the cost of this many reclaimers and stores in hand.
const SPARE_BUILDINGS: f32 = 8.0;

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

struct Outlook<'a> {
    sim: &'a Sim,
    beacon: &'a BeaconView<'a>,
    book: &'a Book<'a>,
    estate: &'a Estate<'a>,
    bill: &'a Bill<'a>,
    /// Salvage that is still to be won, each with the share of its need that is in hand or on its way.
    salvage: Vec<(ResourceId, f32)>,
}

impl Outlook<'_> {
    fn describe(&self) -> String {
        let &Outlook { sim, beacon, estate, bill, .. } = self;
        let catalog = sim.catalog();
        let short = ResourceId::all(catalog).filter(|it| bill.short[*it] >= 1.0);
        let short: Vec<_> =
            short.map(|it| format!("{} {:.0}/{:.0}", catalog[it].id, bill.short[it], bill.needs[it])).collect();
        let mut stalls = std::collections::BTreeMap::<_, u32>::new();
        for it in estate.here() {
            let stall = match it.info.status {
                crate::sim::Status::Lacks(resource) => format!("lacks {}", catalog[resource].id),
                _ if it.is_unfinished() => "unfinished".into(),
                _ => continue,
            };
            *stalls.entry(format!("{} {stall}", catalog[it.info.prefab].id)).or_default() += 1;
        }
        let [power, fuel] = [sim.factory().power(), sim.factory().fuel()].map(|pool| pool.satisfaction());
        let tile = sim.origin().tile_at(sim.tug().at).x;
        let (now, hull) = (seconds(sim.now().0), sim.tug().hull);
        format!(
            "{now:.0} s: {:?}; at {tile}, hull {hull:.0}, power {power:.1}, fuel {fuel:.1}; short {short:?}; {stalls:?}",
            beacon.stage
        )
    }
}

impl Campaign {
    pub(super) fn plan(&mut self, sim: &Sim, beacon: &BeaconView) -> Job {
        let site = beacon.tile.chunk();
        let spent: Vec<_> = ResourceId::all(sim.catalog()).filter(|it| self.is_spent(sim, *it, site)).collect();
        let (book, estate) = (Book::new(sim, &self.atlas, site, &spent), Estate::new(sim, site));
        let defence = Defence { sim, estate: &estate, beacon: beacon.tile, waves: sim.forecast(), lost: self.sieges };
        let bill = Bill::new(
            sim,
            &book,
            &estate,
            &wanted(sim, beacon, &defence),
            seconds(beacon.sector.siege + sim.tuning().beacon.trial),
        );
        let salvage = self.salvage(sim, &book, &bill);
        let outlook = Outlook { sim, beacon, book: &book, estate: &estate, bill: &bill, salvage };

        if sim.now().0 % REPORT_TICKS < PLAN_TICKS {
            tracing::debug!("{}", outlook.describe());
        }

        let is_quiet = !matches!(beacon.stage, Stage::Feeding | Stage::Siege);
        if let Some(upgrade) = upgrades(sim).find(|id| is_quiet && sim.can_fit(*id).is_ok()) {
            return Job::Give(Command::Fit(upgrade));
        }
        if let Some(job) = self.objective(&outlook).or_else(|| self.work_district(&outlook)) {
            return job;
        }
        let here = sim.origin().chunk_at(sim.tug().at.x);
        if let Some(edit) = (here - 1..=here + 1).find_map(|chunk| harvest::idle_crane(&estate, chunk)) {
            return Job::Edit(edit, Activity::Gathering);
        }
        let works = Works { sim, atlas: &self.atlas, book: &book, estate: &estate, bill: &bill, centre: beacon.tile };
        if let Some(edit) = estate.within(here).find_map(|it| works.halt(it)) {
            return Job::Edit(edit, Activity::Building);
        }
        let mut edits = works.edits();
        edits.extend(defence.edits(&self.atlas));
        edits.extend((0..site).find_map(|chunk| harvest::foundry(sim, &book, &estate, chunk)));
        edits.retain(|edit| !self.hopeless.contains(edit));
        let unseen = self.atlas.unseen(site, sim.origin().tile_at(sim.tug().at));
        let works =
            unseen.map(Job::Visit).or((!edits.is_empty()).then(|| Job::Edit(edits.swap_remove(0), Activity::Building)));

        let is_early =
            outlook.salvage.iter().any(|(it, share)| *share < HEAD_START && self.is_on_the_way(sim, *it, site));
        let is_on_site = here == site;
        let is_due = is_quiet && !(works.is_some() && (is_on_site || !is_early));
        if let Some(job) = is_due.then(|| self.start_district(&outlook)).flatten().or(works) {
            return job;
        }
        let is_ready = is_quiet
            && defence.is_armed()
            && !estate.here().any(|it| it.is_unfinished())
            && can_keep_up(sim, beacon, if outlook.salvage.is_empty() { TRUSTED } else { 0.0 });
        let tidying = (0..site).filter(|_| is_quiet).find_map(|chunk| harvest::idle_crane(&estate, chunk));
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
            let lying = harvest::lying(sim, &self.atlas, chunk);
            let amounts = sim.catalog().resources.iter().zip(lying).filter(|(_, amount)| *amount > 0);
            tracing::debug!(
                "leaves district {chunk}: {:?}",
                amounts.map(|(it, amount)| (&it.id, amount)).collect::<Vec<_>>()
            );
            self.district = None;
            return None;
        };
        // Only the magnet can pay for the first reclaimer.
        let (_, reclaimer) = plainest(sim, |it| it.reclaims.is_some())?;
        let is_gathering = estate.within(chunk).any(|it| it.design.reclaims.is_some() && it.info.level > 0);
        let lacking = reclaimer.cost.iter().find(|(it, cost)| sim.owned(*it) < u64::from(*cost) && !is_gathering);
        let has_ghost = estate.within(chunk).any(|it| it.design.reclaims.is_some());
        Some(match lacking.filter(|_| !has_ghost) {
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

/// All that it means to pay for, apart from its ghosts.
fn wanted(sim: &Sim, beacon: &BeaconView, defence: &Defence) -> Amounts {
    let mut wanted = Amounts::none(sim);
    beacon.to_come.iter().for_each(|(it, amount)| wanted[*it] += to_send(sim, beacon, *it, *amount) * ORDER_SPARE);
    defence.supplies(&mut wanted);
    upgrades(sim).for_each(|id| wanted.add(&sim.catalog()[id].cost, 1.0));
    let spares = [plainest(sim, |it| it.reclaims.is_some()), plainest(sim, |it| it.stores.is_some())];
    spares.into_iter().flatten().for_each(|(_, design)| wanted.add(&design.cost, SPARE_BUILDINGS));
    if let Some((objective, _)) = sim.objective().filter(|(it, _)| it.task == Task::Stock) {
        objective.resource.into_iter().for_each(|it| wanted[it] = wanted[it].max(objective.count as f32));
    }
    wanted
}

/// Those that are open, and still to be fitted.
fn upgrades(sim: &Sim) -> impl Iterator<Item = UpgradeId> {
    UpgradeId::all(sim.catalog()).filter(|id| sim.catalog()[*id].tier <= sim.tier() && !sim.is_fitted(*id))
}

/// Of what a beacon has still to get, the part that has yet to set out.
fn to_send(sim: &Sim, beacon: &BeaconView, resource: ResourceId, to_come: u32) -> f32 {
    let flows = sim.factory().inspect(sim.tuning(), beacon.tile).into_iter().flat_map(|it| it.flows);
    let incoming = flows.filter(|it| (it.resource, it.role) == (resource, Role::Input)).map(|it| it.incoming).sum();
    to_come.saturating_sub(incoming) as f32
}

fn can_keep_up(sim: &Sim, beacon: &BeaconView, trusted: f32) -> bool {
    let is_tried = beacon.stage == Stage::Ready;
    let left = seconds(beacon.sector.siege + if is_tried { 0 } else { sim.tuning().beacon.trial });
    let is_covered = beacon.sector.order.iter().zip(&beacon.to_come).all(|((resource, a_minute), (_, to_come))| {
        let [made, used] = sim.factory().mean_rates(Subject::Goods(*resource), Period::Minute).map(|it| it as f32);
        let rate = *a_minute as f32 / 60.0;
        // Just after its minute, the beacon's own use is among the rest.
        let others = (used - if is_tried { rate } else { 0.0 }).max(0.0);
        let gain = (made - others).min((made - others) * trusted);
        let (stock, to_send) = (sim.owned(*resource) as f32, to_send(sim, beacon, *resource, *to_come));
        stock >= to_send.min(rate * STOCKED_SECONDS) && stock + gain * left >= to_send
    });
    is_covered && beacon.lacking.is_none()
}
