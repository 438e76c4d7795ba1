//! The instances that a model comes to, by its form.

use super::model::{Form, Model};
use super::ruin::for_each_ruin_part;
use super::storey::{cut_to_floors, for_each_piece};
use crate::view::prelude::*;

impl Model {
    /// Draws it in this frame only.
    pub fn add_to(&self, list: &mut DrawList, catalog: &Catalog) {
        self.for_each_instance(catalog, |mesh, instance| add_moving(list, mesh, instance));
    }

    pub fn for_each_instance(&self, catalog: &Catalog, visit: impl FnMut(MeshRef, Instance)) {
        match self.form {
            Form::Whole => self.for_each_part(catalog, |_| true, visit),
            Form::Bare => {
                let has_walls = catalog[self.prefab].facade().is_some_and(|part| part.model.is_none());
                self.for_each_part(catalog, |part| part.model.is_none() || !has_walls, visit);
            }
            Form::Pieces(breaks) => for_each_piece(self, breaks, catalog, visit),
            Form::Ruin { is_round } => for_each_ruin_part(self, is_round, catalog, visit),
        }
    }

    /// What stands in for a storey, its pieces or a ruin's walls, from far off or in a crowd.
    pub fn in_one_piece(self, catalog: &Catalog) -> Model {
        let Form::Pieces(breaks) = self.form else { return Model { form: Form::Bare, ..self } };
        let (pose, scale) = cut_to_floors(&catalog[self.prefab], self.pose, self.scale, breaks.layout, breaks.missing);
        Model { pose, scale, form: Form::Bare, ..self }
    }
}
