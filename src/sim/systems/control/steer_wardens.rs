//! Gives each warden and shot a velocity, as its gait decides.

use crate::sim::actions::wardens::{STREET_METRES, reinforcements_at};
use crate::sim::prelude::*;

/// How often a car looks for something in its way.
const LOOK_AHEAD_TICKS: Ticks = 6;

/// What one mover knows.
struct SteeringContext<'a> {
    rules: Rules<'a>,
    scene: &'a Scene,
    id: Id,
    prefab: &'a Prefab,
    mover: &'a Mover,
    pose: Pose,
    velocity: Vec3,
    steering: Steering,
    /// Where the tug is, if it can be touched; or a besieger's target.
    target: Option<Vec3>,
    /// It sees the tug, or the alarm has told it where the tug is.
    alert: bool,
}

pub fn steer_wardens(rules: Rules, scene: &mut Scene, ring: &Ring, alarm: &Alarm) {
    let tug = scene.tug();
    let level = alarm.level(rules, scene.origin.chunk_at(tug.at.x));
    // A kind of warden that the alarm has called is told where the tug is, even before the others are.
    let is_told = |prefab| {
        level >= rules.tuning.alarm.hunting || reinforcements_at(rules, level).any(|(_, call)| call.prefab == prefab)
    };
    let tug = tug.is_exposed().then(|| tug.position(rules.tuning));

    let mut wardens =
        scene.world.query::<(&Id, &PrefabRef, &Pose, &mut Moving, &Steering, Option<&Sight>, Option<&Besieger>)>();
    for (id, kind, pose, moving, steering, sight, besieger) in wardens.iter() {
        let prefab = &rules.catalog[kind.prefab];
        let Some(mover) = &prefab.mover else { continue };
        let target = besieger.map_or(tug, |besieger| besieger.target(scene.origin, tug));
        let alert = besieger.is_some() || sight.is_some_and(|sight| sight.sees || is_told(kind.prefab));
        let (id, pose, velocity, steering) = (*id, *pose, moving.velocity, *steering);
        let context = SteeringContext { rules, scene, id, prefab, mover, pose, velocity, steering, target, alert };
        let velocity = match mover.gait {
            Gait::Straight => pose.forward() * mover.speed,
            Gait::Homing => context.home(),
            Gait::Drive if besieger.is_some() => context.advance(),
            Gait::Drive => context.drive(ring),
            Gait::Circle => context.circle(),
            Gait::Pounce => context.pounce(),
        };
        let facing = match (mover.gait, target.filter(|_| alert)) {
            (Gait::Circle, Some(target)) => raised(flat(target - pose.at).normalize_or_zero(), -0.15),
            (Gait::Drive, Some(target)) if velocity == Vec3::ZERO => (target - pose.at).with_y(0.0),
            (Gait::Circle | Gait::Pounce, _) => velocity.with_y(0.0),
            _ => velocity,
        };
        (moving.velocity, moving.spin) = (velocity, spin_towards(&pose, facing, mover.turn * 2.0));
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
    fn home(&self) -> Vec3 {
        let course = self.velocity.try_normalize().unwrap_or(self.pose.forward());
        let climbing = (self.steering.since..self.steering.since + self.mover.climbs).contains(&self.rules.now);
        let wanted = self.target.filter(|_| !climbing).map_or(course, |at| (at - self.pose.at).normalize_or(course));
        course.rotate_towards(wanted, self.mover.turn * TICK_SECONDS) * self.mover.speed
    }

    /// Along a street; at a crossing it picks a way, and at an obstacle or an edge it turns round.
    fn drive(&self, ring: &Ring) -> Vec3 {
        const LOOK_METRES: f32 = 8.0;
        let (at, origin) = (flat(self.pose.at), self.scene.origin);
        let going = flat(self.velocity).try_normalize().unwrap_or(flat(self.pose.forward()));
        let mut way =
            if going.x.abs() > going.y.abs() { Vec2::X * going.x.signum() } else { Vec2::Y * going.y.signum() };
        let speed = self.mover.speed * if self.alert { 1.0 } else { 0.6 };
        let next = at + way * speed * TICK_SECONDS;
        let block = |point: Vec2| (point.dot(way.abs()) / STREET_METRES).floor();
        let crossing = block(at) != block(next) && (at / STREET_METRES).round().y.abs() < 2.0;
        if crossing {
            let ways = [way, way.perp(), -way.perp()];
            let toward = self.target.filter(|_| self.alert).map(|tug| flat(tug) - at);
            let best = toward.and_then(|toward| ways.iter().max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward))));
            way = best.or(self.rules.rng(self.id).pick(&ways)).copied().unwrap_or(way);
        } else if self.rules.now.is_every(LOOK_AHEAD_TICKS, self.id.0 as u32) {
            let ahead = at + way * LOOK_METRES;
            let chunk = origin.chunk_at(ahead.x);
            let paved = window(self.rules, origin).contains(&chunk) && !ring.is_span(self.rules, chunk);
            let line = [at, ahead].map(|point| raised(point, 1.5));
            let blocked = self.scene.sweep(self.rules.catalog, line, 1.0, |it| it.prefab.mover.is_none()).is_some();
            if blocked || !paved || ahead.y.abs() > CHUNK_METRES / 2.0 - 4.0 {
                way = -way;
            }
        }
        raised(way * speed, 0.0)
    }

    /// Up the middle street to the chunk of its target, and then straight at it, until that is well within range.
    fn advance(&self) -> Vec3 {
        let Some(target) = self.target else { return Vec3::ZERO };
        let (offset, origin) = (flat(target - self.pose.at), self.scene.origin);
        let is_there = origin.chunk_at(target.x) == origin.chunk_at(self.pose.at.x);
        let way = if is_there { offset.normalize_or_zero() } else { Vec2::X * offset.x.signum() };
        let stand_off = self.prefab.weapon.as_ref().map_or(0.0, |weapon| weapon.range * 0.6).max(STREET_METRES / 4.0);
        raised(way * if offset.length() > stand_off { self.mover.speed } else { 0.0 }, 0.0)
    }

    fn circle(&self) -> Vec3 {
        let post = self.scene.origin.point(self.steering.post);
        let inward = flat(self.target.filter(|_| self.alert).unwrap_or(post) - self.pose.at);
        let (towards, sense) = (inward.normalize_or(Vec2::X), if self.id.0.is_multiple_of(2) { 1.0 } else { -1.0 });
        let stray = ((inward.length() - self.mover.radius) / self.mover.radius * 2.0).clamp(-1.0, 3.0);
        let course = (towards.perp() * sense + towards * stray).normalize_or_zero();
        self.fly(course * self.mover.speed, self.prefab.height, 2.0)
    }

    fn pounce(&self) -> Vec3 {
        let armed = self.scene.has::<Fuse>(self.id);
        let Some(tug) = self.target.filter(|_| armed || self.alert) else { return self.velocity * 0.95 };
        let course = flat(tug - self.pose.at).normalize_or_zero();
        let (speed, height) =
            if armed { (self.mover.speed, tug.y) } else { (self.mover.speed * 0.7, self.prefab.height) };
        self.fly(course * speed, height, self.mover.turn.abs())
    }

    /// Eases towards a velocity over the ground, at a height that clears the towers ahead.
    fn fly(&self, wanted: Vec2, height: f32, response: f32) -> Vec3 {
        const CLEARANCE_METRES: f32 = 5.0;
        let ahead = flat(self.pose.at) + wanted * 0.4;
        let mut tops = height;
        self.scene.for_each_near(self.rules.catalog, ahead, CLEARANCE_METRES, |obstacle| {
            if obstacle.tower.is_some() {
                tops = tops.max(obstacle.top() + CLEARANCE_METRES);
            }
        });
        let climb = (tops - self.pose.at.y) * 3.0;
        // It slows down rather than fly into what it cannot yet clear.
        let wanted = if tops > height && climb > CLEARANCE_METRES * 3.0 { wanted * 0.25 } else { wanted };
        let level = flat(self.velocity).lerp(wanted, (response * TICK_SECONDS).min(1.0));
        let rise = self.velocity.y + (climb.clamp(-10.0, 30.0) - self.velocity.y) * 8.0 * TICK_SECONDS;
        raised(level, rise)
    }
}
