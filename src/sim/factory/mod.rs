//! Every building, stock and shipment, resident or not, in whole numbers.
//!
//! `data` holds the columns. The other files are functions over them, and `steps` are those that run on each tick.

mod chain;
mod climate;
mod construction;
mod data;
mod goods;
mod inspection;
mod lane_query;
mod lane_routes;
mod launch;
mod logistics;
mod path_query;
mod plan_query;
mod problems;
mod production;
mod query;
mod routes;
mod saving;
mod specs;
mod steps;

pub use chain::{ChainLink, Makers};
pub use construction::{add_building, add_floor, delay_rebuilding, demolish, destroy, revise};
pub use data::{BuildingInfo, BuildingSettings, Condition, CraneMark, Factory, Flight, Hold, JOULES_PER_KILOJOULE};
pub use data::{Metric, Period, Plan, PortRole, Priority, Sensor, Status, StockLimits, SupplyPool, TowerHeights, Way};
pub use data::{blocking_height, heap_size};
pub use goods::{
    add_rubble, add_starting_goods, consume_batch, consume_order, give, load_hold, lose_hold, refund, spend,
};
pub use inspection::{Inspection, PortInfo, Shortage};
pub use lane_query::{FlightLeg, LinkView, MastView};
pub use lane_routes::LinkFault;
pub use problems::Problem;
pub use saving::{FactoryCopy, FactoryState, restore, rewind_clock};
pub use specs::{PATCH_TILES, beacon_upkeep, cost_of_floors, floor_height, tile_yield};
pub use steps::{invalidate_routes, step};
