//! The list of every definition, one kind at a time.

use super::document::{DefinitionKey, PackContent};
use super::prelude::*;
use super::widgets::{navigation_pressed, style};
use crate::content::DefinitionType;

const STAGE: Orbit = Orbit { target: Vec3::new(0.0, 4.0, 0.0), yaw: 2.4, pitch: 0.32, distance: 70.0 };

pub struct Browser {
    pub key: DefinitionKey,
    pub orbit: Orbit,
    search: String,
    /// The one that the list last scrolled to.
    followed: String,
}

impl Browser {
    pub fn new() -> Browser {
        Browser {
            key: DefinitionKey::new("Tuning", "standard"),
            orbit: STAGE,
            search: String::new(),
            followed: String::new(),
        }
    }

    /// Where an effect is played: left of the window's middle, which the wide inspector nearly covers.
    pub fn stage(&self) -> Vec3 {
        self.orbit.target - self.orbit.head().turn * Vec3::Z * self.orbit.distance * 0.18
    }

    pub fn show(&mut self, ui: &mut Ui, content: &PackContent) {
        let button = style::drop_down(ui, self.key.kind.name).accessible_name("Kind");
        if let Some(kind) = style::kind_picker(&button, self.key.kind) {
            (self.key, self.search) = (DefinitionKey { kind, id: String::new() }, String::new());
        }
        let field = style::text_box(ui, &mut self.search, &style::keys("Search (Ctrl+F)"));
        if navigation_pressed(ui, Modifiers::COMMAND, Key::F) {
            self.search.clear();
            field.request_focus();
        }
        let DefinitionType { name: kind, .. } = self.key.kind;
        let mut found = Vec::from_iter(content.written_ids(kind).filter(|id| style::matches(&self.search, id)));
        found.sort_by_key(|id| !content.is_in_pack(kind, id));
        let here = found.iter().position(|id| *id == self.key.id);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let picked = match [Key::ArrowUp, Key::ArrowDown].map(|key| navigation_pressed(ui, Modifiers::NONE, key)) {
            [true, _] => here.and_then(|nth| nth.checked_sub(1)),
            [_, true] => Some(here.map_or(0, |nth| nth + 1)),
            _ if is_entered => Some(found.iter().position(|id| *id == self.search.trim()).unwrap_or(0)),
            _ => content.find(kind, &self.key.id).is_none().then_some(0),
        };
        picked.and_then(|nth| found.get(nth)).into_iter().for_each(|id| self.key.id = id.to_string());

        ui.spacing_mut().item_spacing.y = 1.0;
        let height = ui.spacing().interact_size.y;
        let mut scroll = egui::ScrollArea::vertical().id_salt(kind).auto_shrink(false);
        if let Some(nth) = picked.or(here).filter(|_| self.followed != self.key.id) {
            scroll = scroll.vertical_scroll_offset(nth.saturating_sub(6) as f32 * (height + 1.0));
        }
        scroll.show_rows(ui, height, found.len(), |ui, shown| {
            for id in &found[shown] {
                let note = match (content.is_in_pack(kind, id), content.built_in(kind, id)) {
                    (false, _) => "",
                    (true, None) => "yours",
                    (true, Some(_)) => "changed",
                };
                if style::row(ui, *id == self.key.id, id, note).clicked() {
                    self.key.id = id.to_string();
                }
            }
        });
        self.followed.clone_from(&self.key.id);
    }
}
