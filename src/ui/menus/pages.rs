//! Draws a menu: the shade over the world, the page's heading and hints, and the pages that are plain rows.

use super::labels::label_of;
use super::menu::Page;
use super::menu_painter::ROW;
use super::pickers::draw_picker;
use super::prelude::*;
use super::{DialogKeys, Menu, SaveLine, SaveListKind, cards, logo, side_panel};

const CARD_WIDTH: f32 = 440.0;

pub fn draw_menu(state: &mut Menu, ui: &mut Ui, screen: Rect, sim: &Sim, controls: &ControlNames) -> Option<Choice> {
    let (hints, is_on_title) = (hints(state), matches!(state.root(), Page::Title(_)));
    let Menu { page, choices, selected, scroll, .. } = state;
    let menu = &mut MenuPainter::new(ui, screen, sim, controls, selected);
    if let Page::Options(page) = page
        && page.is_side_panel
    {
        return side_panel::draw(page, menu, screen);
    }
    dim_world(&menu.painter, screen, menu.body, matches!(page, Page::Title(_)));
    menu.draw_hints(&hints);
    draw_heading(menu, page, is_on_title);
    let mut rect = menu.body;
    let side = rect.with_min_x(rect.right() - CARD_WIDTH);
    let mut entered = None;
    match page {
        Page::Title(latest) => rect = draw_title(menu, latest.as_ref(), choices.get(*menu.selected).copied()),
        Page::Scenarios | Page::Difficulty => return draw_picker(menu, scroll, choices),
        Page::Options(page) => return page.draw(menu, scroll),
        Page::Saves(list) => return list.draw(menu, scroll, choices),
        Page::Packs(list) => return list.draw(menu, scroll),
        Page::Pause => cards::draw_controls(menu, side),
        Page::Score(best) => cards::draw_results(menu, side.with_min_y(menu.heading.bottom() - 26.0), best),
        Page::Name(field) => {
            entered = field.draw(menu).then_some(Choice::SaveNamed);
            rect.min.y += 76.0;
        }
        Page::Dialog(_, text) => {
            let above = rect
                .with_max_y(rect.bottom() - ROW * choices.len().max(2) as f32 - 24.0)
                .with_max_x(rect.left() + 820.0);
            rect.min.y = menu.paragraph(above, text, 18.0, INK) + 24.0;
        }
        Page::CatchUp(catch_up) => rect.min.y = catch_up.draw(menu) + 24.0,
        Page::Background => {}
    }
    let size = vec2(ROW_WIDTH, ROW.min(rect.height() / choices.len() as f32));
    for (nth, choice) in choices.iter().enumerate() {
        let (icon, text) = match (&*page, choice) {
            (Page::Dialog(DialogKeys(_, Some(yes)), _), Choice::Agree) => (MenuIcon::Of(Icon::Check), menu.tr(yes)),
            _ => label_of(menu, *choice),
        };
        entered = entered.or(menu.button(nth_row(rect.min, size, nth), nth, icon, text).then_some(*choice));
    }
    entered
}

/// The slots of the controls that do something just now, each with the key of what it does.
fn hints(state: &Menu) -> Vec<(&'static str, &'static str)> {
    let is_save = matches!(state.delete_choice(), Some(Choice::Delete(_)));
    let own: &[_] = match (&state.page, state.chosen()) {
        (Page::Options(page), _) => return page.hints(state.selected),
        (_, None) => &[],
        (_, Some(Choice::SwitchPack(_))) => &[("confirm", "menu.hint.switch"), ("sideways", "menu.hint.move")],
        _ if is_save => &[("confirm", "menu.hint.choose"), ("delete", "menu.delete")],
        _ => &[("confirm", "menu.hint.choose")],
    };
    let cancel = state.cancel_choice().map(|it| if it == Choice::Back { "menu.back" } else { "menu.resume" });
    own.iter().copied().chain(cancel.map(|key| ("cancel", key))).collect()
}

fn draw_heading(menu: &MenuPainter, page: &Page, is_on_title: bool) {
    let (scenario, tr) = (menu.sim.scenario().name.as_str(), |key| menu.tr(key));
    let (heading, colour, line) = match (page, menu.sim.progress().outcome) {
        (Page::Title(_), _) => return,
        (Page::Scenarios, _) => ("menu.scenarios.heading", INK, tr("menu.scenarios.line")),
        (Page::Difficulty, _) if is_on_title => ("menu.new.heading", INK, tr("menu.new.line")),
        (Page::Difficulty, _) => ("menu.difficulty.heading", INK, tr("menu.difficulty.line")),
        (Page::Pause, _) => ("menu.pause.heading", INK, scenario),
        (Page::Options(_), _) => ("settings.heading", INK, ""),
        (Page::Score(_), Outcome::Won) => ("menu.score.won", GREEN, scenario),
        (Page::Score(_), _) if !menu.sim.tug().is_wrecked() => {
            ("menu.score.lost", RED, menu.sim.last_line().map_or(scenario, |it| &it.text))
        }
        (Page::Score(_), _) => ("menu.score.wrecked", RED, scenario),
        (Page::Saves(list), _) => match list.listing {
            SaveListKind::Named => ("menu.save.heading", INK, tr("menu.save.line")),
            _ if list.lines.is_empty() => ("menu.load.heading", INK, tr("menu.load.none")),
            SaveListKind::Worlds => ("menu.load.heading", INK, tr("menu.load.worlds")),
            SaveListKind::World(_) => ("menu.load.heading", INK, tr("menu.load.line")),
        },
        (Page::Packs(list), _) if list.lines.is_empty() => ("menu.packs.heading", INK, tr("menu.packs.none")),
        (Page::Packs(_), _) => ("menu.packs.heading", INK, tr("menu.packs.line")),
        (Page::Name(_), _) => ("menu.save.heading", INK, tr("menu.save.name")),
        (Page::Dialog(DialogKeys(heading, _), _), _) => (*heading, INK, ""),
        (Page::CatchUp(catch_up), _) if catch_up.is_over() => ("menu.away.over", INK, scenario),
        (Page::CatchUp(_), _) => ("menu.away.heading", INK, scenario),
        (Page::Background, _) => ("menu.background.heading", INK, tr("menu.background.line")),
    };
    menu.draw_heading(tr(heading), colour, line);
}

/// Returns the space for its rows.
fn draw_title(menu: &MenuPainter, latest: Option<&SaveLine>, chosen: Option<Choice>) -> Rect {
    let (body, top) = (menu.body, menu.heading.top() - 14.0);
    let height = (body.bottom() - top) * 0.3;
    let logo = Rect::from_min_size(egui::pos2(body.left() - 24.0, top), vec2(height * logo::ASPECT_RATIO, height));
    logo::draw(&menu.painter, logo);
    let tagline = Rect::from_min_size(egui::pos2(body.left() + 18.0, logo.bottom() + 4.0), vec2(logo.width(), 24.0));
    menu.line(tagline, Align2::LEFT_CENTER, menu.tr("menu.motto"), regular(18.0), INK);

    let about = match chosen {
        Some(Choice::Continue) if let Some(it) = latest => format!("{}  ·  {}", it.name, it.details(menu.catalog)),
        Some(Choice::New(scenario)) => menu.catalog[scenario].about.clone(),
        Some(Choice::OpenLoad) => menu.tr("menu.load.about").into(),
        Some(Choice::OpenScenarios) => menu.tr("menu.scenarios.line").into(),
        Some(Choice::OpenSettings) => menu.tr("menu.settings.about").into(),
        Some(Choice::OpenPacks) => menu.tr("menu.packs.about").into(),
        _ => String::new(),
    };
    let foot = body.with_min_y(body.bottom() - 26.0).with_max_x(body.left() + 760.0);
    menu.line(foot, Align2::LEFT_CENTER, &about, regular(16.0), AMBER);
    body.with_min_y(tagline.bottom() + 22.0).with_max_y(foot.top() - 8.0)
}

/// Darkest on the left, under the text. The title screen leaves the right of its scene clear.
fn dim_world(painter: &Painter, screen: Rect, body: Rect, is_title: bool) {
    let stops = match is_title {
        true => [(screen.left(), 0.9), (body.left() + 260.0, 0.78), (body.left() + 860.0, 0.0), (screen.right(), 0.0)],
        false => [(screen.left(), 0.93), (body.left(), 0.93), (body.center().x, 0.86), (screen.right(), 0.5)],
    };
    for pair in stops.windows(2) {
        let colours = [pair[0].1, pair[1].1].map(|opacity| Color32::from_rgb(4, 7, 16).gamma_multiply(opacity));
        shapes::gradient(painter, screen.with_min_x(pair[0].0).with_max_x(pair[1].0), colours);
    }
}
