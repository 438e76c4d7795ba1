// Lines and halos of light: beams, tracers, the tether, and the marks that warn of an attack.

#import common::{beyond_far_plane, fog_depth, fog_transmittance, frame, quad_corner}
#import maps::noise_at
#import scene_depth::unhidden

override LOW_QUALITY: bool;

// A line that is wider than this is a shaft of light in the fog.
const SHAFT_METRES = 2.5;

struct Streak {
    @location(0) start_width: vec4f,
    @location(1) end_width: vec4f,
    @location(2) colour_tail: vec4f,
    @location(3) far: f32,
}

struct Glow {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    // Metres from its axis, the half width there, and from -1 to 1 along it.
    @location(1) across: vec3f,
    @location(2) @interpolate(flat, either) colour_tail: vec4f,
    // Whether it shows through fog, and whether it is a halo.
    @location(3) @interpolate(flat, either) kind: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, streak: Streak) -> Glow {
    let corner = quad_corner(index);
    let end = mix(streak.start_width, streak.end_width, corner.y * 0.5 + 0.5);
    let way = streak.end_width.xyz - streak.start_width.xyz;
    let away = end.xyz - frame.world.head;
    let halo = dot(way, way) < 0.0001;
    let half_width = max(end.w * 0.5, frame.eye.pixel * length(away) * select(1.2, 3.0, streak.far > 0.0));
    var at = end.xyz;
    if halo {
        // Brought forward, so that the thing that it surrounds does not cut it.
        at += (frame.world.right * corner.x + frame.world.up * corner.y) * half_width;
        at -= (at - frame.world.head) * min(half_width * 0.5 / length(away), 0.3);
    } else {
        at += normalize(cross(way, away) + frame.world.right * 0.0001) * corner.x * half_width;
    }
    var clip = frame.eye.clip_from_world * vec4f(at, 1.0);
    if streak.far > 0.0 {
        clip = beyond_far_plane(clip);
    }
    return Glow(clip, at, vec3f(corner.x * half_width, half_width, corner.y), streak.colour_tail, vec2f(streak.far, f32(halo)));
}

@fragment
fn fragment_main(in: Glow) -> @location(0) vec4f {
    let offset = vec2f(in.across.x / in.across.y, in.across.z * in.kind.y);
    let squared = dot(offset, offset);
    let window = max(1.0 - squared, 0.0);
    var shape = window * window / (1.0 + squared * mix(2.0, 14.0, in.kind.y));
    if !LOW_QUALITY {
        let is_shaft = saturate(in.across.y * 2.0 - SHAFT_METRES) * (1.0 - in.kind.y);
        let drift = noise_at(vec2f(in.at.x + in.at.z, in.at.y) * 0.012 - frame.world.seconds * vec2f(0.01, 0.035)).g;
        let rays = noise_at(vec2f(offset.x * 0.22, frame.world.seconds * 0.02)).b;
        shape *= mix(1.0, drift * rays * 3.6, is_shaft * 0.8) * unhidden(in.clip, select(0.005, in.across.y, is_shaft + in.kind.y > 0.0));
    }
    let along = mix(1.0, in.colour_tail.a, in.across.z * 0.5 + 0.5);
    let near = smoothstep(2.0, 12.0, distance(in.at, frame.world.head));
    return vec4f(in.colour_tail.rgb * shape * along * along * near * max(fog_transmittance(fog_depth(in.at)), in.kind.x), 0.0);
}
