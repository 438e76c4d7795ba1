//! The rules of prefabs and buildings.

use crate::content::load::Issues;
use crate::content::*;
use crate::math::{Aabb, Ticks};
use glam::Vec3;

const MAX_STOREYS: usize = 16;
const MAX_FIRE_PARTICLES: f32 = 200.0;
const MAX_REACH_METRES: f32 = 8192.0;
const MAX_SHOTS: u32 = 64;
const MAX_ALTERNATIVES: usize = 16;

pub fn prefab(catalog: &Catalog, prefab: &Prefab, issues: &mut Issues) {
    issues.require("stack", prefab.stack.len() <= MAX_STOREYS, format_args!("a stack has at most {MAX_STOREYS} cubes"));
    issues.require("mover", !prefab.is_tower() || prefab.mover.is_none(), "a tower cannot have a `mover`");
    issues.each("stack", &prefab.stack, |storey, issues| cube("cube", "is in a stack", &catalog[storey.cube], issues));
    structure(catalog, prefab, issues);
    if let Some(works) = prefab.works_as.map(|id| &catalog[id]) {
        let is_plain_tower = prefab.is_tower() && prefab.building.is_none();
        issues.require("works_as", is_plain_tower, "`works_as` is for a tower that is not a `building` itself");
        let fits =
            |it: &Building| it.tiles == [1, 1] && it.palette.is_none() && it.beacon.is_none() && it.cost.is_empty();
        let is_fit = works.is_players() && works.building.as_ref().is_some_and(fits);
        let needs = "to be a `building` of the player's, of one tile, with no `palette`, `cost` or `beacon`";
        issues.require("works_as", is_fit, format_args!("`{}` needs {needs}", works.id));
    }
    let corner = prefab.bounds.extent();
    let fits = prefab.bounds.is_empty() || corner.cmple(Vec3::splat(MAX_REACH_METRES)).all();
    issues.require("", fits, format_args!("a prefab reaches at most {MAX_REACH_METRES} m from its centre"));

    let fires = prefab.emitters.iter().filter(|emitter| emitter.when == When::Burning);
    let particles: f32 = fires.flat_map(|fire| &catalog[fire.effect].sprays).map(|spray| spray.rate * spray.life).sum();
    let few = particles <= MAX_FIRE_PARTICLES;
    let why = format_args!("burning keeps {particles} particles alive (rate times life)");
    issues.require("emitters", few, format_args!("{why}; the limit is {MAX_FIRE_PARTICLES}"));
    if let Some(armed) = &prefab.weapon {
        issues.inside("weapon", |issues| weapon(catalog, armed, issues));
    }
    if let Some(design) = &prefab.building {
        let moves = prefab.mover.is_some() || prefab.portable;
        issues.require("building", !moves, "a building cannot have a `mover` or be `portable`");
        issues.inside("building", |issues| building(catalog, prefab, design, issues));
    }
}

fn structure(catalog: &Catalog, prefab: &Prefab, issues: &mut Issues) {
    let (members, most) = (&prefab.structure, Member::MAX_PIECES);
    issues.require(
        "structure",
        members.is_empty() || prefab.stack.is_empty(),
        "a tower has a `stack` or a `structure`, not both",
    );
    issues.require(
        "structure",
        members.is_empty() || !prefab.is_players(),
        "a building of the player's cannot have a `structure`",
    );
    if members.iter().map(|it| it.poses().count()).sum::<usize>() > most {
        return issues
            .add("structure", format_args!("a structure has at most {most} pieces, with its copies and twins"));
    }
    let bounds = |member: &Member, pose| Aabb::around(Vec3::ZERO, member.size * 0.5).placed(&pose, Vec3::ONE);
    let mut loose = Vec::from_iter(members.iter().flat_map(|it| it.poses().map(move |pose| (it, bounds(it, pose)))));
    let mut held = Vec::from_iter(loose.extract_if(.., |(_, it)| Member::is_on_ground(it)));
    while let Some((member, support)) = held.pop() {
        let is_held = |it: &Aabb| member.kind != PieceKind::Panel && Member::touch(it, &support);
        held.extend(loose.extract_if(.., |(_, it)| is_held(it)));
    }
    issues.each("structure", members, |member, issues| {
        cube("cube", "is in a structure", &catalog[member.cube], issues);
        if let Some((_, bounds)) = loose.iter().find(|(it, _)| std::ptr::eq(*it, member)) {
            let Vec3 { x, y, z } = bounds.centre();
            let advice = "it must touch the ground, or a column or a slab that is held";
            issues.add("at", format_args!("nothing holds the piece at ({x:.1}, {y:.1}, {z:.1}); {advice}"));
        }
    });
}

fn has_box(prefab: &Prefab) -> bool {
    prefab.collider.as_ref().is_some_and(|collider| collider.shape == ColliderShape::Box)
}

fn cube(field: &'static str, role: &str, cube: &Prefab, issues: &mut Issues) {
    let boxed = has_box(cube) && cube.collider.as_ref().is_some_and(|collider| collider.at == Vec3::ZERO);
    let plain = !cube.is_tower() && cube.mover.is_none() && cube.building.is_none() && cube.serpent.is_none();
    let id = &cube.id;
    issues.require(field, boxed, format_args!("`{id}` {role}, so it needs a Box collider at its centre"));
    issues.require(field, plain, format_args!("`{id}` {role}, so it cannot be a tower, a building or a mover"));
}

pub fn weapon(catalog: &Catalog, weapon: &Weapon, issues: &mut Issues) {
    let shot = &catalog[weapon.fires];
    let flies = shot.mover.as_ref().is_some_and(|mover| matches!(mover.gait, Gait::Straight | Gait::Homing));
    let is_shot = flies && shot.charge.is_some() && shot.weapon.is_none();
    let needs = "a Straight or Homing `mover`, a `charge`, and no `weapon`";
    issues.require("fires", is_shot, format_args!("`{}` is fired, so it needs {needs}", shot.id));
    let shots = shots_in_flight(catalog, weapon);
    let advice = "give the shot a shorter `lasts`, or the weapon a longer `reload`";
    issues.require("", shots <= MAX_SHOTS, format_args!("it keeps {shots} shots in the air, of {MAX_SHOTS}; {advice}"));
}

/// The most that one weapon has in the air.
pub fn shots_in_flight(catalog: &Catalog, weapon: &Weapon) -> u32 {
    let cycle: Ticks = weapon.warning + weapon.gap * (weapon.burst - 1) + weapon.reload;
    let lasts = catalog[weapon.fires].mover.as_ref().map_or(0, |mover| mover.lasts);
    lasts.div_ceil(cycle.max(1)).saturating_mul(weapon.burst)
}

fn building(catalog: &Catalog, prefab: &Prefab, design: &Building, issues: &mut Issues) {
    let has_recipe = design.recipe.is_some();
    issues.require("stores", design.stores.is_none() || !has_recipe, "a store cannot have a `recipe`");
    issues.require("reclaims", design.reclaims.is_none() || has_recipe, "`reclaims` needs a `recipe` to time it");
    issues.require("lifts", design.lifts.is_none() || has_recipe, "`lifts` needs a `recipe` to time it");
    let only_guards = design.guard.is_none() || !(has_recipe || design.stores.is_some());
    issues.require("guard", only_guards, "a building with a `guard` cannot have a `recipe` or `stores`");
    let (most, affects, serves) = (Building::MAX_TILES, Building::MAX_AFFECTS, Building::MAX_SERVES);
    issues.require(
        "tiles",
        design.tiles.iter().all(|side| *side <= most),
        format_args!("a side is at most {most} tiles"),
    );
    issues.require("affects", design.affects <= affects, format_args!("`affects` is at most {affects} tiles"));
    if let Some(relay) = &design.relay {
        let only_relays = !has_recipe && design.stores.is_none() && design.guard.is_none();
        issues.require("relay", only_relays, "a building with a `relay` cannot have a `recipe`, `stores` or a `guard`");
        issues.require("relay.serves", relay.serves <= serves, format_args!("`serves` is at most {serves} tiles"));
    }
    if let Some(floor) = design.floor {
        issues.require("floor", has_box(prefab), "a building with a `floor` needs a Box collider, to stand on it");
        cube("floor", "is a floor", &catalog[floor], issues);
    }
    design.recipe.iter().for_each(|main| issues.inside("recipe", |issues| recipe(catalog, main, issues)));

    let alternatives = &design.alternatives;
    issues.require("alternatives", alternatives.is_empty() || has_recipe, "`alternatives` need a main `recipe`");
    if alternatives.len() > MAX_ALTERNATIVES {
        return issues.add("alternatives", format_args!("a building has at most {MAX_ALTERNATIVES} alternatives"));
    }
    let mut ids: Vec<&str> = design.recipe.iter().map(|main| &*main.id).collect();
    issues.each("alternatives", alternatives, |alternative, issues| {
        let id = &*alternative.id;
        if id.trim().is_empty() {
            issues.add("id", "an alternative needs an `id`, by which saves and blueprints name it");
        } else {
            issues.require("id", !ids.contains(&id), format_args!("this building has two recipes with the id `{id}`"));
        }
        ids.push(id);
        recipe(catalog, alternative, issues);
    });
}

fn recipe(catalog: &Catalog, recipe: &Recipe, issues: &mut Issues) {
    issues.each("makes", &recipe.makes, |(made, _), issues| {
        let looped = recipe.takes.iter().any(|(taken, _)| taken == made);
        issues.require("", !looped, format_args!("a recipe cannot both take and make `{}`", catalog[*made].id));
    });
}
