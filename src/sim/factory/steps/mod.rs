//! The steps of one factory tick, one to a file. `schedule.rs` lists them in order.

mod deliver_shipments;
mod finish_buildings;
mod invalidate_routes;
mod run_buildings;
mod settle_accounts;
mod unload_hold;

pub use deliver_shipments::deliver_shipments;
pub use finish_buildings::finish_buildings;
pub use invalidate_routes::invalidate_routes;
pub use run_buildings::run_buildings;
pub use settle_accounts::settle_accounts;
pub use unload_hold::unload_hold;
