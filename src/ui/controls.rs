//! What the player's keys or buttons are called, for the device in use.

/// The name of what is now bound to each control. A control goes by its slot, such as `boost` for `{boost}`;
/// docs/settings.md lists the slots.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ControlNames {
    /// Each slot, and its key or button if it has one.
    pub names: Vec<(&'static str, Option<String>)>,
    /// Stands in for a control that has none.
    pub unbound: String,
    /// They are a gamepad's.
    pub gamepad: bool,
}

impl ControlNames {
    /// `None` if this device has nothing for it.
    pub fn name(&self, slot: &str) -> Option<&str> {
        self.names.iter().find(|(known, _)| *known == slot)?.1.as_deref()
    }

    /// Puts the names into a hint. Braces round anything else stay as they are.
    pub fn fill(&self, hint: &str) -> String {
        let mut pieces = hint.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |filled, piece| {
            match piece.split_once('}').filter(|(slot, _)| self.names.iter().any(|(known, _)| known == slot)) {
                Some((slot, rest)) => filled + self.name(slot).unwrap_or(&self.unbound) + rest,
                None => filled + "{" + piece,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_slots_are_filled_and_a_name_is_never_read_as_one() {
        let names = vec![("use", Some("{map}".into())), ("map", None)];
        let controls = ControlNames { names, unbound: "?".into(), gamepad: false };
        assert_eq!(controls.fill("{use}, {map}, {count} and {{use"), "{map}, ?, {count} and {{use");
    }
}
