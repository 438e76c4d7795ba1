//! The tower or section that new sections and rubble come from.

use crate::sim::prelude::*;

/// What the sections that come from one tower or section have in common.
#[derive(Clone, Copy)]
pub struct Source {
    /// The frame of their cubes.
    pub frame: Pose,
    /// The velocity at the frame's origin, and the spin.
    pub motion: [Vec3; 2],
    pub home: ChunkIndex,
    pub cube: Cube,
}

impl Source {
    /// At rest. `stump` is what stays standing of it.
    pub fn of_tower(rules: Rules, tower: &EntityData, stump: Id) -> Source {
        let cube =
            Cube { tower: stump, tower_prefab: tower.kind.prefab, woken: rules.now, resting: 0, seed: 0, burnt: false };
        Source { frame: tower.pose, motion: [Vec3::ZERO; 2], home: tower.kind.home, cube }
    }

    pub fn of_section(section: &EntityData) -> Option<Source> {
        let motion = section.moving.map_or([Vec3::ZERO; 2], |it| [it.velocity, it.spin]);
        Some(Source {
            frame: section.pose,
            motion,
            home: section.kind.home,
            cube: Cube { resting: 0, ..section.cube? },
        })
    }

    /// Of a point of the frame.
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.motion[0] + self.motion[1].cross(self.frame.turn * point)
    }
}
