// A streak of light from one offset to another, with soft sides.
float streak(float offset, float from, float to, float softness) {
    return smoothstep(from, from + softness, offset) * (1.0 - smoothstep(to - softness, to, offset));
}

vec4 shade(Surface surface) {
    // From 0 at the corner where the glint enters to 1 at the one where it leaves.
    float way = max(dot(surface.rectSize, abs(direction)), 1e-3);
    float along = dot((surface.rectUv - 0.5) * surface.rectSize, direction) / way + 0.5;

    // From 0 at the glint's tail to 1 at its head: a broad streak, and a thin one behind it.
    float offset = (along - progress * (1.0 + width)) / width + 1.0;
    float light = streak(offset, 0.3, 1.0, 0.25) + 0.6 * streak(offset, 0.0, 0.24, 0.1);

    // What overhangs the rect must be unlit at both ends too.
    light *= smoothstep(0.0, 0.1, min(progress, 1.0 - progress));

    // A screen blend. Weighing it by alpha once more keeps it off shadows and halos.
    vec4 color = surface.color;
    return vec4(color.rgb + light * color.a * lightColor.rgb * max(color.a - color.rgb, 0.0), color.a);
}
