//! The state machines that wardens, shots and other movers follow.

use super::prelude::*;
use super::threat::{Gait, RawWeapon, Weapon};

enums! {
    /// How a state moves. A `Drive` mover keeps to the floor, and any other flies over towers.
    Movement {
        /// Slows to a stop. So does any other movement that needs a goal, and has none.
        Hold,
        /// Circles its goal at `distance`, or else at the mover's `radius`.
        Orbit,
        /// Goes for its goal, and stops at `distance`.
        Approach,
        /// Goes away from its goal.
        Flee,
        /// Keeps to the streets. At a crossing it turns towards its goal, or at random if it has none.
        Streets,
        /// Drives up the middle street, and then at its goal. It stops at `distance`, or else well within its range.
        Advance,
        /// Follows its goal in a file of three, `distance` apart.
        Escort,
        /// Flies on the way that it faces.
        Straight,
        /// Steers for its goal like a missile, once the mover's `climbs` is over.
        Home,
    }

    /// What a state moves about, or a transition measures its distance from.
    Goal {
        /// The tug; or in a siege, its `prey`.
        Target,
        /// Where it started, or was called to.
        Post,
        /// The tug, even in a siege.
        Tug,
        /// The nearest of the player's turrets.
        Turret,
        /// The nearest other mover that is the behaviour's `ally`.
        Ally,
        /// No goal.
        Nothing,
    }

    /// What a besieger attacks.
    Prey {
        /// The nearest of the buildings, the beacon and the tug, unless it is one of the `saboteurs`.
        Nearest,
        /// The beacon.
        Beacon,
        /// The nearest mast or pylon in the plaza, or else the beacon.
        Mast,
    }
}

records! {
    /// A state machine for a prefab with a `mover`.
    Behaviour / RawBehaviour [id, extends] {
        /// From 1 to 16 states. It starts in the first.
        states: Vec<State> as Vec<RawState>,
        /// What it attacks in a siege.
        prey: Prey as Prey = Prey::Nearest,
        /// The prefab that the goal `Ally` means.
        ally: Option<PrefabId> as RawId = None,
        /// It is for this gait alone. A prefab with another follows the built-in behaviour of its own gait.
        gait: Option<Gait> as Gait = None,
    }

    /// What a mover does for a while.
    State / RawState {
        /// What transitions call it.
        name: String as String,
        /// How it moves.
        moves: Movement as Movement = Movement::Hold,
        /// What it moves about.
        goal: Goal as Goal = Goal::Target,
        /// Multiplies the mover's `speed`.
        pace: f32 as Gain = 1.0,
        /// How far it keeps from its goal.
        distance: Option<f32> as Length = None,
        /// It flies at its goal's height, and not at its own.
        dives: bool as bool = false,
        /// It keeps to the chunk that it belongs to, where the tug can reach it. A besieger belongs to the plaza.
        stays: bool as bool = false,
        /// It may fire.
        fires: bool as bool = true,
        /// In place of the prefab's `weapon`. A prefab without one never fires.
        weapon: Option<Weapon> as RawWeapon = None,
        /// Multiplies the damage of the torch, rams, throws, turrets and blasts. With 0, only a falling tower hurts it.
        takes: f32 as Gain = 1.0,
        /// Its prefab's `hazard` does not apply, so the tug can ram it.
        harmless: bool as bool = false,
        /// A prefab whose parts and emitters are added to its own. They have no collider.
        wears: Option<PrefabId> as RawId = None,
        /// Played as the state starts.
        effect: Option<EffectId> as RawId = None,
        /// A word that it calls as the state starts, and that others can `hear`.
        signal: Option<String> as String = None,
        /// How far the signal carries.
        carries: f32 as Length = 100.0,
        /// What it lets out as the state starts.
        spawns: Option<Spawn> as RawSpawn = None,
        /// The mover is gone as the state starts. A charge goes off.
        ends: bool as bool = false,
        /// Up to 8 transitions. On each tick, the first that holds is taken.
        next: Vec<Transition> as Vec<RawTransition> = Vec::new(),
    }

    /// Movers that another lets out. They join its siege, if it is in one.
    Spawn / RawSpawn {
        /// A prefab with a `mover`.
        prefab: PrefabId as RawId,
        /// How many at a time.
        count: u32 as SmallCount = 1,
        /// None come while this many of that prefab are resident, whatever brought them.
        up_to: u32 as SmallCount,
        /// Each faces a random way, and not the way that its parent does.
        scatters: bool as bool = false,
    }

    /// A change of state. It holds when all of the conditions that it gives do.
    Transition / RawTransition {
        /// The name of a state. Naming its own starts that again.
        to: String as String,
        /// The state has lasted this long.
        after: Ticks as Delay = 0,
        /// Whether its `lookout` sees the tug.
        sees: Option<bool> as bool = None,
        /// Whether it knows where its target is: by sight, from the alarm, or because it is in a siege.
        alert: Option<bool> as bool = None,
        /// Whether it came with a siege.
        besieging: Option<bool> as bool = None,
        /// Whether its charge is armed.
        armed: Option<bool> as bool = None,
        /// Whether it is in the chunk that it belongs to.
        arrived: Option<bool> as bool = None,
        /// It has less than this share of its health.
        health_below: Option<f32> as Fraction = None,
        /// Another mover, or a trigger, has just sent this `signal`.
        hears: Option<String> as String = None,
        /// It is this near to `of`.
        within: Option<f32> as Length = None,
        /// It is further than this from `of`, or there is no such thing.
        beyond: Option<f32> as Length = None,
        /// What `within` and `beyond` measure from.
        of: Goal as Goal = Goal::Target,
    }
}

impl Behaviour {
    pub const MAX_STATES: usize = 16;
    pub const MAX_TRANSITIONS: usize = 8;

    pub fn state_named(&self, name: &str) -> Option<usize> {
        self.states.iter().position(|state| state.name == name)
    }
}

impl Gait {
    /// The id of the behaviour that a prefab follows unless it names one.
    pub fn behaviour(self) -> &'static str {
        match self {
            Gait::Straight => "gait.straight",
            Gait::Homing => "gait.homing",
            Gait::Drive => "gait.drive",
            Gait::Circle => "gait.circle",
            Gait::Pounce => "gait.pounce",
        }
    }
}
