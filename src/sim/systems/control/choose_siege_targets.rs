//! Gives each besieger the nearest of its behaviour's prey.

use crate::sim::actions::wardens::AIM_METRES;
use crate::sim::prelude::*;

/// Each besieger chooses again this often.
const CHOOSE_TICKS: Ticks = 30;

pub fn choose_siege_targets(rules: Rules, scene: &mut Scene, factory: &Factory, campaign: &Campaign) {
    let Some((beacon, _)) = campaign.is_besieged().then(|| next_beacon(rules, factory)).flatten() else { return };
    let place = |at: Vec2| (at, SiegeTarget::Place(scene.origin.spot(raised(at, AIM_METRES))));
    let (goal, tug) = (place(flat(scene.origin.tile_centre(beacon.tile))), scene.tug());
    let targets = std::cell::LazyCell::new(|| {
        let buildings = buildings_in_plaza(rules, scene, &beacon, |_| true).into_iter().map(place);
        Vec::from_iter(buildings.chain([goal]).chain(tug.is_exposed().then_some((tug.at, SiegeTarget::Tug))))
    });
    let masts = std::cell::LazyCell::new(|| {
        Vec::from_iter(buildings_in_plaza(rules, scene, &beacon, |it| it.relay.is_some()).into_iter().map(place))
    });
    for (id, kind, pose, besieger) in scene.world.query::<(&Id, &PrefabRef, &Pose, &mut Besieger)>().iter() {
        if rules.now.is_every(CHOOSE_TICKS, id.0 as u32) {
            let is_saboteur = id.0.is_multiple_of(rules.tuning.beacon.saboteurs.into());
            let choices = match rules.catalog[kind.prefab].behaviour.map_or(Prey::Nearest, |it| rules.catalog[it].prey)
            {
                Prey::Nearest if !is_saboteur => targets.as_slice(),
                Prey::Mast => masts.as_slice(),
                Prey::Nearest | Prey::Beacon => &[],
            };
            besieger.0 = choices.iter().min_by_key(|(at, _)| at.distance(flat(pose.at)) as u32).unwrap_or(&goal).1;
        }
    }
}
