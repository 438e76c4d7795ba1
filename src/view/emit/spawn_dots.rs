//! Spawns the dots of the shipments that were launched since the last frame.

use crate::view::prelude::*;

/// A dot that has landed is still drawn, as nothing, until all before it in its lane have landed too. So each lane
/// takes flights whose lengths differ by no more than this.
const LANE_TICKS: u32 = 90;

/// When the mode, the selection or the palette changes, it starts again from all that is in flight.
pub fn spawn_dots(dots: &mut Dots, sim: &Sim, settings: &ViewSettings, cursor: &Cursor, list: &mut DrawList) {
    // Dots would hide an overlay's colours.
    let mode = if cursor.overlay == Overlay::Off { settings.dots } else { DotMode::Off };
    let selected = cursor.selected.filter(|_| mode == DotMode::Selected);
    let filled_for = Some((mode, selected, settings.palette));
    if dots.filled_for != filled_for {
        *dots = Dots {
            filled_for,
            colours: recoloured_resources(sim.catalog(), settings.palette).iter().map(|it| it.colour).collect(),
            launched: sim.factory().flights().filter(touches_resident_chunks(sim)).collect(),
            ..Dots::default()
        };
        dots.launched.sort_by_key(|flight| flight.launched);
        list.dots.iter_mut().for_each(DirtyBuffer::clear);
    }
    let now = sim.factory().now().0;
    dots.lanes.iter_mut().zip(&list.dots).for_each(|(lane, buffer)| lane.expire(now, buffer.records().len()));
    let is_shown =
        |it: &&Flight| mode == DotMode::All || [it.from, it.to].iter().any(|end| Some(end.tile()) == selected);
    for flight in dots.launched.iter().filter(is_shown) {
        let lane = ((u32::from(flight.ticks) / LANE_TICKS) as usize).min(Dot::LANES - 1);
        for_each_dot(sim, flight, dots.colours[flight.resource.index()], |dot| {
            dots.lanes[lane].push(&mut list.dots[lane], dot, dot.launched + u32::from(dot.flight[0]))
        });
    }
    dots.launched.clear();
    dots.lanes.iter().zip(&mut list.dots).for_each(|(lane, buffer)| lane.set_drawn(buffer, settings.quality));
}

/// A flight over a span is drawn as one leg after another, from hoop to hoop.
fn for_each_dot(sim: &Sim, flight: &Flight, colour: Vec3, mut visit: impl FnMut(Dot)) {
    let resource = &sim.catalog()[flight.resource];
    let colour =
        pack_colour(colour, resource.shape as u8 | if flight.way == crate::sim::Way::Haul { Dot::HAUL } else { 0 });
    let salt = (flight.from.x ^ flight.to.x << 5 ^ i32::from(flight.from.z ^ flight.to.z << 3) << 2) as u16;
    let (mut from, mut flown) = (flight.from, 0);
    let mut leg = |to: Spot| {
        let share = to.x.abs_diff(flight.from.x) as f32 / flight.to.x.abs_diff(flight.from.x) as f32;
        let ends =
            if to == flight.to { flight.ticks } else { ((f32::from(flight.ticks) * share) as u16).min(flight.ticks) };
        for nth in (0..flight.dots() as u16).filter(|_| ends > flown) {
            visit(Dot {
                along: [from.x, to.x],
                across: [from.y, from.z, to.y, to.z],
                launched: flight.launched.0 + u32::from(flown),
                flight: [ends - flown, salt.wrapping_add(nth.wrapping_mul(7919))],
                colour,
            });
        }
        (from, flown) = (to, ends.max(flown));
    };
    if flight.from.tile().chunk() != flight.to.tile().chunk() {
        let mut hoops = sim.factory().hoops_on(flight);
        std::iter::from_fn(|| if flight.to.x > flight.from.x { hoops.next() } else { hoops.next_back() })
            .for_each(&mut leg);
    }
    leg(flight.to);
}
