//! The last content that loaded without errors, held as text so that unsaved edits can be merged over it.

use super::edit::lines_of;
use super::text::{PlacementText, format_point, quoted, splice};
use crate::content::{Listed, Pack, ScenarioId, Source, list_definitions};
use crate::editor::prelude::*;
use crate::runner::session::Session;

/// The ids of the editor's own definitions start with this.
pub const EDITOR_PREFIX: &str = "editor.";

pub struct PackContent {
    /// The designer's folder, if there is one.
    root: Option<PathBuf>,
    definitions: Vec<Listed>,
    /// The prefab viewer's world: a bare floor.
    pub bare_floor: PreviewWorld,
}

/// A world to show.
#[derive(Clone)]
pub struct PreviewWorld {
    pub catalog: Arc<Catalog>,
    pub seed: u64,
}

impl PreviewWorld {
    pub fn world(&self) -> Sim {
        let scenario = ScenarioId::named(&self.catalog, "editor.stage").unwrap_or_default();
        Sim::new(self.catalog.clone(), scenario, self.seed)
    }

    pub fn session(&self, settings: ViewSettings) -> Session {
        Session::new(self.world(), settings, None, false)
    }
}

/// What a preview world is for.
pub enum PreviewKind<'a> {
    BareFloor,
    Chunk(&'a str),
    /// The game's own rules and fog, with the tug at this point of the chunk.
    Playtest(&'a str, Vec2),
}

/// A file's text, with edits that are not on disk. It has no path if there is no pack.
pub struct Unsaved<'a> {
    pub path: Option<&'a Path>,
    pub text: &'a str,
}

impl PackContent {
    /// `packs` is the built-in content, and then the designer's if there is one.
    pub fn load(packs: &[Pack]) -> Result<PackContent, Faults> {
        // An empty folder is a pack that has yet to be given its first chunk.
        let is_bare = |root: &Path| root.is_dir() && !root.join("prefabs").exists() && !root.join("chunks").exists();
        let root = packs.iter().find_map(|it| if let Pack::Folder(root) = it { Some(root.clone()) } else { None });
        let packs = Vec::from_iter(packs.iter().filter(|it| !matches!(it, Pack::Folder(at) if is_bare(at))).cloned());
        let catalog = Arc::new(Catalog::load(&packs)?);
        PackContent::of(root, list_definitions(&packs), catalog)
    }

    /// The same, with one file of the pack as it has just been saved.
    pub fn with_file(&self, path: &Path, text: &str) -> Result<PackContent, Faults> {
        let (shown, file) = (path.display().to_string(), Some(path.to_owned()));
        let source = Arc::new(Source { pack: 1, path: shown, file, text: text.into(), is_lossy: false });
        let saved =
            list_definitions(&[Pack::Text(text.into())]).into_iter().map(|it| Listed { source: source.clone(), ..it });
        let others = self.definitions.iter().filter(|it| it.source.file != source.file).cloned();
        PackContent::of(self.root.clone(), others.chain(saved).collect(), self.bare_floor.catalog.clone())
    }

    fn of(root: Option<PathBuf>, definitions: Vec<Listed>, catalog: Arc<Catalog>) -> Result<PackContent, Faults> {
        let mut content = PackContent { root, definitions, bare_floor: PreviewWorld { catalog, seed: 1 } };
        content.bare_floor.catalog = content.preview(None, PreviewKind::BareFloor)?;
        Ok(content)
    }

    pub fn catalog(&self) -> &Catalog {
        &self.bare_floor.catalog
    }

    /// The definition that counts.
    pub fn find(&self, kind: &str, id: &str) -> Option<&Listed> {
        self.definitions.iter().rfind(|it| it.kind == kind && it.id == id)
    }

    pub fn is_in_pack(&self, kind: &str, id: &str) -> bool {
        self.find(kind, id).is_some_and(|it| it.source.file.is_some())
    }

    pub fn prefabs(&self) -> impl Iterator<Item = PrefabId> {
        PrefabId::all(self.catalog()).filter(|id| !self.catalog()[*id].id.starts_with(EDITOR_PREFIX))
    }

    /// The lines that a chunk with no `place` gets from what it patches or extends. None, if it is to `append` to them.
    pub fn inherited_lines(&self, id: &str, own: &str) -> Vec<PlacementText> {
        const MAX_DEPTH: usize = 64;
        let is = |definition: &PlacementText, flag| definition.get(flag) == Some(true);
        if is(&PlacementText(own.into()), "append") || splice::value_span(own, "place").is_some() {
            return Vec::new();
        }
        let (mut lines, mut layers) = (Vec::new(), vec![PlacementText(own.into())]);
        let (mut id, mut skip) = (id.to_owned(), usize::from(self.is_in_pack("Chunk", id)));
        for _ in 0..MAX_DEPTH {
            // A patch is laid over the earlier definitions of its own id.
            for earlier in self.definitions.iter().rev().filter(|it| it.kind == "Chunk" && it.id == id).skip(skip) {
                if layers.last().is_none_or(|last| is(last, "patch")) {
                    layers.push(PlacementText(earlier.text().into()));
                }
            }
            for layer in layers.iter().filter(|layer| layer.has("place")) {
                lines.splice(..0, lines_of(&layer.0));
                if !is(layer, "append") {
                    return lines;
                }
            }
            let Some(parent) = layers.iter().find_map(|layer| layer.get("extends")) else { break };
            (id, layers, skip) = (parent, Vec::new(), 0);
        }
        lines
    }

    /// Each file is loaded as a pack of its own, which changes nothing once they are known to load together.
    pub fn preview(&self, unsaved: Option<Unsaved>, kind: PreviewKind) -> Result<Arc<Catalog>, Faults> {
        let mut files: Vec<&Arc<Source>> = self.definitions.iter().map(|it| &it.source).collect();
        files.dedup_by(|a, b| Arc::ptr_eq(a, b));
        let replaced = unsaved.as_ref().and_then(|it| it.path);
        files.retain(|source| source.file.is_some() && source.file.as_deref() != replaced);
        let texts = files.iter().map(|source| (source.file.as_deref(), &*source.text));
        let packs =
            texts.chain(unsaved.map(|it| (it.path, it.text))).map(|(file, text)| match self.root.clone().zip(file) {
                Some((root, file)) => Pack::FileOf { root, file: file.into(), text: text.into() },
                None => Pack::Text(text.into()),
            });
        let own = Pack::Text(self.preview_text(kind));
        Catalog::load(&Vec::from_iter([Pack::BuiltIn].into_iter().chain(packs).chain([own]))).map(Arc::new)
    }

    fn preview_text(&self, kind: PreviewKind) -> String {
        let catalog = self.catalog();
        let tunings = || catalog.tunings.iter().map(|it| it.id.as_str()).filter(|id| !id.starts_with(EDITOR_PREFIX));
        let usual = || tunings().find(|id| *id == "standard").or(tunings().next());
        let shown = if let PreviewKind::Chunk(id) | PreviewKind::Playtest(id, _) = kind { Some(id) } else { None };
        let tuning = quoted(shown.and_then(|id| tuning_of_sector(catalog, id)).or_else(usual).unwrap_or_default());
        // Light and shadow are mapped as far as the fog, so it has to take in the chunk's corners.
        let still = r#"tuning: "editor.tuning", outskirts: "editor.void", start: (-120, -120)"#;
        let rules = match kind {
            PreviewKind::BareFloor => format!(r#"{still}, route: [(chunk: "editor.deck")]"#),
            PreviewKind::Chunk(id) => format!("{still}, route: [(chunk: {})]", quoted(id)),
            PreviewKind::Playtest(id, at) => format!(
                r#"tuning: {tuning}, outskirts: "editor.deck", start: {}, route: [(chunk: {}), (chunk: "editor.deck")]"#,
                format_point(at),
                quoted(id)
            ),
        };
        // A prefab is listened to without the tug's engine or the music.
        let is_viewer = matches!(kind, PreviewKind::BareFloor);
        let muted = catalog.sounds.iter().filter(|it| is_viewer && (it.engine.is_some() || it.music.is_some()));
        let muted: String = muted.map(|it| format!("Sound(id: {}, patch: true, volume: 0),", quoted(&it.id))).collect();
        format!(
            r##"[
            Prefab(
                id: "editor.floor", collider: (at: (0, -6, 0), size: (256, 12, 256)),
                parts: [(at: (0, -6, 0), size: (256, 12, 256), colour: "#50545c", finish: Deck, light: "#60c8ff", glow: 0.2)],
            ),
            Chunk(id: "editor.void", kind: Plaza),
            Chunk(id: "editor.deck", kind: Plaza, scenery: [(prefab: "editor.floor")]),
            Tuning(id: "editor.tuning", extends: {tuning}, streaming: (window: 1, margin: 16, fog: 192, beacon_fog: 192)),
            Scenario(id: "editor.stage", name: "Editor", building: false, {rules}),
            {muted}]"##
        )
    }
}

/// The tuning of the first sector that names a chunk or asks for one of its tags.
fn tuning_of_sector<'a>(catalog: &'a Catalog, chunk: &str) -> Option<&'a str> {
    let id = ChunkId::named(catalog, chunk)?;
    let mut legs = catalog.scenarios.iter().flat_map(|scenario| scenario.legs()).filter(|leg| leg.sector.is_some());
    let leg = legs.find(|leg| leg.may_hold(catalog, id) && (leg.chunk.is_some() || !catalog[id].tags.is_empty()))?;
    Some(&catalog[catalog[leg.sector?].tuning?].id)
}
