//! Triggers: when something happens, and some conditions hold, do some things.

use super::objective::{Objective, RawObjective};
use super::prelude::*;

enums! {
    /// How far a beacon has come.
    BeaconState {
        /// It takes nothing. As an event: a feeding has run short.
        Dark,
        /// It is taking its order.
        Feeding,
        /// It waits for the player to start its siege. As an event: the feeding is complete.
        Ready,
        /// It is under siege.
        Siege,
        /// It is lit.
        Lit,
    }

    /// How a game ends.
    Ending {
        /// A contest is over. Any other game plays on.
        Won,
        /// The game is over, and is not saved again.
        Lost,
    }
}

records! {
    /// A named rectangle of a chunk, for triggers and objectives.
    Area / RawArea {
        /// What triggers call it. Several areas of a chunk can share a name, and count as one.
        name: String as RawId,
        /// Its middle, along the ring and across it.
        at: Vec2 as GroundPoint = Vec2::ZERO,
        /// Along the ring, and across it. What lies outside its chunk does not count.
        size: Vec2 as (Length, Length),
    }

    /// Runs its actions when its event happens and its conditions hold.
    Trigger / RawTrigger {
        /// Saves know it by this. No two in a list can share one.
        id: String as RawId,
        /// Its event.
        when: TriggerEvent as RawTriggerEvent,
        /// Up to 8 conditions, all of which must hold.
        only_if: Vec<TriggerCondition> as Vec<RawTriggerCondition> = Vec::new(),
        /// It fires once the event has happened this many times with the conditions holding.
        count: u32 as PositiveCount = 1,
        /// It can fire again. Without this, it fires once in a game; or once for each place of its chunk on the route.
        repeats: bool as bool = false,
        /// From 1 to 64 actions, in order.
        then: Vec<TriggerAction> as Vec<RawTriggerAction>,
    }

    /// What a trigger waits for. Give one field.
    TriggerEvent / RawTriggerEvent {
        /// The tug flies into this area.
        enters: Option<String> as RawId = None,
        /// The tug leaves this area.
        leaves: Option<String> as RawId = None,
        /// One of these is hit, or catches fire.
        damaged: Option<Things> as RawThings = None,
        /// One of these towers falls, or loses its top to a crane.
        felled: Option<Things> as RawThings = None,
        /// One of these is destroyed, collected or felled.
        destroyed: Option<Things> as RawThings = None,
        /// One of these buildings is finished, or one of these towers is linked.
        built: Option<Things> as RawThings = None,
        /// The stores hold all of these goods, counting those on their way there.
        stock: Goods as RawGoods = Vec::new(),
        /// All of these goods were made in the last minute.
        rate: Goods as RawGoods = Vec::new(),
        /// The game has run for this long; or the tug has flown this long in the sector or chunk. With 0, at once.
        after: Option<Ticks> as Delay = None,
        /// Each time that the same clock has run for this long again. The trigger needs `repeats` to fire twice.
        every: Option<Ticks> as Duration = None,
        /// The objective with this `id` is met, or one of a list is skipped.
        met: Option<String> as RawId = None,
        /// This counter changes. Conditions on it test the value that it changed to.
        counter: Option<String> as RawId = None,
        /// A mover starts a state with this `signal`, or a trigger sends it.
        hears: Option<String> as String = None,
        /// A beacon comes to this state.
        beacon: Option<BeaconState> as BeaconState = None,
    }

    /// Which things an event is about. With no fields, any.
    Things / RawThings {
        /// Those that were placed or spawned with this `name`.
        name: Option<String> as RawId = None,
        /// Those of this prefab.
        prefab: Option<PrefabId> as RawId = None,
    }

    /// A test. Give one of its first nine fields.
    TriggerCondition / RawTriggerCondition {
        /// This counter is within the range. Counters start at 0, and all triggers share them.
        counter: Option<String> as RawId = None,
        /// The number of times that this trigger of the same list has fired is within the range.
        fired: Option<String> as RawId = None,
        /// The number of things of this name that have been destroyed or felled, or have left the world, is within the range.
        gone: Option<String> as RawId = None,
        /// The tug is in this area.
        inside: Option<String> as RawId = None,
        /// The stores hold all of these goods, counting those on their way there.
        stock: Goods as RawGoods = Vec::new(),
        /// The objective with this `id` has started, and is not met yet.
        objective: Option<String> as RawId = None,
        /// The beacon of its sector is in this state. For a scenario, the first dark beacon.
        beacon: Option<BeaconState> as BeaconState = None,
        /// Whether the tug is in a fight or a siege.
        fighting: Option<bool> as bool = None,
        /// Whether the difficulty is `peaceful`.
        peaceful: Option<bool> as bool = None,
        /// The low end of the range. With neither end given, the range is from 1 up.
        at_least: Option<i32> as Whole = None,
        /// Its high end.
        at_most: Option<i32> as Whole = None,
        /// It holds when the test fails.
        not: bool as bool = false,
    }

    /// One thing that a trigger does. Give one field. A Dock or a beacon is never removed or harmed.
    TriggerAction / RawTriggerAction {
        /// Puts new things in the world.
        spawn: Option<SpawnAction> as RawSpawnAction = None,
        /// Takes away the things of this name, with no rubble. They count as `gone`, but not as `destroyed`.
        remove: Option<String> as RawId = None,
        /// Destroys the things of this name that have `health`, and sets off those that have a `charge`.
        destroy: Option<String> as RawId = None,
        /// Sets the things of this name alight.
        ignite: Option<String> as RawId = None,
        /// Topples towers.
        fell: Option<FellAction> as RawFellAction = None,
        /// Sends these goods to the nearest linked store. With none, they lie as rubble.
        give: Goods as RawGoods = Vec::new(),
        /// Gives this much light.
        light: Option<u32> as PositiveCount = None,
        /// Sets the alarm of the trigger's chunk, or else of the tug's. It then rises and falls as usual.
        alarm: Option<f32> as Fraction = None,
        /// Shows a line over the radio, after any that are still to be read.
        say: Option<RadioLine> as RawRadioLine = None,
        /// Turns the camera to a place.
        look: Option<LookAction> as RawLookAction = None,
        /// Plays an effect, with its sound.
        play: Option<PlayAction> as RawPlayAction = None,
        /// Starts an objective beside the current one. It needs an `id`. Deeds count from now, but a `target` counts in all.
        objective: Option<Objective> as RawObjective = None,
        /// Takes away the objective with this `id`, if a trigger started it.
        cancel: Option<String> as RawId = None,
        /// Sends a word that the transitions of behaviours, and other triggers, can hear.
        signal: Option<String> as String = None,
        /// Adds to a counter.
        add: Option<CounterChange> as RawCounterChange = None,
        /// Sets a counter.
        set: Option<CounterChange> as RawCounterChange = None,
        /// Holds the later actions back for this long.
        wait: Option<Ticks> as Duration = None,
        /// Ends the game.
        end: Option<Ending> as Ending = None,
    }

    /// Things that a trigger puts in the world.
    SpawnAction / RawSpawnAction {
        /// What to spawn.
        prefab: PrefabId as RawId,
        /// The name of an area or a thing. Without this, where the event happened, or else at the tug.
        at: Option<String> as RawId = None,
        /// From that place, along the ring and across it.
        offset: Vec2 as GroundPoint = Vec2::ZERO,
        /// Their heading, anticlockwise from above.
        turn: f32 as Degrees = 0.0,
        /// How many. Several stand evenly round a circle.
        count: u32 as SmallCount = 1,
        /// Of that circle.
        radius: f32 as Length = 12.0,
        /// What triggers and objectives call them.
        name: Option<String> as RawId = None,
        /// None come while this many of the prefab that triggers have spawned are resident.
        up_to: u32 as SmallCount = 64,
        /// Movers start beyond the fog, with the place as their post, so that they do not appear from nowhere.
        from_fog: bool as bool = false,
        /// Played where each appears.
        effect: Option<EffectId> as RawId = None,
    }

    /// Towers that a trigger topples, as hard as a ram.
    FellAction / RawFellAction {
        /// Their name.
        name: String as RawId,
        /// The heading that they fall towards.
        towards: f32 as Degrees = 0.0,
    }

    /// Something said over the radio.
    RadioLine / RawRadioLine {
        /// Who says it.
        by: String as String = String::new(),
        /// The words. Controls such as `{tether}` are filled in, as in an objective's `hint`.
        text: String as String,
        /// Of the speaker's name.
        colour: Option<Vec3> as Colour = None,
    }

    /// The chase camera swings round the tug to face a place. The player keeps control. In stereo it does not move.
    LookAction / RawLookAction {
        /// The name of an area or a thing. Without this, where the event happened.
        at: Option<String> as RawId = None,
        /// It looks this far above the floor.
        height: f32 as Offset = 10.0,
        /// How long it looks; up to 10. A hit on the tug ends it.
        seconds: Ticks as Duration = 180,
    }

    /// An effect that a trigger plays.
    PlayAction / RawPlayAction {
        /// The effect.
        effect: EffectId as RawId,
        /// The name of an area or a thing. Without this, where the event happened, or else at the tug.
        at: Option<String> as RawId = None,
        /// Above the floor.
        height: f32 as Offset = 2.0,
    }

    /// A change to a counter.
    CounterChange / RawCounterChange {
        /// Its name.
        counter: String as RawId,
        /// What to add, or to set it to.
        value: i32 as Whole = 1,
    }
}

/// A name as the simulation keeps it: a hash, which no edit to other content can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct NameKey(u64);

impl NameKey {
    pub fn of(name: &str) -> NameKey {
        NameKey(xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
    }
}

impl Area {
    /// `point` is in its chunk's frame.
    pub fn contains(&self, point: Vec2) -> bool {
        (point - self.at).abs().cmple(self.size / 2.0).all()
    }
}

impl Trigger {
    pub fn spawns(&self) -> impl Iterator<Item = &SpawnAction> {
        self.then.iter().flat_map(|action| &action.spawn)
    }

    pub fn objectives(&self) -> impl Iterator<Item = &Objective> {
        self.then.iter().flat_map(|action| &action.objective)
    }

    pub fn counters_changed(&self) -> impl Iterator<Item = &CounterChange> {
        self.then.iter().flat_map(|action| action.add.iter().chain(&action.set))
    }
}

/// What can happen to a thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Damaged,
    Felled,
    Destroyed,
    Built,
}

impl Change {
    /// Of an event.
    pub fn field(self) -> &'static str {
        match self {
            Change::Damaged => "damaged",
            Change::Felled => "felled",
            Change::Destroyed => "destroyed",
            Change::Built => "built",
        }
    }
}

impl TriggerEvent {
    pub fn things(&self) -> Option<(Change, &Things)> {
        let all = [
            (Change::Damaged, &self.damaged),
            (Change::Felled, &self.felled),
            (Change::Destroyed, &self.destroyed),
            (Change::Built, &self.built),
        ];
        all.into_iter().find_map(|(change, things)| Some((change, things.as_ref()?)))
    }
}

impl TriggerCondition {
    pub fn range(&self) -> std::ops::RangeInclusive<i32> {
        let low = self.at_least.unwrap_or(if self.at_most.is_some() { i32::MIN } else { 1 });
        low..=self.at_most.unwrap_or(i32::MAX)
    }
}

impl TriggerAction {
    /// The name of the things that it changes, with the field that has it.
    pub fn subject(&self) -> Option<(&'static str, &String)> {
        let all = [
            ("remove", self.remove.as_ref()),
            ("destroy", self.destroy.as_ref()),
            ("ignite", self.ignite.as_ref()),
            ("fell.name", self.fell.as_ref().map(|it| &it.name)),
        ];
        all.into_iter().find_map(|(field, name)| Some((field, name?)))
    }

    /// The name of the area or thing where it takes place, with the field that has it.
    pub fn place(&self) -> Option<(&'static str, &String)> {
        let all = [
            ("spawn.at", self.spawn.as_ref().map(|it| &it.at)),
            ("look.at", self.look.as_ref().map(|it| &it.at)),
            ("play.at", self.play.as_ref().map(|it| &it.at)),
        ];
        all.into_iter().find_map(|(field, name)| Some((field, name?.as_ref()?)))
    }
}
