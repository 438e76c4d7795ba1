//! An upper bound on what a player can reach in a scenario. It overestimates, so that warnings are never false.

use crate::content::*;
use crate::math::TICKS_PER_SECOND;
use std::collections::{BTreeMap, BTreeSet};

/// A count that stands for any number.
pub const UNLIMITED: u64 = u32::MAX as u64;

/// The most that a chunk has of each prefab, by its placements' `finished` and `collidable`.
pub type PrefabCounts = BTreeMap<(PrefabId, Option<bool>, bool), u64>;

pub fn count_prefabs(chunk: &Chunk) -> PrefabCounts {
    let mut contents = PrefabCounts::new();
    for placement in chunk.placements() {
        for prefab in placement.prefabs() {
            *contents.entry((*prefab, placement.finished, placement.collidable)).or_default() += placement.count();
        }
    }
    contents
}

pub fn resources(goods: &Goods) -> impl Iterator<Item = ResourceId> {
    goods.iter().map(|(resource, _)| *resource)
}

pub fn recipes(design: &Building) -> impl Iterator<Item = &Recipe> {
    design.recipe.iter().chain(&design.alternatives)
}

pub fn is_in_palette(design: &Building) -> bool {
    design.palette.is_some() && design.owner == Owner::Player
}

/// Legs that hold the same chunks in the same sector.
#[derive(Clone)]
struct RouteSection {
    sector: Option<SectorId>,
    chunks: Vec<ChunkId>,
    length: u64,
}

#[derive(Clone)]
pub struct Progression<'a> {
    pub catalog: &'a Catalog,
    contents: &'a [PrefabCounts],
    pub scenario: &'a Scenario,
    /// The sector whose beacon is not lit yet, and closes the ring.
    goal: Option<SectorId>,
    sections: Vec<RouteSection>,
    placed: BTreeSet<(PrefabId, Option<bool>, bool)>,
    /// Prefabs that keep coming: reinforcements, waves, shots, the hunter, and what triggers spawn.
    called: BTreeSet<PrefabId>,
    deposits: BTreeSet<ResourceId>,
    pub tier: u64,
    /// No beacon opens a tier above this.
    top_tier: u64,
    pub rubble: BTreeSet<ResourceId>,
    pub made: BTreeSet<ResourceId>,
    /// Rubble, what is made, and the first stock.
    pub goods: BTreeSet<ResourceId>,
}

impl<'a> Progression<'a> {
    /// While a sector's beacon is dark, and those of the sectors before it are lit. `None` if it has no beacon.
    pub fn before_beacon(&self, sector: SectorId) -> Option<Progression<'a>> {
        let Progression { catalog, contents, scenario, .. } = *self;
        let has_beacon = |leg: &Leg| {
            let mut placed = chunks_of(catalog, leg).into_iter().flat_map(|chunk| contents[chunk.index()].keys());
            placed.any(|(prefab, ..)| is_beacon(&catalog[*prefab]))
        };
        let last = scenario.route.iter().rposition(|leg| leg.sector == Some(sector) && has_beacon(leg))?;
        Some(Progression::new(catalog, contents, scenario, Some((sector, last))))
    }

    /// `goal` is a sector, and the last leg that can be reached before its beacon is lit; `None` for the whole route.
    pub fn new(
        catalog: &'a Catalog,
        contents: &'a [PrefabCounts],
        scenario: &'a Scenario,
        goal: Option<(SectorId, usize)>,
    ) -> Progression<'a> {
        let legs: Vec<&Leg> = scenario.legs().take(goal.map_or(usize::MAX, |(_, last)| last + 1)).collect();
        let first_repeated = scenario.route.len() - usize::from(scenario.endless.is_some());
        let mut sections = BTreeMap::new();
        for (nth, leg) in legs.iter().enumerate() {
            let new = || RouteSection { sector: leg.sector, chunks: chunks_of(catalog, leg), length: 0 };
            let section = sections.entry((leg.sector, leg.chunk, leg.kind as u8, &leg.tags)).or_insert_with(new);
            section.length += if nth >= first_repeated && goal.is_none() { UNLIMITED } else { leg.count.into() };
        }
        let sections: Vec<RouteSection> = sections.into_values().collect();
        let chunks: BTreeSet<ChunkId> = sections.iter().flat_map(|it| &it.chunks).copied().collect();
        let placed: BTreeSet<_> = chunks.iter().flat_map(|chunk| contents[chunk.index()].keys().copied()).collect();

        let sectors = || sections.iter().filter_map(|it| it.sector).map(|sector| &catalog[sector]);
        let calls = sectors().flat_map(|it| &it.reinforcements).chain(&scenario.reinforcements).map(|it| it.prefab);
        let waves = sectors().flat_map(|it| &it.waves).map(|wave| wave.prefab);
        let mut called: BTreeSet<_> = calls.chain(waves).chain(scenario.hunter).chain(scenario.captive).collect();
        let actions = || scenario.all_triggers(catalog).flat_map(|it| &it.then);
        called.extend(actions().flat_map(|it| &it.spawn).map(|it| it.prefab));
        let met: Vec<&Prefab> = placed.iter().map(|it| &it.0).chain(&called).map(|id| &catalog[*id]).collect();
        called.extend(met.iter().flat_map(|it| it.weapons(catalog)).map(|weapon| weapon.fires));
        called.extend(met.iter().flat_map(|it| it.states(catalog)).flat_map(|it| &it.spawns).map(|it| it.prefab));

        let cubes = met.iter().flat_map(|it| it.cubes()).map(|(it, _)| it).map(|storey| &catalog[storey.cube]);
        let salvage = met.iter().copied().chain(cubes).flat_map(|it| resources(&it.salvage));
        let has_span = chunks.iter().any(|chunk| catalog[*chunk].kind == ChunkKind::Span);
        let drift = has_span.then_some(catalog[scenario.tuning].factory.drift);
        let given = actions().flat_map(|it| resources(&it.give));
        let rubble: BTreeSet<_> =
            salvage.chain(given).chain(legs.iter().filter_map(|leg| leg.material)).chain(drift).collect();
        let mut progression = Progression {
            catalog,
            contents,
            scenario,
            goal: goal.map(|(sector, _)| sector),
            sections,
            placed,
            called,
            deposits: met.iter().filter_map(|prefab| prefab.deposit).collect(),
            tier: scenario.tier.into(),
            top_tier: u64::MAX,
            goods: resources(&scenario.stock).chain(rubble.iter().copied()).collect(),
            rubble,
            made: BTreeSet::new(),
        };
        while progression.advance() {}
        progression
    }

    /// On the same stretch of the route, before any higher tier is open.
    pub fn up_to_tier(&self, top: u8) -> Progression<'a> {
        let goods = resources(&self.scenario.stock).chain(self.rubble.iter().copied()).collect();
        let mut lower = Progression {
            tier: self.scenario.tier.into(),
            top_tier: top.into(),
            goods,
            made: BTreeSet::new(),
            ..self.clone()
        };
        while lower.advance() {}
        lower
    }

    /// Makes all that can be made now, and lights the beacons that can be lit. Returns whether that opened anything.
    fn advance(&mut self) -> bool {
        let catalog = self.catalog;
        let built = catalog.prefabs.iter().flat_map(|prefab| &prefab.building).filter(|it| self.can_build(it));
        let standing = self.placed.iter().filter_map(|(prefab, finished, _)| self.standing(*prefab, *finished));
        let turning = built.chain(standing).flat_map(recipes).filter(|recipe| self.has(&recipe.takes));
        let made: BTreeSet<_> = turning.flat_map(|recipe| resources(&recipe.makes)).collect();
        let tier = (u64::from(self.scenario.tier) + self.beacons()).min(self.top_tier);
        let has_grown = (tier, &made) != (self.tier, &self.made);
        self.goods.extend(&made);
        (self.tier, self.made) = (tier, made);
        has_grown
    }

    pub fn has(&self, goods: &Goods) -> bool {
        resources(goods).all(|resource| self.goods.contains(&resource))
    }

    /// The most of a resource that can be had.
    pub fn supply(&self, resource: ResourceId) -> u64 {
        if self.rubble.contains(&resource) || self.made.contains(&resource) {
            return UNLIMITED;
        }
        self.scenario.stock.iter().filter(|it| it.0 == resource).map(|it| u64::from(it.1)).sum()
    }

    pub fn can_pay(&self, design: &Building) -> bool {
        self.scenario.free_building || self.has(&design.cost)
    }

    pub fn can_build(&self, design: &Building) -> bool {
        let is_open = self.scenario.building && is_in_palette(design) && self.tier >= design.tier.into();
        is_open && self.can_pay(design) && design.works.is_none_or(|deposit| self.deposits.contains(&deposit))
    }

    pub fn can_build_any(&self, wanted: impl Fn(&Building) -> bool) -> bool {
        self.catalog.prefabs.iter().flat_map(|prefab| &prefab.building).any(|it| wanted(it) && self.can_build(it))
    }

    /// The design of a placed building of the player's, if it is finished or can be.
    fn standing(&self, prefab: PrefabId, finished: Option<bool>) -> Option<&'a Building> {
        let design = self.catalog[prefab].building.as_ref().filter(|design| design.owner == Owner::Player)?;
        (finished.unwrap_or(design.beacon.is_none()) || self.can_pay(design)).then_some(design)
    }

    /// How many beacons can be lit.
    pub fn beacons(&self) -> u64 {
        let placed = self.sum(|section, _, contents| {
            let can_light = |(prefab, finished, _): (PrefabId, Option<bool>, bool)| match section.sector {
                _ if finished == Some(true) => true,
                // An order that cannot be filled has a warning of its own.
                Some(sector) => Some(sector) != self.goal,
                None => self.standing(prefab, finished).is_some(),
            };
            let lit = contents.iter().filter(|(key, _)| is_beacon(&self.catalog[key.0]) && can_light(**key));
            lit.map(|(_, count)| count).sum()
        });
        if self.can_build_any(|design| design.beacon.is_some()) { UNLIMITED } else { placed }
    }

    /// The sum of `weight` over the beacons that can be lit, and whose sector's upkeep can be had.
    pub fn upkeeps(&self, weight: impl Fn(&Sector) -> u64) -> u64 {
        self.sum(|section, _, contents| {
            let sector = section.sector.filter(|it| Some(*it) != self.goal).map(|it| &self.catalog[it]);
            let each = sector.filter(|it| !it.upkeep.is_empty() && self.has(&it.upkeep)).map_or(0, &weight);
            let beacons = contents.iter().filter(|(key, _)| is_beacon(&self.catalog[key.0]));
            each.saturating_mul(beacons.map(|(_, count)| count).sum())
        })
    }

    /// All the light that its beacons and triggers can give.
    pub fn light(&self) -> u64 {
        let tuning = &self.catalog[self.scenario.tuning].beacon;
        let minutes = u64::from(tuning.top_level) * u64::from(tuning.light_cap / (60 * TICKS_PER_SECOND));
        let given_by = |triggers: &[Trigger]| {
            let once = |it: &Trigger| it.then.iter().flat_map(|action| action.light).map(u64::from).sum::<u64>();
            triggers.iter().map(|it| once(it) * if it.repeats { UNLIMITED } else { 1 }).sum::<u64>().min(UNLIMITED)
        };
        let sectors = BTreeSet::from_iter(self.sections.iter().filter_map(|it| it.sector));
        let lists = sectors.into_iter().map(|id| &self.catalog[id].triggers).chain([&self.scenario.triggers]);
        let given = lists.map(|it| given_by(it)).sum::<u64>() + self.sum(|_, chunk, _| given_by(&chunk.triggers));
        given + self.upkeeps(|sector| u64::from(sector.light).saturating_mul(minutes))
    }

    /// What buildings of up to a tier can go on making with no salvage and no stock.
    pub fn renewable(&self, tier: u64) -> BTreeSet<ResourceId> {
        let is_open = |it: &&Building| tier >= it.tier.into() && self.can_build(it);
        let built = self.catalog.prefabs.iter().flat_map(|prefab| &prefab.building).filter(is_open);
        let standing = self.placed.iter().filter_map(|(prefab, finished, _)| self.standing(*prefab, *finished));
        let (mut waiting, mut made) = (Vec::from_iter(built.chain(standing).flat_map(recipes)), BTreeSet::new());
        loop {
            let is_supplied = |recipe: &mut &Recipe| resources(&recipe.takes).all(|it| made.contains(&it));
            let turning = Vec::from_iter(waiting.extract_if(.., is_supplied));
            if turning.is_empty() {
                return made;
            }
            made.extend(turning.into_iter().flat_map(|recipe| resources(&recipe.makes)));
        }
    }

    /// Adds up what each chunk of the route gives, taking the best of those that could be drawn.
    fn sum(&self, of_chunk: impl Fn(&RouteSection, &Chunk, &PrefabCounts) -> u64) -> u64 {
        let best = |it: &RouteSection| {
            it.chunks.iter().map(|chunk| of_chunk(it, &self.catalog[*chunk], &self.contents[chunk.index()])).max()
        };
        let each = self.sections.iter().map(|it| it.length.saturating_mul(best(it).unwrap_or(0)));
        each.fold(0, u64::saturating_add).min(UNLIMITED)
    }

    /// The sum of `weight` over all things that are placed or called in.
    pub fn count(&self, weight: impl Fn(PrefabId, &Prefab) -> u64) -> u64 {
        self.count_where(weight, |_, _| true)
    }

    /// As [`Progression::count`], without those that nothing can destroy because they are not `collidable`.
    pub fn count_destructible(&self, weight: impl Fn(PrefabId, &Prefab) -> u64) -> u64 {
        // A shot runs out of time, and a span is cleared of hazards when it is lit.
        self.count_where(weight, |chunk, it| {
            it.mover.is_some() || (chunk.kind == ChunkKind::Span && (it.hazard.is_some() || it.charge.is_some()))
        })
    }

    /// A thing that is not `collidable` counts only if `also` accepts it.
    fn count_where(&self, weight: impl Fn(PrefabId, &Prefab) -> u64, also: impl Fn(&Chunk, &Prefab) -> bool) -> u64 {
        let weight = |id| weight(id, &self.catalog[id]);
        if self.called.iter().any(|id| weight(*id) > 0) {
            return UNLIMITED;
        }
        self.sum(|_, chunk, contents| {
            let counted =
                contents.iter().filter(|((id, _, collidable), _)| *collidable || also(chunk, &self.catalog[*id]));
            counted.map(|((id, ..), count)| weight(*id) * count).sum()
        })
    }

    /// A hoop counts only in a span, and only the first that is flown through there.
    pub fn hoops(&self) -> u64 {
        let has_hoop =
            |contents: &PrefabCounts| contents.keys().any(|(prefab, ..)| self.catalog[*prefab].hoop.is_some());
        self.sum(|_, chunk, contents| (chunk.kind == ChunkKind::Span && has_hoop(contents)).into())
    }

    /// From the start to the far end.
    pub fn metres(&self) -> u64 {
        let chunks = self.sum(|_, _, _| 1).saturating_sub(self.scenario.start_chunk.into());
        (chunks * CHUNK_METRES as u64).saturating_sub((self.scenario.start.x + CHUNK_METRES / 2.0) as u64)
    }
}

fn is_beacon(prefab: &Prefab) -> bool {
    prefab.building.as_ref().is_some_and(|design| design.beacon.is_some())
}

fn chunks_of(catalog: &Catalog, leg: &Leg) -> Vec<ChunkId> {
    leg.chunk.map_or_else(|| ChunkId::all(catalog).filter(|id| leg.may_hold(catalog, *id)).collect(), |id| vec![id])
}
