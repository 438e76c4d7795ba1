// Copies a picture that holds sRGB values onto the viewport of an sRGB target.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) on_source: vec3f,
}

// The three are the columns of a layer's matrix.
@vertex
fn vertex_main(
    @builtin(vertex_index) index: u32,
    @location(0) across: vec3f,
    @location(1) down: vec3f,
    @location(2) corner: vec3f,
) -> Pixel {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u));
    return Pixel(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), across * uv.x + down * uv.y + corner);
}

// The interface is made to be blended in sRGB values, and a headset blends in light. So what shows through is
// converted too, which keeps its plates as dark as on the desktop.
@fragment
fn fragment_main(in: Pixel) -> @location(0) vec4f {
    if any(in.on_source.xy < vec2f(0.0)) || any(in.on_source.xy >= in.on_source.zz) {
        return vec4f(0.0);
    }
    let stored = textureSampleLevel(source, smooth_sampler, in.on_source.xy / in.on_source.z, 0.0);
    let shown = vec4f(stored.rgb, 1.0 - stored.a);
    let light = select(pow((shown + 0.055) / 1.055, vec4f(2.4)), shown / 12.92, shown <= vec4f(0.04045));
    return vec4f(light.rgb, 1.0 - light.a);
}
