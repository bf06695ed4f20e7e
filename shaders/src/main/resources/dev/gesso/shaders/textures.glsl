// Samples an element's own texture, wherever it is held. No level is implicit, so any control flow may call this.

// The batch's slots, then its material's textures.
layout(set = 0, binding = 1) uniform sampler2D gessoImages[MAX_TEXTURE_SLOTS + MAX_MATERIAL_TEXTURES];
layout(set = 0, binding = 2) uniform sampler2DArray gessoAtlas;

// A host's image may hold other than premultiplied gamma values. The renderer then adds a feature of its own.
const uint FEATURE_FORMS = 0x40000000;
const int FORM_BITS = 4;
const uint FORM_OPAQUE = 1;
const uint FORM_STRAIGHT = 2;
const uint FORM_LINEAR = 4;

vec4 gessoConvert(vec4 texel, uint forms, int index) {
    uint form = (FEATURES & FEATURE_FORMS) == 0u || index < 0 ? 0u : bitfieldExtract(forms, FORM_BITS * index, FORM_BITS);
    if (form == 0u) {
        return texel;
    }
    texel = clamp(texel, 0.0, 1.0);
    texel.a = (form & FORM_OPAQUE) != 0u ? 1.0 : texel.a;
    texel.rgb *= (form & FORM_STRAIGHT) != 0u ? texel.a : 1.0;
    if ((form & FORM_LINEAR) != 0u) {
        // The inverse of gessoToLinear.
        float weight = max(max(texel.a, 1e-6), max(texel.r, max(texel.g, texel.b)));
        vec3 linear = texel.rgb / weight;
        vec3 curved = 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055;
        texel.rgb = weight * mix(curved, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
    }
    return texel;
}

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
    return gessoConvert(texel, gessoBatch.slotForms, slot);
}

#undef SAMPLE_SLOT
