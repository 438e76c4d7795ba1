//! Builds the instances of the cubes of distant sections. There can be thousands, so most are copies of a template.

use crate::view::models::{Appearance, Form, Model};
use crate::view::{prelude::*, visible::VisibleCube};

/// How many prefabs' templates are cached at once.
const CACHE_SIZE: usize = 16;

pub fn extract_plain_cubes(list: &mut DrawList, cubes: &[VisibleCube], catalog: &Catalog) {
    let mut cache = [None; CACHE_SIZE];
    for &VisibleCube { pose, prefab, scale, seed, burnt, .. } in cubes {
        let cached = &mut cache[prefab.index() % CACHE_SIZE];
        cached.take_if(|(id, _)| *id != prefab);
        if let (_, Some((mesh, mut part))) = *cached.get_or_insert_with(|| (prefab, template(catalog, prefab))) {
            (part.at, part.turn, part.size) =
                (pose.at.into(), pose.turn.into(), (Vec3::from(part.size) * scale).into());
            (part.colour[3], part.style[2]) = (u8::from(burnt) * u8::MAX, seed);
            list.moving[mesh as usize].push(part);
        } else {
            let look = Appearance { seed, charred: f32::from(burnt), ..dark() };
            Model { form: Form::Bare, ..Model::new(prefab, pose, scale, look) }.add_to(list, catalog);
        }
    }
}

fn dark() -> Appearance {
    Appearance { is_dark: true, ..Appearance::default() }
}

/// A prefab's instance, if it has one shape, which lies square on its centre.
fn template(catalog: &Catalog, prefab: PrefabId) -> Option<(Mesh, Instance)> {
    let (mut found, mut shapes) = (None, catalog[prefab].parts.iter().filter(|part| part.model.is_none()));
    let is_walls = |part| catalog[prefab].facade().is_some_and(|it| std::ptr::eq(it, part));
    if shapes.next().is_some_and(|it| is_walls(it) && it.at == Vec3::ZERO && it.turn == Quat::IDENTITY)
        && shapes.next().is_none()
    {
        Model::new(prefab, Pose::default(), Vec3::ONE, dark()).for_each_instance(catalog, |mesh, instance| {
            if let MeshRef::Shape(mesh) = mesh {
                found = Some((mesh, instance));
            }
        });
    }
    found
}
