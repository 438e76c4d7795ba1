//! Strings the dots of one shipment out, so that goods that leave together once a second are drawn as a steady stream.
//!
//! The dots leave one after another, and each flies for that much less, so none is drawn outside its shipment's flight.

use super::path::Leg;
use crate::draw::LegKind;
use crate::math::{Rng, TICKS_PER_SECOND, Ticks};
use crate::sim::{Flight, Sim, Way};

/// The time between two launches on one route.
const SPREAD_TICKS: Ticks = TICKS_PER_SECOND;

/// On a lane, dots keep to evenly spaced places that move along it, whichever mast they joined at. The places are the
/// first of these apart that leaves room for a dot's shape. Each divides a second, so that a steady flow looks steady.
const PLACE_TICKS: [Ticks; 5] = [2, 3, 4, 5, 6];
const PLACE_METRES: f32 = 1.1;

/// All but `dots` are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spacing {
    dots: u8,
    /// From the launch until the last may leave.
    spread: u8,
    /// Differs from route to route, so that the dots of different routes do not fly abreast.
    phase: u8,
    /// Between places, and from the launch to the first.
    place: u8,
    first_place: u8,
}

impl Spacing {
    /// Shortens the legs by the time that the dots are spread over.
    pub fn fit(legs: &mut [Leg], sim: &Sim, flight: &Flight) -> Spacing {
        let (spread, place, first_place) = match (&*legs, flight.way) {
            ([on, link, .., off], Way::Lane(entry, _)) if link.kind == LegKind::Link => {
                // Only the hops are shortened, so that all dots on a link keep its speed.
                let [lead, trail] = [on, off].map(|hop| (hop.ticks() / 2).min(SPREAD_TICKS / 2));
                let has_room = |ticks: &Ticks| *ticks as f32 * link.metres_a_tick() >= PLACE_METRES;
                let place = PLACE_TICKS.into_iter().find(has_room).unwrap_or(PLACE_TICKS[PLACE_TICKS.len() - 1]);
                // Counted to the end of the lane, which is the one point that all who join it share.
                let to_end = link.starts - lead + sim.factory().ticks_to_lane_end(entry.from(flight.from.tile()));
                let first_place = (place - flight.launched.0.wrapping_add(to_end) % place) % place;
                let latest = Ticks::from(flight.ticks).saturating_sub(lead + trail);
                retime(legs, |ticks| ticks.saturating_sub(lead).min(latest));
                (lead + trail, place, first_place)
            }
            (_, Way::Haul) => (0, 1, 0),
            _ => {
                let whole = Ticks::from(flight.ticks).max(1);
                let spread = (whole / 2).min(SPREAD_TICKS);
                retime(legs, |ticks| ticks * (whole - spread) / whole);
                (spread, 1, 0)
            }
        };
        let [from, to] = [flight.from, flight.to].map(|spot| (spot.x as u64) << 16 ^ spot.z as u64);
        let phase = Rng::new(from, to, flight.resource.index() as u64).bits() % u64::from(spread.max(1));
        let [dots, spread, place, first_place] = [flight.dots(), spread, place, first_place].map(|it| it as u8);
        Spacing { dots, spread, phase: phase as u8, place, first_place }
    }

    /// How long after the launch the nth dot leaves. `None` past the last.
    pub fn delay(self, nth: u8) -> Option<Ticks> {
        let [dots, spread, phase, place, first_place] =
            [self.dots, self.spread, self.phase, self.place, self.first_place].map(Ticks::from);
        let even = || (Ticks::from(nth) * spread + phase) / dots;
        (nth < self.dots).then(|| (even() / place * place + first_place).min(spread))
    }
}

fn retime(legs: &mut [Leg], time: impl Fn(Ticks) -> Ticks) {
    legs.iter_mut().for_each(|leg| (leg.starts, leg.ends) = (time(leg.starts), time(leg.ends)));
}
