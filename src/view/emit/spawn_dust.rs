//! Launches the dust of this frame's bursts along the floor, the ways that are clear of towers.

use crate::view::prelude::*;

/// What happens higher than this raises none, and nor does what is further from the camera.
const CEILING_METRES: f32 = 12.0;
const RANGE_METRES: f32 = 260.0;

/// Dust is large, and slow to draw. So only this many clouds hang at once, and one keeps others away while it is young.
const MAX_CLOUDS: usize = 12;
const MAX_CLOUDS_AT_LOW: usize = 3;
const APART_METRES: f32 = 13.0;
const YOUNG_SECONDS: f32 = 1.0;

/// A billow takes the clearest of this many ways, and rolls at this height.
const TRIES: usize = 3;
const ROLLING_METRES: f32 = 3.5;

pub fn spawn_dust(particles: &mut Particles, effects: &mut Effects, sim: &Sim, quality: Quality, list: &mut DrawList) {
    let (head, Effects { bursts, clouds, clock, .. }) = (list.world.head, effects);
    let age = |cloud: &Cloud| seconds(sim.now().since(cloud.raised));
    clouds.retain(|cloud| age(cloud) < cloud.life);
    let most = if quality == Quality::Low { MAX_CLOUDS_AT_LOW } else { MAX_CLOUDS };
    let mut writer = particles.writer(list, (*clock as u32).max(sim.now().0.saturating_sub(1)));
    for (nth, burst) in (0..).zip(bursts) {
        let sprays = || sim.catalog()[burst.effect].sprays.iter().filter(|spray| spray.blend == Blend::Dust);
        let Some(life) = sprays().map(|spray| spray.life).reduce(f32::max) else { continue };
        let at = burst.at.with_y(ROLLING_METRES);
        let is_seen = at.distance(head) < RANGE_METRES && flat(at).distance(sim.tug().at) < sim.fog();
        let is_crowded = |cloud: &Cloud| age(cloud) < YOUNG_SECONDS && cloud.at.distance(at) < APART_METRES;
        let is_on_floor = burst.at.y < CEILING_METRES && has_floor(sim, at);
        if !is_seen || !is_on_floor || clouds.len() >= most || clouds.iter().any(is_crowded) {
            continue;
        }
        // By then it has all but faded.
        clouds.push(Cloud { at, raised: burst.when, life: life * 0.6 });
        let (mut rng, born) = (Rng::new(u64::from(burst.when.0), nth, 1), burst.when.0.saturating_sub(1).into());
        for spray in sprays() {
            for _ in 0..spray.count {
                let reach = spray.speed * spray.life.min(spray.drag.recip());
                let (way, share) = clearest_way(sim, at, reach, &mut rng);
                let spray = Spray { speed: spray.speed * share, spread: 0.0, ..spray.clone() };
                let emitter = ActiveEmitter { towards: way, ..ActiveEmitter::new((0, 0), burst.effect, at) };
                writer.spawn(&spray, &emitter, burst.scale, born, Rng::new(rng.bits(), 0, 0));
            }
        }
    }
}

/// A level direction, and the share of `reach` that is clear along it.
fn clearest_way(sim: &Sim, from: Vec3, reach: f32, rng: &mut Rng) -> (Vec3, f32) {
    /// A cloud may start inside the tower that raised it.
    const START_METRES: f32 = 7.0;
    let mut best = (Vec3::X, -1.0);
    for _ in 0..TRIES {
        let way = raised(direction(rng.angle()), 0.0);
        let beyond = (reach - START_METRES).max(0.0);
        let share = sim.clear_share([from + way * START_METRES, from + way * (START_METRES + beyond)], 1.0);
        if share > best.1 {
            best = (way, share);
        }
        if share == 1.0 {
            break;
        }
    }
    best
}
