vec4 shade(Surface surface) {
    // Premultiplied white has the alpha in every channel.
    return mix(surface.color, vec4(surface.color.a), amount);
}
