// Pulls one corner of one entry out of the draw buffer. An instance is a block of the draw order, and each
// four vertices are one of its entries.

#define VARYING out
#include "stages.glsl"
#include "primitives.glsl"
#include "views.glsl"
#include "spaces.glsl"
#include "edges.glsl"
#include "text.glsl"

// An entry whose corners all lie here has no area, and is off screen besides.
const vec4 NOWHERE = vec4(2.0, 2.0, 0.0, 1.0);

#ifdef GESSO_MATERIAL
const bool HAS_MATERIAL = true;
#else
const bool HAS_MATERIAL = false;
#endif

int slotOf(uint image) {
    int found = image == ATLAS_IMAGE ? ATLAS_SLOT : WHITE_SLOT;
    for (int i = 0; i < TEXTURE_SLOTS; i++) {
        found = gessoBatch.images[i] == image ? i : found;
    }
    return image == NO_IMAGE ? WHITE_SLOT : found;
}

vec2 halves(uint word) {
    return vec2(word & 0xFFFFu, word >> 16);
}

void passPaint(uint record) {
    ivec4 paint = ivec4(WHITE_SLOT, 0, NO_PARAMETERS, NO_PARAMETERS);
    if (TEXTURE_SLOTS > 0 || HAS_ATLAS || HAS_MATERIAL) {
        uint region = gessoBatch.tables[REGIONS] + words[record + 5] * REGIONS_WORDS;
        gessoUvRect = uintBitsToFloat(uvec4At(region));
        paint.x = slotOf(words[region + 4]);
        if (HAS_ATLAS || HAS_MATERIAL) {
            gessoTile = vec4(halves(words[region + 5]), halves(words[region + 6]));
            paint.y = int(words[region + 7]);
        }
    }
    if (HAS_BOXES) {
        paint.z = int(words[record + 6]);
    }
    if (HAS_MATERIAL) {
        paint.w = int(words[record + 7]);
    }
    gessoPaint = paint;
}

void passVertex(Vertex vertex, vec4 tint) {
    gessoPoint = vec4(vertex.uv, vertex.position.xy);
#ifdef GESSO_MATERIAL
    gessoColor = gessoUnpack(vertex.color);
    gessoTint = tint;
    takeChannel(vertex, 1); // z
    gessoUv1 = takeChannel(vertex, 4);
    gessoUv2 = takeChannel(vertex, 4);
    gessoUv3 = takeChannel(vertex, 4);
    gessoNormal = takeChannel(vertex, 3).xyz;
    gessoTangent = takeChannel(vertex, 4);
#else
    gessoColor = gessoUnpack(vertex.color) * tint;
#endif
}

void main() {
    gl_Position = NOWHERE;

    uint inBlock = uint(gl_VertexIndex) / 4;
    uint position = uint(gl_InstanceIndex) * BLOCK_ENTRIES + inBlock;
    if (position < gessoBatch.start || position >= gessoBatch.end) {
        return;
    }
    uint block = words[gessoBatch.tables[BLOCKS] + uint(gl_InstanceIndex) * BLOCKS_WORDS];
    uint entry = gessoBatch.tables[ENTRIES] + (block * BLOCK_ENTRIES + inBlock) * ENTRIES_WORDS;
    uint primitive = words[entry + 1];
    if (lowBits(primitive, CELL_SHIFT) == KIND_NONE) {
        return;
    }

    uint owner = words[entry];
    uint element = lowBits(owner, COPY_SHIFT);
    uint record = gessoBatch.tables[ELEMENTS] + element * ELEMENTS_WORDS;
    uint corner = uint(gl_VertexIndex) % 4;
    Vertex vertex = fetchVertex(primitive, owner >> CHANNELS_SHIFT, corner);
    uint copy = lowBits(owner, CHANNELS_SHIFT) >> COPY_SHIFT;
    uint textBlock = HAS_TEXT ? words[record + 9] : NO_PARAMETERS;
    uint text = gessoBatch.tables[PARAMETERS] + textBlock * PARAMETERS_WORDS;
    uint glyph = textBlock == NO_PARAMETERS ? GLYPH_NONE : glyphKind(vertex.uv);
    vec2 spread = vec2(0.0);
    if (HAS_TEXT && copy >= COPY_SHADOW) {
        if (!hasUnderlay(glyph, copy)) {
            return;
        }
        spread = makeUnderlay(vertex, copy, text);
    } else if (copy != 0) {
        makeCopy(vertex, copy, words[record + 8]);
    }
    vec4 screen = vec4(vertex.position.xy, 0.0, 1.0);
    vec4 fringe = vec4(0.0);
    Plane plane = Plane(vec4(0.0), mat2x4(0.0), 0);
    vec4 tint = vec4(1.0);
    if (!DRAWS_MASK) {
        uint space = words[record + 4];
        tint = gessoUnpack(words[gessoBatch.tables[TINTS] + element * TINTS_WORDS])
            * inheritedAlpha(int(space & NUMBER_BITS));
        mat2 basis = mat2(vec2At(record), vec2At(record + 2));
        vec2 origin = vec2At(gessoBatch.tables[POSITIONS] + element * POSITIONS_WORDS);
        uint box = HAS_BOXES ? words[record + 6] : NO_PARAMETERS;
        if (HAS_VIEWS || HAS_SNAPPING) {
            plane = findPlane(basis, origin, int(space & NUMBER_BITS));
        }
        if (HAS_VIEWS && (plane.flags & PROJECTED) != 0 && (box != NO_PARAMETERS || glyph >= GLYPH_FIELD)) {
            fringe = fringeOf(plane, vertex.position.xy, primitive, corner);
        }
        vec3 point = vertex.position + vec3(fringe.xy, 0.0);
        if (textBlock != NO_PARAMETERS) {
            point.xy += snapShift(text, plane, basis, origin, int(space & NUMBER_BITS));
        } else if (HAS_SNAPPING && (plane.flags & SNAPPED) != 0 && isUpright(plane)) {
            point.xy += snapVertex(plane, vertex, box);
        }
        point.xy = basis * point.xy + origin;
        if (tint.a == 0.0 || !toScreen(point, space, screen)) {
            return;
        }
    }
    gl_Position = vec4(screen.xy * gessoBatch.toDevice.xy + screen.w * gessoBatch.toDevice.zw, screen.zw);
    passVertex(vertex, tint);
    passPaint(record);
    if (glyph != GLYPH_NONE) {
        passGlyph(glyph, vertex.uv, primitive, spread);
    }
    if (HAS_VIEWS || HAS_SNAPPING) {
        gessoPoint += fringe.zwxy;
        gessoPaint.y |= int(plane.flags);
    }
}
