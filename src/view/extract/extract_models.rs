//! Builds the instances of the visible models.

use crate::view::models::{CROWD, Form, Model, PIECES_RANGE_METRES};
use crate::view::visible::{VisibleModel, VisibleSet};
use crate::view::{camera::Camera, occluders::Occluders, prelude::*};

/// Only so many storeys, the nearest, are drawn as their pieces.
const MAX_IN_PIECES: usize = 64;
const MAX_IN_PIECES_AT_LOW: usize = 16;
const RANGE_IN_A_CROWD_METRES: f32 = 45.0;

pub fn extract_models(
    list: &mut DrawList,
    occluders: &mut Occluders,
    visible: &VisibleSet,
    catalog: &Catalog,
    camera: &Camera,
    quality: Quality,
) {
    let (head, is_low) = (list.world.head, quality == Quality::Low);
    let distance = |model: &Model| matches!(model.form, Form::Pieces(_)).then(|| model.pose.at.distance(head));
    let mut distances = Vec::from_iter(visible.models.iter().filter_map(|it| distance(&it.model)));
    distances.sort_unstable_by(f32::total_cmp);
    let first_too_many = distances.get(if is_low { MAX_IN_PIECES_AT_LOW } else { MAX_IN_PIECES });
    let range = if distances.len() > CROWD { RANGE_IN_A_CROWD_METRES } else { PIECES_RANGE_METRES };
    let range = first_too_many.map_or(range, |it| it.min(range));

    for &VisibleModel { mut model, is_solid, .. } in &visible.models {
        if is_solid {
            if camera.is_occluded_by(&catalog[model.prefab], model.pose, model.scale) {
                occluders.add(model.key);
            }
            model.appearance.flags |= occluders.flags(model.key);
        }
        match distance(&model) {
            Some(distance) if distance >= range => model.in_one_piece(catalog).add_to(list, catalog),
            Some(_) if is_low => model.for_each_instance(catalog, |mut mesh, mut piece| {
                if mesh == MeshRef::Shape(Mesh::Cube) {
                    (mesh, piece.style[1]) = (MeshRef::Shape(Mesh::PlainCube), piece.style[1] | Instance::FACING);
                }
                add_moving(list, mesh, piece);
            }),
            _ => model.add_to(list, catalog),
        }
    }
}
