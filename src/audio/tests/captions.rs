//! Captions, with no device at all.

use super::mixing::await_call;
use super::*;
use crate::audio::Captions;
use crate::content::{EffectId, TextId};
use crate::sim::tests::{arena, shipped};
use glam::Vec2;

#[test]
fn the_call_is_captioned_with_its_side_for_as_far_as_it_carries_and_then_lapses() {
    let mut sim = shipped("rampage", 1);
    let cage = await_call(&mut sim);
    let way_to_call = |captions: &Captions, listener| {
        captions.shown(listener).find(|(words, _)| *words == "The pilot calls").map(|(_, way)| way.unwrap().round())
    };
    for (offset, wanted) in
        [(Vec3::Z * 40.0, Some(Vec2::X)), (Vec3::X * -40.0, Some(Vec2::NEG_Y)), (Vec3::X * 900.0, None)]
    {
        let (mut captions, listener) =
            (Captions::new(sim.catalog().clone()), Listener { at: cage - offset, right: Vec3::Z });
        captions.add_events(&sim, listener);
        assert_eq!(way_to_call(&captions, listener), wanted);
        assert_eq!(way_to_call(&captions, Listener { right: Vec3::NEG_Z, ..listener }), wanted.map(|way| -way));
        captions.update(&sim, listener, 3.0);
        assert_eq!(way_to_call(&captions, listener), None);
    }
}

#[test]
fn many_of_one_loop_share_a_caption_that_points_to_the_nearest() {
    let sim = arena(
        r#"(prefab: "wailer", at: (0, 70)), (prefab: "wailer", at: (0, -30)), (prefab: "wailer", at: (50, 0))"#,
        r#"Prefab(id: "wailer", emitters: [(effect: "siren")]),"#,
    );
    let mut captions = Captions::new(sim.catalog().clone());
    captions.update(&sim, listener_at_tug(&sim), 0.1);
    let shown: Vec<_> =
        captions.shown(listener_at_tug(&sim)).map(|(words, way)| (words, way.map(Vec2::round))).collect();
    assert_eq!(shown, [("Siren", Some(Vec2::NEG_X))]);
}

#[test]
fn every_warning_has_a_caption_and_every_caption_a_sound() {
    let catalog = shipped("rampage", 1).catalog().clone();
    let has = |id: &str| TextId::named(&catalog, &format!("caption.{id}")).is_some();
    for effect in catalog.prefabs.iter().filter_map(|prefab| Some(&catalog[prefab.weapon.as_ref()?.signal?])) {
        assert!(effect.sound.is_none_or(|sound| has(&effect.id) || has(&catalog[sound].id)), "{}", effect.id);
    }
    for id in catalog.lines.iter().filter_map(|text| text.id.strip_prefix("caption.")) {
        let sound = EffectId::named(&catalog, id).and_then(|effect| catalog[effect].sound);
        assert!(sound.or(SoundId::named(&catalog, id)).is_some(), "{id}");
    }
}
