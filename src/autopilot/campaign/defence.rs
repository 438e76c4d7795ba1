//! Turrets and sprinklers, for the waves that the forecast shows.

use super::amounts::Amounts;
use super::edits::Edit;
use super::explored_map::{ExploredMap, middle};
use super::ground::{is_crossing, is_street, tiles};
use super::owned_buildings::{OwnedBuilding, OwnedBuildings};
use super::recipes::{palette, simplest};
use crate::autopilot::prelude::*;

/// The turrets on a side should be able to destroy its strongest wave in this time.
const KILL_SECONDS: f32 = 6.0;

/// Waves this close in time count as one.
const TOGETHER_TICKS: Ticks = 8 * TICKS_PER_SECOND;

/// An attacker that survives the simplest turret for this long needs the strongest.
const TOUGH_SECONDS: f32 = 4.0;

/// Attackers keep their distance, so a turret protects only this share of its range.
const COVER_SHARE: f32 = 0.7;

/// Multiplies the shots that the waves would take with no misses.
const SPARE_SHOTS: f32 = 1.5;

/// Water jets stocked for each sprinkler.
const JETS: f32 = 30.0;

pub struct Defence<'a> {
    pub sim: &'a Sim,
    pub owned: &'a OwnedBuildings<'a>,
    pub beacon: Tile,
    pub waves: Vec<Forecast>,
    /// Sieges of this beacon that it has lost.
    pub lost: u32,
    /// Multiplies the turrets that it wants.
    pub times: u32,
}

fn duty(design: &Building, duty: Duty) -> Option<&Guard> {
    design.guard.as_ref().filter(|guard| guard.duty == duty)
}

fn damage_per_second(guard: &Guard) -> f32 {
    guard.damage / seconds(guard.every.max(1))
}

fn offset(from: Tile, to: Tile) -> Vec2 {
    Vec2::new((to.x - from.x) as f32, (to.z - from.z) as f32)
}

impl<'a> Defence<'a> {
    fn health(&self, attacker: PrefabId) -> f32 {
        self.sim.catalog()[attacker].health.unwrap_or(0.0)
    }

    fn brings_fire(&self, attacker: PrefabId) -> bool {
        let catalog = self.sim.catalog();
        let shot = catalog[attacker].weapon.as_ref().map_or(attacker, |weapon| weapon.fires);
        catalog[shot].charge.as_ref().is_some_and(|charge| charge.ignites)
    }

    fn turret_against(&self, attacker: PrefabId) -> Option<(PrefabId, &'a Guard)> {
        let turrets = palette(self.sim).into_iter().filter_map(|(id, design)| Some((id, duty(design, Duty::Shoots)?)));
        let (simplest, strongest) =
            (turrets.clone().next()?, turrets.max_by(|a, b| a.1.damage.total_cmp(&b.1.damage))?);
        Some(if self.health(attacker) > damage_per_second(simplest.1) * TOUGH_SECONDS { strongest } else { simplest })
    }

    /// Adds ammunition and water to `wanted`.
    pub fn supplies(&self, wanted: &mut Amounts) {
        for wave in &self.waves {
            if let Some((_, guard)) = self.turret_against(wave.prefab) {
                let shots = (self.health(wave.prefab) / guard.damage.max(1.0)).ceil() * wave.count as f32;
                wanted.add(&guard.uses, shots * SPARE_SHOTS);
            }
        }
        for (it, guard) in self.owned.here().filter_map(|it| Some((it, it.design.guard.as_ref()?))) {
            if guard.duty == Duty::Douses {
                wanted.add(&guard.uses, JETS);
            } else if it.info.status != Status::Standing {
                wanted.add(&guard.uses, it.design.buffer as f32);
            }
        }
    }

    /// A few guards at the edge may wait long for their supplies.
    pub fn is_armed(&self) -> bool {
        let guards = self.owned.here().filter(|it| it.design.guard.is_some());
        guards.clone().filter(|it| it.info.status != Status::Standing).count() * 5 <= guards.count()
    }

    /// Extra turrets take so much of the first sector's scrap that the next lines can be paid for only by selling them.
    pub fn sell_first_turrets(&self) -> Option<Edit> {
        let is_due = self.times > 1 && self.sim.lit_at().len() == 1;
        let is_spare = |it: &&OwnedBuilding| it.design.guard.is_some() && it.info.tile.chunk() < self.owned.site;
        is_due.then(|| self.owned.all.iter().find(is_spare).map(|it| Edit::Demolish(it.info.tile)))?
    }

    pub fn edits(&self, map: &ExploredMap) -> Vec<Edit> {
        let mut edits = Vec::from_iter(self.guard_beacon(map));
        edits.extend(self.waves.iter().filter_map(|wave| self.guard_side(wave)));
        if !self.waves.is_empty() {
            edits.extend(self.cover(map, Duty::Shoots, COVER_SHARE));
        }
        if self.waves.iter().any(|wave| self.brings_fire(wave.prefab)) || self.lost > 0 {
            edits.extend(self.cover(map, Duty::Douses, 1.0));
        }
        edits
    }

    /// Part of each wave attacks the beacon directly.
    fn guard_beacon(&self, map: &ExploredMap) -> Option<Edit> {
        let (turret, design) = simplest(self.sim, |it| duty(it, Duty::Shoots).is_some())?;
        let guard = duty(design, Duty::Shoots)?;
        let strongest = self.waves.iter().map(|it| self.health(it.prefab) * it.count as f32).reduce(f32::max)?;
        let wanted = (strongest / damage_per_second(guard) / KILL_SECONDS).ceil() as u32 * self.times + self.lost;
        let reach = (guard.range / TILE_METRES) as u32;
        let near =
            self.owned.here().filter(|it| it.info.prefab == turret && it.info.tile.is_within(reach, self.beacon));
        if near.clone().map(|it| u32::from(it.info.planned)).sum::<u32>() >= wanted {
            return None;
        }
        let is_free = |tile: &Tile| self.sim.factory().building_on(*tile).is_none() && !map.blocked.contains(tile);
        let place = tiles(self.owned.site)
            .filter(|it| is_street(*it) && (it.x + it.z) % 2 == 0)
            .filter(|it| it.is_within(reach, self.beacon) && is_free(it));
        let place =
            place.min_by_key(|it| it.distance_squared(self.beacon)).map(|it| Edit::Place(Plan::new(turret), it));
        let lowest = near.min_by_key(|it| it.info.planned);
        place.or_else(|| Some(Edit::Revise(lowest?.info.tile, lowest?.raised(self.sim)?)))
    }

    /// Another turret outside the buildings, if a wave is too strong for those on its side.
    fn guard_side(&self, wave: &Forecast) -> Option<Edit> {
        /// The cosine of half the angle that counts as one side.
        const SIDE: f32 = 0.6;
        let (centre, (turret, guard)) = (self.beacon, self.turret_against(wave.prefab)?);
        let with_it = self.waves.iter().filter(|it| it.after.abs_diff(wave.after) <= TOGETHER_TICKS);
        let with_it = with_it.filter(|it| it.from.dot(wave.from) > SIDE);
        let with_it = with_it.filter(|it| self.turret_against(it.prefab).is_some_and(|(kind, _)| kind == turret));
        let strength: f32 = with_it.map(|it| self.health(it.prefab) * it.count as f32).sum();
        let needed = (strength / damage_per_second(guard) / KILL_SECONDS).ceil() as u32 + 1;
        let wanted = (needed * self.times + self.lost) as usize;
        let on_side =
            self.owned.here().filter(|it| offset(centre, it.info.tile).normalize_or_zero().dot(wave.from) > SIDE);
        let standing = on_side.clone().filter(|it| it.info.prefab == turret).count();
        let buildings = on_side.filter(|it| it.design.guard.is_none() && it.design.works.is_none());
        let edge = buildings.map(|it| offset(centre, it.info.tile).dot(wave.from)).fold(3.0, f32::max) + 2.0;
        let aside = standing.div_ceil(2) as f32 * if standing % 2 == 0 { -2.0 } else { 2.0 };
        let at = (wave.from * edge + wave.from.perp() * aside.clamp(-edge, edge) * 0.8).round().as_ivec2();
        let place = self.on_site(Tile { x: centre.x + at.x, z: centre.z + at.y });
        (standing < wanted).then(|| Edit::Place(Plan::new(turret), place))
    }

    fn on_site(&self, tile: Tile) -> Tile {
        const HALF: i32 = CHUNK_TILES / 2 - 1;
        let middle = middle(self.owned.site);
        Tile { x: tile.x.clamp(middle.x - HALF, middle.x + HALF), z: tile.z.clamp(middle.z - HALF, middle.z + HALF) }
    }

    /// A guard on the tile that covers most of the unprotected buildings.
    fn cover(&self, map: &ExploredMap, wanted: Duty, share: f32) -> Option<Edit> {
        let (prefab, design) = simplest(self.sim, |it| duty(it, wanted).is_some())?;
        let reach = |guard: &Guard| (guard.range * share / TILE_METRES) as u32;
        let guards =
            Vec::from_iter(self.owned.here().filter_map(|it| Some((it.info.tile, reach(duty(it.design, wanted)?)))));
        let times = if wanted == Duty::Shoots { self.times as usize } else { 1 };
        let is_covered = |it: &OwnedBuilding| {
            guards.iter().filter(|(tile, reach)| tile.is_within(*reach, it.info.tile)).nth(times - 1).is_some()
        };
        let unarmed = self.owned.here().filter(|it| it.design.guard.is_none() && it.design.beacon.is_none());
        let uncovered: Vec<Tile> = unarmed.filter(|it| !is_covered(it)).map(|it| it.info.tile).collect();
        let range = reach(duty(design, wanted)?);
        let covered = |tile: &Tile| uncovered.iter().filter(|it| it.is_within(range, *tile)).count();
        let places =
            tiles(self.owned.site).filter(|tile| is_crossing(*tile) && self.sim.factory().building_on(*tile).is_none());
        let ranked = places.filter(|tile| !map.blocked.contains(tile) && covered(tile) > 0);
        Some(Edit::Place(Plan::new(prefab), ranked.max_by_key(|it| (covered(it), it.distance_squared(self.beacon)))?))
    }
}
