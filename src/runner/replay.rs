//! A recording: the world that was started, and the kind and commands of each step.

use crate::content::{Catalog, DifficultyId, EffectId, PrefabId, ResourceId, UpgradeId};
use crate::platform::{read_at_most, write_whole};
use crate::sim::{Cheat, Command, Plan, Sim, Snapshot, StepKind};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

/// A file is these bytes, one byte of version, and then gzip of postcard.
pub const MAGIC: &[u8] = b"RINGBREAKER REPLAY\n";
const VERSION: u8 = 8;

/// Unpacked. That is some fifty hours of flying.
const MAX_BYTES: u64 = 256 << 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Replay {
    pub scenario: String,
    pub seed: u64,
    /// If the world came from a save: a snapshot's version, and its payload.
    start: Option<(u32, Vec<u8>)>,
    /// The hash that it ended on.
    pub state_hash: String,
    /// What the numbers in its commands mean.
    prefabs: Vec<String>,
    resources: Vec<String>,
    effects: Vec<String>,
    upgrades: Vec<String>,
    difficulties: Vec<String>,
    runs: Vec<StepRun>,
}

/// Steps of one kind, of which only the first has commands.
#[derive(Serialize, Deserialize)]
struct StepRun {
    kind: StepKind,
    commands: Vec<Command>,
    steps: u32,
}

impl Replay {
    pub fn of(sim: &Sim) -> Replay {
        Replay {
            scenario: sim.scenario().id.clone(),
            seed: sim.seed(),
            prefabs: sim.catalog().prefabs.iter().map(|it| it.id.clone()).collect(),
            resources: sim.catalog().resources.iter().map(|it| it.id.clone()).collect(),
            effects: sim.catalog().effects.iter().map(|it| it.id.clone()).collect(),
            upgrades: sim.catalog().upgrades.iter().map(|it| it.id.clone()).collect(),
            difficulties: sim.catalog().difficulties.iter().map(|it| it.id.clone()).collect(),
            ..Replay::default()
        }
    }

    pub fn start_from(&mut self, sim: &Sim) {
        self.start = Some((Snapshot::VERSION, sim.copy_for_save().into_payload()));
    }

    /// The world that it starts from, if that is not a new one.
    pub fn saved_world(&self, catalog: &Arc<Catalog>) -> Result<Option<Sim>> {
        let Some((version, payload)) = &self.start else { return Ok(None) };
        let loaded = Sim::from_payload(catalog.clone(), *version, payload).context("cannot start the replay")?;
        let missing = Vec::from_iter(loaded.losses.iter().map(|loss| loss.id.as_str())).join(", ");
        ensure!(loaded.losses.is_empty(), "cannot start the replay: it uses content that no pack has: {missing}");
        Ok(Some(loaded.sim))
    }

    pub fn add(&mut self, kind: StepKind, commands: &[Command]) {
        if commands.is_empty() {
            return self.add_idle(kind, 1);
        }
        self.runs.push(StepRun { kind, commands: commands.to_vec(), steps: 1 });
    }

    /// Steps with no commands.
    pub fn add_idle(&mut self, kind: StepKind, steps: u32) {
        match self.runs.last_mut().filter(|run| run.kind == kind && run.steps <= u32::MAX - steps) {
            Some(run) => run.steps += steps,
            None => self.runs.push(StepRun { kind, commands: Vec::new(), steps }),
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = (StepKind, &[Command])> {
        let runs = self.runs.iter();
        runs.flat_map(|run| (0..run.steps).map(|nth| (run.kind, if nth == 0 { &run.commands[..] } else { &[] })))
    }

    pub fn full_steps(&self) -> u64 {
        self.runs.iter().filter(|run| run.kind == StepKind::Full).map(|run| u64::from(run.steps)).sum()
    }

    pub fn write(&mut self, path: &Path, sim: &Sim) -> Result<()> {
        self.state_hash = sim.state_hash();
        let mut encoder = flate2::write::GzEncoder::new([MAGIC, &[VERSION]].concat(), Default::default());
        encoder.write_all(&postcard::to_stdvec(self)?)?;
        write_whole(path, &encoder.finish()?)
    }

    pub fn read(path: &Path, catalog: &Catalog) -> Result<Replay> {
        let read = || {
            let mut replay = Replay::unpack(std::io::BufReader::new(std::fs::File::open(path)?))?;
            replay.renumber(catalog)?;
            anyhow::Ok(replay)
        };
        read().with_context(|| format!("cannot replay {}", path.display()))
    }

    /// Makes its commands name definitions by their indices in this catalog.
    fn renumber(&mut self, catalog: &Catalog) -> Result<()> {
        let prefab = |id: PrefabId| look_up(catalog, &self.prefabs, id.index(), PrefabId::named);
        let effect = |id: EffectId| look_up(catalog, &self.effects, id.index(), EffectId::named);
        let difficulty = |id: DifficultyId| look_up(catalog, &self.difficulties, id.index(), DifficultyId::named);
        for command in self.runs.iter_mut().flat_map(|run| &mut run.commands) {
            match command {
                Command::Place(id, ..) | Command::Cheat(Cheat::Spawn { prefab: id, .. }) => *id = prefab(*id)?,
                Command::Revise(_, Plan { prefab: id, settings, .. }) => {
                    *id = prefab(*id)?;
                    for id in settings.resources_mut() {
                        *id = look_up(catalog, &self.resources, id.index(), ResourceId::named)?;
                    }
                }
                Command::SetLimits(id, _) => *id = look_up(catalog, &self.resources, id.index(), ResourceId::named)?,
                Command::Cheat(Cheat::Cue(id, _)) => *id = effect(*id)?,
                Command::Fit(id) => *id = look_up(catalog, &self.upgrades, id.index(), UpgradeId::named)?,
                Command::SetDifficulty(id) => *id = difficulty(*id)?,
                // No wildcard, so that a new command cannot be forgotten here.
                Command::Cheat(
                    Cheat::Jump(_) | Cheat::Ignite(_) | Cheat::Topple(..) | Cheat::Destroy(_) | Cheat::KnockOut(..),
                )
                | Command::Pilot(..)
                | Command::BuildView(_)
                | Command::Demolish(_)
                | Command::Mark(..)
                | Command::UseBeacon
                | Command::StickCharge
                | Command::FireCharges
                | Command::Jump(_)
                | Command::SkipObjective => {}
            }
        }
        Ok(())
    }

    fn unpack(mut file: impl Read) -> Result<Replay> {
        match read_at_most(&mut file, MAGIC.len() as u64 + 1)?.strip_prefix(MAGIC) {
            Some([VERSION]) => {}
            Some([other]) => bail!(
                "it is version {other}, and this game reads version {VERSION}. \
                A recording plays only on the version of the game that made it"
            ),
            _ => bail!("it is not a Ringbreaker recording"),
        }
        let unpacked = flate2::read::GzDecoder::new(file);
        let bytes = read_at_most(unpacked, MAX_BYTES + 1).context("it is damaged or cut short")?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "it unpacks to more than {} MiB", MAX_BYTES >> 20);
        postcard::from_bytes(&bytes).context("it is damaged")
    }
}

/// Turns a recording's own number for something into the catalog's.
fn look_up<Id>(catalog: &Catalog, names: &[String], nth: usize, named: fn(&Catalog, &str) -> Option<Id>) -> Result<Id> {
    let name = names.get(nth).context("it is damaged")?;
    named(catalog, name).with_context(|| format!("it uses `{name}`, which no pack has"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::arena;
    use crate::sim::{BuildingSettings, Tile};

    #[test]
    fn pins_filters_and_effects_keep_their_meaning_when_a_pack_renumbers_them() {
        let pack = |ids: [&str; 2]| {
            let define = |id| format!(r##"Resource(id: "{id}", name: "A", colour: "#ffffff"), Effect(id: "{id}"),"##);
            arena("", &ids.map(define).concat())
        };
        let commands = |sim: &Sim| {
            let (catalog, tile) = (sim.catalog(), Tile { x: 1, z: 1 });
            let resource = ResourceId::named(catalog, "mine").unwrap();
            let settings =
                BuildingSettings { pins: vec![(resource, tile)], only: Some(resource), ..BuildingSettings::default() };
            let plan = Plan { settings, ..Plan::new(PrefabId::named(catalog, "warehouse").unwrap()) };
            let cue = Cheat::Cue(EffectId::named(catalog, "mine").unwrap(), glam::Vec3::ZERO);
            [Command::Revise(tile, plan), Command::Cheat(cue)]
        };
        let (recorded, replayed) = (pack(["aaa", "mine"]), pack(["mine", "zzz"]));
        assert!(commands(&recorded).iter().zip(commands(&replayed)).all(|(a, b)| *a != b));
        let mut replay = Replay::of(&recorded);
        replay.add(StepKind::Full, &commands(&recorded));
        replay.renumber(replayed.catalog()).unwrap();
        assert_eq!(replay.steps().next().unwrap().1, commands(&replayed));
    }
}
