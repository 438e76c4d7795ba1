//! Why a snapshot cannot be restored.

#[derive(Debug, PartialEq)]
pub enum RestoreError {
    /// It uses these ids, and the catalog lacks them.
    Missing(Vec<String>),
    /// The catalog lacks its scenario, which came from this pack, if the save says.
    NoScenario { id: String, pack: Option<String> },
    /// No game could have been in this state.
    Damaged(&'static str),
}

impl std::fmt::Display for RestoreError {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            RestoreError::Missing(ids) => write!(out, "the world uses content that no pack has: {}", ids.join(", ")),
            RestoreError::NoScenario { id, pack: None } => {
                write!(out, "no pack has its scenario, {id}. Put that pack back")
            }
            RestoreError::NoScenario { id, pack: Some(pack) } => {
                write!(out, "its scenario, {id}, came from the pack “{pack}”. Put that pack back, and turn it on")
            }
            RestoreError::Damaged(what) => write!(out, "the world is damaged: {what}"),
        }
    }
}

impl std::error::Error for RestoreError {}

pub fn require(holds: bool, otherwise: &'static str) -> Result<(), RestoreError> {
    if holds { Ok(()) } else { Err(RestoreError::Damaged(otherwise)) }
}
