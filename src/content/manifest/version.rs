//! The versions of packs and of the game, and what a pack may ask of one.

use serde::Deserialize;
use std::fmt;

const MAX_VERSION_BYTES: usize = 64;

/// A semantic version. `1` and `1.0` mean `1.0.0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Version(semver::Version);

impl Version {
    pub fn of_game() -> Version {
        Version(semver::Version::parse(env!("CARGO_PKG_VERSION")).expect("Cargo accepts only semantic versions"))
    }

    fn parse(text: &str) -> Option<Version> {
        let text = Some(text.trim().trim_start_matches(['v', 'V'])).filter(|it| it.len() <= MAX_VERSION_BYTES)?;
        let (numbers, label) = text.split_at(text.find(['-', '+']).unwrap_or(text.len()));
        let zeros = ".0".repeat(2usize.saturating_sub(numbers.matches('.').count()));
        semver::Version::parse(&format!("{numbers}{zeros}{label}")).ok().map(Version)
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Version, String> {
        Version::parse(&text).ok_or_else(|| {
            format!(
                "{:?} is not a version: write up to three numbers without leading zeros, as in \"1.2.0\" or \
                \"2.0-beta\", in at most {MAX_VERSION_BYTES} bytes",
                format!("{text:.40}")
            )
        })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub enum Requirement {
    /// Written as a plain version.
    AtLeast(Version),
    /// Such as `>=1.2, <2`.
    Range(semver::VersionReq),
}

impl Requirement {
    pub fn allows(&self, version: &Version) -> bool {
        match self {
            Requirement::AtLeast(least) => version.0.cmp_precedence(&least.0).is_ge(),
            Requirement::Range(range) => range.matches(&version.0),
        }
    }
}

impl TryFrom<String> for Requirement {
    type Error = String;

    fn try_from(text: String) -> Result<Requirement, String> {
        let range = || semver::VersionReq::parse(&text).ok().filter(|_| text.len() <= MAX_VERSION_BYTES);
        Version::parse(&text).map(Requirement::AtLeast).or_else(|| range().map(Requirement::Range)).ok_or_else(|| {
            format!(
                "{:?} is not a version: write the oldest that will do, as in \"1.2\", or a range, as in \
                \">=1.2, <2\", in at most {MAX_VERSION_BYTES} bytes",
                format!("{text:.40}")
            )
        })
    }
}
