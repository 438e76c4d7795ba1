//! The rows of the stereo panel, and what each sets.

use crate::content::{Catalog, HeadsetId};
use crate::ui::menus::{OptionControl, OptionRow};
use crate::view::{CameraMode, Optics, SimulatedHead, StereoMode, View, ViewSettings};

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

/// Sets what a notch stands for.
type Setter = Box<dyn Fn(&mut ViewSettings, usize)>;

pub struct StereoRow {
    pub row: OptionRow,
    pub set: Setter,
}

struct RowBuilder<'a> {
    catalog: &'a Catalog,
    /// As they are in force.
    now: ViewSettings,
}

pub fn stereo_rows(tab: usize, catalog: &Catalog, view: &View) -> Vec<StereoRow> {
    let (settings, space) = (view.settings, view.play_space());
    let builder = RowBuilder { catalog, now: ViewSettings { comfort: settings.comfort_in_force(), ..settings } };
    let (tr, tenths) = (|key| catalog.tr(key).to_owned(), |value: f32| format!("{value:.1}"));
    let nearest = format!("{:.2}", space.nearest);
    match tab {
        0 => vec![
            builder.pick("stereo.mode", tr("stereo.mode.about"), &MODES, |it| &mut it.stereo.mode),
            builder.ipd(),
            builder.slider(
                "stereo.convergence",
                catalog.tr_with("stereo.convergence.about", &[("metres", &tenths(space.convergence))]),
                ("stereo.metres", CONVERGENCES_METRES),
                |it| &mut it.stereo.convergence,
            ),
            builder.slider(
                "stereo.scale",
                catalog.tr_with("stereo.scale.about", &[("scale", &tenths(space.scale))]),
                ("stereo.ratio", WORLD_SCALES),
                |it| &mut it.stereo.world_scale,
            ),
            builder.switch("stereo.swap", tr("stereo.swap.about"), |it| &mut it.stereo.swapped),
        ],
        1 => vec![
            builder.headset(),
            builder.switch("stereo.full-size", tr("stereo.full-size.about"), |it| &mut it.stereo.full_size),
            builder.pick("stereo.view", tr("stereo.view.about"), &VIEWS, |it| &mut it.camera),
            builder.row(
                "stereo.neck",
                tr("stereo.neck.about"),
                OptionControl::Switch(settings.stereo.simulated_head.is_some()),
                |it, on| it.stereo.simulated_head = (on > 0).then(SimulatedHead::default),
            ),
        ],
        2 => vec![
            builder.switch("stereo.level", tr("stereo.level.about"), |it| &mut it.comfort.level_horizon),
            builder.switch("stereo.still", tr("stereo.still.about"), |it| &mut it.comfort.no_shake),
            builder.switch("stereo.snap", tr("stereo.snap.about"), |it| &mut it.comfort.snap_turning),
            builder.switch("stereo.vignette", tr("stereo.vignette.about"), |it| &mut it.comfort.vignette),
        ],
        _ => vec![
            builder.switch(
                "stereo.too-near",
                catalog.tr_with("stereo.too-near.about", &[("metres", &nearest)]),
                |it| &mut it.stereo.marks_too_near,
            ),
            builder.switch("stereo.budget", tr("stereo.budget.about"), |it| &mut it.stereo.shows_budget),
        ],
    }
}

impl RowBuilder<'_> {
    fn row(
        &self,
        name: &str,
        about: String,
        shown: OptionControl,
        set: impl Fn(&mut ViewSettings, usize) + 'static,
    ) -> StereoRow {
        StereoRow { row: OptionRow { name: self.catalog.tr(name).into(), about, shown }, set: Box::new(set) }
    }

    fn switch(&self, name: &str, about: String, field: fn(&mut ViewSettings) -> &mut bool) -> StereoRow {
        self.row(name, about, OptionControl::Switch(*field(&mut { self.now })), move |it, notch| *field(it) = notch > 0)
    }

    fn pick<T: Copy + PartialEq>(
        &self,
        name: &str,
        about: String,
        choices: &'static [(T, &str)],
        field: fn(&mut ViewSettings) -> &mut T,
    ) -> StereoRow {
        let at = choices.iter().position(|(it, _)| it == field(&mut { self.now })).unwrap_or(0);
        let shown = OptionControl::Pick(self.catalog.tr(choices[at].1).into(), [at, choices.len()]);
        self.row(name, about, shown, move |it, notch| *field(it) = choices[notch % choices.len()].0)
    }

    /// The first notch leaves it to the game. `unit` is the key of the words for a value.
    fn slider(
        &self,
        name: &str,
        about: String,
        (unit, values): (&str, &'static [f32]),
        field: fn(&mut ViewSettings) -> &mut Option<f32>,
    ) -> StereoRow {
        let (words, at) = match *field(&mut { self.now }) {
            None => (self.catalog.tr("stereo.auto").into(), 0),
            Some(value) => {
                (self.catalog.tr_with(unit, &[("count", &value)]), values.partition_point(|it| *it <= value).max(1))
            }
        };
        self.row(name, about, OptionControl::Slider(words, [at, values.len() + 1]), move |it, notch| {
            *field(it) = notch.checked_sub(1).and_then(|nth| values.get(nth)).copied()
        })
    }

    fn ipd(&self) -> StereoRow {
        let millimetres = (self.now.stereo.ipd * 1000.0).round() as usize;
        let words = self.catalog.tr_with("stereo.millimetres", &[("count", &millimetres)]);
        let shown = OptionControl::Slider(words, [millimetres.min(WIDEST_IPD_MILLIMETRES), WIDEST_IPD_MILLIMETRES + 1]);
        let about = self.catalog.tr("stereo.ipd.about").into();
        self.row("stereo.ipd", about, shown, |it, notch| it.stereo.ipd = notch as f32 / 1000.0)
    }

    fn headset(&self) -> StereoRow {
        let (catalog, profiles) =
            (self.catalog, Vec::from_iter(HeadsetId::all(self.catalog).map(|id| Optics::of(self.catalog, id))));
        let chosen = self
            .now
            .stereo
            .headset
            .and_then(|optics| catalog.headsets.get(optics.id.index()).map(|it| (optics.id.index(), it)));
        let (words, about, at) = match chosen {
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
        self.row("stereo.headset", about, OptionControl::Pick(words, [at, profiles.len() + 1]), move |it, notch| {
            it.stereo.headset = notch.checked_sub(1).and_then(|nth| profiles.get(nth)).copied();
            if it.stereo.headset.is_some() && !it.stereo.is_on() {
                it.stereo.mode = StereoMode::SideBySide;
            }
        })
    }
}
