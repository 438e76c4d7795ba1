//! The rows of the stereo panel, and what each sets.

use crate::content::{Catalog, HeadsetId};
use crate::ui::menus::{OptionControl, OptionRow};
use crate::view::{CameraMode, Optics, PlaySpace, SimulatedHead, StereoMode, ViewSettings};

pub(super) const TABS: [&str; 4] = ["stereo.tab.eyes", "stereo.tab.head", "stereo.tab.comfort", "stereo.tab.checks"];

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
type Turn = Box<dyn Fn(&mut ViewSettings, usize)>;

pub(super) struct Dial {
    pub row: OptionRow,
    pub turn: Turn,
}

struct Maker<'a> {
    catalog: &'a Catalog,
    /// As they are in force.
    now: ViewSettings,
}

pub(super) fn dials(tab: usize, catalog: &Catalog, settings: ViewSettings, room: &PlaySpace) -> Vec<Dial> {
    let make = Maker { catalog, now: ViewSettings { comfort: settings.comfort_in_force(), ..settings } };
    let (tr, tenths) = (|key| catalog.tr(key).to_owned(), |value: f32| format!("{value:.1}"));
    let nearest = format!("{:.2}", room.nearest);
    match tab {
        0 => vec![
            make.pick("stereo.mode", tr("stereo.mode.about"), &MODES, |it| &mut it.stereo.mode),
            make.ipd(),
            make.ladder(
                "stereo.convergence",
                catalog.tr_with("stereo.convergence.about", &[("metres", &tenths(room.convergence))]),
                ("stereo.metres", CONVERGENCES_METRES),
                |it| &mut it.stereo.convergence,
            ),
            make.ladder(
                "stereo.scale",
                catalog.tr_with("stereo.scale.about", &[("scale", &tenths(room.scale))]),
                ("stereo.ratio", WORLD_SCALES),
                |it| &mut it.stereo.world_scale,
            ),
            make.switch("stereo.swap", tr("stereo.swap.about"), |it| &mut it.stereo.swapped),
        ],
        1 => vec![
            make.headset(),
            make.switch("stereo.full-size", tr("stereo.full-size.about"), |it| &mut it.stereo.full_size),
            make.pick("stereo.view", tr("stereo.view.about"), &VIEWS, |it| &mut it.camera),
            make.dial(
                "stereo.neck",
                tr("stereo.neck.about"),
                OptionControl::Switch(settings.stereo.simulated_head.is_some()),
                |it, on| it.stereo.simulated_head = (on > 0).then(SimulatedHead::default),
            ),
        ],
        2 => vec![
            make.switch("stereo.level", tr("stereo.level.about"), |it| &mut it.comfort.level_horizon),
            make.switch("stereo.still", tr("stereo.still.about"), |it| &mut it.comfort.no_shake),
            make.switch("stereo.snap", tr("stereo.snap.about"), |it| &mut it.comfort.snap_turning),
            make.switch("stereo.vignette", tr("stereo.vignette.about"), |it| &mut it.comfort.vignette),
        ],
        _ => vec![
            make.switch("stereo.too-near", catalog.tr_with("stereo.too-near.about", &[("metres", &nearest)]), |it| {
                &mut it.stereo.marks_too_near
            }),
            make.switch("stereo.budget", tr("stereo.budget.about"), |it| &mut it.stereo.shows_budget),
        ],
    }
}

impl Maker<'_> {
    fn dial(
        &self,
        name: &str,
        about: String,
        shown: OptionControl,
        turn: impl Fn(&mut ViewSettings, usize) + 'static,
    ) -> Dial {
        Dial { row: OptionRow { name: self.catalog.tr(name).into(), about, shown }, turn: Box::new(turn) }
    }

    fn switch(&self, name: &str, about: String, field: fn(&mut ViewSettings) -> &mut bool) -> Dial {
        self.dial(name, about, OptionControl::Switch(*field(&mut { self.now })), move |it, notch| {
            *field(it) = notch > 0
        })
    }

    fn pick<T: Copy + PartialEq>(
        &self,
        name: &str,
        about: String,
        choices: &'static [(T, &str)],
        field: fn(&mut ViewSettings) -> &mut T,
    ) -> Dial {
        let at = choices.iter().position(|(it, _)| it == field(&mut { self.now })).unwrap_or(0);
        let shown = OptionControl::Pick(self.catalog.tr(choices[at].1).into(), [at, choices.len()]);
        self.dial(name, about, shown, move |it, notch| *field(it) = choices[notch % choices.len()].0)
    }

    /// The first notch leaves it to the game. `unit` is the key of the words for a value.
    fn ladder(
        &self,
        name: &str,
        about: String,
        (unit, rungs): (&str, &'static [f32]),
        field: fn(&mut ViewSettings) -> &mut Option<f32>,
    ) -> Dial {
        let (words, at) = match *field(&mut { self.now }) {
            None => (self.catalog.tr("stereo.auto").into(), 0),
            Some(value) => {
                (self.catalog.tr_with(unit, &[("count", &value)]), rungs.partition_point(|it| *it <= value).max(1))
            }
        };
        self.dial(name, about, OptionControl::Slider(words, [at, rungs.len() + 1]), move |it, notch| {
            *field(it) = notch.checked_sub(1).and_then(|nth| rungs.get(nth)).copied()
        })
    }

    fn ipd(&self) -> Dial {
        let millimetres = (self.now.stereo.ipd * 1000.0).round() as usize;
        let words = self.catalog.tr_with("stereo.millimetres", &[("count", &millimetres)]);
        let shown = OptionControl::Slider(words, [millimetres.min(WIDEST_IPD_MILLIMETRES), WIDEST_IPD_MILLIMETRES + 1]);
        let about = self.catalog.tr("stereo.ipd.about").into();
        self.dial("stereo.ipd", about, shown, |it, notch| it.stereo.ipd = notch as f32 / 1000.0)
    }

    fn headset(&self) -> Dial {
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
        self.dial("stereo.headset", about, OptionControl::Pick(words, [at, profiles.len() + 1]), move |it, notch| {
            it.stereo.headset = notch.checked_sub(1).and_then(|nth| profiles.get(nth)).copied();
            if it.stereo.headset.is_some() && !it.stereo.is_on() {
                it.stereo.mode = StereoMode::SideBySide;
            }
        })
    }
}
