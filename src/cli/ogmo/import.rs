//! Turns an Ogmo level into a chunk, with one placement for each entity.

use super::settings;
use crate::content::{Building, CHUNK_METRES, Catalog, ChunkId, Pack, PrefabId, is_id, nearest_name, tidy};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::fmt::Write;

/// The first line of an import. It ends in a digest of the rest, which tells whether anyone has changed that.
const STAMP: &str = "// Imported from Ogmo. Until it is changed by hand, importing again replaces it. ";

/// As far as a placement may be from the middle of its chunk.
const FARTHEST_METRES: f64 = 4096.0;

const CHUNK_KINDS: [&str; 3] = ["district", "span", "plaza"];

#[derive(Deserialize)]
#[serde(expecting = "a level")]
pub struct OgmoLevel {
    /// That of the editor which saved it. The earliest ones wrote none.
    #[serde(rename = "ogmoVersion")]
    version: Option<String>,
    width: f64,
    height: f64,
    layers: Vec<Layer>,
    #[serde(default)]
    values: Map<String, Value>,
}

impl OgmoLevel {
    /// Ogmo before 3.4 wrote the rotations of entities in degrees, whatever the project's `anglesRadians` said.
    fn is_in_radians(&self, project: &Project) -> bool {
        let numbers = self.version.iter().flat_map(|version| version.split('.')).map_while(|it| it.parse::<u32>().ok());
        project.angles_radians && numbers.ge([3, 4])
    }
}

#[derive(Deserialize)]
struct Layer {
    #[serde(default)]
    name: String,
    entities: Option<Vec<OgmoEntity>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OgmoEntity {
    name: String,
    #[serde(rename = "_eid")]
    template: Option<String>,
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    flipped_x: Option<bool>,
    flipped_y: Option<bool>,
    nodes: Option<Vec<Value>>,
    values: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a project")]
pub struct Project {
    angles_radians: bool,
    entities: Vec<Template>,
}

#[derive(Deserialize)]
struct Template {
    #[serde(rename = "exportID")]
    export_id: String,
    name: String,
    size: Option<Size>,
    #[serde(default)]
    values: Vec<ValueTemplate>,
}

#[derive(Deserialize)]
struct Size {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct ValueTemplate {
    name: String,
    #[serde(default)]
    defaults: Value,
}

pub struct ImportOptions<'a> {
    pub map: &'a [(String, String)],
    pub id: Option<&'a str>,
    /// Of the file that it goes to.
    pub stem: &'a str,
}

pub struct Imported {
    pub id: String,
    pub ron: String,
    pub placements: usize,
    /// What was left out, and the chunk's warnings.
    pub notes: Vec<String>,
}

/// How often each thing was left out.
#[derive(Default)]
struct Skipped(BTreeMap<String, usize>);

impl Skipped {
    fn note(&mut self, what: String) {
        *self.0.entry(what).or_default() += 1;
    }

    fn lines(self) -> Vec<String> {
        let times = |count| if count > 1 { format!(" ({count} times)") } else { String::new() };
        self.0.into_iter().map(|(what, count)| format!("skipped {what}{}", times(count))).collect()
    }
}

fn stamp_for(body: &str) -> String {
    format!("{STAMP}{:08x}", xxhash_rust::xxh3::xxh3_64(body.as_bytes()) as u32)
}

pub fn is_untouched(ron: &str) -> bool {
    ron.split_once('\n').is_some_and(|(stamp, body)| stamp == stamp_for(body))
}

/// Fails unless the chunk loads over `packs`.
pub fn convert(level: &OgmoLevel, project: &Project, options: &ImportOptions, packs: &[Pack]) -> Result<Imported> {
    ensure!(level.width >= 1.0 && level.height >= 1.0, "its `width` and `height` must be at least 1 pixel");
    let catalog = Catalog::load(packs)?;
    for (name, prefab) in options.map {
        if PrefabId::named(&catalog, prefab).is_none() {
            let near = nearest_name(prefab, catalog.prefabs.iter().map(|it| &*it.id));
            let hint = near.map_or("give --content if it is in a pack".into(), |it| format!("did you mean `{it}`?"));
            bail!("--map {name}={prefab}: there is no prefab `{prefab}`; {hint}");
        }
    }
    let mut skipped = Skipped::default();
    let (id, header) = header(level, options, &mut skipped)?;
    let lines = placements(level, project, options, &catalog, &mut skipped)?;
    let mut notes = skipped.lines();
    let entities = || level.layers.iter().flat_map(|layer| &layer.entities).flatten();
    ensure!(!lines.is_empty() || entities().count() == 0, "none of its entities is a prefab\n{}", notes.join("\n"));
    let has_rotations = entities().any(|it| it.rotation.is_some_and(|it| it != 0.0));
    if level.version.is_none() && project.angles_radians && has_rotations {
        let note = "the level has no `ogmoVersion`, so rotations are read as degrees, as Ogmo wrote them before 3.4";
        notes.push(note.into());
    }

    let body = format!("[\n    Chunk(\n        {header}\n        place: [\n{}        ],\n    ),\n]\n", lines.concat());
    let ron = format!("{}\n{body}", stamp_for(&body));
    // An earlier import may be in one of the packs, and this one replaces it without a warning.
    let removal = ChunkId::named(&catalog, &id).map(|_| format!("[Chunk(id: \"{id}\", remove: true)]"));
    let texts = removal.into_iter().chain([ron.clone()]).map(Pack::Text);
    let (_, warnings) = Catalog::check(&Vec::from_iter(packs.iter().cloned().chain(texts))).map_err(|faults| {
        let messages = Vec::from_iter(faults.0.into_iter().map(|fault| fault.message));
        anyhow!("as a chunk it has faults, so nothing was written\n{}", messages.join("\n"))
    })?;
    notes.extend(warnings.into_iter().filter(|it| it.path == Pack::TEXT_PATH).map(|warning| warning.message));
    Ok(Imported { id, ron, placements: lines.len(), notes })
}

/// The chunk's id, and its fields before `place`.
fn header(level: &OgmoLevel, options: &ImportOptions, skipped: &mut Skipped) -> Result<(String, String)> {
    let (mut kind, mut fields) = ("district", String::new());
    for (key, value) in &level.values {
        match (&**key, value) {
            ("kind", Value::String(typed))
                if let Some(meant) = CHUNK_KINDS.into_iter().find(|kind| typed.eq_ignore_ascii_case(kind)) =>
            {
                kind = meant;
            }
            ("kind", _) => skipped.note(format!("the level's value {key:?}: {value} is not District, Span or Plaza")),
            ("name", Value::String(name)) if name.is_empty() => {}
            ("name", Value::String(name)) => write!(fields, " name: {},", ron::to_string(name)?)?,
            ("difficulty", value) => match whole_number(value, [0.0, 9.0]) {
                Ok(0.0) => {}
                Ok(difficulty) => write!(fields, " difficulty: {difficulty},")?,
                Err(why) => skipped.note(format!("the level's value {key:?}: {why}")),
            },
            _ => skipped.note(format!("the level's value {key:?}")),
        }
    }
    let stem: String = options.stem.chars().map(|it| if is_id(&it.to_string()) { it } else { '-' }).collect();
    let id =
        options.id.map_or_else(|| format!("{kind}.{}", stem.trim_start_matches(&format!("{kind}."))), String::from);
    ensure!(is_id(&id), "{id:?} is not an id; give an --id of letters, digits, `.`, `_` and `-`");
    let header = format!("id: \"{id}\", extends: \"{kind}\",{fields}");
    Ok((id, header))
}

fn placements(
    level: &OgmoLevel,
    project: &Project,
    options: &ImportOptions,
    catalog: &Catalog,
    skipped: &mut Skipped,
) -> Result<Vec<String>> {
    let templates: BTreeMap<&str, &Template> = project.entities.iter().map(|it| (&*it.export_id, it)).collect();
    let (mut lines, mut unused) = (Vec::new(), options.map.iter().map(|(name, _)| name).collect::<Vec<_>>());
    for layer in &level.layers {
        let Some(entities) = &layer.entities else {
            skipped.note(format!("the layer {:?}, which is not an entity layer", layer.name));
            continue;
        };
        for entity in entities {
            // A level keeps an entity's old name until it is next saved.
            let template = entity.template.as_deref().and_then(|id| templates.get(id)).copied();
            let names = [template.map_or(&entity.name, |it| &it.name), &entity.name];
            let mapped = options.map.iter().rfind(|(name, _)| names.contains(&name)).map(|(_, prefab)| prefab);
            unused.retain(|name| !names.contains(name));
            let Some(prefab) = mapped.into_iter().chain(names).find(|id| PrefabId::named(catalog, id).is_some()) else {
                let option = format!("{}=PREFAB", names[0]);
                skipped.note(format!("the entity {:?}, which is not a prefab; give --map {option:?}", names[0]));
                continue;
            };
            let design = PrefabId::named(catalog, prefab).and_then(|id| catalog[id].building.as_ref());
            let fields = fields_of(entity, (catalog, design), template, level, project, skipped)
                .with_context(|| format!("the {:?} at {}, {}", entity.name, entity.x, entity.y))?;
            lines.push(format!("            (prefab: \"{prefab}\", {fields}),\n"));
        }
    }
    unused.into_iter().for_each(|name| skipped.note(format!("the --map of {name:?}, since no entity has that name")));
    Ok(lines)
}

fn fields_of(
    entity: &OgmoEntity,
    (catalog, design): (&Catalog, Option<&Building>),
    template: Option<&Template>,
    level: &OgmoLevel,
    project: &Project,
    skipped: &mut Skipped,
) -> Result<String> {
    // One scale for both axes keeps shapes and angles. Down the screen is across the ring.
    let metres =
        |pixels: f64, side: f64| (pixels - side / 2.0) * f64::from(CHUNK_METRES) / level.width.max(level.height);
    let (along, across) = (metres(entity.x, level.width), metres(entity.y, level.height));
    ensure!(along.abs().max(across.abs()) <= FARTHEST_METRES, "it is far outside the level");
    let mut fields = format!("at: ({}, {})", tidy(along), tidy(across));

    // Ogmo turns clockwise.
    let rotation = entity.rotation.unwrap_or(0.0);
    let degrees = if level.is_in_radians(project) { rotation.to_degrees() } else { rotation };
    let turn = tidy(180.0 - (180.0 + degrees).rem_euclid(360.0));
    if turn != "0" {
        write!(fields, ", turn: {turn}")?;
    }
    let own = entity.values.iter().flatten();
    let defaults = template.iter().flat_map(|it| &it.values).map(|it| (&it.name, &it.defaults));
    let values: BTreeMap<_, _> = defaults.chain(own).map(|(key, value)| (key.to_lowercase(), (key, value))).collect();
    for (field, (key, value)) in values {
        let unless_one = |number: f64| (number != 1.0).then(|| tidy(number));
        // Another project may use one of these names for something else.
        let written = match &*field {
            "collidable" => match value.to_string().trim_matches('"') {
                "true" | "1" => Ok(None),
                "false" | "0" => Ok(Some("false".into())),
                _ => Err(format!("{value} is not true or false")),
            },
            "scale" => number(value, [0.05, 20.0]).map(unless_one),
            "level" if design.is_some() => whole_number(value, [1.0, 9.0]).map(unless_one),
            "level" => Err("only a building has floors".into()),
            "recipe" => settings::recipe(design, value),
            "filter" => settings::filter(catalog, design, value),
            _ => Err("a placement has no such field".into()),
        };
        match written {
            Ok(Some(written)) => write!(fields, ", {field}: {written}")?,
            Ok(None) => {}
            Err(why) => skipped.note(format!("the value {key:?} of {:?}: {why}", entity.name)),
        }
    }
    let nodes = entity.nodes.as_deref().unwrap_or_default();
    let link = nodes.first().filter(|_| design.is_some_and(|it| it.relay.is_some())).and_then(|node| {
        let to = [metres(node["x"].as_f64()?, level.width) - along, metres(node["y"].as_f64()?, level.height) - across];
        to.iter().all(|it| it.abs() <= FARTHEST_METRES).then_some(to)
    });
    if let Some([along, across]) = link {
        write!(fields, ", link: ({}, {})", tidy(along), tidy(across))?;
    }
    let differs =
        |size: &Size| entity.width.is_some_and(|it| it != size.x) || entity.height.is_some_and(|it| it != size.y);
    for (what, is_there) in [
        ("flip", entity.flipped_x == Some(true) || entity.flipped_y == Some(true)),
        ("nodes", nodes.len() > usize::from(link.is_some())),
        ("resizing", template.and_then(|it| it.size.as_ref()).is_some_and(differs)),
    ] {
        if is_there {
            skipped.note(format!("the {what} of {:?}", entity.name));
        }
    }
    Ok(fields)
}

fn number(value: &Value, [min, max]: [f64; 2]) -> Result<f64, String> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|it| (min..=max).contains(it));
    number.ok_or_else(|| format!("{value} is not a number from {min} to {max}"))
}

fn whole_number(value: &Value, range: [f64; 2]) -> Result<f64, String> {
    Some(number(value, range)?).filter(|it| it.fract() == 0.0).ok_or_else(|| format!("{value} is not a whole number"))
}
