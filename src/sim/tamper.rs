//! What a designer can do to a world, and a player cannot.

use super::Sim;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tamper {}

pub(super) fn tamper(_: &mut Sim, tamper: Tamper) {
    match tamper {}
}
