//! The parts of a `Sim` that breaking something changes.

use crate::sim::factory::Factory;
use crate::sim::scene::Scene;
use crate::sim::types::*;

pub struct Site<'a> {
    pub scene: &'a mut Scene,
    pub factory: &'a mut Factory,
    pub out: &'a mut StepOutput,
}
