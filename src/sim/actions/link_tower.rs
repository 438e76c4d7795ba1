//! Makes a tower work for the player's factory, for as long as it stands.

use crate::sim::prelude::*;

/// Returns whether it could.
pub fn link_tower(rules: Rules, site: &mut Site, id: Id) -> bool {
    let Some((kind, pose)) = site.scene.get::<PrefabRef>(id).zip(site.scene.get::<Pose>(id)) else { return false };
    let tile = site.scene.origin.tile_at(flat(pose.at));
    let Some(works) = rules.catalog[kind.prefab].works_as.filter(|_| tile.is_on_ring()) else { return false };
    let is_linked = factory::add_building(site.factory, rules, id, Plan::new(works), tile, true);
    if is_linked {
        site.factory.set_mark((tile, id), false);
        site.scene.set(id, BuildingBody);
        site.scene.changed.insert(kind.home);
        site.scene.towers_changed.insert(tile.chunk());
        site.out.event(Event::Changed(pose.at));
        site.out.event(Event::TowerLinked(works));
        site.scene.report(id, Change::Built, site.out);
        site.out.cue(rules.tuning.cues.built, pose.at);
    }
    is_linked
}
