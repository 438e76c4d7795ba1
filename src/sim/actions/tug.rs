//! Damage to the tug, and its place beside a dock.

use crate::sim::prelude::*;

/// Does nothing to a tug that is wrecked or lifted by build view.
pub fn damage_tug(rules: Rules, tug: &mut Tug, damage: f32, from: Vec3, out: &mut StepOutput) {
    let damage = rules.scale_damage(damage);
    if tug.is_exposed() && damage > 0.0 {
        tug.hull = (tug.hull - damage).max(0.0);
        tug.hurt = Some(rules.now);
        out.event(Event::Hurt { damage, from });
        let at = tug.position(rules.tuning);
        out.cue_towards(rules.tuning.cues.hurt, at, (from - at).normalize_or(Vec3::Y), 1.0);
    }
}

/// Collision damage, which is ignored for a short time after any hit.
pub fn crash_tug(rules: Rules, tug: &mut Tug, damage: f32, from: Vec3, out: &mut StepOutput) {
    if tug.hurt.is_none_or(|at| rules.now.since(at) >= rules.tuning.tug.grace) {
        damage_tug(rules, tug, damage, from, out);
    }
}

/// Where the tug is set down beside a dock.
pub fn dock_position(origin: Origin, dock: Tile) -> Vec2 {
    let centre = flat(origin.tile_centre(dock));
    centre + Vec2::Y * TILE_METRES * if centre.y > 0.0 { -2.0 } else { 2.0 }
}

/// Tells the player why a command did nothing.
pub fn refuse(sim: &mut Sim, refusal: Refusal) {
    cue_at_tug(sim, sim.tuning().cues.refused);
    sim.out.event(Event::Refused(refusal));
}

pub fn cue_at_tug(sim: &mut Sim, effect: impl Into<Option<EffectId>>) {
    let at = sim.tug().position(sim.tuning());
    sim.out.cue(effect, at);
}
