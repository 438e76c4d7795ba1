//! What a rendered frame cost.

/// Counted as the first eye's draws are made, shadows included.
#[derive(Clone, Copy, Debug, Default)]
pub struct RenderStats {
    pub draws: u32,
    pub triangles: u64,
    /// Of the world, in one eye.
    pub pixels: u32,
    /// Of an earlier frame, once the GPU has finished it.
    pub gpu_microseconds: Option<f32>,
}
