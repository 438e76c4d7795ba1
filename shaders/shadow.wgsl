// Depth as the planet sees it.

#import common::{CLIPPED, frame}
#import instance::{DECK, GHOST, Instance, Vertex, local_point, rotate_instance}

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> @builtin(position) vec4f {
    // A floor has nothing under it to shade, and a hologram casts no shadow.
    if instance.style.x >= DECK || (instance.style.y & GHOST) != 0u {
        return CLIPPED;
    }
    return frame.world.shadow_from_world * vec4f(instance.at_glow.xyz + rotate_instance(instance, local_point(vertex, instance)), 1.0);
}
