//! Adds an emitter on the roof of each overheated building in view.

use crate::content::EffectId;
use crate::view::prelude::*;

/// Its definition is in `campaign-effects.ron`.
const EFFECT: &str = "overheated";

const POLL_TICKS: Ticks = TICKS_PER_SECOND;

pub fn collect_steam(effects: &mut Effects, sim: &Sim, volume: &ViewVolume) {
    let now = sim.factory().now();
    if effects.steam_found.is_none_or(|found| now.since(found) >= POLL_TICKS) {
        effects.steam_found = Some(now);
        effects.steam.clear();
        effects.steam.extend(EffectId::named(sim.catalog(), EFFECT).into_iter().flat_map(|it| find_steam(sim, it)));
    }
    let is_in_view = |it: &&ActiveEmitter| volume.shows(&Aabb::around(it.at, Vec3::splat(TILE_METRES * 2.0)));
    effects.emitters.extend(effects.steam.iter().filter(is_in_view));
}

fn find_steam(sim: &Sim, effect: EffectId) -> impl Iterator<Item = ActiveEmitter> {
    let (centre, tiles) = resident_band(sim);
    sim.factory().buildings_near(centre, tiles).filter(|building| building.level > 0).filter_map(move |building| {
        let heat = sim.factory().heat(&sim.tuning().factory, building.id).filter(|heat| heat.is_over())?;
        Some(ActiveEmitter {
            surface: Some((Quat::IDENTITY, raised(footprint_tiles(&building), 0.0))),
            since: Some(Tick(0)),
            // It is thickest from twice the limit.
            strength: (heat.degrees / heat.limit.max(1.0) / 2.0).min(1.0),
            ..ActiveEmitter::new((building.id.0 << 10, u16::MAX - 1), effect, sim.origin().point(building.top))
        })
    })
}
