//! Every building, stock and shipment, resident or not, in whole numbers.
//!
//! `data` holds the columns. The other files are functions over them, and `steps` are those that run on each tick.

mod construction;
mod data;
mod goods;
mod inspection;
mod launch;
mod logistics;
mod production;
mod query;
mod routes;
mod saving;
mod specs;
mod steps;

pub use construction::{add_building, add_floor, delay_rebuilding, demolish, destroy, revise};
pub use data::{BuildingInfo, BuildingSettings, CraneMark, Factory, Flight, Hold, JOULES_PER_KILOJOULE, Metric};
pub use data::{Period, Plan, PortRole, Priority, Status, SupplyPool, heap_size};
pub use goods::{add_rubble, add_starting_goods, consume_batch, consume_order, load_hold, lose_hold, refund, spend};
pub use inspection::{Inspection, PortInfo, Shortage};
pub use saving::{FactoryCopy, FactoryState, restore, rewind_clock};
pub use specs::{PATCH_TILES, cost_of_floors, floor_height, tile_yield};
pub use steps::step;
