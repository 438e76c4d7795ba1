//! The factory's states and numbers, in plain words.

use crate::content::{Recipe, ResourceId};
use crate::sim::{Flow, Inspection, Refusal, Role, Shortage, Sim, Status};
use crate::ui::theme::{AMBER, CYAN, DIM, GREEN, RED, number};
pub use crate::view::FULL_PACE;
use egui::Color32;

pub fn explain(sim: &Sim, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotInBuildView => "Buildings are placed in build view".into(),
        Refusal::NotBuildable => "That cannot be built".into(),
        Refusal::Locked(tier) => format!("That is of tier {tier}. Each beacon that you light opens the next tier"),
        Refusal::NoGround => "There is no ground to build on here".into(),
        Refusal::Unexplored => "That is too far away".into(),
        Refusal::Occupied => "There is a building here already".into(),
        Refusal::Obstructed => "Something is in the way".into(),
        Refusal::NeedsDeposit(resource) => format!("It must stand on a deposit of {}", name(sim, resource)),
        Refusal::Permanent => "That cannot be demolished".into(),
        Refusal::NoBeacon => "Fly to the plaza of the next dark beacon first".into(),
        Refusal::UnderSiege => "That must wait until the siege is over".into(),
        Refusal::NoDock => "There is no Dock there to jump to".into(),
        Refusal::InDanger => "The tug must be out of danger first".into(),
        Refusal::AlreadyFitted => "That is fitted already".into(),
        Refusal::NeedsUpgrade(first) => format!("Fit {} first", sim.catalog()[first].name),
        Refusal::CannotPay(resource) => format!("Your stock has too little {}", name(sim, resource)),
    }
}

pub fn name(sim: &Sim, resource: ResourceId) -> String {
    sim.catalog()[resource].name.to_lowercase()
}

pub fn list(sim: &Sim, goods: &[(ResourceId, u32)]) -> String {
    let each = goods.iter().map(|(resource, amount)| format!("{} {}", number((*amount).into()), name(sim, *resource)));
    each.collect::<Vec<_>>().join(" + ")
}

pub fn buildings(count: usize) -> String {
    if count == 1 { "1 building".into() } else { format!("{} buildings", number(count as u64)) }
}

/// To about three figures.
pub fn figure(value: f64) -> String {
    let (value, unit) = match value {
        1e9.. => (value / 1e9, "G"),
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    let digits = format!("{value:.*}", if value >= 100.0 { 0 } else { 2 - usize::from(value >= 1.0) });
    format!("{}{unit}", if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits })
}

/// Kilowatts or kilojoules, by `unit`.
pub fn kilo(value: f64, unit: &str) -> String {
    if value >= 1e4 { format!("{} M{unit}", figure(value / 1e3)) } else { format!("{} k{unit}", figure(value)) }
}

/// What a recipe gives that is not goods, for one floor.
pub fn yields(recipe: &Recipe) -> Vec<String> {
    let rate = |amount: u32| (amount > 0).then(|| f64::from(amount) / recipe.seconds);
    let power = rate(recipe.energy).map(|rate| format!("{} of power", kilo(rate, "W")));
    let fuel = rate(recipe.carriage).map(|rate| format!("{} carriage", figure(rate)));
    [power, fuel, rate(recipe.score).map(|rate| format!("{} points", figure(rate)))].into_iter().flatten().collect()
}

/// What a recipe takes and gives each second, for one floor.
pub fn recipe(sim: &Sim, recipe: &Recipe) -> String {
    let rates = |goods: &[(ResourceId, u32)]| -> Vec<String> {
        let rate = |(resource, amount): &(_, u32)| {
            format!("{} {}", figure(f64::from(*amount) / recipe.seconds), name(sim, *resource))
        };
        goods.iter().map(rate).collect()
    };
    match [rates(&recipe.takes), [rates(&recipe.makes), yields(recipe)].concat()].map(|side| side.join(" + ")) {
        [takes, gives] if takes.is_empty() && gives.is_empty() => {
            format!("One turn every {} s", figure(recipe.seconds))
        }
        [takes, gives] if takes.is_empty() => format!("Each second: gives {gives}"),
        [takes, gives] if gives.is_empty() => format!("Each second: uses {takes}"),
        [takes, gives] => format!("Each second: {takes} into {gives}"),
    }
}

pub fn colour_of(status: Status) -> Color32 {
    match status {
        Status::Ghost => CYAN,
        Status::Working | Status::Standing => GREEN,
        Status::Standby | Status::Dark | Status::Stopped => DIM,
        Status::Full(_) | Status::NoMarks => AMBER,
        Status::Lacks(_) | Status::NoRubble => RED,
    }
}

fn shortage(sim: &Sim, building: &Inspection, resource: ResourceId, role: Role) -> String {
    let goods = name(sim, resource);
    match sim.factory().shortage(sim.tuning(), building.info.tile, resource, role) {
        Some(Shortage::OnItsWay) if building.info.level > 0 && building.pace > 0.1 => {
            format!("too little {goods} is coming")
        }
        Some(Shortage::OnItsWay) => format!("{goods} is on its way"),
        Some(Shortage::LauncherBusy) => format!("its source cannot launch {goods} fast enough"),
        Some(Shortage::PinIsDead) => format!("its pinned source of {goods} is gone or out of reach"),
        Some(Shortage::PinIsEmpty) => format!("its pinned source has no {goods} to spare"),
        Some(Shortage::SourcesEmpty) => format!("its sources have no {goods} to spare"),
        Some(Shortage::NoSource) | None if building.settings.range.is_some() && role != Role::Cost => {
            format!("there is no {goods} within its range")
        }
        Some(Shortage::NoSource) | None => format!("nothing in reach makes {goods}, and none is in stock"),
    }
}

fn cause(sim: &Sim, building: &Inspection, status: Status) -> String {
    match status {
        Status::Lacks(resource) => shortage(sim, building, resource, Role::Input),
        Status::Full(resource) if building.pace > 0.1 => format!("it makes more {} than is taken", name(sim, resource)),
        Status::Full(resource) => {
            let reach = sim.catalog()[building.info.prefab].building.as_ref().map_or(0, |design| design.reach);
            format!("nothing within {reach} tiles takes its {}", name(sim, resource))
        }
        Status::NoRubble => "there is no rubble in reach".into(),
        Status::NoMarks => "no tower in reach is marked".into(),
        Status::Dark => "the ring is in the planet's shadow".into(),
        Status::Standby => "its pool needs no more".into(),
        Status::Ghost | Status::Working | Status::Standing | Status::Stopped => "it is getting up to speed".into(),
    }
}

/// What the next floor is waiting for, if one is planned.
pub fn construction(sim: &Sim, building: &Inspection) -> Option<String> {
    if building.is_ruin {
        return Some("Destroyed. It rebuilds itself once no fire is near".into());
    }
    let short: Vec<_> = building.flows.iter().filter(|flow| flow.role == Role::Cost && flow.held < flow.each).collect();
    let why = |flow: &Flow| sim.factory().shortage(sim.tuning(), building.info.tile, flow.resource, Role::Cost);
    let worst = short
        .iter()
        .min_by_key(|flow| (why(flow) != Some(Shortage::NoSource), flow.held + flow.incoming >= flow.each))?;
    let what = if building.info.level == 0 { "Being built" } else { "Adding a floor" };
    Some(format!("{what}: {}", shortage(sim, building, worst.resource, Role::Cost)))
}

/// How a building is doing, and why.
pub fn condition(sim: &Sim, building: &Inspection) -> (String, Color32) {
    let (status, factory) = (building.info.status, sim.factory());
    let hindrance = building.hindrance.filter(|_| building.pace < FULL_PACE && factory.is_active(building.info.id));
    let speed = (building.supplied * if hindrance.is_some() { building.pace } else { 1.0 } * 100.0).round();
    match (status, hindrance) {
        (Status::Ghost, _) => (construction(sim, building).unwrap_or("Being built".into()), CYAN),
        (Status::Stopped, _) => ("Stopped by you".into(), DIM),
        (Status::Standby | Status::Dark, _) | (_, Some(Status::Standby | Status::Dark)) => {
            let reason = hindrance.filter(|_| status == Status::Working).unwrap_or(status);
            (format!("Resting: {}", cause(sim, building, reason)), DIM)
        }
        _ if status.is_stall() && !factory.is_active(building.info.id) => {
            (format!("Stalled: {}", cause(sim, building, status)), colour_of(status))
        }
        (Status::Working | Status::Lacks(_) | Status::Full(_), Some(reason)) if building.pace < building.supplied => {
            (format!("At {speed}%: {}", cause(sim, building, reason)), AMBER)
        }
        _ if building.supplied < FULL_PACE => {
            let lacking = if building.lacks_power { "power" } else { "carriage from fuel depots" };
            (format!("At {speed}%: there is too little {lacking}"), AMBER)
        }
        (Status::Standing, _) => ("Ready".into(), GREEN),
        _ => ("Working".into(), GREEN),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::{on, tile, yard};

    #[test]
    fn figures_are_short_and_keep_their_size() {
        let shown = [0.0, 0.25, 2.0, 2.55, 10.0, 100.0, 9999.0, 12_340.0, 250_000.0, 3e6].map(figure);
        assert_eq!(shown, ["0", "0.25", "2", "2.5", "10", "100", "9999", "12.3k", "250k", "3M"]);
    }

    #[test]
    fn a_building_says_when_its_store_is_the_bottleneck() {
        let pits = on("pit", -9, 0, "level: 5, row: (count: 8, step: (8, 0))");
        let mut sim = crate::sim::tests::stocked(&[pits], r#"{"ore": 9000}"#, "");
        sim.run_factory(90);
        let said = condition(&sim, &sim.factory().inspect(sim.tuning(), tile(-5, 0)).unwrap()).0;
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
            assert_eq!(condition(&sim, &sim.factory().inspect(sim.tuning(), tile(x, z)).unwrap()).0, wanted);
        }
    }
}
