// The share of a pixel that its clips let through. The vertex stage has found the innermost and the outermost.

layout(set = 0, binding = 3) uniform sampler2DArray gessoMasks;

float gessoSampleMask(vec2 uv, vec4 limits, uint flags) {
    return textureLod(gessoMasks, vec3(clamp(uv, limits.xy, limits.zw), flags >> MASK_LAYER_SHIFT), 0.0).r;
}

// Under a camera a mask's tile has one scale, whatever its distance.
float gessoFilterMask(vec2 uv, mat2 uvPerPixel, vec4 limits, uint flags) {
    mat2 texelsPerPixel = uvPerPixel * float(textureSize(gessoMasks, 0).x);
    ivec2 grid = gessoGridFor(texelsPerPixel, 1.0);
    float sum = 0.0;
    for (int i = 0; i < grid.x * grid.y; i++) {
        sum += gessoSampleMask(uv + uvPerPixel * gessoGridOffset(i, grid), limits, flags);
    }
    float pixel = max(length(texelsPerPixel[0]), length(texelsPerPixel[1]));
    float ramp = (flags & CLIP_HARD) != 0 ? clamp(pixel, TINY, 1.0) : 1.0;
    return clamp((sum / float(grid.x * grid.y) - 0.5) / ramp + 0.5, 0.0, 1.0);
}

float gessoMaskCoverage(int clip, uint flags, vec2 point, mat2 perPixel) {
    vec4 toUv = gessoParameter(clip + 2);
    vec4 limits = gessoParameter(clip + 3);
    vec2 uv = point * toUv.xy + toUv.zw;
    float mask = gessoIsProjected()
        ? gessoFilterMask(uv, mat2(perPixel[0] * toUv.xy, perPixel[1] * toUv.xy), limits, flags)
        : gessoSampleMask(uv, limits, flags);
    return (flags & CLIP_INVERTED) != 0 ? 1.0 - mask : mask;
}

// Moves each edge to the nearest between pixels, as the vertex stage does. The point is a pixel's centre.
vec4 gessoSnapRect(vec4 rect, vec2 point, mat2 perPixel) {
    vec4 pixel = vec2(perPixel[0].x, -perPixel[1].y).xyxy;
    return point.xyxy + (floor((rect - point.xyxy) / pixel + SNAP_BIAS) + 0.5) * pixel;
}

float gessoClipCoverage(int clip, uvec4 rectBits, uvec4 shapeBits, vec2 point, mat2 perPixel) {
    uint flags = shapeBits.w;
    float coverage = 1.0;
    if ((flags & CLIP_RECT) != 0) {
        vec4 rect = uintBitsToFloat(rectBits);
        rect = gessoSnaps(perPixel) ? gessoSnapRect(rect, point, perPixel) : rect;
        vec3 shape = uintBitsToFloat(shapeBits.xyz);
        vec2 halfSize = 0.5 * (rect.zw - rect.xy);
        coverage = gessoCoverage(point - rect.xy - halfSize, perPixel, halfSize, shape.z, shape.xy);
    }
    if (HAS_MASKS && (flags & CLIP_MASK) != 0) {
        coverage *= gessoMaskCoverage(clip, flags, point, perPixel);
    }
    return coverage;
}

// Takes derivatives, so it must be called in uniform control flow.
float gessoClipping() {
    vec3 point = gessoClipPoint;
    mat2x3 perPixel = mat2x3(dFdx(point), dFdy(point));
    float coverage = gessoClipCoverage(gessoClips.z, gessoClipRect, gessoClipShape, point.xy, mat2(perPixel));
    if (!HAS_NESTED_CLIPS) {
        return coverage;
    }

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
