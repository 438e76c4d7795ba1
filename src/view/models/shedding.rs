//! A falling storey sheds some of its panels on the way down. The simulation knows nothing of that.

use super::facade::Facade;
use crate::view::prelude::*;
use std::ops::Range;

/// The share of panels that come off, and the seconds of the fall between which they do.
const SHED_SHARE: f32 = 0.36;
const SHED_SECONDS: [f32; 2] = [0.1, 1.7];

/// A bit for each panel that comes off during these seconds of a cube's fall.
pub fn panels_shed(catalog: &Catalog, cube: &StackedCube, seconds: Range<f32>) -> u64 {
    if !cube.layout.is_storey() || !Facade::of(&catalog[cube.prefab]).is_walled {
        return 0;
    }
    let is_shed = |piece: &Piece| {
        let mut rng = Rng::new(cube.seed.into(), piece.bit, 1);
        piece.kind == PieceKind::Panel
            && rng.chance(SHED_SHARE)
            && seconds.contains(&rng.between(SHED_SECONDS[0], SHED_SECONDS[1]))
    };
    cube.pieces(catalog).filter(is_shed).map(|piece| piece.bit).sum()
}

pub fn is_shedding(seconds: f32) -> bool {
    seconds <= SHED_SECONDS[1]
}
