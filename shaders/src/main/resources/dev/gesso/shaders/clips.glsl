// The share of a pixel that its clips let through. The vertex stage has found the innermost and the outermost.

layout(set = 0, binding = 3) uniform sampler2DArray gessoMasks;

float gessoMaskCoverage(int clip, uint flags, vec2 point) {
    vec4 toUv = gessoParameter(clip + 2);
    vec4 limits = gessoParameter(clip + 3);
    vec2 uv = clamp(point * toUv.xy + toUv.zw, limits.xy, limits.zw);
    float mask = textureLod(gessoMasks, vec3(uv, flags >> MASK_LAYER_SHIFT), 0.0).r;
    return (flags & CLIP_INVERTED) != 0 ? 1.0 - mask : mask;
}

float gessoClipCoverage(int clip, uvec4 rectBits, uvec4 shapeBits, vec2 point, mat2 perPixel) {
    uint flags = shapeBits.w;
    float coverage = 1.0;
    if ((flags & CLIP_RECT) != 0) {
        vec4 rect = uintBitsToFloat(rectBits);
        vec3 shape = uintBitsToFloat(shapeBits.xyz);
        vec2 halfSize = 0.5 * (rect.zw - rect.xy);
        coverage = gessoCoverage(point - rect.xy - halfSize, perPixel, halfSize, shape.z, shape.xy);
    }
    if (HAS_MASKS && (flags & CLIP_MASK) != 0) {
        coverage *= gessoMaskCoverage(clip, flags, point);
    }
    return coverage;
}

// Takes derivatives, so it must be called in uniform control flow.
float gessoClipping() {
    vec3 point = gessoClipPoint;
    mat2x3 perPixel = mat2x3(dFdx(point), dFdy(point));
    float coverage = gessoClipCoverage(gessoClips.z, gessoClipRect, gessoClipShape, point.xy, mat2(perPixel));

    // The count must not come from the buffer: on lavapipe, a helper invocation reads zeros, and would never finish.
    int space = gessoClips.y;
    for (int climbed = 0; climbed < gessoClips.x && coverage > 0.0; climbed++) {
        vec4 first = uintBitsToFloat(gessoSpaceBits(space, 0));
        vec4 second = uintBitsToFloat(gessoSpaceBits(space, 1));
        vec4 third = uintBitsToFloat(gessoSpaceBits(space, 2));
        mat3 toParent = mat3(first, second, third.x);
        point = toParent * point + third.yzw;
        perPixel = toParent * perPixel;
        space = int(gessoSpaceBits(space, 3).x);

        int clip = int(gessoSpaceBits(space, 3).w & NUMBER_BITS);
        if (uint(clip) != NO_PARAMETERS) {
            uvec4 shape = gessoParameterBits(clip + 1);
            coverage *= gessoClipCoverage(clip, gessoParameterBits(clip), shape, point.xy, mat2(perPixel));
        }
    }
    return coverage;
}
