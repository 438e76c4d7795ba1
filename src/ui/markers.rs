//! What is pinned to places in the world: points scored, threats out of view, the objective, and the reticle.

use super::theme::{self, AMBER, CYAN, GREEN, INK, RED, bold, text};
use crate::content::Task;
use crate::math::{Tick, flat, raised, seconds};
use crate::sim::{Event, Feat, Seen, Sim, Spot, Status};
use crate::view::View;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use glam::Vec3;

const POP_UP_SECONDS: f32 = 1.1;
const MAX_POP_UPS: usize = 10;

struct PopUp {
    words: String,
    colour: Color32,
    /// `None` stays beside the tug.
    at: Option<Spot>,
    since: Tick,
}

#[derive(Default)]
pub struct Markers {
    pop_ups: Vec<PopUp>,
}

/// Where a point of the world is in the picture, if it is in it.
pub fn on_screen(screen: Rect, view: &View, point: Vec3) -> Option<Pos2> {
    let (at, in_front) = view.project(point);
    (in_front && at.abs().max_element() < 0.97).then(|| screen.center() + vec2(at.x, -at.y) * screen.size() / 2.0)
}

impl Markers {
    pub fn absorb(&mut self, sim: &Sim, event: &Event) {
        let Event::Scored { feat, points, at } = *event else { return };
        let scored = sim.scenario().contest.is_some() && points > 0;
        let (words, colour, at) = match feat {
            Feat::NearMiss => ("NEAR MISS".to_owned(), CYAN, None),
            Feat::Token if scored => (format!("+{points}"), AMBER, None),
            Feat::Tower(_) | Feat::Warden if scored => {
                (format!("+{}", theme::number(points.into())), AMBER, Some(at + Vec3::Y * 6.0))
            }
            _ => return,
        };
        // One beside the tug replaces the last of its colour.
        self.pop_ups.retain(|old| {
            seconds(sim.now().since(old.since)) < POP_UP_SECONDS
                && (old.at.is_some() || at.is_some() || old.colour != colour)
        });
        if self.pop_ups.len() < MAX_POP_UPS {
            self.pop_ups.push(PopUp { words, colour, at: at.map(|at| sim.origin().spot(at)), since: sim.now() });
        }
    }

    pub fn draw(&self, painter: &Painter, screen: Rect, sim: &Sim, view: &View, gamepad: bool) {
        let tug = view.tug_position();
        for PopUp { words, colour, at, since } in &self.pop_ups {
            let age = seconds(sim.now().since(*since)) / POP_UP_SECONDS;
            let beside = vec2(if *colour == CYAN { -120.0 } else { 110.0 }, -20.0) * f32::from(at.is_none());
            if let Some(centre) =
                on_screen(screen, view, at.map_or(tug, |at| sim.origin().point(at))).filter(|_| age < 1.0)
            {
                let colour = colour.gamma_multiply((3.0 - age * 3.0).min(1.0));
                text(
                    painter,
                    centre + beside - vec2(0.0, age * 30.0),
                    Align2::CENTER_CENTER,
                    words,
                    bold(if at.is_some() { 22.0 } else { 16.0 }),
                    colour,
                );
            }
        }
        if let Some((at, colour)) = objective_place(sim) {
            pin(painter, screen, view, at, colour);
        }
        sim.for_each(|thing| {
            let homing = thing.prefab.charge.is_some() && (thing.armed || thing.prefab.seen_from.is_some());
            if (homing || thing.aiming.is_some()) && on_screen(screen, view, thing.pose.at).is_none() {
                arrow(painter, screen, view, thing.pose.at, RED, (22.0 - thing.pose.at.distance(tug) * 0.1).max(11.0));
            }
        });
        if let Some(head) =
            sim.hunter().map(|hunter| hunter.spine[0]).filter(|head| on_screen(screen, view, *head).is_none())
        {
            let (metres, bottom) = (flat(head - tug).length(), screen.center_bottom() - vec2(0.0, theme::MARGIN));
            let words = format!("{}  {metres:.0} m", hunter_name(sim));
            theme::caption(painter, bottom - vec2(0.0, 12.0), &words, if metres < 30.0 { AMBER } else { GREEN });
        }
        if !sim.tug().build_view && !sim.tug().is_wrecked() {
            let aimed =
                on_screen(screen, view, tug + raised(sim.tug().aim_direction() * sim.tuning().torch.range, 0.0));
            if let Some(centre) = if gamepad { aimed } else { painter.ctx().pointer_latest_pos() } {
                painter.circle_stroke(centre, 9.0, Stroke::new(3.5, Color32::from_black_alpha(110)));
                painter.circle(centre, 9.0, Color32::TRANSPARENT, Stroke::new(1.5, INK));
                painter.circle_filled(centre, 1.5, INK);
            }
        }
    }
}

fn hunter_name(sim: &Sim) -> String {
    sim.scenario().hunter.map(|hunter| sim.catalog()[hunter].title().to_uppercase()).unwrap_or_default()
}

/// Where the objective in hand is best met. It gives away nothing that the fog hides, apart from a beacon.
fn objective_place(sim: &Sim) -> Option<(Vec3, Color32)> {
    let (tug, origin) = (sim.tug().at, sim.origin());
    let nearest = |wanted: &dyn Fn(&Seen) -> bool, height: f32| {
        let mut best: Option<Vec3> = None;
        sim.for_each(|thing| {
            let distance = |at: Vec3| flat(at).distance(tug);
            if wanted(thing) && distance(thing.pose.at) < best.map_or(sim.fog(), distance) {
                best = Some(thing.pose.at + Vec3::Y * height);
            }
        });
        best
    };
    if let Some(hoop) = nearest(
        &|it| it.prefab.hoop.is_some() && !sim.is_active(it) && origin.chunk_at(it.pose.at.x) == origin.chunk_at(tug.x),
        0.0,
    ) {
        return Some((hoop, CYAN));
    }
    let objective = sim.objective()?.0;
    let at = match objective.task {
        Task::Topple | Task::Burn => nearest(&|it| it.whole && it.can_be_felled(), 9.0),
        Task::Rescue => return nearest(&|it| it.prefab.cage.is_some(), 6.0).map(|at| (at, GREEN)),
        Task::Destroy => nearest(
            &|it| Some(it.kind) == objective.prefab && it.whole && flat(it.pose.at).distance(tug) < sim.fog() / 2.0,
            12.0,
        ),
        Task::Gather | Task::Build
            if objective.task == Task::Gather
                || objective
                    .prefab
                    .is_some_and(|it| sim.catalog()[it].building.as_ref().is_some_and(|it| it.reclaims.is_some())) =>
        {
            let here = origin.tile_at(tug);
            let [low, high] = sim.limits();
            let heaps = sim.factory().rubble_near(here, 16);
            let heap = heaps
                .filter(|(tile, ..)| (low.x..=high.x).contains(&origin.tile_centre(*tile).x))
                .min_by_key(|(tile, ..)| tile.distance_squared(here));
            heap.map(|(tile, ..)| origin.tile_centre(tile) + Vec3::Y * 4.0)
        }
        Task::Light => {
            let dark = sim
                .factory()
                .landmarks(sim.catalog())
                .find(|(it, design)| design.beacon.is_some() && it.status == Status::Ghost);
            dark.map(|(beacon, _)| origin.point(beacon.top))
        }
        _ => None,
    };
    at.map(|at| (at, AMBER))
}

fn pin(painter: &Painter, screen: Rect, view: &View, at: Vec3, colour: Color32) {
    let Some(centre) = on_screen(screen, view, at) else { return arrow(painter, screen, view, at, colour, 12.0) };
    let corners = [(0.0, -9.0), (9.0, 0.0), (0.0, 9.0), (-9.0, 0.0)].map(|(x, y)| centre + vec2(x, y));
    painter.add(Shape::convex_polygon(corners.to_vec(), Color32::from_black_alpha(90), Stroke::new(2.0, colour)));
    let metres = flat(at - view.tug_position()).length();
    if metres > 40.0 {
        text(painter, centre + vec2(0.0, 13.0), Align2::CENTER_TOP, &format!("{metres:.0} m"), bold(13.0), colour);
    }
}

/// Points from the tug to something out of view, as on a map with ahead at the top.
fn arrow(painter: &Painter, screen: Rect, view: &View, at: Vec3, colour: Color32, size: f32) {
    let (offset, right) = (flat(at - view.tug_position()), flat(view.camera.right()));
    let way = vec2(offset.dot(right), offset.dot(right.perp())).normalized();
    let tip = screen.center() + way * screen.size() * vec2(0.36, 0.42);
    let corners = vec![tip + way * size, tip - way.rot90() * size * 0.7, tip + way.rot90() * size * 0.7];
    painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.5, Color32::from_black_alpha(160))));
}
