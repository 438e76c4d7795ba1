//! Sticks charges on towers, and sets them all off together.

use crate::sim::prelude::*;

/// Of the line that shows a charge's throw.
const THROW_COLOUR: Vec3 = Vec3::new(1.0, 0.5, 0.05);

pub fn use_charges(
    rules: Rules,
    scene: &mut Scene,
    progress: &mut Progress,
    commands: &[Command],
    out: &mut StepOutput,
) {
    for command in commands.iter().filter(|it| matches!(it, Command::StickCharge | Command::FireCharges)) {
        let tug = Tug::clone(&scene.tug());
        let done = match command {
            _ if !tug.is_flown() => Ok(()),
            Command::StickCharge => stick(rules, scene, &tug, out),
            _ => fire(rules, scene, progress, out),
        };
        if let Err(refusal) = done {
            out.cue(rules.tuning.cues.refused, tug.position(rules.tuning));
            out.event(Event::Refused(refusal));
        }
    }
}

fn stick(rules: Rules, scene: &mut Scene, tug: &Tug, out: &mut StepOutput) -> Result<(), Refusal> {
    if charges_stuck(scene) >= rules.tuning.collapse.charges {
        return Err(Refusal::NoChargesLeft);
    }
    let (id, at) = charge_target(rules, scene, tug).ok_or(Refusal::NoColumn)?;
    let EntityData { kind, pose, rigged, .. } = scene.entity_data(id).ok_or(Refusal::NoColumn)?;
    let mut rigged = rigged.unwrap_or_default();
    rigged.0.push(at);
    scene.set(id, rigged);
    scene.changed.insert(kind.home);
    out.event(Event::Beam { from: tug.position(rules.tuning), to: pose.transform_point(at), colour: THROW_COLOUR });
    out.cue(rules.tuning.cues.charge_stuck, pose.transform_point(at));
    Ok(())
}

fn fire(rules: Rules, scene: &mut Scene, progress: &mut Progress, out: &mut StepOutput) -> Result<(), Refusal> {
    let towers = scene.sorted_ids::<&Rigged>();
    for FallForecast { id, charges, way, .. } in
        Vec::from_iter(towers.iter().filter_map(|id| forecast_fall(rules, scene, *id)))
    {
        progress.towers_blasted += u32::from(way.is_some());
        for at in charges {
            out.cue(rules.tuning.cues.charge_blast, at);
            out.damage(id, Damage::Hole { hole: Hole::ball(at, rules.tuning.collapse.charge_hole), shove: Vec2::ZERO });
        }
    }
    towers.iter().for_each(|id| scene.unset::<Rigged>(*id));
    if towers.is_empty() { Err(Refusal::NoChargesStuck) } else { Ok(()) }
}
