//! Requesting goods: how much a building asks for, and who is served when there is too little.
//!
//! A port that goes short leaves a backorder at all its sources. A less urgent request may take only what a source
//! holds beyond a reserve for each such backorder. That shares scarce goods evenly, and wastes none.

use super::data::*;
use super::lane_routes::hop_ticks;
use super::launch::{Trip, launch_dots, tiles_between};
use super::routes::{SourceQuery, far_stocked_stores, far_stores, has_source, refresh_routes};
use crate::content::LogisticsTuning;
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::Id;

/// For this long after a building has asked a source for goods, stores leave that source its reserve.
const WANTED_TICKS: Ticks = 3 * TICKS_PER_SECOND;

/// A working building requests a haul this often at most.
const HAUL_TICKS: Ticks = 4 * UPDATE_TICKS;

/// A store answers one request with this many hauls at most. Beyond that, each carries more.
const MAX_HAULS: u32 = 256;

/// `Inbound::intake` gains this for each good, and loses one part in that many in each update.
const INTAKE_PER_GOOD: u32 = 1024;
const INTAKE_DECAY: u32 = 48;

/// Intakes that differ by less than one part in this many count as equal.
const INTAKE_TOLERANCE: u32 = 16;

/// Requests for construction rank below this, and so come before those of working buildings.
const FIRST_INPUT_RANK: u32 = 1 << 31;

/// How far ahead of its rate a lane takes goods on, for each priority. On a full lane the higher gets through.
const LANE_TICKS_AHEAD: [Ticks; 3] = [2 * UPDATE_TICKS, UPDATE_TICKS, UPDATE_TICKS / 2];

/// How badly a port needs goods.
#[derive(Clone, Copy)]
struct Urgency {
    priority: usize,
    /// Within a priority: the lower, the more urgent.
    rank: u32,
    /// It counts as the equal of a backorder down to this rank.
    tied_rank: u32,
    surplus_only: bool,
    /// It may have the stock that is kept back.
    takes_kept: bool,
}

impl Urgency {
    fn of(ports: &Ports, port: PortRow, building: Id, rates: &Rates, priority: Priority) -> Urgency {
        let (role, intake) = (ports.spec[port].role, ports.inbound[port].intake);
        let by_intake = (FIRST_INPUT_RANK.saturating_add(intake), intake / INTAKE_TOLERANCE);
        let (priority, (rank, slack)) = match role {
            // Ghosts are finished one by one, oldest first, since half a building is no use.
            PortRole::Cost => (priority, (building.0.min((FIRST_INPUT_RANK - 2).into()) as u32, 0)),
            PortRole::Input if rates.awaits_siege => (Priority::High, (0, 0)),
            PortRole::Input if rates.takes_upkeep => (Priority::Low, (u32::MAX, 0)),
            PortRole::Input if rates.is_served_last => (priority, (u32::MAX - 1, 0)),
            _ => (priority, by_intake),
        };
        let surplus_only = role == PortRole::Store && priority != Priority::High;
        let takes_kept = role == PortRole::Cost || (role == PortRole::Input && rates.takes_kept);
        Urgency { priority: priority as usize, rank, tied_rank: rank - slack, surplus_only, takes_kept }
    }

    /// For a store that gathers what is to be kept back: after ghosts, and before machines.
    fn to_keep_back(self) -> Urgency {
        let (priority, rank) = (self.priority.min(Priority::Normal as usize), FIRST_INPUT_RANK - 1);
        Urgency { priority, rank, tied_rank: rank, surplus_only: false, ..self }
    }
}

/// One port's request for goods.
struct Request<'a> {
    now: Tick,
    tuning: &'a LogisticsTuning,
    building: Id,
    query: SourceQuery,
    urgency: Urgency,
    /// The stock that it must leave in stores.
    kept: u64,
    role: PortRole,
    /// It takes from each maker just enough to keep that at work, so that all of them work and not only the nearest.
    only_makes_room: bool,
    /// What its goods have cost to carry, in goods times tiles.
    fuel: f32,
}

/// Lets a building's launchers catch up, and requests what it is short of. Returns what its inputs cost to carry, in
/// goods times tiles.
pub fn request_goods(factory: &mut Factory, tuning: &LogisticsTuning, row: BuildingRow) -> u64 {
    let (now, info) = (factory.now, factory.buildings.info[row]);
    let is_unfinished = info.level < info.planned && now >= factory.buildings.work[row].ruined_until;
    let can_build = is_unfinished && can_get_cost(factory, tuning, row);
    let Factory { buildings, network, shipments, .. } = factory;
    let (settings, rates, mut fuel) = (buildings.settings(row), &buildings.rates[row], 0.0);
    for port in buildings.ports(row) {
        let (spec, ports) = (network.ports.spec[port], &mut network.ports);
        if spec.role.is_source() {
            let outbound = &mut ports.outbound[port];
            outbound.dots_ahead = outbound.dots_ahead.saturating_sub(spec.launches);
            outbound.airtime_ahead = outbound.airtime_ahead.saturating_sub(spec.airtime);
        }
        let waits =
            if spec.role == PortRole::Cost { !can_build } else { settings.stopped || info.status == Status::Held };
        if spec.role == PortRole::Output || waits {
            continue;
        }
        ports.inbound[port].intake -= ports.inbound[port].intake.div_ceil(INTAKE_DECAY);
        let query = SourceQuery::new(ports, port, info.tile, settings);
        if rates.awaits_siege {
            // A beacon cannot wait for a haul when its nearer sources run dry, so it is ready for the longest.
            refresh_routes(network, tuning, query);
            if let Some((_, store)) = far_stocked_stores(network, query).pop() {
                let ticks = Trip::new(tuning, &network.ports, network.ports.top[store], port, Way::Haul).ticks;
                network.ports.inbound[port].lead = network.ports.inbound[port].lead.max(ticks + HAUL_TICKS as u16);
            }
        }
        // By Little's law, a steady stream has its rate times its flight time in the air.
        let enough = spec.capacity + clamp_goods(goods_in(spec.usage, network.ports.inbound[port].lead.into()));
        let mut short = enough.saturating_sub(network.ports.stock[port].expected());
        let for_order =
            if spec.is_stock() && spec.capacity > 0 { network.limits[spec.resource.index()].for_order } else { 0 };
        if short == 0 && for_order == 0 {
            continue;
        }
        let mut urgency = Urgency::of(&network.ports, port, info.id, rates, settings.priority);
        let (rule, stock) = (&network.limits[spec.resource.index()], network.ports.in_stores[spec.resource.index()]);
        let kept = if spec.is_players && !urgency.takes_kept { rule.limits().keep_back.into() } else { 0 };
        if spec.is_stock() {
            let room = if stock < kept { kept - stock } else { rule.room(stock) };
            (short, urgency) =
                (short.min(clamp_goods(room)), if stock < kept { urgency.to_keep_back() } else { urgency });
        }
        let only_makes_room = short == 0;
        let short = if only_makes_room { for_order } else { short };
        if short > 0 {
            let role = spec.role;
            let mut request =
                Request { now, tuning, building: info.id, query, urgency, kept, role, only_makes_room, fuel: 0.0 };
            let sent = fill_request(network, shipments, &mut request, short);
            network.limits[spec.resource.index()].for_order -= sent.min(for_order);
            fuel += if spec.role == PortRole::Input { request.fuel } else { 0.0 };
        }
    }
    fuel.round() as u64
}

/// A ghost that cannot be finished takes nothing, or it might hold the goods for the very building that it waits on.
fn can_get_cost(Factory { buildings, network, .. }: &mut Factory, tuning: &LogisticsTuning, row: BuildingRow) -> bool {
    buildings.ports(row).all(|port| {
        let spec = network.ports.spec[port];
        spec.role != PortRole::Cost || {
            let query = SourceQuery::new(&network.ports, port, buildings.info[row].tile, buildings.settings(row));
            refresh_routes(network, tuning, query);
            network.ports.stock[port].expected() >= spec.batch || has_source(network, query, &network.routes[port])
        }
    })
}

/// Takes from the nearest sources first, and then by hauls. Returns how much was sent.
fn fill_request(network: &mut Network, shipments: &mut Shipments, request: &mut Request, short: u32) -> u32 {
    refresh_routes(network, request.tuning, request.query);
    let (now, port, ports) = (request.now, request.query.port, &mut network.ports);
    let (role, asked) = (ports.spec[port].role, short.min(ports.spec[port].max_request));
    let (mut wanted, mut lead) = (asked, 0);
    let wanted_until = if request.urgency.surplus_only { Tick(0) } else { now + WANTED_TICKS };
    for route in &network.routes[port] {
        let stock = &mut ports.stock[route.source];
        stock.wanted_until = stock.wanted_until.max(wanted_until);
        let taken = if stock.held > 0 { take_by_route(ports, &mut network.lanes, route, request, wanted) } else { 0 };
        if taken > 0 {
            let trip = Trip { from: ports.top[route.source], target: port, way: route.way, ticks: route.ticks };
            launch_dots(shipments, ports, now, trip, taken);
            (wanted, lead) = (wanted - taken, lead.max(trip.ticks + UPDATE_TICKS as u16));
            if wanted == 0 {
                break;
            }
        }
    }
    let mut sent = asked - wanted;
    if wanted > 0 && !request.urgency.surplus_only {
        network.routes[port].iter().for_each(|route| leave_backorder(ports, route.source, request, UPDATE_TICKS));
        let update = now.0 / UPDATE_TICKS + (request.building.0 / u64::from(UPDATE_TICKS)) as u8 as u32;
        if role == PortRole::Cost || (role == PortRole::Input && update.is_multiple_of(HAUL_TICKS / UPDATE_TICKS)) {
            let (hauled, ticks) = request_hauls(network, shipments, request, short - sent);
            (sent, lead) = (sent + hauled, lead.max(ticks));
        }
    }
    if sent > 0 {
        let inbound = &mut network.ports.inbound[port];
        inbound.intake = inbound.intake.saturating_add(sent.saturating_mul(INTAKE_PER_GOOD));
        // It forgets a long flight slowly, since the far source may be needed again in the next update.
        inbound.lead = lead.max(inbound.lead.saturating_sub(4));
    }
    sent
}

/// Takes out as much as a route can carry, up to `wanted`, and counts its fuel.
fn take_by_route(ports: &mut Ports, lanes: &mut Lanes, route: &Route, request: &mut Request, wanted: u32) -> u32 {
    let (from, to) = (ports.top[route.source].tile(), request.query.tile);
    let (Some(entry), Way::Lane(on, off)) = (route.entry, route.way) else {
        let taken = take_from_source(ports, route.source, request, wanted, (1, route.ticks.into()));
        request.fuel += taken as f32 * tiles_between(from, to).round();
        return taken;
    };
    let priority = if request.urgency.surplus_only { Priority::Low as usize } else { request.urgency.priority };
    let room = lanes.room(entry, route.links, LANE_TICKS_AHEAD[priority]);
    // The lane takes a dot over from its source at the first mast.
    let in_air = hop_ticks(request.tuning, from, on.from(from));
    let taken = take_from_source(ports, route.source, request, wanted.min(room), (1, in_air));
    if taken > 0 {
        let hops = tiles_between(from, on.from(from)) + tiles_between(off.from(to), to);
        request.fuel += taken as f32 * (hops + lanes.carry(entry, route.links, taken));
    }
    taken
}

/// Fetches goods from distant stores. Returns how many, and the ticks until a further haul could land.
fn request_hauls(network: &mut Network, shipments: &mut Shipments, request: &mut Request, short: u32) -> (u32, u16) {
    let (tuning, query, mut wanted, mut lead) = (request.tuning, request.query, short, 0);
    for (tile, store) in far_stocked_stores(network, query) {
        let ports = &mut network.ports;
        let trip = Trip::new(tuning, ports, ports.top[store], query.port, Way::Haul);
        let mut taken = take_from_source(ports, store, request, wanted, (tuning.haul_load, trip.ticks.into()));
        request.fuel += (taken as f32 * tiles_between(tile, query.tile).round() * tuning.haul_fuel).ceil();
        wanted -= taken;
        let full_load = tuning.haul_load.max(taken.div_ceil(MAX_HAULS));
        while taken > 0 {
            let load = taken.min(full_load);
            launch_dots(shipments, ports, request.now, trip, load);
            (taken, lead) = (taken - load, trip.ticks + HAUL_TICKS as u16);
        }
        if wanted == 0 {
            return (short, lead);
        }
    }
    for (_, store) in far_stores(network, query) {
        leave_backorder(&mut network.ports, store, request, HAUL_TICKS);
    }
    (short - wanted, lead)
}

/// Takes out as much as a request may have, up to `wanted`, at `load` goods to a dot and so many ticks in the air.
fn take_from_source(
    ports: &mut Ports,
    source: PortRow,
    request: &Request,
    wanted: u32,
    (load, ticks): (u32, Ticks),
) -> u32 {
    let (spec, stock, outbound) = (&ports.spec[source], &mut ports.stock[source], &mut ports.outbound[source]);
    if request.role == PortRole::Store && (wanted == 0 || has_nearer_store(outbound, request.now, ticks)) {
        return 0;
    }
    let (Request { now, urgency, .. }, backorders) = (request, &outbound.backorders);
    let reserves = if urgency.surplus_only {
        let is_wanted = stock.wanted_until > *now || backorders.iter().any(|(_, until)| until >= now);
        if is_wanted { backorders.len() as u32 } else { 0 }
    } else {
        let higher = backorders[..urgency.priority].iter().filter(|(_, until)| until >= now).count() as u32;
        let (rank, until) = backorders[urgency.priority];
        higher + u32::from(until >= *now && rank < urgency.tied_rank)
    };
    let mut spare = stock.held.saturating_sub(spec.reserve * reserves);
    if request.kept > 0 && spec.is_stock() {
        spare = spare.min(clamp_goods(ports.in_stores[spec.resource.index()].saturating_sub(request.kept)));
    }
    if request.only_makes_room {
        let room = clamp_goods(goods_in(spec.usage, 2 * UPDATE_TICKS)).max(spec.batch);
        spare = spare.min(stock.held.saturating_sub(spec.capacity.saturating_sub(room)));
    }
    let updates_ahead = if reserves > 0 { 1 } else { 2 };
    let launches = (spec.launches * updates_ahead).saturating_sub(outbound.dots_ahead);
    let mut taken = wanted.min(spare).min(launches.saturating_mul(load));
    if taken == 0 {
        return 0;
    }
    // Distance does not limit what is for building.
    if request.role != PortRole::Cost {
        // Hauls are asked for less often than dots, so they may run further ahead.
        let airtime = spec.airtime.saturating_mul(updates_ahead * if load == 1 { 1 } else { 2 });
        taken = taken.min(airtime.saturating_sub(outbound.airtime_ahead).div_ceil(ticks));
        outbound.airtime_ahead = outbound.airtime_ahead.saturating_add(taken.saturating_mul(ticks));
    }
    stock.held -= taken;
    outbound.dots_ahead += if load == 1 { taken } else { taken.div_ceil(load) };
    ports.count_stock(source, -i64::from(taken));
    taken
}

/// Notes a store's request. A far store waits until the near ones are full, since its dots would use up the source's
/// limit in the air.
fn has_nearer_store(Outbound { nearest_store, .. }: &mut Outbound, now: Tick, ticks: Ticks) -> bool {
    if nearest_store.1 < now || ticks <= nearest_store.0 {
        *nearest_store = (ticks, now + WANTED_TICKS);
    }
    ticks - nearest_store.0 > UPDATE_TICKS
}

fn leave_backorder(ports: &mut Ports, source: PortRow, Request { now, urgency, .. }: &Request, lasts: Ticks) {
    let backorder = &mut ports.outbound[source].backorders[urgency.priority];
    // This is unpredictable, so a branch here would cost more than all the rest.
    let replaces = (backorder.1 <= *now) | (urgency.rank <= backorder.0);
    *backorder = std::hint::select_unpredictable(replaces, (urgency.rank, *now + lasts), *backorder);
}
