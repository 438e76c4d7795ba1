// What follows the world: bloom, tone mapping, edge smoothing, and the interface on top.

struct Grade {
    interface_from_picture: mat4x4f,
    // Points of the eye's picture: straight ahead, and the reticle.
    ahead: vec2f,
    reticle: vec2f,
    fade: f32,
    hurt: f32,
    vignette: f32,
    bloom: f32,
    // Each of these is 0 or 1.
    has_interface: f32,
    has_reticle: f32,
    unused: vec2f,
}

override LOW_QUALITY: bool;
override SMOOTHS_EDGES: bool;
// The target encodes what is written to it.
override TARGET_IS_SRGB: bool;

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;
@group(1) @binding(0) var bloom: texture_2d<f32>;
@group(1) @binding(1) var overlay: texture_2d<f32>;
@group(1) @binding(2) var<uniform> grade: Grade;

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Pixel {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u));
    return Pixel(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

fn tap(uv: vec2f) -> vec3f {
    return textureSampleLevel(source, linear_sampler, uv, 0.0).rgb;
}

// The mean of four taps, one texel out on each diagonal.
fn blurred(uv: vec2f) -> vec3f {
    let texel = 1.0 / vec2f(textureDimensions(source));
    let other = vec2f(texel.x, -texel.y);
    return (tap(uv + texel) + tap(uv - texel) + tap(uv + other) + tap(uv - other)) * 0.25;
}

// Keeps what is bright. The limit stops one hot pixel from flickering as a blob.
@fragment
fn bloom_first(in: Pixel) -> @location(0) vec4f {
    let colour = min(max(blurred(in.uv), vec3f(0.0)), vec3f(12.0));
    return vec4f(colour * smoothstep(0.5, 2.4, max(colour.r, max(colour.g, colour.b))), 1.0);
}

@fragment
fn bloom_step(in: Pixel) -> @location(0) vec4f {
    return vec4f(blurred(in.uv), 1.0);
}

// One less e to the minus x. The low-quality form is within a fiftieth of that.
fn saturating(x: vec4f) -> vec4f {
    if LOW_QUALITY {
        return 1.0 - 1.0 / (1.0 + x * (1.0 + x * (0.44 + x * 0.26)));
    }
    return 1.0 - exp(-x);
}

// Deepens dark tones a little, rolls bright ones off without changing their hue, and lets the very bright go white.
fn tone_map(scene: vec3f) -> vec3f {
    let light = scene * (0.55 + 0.6 * smoothstep(0.0, 0.16, max(scene.r, max(scene.g, scene.b))));
    let peak = max(max(light.r, max(light.g, light.b)), 0.0001);
    let rolled = saturating(vec4f(light, peak) * 1.25);
    let bleach = peak * peak / (peak * peak + 26.0);
    return mix(mix(light * (rolled.a / peak), rolled.rgb, 0.6), vec3f(rolled.a), bleach * 0.4);
}

fn brightness(light: vec3f) -> f32 {
    let luma = dot(light, vec3f(0.3, 0.55, 0.15));
    return sqrt(luma / (1.0 + luma));
}

// Finds the direction of an edge from four taps, and blurs along it.
fn antialias(uv: vec2f) -> vec3f {
    let texel = 1.0 / vec2f(textureDimensions(source));
    let falling = brightness(tap(uv + texel * 0.5)) - brightness(tap(uv - texel * 0.5));
    let rising = brightness(tap(uv + texel * vec2f(0.5, -0.5))) - brightness(tap(uv + texel * vec2f(-0.5, 0.5)));
    let edge = vec2f(rising - falling, falling + rising);
    let contrast = length(edge);
    if contrast < 0.03 {
        return tap(uv);
    }
    let along = edge / max(min(abs(edge.x), abs(edge.y)) * 4.0, contrast) * texel * 0.9;
    return (tap(uv) + tap(uv + along) + tap(uv - along)) / 3.0;
}

fn to_srgb(light: vec3f) -> vec3f {
    if LOW_QUALITY {
        // Within half a step of eight bits.
        let root = sqrt(light);
        return select(0.8175 * root + 0.3119 * sqrt(root) - 0.0500 * light - 0.0799, light * 12.92, light <= vec3f(0.0031308));
    }
    return select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, light * 12.92, light <= vec3f(0.0031308));
}

fn from_srgb(shown: vec3f) -> vec3f {
    return select(pow((shown + 0.055) / 1.055, vec3f(2.4)), shown / 12.92, shown <= vec3f(0.04045));
}

// A white ring and dot, edged with black.
fn with_reticle(shown: vec3f, uv: vec2f) -> vec3f {
    let size = vec2f(textureDimensions(overlay));
    let radius = max(size.y / 80.0, 5.0);
    let out = length((uv - grade.reticle) * size);
    let off_line = min(abs(out - radius), max(out - radius * 0.1, 0.0)) - radius * 0.1;
    return mix(shown * (0.3 + 0.7 * saturate(off_line - 1.0)), vec3f(1.0), saturate(0.5 - off_line));
}

// Without `in_full` there is no vignette or reticle, and the world and the interface fit the picture pixel for pixel.
fn post_process(in: Pixel, in_full: bool, has_overlay: bool) -> vec3f {
    var light: vec3f;
    let pixel = floor(in.uv * vec2f(textureDimensions(source)));
    if SMOOTHS_EDGES {
        light = antialias(in.uv);
    } else if in_full {
        light = tap(in.uv);
    } else {
        light = textureLoad(source, vec2i(pixel), 0).rgb;
    }
    light = max(light, vec3f(0.0)) + textureSampleLevel(bloom, linear_sampler, in.uv, 0.0).rgb * grade.bloom;
    let edge = dot(in.uv - grade.ahead, in.uv - grade.ahead);
    light = light * (1.0 - edge * 0.7) + vec3f(1.0, 0.02, 0.01) * grade.hurt * edge * edge * 2.2;
    if in_full {
        light *= 1.0 - smoothstep(0.0, 0.2, sqrt(edge) - 0.9 + 0.68 * sqrt(grade.vignette)) * step(0.001, grade.vignette);
    }
    // A little noise keeps dark gradients from banding. It follows the eye's own pixels, so both eyes get the same.
    let dither = (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
    var shown = to_srgb(tone_map(light * (1.0 - grade.fade))) + dither;
    var drawn: vec4f;
    if in_full {
        let behind = (grade.interface_from_picture * vec4f(in.uv, 1.0, 0.0)).xyz;
        let is_inside = all(behind.xy > vec2f(0.0)) && all(behind.xy < behind.zz);
        drawn = select(vec4f(0.0), textureSampleLevel(overlay, linear_sampler, behind.xy / behind.z, 0.0), is_inside);
    } else if has_overlay {
        drawn = textureLoad(overlay, vec2i(pixel), 0);
    }
    shown = shown * (1.0 - drawn.a * grade.has_interface) + drawn.rgb * grade.has_interface;
    if in_full && grade.has_reticle > 0.0 {
        shown = with_reticle(shown, in.uv);
    }
    return clamp(shown, vec3f(0.0), vec3f(1.0));
}

fn encode_output(shown: vec3f) -> vec4f {
    if TARGET_IS_SRGB {
        return vec4f(from_srgb(shown), 1.0);
    }
    return vec4f(shown, 1.0);
}

@fragment
fn composite(in: Pixel) -> @location(0) vec4f {
    return encode_output(post_process(in, true, true));
}

// A software adapter runs both sides of every branch, so the usual cases have shaders of their own.
@fragment
fn composite_plain(in: Pixel) -> @location(0) vec4f {
    return encode_output(post_process(in, false, true));
}

@fragment
fn composite_bare(in: Pixel) -> @location(0) vec4f {
    return encode_output(post_process(in, false, false));
}

// Behind a red filter, colour would only make the eyes disagree about brightness.
@fragment
fn composite_grey(in: Pixel) -> @location(0) vec4f {
    return encode_output(vec3f(dot(post_process(in, true, true), vec3f(0.4, 0.45, 0.15))));
}
