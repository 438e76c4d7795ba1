//! Draws the load that each piece of a standing tower bears.

use super::items::raycast;
use crate::editor::prelude::*;
use crate::editor::widgets::Viewport;
use crate::sim::{Id, PieceLoad};
use egui::{Align2, Painter, vec2};

/// From no load to the greatest in the tower.
const RAMP: [Color32; 4] = [
    Color32::from_rgb(48, 96, 255),
    Color32::from_rgb(64, 224, 200),
    Color32::from_rgb(255, 224, 64),
    Color32::from_rgb(255, 128, 32),
];

/// The pieces of every tower that stands.
pub fn standing_pieces(sim: &Sim) -> Vec<(Id, PieceLoad)> {
    let mut towers = Vec::new();
    sim.for_each(|it| towers.extend((!it.cubes.is_empty()).then_some(it.id)));
    towers.into_iter().flat_map(|id| sim.piece_loads(id).into_iter().map(move |piece| (id, piece))).collect()
}

pub fn piece_at(pieces: &[(Id, PieceLoad)], ray: Ray) -> Option<&(Id, PieceLoad)> {
    let hits = pieces.iter().filter_map(|it| Some((raycast(ray, it.1.pose, it.1.size / 2.0)?, it)));
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, piece)| piece)
}

fn tonnes(kilograms: i64) -> String {
    format!("{:.*} t", usize::from(kilograms < 100_000), kilograms as f64 / 1000.0)
}

pub fn describe_load(piece: &PieceLoad) -> String {
    let (kind, load) = (piece.kind, tonnes(piece.kilograms));
    match piece.share {
        Some(share) => format!("{kind:?}: {load}, and {:.0}% of the stress that breaks it", share * 100.0),
        None => format!("{kind:?}: {load}, its own weight"),
    }
}

fn ramp(share: f32) -> Color32 {
    let at = share.clamp(0.0, 1.0) * (RAMP.len() - 1) as f32;
    let nth = (at as usize).min(RAMP.len() - 2);
    RAMP[nth].lerp_to_gamma(RAMP[nth + 1], at - nth as f32)
}

/// Each piece that bears load is a coloured box, painted from the back. The key goes in the corner of `area`.
pub fn draw_load(painter: &Painter, viewport: Viewport, area: Rect, pieces: &[(Id, PieceLoad)]) {
    let eye = viewport.view.camera.head().at;
    let mut bearing = Vec::from_iter(pieces.iter().map(|(_, piece)| piece).filter(|it| it.share.is_some()));
    let Some(most) = bearing.iter().map(|it| it.kilograms).max() else { return };
    bearing.sort_by(|a, b| b.pose.at.distance(eye).total_cmp(&a.pose.at.distance(eye)));
    for piece in bearing {
        let colour = if piece.share > Some(1.0) { theme::RED } else { ramp(piece.kilograms as f32 / most as f32) };
        let from_piece = piece.pose.inverse_transform_point(eye);
        for nth in (0..3).filter(|nth| from_piece[*nth].abs() > piece.size[*nth] / 2.0) {
            let [out, one, other] = [0, 1, 2].map(|turn| Vec3::AXES[(nth + turn) % 3] * piece.size / 2.0);
            let corners = [one + other, one - other, -one - other, other - one].into_iter();
            let face =
                corners.map(|it| viewport.point(piece.pose.transform_point(out * from_piece[nth].signum() + it)));
            let Some(face) = face.collect::<Option<Vec<_>>>() else { continue };
            // A mesh and single lines, since the outline of a thin polygon grows spikes.
            let mut mesh = egui::Mesh::default();
            face.iter().for_each(|at| mesh.colored_vertex(*at, colour.gamma_multiply([0.5, 0.62, 0.42][nth])));
            mesh.indices = vec![0, 1, 2, 0, 2, 3];
            painter.add(mesh);
            (0..4).for_each(|nth| _ = painter.line_segment([face[nth], face[(nth + 1) % 4]], (1.0, colour)));
        }
    }
    let key = Rect::from_min_size(area.left_bottom() + vec2(16.0, -172.0), vec2(10.0, 100.0));
    for nth in 0..key.height() as usize {
        painter.hline(key.x_range(), key.bottom() - nth as f32, (1.5, ramp(nth as f32 / key.height())));
    }
    for (at, words) in [(key.right_top(), tonnes(most)), (key.right_bottom(), "0 t".into())] {
        theme::text(painter, at + vec2(6.0, 0.0), Align2::LEFT_CENTER, &words, theme::regular(13.0), theme::INK);
    }
}
