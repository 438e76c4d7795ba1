//! What a pack says about itself in its `pack.ron`.

mod version;

pub use version::{Requirement, Version};

use serde::Deserialize;

const MAX_NAME_BYTES: usize = 100;
const MAX_DESCRIPTION_BYTES: usize = 2000;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
pub struct Manifest {
    /// What players, saves and other packs call it.
    pub name: PackName,
    pub author: Option<PackName>,
    pub version: Option<Version>,
    #[serde(default)]
    pub description: Description,
    pub game_version: Option<Requirement>,
    #[serde(default)]
    pub dependencies: Vec<Dependency>,
}

/// A pack that is loaded before the one that names it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dependency {
    pub name: PackName,
    pub version: Option<Requirement>,
    /// It need not be there.
    #[serde(default)]
    pub optional: bool,
}

impl Dependency {
    pub fn is_met_by(&self, pack: &PackIdentity) -> bool {
        let suits = |wanted: &Requirement| pack.version.as_ref().is_some_and(|version| wanted.allows(version));
        self.name.0 == pack.name && self.version.as_ref().is_none_or(suits)
    }
}

/// One short line of text.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct PackName(pub String);

impl TryFrom<String> for PackName {
    type Error = String;

    fn try_from(text: String) -> Result<PackName, String> {
        let text = text.trim();
        let is_good = (1..=MAX_NAME_BYTES).contains(&text.len()) && !text.contains(char::is_control);
        is_good
            .then(|| PackName(text.into()))
            .ok_or_else(|| format!("a name is one line, of 1 to {MAX_NAME_BYTES} bytes"))
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Description(pub String);

impl TryFrom<String> for Description {
    type Error = String;

    /// Its lines lose the indentation that they have in the file.
    fn try_from(text: String) -> Result<Description, String> {
        if text.len() > MAX_DESCRIPTION_BYTES {
            return Err(format!("the description is over the limit of {MAX_DESCRIPTION_BYTES} bytes"));
        }
        let lines = text.trim().lines().map(|line| line.trim().replace(char::is_control, " "));
        Ok(Description(Vec::from_iter(lines).join("\n")))
    }
}

/// What a pack is known by, whether or not it has a manifest.
#[derive(Clone, Debug, PartialEq)]
pub struct PackIdentity {
    /// The manifest's; or else that of its folder, or of its zip file without `.zip`.
    pub name: String,
    pub version: Option<Version>,
}

impl PackIdentity {
    pub fn new(file_name: &str, manifest: Option<&Manifest>) -> PackIdentity {
        let name = manifest.map_or(file_name, |it| &it.name.0).to_owned();
        PackIdentity { name, version: manifest.and_then(|it| it.version.clone()) }
    }
}
