//! The toolbar's row of controls, and the line of help above it.

use super::prelude::*;
use super::{building_markers, palette, status, tool_notes};

/// The space that one line takes over the bar.
pub const LINE_HEIGHT: f32 = 40.0;
const CALLOUT_HEIGHT: f32 = 30.0;

/// During these objectives, the button that leaves build view is highlighted.
const IN_FLIGHT: [Task; 6] = [Task::Topple, Task::Burn, Task::Gather, Task::Destroy, Task::Thread, Task::Link];

/// The keys of the lines that name the controls which matter now.
fn hint_keys(build: &BuildPainter) -> Vec<&'static str> {
    let on_pad = |key| build.gamepad.then_some(key);
    let on_keys = |key| (!build.gamepad).then_some(key);
    let (lays_lane, is_mirror_bound) =
        (build.tools.lays_lane(build.sim), build.params.controls.name("mirror").is_some());
    let mirror = if build.gamepad && !is_mirror_bound { "tools.hint.mirror-on-pad" } else { "tools.hint.mirror" };
    let hints: &[_] = match (build.state.window, &build.tools.tool) {
        (Some(window), _) => &[
            on_pad("works.hint.point"),
            Some("works.hint.choose"),
            on_pad(if window == BuildWindow::Library { "works.hint.scroll-rows" } else { "works.hint.step" }),
            on_pad("works.hint.next-window"),
            Some("works.hint.scroll"),
            Some("works.hint.close"),
        ],
        (_, Tool::Select) => &[
            on_pad("works.hint.pick"),
            on_pad("works.hint.point"),
            on_pad("works.hint.inspect").or(Some("works.hint.pick-or-inspect")),
            Some("works.hint.pan"),
            Some("works.hint.zoom"),
            on_keys("works.hint.turn-view"),
            on_keys("works.hint.pipette"),
        ],
        (_, tool) => &[
            on_pad("works.hint.point"),
            Some(match tool {
                Tool::Place(_) if lays_lane => "tools.hint.lay-lane",
                Tool::Place(_) => "works.hint.place",
                Tool::Paste(_) => "works.hint.paste",
                Tool::Pin(_) | Tool::Link => "works.hint.choose",
                _ => "works.hint.apply",
            }),
            (matches!(tool, Tool::Place(_) | Tool::Paste(_)) && !lays_lane).then_some("works.hint.rotate"),
            matches!(tool, Tool::Paste(_)).then_some(mirror),
            Some("works.hint.put-down"),
            Some("works.hint.pan"),
            Some("works.hint.zoom"),
        ],
    };
    hints.iter().copied().flatten().collect()
}

pub fn draw_controls(build: &mut BuildPainter, ui: &mut Ui) {
    const POINTS: f32 = 13.0;
    right_aligned(ui, |ui| {
        let fly = build.params.controls.fill(build.tr("works.fly"));
        shrink_row_to_fit(ui, [fly.as_str()].into_iter(), ui.available_width() * 0.75);
        let chip = ui.scope(|ui| build.button(ui, &fly, false, build.tr("works.fly.help")));
        if build.sim.objective().is_some_and(|(it, _)| IN_FLIGHT.contains(&it.task)) {
            highlight(ui, chip.response.rect);
        }
        if chip.inner {
            build.state.requests.push(BuildRequest::LeaveBuildView);
        }
        let (rect, painter) = (ui.available_rect_before_wrap(), ui.painter());
        let BuildPainter { sim, view, gamepad, params, .. } = *build;
        let hud = HudPainter::new(ui, FrameContext { screen: rect, sim, view, controls: params.controls, gamepad });
        let hints = Vec::from_iter(hint_keys(build).into_iter().map(|key| build.tr(key))).join("      ");
        let line = |points| hud.layout(&hints, regular(points), DIM, f32::INFINITY);
        let line = line(scaled_size(POINTS, (rect.width() - 24.0) / line(POINTS).size().x));
        painter.galley(rect.left_center() - vec2(0.0, line.size().y / 2.0), line, DIM);
    });
}

fn would_find_no_rubble(build: &BuildPainter) -> bool {
    let [ghost] = build.view.cursor.ghosts[..] else { return false };
    let reach = design_of(build.sim, ghost.prefab).and_then(|design| design.reclaims);
    let heaps = |tiles| build.sim.factory().rubble_near(ghost.tile, tiles).map(|(tile, ..)| tile);
    reach.is_some_and(|tiles| !heaps(tiles).any(|heap| heap.is_within(tiles, ghost.tile)))
}

/// What a click would do, or what is holding the objective up.
fn click_preview(build: &BuildPainter) -> Option<(String, Color32)> {
    let (sim, catalog, cursor) = (build.sim, build.sim.catalog(), &build.view.cursor);
    // The masts that a lane only links from are not counted.
    let changed = if build.tools.lays_lane(sim) { 0 } else { cursor.targets.len() };
    let allowed = cursor.ghosts.iter().filter(|ghost| ghost.refusal.is_none()).count() + changed;
    let refusal = cursor.ghosts.iter().find_map(|ghost| ghost.refusal).filter(|_| allowed == 0);
    let short = cursor.cost.iter().find(|(resource, amount)| sim.owned(*resource) < u64::from(*amount));
    let in_hand = build.tools.placing().map(|prefab| catalog[prefab].title());
    let pointed_at = cursor.tile.and_then(|tile| sim.factory().building_on(tile));
    let can_add_floor =
        pointed_at.is_some_and(|it| Some(it.prefab) == build.tools.placing() && it.planned < sim.top_level(it.prefab));
    let refund = || describe::goods_list(sim, &cursor.refund);
    Some(match (&build.tools.tool, refusal) {
        (Tool::Pin(resource), _) => (describe::tr_goods(sim, "works.guide.pin", *resource), INK),
        (Tool::Link, _) => (build.tr("tools.guide.link").into(), INK),
        (_, Some(refusal)) => (describe::refusal(sim, refusal), build.colour(Signal::Bad)),
        _ if would_find_no_rubble(build) => (build.tr("works.guide.no-rubble").into(), build.colour(Signal::Fair)),
        _ if !cursor.cost.is_empty() => {
            let what = in_hand.map_or_else(|| describe::buildings(sim, allowed), |name| format!("{allowed} × {name}"));
            let what = match build.tools.tool {
                Tool::Upgrade => catalog.tr_with("works.guide.add-floor", &[("what", &what)]),
                _ => what,
            };
            let cost = describe::goods_list(sim, &cursor.cost);
            let Some(goods) = short.map(|(resource, _)| describe::resource_name(sim, *resource)) else {
                return Some((catalog.tr_with("works.guide.cost", &[("what", &what), ("cost", &cost)]), INK));
            };
            let text = catalog.tr_with("works.guide.short", &[("what", &what), ("cost", &cost), ("goods", &goods)]);
            (text, build.colour(Signal::Fair))
        }
        _ if !cursor.refund.is_empty() => (catalog.tr_with("works.guide.refund", &[("refund", &refund())]), INK),
        _ if build.tools.lays_lane(sim) && cursor.tile.is_some() => return None,
        (Tool::Place(_), _) if allowed == 0 && can_add_floor => (build.tr("works.guide.same-kind").into(), INK),
        (Tool::Place(_), _) if allowed == 0 => (catalog.tr_with("works.guide.place", &[("building", &in_hand?)]), INK),
        (Tool::Select, _) if build.tools.overlay == Overlay::Yield => (build.tr("works.legend.yield").into(), DIM),
        (Tool::Select, _) if build.tools.selection().is_empty() => {
            let prefab = sim.objective().filter(|(it, _)| it.task == Task::Build)?.0.prefab?;
            let ghost = sim.factory().buildings().find(|it| it.prefab == prefab && it.status == Status::Ghost)?;
            let cause = status::construction_delay(sim, &sim.factory().inspect(sim.tuning(), ghost.tile)?)?;
            let text =
                catalog.tr_with("works.guide.waiting", &[("building", &catalog[prefab].title()), ("cause", &cause)]);
            (text, build.colour(Signal::Cool))
        }
        _ => return None,
    })
}

/// Above the toolbar: a callout on what the objective wants, and a line about what the pointer is over.
pub fn draw_caption(build: &mut BuildPainter, ui: &Ui, bar: Rect) {
    let is_clear = build.state.window.is_none();
    let callout = build.highlighted.filter(|_| is_clear).map(|(tile, nth)| draw_callout(build, ui, bar, tile, nth));
    let foot = bar.center_top() - vec2(0.0, 12.0 + callout.map_or(0.0, |()| CALLOUT_HEIGHT + 6.0));
    let help = build.help.take().map(|help| (help, INK));
    let legend = building_markers::legend(build.tools.overlay);
    if help.is_none() && is_clear && build.tools.tool == Tool::Select && !legend.is_empty() {
        return draw_legend(build, ui, foot, legend);
    }
    let lines = match help {
        Some(help) => vec![help],
        None if is_clear => click_preview(build).into_iter().chain(tool_notes::notes(build)).collect(),
        None => Vec::new(),
    };
    let mut text = LayoutJob { wrap: TextWrapping::wrap_at_width(bar.width() - 40.0), ..LayoutJob::default() };
    for (nth, (line, colour)) in lines.iter().enumerate() {
        let (line, points) = if nth == 0 { (line.clone(), 15.0) } else { (format!("\n{line}"), 14.0) };
        text.append(&line, 0.0, TextFormat::simple(regular(points), *colour));
    }
    if !lines.is_empty() {
        caption(ui.painter(), foot, ui.painter().layout_job(text));
    }
}

fn draw_callout(build: &BuildPainter, ui: &Ui, bar: Rect, tile: Rect, nth: usize) {
    let catalog = build.sim.catalog();
    let text = match build.gamepad {
        true => build.params.controls.fill(catalog.tr("works.guide.pick-on-pad")),
        false if nth < palette::NUMBERED => catalog.tr_with("works.guide.pick-by-digit", &[("digit", &(nth + 1))]),
        false => catalog.tr("works.guide.pick").to_owned(),
    };
    let text = ui.painter().layout_no_wrap(text, bold(15.0), Color32::BLACK);
    let size = vec2(text.size().x + 20.0, CALLOUT_HEIGHT - 4.0);
    let left = (tile.center().x - size.x / 2.0).min(bar.right() - size.x).max(bar.left());
    let callout = Rect::from_min_size(Pos2::new(left, bar.top() - CALLOUT_HEIGHT), size);
    let root = Pos2::new(tile.center().x, callout.bottom() - 1.0);
    let point = vec![root - vec2(10.0, 0.0), root + vec2(10.0, 0.0), tile.center_top()];
    ui.painter().rect_filled(callout, 3.0, AMBER);
    ui.painter().add(Shape::convex_polygon(point, AMBER, Stroke::NONE));
    ui.painter().galley(callout.center() - text.size() / 2.0, text, Color32::BLACK);
}

fn draw_legend(build: &BuildPainter, ui: &Ui, foot: Pos2, entries: &[(Signal, &'static str)]) {
    const SIGN: f32 = 20.0;
    const GAP: f32 = 22.0;
    let painter = ui.painter();
    let lines: Vec<_> =
        entries.iter().map(|(_, key)| painter.layout_no_wrap(build.tr(key).into(), regular(15.0), INK)).collect();
    let width = lines.iter().map(|line| line.size().x + SIGN + GAP).sum::<f32>() - GAP;
    let area = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width, 18.0));
    painter.add(opaque_panel(area.expand2(vec2(12.0, 6.0))));
    let mut at = area.left_center();
    for ((signal, _), line) in entries.iter().zip(lines) {
        let size = line.size();
        signal_icon(painter, at + vec2(7.0, 0.0), *signal, build.colour(*signal));
        painter.galley(at + vec2(SIGN, -size.y / 2.0), line, INK);
        at.x += size.x + SIGN + GAP;
    }
}
