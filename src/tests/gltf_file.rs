//! Small glTF files, and packs on disk, for tests.

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A square of 2 m that faces -x. Its texture is upright as it is seen from there.
#[derive(Clone)]
pub struct GltfFile {
    pub json: Value,
    pub buffer: Vec<u8>,
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes))
}

/// One row of pixels.
pub fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.len() as u32, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

/// Paths are from the pack's folder.
pub fn pack_of(files: &[(&str, &[u8])]) -> TempDir {
    let pack = tempfile::Builder::new().prefix("pâck with spaces").tempdir().unwrap();
    for (name, bytes) in files {
        let path = pack.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    pack
}

impl GltfFile {
    pub fn square(material: Value) -> GltfFile {
        let json = json!({
            "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "name": "square", "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": {}, "material": 0, "mode": 5 }] }],
            "materials": [material], "accessors": [], "bufferViews": [], "images": [], "textures": [],
            "samplers": [{ "magFilter": 9728 }],
        });
        let mut file = GltfFile { json, buffer: Vec::new() }
            .with_attribute("POSITION", [[0.0, -1.0, -1.0], [0.0, -1.0, 1.0], [0.0, 1.0, -1.0], [0.0, 1.0, 1.0]])
            .with_attribute("NORMAL", [[-1.0, 0.0, 0.0]; 4])
            .with_attribute("TEXCOORD_0", [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0], [1.0, 0.0]]);
        (file.json["accessors"][0]["min"], file.json["accessors"][0]["max"]) = (json!([0, -1, -1]), json!([0, 1, 1]));
        file
    }

    fn push(&mut self, list: &str, entry: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(entry);
        list.len() - 1
    }

    pub fn with_attribute<const N: usize>(mut self, name: &str, values: [[f32; N]; 4]) -> GltfFile {
        let view =
            self.push("bufferViews", json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": N * 16 }));
        self.buffer.extend(values.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        let accessor = json!({ "bufferView": view, "componentType": 5126, "count": 4, "type": format!("VEC{N}") });
        self.json["meshes"][0]["primitives"][0]["attributes"][name] = self.push("accessors", accessor).into();
        self
    }

    pub fn with_texture(mut self, uri: &str) -> GltfFile {
        let source = self.push("images", json!({ "uri": uri }));
        self.push("textures", json!({ "source": source, "sampler": 0 }));
        self
    }

    /// Sets the value at a JSON pointer, whose parent must be there.
    pub fn with(mut self, pointer: &str, value: Value) -> GltfFile {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        self.json.pointer_mut(parent).unwrap()[key] = value;
        self
    }

    /// As a `.gltf` whose buffer is at `uri`.
    pub fn text_beside(&self, uri: &str) -> Vec<u8> {
        let buffers = json!([{ "uri": uri, "byteLength": self.buffer.len() }]);
        self.clone().with("/buffers", buffers).json.to_string().into()
    }

    pub fn text(&self) -> Vec<u8> {
        self.text_beside(&data_uri(&self.buffer))
    }

    pub fn binary(&self) -> Vec<u8> {
        let json = self.clone().with("/buffers", json!([{ "byteLength": self.buffer.len() }])).json.to_string();
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        gltf::Glb { header, json: json.as_bytes().into(), bin: Some(self.buffer.as_slice().into()) }.to_vec().unwrap()
    }
}
