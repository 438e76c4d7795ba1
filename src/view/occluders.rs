//! What has lately hidden the tug. It stays see-through for a moment and then fades back, so that nothing flickers.

use crate::draw::Instance;

const HOLD_SECONDS: f32 = 0.45;
const FADE_SECONDS: f32 = 0.15;

/// The key of each, with the seconds until it is solid again. There are seldom more than a few.
pub struct Occluders(Vec<(u64, f32)>);

impl Default for Occluders {
    fn default() -> Occluders {
        Occluders(Vec::with_capacity(Occluders::USUAL_MOST))
    }
}

impl Occluders {
    pub const USUAL_MOST: usize = 32;

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.0.retain(|(_, left)| *left > 0.0);
    }

    /// `key` is a model's, or `Model::entity_key` for all of an entity's.
    pub fn add(&mut self, key: u64) {
        self.0.retain(|(known, _)| *known != key);
        self.0.push((key, HOLD_SECONDS));
    }

    /// The flags of an instance that is drawn for this key: none while it is solid.
    pub fn flags(&self, key: u64) -> u8 {
        self.0.iter().find(|(known, _)| *known == key).map_or(0, |(_, left)| {
            let returned = ((1.0 - left / FADE_SECONDS) * 2.0).ceil().max(0.0);
            Instance::SEE_THROUGH | (returned as u8) << Instance::RETURNED_SHIFT
        })
    }
}
