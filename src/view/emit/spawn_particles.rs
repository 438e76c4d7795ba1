//! Spawns the particles of this frame's emitters and bursts.

use crate::view::prelude::*;

/// Smoke covers many pixels, so low quality keeps only one in so many of an emitter's puffs.
const PUFFS_TO_ONE_AT_LOW: u64 = 3;

pub fn spawn_particles(
    particles: &mut Particles,
    effects: &mut Effects,
    sim: &Sim,
    quality: Quality,
    time: FrameTime,
    list: &mut DrawList,
) {
    let now = (f64::from(sim.now().0) - 1.0 + f64::from(time.clock_blend())).max(effects.clock);
    let before = std::mem::replace(&mut effects.clock, now);
    let mut writer = particles.writer(list, now as u32);

    effects.spawning.swap(0, 1);
    let [was_spawning, is_spawning] = &mut effects.spawning;
    is_spawning.clear();
    for emitter in &effects.emitters {
        let effect = &sim.catalog()[emitter.effect];
        if !effect.sprays.is_empty() {
            is_spawning.insert(emitter.key);
            spawn_due(
                &mut writer,
                effect,
                emitter,
                was_spawning.contains(&emitter.key).then_some(before),
                now,
                quality,
            );
        }
    }

    let is_in_fog = |burst: &Burst| flat(burst.at).distance(sim.tug().at) < sim.fog();
    for (nth, burst) in (0..).zip(effects.bursts.drain(..).filter(is_in_fog)) {
        spawn_burst(&mut writer, sim, &burst, Rng::new(u64::from(burst.when.0), nth, 0));
        effects.flashes.push(burst);
    }
    writer.finish(quality);
}

/// Spawns what falls due after `from`. A fire that was not in view gets all the particles that would still be alive.
fn spawn_due(
    writer: &mut ParticleWriter,
    effect: &Effect,
    emitter: &ActiveEmitter,
    from: Option<f64>,
    now: f64,
    quality: Quality,
) {
    let per_second = f64::from(TICKS_PER_SECOND);
    for (nth, spray) in effect.sprays.iter().enumerate().filter(|(_, spray)| spray.rate > 0.0) {
        let started = emitter.since.map_or(now - 1.0, |since| f64::from(since.0));
        let from = from.unwrap_or(started).max(now - f64::from(spray.life) * per_second).max(0.0);
        // The nth particle of a spray is the same whenever it is worked out.
        let seed = Rng::new(emitter.key.0, u64::from(emitter.key.1), nth as u64);
        let (interval, phase) = (per_second / f64::from(spray.rate), f64::from({ seed }.unit()));
        for count in (from / interval + phase) as u64..(now / interval + phase) as u64 {
            let (born, mut rng) = (((count + 1) as f64 - phase) * interval, Rng::new({ seed }.bits(), count, 0));
            let is_thinned = quality == Quality::Low && spray.blend == Blend::Smoke && count % PUFFS_TO_ONE_AT_LOW != 0;
            if !is_thinned && rng.chance(emitter.strength) {
                let behind = emitter.velocity * ((now - born) / per_second).min(0.1) as f32;
                writer.spawn(spray, &ActiveEmitter { at: emitter.at - behind, ..*emitter }, 1.0, born, rng);
            }
        }
    }
}

fn spawn_burst(writer: &mut ParticleWriter, sim: &Sim, burst: &Burst, mut rng: Rng) {
    let (has_floor, born) = (has_floor(sim, burst.at), burst.when.0.saturating_sub(1).into());
    let towards = burst.towards.normalize_or(Vec3::Y);
    let emitter = ActiveEmitter { towards, ..ActiveEmitter::new((0, 0), burst.effect, burst.at) };
    let is_wanted = |spray: &&Spray| spray.blend != Blend::Dust && (has_floor || spray.blend != Blend::Mark);
    for spray in sim.catalog()[burst.effect].sprays.iter().filter(is_wanted) {
        (0..spray.count).for_each(|_| writer.spawn(spray, &emitter, burst.scale, born, Rng::new(rng.bits(), 0, 0)));
    }
}
