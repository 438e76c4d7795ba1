//! Turns a move, a turn or a change of size into edits of an item's fields.

use super::items::{Item, ItemKind, path_of, vector};
use crate::editor::document::text::{format_number, rounded};
use crate::editor::document::{FieldEdit, Operation, Step};
use crate::editor::prelude::*;
use glam::{EulerRot, Quat};

const LEAST_METRES: f32 = 0.01;

/// In the prefab's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transform {
    Move(Vec3),
    Turn {
        by: Quat,
        pivot: Vec3,
    },
    /// Along each item's own axes, about its own middle.
    Stretch(Vec3),
    Scale {
        by: f32,
        pivot: Vec3,
    },
}

pub fn format_vector(vector: Vec3) -> String {
    format!("({})", vector.to_array().map(format_number).join(", "))
}

struct Edits<'a> {
    item: &'a Item,
    list: Vec<FieldEdit>,
}

impl Edits<'_> {
    fn set(&mut self, path: &[Step], text: String) {
        self.list.push(FieldEdit::new(path, Operation::Set(text)).under(&path_of(self.item.id)));
    }

    /// A number that stays the same keeps its spelling.
    fn set_numbers(&mut self, name: &'static str, before: &[f32], after: &[f32]) {
        for axis in (0..after.len()).filter(|axis| rounded(before[*axis]) != rounded(after[*axis])) {
            self.set(&[Step::Field(name), Step::Entry(axis)], format_number(after[axis]));
        }
    }

    /// `default` is what the field is while it is not given.
    fn change(&mut self, name: &'static str, default: Vec3, change: impl FnOnce(Vec3) -> Vec3) {
        let before = vector(&self.item.value, name).unwrap_or(default);
        self.set_numbers(name, &before.to_array(), &change(before).to_array());
    }

    fn place(&mut self, at: Vec3) {
        match self.item.id.0 {
            ItemKind::Storey => self.set_numbers("shift", &flat(self.item.pose.at).to_array(), &flat(at).to_array()),
            _ => self.change("at", Vec3::ZERO, |_| at),
        }
    }

    fn turn(&mut self, by: Quat) {
        let turned = by * self.item.pose.turn;
        match self.item.id.0 {
            ItemKind::Collider => {}
            ItemKind::Emitter => self.change("towards", Vec3::Y, |way| by * way),
            ItemKind::Storey => self.set(
                &[Step::Field("turn")],
                format_number(Pose { turn: turned, ..self.item.pose }.heading().to_degrees()),
            ),
            _ => {
                let (heading, pitch, roll) = turned.to_euler(EulerRot::YZX);
                self.change("turn", Vec3::ZERO, |_| Vec3::new(roll, heading, pitch).map(f32::to_degrees));
                self.change("step", Vec3::ZERO, |step| by * step);
            }
        }
    }

    /// Its middle ends at `centre`.
    fn resize(&mut self, by: Vec3, centre: Vec3) {
        let (item, size) = (self.item, (self.item.bounds.half() * 2.0 * by).max(Vec3::splat(LEAST_METRES)));
        match item.id.0 {
            ItemKind::Emitter => self.place(centre),
            ItemKind::Child => {
                let by = by.element_product() / by.min_element().max(1.0).powi(2) / by.max_element().min(1.0).powi(2);
                let scale = item.value.get("scale").unwrap_or(1f32);
                let scaled = (scale * by).clamp(0.05, 20.0);
                self.set(&[Step::Field("scale")], format_number(scaled));
                self.place(centre - item.pose.turn * item.bounds.centre() * scaled / scale);
            }
            _ => {
                // A model that is given a size is placed by its middle, and no longer by its origin.
                self.change("size", Vec3::ZERO, |_| size);
                self.place(centre);
            }
        }
    }
}

impl Transform {
    pub fn edits_of(self, item: &Item) -> Vec<FieldEdit> {
        let mut edits = Edits { item, list: Vec::new() };
        match self {
            Transform::Move(by) => edits.place(item.pose.at + by),
            Transform::Turn { by, .. } if by.is_near_identity() => {}
            Transform::Turn { by, pivot } => {
                edits.turn(by);
                edits.place(pivot + by * (item.pose.at - pivot));
            }
            Transform::Stretch(Vec3::ONE) | Transform::Scale { by: 1.0, .. } => {}
            Transform::Stretch(by) => edits.resize(by, item.centre()),
            Transform::Scale { by, pivot } => {
                edits.resize(Vec3::splat(by), pivot + (item.centre() - pivot) * by);
                edits.change("step", Vec3::ZERO, |step| step * by);
            }
        }
        edits.list
    }
}
