//! Changes to the world that more than one system makes.

pub mod beacon;
pub mod buildings;
pub mod captive;
pub mod collapse;
pub mod crush;
pub mod damage_tower;
pub mod explosion;
pub mod ignite;
pub mod link_tower;
pub mod outcome;
pub mod populate;
pub mod rubble;
pub mod ruins;
pub mod sections;
pub mod senses;
pub mod source;
pub mod spawn;
pub mod streaming;
pub mod teleport;
pub mod trigger_actions;
pub mod tug;
pub mod upgrades;
pub mod wake_tower;
pub mod wardens;
