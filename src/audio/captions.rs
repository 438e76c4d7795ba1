//! Which sounds have words just now, and which way they are. It needs no device.
//!
//! A sound has a caption if there is a text named `caption.` and the id of its effect, or else of its patch.

use super::cues::captives_call_carries;
use super::hearing::{Listener, NEAR_METRES};
use super::loops::{Loops, Source};
use crate::content::{Catalog, Effect, EffectId, TextId};
use crate::math::flat;
use crate::sim::{Event, Sim};
use glam::{Vec2, Vec3};
use std::sync::Arc;

const MOST_SHOWN: usize = 4;

/// When more are heard than are shown, the earlier of these are kept. A pack's own captions come before them all.
#[rustfmt::skip]
const BY_URGENCY: &[&str] = &[
    "caption.leviathan-roar", "caption.missile", "caption.fuse", "caption.lancer-signal",
    "caption.gun-signal", "caption.silo-signal", "caption.bulwark-signal", "caption.firebug-signal",
    "caption.wasp-signal", "caption.pilot-call", "caption.wave-horn", "caption.siege-horn",
    "caption.siege-lost", "caption.beacon-lit", "caption.beacon-ready", "caption.beacon-feed",
    "caption.missile-launch", "caption.mortar-flash", "caption.leviathan-breach", "caption.leviathan",
    "caption.siren", "caption.rotor", "caption.collapse", "caption.explosion",
    "caption.fire", "caption.ignite",
];

/// A caption stays for this long after its sound was last heard.
const STAYS_SECONDS: f32 = 2.5;

/// Loops are looked for this often. Within this time, the nearest of a sound's sources is the one pointed to.
const SURVEY_SECONDS: f32 = 0.2;

pub struct Captions {
    catalog: Arc<Catalog>,
    /// By effect.
    texts: Vec<Option<TextId>>,
    loops: Loops,
    until_survey: f32,
    /// In the order that they came up, so that none jumps about.
    lines: Vec<Line>,
}

struct Line {
    text: TextId,
    /// From the tug, over the ground; zero for a sound that has no place.
    offset: Vec2,
    age: f32,
}

impl Captions {
    pub fn new(catalog: Arc<Catalog>) -> Captions {
        let named = |id: &str| TextId::named(&catalog, &format!("caption.{id}"));
        let text = |effect: &Effect| named(&effect.id).or_else(|| named(&catalog[effect.sound?].id));
        let texts = catalog.effects.iter().map(text).collect();
        Captions { catalog, texts, loops: Loops::default(), until_survey: 0.0, lines: Vec::new() }
    }

    /// Call it after every step.
    pub fn add_events(&mut self, sim: &Sim, ears: Listener) {
        self.keep_up_with_content(sim);
        for event in sim.events() {
            if let Event::Cue { effect, at, .. } = *event {
                self.add(sim, ears, effect, at);
            }
        }
    }

    /// Call it once a frame, with how long the world has run for.
    pub fn update(&mut self, sim: &Sim, ears: Listener, seconds: f32) {
        self.keep_up_with_content(sim);
        self.lines.iter_mut().for_each(|line| line.age += seconds);
        self.lines.retain(|line| line.age < STAYS_SECONDS);
        self.until_survey -= seconds;
        if self.until_survey < 0.0 {
            self.until_survey = SURVEY_SECONDS;
            let mut sources = Vec::from_iter(Loops::of_hunter(sim));
            self.loops.of_residents(sim, ears, |source| sources.push(source));
            sources.into_iter().for_each(|Source { effect, at, .. }| self.add(sim, ears, effect, at));
        }
    }

    /// Each with the way to its sound: x is to the right, and y ahead.
    pub fn shown(&self, ears: Listener) -> impl Iterator<Item = (&str, Option<Vec2>)> {
        let mut shown = Vec::from_iter(0..self.lines.len());
        shown.sort_by_key(|nth| BY_URGENCY.iter().position(|key| *key == self.catalog[self.lines[*nth].text].id));
        shown.truncate(MOST_SHOWN);
        shown.sort_unstable();
        let right = flat(ears.right).normalize_or_zero();
        shown.into_iter().map(move |nth| {
            let Line { text, offset, .. } = self.lines[nth];
            let way = Vec2::new(offset.dot(right), -offset.dot(right.perp())).normalize_or_zero();
            (self.catalog[text].says.as_str(), (offset.length() > NEAR_METRES).then_some(way))
        })
    }

    fn keep_up_with_content(&mut self, sim: &Sim) {
        if !Arc::ptr_eq(sim.catalog(), &self.catalog) {
            *self = Captions::new(sim.catalog().clone());
        }
    }

    fn add(&mut self, sim: &Sim, ears: Listener, effect: EffectId, at: Vec3) {
        let Some((text, sound)) = self.texts[effect.index()].zip(self.catalog[effect].sound) else { return };
        let patch = &self.catalog[sound];
        if patch.positional && ears.hear(at, captives_call_carries(sim, effect).unwrap_or(patch.carries)).is_none() {
            return;
        }
        let offset = if patch.positional { flat(at - ears.at) } else { Vec2::ZERO };
        let line = Line { text, offset, age: 0.0 };
        match self.lines.iter_mut().find(|old| old.text == text) {
            Some(old) if old.age < SURVEY_SECONDS && old.offset.length() < offset.length() => {}
            Some(old) => *old = line,
            None => self.lines.push(line),
        }
    }
}
