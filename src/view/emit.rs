//! Plays effects: births for the emitters in view and for this frame's cues, their light, and the new dots.

use super::particles::Nursery;
use super::{DotMode, FrameTime, View};
use crate::build_tools::Overlay;
use crate::content::{Blend, ChunkKind, Effect, EffectId};
use crate::draw::{DirtyBuffer, Light, Streak};
use crate::math::{Rng, TICKS_PER_SECOND, Tick, flat};
use crate::sim::Sim;
use glam::{Quat, Vec3};
use std::collections::HashSet;

/// In one frame. A city that crumbles at once need not show every puff.
const MAX_CUES: usize = 400;

/// The width of a beam, and how long it takes to fade.
const BEAM_METRES: f32 = 0.6;
const BEAM_TICKS: f32 = 14.0;

/// With reduced flashing, what is left of a flash of light, a beam, or the red of a hit.
const SOFTENED: f32 = 0.25;

/// Names an emitter from frame to frame.
type SourceKey = (u64, u16);

/// An emitter that is running and in view.
#[derive(Clone, Copy)]
pub struct Source {
    pub key: SourceKey,
    pub effect: EffectId,
    pub at: Vec3,
    pub towards: Vec3,
    pub velocity: Vec3,
    /// Particles start on the surface of a box with this turn and stretch.
    pub surface: Option<(Quat, Vec3)>,
    /// When it started, if it is to come into view already running.
    pub since: Option<Tick>,
    /// From 0 to 1; it thins the particles and dims the light.
    pub strength: f32,
    pub far: bool,
}

impl Source {
    pub fn plain(key: SourceKey, effect: EffectId, at: Vec3) -> Source {
        Source {
            key,
            effect,
            at,
            towards: Vec3::Y,
            velocity: Vec3::ZERO,
            surface: None,
            since: None,
            strength: 1.0,
            far: false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cue {
    pub effect: EffectId,
    pub at: Vec3,
    pub towards: Vec3,
    pub scale: f32,
    pub when: Tick,
}

#[derive(Default)]
pub struct Effects {
    /// Filled by cull.
    pub sources: Vec<Source>,
    cues: Vec<Cue>,
    /// Cues whose light has not yet faded.
    flashes: Vec<Cue>,
    /// Lines of light that have not yet faded, and when each was drawn.
    beams: Vec<(Streak, Tick)>,
    /// The sources that had particles last frame, and this frame.
    running: [HashSet<SourceKey>; 2],
    /// The time of the last frame, in ticks.
    emitted_until: f64,
}

impl Effects {
    pub fn cue(&mut self, cue: Cue) {
        if self.cues.len() < MAX_CUES {
            self.cues.push(cue);
        }
    }

    pub fn beam(&mut self, from: Vec3, to: Vec3, colour: Vec3, when: Tick) {
        if self.beams.len() < MAX_CUES {
            self.beams.push((super::overlay::line(from, to, BEAM_METRES, colour * 3.0), when));
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.beams.clear();
        self.cues.iter_mut().chain(&mut self.flashes).for_each(|cue| cue.at += by);
    }
}

pub fn emit(view: &mut View, sim: &Sim, moment: FrameTime) {
    let View { settings, cursor, list, dots, particles, effects, .. } = view;
    let catalog = sim.catalog();
    list.steady = settings.reduced_flashing;
    let flash = if list.steady { SOFTENED } else { 1.0 };
    list.grade.hurt *= flash;
    let now = (f64::from(sim.now().0) - 1.0 + f64::from(moment.clock_blend())).max(effects.emitted_until);
    let mut nursery = particles.nursery(&mut list.particles, now as u32, list.world.particle_origin);
    let beacons = sim.factory().lit_beacons(catalog).filter_map(|beacon| {
        let beam = catalog[beacon.prefab].building.as_ref()?.beacon?;
        Some(Source {
            far: true,
            ..Source::plain((beacon.id.0 << 8, u16::MAX), beam, sim.origin().tile_centre(beacon.tile))
        })
    });
    effects.sources.extend(beacons);

    effects.running.swap(0, 1);
    effects.running[1].clear();
    for source in &effects.sources {
        let effect = &catalog[source.effect];
        if !effect.sprays.is_empty() {
            effects.running[1].insert(source.key);
            let from = effects.running[0].contains(&source.key).then_some(effects.emitted_until);
            run(&mut nursery, effect, source, from, now);
        }
        shine(&mut list.lights, &mut list.streaks, effect, source, (!list.steady).then_some(list.world.seconds));
    }
    effects.emitted_until = now;

    let in_reach = |cue: &Cue| flat(cue.at).distance(sim.tug().at) < sim.fog();
    for (nth, cue) in effects.cues.drain(..).filter(in_reach).enumerate() {
        let has_floor = sim.chunk_at(cue.at.x).kind != ChunkKind::Span;
        let source = Source { towards: cue.towards.normalize_or(Vec3::Y), ..Source::plain((0, 0), cue.effect, cue.at) };
        let mut rng = Rng::new(u64::from(cue.when.0), nth as u64, 0);
        for spray in catalog[cue.effect].sprays.iter().filter(|spray| has_floor || spray.blend != Blend::Mark) {
            let born = f64::from(cue.when.0.saturating_sub(1));
            (0..spray.count).for_each(|_| nursery.bear(spray, &source, cue.scale, born, Rng::new(rng.bits(), 0, 0)));
        }
        effects.flashes.push(cue);
    }
    nursery.close(settings.quality);
    effects.flashes.retain(|cue| {
        let Some(light) = &catalog[cue.effect].light else { return false };
        let left = 1.0 - ((now - f64::from(cue.when.0)).max(0.0) / f64::from(TICKS_PER_SECOND)) as f32 / light.fades;
        if left > 0.0 {
            let colour = light.colour * light.strength * left * left * flash;
            list.lights.push(Light { at: cue.at.into(), radius: light.radius, colour: colour.into() });
        }
        left > 0.0
    });

    effects.beams.retain(|(beam, when)| {
        let left = 1.0 - (now - f64::from(when.0)).max(0.0) as f32 / BEAM_TICKS;
        list.streaks
            .push(Streak { colour: beam.colour.map(|channel| channel * left.max(0.0).powi(2) * flash), ..*beam });
        left > 0.0
    });

    // At a higher speed, frames blend over several of the factory's ticks.
    let ticks = u32::from(cursor.speed.max(1));
    (list.world.factory_tick, list.world.factory_blend) =
        (sim.factory().now().0.wrapping_sub(ticks), moment.clock_blend() * ticks as f32);
    // Dots would hide an overlay's colours.
    let mode = if cursor.overlay == Overlay::Off { settings.dots } else { DotMode::Off };
    dots.emit(sim, settings, mode, cursor.selected, list);
}

/// Bears the particles that fall due after `from`. A fire that was not in view gets all that would still be alive.
fn run(nursery: &mut Nursery, effect: &Effect, source: &Source, from: Option<f64>, now: f64) {
    let per_second = f64::from(TICKS_PER_SECOND);
    for (nth, spray) in effect.sprays.iter().enumerate().filter(|(_, spray)| spray.rate > 0.0) {
        let started = source.since.map_or(now - 1.0, |since| f64::from(since.0));
        let from = from.unwrap_or(started).max(now - f64::from(spray.life) * per_second).max(0.0);
        // The nth particle of a spray is the same whenever it is worked out.
        let seed = Rng::new(source.key.0, u64::from(source.key.1), nth as u64);
        let (interval, phase) = (per_second / f64::from(spray.rate), f64::from({ seed }.unit()));
        for count in (from / interval + phase) as u64..(now / interval + phase) as u64 {
            let (born, mut rng) = (((count + 1) as f64 - phase) * interval, Rng::new({ seed }.bits(), count, 0));
            if rng.chance(source.strength) {
                let behind = source.velocity * ((now - born) / per_second).min(0.1) as f32;
                nursery.bear(spray, &Source { at: source.at - behind, ..*source }, 1.0, born, rng);
            }
        }
    }
}

/// The light of an effect that has nothing else to show, and does not flicker.
pub fn steady_light(effect: &Effect, source: &Source) -> Option<Light> {
    let light =
        effect.light.as_ref().filter(|it| it.flicker == 0.0 && effect.sprays.is_empty() && effect.glare.is_none())?;
    Some(Light { at: source.at.into(), radius: light.radius, colour: (light.colour * light.strength).into() })
}

/// Without `seconds`, a light that would flicker is steady.
fn shine(
    lights: &mut DirtyBuffer<Light>,
    streaks: &mut DirtyBuffer<Streak>,
    effect: &Effect,
    source: &Source,
    seconds: Option<f32>,
) {
    if let Some(light) = &effect.light {
        let phase = seconds.unwrap_or_default() + (source.key.0 % 1009) as f32 * 0.37;
        let flicker = if light.flicker > 0.0 {
            light.flicker * (0.5 + 0.5 * (phase * 13.0).sin() * (phase * 4.7).cos())
        } else {
            0.0
        };
        let colour = light.colour * light.strength * source.strength * (1.0 - flicker);
        // What sprays fast lights the place that it sprays.
        let thrown = effect.sprays.first().map_or(0.0, |spray| spray.speed * spray.life * 0.25).min(light.radius / 2.0);
        lights.push(Light {
            at: (source.at + source.towards * thrown).into(),
            radius: light.radius,
            colour: colour.into(),
        });
    }
    if let Some(glare) = &effect.glare {
        streaks.push(Streak {
            from: source.at.into(),
            from_width: glare.width,
            to: (source.at + source.towards * glare.length).into(),
            to_width: glare.width,
            colour: (glare.colour * glare.strength * source.strength).into(),
            tail: if glare.length > 0.0 { 0.0 } else { 1.0 },
            far: f32::from(source.far),
        });
    }
}
