//! Dots: each shipment that touches the resident chunks is written once, when it is launched.

use super::pool::Pool;
use super::{Palette, ViewSettings, recoloured_resources};
use crate::content::CHUNK_METRES;
use crate::draw::{DirtyBuffer, Dot, DrawList, Streak, pack_colour};
use crate::math::Tick;
use crate::sim::{Flight, Origin, Sim, Spot, Tile};
use glam::Vec3;
use std::collections::BTreeSet;

/// In each lane.
const MAX_DOTS: usize = 1 << 22;

/// A dot that has landed is still drawn, as nothing, until all before it in its lane have landed too. So each lane
/// takes flights whose lengths differ by no more than this.
const LANE_TICKS: u32 = 90;

/// Lines are redrawn from the shipments in flight this often.
const LINE_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DotMode {
    #[default]
    All,
    /// Only to and from the selected building.
    Selected,
    /// One line for each route in use.
    Lines,
    Off,
}

#[derive(Default)]
pub struct Dots {
    lanes: [Pool<MAX_DOTS>; Dot::LANES],
    /// What the pool was filled for. `None` until it has been.
    filled_for: Option<(DotMode, Option<Tile>, Palette)>,
    /// Of each resource.
    colours: Vec<Vec3>,
    launched: Vec<Flight>,
    lines: Vec<Streak>,
    lines_drawn: Option<Tick>,
}

impl Dots {
    pub fn live(&self) -> usize {
        self.lanes.iter().map(Pool::live).sum()
    }

    pub fn absorb(&mut self, sim: &Sim) {
        if self.filled_for.is_some() {
            self.launched.extend(sim.factory().news().launched.iter().filter(touches_the_window(sim)));
        }
    }

    pub fn emit(
        &mut self,
        sim: &Sim,
        settings: &ViewSettings,
        mode: DotMode,
        selected: Option<Tile>,
        list: &mut DrawList,
    ) {
        let palette = settings.palette;
        let (now, is_resident) = (sim.factory().now(), touches_the_window(sim));
        let filter = (mode, selected.filter(|_| mode == DotMode::Selected), palette);
        if self.filled_for != Some(filter) {
            *self = Dots {
                filled_for: Some(filter),
                colours: recoloured_resources(sim.catalog(), palette).iter().map(|resource| resource.colour).collect(),
                launched: sim.factory().flights().filter(is_resident).copied().collect(),
                ..Dots::default()
            };
            self.launched.sort_by_key(|flight| flight.launched);
            list.dots.iter_mut().for_each(DirtyBuffer::clear);
        }
        self.lanes.iter_mut().zip(&list.dots).for_each(|(lane, sheet)| lane.expire(now.0, sheet.records().len()));
        for flight in &self.launched {
            let shown = match filter {
                (DotMode::All, ..) => true,
                (_, Some(tile), _) => flight.from.tile() == tile || flight.to.tile() == tile,
                _ => false,
            };
            if shown {
                let lane = ((u32::from(flight.ticks) / LANE_TICKS) as usize).min(Dot::LANES - 1);
                for_each_dot(sim, flight, self.colours[flight.resource.index()], |dot| {
                    self.lanes[lane].push(&mut list.dots[lane], dot, dot.launched + u32::from(dot.flight[0]))
                });
            }
        }
        self.launched.clear();
        self.lanes.iter().zip(&mut list.dots).for_each(|(lane, sheet)| lane.show(sheet, settings.quality));

        if mode == DotMode::Lines && self.lines_drawn.is_none_or(|drawn| now.since(drawn) >= LINE_TICKS) {
            let routes: BTreeSet<_> =
                sim.factory().flights().filter(is_resident).map(|it| (it.from, it.to, it.resource)).collect();
            let line = |(from, to, resource)| {
                let colour = self.colours[crate::content::ResourceId::index(resource)] * 0.35;
                super::overlay::line(sim.origin().point(from), sim.origin().point(to), 0.4, colour)
            };
            (self.lines, self.lines_drawn) = (routes.into_iter().map(line).collect(), Some(now));
        }
        self.lines.iter().for_each(|line| list.streaks.push(*line));
    }
}

fn touches_the_window(sim: &Sim) -> impl Fn(&&Flight) -> bool + Copy {
    let (first, last) = sim.resident().into_inner();
    let [behind, beyond] = [first, last + 1].map(|chunk| Origin(chunk).spot(Vec3::NEG_X * CHUNK_METRES / 2.0).x);
    move |flight| flight.from.x.min(flight.to.x) < beyond && flight.from.x.max(flight.to.x) >= behind
}

/// A flight over a span is drawn as one leg after another, from hoop to hoop.
fn for_each_dot(sim: &Sim, flight: &Flight, colour: Vec3, mut visit: impl FnMut(Dot)) {
    let resource = &sim.catalog()[flight.resource];
    let colour = pack_colour(colour, resource.shape as u8 | if flight.haul { Dot::HAUL } else { 0 });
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
