//! Applies commands, and lets steering and AI decide. Nothing moves here.

mod apply_build_commands;
mod apply_campaign_commands;
mod apply_cheats;
mod apply_controls;
mod begin_step;
mod check_siege;
mod choose_siege_targets;
mod fire_turrets;
mod fire_weapons;
mod leviathan_display;
mod look_for_tug;
mod play_radio;
mod poll_triggers;
mod pull_tower;
mod run_behaviours;
mod run_triggers;
mod send_reinforcements;
mod send_waves;
mod steer_build_view;
mod steer_leviathan;
mod steer_tug;
mod steer_wardens;
mod track_areas;
mod use_charges;
mod use_tether;
mod use_torch;
mod withdraw_besiegers;

pub use {
    apply_build_commands::*, apply_campaign_commands::*, apply_cheats::*, apply_controls::*, begin_step::*,
    play_radio::*, poll_triggers::*, run_triggers::*, track_areas::*,
};
pub use {check_siege::*, choose_siege_targets::*, fire_turrets::*, fire_weapons::*, look_for_tug::*};
pub use {pull_tower::*, use_charges::*};
pub use {run_behaviours::*, steer_wardens::*, use_tether::*, use_torch::*, withdraw_besiegers::*};
pub use {send_reinforcements::*, send_waves::*, steer_build_view::*, steer_leviathan::*, steer_tug::*};
