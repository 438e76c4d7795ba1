//! Resources, and the buildings that make and use them.

use super::prelude::*;

enums! {
    /// The outline of a resource's dots, so that colour is not the only cue.
    DotShape {
        /// A filled circle.
        Disc,
        /// A filled square.
        Square,
        /// A square on its corner.
        Diamond,
        /// A filled triangle.
        Triangle,
        /// A hollow circle.
        Ring,
        /// A plus sign.
        Cross,
        /// A filled hexagon.
        Hexagon,
        /// A short, wide bar.
        Bar,
    }

    /// Goods never pass between owners.
    Owner {
        /// Part of the player's factory.
        Player,
        /// Part of the ring's defences.
        Wardens,
    }

    /// What a guard does.
    Duty {
        /// Hits the nearest warden or missile.
        Shoots,
        /// Puts out the nearest fire.
        Douses,
    }
}

records! {
    /// A kind of goods.
    Resource / RawResource [id, extends] {
        /// Shown to the player. It cannot be blank.
        name: String as String,
        /// Of its dots and its icon.
        colour: Vec3 as Colour,
        /// Of its dots and its icon.
        shape: DotShape as DotShape = DotShape::Disc,
        /// A sentence for the player.
        about: String as String = String::new(),
        /// The prefab that a heap of it is drawn as, at its largest. Only what has one is taken by reclaimers.
        heap: Option<PrefabId> as RawId = None,
    }

    /// Makes a prefab part of a factory.
    Building / RawBuilding {
        /// Whose factory it is in.
        owner: Owner as Owner = Owner::Player,
        /// Its position in the build palette. Without this, the player cannot place or demolish it.
        palette: Option<u32> as Count = None,
        /// Each lit beacon opens the next tier. Tier 1 needs neither power nor fuel.
        tier: u8 as Level = 1,
        /// Its footprint in 8 m tiles, along x and z, up to 5 each. Its model stands in the middle of that.
        tiles: [u32; 2] as (SmallCount, SmallCount) = [1, 1],
        /// The goods for its first floor; for a beacon outside any sector, what lights it.
        cost: Goods as RawGoods = Vec::new(),
        /// What it takes and makes. Rates are for one floor, and each further floor adds as much again.
        recipe: Option<Recipe> as RawRecipe = None,
        /// Up to 16 other recipes that the player can switch it to. Each needs an `id`, and it a main `recipe`.
        alternatives: Vec<Recipe> as Vec<RawRecipe> = Vec::new(),
        /// The power that each floor draws while it works, in kilowatts.
        power: u32 as Count = 0,
        /// The energy that each floor stores for the pool, in kilojoules.
        battery: u32 as Count = 0,
        /// When goods are short, it gets its inputs after the other machines of its priority.
        served_last: bool as bool = false,
        /// It works only while the ring is out of the planet's shadow.
        sunlit: bool as bool = false,
        /// It takes apart the marked towers within this many tiles, one cube for each turn of its recipe.
        lifts: Option<u32> as SmallCount = None,
        /// Makes it a turret or a sprinkler. It cannot have a `recipe` or `stores` too.
        guard: Option<Guard> as RawGuard = None,
        /// Makes it a store, which keeps this many of each resource on each floor.
        stores: Option<u32> as PositiveCount = None,
        /// It gathers the rubble within this many tiles, one piece for each turn of its recipe.
        reclaims: Option<u32> as SmallCount = None,
        /// Makes it a mast, which the player links into lanes. It cannot have a `recipe`, `stores` or a `guard` too.
        relay: Option<Relay> as RawRelay = None,
        /// The degrees that each floor adds to the buildings beside it, while it works.
        warms: u32 as Temperature = 0,
        /// The degrees that each floor takes from them.
        cools: u32 as Temperature = 0,
        /// The speed that each floor adds to them.
        boosts: f32 as Fraction = 0.0,
        /// How many tiles out it warms, cools and boosts, up to 6. The effect falls off evenly over them.
        affects: u32 as SmallCount = 2,
        /// Every tile of it must stand on a deposit of this.
        works: Option<ResourceId> as RawId = None,
        /// How many tiles it sends dots. A store also sends hauls, to anywhere that is linked to it.
        reach: u32 as PositiveCount = 12,
        /// The most dots of each resource that each floor launches a second. It also sets how many it has in the air.
        launches: u32 as PositiveCount = 8,
        /// It stalls with this many of an output waiting on each floor. A guard keeps this many of what it uses.
        buffer: u32 as PositiveCount = 20,
        /// The cube that each level above the first adds underneath. Both need a Box collider. Without this, it has one
        /// level only.
        floor: Option<PrefabId> as RawId = None,
        /// One of these is drawn on each edge of a tile that it shares with another that has some, level with the foot of the lower and with its x across the edge.
        joints: Vec<PrefabId> as Vec<RawId> = Vec::new(),
        /// A wrecked tug comes back here.
        dock: bool as bool = false,
        /// It starts dark, takes its sector's order or else its cost, and shines this effect once lit.
        beacon: Option<EffectId> as RawId = None,
    }

    /// One turn of a building's work.
    Recipe / RawRecipe {
        /// Saves and blueprints name an alternative by this.
        id: String as String = String::new(),
        /// What each turn uses up.
        takes: Goods as RawGoods = Vec::new(),
        /// What each turn gives. It cannot be anything that it takes.
        makes: Goods as RawGoods = Vec::new(),
        /// How long a turn takes.
        seconds: f64 as Duration,
        /// What each turn adds to the power pool, in kilojoules.
        energy: u32 as Count = 0,
        /// What each turn adds to the fuel pool: enough to carry this many goods one tile.
        carriage: u32 as Count = 0,
        /// Points for each turn.
        score: u32 as Count = 0,
        /// It slows down above this many degrees. Without this, the tuning's `heat_limit`.
        heat_limit: Option<u32> as Temperature = None,
        /// The speed that it gains at that limit, and a share of that below it. 1 doubles its speed.
        heat_gain: f32 as Gain = 0.0,
    }

    /// Makes it a mast. Goods join a lane at one mast, follow its links, and leave at a later one.
    Relay / RawRelay {
        /// The longest link from it, in tiles. Lit spans do not count.
        link: u32 as SmallCount,
        /// How many tiles away goods join and leave, up to 7.
        serves: u32 as SmallCount,
        /// The goods that its link carries a second, for each floor.
        carries: u32 as PositiveCount,
        /// How far they fly on it in a second.
        speed: f32 as FlightSpeed,
        /// The share of a dot's fuel that they burn on it.
        fuel: f32 as Fraction = 1.0,
    }

    /// Makes it a turret or a sprinkler, which works only while it is supplied.
    Guard / RawGuard {
        /// What it aims at.
        duty: Duty as Duty,
        /// How far it reaches.
        range: f32 as Length,
        /// The goods for each shot.
        uses: Goods as RawGoods,
        /// Between shots, with one floor.
        every: Ticks as Duration,
        /// Of each shot.
        damage: f32 as Amount = 0.0,
        /// Of the line from its top to its target.
        colour: Vec3 as Colour,
        /// The effect at its top, towards the target.
        flash: Option<EffectId> as RawId = None,
        /// The effect at the target.
        hit: Option<EffectId> as RawId = None,
    }
}

impl Building {
    pub const MAX_TILES: u32 = 5;
    pub const MAX_AFFECTS: u32 = 6;
    pub const MAX_SERVES: u32 = 7;

    /// The tug lifts itself over it, rather than running into it.
    pub fn is_flown_over(&self) -> bool {
        self.owner == Owner::Player && self.beacon.is_none()
    }
}
