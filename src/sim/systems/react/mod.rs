//! Turns contacts into damage, fire, score and spawns.

mod apply_impacts;
mod apply_leviathan_bite;
mod apply_tug_contacts;
mod break_thrown;
mod burn;
mod call_for_help;
mod catch_sparks;
mod clear_lit_spans;
mod delay_rebuilding;
mod end_side_objectives;
mod enforce_bounds;
mod explode_shots;
mod gather_rubble;
mod groan;
mod light_span;
mod limit_awake_cubes;
mod lower_alarm;
mod queue_triggers;
mod repair_at_dock;
mod replace_lost_cage;
mod resolve_damage;
mod run_fuses;
mod settle_sections;
mod spread_fire;
mod start_tremors;
mod throw_sparks;
mod update_progress;
mod wreck_tug;

pub use {
    apply_impacts::*, apply_leviathan_bite::*, apply_tug_contacts::*, break_thrown::*, burn::*, end_side_objectives::*,
    queue_triggers::*,
};
pub use {call_for_help::*, clear_lit_spans::*, delay_rebuilding::*, enforce_bounds::*, explode_shots::*};
pub use {catch_sparks::*, throw_sparks::*, update_progress::*, wreck_tug::*};
pub use {gather_rubble::*, groan::*, light_span::*, limit_awake_cubes::*, lower_alarm::*, repair_at_dock::*};
pub use {replace_lost_cage::*, resolve_damage::*, run_fuses::*, settle_sections::*, spread_fire::*, start_tremors::*};
