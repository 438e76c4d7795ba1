//! Whether a trigger's conditions hold, and what triggers have to show.

use super::beacon::next_beacon;
use crate::content::{BeaconState, Goods, RadioLine, TriggerCondition};
use crate::sim::state::{BeaconStage, Scope, Sim, Triggers};
use crate::sim::types::*;

/// A line stays for this long, and for as long again as it takes to read.
const LINE_TICKS: Ticks = 2 * TICKS_PER_SECOND;
const TICKS_PER_CHAR: Ticks = 4;

fn reading_ticks(line: &RadioLine) -> Ticks {
    LINE_TICKS + line.text.chars().count() as Ticks * TICKS_PER_CHAR
}

impl Sim {
    pub fn triggers(&self) -> &Triggers {
        &self.triggers
    }

    /// The line that is up, with how long it has been and how long it stays in all.
    pub fn radio(&self) -> Option<(&RadioLine, [Ticks; 2])> {
        let line = self.action(self.catalog(), self.triggers.radio.front()?)?.say.as_ref()?;
        Some((line, [self.now.since(self.triggers.radio_since?), reading_ticks(line)]))
    }

    /// The last that is still to be read. When a trigger has lost the game, it says why.
    pub fn last_line(&self) -> Option<&RadioLine> {
        self.action(self.catalog(), self.triggers.radio.back()?)?.say.as_ref()
    }

    pub(in crate::sim) fn has_in_stores(&self, goods: &Goods) -> bool {
        goods.iter().all(|(resource, amount)| self.factory.stock_with_inbound(*resource) >= u64::from(*amount))
    }

    /// `value` is what the counter of its event changed to, if that is its cause.
    pub(in crate::sim) fn failed_condition<'a>(
        &self,
        scope: Scope,
        trigger: &'a Trigger,
        value: Option<i32>,
    ) -> Option<(&'a TriggerCondition, Option<i32>)> {
        let number = |it: &TriggerCondition| {
            value.filter(|_| it.counter == trigger.when.counter).or_else(|| self.tested_number(scope, it))
        };
        let mut tests = trigger.only_if.iter().map(|it| (it, number(it)));
        tests.find(|(it, number)| {
            (number.is_none_or(|number| it.range().contains(&number)) && self.passes(scope, it)) == it.not
        })
    }

    /// The number that a condition tests, if it tests one.
    fn tested_number(&self, scope: Scope, it: &TriggerCondition) -> Option<i32> {
        let fired = it.fired.as_ref().map(|id| self.triggers.state(scope, id).fired);
        let count = fired.or_else(|| it.gone.as_ref().map(|name| self.count_gone(scope, name)));
        let counter = || it.counter.as_ref().map(|name| self.triggers.counter(name));
        count.map(|count| count.try_into().unwrap_or(i32::MAX)).or_else(counter)
    }

    /// Apart from its number.
    fn passes(&self, scope: Scope, it: &TriggerCondition) -> bool {
        let is_under_way = |id: &String| {
            let current = self.rules().objectives.get(self.progress.objective);
            current.is_some_and(|it| it.id == *id)
                || self
                    .triggers
                    .objectives
                    .iter()
                    .any(|it| it.id == *id && scope.sees_objective_of(it.trigger.scope.own_chunk()))
        };
        it.inside.as_ref().is_none_or(|area| self.is_inside(scope, area))
            && self.has_in_stores(&it.stock)
            && it.objective.as_ref().is_none_or(is_under_way)
            && it.beacon.is_none_or(|state| state == self.beacon_state(scope))
            && it.fighting.is_none_or(|wanted| wanted == self.is_fighting())
            && it.peaceful.is_none_or(|wanted| wanted == self.rules().is_peaceful())
    }

    /// Beacons are lit in order, so those before the first dark one are lit.
    fn beacon_state(&self, scope: Scope) -> BeaconState {
        let Some((beacon, sector)) = next_beacon(self.rules(), &self.factory) else { return BeaconState::Lit };
        let chunk =
            if let Scope::Sector(id) = scope { Some(self.scenario().first_chunk_of(id)) } else { scope.own_chunk() };
        match (chunk, self.campaign.attempt.stage) {
            (Some(chunk), _) if self.scenario().sector_at(chunk) != Some(sector) => {
                if chunk < beacon.tile.chunk() {
                    BeaconState::Lit
                } else {
                    BeaconState::Dark
                }
            }
            (_, BeaconStage::Dark) => BeaconState::Dark,
            (_, BeaconStage::Feeding) => BeaconState::Feeding,
            (_, BeaconStage::Ready) => BeaconState::Ready,
            (_, BeaconStage::Siege) => BeaconState::Siege,
        }
    }
}
