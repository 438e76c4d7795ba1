//! A bench for the factory's rules: plain buildings with round numbers, on ground that all yields the same.

use super::*;

/// A mine makes 2 ore a second, a mill turns that into ingots, and a pit swallows 2 ore a second.
/// Distance limits nothing, unless the tuning is `even`.
const KIT: &str = r#"
    Tuning(id: "even", extends: "standard", factory: (yields: [1], neighbour_bonus: 0)),
    Tuning(id: "yard", extends: "even", logistics: (in_air: 30)),
    Prefab(id: "mine-head", extends: "building", building: (palette: 900, cost: {"scrap": 10}, recipe: (makes: {"ore": 1}, seconds: 0.5))),
    Prefab(id: "mill", extends: "building", building: (
        palette: 901, cost: {"scrap": 20}, recipe: (takes: {"ore": 1}, makes: {"ingot": 1}, seconds: 0.5),
        alternatives: [(id: "from-scrap", takes: {"scrap": 2}, makes: {"plate": 1}, seconds: 1)],
    )),
    Prefab(id: "pit", extends: "building", building: (palette: 902, cost: {"scrap": 4}, recipe: (takes: {"ore": 1}, seconds: 0.5))),
    Prefab(id: "shed", extends: "building", building: (palette: 903, cost: {"scrap": 5}, stores: 500, reach: 32, launches: 20)),
"#;

/// Counted from the middle of the first chunk.
pub fn tile(x: i32, z: i32) -> Tile {
    Tile { x: x + 16, z: z + 16 }
}

/// A placement on `tile(x, z)`.
pub fn on(prefab: &str, x: i32, z: i32, more: &str) -> String {
    format!(r#"(prefab: "{prefab}", at: ({}, {}), {more}),"#, x * 8 + 4, z * 8 + 4)
}

/// A plaza with `place` on it, in build view. `fields` are the scenario's, and `more` is further definitions.
pub fn yard(place: &[String], fields: &str, more: &str) -> Sim {
    let route = if fields.contains("route:") { "" } else { r#"route: [(chunk: "test")],"# };
    let tuning = if fields.contains("tuning:") { "" } else { r#"tuning: "yard","# };
    with_pack(&format!(
        r#"{KIT} Chunk(id: "test", extends: "plaza", place: [{}]),
        Scenario(id: "test", name: "Test", outskirts: "plaza", opening: Build, {tuning} {route} {fields}), {more}"#,
        place.concat()
    ))
}

/// As `yard`, with a Dock far to the west that holds `stock`.
pub fn stocked(place: &[String], stock: &str, more: &str) -> Sim {
    yard(&[&[on("dock", -13, 0, "")], place].concat(), &format!("stock: {stock}"), more)
}

/// A Dock that holds `stock`, then an unlit span, then `east`. The tug is at the brink, with the hoop ahead.
pub fn parted(stock: &str, east: String) -> Sim {
    let chunks = format!(
        r#"Chunk(id: "gap", extends: "span", place: [(prefab: "hoop", at: (-100, 0))]),
        Chunk(id: "east", extends: "plaza", place: [{east}]),"#
    );
    let fields =
        format!(r#"start: (120, 0), stock: {stock}, route: [(chunk: "test"), (chunk: "gap"), (chunk: "east")]"#);
    let mut sim = yard(&[on("dock", -12, 9, "")], &fields, &chunks);
    sim.step(&[Command::BuildView(false)]);
    sim
}

impl Sim {
    pub fn run_factory(&mut self, seconds: u32) {
        crate::schedule::tick_factory(self, seconds * 60, |_| ());
    }

    pub fn add_rubble(&mut self, tile: Tile, resource: ResourceId, amount: u32) {
        factory::add_rubble(&mut self.factory, tile, resource, amount);
    }

    pub fn can_place(&self, prefab: PrefabId, tile: Tile) -> Result<(), Refusal> {
        self.placement_map([tile]).check(self, prefab, tile, 0)
    }

    pub fn status(&self, x: i32, z: i32) -> Status {
        self.factory.building_on(tile(x, z)).unwrap().status
    }

    pub fn held(&self, x: i32, z: i32, resource: &str) -> u32 {
        let flows = self.factory.inspect(self.tuning(), tile(x, z)).unwrap().ports;
        flows.iter().filter(|flow| flow.resource == self.resource(resource)).map(|flow| flow.held).sum()
    }

    pub fn stock(&self, resource: &str) -> u64 {
        self.factory.stock(self.resource(resource))
    }

    pub fn revise(&mut self, x: i32, z: i32, change: impl FnOnce(&mut Plan)) {
        let mut plan = self.factory.plan_on(tile(x, z)).unwrap();
        change(&mut plan);
        self.step(&[Command::Revise(tile(x, z), plan)]);
    }

    /// Runs the factory, and returns the goods sent in that time from each tile to each other.
    pub fn traffic(&mut self, seconds: u32) -> std::collections::BTreeMap<[Tile; 2], u32> {
        let mut sent = std::collections::BTreeMap::new();
        for _ in 0..seconds * 60 {
            crate::schedule::tick_factory(self, 1, |_| ());
            for flight in self.factory.launched() {
                *sent.entry([flight.from.tile(), flight.to.tile()]).or_default() += flight.amount;
            }
        }
        sent
    }

    /// How much of a resource is made in a minute, after a minute to settle.
    pub fn made_a_minute(&mut self, resource: &str) -> u32 {
        self.run_factory(121);
        (self.factory.mean_rates(Metric::Goods(self.resource(resource)), Period::Minute)[0] * 60.0).round() as u32
    }
}
