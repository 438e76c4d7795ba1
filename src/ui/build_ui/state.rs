//! What build view's interface keeps between frames, and the requests that it returns.

use super::cached::Cached;
use crate::build_tools::{Action, Blueprint};
use crate::sim::BuildingSettings;
use crate::ui::prelude::*;
use crate::ui::report::{ChainStep, Rates};
use crate::ui::subjects::designs;
use crate::ui::widgets::BuildingIcons;

#[derive(Clone, Debug, PartialEq)]
pub enum BuildRequest {
    Act(Action),
    Pause(bool),
    NextDotMode,
    LeaveBuildView,
    UseBeacon,
    OpenMap,
    /// Pans there, after a jump if it is far.
    GoTo(Tile),
    Select(Tile),
    /// Reads the library again.
    ListBlueprints,
    /// Adds a blueprint to the library, in place of the one with this key.
    SaveBlueprint(Blueprint, Option<String>),
    DeleteBlueprint(String),
    /// From the system's clipboard.
    ImportBlueprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildWindow {
    Library,
    Planner,
    Book,
    Graphs,
}

#[derive(Default)]
pub struct BuildUi {
    pub(super) window: Option<BuildWindow>,
    pub(super) palette: PaletteState,
    pub(super) shows_all_stock: bool,
    pub(super) shows_alerts: bool,
    pub(super) shows_overlays: bool,
    /// The selected beacon, if its panel shows its store in place of its upkeep.
    pub(super) store_shown: Option<Tile>,
    pub(super) minimap: Minimap,
    pub(super) planner: PlannerState,
    /// Of the selected building. Finding it reads every shipment.
    pub(super) flying: Cached<Spot, Flying>,
    /// What reversing the selected mast's lane would do, in words. Finding it reads every building.
    pub(super) reversal: Cached<Tile, String>,
    /// Rows that the open window's list is to move by.
    pub(super) steps: i32,
    /// The number of the last frame that was drawn.
    pub(super) drawn: Option<u64>,
    /// What the planner, the recipe book and the graphs show.
    pub(super) subject: Option<Metric>,
    /// What their list last scrolled to.
    pub(super) listed: Option<Metric>,
    pub(super) period: Period,
    pub(super) library: LibraryState,
    /// Where the hints over the toolbar were last drawn.
    pub hint_area: Option<Rect>,
    pub icons: BuildingIcons,
    pub requests: Vec<BuildRequest>,
}

/// The goods of each resource that are in the air, by the building at their other end: coming, and going.
pub type Flying = [BTreeMap<ResourceId, BTreeMap<Spot, u32>>; 2];

#[derive(Default)]
pub struct Minimap {
    /// The report that it is as old as, and the tile that the tug was over.
    pub(super) drawn_at: Option<(u64, i32)>,
    /// Both are in points from the corner of its first tile.
    pub(super) tiles: Mesh,
    pub(super) links: Vec<([Vec2; 2], Color32)>,
}

#[derive(Default)]
pub struct PlannerState {
    /// One good, or a whole order. The first is the window's subject.
    pub(super) wanted: Rates,
    pub(super) chain: Cached<Rates, Vec<ChainStep>>,
}

/// Each names a blueprint by its key.
#[derive(Default)]
pub struct LibraryState {
    pub(super) renaming: Option<(String, String)>,
    pub(super) deleting: Option<String>,
    pub(super) copied: Option<String>,
    /// Its key is not known yet. Its name is to get the focus.
    pub(super) just_kept: Option<Blueprint>,
}

#[derive(Default)]
pub struct PaletteState {
    /// The page that is showing.
    pub(super) tier: u8,
    pub(super) search: String,
    pub(super) wants_search: bool,
    /// The unlocked tier and the wanted building that it last switched to.
    pub(super) last_followed: (u8, Option<PrefabId>),
}

pub fn tiers(sim: &Sim) -> Vec<u8> {
    let mut tiers = Vec::from_iter(designs(sim).map(|(_, design)| design.tier));
    tiers.dedup();
    tiers
}

impl BuildUi {
    /// Hides the library's message that a blueprint was copied.
    pub fn note_failed_copy(&mut self) {
        self.library.copied = None;
    }

    pub fn toggle(&mut self, window: BuildWindow) {
        self.window = Some(window).filter(|_| self.window != Some(window));
        self.requests.extend((self.window == Some(BuildWindow::Library)).then_some(BuildRequest::ListBlueprints));
    }

    pub fn open_planner(&mut self, wanted: Rates) {
        let subject = wanted.first().map(|(resource, _)| Metric::Goods(*resource));
        (self.window, self.subject, self.listed) = (Some(BuildWindow::Planner), subject, None);
        self.planner.wanted = wanted;
    }

    /// False if there was none open.
    pub fn close_window(&mut self) -> bool {
        self.window.take().is_some()
    }

    /// Moves down the open window's list. False if there is none open.
    pub fn step_list(&mut self, rows: i32) -> bool {
        self.window.inspect(|_| self.steps += rows).is_some()
    }

    /// Opens a neighbour of the open window. False if there is none open.
    pub fn step_window(&mut self, by: i32) -> bool {
        let Some(open) = self.window else { return false };
        let all = [BuildWindow::Library, BuildWindow::Planner, BuildWindow::Book, BuildWindow::Graphs];
        self.toggle(all[(open as i32 + by).rem_euclid(all.len() as i32) as usize]);
        true
    }

    pub fn focus_search(&mut self) {
        self.palette.wants_search = true;
    }

    pub fn switch_tier(&mut self, sim: &Sim, by: i32) {
        let (tiers, palette) = (tiers(sim), &mut self.palette);
        let from = tiers.iter().position(|tier| *tier == palette.tier).unwrap_or(0) as i32;
        palette.tier = tiers.get((from + by).rem_euclid(tiers.len().max(1) as i32) as usize).copied().unwrap_or(1);
        palette.search.clear();
    }

    /// The buildings that the palette shows: those of its tier, or those that the search finds, best first.
    pub fn shown(&self, sim: &Sim) -> Vec<PrefabId> {
        let (catalog, wanted) = (sim.catalog(), self.palette.search.trim().to_lowercase());
        let tier = self.palette.tier.max(tiers(sim).first().copied().unwrap_or(1));
        let has = |text: &str| text.to_lowercase().contains(&wanted);
        let rank = |prefab: PrefabId, design: &Building| {
            if wanted.is_empty() {
                return (design.tier == tier).then_some(0);
            }
            let names = |goods: &[(ResourceId, u32)]| goods.iter().any(|(it, _)| has(&catalog[*it].name));
            let found = [
                has(catalog[prefab].title()),
                BuildingSettings::recipes(design).any(|recipe| names(&recipe.makes)),
                BuildingSettings::recipes(design).any(|recipe| names(&recipe.takes)),
                has(&catalog[prefab].about),
            ];
            found.iter().position(|found| *found)
        };
        let mut found: Vec<_> = designs(sim).filter_map(|(id, design)| Some((rank(id, design)?, id))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, prefab)| prefab).collect()
    }
}
