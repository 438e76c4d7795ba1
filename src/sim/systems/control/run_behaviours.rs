//! Takes each mover through at most one transition of its behaviour, and starts the new state.

use crate::sim::actions::senses::{Senses, Warden, WardenColumns};
use crate::sim::prelude::*;
use std::collections::BTreeMap;

/// The calls of the last tick, by their word.
type Signals<'a> = BTreeMap<&'a str, Vec<Signal>>;

enum Signal {
    Called {
        caller: Id,
        at: Vec2,
        carries: f32,
    },
    /// A trigger's, which the movers of its scope hear.
    Sent(Scope),
}

pub fn run_behaviours(rules: Rules, scene: &mut Scene, alarm: &Alarm, triggers: &mut Triggers, out: &mut StepOutput) {
    let sent = Vec::from_iter(triggers.signals.extract_if(.., |(.., at)| *at != rules.now));
    let (senses, mut changes) = (Senses::new(rules, scene, alarm), Vec::new());
    let signals = signals(rules, scene, &sent);
    for warden in scene.world.query::<WardenColumns>().iter().filter_map(|row| senses.warden(row)) {
        // It is new, or its state is one that an edit has taken away.
        let is_new = warden.steering.entered.is_none() || warden.behaviour.states.len() <= warden.steering.state.into();
        let taken = || warden.state.next.iter().find(|it| holds(&senses, &warden, &signals, it));
        let next = if is_new { Some(0) } else { taken().and_then(|it| warden.behaviour.state_named(&it.to)) };
        changes.extend(next.map(|next| (warden.id, next)));
    }
    // What is spawned takes the next id, so the order matters.
    changes.sort_unstable();
    let mut counts = BTreeMap::new();
    for (id, state) in changes {
        enter(rules, scene, id, state, &mut counts, out);
    }
}

/// Those of states are not stored, since the tick that a state began on says when it called. Triggers have `sent` the rest.
fn signals<'a>(rules: Rules<'a>, scene: &Scene, sent: &'a [(String, Scope, Tick)]) -> Signals<'a> {
    let mut movers = scene.world.query::<(&Id, &PrefabRef, &Pose, &Steering)>();
    let fresh = movers.iter().filter(|(.., it)| it.entered.is_some_and(|at| rules.now.since(at) == 1));
    let called = fresh.filter_map(|(id, kind, pose, steering)| {
        let state = steering.state(rules.catalog, &rules.catalog[kind.prefab])?;
        Some((state.signal.as_deref()?, Signal::Called { caller: *id, at: flat(pose.at), carries: state.carries }))
    });
    let mut signals = Signals::new();
    let sent = sent.iter().map(|(word, scope, _)| (word.as_str(), Signal::Sent(*scope)));
    called.chain(sent).for_each(|(word, signal)| signals.entry(word).or_default().push(signal));
    signals
}

fn holds(senses: &Senses, warden: &Warden, signals: &Signals, transition: &Transition) -> bool {
    let (scene, at) = (senses.scene, flat(warden.pose.at));
    let distance = std::cell::LazyCell::new(|| {
        senses.find(warden, transition.of).map_or(f32::INFINITY, |goal| flat(goal.at).distance(at))
    });
    let has_arrived = || senses.offset_from_home(warden).abs().max_element() <= CHUNK_METRES / 2.0;
    let health = || scene.get::<Health>(warden.id).zip(warden.prefab.health);
    let is_heard = |it: &Signal| match *it {
        Signal::Called { caller, at: from, carries } => caller != warden.id && from.distance(at) <= carries,
        Signal::Sent(scope) => {
            scope.covers(senses.rules, scene.get::<Named>(warden.id).map_or(warden.home, |it| it.chunk))
        }
    };
    warden.steering.entered.is_some_and(|entered| senses.rules.now.since(entered) >= transition.after)
        && transition.sees.is_none_or(|it| it == warden.sees)
        && transition.alert.is_none_or(|it| it == warden.alert)
        && transition.besieging.is_none_or(|it| it == warden.is_besieger)
        && transition.armed.is_none_or(|it| it == scene.has::<Fuse>(warden.id))
        && transition.arrived.is_none_or(|it| it == has_arrived())
        && transition.health_below.is_none_or(|share| health().is_some_and(|(left, full)| left.0 < full * share))
        && transition
            .hears
            .as_ref()
            .is_none_or(|word| signals.get(&**word).is_some_and(|calls| calls.iter().any(is_heard)))
        && transition.within.is_none_or(|metres| *distance <= metres)
        && transition.beyond.is_none_or(|metres| *distance > metres)
}

/// `counts` has how many there are of each prefab that has been spawned on this tick.
fn enter(
    rules: Rules,
    scene: &mut Scene,
    id: Id,
    nth: usize,
    counts: &mut BTreeMap<PrefabId, u32>,
    out: &mut StepOutput,
) {
    let Some((kind, pose)) = scene.get::<PrefabRef>(id).zip(scene.get::<Pose>(id)) else { return };
    let (prefab, Some(steering)) = (&rules.catalog[kind.prefab], scene.get_mut::<Steering>(id)) else { return };
    let (before, is_same) = (steering.state(rules.catalog, prefab), usize::from(steering.state) == nth);
    (steering.state, steering.entered) = (nth as u8, Some(rules.now));
    let Some(state) = steering.state(rules.catalog, prefab) else { return };
    // Another weapon must give its own warning.
    let changes_weapon =
        !is_same && (state.weapon.is_some() || before.is_some_and(|it| it.weapon.is_some()) || !state.fires);
    if let Some((gun, weapon)) = scene.get_mut::<Gun>(id).zip(prefab.weapon_in(before)).filter(|_| changes_weapon) {
        // A burst that is cut short still takes its reload.
        if (1..weapon.burst).contains(&std::mem::take(&mut gun.shots_left)) {
            gun.until = rules.now + weapon.reload;
        }
    }
    out.cue(state.effect, pose.at);
    if let Some(word) = &state.signal {
        let (what, at) = (Occurrence::Signal(NameKey::of(word)), scene.origin.spot(pose.at));
        out.event(Event::Occurred { what, at, chunk: scene.get::<Named>(id).map_or(at.tile().chunk(), |it| it.chunk) });
    }
    if let Some(spawn) = &state.spawns {
        let count = counts.entry(spawn.prefab).or_insert_with(|| {
            let movers = scene.world.query_mut::<&PrefabRef>().with::<&Steering>().into_iter();
            movers.filter(|kind| kind.prefab == spawn.prefab).count() as u32
        });
        let (more, mut rng) = (spawn.count.min(spawn.up_to.saturating_sub(*count)), rules.rng(id));
        *count += more;
        for _ in 0..more {
            let height = rules.catalog[spawn.prefab].height;
            let at = if height > 0.0 { pose.at.with_y(height) } else { pose.at };
            let heading = if spawn.scatters { rng.angle() } else { pose.heading() };
            let mut child = scene.new_entity(rules, spawn.prefab, Pose::upright(at, heading), Vec3::ONE);
            (child.besieger, child.kind.home) = (scene.get(id), kind.home);
            scene.insert(rules, child);
        }
    }
    if state.ends && prefab.charge.is_some() {
        out.damage(id, Damage::Expire);
    } else if state.ends {
        scene.discard(id, out);
    }
}
