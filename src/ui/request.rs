//! What the interface returns to its caller.

use super::build_ui::BuildRequest;
use super::developer::DevRequest;
use super::menus::Choice;
use crate::sim::Command;

#[derive(Clone, Debug, PartialEq)]
pub enum UiRequest {
    Choose(Choice),
    /// For the next step.
    Command(Command),
    Build(BuildRequest),
    Dev(DevRequest),
}
