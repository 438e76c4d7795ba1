//! In `DotMode::Lines`, adds one line for each route in use.

use crate::view::prelude::*;
use std::collections::BTreeSet;

/// The routes are found from the shipments in flight this often.
const REFRESH_TICKS: Ticks = 30;

pub fn extract_routes(list: &mut DrawList, dots: &mut Dots, sim: &Sim) {
    let Some((DotMode::Lines, ..)) = dots.filled_for else { return };
    let (now, origin) = (sim.factory().now(), sim.origin());
    dots.routes.take_if(|(found, _)| now.since(*found) >= REFRESH_TICKS);
    let (_, lines) = dots.routes.get_or_insert_with(|| {
        let flights = sim.factory().flights().filter(touches_resident_chunks(sim));
        let routes = BTreeSet::from_iter(flights.map(|it| (it.from, it.to, it.resource.index())));
        let draw =
            |(from, to, nth): (_, _, usize)| line(origin.point(from), origin.point(to), 0.4, dots.colours[nth] * 0.35);
        (now, routes.into_iter().map(draw).collect())
    });
    lines.iter().for_each(|line| list.streaks.push(*line));
}
