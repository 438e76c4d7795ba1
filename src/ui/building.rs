//! Build view's interface: the palette, a building's panel, and the reasons that buildings stall.

use super::Request;
use super::markers::on_screen;
use super::theme::{self, AMBER, CYAN, DIM, GREEN, INK, MARGIN, PANEL, RED, bold, regular};
use crate::content::{Goods, PrefabId, ResourceId};
use crate::sim::{BuildingInfo, Refusal, Sim, Status};
use crate::view::View;
use egui::{Align2, Color32, Rect, RichText, Sense, Stroke, Ui, vec2};

const TILE_SIZE: egui::Vec2 = vec2(90.0, 46.0);
const TILES_A_ROW: usize = 10;

/// In a crowded base, only this many stalled buildings are marked.
const MAX_MARKS: usize = 120;

pub fn explain(sim: &Sim, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotInBuildView => "Buildings are placed in build view".into(),
        Refusal::NotBuildable => "That cannot be built".into(),
        Refusal::NoGround => "There is no ground to build on here".into(),
        Refusal::Unexplored => "That is too far away".into(),
        Refusal::Locked(tier) => format!("Light a beacon to open tier {tier}"),
        Refusal::Occupied => "There is a building here already".into(),
        Refusal::Obstructed => "Something is in the way".into(),
        Refusal::NeedsDeposit(resource) => format!("It must stand on a deposit of {}", name(sim, resource)),
        Refusal::Permanent => "That cannot be demolished".into(),
    }
}

fn name(sim: &Sim, resource: ResourceId) -> String {
    sim.catalog()[resource].name.to_lowercase()
}

fn list(sim: &Sim, goods: &Goods) -> String {
    goods.iter().map(|(resource, amount)| format!("{amount} {}", name(sim, *resource))).collect::<Vec<_>>().join(" + ")
}

fn describe(sim: &Sim, building: &BuildingInfo) -> (String, Color32) {
    let cost =
        || sim.catalog()[building.prefab].building.as_ref().map(|design| list(sim, &design.cost)).unwrap_or_default();
    match building.status {
        Status::Ghost => (format!("Waiting for {}", cost()), CYAN),
        Status::Working => ("Working".into(), GREEN),
        Status::Standing => ("Ready".into(), GREEN),
        Status::Lacks(resource) => (format!("Stalled: no {} has arrived", name(sim, resource)), RED),
        Status::Standby | Status::Dark | Status::Stopped | Status::NoMarks => ("Idle".into(), DIM),
        Status::Full(_) => ("Stalled: nothing in reach takes what it makes".into(), AMBER),
        Status::NoRubble => ("Stalled: no rubble in reach".into(), RED),
    }
}

/// Returns the area of the palette.
pub fn draw(ui: &Ui, screen: Rect, sim: &Sim, view: &View, gamepad: bool, requests: &mut Vec<Request>) -> Rect {
    let (context, painter) = (ui.ctx(), ui.painter());

    let palette = super::palette(sim);
    let rows = palette.len().div_ceil(TILES_A_ROW);
    let size = (TILE_SIZE + vec2(4.0, 4.0)) * vec2(palette.len().min(TILES_A_ROW) as f32, rows as f32);
    let corner = screen.center_bottom() - vec2(size.x / 2.0, size.y + MARGIN - 4.0);
    let mut hovered = None;
    for (nth, prefab) in palette.iter().copied().enumerate() {
        let offset = (TILE_SIZE + vec2(4.0, 4.0)) * vec2((nth % TILES_A_ROW) as f32, (nth / TILES_A_ROW) as f32);
        let area = Rect::from_min_size(corner + offset, TILE_SIZE);
        let response = ui.interact(area, ui.scope_id().with(nth), Sense::CLICK);
        hovered = hovered.or(response.hovered().then_some(prefab));
        requests.extend(response.clicked().then_some(Request::Pick(prefab)));
        draw_tile(ui, area, sim, (nth, prefab), view.cursor.placing == Some(prefab), response.hovered());
    }

    let refusal = view
        .cursor
        .about_to_place(sim)
        .zip(view.cursor.tile)
        .and_then(|(prefab, tile)| sim.can_place(prefab, tile).err());
    let (words, colour) = match (hovered.or(view.cursor.placing), refusal.filter(|_| hovered.is_none())) {
        (_, Some(refusal)) => (explain(sim, refusal), RED),
        (Some(prefab), _) => (summary(sim, prefab), INK),
        _ if gamepad => ("D-pad picks a building    A places or inspects    X demolishes    Y flies".into(), DIM),
        _ => ("Pick a building, or click one to inspect it    X demolishes    Wheel zooms    Tab flies".into(), DIM),
    };
    theme::caption(painter, egui::pos2(screen.center().x, corner.y - 22.0), &words, colour);

    if let Some(building) = view.cursor.selected.and_then(|tile| sim.factory().building_on(tile)) {
        egui::Area::new(egui::Id::unique("building"))
            .fixed_pos(screen.left_top() + vec2(MARGIN, 150.0))
            .fade_in(false)
            .show(context, |ui| {
                egui::Frame::new()
                    .fill(PANEL)
                    .inner_margin(14.0)
                    .corner_radius(2.0)
                    .show(ui, |ui| draw_panel(ui, sim, &building, requests));
            });
    }
    Rect::from_min_size(corner, size)
}

fn summary(sim: &Sim, prefab: PrefabId) -> String {
    let prefab = &sim.catalog()[prefab];
    let cost = prefab.building.as_ref().map(|design| list(sim, &design.cost)).filter(|cost| !cost.is_empty());
    format!("{}: {}  Costs {}.", prefab.title(), prefab.about, cost.as_deref().unwrap_or("nothing"))
}

fn draw_tile(ui: &Ui, area: Rect, sim: &Sim, (nth, prefab): (usize, PrefabId), chosen: bool, hovered: bool) {
    let (catalog, painter) = (sim.catalog(), ui.painter().with_clip_rect(area.expand(2.0)));
    let Some(design) = &catalog[prefab].building else { return };
    let affordable = sim.can_afford(design);
    let wanted = sim.objective().is_some_and(|(objective, _)| objective.prefab == Some(prefab));
    let edge = if chosen {
        CYAN
    } else if hovered {
        INK
    } else if wanted {
        AMBER
    } else {
        Color32::from_white_alpha(14)
    };
    painter.rect(area, 3.0, PANEL, Stroke::new(1.5, edge), egui::StrokeKind::Inside);
    let ink = if affordable { INK } else { DIM.gamma_multiply(0.75) };
    painter.text(area.left_top() + vec2(8.0, 6.0), Align2::LEFT_TOP, catalog[prefab].title(), bold(13.0), ink);
    if nth < 9 {
        painter.text(area.right_bottom() - vec2(7.0, 5.0), Align2::RIGHT_BOTTOM, nth + 1, regular(12.0), DIM);
    }
    let mut at = area.left_bottom() + vec2(14.0, -13.0);
    let Some(recipe) = &design.recipe else { return };
    for (nth, (resource, _)) in recipe.takes.iter().chain(&recipe.makes).enumerate() {
        if nth == recipe.takes.len() {
            painter.text(at - vec2(2.0, 1.0), Align2::CENTER_CENTER, "›", bold(15.0), DIM);
            at.x += 11.0;
        }
        theme::resource_icon(&painter, at, 5.5, &catalog[*resource]);
        at.x += 14.0;
    }
}

fn draw_panel(ui: &mut Ui, sim: &Sim, building: &BuildingInfo, requests: &mut Vec<Request>) {
    let (catalog, prefab) = (sim.catalog(), &sim.catalog()[building.prefab]);
    let Some(design) = &prefab.building else { return };
    ui.set_width(250.0);
    let level = if building.level > 1 { format!(", level {}", building.level) } else { String::new() };
    ui.label(RichText::new(format!("{}{level}", prefab.title())).font(bold(19.0)));
    let (status, colour) = describe(sim, building);
    ui.label(RichText::new(status).color(colour));
    ui.label(RichText::new(&prefab.about).color(DIM).font(regular(14.0)));
    if let Some(recipe) = &design.recipe {
        for (verb, goods) in [("Takes", &recipe.takes), ("Makes", &recipe.makes)] {
            for (resource, amount) in goods {
                let rate = f64::from(*amount) * f64::from(building.level) / recipe.seconds;
                ui.label(format!("{verb} {rate:.1} {} a second", name(sim, *resource)));
            }
        }
    }
    let flows = sim.factory().inspect(sim.tuning(), building.tile).map(|it| it.flows).unwrap_or_default();
    let held: Goods = flows.iter().filter(|flow| flow.held > 0).map(|flow| (flow.resource, flow.held)).collect();
    ui.label(if held.is_empty() { "Holds nothing".into() } else { format!("Holds {}", list(sim, &held)) });
    if design.palette.is_some() && ui.button("Demolish").clicked() {
        requests.push(Request::DemolishSelected);
    }
}

pub fn mark_stalls(painter: &egui::Painter, screen: Rect, sim: &Sim, view: &View) {
    let (here, tiles) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / crate::content::TILE_METRES) as u32);
    let in_sight = sim.factory().buildings_near(here, tiles).filter(|building| building.tile.is_within(tiles, here));
    for building in in_sight.filter(|it| sim.factory().is_stalled(it.id)).take(MAX_MARKS) {
        let Some(centre) = on_screen(screen, view, sim.origin().point(building.top) + glam::Vec3::Y * 2.5) else {
            continue;
        };
        painter.circle(centre, 10.0, PANEL, Stroke::new(1.5, describe(sim, &building).1));
        match building.status {
            Status::Lacks(resource) => theme::resource_icon(painter, centre, 5.5, &sim.catalog()[resource]),
            _ => drop(painter.text(centre, Align2::CENTER_CENTER, "!", bold(14.0), INK)),
        }
    }
}
