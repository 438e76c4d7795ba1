//! The settings page. It shows the rows that it is given, and knows nothing of what they set.

use super::prelude::*;

const ROW: f32 = 39.0;
const TABS_HEIGHT: f32 = 34.0;

/// At the right of a row.
const CONTROL_WIDTH: f32 = 290.0;
const ARROW_WIDTH: f32 = 36.0;

pub struct Options {
    pub tabs: Vec<String>,
    pub tab: usize,
    pub rows: Vec<OptionRow>,
    /// A row, and what its last change did besides, or why that was refused.
    pub note: Option<(usize, String)>,
    /// A key or button is awaited: the heading and the text that asks for it.
    pub prompt: Option<[String; 2]>,
}

pub struct OptionRow {
    pub name: String,
    pub about: String,
    pub shown: OptionControl,
}

/// The main key or button, and the spare.
type KeyNames = [Option<String>; 2];

pub enum OptionControl {
    Switch(bool),
    /// The value as text, and which of how many notches it is at.
    Pick(String, [usize; 2]),
    Slider(String, [usize; 2]),
    Keys(KeyNames),
    Reset,
}

pub(super) struct OptionsPage {
    pub options: Options,
    /// Which of a row's two keys is selected.
    pub cell: usize,
    pub is_side_panel: bool,
}

impl OptionsPage {
    /// What Confirm does on each row.
    pub fn choices(&self) -> Vec<Choice> {
        let change = |(row, it): (usize, &OptionRow)| match it.shown {
            OptionControl::Switch(on) => OptionChange::Set { row, notch: usize::from(!on) },
            OptionControl::Pick(_, [at, all]) => OptionChange::Set { row, notch: (at + 1) % all },
            OptionControl::Slider(_, [notch, _]) => OptionChange::Set { row, notch },
            OptionControl::Keys(_) => OptionChange::Bind { row, cell: self.cell },
            OptionControl::Reset => OptionChange::Reset,
        };
        self.options.rows.iter().enumerate().map(change).map(Choice::Setting).chain([Choice::Back]).collect()
    }

    pub fn adjust(&mut self, row: usize, by: i32) -> Option<OptionChange> {
        let [at, all] = match self.options.rows.get(row)?.shown {
            OptionControl::Switch(on) => [usize::from(on), 2],
            OptionControl::Pick(_, notches) | OptionControl::Slider(_, notches) => notches,
            OptionControl::Keys(_) => {
                self.cell = usize::from(by > 0);
                return None;
            }
            OptionControl::Reset => return None,
        };
        at.checked_add_signed(by as isize).filter(|notch| *notch < all).map(|notch| OptionChange::Set { row, notch })
    }

    pub fn hints(&self, selected: usize) -> Vec<(&'static str, &'static str)> {
        let own: &[_] = match self.options.rows.get(selected).map(|row| &row.shown) {
            _ if self.options.prompt.is_some() => return vec![("menu", "settings.hint.cancel")],
            Some(OptionControl::Keys(_)) => &[("confirm", "settings.hint.bind"), ("delete", "settings.hint.clear")],
            Some(OptionControl::Switch(_)) => &[("confirm", "menu.hint.switch")],
            Some(OptionControl::Pick(..) | OptionControl::Slider(..)) => &[("sideways", "settings.hint.change")],
            Some(OptionControl::Reset) | None => &[("confirm", "menu.hint.choose")],
        };
        [own, &[("cancel", "menu.back")]].concat()
    }

    pub fn draw(&mut self, menu: &mut MenuPainter, scroll: &mut Scroll) -> Option<Choice> {
        let tabs = menu.heading.with_min_y(menu.heading.bottom() - TABS_HEIGHT);
        let mut change = self.draw_tabs(menu, tabs);
        let body = menu.body.with_min_y(tabs.bottom() + 6.0);
        let list = body.with_max_x(body.left() + (body.width() * 0.66).max(620.0));
        let card = body.with_min_x(list.right() + 12.0).with_max_y(body.top() + 250.0).translate(vec2(0.0, 4.0));
        if let Some([heading, text]) = &self.options.prompt {
            let inner = menu.card(Rect::from_center_size(body.center(), vec2(620.0, 170.0)));
            menu.line(inner.with_min_y(inner.top() + 16.0), Align2::CENTER_TOP, heading, bold(30.0), AMBER);
            menu.line(inner.with_min_y(inner.top() + 76.0), Align2::CENTER_TOP, text, regular(18.0), INK);
            return None;
        }
        let (shown, back) = scroll.lay_out(menu, list, self.options.rows.len(), ROW);
        for (row, area) in shown {
            change = self.draw_row(menu, row, area).or(change);
        }
        if let Some(row) = self.options.rows.get(*menu.selected) {
            let inner = menu.card(card);
            let top = menu.line(inner, Align2::LEFT_TOP, &row.name, bold(21.0), INK).bottom() + 12.0;
            let note = self.options.note.as_ref().filter(|(row, _)| row == menu.selected);
            let (text, colour) = note.map_or((&row.about, DIM), |(_, note)| (note, AMBER));
            menu.paragraph(inner.with_min_y(top), text, 16.0, colour);
        }
        change.map(Choice::Setting).or(back)
    }

    pub fn draw_tabs(&self, menu: &MenuPainter, strip: Rect) -> Option<OptionChange> {
        let mut between = strip;
        if let [Some(previous), Some(next)] = ["page-previous", "page-next"].map(|slot| menu.controls.name(slot)) {
            between.min.x = menu.keycap(strip, Align2::LEFT_CENTER, previous).right() + 10.0;
            between.max.x = menu.keycap(strip, Align2::RIGHT_CENTER, next).left() - 10.0;
        }
        menu.painter.hline(between.x_range(), strip.bottom(), Stroke::new(1.0, HAIRLINE));
        let (width, mut chosen) = (between.width() / self.options.tabs.len() as f32, None);
        for (nth, name) in self.options.tabs.iter().enumerate() {
            let area = Rect::from_min_size(between.min + vec2(width * nth as f32, 0.0), vec2(width, strip.height()));
            let (response, is_open) = (menu.sense(area, ("tab", nth), Sense::CLICK), nth == self.options.tab);
            if is_open {
                menu.painter.rect_filled(area, 0.0, AMBER.gamma_multiply(0.12));
                menu.painter.rect_filled(area.with_min_y(area.bottom() - 2.5), 0.0, AMBER);
            }
            let colour = if is_open || response.hovered() { INK } else { DIM };
            menu.line(area.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER, name, bold(17.0), colour);
            chosen = chosen.or(response.clicked().then_some(OptionChange::Tab(nth)));
        }
        chosen
    }

    pub fn draw_row(&mut self, menu: &mut MenuPainter, row: usize, area: Rect) -> Option<OptionChange> {
        let OptionRow { name, shown, .. } = &self.options.rows[row];
        let clicked = menu.row(area, row).clicked();
        let control = area.with_min_x(area.right() - CONTROL_WIDTH).translate(vec2(-8.0, 0.0));
        let label = area.with_min_x(area.left() + 18.0).with_max_x(control.left() - 8.0);
        menu.line(label, Align2::LEFT_CENTER, name, bold(18.0), menu.text_colour(row));
        let notch = match shown {
            OptionControl::Switch(on) => {
                draw_switch(menu, control, *on, menu.text_colour(row));
                clicked.then_some(usize::from(!on))
            }
            OptionControl::Pick(text, notches) => draw_pick(menu, control, row, text, *notches),
            OptionControl::Slider(text, notches) => draw_slider(menu, control, row, text, *notches),
            OptionControl::Keys(names) => return draw_keys(menu, control, row, names, &mut self.cell),
            OptionControl::Reset => {
                MenuIcon::Retry.draw(&menu.painter, control.center(), 9.0, menu.text_colour(row));
                return clicked.then_some(OptionChange::Reset);
            }
        };
        notch.map(|notch| OptionChange::Set { row, notch })
    }
}

fn draw_switch(menu: &MenuPainter, area: Rect, on: bool, text_colour: Color32) {
    let slot = Rect::from_center_size(area.center() - vec2(26.0, 0.0), vec2(42.0, 20.0));
    menu.painter.rect_filled(slot, 10.0, if on { AMBER } else { TRACK });
    let thumb = slot.center() + vec2(if on { 11.0 } else { -11.0 }, 0.0);
    menu.painter.circle_filled(thumb, 7.0, if on { PANEL.to_opaque() } else { DIM });
    let text = menu.tr(if on { "menu.on" } else { "menu.off" });
    menu.line(area.with_min_x(slot.right() + 12.0), Align2::LEFT_CENTER, text, regular(17.0), text_colour);
}

/// Returns the notch that an arrow was clicked for.
fn draw_pick(menu: &MenuPainter, area: Rect, row: usize, text: &str, [at, all]: [usize; 2]) -> Option<usize> {
    let between = area.shrink2(vec2(ARROW_WIDTH, 0.0));
    menu.line(between.translate(vec2(0.0, -3.0)), Align2::CENTER_CENTER, text, regular(17.0), menu.text_colour(row));
    for notch in 0..all {
        let centre = between.center() + vec2((notch as f32 - (all - 1) as f32 / 2.0) * 14.0, 12.0);
        let colour = if notch == at { AMBER } else { TRACK };
        menu.painter.rect_filled(Rect::from_center_size(centre, vec2(11.0, 2.5)), 0.0, colour);
    }
    let halves = [(-1, area.with_max_x(area.center().x)), (1, area.with_min_x(area.center().x))];
    let clicked = halves.map(|(by, half)| {
        let next = at.checked_add_signed(by).filter(|next| *next < all);
        let response = menu.sense(half, (row, by), Sense::CLICK);
        let colour = match next {
            None => TRACK,
            Some(_) if response.hovered() => AMBER,
            Some(_) => menu.text_colour(row),
        };
        let centre = area.center() + vec2(by as f32 * (area.width() - ARROW_WIDTH) / 2.0, 0.0);
        let corners = [vec2(-4.0, -7.0), vec2(5.0, 0.0), vec2(-4.0, 7.0)].map(|it| centre + it * by as f32);
        menu.painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
        next.filter(|_| response.clicked())
    });
    clicked.into_iter().flatten().next()
}

/// Returns the notch that it was dragged to.
fn draw_slider(menu: &MenuPainter, area: Rect, row: usize, text: &str, [at, all]: [usize; 2]) -> Option<usize> {
    let track = Rect::from_center_size(area.center() - vec2(28.0, 0.0), vec2(area.width() - 84.0, 5.0));
    let last = (all - 1) as f32;
    meter(&menu.painter, track, at as f32 / last, AMBER);
    let thumb = track.lerp_inside(vec2(at as f32 / last, 0.5));
    menu.painter.rect_filled(Rect::from_center_size(thumb, vec2(7.0, 19.0)), 2.0, menu.text_colour(row));
    menu.line(area.with_min_x(track.right() + 10.0), Align2::RIGHT_CENTER, text, regular(17.0), menu.text_colour(row));
    let held =
        menu.sense(track.expand2(vec2(10.0, 15.0)), (row, "slider"), Sense::click_and_drag()).interact_pointer_pos()?;
    Some(egui::remap_clamp(held.x, track.x_range(), 0.0..=last).round() as usize).filter(|notch| *notch != at)
}

fn draw_keys(menu: &MenuPainter, area: Rect, row: usize, names: &KeyNames, focus: &mut usize) -> Option<OptionChange> {
    const CLEAR_WIDTH: f32 = 22.0;
    let mut change = None;
    for (cell, name) in names.iter().enumerate() {
        let size = vec2(area.width() / 2.0, area.height());
        let cap = Rect::from_min_size(area.min + vec2(size.x * cell as f32, 0.0), size).shrink2(vec2(4.0, 6.0));
        if menu.is_pointed_at(cap) {
            *focus = cell;
        }
        let (background, text, colour) = match name {
            Some(name) => (shapes::keycap(cap), name.as_str(), INK),
            None => (Shape::rect_filled(cap, 3.0, TRACK.gamma_multiply(0.4)), "–", DIM),
        };
        menu.painter.add(background);
        menu.line(cap.shrink2(vec2(CLEAR_WIDTH - 4.0, 0.0)), Align2::CENTER_CENTER, text, bold(15.0), colour);
        if row == *menu.selected && cell == *focus {
            menu.painter.rect_stroke(cap, 3.0, Stroke::new(2.0, AMBER), StrokeKind::Inside);
        }
        let key = menu.sense(cap, (row, "key", cell), Sense::CLICK);
        change = change.or(key.clicked().then_some(OptionChange::Bind { row, cell }));
        if name.is_some() && menu.ui.rect_contains_pointer(cap) {
            let clear = menu.sense(cap.with_min_x(cap.right() - CLEAR_WIDTH), (row, "clear", cell), Sense::CLICK);
            MenuIcon::Cross.draw(&menu.painter, clear.rect.center(), 6.0, if clear.hovered() { AMBER } else { DIM });
            change = clear.clicked().then_some(OptionChange::Unbind { row, cell }).or(change);
        }
    }
    change
}
