// The element's own look at a uv, before its vertex colour: a glyph or a texture, in a box or not.

// How many texels one sample can stand for. A field knows where the nearest edge is, but not the one beyond that.
const float TEXELS_PER_FIELD_SAMPLE = 3.0;

// With any gradient of four corners. It is set first of all.
vec4 gessoVertexColor;

vec4 gessoFindVertexColor() {
    if (!HAS_CORNERS || (uint(gessoPaint.w) & BLENDS_CORNERS) == 0u) {
        return gessoColor;
    }
    int effects = int(gessoPairAt(ELEMENTS, gessoElement() * ELEMENTS_WORDS + 4).x);
    return gessoColor * premultiply(gessoBlendCorners(gessoParameterBits(effects + 1), gessoRect(), gessoPoint.zw).wzyx);
}

// Takes a uv in any tile of a tiled sprite to the same point in the first.
vec2 gessoIntoFirstTile(vec2 uv, mat2 uvPerPixel) {
    if (!HAS_TILES || (uint(gessoPaint.z) & PAINTS_TILES) == 0u) {
        return uv;
    }
    vec2 period = uintBitsToFloat(gessoDetails.xy);
    // A pixel whose centre is on a seam goes to the tile on its right or below it, as it would between two quads.
    vec2 along = uv + uvPerPixel * vec2(SNAP_BIAS) - uintBitsToFloat(gessoPairAt(GEOMETRY, uint(gessoPaint.z) & BLOCK_BITS));
    return uv - period * floor(max(along, 0.0) / max(period, TINY));
}

bool gessoIsHalo() {
    return HAS_MATERIAL && (uint(gessoPaint.y) & IN_HALO) != 0u;
}

vec4 gessoSampleOnce(vec2 uv, mat2 uvPerPixel) {
    if (HAS_TEXT && gessoIsGlyph()) {
        return vec4(gessoGlyphCoverage(uv, uvPerPixel));
    }
    return HAS_TEXTURES ? gessoSampleTexture(uv, uvPerPixel) : vec4(1.0);
}

vec4 gessoSampleOnGrid(vec2 uv, mat2 uvPerPixel) {
    ivec2 grid = ivec2(1);
    if ((HAS_TEXT || HAS_ATLAS) && gessoIsProjected() && (gessoIsGlyph() || gessoPaint.x == ATLAS_SLOT)) {
        grid = gessoGridFor(
            mat2(uvPerPixel[0] * gessoTile.xy, uvPerPixel[1] * gessoTile.xy),
            gessoIsGlyph() ? TEXELS_PER_FIELD_SAMPLE : 1.0);
    }
    mat2 uvPerSample = mat2(uvPerPixel[0] / float(grid.x), uvPerPixel[1] / float(grid.y));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < grid.x * grid.y; i++) {
        sum += gessoSampleOnce(uv + uvPerPixel * gessoGridOffset(i, grid), uvPerSample);
    }
    return sum / float(grid.x * grid.y);
}

vec4 gessoLook(vec2 uv, mat2 uvPerPixel) {
    vec4 texel = HAS_VIEWS ? gessoSampleOnGrid(uv, uvPerPixel) : gessoSampleOnce(uv, uvPerPixel);
    texel = gessoIsGlyph() ? vec4(gessoWeighGlyph(texel.a, gessoLightness(gessoVertexColor))) : texel;
    return gessoIsBox() ? gessoPaintBox(gessoBoxAt(uv, uvPerPixel), texel) : texel;
}
