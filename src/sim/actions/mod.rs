//! Changes to the world that more than one system makes.

pub mod beacon;
pub mod buildings;
pub mod captive;
pub mod explosion;
pub mod ignite;
pub mod populate;
pub mod rubble;
pub mod streaming;
pub mod teleport;
pub mod tug;
pub mod upgrades;
pub mod wake_tower;
pub mod wardens;
