//! In `DotMode::Lines`, adds one line for each route in use.

use crate::sim::Way;
use crate::view::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// The routes are found from the shipments in flight this often.
const REFRESH_TICKS: Ticks = 30;

pub fn extract_routes(list: &mut DrawList, dots: &mut Dots, sim: &Sim) {
    let Some(DotChoice { mode: DotMode::Lines, .. }) = dots.filled_for else { return };
    let now = sim.factory().now();
    dots.routes.take_if(|(found, _)| now.since(*found) >= REFRESH_TICKS);
    let (_, lines) = dots.routes.get_or_insert_with(|| (now, find_lines(sim, &dots.colours)));
    lines.iter().for_each(|line| list.streaks.push(*line));
}

fn find_lines(sim: &Sim, colours: &[Vec3]) -> Vec<Streak> {
    let flights = sim.factory().flights().filter(may_touch_resident_chunks(sim));
    let key = |it: &Flight| (it.from, it.to, it.resource.index(), matches!(it.way, Way::Lane(..)));
    let routes = BTreeMap::from_iter(flights.map(|flight| (key(&flight), flight)));
    let (mut lines, mut drawn, mut path) = (Vec::new(), BTreeSet::new(), Vec::new());
    for flight in routes.values() {
        find_path(&mut path, sim, flight);
        let resource = flight.resource.index();
        for leg in path.iter().filter(|leg| crosses_resident_chunks(sim)(leg.from, leg.to)) {
            // Routes share the legs of a lane.
            if drawn.insert((resource, [leg.from, leg.to].map(|end| end.to_array().map(f32::to_bits)))) {
                leg.for_each_line(|from, to| lines.push(line(from, to, 0.4, colours[resource] * 0.35)));
            }
        }
    }
    lines
}
