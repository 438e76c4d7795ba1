// Depth as the planet sees it.

@vertex
fn vertex_main(vertex: Vertex, instance: Instance) -> @builtin(position) vec4f {
    // A floor has nothing under it to shade, and a hologram casts no shadow.
    if instance.style.x >= DECK || (instance.style.y & GHOST) != 0u {
        return NOWHERE;
    }
    return frame.world.shadow_from_world * vec4f(instance.at_glow.xyz + turned(instance, local_point(vertex, instance)), 1.0);
}
