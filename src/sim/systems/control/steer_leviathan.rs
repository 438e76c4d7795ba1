//! The leviathan follows the tug below the floor. When it has caught up, it marks a spot and breaches there.
//! Between strikes, it shows itself in a display.

use super::leviathan_display::{begin_display, steer_display, way_of};
use crate::sim::prelude::*;

/// It strikes once it is no further behind than this, and never drops further behind than the second.
const STRIKING_METRES: f32 = 14.0;
const MAX_LAG_METRES: f32 = 55.0;

/// Its leap, in metres a second: up, across the tug's path, and along it; and its fall, per second squared.
const LEAP_UP: f32 = 40.0;
const LEAP_ACROSS: f32 = 20.0;
const LEAP_ALONG: f32 = 20.0;
const LEAP_GRAVITY: f32 = 38.0;

/// The share of its speed at which it swims while it rests.
const RESTING_PACE: f32 = 0.55;

/// A display begins only with this much of the spans still ahead.
const DISPLAY_ROOM_METRES: f32 = 200.0;

pub fn steer_leviathan(
    rules: Rules,
    scene: &mut Scene,
    ring: &Ring,
    factory: &Factory,
    campaign: &Campaign,
    out: &mut StepOutput,
) {
    let Some(serpent) = rules.scenario.serpent(rules.catalog) else { return };
    let siege = beacon_under_leviathan_attack(rules, factory, campaign);
    let (tug_at, is_exposed) = (scene.tug().at, scene.tug().is_exposed());
    let is_in_range = siege.is_some() || ring.is_dark_span(rules, scene.origin.chunk_at(tug_at.x));
    let hunting = is_exposed && !rules.is_peaceful() && is_in_range;
    let out_of_sight = ring.fog + serpent.spacing * 2.0;
    let is_hidden = |it: Ref<Leviathan>| it.spine.iter().all(|point| flat(*point).distance(tug_at) > out_of_sight);
    match (scene.leviathan().map(|it| !hunting && is_hidden(it)), hunting) {
        (None, false) => return,
        (None, true) => {
            let back = Vec2::NEG_X * way_of(&scene.tug());
            scene.spawn_leviathan(rules, new_leviathan(rules, serpent, tug_at + back * out_of_sight, back));
        }
        (Some(true), _) => return scene.despawn_leviathan(),
        (Some(false), _) => {}
    }
    let pursuit = Pursuit { rules, serpent, scene, ring, tug: &scene.tug(), siege, hunting };
    scene.world.query::<&mut Leviathan>().iter().for_each(|leviathan| pursuit.steer(leviathan, out));
}

fn new_leviathan(rules: Rules, serpent: &Serpent, at: Vec2, back: Vec2) -> Leviathan {
    let head = raised(at, -serpent.depth);
    let spine =
        Vec::from_iter((0..serpent.segments + 2).map(|nth| head + raised(back, 0.0) * serpent.spacing * nth as f32));
    let phase = LeviathanState::Stalking { rested: rules.now + serpent.rest };
    Leviathan {
        before: spine.clone(),
        spine,
        velocity: Vec3::ZERO,
        phase,
        sprints_from: rules.now,
        displays_from: rules.now,
    }
}

struct Pursuit<'a> {
    rules: Rules<'a>,
    serpent: &'a Serpent,
    scene: &'a Scene,
    ring: &'a Ring,
    tug: &'a Tug,
    /// The beacon whose siege it has joined.
    siege: Option<BuildingInfo>,
    hunting: bool,
}

impl Pursuit<'_> {
    fn steer(&self, leviathan: &mut Leviathan, out: &mut StepOutput) {
        let Pursuit { rules, serpent, scene, ring, tug, siege, hunting } = *self;
        let (origin, here) = (scene.origin, scene.origin.chunk_at(tug.at.x));
        let (head, hover) = (leviathan.spine[0], rules.tuning.tug.hover);
        let speed = serpent.speed + serpent.speed_gain * here.max(0) as f32;
        // The faster it has grown, the less it waits, down to a warning of one second.
        let hurried = |ticks: Ticks| (ticks as f32 * serpent.speed / speed.max(1.0)) as Ticks;
        let warning = hurried(serpent.warning).max(serpent.warning.min(TICKS_PER_SECOND));
        let cycle = seconds(rules.now.0 % 3600) * std::f32::consts::TAU / 3.0;
        let weave = Vec3::new(0.0, libm::sinf(cycle * 1.5) * 4.0, libm::sinf(cycle) * 22.0);

        let is_span = |x: f32| ring.is_span(rules, origin.chunk_at(x));
        let has_room = is_span(tug.at.x + way_of(tug) * DISPLAY_ROOM_METRES);
        let is_display_due = serpent.display_every.is_some()
            && hunting
            && siege.is_none()
            && has_room
            && rules.now >= leviathan.displays_from;

        match leviathan.phase {
            LeviathanState::Displaying(display) => steer_display(rules, serpent, tug, leviathan, display, is_span),
            LeviathanState::Stalking { .. } if is_display_due => leviathan.phase = begin_display(rules, tug),
            LeviathanState::Stalking { .. } if !hunting && !ring.is_span(rules, here) => {
                swim(
                    leviathan,
                    raised(tug.at - Vec2::X * (ring.fog + serpent.length() * 2.0), -serpent.depth) + weave,
                    speed,
                );
            }
            LeviathanState::Stalking { rested } => {
                let behind = tug.at.x - head.x;
                let sprints = rules.now >= leviathan.sprints_from.max(rested) && behind > 0.0;
                let pace = if behind > MAX_LAG_METRES || sprints {
                    speed.max(rules.tuning.tug.boost_speed * 1.4)
                } else if rules.now < rested {
                    speed * RESTING_PACE
                } else {
                    speed
                };
                // It keeps moving round a tug that has stopped.
                let prowl = Vec3::X * (24.0 + libm::cosf(cycle) * 24.0);
                swim(leviathan, raised(tug.at, -serpent.depth) + prowl + weave, pace);
                let rim = (CHUNK_METRES / 2.0 - serpent.bite_radius).max(0.0);
                let target = self.building_to_strike().unwrap_or(tug.at + tug.velocity * seconds(warning));
                let target = target.with_y(target.y.clamp(-rim, rim));
                let open = ring.is_dark_span(rules, origin.chunk_at(target.x))
                    && ring.is_span(rules, origin.chunk_at(target.x + 48.0));
                if hunting && (open || siege.is_some()) && rules.now >= rested && behind < STRIKING_METRES {
                    leviathan.phase = LeviathanState::Rising { target, breaches: rules.now + warning };
                    out.cue(serpent.signal, raised(target, hover));
                }
            }
            LeviathanState::Rising { target, breaches } => {
                let left = breaches.since(rules.now);
                // It stays deep for most of the way, so that the marked spot is the only danger.
                let risen = smoothstep(0.0, 2.0, 1.0 - (seconds(left) / 0.6).min(1.0)) * 2.0;
                let height = -serpent.depth + (serpent.depth + hover) * risen;
                let climb = (height - head.y) / TICK_SECONDS * if risen > 0.0 { 1.0 } else { 0.05 };
                leviathan.velocity = raised((target - flat(head)) / seconds(left + 1), climb);
                if left == 0 {
                    let side =
                        if target.y.abs() > 64.0 { -target.y.signum() } else { rules.rng(Id(0)).signed().signum() };
                    leviathan.velocity = Vec3::new(LEAP_ALONG, LEAP_UP, LEAP_ACROSS * side);
                    leviathan.phase = LeviathanState::Leaping;
                    leviathan.sprints_from = rules.now + hurried(serpent.patience);
                    out.cue(serpent.breach, raised(target, hover));
                    let towers = scene.gather_near(rules.catalog, target, serpent.bite_radius, |it| {
                        let offset = flat(it.pose.at) - target;
                        (it.tower.is_some() && offset.length() <= serpent.bite_radius)
                            .then(|| offset.normalize_or(Vec2::X))
                    });
                    towers.into_iter().for_each(|(id, lean)| out.damage(id, Damage::Topple { lean, smashes: None }));
                }
            }
            LeviathanState::Leaping => {
                leviathan.velocity.y -= LEAP_GRAVITY * TICK_SECONDS;
                if head.y < -serpent.depth * 0.5 && leviathan.velocity.y < 0.0 {
                    leviathan.phase = LeviathanState::Stalking { rested: rules.now + hurried(serpent.rest) };
                }
            }
        }
    }

    /// In a siege, it strikes at a building as often as at the tug.
    fn building_to_strike(&self) -> Option<Vec2> {
        let beacon = self.siege?;
        let mut rng = self.rules.rng(beacon.id);
        let buildings = rng.chance(0.5).then(|| buildings_in_plaza(self.rules, self.scene, &beacon, |_| true))?;
        rng.pick(&buildings).copied()
    }
}

/// Swims towards `goal` at no more than `speed`.
fn swim(leviathan: &mut Leviathan, goal: Vec3, speed: f32) {
    const RESPONSE: f32 = 2.5;
    let offset = goal - leviathan.spine[0];
    let wanted = raised((flat(offset) * 1.5).clamp_length_max(speed), offset.y * 1.5);
    leviathan.velocity = leviathan.velocity.lerp(wanted, RESPONSE * TICK_SECONDS);
}
