//! The leviathan. It swims under unlit spans and under the last siege, and when it has caught up it marks a spot and breaches there.

use crate::content::CHUNK_METRES;
use crate::math::{TICK_SECONDS, TICKS_PER_SECOND, Tick, Ticks, flat, raised, seconds, smoothstep};
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::ring::Ring;
use crate::sim::scene::{Id, Scene};
use crate::sim::{Rules, Tug};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// It strikes once it is no further behind than this, and never drops further behind than the second.
const STRIKING_METRES: f32 = 14.0;
const LEASH_METRES: f32 = 55.0;

/// Its leap, in metres a second: up, across the tug's path, and along it; and its fall, per second squared.
const LEAP_UP: f32 = 40.0;
const LEAP_ACROSS: f32 = 20.0;
const LEAP_ALONG: f32 = 20.0;
const LEAP_GRAVITY: f32 = 38.0;

/// The share of its speed at which it swims while it rests.
const RESTING_PACE: f32 = 0.55;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Phase {
    Stalking { rested: Tick },
    Rising { target: Vec2, breaches: Tick },
    Leaping,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hunter {
    /// The head, then each segment.
    pub spine: Vec<Vec3>,
    pub before: Vec<Vec3>,
    pub velocity: Vec3,
    phase: Phase,
    /// From this tick it sprints, so that even a perfect run meets it now and then.
    hungry: Tick,
}

/// Its part in a siege.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Raid {
    /// What it is to strike at, if it strikes on this tick; otherwise the tug.
    pub building: Option<Vec2>,
}

impl Hunter {
    /// Where it is about to breach, and when.
    pub fn breach(&self) -> Option<(Vec2, Tick)> {
        if let Phase::Rising { target, breaches } = self.phase { Some((target, breaches)) } else { None }
    }

    /// Its head, while that is above the floor.
    pub fn surfaced(&self) -> Option<Vec3> {
        self.spine.first().copied().filter(|head| head.y > 0.0)
    }

    /// What the torch does to it on this tick.
    pub(in crate::sim) fn scorched(&self, rules: Rules, tug: &Tug) -> f32 {
        let (Some(flame), Some(serpent)) = (tug.flame, rules.scenario.serpent(rules.catalog)) else { return 0.0 };
        let is_in_flame = |point: &Vec3| {
            let (offset, way) = (flat(*point) - tug.at, flat(flame).normalize_or_zero());
            let nearest = way * offset.dot(way).clamp(0.0, rules.tuning.torch.range);
            point.y > 0.0 && offset.distance(nearest) < serpent.bite_radius
        };
        if self.spine.iter().any(is_in_flame) { rules.tuning.torch.damage * TICK_SECONDS } else { 0.0 }
    }

    pub fn is_attacking(&self) -> bool {
        !matches!(self.phase, Phase::Stalking { .. })
    }

    pub(in crate::sim) fn shift(&mut self, by: Vec3) {
        self.spine.iter_mut().chain(&mut self.before).for_each(|point| *point += by);
        if let Phase::Rising { target, .. } = &mut self.phase {
            *target += flat(by);
        }
    }

    /// A hoop's flash makes it drop back, unless it has already signalled a strike.
    pub(in crate::sim) fn recoil(&mut self, rules: Rules) {
        if let (Phase::Stalking { rested }, Some(serpent)) = (&mut self.phase, rules.scenario.serpent(rules.catalog)) {
            *rested = rules.now + serpent.rest;
        }
    }

    /// Swims towards `goal` at no more than `speed`.
    fn swim(&mut self, goal: Vec3, speed: f32) {
        const RESPONSE: f32 = 2.5;
        let offset = goal - self.spine[0];
        let wanted = raised((flat(offset) * 1.5).clamp_length_max(speed), offset.y * 1.5);
        self.velocity = self.velocity.lerp(wanted, RESPONSE * TICK_SECONDS);
    }

    fn drag_body(&mut self, spacing: f32) {
        self.before.clone_from(&self.spine);
        self.spine[0] += self.velocity * TICK_SECONDS;
        for nth in 1..self.spine.len() {
            let leader = self.spine[nth - 1];
            self.spine[nth] = leader + (self.spine[nth] - leader).clamp_length_max(spacing);
        }
    }
}

pub(in crate::sim) fn hunt(
    rules: Rules,
    slot: &mut Option<Hunter>,
    tug: &Tug,
    ring: &Ring,
    scene: &Scene,
    raid: Option<Raid>,
    out: &mut Outbox,
) {
    let Some(serpent) = rules.scenario.serpent(rules.catalog) else { return };
    let (origin, here) = (scene.origin, scene.origin.chunk_at(tug.at.x));
    let hunting = tug.is_exposed() && !rules.is_peaceful() && (raid.is_some() || ring.is_dark_span(rules, here));
    let length = serpent.spacing * (serpent.segments + 1) as f32;
    if slot.is_none() && hunting {
        let head = raised(tug.at - Vec2::X * (ring.fog + serpent.spacing * 2.0), -serpent.depth);
        let spine: Vec<Vec3> =
            (0..serpent.segments + 2).map(|nth| head - Vec3::X * serpent.spacing * nth as f32).collect();
        let phase = Phase::Stalking { rested: rules.now + serpent.rest };
        *slot = Some(Hunter { before: spine.clone(), spine, velocity: Vec3::ZERO, phase, hungry: rules.now });
    }
    let Some(hunter) = slot else { return };
    let (head, hover) = (hunter.spine[0], rules.tuning.tug.hover);
    let speed = serpent.speed + serpent.speed_gain * here.max(0) as f32;
    // The faster it has grown, the less it waits, down to a warning of one second.
    let hurried = |ticks: Ticks| (ticks as f32 * serpent.speed / speed.max(1.0)) as Ticks;
    let warning = hurried(serpent.warning).max(serpent.warning.min(TICKS_PER_SECOND));
    let beat = seconds(rules.now.0 % 3600) * std::f32::consts::TAU / 3.0;
    let weave = Vec3::new(0.0, libm::sinf(beat * 1.5) * 4.0, libm::sinf(beat) * 22.0);

    match hunter.phase {
        Phase::Stalking { .. } if !hunting && !ring.is_span(rules, here) => {
            hunter.swim(raised(tug.at - Vec2::X * (ring.fog + length * 2.0), -serpent.depth) + weave, speed);
        }
        Phase::Stalking { rested } => {
            let behind = tug.at.x - head.x;
            let pace = if behind > LEASH_METRES || (rules.now >= hunter.hungry.max(rested) && behind > 0.0) {
                speed.max(rules.tuning.tug.boost_speed * 1.4)
            } else if rules.now < rested {
                speed * RESTING_PACE
            } else {
                speed
            };
            // It keeps moving round a tug that has stopped.
            let prowl = Vec3::X * (24.0 + libm::cosf(beat) * 24.0);
            hunter.swim(raised(tug.at, -serpent.depth) + prowl + weave, pace);
            let rim = (CHUNK_METRES / 2.0 - serpent.bite_radius).max(0.0);
            let target = raid.and_then(|raid| raid.building).unwrap_or(tug.at + tug.velocity * seconds(warning));
            let target = target.with_y(target.y.clamp(-rim, rim));
            let open = ring.is_dark_span(rules, origin.chunk_at(target.x))
                && ring.is_span(rules, origin.chunk_at(target.x + 48.0));
            if hunting && (open || raid.is_some()) && rules.now >= rested && behind < STRIKING_METRES {
                hunter.phase = Phase::Rising { target, breaches: rules.now + warning };
                out.cue(serpent.signal, raised(target, hover));
            }
        }
        Phase::Rising { target, breaches } => {
            let left = breaches.since(rules.now);
            // It stays deep for most of the way, so that the marked spot is the only danger.
            let risen = smoothstep(0.0, 2.0, 1.0 - (seconds(left) / 0.6).min(1.0)) * 2.0;
            let height = -serpent.depth + (serpent.depth + hover) * risen;
            let climb = (height - head.y) / TICK_SECONDS * if risen > 0.0 { 1.0 } else { 0.05 };
            hunter.velocity = raised((target - flat(head)) / seconds(left + 1), climb);
            if left == 0 {
                let side = if target.y.abs() > 64.0 { -target.y.signum() } else { rules.rng(Id(0)).signed().signum() };
                hunter.velocity = Vec3::new(LEAP_ALONG, LEAP_UP, LEAP_ACROSS * side);
                (hunter.phase, hunter.hungry) = (Phase::Leaping, rules.now + hurried(serpent.patience));
                out.cue(serpent.breach, raised(target, hover));
                let towers = scene.gather_near(rules.catalog, target, serpent.bite_radius, |it| {
                    let offset = flat(it.pose.at) - target;
                    (it.tower.is_some() && offset.length() <= serpent.bite_radius).then(|| offset.normalize_or(Vec2::X))
                });
                towers.into_iter().for_each(|(id, lean)| out.strike(id, Blow::Topple { lean, smashes: None }));
            }
        }
        Phase::Leaping => {
            hunter.velocity.y -= LEAP_GRAVITY * TICK_SECONDS;
            if head.y < -serpent.depth * 0.5 && hunter.velocity.y < 0.0 {
                hunter.phase = Phase::Stalking { rested: rules.now + hurried(serpent.rest) };
            }
        }
    }
    hunter.drag_body(serpent.spacing);
    if !hunting && hunter.spine.iter().all(|point| flat(*point).distance(tug.at) > ring.fog + serpent.spacing * 2.0) {
        *slot = None;
    }
}

/// Its jaws do full damage, and the rest of it half.
pub(in crate::sim) fn bite(rules: Rules, hunter: &Option<Hunter>, tug: &mut Tug, out: &mut Outbox) {
    const THROWN_SPEED: f32 = 30.0;
    let (Some(hunter), Some(serpent), true) = (hunter, rules.scenario.serpent(rules.catalog), tug.is_exposed()) else {
        return;
    };
    let (at, hull) = (tug.position(rules.tuning), rules.tuning.tug.hull_radius);
    let share = |nth: usize| if nth == 0 { 1.0 } else { 0.5 };
    let touching = |(nth, point): &(usize, &Vec3)| point.distance(at) < serpent.bite_radius * share(*nth) + hull;
    if let Some((nth, point)) = hunter.spine.iter().enumerate().find(touching) {
        tug.crash(rules, serpent.bite * share(nth), *point, out);
        tug.velocity = tug.velocity * 0.3 + flat(at - *point).normalize_or(Vec2::Y) * THROWN_SPEED * 0.7;
    }
}
