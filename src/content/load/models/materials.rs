//! Reads a glTF material, and decodes its textures.

use super::document::Document;
use super::files_read::FilesRead;
use crate::content::Finish;
use crate::draw::{SurfaceMaterial, Texture};
use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::material::AlphaMode;
use gltf::texture::{MagFilter, WrappingMode};
use image::imageops::{self, FilterType};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError, Weak};

const MAX_TEXTURE_SIDE: u32 = 4096;

/// The textures that a load or a catalog still holds, so that none is decoded twice, even on a reload.
static DECODED: Mutex<Vec<Weak<Texture>>> = Mutex::new(Vec::new());

/// What a material does to the vertices that use it.
pub struct Mapping {
    pub colour: Vec4,
    /// Of texture coordinates.
    pub set: u32,
    pub transform: Affine2,
}

pub fn read_material(
    document: &Document,
    material: &gltf::Material,
    files: &mut FilesRead,
    warnings: &mut BTreeSet<String>,
) -> Result<(SurfaceMaterial, Mapping), String> {
    let (pbr, name) = (material.pbr_metallic_roughness(), material.name().unwrap_or("unnamed"));
    let mut warn =
        |is_so: bool, what: &str| warnings.extend(is_so.then(|| format!("the material `{name:.100}` {what}")));
    let infos = [pbr.base_color_texture(), material.emissive_texture(), pbr.metallic_roughness_texture()];
    let normal = material.normal_texture();
    let mut mappings = infos.iter().flatten().map(coordinates);
    let unmoved = (normal.as_ref().map_or(0, |it| it.tex_coord()), Affine2::IDENTITY);
    let (set, transform) = mappings.next().unwrap_or(unmoved);
    let differs = mappings.any(|it| it != (set, transform)) || normal.as_ref().is_some_and(|it| it.tex_coord() != set);
    warn(differs, "maps its textures in different ways, and all use the first of those");
    warn(material.alpha_mode() == AlphaMode::Blend, "is see-through, and is drawn solid; an alpha clip is supported");
    warn(material.occlusion_texture().is_some(), "has an occlusion texture, which is ignored");

    let [base, emissive, metallic] = infos.map(|info| info.map(|it| it.texture()));
    let sources = [base, emissive, metallic, normal.as_ref().map(|it| it.texture())];
    let mut wraps = sources.iter().flatten().flat_map(|it| [it.sampler().wrap_s(), it.sampler().wrap_t()]);
    warn(wraps.any(|it| it != WrappingMode::Repeat), "mirrors or clamps a texture, which repeats instead");
    let mut textures: [Option<Arc<Texture>>; 4] = Default::default();
    for (texture, source) in textures.iter_mut().zip(&sources) {
        *texture = source.as_ref().map(|it| read_texture(document, it, files)).transpose()?;
    }

    let finish = name.rsplit_once(':').and_then(|(_, it)| Finish::deserialize(StrDeserializer::<Error>::new(it)).ok());
    let mut colour = Vec4::from(pbr.base_color_factor());
    let mut surface = SurfaceMaterial {
        metallic: pbr.metallic_factor(),
        roughness: pbr.roughness_factor(),
        emissive: Vec3::from(material.emissive_factor()) * material.emissive_strength().unwrap_or(1.0),
        finish: finish.unwrap_or_default() as u8,
        textures,
        normal_scale: normal.map_or(1.0, |it| it.scale()),
        cutoff: if material.alpha_mode() == AlphaMode::Mask { material.alpha_cutoff().unwrap_or(0.5) } else { 0.0 },
        is_double_sided: material.double_sided(),
    };
    // glTF's default is bare metal, which is nearly black at night. Blender shows a mesh with no material as grey paint.
    if material.index().is_none() {
        (surface.metallic, surface.roughness, surface.is_double_sided) = (0.0, 0.5, true);
        colour = Vec3::splat(0.8).extend(1.0);
    }
    if material.unlit() {
        (surface.emissive, surface.textures[1]) = (colour.truncate(), surface.textures[0].clone());
        colour = Vec3::ZERO.extend(colour.w);
    }
    Ok((surface, Mapping { colour, set, transform }))
}

fn coordinates(info: &gltf::texture::Info) -> (u32, Affine2) {
    let Some(moved) = info.texture_transform() else { return (info.tex_coord(), Affine2::IDENTITY) };
    let transform =
        Affine2::from_scale_angle_translation(moved.scale().into(), -moved.rotation(), Vec2::from(moved.offset()));
    (moved.tex_coord().unwrap_or(info.tex_coord()), transform)
}

fn read_texture(document: &Document, texture: &gltf::Texture, files: &mut FilesRead) -> Result<Arc<Texture>, String> {
    let (source, is_blocky) = (texture.source(), texture.sampler().mag_filter() == Some(MagFilter::Nearest));
    let key = (document.image_place(&source), is_blocky);
    if !files.images.contains_key(&key) {
        let texture = load_texture(document, &source, is_blocky, files);
        files.images.insert(key.clone(), texture);
    }
    files.images[&key].clone()
}

fn load_texture(
    document: &Document,
    source: &gltf::Image,
    is_blocky: bool,
    files: &mut FilesRead,
) -> Result<Arc<Texture>, String> {
    let bytes = document.image(source, files)?;
    let digest = xxhash_rust::xxh3::xxh3_64_with_seed(&bytes, is_blocky.into());
    files.spend_texture(digest)?;
    let name = source.name().map_or_else(|| source.index().to_string(), |name| format!("`{name:.100}`"));
    let mut decoded = DECODED.lock().unwrap_or_else(PoisonError::into_inner);
    decoded.retain(|it| it.strong_count() > 0);
    if let Some(known) = decoded.iter().filter_map(Weak::upgrade).find(|it| it.digest == digest) {
        return Ok(known);
    } else if is_cut_short_jpeg(&bytes) {
        return Err(format!("image {name} is cut short; save it again"));
    }
    let image = decode(&bytes).map_err(|error| match error {
        image::ImageError::Limits(_) => format!("image {name} is over the limit of {MAX_TEXTURE_SIDE} pixels a side"),
        error => format!("image {name} is not a PNG or JPEG file that can be read: {error}"),
    })?;
    let filter = if is_blocky { FilterType::Nearest } else { FilterType::Triangle };
    let pixels = imageops::resize(&image, Texture::SIDE, Texture::SIDE, filter).into_raw();
    let texture = Arc::new(Texture { digest, pixels });
    decoded.push(Arc::downgrade(&texture));
    Ok(texture)
}

/// Its scan has no end marker. The decoder would fill the rest with grey, and say nothing.
fn is_cut_short_jpeg(bytes: &[u8]) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|it| it == [0xff, marker]);
    bytes.starts_with(&[0xff, 0xd8])
        && last(0xd9).is_none_or(|end| Some(end) < bytes.windows(2).position(|it| it == [0xff, 0xda]))
}

fn decode(bytes: &[u8]) -> image::ImageResult<image::RgbaImage> {
    let mut reader = image::ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_TEXTURE_SIDE), Some(MAX_TEXTURE_SIDE));
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}
