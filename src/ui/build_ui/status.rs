//! A building's status as text, with its cause.

use super::condition_text;
use super::prelude::*;
use crate::sim::{LinkFault, LinkView, Problem};
use crate::ui::describe::{percent, resource_name, tr_goods};
use crate::ui::shortage::shortage;
use crate::ui::upkeep_card::level_text;

/// A building that is only full is resting, and needs nothing.
pub fn status_signal(status: Status) -> Signal {
    match status {
        Status::Ghost => Signal::Cool,
        Status::Working | Status::Standing => Signal::Good,
        Status::Standby | Status::Dark | Status::Stopped | Status::Held | Status::Full(_) => Signal::Resting,
        Status::NoMarks => Signal::Fair,
        Status::Lacks(_) | Status::NoRubble => Signal::Bad,
    }
}

/// What last held a building back is remembered for some seconds, in which its goods may have come or gone.
fn still_holds(building: &Inspection, reason: Status) -> bool {
    let port = |role, resource| building.ports.iter().find(|port| port.role == role && port.resource == resource);
    match reason {
        Status::Lacks(it) => {
            port(PortRole::Input, it).is_some_and(|port| port.held < port.batch.max(port.capacity / 2))
        }
        Status::Full(it) => port(PortRole::Output, it).is_some_and(|port| port.held >= port.capacity / 4),
        _ => true,
    }
}

fn cause(sim: &Sim, building: &Inspection, status: Status) -> String {
    let (catalog, factory) = (sim.catalog(), sim.factory());
    let key = match status {
        _ if !still_holds(building, status) => "works.cause.starting",
        Status::Lacks(resource) => return shortage(sim, building, resource, PortRole::Input),
        Status::Full(it) if is_blocked(sim, building) => return tr_goods(sim, "works.cause.by-product", it),
        Status::Full(it) if building.utilisation > 0.1 && factory.is_air_full(building.info.id, it) => {
            return tr_goods(sim, "works.cause.air-full", it);
        }
        Status::Full(it) if factory.is_at_limit(it) => return tr_goods(sim, "works.cause.at-limit", it),
        Status::Full(resource) if building.utilisation > 0.1 => return tr_goods(sim, "works.cause.surplus", resource),
        Status::Full(resource) => {
            let reach = design_of(sim, building.info.prefab).map_or(0, |design| design.reach);
            let goods = resource_name(sim, resource);
            return catalog.tr_with("works.cause.no-taker", &[("tiles", &reach), ("goods", &goods)]);
        }
        Status::Held if let Some(condition) = &building.settings.condition => {
            return catalog.tr_with("works.cause.held", &[("when", &condition_text::when(sim, condition))]);
        }
        Status::NoRubble => "works.cause.no-rubble",
        Status::NoMarks => "works.cause.no-marks",
        Status::Dark => "works.cause.shadow",
        Status::Standby => "works.cause.standby",
        Status::Ghost | Status::Working | Status::Standing | Status::Stopped | Status::Held => "works.cause.starting",
    };
    catalog.tr(key).to_owned()
}

fn is_blocked(sim: &Sim, building: &Inspection) -> bool {
    matches!(sim.factory().problem(sim.tuning(), building.info.id), Some(Problem::Blocked(_)))
}

/// Why the next floor is not paid for, if one is planned.
pub fn construction_delay(sim: &Sim, building: &Inspection) -> Option<String> {
    let short: Vec<_> =
        building.ports.iter().filter(|port| port.role == PortRole::Cost && port.held < port.batch).collect();
    let why = |port: &PortInfo| sim.factory().shortage(sim.tuning(), building.info.tile, port.resource, PortRole::Cost);
    let is_covered = |port: &PortInfo| port.held + port.incoming >= port.batch;
    let worst = short.iter().min_by_key(|port| (why(port) != Some(Shortage::NoSource), is_covered(port)))?;
    Some(shortage(sim, building, worst.resource, PortRole::Cost))
}

/// It lacks an input that is already in flight.
fn is_about_to_start(building: &Inspection) -> bool {
    let is_lacked =
        |port: &&PortInfo| port.role == PortRole::Input && building.info.status == Status::Lacks(port.resource);
    building.ports.iter().filter(is_lacked).any(|port| port.held + port.incoming >= port.batch)
}

/// What the next floor is waiting for, if one is planned.
pub fn construction_status(sim: &Sim, building: &Inspection) -> Option<String> {
    if building.is_ruin {
        return Some(sim.catalog().tr("works.state.ruin").to_owned());
    }
    let key = if building.info.level == 0 { "works.state.awaits-cost" } else { "works.state.awaits-floor" };
    Some(sim.catalog().tr_with(key, &[("cause", &construction_delay(sim, building)?)]))
}

/// The sector whose order a building takes, if it is a dark beacon in one.
pub fn sector_of<'a>(sim: &'a Sim, building: &BuildingInfo) -> Option<&'a Sector> {
    sim.catalog()[building.prefab].building.as_ref()?.beacon.filter(|_| building.level == 0)?;
    Some(&sim.catalog()[sim.scenario().sector_at(building.tile.chunk())?])
}

fn beacon_status(sim: &Sim, building: &BuildingInfo) -> (String, Signal) {
    let catalog = sim.catalog();
    let Some(beacon) = sim.beacon().filter(|beacon| beacon.tile == building.tile) else {
        return (catalog.tr("works.beacon.later").into(), Signal::Resting);
    };
    match (beacon.stage, beacon.lacking) {
        (BeaconStage::Dark, _) => (catalog.tr("works.beacon.dark").into(), Signal::Resting),
        (BeaconStage::Ready, _) => (catalog.tr("works.beacon.ready").into(), Signal::Cool),
        (_, Some(lacking)) => (tr_goods(sim, "works.beacon.lacks", lacking), Signal::Bad),
        (stage, None) => {
            let key = if stage == BeaconStage::Siege { "works.beacon.siege" } else { "works.beacon.feeding" };
            let text = catalog.tr_with(key, &[("time", &clock(beacon.needs.saturating_sub(beacon.held)))]);
            (text, Signal::Good)
        }
    }
}

/// The advice for a full mast names only what can still be done.
fn full_mast_key(sim: &Sim, mast: &BuildingInfo) -> &'static str {
    let carries = |design: &Building| design.relay.as_ref().map(|relay| relay.carries);
    let own = design_of(sim, mast.prefab).and_then(carries);
    if mast.level < sim.top_level(mast.prefab) {
        "tools.mast.full"
    } else if designs(sim).any(|(_, design)| design.tier <= sim.tier() && carries(design) > own) {
        "tools.mast.full-at-top"
    } else {
        "tools.mast.full-at-best"
    }
}

/// What a mast passes on, or why it passes nothing. `None` for what is not a standing mast.
fn mast_status(sim: &Sim, building: &Inspection) -> Option<(String, Signal)> {
    let is_broken = || sim.factory().problem(sim.tuning(), building.info.id) == Some(Problem::BrokenLink);
    let (key, signal) = match sim.factory().mast_on(&sim.tuning().logistics, building.info.tile)?.link {
        Err(LinkFault::Unlinked) => ("tools.mast.unlinked", Signal::Resting),
        Err(LinkFault::NoMast) if is_broken() => ("tools.mast.next-gone", Signal::Bad),
        Err(LinkFault::NoMast) => ("tools.mast.next-unbuilt", Signal::Cool),
        Err(LinkFault::TooLong) => ("tools.mast.too-long", Signal::Bad),
        Err(LinkFault::UnlitSpan) => ("tools.mast.unlit-span", Signal::Bad),
        Ok(LinkView { obstacle: Some(_), .. }) => ("tools.mast.blocked", Signal::Fair),
        Ok(link) if link.is_full() => (full_mast_key(sim, &building.info), Signal::Fair),
        Ok(link) if link.load > 0.0 => ("tools.mast.carrying", Signal::Good),
        Ok(_) if building.settings.filter.is_empty() => ("tools.mast.idle", Signal::Resting),
        Ok(_) => ("tools.mast.idle-filtered", Signal::Resting),
    };
    Some((sim.catalog().tr(key).into(), signal))
}

/// Of a building with no recipe, which has all that it needs.
fn standing_status(sim: &Sim, building: &Inspection) -> (String, Signal) {
    let (catalog, info) = (sim.catalog(), &building.info);
    let room = building.ports.iter().filter(|port| port.role == PortRole::Store).map(|port| port.capacity).max();
    let text = match (sim.upkeeps().find(|it| it.tile == info.tile), room) {
        (Some(upkeep), _) => catalog.tr_with("works.beacon.lit", &[("level", &level_text(upkeep.level))]),
        (None, Some(room)) => catalog.tr_with("works.state.store", &[("amount", &number(room.into()))]),
        (None, None) => catalog.tr("works.state.ready").into(),
    };
    (text, Signal::Good)
}

pub fn building_status(sim: &Sim, building: &Inspection) -> (String, Signal) {
    let (status, factory, catalog, heat) = (building.info.status, sim.factory(), sim.catalog(), building.heat);
    let is_idle = !factory.is_active(building.info.id);
    let bottleneck =
        building.bottleneck.filter(|it| building.utilisation < FULL_PACE && !is_idle && still_holds(building, *it));
    let is_hot = heat.is_over() && building.crafts_per_second > 0.0;
    let heat_share = if is_hot { heat.factor.min(1.0) } else { 1.0 };
    let speed =
        percent(building.speed_share * heat_share * if bottleneck.is_some() { building.utilisation } else { 1.0 });
    let slowed = |cause: &str, signal| {
        (catalog.tr_with("works.state.slowed", &[("percent", &speed), ("cause", &cause)]), signal)
    };
    let because = |key, status| catalog.tr_with(key, &[("cause", &cause(sim, building, status))]);
    let resting = |status| (because("works.state.resting", status), Signal::Resting);
    let is_only_full = |status| matches!(status, Status::Full(_)) && !is_blocked(sim, building);
    match (status, bottleneck) {
        _ if sector_of(sim, &building.info).is_some() => beacon_status(sim, &building.info),
        (Status::Ghost, _) if let Some(text) = construction_status(sim, building) => (text, Signal::Cool),
        (Status::Ghost, _) => (catalog.tr("works.state.ghost").into(), Signal::Cool),
        (Status::Stopped, _) => (catalog.tr("works.state.stopped").into(), Signal::Resting),
        (Status::Held, _) => resting(status),
        _ if let Some(mast) = mast_status(sim, building) => mast,
        (Status::Working, Some(reason @ (Status::Standby | Status::Dark))) => resting(reason),
        (Status::Standby | Status::Dark, _) | (_, Some(Status::Standby | Status::Dark)) => resting(status),
        _ if is_idle && is_about_to_start(building) => (because("works.state.waiting", status), Signal::Cool),
        _ if is_idle && is_only_full(status) => (because("works.state.full", status), Signal::Resting),
        (Status::Full(_), _) if is_idle => (because("works.state.stalled", status), Signal::Fair),
        _ if is_idle && status.is_stall() => (because("works.state.stalled", status), status_signal(status)),
        (Status::Working | Status::Lacks(_) | Status::Full(_), Some(reason))
            if building.utilisation < building.speed_share.min(heat_share) && !(is_hot && is_only_full(reason)) =>
        {
            slowed(&cause(sim, building, reason), if is_only_full(reason) { Signal::Resting } else { Signal::Fair })
        }
        _ if is_hot && heat_share <= building.speed_share => {
            let [degrees, limit] = [heat.degrees.ceil(), heat.limit];
            slowed(
                &catalog.tr_with("works.cause.overheated", &[("degrees", &degrees), ("limit", &limit)]),
                Signal::Fair,
            )
        }
        _ if building.speed_share < FULL_PACE && building.lacks_power => {
            slowed(catalog.tr("works.cause.no-power"), Signal::Fair)
        }
        _ if building.speed_share < FULL_PACE => slowed(catalog.tr("works.cause.no-carriage"), Signal::Fair),
        (Status::Standing, _) => standing_status(sim, building),
        _ => (catalog.tr("works.state.working").into(), Signal::Good),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Sensor;
    use crate::sim::tests::{on, tile, yard};

    #[test]
    fn a_building_says_when_its_store_is_the_bottleneck() {
        let pits = on("pit", -9, 0, "level: 5, row: (count: 8, step: (8, 0))");
        let mut sim = crate::sim::tests::stocked(&[pits], r#"{"ore": 9000}"#, "");
        sim.run_factory(90);
        let said = building_status(&sim, &sim.factory().inspect(sim.tuning(), tile(-5, 0)).unwrap()).0;
        assert!(said.ends_with("its source cannot launch ore fast enough"), "{said}");
    }

    #[test]
    fn a_cost_that_stock_can_pay_is_no_shortage_before_it_is_sent() {
        let sim = crate::sim::tests::stocked(&[on("mill", 0, 0, "finished: false")], r#"{"scrap": 9000}"#, "");
        let said = construction_delay(&sim, &sim.factory().inspect(sim.tuning(), tile(0, 0)).unwrap());
        assert_eq!(said.as_deref(), Some("scrap is on its way"));
    }

    #[test]
    fn a_building_whose_goods_have_come_no_longer_blames_them() {
        let mut sim = yard(&[on("smelter", 0, 0, ""), on("shed", 2, 0, ""), on("dredger", 0, 3, "")], "", "");
        let mut times_stocked = 0;
        // It starts, stalls, and starts again.
        for scrap in [30, 400] {
            sim.add_rubble(tile(0, 5), sim.resource("scrap"), scrap);
            for _ in 0..25 {
                sim.run_factory(1);
                let smelter = sim.factory().inspect(sim.tuning(), tile(0, 0)).unwrap();
                let (said, scrap) = (building_status(&sim, &smelter).0, &smelter.ports[0]);
                if scrap.held >= scrap.capacity / 2 {
                    times_stocked += 1;
                    assert!(!said.contains("scrap"), "{said}");
                }
            }
        }
        assert!(times_stocked > 0);
    }

    #[test]
    fn heat_a_condition_and_a_limit_are_each_named() {
        let stove = r#"Prefab(id: "stove", extends: "building", building: (warms: 200, affects: 1)),"#;
        let place =
            [on("mine-head", 0, 0, ""), on("stove", 1, 0, ""), on("pit", -3, 0, ""), on("mine-head", 9, 14, "")];
        let mut sim =
            yard(&[&place[..], &[on("mine-head", -14, -14, ""), on("shed", -14, -12, "")]].concat(), "", stove);
        let condition = crate::sim::Condition { sensor: Sensor::Siege, is_under: false, threshold: 1, recipes: None };
        sim.revise(9, 14, |plan| plan.settings.condition = Some(condition));
        // Or the pit would draw on the shed, and keep the far mine at work.
        sim.revise(-3, 0, |plan| plan.settings.range = Some(4));
        let limits = crate::sim::StockLimits { keep_back: 0, make_until: Some(10) };
        sim.step(&[Command::SetLimits(sim.resource("ore"), limits)]);
        sim.run_factory(60);
        for ((x, z), wanted, signal) in [
            ((0, 0), "At 50%: it is overheated, at 200° where 100° is its limit", Signal::Fair),
            ((9, 14), "Resting: it runs only in a siege", Signal::Resting),
            ((-14, -14), "Full: the stock of ore is at its limit", Signal::Resting),
        ] {
            let said = building_status(&sim, &sim.factory().inspect(sim.tuning(), tile(x, z)).unwrap());
            assert!(said.0.starts_with(wanted) && said.1 == signal, "{said:?}");
        }
    }

    #[test]
    fn each_building_that_is_held_back_says_why() {
        let place = [
            on("mine-head", -14, -14, ""),
            on("pit", 14, -14, ""),
            on("mill", 14, -12, "finished: false"),
            on("reclaimer", 0, 0, ""),
            on("mine-head", -14, 14, ""),
            on("pit", -12, 14, "level: 2"),
            on("deposit.ore", 14, 14, ""),
            on("ore-drill", 14, 14, ""),
            on("pit", 12, 14, ""),
        ];
        let mut sim = yard(&place, "", "");
        sim.run_factory(90);
        for ((x, z), wanted) in [
            ((-14, -14), "Full: nothing within 12 tiles wants more of its ore"),
            ((14, -14), "Stalled: nothing in reach makes ore, and none is in stock"),
            ((14, -12), "Being built: nothing in reach makes scrap, and none is in stock"),
            ((0, 0), "Stalled: there is no rubble in reach"),
            ((-14, 14), "Working"),
            ((-12, 14), "At 50%: too little ore is coming"),
            ((14, 14), "At 25%: there is too little power"),
        ] {
            assert_eq!(building_status(&sim, &sim.factory().inspect(sim.tuning(), tile(x, z)).unwrap()).0, wanted);
        }
    }
}
