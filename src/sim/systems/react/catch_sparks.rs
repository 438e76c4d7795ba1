//! Each spark that the tug catches strengthens the beacon for its siege.

use crate::sim::prelude::*;

pub fn catch_sparks(rules: Rules, contacts: &Contacts, campaign: &mut Campaign) {
    let Some(sparks) = &rules.tuning.beacon.sparks else { return };
    for (_, contact) in &contacts.tug {
        if matches!(contact, TugContact::Pickup { prefab, .. } if *prefab == sparks.prefab) {
            campaign.extra_reserve = (campaign.extra_reserve + sparks.each).min(sparks.most);
        }
    }
}
