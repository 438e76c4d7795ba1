//! Loads a save whose packs have gone. What the player never reached is drawn again; the rest is removed and listed.

mod route;

use super::{Snapshot, Unfit, checks, layout};
use crate::content::{Catalog, DifficultyId, PrefabId, ResourceId, ScenarioId, UpgradeId};
use crate::sim::scene::{Id, Thing};
use crate::sim::{ChunkIndex, Setup, Sim, ring, works};
use route::Unvisited;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LossKind {
    Building,
    Recipe,
    Goods,
    Upgrade,
    Difficulty,
    Object,
    Chunk,
}

/// Something that a world used, and that no pack defines now.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub kind: LossKind,
    pub id: String,
    pub count: u64,
    /// The pack that defined it. Saves of version 1 do not say.
    pub pack: Option<String>,
}

pub struct Loaded {
    pub sim: Sim,
    /// What was left out. A caller must not play the world without the player's consent unless this is empty.
    pub losses: Vec<Loss>,
    /// Chunks were drawn or laid out again.
    pub is_redrawn: bool,
}

#[derive(Default)]
struct Losses(BTreeMap<(LossKind, String), u64>);

impl Losses {
    fn add(&mut self, kind: LossKind, id: &str, count: u64) {
        *self.0.entry((kind, id.to_owned())).or_default() += count;
    }
}

/// One of a snapshot's lists of names, with what each is in the catalog.
struct Names<Id>(Vec<(String, Option<Id>)>);

impl<Id: Copy> Names<Id> {
    fn new(names: &[String], catalog: &Catalog, find: fn(&Catalog, &str) -> Option<Id>) -> Names<Id> {
        Names(names.iter().map(|name| (name.clone(), find(catalog, name))).collect())
    }

    fn name(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |(name, _)| name)
    }

    fn found(&self, index: usize) -> Option<Id> {
        self.0.get(index)?.1
    }

    /// A number with no name is damage, which the restore reports.
    fn is_missing(&self, index: usize) -> bool {
        self.0.get(index).is_some_and(|(_, found)| found.is_none())
    }
}

pub(super) fn load(catalog: Arc<Catalog>, mut snapshot: Snapshot) -> Result<Loaded, Unfit> {
    let packs = std::mem::take(&mut snapshot.packs);
    let Some(scenario) = ScenarioId::named(&catalog, &snapshot.scenario) else {
        return Err(Unfit::NoScenario { pack: packs.get(&snapshot.scenario).cloned(), id: snapshot.scenario });
    };
    checks::check(&snapshot)?;
    let setup = Setup::new(catalog.clone(), scenario, snapshot.seed);
    let (rules, mut losses) = (setup.at(snapshot.now), Losses::default());
    let prefabs = Names::new(&snapshot.prefabs, &catalog, PrefabId::named);

    let mut unvisited = Unvisited::of(rules, &snapshot, &prefabs);
    let redrawn = route::redraw(rules, &mut snapshot, &mut unvisited, &mut losses);
    let afresh = clear_unvisited(&mut snapshot, &prefabs, &unvisited, &redrawn);
    let lost_sites = snapshot.factory.sites().filter(|(_, id)| prefabs.is_missing(id.index()));
    let lost_buildings_in = BTreeSet::from_iter(lost_sites.map(|(tile, _)| tile.chunk()));
    let buildings = remove_from_factory(&catalog, &mut snapshot, &prefabs, &unvisited, &mut losses);
    let restacked = remove_things(&mut snapshot, &prefabs, &buildings, &mut losses);
    remove_from_campaign(&catalog, &mut snapshot, &mut losses);

    let mut sim = Sim::restore_with(catalog.clone(), snapshot, |rules, factory, origin, thing| {
        if restacked.contains(&thing.id) {
            thing.tower = Thing::new(rules, origin, thing.id, thing.kind.prefab, thing.pose, thing.kind.scale).tower;
            works::fit_body(rules, factory, thing);
        }
    })?;
    for chunk in redrawn.iter().filter(|chunk| !sim.ring.lit.contains(chunk)) {
        sim.factory.set_gap(*chunk, sim.ring.is_span(rules, *chunk));
    }
    let is_redrawn = !afresh.is_empty() || !redrawn.is_empty();
    if is_redrawn || !lost_buildings_in.is_empty() {
        afresh.iter().for_each(|chunk| layout::lay_out(&mut sim, *chunk));
        let resident = sim.resident();
        let Sim { ring, scene, factory, .. } = &mut sim;
        for chunk in redrawn.iter().filter(|it| !afresh.contains(it) && !resident.contains(it)) {
            if unvisited.contains(*chunk) {
                ring::settle_chunk(rules, ring, scene, factory, *chunk);
            }
        }
        lost_buildings_in.iter().for_each(|chunk| ring::replace_landmarks(rules, ring, scene, factory, *chunk));
        // A beacon may have come or gone, and all that follows from the state must be worked out again.
        sim = Sim::restore(catalog.clone(), sim.snapshot())?;
    }
    let loss = |((kind, id), count)| Loss { kind, count, pack: packs.get(&id).cloned(), id };
    Ok(Loaded { sim, is_redrawn, losses: losses.0.into_iter().map(loss).collect() })
}

fn lists_of_things(snapshot: &mut Snapshot) -> impl Iterator<Item = &mut Vec<Thing>> {
    let Snapshot { things, ring, .. } = snapshot;
    [things, &mut ring.queue].into_iter().chain(ring.stored.values_mut().map(|stored| stored.edit()))
}

fn first_missing(thing: &mut Thing, prefabs: &Names<PrefabId>) -> Option<PrefabId> {
    let own = thing.kind.prefab;
    [own].into_iter().chain(thing.prefabs_mut().map(|id| *id)).find(|id| prefabs.is_missing(id.index()))
}

/// Empties the unvisited chunks that were laid out from missing content, and returns them.
fn clear_unvisited(
    snapshot: &mut Snapshot,
    prefabs: &Names<PrefabId>,
    unvisited: &Unvisited,
    redrawn: &BTreeSet<ChunkIndex>,
) -> BTreeSet<ChunkIndex> {
    let mut stale = redrawn.clone();
    for thing in lists_of_things(snapshot).flatten().filter(|thing| thing.steered.is_none_or(|it| it.shooter.is_none()))
    {
        stale.extend(first_missing(thing, prefabs).map(|_| thing.kind.home));
    }
    stale.retain(|chunk| unvisited.contains(*chunk));
    for things in lists_of_things(snapshot) {
        things.retain(|thing| !stale.contains(&thing.kind.home) || thing.body.is_some());
    }
    // Any other is laid out when it streams in.
    let is_resident = |chunk: &ChunkIndex| chunk.abs_diff(snapshot.origin.0) <= snapshot.window;
    stale.retain(|chunk| is_resident(chunk) || snapshot.ring.stored.contains_key(chunk));
    stale
}

/// Returns the buildings that went.
fn remove_from_factory(
    catalog: &Catalog,
    snapshot: &mut Snapshot,
    prefabs: &Names<PrefabId>,
    unvisited: &Unvisited,
    losses: &mut Losses,
) -> BTreeSet<Id> {
    let resources = Names::new(&snapshot.resources, catalog, ResourceId::named);
    let design = |id: PrefabId| catalog[prefabs.found(id.index())?].building.as_ref();
    let factory = &mut snapshot.factory;
    let removed = factory.remove_buildings(|id| id.index() < prefabs.0.len() && design(id).is_none());
    for (_, _, prefab) in removed.iter().filter(|(_, tile, _)| !unvisited.contains(tile.chunk())) {
        losses.add(LossKind::Building, prefabs.name(prefab.index()), 1);
    }
    factory.reset_recipes(design).iter().for_each(|recipe| losses.add(LossKind::Recipe, recipe, 1));
    for (resource, amount) in factory.remove_goods(|id| resources.is_missing(id.index())) {
        losses.add(LossKind::Goods, resources.name(resource.index()), amount);
    }
    removed.into_iter().map(|(id, ..)| id).collect()
}

/// A whole tower that lacks only some of its cubes stays. Returns those, which must be stacked again.
fn remove_things(
    snapshot: &mut Snapshot,
    prefabs: &Names<PrefabId>,
    buildings: &BTreeSet<Id>,
    losses: &mut Losses,
) -> BTreeSet<Id> {
    let (mut removed, mut restacked) = (buildings.clone(), BTreeSet::new());
    for things in lists_of_things(snapshot) {
        for thing in things.iter_mut().filter(|thing| !buildings.contains(&thing.id)) {
            let Some(missing) = first_missing(thing, prefabs) else { continue };
            if missing != thing.kind.prefab && thing.tower.take_if(|tower| tower.whole).is_some() {
                restacked.insert(thing.id);
                continue;
            }
            removed.insert(thing.id);
            if thing.steered.is_none_or(|steered| steered.shooter.is_none()) {
                losses.add(LossKind::Object, prefabs.name(missing.index()), 1);
            }
        }
        things.retain(|thing| !removed.contains(&thing.id));
    }
    snapshot.factory.remove_marks(&removed);
    restacked
}

fn remove_from_campaign(catalog: &Catalog, snapshot: &mut Snapshot, losses: &mut Losses) {
    let campaign = &mut snapshot.campaign;
    for id in campaign.fitted.extract_if(.., |id| UpgradeId::named(catalog, id).is_none()) {
        losses.add(LossKind::Upgrade, &id, 1);
    }
    if let Some(id) = campaign.difficulty.take_if(|id| DifficultyId::named(catalog, id).is_none()) {
        losses.add(LossKind::Difficulty, &id, 1);
    }
}
