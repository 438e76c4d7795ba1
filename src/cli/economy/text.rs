//! The economy report, for a person to read.

use super::Report;
use super::goods::{Flow, Good};
use super::orders::{Chain, Step};
use super::tiers::{Blocked, Cause, Tier, Unreachable};
use std::fmt::{Display, Formatter, Result};

const LINE_LETTERS: usize = 110;
const LABEL_LETTERS: usize = 14;

/// Nearly every tower has salvage. The JSON lists them all.
const MAX_IDS: usize = 40;

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        writeln!(
            out,
            "GOODS\nRates are goods a minute, for one floor on plain ground. BUILDING/RECIPE is an alternative recipe."
        )?;
        self.goods.iter().try_for_each(|it| good(out, it))?;
        for scenario in &self.scenarios {
            writeln!(out, "\nTIERS OF `{}`", scenario.id)?;
            scenario
                .tiers
                .iter()
                .enumerate()
                .try_for_each(|(nth, it)| tier(out, it, nth + 1 == scenario.tiers.len()))?;
            if !scenario.orders.is_empty() {
                writeln!(out, "\nORDERS OF `{}`", scenario.id)?;
            }
            for order in &scenario.orders {
                chain(out, &format!("Order of `{}`", order.sector), &order.order)?;
                order.upkeep.iter().try_for_each(|it| chain(out, &format!("Upkeep of `{}`", order.sector), it))?;
            }
        }
        Ok(())
    }
}

/// A label and its items, wrapped. Without items, nothing.
fn row(out: &mut Formatter, label: &str, items: impl IntoIterator<Item: Display>) -> Result {
    let mut lines = Vec::<String>::new();
    for item in items.into_iter().map(|it| it.to_string()) {
        lines.last_mut().into_iter().for_each(|line| line.push(','));
        match lines.last_mut().filter(|line| LABEL_LETTERS + line.len() + item.len() < LINE_LETTERS) {
            Some(line) => *line += &format!(" {item}"),
            None => lines.push(item),
        }
    }
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(lines).try_for_each(|(label, line)| writeln!(out, "  {label:<LABEL_LETTERS$}{line}"))
}

fn machine(building: &str, recipe: &str) -> String {
    if recipe.is_empty() { building.into() } else { format!("{building}/{recipe}") }
}

fn good(out: &mut Formatter, good: &Good) -> Result {
    let flow = |it: &Flow| {
        let tier = it.tier.map_or("not in the palette".into(), |tier| format!("tier {tier}"));
        format!("{} {} ({tier})", machine(it.building, it.recipe), it.per_minute)
    };
    let sources = [
        ("salvage of", &good.salvage_of),
        ("material of", &good.material_of),
        ("drift of", &good.drift_of),
        ("stock of", &good.stock_of),
        ("given by", &good.given_by),
    ];
    let uses = [
        ("cost of", &good.cost_of),
        ("upgrades", &good.upgrades),
        ("order of", &good.order_of),
        ("upkeep of", &good.upkeep_of),
    ];
    writeln!(out, "\n{} ({})", good.id, good.name)?;
    for (label, flows, others) in [("made by", &good.made_by, &sources[..]), ("used by", &good.used_by, &uses)] {
        row(out, label, flows.iter().map(flow))?;
        row(out, label, (flows.is_empty() && others.iter().all(|(_, ids)| ids.is_empty())).then_some("nothing"))?;
        for (label, ids) in others {
            let more = (ids.len() > MAX_IDS).then(|| format!("and {} more", ids.len() - MAX_IDS));
            row(out, label, ids.iter().copied().take(MAX_IDS).chain(more.as_deref()))?;
        }
    }
    Ok(())
}

impl Display for Blocked<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{} ", self.building)?;
        match &self.cause {
            Cause::Inputs(goods) => write!(out, "takes {}", goods.join(" and ")),
            Cause::Cost(goods) => write!(out, "costs {}", goods.join(" and ")),
            Cause::Deposit(good) => write!(out, "has no deposit of {good}"),
            Cause::Tier(tier) => write!(out, "opens at tier {tier}"),
            Cause::NotOffered => write!(out, "cannot be placed"),
        }
    }
}

/// What is never reached is named at each tier, and explained at the last.
fn tier(out: &mut Formatter, tier: &Tier, is_last: bool) -> Result {
    let until = tier.sector.map(|sector| format!(", until the beacon of `{sector}` is lit")).unwrap_or_default();
    writeln!(out, "\nTier {}{until}", tier.tier)?;
    row(out, "new", &tier.new)?;
    let mut later = Vec::from_iter(tier.unreachable.iter().filter_map(|it| Some((it.reached_at?, it.good))));
    later.sort();
    row(out, "not until", later.iter().map(|(tier, good)| format!("{good} ({tier})")))?;
    let explained = |it: &Unreachable| match &it.maker {
        _ if !is_last => it.good.to_owned(),
        Some(maker) => format!("{} ({maker})", it.good),
        None => format!("{} (no recipe makes it, and the route has none)", it.good),
    };
    row(out, "never", tier.unreachable.iter().filter(|it| it.reached_at.is_none()).map(explained))?;
    row(out, "cannot build", &tier.unbuildable)?;
    let starved = |it: &Unreachable| {
        let maker = it.maker.as_ref().filter(|maker| matches!(maker.cause, Cause::Inputs(_)) && !is_last)?;
        Some(format!("{} ({maker})", it.good))
    };
    row(out, "lacks inputs", tier.unreachable.iter().filter_map(starved))
}

fn chain(out: &mut Formatter, title: &str, chain: &Chain) -> Result {
    let takes = Vec::from_iter(chain.takes.iter().map(|(good, rate)| format!("{rate} {good}")));
    writeln!(out, "\n{title}, at tier {}: {} a minute", chain.tier, takes.join(" + "))?;
    writeln!(out, "  {:<16}{:>9}  {:<26}{:>7}{:>8}", "Good", "A minute", "Machine", "Floors", "kW")?;
    for Step { good, per_minute, is_reachable, machine: made_by } in &chain.steps {
        let source = made_by.as_ref().map_or("salvage or stock".into(), |it| {
            format!("{:<26}{:>7.2}{:>8.0}", machine(it.building, it.recipe), it.floors, it.power_kw)
        });
        writeln!(out, "  {good:<16}{per_minute:>9.1}  {source}{}", if *is_reachable { "" } else { "  OUT OF REACH" })?;
    }
    writeln!(out, "  {:<53}{:>7}{:>8.0}", "In all, in whole floors", chain.floors, chain.power_kw)
}
