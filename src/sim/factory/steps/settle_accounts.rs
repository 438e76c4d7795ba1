use crate::sim::factory::data::*;

/// Once a second, settles the power and fuel pools, and records the totals that the graphs show.
pub fn settle_accounts(Factory { now, pools, ledger, history, network, .. }: &mut Factory) {
    if now.is_every(UPDATE_TICKS, 0) {
        pools.iter_mut().for_each(|pool| pool.settle());
        ledger.0.iter_mut().for_each(|account| account.restart_if_large());
        history.record(*now, ledger, pools);
        network.unlist_empty_stores();
    }
}
