//! Sets the factory's clock back before it can overflow.

use crate::sim::prelude::*;

pub fn rewind_factory_clock(rules: Rules, factory: &mut Factory, out: &mut StepOutput) {
    if factory::rewind_clock(factory, rules) {
        out.event(Event::Jumped);
    }
}
