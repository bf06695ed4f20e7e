// How much of this pixel lies under a wave.
float submerged(Surface surface, float shift) {
    float wave = level + 0.03 * sin(7.0 * surface.rectUv.x + shift);
    return clamp((wave - surface.rectUv.y) * surface.rectSize.y / unitsPerPixel() + 0.5, 0.0, 1.0);
}

vec4 shade(Surface surface) {
    vec4 lit = vec4(surface.color.rgb * mix(0.5, 1.0, clamp(surface.rectUv.y + 1.0 - level, 0.0, 1.0)), surface.color.a);
    return mix(0.45 * surface.color * submerged(surface, 2.0 - phase), lit, submerged(surface, phase));
}
