//! The prefab editor's selection, and what the pointer and the buttons do to it.

use super::gizmo::{Gizmo, GizmoMode, Handle, Steps};
use super::items::*;
use super::transform::{Transform, format_vector};
use crate::content::PieceKind;
use crate::editor::document::text::quoted;
use crate::editor::document::{DefinitionKey, Draft, FieldEdit, Operation, PackContent, Step};
use crate::editor::document::{NO_PACK, import_model, path_from, starter};
use crate::editor::prelude::*;
use crate::editor::widgets::{Snap, Viewport};
use std::collections::BTreeSet;

/// Something to add to a prefab.
#[derive(Clone, Copy)]
pub enum NewItem {
    /// A part with this `shape`.
    Shape(&'static str),
    Piece(PieceKind),
    Other(ItemKind),
}

struct Drag {
    gizmo: Gizmo,
    handle: Handle,
    from: Pos2,
    /// As they were when it began.
    items: Vec<Item>,
    readout: String,
}

pub struct PrefabTools {
    pub key: DefinitionKey,
    pub items: Vec<Item>,
    pub selection: BTreeSet<ItemId>,
    /// In the picture or in the list.
    pub hovered: Option<ItemId>,
    /// With `None`, a click knocks a piece out of the tower.
    pub mode: Option<GizmoMode>,
    pub snap: Snap,
    pub shows_load: bool,
    drag: Option<Drag>,
    models: ModelBounds,
    /// What `items` were read from.
    source: Option<Arc<PackContent>>,
}

impl PrefabTools {
    pub fn new() -> PrefabTools {
        let (items, selection, hovered, shows_load, drag, models, source) = Default::default();
        let (key, mode) = (DefinitionKey::new("Prefab", ""), Some(GizmoMode::Move));
        let snap = Snap { on: true, metres: 0.5, degrees: 15.0 };
        PrefabTools { key, items, selection, hovered, mode, snap, shows_load, drag, models, source }
    }

    /// Reads the items again, if the prefab or its text has changed.
    pub fn follow(&mut self, draft: &Draft, prefab: &str) {
        if self.key.id != prefab {
            (self.key.id, self.selection, self.drag, self.source) = (prefab.into(), BTreeSet::new(), None, None);
        }
        if self.source.replace(draft.content.clone()).is_none_or(|it| !Arc::ptr_eq(&it, &draft.content)) {
            if draft.faults.is_none() {
                measure_models(&draft.content, &self.key, &mut self.models);
            }
            self.items = items_of(&draft.content, &self.key, &self.models);
            self.selection.retain(|id| self.items.iter().any(|item| item.id == *id));
        }
    }

    pub fn selected(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.items.iter().filter(|item| self.selection.contains(&item.id))
    }

    /// With `adds`, it joins or leaves the selection.
    pub fn select(&mut self, id: Option<ItemId>, adds: bool) {
        if !adds {
            self.selection.clear();
        }
        self.selection = &self.selection ^ &BTreeSet::from_iter(id);
    }

    /// What a ray passes through, nearest first. A collider is picked only in the list, since it hides the rest.
    pub fn items_on(&self, ray: Ray, origin: Vec3) -> Vec<ItemId> {
        let ray = Ray { from: ray.from - origin, ..ray };
        let hit = |item: &Item| {
            let half = item.bounds.half().max(Vec3::splat(ray.from.distance(item.pose.at) * 0.003));
            // Of two with a face in common, the smaller is the harder to reach.
            let distances = item.boxes().filter_map(|pose| raycast(ray, pose, half));
            Some((distances.min_by(f32::total_cmp)? + half.length() * 0.01, item.id))
        };
        let mut hits = Vec::from_iter(self.items.iter().filter(|it| it.id.0 != ItemKind::Collider).filter_map(hit));
        hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        hits.into_iter().map(|(_, id)| id).collect()
    }

    /// A click on what is selected goes on to what lies behind it, or inside it.
    pub fn click(&mut self, ray: Ray, origin: Vec3, adds: bool) {
        let hits = self.items_on(ray, origin);
        let current = hits.iter().position(|id| !adds && self.selection.len() == 1 && self.selection.contains(id));
        self.select(hits.get(current.map_or(0, |nth| (nth + 1) % hits.len())).copied(), adds);
    }

    /// `origin` is where the prefab stands.
    pub fn gizmo(&self, origin: Vec3) -> Option<Gizmo> {
        let first = self.selected().next()?;
        let pivot = self.selected().map(Item::centre).sum::<Vec3>() / self.selection.len() as f32;
        let size = (first.bounds.half() * 2.0).max(Vec3::splat(0.01));
        Some(Gizmo { mode: self.mode?, origin, pivot, turn: first.pose.turn, size })
    }

    /// The handle that is held, and how far it has been dragged.
    pub fn held(&self) -> Option<(Handle, &str)> {
        self.drag.as_ref().map(|drag| (drag.handle, &*drag.readout))
    }

    /// Takes hold of a handle, if one is there.
    pub fn press(&mut self, viewport: Viewport, origin: Vec3, from: Pos2) {
        self.drag = self.gizmo(origin).and_then(|gizmo| {
            let (handle, items) = (gizmo.handle_at(viewport, from)?, self.selected().cloned().collect());
            Some(Drag { gizmo, handle, from, items, readout: String::new() })
        });
    }

    pub fn drag(&mut self, draft: &mut Draft, viewport: Viewport, to: Pos2, keys: Modifiers) -> Result<()> {
        let Some(drag) = &mut self.drag else { return Ok(()) };
        let steps = match self.snap.is_on(keys) {
            true => Steps { metres: self.snap.metres, degrees: self.snap.degrees },
            false => Steps { metres: 0.01, degrees: 0.5 },
        };
        let Some((transform, readout)) = drag.gizmo.drag(drag.handle, viewport, [drag.from, to], steps) else {
            return Ok(());
        };
        drag.readout = readout;
        let edits = Vec::from_iter(drag.items.iter().flat_map(|item| transform.edits_of(item)));
        draft.edit(&self.key, &edits, Some(egui::Id::unique("gizmo")))
    }

    pub fn release(&mut self) {
        self.drag = None;
    }

    pub fn transform(&self, draft: &mut Draft, transform: Transform) -> Result<()> {
        draft.edit(&self.key, &Vec::from_iter(self.selected().flat_map(|item| transform.edits_of(item))), None)
    }

    pub fn delete(&mut self, draft: &mut Draft) -> Result<()> {
        let edits = self.selection.iter().rev().map(|id| FieldEdit::new(&path_of(*id), Operation::Remove));
        draft.edit(&self.key, &Vec::from_iter(edits), None)?;
        self.selection.clear();
        Ok(())
    }

    /// The copies are where the originals are, and are selected.
    pub fn duplicate(&mut self, draft: &mut Draft) -> Result<()> {
        let copies = self.selected().filter(|it| it.id.0 != ItemKind::Collider).filter_map(|item| {
            let list = self.key.kind.fields.iter().find(|it| it.name == item.id.0.field())?;
            Some((item.id.0, item.value.merged_fields(list.value.record()?.fields())))
        });
        self.push(draft, copies.collect())
    }

    /// Adds each at the end of its list, and selects them.
    fn push(&mut self, draft: &mut Draft, new: Vec<(ItemKind, String)>) -> Result<()> {
        let edit = |(kind, text): &(ItemKind, String)| {
            let operation = if *kind == ItemKind::Collider { Operation::Set } else { Operation::Push };
            FieldEdit::new(&[Step::Field(kind.field())], operation(text.clone()))
        };
        draft.edit(&self.key, &Vec::from_iter(new.iter().map(edit)), None)?;
        self.follow(draft, &self.key.id.clone());
        let last_of = |kind| self.items.iter().rev().map(|it| it.id).filter(move |id| id.0 == kind);
        let added =
            ItemKind::ALL.into_iter().flat_map(|kind| last_of(kind).take(new.iter().filter(|it| it.0 == kind).count()));
        self.selection = added.collect();
        self.mode = self.mode.or(Some(GizmoMode::Move));
        Ok(())
    }

    /// Where something new can be seen, and is held: on the selection, or else on the highest item that `counts`.
    fn top(&self, counts: impl Fn(&&Item) -> bool) -> Vec3 {
        let tops = |item: &Item| {
            let own = Aabb::around(Vec3::ZERO, item.bounds.half());
            Vec::from_iter(item.boxes().map(|pose| pose.at.with_y(own.placed(&pose, Vec3::ONE).max.y)))
        };
        let highest = |items: Vec<&Item>| items.into_iter().flat_map(tops).reduce(|a, b| if b.y > a.y { b } else { a });
        let selected = highest(self.selected().filter(&counts).collect());
        selected.or_else(|| highest(self.items.iter().filter(counts).collect())).unwrap_or_default()
    }

    fn top_of_any(&self) -> Vec3 {
        self.top(|it| !matches!(it.id.0, ItemKind::Collider | ItemKind::Emitter))
    }

    pub fn add(&mut self, draft: &mut Draft, new: NewItem) -> Result<()> {
        let placed = |foot: Vec3, size: Vec3| {
            format!("at: {}, size: {}", format_vector(foot + Vec3::Y * size.y / 2.0), format_vector(size))
        };
        let like = |kind| self.selected().chain(self.items.iter().rev()).find(|it: &&Item| it.id.0 == kind);
        let item = match new {
            NewItem::Shape(shape) => {
                let fields = placed(self.top_of_any(), Vec3::splat(2.0));
                (ItemKind::Part, format!("(shape: {shape}, {fields}, colour: \"#8a8f98\")"))
            }
            NewItem::Piece(kind) => {
                let size =
                    [Vec3::new(2.0, 4.0, 2.0), Vec3::new(6.0, 1.0, 6.0), Vec3::new(0.5, 3.0, 4.0)][kind as usize];
                let foot = self.top(|it| it.id.0 == ItemKind::Piece && it.label != "Panel");
                let cube = like(ItemKind::Piece).and_then(|it| it.value.get::<String>("cube"));
                let cube = quoted(cube.as_deref().unwrap_or("piece.concrete"));
                (ItemKind::Piece, format!("(kind: {kind:?}, cube: {cube}, {})", placed(foot, size)))
            }
            NewItem::Other(ItemKind::Collider) => {
                let all = self.items.iter().fold(Aabb::default(), |all, item| all.union(&item.extent()));
                let all = if all.is_empty() { Aabb::around(Vec3::Y, Vec3::ONE) } else { all };
                (ItemKind::Collider, format!("({})", placed(all.centre().with_y(all.min.y), all.half() * 2.0)))
            }
            NewItem::Other(kind) => {
                let list =
                    self.key.kind.fields.iter().find(|it| it.name == kind.field()).context("it has no such list")?;
                let list = starter(&draft.content, list.name, &list.value);
                (kind, list[1..list.len() - 1].to_owned())
            }
        };
        self.push(draft, vec![item])
    }

    /// As a part that keeps its own size, with its origin at the prefab's.
    pub fn add_model(&mut self, draft: &mut Draft, model: &Path) -> Result<PathBuf> {
        let in_pack = import_model(draft.pack.as_deref().context(NO_PACK)?, model)?;
        let part = format!("(model: {})", quoted(&path_from(&draft.path_of(&self.key), &in_pack)));
        self.push(draft, vec![(ItemKind::Part, part)]).map(|()| in_pack)
    }
}
