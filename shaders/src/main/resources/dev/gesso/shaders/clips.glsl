// The share of a pixel that its clips let through. The vertex stage has found the innermost and the outermost.

layout(set = 0, binding = 3) uniform sampler2DArray gessoMasks;

float gessoSampleMask(vec2 uv, vec4 limits, uint flags) {
    return textureLod(gessoMasks, vec3(min(max(uv, limits.xy), limits.zw), flags >> MASK_LAYER_SHIFT), 0.0).r;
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

// A GPU interpolates between rounded vertices, so a pixel's own point is off by up to RASTER_BIAS. A centred clip often ends
// on pixels' centres, and without a margin they would flicker as its content moves.
const float CLIP_BIAS = 1.25 * RASTER_BIAS;

// Moves a rect's sides to where an upright image's would end, between pixels, so that clips which touch leave no seam. The
// point is a pixel's centre. Along an axis that is not straight, the rect stays as it is, unless its canvas is pixel-perfect.
vec4 gessoAlignRect(vec4 rect, bvec2 straight, vec2 point, mat2 perPixel) {
    bool snaps = gessoSnaps(perPixel);
    vec2 across = abs(perPixel[0]);
    vec2 down = abs(perPixel[1]);
    bool aligned = all(lessThan(min(across, down), ALIGNED_TOLERANCE * max(across, down)));

    // A pixel's step towards the side that a centre on an edge belongs to.
    vec4 pixel = (perPixel[1] + (snaps ? -perPixel[0] : perPixel[0])).xyxy;
    vec4 moved = point.xyxy + (ceil((rect - point.xyxy) / pixel - (snaps ? SNAP_BIAS : CLIP_BIAS)) - 0.5) * pixel;
    if (gessoIsProjected()) {
        straight = mix(straight, bvec2(false), lessThan(rect.zw - rect.xy, LEAST_ALIGNED_PIXELS * abs(pixel.xy)));
    }
    return mix(rect, moved, snaps ? bvec4(true) : aligned ? straight.xyxy : bvec4(false));
}

float gessoRectCoverage(vec4 rect, vec2 softness, float radius, vec2 point, mat2 perPixel) {
    bvec2 straight = gessoStraightSides(rect.zw - rect.xy, vec4(radius));
    rect = gessoAlignRect(rect, bvec2(straight.x && softness.x == 0.0, straight.y && softness.y == 0.0), point, perPixel);
    vec2 halfSize = 0.5 * (rect.zw - rect.xy);
    return gessoCoverage(point - rect.xy - halfSize, perPixel, halfSize, min(radius, min(halfSize.x, halfSize.y)), softness);
}

// Along an axis on which a mask has no straight sides, its frame is larger than this.
const float ENDLESS = 1e8;

float gessoMaskCoverage(int clip, uint flags, vec2 point, mat2 perPixel) {
    vec4 toUv = gessoParameter(clip + 2);
    vec4 frame = gessoParameter(clip + 4);

    // The frame makes its own edge, so the texels within it must not be blended with the clear ones outside.
    vec4 tile = gessoParameter(clip + 3);
    vec2 halfTexel = vec2(0.5 / float(textureSize(gessoMasks, 0).x));
    vec4 limits = clamp(frame.xwzy * toUv.xyxy + toUv.zwzw + vec4(halfTexel, -halfTexel), tile.xyxy, tile.zwzw);
    vec4 aligned = gessoAlignRect(frame, bvec2(true), point, perPixel);
    vec2 halfSize = 0.5 * (aligned.zw - aligned.xy);
    vec2 stretched = mix(frame.xy, frame.zw, (point - aligned.xy) / max(2.0 * halfSize, TINY));
    vec2 at = (flags & CLIP_BOX) != 0 ? mix(point, stretched, lessThan(halfSize, vec2(ENDLESS))) : point;
    vec2 uv = at * toUv.xy + toUv.zw;
    float mask = gessoIsProjected()
        ? gessoFilterMask(uv, mat2(perPixel[0] * toUv.xy, perPixel[1] * toUv.xy), limits, flags)
        : gessoSampleMask(uv, limits, flags);
    mask *= gessoCoverage(point - aligned.xy - halfSize, perPixel, halfSize, 0.0, vec2(0.0));
    return (flags & CLIP_INVERTED) != 0 ? 1.0 - mask : mask;
}

float gessoClipCoverage(int clip, uvec4 rectBits, uvec4 shapeBits, vec2 point, mat2 perPixel) {
    uint flags = shapeBits.w;
    float coverage = 1.0;
    if ((flags & CLIP_RECT) != 0) {
        vec3 shape = uintBitsToFloat(shapeBits.xyz);
        coverage = gessoRectCoverage(uintBitsToFloat(rectBits), shape.xy, shape.z, point, perPixel);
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
