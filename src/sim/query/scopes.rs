//! Which triggers see which chunks, and where the areas and things that they name are.

use crate::content::Area;
use crate::sim::state::{ActionRef, Scope, Sim, TriggerRef};
use crate::sim::types::*;

/// A name is looked for in this many chunks each way from the tug.
const SEARCH_CHUNKS: ChunkIndex = 512;

impl Scope {
    /// The list that `Progress::objective` indexes belongs to this.
    pub(in crate::sim) fn of_objectives(sim: &Sim) -> Scope {
        sim.setup.beacon_sector.map_or(Scope::Scenario, Scope::Sector)
    }

    /// Those that see what happens in a chunk.
    pub(in crate::sim) fn all_over(rules: Rules, chunk: ChunkIndex) -> [Option<Scope>; 3] {
        [Some(Scope::Scenario), rules.scenario.sector_at(chunk).map(Scope::Sector), Some(Scope::Chunk(chunk))]
    }

    pub(in crate::sim) fn covers(self, rules: Rules, chunk: ChunkIndex) -> bool {
        match self {
            Scope::Scenario => true,
            Scope::Sector(own) => Some(own) == rules.scenario.sector_at(chunk),
            Scope::Chunk(own) => own == chunk,
        }
    }
}

impl Sim {
    /// Those over the tug, and that of the first dark beacon's sector.
    pub fn active_scopes(&self) -> impl Iterator<Item = Scope> + use<> {
        let here = Scope::all_over(self.rules(), self.tug_chunk());
        let beacon = Some(Scope::of_objectives(self)).filter(|it| !here.contains(&Some(*it)));
        here.into_iter().chain([beacon]).flatten()
    }

    /// The id of the definition that a scope's triggers are in, and those triggers. `catalog` is this world's.
    pub fn triggers_of<'a>(&self, catalog: &'a Catalog, scope: Scope) -> (&'a str, &'a [Trigger]) {
        let scenario = &catalog[self.setup.scenario];
        let found = match scope {
            Scope::Scenario => Some((&scenario.id, &scenario.triggers)),
            Scope::Sector(id) => Some((&catalog[id].id, &catalog[id].triggers)),
            Scope::Chunk(chunk) => {
                let id = usize::try_from(chunk).ok().and_then(|chunk| self.ring.route.get(chunk));
                id.map(|id| (&catalog[*id].id, &catalog[*id].triggers))
            }
        };
        found.map_or(("", &[]), |(id, triggers)| (id, triggers))
    }

    /// `None` if an edit has taken it away.
    pub(in crate::sim) fn trigger<'a>(&self, catalog: &'a Catalog, trigger: &TriggerRef) -> Option<&'a Trigger> {
        self.triggers_of(catalog, trigger.scope).1.iter().find(|it| it.id == trigger.id)
    }

    pub(in crate::sim) fn action<'a>(&self, catalog: &'a Catalog, action: &ActionRef) -> Option<&'a TriggerAction> {
        self.trigger(catalog, &action.trigger)?.then.get(action.nth)
    }

    pub(in crate::sim) fn is_inside(&self, scope: Scope, area: &str) -> bool {
        let inside = &self.triggers.inside;
        inside.iter().any(|(name, chunk)| *name == NameKey::of(area) && scope.covers(self.rules(), *chunk))
    }

    pub(in crate::sim) fn count_gone(&self, scope: Scope, name: &str) -> u32 {
        let key = NameKey::of(name);
        let counts = self.triggers.gone.range((key, ChunkIndex::MIN)..=(key, ChunkIndex::MAX));
        counts
            .filter(|((_, chunk), _)| scope.covers(self.rules(), *chunk))
            .fold(0, |sum, (_, it)| it.saturating_add(sum))
    }

    /// The resident things of a name, by id, each with its position.
    pub(in crate::sim) fn named(&self, scope: Scope, name: &str) -> Vec<(Id, Vec3)> {
        let (key, mut things) = (NameKey::of(name), self.scene.world.query::<(&Id, &Named, &Pose)>());
        let wanted = things.iter().filter(|(_, it, _)| it.name == key && scope.covers(self.rules(), it.chunk));
        let mut found = Vec::from_iter(wanted.map(|(id, _, pose)| (*id, pose.at)));
        found.sort_unstable_by_key(|(id, _)| *id);
        found
    }

    pub(in crate::sim) fn nearest_named(&self, scope: Scope, name: &str) -> Option<(Id, Vec3)> {
        self.named(scope, name).into_iter().min_by_key(|(_, at)| flat(*at).distance(self.tug().at).to_bits())
    }

    /// Those that have an area or a placement of a name, or have had it spawned; nearest to the tug first.
    pub(in crate::sim) fn chunks_with(&self, scope: Scope, name: &str) -> impl Iterator<Item = ChunkIndex> {
        let (rules, key) = (self.rules(), NameKey::of(name));
        let (middle, reach) = if let Scope::Chunk(own) = scope { (own, 0) } else { (self.tug_chunk(), SEARCH_CHUNKS) };
        let outwards = [middle].into_iter().chain((1..=reach).flat_map(move |step| [middle + step, middle - step]));
        outwards.filter(move |&chunk| {
            let is_placed = || rules.catalog.chunk_has(self.ring.chunk_id(rules, chunk), name);
            let has_name = || is_placed() || self.triggers.gone.contains_key(&(key, chunk));
            self.ring.is_on_route(chunk) && has_name() && scope.covers(rules, chunk)
        })
    }

    /// The stored chunks that things of a name are in, wherever those started.
    pub(in crate::sim) fn chunks_holding(&self, scope: Scope, name: &str) -> impl Iterator<Item = ChunkIndex> {
        let (rules, key) = (self.rules(), NameKey::of(name));
        let is_wanted = move |it: &Named| it.name == key && scope.covers(rules, it.chunk);
        let near = self.ring.stored.range(self.tug_chunk() - SEARCH_CHUNKS..=self.tug_chunk() + SEARCH_CHUNKS);
        near.filter(move |(_, stored)| stored.named().iter().any(is_wanted)).map(|(chunk, _)| *chunk)
    }

    /// The middle of a chunk's nearest area of a name; or else where it places that name, or its own middle.
    pub(in crate::sim) fn place_in(&self, chunk: ChunkIndex, name: &str) -> Vec3 {
        let (definition, centre) = (self.chunk(chunk), self.origin().centre_of(chunk));
        let distance = |area: &&Area| (flat(centre) + area.at).distance(self.tug().at).to_bits();
        let area = definition.areas.iter().filter(|it| it.name == name).min_by_key(distance).map(|it| it.at);
        let placed = || definition.placements().find(|it| it.name.as_deref() == Some(name)).map(|it| it.at);
        centre + raised(area.or_else(placed).unwrap_or_default(), 0.0)
    }

    /// The nearest resident thing of a name, or else its place in the nearest chunk that has it.
    pub(in crate::sim) fn locate(&self, scope: Scope, name: &str) -> Option<Vec3> {
        let in_chunk = || self.chunks_with(scope, name).next().map(|chunk| self.place_in(chunk, name));
        self.nearest_named(scope, name).map(|(_, at)| at).or_else(in_chunk)
    }
}
