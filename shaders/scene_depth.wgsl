// Reads what the solid pass wrote about each pixel; see `scene_depth_of` in `surface.wgsl`.

#import common::NEARNESS_METRES

@group(2) @binding(0) var scene_depth: texture_2d<f32>;

// In metres along the eye's axis.
fn depth_from(texel: vec4f) -> f32 {
    return NEARNESS_METRES / max(texel.r + texel.g, 0.0001);
}

fn depth_at(pixel: vec2f) -> f32 {
    return depth_from(textureLoad(scene_depth, clamp(vec2i(pixel), vec2i(0), vec2i(textureDimensions(scene_depth)) - 1), 0));
}

// 0 for a fragment that is behind a solid, rising to 1 this many metres in front of it.
fn unhidden(fragment: vec4f, softness: f32) -> f32 {
    return saturate((depth_from(textureLoad(scene_depth, vec2i(fragment.xy), 0)) - 1.0 / fragment.w) / softness);
}
