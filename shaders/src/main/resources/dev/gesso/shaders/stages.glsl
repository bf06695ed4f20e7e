// What the two stages share. Each defines VARYING, as out or in, before it includes this.
//
// A material is compiled below the fragment stage's code, with GESSO_MATERIAL defined. Functions and variables that
// it can see start with "gesso", so that a slip in it is an error, and not a use of one of them.

#include "layout.glsl"

const int OUTPUT_GAMMA = 0;
const int OUTPUT_LINEAR = 1;
const int OUTPUT_SOFT_MASK = 2;
const int OUTPUT_HARD_MASK = 3;

// How many of the batch's texture slots this pipeline samples.
layout(constant_id = 0) const int TEXTURE_SLOTS = 1;

// The FEATURE_ bits. Code for the others is specialized away.
layout(constant_id = 1) const uint FEATURES = 0;

layout(constant_id = 2) const int OUTPUT = OUTPUT_GAMMA;

// Whether this pipeline stands in for a material that did not compile.
layout(constant_id = 3) const bool BROKEN = false;

// Whether the blend mode lets what is drawn hide what lies behind it, as far as its alpha goes.
layout(constant_id = 4) const bool COVERS = true;

#ifdef GESSO_MATERIAL
const bool HAS_MATERIAL = true;
#else
const bool HAS_MATERIAL = false;
#endif

// A mask's tile is drawn in its graphic's own coordinates, so a general pipeline has no use for clips there.
const bool DRAWS_MASK = OUTPUT >= OUTPUT_SOFT_MASK;
const bool HAS_ATLAS = (FEATURES & FEATURE_ATLAS) != 0u;
const bool HAS_MIPMAPS = (FEATURES & FEATURE_MIPMAPS) != 0u;
const bool HAS_MIPMAPPED_PARTS = (FEATURES & FEATURE_MIPMAPPED_PARTS) != 0u && HAS_MIPMAPS;
const bool HAS_BOXES = (FEATURES & FEATURE_BOXES) != 0u;
const bool HAS_TEXT = (FEATURES & FEATURE_TEXT) != 0u;
const bool HAS_CLIPS = (FEATURES & FEATURE_CLIPS) != 0u && !DRAWS_MASK;
const bool HAS_MASKS = (FEATURES & FEATURE_MASKS) != 0u;
const bool HAS_NESTED_CLIPS = (FEATURES & FEATURE_NESTED_CLIPS) != 0u;
const bool HAS_VIEWS = (FEATURES & FEATURE_VIEWS) != 0u;
const bool HAS_SNAPPING = (FEATURES & FEATURE_SNAPPING) != 0u;
const bool HAS_UNDERLAYS = (FEATURES & FEATURE_UNDERLAYS) != 0u && HAS_TEXT;
const bool HAS_CUTS = (FEATURES & FEATURE_CUTS) != 0u;
const bool HAS_TILES = (FEATURES & FEATURE_TILES) != 0u;
const bool HAS_FILLS = (FEATURES & FEATURE_FILLS) != 0u;
const bool HAS_GRADIENTS = (FEATURES & FEATURE_GRADIENTS) != 0u;
const bool HAS_CORNERS = (FEATURES & FEATURE_CORNERS) != 0u;
const bool HAS_SHAPES = HAS_BOXES || HAS_CUTS;
const bool HAS_TEXTURES = TEXTURE_SLOTS > 0 || HAS_ATLAS;

// Whether the fragment stage needs the size of any texture, and not only of those in the atlas.
const bool MEASURES_TEXTURES = HAS_MATERIAL || OUTPUT == OUTPUT_HARD_MASK;

layout(push_constant, std430) uniform GessoBatch {
    vec4 toDevice;            // scale, then offset: from pixels, or from a mask's own units
    uint tables[TABLE_COUNT]; // where each starts, in words
    uint start;
    uint end;
    uint images[MAX_TEXTURE_SLOTS];
    uint slotForms;           // for each image, FORM_BITS that say how to convert its texels
    uint materialForms;
} gessoBatch;

const int WHITE_SLOT = -1;
const int ATLAS_SLOT = -2;

// For a glyph, gessoPaint.y is its field's range << RANGE_SHIFT | layer, and gessoTile.zw its outline's width and its blur.
const int GLYPH_SLOT = -3;
const uint RANGE_SHIFT = 16;

// Flags in gessoPaint.y: the element's canvas is pixel-perfect; it has a camera; this is its halo.
const uint SNAPPED = 0x20000000;
const uint PROJECTED = 0x40000000;
const uint IN_HALO = 0x80000000u;

// Flags in gessoPaint.z, above a block of PARAMETERS. With none of them, the block is a box. An underlay has no block.
const uint BLOCK_BITS = 0x03FFFFFF;
const uint PAINTS_TILES = 0x04000000; // in place of a block, the word in GEOMETRY where the uv of the first tile is
const uint PAINTS_RAY = 0x08000000;   // with no block
const uint PAINTS_CUT = 0x10000000;
const uint PAINTS_OUTLINE = 0x20000000;
const uint PAINTS_SHADOW = 0x40000000;
const uint CUT_WIDENED = 0x80000000u; // the mesh reaches past the ray

// A flag in gessoPaint.w: a gradient of four corners applies. Below it lie the material's values, or without a material the element.
const uint BLENDS_CORNERS = 0x40000000;

// Keeps rounding noise from deciding where a point goes that lies midway between pixels, as a centred one often does.
const float SNAP_BIAS = 1.0 / 128.0;

// The same for an edge that is to end where an image's would. Rasterizers round a vertex to 1/256 of a pixel, and give a
// pixel whose centre lies on an edge to what is on the right of that edge, or below it.
const float RASTER_BIAS = 1.0 / 512.0;

// Under a camera, what spans fewer pixels than this keeps smooth sides. Far away, it would flicker in size as it drifts.
const float LEAST_ALIGNED_PIXELS = 8.0;

// With gl_Position, these fill the 64 components that Vulkan guarantees. A pipeline passes only those that its
// features need: see clearOutputs in vertex.glsl.
layout(location = 0) VARYING vec4 gessoColor;           // premultiplied; tinted already, unless there is a material
layout(location = 1) VARYING vec4 gessoPoint;           // uv, then the position in the node's units
layout(location = 2) flat VARYING vec4 gessoUvRect;     // minimum, then maximum
layout(location = 3) flat VARYING vec4 gessoTile;       // the texture's size, then its origin in the atlas, in texels
layout(location = 4) flat VARYING ivec4 gessoPaint;     // slot; the region's layer; the element's shape and values
layout(location = 5) VARYING vec3 gessoClipPoint;       // in the space of the innermost clip
layout(location = 6) flat VARYING ivec3 gessoClips;     // steps to the outermost; the innermost's space and record
layout(location = 7) flat VARYING uvec4 gessoClipRect;  // its first two records, so that a lone rect reads no buffer
layout(location = 8) flat VARYING uvec4 gessoClipShape;

// Two floats, which are a box's size, a cut's offset or the uv of one tile. For a fill's ray, its normal in 16-bit shares, and how
// far along that it lies. For an underlay, the alpha and lightness of the fill and of the outline
// above it in four bytes, and a shadow's offset in 16-bit shares of its quad. Then, with a material, the tint in 16-bit
// channels: premultiplied, with the groups' alpha.
layout(location = 9) flat VARYING uvec4 gessoDetails;

// A halo has no channels, and has the lines of its mesh in the four of these that are a vec4.
#ifdef GESSO_MATERIAL
layout(location = 10) VARYING vec4 gessoUv1;
layout(location = 11) VARYING vec4 gessoUv2;
layout(location = 12) VARYING vec4 gessoUv3;
layout(location = 13) VARYING vec3 gessoNormal;
layout(location = 14) VARYING vec4 gessoTangent;
#endif

#undef VARYING

vec4 premultiply(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

float gessoLightness(vec4 premultiplied) {
    return dot(premultiplied.rgb, vec3(0.3, 0.59, 0.11)) / max(premultiplied.a, 1e-12);
}

// Whether a box's left and right sides, and its top and bottom, are straight anywhere. Radii go clockwise from the top left.
bvec2 gessoStraightSides(vec2 size, vec4 radii) {
    return greaterThan(size.yx, 1.01 * min(radii.xx + radii.wy, radii.yw + radii.zz));
}

// Blends four colours, clockwise from the lower left, at a point of a rect. The result is not premultiplied, and has alpha first.
vec4 gessoBlendCorners(uvec4 colors, vec4 rect, vec2 point) {
    vec2 share = mix(vec2(0.5), clamp((point - rect.xy) / max(rect.zw, 1e-20), 0.0, 1.0), greaterThan(rect.zw, vec2(0.0)));
    vec4 bottom = mix(unpackUnorm4x8(colors.x), unpackUnorm4x8(colors.w), share.x);
    return mix(bottom, mix(unpackUnorm4x8(colors.y), unpackUnorm4x8(colors.z), share.x), share.y);
}

// Takes 0xRRGGBBAA, and premultiplies.
vec4 gessoUnpack(uint rgba) {
    return premultiply(unpackUnorm4x8(rgba).wzyx);
}
