//! The shaders, composed by naga_oil from the embedded files or from a checkout's.

use naga_oil::compose::{ComposableModuleDescriptor, Composer, NagaModuleDescriptor};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use wgpu::naga;

/// A file's name, and its embedded text.
type File = (&'static str, &'static str);

macro_rules! files {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../../shaders/", $name, ".wgsl")))),+] };
}

/// What `#import` can name. Each comes after those that it imports.
const LIBRARIES: &[File] =
    files!("common" "maps" "scene_depth" "instance" "model" "patterns" "surface" "walls" "floors" "lighting");

/// The files with entry points, in the order of `Shader`.
const PROGRAMS: &[File] = files!("lights" "shadow" "solid" "solid_low" "debris" "sky" "atmosphere" "markings" "dots" "particles" "streaks" "post");

#[derive(Clone, Copy)]
pub enum Shader {
    Lights,
    Shadow,
    Solid,
    SolidLow,
    Debris,
    Sky,
    Atmosphere,
    Markings,
    Dots,
    Particles,
    Streaks,
    Post,
}

/// A shader on a device.
pub struct Program {
    pub module: wgpu::ShaderModule,
    overrides: Vec<String>,
}

impl Program {
    pub fn declares(&self, constant: &str) -> bool {
        self.overrides.iter().any(|name| name == constant)
    }
}

/// A validated module for each `Shader`. The default is the embedded set. A set equals only its own clones.
#[derive(Clone)]
pub struct Shaders(Arc<[naga::Module]>);

impl PartialEq for Shaders {
    fn eq(&self, other: &Shaders) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Default for Shaders {
    fn default() -> Shaders {
        static EMBEDDED: LazyLock<Shaders> = LazyLock::new(|| {
            Shaders::compose(Path::new("shaders"), |_, embedded| Ok(embedded.into())).expect("a test composes them")
        });
        EMBEDDED.clone()
    }
}

impl Shaders {
    /// Reads and checks a folder of them. The error is the first fault, with its file, line and source line.
    pub fn read(folder: &Path) -> Result<Shaders, String> {
        Shaders::compose(folder, |path, _| match std::fs::read(path) {
            Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
            Err(error) => Err(format!("error: cannot read {path}: {error}")),
        })
    }

    /// `load` is given a file's path, and its embedded text.
    fn compose(folder: &Path, load: impl Fn(&str, &str) -> Result<String, String>) -> Result<Shaders, String> {
        let mut composer = Composer::default().with_capabilities(naga::valid::Capabilities::empty());
        let open = |(name, embedded): &File| {
            let path = folder.join(name).with_extension("wgsl").display().to_string();
            load(&path, embedded).map(|text| (path, text))
        };
        for file in LIBRARIES {
            let ((file_path, source), as_name) = (&open(file)?, Some(file.0.into()));
            let library = ComposableModuleDescriptor { source, file_path, as_name, ..Default::default() };
            composer.add_composable_module(library).map(drop).map_err(|error| error.emit_to_string(&composer))?;
        }
        let modules = PROGRAMS.iter().map(|file| {
            let (file_path, source) = &open(file)?;
            let program = NagaModuleDescriptor { source, file_path, ..Default::default() };
            composer.make_naga_module(program).map_err(|error| error.emit_to_string(&composer))
        });
        modules.collect::<Result<_, _>>().map(Shaders)
    }
}

/// The shaders on one device. Each is made when it is first asked for.
pub struct Programs {
    device: wgpu::Device,
    sources: Shaders,
    made: [OnceCell<Program>; PROGRAMS.len()],
}

impl Programs {
    pub fn new(device: &wgpu::Device, sources: &Shaders) -> Programs {
        Programs { device: device.clone(), sources: sources.clone(), made: Default::default() }
    }

    pub fn get(&self, shader: Shader) -> &Program {
        self.made[shader as usize].get_or_init(|| {
            let (composed, label) = (&self.sources.0[shader as usize], Some(PROGRAMS[shader as usize].0));
            let source = wgpu::ShaderSource::Naga(Cow::Owned(composed.clone()));
            let overrides = composed.overrides.iter().filter_map(|(_, it)| it.name.clone()).collect();
            Program {
                module: self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source }),
                overrides,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use naga::back::{glsl, hlsl, msl, pipeline_constants::process_overrides, spv};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    #[test]
    fn every_shader_file_is_embedded() {
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders")).unwrap() {
            let path = file.unwrap().path();
            let is_it = |(name, _): &File| path.file_stem().unwrap() == *name;
            assert!(LIBRARIES.iter().chain(PROGRAMS).any(is_it), "{} is not listed", path.display());
        }
    }

    /// The embedded shaders as files, with one edit.
    fn edited(file: &str, from: &str, to: &str) -> Result<Shaders, String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in LIBRARIES.iter().chain(PROGRAMS) {
            assert!(*name != file || text.contains(from));
            let text = if *name == file { text.replacen(from, to, 1) } else { text.to_string() };
            std::fs::write(folder.path().join(format!("{name}.wgsl")), text).unwrap();
        }
        Shaders::read(folder.path())
    }

    #[test]
    fn a_fault_names_its_own_file_and_line() {
        for (file, from) in [("common", "return packed"), ("instance", "let half_turn"), ("solid", "let charred")] {
            let (_, text) = LIBRARIES.iter().chain(PROGRAMS).find(|(name, _)| *name == file).unwrap();
            let line = text.lines().position(|line| line.contains(from)).unwrap() + 1;
            // One that does not parse, and one that does not validate.
            for slip in ["let é = nonsense();", "if 1.5 { return; }"] {
                let fault = edited(file, from, &format!("{slip} {from}")).err().unwrap();
                let is_at_line = |it: &str| it.trim_start().starts_with(&format!("{line} ")) && it.contains(slip);
                assert!(fault.contains(&format!("{file}.wgsl:")) && fault.lines().any(is_at_line), "{fault}");
            }
        }
    }

    #[test]
    fn a_bad_import_is_a_fault_in_the_file_that_has_it() {
        for (file, import) in [("sky", "nowhere::é"), ("sky", "common::{é"), ("common", "surface::stroke")] {
            let fault =
                edited(file, "struct ", &format!("#import {import}\nconst A = é + stroke;\nstruct ")).err().unwrap();
            assert!(fault.contains(&format!("{file}.wgsl:")), "{fault}");
        }
    }

    #[test]
    fn shaders_that_do_not_fit_the_renderer_are_refused_and_the_device_lives() {
        use crate::render::{Backend, Gpu, Offscreen, Renderer};
        let backends: &[_] =
            if cfg!(target_os = "linux") { &[Some(Backend::Vulkan), Some(Backend::Gl)] } else { &[None] };
        for backend in backends {
            let gpu = Gpu::without_window(*backend).unwrap();
            let mut renderer = Renderer::new(&gpu, Offscreen::FORMAT, crate::draw::Quality::Low);
            for (from, to) in [("fn bloom_first", "fn renamed"), ("struct Grade {", "struct Grade { more: mat4x4f,")] {
                let fault = renderer.use_shaders(&edited("post", from, to).unwrap()).unwrap_err();
                assert!(fault.contains("do not fit") && *renderer.shaders() == Shaders::default(), "{fault}");
            }
            gpu.check().unwrap();
        }
    }

    #[test]
    fn every_shader_translates_for_every_backend() {
        let blit = naga::front::wgsl::parse_str(include_str!("../xr/blit.wgsl")).unwrap();
        let shaders = Shaders::default();
        for (name, module) in PROGRAMS.iter().map(|(name, _)| *name).zip(&*shaders.0).chain([("blit", &blit)]) {
            let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).expect(name);
            let constants = module.overrides.iter().map(|(_, it)| (it.name.clone().unwrap(), 1.0)).collect();
            let (module, info) = process_overrides(module, &info, None, &constants).expect(name);

            assert!(!spv::write_vec(&module, &info, &Default::default(), None).expect(name).is_empty());
            let (metal, _) = msl::write_string(&module, &info, &Default::default(), &Default::default()).expect(name);
            let mut direct3d = String::new();
            hlsl::Writer::new(&mut direct3d, &Default::default(), &Default::default())
                .write(&module, &info, None)
                .expect(name);
            for entry in &module.entry_points {
                assert!(metal.contains(&entry.name) && direct3d.contains(&entry.name), "{name} lost {}", entry.name);
                let options = glsl::Options { version: glsl::Version::Desktop(330), ..Default::default() };
                let stage = glsl::PipelineOptions {
                    shader_stage: entry.stage,
                    entry_point: entry.name.clone(),
                    multiview: None,
                };
                let mut gl = String::new();
                glsl::Writer::new(&mut gl, &module, &info, &options, &stage, Default::default())
                    .expect(name)
                    .write()
                    .expect(name);
                assert!(gl.contains("void main()"), "{name} has no GLSL for {}", entry.name);
            }
        }
    }
}
