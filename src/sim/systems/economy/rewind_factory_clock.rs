//! Sets the factory's clock back before it can overflow.

use crate::sim::prelude::*;

pub fn rewind_factory_clock(rules: Rules, factory: &mut Factory, out: &mut StepOutput) {
    if let Some(rewound) = factory.rewound(rules) {
        *factory = rewound;
        out.event(Event::Jumped);
    }
}
