//! Reads the glTF files that parts name, and replaces each such part with parts that have meshes.

mod document;
mod files_read;
mod geometry;
mod import;
mod materials;

use super::{Checker, Issues};
use crate::content::schema::field::{FileField, Linker, Record};
use crate::content::schema::*;
use crate::content::source::{AssetPath, Pack, Source};
use crate::draw::{MeshId, ModelSet};
use crate::math::{Pose, stretch};
use files_read::FilesRead;
use glam::Vec3;
use import::{Group, Imported, import};
use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::sync::{Arc, Mutex, PoisonError};

const MAX_NAMED_NODES: usize = 32;

/// A file, and the nodes that are to be separate from the rest of it.
type Request = (AssetPath, Vec<String>);

/// A model, with the mesh of each of its groups; or why it cannot be used.
type Loaded = Result<(Arc<Imported>, Vec<MeshId>), String>;

/// What is embedded cannot change, so it is imported once however often packs are loaded over it.
static BUILT_IN: Mutex<BTreeMap<Request, Arc<Imported>>> = Mutex::new(BTreeMap::new());

struct Loader<'a> {
    packs: &'a [Pack],
    sources: &'a [Source],
    paths: &'a BTreeMap<FileField, String>,
    set: ModelSet,
    files: FilesRead,
    loaded: BTreeMap<Request, Loaded>,
}

pub fn load_models(
    prefabs: &mut [Prefab],
    raw_table: &[RawPrefab],
    (packs, sources): (&[Pack], &[Source]),
    linker: &mut Linker,
) -> ModelSet {
    Checker { sources, errors: &mut linker.errors }.each(prefabs, raw_table, |prefab, issues| {
        issues.each("parts", &prefab.parts, validate);
    });
    let (set, files, loaded) = Default::default();
    let mut loader = Loader { packs, sources, paths: &linker.files, set, files, loaded };
    for (prefab, raw) in prefabs.iter_mut().zip(raw_table) {
        for (part, raw) in std::mem::take(&mut prefab.parts).into_iter().zip(raw.parts()) {
            let Some(PartModel { file, .. }) = part.model else {
                prefab.parts.push(part);
                continue;
            };
            if linker.errors.is_full() {
                return loader.set;
            }
            let name = &loader.paths[&file];
            match loader.load(file, &part.nodes) {
                Ok((model, meshes)) => {
                    model.warnings.iter().for_each(|it| linker.warnings.add(format!("in `{name}`, {it}"), file.0));
                    let whole = with_defaults(part, &raw.written_fields(), &model);
                    let groups = model.groups.iter().zip(meshes);
                    prefab.parts.extend(groups.map(|(group, mesh)| part_for(&whole, &model, group, mesh)));
                }
                Err(why) => linker.errors.add(format!("cannot use the model `{name}`: {why}"), file.0),
            }
        }
    }
    loader.set
}

fn validate(part: &Part, issues: &mut Issues) {
    let is_sized = part.model.is_some() || part.size != Vec3::ZERO;
    issues.require("", is_sized, "the `size` field is missing from this Part");
    issues.require("nodes", part.model.is_some() || part.nodes.is_empty(), "only a `model` has `nodes`");
    issues.require("shape", part.model.is_none() || part.shape == Shape::Cube, "give a `shape` or a `model`, not both");
    issues.each("nodes", &part.nodes[..part.nodes.len().min(MAX_NAMED_NODES)], |node, issues| {
        let is_only = part.nodes.iter().filter(|it| it.name == node.name).count() == 1;
        issues.require("name", is_only, format_args!("the node `{}` is listed twice", node.name));
        issues.require("swing", (0.0..=PI).contains(&node.swing), "`swing` must be from 0 to 180 degrees");
        let (slide, rate) = (Node::MAX_SLIDE_METRES, Node::MAX_RATE);
        issues.require("slide", node.slide <= slide, format_args!("`slide` is at most {slide} m"));
        issues.require("rate", node.rate <= rate, format_args!("`rate` is at most {rate} a second"));
    });
}

impl Loader<'_> {
    fn load(&mut self, file: FileField, nodes: &[Node]) -> Loaded {
        if nodes.len() > MAX_NAMED_NODES {
            return Err(format!("a part names at most {MAX_NAMED_NODES} `nodes`"));
        }
        let path = AssetPath::of_field(file.0, &self.paths[&file], self.packs, self.sources)?;
        let request = (path, nodes.iter().map(|node| node.name.clone()).collect());
        if let Some(loaded) = self.loaded.get(&request) {
            return loaded.clone();
        }
        let loaded = self.import(&request).and_then(|model| {
            let meshes = model.groups.iter().map(|group| self.set.add(group.mesh.clone())).collect();
            self.has_room().map(|()| (model, meshes))
        });
        self.loaded.insert(request, loaded.clone());
        loaded
    }

    fn has_room(&self) -> Result<(), String> {
        let limit = ModelSet::MAX_QUADS * 2;
        let why = || format!("with their levels of detail, all models together pass the limit of {limit} triangles");
        self.set.fits().then_some(()).ok_or_else(why)
    }

    fn import(&mut self, request @ (path, names): &Request) -> Result<Arc<Imported>, String> {
        self.has_room()?;
        if !path.is_built_in() {
            return import(path, names, &mut self.files).map(Arc::new);
        }
        let mut cache = BUILT_IN.lock().unwrap_or_else(PoisonError::into_inner);
        if !cache.contains_key(request) {
            cache.insert(request.clone(), Arc::new(import(path, names, &mut FilesRead::default())?));
        }
        Ok(cache[request].clone())
    }
}

/// A model looks as it was made, unless its part says otherwise.
fn with_defaults(mut part: Part, written: &[&str], model: &Imported) -> Part {
    part.colour = if written.contains(&"colour") { part.colour } else { Vec3::ONE };
    part.glow = if written.contains(&"glow") { part.glow } else { 1.0 };
    part.light = part.light.or(Some(Vec3::ONE));
    if part.size == Vec3::ZERO {
        (part.at, part.size) = (part.at + part.turn * model.centre, model.size);
    }
    part
}

fn part_for(whole: &Part, model: &Imported, group: &Group, mesh: MeshId) -> Part {
    let (scale, node) = (whole.size / model.size, group.node.map(|nth| &whole.nodes[nth]));
    let inner = Pose { at: (group.pose.at - model.centre) * scale, turn: group.pose.turn };
    let Pose { at, turn } = Pose { at: whole.at, turn: whole.turn }.then(&inner);
    let size = group.mesh.size * stretch(inner.turn, scale);
    let motion = node.map(|&Node { moves, swing, slide, rate, phase, aim, .. }| Motion {
        when: moves,
        swing,
        slide,
        rate,
        phase,
        aims: aim,
    });
    let (centre, colour, light) = (group.centre, group.colour, group.light);
    let model = whole.model.map(|it| PartModel { mesh, centre, colour, light, motion, ..it });
    let part = Part { at, turn, size, model, nodes: Vec::new(), ..*whole };
    let Some(node) = node else { return part };
    let shown = if node.shown == When::Always { whole.shown } else { node.shown };
    let blink = if node.blink > 0.0 { node.blink } else { whole.blink };
    Part { spin: node.spin, lit: node.lit.unwrap_or(whole.lit), blink, shown, ..part }
}
