// Flat shading, for `in-wgpu`. Each part follows the game's own shader, whose vertex stage has become `placed`. Only the
// position and one colour are taken from that, so the compiler drops the rest. The three functions that return
// constants stand in for those that read the game's textures.

struct Flat {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat, either) colour: vec4f,
}

@fragment
fn flat_fragment(in: Flat) -> @location(0) vec4f {
    return in.colour;
}

fn point_lighting(at: vec3f, normal: vec3f) -> vec3f { return vec3f(0.0); }
fn noise_at(uv: vec2f) -> vec4f { return vec4f(0.5); }
fn unhidden(fragment: vec4f, softness: f32) -> f32 { return 1.0; }

// Model
@vertex
fn flat_vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Flat {
    let out = transform_model(index, instance, false);
    return Flat(out.clip, vec4f(sqrt(out.albedo.rgb) * (0.7 + 0.3 * out.normal.y + 0.15 * out.normal.x), 1.0));
}

// Solid
@vertex
fn flat_vertex(vertex: Vertex, instance: Instance) -> Flat {
    let out = transform_shape(vertex, instance);
    return Flat(out.clip, vec4f(instance.colour.rgb * (0.7 + 0.3 * out.normal.y + 0.15 * out.normal.x), 1.0));
}

// Dot
@vertex
fn flat_vertex(@builtin(vertex_index) index: u32, shipment: Dot) -> Flat {
    return Flat(placed(index, shipment).clip, vec4f(shipment.colour.rgb, 1.0) * 0.8);
}

// Particle
@vertex
fn flat_vertex(@builtin(vertex_index) index: u32, particle: Particle) -> Flat {
    return Flat(placed(index, particle).clip, vec4f(particle.young.rgb, 0.5) * 0.1);
}

// Streak
@vertex
fn flat_vertex(@builtin(vertex_index) index: u32, streak: Streak) -> Flat {
    return Flat(placed(index, streak).clip, vec4f(streak.colour_tail.rgb * 0.1, 0.0));
}
