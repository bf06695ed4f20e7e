vec4 shade(Surface surface) {
    return surface.color * (1.0 - amount * pattern((surface.uv1.xy - offset) / tile).a);
}
