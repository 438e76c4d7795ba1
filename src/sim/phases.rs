//! The six phases of a tick, each a flat list of systems. `schedule.rs` calls them in order.

use super::{
    Command, Event, Sim, StepKind, blows, campaign, captive, confine, progress, ring, scene, tamper, towers, tug,
    wardens, works,
};

/// Starts a step: takes the commands, and lets the tug and the wardens decide what to do.
pub fn control(sim: &mut Sim, kind: StepKind, commands: &[Command]) {
    sim.out.events.clear();
    sim.factory.forget_news();
    if kind == StepKind::Full {
        sim.now = sim.now + 1;
    }
    for command in commands {
        match command {
            Command::Pilot(controls) => sim.tug.controls = controls.limited(),
            Command::Tamper(what) => tamper::tamper(sim, *what),
            _ => {}
        }
    }
    works::build(sim, commands);
    campaign::command(sim, commands);
    if kind == StepKind::Full {
        campaign::besiege(sim);
    }
    let danger = sim.danger();
    let Sim { setup, now, tug, scene, ring, factory, alarm, hunter, campaign, out, .. } = sim;
    let rules = setup.at(*now);
    tug.before = (tug.at, tug.heading, tug.lift);
    if kind != StepKind::FactoryOnly {
        tug::carry(rules, tug, ring, scene.origin, danger);
    }
    if kind == StepKind::Full {
        tug::steer(rules, tug, out);
        tug::torch(rules, tug, scene, out);
        tug::tether(rules, tug, scene, out);
        wardens::watch(rules, scene, tug, alarm);
        wardens::steer(rules, scene, ring, tug, alarm);
        wardens::fire(rules, scene, factory, tug, alarm, out);
        wardens::reinforce(rules, scene, ring, tug, alarm, out);
        let quarry = hunter.as_ref().filter(|_| campaign.is_besieged());
        let shot = works::guard(rules, scene, factory, quarry.and_then(wardens::Hunter::surfaced), out);
        let scorched = quarry.map_or(0.0, |hunter| hunter.scorched(rules, tug));
        campaign::wound_hunter(sim, shot + scorched);
    }
}

/// Keeps the resident window round the tug.
pub fn stream(sim: &mut Sim) {
    let Sim { setup, now, tug, scene, ring, factory, hunter, out, .. } = sim;
    let rules = setup.at(*now);
    let jumped = tug::respawn(rules, tug, factory, scene.origin);
    if let Some(here) = ring::window_wanted(rules, scene.origin, tug.at, jumped) {
        let shift = ring::move_window(rules, ring, scene, factory, here, out);
        tug.shift(shift);
        out.shift(shift);
        hunter.iter_mut().for_each(|hunter| hunter.shift(shift));
        campaign::follow_sector(sim);
        ring::forget_closed(sim.setup.at(sim.now), &mut sim.ring);
    }
    let Sim { setup, now, tug, scene, ring, factory, hunter, out, .. } = sim;
    let rules = setup.at(*now);
    ring::follow_fog(rules, ring, factory, scene.origin, tug.at, jumped);
    if jumped {
        *hunter = None;
        ring::fill_at_once(rules, ring, scene, factory, out);
    }
    ring::remove_some(rules, ring, scene, factory, tug.at, out);
    ring::spawn_some(rules, ring, scene, factory, tug.at, out);
}

/// Runs the factory for one tick of its own clock. In a siege, that keeps step with the action's.
pub fn economy(sim: &mut Sim, kind: StepKind) {
    let Sim { setup, now, tug, scene, ring, factory, campaign, .. } = sim;
    let rules = setup.at(*now);
    if kind == StepKind::Full || (kind == StepKind::FactoryOnly && !campaign.is_besieged()) {
        factory.step(rules, (factory.hold_total() > 0).then(|| scene.origin.spot(tug.position(rules.tuning))));
        works::regrow_drifts(rules, ring, factory);
        campaign::feed(sim);
    }
    let Sim { setup, now, scene, ring, factory, progress, out, .. } = sim;
    works::follow_factory(setup.at(*now), scene, ring, factory, progress, out);
    if let Some(rewound) = factory.rewound(setup.at(*now)) {
        *factory = rewound;
        out.tell(Event::Jumped);
    }
}

/// Moves everything that rapier does not.
pub fn transform(sim: &mut Sim) {
    let raid = campaign::raid(sim);
    let Sim { setup, now, tug, scene, ring, hunter, out, .. } = sim;
    let rules = setup.at(*now);
    tug::fly(tug, ring, scene.origin);
    scene::swing(&mut scene.world, *now);
    scene::advance(&mut scene.world);
    wardens::hunt(rules, hunter, tug, ring, scene, raid, out);
}

/// Finds what touches what. Its results are blows, which `react` deals.
pub fn collide(sim: &mut Sim) {
    let Sim { setup, now, tug, scene, ring, factory, hunter, progress, out, .. } = sim;
    let rules = setup.at(*now);
    let spare = &mut None;
    let progress = progress.while_running(spare);
    towers::tumble(rules, scene, out);
    towers::crush(rules, scene, out);
    tug::touch(rules, tug, scene, factory, progress, out);
    tug::thread_hoops(rules, tug, scene, ring, factory, hunter, progress, out);
    tug::land_throws(rules, tug, scene, out);
    wardens::trip_charges(rules, scene, tug, out);
    wardens::bite(rules, hunter, tug, out);
}

/// Works out the consequences.
pub fn react(sim: &mut Sim) {
    let (here, reach) = (sim.origin().tile_at(sim.tug.at), sim.tuning().logistics.unload_reach);
    let haven = sim.havens().find(|haven| haven.tile.is_within(reach, here)).map(|haven| haven.id);
    let Sim { setup, now, tug, scene, ring, factory, alarm, progress, campaign, out, .. } = sim;
    let rules = setup.at(*now);
    let spare = &mut None;
    let progress = progress.while_running(spare);
    towers::burn(rules, scene, out);
    towers::spread_fire(rules, scene, out);
    towers::settle(rules, scene, out);
    towers::tremble(rules, scene, tug.at, ring.fog, out);
    ring::clear_lit_spans(rules, ring, scene, tug.at, out);
    campaign.wound_beacon(rules, blows::deal(rules, scene, factory, tug, alarm, progress, out));
    confine::confine(scene, tug, out);
    works::hold_back_ruins(rules, scene, factory);
    towers::limit_awake(rules, scene, factory, out);
    tug::gather(rules, tug, factory, scene.origin, progress, out);
    tug::mend_or_wreck(rules, tug, factory, haven, out);
    wardens::calm(rules, alarm, progress.objective);
    works::follow_factory(rules, scene, ring, factory, progress, out);
    captive::recover(rules, progress, scene, ring, tug, out);
    progress::call_for_help(rules, progress, scene, out);
    progress::judge(sim);
}
