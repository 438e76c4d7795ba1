//! Opens a glTF file and its buffers. The `gltf` crate trusts much of a file, so this checks what it would panic on.

use super::files_read::{FilesRead, ImagePlace};
use crate::content::source::AssetPath;
use base64::Engine;
use gltf::accessor::{DataType, Dimensions};
use gltf::{Accessor, Gltf, Semantic};
use std::borrow::Cow;
use std::collections::BTreeSet;

const GLB_HEADER_BYTES: usize = 12;
const SUPPORTED_EXTENSIONS: [&str; 3] =
    ["KHR_materials_emissive_strength", "KHR_materials_unlit", "KHR_texture_transform"];

pub struct Document<'a> {
    path: &'a AssetPath,
    pub gltf: gltf::Document,
    buffers: Vec<Cow<'static, [u8]>>,
}

impl<'a> Document<'a> {
    pub fn open(path: &'a AssetPath, files: &mut FilesRead) -> Result<Document<'a>, String> {
        let bytes = files.spend_bytes(path.read()?)?;
        let Gltf { document, mut blob } = parse(&bytes)?;
        let mut opened = Document { path, gltf: document, buffers: Vec::new() };
        let read = |buffer: gltf::Buffer| match buffer.source() {
            gltf::buffer::Source::Bin => blob.take().map(Cow::from).ok_or("its binary chunk is missing".into()),
            gltf::buffer::Source::Uri(uri) => opened.read_uri(uri, files).and_then(|bytes| {
                let why = || format!("`{uri:.60}` is cut short; export the model again");
                (bytes.len() >= buffer.length()).then_some(bytes).ok_or_else(why)
            }),
        };
        opened.buffers = opened.gltf.buffers().map(read).collect::<Result<_, _>>()?;
        Ok(opened)
    }

    fn read_uri(&self, uri: &str, files: &mut FilesRead) -> Result<Cow<'static, [u8]>, String> {
        if let Some((_, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
            let decoded = base64::engine::general_purpose::STANDARD.decode(data);
            return decoded.map(Cow::from).map_err(|error| format!("its embedded data is damaged: {error}"));
        }
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let bytes = self.path.beside(&name).and_then(|path| files.spend_bytes(path.read()?));
        bytes.map_err(|why| format!("it needs `{name:.200}`, and {why}"))
    }

    pub fn buffer(&self, buffer: gltf::Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(|bytes| &**bytes)
    }

    fn view(&self, view: &gltf::buffer::View) -> Result<&[u8], String> {
        let bytes = self.buffer(view.buffer()).and_then(|it| it.get(view.offset()..)?.get(..view.length()));
        bytes.ok_or_else(|| format!("buffer view {} runs past the end of its data", view.index()))
    }

    pub fn image_place(&self, image: &gltf::Image) -> ImagePlace {
        let uri = self.gltf.as_json().images[image.index()].uri.as_ref().filter(|uri| !uri.starts_with("data:"));
        let file = uri.and_then(|uri| self.path.beside(uri).ok());
        file.map_or_else(|| (self.path.clone(), Some(image.index())), |file| (file, None))
    }

    pub fn image(&self, image: &gltf::Image, files: &mut FilesRead) -> Result<Cow<'_, [u8]>, String> {
        let written = &self.gltf.as_json().images[image.index()];
        match (written.buffer_view.and_then(|view| self.gltf.views().nth(view.value())), &written.uri) {
            (Some(view), _) => self.view(&view).map(Cow::from),
            (None, Some(uri)) => self.read_uri(uri, files),
            (None, None) => Err(format!("image {} has no data", image.index())),
        }
    }

    /// `semantic` is `None` for indices.
    pub fn check_accessor(&self, accessor: &Accessor, semantic: Option<&Semantic>) -> Result<(), String> {
        use {DataType::*, Dimensions::*};
        let is_expected = matches!(
            (semantic, accessor.data_type(), accessor.dimensions()),
            (None, U8 | U16 | U32, Scalar)
                | (Some(Semantic::Positions | Semantic::Normals), F32, Vec3)
                | (Some(Semantic::TexCoords(_)), U8 | U16 | F32, Vec2)
                | (Some(Semantic::Colors(_)), U8 | U16 | F32, Vec3 | Vec4)
        );
        let (nth, Some(view), None) = (accessor.index(), accessor.view(), accessor.sparse()) else {
            return Err(format!("accessor {} is sparse or has no data, which is not supported", accessor.index()));
        };
        let stride = view.stride().unwrap_or(accessor.size());
        let last =
            accessor.count().checked_sub(1).and_then(|it| it.checked_mul(stride)?.checked_add(accessor.offset()));
        let room = self.view(&view)?.len().checked_sub(accessor.size());
        if !is_expected || stride < accessor.size() {
            Err(format!("accessor {nth} is of the wrong type for its use"))
        } else if last.zip(room).is_none_or(|(last, room)| last > room) {
            Err(format!("accessor {nth} is empty, or runs past the end of its data"))
        } else {
            Ok(())
        }
    }

    /// Of the file as a whole.
    pub fn warnings(&self) -> BTreeSet<String> {
        let gltf = &self.gltf;
        let morphs = gltf.meshes().flat_map(|mesh| mesh.primitives()).any(|it| it.morph_targets().len() > 0);
        let features = [
            (gltf.animations().len() > 0, "animations are not played; move named `nodes` instead"),
            (gltf.skins().len() > 0, "skins are ignored, and the mesh keeps its rest pose"),
            (morphs, "morph targets are ignored"),
        ];
        let extensions = gltf.extensions_used().filter(|it| !SUPPORTED_EXTENSIONS.contains(it)).take(20);
        let extensions = extensions.map(|name| format!("the extension {name:.100} is ignored"));
        features.into_iter().filter(|(is_used, _)| *is_used).map(|(_, it)| it.into()).chain(extensions).collect()
    }
}

fn parse(bytes: &[u8]) -> Result<Gltf, String> {
    let parsed = if bytes.starts_with(b"glTF") {
        let stated = bytes.get(8..GLB_HEADER_BYTES).map(bytemuck::pod_read_unaligned).map(u32::from_le);
        if stated.is_none_or(|length| !(GLB_HEADER_BYTES..=bytes.len()).contains(&(length as usize))) {
            return Err("the file is cut short; export it again".into());
        }
        Gltf::from_slice_without_validation(bytes)
    } else {
        Gltf::from_slice_without_validation(encoding_rs::UTF_8.decode(bytes).0.as_bytes())
    };
    let Gltf { document, blob } =
        parsed.map_err(|error| format!("it is not a glTF 2.0 file (.glb or .gltf): {error}"))?;
    if let Some(name) = document.extensions_required().find(|it| !SUPPORTED_EXTENSIONS.contains(it)) {
        return Err(format!("it needs the extension {name:.100}, which is not supported; export it without that"));
    }
    let root = document.into_json();
    let mut attributes = root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|it| it.attributes.values());
    if attributes.any(|accessor| accessor.value() >= root.accessors.len()) {
        return Err("it is not valid glTF: a mesh names an accessor that is not there".into());
    }
    let document =
        gltf::Document::from_json(root).map_err(|error| format!("it is not valid glTF: {:.300}", error.to_string()))?;
    Ok(Gltf { document, blob })
}
