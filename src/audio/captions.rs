//! Which sounds have words just now, and which way they are. It needs no device.
//!
//! A sound has a caption if there is a text named `caption.` and the id of its effect, or else of its patch.

use super::loop_sources::{LoopFinder, LoopSource};
use super::{one_shots::captive_call_range, prelude::*};
use std::sync::Arc;

const MAX_SHOWN: usize = 4;

/// When more are heard than are shown, the earlier of these are kept. A pack's own captions come before them all.
#[rustfmt::skip]
const BY_URGENCY: &[&str] = &[
    "caption.leviathan-roar", "caption.missile", "caption.fuse", "caption.lancer-signal",
    "caption.gun-signal", "caption.silo-signal", "caption.bulwark-signal", "caption.firebug-signal",
    "caption.carrier-signal", "caption.cutter-signal", "caption.mortar-signal",
    "caption.wasp-signal", "caption.pilot-call", "caption.wave-horn", "caption.siege-horn",
    "caption.siege-lost", "caption.beacon-lit", "caption.beacon-ready", "caption.beacon-feed",
    "caption.missile-launch", "caption.mortar-flash", "caption.leviathan-breach", "caption.leviathan",
    "caption.siren", "caption.rotor", "caption.collapse", "caption.explosion",
    "caption.fire", "caption.ignite",
];

/// A caption stays for this long after its sound was last heard.
const LINGER_SECONDS: f32 = 2.5;

/// Loops are looked for this often. Within this time, the nearest of a sound's sources is the one pointed to.
const SCAN_SECONDS: f32 = 0.2;

pub struct Captions {
    catalog: Arc<Catalog>,
    /// By effect.
    texts: Vec<Option<TextId>>,
    loops: LoopFinder,
    until_scan: f32,
    /// In the order that they came up, so that none jumps about.
    entries: Vec<CaptionEntry>,
}

struct CaptionEntry {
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
        Captions { catalog, texts, loops: LoopFinder::default(), until_scan: 0.0, entries: Vec::new() }
    }

    /// Call it after every step.
    pub fn add_events(&mut self, sim: &Sim, listener: Listener) {
        self.refresh_catalog(sim);
        for event in sim.events() {
            if let Event::Cue { effect, at, .. } = *event {
                self.add(sim, listener, effect, at);
            }
        }
    }

    /// Call it once a frame, with how long the world has run for.
    pub fn update(&mut self, sim: &Sim, listener: Listener, seconds: f32) {
        self.refresh_catalog(sim);
        self.entries.iter_mut().for_each(|entry| entry.age += seconds);
        self.entries.retain(|entry| entry.age < LINGER_SECONDS);
        self.until_scan -= seconds;
        if self.until_scan < 0.0 {
            self.until_scan = SCAN_SECONDS;
            let mut sources = Vec::from_iter(LoopFinder::find_on_leviathan(sim));
            self.loops.find_in_scene(sim, listener, |source| sources.push(source));
            sources.into_iter().for_each(|LoopSource { effect, at, .. }| self.add(sim, listener, effect, at));
        }
    }

    /// Each with the way to its sound: x is to the right, and y ahead.
    pub fn shown(&self, listener: Listener) -> impl Iterator<Item = (&str, Option<Vec2>)> {
        let mut shown = Vec::from_iter(0..self.entries.len());
        shown.sort_by_key(|nth| BY_URGENCY.iter().position(|key| *key == self.catalog[self.entries[*nth].text].id));
        shown.truncate(MAX_SHOWN);
        shown.sort_unstable();
        let right = flat(listener.right).normalize_or_zero();
        shown.into_iter().map(move |nth| {
            let CaptionEntry { text, offset, .. } = self.entries[nth];
            let bearing = Vec2::new(offset.dot(right), -offset.dot(right.perp())).normalize_or_zero();
            (self.catalog[text].says.as_str(), (offset.length() > NEAR_METRES).then_some(bearing))
        })
    }

    fn refresh_catalog(&mut self, sim: &Sim) {
        if !Arc::ptr_eq(sim.catalog(), &self.catalog) {
            *self = Captions::new(sim.catalog().clone());
        }
    }

    fn add(&mut self, sim: &Sim, listener: Listener, effect: EffectId, at: Vec3) {
        let Some((text, sound)) = self.texts[effect.index()].zip(self.catalog[effect].sound) else { return };
        let patch = &self.catalog[sound];
        let carries = captive_call_range(sim, effect).unwrap_or(patch.carries);
        if patch.positional && listener.spatialise(at, carries).is_none() {
            return;
        }
        let offset = if patch.positional { flat(at - listener.at) } else { Vec2::ZERO };
        let entry = CaptionEntry { text, offset, age: 0.0 };
        match self.entries.iter_mut().find(|old| old.text == text) {
            Some(old) if old.age < SCAN_SECONDS && old.offset.length() < offset.length() => {}
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
    }
}
