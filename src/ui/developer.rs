//! The developer tools' panel.

use super::prelude::*;

pub(super) const WIDTH: f32 = 290.0;
const PADDING: f32 = 10.0;
const ROW: f32 = 20.0;
const ROWS_SHOWN: f32 = 5.5;

/// What the player asked of the developer tools.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DevRequest {
    Jump(ChunkIndex),
    Try(ChunkId),
    /// The chunk that the tug is in.
    Reset,
    /// Chooses the prefab that a click spawns, or none.
    Hold(Option<PrefabId>),
    Pause(bool),
    Step,
    Colliders(bool),
    Freeze(bool),
    Autopilot(bool),
}

/// What the panel shows.
#[derive(Clone, Copy)]
pub struct DevState {
    pub paused: bool,
    pub colliders: bool,
    pub frozen: bool,
    pub autopilot: bool,
    pub in_hand: Option<PrefabId>,
    pub inspected: Option<Id>,
}

#[derive(Clone, Copy, Default, PartialEq, Hash, Debug)]
enum List {
    #[default]
    Route,
    Chunks,
    Prefabs,
    Triggers,
}

#[derive(Default)]
pub(super) struct DevPanel {
    list: List,
    search: String,
}

impl DevPanel {
    pub fn draw(&mut self, ui: &Ui, corner: Pos2, sim: &Sim, state: DevState) -> Vec<DevRequest> {
        let mut requested = Vec::new();
        let frame = egui::Frame::new().fill(PANEL.to_opaque()).inner_margin(PADDING).corner_radius(3.0);
        egui::Area::new(egui::Id::unique("developer")).fixed_pos(corner).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                apply_style(ui);
                ui.set_width(WIDTH - PADDING * 2.0);
                heading(ui, &format!("Developer tools  ·  tick {}", sim.now().0));
                draw_toggles(ui, state, &mut requested);
                ui.add_space(4.0);
                self.draw_list(ui, sim, state, &mut requested);
                ui.add_space(4.0);
                heading(ui, "Under the pointer");
                draw_inspector(ui, sim, state.inspected);
            });
        });
        requested
    }

    fn draw_list(&mut self, ui: &mut Ui, sim: &Sim, state: DevState, requested: &mut Vec<DevRequest>) {
        ui.horizontal(|ui| {
            let tabs = [
                (List::Route, "Jump"),
                (List::Chunks, "Try a chunk"),
                (List::Prefabs, "Spawn"),
                (List::Triggers, "Triggers"),
            ];
            for (list, name) in tabs {
                if ui.add(Button::new(name).selected(self.list == list)).clicked() {
                    *self = DevPanel { list, search: String::new() };
                    requested.push(DevRequest::Hold(None));
                }
            }
        });
        let field = egui::TextEdit::singleline(&mut self.search).hint_text(RichText::new("Search").color(DIM));
        ui.add(field.desired_width(f32::INFINITY).char_limit(64));
        let (rows, help) = match self.list {
            List::Route => (route_rows(sim), "Goes to a chunk of this route."),
            List::Chunks => (chunk_rows(sim.catalog()), "Adds it to the route's end, and goes there."),
            List::Prefabs => (prefab_rows(sim.catalog(), state), "Choose one, then click the ground."),
            List::Triggers => return super::developer_triggers::draw(ui, sim, &self.search),
        };
        let wanted = self.search.trim().to_lowercase();
        let rows = Vec::from_iter(rows.into_iter().filter(|(text, ..)| text.to_lowercase().contains(&wanted)));
        let height = (ROW + ui.spacing().item_spacing.y) * ROWS_SHOWN;
        let list = egui::ScrollArea::vertical().id_salt(self.list).auto_shrink(false);
        list.min_scrolled_height(height).max_height(height).show_rows(ui, ROW, rows.len(), |ui, shown| {
            for (text, is_current, request) in &rows[shown] {
                let button = Button::selectable(*is_current, text.as_str()).right_text("").truncate();
                let response = ui.add(button.min_size(vec2(ui.available_width(), ROW)));
                requested.extend(response.clicked().then_some(*request));
            }
        });
        let help = match state.in_hand {
            _ if rows.is_empty() => "Nothing matches.",
            Some(_) => "Click the ground. Right click puts it down.",
            None if state.frozen => "Drag to go round; the wheel zooms.",
            None => help,
        };
        ui.label(RichText::new(help).color(DIM));
    }
}

/// Each row's label, whether it is selected, and its request.
type Rows = Vec<(String, bool, DevRequest)>;

fn route_rows(sim: &Sim) -> Rows {
    let row = |(nth, id): (_, &ChunkId)| {
        (format!("{nth}  {}", sim.catalog()[*id].id), nth == sim.tug_chunk(), DevRequest::Jump(nth))
    };
    (0..).zip(sim.route()).map(row).collect()
}

fn chunk_rows(catalog: &Catalog) -> Rows {
    ChunkId::all(catalog).map(|id| (catalog[id].id.clone(), false, DevRequest::Try(id))).collect()
}

fn prefab_rows(catalog: &Catalog, state: DevState) -> Rows {
    let row = |id: PrefabId| {
        let is_held = state.in_hand == Some(id);
        (catalog[id].id.clone(), is_held, DevRequest::Hold(Some(id).filter(|_| !is_held)))
    };
    PrefabId::all(catalog).map(row).collect()
}

fn apply_style(ui: &mut Ui) {
    let style = ui.style_mut();
    style.override_font_id = Some(regular(13.5));
    (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(4.0, 3.0), vec2(7.0, 2.0));
    (style.spacing.interact_size.y, style.spacing.scroll) = (ROW, egui::style::ScrollStyle::solid());
    let visuals = &mut style.visuals;
    (visuals.selection.bg_fill, visuals.selection.stroke) = (Color32::from_rgb(22, 84, 116), Stroke::new(1.0, CYAN));
    visuals.extreme_bg_color = Color32::from_rgb(3, 5, 12);
    let (resting, touched) = (Color32::from_rgb(28, 37, 62), Color32::from_rgb(44, 56, 86));
    let widgets = &mut visuals.widgets;
    let fills = [(&mut widgets.inactive, resting), (&mut widgets.hovered, touched), (&mut widgets.active, touched)];
    for (widget, fill) in fills {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke, widget.expansion) = (fill, fill, Stroke::NONE, 0.0);
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text.to_uppercase()).font(bold(12.0)).color(AMBER));
}

fn draw_toggles(ui: &mut Ui, now: DevState, requested: &mut Vec<DevRequest>) {
    let lines = [
        [
            ("Pause", now.paused, DevRequest::Pause(!now.paused)),
            ("Step (F7)", false, DevRequest::Step),
            ("Autopilot", now.autopilot, DevRequest::Autopilot(!now.autopilot)),
        ],
        [
            ("Colliders", now.colliders, DevRequest::Colliders(!now.colliders)),
            ("Freeze culling", now.frozen, DevRequest::Freeze(!now.frozen)),
            ("Reset chunk", false, DevRequest::Reset),
        ],
    ];
    for line in lines {
        ui.horizontal(|ui| {
            for (name, is_on, request) in line {
                // It takes no focus, or Space and Enter would press it again.
                let button = Button::new(name).selected(is_on).sense(egui::Sense::CLICK);
                requested.extend(ui.add(button).clicked().then_some(request));
            }
        });
    }
}

fn draw_inspector(ui: &mut Ui, sim: &Sim, id: Option<Id>) {
    let mut facts = None;
    if id.is_some() {
        sim.for_each(|entity| facts = facts.take().or_else(|| (Some(entity.id) == id).then(|| describe(sim, entity))));
    }
    let Some(facts) = facts else {
        ui.label(RichText::new("Nothing").color(DIM));
        return;
    };
    ui.spacing_mut().interact_size.y = 0.0;
    for (name, value) in facts {
        ui.horizontal_top(|ui| {
            let (_, area) = ui.allocate_space(vec2(64.0, 14.0));
            ui.painter().text(area.min, Align2::LEFT_TOP, name, regular(13.5), DIM);
            ui.add(egui::Label::new(value).wrap());
        });
    }
}

/// Its place is in its chunk's frame, as a placement would give it.
fn describe(sim: &Sim, entity: &EntityView) -> Vec<(&'static str, String)> {
    let numbers = |it: Vec3| format!("{:.1}, {:.1}, {:.1}", it.x, it.y, it.z);
    let chunk = sim.origin().chunk_at(entity.pose.at.x);
    let health = match (entity.cubes, entity.prefab.health) {
        ([], None) => "cannot be harmed".into(),
        ([], Some(full)) => format!("{:.0} of {full:.0}", entity.health * full),
        (cubes, _) => {
            let left: f32 = cubes.iter().filter_map(|cube| Some(cube.health?.0)).sum();
            format!("{left:.0}, in {} {}", cubes.len(), if cubes.len() == 1 { "cube" } else { "cubes" })
        }
    };
    let states = [
        (!entity.cubes.is_empty(), if entity.whole { "asleep" } else { "stump" }),
        (entity.loose, "awake"),
        (!entity.loose && entity.cubes.is_empty(), if entity.motion.is_some() { "moving" } else { "still" }),
        (entity.is_building, "building"),
        (sim.is_active(entity), "active"),
        (entity.fire.is_some(), "burning"),
        (entity.burnt, "burnt"),
        (entity.watching, "sees the tug"),
        (entity.aiming.is_some(), "aiming"),
        (entity.armed, "armed"),
        (entity.reach.is_none(), "not collidable"),
    ];
    let facts = [
        ("id", format!("{}, in chunk {chunk}", entity.id.0)),
        ("prefab", entity.prefab.id.clone()),
        ("at", format!("{} m", numbers(entity.pose.at - sim.origin().centre_of(chunk)))),
        ("turn", format!("{}°, scale {:.2}", entity.pose.heading().to_degrees().round() as i32, entity.scale.x)),
        ("velocity", format!("{} m/s", numbers(entity.velocity()))),
        ("health", health),
        ("state", Vec::from_iter(states.into_iter().filter_map(|(holds, word)| holds.then_some(word))).join(", ")),
    ];
    let more = [("name", sim.name_of(entity.id).map(String::from)), ("behaviour", sim.describe_behaviour(entity))];
    facts.into_iter().chain(more.into_iter().filter_map(|(label, value)| Some((label, value?)))).collect()
}
