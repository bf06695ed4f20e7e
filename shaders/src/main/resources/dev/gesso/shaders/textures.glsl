// Samples an element's own texture, wherever it is held. No level is implicit, so any control flow may call this.

// The batch's slots, then its material's textures.
layout(set = 0, binding = 1) uniform sampler2D gessoImages[MAX_TEXTURE_SLOTS + MAX_MATERIAL_TEXTURES];
layout(set = 0, binding = 2) uniform sampler2DArray gessoAtlas;

// Images are stored from the top row down.
vec2 gessoFlip(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

vec4 gessoSampleImage(sampler2D image, vec2 at, mat2 uvPerPixel) {
    if (HAS_MIPMAPS) {
        return textureGrad(image, at, uvPerPixel[0], uvPerPixel[1]);
    }
    return textureLod(image, at, 0.0);
}

vec4 gessoSampleAtlas(vec2 at) {
    uint layer = uint(gessoPaint.y);
    // In texels the limits are exact, so rounding cannot let a neighbour in.
    vec2 texel = clamp(at * gessoTile.xy, vec2(0.5), gessoTile.xy - 0.5);
    texel = (layer & NEAREST) != 0 ? floor(texel) + 0.5 : texel;
    return textureLod(gessoAtlas, vec3((gessoTile.zw + texel) / float(ATLAS_SIZE), layer & NUMBER_BITS), 0.0);
}

// Indexing samplers by a variable is an optional feature, so each slot has a branch, and specialization removes
// those that the pipeline does not use.
#define SAMPLE_SLOT(i) if (TEXTURE_SLOTS > i && slot == i) { texel = gessoSampleImage(gessoImages[i], at, uvPerPixel); }

vec4 gessoSampleTexture(vec2 uv, mat2 uvPerPixel) {
    vec2 at = gessoFlip(min(max(uv, gessoUvRect.xy), gessoUvRect.zw));
    int slot = gessoPaint.x;
    vec4 texel = vec4(1.0);
    if (HAS_ATLAS && slot == ATLAS_SLOT) {
        texel = gessoSampleAtlas(at);
    }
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

#undef SAMPLE_SLOT
