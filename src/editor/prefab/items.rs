//! The things in a prefab that have a place: its parts, pieces, storeys, children, emitters and collider.
//!
//! They are read from its text, so that they follow an edit that has a fault, such as a piece in mid-air.

use crate::content::ValueType;
use crate::editor::document::{DefinitionKey, PackContent, Step, Value};
use crate::editor::prelude::*;
use crate::math::Solid;
use glam::{EulerRot, Quat};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKind {
    Part,
    Piece,
    Storey,
    Child,
    Emitter,
    Collider,
}

/// An item, by its position in its list.
pub type ItemId = (ItemKind, usize);

#[derive(Clone)]
pub struct Item {
    pub id: ItemId,
    pub label: String,
    pub value: Value,
    /// As it is written, in the prefab's frame.
    pub pose: Pose,
    /// In its own frame.
    pub bounds: Aabb,
    /// Of each copy and twin, with its own first.
    pub poses: Vec<Pose>,
}

/// The bounds of models that keep their own size, by their path.
pub type ModelBounds = BTreeMap<String, Aabb>;

impl ItemKind {
    pub const ALL: [ItemKind; 6] =
        [ItemKind::Part, ItemKind::Piece, ItemKind::Storey, ItemKind::Child, ItemKind::Emitter, ItemKind::Collider];

    /// The field of a prefab that holds them.
    pub fn field(self) -> &'static str {
        ["parts", "structure", "stack", "contains", "emitters", "collider"][self as usize]
    }
}

pub fn path_of((kind, nth): ItemId) -> Vec<Step> {
    [Step::Field(kind.field())].into_iter().chain((kind != ItemKind::Collider).then_some(Step::Entry(nth))).collect()
}

pub fn vector(value: &Value, name: &str) -> Option<Vec3> {
    value.get::<(f32, f32, f32)>(name).map(Vec3::from).filter(|it| it.is_finite())
}

fn pose_of(value: &Value) -> Pose {
    let angles = vector(value, "turn").unwrap_or_default().map(f32::to_radians);
    Pose {
        at: vector(value, "at").unwrap_or_default(),
        turn: Quat::from_euler(EulerRot::YZX, angles.y, angles.z, angles.x),
    }
}

fn values_of(prefab: &Value, key: &DefinitionKey, kind: ItemKind) -> Vec<Value> {
    match prefab.at(&key.kind.fields, &[Step::Field(kind.field())]) {
        Some((list, ValueType::List(entry))) => list.entries(entry),
        other => other.into_iter().map(|(value, _)| value).filter(Value::is_given).collect(),
    }
}

/// Notes the bounds that the loader found for a prefab's models. The catalog must be as new as the text.
pub fn measure_models(content: &PackContent, key: &DefinitionKey, models: &mut ModelBounds) -> Option<()> {
    let (prefab, catalog) = (content.value_of(key)?, content.catalog());
    // A model has become a run of parts, one for each of its nodes.
    let file = |part: &crate::content::Part| part.model.map(|it| (it.file, it.is_mirrored));
    let runs =
        catalog[PrefabId::named(catalog, &key.id)?].parts.chunk_by(|a, b| a.model.is_some() && file(a) == file(b));
    let runs = runs.skip(prefab.field("parts").appended_to().len());
    for (value, run) in values_of(&prefab, key, ItemKind::Part).iter().zip(runs) {
        let Some(path) = value.get("model").filter(|_| vector(value, "size").is_none()) else { continue };
        let frame = pose_of(value);
        let boxes = run.iter().map(|part| {
            let pose =
                Pose { at: frame.inverse_transform_point(part.centre()), turn: frame.turn.inverse() * part.turn };
            Aabb::around(Vec3::ZERO, part.size / 2.0).placed(&pose, Vec3::ONE)
        });
        models.insert(path, boxes.fold(Aabb::default(), |all, one| all.union(&one)));
    }
    Some(())
}

pub fn items_of(content: &PackContent, key: &DefinitionKey, models: &ModelBounds) -> Vec<Item> {
    const MAX_COPIES: usize = 64;
    let (Some(prefab), catalog) = (content.value_of(key), content.catalog()) else { return Vec::new() };
    let (mut items, mut floor) = (Vec::new(), 0.0);
    for kind in ItemKind::ALL {
        for (nth, value) in values_of(&prefab, key, kind).into_iter().enumerate() {
            let (size, model) = (vector(&value, "size"), value.get::<String>("model"));
            let mut pose = pose_of(&value);
            if kind == ItemKind::Storey {
                let height = size.unwrap_or_default().y;
                let centre = raised(value.get::<(f32, f32)>("shift").unwrap_or_default().into(), floor + height / 2.0);
                (pose, floor) = (Pose::upright(centre, value.get("turn").unwrap_or(0f32).to_radians()), floor + height);
            }
            let child = value.get::<String>("prefab").and_then(|id| PrefabId::named(catalog, &id)).map(|id| {
                catalog[id]
                    .bounds
                    .placed(&Pose::upright(Vec3::ZERO, 0.0), Vec3::splat(value.get("scale").unwrap_or(1.0)))
            });
            let unsized_bounds = child.or(model.as_ref().and_then(|it| models.get(it).copied()));
            let bounds = size.map(|size| Aabb::around(Vec3::ZERO, size / 2.0)).or(unsized_bounds);
            let (step, is_mirrored) = (vector(&value, "step").unwrap_or_default(), value.get("mirror") == Some(true));
            let count = (value.get("count").unwrap_or(1f32) as usize).clamp(1, MAX_COPIES);
            let copies = (0..count).map(|nth| Pose { at: pose.at + step * nth as f32, ..pose });
            let poses = copies.flat_map(|it| [Some(it), is_mirrored.then(|| it.mirrored())]).flatten().collect();
            let word = |name| value.field(name).text().map(|it| it.trim_matches('"').to_owned());
            let label = match (kind, model) {
                (_, Some(path)) => path.rsplit(['/', ':']).next().map(String::from),
                (ItemKind::Part, _) => word("shape").or(Some("Cube".into())),
                (ItemKind::Collider, _) => word("shape").or(Some("Box".into())),
                _ => ["kind", "cube", "prefab", "effect"].into_iter().find_map(word),
            };
            let bounds = bounds.unwrap_or(Aabb::around(Vec3::ZERO, Vec3::splat(0.3)));
            items.push(Item { id: (kind, nth), label: label.unwrap_or_default(), value, pose, bounds, poses });
        }
    }
    items
}

/// The distance at which a ray enters a box.
pub fn raycast(ray: Ray, pose: Pose, half: Vec3) -> Option<f32> {
    const RAY_METRES: f32 = 4000.0;
    let share = Solid::Box { pose, half }.sweep(ray.from, ray.from + ray.way * RAY_METRES, 0.0)?;
    (share > 0.0).then_some(share * RAY_METRES)
}

impl Item {
    /// The middle and the turn of the box round each copy.
    pub fn boxes(&self) -> impl Iterator<Item = Pose> {
        let is_mirrored = self.value.get("mirror") == Some(true);
        self.poses.iter().enumerate().map(move |(nth, pose)| {
            let side = Vec3::new(1.0, 1.0, if is_mirrored && nth % 2 == 1 { -1.0 } else { 1.0 });
            Pose { at: pose.transform_point(self.bounds.centre() * side), ..*pose }
        })
    }

    /// Of the first copy.
    pub fn centre(&self) -> Vec3 {
        self.pose.transform_point(self.bounds.centre())
    }

    /// Of all copies, in the prefab's frame.
    pub fn extent(&self) -> Aabb {
        let own = Aabb::around(Vec3::ZERO, self.bounds.half());
        self.boxes().fold(Aabb::default(), |all, pose| all.union(&own.placed(&pose, Vec3::ONE)))
    }
}
