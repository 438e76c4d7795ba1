//! The worlds that the editor shows, as definitions that are laid over the pack.

use super::pack_content::{EDITOR_PREFIX, PackContent};
use super::text::{format_point, quoted};
use crate::content::ScenarioId;
use crate::editor::prelude::*;
use crate::runner::session::Session;

/// The scenario that holds a chunk.
pub const CHUNK_STAGE: &str = "editor.stage";
/// The scenario that holds a bare floor.
pub const PREFAB_STAGE: &str = "editor.studio";

/// A world to show.
#[derive(Clone)]
pub struct PreviewWorld {
    pub catalog: Arc<Catalog>,
    pub scenario: &'static str,
    pub seed: u64,
}

impl PreviewWorld {
    pub fn world(&self) -> Sim {
        Sim::new(self.catalog.clone(), ScenarioId::named(&self.catalog, self.scenario).unwrap_or_default(), self.seed)
    }

    pub fn session(&self, settings: ViewSettings) -> Session {
        Session::new(self.world(), settings, None, false)
    }

    pub fn is(&self, other: &PreviewWorld) -> bool {
        Arc::ptr_eq(&self.catalog, &other.catalog) && self.scenario == other.scenario
    }
}

/// The content, with both stages. With `flown_from`, the chunk has the game's own rules and fog, and the tug starts there.
pub fn load_preview(content: &PackContent, chunk: &str, flown_from: Option<Vec2>) -> Result<Arc<Catalog>, Faults> {
    let (catalog, is_there) = (content.catalog(), |kind, id: &str| content.has(kind, id));
    let usual = content.ids("tuning").find(|id| *id == "standard").or(content.ids("tuning").next()).unwrap_or_default();
    let tuning = quoted(tuning_of_sector(catalog, chunk).filter(|id| is_there("tuning", id)).unwrap_or(usual));
    let (usual, chunk) = (quoted(usual), quoted(chunk));
    let still = r#"outskirts: "editor.void", start: (-120, -120)"#;
    let rules = match flown_from {
        None => format!(r#"tuning: "editor.tuning", {still}, route: [(chunk: {chunk})]"#),
        Some(at) => format!(
            r#"tuning: {tuning}, outskirts: "editor.deck", start: {}, route: [(chunk: {chunk}), (chunk: "editor.deck")]"#,
            format_point(at),
        ),
    };
    // A prefab is listened to without the tug's engine or the music.
    let muted = catalog.sounds.iter().filter(|it| flown_from.is_none() && (it.engine.is_some() || it.music.is_some()));
    let muted = muted.filter(|it| is_there("sound", &it.id));
    let muted: String = muted.map(|it| format!("Sound(id: {}, patch: true, volume: 0),", quoted(&it.id))).collect();
    // Light and shadow are mapped as far as the fog, so it has to take in the chunk's corners.
    let clear = "streaming: (window: 1, margin: 16, fog: 192, beacon_fog: 192)";
    content.load_with(format!(
        r##"[
        Prefab(
            id: "{EDITOR_PREFIX}floor", collider: (at: (0, -6, 0), size: (256, 12, 256)),
            parts: [(at: (0, -6, 0), size: (256, 12, 256), colour: "#50545c", finish: Deck, light: "#60c8ff", glow: 0.2)],
        ),
        Chunk(id: "editor.void", kind: Plaza),
        Chunk(id: "editor.deck", kind: Plaza, scenery: [(prefab: "editor.floor")]),
        Tuning(id: "editor.tuning", extends: {tuning}, {clear}),
        Tuning(id: "editor.studio", extends: {usual}, {clear}),
        Scenario(id: "{CHUNK_STAGE}", name: "Editor", building: false, {rules}),
        Scenario(
            id: "{PREFAB_STAGE}", name: "Editor", building: false, tuning: "editor.studio", {still},
            route: [(chunk: "editor.deck")],
        ),
        {muted}]"##
    ))
}

/// The tuning of the first sector that names a chunk or asks for one of its tags.
fn tuning_of_sector<'a>(catalog: &'a Catalog, chunk: &str) -> Option<&'a str> {
    let id = ChunkId::named(catalog, chunk)?;
    let mut legs = catalog.scenarios.iter().flat_map(|scenario| scenario.legs()).filter(|leg| leg.sector.is_some());
    let leg = legs.find(|leg| leg.may_hold(catalog, id) && (leg.chunk.is_some() || !catalog[id].tags.is_empty()))?;
    Some(&catalog[catalog[leg.sector?].tuning?].id)
}
