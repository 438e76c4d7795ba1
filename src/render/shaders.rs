//! The shaders, embedded in the binary.

macro_rules! shaders {
    ($($name:ident: $($file:literal)+;)*) => {
        $(pub const $name: &str = concat!($(include_str!(concat!("../../shaders/", $file, ".wgsl"))),+);)*

        #[cfg(test)]
        const ALL: &[(&str, &str)] = &[$((stringify!($name), $name)),*];
    };
}

shaders! {
    LIGHTS: "common" "lights";
    SHADOW: "common" "instance" "shadow";
    SOLID: "common" "instance" "solid";
    SKY: "common" "sky";
    DOTS: "common" "dots";
    PARTICLES: "common" "particles";
    STREAKS: "common" "streaks";
    POST: "post";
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
            assert!(super::ALL.iter().any(|(_, source)| source.contains(&text)), "{} is in no shader", path.display());
        }
    }

    #[test]
    fn every_shader_translates_for_every_backend() {
        for (name, source) in super::ALL {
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
