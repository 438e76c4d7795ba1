//! The system's default output, through cpal.

use super::device::AudioDevice;
use super::device_threads::{DeviceThreads, ThreadOwned};
use super::output::Output;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use kira::backend::cpal::cpal;
use std::sync::Arc;

const LOWEST_SAMPLE_RATE: u32 = 8000;

pub struct CpalDevice;

impl AudioDevice for CpalDevice {
    type Stream = ThreadOwned;

    fn open(&mut self, output: &Arc<Output>) -> Result<ThreadOwned, String> {
        static THREADS: DeviceThreads = DeviceThreads::new();
        let output = output.clone();
        THREADS.open(|| drop(default_device()), move || open_stream(output))
    }
}

fn default_device() -> Option<cpal::Device> {
    #[cfg(target_os = "linux")]
    silence_alsa_errors();
    cpal::default_host().default_output_device()
}

fn open_stream(output: Arc<Output>) -> Result<Stream, String> {
    let device = default_device().ok_or("there is none")?;
    let offered = device.default_output_config().map_err(|error| error.to_string())?;
    let config = offered.config();
    if config.channels == 0 || config.sample_rate < LOWEST_SAMPLE_RATE {
        return Err(format!("it offers {} channels at {} Hz", config.channels, config.sample_rate));
    }
    let start = match offered.sample_format() {
        SampleFormat::I16 => start::<i16>,
        SampleFormat::U16 => start::<u16>,
        SampleFormat::I24 => start::<cpal::I24>,
        SampleFormat::I32 => start::<i32>,
        _ => start::<f32>,
    };
    start(&device, config, output).map_err(|error| error.to_string())
}

fn start<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    output: Arc<Output>,
) -> Result<Stream, cpal::Error> {
    let mut mixed = Vec::new();
    let fill = move |out: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        mixed.resize(out.len(), 0.0);
        output.pull(&mut mixed, config.channels, config.sample_rate);
        out.iter_mut().zip(&mixed).for_each(|(out, sample)| *out = Sample::from_sample(*sample));
    };
    // An error that matters stops the pulling, and the supervisor sees that.
    let stream = device.build_output_stream(config, fill, |error| tracing::trace!("audio device: {error}"), None)?;
    stream.play().map(|()| stream)
}

/// ALSA prints several lines for each failed attempt, unless the calling thread has a handler of its own.
#[cfg(target_os = "linux")]
fn silence_alsa_errors() {
    use std::ffi::{c_char, c_int, c_void};
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    unsafe extern "C" {
        fn snd_lib_error_set_local(handler: Option<Handler>) -> Option<Handler>;
    }
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}
    // SAFETY: cpal links the library. The call only stores the handler, which reads none of its arguments.
    unsafe { snd_lib_error_set_local(Some(ignore)) };
}
