//! Adds the lights and streaks of emitters, bursts and beams, and drops those that have faded.

use crate::view::prelude::*;

const BEAM_FADE_TICKS: f32 = 14.0;

pub fn extract_effects(list: &mut DrawList, effects: &mut Effects, catalog: &Catalog, settings: &ViewSettings) {
    effects.emitters.iter().for_each(|emitter| add_light_and_glare(list, &catalog[emitter.effect], emitter));
    let (flash, ticks_since) = (settings.flash_scale(), |when: Tick| (effects.clock - f64::from(when.0)).max(0.0));
    effects.flashes.retain(|burst| {
        let Some(light) = &catalog[burst.effect].light else { return false };
        let left = 1.0 - (ticks_since(burst.when) / f64::from(TICKS_PER_SECOND)) as f32 / light.fades;
        if left > 0.0 {
            let colour = light.colour * light.strength * left * left * flash;
            list.lights.push(PointLight { at: burst.at, radius: light.radius, colour });
        }
        left > 0.0
    });
    effects.beams.retain(|(beam, when)| {
        let left = 1.0 - ticks_since(*when) as f32 / BEAM_FADE_TICKS;
        list.streaks.push(Streak { colour: beam.colour * left.max(0.0).powi(2) * flash, ..*beam });
        left > 0.0
    });
}

fn add_light_and_glare(list: &mut DrawList, effect: &Effect, emitter: &ActiveEmitter) {
    if let Some(light) = &effect.light {
        let phase = if list.no_flashing { 0.0 } else { list.world.seconds } + (emitter.key.0 % 1009) as f32 * 0.37;
        let wave = || 0.5 + 0.5 * (phase * 13.0).sin() * (phase * 4.7).cos();
        let flicker = if light.flicker > 0.0 { light.flicker * wave() } else { 0.0 };
        let colour = light.colour * light.strength * emitter.strength * (1.0 - flicker);
        // What sprays fast lights the place that it sprays.
        let thrown = effect.sprays.first().map_or(0.0, |spray| spray.speed * spray.life * 0.25).min(light.radius / 2.0);
        let radius = light.radius * emitter.size;
        list.lights.push(PointLight { at: emitter.at + emitter.towards * thrown, radius, colour });
    }
    if let Some(glare) = &effect.glare {
        let (tip, tail) = (emitter.at + emitter.towards * glare.length, if glare.length > 0.0 { 0.0 } else { 1.0 });
        let shaft = line(emitter.at, tip, glare.width * emitter.size, glare.colour * glare.strength * emitter.strength);
        list.streaks.push(Streak { tail, far: f32::from(emitter.far), ..shaft });
    }
}
