// Brings the float scene into the display's range, on one triangle that covers the screen.

#if VERTEX

void main() {
    gl_Position = vec4(vec2(gl_VertexIndex >> 1, gl_VertexIndex & 1) * 4.0 - 1.0, 0.0, 1.0);
}

#else

// Light up to this is left alone, and the rest bends towards white.
const float KNEE = 0.8;

layout(binding = 0) uniform sampler2D scene;
layout(location = 0) out vec4 color;

void main() {
    vec3 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 excess = max(light - KNEE, 0.0);
    color = vec4(min(light, KNEE) + (1.0 - KNEE) * (1.0 - exp(-excess / (1.0 - KNEE))), 1.0);
}

#endif
