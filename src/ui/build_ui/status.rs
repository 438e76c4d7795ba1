//! A building's status as text, with its cause.

use super::describe::{percent, resource_name, tr_goods};
use super::prelude::*;

pub fn status_signal(status: Status) -> Signal {
    match status {
        Status::Ghost => Signal::Cool,
        Status::Working | Status::Standing => Signal::Good,
        Status::Standby | Status::Dark | Status::Stopped | Status::Held => Signal::Resting,
        Status::Full(_) | Status::NoMarks => Signal::Fair,
        Status::Lacks(_) | Status::NoRubble => Signal::Bad,
    }
}

fn shortage(sim: &Sim, building: &Inspection, resource: ResourceId, role: PortRole) -> String {
    let is_limited = building.settings.range.is_some() && role != PortRole::Cost;
    let key = match sim.factory().shortage(sim.tuning(), building.info.tile, resource, role) {
        Some(Shortage::OnItsWay) if building.info.level > 0 && building.utilisation > 0.1 => "works.cause.too-little",
        Some(Shortage::OnItsWay) => "works.cause.on-its-way",
        Some(Shortage::LauncherBusy) => "works.cause.launcher-busy",
        Some(Shortage::TooFar) => "works.cause.too-far",
        Some(Shortage::Blocked) => "works.cause.blocked",
        Some(Shortage::LaneFull) => "works.cause.lane-full",
        Some(Shortage::KeptBack) => "works.cause.kept-back",
        Some(Shortage::PinIsDead) => "works.cause.pin-is-dead",
        Some(Shortage::PinIsEmpty) => "works.cause.pin-is-empty",
        Some(Shortage::SourcesEmpty) => "works.cause.sources-empty",
        Some(Shortage::NoSource) | None if is_limited => "works.cause.out-of-range",
        Some(Shortage::NoSource) | None => "works.cause.no-source",
    };
    tr_goods(sim, key, resource)
}

fn cause(sim: &Sim, building: &Inspection, status: Status) -> String {
    let catalog = sim.catalog();
    let key = match status {
        Status::Lacks(resource) => return shortage(sim, building, resource, PortRole::Input),
        Status::Full(resource) if building.utilisation > 0.1 => return tr_goods(sim, "works.cause.surplus", resource),
        Status::Full(resource) => {
            let reach = design_of(sim, building.info.prefab).map_or(0, |design| design.reach);
            let goods = resource_name(sim, resource);
            return catalog.tr_with("works.cause.no-taker", &[("tiles", &reach), ("goods", &goods)]);
        }
        Status::NoRubble => "works.cause.no-rubble",
        Status::NoMarks => "works.cause.no-marks",
        Status::Dark => "works.cause.shadow",
        Status::Standby => "works.cause.standby",
        Status::Ghost | Status::Working | Status::Standing | Status::Stopped | Status::Held => "works.cause.starting",
    };
    catalog.tr(key).to_owned()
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
pub fn is_about_to_start(building: &Inspection) -> bool {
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

pub fn building_status(sim: &Sim, building: &Inspection) -> (String, Signal) {
    let (status, factory, catalog) = (building.info.status, sim.factory(), sim.catalog());
    let is_idle = !factory.is_active(building.info.id);
    let bottleneck = building.bottleneck.filter(|_| building.utilisation < FULL_PACE && !is_idle);
    let speed = percent(building.speed_share * if bottleneck.is_some() { building.utilisation } else { 1.0 });
    let slowed =
        |cause: &str| (catalog.tr_with("works.state.slowed", &[("percent", &speed), ("cause", &cause)]), Signal::Fair);
    let because = |key, status| catalog.tr_with(key, &[("cause", &cause(sim, building, status))]);
    let resting = |status| (because("works.state.resting", status), Signal::Resting);
    match (status, bottleneck) {
        _ if sector_of(sim, &building.info).is_some() => beacon_status(sim, &building.info),
        (Status::Ghost, _) if let Some(text) = construction_status(sim, building) => (text, Signal::Cool),
        (Status::Ghost, _) => (catalog.tr("works.state.ghost").into(), Signal::Cool),
        (Status::Stopped, _) => (catalog.tr("works.state.stopped").into(), Signal::Resting),
        (Status::Working, Some(reason @ (Status::Standby | Status::Dark))) => resting(reason),
        (Status::Standby | Status::Dark, _) | (_, Some(Status::Standby | Status::Dark)) => resting(status),
        _ if is_idle && is_about_to_start(building) => (because("works.state.waiting", status), Signal::Cool),
        _ if is_idle && status.is_stall() => (because("works.state.stalled", status), status_signal(status)),
        (Status::Working | Status::Lacks(_) | Status::Full(_), Some(reason))
            if building.utilisation < building.speed_share =>
        {
            slowed(&cause(sim, building, reason))
        }
        _ if building.speed_share < FULL_PACE && building.lacks_power => slowed(catalog.tr("works.cause.no-power")),
        _ if building.speed_share < FULL_PACE => slowed(catalog.tr("works.cause.no-carriage")),
        (Status::Standing, _) => (catalog.tr("works.state.ready").into(), Signal::Good),
        _ => (catalog.tr("works.state.working").into(), Signal::Good),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
            ((-14, -14), "Stalled: nothing within 12 tiles takes its ore"),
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
