//! Gives each besieger the nearest of the player's buildings, the beacon and the tug.

use crate::sim::actions::wardens::AIM_METRES;
use crate::sim::prelude::*;

/// Each besieger chooses again this often.
const CHOOSE_TICKS: Ticks = 30;

pub fn choose_siege_targets(rules: Rules, scene: &mut Scene, factory: &Factory, campaign: &Campaign) {
    let Some((beacon, _)) = campaign.is_besieged().then(|| next_beacon(rules, factory)).flatten() else { return };
    let place = |at: Vec2| (at, SiegeTarget::Place(scene.origin.spot(raised(at, AIM_METRES))));
    let (goal, tug) = (place(flat(scene.origin.tile_centre(beacon.tile))), scene.tug());
    let targets = std::cell::LazyCell::new(|| {
        let buildings = buildings_in_plaza(rules, scene, &beacon).into_iter().map(place);
        Vec::from_iter(buildings.chain([goal]).chain(tug.is_exposed().then_some((tug.at, SiegeTarget::Tug))))
    });
    for (id, pose, besieger) in scene.world.query::<(&Id, &Pose, &mut Besieger)>().iter() {
        if rules.now.is_every(CHOOSE_TICKS, id.0 as u32) {
            let nearest = targets.iter().min_by_key(|(at, _)| at.distance(flat(pose.at)) as u32);
            let is_saboteur = id.0.is_multiple_of(rules.tuning.beacon.saboteurs.into());
            besieger.0 = nearest.filter(|_| !is_saboteur).unwrap_or(&goal).1;
        }
    }
}
