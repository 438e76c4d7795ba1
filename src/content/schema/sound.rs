//! Sound patches.

use super::prelude::*;

records! {
    Sound / SoundText [id, extends] {
        seconds: f32 as Duration,
    }
}
