//! The shaders: embedded in the binary, or read from a checkout.

use crate::draw::Quality;
use annotate_snippets::{AnnotationKind, Level, Snippet};
use std::borrow::Cow;
use std::path::Path;
use wgpu::naga;

macro_rules! files {
    ($($file:literal)+) => { &[$(($file, include_str!(concat!("../../shaders/", $file, ".wgsl")))),+] };
}

const FILES: &[(&str, &str)] =
    files!("common" "instance" "lights" "shadow" "surface" "solid" "lean" "sky" "dots" "particles" "streaks" "post");

/// The files that are joined to make one module.
pub type Shader = &'static [&'static str];

pub const LIGHTS: Shader = &["common", "lights"];
pub const SHADOW: Shader = &["common", "instance", "shadow"];
pub const SOLID: Shader = &["common", "instance", "surface", "solid"];
pub const LEAN_SOLID: Shader = &["common", "instance", "surface", "lean"];
pub const SKY: Shader = &["common", "sky"];
pub const DOTS: Shader = &["common", "dots"];
pub const PARTICLES: Shader = &["common", "particles"];
pub const STREAKS: Shader = &["common", "streaks"];
pub const POST: Shader = &["post"];
const ALL: [Shader; 9] = [LIGHTS, SHADOW, SOLID, LEAN_SOLID, SKY, DOTS, PARTICLES, STREAKS, POST];

/// The text of each of `FILES`. The default is the embedded one.
#[derive(Clone, PartialEq)]
pub struct Shaders(Vec<Cow<'static, str>>);

impl Default for Shaders {
    fn default() -> Shaders {
        Shaders(FILES.iter().map(|(_, text)| Cow::Borrowed(*text)).collect())
    }
}

impl Shaders {
    /// Reads and checks a folder of them. The error is the first fault, with its file, line and source line.
    pub fn read(folder: &Path) -> Result<Shaders, String> {
        let path = |file: &str| folder.join(file).with_extension("wgsl").display().to_string();
        let read = |(file, _): &(&str, &str)| match std::fs::read(path(file)) {
            Ok(bytes) => Ok(Cow::Owned(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
            Err(error) => Err(format!("error: cannot read {}: {error}", path(file))),
        };
        let shaders = Shaders(FILES.iter().map(read).collect::<Result<_, _>>()?);
        for shader in ALL {
            check(&shaders.source(shader, Quality::Low))
                .map_err(|(message, span)| shaders.quote(shader, &message, span, path))?;
        }
        Ok(shaders)
    }

    fn text(&self, file: &str) -> &str {
        FILES.iter().zip(&self.0).find(|((name, _), _)| *name == file).map_or("", |(_, text)| text)
    }

    /// It ends with the constant `LEAN`, so that what low quality does without is not even compiled.
    pub(super) fn source(&self, shader: Shader, quality: Quality) -> String {
        let files = shader.iter().flat_map(|file| [self.text(file), "\n"]);
        format!("{}const LEAN = {};\n", String::from_iter(files), quality == Quality::Low)
    }

    /// `span` is within the joined source.
    fn quote(&self, shader: Shader, message: &str, span: naga::Span, path: impl Fn(&str) -> String) -> String {
        let span = span.to_range().unwrap_or_default();
        let (mut file, mut start) = (shader[0], span.start);
        for next in &shader[1..] {
            let Some(rest) = start.checked_sub(self.text(file).len() + 1) else { break };
            (file, start) = (next, rest);
        }
        let text = self.text(file);
        let start = text.floor_char_boundary(start);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let mark = AnnotationKind::Primary.span(start..line_end.min(start + span.len()));
        let snippet = Snippet::source(text).path(path(file)).annotation(mark);
        annotate_snippets::Renderer::plain().render(&[Level::ERROR.primary_title(message).element(snippet)])
    }
}

fn check(source: &str) -> Result<(), (String, naga::Span)> {
    use naga::valid::{Capabilities, ValidationFlags, Validator};
    let module = naga::front::wgsl::parse_str(source)
        .map_err(|error| (error.message().to_owned(), error.labels().next().unwrap_or_default().0))?;
    let checked = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
    checked.map(drop).map_err(|error| {
        let narrowest = error.spans().last().map(|(span, _)| *span).unwrap_or_default();
        (format!("{:#}", anyhow::Error::new(error.into_inner())), narrowest)
    })
}

#[cfg(test)]
mod tests {
    use naga::back::{glsl, hlsl, msl, spv};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    #[test]
    fn every_shader_file_is_embedded() {
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders")).unwrap() {
            let path = file.unwrap().path();
            let text = std::fs::read_to_string(&path).unwrap();
            let has_it = |shader| super::Shaders::default().source(shader, crate::draw::Quality::Low).contains(&text);
            assert!(super::ALL.into_iter().any(has_it), "{} is in no shader", path.display());
        }
    }

    /// The embedded shaders as files, with one edit.
    fn edited(file: &str, from: &str, to: &str) -> Result<super::Shaders, String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in super::FILES {
            assert!(*name != file || text.contains(from));
            let text = if *name == file { text.replacen(from, to, 1) } else { text.to_string() };
            std::fs::write(folder.path().join(format!("{name}.wgsl")), text).unwrap();
        }
        super::Shaders::read(folder.path())
    }

    #[test]
    fn a_fault_names_its_own_file_and_line() {
        for (slip, cause) in [("fn é() { nonsense(); }", "nonsense"), ("fn f() -> f32 { return; }", "return")] {
            for file in ["common", "instance", "solid"] {
                let fault = edited(file, "", &format!("\n\n{slip}\n")).err().unwrap();
                assert!(fault.contains(&format!("{file}.wgsl:3:")) && fault.contains(slip), "{fault}");
                assert!(fault.lines().next().unwrap().contains(cause), "{fault}");
            }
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
                assert!(fault.contains("do not fit") && *renderer.shaders() == super::Shaders::default(), "{fault}");
            }
            gpu.check().unwrap();
        }
    }

    #[test]
    fn every_shader_translates_for_every_backend() {
        let world = super::ALL.map(|shader| {
            (shader[shader.len() - 1], super::Shaders::default().source(shader, crate::draw::Quality::Low))
        });
        let headset = ("copy", include_str!("../xr/blit.wgsl").to_owned());
        for (name, source) in world.iter().chain([&headset]) {
            let module =
                naga::front::wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
            let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
            let info = info.unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));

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
