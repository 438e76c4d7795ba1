//! The prefab viewer: one prefab on a bare floor, and what can be done to it.

use super::document::{EDITOR_PREFIX, PackContent};
use super::prelude::*;
use super::widgets::{PrefabList, style};
use crate::content::{EffectId, When};
use crate::math::{TICKS_PER_SECOND, Tick, Ticks, direction};
use crate::sim::{EntityView, Id};

/// From in front, and a little to one side.
const OPENING: Orbit = Orbit { target: Vec3::ZERO, yaw: 2.4, pitch: 0.32, distance: 50.0 };

/// The clock runs for this long after anything is done, so that flashes fade and loops start.
const SETTLING_TICKS: Ticks = TICKS_PER_SECOND;

pub struct PrefabViewer {
    pub orbit: Orbit,
    pub paused: bool,
    /// Whether it is shown as `Active`, and as `Hurt`.
    pub states: [bool; 2],
    pub wants_reset: bool,
    /// Why nothing can be heard.
    pub audio_error: Option<String>,
    list: PrefabList,
    pub prefab: String,
    /// Its bounds when it was framed.
    framed: Aabb,
    last_action: Tick,
}

/// Where it stands: on its tile, or high enough for all of it to show.
fn place_of(prefab: &Prefab) -> Vec3 {
    let on_tiles = crate::content::TileBox::of(prefab, Vec2::ZERO, 0.0).map(|tiles| raised(tiles.centre(), 0.0));
    on_tiles.unwrap_or(Vec3::Y * prefab.height.max(-prefab.bounds.min.y))
}

/// The prefab, and the cubes of its stack.
fn with_cubes<'a>(catalog: &'a Catalog, prefab: &'a Prefab) -> impl Iterator<Item = &'a Prefab> {
    [prefab].into_iter().chain(prefab.cube_prefabs().map(|cube| &catalog[cube]))
}

/// Each effect that it names, with when that plays.
fn effects_of(catalog: &Catalog, prefab: &Prefab) -> Vec<(String, EffectId)> {
    let (weapon, serpent) = (prefab.weapon.as_ref(), prefab.serpent.as_ref());
    let moments = [
        ("death", prefab.death),
        ("hit", prefab.hazard.as_ref().and_then(|it| it.effect)),
        ("signal", weapon.and_then(|it| it.signal)),
        ("shot", weapon.and_then(|it| it.flash)),
        ("armed", prefab.charge.as_ref().and_then(|it| it.signal)),
        ("threaded", prefab.hoop.as_ref().and_then(|it| it.effect)),
        ("call", prefab.cage.as_ref().map(|it| it.call)),
        ("signal", serpent.and_then(|it| it.signal)),
        ("breach", serpent.and_then(|it| it.breach)),
    ];
    let moments = moments.into_iter().filter_map(|(when, effect)| Some((when.to_owned(), effect?)));
    let emitters = with_cubes(catalog, prefab).flat_map(|it| &it.emitters);
    let heard = emitters.filter(|it| catalog[it.effect].sound.is_some());
    let heard = heard.map(|it| (format!("{:?}", it.when).to_lowercase(), it.effect));
    let of_cubes = prefab.cube_prefabs().filter_map(|cube| Some(("cube's death".to_owned(), catalog[cube].death?)));
    let mut effects: Vec<(String, EffectId)> = Vec::new();
    for (when, effect) in moments.chain(heard).chain(of_cubes) {
        if effects.iter().all(|(_, listed)| *listed != effect) {
            effects.push((when, effect));
        }
    }
    effects
}

impl PrefabViewer {
    pub fn new(content: &PackContent) -> PrefabViewer {
        let (list, prefab, framed, last_action, states, paused, wants_reset, audio_error) = Default::default();
        let orbit = OPENING;
        let mut viewer =
            PrefabViewer { orbit, paused, states, wants_reset, audio_error, list, prefab, framed, last_action };
        viewer.follow(content, content);
        viewer
    }

    fn current<'a>(&self, content: &'a PackContent) -> Option<(PrefabId, &'a Prefab)> {
        PrefabId::named(content.catalog(), &self.prefab).map(|id| (id, &content.catalog()[id]))
    }

    /// After a reload, a prefab that is new comes on show. Otherwise the camera stays where it is, unless the prefab
    /// has gone, or has doubled or halved in size.
    pub fn follow(&mut self, before: &PackContent, content: &PackContent) {
        let mut all = content.prefabs().map(|id| &content.catalog()[id]);
        if let Some(new) = all.find(|it| PrefabId::named(before.catalog(), &it.id).is_none()) {
            return self.show(content, new.id.clone());
        }
        let growth =
            self.current(content).map(|(_, prefab)| prefab.bounds.half().length() / self.framed.half().length());
        if content.find("Prefab", &self.prefab).is_none() {
            self.prefab =
                PrefabList::default().matches(content).first().map(|(_, it)| it.id.clone()).unwrap_or_default();
        }
        if !growth.is_some_and(|growth| (0.5..=2.0).contains(&growth)) {
            self.frame(content, None);
        }
    }

    pub fn show(&mut self, content: &PackContent, prefab: String) {
        (self.prefab, self.wants_reset) = (prefab, true);
        self.frame(content, None);
    }

    /// Where the prefab's frame is in the world.
    pub fn origin(&self, content: &PackContent) -> Vec3 {
        self.current(content).map_or(Vec3::ZERO, |(_, prefab)| place_of(prefab))
    }

    /// Lets the clock run, after something has been done to the world.
    pub fn wake(&mut self, sim: &Sim) {
        (self.last_action, self.paused) = (sim.now(), false);
    }

    /// Shows a box in the prefab's frame, or else all of it.
    pub fn frame(&mut self, content: &PackContent, part: Option<Aabb>) {
        const LEAST_METRES: f32 = 3.0;
        let Some((_, prefab)) = self.current(content) else { return };
        let bounds = part.unwrap_or(prefab.bounds).placed(&Pose::upright(place_of(prefab), 0.0), Vec3::ONE);
        self.orbit.frame(&Aabb::around(bounds.centre(), (bounds.half() * 1.15).max(Vec3::splat(LEAST_METRES))));
        self.framed = prefab.bounds;
    }

    /// For a preview world that has just been made.
    pub fn spawn(&mut self, content: &PackContent) -> Option<Cheat> {
        self.last_action = Tick(0);
        let (id, prefab) = self.current(content)?;
        Some(Cheat::Spawn { prefab: id, at: place_of(prefab) - Vec3::Y * prefab.height, heading: 0.0, inert: true })
    }

    pub fn is_moving(&self, sim: &Sim, view: &View) -> bool {
        let ([_, _, awake, fires], catalog) = (sim.entity_counts(), sim.catalog());
        let mut moving = awake + fires + view.counts()[0] + view.counts()[2] > 0
            || sim.now().since(self.last_action) < SETTLING_TICKS;
        sim.for_each(|thing| {
            let is_on = |when| match when {
                When::Always => true,
                When::Burning => false,
                When::Active => self.states[0] || sim.is_active(thing),
                When::Hurt => self.states[1],
            };
            let animates = |prefab: &Prefab| {
                let mut effects = prefab.emitters.iter().filter(|it| is_on(it.when)).map(|it| &catalog[it.effect]);
                let parts_move = prefab.parts.iter().any(|it| {
                    is_on(it.lit) && (it.spin != 0.0 || it.blink > 0.0)
                        || it.motion().is_some_and(|motion| is_on(motion.when))
                });
                parts_move || effects.any(|it| !it.sprays.is_empty() || it.light.iter().any(|it| it.flicker > 0.0))
            };
            moving |= with_cubes(catalog, thing.prefab).any(animates) || thing.prefab.lookout.is_some();
        });
        moving
    }

    /// With `arrows`, the up and down keys pick too.
    pub fn list(&mut self, ui: &mut Ui, content: &PackContent, arrows: bool) {
        if let Some(picked) = self.list.show(ui, content, &self.prefab, arrows) {
            self.show(content, picked);
        }
    }

    /// The buttons that try the prefab out. Returns what was asked to be done to the world.
    pub fn controls(&mut self, ui: &mut Ui, content: &PackContent, sim: &Sim) -> Vec<Cheat> {
        let (Some((_, prefab)), catalog) = (self.current(content), content.catalog()) else { return Vec::new() };
        let mut cheats = Vec::new();
        self.actions(ui, sim, &mut cheats);
        let more = ui.button("More…");
        egui::Popup::menu(&more).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(260.0);
            ui.checkbox(&mut self.paused, "Pause").on_hover_text("Space");
            self.states(ui, catalog, prefab);
            for (nth, (when, effect)) in effects_of(catalog, prefab).into_iter().enumerate() {
                (nth == 0).then(|| style::heading(ui, "Play a sound or an effect"));
                let sound = catalog[effect].sound.map(|it| format!("Its sound is `{}`", catalog[it].id));
                let row = style::row(ui, false, &catalog[effect].id, &when);
                if row.on_hover_text(sound.unwrap_or("It has no sound".into())).clicked() {
                    cheats.push(Cheat::Cue(effect, place_of(prefab) + prefab.bounds.centre()));
                }
            }
            self.audio_error.iter().for_each(|why| drop(ui.label(style::dim(why))));
        });
        if !cheats.is_empty() {
            self.wake(sim);
        }
        cheats
    }

    /// Offers the states that change how it looks.
    fn states(&mut self, ui: &mut Ui, catalog: &Catalog, prefab: &Prefab) {
        ui.horizontal(|ui| {
            ui.label(style::dim("Show it as"));
            for (shown, when) in self.states.iter_mut().zip([When::Active, When::Hurt]) {
                let shows = |it: &Prefab| {
                    it.parts.iter().any(|it| it.states().contains(&when))
                        || it.emitters.iter().any(|it| it.when == when)
                };
                ui.add_enabled(with_cubes(catalog, prefab).any(shows), egui::Checkbox::new(shown, format!("{when:?}")));
            }
        });
    }

    fn actions(&mut self, ui: &mut Ui, sim: &Sim, cheats: &mut Vec<Cheat>) {
        let catalog = sim.catalog();
        let burns = |thing: &EntityView| {
            let base = thing.cubes.first().map_or(thing.prefab, |cube| &catalog[cube.prefab]);
            thing.fire.is_none() && base.emitters.iter().any(|it| it.when == When::Burning)
        };
        // It falls across the picture, and away.
        let way = direction(self.orbit.yaw - 1.0);
        let towers = action_button(ui, sim, "Topple", "Only a standing tower can be felled", |it| !it.cubes.is_empty());
        cheats.extend(towers.into_iter().map(|id| Cheat::Topple(id, way)));
        let why_not = "Only what has an emitter with `when: Burning` can be lit";
        cheats.extend(action_button(ui, sim, "Ignite", why_not, burns).into_iter().map(Cheat::Ignite));
        let breaks = |it: &EntityView| it.cubes.is_empty() && it.prefab.health.is_some();
        let why_not = "Only what has `health` can be destroyed. Topple a tower first";
        cheats.extend(action_button(ui, sim, "Destroy", why_not, breaks).into_iter().map(Cheat::Destroy));
        self.wants_reset |= ui.button("Reset").on_hover_text("Shift+R. Stands it up again").clicked();
    }
}

/// Once it is clicked, returns the entities that it `applies` to. With none of those, it is disabled.
fn action_button(ui: &mut Ui, sim: &Sim, name: &str, why_not: &str, applies: impl Fn(&EntityView) -> bool) -> Vec<Id> {
    let mut ids = Vec::new();
    sim.for_each(|it| ids.extend((!it.prefab.id.starts_with(EDITOR_PREFIX) && applies(it)).then_some(it.id)));
    ids.sort_unstable();
    let button = ui.add_enabled(!ids.is_empty(), Button::new(name)).on_disabled_hover_text(why_not);
    if button.clicked() { ids } else { Vec::new() }
}
