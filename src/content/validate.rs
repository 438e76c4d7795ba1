//! Faults that show only when fields, or definitions, are read together.

use super::catalog::{Catalog, Places};
use super::diagnostic::{FaultList, Place};
use super::schema::*;
use crate::math::{TICKS_PER_SECOND, Ticks};

const MAX_PLACEMENTS: u64 = 100_000;
const MAX_STOREYS: usize = 16;
const MAX_FIRE_PARTICLES: f32 = 200.0;
const MAX_SPRAY_PARTICLES: f32 = 2000.0;
const MAX_ROUTE_CHUNKS: u32 = 4096;
const MAX_FLIGHT: Ticks = 60 * TICKS_PER_SECOND;
const MAX_HEAD_START: Ticks = 3600 * TICKS_PER_SECOND;

/// The faults of one definition.
struct Findings(Vec<String>);

impl Findings {
    fn require(&mut self, holds: bool, otherwise: impl Into<String>) {
        if !holds {
            self.0.push(otherwise.into());
        }
    }
}

pub(super) fn validate(catalog: &Catalog, places: &Places, faults: &mut FaultList) {
    let mut check = Check { catalog, faults };
    check.each(&catalog.prefabs, &places.prefabs, prefab);
    check.each(&catalog.resources, &places.resources, resource);
    check.each(&catalog.effects, &places.effects, effect);
    check.each(&catalog.sounds, &places.sounds, sound);
    check.each(&catalog.tunings, &places.tunings, tuning);
    check.each(&catalog.chunks, &places.chunks, chunk);
    check.each(&catalog.scenarios, &places.scenarios, scenario);
}

struct Check<'a> {
    catalog: &'a Catalog,
    faults: &'a mut FaultList,
}

impl Check<'_> {
    fn each<T>(&mut self, table: &[T], places: &[Place], rule: fn(&Catalog, &T, &mut Findings)) {
        for (definition, place) in table.iter().zip(places) {
            let mut findings = Findings(Vec::new());
            rule(self.catalog, definition, &mut findings);
            findings.0.into_iter().for_each(|message| self.faults.add(message, *place));
        }
    }
}

fn prefab(catalog: &Catalog, prefab: &Prefab, found: &mut Findings) {
    found.require(prefab.stack.len() <= MAX_STOREYS, format!("a stack has at most {MAX_STOREYS} cubes"));
    found.require(prefab.stack.is_empty() || prefab.mover.is_none(), "a tower cannot have a `mover`");
    for cube in prefab.stack.iter().map(|storey| &catalog[storey.cube]) {
        let boxed =
            cube.collider.as_ref().is_some_and(|it| it.shape == ColliderShape::Box && it.at == glam::Vec3::ZERO);
        let plain = cube.stack.is_empty() && cube.mover.is_none() && cube.building.is_none() && cube.serpent.is_none();
        found.require(boxed, format!("`{}` is in the stack, so it needs a Box collider at its centre", cube.id));
        found.require(plain, format!("`{}` is in the stack, so it cannot be a tower, a building or a mover", cube.id));
    }
    let fires = prefab.emitters.iter().filter(|emitter| emitter.when == When::Burning);
    let particles: f32 = fires.flat_map(|fire| &catalog[fire.effect].sprays).map(|spray| spray.rate * spray.life).sum();
    found.require(
        particles <= MAX_FIRE_PARTICLES,
        format!("burning keeps {particles} particles alive (rate times life); the limit is {MAX_FIRE_PARTICLES}"),
    );
    if let Some(shot) = prefab.weapon.as_ref().map(|weapon| &catalog[weapon.fires]) {
        let flies = shot.mover.is_some() && shot.charge.is_some() && shot.weapon.is_none();
        found.require(flies, format!("`{}` is fired, so it needs a `mover` and a `charge`, and no `weapon`", shot.id));
    }
    if let Some(building) = &prefab.building {
        found.require(prefab.mover.is_none() && !prefab.portable, "a building cannot have a `mover` or be `portable`");
        found.require(building.stores.is_none() || building.recipe.is_none(), "a store cannot have a `recipe`");
        found.require(
            building.reclaims.is_none() || building.recipe.is_some(),
            "`reclaims` needs a `recipe` to time it",
        );
        if let Some(recipe) = &building.recipe {
            let looped = recipe.makes.iter().any(|made| recipe.takes.iter().any(|taken| taken.0 == made.0));
            found.require(!looped, "a recipe cannot take and make the same resource");
        }
    }
}

fn resource(_: &Catalog, resource: &Resource, found: &mut Findings) {
    found.require(!resource.name.trim().is_empty(), "a resource's `name` cannot be blank");
}

fn effect(_: &Catalog, effect: &Effect, found: &mut Findings) {
    const MAX_LIFE_SECONDS: f32 = 120.0;
    for spray in &effect.sprays {
        let particles = (spray.rate * spray.life).max(spray.count as f32);
        let limit = format!("a spray has {particles} particles; the limit is {MAX_SPRAY_PARTICLES}");
        found.require(particles <= MAX_SPRAY_PARTICLES, limit);
        found
            .require(spray.life <= MAX_LIFE_SECONDS, format!("a spray's `life` is at most {MAX_LIFE_SECONDS} seconds"));
    }
}

fn sound(catalog: &Catalog, sound: &Sound, found: &mut Findings) {
    const MAX_SECONDS: f32 = 30.0;
    const MAX_LAYERS: usize = 16;
    const MAX_NOTES: usize = 1024;
    // These two bound the memory that a pack's sounds take, and the time to synthesise them.
    const MAX_CATALOG_SECONDS: f32 = 600.0;
    const MAX_CATALOG_NOTE_SECONDS: f32 = 6000.0;

    found.require(sound.seconds <= MAX_SECONDS, format!("a sound lasts at most {MAX_SECONDS} seconds"));
    found.require((1..=MAX_LAYERS).contains(&sound.layers.len()), format!("a sound has 1 to {MAX_LAYERS} `layers`"));
    found.require(sound.music.is_none() || sound.engine.is_none(), "a sound cannot be both `music` and `engine`");
    found.require(sound.looped || (sound.music.is_none() && sound.engine.is_none()), "it must be `looped`");
    let rises = sound.music.as_ref().is_none_or(|music| music.alarm[0] < music.alarm[1]);
    found.require(rises, "the music's `alarm` goes from a lower level to a higher one");
    for (nth, layer) in (1..).zip(&sound.layers) {
        let mut require = |holds, fault: &str| found.require(holds, format!("layer {nth} {fault}"));
        let (notes, last_start) = (layer.note_count(), layer.start_of(layer.note_count() - 1));
        require(notes.saturating_mul(layer.chord.len()) <= MAX_NOTES, &format!("has over {MAX_NOTES} notes"));
        require(last_start < sound.seconds, &format!("starts a note at {last_start} seconds, when the sound is over"));
        require(layer.note_seconds(sound) <= MAX_SECONDS, &format!("has a note of over {MAX_SECONDS} seconds"));
        let sweeps = layer.to.is_some() || layer.filter.as_ref().is_some_and(|filter| filter.to.is_some());
        let shaped = sweeps || notes > 1 || layer.start > 0.0 || layer.hold > 0.0;
        require(!(layer.is_drone(sound) && shaped), "needs a `decay` to sweep, start late, hold or repeat in a loop");
    }
    // The totals are checked once, with the last sound.
    if catalog.sounds.last().is_some_and(|last| last.id == sound.id) {
        let seconds: f32 = catalog.sounds.iter().map(|sound| sound.seconds).sum();
        let note_seconds: f32 = catalog.sounds.iter().map(Sound::note_seconds).sum();
        for (what, total, limit) in [
            ("sounds", seconds, MAX_CATALOG_SECONDS),
            ("the notes of all sounds", note_seconds, MAX_CATALOG_NOTE_SECONDS),
        ] {
            found.require(total <= limit, format!("together, {what} last {total:.0} seconds; the limit is {limit}"));
        }
    }
}

fn tuning(_: &Catalog, tuning: &Tuning, found: &mut Findings) {
    let (tug, streaming, camera) = (&tuning.tug, &tuning.streaming, &tuning.camera);
    let enclosed = tug.hull_spacing + tug.hull_radius <= tug.proximity_radius;
    found.require(enclosed, "the hull circles must fit inside `proximity_radius`");
    found
        .require(tug.speed > 0.0 && tug.boost_speed > tug.speed, "`boost_speed` must be over `speed`, and that over 0");
    found.require(tug.turn > 0.0, "the tug's `turn` must be over 0");
    let clear = streaming.window as f32 * CHUNK_METRES - streaming.margin;
    found.require(
        streaming.fog.max(streaming.beacon_fog) < clear,
        format!("the fog must end within {clear} m, or chunks would appear inside it; widen the `window`"),
    );
    found.require(tuning.logistics.longest_flight <= MAX_FLIGHT, "`longest_flight` is at most 60 seconds");
    let sane_view = |angle: f32| (20.0..=140.0).contains(&angle.to_degrees());
    let views = sane_view(camera.field_of_view) && sane_view(camera.field_of_view + camera.boost_widens);
    found.require(views, "`field_of_view` must be from 20 to 140 degrees, with and without `boost_widens`");
    found.require((10.0..=89.0).contains(&camera.build_pitch.to_degrees()), "`build_pitch` is from 10 to 89 degrees");
    found.require(camera.build_distance.to_array().is_sorted(), "`build_distance` goes from nearest to farthest");
    found.require(tuning.sky.planet_towards.y > 0.0, "`planet_towards` must point above the horizon");
}

fn places_any(catalog: &Catalog, chunk: &Chunk, wanted: impl Fn(&Prefab) -> bool) -> bool {
    chunk.placements().flat_map(Placement::prefabs).any(|prefab| wanted(&catalog[*prefab]))
}

fn chunk(catalog: &Catalog, chunk: &Chunk, found: &mut Findings) {
    let is_drawn_span = chunk.kind == ChunkKind::Span && chunk.difficulty.is_some();
    found.require(
        !is_drawn_span || places_any(catalog, chunk, |it| it.hoop.is_some()),
        "a span with a `difficulty` needs a hoop",
    );
    let count = chunk.placements().fold(0u64, |sum, placement| sum.saturating_add(placement.count()));
    found.require(count <= MAX_PLACEMENTS, format!("it has {count} placements; the limit is {MAX_PLACEMENTS}"));
    for (list, placements) in [("scenery", &chunk.scenery), ("place", &chunk.place)] {
        for (nth, placement) in placements.iter().enumerate() {
            let named_once = placement.prefab.is_some() == placement.one_of.is_empty();
            let entry = format!("entry {} of `{list}`", nth + 1);
            found.require(named_once, format!("{entry} needs either `prefab` or `one_of`"));
            for prefab in placement.prefabs().iter().map(|prefab| &catalog[*prefab]) {
                let can_sway = prefab.stack.is_empty() && prefab.mover.is_none() && prefab.building.is_none();
                found.require(
                    can_sway || placement.sway.is_none(),
                    format!("{entry}: towers, buildings and movers cannot `sway`"),
                );
                let on_tiles = placement.at.abs().max_element() <= CHUNK_METRES / 2.0 || prefab.building.is_none();
                found.require(on_tiles, format!("{entry}: a building stands within 128 m of the chunk's centre"));
            }
        }
    }
}

fn scenario(catalog: &Catalog, scenario: &Scenario, found: &mut Findings) {
    let length: u32 = scenario.route.iter().fold(0, |sum, leg| sum.saturating_add(leg.count));
    found.require(length <= MAX_ROUTE_CHUNKS, format!("a route has at most {MAX_ROUTE_CHUNKS} chunks"));
    found.require(length > 0, "the `route` is empty");
    let first = scenario.route.first().and_then(|leg| leg.chunk).filter(|_| scenario.start_chunk == 0);
    let has_tower = |chunk| places_any(catalog, &catalog[chunk], |it| !it.stack.is_empty() && it.building.is_none());
    found.require(
        scenario.captive.is_none() || first.is_none_or(has_tower),
        "the first chunk has no tower to hide the `captive` in",
    );
    found.require(
        scenario.start_chunk < length.max(1),
        format!("`start_chunk` counts from 0, and the route has {length}"),
    );
    found.require(scenario.start.abs().max_element() <= CHUNK_METRES / 2.0, "`start` is from -128 to 128 on each axis");
    found.require(scenario.head_start <= MAX_HEAD_START, "`head_start` is at most 3600 seconds");
    for leg in scenario.route.iter().filter(|leg| leg.chunk.is_none()) {
        let any = catalog.chunks.iter().any(|chunk| chunk.kind == leg.kind && chunk.difficulty.is_some());
        found.require(any, format!("the route draws a {:?}, but no such chunk has a `difficulty`", leg.kind));
    }
    found.require(scenario.captive.is_none_or(|it| catalog[it].cage.is_some()), "the `captive` needs a `cage`");
    found.require(scenario.hunter.is_none_or(|it| catalog[it].serpent.is_some()), "the `hunter` needs a `serpent`");
    for warden in scenario.reinforcements.iter().map(|call| &catalog[call.prefab]) {
        found.require(warden.mover.is_some(), format!("`{}` is a reinforcement, so it needs a `mover`", warden.id));
    }
    for objective in &scenario.objectives {
        let lacks = match objective.task {
            Task::Build | Task::Destroy if objective.prefab.is_none() => "a `prefab`",
            Task::Stock if objective.resource.is_none() => "a `resource`",
            Task::Uncover | Task::Rescue if scenario.captive.is_none() => "the scenario to have a `captive`",
            _ => continue,
        };
        found.0.push(format!("the task {:?} needs {lacks}", objective.task));
    }
}
