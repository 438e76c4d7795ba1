//! What movers know, as they choose a state and steer.

use super::wardens::reinforcements_at;
use crate::sim::prelude::*;
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// The query that `Senses::warden` takes a row of.
pub type WardenColumns<'a> = (&'a Id, &'a PrefabRef, &'a Pose, &'a Steering, Option<&'a Sight>, Option<&'a Besieger>);

/// Anything that follows a behaviour, with what it knows of its target.
pub struct Warden<'a> {
    pub id: Id,
    pub home: ChunkIndex,
    pub prefab: &'a Prefab,
    pub mover: &'a Mover,
    pub behaviour: &'a Behaviour,
    pub state: &'a State,
    pub pose: Pose,
    pub steering: Steering,
    /// Where the tug is, if it can be touched; or a besieger's target.
    pub target: Option<Vec3>,
    pub sees: bool,
    /// It knows where its target is.
    pub alert: bool,
    pub is_besieger: bool,
}

/// Shared by all movers for one tick. Its lists are made only if one asks.
pub struct Senses<'a> {
    pub rules: Rules<'a>,
    pub scene: &'a Scene,
    tug: Option<Pose>,
    alarm: f32,
    turrets: OnceCell<Vec<(Id, Pose)>>,
    movers: OnceCell<BTreeMap<PrefabId, Vec<(Id, Pose)>>>,
}

impl<'a> Senses<'a> {
    pub fn new(rules: Rules<'a>, scene: &'a Scene, alarm: &Alarm) -> Senses<'a> {
        let tug = scene.tug();
        let alarm = alarm.level(rules, scene.origin.chunk_at(tug.at.x));
        let tug = tug.is_exposed().then(|| Pose::upright(tug.position(rules.tuning), tug.heading));
        Senses { rules, scene, tug, alarm, turrets: OnceCell::new(), movers: OnceCell::new() }
    }

    pub fn warden(&self, (id, kind, pose, steering, sight, besieger): WardenColumns) -> Option<Warden<'a>> {
        let (rules, tug) = (self.rules, self.tug.map(|tug| tug.at));
        let prefab = &rules.catalog[kind.prefab];
        let target = besieger.map_or(tug, |besieger| besieger.target(self.scene.origin, tug));
        // A kind of warden that the alarm has called is told where the tug is, even before the others are.
        let is_called = || reinforcements_at(rules, self.alarm).any(|(_, call)| call.prefab == kind.prefab);
        let knows = sight.is_some_and(|sight| sight.sees || self.alarm >= rules.tuning.alarm.hunting || is_called());
        Some(Warden {
            id: *id,
            home: kind.home,
            prefab,
            mover: prefab.mover.as_ref()?,
            behaviour: &rules.catalog[prefab.behaviour?],
            state: steering.state(rules.catalog, prefab)?,
            pose: *pose,
            steering: *steering,
            target,
            sees: sight.is_some_and(|sight| sight.sees),
            alert: target.is_some() && (besieger.is_some() || knows),
            is_besieger: besieger.is_some(),
        })
    }

    pub fn find(&self, warden: &Warden, goal: Goal) -> Option<Pose> {
        let nearest = |others: &[(Id, Pose)]| {
            let rank = |(id, pose): &&(Id, Pose)| (flat(pose.at - warden.pose.at).length_squared().to_bits(), *id);
            others.iter().filter(|(id, _)| *id != warden.id).min_by_key(rank).map(|(_, pose)| *pose)
        };
        let place = |at| Pose { at, ..Pose::default() };
        match goal {
            Goal::Target => warden.target.map(place),
            Goal::Post => Some(place(self.scene.origin.point(warden.steering.post))),
            Goal::Tug => self.tug,
            Goal::Turret => nearest(self.turrets.get_or_init(|| self.list_turrets())),
            Goal::Ally => nearest(self.movers.get_or_init(|| self.list_movers()).get(&warden.behaviour.ally?)?),
            Goal::Nothing => None,
        }
    }

    /// From the middle of the chunk that it belongs to.
    pub fn offset_from_home(&self, warden: &Warden) -> Vec2 {
        flat(warden.pose.at - self.scene.origin.centre_of(warden.home))
    }

    fn list_turrets(&self) -> Vec<(Id, Pose)> {
        let shoots = |prefab: &Prefab| {
            prefab.building.as_ref().and_then(|it| it.guard.as_ref()).is_some_and(|guard| guard.duty == Duty::Shoots)
        };
        let mut bodies = self.scene.world.query::<(&Id, &PrefabRef, &Pose)>().with::<&BuildingBody>();
        let turrets = bodies.iter().filter(|(_, kind, _)| shoots(&self.rules.catalog[kind.prefab]));
        turrets.map(|(id, _, pose)| (*id, *pose)).collect()
    }

    fn list_movers(&self) -> BTreeMap<PrefabId, Vec<(Id, Pose)>> {
        let mut movers = BTreeMap::<_, Vec<_>>::new();
        for (id, kind, pose) in self.scene.world.query::<(&Id, &PrefabRef, &Pose)>().with::<&Steering>().iter() {
            movers.entry(kind.prefab).or_default().push((*id, *pose));
        }
        movers
    }
}
