//! Steps the rigid bodies and fills `Contacts`. Nothing is scored, repaired or destroyed here.

mod collide_tug;
mod find_crushed_vehicles;
mod find_hoop_crossing;
mod find_leviathan_bite;
mod find_triggered_explosives;
mod hull;
mod index_moving;
mod step_physics;
mod sweep_shots;
mod sweep_thrown;

pub use {collide_tug::*, find_crushed_vehicles::*, find_hoop_crossing::*, find_leviathan_bite::*};
pub use {find_triggered_explosives::*, index_moving::*, step_physics::*, sweep_shots::*, sweep_thrown::*};
