//! Makes a running world from a snapshot.

use super::adapt::adapt_to_content;
use super::checks::check_snapshot;
use super::data::Snapshot;
use crate::sim::actions::upgrades::refresh_rules;
use crate::sim::prelude::*;
use std::sync::Arc;

impl Sim {
    /// Safe on any snapshot: what no game could have made is refused, and what a pack has changed is adapted.
    pub fn restore(catalog: Arc<Catalog>, snapshot: Snapshot) -> Result<Sim, RestoreError> {
        Sim::restore_with(catalog, snapshot, |_, _, _, _| {})
    }

    /// `refit` is given each entity, with the origin that its pose is measured from.
    pub(in crate::sim) fn restore_with(
        catalog: Arc<Catalog>,
        mut snapshot: Snapshot,
        refit: impl Fn(Rules, &Factory, Origin, &mut EntityData),
    ) -> Result<Sim, RestoreError> {
        let scenario = snapshot.adopt_numbers_of(&catalog)?;
        check_snapshot(&snapshot)?;

        let Snapshot { now, origin, next_id, mut entities, mut ring, alarm, progress, campaign, triggers, .. } =
            snapshot;
        let setup = RuleSet::new(catalog, scenario, snapshot.seed);
        let rules = setup.at(now);
        let (factory, hold) = factory::restore(rules, snapshot.factory)?;
        let mut scene = Scene::new(rules, origin, snapshot.tug, hold);
        snapshot.leviathan.into_iter().for_each(|leviathan| scene.spawn_leviathan(rules, leviathan));
        (scene.next_id, scene.changed, scene.scars) = (next_id, snapshot.changed, snapshot.scars);
        let refit = |rules, factory, origin, entity: &mut EntityData| {
            divide_into_pieces(rules, entity);
            refit(rules, factory, origin, entity);
        };
        entities.iter_mut().chain(&mut ring.queue).for_each(|entity| refit(rules, &factory, origin, entity));
        for (chunk, stored) in &mut ring.stored {
            stored.edit().iter_mut().for_each(|entity| refit(rules, &factory, Origin(*chunk), entity));
            stored.pack();
        }
        let physics = snapshot.physics.and_then(|saved| saved.load(rules, &entities));
        entities.into_iter().for_each(|entity| scene.insert(rules, entity));
        physics.into_iter().for_each(|physics| scene.replace_physics(physics));
        require(factory.buildings().all(|it| it.id < next_id), "a building has an id not yet given out")?;
        let (out, uncounted) = Default::default();
        let mut sim = Sim { setup, now, scene, ring, factory, alarm, progress, campaign, triggers, out, uncounted };
        refresh_rules(&mut sim);
        if let Some(lists) = &snapshot.lists {
            lists.follow_objectives(sim.setup.at(now).objectives, &mut sim.progress);
        }
        adapt_to_content(&mut sim, snapshot.window);
        Ok(sim)
    }
}

/// Saves from before version 5 have towers of whole cubes, and loose cubes in place of sections.
fn divide_into_pieces(rules: Rules, entity: &mut EntityData) {
    let catalog = rules.catalog;
    if let Some(Tower { cubes, .. }) = entity.tower.as_mut().filter(|_| !catalog[entity.kind.prefab].is_players()) {
        let storeys = cubes.len();
        let whole = cubes.iter_mut().filter(|cube| cube.layout == Layout::Whole);
        whole.for_each(|cube| cube.layout = Layout::storey(&catalog[cube.prefab], storeys));
    }
    if let (Some(Cube { seed, burnt, .. }), None) = (entity.cube, &entity.section) {
        let cube = StackedCube::new(catalog, entity.kind.prefab, Layout::Whole, entity.kind.scale, seed);
        entity.section = Some(Section { cubes: vec![StackedCube { burnt, health: entity.health, ..cube }] });
    }
}
