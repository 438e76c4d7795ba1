//! The player's commands at the beacon and on the map.

use crate::sim::actions::beacon::{enter_stage, refund_order};
use crate::sim::actions::outcome::pass_objectives;
use crate::sim::actions::teleport::teleport;
use crate::sim::actions::tug::{cue_at_tug, dock_position, refuse};
use crate::sim::actions::upgrades::refresh_rules;
use crate::sim::prelude::*;

/// Carries out the commands of the map and the beacon, in order.
pub fn apply_campaign_commands(sim: &mut Sim, commands: &[Command]) {
    for command in commands {
        let done = match command {
            Command::UseBeacon => use_beacon(sim),
            Command::Jump(tile) => sim.can_jump(*tile).map(|()| jump(sim, *tile)),
            Command::Fit(upgrade) => sim.can_fit(*upgrade).map(|()| fit(sim, *upgrade)),
            Command::SetDifficulty(difficulty) => set_difficulty(sim, *difficulty),
            Command::SkipObjective => {
                pass_objectives(sim, sim.progress.objective + usize::from(sim.can_skip()));
                Ok(())
            }
            _ => Ok(()),
        };
        done.unwrap_or_else(|refusal| refuse(sim, refusal));
    }
}

/// The player's one control of the beacon.
fn use_beacon(sim: &mut Sim) -> Result<(), Refusal> {
    sim.beacon().filter(|beacon| beacon.in_plaza && !sim.tug().is_wrecked()).ok_or(Refusal::NoBeacon)?;
    match sim.campaign.attempt.stage {
        BeaconStage::Dark => enter_stage(sim, BeaconStage::Feeding, BeaconEvent::Feeding),
        BeaconStage::Feeding => {
            refund_order(sim);
            sim.campaign.attempt = BeaconAttempt::at(BeaconStage::Dark);
        }
        BeaconStage::Ready => enter_stage(sim, BeaconStage::Siege, BeaconEvent::SiegeBegan),
        BeaconStage::Siege => {}
    }
    Ok(())
}

fn jump(sim: &mut Sim, tile: Tile) {
    teleport(sim, tile.chunk(), dock_position(Origin(tile.chunk()), tile));
    cue_at_tug(sim, sim.tuning().cues.jump);
}

fn fit(sim: &mut Sim, id: UpgradeId) {
    let (upgrade, before) = (&sim.setup.catalog[id], sim.setup.tuning.tug.hull);
    let here = sim.tug_tile();
    factory::spend(&mut sim.factory, here, &upgrade.cost);
    sim.campaign.light_spent += u64::from(upgrade.light);
    sim.campaign.fitted.insert(upgrade.id.clone());
    refresh_rules(sim);
    let (tug, after) = (sim.scene.tug_mut(), sim.setup.tuning.tug.hull);
    tug.hull = (tug.hull * after / before).min(after);
    cue_at_tug(sim, sim.tuning().cues.fitted);
    sim.out.event(Event::Fitted(id));
}

/// A scenario that names no difficulty has none to change.
fn set_difficulty(sim: &mut Sim, id: DifficultyId) -> Result<(), Refusal> {
    if sim.campaign.is_besieged() {
        return Err(Refusal::UnderSiege);
    }
    if let Some(chosen) = sim.setup.catalog.difficulties.get(id.index()).filter(|_| sim.setup.difficulty.is_some()) {
        sim.campaign.difficulty = Some(chosen.id.clone());
        refresh_rules(sim);
    }
    Ok(())
}
