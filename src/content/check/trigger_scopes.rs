//! An upper bound on what triggers can see and bring about. It overestimates, so that warnings are never false.

use super::objectives::{self, can_be_destroyed};
use super::progression::{Progression, UNLIMITED};
use crate::content::*;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
enum ListOwner {
    Scenario,
    Sector,
    Chunk,
}

/// What the triggers of one scenario, sector or chunk can see.
pub struct TriggerScope<'a> {
    catalog: &'a Catalog,
    pub triggers: &'a [Trigger],
    owner: ListOwner,
    /// Which list this is, for the triggers that it has.
    list: usize,
    chunks: BTreeSet<ChunkId>,
    /// Of the scenarios that it is in.
    progressions: Vec<&'a Progression<'a>>,
    has_beacon: bool,
}

/// What the triggers that can fire do, in any scenario.
#[derive(Default)]
pub struct Effects<'a> {
    live: BTreeSet<(usize, &'a String)>,
    spawned: BTreeMap<&'a String, BTreeSet<PrefabId>>,
    /// The highest value of each counter that changes.
    counters: BTreeMap<&'a String, i64>,
    signals: BTreeSet<&'a String>,
    objectives: BTreeSet<&'a String>,
    pub listened_for: BTreeSet<&'a String>,
}

pub fn can_fall(it: &Prefab) -> bool {
    it.is_tower() || it.building.is_some()
}

pub fn can_go(it: &Prefab) -> bool {
    can_fall(it) || can_be_destroyed(it)
}

impl<'a> Effects<'a> {
    /// Adds triggers until no more can fire.
    pub fn of_live_triggers(scopes: &[TriggerScope<'a>]) -> Effects<'a> {
        let mut effects = Effects::default();
        if let Some(TriggerScope { catalog, .. }) = scopes.first() {
            let states = catalog.behaviours.iter().flat_map(|it| &it.states);
            effects.signals.extend(states.clone().flat_map(|state| &state.signal));
            effects.listened_for.extend(states.flat_map(|state| &state.next).flat_map(|it| &it.hears));
            effects.listened_for.extend(catalog.triggers().flat_map(|it| &it.when.hears));
            let lists = catalog.scenarios.iter().map(|it| &it.objectives);
            let listed = lists.chain(catalog.sectors.iter().map(|it| &it.objectives)).flatten();
            effects.objectives.extend(listed.map(|it| &it.id));
        }
        let all = scopes.iter().flat_map(|scope| scope.triggers.iter().map(move |it| (scope, it)));
        // What the world lacks, no other trigger can make up for, so that is asked only once.
        let mut waiting = Vec::from_iter(all.filter(|(scope, it)| scope.fixed_obstacle(it).is_none()));
        loop {
            let live = Vec::from_iter(waiting.extract_if(.., |(scope, it)| scope.unmet_need(it, &effects).is_none()));
            if live.is_empty() {
                return effects;
            }
            live.into_iter().for_each(|(scope, trigger)| effects.add(scope, trigger));
        }
    }

    fn add(&mut self, scope: &TriggerScope, trigger: &'a Trigger) {
        self.live.insert((scope.list, &trigger.id));
        self.signals.extend(trigger.then.iter().flat_map(|action| &action.signal));
        self.objectives.extend(trigger.objectives().map(|it| &it.id));
        for (name, prefab) in trigger.spawns().filter_map(|it| Some((it.name.as_ref()?, it.prefab))) {
            self.spawned.entry(name).or_default().insert(prefab);
        }
        // A chunk can come many times on a route.
        let times = if trigger.repeats || scope.owner == ListOwner::Chunk { i64::from(i32::MAX) } else { 1 };
        for change in trigger.counters_changed() {
            let most = self.counters.entry(&change.counter).or_default();
            *most = most.saturating_add(i64::from(change.value.max(0)) * times);
        }
    }

    pub fn counter_falls_short(&self, name: &String, of: i64) -> Option<String> {
        let most = self.counters.get(name).copied().unwrap_or(0);
        (most < of).then(|| format!("the triggers that can fire take the counter `{name}` no higher than {most}"))
    }
}

impl<'a> TriggerScope<'a> {
    /// One for each scenario, then each sector, then each chunk.
    pub fn of_all(catalog: &'a Catalog, progressions: &'a [Progression<'a>]) -> Vec<TriggerScope<'a>> {
        let routes = Vec::from_iter(progressions.iter().map(|it| (it, it.scenario.chunks(catalog))));
        let has_sectors = |it: &Progression| it.scenario.legs().any(|leg| leg.sector.is_some());
        let mut all = Vec::new();
        let mut add = |triggers, owner, chunks, progressions: Vec<&'a Progression<'a>>| {
            let has_beacon = progressions.is_empty() || progressions.iter().any(|it| has_sectors(it));
            all.push(TriggerScope { catalog, triggers, owner, list: all.len(), chunks, progressions, has_beacon });
        };
        for (own, chunks) in &routes {
            add(&own.scenario.triggers[..], ListOwner::Scenario, chunks.clone(), vec![own]);
        }
        for id in SectorId::all(catalog) {
            let is_own = |leg: &&Leg| leg.sector == Some(id);
            let own = Vec::from_iter(progressions.iter().filter(|it| it.scenario.legs().any(|leg| is_own(&leg))));
            let legs = own.iter().flat_map(|it| it.scenario.legs().filter(is_own));
            let legs = BTreeMap::from_iter(legs.map(|leg| ((leg.chunk, leg.kind as u8, &leg.tags), leg)));
            // One that is on no route yet may get any chunks.
            let is_held = |chunk: &ChunkId| own.is_empty() || legs.values().any(|leg| leg.may_hold(catalog, *chunk));
            add(&catalog[id].triggers, ListOwner::Sector, ChunkId::all(catalog).filter(is_held).collect(), own);
        }
        for id in ChunkId::all(catalog) {
            let holds =
                |(_, chunks): &&(_, BTreeSet<ChunkId>)| !catalog[id].triggers.is_empty() && chunks.contains(&id);
            add(
                &catalog[id].triggers,
                ListOwner::Chunk,
                [id].into(),
                routes.iter().filter(holds).map(|it| it.0).collect(),
            );
        }
        all
    }

    pub fn place(&self) -> &'static str {
        match self.owner {
            ListOwner::Scenario => "on this route",
            ListOwner::Sector => "in this sector",
            ListOwner::Chunk => "in this chunk",
        }
    }

    /// Why an objective that a trigger starts can be met in none of its scenarios.
    pub fn objective_obstacle(&self, objective: &Objective) -> Option<String> {
        let each = self.progressions.iter().map(|it| objectives::obstacle(objective, it, "in its scenario"));
        each.collect::<Option<Vec<String>>>()?.pop()
    }

    /// Why there are never `count` things of a name.
    pub fn too_few_things(&self, name: &String, count: u32, effects: &Effects) -> Option<String> {
        let placed_in = |id: &ChunkId| {
            let placements = self.catalog[*id].placements().filter(|it| it.name.as_ref() == Some(name));
            placements.map(Placement::count).sum::<u64>()
        };
        let length = |it: &&Progression| if it.scenario.has_no_end() { UNLIMITED } else { it.scenario.length().into() };
        let places = self.progressions.iter().map(length).max().unwrap_or(UNLIMITED);
        let with_name = self.chunks.iter().filter(|id| self.catalog.names.placed[id.index()].contains_key(name));
        let most = with_name.map(placed_in).max()? * if self.owner == ListOwner::Chunk { 1 } else { places };
        (most < count.into() && !effects.spawned.contains_key(name))
            .then(|| format!("there are at most {most} `{name}` {}", self.place()))
    }

    /// Why a trigger can never fire, if that is certain, and the field that is to blame.
    pub fn obstacle(&self, it: &Trigger, effects: &Effects) -> Option<(&'static str, String)> {
        self.fixed_obstacle(it).or_else(|| self.unmet_need(it, effects))
    }

    /// One that does not depend on other triggers.
    fn fixed_obstacle(&self, Trigger { when, only_if, count, .. }: &Trigger) -> Option<(&'static str, String)> {
        let area = || when.enters.iter().chain(&when.leaves).find_map(|name| self.lacks_area(name));
        let goods = || self.lacks_stock(&when.stock).or_else(|| self.lacks_makers(&when.rate));
        let beacon = || (when.beacon.is_some() && !self.has_beacon).then(|| "its scenario has no sectors".into());
        let prefab = || {
            let (change, things) = when.things()?;
            let (id, (is_able, able)) = (things.prefab?, ability(change));
            let (prefab, name) = (&self.catalog[id], &self.catalog[id].id);
            let is_met = |it: &Progression| prefab.building.is_some() || it.count(|other, _| (other == id).into()) > 0;
            let absent = || (!self.in_some_scenario(is_met)).then(|| format!("there is no `{name}` in its scenario"));
            (!is_able(prefab)).then(|| format!("`{name}` is not a thing {able}")).or_else(absent)
        };
        let once =
            || (when.after.is_some() && *count > 1).then(|| format!("`after` happens once, and `count` is {count}"));
        let of_event = area().or_else(goods).or_else(beacon).or_else(prefab).or_else(once).map(|why| ("when", why));
        let of_condition = |it: &TriggerCondition| {
            it.inside.as_ref().and_then(|name| self.lacks_area(name)).or_else(|| self.lacks_stock(&it.stock))
        };
        let unmet = || only_if.iter().filter(|it| !it.not).find_map(of_condition).or_else(|| contradiction(only_if));
        of_event.or_else(|| Some(("only_if", unmet()?)))
    }

    /// Something that only a trigger which has not been found to fire could bring about.
    fn unmet_need(&self, Trigger { when, only_if, .. }: &Trigger, effects: &Effects) -> Option<(&'static str, String)> {
        let unless = |name: &Option<String>, is_there: &dyn Fn(&String) -> bool, verb: &str| {
            name.as_ref().filter(|name| !is_there(name)).map(|name| format!("no trigger that can fire {verb} `{name}`"))
        };
        let is_started = |id: &String| effects.objectives.contains(id);
        let thing = || {
            let (change, things) = when.things()?;
            let (is_able, able) = ability(change);
            self.lacks_thing(things.name.as_ref()?, effects, is_able, able)
        };
        let of_event = unless(&when.counter, &|it| effects.counters.contains_key(it), "changes the counter")
            .or_else(|| unless(&when.hears, &|it| effects.signals.contains(it), "sends the signal"))
            .or_else(|| unless(&when.met, &is_started, "starts the objective"))
            .or_else(thing);
        let of_condition = |it: &TriggerCondition| {
            let least = Some(*it.range().start()).filter(|least| *least > 0);
            let unfired = it.fired.as_ref().filter(|id| !effects.live.contains(&(self.list, *id)));
            unless(&it.objective, &is_started, "starts the objective")
                .or_else(|| least.and(unfired).map(|id| format!("it needs `{id}` to fire first, and that never does")))
                .or_else(|| effects.counter_falls_short(it.counter.as_ref()?, least?.into()))
                .or_else(|| self.lacks_thing(least.and(it.gone.as_ref())?, effects, can_go, "that can be destroyed"))
        };
        let unmet = || only_if.iter().filter(|it| !it.not).find_map(of_condition);
        of_event.map(|why| ("when", why)).or_else(|| Some(("only_if", unmet()?)))
    }

    fn in_some_scenario(&self, holds: impl Fn(&Progression) -> bool) -> bool {
        self.progressions.is_empty() || self.progressions.iter().any(|it| holds(it))
    }

    fn lacks_stock(&self, goods: &Goods) -> Option<String> {
        let is_short =
            |(id, amount): &&(ResourceId, u32)| !self.in_some_scenario(|it| it.supply(*id) >= (*amount).into());
        goods
            .iter()
            .find(is_short)
            .map(|(id, amount)| format!("{amount} `{}` cannot be made or found", self.catalog[*id].id))
    }

    fn lacks_makers(&self, goods: &Goods) -> Option<String> {
        let unmade = goods.iter().find(|(id, _)| !self.in_some_scenario(|it| it.made.contains(id)));
        unmade.map(|(id, _)| format!("`{}` cannot be made", self.catalog[*id].id))
    }

    pub fn lacks_area(&self, name: &str) -> Option<String> {
        let has_area = self.chunks.iter().flat_map(|id| &self.catalog[*id].areas).any(|area| area.name == name);
        (!has_area).then(|| format!("no area is named `{name}` {}", self.place()))
    }

    fn prefabs_named(&self, name: &String, effects: &Effects) -> BTreeSet<PrefabId> {
        let placed = self.chunks.iter().filter_map(|id| self.catalog.names.placed[id.index()].get(name));
        placed.chain(effects.spawned.get(name)).flatten().copied().collect()
    }

    /// `able` says in words what `is_able` asks.
    pub fn lacks_thing(
        &self,
        name: &String,
        effects: &Effects,
        is_able: fn(&Prefab) -> bool,
        able: &str,
    ) -> Option<String> {
        match self.prefabs_named(name, effects) {
            all if all.is_empty() => Some(format!("nothing is placed or spawned as `{name}` {}", self.place())),
            all => {
                (!all.iter().any(|id| is_able(&self.catalog[*id]))).then(|| format!("`{name}` is not a thing {able}"))
            }
        }
    }

    pub fn has_place(&self, name: &String, effects: &Effects) -> bool {
        self.lacks_area(name).is_none() || !self.prefabs_named(name, effects).is_empty()
    }
}

/// What a thing must be for this to happen to it, and that in words.
fn ability(change: Change) -> (fn(&Prefab) -> bool, &'static str) {
    match change {
        Change::Felled => (can_fall, "that can be felled"),
        Change::Built => (|it| it.building.is_some() || it.works_as.is_some(), "that can be built"),
        Change::Damaged => {
            (|it| can_go(it) || it.emitters.iter().any(|it| it.when == When::Burning), "that can be damaged")
        }
        Change::Destroyed => (can_go, "that can be destroyed"),
    }
}

/// Two conditions that ask for separate ranges of one number.
fn contradiction(conditions: &[TriggerCondition]) -> Option<String> {
    let wanted = || conditions.iter().filter(|it| !it.not);
    wanted().find_map(|one| {
        let name = one.counter.as_ref().or(one.fired.as_ref()).or(one.gone.as_ref())?;
        let mut same =
            wanted().filter(|it| (&it.counter, &it.fired, &it.gone) == (&one.counter, &one.fired, &one.gone));
        let is_apart = same.any(|other| other.range().start() > one.range().end());
        is_apart.then(|| format!("no value of `{name}` meets all of its conditions"))
    })
}
