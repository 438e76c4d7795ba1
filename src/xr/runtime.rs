//! Finds the loader, the runtime and the headset, or says which is missing.

use super::interop;
use anyhow::anyhow;
use openxr::{self as xr, sys::Result as Code};

/// Why a session could not be started.
#[derive(Debug)]
pub enum XrError {
    Loader,
    Runtime,
    Headset,
    Failure(anyhow::Error),
}

impl From<anyhow::Error> for XrError {
    fn from(error: anyhow::Error) -> XrError {
        XrError::Failure(error)
    }
}

impl From<Code> for XrError {
    fn from(code: Code) -> XrError {
        match code {
            Code::ERROR_RUNTIME_UNAVAILABLE | Code::ERROR_RUNTIME_FAILURE | Code::ERROR_INSTANCE_LOST => {
                XrError::Runtime
            }
            Code::ERROR_FORM_FACTOR_UNAVAILABLE | Code::ERROR_FORM_FACTOR_UNSUPPORTED => XrError::Headset,
            _ => XrError::Failure(code.into()),
        }
    }
}

pub fn find() -> Result<(xr::Instance, xr::SystemId), XrError> {
    let entry = interop::load().inspect_err(|error| tracing::info!("{error}")).map_err(|_| XrError::Loader)?;
    if !entry.enumerate_extensions()?.khr_vulkan_enable2 {
        return Err(anyhow!("the runtime does not have XR_KHR_vulkan_enable2").into());
    }
    let mut extensions = xr::ExtensionSet::default();
    extensions.khr_vulkan_enable2 = true;
    // The oldest version, which every runtime has.
    let api_version = xr::Version::new(1, 0, 0);
    let about = xr::ApplicationInfo { application_name: "Ringbreaker", api_version, ..Default::default() };
    let runtime = entry.create_instance(&about, &extensions, &[], &())?;
    let system = runtime.system(xr::FormFactor::HEAD_MOUNTED_DISPLAY)?;
    tracing::info!(
        "found {} through {}",
        runtime.system_properties(system)?.system_name,
        runtime.properties()?.runtime_name
    );
    Ok((runtime, system))
}
