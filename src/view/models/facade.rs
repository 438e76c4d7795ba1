//! The look of a cube's walls, which its pieces, its shards and its ruin share.

use crate::view::prelude::*;

/// A facade that fills less of its cube than this is a frame and not a wall; one that fills more than the second is
/// all that there is to the cube.
const OPEN_SHARE: f32 = 0.12;
const WALLED_SHARE: f32 = 0.55;

#[derive(Clone, Copy)]
pub struct Facade {
    pub colour: Vec3,
    pub finish: Finish,
    pub light: Vec3,
    pub glow: f32,
    pub is_open: bool,
    /// Its pieces together look much as its model does.
    pub is_walled: bool,
}

impl Facade {
    pub fn of(prefab: &Prefab) -> Facade {
        Facade::of_part(prefab, prefab.facade())
    }

    /// At a height in the prefab, where another large part may stand in for it, as a lobby's glass does.
    pub fn at_height(prefab: &Prefab, height: f32) -> Facade {
        let is_there = |part: &&Part| part.model.is_none() && (height - part.at.y).abs() < part.size.y / 2.0;
        let walls = prefab.parts.iter().filter(is_there).map(|part| Facade::of_part(prefab, Some(part)));
        let (main, mut walls) = (Facade::of(prefab), walls.filter(|it| !it.is_open));
        if prefab.facade().filter(is_there).is_some() { main } else { walls.next().unwrap_or(main) }
    }

    fn of_part(prefab: &Prefab, part: Option<&Part>) -> Facade {
        let (colour, finish) = (Vec3::splat(0.2), Finish::Plain);
        let plain = Facade { colour, finish, light: Vec3::ZERO, glow: 0.0, is_open: false, is_walled: false };
        let Some((part, collider)) = part.zip(prefab.collider.as_ref()) else { return plain };
        let share = part.size.element_product() / collider.extent().element_product();
        Facade {
            colour: part.paint(),
            finish: part.finish,
            light: part.light.unwrap_or(part.colour),
            glow: if part.model.is_some() { 0.0 } else { part.glow },
            is_open: share < OPEN_SHARE,
            is_walled: share > WALLED_SHARE
                && matches!(part.shape, Shape::Cube | Shape::Cylinder)
                && part.turn == Quat::IDENTITY
                && part.model.is_none(),
        }
    }
}
