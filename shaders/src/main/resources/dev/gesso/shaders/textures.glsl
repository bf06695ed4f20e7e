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

const float ANY_LEVEL = 32.0;
const float MAX_EDGE_TAPS = 4.0; // along each axis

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

vec4 gessoSampleAtlas(vec2 at) {
    uint layer = uint(gessoPaint.y);
    // In texels the limits are exact, so rounding cannot let a neighbour in.
    vec2 texel = clamp(at * gessoTile.xy, vec2(0.5), gessoTile.xy - 0.5);
    texel = (layer & NEAREST) != 0 ? floor(texel) + 0.5 : texel;
    return textureLod(gessoAtlas, vec3((gessoTile.zw + texel) / float(ATLAS_SIZE), layer & NUMBER_BITS), 0.0);
}

// Indexing samplers by a variable is an optional feature, so each slot has a branch, and specialization removes
// those that the pipeline does not use.
#define IF_SLOT(i, action) if (TEXTURE_SLOTS > i && gessoPaint.x == i) { action(gessoImages[i]); }
#define IN_OWN_SLOT(action) IF_SLOT(0, action) IF_SLOT(1, action) IF_SLOT(2, action) IF_SLOT(3, action) \
    IF_SLOT(4, action) IF_SLOT(5, action) IF_SLOT(6, action) IF_SLOT(7, action)
#define SAMPLE(image) texel = textureLod(image, gessoFlip(uv), level)
#define SAMPLE_WHOLE(image) texel = textureGrad(image, gessoFlip(uv), uvPerPixel[0], uvPerPixel[1])
#define MEASURE(image) size = textureQueryLevels(image) > 1 ? vec2(textureSize(image, 0)) : size

vec4 gessoSampleSlot(vec2 uv, float level) {
    vec4 texel = vec4(1.0);
    IN_OWN_SLOT(SAMPLE)
    return texel;
}

// For a mipmapped image that is shown whole, and so has no neighbours to keep out.
vec4 gessoSampleWhole(vec2 uv, mat2 uvPerPixel) {
    vec4 texel = vec4(1.0);
    IN_OWN_SLOT(SAMPLE_WHOLE)
    return texel;
}

// The size of the element's image if it has mipmaps, or else one texel.
vec2 gessoMipmappedSize() {
    vec2 size = vec2(1.0);
    IN_OWN_SLOT(MEASURE)
    return size;
}

#undef IF_SLOT
#undef IN_OWN_SLOT
#undef SAMPLE
#undef SAMPLE_WHOLE
#undef MEASURE

vec2 gessoClampToSprite(vec2 uv) {
    return min(max(uv, gessoUvRect.xy), gessoUvRect.zw);
}

// The coarsest level at which a sample holds nothing from outside the sprite. Where a level's texels are w of the
// first level's wide, a sample draws on what is less than 2w - 1 away: w by its own filter, and the rest by those that
// made the level, whether or not the sizes halved evenly.
float gessoCleanLevel(vec2 uv, vec2 size) {
    vec2 widest = 1.0 + 0.5 * size * min(uv - gessoUvRect.xy, gessoUvRect.zw - uv);
    vec2 level = vec2(findMSB(ivec2(size / ceil(size / widest))));
    bvec2 spansTexture = greaterThan((gessoUvRect.zw - gessoUvRect.xy) * size, size - 1.5);
    level = mix(level, vec2(ANY_LEVEL), spansTexture);
    return max(min(level.x, level.y), 0.0);
}

// Coarse levels mix a sprite with its neighbours on the page. So near its edges, a pixel is the mean of several samples
// from finer levels, spread over the part of the sprite that it covers. Elsewhere it is one sample.
vec4 gessoSamplePart(vec2 uv, mat2 uvPerPixel) {
    vec2 size = gessoMipmappedSize();
    float level = log2(max(max(length(uvPerPixel[0] * size), length(uvPerPixel[1] * size)), 1.0));
    vec2 corner = uv;
    vec2 stride = vec2(0.0);
    vec2 taps = vec2(1.0);
    if (level > gessoCleanLevel(uv, size)) {
        vec2 reach = 0.5 * sqrt(uvPerPixel[0] * uvPerPixel[0] + uvPerPixel[1] * uvPerPixel[1]);
        corner = max(uv - reach, gessoUvRect.xy - 0.5 / size);
        vec2 covered = min(uv + reach, gessoUvRect.zw + 0.5 / size) - corner;
        taps = clamp(floor(covered * size + 0.5), 1.0, MAX_EDGE_TAPS);
        stride = covered / taps;
        level = log2(max(max(stride.x * size.x, stride.y * size.y), 1.0));
    }
    vec4 sum = vec4(0.0);
    // One loop that tests at its end, since a CPU driver runs the body once more before it leaves any other kind.
    vec2 cell = vec2(0.5);
    do {
        vec2 tap = gessoClampToSprite(corner + stride * cell);
        sum += gessoSampleSlot(tap, min(level, gessoCleanLevel(tap, size)));
        cell = cell.x + 1.0 < taps.x ? vec2(cell.x + 1.0, cell.y) : vec2(0.5, cell.y + 1.0);
    } while (cell.y < taps.y);
    return sum / (taps.x * taps.y);
}

vec4 gessoSampleTexture(vec2 uv, mat2 uvPerPixel) {
    vec2 inside = gessoClampToSprite(uv);
    vec4 texel;
    if (HAS_MIPMAPPED_PARTS) {
        texel = gessoSamplePart(inside, uvPerPixel);
    } else if (HAS_MIPMAPS) {
        texel = gessoSampleWhole(inside, uvPerPixel);
    } else {
        texel = gessoSampleSlot(inside, 0.0);
    }
    if (HAS_ATLAS && gessoPaint.x == ATLAS_SLOT) {
        texel = gessoSampleAtlas(gessoFlip(inside));
    }
    return gessoConvert(texel, gessoBatch.slotForms, gessoPaint.x);
}
