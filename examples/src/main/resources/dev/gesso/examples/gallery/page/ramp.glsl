// Looks each pixel's brightness up in a row of colours.
vec4 shade(Surface surface) {
    float brightness = dot(unpremultiply(surface.color).rgb, vec3(0.3, 0.6, 0.1));
    return ramp(vec2(brightness, 0.5)) * surface.color.a;
}
