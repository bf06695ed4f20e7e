// How much of a pixel a glyph covers, from its bitmap or its distance field.

layout(set = 0, binding = 4) uniform sampler2DArray gessoGlyphs;

// How many of the glyph's texels make one of its node's units. Set before any look is taken.
float gessoTexelsPerUnit;

bool gessoIsGlyph() {
    return HAS_TEXT && gessoPaint.x == GLYPH_SLOT;
}

// Goes by the vertical, since an underline is stretched along the other axis.
void gessoMeasureTexels(mat2 uvPerPixel, mat2 unitsPerPixel) {
    gessoTexelsPerUnit = float(ATLAS_SIZE) * gessoFootprint(uvPerPixel).y / max(gessoFootprint(unitsPerPixel).y, TINY);
}

// The edge is a pixel wide along its own normal, at any scale or slant. A ramp never passes the field's end, where it
// would show the quad.
float gessoFieldCoverage(float value, vec2 slope, float range, vec2 spread, mat2 texelsPerPixel) {
    vec2 normal = dot(slope, slope) > TINY ? normalize(slope) : vec2(0.0, 1.0);
    float pixel = clamp(length(normal * texelsPerPixel), TINY, 2.0 * range);
    float room = range - 0.5 * pixel;
    float outline = min(spread.x * gessoTexelsPerUnit, room);
    float blur = min(spread.y * gessoTexelsPerUnit, room - outline);
    float coverage = clamp(0.5 + ((2.0 * value - 1.0) * range + outline) / (pixel + 2.0 * blur), 0.0, 1.0);
    return blur > 0.0 ? smoothstep(0.0, 1.0, coverage) : coverage;
}

bool gessoIsBeyondGlyph(vec2 uv) {
    vec2 beyond = max(gessoUvRect.xy - uv, uv - gessoUvRect.zw) * sign(gessoUvRect.zw - gessoUvRect.xy);
    return max(beyond.x, beyond.y) > 0.0;
}

// Returns the value, then its slope. Filters by hand: that gives the slope too, and a sampler's weights may have as few as
// four bits.
vec3 gessoSampleGlyph(vec2 uv) {
    vec2 texel = gessoFlip(min(max(uv, gessoUvRect.xy), gessoUvRect.zw)) * float(ATLAS_SIZE) - 0.5;
    vec2 corner = floor(texel);
    vec2 weight = texel - corner;
    uint layer = uint(gessoPaint.y) & ((1u << RANGE_SHIFT) - 1u);
    vec4 near = textureGather(gessoGlyphs, vec3((corner + 1.0) / float(ATLAS_SIZE), layer));
    vec2 upperAndLower = mix(near.wx, near.zy, weight.x);
    return vec3(
        mix(upperAndLower.x, upperAndLower.y, weight.y),
        mix(near.z - near.w, near.y - near.x, weight.y),
        upperAndLower.x - upperAndLower.y);
}

// The spread is how far the glyph is grown, and how far it is blurred.
float gessoCoverageOf(vec3 texel, mat2 uvPerPixel, vec2 spread) {
    uint range = (uint(gessoPaint.y) & NUMBER_BITS) >> RANGE_SHIFT;
    return range == 0 ? texel.x : gessoFieldCoverage(texel.x, texel.yz, float(range), spread, uvPerPixel * float(ATLAS_SIZE));
}

float gessoGlyphCoverage(vec2 uv, mat2 uvPerPixel) {
    float coverage = gessoCoverageOf(gessoSampleGlyph(uv), uvPerPixel, gessoTile.zw);

    // In the fringe that the vertex stage adds, the field has ended.
    return gessoIsProjected() && gessoIsBeyondGlyph(uv) ? 0.0 : coverage;
}

// Blending in linear light makes dark text thin and light text fat. Assuming a background that contrasts, and a
// gamma of 2, this gives back the weight that it has on any other target.
float gessoWeighGlyph(float coverage, float lightness) {
    if (OUTPUT == OUTPUT_LINEAR) {
        coverage += coverage * (1.0 - coverage) * (1.0 - 2.0 * lightness);
    }
    return coverage;
}
