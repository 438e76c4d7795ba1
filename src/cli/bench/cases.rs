//! What `bench` runs.

use super::export;
use super::timed_session::{TimedSession, memory_bytes};
use crate::cli::prelude::*;
use crate::draw::Quality;
use crate::runner::args::DEFAULT_SEED;
use crate::runner::packs::find_scenario;
use crate::sim::{Controls, Id};
use std::sync::Arc;

/// How many buildings `paste` demolishes and puts back, and for how long it then watches the routes being found.
const PASTED: usize = 1000;
const ROUTING_TICKS: Ticks = 120;

/// Each copy of the foundry in `megafoundry` is this many legs of its route.
const LEGS_PER_COPY: usize = 4;

pub struct Case {
    pub name: &'static str,
    scenario: &'static str,
    /// Untimed, and then timed.
    ticks: [Ticks; 2],
    workload: Workload,
}

#[derive(Clone, Copy, PartialEq)]
enum Workload {
    Idle,
    Autopilot,
    /// The tug boosts ahead until a tower falls.
    Ram,
    /// Only so many copies of the foundry are kept.
    Copies(usize),
    Paste,
}

const fn case(name: &'static str, scenario: &'static str, ticks: [Ticks; 2], workload: Workload) -> Case {
    Case { name, scenario, ticks, workload }
}

pub const CASES: &[Case] = &[
    case("foundry", "foundry", [600, 3600], Workload::Idle),
    case("megafoundry", "megafoundry", [600, 1200], Workload::Idle),
    // From the start, since its cubes soon come to rest.
    case("inferno", "inferno", [0, 600], Workload::Idle),
    case("metropolis", "metropolis", [420, 600], Workload::Idle),
    case("chain", "chain", [0, 900], Workload::Ram),
    case("gauntlet", "gauntlet", [0, 12_000], Workload::Autopilot),
    case("rampage", "rampage", [0, 1800], Workload::Autopilot),
    case("campaign", "campaign", [0, 7200], Workload::Autopilot),
    case("sandbox", "sandbox", [0, 600], Workload::Idle),
    case("foundry-x3", "megafoundry", [600, 1200], Workload::Copies(3)),
    case("foundry-x30", "megafoundry", [600, 1200], Workload::Copies(30)),
    case("paste", "foundry", [60, ROUTING_TICKS], Workload::Paste),
];

impl Case {
    pub fn named(name: &str) -> Option<&'static Case> {
        CASES.iter().find(|case| case.name == name)
    }

    pub fn run(&self, view: &ViewArgs, ticks: Option<Ticks>, frames: u32, export: Option<&Path>) -> Result<Value> {
        let catalog = self.catalog()?;
        let (without_world, _) = memory_bytes();
        let mut settings = view.settings(Quality::Medium);
        settings.stereo.headset = view.optics(&catalog)?;
        let mut timer = TimedSession::new(self.world(catalog.clone())?, settings, self.workload == Workload::Autopilot);
        let [warming, timed] = [self.ticks[0], ticks.unwrap_or(self.ticks[1])];
        (0..warming).for_each(|_| timer.step(&[]));
        timer.reset_metrics();
        if self.workload == Workload::Paste {
            paste(&mut timer, timed)?;
        } else {
            for _ in 0..timed {
                let boost = self.workload == Workload::Ram && timer.session.sim.progress().towers_felled == 0;
                let ram = [Command::Pilot(Id::TUG, Controls { boost, ..Controls::default() })];
                timer.step(if self.workload == Workload::Ram { &ram } else { &[] });
            }
        }
        let mut result = timer.report();
        result["world_memory_bytes"] =
            json!(memory_bytes().0.zip(without_world).map(|(now, bare)| now.saturating_sub(bare)));
        result["cubes_in_view"] = json!(export::cubes_in_view(&timer.session));
        let folder = export.map(|folder| folder.join(self.name));
        if let Some(folder) = &folder {
            export::world(folder, &timer.session)?;
            export::physics(folder, self.world(catalog)?, [warming, timed])?;
        }
        result["saving_us"] = timer.autosave()?;
        result["peak_memory_bytes"] = json!(memory_bytes().1);
        if frames > 0 {
            result["rendered"] = timer.render(view, frames)?;
            folder.map_or(Ok(()), |folder| export::frame(&folder, timer.session.view.list()))?;
        }
        Ok(result)
    }

    fn catalog(&self) -> Result<Arc<Catalog>> {
        let mut catalog = Catalog::load(&[Pack::BuiltIn])?;
        if let Workload::Copies(copies) = self.workload {
            let id = find_scenario(&catalog, self.scenario)?;
            let scenario = &mut catalog.scenarios[id.index()];
            scenario.route.truncate(copies * LEGS_PER_COPY - 1);
            scenario.start_chunk = (copies / 2 * LEGS_PER_COPY + 1) as u32;
        }
        Ok(Arc::new(catalog))
    }

    fn world(&self, catalog: Arc<Catalog>) -> Result<Sim> {
        Ok(Sim::new(catalog.clone(), find_scenario(&catalog, self.scenario)?, DEFAULT_SEED))
    }
}

/// Demolishes a thousand buildings in one step, and later puts them back in one, as the build tools would.
fn paste(timer: &mut TimedSession, routing_ticks: Ticks) -> Result<()> {
    let (catalog, factory) = (timer.session.sim.catalog(), timer.session.sim.factory());
    let own = factory.buildings().filter(|it| catalog[it.prefab].is_buildable());
    let plans = Vec::from_iter(own.filter_map(|it| Some((it.tile, factory.plan_on(it.tile)?))).take(PASTED));
    let before = factory.counts()[0];
    let demolish = plans.iter().map(|(tile, _)| Command::Demolish(*tile)).collect();
    let put_back = plans
        .into_iter()
        .flat_map(|(tile, plan)| [Command::Place(plan.prefab, tile, plan.turns), Command::Revise(tile, plan)]);
    for (commands, left) in [(demolish, before - PASTED as u32), (Vec::from_iter(put_back), before)] {
        timer.step(&commands);
        ensure!(timer.session.sim.factory().counts()[0] == left, "some of the {PASTED} buildings were refused");
        (0..routing_ticks).for_each(|_| timer.step(&[]));
    }
    Ok(())
}
