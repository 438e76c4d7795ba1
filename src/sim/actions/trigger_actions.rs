//! What each action of a trigger does.

use super::outcome::end_game;
use super::spawn::{place_new, spawn_placed};
use super::wardens::BEYOND_FOG_METRES;
use crate::content::{CounterChange, Objective, SpawnAction};
use crate::sim::prelude::*;
use std::f32::consts::TAU;

/// Of all that triggers have spawned, this many can be resident. Those that repeat stop at half of it.
const MAX_SPAWNED: usize = 512;

/// An action on the things of a name reaches this many chunks that are not resident.
const MAX_FAR_CHUNKS: usize = 64;

/// `spawned` has the chunks whose things are all in the world. Returns how many things it spawned or changed.
pub fn act(sim: &mut Sim, action: &TriggerAction, run: &Run, spawned: &ChunkSet) -> usize {
    let (trigger, scope) = (&run.next.trigger, run.next.trigger.scope);
    if let Some((_, name)) = action.subject() {
        let far = sim.chunks_holding(scope, name).chain(sim.chunks_with(scope, name));
        let far = Vec::from_iter(far.filter(|chunk| !spawned.contains(chunk)).take(MAX_FAR_CHUNKS));
        far.into_iter().for_each(|chunk| defer(sim, run, chunk));
        return change_things(sim, action, sim.named(scope, name));
    }
    let place = action.place().map_or(Some(sim.origin().point(run.cause.at)), |(_, name)| sim.locate(scope, name));
    if let Some(spawn) = &action.spawn {
        match place.map(|at| (sim.origin().chunk_at(at.x), flat(at))) {
            Some((chunk, _)) if spawn.at.is_some() && !spawned.contains(&chunk) => defer(sim, run, chunk),
            Some((chunk, at)) if sim.resident().contains(&chunk) => return spawn_things(sim, spawn, trigger, at),
            _ => note_unspawned(sim, trigger, spawn, "its place is not resident"),
        }
    }
    if let Some(at) = place.filter(|at| sim.resident().contains(&sim.origin().chunk_at(at.x))) {
        action.look.iter().for_each(|it| sim.out.event(Event::Look { at: at.with_y(it.height), ticks: it.seconds }));
        action.play.iter().for_each(|it| sim.out.cue(it.effect, at.with_y(it.height)));
    }
    action.objective.iter().for_each(|objective| start_objective(sim, objective, trigger));
    action.add.iter().for_each(|it| set_counter(sim, scope, it, sim.triggers.counter(&it.counter)));
    action.set.iter().for_each(|it| set_counter(sim, scope, it, 0));
    action.end.into_iter().for_each(|ending| end_game(sim, ending));
    if let Some(word) = &action.signal {
        match scope {
            Scope::Chunk(own) if !spawned.contains(&own) => defer(sim, run, own),
            _ => sim.triggers.signals.push((word.clone(), scope, sim.now)),
        }
        sim.note_in(scope, Occurrence::Signal(NameKey::of(word)));
    }
    let chunk = sim.chunk_for(scope);
    let SimParts { rules, factory, alarm, triggers, .. } = sim.parts();
    action.give.iter().for_each(|(resource, amount)| factory::give(factory, rules, run.cause.at, *resource, *amount));
    action.alarm.into_iter().for_each(|level| alarm.set(rules, chunk, level));
    triggers.light = triggers.light.saturating_add(action.light.unwrap_or(0).into());
    triggers
        .objectives
        .retain(|it| Some(&it.id) != action.cancel.as_ref() || !scope.sees_objective_of(it.trigger.scope.own_chunk()));
    if action.say.is_some() {
        // The line that is up stays.
        if triggers.radio.len() >= Triggers::MAX_LINES {
            triggers.radio.remove(1);
        }
        triggers.radio.push_back(run.next.clone());
    }
    0
}

/// An action that has waited for this chunk. Returns what `act` does.
pub fn act_in_chunk(sim: &mut Sim, action: &TriggerAction, trigger: &TriggerRef, chunk: ChunkIndex) -> usize {
    if let Some((_, name)) = action.subject() {
        let is_here = |(id, at): &(Id, Vec3)| {
            sim.origin().chunk_at(at.x) == chunk || sim.scene.get::<Named>(*id).is_some_and(|it| it.chunk == chunk)
        };
        return change_things(sim, action, sim.named(trigger.scope, name).into_iter().filter(is_here).collect());
    }
    sim.triggers.signals.extend(action.signal.clone().map(|word| (word, trigger.scope, sim.now)));
    let place = action.place().and_then(|(_, name)| sim.locate(Scope::Chunk(chunk), name));
    action.spawn.as_ref().zip(place).map_or(0, |(spawn, at)| spawn_things(sim, spawn, trigger, flat(at)))
}

fn note_unspawned(sim: &mut Sim, trigger: &TriggerRef, spawn: &SpawnAction, why: &str) {
    let why = format!("a `{}` was not spawned: {why}", sim.catalog()[spawn.prefab].id);
    sim.triggers.note(TriggerLogEntry { at: sim.now, trigger: trigger.clone(), has_fired: false, why });
}

/// An action that is already waiting for a chunk does not wait twice.
fn defer(sim: &mut Sim, run: &Run, chunk: ChunkIndex) {
    let (deferred, entry) = (&mut sim.triggers.deferred, (run.next.clone(), chunk));
    if deferred.len() < Triggers::MAX_QUEUED && !deferred.contains(&entry) {
        deferred.push(entry);
    }
}

fn change_things(sim: &mut Sim, action: &TriggerAction, things: Vec<(Id, Vec3)>) -> usize {
    let damage = [
        action.destroy.as_ref().map(|_| Damage::Destroy),
        action.ignite.as_ref().map(|_| Damage::Ignite),
        action.fell.as_ref().map(|it| Damage::Topple { lean: direction(it.towards), smashes: None }),
    ];
    let (damage, count) = (damage.into_iter().flatten().next(), things.len());
    let SimParts { rules, scene, factory, out, .. } = sim.parts();
    for (id, _) in things {
        let Some(prefab) = scene.prefab(rules.catalog, id) else { continue };
        match damage {
            Some(Damage::Destroy) if prefab.charge.is_some() => out.damage(id, Damage::Expire),
            Some(Damage::Topple { .. }) if !scene.has::<Tower>(id) => {}
            _ if prefab.building.as_ref().is_some_and(|design| design.dock || design.beacon.is_some()) => {}
            Some(damage) => out.damage(id, damage),
            None => {
                factory::demolish(factory, rules, id, &[]);
                let gone = scene.discard(id, out);
                gone.into_iter().for_each(|it| factory.set_mark((scene.origin.tile_at(flat(it.pose.at)), id), false));
            }
        }
    }
    count
}

fn spawn_things(sim: &mut Sim, spawn: &SpawnAction, trigger: &TriggerRef, centre: Vec2) -> usize {
    let (origin, tug, resident, [first, last]) = (sim.origin(), sim.tug().at, sim.resident(), sim.limits());
    let half = Vec2::splat(CHUNK_METRES / 2.0 - 1.0);
    let [low, high] =
        [flat(origin.centre_of(*resident.start())) - half, flat(origin.centre_of(*resident.end())) + half];
    let chunk = trigger.scope.own_chunk().unwrap_or(origin.chunk_at(centre.x));
    let most = MAX_SPAWNED / if sim.trigger(sim.catalog(), trigger).is_some_and(|it| it.repeats) { 2 } else { 1 };
    let mut done = 0;
    let named = spawn.name.as_deref().map(|name| Named { name: NameKey::of(name), chunk });
    let mut parts = sim.parts();
    let kinds = parts.scene.world.query_mut::<&PrefabRef>().with::<&Spawned>().into_iter();
    let alike = kinds.filter(|kind| kind.prefab == spawn.prefab).count();
    let room = most.saturating_sub(parts.scene.count::<Spawned>()).min((spawn.up_to as usize).saturating_sub(alike));
    for nth in (0..spawn.count).take(room) {
        let spoke = direction(spawn.turn + TAU * nth as f32 / spawn.count as f32);
        let aside = if spawn.count > 1 { spoke * spawn.radius } else { Vec2::ZERO };
        let post = (centre + spawn.offset + aside).clamp(low, high);
        let pose = if spawn.from_fog {
            // Along the ring, where there is always room; and from ahead, unless the ring is closed there.
            let distance = parts.ring.fog + BEYOND_FOG_METRES + if spawn.count > 1 { spawn.radius } else { 0.0 };
            let way = if tug.x + distance <= last.x || tug.x - distance < first.x { 1.0 } else { -1.0 };
            let at = Vec2::new(tug.x + way * distance + aside.x, post.y).clamp(low, high);
            Pose::upright(raised(at, 0.0), heading_of(Vec2::X * -way))
        } else {
            Pose::upright(raised(post, 0.0), spawn.turn)
        };
        let Some(mut entity) = place_new(&mut parts, spawn.prefab, pose) else { continue };
        entity.steering.iter_mut().for_each(|it| it.post = origin.spot(raised(post, entity.pose.at.y)));
        if spawn.from_fog {
            entity.kind.home = origin.chunk_at(post.x);
        }
        (entity.named, entity.spawned) = (named, Some(Spawned));
        named.into_iter().for_each(|it| _ = parts.triggers.gone.entry((it.name, it.chunk)).or_default());
        parts.out.cue(spawn.effect, entity.pose.at);
        spawn_placed(&mut parts, entity);
        done += 1;
    }
    if done < spawn.count as usize {
        note_unspawned(sim, trigger, spawn, if done < room { "its tiles are not free" } else { "there are too many" });
    }
    done
}

/// One that has started already starts again.
fn start_objective(sim: &mut Sim, objective: &Objective, trigger: &TriggerRef) {
    let (id, counted_before) = (objective.id.clone(), counted_so_far(sim, objective, trigger.scope));
    let started = &mut sim.triggers.objectives;
    started.retain(|it| (&it.id, it.trigger.scope) != (&id, trigger.scope));
    started.drain(..(started.len() + 1).saturating_sub(Triggers::MAX_OBJECTIVES));
    started.push(SideObjective { trigger: trigger.clone(), id, counted_before, destroyed: 0 });
}

fn set_counter(sim: &mut Sim, scope: Scope, change: &CounterChange, from: i32) {
    let value = from.saturating_add(change.value);
    if sim.triggers.counters.insert(change.counter.clone(), value).unwrap_or(0) != value {
        sim.note_in(scope, Occurrence::Counter(NameKey::of(&change.counter), value));
    }
}
