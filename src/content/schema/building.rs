//! Resources, and the buildings that make and use them.

use super::prelude::*;

words! {
    /// The outline of a resource's dots, so that colour is not the only cue.
    DotShape { Disc, Square, Diamond, Triangle, Ring, Cross, Hexagon, Bar }

    /// Goods never pass between owners.
    Owner { Player, Wardens }
}

records! {
    Resource / ResourceText [id, extends] {
        name: String as String,
        colour: Vec3 as Colour,
        shape: DotShape as DotShape = DotShape::Disc,
        /// The prefab that a heap of it is drawn as, at its largest.
        heap: Option<PrefabId> as Name = None,
    }

    Building / BuildingText {
        owner: Owner as Owner = Owner::Player,
        /// Its position in the build palette. Without this, the player cannot place or demolish it.
        palette: Option<u32> as Count = None,
        cost: Goods as GoodsText = Vec::new(),
        recipe: Option<Recipe> as RecipeText = None,
        /// Makes it a store, which keeps this many of each resource.
        stores: Option<u32> as Several = None,
        /// It gathers the rubble within this many tiles, one piece for each turn of its recipe.
        reclaims: Option<u32> as Few = None,
        /// It must stand on a deposit of this.
        works: Option<ResourceId> as Name = None,
        /// How many tiles it sends goods.
        reach: u32 as Several = 12,
        /// The most dots that it launches a second, for each level.
        launches: u32 as Several = 8,
        /// It stalls with this many of an output waiting.
        buffer: u32 as Several = 20,
        /// The prefab that each level above the first adds underneath; its collider gives the height.
        floor: Option<PrefabId> as Name = None,
        /// A wrecked tug comes back here.
        dock: bool as bool = false,
        /// It starts dark, with its cost as its order, and shines this effect once lit.
        beacon: Option<EffectId> as Name = None,
    }

    Recipe / RecipeText {
        takes: Goods as GoodsText = Vec::new(),
        makes: Goods as GoodsText = Vec::new(),
        seconds: f64 as Duration,
    }
}

impl Building {
    /// The tug lifts itself over it, rather than running into it.
    pub fn is_flown_over(&self) -> bool {
        self.owner == Owner::Player && self.beacon.is_none()
    }
}
