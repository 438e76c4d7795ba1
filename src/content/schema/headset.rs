//! Headsets, as the stereo preview imitates them.

use super::prelude::*;

records! {
    /// A profile for `--headset`. The right eye's field of view is the mirror image of the left's.
    Headset / RawHeadset [id, extends] {
        /// Shown to the player.
        name: String as String,
        /// Where the figures come from, and which of them are only nominal.
        source: String as String,
        /// The width and height of the picture that is drawn for one eye.
        pixels: [u32; 2] as (Pixels, Pixels),
        /// Frames a second, which sets the budget of time.
        refresh: f32 as Hertz,
        /// The edge of the field of view that is away from the nose, as the tangent of its angle from straight ahead.
        outward: f32 as Factor,
        /// The edge towards the nose.
        inward: f32 as Factor,
        /// The top edge.
        up: f32 as Factor,
        /// The bottom edge.
        down: f32 as Factor,
    }
}
