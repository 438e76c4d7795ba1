//! A player who acts at random. Each mode lasts long enough to get somewhere.

use crate::autopilot::Autopilot;
use crate::build_tools::{Mast, is_mast, palette};
use crate::content::{DifficultyId, PrefabId, ResourceId, UpgradeId};
use crate::math::{Rng, TICKS_PER_SECOND, Ticks, direction, flat};
use crate::sim::{BuildingSettings, Command, Condition, Controls, Id, Plan, Priority, Sensor, Sim, StepKind};
use crate::sim::{StockLimits, Tile};
use glam::Vec2;

/// How many answers `kind_of` has for a player's commands.
pub const KINDS: usize = 14;

const MEAN_MODE_TICKS: Ticks = 2 * TICKS_PER_SECOND;
const MEAN_STICK_TICKS: Ticks = 20;
const MEAN_ORDER_TICKS: Ticks = 15;

pub fn kind_of(command: &Command) -> &'static str {
    match command {
        Command::Pilot(..) => "pilot",
        Command::StickCharge => "stick charge",
        Command::FireCharges => "fire charges",
        Command::BuildView(_) => "build view",
        Command::Place(..) => "place",
        Command::Demolish(_) => "demolish",
        Command::Revise(..) => "revise",
        Command::Mark(..) => "mark",
        Command::UseBeacon => "use beacon",
        Command::Jump(_) => "jump",
        Command::Fit(_) => "fit",
        Command::SkipObjective => "skip",
        Command::SetDifficulty(_) => "difficulty",
        Command::SetLimits(..) => "limits",
        Command::Cheat(_) => unreachable!("only a designer can cheat"),
    }
}

pub struct RandomPlayer {
    rng: Rng,
    kind: StepKind,
    /// Along the ring.
    drift: f32,
    /// It takes over now and then, and leads into fights that chance alone would not reach.
    autopilot: Option<Autopilot>,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> RandomPlayer {
        RandomPlayer { rng: Rng::new(seed, 0, 0), kind: StepKind::Full, drift: 1.0, autopilot: None }
    }

    pub fn next_step(&mut self, sim: &Sim) -> (StepKind, Vec<Command>) {
        let mut commands = Vec::new();
        if self.once_in(MEAN_MODE_TICKS) {
            self.kind = match self.below(10) {
                0 => StepKind::Paused,
                1 => StepKind::FactoryOnly,
                _ => StepKind::Full,
            };
            self.drift = self.any([self.drift, self.drift, 1.5, 1.5, -1.5, 0.0]);
            self.autopilot = self.once_in(5).then(Autopilot::default);
            commands.push(Command::BuildView(self.once_in(3)));
        }
        match self.autopilot.as_mut().filter(|_| self.kind == StepKind::Full) {
            Some(autopilot) => commands.extend(autopilot.decide(sim)),
            None => commands.extend(self.once_in(MEAN_STICK_TICKS).then(|| Command::Pilot(Id::TUG, self.controls()))),
        }
        if self.once_in(MEAN_ORDER_TICKS) {
            commands.extend(self.order(sim));
        }
        (self.kind, commands)
    }

    fn controls(&mut self) -> Controls {
        let thrust = (self.rng.in_square() + Vec2::X * self.drift).clamp_length_max(1.0);
        let aim = direction(self.rng.angle()) * self.any([0.0, 1.0, 20.0, 400.0]);
        let [boost, torch, tether] = [2, 4, 3].map(|odds| self.once_in(odds));
        Controls { thrust: if self.once_in(12) { Vec2::ZERO } else { thrust }, aim, boost, torch, tether }
    }

    /// One click or drag, in build view or on the map.
    fn order(&mut self, sim: &Sim) -> Vec<Command> {
        let catalog = sim.catalog();
        match self.below(26) {
            0..=5 => {
                let (prefab, turns) = (self.any(palette(sim)), self.any([0, 1, 2, 3, 4, u8::MAX]));
                self.drag(sim).into_iter().map(|tile| Command::Place(prefab, tile, turns)).collect()
            }
            6 | 7 => self.drag(sim).into_iter().map(Command::Demolish).collect(),
            8..=11 => self.drag(sim).into_iter().filter_map(|tile| self.revise(sim, tile)).collect(),
            12 | 13 => {
                let (at, marked) = (flat(sim.origin().tile_centre(self.tile(sim))), !self.once_in(4));
                let near = sim.all("", |it| (flat(it.pose.at).distance(at) < 24.0).then_some(it.id));
                near.into_iter().flatten().map(|id| Command::Mark(id, marked)).collect()
            }
            14 => vec![Command::UseBeacon],
            15 => {
                // Mostly refused, so that it does not keep coming home.
                let jump_targets = sim.jump_targets().map(|dock| dock.tile).collect::<Vec<_>>();
                let dock = self.rng.pick(&jump_targets).copied().filter(|_| self.once_in(8));
                vec![Command::Jump(dock.unwrap_or_else(|| self.tile(sim)))]
            }
            16 => vec![Command::Fit(self.any(UpgradeId::all(catalog)))],
            17 => vec![Command::SkipObjective],
            18 => vec![Command::SetDifficulty(self.any(DifficultyId::all(catalog)))],
            19 => {
                let limits =
                    StockLimits { keep_back: self.amount(), make_until: self.once_in(2).then(|| self.amount()) };
                vec![Command::SetLimits(self.any(ResourceId::all(catalog)), limits)]
            }
            20 => self.lay_lane(sim),
            21..=23 => vec![Command::StickCharge],
            24 => vec![Command::FireCharges],
            _ => Vec::new(),
        }
    }

    /// A few masts, each linked to the one before it.
    fn lay_lane(&mut self, sim: &Sim) -> Vec<Command> {
        let masts = Vec::from_iter(palette(sim).into_iter().filter(|id| is_mast(sim, *id)));
        let Some(mut plan) = self.rng.pick(&masts).copied().map(Plan::new) else { return Vec::new() };
        let (mut tile, mut commands) = (self.tile(sim), Vec::new());
        for _ in 0..2 + self.below(4) {
            commands.extend([Command::Place(plan.prefab, tile, 0), Command::Revise(tile, plan.clone())]);
            plan.settings.link = Some(tile);
            tile = Tile { x: tile.x + self.any([-9, -4, 4, 9, 40]), z: tile.z + self.any([-4, 0, 4]) };
        }
        commands
    }

    /// Mostly to a mast. Otherwise to nothing, to itself, or far off the ring.
    fn link(&mut self, sim: &Sim, own: Tile) -> Option<Tile> {
        let masts = Vec::from_iter(Mast::near(sim, own, 48).map(|mast| mast.tile));
        let odd = [None, Some(own), Some(self.tile(sim)), Some(Tile { x: i32::MIN, z: i32::MAX })];
        self.rng.pick(&masts).copied().filter(|_| !self.once_in(3)).or_else(|| self.any(odd))
    }

    fn condition(&mut self, sim: &Sim, prefab: PrefabId) -> Condition {
        let stock = Sensor::Stock(self.resource(sim));
        let own = sim.catalog()[prefab].building.iter().flat_map(|it| &it.alternatives).map(|it| it.id.as_str());
        let ids = Vec::from_iter(own.chain(["", "no such recipe"]));
        Condition {
            sensor: self.any([stock, stock, Sensor::Power, Sensor::Night, Sensor::Siege]),
            is_under: self.once_in(2),
            threshold: self.amount(),
            recipes: self.once_in(2).then(|| [(); 2].map(|()| self.any(ids.iter().copied()).to_owned())),
        }
    }

    /// Now and then, one that does not exist.
    fn resource(&mut self, sim: &Sim) -> ResourceId {
        let known = self.any(ResourceId::all(sim.catalog()));
        if self.once_in(20) { ResourceId(!0) } else { known }
    }

    fn amount(&mut self) -> u32 {
        self.any([0, 1, 1, 50, 100, 2000, u32::MAX])
    }

    fn revise(&mut self, sim: &Sim, tile: Tile) -> Option<Command> {
        let mut plan = sim.factory().plan_on(tile)?;
        let resource = self.any(ResourceId::all(sim.catalog()));
        let settings = &mut plan.settings;
        match self.below(13) {
            0 => settings.recipe = self.below(3) as u8,
            1 => settings.priority = self.any([Priority::High, Priority::Normal, Priority::Low]),
            2 => settings.range = self.any([None, Some(1), Some(8), Some(64)]),
            3 => settings.buffer = 1 + self.below(BuildingSettings::MAX_BUFFER.into()) as u8,
            4 => {
                let ports = sim.factory().inspect(sim.tuning(), tile).map(|it| it.ports).unwrap_or_default();
                let own = self.rng.pick(&ports).map_or(resource, |port| port.resource);
                settings.set_pin(own, Some(self.tile(sim)).filter(|_| !self.once_in(3)))
            }
            5 => settings.only = self.any([None, Some(resource)]),
            6 => settings.stopped = self.once_in(3),
            7 => settings.link = self.link(sim, tile),
            8 => settings.filter = (0..self.any([0, 1, 3, 200])).map(|_| self.resource(sim)).collect(),
            9 => settings.condition = (!self.once_in(4)).then(|| self.condition(sim, plan.prefab)),
            10 => plan.turns = self.any([1, 2, u8::MAX]),
            _ => plan.level = self.below(Plan::MAX_LEVEL.into()) as u8,
        }
        Some(Command::Revise(tile, plan))
    }

    fn drag(&mut self, sim: &Sim) -> Vec<Tile> {
        let (corner, [along, across]) = (self.tile(sim), [(); 2].map(|()| self.any([1, 1, 1, 2, 4])));
        (0..along * across).map(|nth| Tile { x: corner.x + nth / across, z: corner.z + nth % across }).collect()
    }

    /// Mostly on the screen, or under a building. Undo reaches tiles that are not resident.
    fn tile(&mut self, sim: &Sim) -> Tile {
        let reach = self.any([24.0, 24.0, 80.0, 80.0, 160.0, 800.0]);
        let tile = sim.origin().tile_at(sim.tug().at + self.rng.in_square() * reach);
        let built = sim.factory().buildings_near(tile, 8).map(|it| it.tile).collect::<Vec<_>>();
        self.rng.pick(&built).copied().filter(|_| self.once_in(2)).unwrap_or(tile)
    }

    fn below(&mut self, limit: u32) -> u32 {
        (self.rng.bits() % u64::from(limit)) as u32
    }

    fn once_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    fn any<T: Copy>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        *self.rng.pick(&Vec::from_iter(choices)).unwrap()
    }
}
