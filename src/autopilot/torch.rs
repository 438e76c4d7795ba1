//! Where to point the torch, and when to keep it off.

use super::prelude::*;

/// The aim from the tug: at a threat, or else at the maneuver's target.
pub fn aim(sim: &Sim, maneuver: Option<Vec2>) -> Option<Vec2> {
    let in_range = |at: Vec2| Some(at - sim.tug().at).filter(|aim| aim.length() < sim.tuning().torch.range);
    let threat = nearest_threat(sim).and_then(|(at, is_charge)| Some((in_range(at)?, is_charge)));
    // Burning wastes salvage, so where there is building it risks towers only to stop a charge.
    let is_spared =
        |is_charge: bool, it: &EntityView| it.prefab.is_players() || (sim.scenario().building && !is_charge);
    let threat = threat.filter(|(aim, is_charge)| !would_burn(sim, *aim, |it| is_spared(*is_charge, it)));
    let maneuver = || maneuver.and_then(in_range).filter(|aim| !would_burn(sim, *aim, |it| it.prefab.is_players()));
    threat.map(|(aim, _)| aim).or_else(maneuver)
}

/// The nearest moving enemy that can be burnt, and whether it is a charge. A charge already in blast range is skipped.
fn nearest_threat(sim: &Sim) -> Option<(Vec2, bool)> {
    let (tug, mut nearest) = (sim.tug().at, None);
    sim.for_each_moving(|entity| {
        let at = flat(entity.pose.at);
        let safe = entity.prefab.charge.as_ref().is_none_or(|charge| at.distance(tug) > charge.radius);
        if entity.prefab.mover.is_some() && entity.prefab.health.is_some() && entity.prefab.shield.is_none() && safe {
            let rank = (at.distance(tug) as u32, entity.id);
            nearest = nearest.filter(|(best, _)| *best < rank).or(Some((rank, (at, entity.prefab.charge.is_some()))));
        }
    });
    nearest.map(|(_, threat)| threat)
}

/// Whether a tower that is to be spared is in the flame's cone, or within a margin of it.
fn would_burn(sim: &Sim, aim: Vec2, is_spared: impl Fn(&EntityView) -> bool) -> bool {
    const MARGIN_METRES: f32 = 8.0;
    let (tug, torch, way, mut found) = (sim.tug().at, &sim.tuning().torch, aim.normalize_or_zero(), false);
    let in_flame = |offset: Vec2| {
        let (along, across) = (offset.dot(way), offset.perp_dot(way).abs());
        (-MARGIN_METRES..torch.range + MARGIN_METRES).contains(&along)
            && across < MARGIN_METRES + along * torch.half_angle
    };
    sim.for_each_where(|_, at| in_flame(flat(at) - tug), |it| found |= !it.cubes.is_empty() && is_spared(it));
    found
}
