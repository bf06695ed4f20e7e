vec4 shade(Surface surface) {
    // Luma is linear in the channels, so it needs no unpremultiplying.
    float luma = dot(surface.color.rgb, vec3(0.299, 0.587, 0.114));
    return vec4(mix(surface.color.rgb, vec3(luma), amount), surface.color.a);
}
