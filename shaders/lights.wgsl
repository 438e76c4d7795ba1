// Splats lights into a map of the ground. Alpha sums brightness times height, which gives their mean height.

#import common::{frame, quad_corner}

struct Splat {
    @builtin(position) clip: vec4f,
    @location(0) corner: vec2f,
    @location(1) light: vec4f,
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32, @location(0) at_radius: vec4f, @location(1) colour: vec3f) -> Splat {
    let corner = quad_corner(index);
    let on_map = (at_radius.xz + corner * at_radius.w - frame.world.light_map.xy) / frame.world.light_map.z;
    return Splat(vec4f(on_map.x, -on_map.y, 0.0, 1.0), corner, vec4f(colour, dot(colour, vec3f(0.333)) * at_radius.y));
}

@fragment
fn fragment_main(splat: Splat) -> @location(0) vec4f {
    let squared = dot(splat.corner, splat.corner);
    let window = max(1.0 - squared, 0.0);
    return splat.light * window * window / (1.0 + 3.0 * squared);
}
