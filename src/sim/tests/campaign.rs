//! Orders, sectors, upgrades and jumps.

use super::*;
use crate::content::{ChunkKind, DifficultyId, Task, UpgradeId};

/// Enough for both beacons of `campaign`, and for some turrets. Nothing open makes cores, so their stock counts.
pub const FED: &str = r#"{"core": 1000, "rounds": 1500}"#;

/// Two sectors of one plaza each, with a span between, and the tug by the first beacon. Its Dock holds `stock`, and
/// `siege` is further fields of the first sector.
pub fn campaign(stock: &str, place: &[String], siege: &str) -> Sim {
    let sectors = format!(
        r##"Sector(id: "one", name: "One", colour: "#ffffff", order: {{"core": 50}}, siege: 40, {siege}
            objectives: [(task: Topple, text: "Topple"), (task: Burn, text: "Burn"), (task: Feed, text: "Feed"), (task: Siege, text: "Hold")]),
        Sector(id: "two", name: "Two", colour: "#ffffff", order: {{"core": 60}}, siege: 5, tuning: "tidal",
            objectives: [(task: Link, text: "Link"), (task: Reach, text: "Reach"), (task: Siege, text: "Hold")]),
        Tuning(id: "tidal", extends: "standard", tug: (tide: 8), factory: (max_level: 1)),
        Chunk(id: "gap", extends: "span", place: [(prefab: "hoop", at: (100, 0))]),
        Chunk(id: "east", extends: "plaza", place: [(prefab: "beacon", at: (4, 60))]),"##
    );
    let fields = format!(
        r#"stock: {stock}, difficulty: "standard", hunter: "leviathan", start: (-20, -20), beyond: [(chunk: "plaza")],
        route: [(chunk: "test", sector: "one"), (chunk: "gap", sector: "two"), (chunk: "east", sector: "two")]"#
    );
    let mut sim = yard(&[&[on("dock", -13, -13, ""), on("beacon", 0, 4, "")], place].concat(), &fields, &sectors);
    sim.step(&[Command::BuildView(false)]);
    sim
}

impl Sim {
    pub fn stage(&self) -> BeaconStage {
        self.beacon().unwrap().stage
    }

    pub fn make_ready(&mut self) {
        self.step(&[Command::UseBeacon]);
        self.run_factory(90);
        assert_eq!(self.stage(), BeaconStage::Ready);
    }

    /// Starts the siege, and returns the news that ends it.
    pub fn hold_out(&mut self, controls: Controls) -> BeaconEvent {
        self.step(&[Command::UseBeacon]);
        self.until(controls, 20_000, |sim| !sim.is_besieged());
        let news = self.events().iter().find_map(|it| if let Event::Beacon(news) = it { Some(*news) } else { None });
        news.unwrap()
    }

    /// In the stores and in the beacon's hand, once all of it has landed.
    pub fn cores_left(&mut self) -> u64 {
        self.run_factory(60);
        assert_eq!((self.factory.dots(), self.ledger_error()), (0, 0));
        let beacon = self.factory.building_on(self.beacon().unwrap().tile).unwrap();
        self.stock("core") + u64::from(self.factory.input_held(beacon.id, self.resource("core")))
    }

    pub fn refusal(&mut self, command: Command) -> Option<Refusal> {
        self.step(&[command]);
        self.events().iter().find_map(|it| if let Event::Refused(refusal) = it { Some(*refusal) } else { None })
    }

    pub fn set_difficulty(&mut self, id: &str) {
        self.step(&[Command::SetDifficulty(DifficultyId::named(self.catalog(), id).unwrap())]);
    }
}

fn first_lit() -> Sim {
    let mut sim = campaign(FED, &[], "");
    sim.make_ready();
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(0));
    sim
}

fn task(sim: &Sim) -> Option<Task> {
    sim.objective().map(|(objective, _)| objective.task)
}

#[test]
fn a_beacon_takes_exactly_its_rate_for_a_minute_and_then_nothing() {
    let mut sim = campaign(FED, &[], "");
    assert_eq!(sim.cores_left(), 1000, "it uses nothing until it is told to");
    sim.step(&[Command::UseBeacon]);
    sim.run_factory(59);
    assert_eq!(sim.stage(), BeaconStage::Feeding);
    sim.run_factory(1);
    assert_eq!((sim.stage(), sim.cores_left(), sim.cores_left()), (BeaconStage::Ready, 950, 950));
}

#[test]
fn a_short_supply_stops_the_feeding_and_costs_nothing() {
    let mut sim = campaign(r#"{"core": 30}"#, &[], "");
    sim.step(&[Command::UseBeacon]);
    let ran_short = Event::Beacon(BeaconEvent::RanShort(sim.resource("core")));
    sim.until(IDLE, 4000, |sim| sim.events().contains(&ran_short));
    assert_eq!((sim.stage(), sim.cores_left()), (BeaconStage::Dark, 30));
}

#[test]
fn an_order_is_kept_up_when_a_near_store_runs_dry_and_a_far_one_takes_over() {
    let more = format!(
        r##"Sector(id: "one", name: "One", colour: "#ffffff", order: {{"ore": 120}}, siege: 40, objectives: [(task: Siege, text: "Hold")]),
        Chunk(id: "far", extends: "plaza", place: [{}{}]),"##,
        on("mine-head", 0, 0, ""),
        on("shed", 2, 0, ""),
    );
    let fields = r#"stock: {"ore": 60}, start_chunk: 13, start: (-20, -20),
        route: [(chunk: "far"), (chunk: "plaza", count: 12), (chunk: "test", sector: "one")]"#;
    let mut sim = yard(&[on("dock", -8, 0, ""), on("beacon", 0, 4, "")], fields, &more);
    sim.run_factory(200);
    sim.make_ready();
}

#[test]
fn no_beacon_is_lit_by_waiting_alone() {
    let mut sim = campaign(FED, &[], "");
    sim.make_ready();
    sim.run_factory(600);
    sim.put_tug(Vec2::new(-140.0, 0.0));
    assert_eq!((sim.refusal(Command::UseBeacon), sim.stage()), (Some(Refusal::NoBeacon), BeaconStage::Ready));
    sim.put_tug(Vec2::ZERO);

    sim.step(&[Command::UseBeacon]);
    let before = sim.factory.now();
    sim.run_factory(600);
    assert_eq!(
        (sim.stage(), sim.factory.now()),
        (BeaconStage::Siege, before),
        "the factory stands still with the siege"
    );
}

#[test]
fn every_shipped_order_needs_both_wrecking_and_building() {
    let sim = shipped("campaign", 1);
    let catalog = sim.catalog();
    let recipes = || {
        catalog.prefabs.iter().flat_map(|it| Some((it.building.as_ref()?.tier, it.building.as_ref()?.recipe.as_ref()?)))
    };
    for (tier, view) in (1..).zip(sim.sectors()) {
        let salvage = view.material.unwrap_or(sim.resource("scrap"));
        let has = |goods: &[(ResourceId, u32)], wanted| goods.iter().any(|(it, _)| *it == wanted);
        let open = || recipes().filter(|(needs, _)| *needs <= tier).map(|(_, recipe)| recipe);
        assert!(view.sector.order.iter().all(|(it, _)| catalog[*it].heap.is_none()), "{} lies about", view.sector.id);
        let needs_it = |(it, _): &(ResourceId, u32)| {
            open().filter(|recipe| has(&recipe.makes, *it)).all(|it| has(&it.takes, salvage))
        };
        assert!(view.sector.order.iter().any(needs_it), "{} needs no salvage", view.sector.id);
    }
}

#[test]
fn the_shipped_campaign_has_eight_sectors_and_chunks_enough() {
    let sim = shipped("campaign", 3);
    let lengths: Vec<_> = sim.sectors().iter().map(|it| (it.chunks.clone().count(), it.beacon.is_some())).collect();
    assert_eq!(lengths, [[(2, true)].as_slice(), &[(10, true); 7]].concat());
    let graded = |kind| sim.catalog().chunks.iter().filter(|it| it.kind == kind && it.difficulty.is_some()).count();
    assert!(graded(ChunkKind::Span) >= 100 && graded(ChunkKind::District) >= 24);
}

#[test]
fn a_lit_beacon_opens_the_ring_a_tier_and_the_next_objectives() {
    let mut sim = campaign(FED, &[], "");
    sim.fly(RAM, 400);
    assert_eq!((Some(sim.tug().at.x), sim.origin().0, sim.tier()), (sim.barrier(), 0, 1));

    let mut sim = first_lit();
    assert_eq!((sim.tier(), task(&sim), sim.progress.outcome), (2, Some(Task::Link), Outcome::Running));
    assert!(sim.fly(AHEAD, 400).contains(&Event::SectorEntered(1)));
    assert_eq!((sim.tuning().tug.tide, sim.tuning().factory.max_level), (8.0, 5), "the factory keeps its own tuning");
    let before = sim.tug().at.y;
    sim.wait(60);
    assert!((sim.tug().at.y - before).abs() > 1.0, "the tide carries it");
}

#[test]
fn the_last_beacon_wins_and_the_ring_goes_on() {
    let mut sim = first_lit();
    sim.set_difficulty("peaceful");
    sim.step(&[Command::Cheat(Cheat::Jump(1))]);
    sim.put_tug(Vec2::new(90.0, 0.0));
    sim.until(AHEAD, 600, |sim| task(sim) == Some(Task::Siege));
    sim.make_ready();
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(1));
    assert_eq!((sim.progress.outcome, sim.lit_at().len(), sim.barrier()), (Outcome::Won, 2, None));
    let mut sim = sim.saved_and_loaded();
    sim.until(AHEAD, 4000, |sim| sim.origin().0 == 6);
    assert!(sim.progress.distance > 1300, "what is done after the ending still counts");
}

#[test]
fn objectives_can_be_skipped_up_to_the_siege_and_are_passed_by_a_player_who_is_ahead() {
    let mut sim = campaign(FED, &[], "");
    sim.step(&[Command::SkipObjective]);
    assert_eq!(task(&sim), Some(Task::Burn));
    sim.step(&vec![Command::SkipObjective; 9]);
    assert_eq!((task(&sim), sim.progress.objectives_met), (Some(Task::Siege), 0));

    let mut sim = campaign(FED, &[], "");
    sim.make_ready();
    sim.wait(20);
    assert_eq!(task(&sim), Some(Task::Siege));

    let mut contest = shipped("rampage", 1);
    contest.step(&[Command::SkipObjective]);
    assert_eq!(task(&contest), Some(Task::Uncover));
}

#[test]
fn every_objective_of_the_opening_is_pinned_somewhere() {
    let mut sim = shipped("campaign", 1);
    sim.fly(RAM, 240);
    sim.wait(400);
    while sim.can_skip() {
        assert!(sim.objective_marker().is_some(), "{}", sim.objective().unwrap().0.text);
        sim.step(&[Command::SkipObjective]);
    }
    assert!(flat(sim.objective_marker().unwrap()).distance(flat(sim.beacon().unwrap().at)) < 1.0);
}

#[test]
fn an_upgrade_is_paid_for_once_and_lasts() {
    let upgrade = |sim: &Sim, id| UpgradeId::named(sim.catalog(), id).unwrap();
    let mut sim = campaign(FED, &[], "");
    assert_eq!(sim.refusal(Command::Fit(upgrade(&sim, "hold.1"))), Some(Refusal::Locked(2)));

    let mut sim = first_lit();
    let hold = upgrade(&sim, "hold.1");
    assert_eq!(sim.refusal(Command::Fit(hold)), Some(Refusal::NeedsLight));
    sim.campaign.upkeep.entry(tile(0, 4)).or_default().yielded = 100 * u64::from(state::Upkeep::LEVEL);
    assert_eq!(sim.refusal(Command::Fit(UpgradeId(999))), Some(Refusal::NotBuildable));
    assert_eq!(sim.refusal(Command::Fit(hold)), None);
    assert_eq!(sim.refusal(Command::Fit(hold)), Some(Refusal::AlreadyFitted));
    assert_eq!(sim.light(), 100 - u64::from(sim.catalog()[hold].light));
    assert_eq!((sim.saved_and_loaded().tuning().tug.hold, sim.ledger_error()), (400, 0));
}

#[test]
fn the_tug_jumps_between_havens_but_not_out_of_danger() {
    let mut sim = first_lit();
    let [first, second] = [0, 1].map(|nth| sim.sectors()[nth].beacon.unwrap());
    assert_eq!(sim.refusal(Command::Jump(second)), Some(Refusal::NoDock), "it has not been there");
    sim.until(AHEAD, 600, |sim| sim.leviathan().is_some());
    assert_eq!(sim.refusal(Command::Jump(first)), Some(Refusal::InDanger));
    sim.step(&[Command::Cheat(Cheat::Jump(2))]);
    sim.wait(200);
    for dock in [first, second] {
        assert_eq!(sim.refusal(Command::Jump(dock)), None);
        assert!(sim.events().contains(&Event::Jumped) && !sim.events().contains(&Event::PopIn));
        assert!(sim.origin().tile_at(sim.tug().at).is_within(3, dock));
    }
}

#[test]
fn wreckage_drifts_in_even_while_every_span_is_shut_off() {
    let mut sim = campaign("{}", &[], "");
    sim.run_factory(300);
    let in_plaza = sim.factory.rubble_near(tile(0, 0), 100).filter(|(tile, ..)| tile.chunk() == 0);
    assert!(in_plaza.map(|(.., amount)| amount).sum::<u32>() >= 35, "that is a reclaimer and a smelter");
}

#[test]
fn a_leviathan_that_lingers_under_a_lit_span_bars_neither_a_jump_nor_build_view() {
    let mut sim = first_lit();
    let home = sim.sectors()[0].beacon.unwrap();
    let ways_out = |sim: &Sim| {
        let mut lifted = sim.saved_and_loaded();
        lifted.step(&[Command::BuildView(true)]);
        (sim.can_jump(home).is_ok(), lifted.tug().carried)
    };
    sim.until(AHEAD, 600, |sim| sim.leviathan().is_some());
    sim.fly(AHEAD, 100);
    assert_eq!(ways_out(&sim), (false, false));
    let mut spared = sim.saved_and_loaded();
    spared.ring.lit.insert(1);
    spared.wait(300);
    assert_eq!((spared.leviathan().is_some(), ways_out(&spared)), (true, (true, true)));

    sim.until(IDLE, 900, |sim| sim.leviathan().is_some_and(|leviathan| leviathan.is_attacking()));
    sim.ring.lit.insert(1);
    assert_eq!(ways_out(&sim), (false, false), "a strike that was signalled must still be dodged");
}
