// Particles. Each is written at birth, and its path is a function of its age. Colours are premultiplied:
// what adds light has no alpha.

#import common::{CLIPPED, TAU, TICKS_PER_SECOND, fog_depth, fog_transmittance, frame, haze, quad_corner, ticks_since}
#import common::{fog_thickness, from_sight_line, from_wrapping_frame, unpack_colour}
#import maps::{noise_at, point_lighting}
#import scene_depth::unhidden

struct Particle {
    @location(0) at_life: vec4f,
    @location(1) velocity_strength: vec4f,
    @location(2) size_lift_drag: vec4f,
    @location(3) born: u32,
    @location(4) young: vec4f,
    @location(5) old: vec4f,
    @location(6) style: vec4u,
}

struct Sprite {
    @builtin(position) clip: vec4f,
    // Its corner, and its height above the floor over its radius.
    @location(0) corner: vec3f,
    @location(1) @interpolate(flat, either) colour: vec4f,
    // Its blend, a phase for its outline, its age from 0 to 1, and its radius.
    @location(2) @interpolate(flat, either) state: vec4f,
    // What lamps and fires add to a cloud, which differs from corner to corner.
    @location(3) lamps: vec3f,
}

// In the order of `Blend`.
const GLOW = 0u;
const FLAME = 1u;
const WAVE = 2u;
const DRAWN = 3u;
const SMOKE = 4u;
const CHIP = 5u;
const MARK = 6u;
const DUST = 7u;

override LOW_QUALITY: bool;
// Its blends are those from `SMOKE` on, and otherwise those before it.
override COVERS: bool;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, particle: Particle) -> Sprite {
    let ticks = ticks_since(particle.born, frame.world.action_tick, frame.world.action_blend) - f32(particle.style.z) / 256.0;
    let seconds = ticks / TICKS_PER_SECOND;
    let age = seconds / particle.at_life.w;
    var out: Sprite;
    out.clip = CLIPPED;
    if !(age >= 0.0 && age < 1.0) {
        return out;
    }
    let blend = particle.style.x;
    let seed = f32(particle.style.y);
    let drag = max(particle.size_lift_drag.w, 0.01);
    let slowed = exp(-drag * seconds);
    let lift = vec3f(0.0, particle.size_lift_drag.z, 0.0);
    let is_cloud = blend == SMOKE || blend == DUST;
    var at = from_wrapping_frame(particle.at_life.xyz);
    if blend != WAVE {
        at += particle.velocity_strength.xyz * (1.0 - slowed) / drag + lift * seconds * seconds * 0.5;
    }
    if blend == DRAWN {
        at = mix(at, frame.world.tug, age * age);
    }

    let away = at - frame.world.head;
    let range = length(away);
    let growth = select(age, 1.0 - (1.0 - age) * (1.0 - age), blend == WAVE || is_cloud);
    let wanted = mix(particle.size_lift_drag.x, particle.size_lift_drag.y, growth) * 0.5;
    // A spark is never smaller than a pixel or so; it dims instead.
    let radius = max(wanted, frame.eye.pixel * range * 1.1);
    var right = frame.world.right * radius;
    var up = frame.world.up * radius;
    if blend == WAVE || blend == MARK {
        let normal = select(vec3f(0.0, 1.0, 0.0), particle.velocity_strength.xyz, blend == WAVE);
        right = normalize(cross(normal, vec3f(0.6, 0.001, 0.8))) * radius;
        up = cross(normal, right);
    } else if particle.style.w > 0u {
        let trail = (particle.velocity_strength.xyz * slowed + lift * seconds) * f32(particle.style.w) / 1000.0;
        right = normalize(cross(trail + frame.world.up * 0.0001, away)) * radius;
        up = trail + normalize(cross(away, right)) * radius;
    } else if blend == FLAME {
        // No two flames have the same build.
        let build = fract(seed * 0.377);
        right *= 0.55 + 0.55 * build;
        up = up * (0.9 + 0.9 * fract(seed * 0.211)) + right * (fract(seed * 0.731) - 0.5) * 0.7;
    } else if blend == DUST {
        up *= 0.7;
    } else if blend == CHIP {
        let tumble = seed + seconds * (4.0 + seed * 0.03);
        let turned = right * cos(tumble) + up * sin(tumble);
        up = (up * cos(tumble) - right * sin(tumble)) * (0.65 + 0.35 * sin(tumble * 1.7));
        right = turned;
    }
    // The edges of a flame's or a cloud's quad are empty, and cost as much as the rest.
    let corner = quad_corner(index) * select(select(vec2f(1.0), vec2f(0.92), is_cloud), vec2f(0.82, 0.88), blend == FLAME);
    var point = at + right * corner.x + up * corner.y;
    out.corner = vec3f(corner, select(1.0, abs(point.y) / radius * 1.5, is_cloud && frame.world.openness < 0.5));
    if blend == FLAME || is_cloud {
        // Brought forward along the line of sight, so that walls cut it less.
        point -= (point - frame.world.head) * min(radius * 0.6 / range, 0.3);
    }
    out.clip = frame.eye.clip_from_world * vec4f(point, 1.0);

    let depth = fog_depth(at);
    let near = select(smoothstep(radius + 3.0, radius * 2.5 + 11.0, range), 1.0, blend == WAVE || blend == MARK);
    let tint = mix(unpack_colour(particle.young), unpack_colour(particle.old), smoothstep(0.0, 0.7, age));
    let strength = particle.velocity_strength.w * near * fog_transmittance(depth) * (wanted / radius);
    // Clouds and flames thin where they would hide the tug.
    let thinned = mix(0.06, 1.0, smoothstep(0.35, 1.0, from_sight_line(at) / (radius + select(2.5, 3.0, blend == FLAME))));
    if COVERS {
        let billowing = smoothstep(0.0, select(0.1, 0.04, blend == DUST), age) * (1.0 - age) * thinned;
        let fading = select(1.0 - smoothstep(0.75, 1.0, age), billowing, is_cloud);
        let lit = select(vec3f(1.0), frame.world.ambient * 1.2 + frame.world.planet_light * 0.55, is_cloud);
        out.colour = vec4f(mix(tint * lit, haze(away / range), fog_thickness(depth)), 1.0) * min(strength * fading, 1.0);
        out.lamps = point_lighting(point, vec3f(0.0)) * (tint * 0.25 + 0.05) * out.colour.a * f32(is_cloud);
    } else {
        let fading = select(1.0, smoothstep(0.0, 0.12, age) * thinned, blend == FLAME) * select(1.0 - age, 1.0, blend == DRAWN);
        // Flame hides most of what is behind it, so that a deep fire stays orange instead of adding up to white.
        // Some flames are cooler than others, which gives it depth.
        let heat = select(1.0, 0.25 + fract(seed * 0.618), blend == FLAME);
        out.colour = vec4f(tint * strength * vec3f(heat, heat * heat, heat * heat), select(0.0, 0.85 * min(strength, 1.0), blend == FLAME)) * fading;
    }
    if near == 0.0 || depth > 1.0 {
        out.clip = CLIPPED;
    }
    out.state = vec4f(f32(blend), (seed + seconds * select(0.8, 7.0, blend == FLAME) * f32(blend != MARK)) / TAU, age, radius);
    return out;
}

// A cheap stand-in for a sine, from -1 to 1.
fn ripple(turns: vec2f) -> vec2f {
    let saw = abs(fract(turns) - 0.5) * 2.0;
    return saw * saw * (6.0 - 4.0 * saw) - 1.0;
}

// Bends an outline, and says how thick the particle is there: from the noise, or at low quality from two ripples.
fn turbulence(at: vec2f, phase: f32, is_flame: bool) -> vec3f {
    if LOW_QUALITY {
        let bend = ripple(at.yx * 0.55 - phase * vec2f(1.0, 0.7));
        return vec3f(bend * 0.25, 0.47 + 0.14 * bend.x * bend.y);
    }
    let sample = noise_at(at * select(vec2f(0.24), vec2f(0.26, 0.17), is_flame) + vec2f(phase * 0.03, -phase * 0.3));
    return vec3f((sample.rg - 0.5) * 1.2, sample.b);
}

// Its brightness, and the heat of its core.
fn flame(at: vec2f, swirl: vec3f, age: f32) -> vec2f {
    // It is torn more towards its tip, and narrows.
    let bent = at + swirl.xy * (0.7 + 0.5 * at.y);
    let tapered = vec2f(bent.x * (1.3 + 0.6 * bent.y), bent.y);
    let heat = max(1.0 - dot(tapered, tapered), 0.0) * (swirl.z * 2.0 - 0.05) - age * 0.4 - 0.12 * (at.y + 1.0);
    return vec2f(smoothstep(0.0, 0.4, heat), smoothstep(0.35, 1.0, heat));
}

@fragment
fn fragment_main(in: Sprite) -> @location(0) vec4f {
    let blend = u32(in.state.x);
    let at = in.corner.xy;
    let round = max(1.0 - dot(at, at), 0.0);
    let swirl = turbulence(at, in.state.y, !COVERS);
    var colour = in.colour * round * round;
    if !COVERS && blend == FLAME {
        let burning = flame(at, swirl, in.state.z) * saturate(round * 4.0 - 1.3);
        // Its edge is cooler and redder than its body, and its core is hotter and yellower.
        let cooled = mix(vec3f(0.55, 0.14, 0.1), vec3f(1.0), burning.x * burning.x);
        colour = in.colour * vec4f(cooled, 1.0) * burning.x + vec4f(in.colour.rgb * 0.7 + in.colour.r * vec3f(0.5, 0.62, 0.1), 0.0) * burning.y;
    } else if COVERS && blend != CHIP {
        let bent = at + swirl.xy * 0.6;
        let ragged = max(1.0 - dot(bent, bent), 0.0) * saturate(round * 3.5 - 0.55);
        let shape = smoothstep(0.0, 0.75, ragged * (swirl.z * 2.8 - 0.5) - 0.12) * min(in.corner.z, 1.0);
        // A cloud is lit from above by the sky, so that one billow stands out from the next, and from below by lamps.
        let top = select(bent.y * 0.45 + swirl.y * 0.9 + (0.5 - swirl.z) * 1.3, 0.0, blend == MARK);
        colour = vec4f(in.colour.rgb * max(0.85 + top, 0.2) + in.lamps * max(0.8 - top, 0.1), in.colour.a) * shape;
    } else if !COVERS && blend == WAVE {
        let cubed = (1.0 - round) * (1.0 - round) * (1.0 - round);
        colour = in.colour * min(round * 17.0, 1.0) * cubed * cubed * (1.0 - round) * (1.0 - in.state.z) * 2.0;
    } else if COVERS {
        colour = in.colour * step(max(abs(at.x) + at.y * 0.6, -at.y + at.x * 0.3), 0.55);
    }
    if !LOW_QUALITY {
        colour *= unhidden(in.clip, select(in.state.w * 0.6, 0.005, blend == MARK || blend == WAVE || blend == CHIP));
    }
    return colour;
}
