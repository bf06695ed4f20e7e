// Keeps a text's outline and shadow from showing through its translucent glyphs, so that the three fade as one picture.

// Returns what to multiply an underlay by. The layers above it cover a share of the pixel, and are drawn with an alpha. They
// will dim the underlay by 1 - alpha * covered, where opaque ones would have dimmed it by 1 - covered.
float gessoUnderlayShare(vec2 uv, mat2 uvPerPixel, mat2 unitsPerPixel) {
    int text = int(uint(gessoPaint.z) & NUMBER_BITS);
    bool isShadow = (uint(gessoPaint.z) & PAINTS_SHADOW) != 0;
    vec2 above = uintBitsToFloat(gessoDetails.xy);
    uvec2 outline = gessoParameterBits(text + 2).xy;
    vec4 outlineColor = gessoUnpack(outline.y);
    float outlineWidth = uintBitsToFloat(outline.x);

    vec2 at = uv;
    if (isShadow && determinant(unitsPerPixel) != 0.0) {
        at += uvPerPixel * (inverse(unitsPerPixel) * gessoParameter(text + 1).xy);
    }
    if (isShadow && gessoIsBeyondGlyph(at)) {
        return 1.0;
    }
    float covered = gessoWeighGlyph(gessoGlyphCoverage(at, uvPerPixel, vec2(0.0)), above.y);
    if (isShadow && outlineWidth > 0.0) {
        float outlined = gessoGlyphCoverage(at, uvPerPixel, vec2(outlineWidth, 0.0));
        covered += (1.0 - covered) * outlineColor.a * gessoWeighGlyph(outlined, gessoLightness(outlineColor));
    }
    return (1.0 - covered) / max(1.0 - above.x * covered, TINY);
}
