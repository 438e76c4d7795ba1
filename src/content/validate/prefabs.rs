//! The rules of prefabs and buildings.

use crate::content::findings::Findings;
use crate::content::*;
use crate::math::Ticks;

const MAX_STOREYS: usize = 16;
const MAX_FIRE_PARTICLES: f32 = 200.0;
const MAX_REACH_METRES: f32 = 8192.0;
const MAX_SHOTS: u32 = 64;
const MAX_ALTERNATIVES: usize = 16;

pub fn prefab(catalog: &Catalog, prefab: &Prefab, found: &mut Findings) {
    found.require("stack", prefab.stack.len() <= MAX_STOREYS, format_args!("a stack has at most {MAX_STOREYS} cubes"));
    found.require("mover", prefab.stack.is_empty() || prefab.mover.is_none(), "a tower cannot have a `mover`");
    found.each("stack", &prefab.stack, |storey, found| cube("cube", "is in a stack", &catalog[storey.cube], found));
    let corner = prefab.bounds.extent();
    let fits = prefab.bounds.is_empty() || corner.cmple(glam::Vec3::splat(MAX_REACH_METRES)).all();
    found.require("", fits, format_args!("a prefab reaches at most {MAX_REACH_METRES} m from its centre"));

    let fires = prefab.emitters.iter().filter(|emitter| emitter.when == When::Burning);
    let particles: f32 = fires.flat_map(|fire| &catalog[fire.effect].sprays).map(|spray| spray.rate * spray.life).sum();
    found.require(
        "emitters",
        particles <= MAX_FIRE_PARTICLES,
        format_args!("burning keeps {particles} particles alive (rate times life); the limit is {MAX_FIRE_PARTICLES}"),
    );
    if let Some(armed) = &prefab.weapon {
        found.inside("weapon", |found| weapon(catalog, armed, found));
    }
    if let Some(design) = &prefab.building {
        let moves = prefab.mover.is_some() || prefab.portable;
        found.require("building", !moves, "a building cannot have a `mover` or be `portable`");
        found.inside("building", |found| building(catalog, prefab, design, found));
    }
}

fn has_box(prefab: &Prefab) -> bool {
    prefab.collider.as_ref().is_some_and(|collider| collider.shape == ColliderShape::Box)
}

fn cube(field: &'static str, role: &str, cube: &Prefab, found: &mut Findings) {
    let boxed = has_box(cube) && cube.collider.as_ref().is_some_and(|collider| collider.at == glam::Vec3::ZERO);
    let plain = cube.stack.is_empty() && cube.mover.is_none() && cube.building.is_none() && cube.serpent.is_none();
    let id = &cube.id;
    found.require(field, boxed, format_args!("`{id}` {role}, so it needs a Box collider at its centre"));
    found.require(field, plain, format_args!("`{id}` {role}, so it cannot be a tower, a building or a mover"));
}

fn weapon(catalog: &Catalog, weapon: &Weapon, found: &mut Findings) {
    let shot = &catalog[weapon.fires];
    let flies = shot.mover.as_ref().is_some_and(|mover| matches!(mover.gait, Gait::Straight | Gait::Homing));
    found.require(
        "fires",
        flies && shot.charge.is_some() && shot.weapon.is_none(),
        format_args!("`{}` is fired, so it needs a Straight or Homing `mover`, a `charge`, and no `weapon`", shot.id),
    );
    let shots = shots_aloft(catalog, weapon);
    let advice = "give the shot a shorter `lasts`, or the weapon a longer `reload`";
    found.require("", shots <= MAX_SHOTS, format_args!("it keeps {shots} shots in the air, of {MAX_SHOTS}; {advice}"));
}

/// The most that one weapon has in the air.
pub fn shots_aloft(catalog: &Catalog, weapon: &Weapon) -> u32 {
    let cycle: Ticks = weapon.warning + weapon.gap * (weapon.burst - 1) + weapon.reload;
    let lasts = catalog[weapon.fires].mover.as_ref().map_or(0, |mover| mover.lasts);
    lasts.div_ceil(cycle.max(1)).saturating_mul(weapon.burst)
}

fn building(catalog: &Catalog, prefab: &Prefab, design: &Building, found: &mut Findings) {
    let has_recipe = design.recipe.is_some();
    found.require("stores", design.stores.is_none() || !has_recipe, "a store cannot have a `recipe`");
    found.require("reclaims", design.reclaims.is_none() || has_recipe, "`reclaims` needs a `recipe` to time it");
    found.require("lifts", design.lifts.is_none() || has_recipe, "`lifts` needs a `recipe` to time it");
    let only_guards = design.guard.is_none() || !(has_recipe || design.stores.is_some());
    found.require("guard", only_guards, "a building with a `guard` cannot have a `recipe` or `stores`");
    if let Some(floor) = design.floor {
        found.require("floor", has_box(prefab), "a building with a `floor` needs a Box collider, to stand on it");
        cube("floor", "is a floor", &catalog[floor], found);
    }
    design.recipe.iter().for_each(|main| found.inside("recipe", |found| recipe(catalog, main, found)));

    let alternatives = &design.alternatives;
    found.require("alternatives", alternatives.is_empty() || has_recipe, "`alternatives` need a main `recipe`");
    if alternatives.len() > MAX_ALTERNATIVES {
        return found.add("alternatives", format_args!("a building has at most {MAX_ALTERNATIVES} alternatives"));
    }
    let mut ids: Vec<&str> = design.recipe.iter().map(|main| &*main.id).collect();
    found.each("alternatives", alternatives, |alternative, found| {
        let id = &*alternative.id;
        if id.trim().is_empty() {
            found.add("id", "an alternative needs an `id`, by which saves and blueprints name it");
        } else {
            found.require("id", !ids.contains(&id), format_args!("this building has two recipes with the id `{id}`"));
        }
        ids.push(id);
        recipe(catalog, alternative, found);
    });
}

fn recipe(catalog: &Catalog, recipe: &Recipe, found: &mut Findings) {
    found.each("makes", &recipe.makes, |(made, _), found| {
        let looped = recipe.takes.iter().any(|(taken, _)| taken == made);
        found.require("", !looped, format_args!("a recipe cannot both take and make `{}`", catalog[*made].id));
    });
}
