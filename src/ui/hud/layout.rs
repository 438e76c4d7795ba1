//! Tracks the space that the HUD has used in one frame.

use crate::ui::UiRequest;
use crate::ui::prelude::*;
use crate::ui::report::Rates;

/// The width of the cards on the left, and the gap between panels, in points.
pub const COLUMN: f32 = 318.0;
pub const GAP: f32 = 8.0;

/// Between the edge of a card in build view and what is on it.
const BUILD_PADDING: Vec2 = vec2(8.0, 5.0);

#[derive(Default)]
pub struct HudLayout {
    /// False while something hides the whole HUD.
    pub is_drawn: bool,
    pub panels: Vec<Rect>,
    /// Text outside the panels, which markers must keep off too.
    pub labels: Vec<Rect>,
    /// Where the objective's card ends, and the stack in the middle.
    pub under_objective: f32,
    pub under_stack: f32,
    pub requests: Vec<UiRequest>,
    /// What the planner is to open at.
    pub plan: Option<Rates>,
}

impl HudLayout {
    /// Where the next panel of the stack starts, if it is this wide.
    pub fn stack_corner(&self, hud: &HudPainter, width: f32) -> Pos2 {
        Pos2::new(hud.screen.center().x - width / 2.0, self.under_stack)
    }

    pub fn stack(&mut self, panel: Rect) {
        self.under_stack = panel.bottom() + GAP;
        self.panels.push(panel);
    }

    /// Adds an empty panel to the stack, and returns the space on it.
    pub fn stack_panel(&mut self, hud: &HudPainter, size: Vec2, accent: egui::Color32) -> Rect {
        let area = Rect::from_min_size(self.stack_corner(hud, size.x), size);
        hud.painter.add(shapes::panel(area, accent));
        self.stack(area);
        area.shrink2(vec2(14.0, 4.0))
    }
}

/// What the cards on either side leave of the picture's width.
pub fn middle_width(screen: Rect) -> f32 {
    (screen.width() - (MARGIN + COLUMN + GAP * 2.0) * 2.0).clamp(280.0, 620.0)
}

/// A card of the column on the left.
pub fn side_card<'a>(hud: &'a HudPainter<'a>, corner: Pos2) -> Card<'a> {
    if hud.sim.tug().build_view {
        hud.padded_card(corner, BUILD_COLUMN, BUILD_PADDING)
    } else {
        hud.card(corner, COLUMN)
    }
}
