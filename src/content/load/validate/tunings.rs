//! The rules of tunings.

use crate::content::load::Issues;
use crate::content::{CHUNK_METRES, Catalog, Tuning};
use crate::math::{TICKS_PER_SECOND, Ticks};

pub const MAX_AWAKE: u32 = 10_000;
const MAX_FLIGHT: Ticks = 60 * TICKS_PER_SECOND;
const MAX_DRIFTS: u32 = 64;

pub fn tuning(catalog: &Catalog, tuning: &Tuning, issues: &mut Issues) {
    let (tug, streaming, camera, factory) = (&tuning.tug, &tuning.streaming, &tuning.camera, &tuning.factory);
    let enclosed = tug.hull_spacing + tug.hull_radius <= tug.proximity_radius;
    issues.require("tug", enclosed, "the hull circles must fit inside `proximity_radius`");
    let boosts = tug.speed > 0.0 && tug.boost_speed > tug.speed;
    issues.require("tug", boosts, "`boost_speed` must be over `speed`, and that over 0");
    issues.require("tug.turn", tug.turn > 0.0, "the tug's `turn` must be over 0");
    let clear = streaming.window as f32 * CHUNK_METRES - streaming.margin;
    for (field, fog) in [("streaming.fog", streaming.fog), ("streaming.beacon_fog", streaming.beacon_fog)] {
        let why = "or chunks would appear inside it; widen the `window`";
        issues.require(field, fog < clear, format_args!("the fog must end within {clear} m, {why}"));
    }
    let few_awake = tuning.collapse.max_awake <= MAX_AWAKE;
    issues.require("collapse.max_awake", few_awake, format_args!("`max_awake` is at most {MAX_AWAKE}"));
    let lands = tuning.logistics.longest_flight <= MAX_FLIGHT;
    issues.require("logistics.longest_flight", lands, "`longest_flight` is at most 60 seconds");
    issues.require("factory.yields", !factory.yields.is_empty(), "`yields` cannot be empty; for even ground, give [1]");
    let has_heap = catalog[factory.drift].heap.is_some();
    issues.require("factory.drift", has_heap, "what drifts is rubble, so it needs a `heap`");
    issues.require("factory.drifts", factory.drifts <= MAX_DRIFTS, format_args!("`drifts` is at most {MAX_DRIFTS}"));

    let sane_view = |angle: f32| (20.0..=140.0).contains(&angle.to_degrees());
    let views = sane_view(camera.field_of_view) && sane_view(camera.field_of_view + camera.boost_widens);
    issues.require("camera", views, "`field_of_view` must be from 20 to 140 degrees, with and without `boost_widens`");
    let looks_down = (10.0..=89.0).contains(&camera.build_pitch.to_degrees());
    issues.require("camera.build_pitch", looks_down, "`build_pitch` is from 10 to 89 degrees");
    let ordered = camera.build_distance.to_array().is_sorted();
    issues.require("camera.build_distance", ordered, "`build_distance` goes from nearest to farthest");
    let risen = tuning.sky.planet_towards.y > 0.0;
    issues.require("sky.planet_towards", risen, "`planet_towards` must point above the horizon");
}
