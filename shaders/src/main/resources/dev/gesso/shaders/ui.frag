#version 450

#define VARYING in
#include "layout.glsl"
#include "stages.glsl"

layout(set = 0, binding = 1) uniform sampler2D textures[MAX_TEXTURE_SLOTS];

layout(location = 0) out vec4 result;

// Indexing samplers by a variable is an optional feature, so each slot has a branch, and specialization removes
// those that the pipeline does not use. An explicit level needs no derivatives, which a branch could spoil.
#define SAMPLE_SLOT(i) if (TEXTURE_SLOTS > i && slot == i) { texel = textureLod(textures[i], at, 0.0); }

vec4 sampleTexture() {
    vec2 at = min(max(uv, uvRect.xy), uvRect.zw);
    vec4 texel = vec4(1.0);
    SAMPLE_SLOT(0)
    SAMPLE_SLOT(1)
    SAMPLE_SLOT(2)
    SAMPLE_SLOT(3)
    SAMPLE_SLOT(4)
    SAMPLE_SLOT(5)
    SAMPLE_SLOT(6)
    SAMPLE_SLOT(7)
    return texel;
}

// The sRGB curve applies to the colour itself, so alpha is divided out first.
vec4 toLinear(vec4 premultiplied) {
    vec3 gamma = max(premultiplied.rgb, 0.0) / max(premultiplied.a, 1e-6);
    vec3 linear = mix(pow((gamma + 0.055) / 1.055, vec3(2.4)), gamma / 12.92, lessThanEqual(gamma, vec3(0.04045)));
    return vec4(min(linear, 1.0) * premultiplied.a, premultiplied.a);
}

void main() {
    result = color * sampleTexture();
    if (LINEAR_OUTPUT) {
        result = toLinear(result);
    }
}
