//! All simulation state as plain data: saving, loading and hot reload. Caches are rebuilt from it.

mod adapt;
mod capture;
mod checks;
mod chunk_layout;
mod data;
mod float_limit;
mod losses;
mod missing;
mod name_things;
mod payload;
mod redraw_route;
mod reload;
mod restore;
mod saved_lists;
mod saved_physics;
mod update_prefab;

#[cfg(test)]
mod tests;

pub use capture::WorldCopy;
pub use data::Snapshot;
pub use losses::{Loss, LossKind};
pub use missing::LoadedWorld;
pub use reload::Reloaded;
