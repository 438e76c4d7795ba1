//! Builds the instances of the visible models.

use crate::view::visible::{VisibleModel, VisibleSet};
use crate::view::{camera::Camera, prelude::*};

pub fn extract_models(list: &mut DrawList, visible: &VisibleSet, catalog: &Catalog, camera: &Camera) {
    for &VisibleModel { mut model, is_solid, .. } in &visible.models {
        if is_solid && camera.is_occluded_by(&catalog[model.prefab], model.pose, model.scale) {
            model.appearance.flags |= Instance::SEE_THROUGH;
        }
        model.add_to(list, catalog);
    }
}
