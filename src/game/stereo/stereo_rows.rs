//! The rows of the stereo panel, and what each sets.

use crate::game::prelude::*;

pub const TABS: [&str; 4] = ["stereo.tab.eyes", "stereo.tab.head", "stereo.tab.comfort", "stereo.tab.checks"];

const MODES: [(StereoMode, &str); 5] = [
    (StereoMode::Off, "stereo.mode.off"),
    (StereoMode::SideBySide, "stereo.mode.sbs"),
    (StereoMode::Cross, "stereo.mode.cross"),
    (StereoMode::TopBottom, "stereo.mode.top-bottom"),
    (StereoMode::Anaglyph, "stereo.mode.anaglyph"),
];

const VIEWS: [(Option<CameraMode>, &str); 3] = [
    (None, "stereo.view.chase"),
    (Some(CameraMode::Cockpit), "stereo.view.cockpit"),
    (Some(CameraMode::Table), "stereo.view.table"),
];

const WIDEST_IPD_MILLIMETRES: usize = 80;
const CONVERGENCES_METRES: &[f32] = &[0.5, 0.7, 1.0, 1.2, 1.5, 1.8, 2.2, 3.0, 4.0, 6.0, 10.0, 20.0, 50.0];
const WORLD_SCALES: &[f32] = &[1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 16.0, 20.0, 30.0, 45.0, 60.0, 80.0, 120.0, 200.0];

type Field<T> = fn(&mut ViewSettings) -> &mut T;

/// Sets what a notch stands for.
type StereoSetter = Box<dyn Fn(&mut ViewSettings, usize)>;

/// The key of a row's name, and the text that says what it does.
type Label<'a> = (&'a str, String);

pub struct StereoRow {
    pub row: OptionRow,
    pub set: StereoSetter,
}

struct StereoRowBuilder<'a> {
    catalog: &'a Catalog,
    /// As they are in force.
    now: ViewSettings,
}

pub fn stereo_rows(tab: usize, catalog: &Catalog, view: &View) -> Vec<StereoRow> {
    let (settings, space) = (view.settings, view.play_space());
    let builder = StereoRowBuilder { catalog, now: ViewSettings { comfort: settings.comfort_in_force(), ..settings } };
    let label = |name, about| (name, catalog.tr(about).to_owned());
    match tab {
        0 => {
            let [metres, scale] = [space.convergence, space.scale].map(|value| format!("{value:.1}"));
            let about = catalog.tr_with("stereo.convergence.about", &[("metres", &metres)]);
            let convergence = ("stereo.convergence", about);
            let scale = ("stereo.scale", catalog.tr_with("stereo.scale.about", &[("scale", &scale)]));
            vec![
                builder.pick(label("stereo.mode", "stereo.mode.about"), &MODES, |it| &mut it.stereo.mode),
                builder.ipd(label("stereo.ipd", "stereo.ipd.about")),
                builder.slider(convergence, "stereo.metres", CONVERGENCES_METRES, |it| &mut it.stereo.convergence),
                builder.slider(scale, "stereo.ratio", WORLD_SCALES, |it| &mut it.stereo.world_scale),
                builder.switch(label("stereo.swap", "stereo.swap.about"), |it| &mut it.stereo.swapped),
            ]
        }
        1 => vec![
            builder.headset(),
            builder.switch(label("stereo.full-size", "stereo.full-size.about"), |it| &mut it.stereo.full_size),
            builder.pick(label("stereo.view", "stereo.view.about"), &VIEWS, |it| &mut it.camera),
            builder.simulated_head(label("stereo.neck", "stereo.neck.about")),
        ],
        2 => vec![
            builder.switch(label("stereo.level", "stereo.level.about"), |it| &mut it.comfort.level_horizon),
            builder.switch(label("stereo.still", "stereo.still.about"), |it| &mut it.comfort.no_shake),
            builder.switch(label("stereo.snap", "stereo.snap.about"), |it| &mut it.comfort.snap_turning),
            builder.switch(label("stereo.vignette", "stereo.vignette.about"), |it| &mut it.comfort.vignette),
        ],
        _ => {
            let nearest = format!("{:.2}", space.nearest);
            let about = catalog.tr_with("stereo.too-near.about", &[("metres", &nearest)]);
            vec![
                builder.switch(("stereo.too-near", about), |it| &mut it.stereo.marks_too_near),
                builder.switch(label("stereo.budget", "stereo.budget.about"), |it| &mut it.stereo.shows_budget),
            ]
        }
    }
}

impl StereoRowBuilder<'_> {
    fn row(&self, label: Label, shown: OptionControl, set: impl Fn(&mut ViewSettings, usize) + 'static) -> StereoRow {
        let (name, about) = label;
        StereoRow { row: OptionRow { name: self.catalog.tr(name).into(), about, shown }, set: Box::new(set) }
    }

    fn switch(&self, label: Label, field: Field<bool>) -> StereoRow {
        self.row(label, OptionControl::Switch(*field(&mut { self.now })), move |it, notch| *field(it) = notch > 0)
    }

    fn pick<T: Copy + PartialEq>(&self, label: Label, choices: &'static [(T, &str)], field: Field<T>) -> StereoRow {
        let at = choices.iter().position(|(it, _)| it == field(&mut { self.now })).unwrap_or(0);
        let shown = OptionControl::Pick(self.catalog.tr(choices[at].1).into(), [at, choices.len()]);
        self.row(label, shown, move |it, notch| *field(it) = choices[notch % choices.len()].0)
    }

    /// The first notch leaves it to the game. `unit` is the key of the words for a value.
    fn slider(&self, label: Label, unit: &str, values: &'static [f32], field: Field<Option<f32>>) -> StereoRow {
        let value = *field(&mut { self.now });
        let words =
            value.map_or(self.catalog.tr("stereo.auto").into(), |it| self.catalog.tr_with(unit, &[("count", &it)]));
        let at = value.map_or(0, |value| values.partition_point(|it| *it <= value).max(1));
        let shown = OptionControl::Slider(words, [at, values.len() + 1]);
        self.row(label, shown, move |it, notch| {
            *field(it) = notch.checked_sub(1).and_then(|nth| values.get(nth)).copied()
        })
    }

    fn simulated_head(&self, label: Label) -> StereoRow {
        let shown = OptionControl::Switch(self.now.stereo.simulated_head.is_some());
        self.row(label, shown, |it, on| it.stereo.simulated_head = (on > 0).then(SimulatedHead::default))
    }

    fn ipd(&self, label: Label) -> StereoRow {
        let millimetres = (self.now.stereo.ipd * 1000.0).round() as usize;
        let words = self.catalog.tr_with("stereo.millimetres", &[("count", &millimetres)]);
        let shown = OptionControl::Slider(words, [millimetres.min(WIDEST_IPD_MILLIMETRES), WIDEST_IPD_MILLIMETRES + 1]);
        self.row(label, shown, |it, notch| it.stereo.ipd = notch as f32 / 1000.0)
    }

    fn headset(&self) -> StereoRow {
        let (catalog, chosen) = (self.catalog, self.now.stereo.headset.map(|optics| optics.id.index()));
        let profiles = Vec::from_iter(HeadsetId::all(catalog).map(|id| Optics::of(catalog, id)));
        let (words, about, at) = match chosen.and_then(|nth| Some((nth, catalog.headsets.get(nth)?))) {
            None => (catalog.tr("stereo.headset.none").into(), catalog.tr("stereo.headset.about").into(), 0),
            Some((nth, it)) => {
                let [width, height] = it.pixels;
                let about = catalog.tr_with(
                    "stereo.headset.figures",
                    &[("width", &width), ("height", &height), ("hertz", &it.refresh), ("source", &it.source)],
                );
                (it.name.clone(), about, nth + 1)
            }
        };
        self.row(("stereo.headset", about), OptionControl::Pick(words, [at, profiles.len() + 1]), move |it, notch| {
            it.stereo.headset = notch.checked_sub(1).and_then(|nth| profiles.get(nth)).copied();
            if it.stereo.headset.is_some() && !it.stereo.is_on() {
                it.stereo.mode = StereoMode::SideBySide;
            }
        })
    }
}
