//! The interface's shapes: panels, meters, arcs and glows.

use super::theme::{DIM, INK, PANEL};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use std::ops::Range;

/// The part of a meter that is not filled.
pub const TRACK: Color32 = Color32::from_rgba_premultiplied(34, 42, 64, 230);

pub const HAIRLINE: Color32 = Color32::from_rgba_premultiplied(52, 64, 94, 120);

/// A box with its top right and bottom left corners cut off.
pub fn chamfered(area: Rect, fill: Color32, edge: impl Into<Stroke>) -> Shape {
    let by = (area.size().min_elem() * 0.3).clamp(0.0, 12.0);
    let corners = vec![
        area.left_top(),
        area.right_top() - vec2(by, 0.0),
        area.right_top() + vec2(0.0, by),
        area.right_bottom(),
        area.left_bottom() + vec2(by, 0.0),
        area.left_bottom() - vec2(0.0, by),
    ];
    Shape::convex_polygon(corners, fill, edge.into())
}

/// The background of text. Its square corners are bracketed in `accent`.
pub fn panel(area: Rect, accent: Color32) -> Shape {
    let arm = (area.height() * 0.35).min(16.0);
    let bracket = |corner: Pos2, way: f32| {
        let points = vec![corner + vec2(arm * way, 0.0), corner, corner + vec2(0.0, arm * way)];
        Shape::line(points, Stroke::new(2.0, accent))
    };
    let background = chamfered(area, PANEL.to_opaque().gamma_multiply(0.92), (1.0, HAIRLINE));
    Shape::Vec(vec![background, bracket(area.left_top(), 1.0), bracket(area.right_bottom(), -1.0)])
}

/// A bar, `share` of which is filled from the left.
pub fn meter(painter: &Painter, area: Rect, share: f32, colour: Color32) {
    painter.rect_filled(area, 1.0, TRACK);
    if share > 0.0 {
        painter.rect_filled(area.with_max_x(area.left() + area.width() * share.min(1.0)), 1.0, colour);
    }
}

/// A row of slanted cells, `share` of which are lit.
pub fn gauge(painter: &Painter, area: Rect, cells: u32, share: f32, colour: Color32) {
    let (width, slant) = (area.width() / cells as f32, area.height() * 0.45);
    for cell in 0..cells {
        let left = area.left() + width * cell as f32;
        let draw = |filled: f32, colour| {
            let right = left + (width - 2.5) * filled;
            let (top, bottom) = (area.top(), area.bottom());
            let corners = [(left + slant, top), (right + slant, top), (right, bottom), (left, bottom)];
            painter.add(Shape::convex_polygon(corners.map(Pos2::from).to_vec(), colour, Stroke::NONE));
        };
        draw(1.0, TRACK);
        let filled = (share * cells as f32 - cell as f32).min(1.0);
        if filled > 0.05 {
            draw(filled, colour);
        }
    }
}

/// The `nth` of rows of one size that run down from `top`.
pub fn nth_row(top: Pos2, size: Vec2, nth: usize) -> Rect {
    Rect::from_min_size(top + vec2(0.0, size.y * nth as f32), size)
}

/// `turns` run clockwise from the top.
pub fn on_circle(centre: Pos2, radius: f32, turns: f32) -> Pos2 {
    centre + Vec2::angled((turns - 0.25) * std::f32::consts::TAU) * radius
}

pub fn arc(painter: &Painter, centre: Pos2, radius: f32, turns: Range<f32>, stroke: impl Into<Stroke>) {
    let steps = ((turns.end - turns.start) * 96.0).ceil().clamp(1.0, 96.0) as u32;
    let point = |step| on_circle(centre, radius, egui::lerp(turns.start..=turns.end, step as f32 / steps as f32));
    painter.line((0..=steps).map(point).collect(), stroke.into());
}

/// A soft ring of light that is brightest at `radius`; or a spot, if that is 0.
pub fn glow(painter: &Painter, centre: Pos2, radius: f32, spread: f32, colour: Color32) {
    const SIDES: u32 = 48;
    const FALLOFF: [(f32, f32); 7] =
        [(-1.0, 0.0), (-0.55, 0.15), (-0.25, 0.5), (0.0, 1.0), (0.25, 0.5), (0.55, 0.15), (1.0, 0.0)];
    let mut mesh = Mesh::default();
    for (ring, (offset, strength)) in (0..).zip(FALLOFF) {
        for side in 0..SIDES {
            let at = on_circle(centre, (radius + offset * spread).max(0.0), side as f32 / SIDES as f32);
            mesh.colored_vertex(at, colour.gamma_multiply(strength));
            if ring > 0 {
                let [this, next] = [side, (side + 1) % SIDES].map(|side| ring * SIDES + side);
                mesh.indices.extend([this, next, this - SIDES, next, next - SIDES, this - SIDES]);
            }
        }
    }
    painter.add(mesh);
}

/// A band that fades out to the left and the right.
pub fn faded_band(painter: &Painter, area: Rect, colour: Color32) {
    let stops = [(0.0, 0.0), (0.2, 1.0), (0.8, 1.0), (1.0, 0.0)];
    gradient_through(painter, area, &stops.map(|(along, strength)| (along, colour.gamma_multiply(strength))));
}

/// A notched arrowhead about `centre`, edged in black so that it reads on any sky.
pub fn arrowhead(painter: &Painter, centre: Pos2, way: Vec2, size: f32, colour: Color32) {
    let point = |ahead: f32, aside: f32| centre + (way * ahead + way.rot90() * aside) * size;
    let (tip, notch, wings) = (point(1.0, 0.0), point(-0.3, 0.0), [point(-0.7, -0.8), point(-0.7, 0.8)]);
    let outline = vec![tip, wings[0], notch, wings[1]];
    let shadow = Color32::from_black_alpha((f32::from(colour.a()) * 0.7) as u8);
    painter.add(Shape::closed_line(outline.clone(), Stroke::new(3.5, shadow)));
    // Two triangles that fan from the tip cover it, though it is not convex.
    let mut mesh = Mesh::default();
    outline.iter().for_each(|corner| mesh.colored_vertex(*corner, colour));
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    painter.add(mesh);
    painter.add(Shape::closed_line(outline, Stroke::new(1.0, colour)));
}

/// The background of a key's name.
pub fn keycap(area: Rect) -> Shape {
    let edge = Stroke::new(1.0, INK.gamma_multiply(0.55));
    egui::epaint::RectShape::new(area, 3.0, Color32::from_rgb(44, 54, 82), edge, egui::StrokeKind::Inside).into()
}

/// From one colour on the left to another on the right.
pub fn gradient(painter: &Painter, area: Rect, [left, right]: [Color32; 2]) {
    gradient_through(painter, area, &[(0.0, left), (1.0, right)]);
}

/// Each stop is a share of the width, and the colour there.
fn gradient_through(painter: &Painter, area: Rect, stops: &[(f32, Color32)]) {
    let mut mesh = Mesh::default();
    for (nth, &(along, colour)) in (0..).zip(stops) {
        [0.0, 1.0].into_iter().for_each(|down| mesh.colored_vertex(area.lerp_inside(vec2(along, down)), colour));
        if nth > 0 {
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| nth * 2 - 2 + corner));
        }
    }
    painter.add(mesh);
}

/// A panel that nothing shows through.
pub fn opaque_panel(area: Rect) -> Shape {
    Shape::Vec(vec![chamfered(area, PANEL, Stroke::NONE), panel(area, DIM)])
}
