//! Times a frame on the GPU, without ever waiting for the answer.

use super::Gpu;
use super::pipelines::buffer;
use std::sync::mpsc::{Receiver, channel};
use wgpu::{BufferUsages, RenderPassTimestampWrites};

const BYTES: usize = 2 * size_of::<u64>();

pub struct GpuTimer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    /// Says whether the last timed frame's stamps could be mapped.
    pending: Option<Receiver<bool>>,
}

impl GpuTimer {
    pub fn new(gpu: &Gpu) -> Option<GpuTimer> {
        let queries = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| GpuTimer {
            queries: gpu.device.create_query_set(&queries),
            resolved: buffer(&gpu.device, BYTES, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: buffer(&gpu.device, BYTES, BufferUsages::MAP_READ),
            pending: None,
        })
    }

    pub fn is_free(&self) -> bool {
        self.pending.is_none()
    }

    pub fn start(&self) -> RenderPassTimestampWrites<'_> {
        let (query_set, index) = (&self.queries, Some(0));
        RenderPassTimestampWrites { query_set, beginning_of_pass_write_index: index, end_of_pass_write_index: None }
    }

    pub fn stop(&self) -> RenderPassTimestampWrites<'_> {
        let (query_set, index) = (&self.queries, Some(1));
        RenderPassTimestampWrites { query_set, beginning_of_pass_write_index: None, end_of_pass_write_index: index }
    }

    pub fn read_back(&mut self, encoder: &mut wgpu::CommandEncoder) {
        encoder.resolve_query_set(&self.queries, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, BYTES as u64);
        let (mapped, pending) = channel();
        encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., move |outcome| {
            // No one is listening if the renderer has gone.
            let _ = mapped.send(outcome.is_ok());
        });
        self.pending = Some(pending);
    }

    /// The microseconds of the last timed frame, if the GPU has finished it.
    pub fn collect(&mut self, gpu: &Gpu) -> Option<f32> {
        gpu.device.poll(wgpu::PollType::Poll).ok()?;
        let mapped = self.pending.as_ref()?.try_recv().ok()?;
        self.pending = None;
        let stamps = mapped.then(|| self.readable.get_mapped_range(..).ok())??;
        let ticks = bytemuck::pod_read_unaligned(&stamps);
        drop(stamps);
        self.readable.unmap();
        microseconds_between(ticks, gpu.queue.get_timestamp_period())
    }
}

/// A timestamp that the driver did not write reads as zero, and is not a time.
fn microseconds_between([start, stop]: [u64; 2], nanoseconds_per_tick: f32) -> Option<f32> {
    (start != 0 && stop > start).then(|| (stop - start) as f32 * nanoseconds_per_tick / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timestamps_that_are_zero_equal_or_backwards_give_no_time() {
        assert_eq!(microseconds_between([1000, 4000], 2.0), Some(6.0));
        for ticks in [[0, 0], [0, 4000], [4000, 0], [4000, 4000], [4000, 1000]] {
            assert_eq!(microseconds_between(ticks, 2.0), None, "{ticks:?}");
        }
    }
}
