//! Passes the pointer and the keys to the interface, and says which of them it keeps for itself.

use super::Ui;

impl Ui {
    /// `pixel` is within an eye's picture; `None` when the pointer has left the window.
    pub fn move_pointer(&mut self, pixel: Option<glam::Vec2>) {
        let moved = pixel.map(|pixel| egui::Event::PointerMoved(self.to_points(pixel)));
        // Moves would pile up while no frame is drawn.
        self.events.pop_if(|last| matches!(last, egui::Event::PointerMoved(_)));
        self.events.push(moved.unwrap_or(egui::Event::PointerGone));
    }

    pub fn click(&mut self, pixel: glam::Vec2, pressed: bool) {
        let (pos, button) = (self.to_points(pixel), egui::PointerButton::Primary);
        self.events.push(egui::Event::PointerButton { pos, button, pressed, modifiers: self.modifiers });
    }

    fn to_points(&self, pixel: glam::Vec2) -> egui::Pos2 {
        egui::pos2(pixel.x, pixel.y) / self.pixels_per_point
    }

    /// Those for one frame. egui judges a click by where the pointer ends up, so a move after one waits for the next.
    pub(super) fn take_events(&mut self) -> Vec<egui::Event> {
        use egui::Event::{PointerButton, PointerGone, PointerMoved};
        let release = self.events.iter().position(|event| matches!(event, PointerButton { pressed: false, .. }));
        let mut later = release.map_or(0..0, |release| release..self.events.len());
        let moves_on = later.find(|nth| matches!(self.events[*nth], PointerMoved(_) | PointerGone));
        self.events.drain(..moves_on.unwrap_or(self.events.len())).collect()
    }

    /// Positive is away from the player.
    pub fn turn_wheel(&mut self, notches: f32) {
        let (unit, delta) = (egui::MouseWheelUnit::Line, egui::vec2(0.0, notches));
        let (phase, source) = (egui::TouchPhase::Move, egui::MouseWheelSource::Unknown);
        self.events.push(egui::Event::MouseWheel { unit, delta, phase, source, modifiers: self.modifiers });
    }

    pub fn modifiers(&self) -> egui::Modifiers {
        self.modifiers
    }

    pub fn set_modifiers(&mut self, modifiers: egui::Modifiers) {
        self.modifiers = modifiers;
        self.events.push(egui::Event::ModifiersChanged(modifiers));
    }

    /// A page covers the picture. As behind a menu, the world stands still and the keys are the page's.
    pub fn is_modal(&self) -> bool {
        self.campaign.is_open()
    }

    /// A text field has the focus, so keys are its, not the game's.
    pub fn is_typing(&self) -> bool {
        self.context.text_edit_focused()
    }

    /// Keys, text and clipboard actions, for the field that has the focus.
    pub fn type_in(&mut self, events: Vec<egui::Event>) {
        self.events.extend(events);
    }

    /// A click here is the interface's, not the world's.
    pub fn covers(&self, pixel: glam::Vec2) -> bool {
        let point = self.to_points(pixel);
        self.covered.iter().chain(&self.covered_by_hud).any(|area| area.contains(point))
            || self.context.layer_id_at(point).is_some_and(|layer| layer.order != egui::Order::Background)
    }
}

#[cfg(test)]
mod tests {
    use super::Ui;
    use glam::Vec2;

    #[test]
    fn a_frame_ends_with_its_click_and_the_next_has_the_move_that_followed() {
        let mut ui = Ui::new();
        [true, false].into_iter().for_each(|pressed| ui.click(Vec2::ZERO, pressed));
        ui.move_pointer(Some(Vec2::splat(300.0)));
        assert!(matches!(ui.take_events()[..], [_, egui::Event::PointerButton { pressed: false, .. }]));
        assert!(matches!(ui.take_events()[..], [egui::Event::PointerMoved(_)]));
    }
}
