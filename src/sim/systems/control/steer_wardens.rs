//! Gives each warden and shot a velocity, as the state of its behaviour decides.

use crate::sim::actions::senses::{Senses, Warden, WardenColumns};
use crate::sim::actions::wardens::STREET_METRES;
use crate::sim::prelude::*;

/// How often a car looks for something in its way.
const LOOK_AHEAD_TICKS: Ticks = 6;

/// What `stays` goes no further than this out of its chunk, which is well within the torch's range.
const STRAY_METRES: f32 = 6.0;

/// The share of its velocity that a mover keeps on each tick that it holds.
const HOLD_KEEPS: f32 = 0.95;

/// How quickly a flier eases into an orbit or a formation, per second.
const FORMATION_RESPONSE: f32 = 2.0;

/// What one mover knows.
struct SteeringContext<'a> {
    rules: Rules<'a>,
    scene: &'a Scene,
    warden: Warden<'a>,
    velocity: Vec3,
    speed: f32,
    /// From the middle of its chunk, if it must keep to that.
    confined: Option<Vec2>,
}

pub fn steer_wardens(rules: Rules, scene: &mut Scene, ring: &Ring, alarm: &Alarm, campaign: &Campaign) {
    let senses = Senses::new(rules, scene, alarm);
    for (row, moving) in scene.world.query::<(WardenColumns, &mut Moving)>().iter() {
        let Some(warden) = senses.warden(row) else { continue };
        let (state, mover) = (warden.state, warden.mover);
        // Whatever it was doing, all but a shot leaves by the shortest way once its siege is over.
        let is_shot = matches!(state.moves, Movement::Straight | Movement::Home);
        let is_withdrawing = warden.is_besieger && !campaign.is_besieged() && !is_shot;
        let leaving = if mover.gait == Gait::Drive { Movement::Advance } else { Movement::Approach };
        let (moves, goal, pace) =
            if is_withdrawing { (leaving, Goal::Target, 1.0) } else { (state.moves, state.goal, state.pace) };
        let confined = (state.stays && !is_withdrawing).then(|| senses.offset_from_home(&warden));
        let (velocity, speed, goal) = (moving.velocity, mover.speed * pace, senses.find(&warden, goal));
        let context = SteeringContext { rules, scene, warden, velocity, speed, confined };
        let velocity = match (moves, goal) {
            (Movement::Straight, _) => context.warden.pose.forward() * speed,
            (Movement::Home, _) => context.home(goal),
            (Movement::Streets, _) => context.follow_streets(ring, goal),
            (Movement::Hold, _) | (_, None) => velocity * HOLD_KEEPS,
            (Movement::Advance, Some(goal)) => context.advance(goal.at),
            (Movement::Orbit, Some(goal)) => context.orbit(goal.at),
            (Movement::Approach, Some(goal)) => context.approach(goal.at),
            (Movement::Flee, Some(goal)) => context.flee(goal.at),
            (Movement::Escort, Some(goal)) => context.escort(goal),
        };
        let Warden { pose, mover, .. } = &context.warden;
        (moving.velocity, moving.spin) = (velocity, spin_towards(pose, context.facing(velocity), mover.turn * 2.0));
    }
}

fn spin_towards(pose: &Pose, facing: Vec3, max_spin: f32) -> Vec3 {
    if facing.length_squared() < 0.01 {
        return Vec3::ZERO;
    }
    let turn = Pose::facing(pose.at, facing).turn * pose.turn.conjugate();
    let shorter = if turn.w < 0.0 { -turn } else { turn };
    (shorter.to_scaled_axis() / TICK_SECONDS).clamp_length_max(max_spin.abs())
}

impl SteeringContext<'_> {
    fn facing(&self, velocity: Vec3) -> Vec3 {
        /// A mover slower than this, in metres a second, turns to its target.
        const STILL_SPEED: f32 = 1.0;
        /// How far one that circles its target dips its nose.
        const DIP: f32 = 0.15;
        let Warden { state, target, alert, pose, .. } = self.warden;
        match (state.moves, target.filter(|_| alert).map(|target| flat(target - pose.at))) {
            (Movement::Straight | Movement::Home, _) => velocity,
            (Movement::Orbit, Some(way)) => raised(way.normalize_or_zero(), -DIP),
            (_, Some(way)) if velocity.length() < STILL_SPEED => raised(way, 0.0),
            _ => velocity.with_y(0.0),
        }
    }

    fn home(&self, goal: Option<Pose>) -> Vec3 {
        let Warden { pose, steering, mover, .. } = self.warden;
        let course = self.velocity.try_normalize().unwrap_or(pose.forward());
        let climbing = (steering.since..steering.since + mover.climbs).contains(&self.rules.now);
        let wanted = goal.filter(|_| !climbing).map_or(course, |goal| (goal.at - pose.at).normalize_or(course));
        course.rotate_towards(wanted, mover.turn * TICK_SECONDS) * self.speed
    }

    /// Along a street; at a crossing it picks a way, and at an obstacle or an edge it turns round.
    fn follow_streets(&self, ring: &Ring, goal: Option<Pose>) -> Vec3 {
        const LOOK_METRES: f32 = 8.0;
        let (at, origin) = (flat(self.warden.pose.at), self.scene.origin);
        let going = flat(self.velocity).try_normalize().unwrap_or(flat(self.warden.pose.forward()));
        let mut way =
            if going.x.abs() > going.y.abs() { Vec2::X * going.x.signum() } else { Vec2::Y * going.y.signum() };
        let next = at + way * self.speed * TICK_SECONDS;
        let block = |point: Vec2| (point.dot(way.abs()) / STREET_METRES).floor();
        let crossing = block(at) != block(next) && (at / STREET_METRES).round().y.abs() < 2.0;
        if crossing {
            let ways = [way, way.perp(), -way.perp()];
            let toward = goal.map(|goal| flat(goal.at) - at);
            let best = toward.and_then(|toward| ways.iter().max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward))));
            way = best.or(self.rules.rng(self.warden.id).pick(&ways)).copied().unwrap_or(way);
        } else if self.rules.now.is_every(LOOK_AHEAD_TICKS, self.warden.id.0 as u32) {
            let ahead = at + way * LOOK_METRES;
            let chunk = origin.chunk_at(ahead.x);
            let paved = window(self.rules, origin).contains(&chunk) && !ring.is_span(self.rules, chunk);
            let line = [at, ahead].map(|point| raised(point, 1.5));
            let blocked = self.scene.sweep(self.rules.catalog, line, 1.0, |it| it.prefab.mover.is_none()).is_some();
            if blocked || !paved || ahead.y.abs() > CHUNK_METRES / 2.0 - 4.0 {
                way = -way;
            }
        }
        raised(way * self.speed, 0.0)
    }

    /// Up the middle street to the chunk of its goal, and then straight at it.
    fn advance(&self, goal: Vec3) -> Vec3 {
        /// Without a `distance`, it stops at this share of its weapon's range.
        const RANGE_SHARE: f32 = 0.6;
        let Warden { pose, prefab, state, .. } = self.warden;
        let (offset, origin) = (flat(goal - pose.at), self.scene.origin);
        let is_there = origin.chunk_at(goal.x) == origin.chunk_at(pose.at.x);
        let way = if is_there { offset.normalize_or_zero() } else { Vec2::X * offset.x.signum() };
        let range = prefab.weapon_in(Some(state)).map_or(0.0, |weapon| weapon.range);
        let stand_off = state.distance.unwrap_or((range * RANGE_SHARE).max(STREET_METRES / 4.0));
        raised(way * if offset.length() > stand_off { self.speed } else { 0.0 }, 0.0)
    }

    fn orbit(&self, goal: Vec3) -> Vec3 {
        let Warden { id, pose, state, mover, .. } = self.warden;
        let (inward, radius) = (flat(goal - pose.at), state.distance.unwrap_or(mover.radius));
        let (towards, sense) = (inward.normalize_or(Vec2::X), if id.0.is_multiple_of(2) { 1.0 } else { -1.0 });
        let stray = ((inward.length() - radius) / radius * 2.0).clamp(-1.0, 3.0);
        let course = (towards.perp() * sense + towards * stray).normalize_or_zero();
        self.go(course * self.speed, goal, FORMATION_RESPONSE)
    }

    fn approach(&self, goal: Vec3) -> Vec3 {
        let (offset, response) = (flat(goal - self.warden.pose.at), self.warden.mover.turn.abs());
        // It brakes in time to stop at its distance.
        let braked = |distance: f32| ((offset.length() - distance) * response / 2.0).clamp(0.0, self.speed);
        self.go(offset.normalize_or_zero() * self.warden.state.distance.map_or(self.speed, braked), goal, response)
    }

    fn flee(&self, goal: Vec3) -> Vec3 {
        let away = flat(self.warden.pose.at - goal).normalize_or(Vec2::X);
        self.go(away * self.speed, goal, self.warden.mover.turn.abs())
    }

    /// Escorts that are spawned together have ids in a row, and so take different places in the file.
    fn escort(&self, leader: Pose) -> Vec3 {
        const PLACES: u64 = 3;
        let Warden { id, pose, state, mover, .. } = self.warden;
        let behind = state.distance.unwrap_or(mover.radius) * (1 + id.0 % PLACES) as f32;
        let offset = flat(leader.at - leader.forward() * behind - pose.at);
        self.go((offset * FORMATION_RESPONSE).clamp_length_max(self.speed), leader.at, FORMATION_RESPONSE)
    }

    /// Drives or flies at a velocity over the ground.
    fn go(&self, wanted: Vec2, goal: Vec3, response: f32) -> Vec3 {
        let edge = Vec2::splat(CHUNK_METRES / 2.0 + STRAY_METRES);
        // It slows down over its last second before the edge.
        let held = |at: Vec2| ((at + wanted).clamp(-edge, edge) - at).clamp_length_max(self.speed);
        let (wanted, Warden { mover, state, prefab, .. }) = (self.confined.map_or(wanted, held), &self.warden);
        match mover.gait {
            Gait::Drive => raised(wanted, 0.0),
            _ => self.fly(wanted, if state.dives { goal.y } else { prefab.height }, response),
        }
    }

    /// Eases towards a velocity over the ground, at a height that clears the towers ahead.
    fn fly(&self, wanted: Vec2, height: f32, response: f32) -> Vec3 {
        const CLEARANCE_METRES: f32 = 5.0;
        let ahead = flat(self.warden.pose.at) + wanted * 0.4;
        let mut tops = height;
        self.scene.for_each_near(self.rules.catalog, ahead, CLEARANCE_METRES, |obstacle| {
            if obstacle.tower.is_some() {
                tops = tops.max(obstacle.top() + CLEARANCE_METRES);
            }
        });
        let climb = (tops - self.warden.pose.at.y) * 3.0;
        // It slows down rather than fly into what it cannot yet clear.
        let wanted = if tops > height && climb > CLEARANCE_METRES * 3.0 { wanted * 0.25 } else { wanted };
        let level = flat(self.velocity).lerp(wanted, (response * TICK_SECONDS).min(1.0));
        let rise = self.velocity.y + (climb.clamp(-10.0, 30.0) - self.velocity.y) * 8.0 * TICK_SECONDS;
        raised(level, rise)
    }
}
