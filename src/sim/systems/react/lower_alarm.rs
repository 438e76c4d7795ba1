//! Lets the alarm fall, down to the level that the current objective sets.

use crate::sim::prelude::*;

pub fn lower_alarm(rules: Rules, alarm: &mut Alarm, progress: &Progress) {
    let tuning = &rules.tuning.alarm;
    alarm.floor = rules.objectives.get(progress.objective).map_or(0.0, |objective| objective.alarm);
    alarm.levels.retain(|_, (level, raised)| {
        if rules.now.since(*raised) > tuning.lingers {
            *level -= TICK_SECONDS / tuning.falls;
        }
        *level > 0.0
    });
}
