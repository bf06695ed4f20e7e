// An integer hash, since one made of sines differs between GPUs.
float hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA77u + 0x27D4EB2Fu;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39u;
    return float(bits >> 8) / 16777216.0;
}

float valueNoise(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 blend = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(hash(cell), hash(cell + ivec2(1, 0)), blend.x),
        mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), blend.x),
        blend.y);
}

// When a point burns, from 0 to 1. Each octave is turned, which hides the lattice.
float burnTime(vec2 point) {
    const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
    float sum = 0.0;
    float weight = 8.0 / 15.0;
    for (int octave = 0; octave < 4; octave++) {
        point = TURN * point + 17.3;
        sum += weight * valueNoise(point);
        point *= 2.0;
        weight *= 0.5;
    }
    // The sum crowds round 0.5; spreading it makes the burn's pace even.
    return 1.0 / (1.0 + exp(10.0 * (0.5 - sum)));
}

vec4 shade(Surface surface) {
    // About how much the time changes over a pixel.
    float pixel = max(1.5 * unitsPerPixel() / grain, 1e-4);
    float edge = edgeWidth + pixel;

    // The front starts a whole edge early, so that nothing glows at an amount of 0.
    float ahead = burnTime(surface.position / grain) - mix(-edge, 1.0, amount);
    float heat = 1.0 - clamp(ahead / edge, 0.0, 1.0);

    // The surface chars, then glows, and is hottest just before it goes.
    vec3 ember = unpremultiply(edgeColor).rgb;
    vec4 color = surface.color;
    vec3 burnt = color.rgb * (1.0 - 0.7 * color.a * smoothstep(0.0, 0.45, heat));
    burnt = mix(burnt, ember * color.a, smoothstep(0.3, 0.65, heat));
    burnt = mix(burnt, min(1.6 * ember + 0.3, 1.0) * color.a, smoothstep(0.6, 0.9, heat));
    return vec4(mix(color.rgb, burnt, edgeColor.a), color.a) * clamp(ahead / pixel, 0.0, 1.0);
}
