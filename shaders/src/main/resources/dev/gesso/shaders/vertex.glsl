// Pulls one corner of one entry out of the draw buffer. An instance is a block of the draw order, and each
// four vertices are one of its entries.

#define VARYING out
#include "stages.glsl"
#include "primitives.glsl"
#include "views.glsl"
#include "spaces.glsl"
#include "edges.glsl"
#include "text.glsl"
#include "cuts.glsl"
#include "sweep.glsl"
#include "fills.glsl"
#include "tiles.glsl"
#include "effects.glsl"

// An entry whose corners all lie here has no area, and is off screen besides.
const vec4 NOWHERE = vec4(2.0, 2.0, 0.0, 1.0);

// Writes every output that this pipeline's fragment stage can read, so that no path through main leaves one undefined.
// VaryingsTest holds the two stages to that.
void clearOutputs() {
    gl_Position = NOWHERE;
    gessoColor = vec4(0.0);
    gessoPoint = vec4(0.0);
    gessoPaint = ivec4(WHITE_SLOT, 0, NO_PARAMETERS, NO_PARAMETERS);
    if (HAS_TEXTURES || HAS_TEXT || MEASURES_TEXTURES) {
        gessoUvRect = vec4(0.0);
    }
    if (HAS_ATLAS || HAS_TEXT || MEASURES_TEXTURES) {
        gessoTile = vec4(1.0);
    }
    if (HAS_CLIPS) {
        gessoClipPoint = vec3(0.0);
        gessoClips = ivec3(0);
        gessoClipRect = uvec4(0);
        gessoClipShape = uvec4(0);
    }
    if (HAS_SHAPES || HAS_TILES || HAS_UNDERLAYS || HAS_MATERIAL) {
        gessoDetails = uvec4(0);
    }
#ifdef GESSO_MATERIAL
    gessoUv1 = vec4(0.0);
    gessoUv2 = vec4(0.0);
    gessoUv3 = vec4(0.0);
    gessoNormal = vec3(0.0);
    gessoTangent = vec4(0.0);
#endif
}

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

void passPaint(uint record, uint shape) {
    ivec4 paint = ivec4(WHITE_SLOT, 0, shape, NO_PARAMETERS);
    if (HAS_TEXTURES || MEASURES_TEXTURES) {
        uint region = gessoBatch.tables[REGIONS] + words[record + 1] * REGIONS_WORDS;
        gessoUvRect = uintBitsToFloat(uvec4At(region));
        paint.x = slotOf(words[region + 4]);
        if (HAS_ATLAS || MEASURES_TEXTURES) {
            gessoTile = vec4(halves(words[region + 5]), halves(words[region + 6]));
            paint.y = int(words[region + 7]);
        }
    }
    if (HAS_MATERIAL) {
        paint.w = int(words[record + 3]);
    }
    gessoPaint = paint;
}

uint effectsOf(uint record) {
    return gessoBatch.tables[PARAMETERS] + words[record + 4] * PARAMETERS_WORDS;
}

void passVertex(Vertex vertex, vec4 tint) {
    gessoPoint = vec4(vertex.uv, vertex.position.xy);
#ifdef GESSO_MATERIAL
    gessoColor = gessoUnpack(vertex.color);
    gessoDetails.zw = uvec2(packUnorm2x16(tint.rg), packUnorm2x16(tint.ba));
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
    clearOutputs();

    uint inBlock = uint(gl_VertexIndex) / 4;
    uint position = uint(gl_InstanceIndex) * BLOCK_ENTRIES + inBlock;
    if (position < gessoBatch.start || position >= gessoBatch.end) {
        return;
    }
    uint block = words[gessoBatch.tables[BLOCKS] + uint(gl_InstanceIndex) * BLOCKS_WORDS];
    uint entry = gessoBatch.tables[ENTRIES] + (block * BLOCK_ENTRIES + inBlock) * ENTRIES_WORDS;
    uint primitive = words[entry + 1];
    if (drawsNothing(primitive)) {
        return;
    }

    uint owner = words[entry];
    uint element = lowBits(owner, COPY_SHIFT);
    uint record = gessoBatch.tables[ELEMENTS] + element * ELEMENTS_WORDS;
    uint corner = uint(gl_VertexIndex) % 4;
    Vertex vertex = fetchVertex(primitive, (owner & ~(HAS_GRADIENT | HAS_CORNER_COLORS)) >> CHANNELS_SHIFT, corner);
    FillCell fill = FillCell(vec4(0.0), 1.0, vec2(0.0), vec2(0.0));
    Tiling tiling = Tiling(vec2(0.0), vec2(0.0), vec2(0.0));
    if (isFill(primitive)) {
        fill = fillCell(primitive);
        vec4 point = fillCorner(primitive, fill, sideOf(corner));
        vertex.position.xy = point.xy;
        vertex.uv = point.zw;
    } else if (isTiles(primitive)) {
        tiling = repeatCell(vertex, primitive, sideOf(corner));
    }
    applyColor(vertex, element);
    Vertex beforeGradient = vertex;
    if (HAS_GRADIENTS && (owner & HAS_GRADIENT) != 0) {
        applyGradient(vertex, effectsOf(record), element);
    }
    uint copy = lowBits(owner, CHANNELS_SHIFT) >> COPY_SHIFT;
    bool hasCorners = HAS_CORNERS && (owner & HAS_CORNER_COLORS) != 0;
    if (hasCorners && copy != 0) {
        applyCorners(vertex, effectsOf(record), element);
    }
    uint textBlock = HAS_TEXT ? words[record + 5] : NO_PARAMETERS;
    uint text = gessoBatch.tables[PARAMETERS] + textBlock * PARAMETERS_WORDS;
    uint glyph = textBlock == NO_PARAMETERS ? GLYPH_NONE : glyphKind(vertex.uv);
    uint shape = HAS_SHAPES ? words[record + 2] : NO_PARAMETERS;
    uint shapeBlock = gessoBatch.tables[PARAMETERS] + shape * PARAMETERS_WORDS;
    bool isCut = HAS_CUTS && shape != NO_PARAMETERS && words[shapeBlock + 3] == SHAPE_CUT;
    bool isBox = HAS_BOXES && shape != NO_PARAMETERS && !isCut;
    vec2 boxSize = isBox ? abs(vec2At(shapeBlock)) : vec2(0.0);
    bool slides = isCut && canSlide(primitive, vertex.channels);
    if (slides) {
        widenSweep(vertex, shapeBlock);
    }
    Vertex original = vertex;
    vec2 spread = vec2(0.0);
    bool inHalo = false;
    mat4 lines = mat4(0.0);
    if ((HAS_TEXT && !showsIn(glyph, copy)) || (HAS_FILLS && fill.share <= 0.0)) {
        return;
    }
    if (HAS_TEXT && copy >= COPY_SHADOW) {
        spread = makeUnderlay(vertex, copy, text);
    } else if (copy != 0) {
        uint effects = effectsOf(record);
        inHalo = (words[effects + 3] & COPIES_ARE_HALO) != 0;
        if (!inHalo) {
            makeCopy(vertex, copy, effects);
        } else if (!HAS_MATERIAL || cellOf(primitive) != 0) {
            // A pipeline that stands in for the material's has nothing to draw in a halo.
            return;
        } else {
            lines = linesOf(primitive, fill);
            vertex.color = greatestAlpha(beforeGradient, lines, owner, effects, element);
            if (!makeHalo(vertex, lines, sideOf(corner), effects)) {
                return;
            }
        }
    }
    vec4 screen = vec4(vertex.position.xy, 0.0, 1.0);
    vec4 fringe = vec4(0.0);
    Plane plane = Plane(vec4(0.0), mat2x4(0.0), 0);
    vec4 tint = vec4(1.0);
    if (!DRAWS_MASK) {
        uint space = words[record];
        tint = gessoUnpack(words[gessoBatch.tables[TINTS] + element * TINTS_WORDS])
            * inheritedAlpha(int(space & NUMBER_BITS));
        uint turn = gessoBatch.tables[BASES] + element * BASES_WORDS;
        mat2 basis = mat2(vec2At(turn), vec2At(turn + 2));
        vec2 origin = vec2At(gessoBatch.tables[POSITIONS] + element * POSITIONS_WORDS);
        if (HAS_VIEWS || HAS_SNAPPING || isBox) {
            plane = findPlane(basis, origin, int(space & NUMBER_BITS));
        }
        if ((isBox && needsFringe(plane)) || (HAS_VIEWS && (plane.flags & PROJECTED) != 0 && withoutRole(glyph) >= GLYPH_FIELD)) {
            fringe = fringeOf(plane, vertex.position.xy, primitive, corner);
        }
        vec3 point = vertex.position + vec3(fringe.xy, 0.0);
        if (textBlock != NO_PARAMETERS) {
            point.xy += snapShift(text, plane, basis, origin, int(space & NUMBER_BITS));
        } else if (isBox) {
            if (isAligned(plane) && min(boxSize.x, boxSize.y) > 0.0) {
                fringe.zw += alignBox(plane, vertex, vertex.uv + fringe.zw, vec4At(shapeBlock + 4), boxSize);
            }
        } else if (HAS_SNAPPING && (plane.flags & SNAPPED) != 0 && isUpright(plane)) {
            vec2 shift = shiftToPixel(plane, vertex.position.xy);
            point.xy += shift;
            if (HAS_TILES) {
                // Tiles keep their size, and the last takes up the difference.
                vec2 start = tiling.start + vertex.position.xy - original.position.xy;
                vertex.uv += (shift - shiftToPixel(plane, start)) * tiling.perUnit;
            }
        }
        point = vec3(basis * point.xy + origin, point.z * uintBitsToFloat(words[turn + 4]));
        if (tint.a == 0.0 || !toScreen(point, space, screen)) {
            return;
        }
    }
    gl_Position = vec4(screen.xy * gessoBatch.toDevice.xy + screen.w * gessoBatch.toDevice.zw, screen.zw);
    passVertex(vertex, tint);
    passPaint(record, isCut ? shape | PAINTS_CUT | (slides ? CUT_WIDENED : 0u) : shape);
    if (HAS_SHAPES) {
        gessoDetails.xy = floatBitsToUint(isBox ? boxSize : vertex.position.xy - original.position.xy);
    }
    if (HAS_CUTS && fill.share < 1.0) {
        gessoPaint.z = int(PAINTS_RAY);
        gessoDetails.xy = rayLine(primitive, fill, vertex.position.xy - original.position.xy);
    } else if (isTiles(primitive)) {
        gessoPaint.z = int(PAINTS_TILES | ((primitive >> OFFSET_SHIFT) + GEOMETRY_WORDS + 4));
        gessoDetails.xy = floatBitsToUint(tiling.period);
    }
    if (HAS_TEXT && glyph != GLYPH_NONE) {
        passGlyph(glyph, vertex.uv, primitive, spread);
    }
    if (HAS_UNDERLAYS && copy >= COPY_SHADOW) {
        passUnderlay(copy, text, primitive, gessoUnpack(original.color) * tint);
    }
    if (hasCorners && copy == 0) {
        gessoPaint.w = int(BLENDS_CORNERS | (HAS_MATERIAL ? words[record + 3] : element));
    }
    if (HAS_VIEWS || HAS_BOXES) {
        gessoPoint += fringe.zwxy;
    }
    if (HAS_VIEWS || HAS_SNAPPING) {
        gessoPaint.y |= int(plane.flags);
    }
#ifdef GESSO_MATERIAL
    if (inHalo) {
        gessoPaint.y |= int(IN_HALO);
        gessoUv1 = lines[0];
        gessoUv2 = lines[1];
        gessoUv3 = lines[2];
        gessoTangent = lines[3];
    }
#endif
}
