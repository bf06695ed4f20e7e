// Keeps a text's outline and shadow from showing through its translucent glyphs, so that the three fade as one picture.

// Returns what to multiply an underlay by. The layers above it cover a share of the pixel, and are drawn with an alpha. They
// will dim the underlay by 1 - alpha * covered, where opaque ones would have dimmed it by 1 - covered.
//
// A CPU driver runs this for opaque text too, so it reads no buffer, and samples once.
float gessoUnderlayShare(vec2 uv, mat2 uvPerPixel) {
    vec4 layers = unpackUnorm4x8(gessoDetails.x);
    vec2 fill = layers.xy;
    vec2 outline = layers.zw;
    bool isShadow = (uint(gessoPaint.z) & PAINTS_SHADOW) != 0;
    vec2 at = uv + unpackSnorm2x16(gessoDetails.y) * (gessoUvRect.zw - gessoUvRect.xy);
    vec3 texel = gessoSampleGlyph(at);
    float covered = gessoWeighGlyph(gessoCoverageOf(texel, uvPerPixel, vec2(0.0)), fill.y);
    float outlined = gessoWeighGlyph(gessoCoverageOf(texel, uvPerPixel, vec2(gessoTile.z, 0.0)), outline.y);
    covered += (1.0 - covered) * outline.x * outlined;
    bool beyond = (isShadow || gessoIsProjected()) && gessoIsBeyondGlyph(at);
    return beyond ? 1.0 : (1.0 - covered) / max(1.0 - fill.x * covered, TINY);
}
