// Reads the vertices and the textures of imported models. `src/render/models.rs` packs them.

@group(2) @binding(0) var model_vertices: texture_2d_array<u32>;
@group(2) @binding(1) var model_textures: texture_2d_array<f32>;
@group(2) @binding(2) var model_sampler: sampler;

const ROW_TEXELS: u32 = 2048u;
const MAX_GLOW: f32 = 64.0;

struct ModelVertex {
    at: vec3f,
    normal: vec3f,
    // The fourth is its opacity.
    albedo: vec4f,
    // The fourth is its strength.
    light: vec4f,
    metallic_roughness: vec2f,
    finish: u32,
    side: u32,
    // A byte for each of its base colour, emissive, metallic-roughness and normal textures; 0 for none.
    layers: u32,
    // Its u and v, the strength of its normal texture, and the opacity below which it is not drawn.
    mapping: vec4f,
}

fn bytes_of(word: u32) -> vec4u {
    return (vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u);
}

fn unpack_direction(word: u32) -> vec3f {
    let flat = vec2f(vec2u(word & 65535u, word >> 16u)) / 32767.0 - 1.0;
    let z = 1.0 - abs(flat.x) - abs(flat.y);
    return vec3f(flat - sign(flat) * max(-z, 0.0), z);
}

fn model_vertex(nth: u32, has_textures: bool) -> ModelVertex {
    let texel = vec2u(nth % ROW_TEXELS, nth / ROW_TEXELS);
    let place = textureLoad(model_vertices, texel, 0, 0);
    let paint = textureLoad(model_vertices, texel, 1, 0);
    var mapping = vec4f(0.0);
    if has_textures {
        mapping = bitcast<vec4f>(textureLoad(model_vertices, texel, 2, 0));
    }
    let albedo = vec4f(bytes_of(paint.x)) / 255.0;
    let light = vec4f(bytes_of(paint.y)) / 255.0;
    let surface = bytes_of(paint.z);
    return ModelVertex(bitcast<vec3f>(place.xyz), unpack_direction(place.w), albedo * vec4f(albedo.rgb, 1.0),
        light * light * vec4f(1.0, 1.0, 1.0, MAX_GLOW), vec2f(surface.xy) / 255.0, surface.z, surface.w, paint.w, mapping);
}

// `nth` is 0 to 3, in the order of `layers`.
fn material_texel(layers: u32, nth: u32, uv: vec2f, otherwise: vec4f) -> vec4f {
    let layer = (layers >> (nth * 8u)) & 255u;
    return select(textureSample(model_textures, model_sampler, uv, max(layer, 1u) - 1u), otherwise, layer == 0u);
}

// The same, for a texture of colours.
fn material_colour(layers: u32, nth: u32, uv: vec2f) -> vec4f {
    let texel = material_texel(layers, nth, uv, vec4f(1.0));
    return vec4f(pow(texel.rgb, vec3f(2.2)), texel.a);
}
