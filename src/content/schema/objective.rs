//! The things that a player is asked to do.

use super::prelude::*;

enums! {
    /// The award for an objective.
    Medal {
        /// The lowest.
        Bronze,
        /// The next.
        Silver,
        /// The highest.
        Gold,
    }

    /// What an objective asks for.
    Task {
        /// Fell `count` towers.
        Topple,
        /// Set `count` towers alight.
        Burn,
        /// Tear `count` pieces out of towers with the tether.
        Tear,
        /// Fell `count` towers with charges.
        Blast,
        /// Take `count` rubble into the hold; or, with a `resource`, that much of it by any means.
        Gather,
        /// Have `count` finished buildings of `prefab`.
        Build,
        /// Have `count` of `resource` in stock.
        Stock,
        /// Destroy or fell `count` of `prefab`, or of the things that `target` names.
        Destroy,
        /// Fell the tower that hides the cage.
        Uncover,
        /// Cut the cage open.
        Rescue,
        /// Light `count` beacons.
        Light,
        /// Fly through `count` hoops.
        Thread,
        /// Fly `count` metres along the ring.
        Travel,
        /// Make `count` of `resource`.
        Make,
        /// Have `count` upgrades fitted.
        Fit,
        /// Make `count` of `resource` in one minute.
        Rate,
        /// Carry `count` goods on lanes.
        Carry,
        /// Have `count` buildings with a condition.
        Control,
        /// Change a stock limit of `resource`.
        Limit,
        /// Raise a lit beacon's upkeep to level `count`.
        Upkeep,
        /// Fly into the area that `target` names.
        Enter,
        /// Bring the counter that `target` names up to `count`.
        Counter,
        /// In a sector: have the machines and the salvage for its order.
        Supply,
        /// In a sector: light every span up to its beacon.
        Link,
        /// In a sector: fly to its beacon's plaza.
        Reach,
        /// In a sector: have `count` of `prefab` supplied, in that plaza.
        Arm,
        /// In a sector: make its beacon ready. That passes over all objectives before this one too.
        Feed,
        /// In a sector: hold out until its beacon is lit.
        Siege,
    }
}

records! {
    /// One thing to do.
    Objective / RawObjective {
        /// What saves, triggers and edits of the list call it.
        id: String as RawId = String::new(),
        /// Shown to the player.
        text: String as String,
        /// Shown under it. `{move}`, `{boost}`, `{torch}`, `{tether}`, `{charge}`, `{detonate}`, `{build}`, `{use}` and `{map}` become the player's own controls.
        hint: String as String = String::new(),
        /// What it asks for.
        task: Task as Task,
        /// How many.
        count: u32 as PositiveCount = 1,
        /// The lowest that the alarm can be while this is the current objective.
        alarm: f32 as Fraction = 0.0,
        /// For `Build`, `Arm` and `Destroy`.
        prefab: Option<PrefabId> as RawId = None,
        /// For `Stock`, `Make`, `Rate` and `Gather`.
        resource: Option<ResourceId> as RawId = None,
        /// A name, for `Destroy`, `Enter` and `Counter`.
        target: Option<String> as RawId = None,
        /// The name of an area or a thing for its pin to mark, in place of what the task suggests.
        pin: Option<String> as RawId = None,
        /// What meeting it earns. An objective with a medal cannot be skipped.
        medal: Option<Medal> as Medal = None,
    }
}

impl RawObjective {
    pub(super) fn is_siege(&self) -> bool {
        self.task.as_ref().and_then(|task| task.value.as_deref()) == Some(&Task::Siege)
    }
}

impl Objective {
    pub fn given_id(&self) -> Option<&String> {
        Some(&self.id).filter(|id| !id.is_empty())
    }
}
