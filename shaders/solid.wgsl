// Everything solid, at medium and high quality: its finish or its textures, the light on it, and the fog.

#import common::{frame, haze}
#import floors::floor_finish
#import instance::{GHOST, Instance, Vertex}
#import lighting::{Material, floor_reflection, shade_material}
#import maps::{noise, tiling_sampler, tug_shade}
#import model::{material_colour, material_texel}
#import patterns::{FacePoint, Shading, cladding_of, windows_of}
#import surface::{Opaque, WorldVertex, apply_fog, is_dithered_out, scene_depth_of, transform_model, transform_shape}
#import walls::wall_finish

override IS_MODEL: bool;
override IS_FLOOR: bool;
override HAS_TEXTURES: bool;

struct Surface {
    @builtin(position) clip: vec4f,
    // The fourth is its glow.
    @location(0) at: vec4f,
    // The fourth is how much of a wall it is, rather than a roof or a bevel.
    @location(1) normal: vec4f,
    // On the face: metres from its centre, and its width and height. Centroid keeps the edge samples of MSAA on it.
    @location(2) @interpolate(perspective, centroid) face: vec4f,
    // The fourth is its opacity.
    @location(3) @interpolate(perspective, centroid) albedo: vec4f,
    @location(4) mapping: vec4f,
    // The fourth is how hot it is.
    @location(5) @interpolate(flat, either) light: vec4f,
    // The way across the face; and how charred it is.
    @location(6) @interpolate(flat, either) tangent: vec4f,
    @location(7) @interpolate(flat, either) cladding: vec4f,
    @location(8) @interpolate(flat, either) windows: vec4f,
    @location(9) @interpolate(flat, either) metallic_roughness: vec2f,
    // Its finish, its flags, a seed, and its textures' layers.
    @location(10) @interpolate(flat, either) style: vec4u,
}

fn surface_of(corner: WorldVertex, instance: Instance) -> Surface {
    return Surface(corner.clip, vec4f(corner.at, corner.glow), vec4f(corner.normal, corner.wall), corner.face, corner.albedo,
        corner.mapping, vec4f(corner.light, instance.light.a), vec4f(corner.tangent, instance.colour.a),
        cladding_of(corner.finish, IS_MODEL), windows_of(corner.finish), corner.metallic_roughness,
        vec4u(corner.finish, instance.style.y, corner.seed, corner.layers));
}

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> Surface {
    return surface_of(transform_shape(vertex, instance), instance);
}

@vertex
fn vertex_model(@builtin(vertex_index) index: u32, instance: Instance) -> Surface {
    return surface_of(transform_model(index, instance, HAS_TEXTURES), instance);
}

// A file need not have tangents: they follow from how the texture lies on the pixel.
fn with_normal_texture(normal: vec3f, in: Surface) -> vec3f {
    let uv = in.mapping.xy;
    let texel = material_texel(in.style.w, 3u, uv, vec4f(0.5, 0.5, 1.0, 1.0)).xyz * 2.0 - 1.0;
    let across = cross(dpdy(in.at.xyz), normal);
    let down = cross(normal, dpdx(in.at.xyz));
    let handed = sign(dot(dpdx(in.at.xyz), across));
    let u_way = (across * dpdx(uv.x) + down * dpdy(uv.x)) * handed;
    let v_way = (across * dpdx(uv.y) + down * dpdy(uv.y)) * handed;
    // Green points up the picture, against v.
    let along = u_way * texel.x / max(length(u_way), 1.0e-20) - v_way * texel.y / max(length(v_way), 1.0e-20);
    return normalize(normal * max(texel.z, 0.05) + along * in.mapping.z);
}

struct Shaded {
    opaque: Opaque,
    opacity: f32,
}

fn shade(in: Surface) -> Shaded {
    let at = in.at.xyz;
    let charred = in.tangent.w;
    let heat = in.light.a;
    let flat_normal = normalize(in.normal.xyz);
    var normal = flat_normal;
    var shading = Shading(in.albedo.rgb, vec3f(1.0), in.metallic_roughness.x, in.metallic_roughness.y, vec2f(0.0));
    var light = in.light.rgb;
    var opacity = in.albedo.a;
    if HAS_TEXTURES {
        let base = material_colour(in.style.w, 0u, in.mapping.xy);
        let packed = material_texel(in.style.w, 2u, in.mapping.xy, vec4f(1.0));
        shading = Shading(shading.albedo * base.rgb, vec3f(1.0), shading.metallic * packed.b, shading.roughness * packed.g, vec2f(0.0));
        light *= material_colour(in.style.w, 1u, in.mapping.xy).rgb;
        opacity *= base.a;
        normal = with_normal_texture(normal, in);
    }

    let tangent = normalize(in.tangent.xyz - normal * dot(in.tangent.xyz, normal) * 0.99);
    // The walls that face along x have their pattern mirrored.
    let bitangent = cross(normal, tangent) * select(1.0, -1.0, (in.style.z & 7u) - 1u < 2u);
    let from_eye = at - frame.eye.at;
    let is_wall = in.normal.w > 0.98;
    // Stains run down a wall. A floor's noise repeats a whole number of times in a chunk.
    let broad = select(select(vec2f(0.05), vec2f(0.09, 0.018), is_wall), vec2f(3.0 / 256.0), IS_FLOOR);
    let shift = select(f32(in.style.z) * 0.173, 0.0, IS_FLOOR);
    let point = FacePoint(in.face, max(fwidth(in.face.xy), vec2f(0.0001)),
        vec3f(dot(from_eye, tangent), dot(from_eye, bitangent), -dot(from_eye, normal)), is_wall, in.style.x, in.style.z,
        textureSample(noise, tiling_sampler, in.face.xy * broad + shift), textureSample(noise, tiling_sampler, in.face.xy * (36.0 / 256.0) + shift));
    if IS_FLOOR {
        shading = floor_finish(shading.albedo, point);
    } else {
        shading = wall_finish(shading, point, in.cladding, in.windows, light);
    }

    let ray = normalize(at - frame.world.head);
    let soot = saturate((charred + heat * 0.5) * (0.6 + 0.9 * point.broad.b));
    let albedo = shading.albedo * mix(vec3f(1.0), vec3f(0.1, 0.085, 0.075), soot);
    let tilted = normalize(normal + tangent * shading.tilt.x + bitangent * shading.tilt.y);
    let material = Material(albedo, shading.metallic, mix(shading.roughness, 1.0, soot), tilted);
    let mirrors = IS_FLOOR && !is_wall && abs(at.y) < 0.5;
    var colour = shade_material(material, at, flat_normal, ray, f32(mirrors));
    if IS_FLOOR {
        colour += floor_reflection(at, material, ray) * f32(mirrors);
        colour *= tug_shade(at);
    }

    // Fire turns the windows orange, and then they go dark. Embers crawl over the walls.
    let flicker = 0.75 + 0.25 * frame.eye.flashing * sin(frame.world.seconds * 11.0 + f32(in.style.z) + in.face.x * 1.3);
    var glow = shading.glow * in.at.w * mix(light * (1.0 - charred), vec3f(2.0, 0.5, 0.03) * flicker, heat);
    glow += vec3f(1.0, 0.16, 0.02) * heat * flicker * (0.015 + smoothstep(0.66, 0.85, point.fine.b) * 0.5);
    if (in.style.y & GHOST) != 0u {
        let glancing = 1.0 - abs(dot(normal, ray));
        colour = vec3f(0.0);
        glow = in.light.rgb * (0.22 + 0.2 * normal.y + 1.1 * glancing * glancing) * (0.75 + 0.25 * sin(at.y * 5.0 - frame.world.seconds * 5.0));
    }

    // The stripes lie on the surface, so that both eyes see the same ones.
    if distance(at, frame.world.head) < frame.eye.too_near {
        let stripe = step(0.5, fract((in.face.x + in.face.y) * 14.0 / frame.eye.too_near));
        colour = mix(colour, vec3f(0.9, 0.0, 0.7), 0.1 + 0.6 * stripe);
        glow = vec3f(0.0);
    }
    let fogged = apply_fog(colour, glow, haze(ray), at, in.style.y);
    return Shaded(Opaque(fogged, scene_depth_of(in.clip, at, colour, fogged.rgb)), opacity);
}

@fragment
fn fragment_main(in: Surface) -> Opaque {
    let shaded = shade(in);
    if HAS_TEXTURES && shaded.opacity < in.mapping.w {
        discard;
    }
    return shaded.opaque;
}

// Only frames with something see-through pay for being able to drop pixels.
@fragment
fn fragment_dithered(in: Surface) -> Opaque {
    let shaded = shade(in);
    if is_dithered_out(in.clip, in.style.y) || (HAS_TEXTURES && shaded.opacity < in.mapping.w) {
        discard;
    }
    return shaded.opaque;
}
