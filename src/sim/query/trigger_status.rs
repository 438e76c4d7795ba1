//! Triggers and behaviours in words, for the developer tools.

use super::entity_view::EntityView;
use crate::content::{Goods, TriggerCondition, TriggerEvent, tidy};
use crate::sim::state::{Scope, Sim};
use crate::sim::types::*;

fn goods(catalog: &Catalog, goods: &Goods) -> Option<String> {
    let each = goods.iter().map(|(resource, amount)| format!("{amount} {}", catalog[*resource].id));
    (!goods.is_empty()).then(|| Vec::from_iter(each).join(", "))
}

/// The first that has a value, much as it is written.
fn first_given<const N: usize>(fields: [(&str, Option<String>); N]) -> String {
    fields.into_iter().find_map(|(field, value)| Some(format!("{field}: {}", value?))).unwrap_or_default()
}

pub fn describe_event(catalog: &Catalog, it: &TriggerEvent) -> String {
    let time = |ticks: Ticks| format!("{} s", tidy(seconds(ticks).into()));
    let (change, things) = it.things().unzip();
    let which = things.map(|it| it.name.clone().or(it.prefab.map(|id| catalog[id].id.clone())).unwrap_or("any".into()));
    first_given([
        (change.map_or("", Change::field), which),
        ("enters", it.enters.clone()),
        ("leaves", it.leaves.clone()),
        ("stock", goods(catalog, &it.stock)),
        ("rate", goods(catalog, &it.rate)),
        ("after", it.after.map(time)),
        ("every", it.every.map(time)),
        ("met", it.met.clone()),
        ("counter", it.counter.clone()),
        ("hears", it.hears.clone()),
        ("beacon", it.beacon.map(|state| format!("{state:?}"))),
    ])
}

impl Sim {
    /// With the number that it tested, if any.
    pub(in crate::sim) fn describe_condition(&self, (it, number): (&TriggerCondition, Option<i32>)) -> String {
        let test = first_given([
            ("counter", it.counter.clone()),
            ("fired", it.fired.clone()),
            ("gone", it.gone.clone()),
            ("inside", it.inside.clone()),
            ("stock", goods(self.catalog(), &it.stock)),
            ("objective", it.objective.clone()),
            ("beacon", it.beacon.map(|state| format!("{state:?}"))),
            ("fighting", it.fighting.map(|it| it.to_string())),
            ("peaceful", it.peaceful.map(|it| it.to_string())),
        ]);
        let ends = [("at least", it.at_least), ("at most", it.at_most)];
        let range = String::from_iter(ends.into_iter().filter_map(|(words, end)| Some(format!(", {words} {}", end?))));
        let number = number.map(|number| format!(" (it is {number})")).unwrap_or_default();
        format!("{}{test}{range}{number}", if it.not { "not " } else { "" })
    }

    /// What triggers call an entity.
    pub fn name_of(&self, id: Id) -> Option<&str> {
        let named = self.scene.get::<Named>(id)?;
        self.catalog().names.things.iter().find(|name| NameKey::of(name) == named.name).map(String::as_str)
    }

    /// A mover's behaviour, its state, how long it has been in that, and the states that it can go to.
    pub fn describe_behaviour(&self, entity: &EntityView) -> Option<String> {
        let (behaviour, state) = (&self.catalog()[entity.prefab.behaviour?].id, entity.state?);
        let lasted = self.scene.get::<Steering>(entity.id)?.entered.map_or(0.0, |at| seconds(self.now.since(at)));
        let next = String::from_iter(
            state
                .next
                .iter()
                .enumerate()
                .map(|(nth, it)| format!("{} {}", if nth == 0 { "; next:" } else { "," }, it.to)),
        );
        Some(format!("{behaviour}: {}, for {lasted:.1} s{next}", state.name))
    }

    /// What a trigger has done, and what it waits for.
    pub fn trigger_status(&self, scope: Scope, trigger: &Trigger) -> String {
        let state = self.triggers.state(scope, &trigger.id);
        let mut runs = self.triggers.runs.iter().map(|run| &run.next);
        let running = runs.find(|it| it.trigger.scope == scope && it.trigger.id == trigger.id);
        let can_fire = !self.triggers.is_spent(scope, trigger);
        let unmet = self.failed_condition(scope, trigger, None).filter(|_| can_fire);
        let parts = [
            (state.fired > 0).then(|| if trigger.repeats { format!("fired {}×", state.fired) } else { "fired".into() }),
            running.map(|it| format!("{} of {} actions done", it.nth, trigger.then.len())),
            can_fire.then(|| format!("waits for {}", describe_event(self.catalog(), &trigger.when))),
            self.triggers
                .scopes
                .get(&scope)
                .filter(|_| can_fire && trigger.when.after.or(trigger.when.every).is_some())
                .map(|it| format!("{:.0} s so far", seconds(it.clock))),
            (can_fire && trigger.count > 1).then(|| format!("{} of {}", state.seen, trigger.count)),
            unmet.map(|it| format!("needs {}", self.describe_condition(it))),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("; ")
    }
}
