//! Draws a menu: the shade over the world, the page's heading and hints, and the pages that are plain rows.

use super::emblems::Emblem;
use super::menu_painter::{MenuPainter, ROW, ROW_WIDTH, nth_row, wash};
use super::picks::{draw_picks, kind_of, rank_of};
use super::{Choice, DialogKeys, Menu, Page, SaveLine, SaveListKind, logo, side_panel, tables};
use crate::sim::{Outcome, Sim};
use crate::ui::ControlNames;
use crate::ui::icons::Icon;
use crate::ui::theme::{AMBER, GREEN, INK, RED, regular};
use egui::{Align2, Color32, Painter, Rect, Ui, vec2};

const CARD_WIDTH: f32 = 440.0;

impl Menu {
    pub(in crate::ui) fn draw(
        &mut self,
        ui: &mut Ui,
        screen: Rect,
        sim: &Sim,
        controls: &ControlNames,
    ) -> Option<Choice> {
        let (hints, is_on_title) = (self.hints(), matches!(self.root(), Page::Title(_)));
        let Menu { page, choices, selected, scroll, .. } = self;
        let stage = &mut MenuPainter::new(ui, screen, sim, controls, selected);
        if let Page::Options(page) = page
            && page.is_side_panel
        {
            return side_panel::draw(page, stage, screen);
        }
        shade(&stage.painter, screen, stage.body, matches!(page, Page::Title(_)));
        stage.draw_hints(&hints);
        draw_heading(stage, page, is_on_title);
        let mut room = stage.body;
        let side = room.with_min_x(room.right() - CARD_WIDTH);
        let mut entered = None;
        match page {
            Page::Title(latest) => room = draw_title(stage, latest.as_ref(), choices.get(*stage.selected).copied()),
            Page::Scenarios | Page::Difficulty => return draw_picks(stage, scroll, choices),
            Page::Options(page) => return page.draw(stage, scroll),
            Page::Saves(list) => return list.draw(stage, scroll, choices),
            Page::Packs(list) => return list.draw(stage, scroll),
            Page::Pause => tables::draw_controls(stage, side),
            Page::Score(best) => tables::draw_results(stage, side.with_min_y(stage.heading.bottom() - 26.0), best),
            Page::Name(field) => {
                entered = field.draw(stage).then_some(Choice::SaveNamed);
                room.min.y += 76.0;
            }
            Page::Question(_, words) => {
                let above = room.with_max_y(room.bottom() - ROW * 2.0 - 24.0).with_max_x(room.left() + 820.0);
                room.min.y = stage.paragraph(above, words, 18.0, INK) + 24.0;
            }
            Page::CatchUp(catch_up) => room.min.y = catch_up.draw(stage) + 24.0,
            Page::Background => {}
        }
        let size = vec2(ROW_WIDTH, ROW.min(room.height() / choices.len() as f32));
        for (nth, choice) in choices.iter().enumerate() {
            let (emblem, words) = match (&*page, choice) {
                (Page::Question(DialogKeys(_, Some(yes)), _), Choice::Agree) => (Emblem::Of(Icon::Tick), stage.tr(yes)),
                _ => face(stage, *choice),
            };
            entered = entered.or(stage.button(nth_row(room.min, size, nth), nth, emblem, words).then_some(*choice));
        }
        entered
    }

    /// The slots of the controls that do something just now, each with the key of what it does.
    fn hints(&self) -> Vec<(&'static str, &'static str)> {
        let own: &[_] = match (&self.page, self.chosen()) {
            (Page::Options(page), _) => return page.hints(self.selected),
            (_, None) => &[],
            (_, Some(Choice::SwitchPack(_))) => &[("confirm", "menu.hint.switch"), ("sideways", "menu.hint.move")],
            (_, Some(Choice::OpenWorld(_) | Choice::Load(_) | Choice::SaveOver(_))) => {
                &[("confirm", "menu.hint.choose"), ("delete", "menu.delete")]
            }
            _ => &[("confirm", "menu.hint.choose")],
        };
        let out =
            self.cancel_choice().map(|way| ("cancel", if way == Choice::Back { "menu.back" } else { "menu.resume" }));
        own.iter().copied().chain(out).collect()
    }
}

fn draw_heading(stage: &MenuPainter, page: &Page, is_on_title: bool) {
    let (scenario, tr) = (stage.sim.scenario().name.as_str(), |key| stage.tr(key));
    let (heading, colour, line) = match (page, stage.sim.progress().outcome) {
        (Page::Title(_), _) => return,
        (Page::Scenarios, _) => ("menu.scenarios.heading", INK, tr("menu.scenarios.line")),
        (Page::Difficulty, _) if is_on_title => ("menu.new.heading", INK, tr("menu.new.line")),
        (Page::Difficulty, _) => ("menu.difficulty.heading", INK, tr("menu.difficulty.line")),
        (Page::Pause, _) => ("menu.pause.heading", INK, scenario),
        (Page::Options(_), _) => ("settings.heading", INK, ""),
        (Page::Score(_), Outcome::Won) => ("menu.score.won", GREEN, scenario),
        (Page::Score(_), _) => ("menu.score.wrecked", RED, scenario),
        (Page::Saves(list), _) if list.listing == SaveListKind::Named => {
            ("menu.save.heading", INK, tr("menu.save.line"))
        }
        (Page::Saves(list), _) if list.lines.is_empty() => ("menu.load.heading", INK, tr("menu.load.none")),
        (Page::Saves(list), _) if list.listing == SaveListKind::Worlds => {
            ("menu.load.heading", INK, tr("menu.load.worlds"))
        }
        (Page::Saves(_), _) => ("menu.load.heading", INK, tr("menu.load.line")),
        (Page::Packs(list), _) if list.lines.is_empty() => ("menu.packs.heading", INK, tr("menu.packs.none")),
        (Page::Packs(_), _) => ("menu.packs.heading", INK, tr("menu.packs.line")),
        (Page::Name(_), _) => ("menu.save.heading", INK, tr("menu.save.name")),
        (Page::Question(DialogKeys(heading, _), _), _) => (*heading, INK, ""),
        (Page::CatchUp(catch_up), _) if catch_up.is_over() => ("menu.away.over", INK, scenario),
        (Page::CatchUp(_), _) => ("menu.away.heading", INK, scenario),
        (Page::Background, _) => ("menu.background.heading", INK, tr("menu.background.line")),
    };
    stage.draw_heading(tr(heading), colour, line);
}

/// Returns the room for its rows.
fn draw_title(stage: &MenuPainter, latest: Option<&SaveLine>, chosen: Option<Choice>) -> Rect {
    let (body, top) = (stage.body, stage.heading.top() - 14.0);
    let height = (body.bottom() - top) * 0.3;
    let logo = Rect::from_min_size(egui::pos2(body.left() - 24.0, top), vec2(height * logo::SHAPE, height));
    logo::draw(&stage.painter, logo);
    let motto = Rect::from_min_size(egui::pos2(body.left() + 18.0, logo.bottom() + 4.0), vec2(logo.width(), 24.0));
    stage.line(motto, Align2::LEFT_CENTER, stage.tr("menu.motto"), regular(18.0), INK);

    let about = match chosen {
        Some(Choice::Continue) => latest.map(|latest| latest.in_brief(stage.catalog)).unwrap_or_default(),
        Some(Choice::New(scenario)) => stage.catalog[scenario].about.clone(),
        Some(Choice::OpenLoad) => stage.tr("menu.load.about").into(),
        Some(Choice::OpenScenarios) => stage.tr("menu.scenarios.line").into(),
        Some(Choice::OpenSettings) => stage.tr("menu.settings.about").into(),
        Some(Choice::OpenPacks) => stage.tr("menu.packs.about").into(),
        _ => String::new(),
    };
    let foot = body.with_min_y(body.bottom() - 26.0).with_max_x(body.left() + 760.0);
    stage.line(foot, Align2::LEFT_CENTER, &about, regular(16.0), AMBER);
    body.with_min_y(motto.bottom() + 22.0).with_max_y(foot.top() - 8.0)
}

pub(super) fn face<'a>(stage: &MenuPainter<'a>, choice: Choice) -> (Emblem, &'a str) {
    let (emblem, key) = match choice {
        Choice::Play(id) => return (kind_of(stage, id).0, &stage.catalog[id].name),
        Choice::PlayAt(_, id) | Choice::SetDifficulty(id) => return (rank_of(stage, id), &stage.catalog[id].name),
        Choice::Continue => (Emblem::Play, "menu.continue"),
        Choice::New(_) => (Emblem::Plus, "menu.new"),
        Choice::Resume => (Emblem::Play, "menu.resume"),
        Choice::OpenMap => (Emblem::Of(Icon::Ring), "menu.map"),
        Choice::OpenSave | Choice::NewSave | Choice::SaveNamed | Choice::SaveOver(_) => (Emblem::Save, "menu.save"),
        Choice::OpenLoad | Choice::OpenWorld(_) | Choice::Load(_) => (Emblem::Load, "menu.load"),
        Choice::QuickSave => (Emblem::Save, "menu.save.quick"),
        Choice::QuickLoad => (Emblem::Load, "menu.load.quick"),
        Choice::OpenScenarios => (Emblem::Flag, "menu.scenarios"),
        Choice::OpenDifficulty => (Emblem::Rank(3), "menu.difficulty"),
        Choice::OpenSettings | Choice::Setting(_) => (Emblem::Sliders, "menu.settings"),
        Choice::OpenStereo => (Emblem::Goggles, "stereo.open"),
        Choice::OpenPacks | Choice::SwitchPack(_) | Choice::MovePack(..) => (Emblem::Layers, "menu.packs"),
        Choice::Background => (Emblem::Moon, "menu.background"),
        Choice::Retry if stage.sim.scenario().contest.is_some() => (Emblem::Again, "menu.retry"),
        Choice::Retry => (Emblem::Again, "menu.start-over"),
        Choice::Reroll => (Emblem::Die, "menu.reroll"),
        Choice::Title => (Emblem::Home, "menu.title"),
        Choice::Quit => (Emblem::Power, "menu.quit"),
        Choice::Delete(_) => (Emblem::Cross, "menu.delete"),
        Choice::Agree | Choice::Back => (Emblem::Back, "menu.back"),
        Choice::PlayNow => (Emblem::Play, "menu.away.stop"),
    };
    (emblem, stage.tr(key))
}

/// Darkest on the left, under the words. The title screen leaves the right of its scene clear.
fn shade(painter: &Painter, screen: Rect, body: Rect, is_title: bool) {
    let stops = match is_title {
        true => [(screen.left(), 0.9), (body.left() + 260.0, 0.78), (body.left() + 860.0, 0.0), (screen.right(), 0.0)],
        false => [(screen.left(), 0.93), (body.left(), 0.93), (body.center().x, 0.86), (screen.right(), 0.5)],
    };
    for pair in stops.windows(2) {
        let colours = [pair[0].1, pair[1].1].map(|opacity| Color32::from_rgb(4, 7, 16).gamma_multiply(opacity));
        wash(painter, screen.with_min_x(pair[0].0).with_max_x(pair[1].0), colours);
    }
}
