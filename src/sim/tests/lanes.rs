//! Masts, and the lanes that they form.

use super::*;
use proptest::prelude::*;

/// A post carries 6 goods a second for each floor.
const POST: &str = r#"
    Prefab(id: "post", extends: "mast", building: (tier: 1, palette: 904, relay: (carries: 6))),
    Prefab(id: "sand-head", extends: "mine-head", building: (palette: 905, recipe: (makes: {"sand": 1}))),
    Prefab(id: "sand-pit", extends: "pit", building: (palette: 906, recipe: (takes: {"sand": 1}))),
"#;

/// Posts at x = -10, 0 and 10, linked eastwards. Each end has `ends` beside it, too far apart for dots.
fn lane(floors: u8, ends: &[String]) -> Sim {
    let post = |x, link| on("post", x, 0, &format!("level: {floors}, {link}"));
    yard(
        &[&[post(-10, "link: (80, 0)"), post(0, "link: (80, 0)"), post(10, "")], ends].concat(),
        r#"tuning: "even""#,
        POST,
    )
}

/// 10 ore a second, made and wanted.
fn ore_ends() -> Vec<String> {
    vec![on("mine-head", -11, 0, "level: 5"), on("pit", 11, 0, "level: 5")]
}

fn link(sim: &Sim, x: i32) -> Result<LinkView, LinkFault> {
    sim.factory.mast_on(&sim.tuning().logistics, tile(x, 0)).unwrap().link
}

#[test]
fn a_lane_carries_the_full_rate_beyond_the_reach_of_dots() {
    assert_eq!(yard(&ore_ends(), "", "").made_a_minute("ore"), 0);
    let mut sim = lane(2, &ore_ends());
    assert_eq!(sim.made_a_minute("ore"), 600);
    let mut masts = Vec::new();
    let flight = sim.factory.flights().next().unwrap();
    sim.factory.for_each_leg(&sim.tuning().logistics, &flight, |leg| masts.push(leg.to.tile()));
    assert_eq!(masts, [-10, 0, 10, 11].map(|x| tile(x, 0)));
}

#[test]
fn its_weakest_link_limits_a_lane_and_shows_as_full() {
    let mut sim = lane(2, &ore_ends());
    sim.revise(0, 0, |plan| plan.level = 1);
    assert_eq!(sim.made_a_minute("ore"), 360);
    let [first, second] = [-10, 0].map(|x| link(&sim, x).map(|it| (it.load / it.capacity * 10.0).round()));
    assert_eq!((first, second), (Ok(5.0), Ok(10.0)));
    let why = sim.factory.shortage(sim.tuning(), tile(11, 0), sim.resource("ore"), PortRole::Input);
    assert_eq!(why, Some(Shortage::LaneFull));
}

#[test]
fn goods_go_one_way_only() {
    assert_eq!(lane(2, &[on("mine-head", 11, 0, ""), on("pit", -11, 0, "")]).made_a_minute("ore"), 0);
}

#[test]
fn goods_share_a_lane_unless_a_filter_keeps_one_off() {
    let sand_ends = [on("sand-head", -11, 1, "level: 5"), on("sand-pit", 11, 1, "level: 5")];
    let mut sim = lane(1, &[ore_ends(), sand_ends.into()].concat());
    assert_eq!(sim.made_a_minute("ore") + sim.made_a_minute("sand"), 360);
    let sand = sim.resource("sand");
    sim.revise(0, 0, |plan| plan.settings.filter = vec![sand]);
    assert_eq!(["ore", "sand"].map(|it| sim.made_a_minute(it)), [0, 360]);
}

#[test]
fn a_broken_or_stopped_lane_carries_nothing_and_loses_nothing() {
    let mut sim = lane(2, &ore_ends());
    sim.run_factory(30);
    sim.revise(0, 0, |plan| plan.settings.stopped = true);
    assert_eq!(sim.made_a_minute("ore"), 0);
    sim.revise(0, 0, |plan| plan.settings.stopped = false);
    assert_eq!(sim.made_a_minute("ore"), 600);
    sim.step(&[Command::Demolish(tile(0, 0))]);
    assert_eq!((sim.made_a_minute("ore"), link(&sim, -10), sim.ledger_error()), (0, Err(LinkFault::NoMast), 0));
    sim.revise(-10, 0, |plan| plan.settings.link = Some(tile(10, 0)));
    assert_eq!((sim.made_a_minute("ore"), link(&sim, -10)), (0, Err(LinkFault::TooLong)));
}

#[test]
fn a_lane_crosses_a_span_once_its_hoop_is_lit() {
    let mut sim = parted(r#"{"scrap": 100}"#, on("pylon", -12, 0, "") + &on("pit", -11, 0, ""));
    for (prefab, x) in [("pylon", 10), ("mine-head", 9)] {
        let at = sim.origin().tile_centre(tile(x, 5));
        sim.step(&[Command::Cheat(Cheat::Spawn { prefab: sim.prefab(prefab), at, heading: 0.0, inert: false })]);
    }
    sim.revise(10, 5, |plan| plan.settings.link = Some(tile(64 - 12, 0)));
    assert_eq!(sim.made_a_minute("ore"), 0);
    sim.until(AHEAD, 600, |sim| !sim.factory.has_gaps());
    assert_eq!(sim.made_a_minute("ore"), 120);
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(12))]

    /// The links include loops, merges and masts that link to themselves.
    #[test]
    fn any_links_keep_the_ledger_and_go_on_the_same_from_a_save(links in prop::collection::vec(0..6, 6), gone in 0..6) {
        let at = |nth: i32| (nth % 3 * 8 - 8, nth / 3 * 8 - 4);
        let place = (0..6).flat_map(|nth| {
            let (x, z) = at(nth);
            [on("post", x, z, ""), on(["mine-head", "mill", "shed"][nth as usize % 3], x + 1, z, "level: 4")]
        });
        let mut sim = yard(&Vec::from_iter(place), "", POST);
        for (nth, next) in (0..).zip(links) {
            sim.revise(at(nth).0, at(nth).1, |plan| plan.settings.link = Some(tile(at(next).0, at(next).1)));
        }
        sim.run_factory(20);
        let mut loaded = sim.saved_and_loaded();
        for sim in [&mut sim, &mut loaded] {
            sim.run_factory(5);
            sim.step(&[Command::Demolish(tile(at(gone).0, at(gone).1))]);
            sim.run_factory(20);
        }
        prop_assert_eq!((sim.state_hash(), sim.ledger_error()), (loaded.state_hash(), 0));
    }
}
