// The vertex stage's part of a text: snapping, the copies under it, and telling which glyph a vertex shows.

// Returns the shift, in the node's units, that puts the anchor on a pixel. It is the same to the bit for every vertex.
vec2 snapShift(uint text, Plane plane, mat2 basis, vec2 position, int space) {
    float pixelSize = floatAt(text + 2);
    if (HAS_VIEWS && (plane.flags & PROJECTED) != 0) {
        return pixelSize > 0.0 && isUpright(plane) ? shiftToPixel(plane, vec2At(text)) : vec2(0.0);
    }
    vec2 anchor = basis * vec2At(text) + position;
    for (int left = MAX_CLIMB; left > 0 && pixelSize > 0.0 && space >= 0; left--) {
        uint at = spaceRecord(space);
        anchor = mat2(vec2At(at), vec2At(at + 3)) * anchor + vec2At(at + 9);
        space = int(words[at + 12]);
    }
    return (floor(anchor + 0.5 + SNAP_BIAS) - anchor) * pixelSize;
}

// Turns a vertex into its twin in the shadow or the outline, and returns how far that grows the glyph, and blurs it.
vec2 makeUnderlay(inout Vertex vertex, uint copy, uint text) {
    uint shadow = text + PARAMETERS_WORDS;
    uint outline = shadow + PARAMETERS_WORDS;
    bool isShadow = copy == COPY_SHADOW;
    vec3 offsetAndBlur = isShadow ? vec3At(shadow) : vec3(0.0);
    vertex.position.xy += offsetAndBlur.xy;
    vertex.color = withAlphaOf(words[isShadow ? shadow + 3 : outline + 1], vertex.color);
    return vec2(floatAt(outline), offsetAndBlur.z);
}

uint glyphKind(vec2 uv) {
    return uint(max(floor((1.5 - uv.x) / 2.0), 0.0));
}

uint withoutRole(uint kind) {
    return kind & ~(GLYPH_FILL_ONLY | GLYPH_UNDERLAY_ONLY);
}

// Only a field can be outlined, and only a grey picture casts a shadow. Colours leave both to a quad of their own.
bool showsIn(uint kind, uint copy) {
    if (copy < COPY_SHADOW) {
        return (kind & GLYPH_UNDERLAY_ONLY) == 0;
    }
    return (kind & GLYPH_FILL_ONLY) == 0 && withoutRole(kind) >= (copy == COPY_SHADOW ? GLYPH_BITMAP : GLYPH_FIELD);
}

// Has an underlay leave out what a translucent glyph would let it show through. Takes the glyph's colour, with its tint.
void passUnderlay(uint copy, uint text, uint primitive, vec4 above) {
    float hidden = COVERS ? above.a : 0.0;
    bool isShadow = copy == COPY_SHADOW;

    // A shadow reads the glyph at an offset, and only a quad says where the glyph's picture ends.
    if (hidden < 1.0 && (!isShadow || isQuad(primitive))) {
        uint shadow = text + PARAMETERS_WORDS;
        uint outline = shadow + PARAMETERS_WORDS;
        vec4 between = isShadow && floatAt(outline) > 0.0 ? gessoUnpack(words[outline + 1]) : vec4(0.0);
        gessoPaint.z = int(isShadow ? PAINTS_SHADOW : PAINTS_OUTLINE);
        gessoDetails.x = packUnorm4x8(vec4(hidden, gessoLightness(above), between.a, gessoLightness(between)));
        if (isShadow) {
            gessoDetails.y = packSnorm2x16(vec2At(shadow) / quadSize(primitive));
        }
    }
}

// Replaces the element's paint by the glyph's.
void passGlyph(uint kind, vec2 uv, uint primitive, vec2 spread) {
    uint layer = uint(max(floor((uv.y + 0.5) / 2.0), 0.0));
    vec2 toImage = vec2(2.0 * float(kind), -2.0 * float(layer));
    gessoPoint.xy = uv + toImage;

    // With multisampling, a pixel's centre can lie outside the quad, and there are other glyphs there.
    gessoUvRect = vec4(0.0, 0.0, 1.0, 1.0);
    if (isQuad(primitive)) {
        gessoUvRect = uintBitsToFloat(uvec4At(quadOf(primitive) + 4)) + toImage.xyxy;
    }
    bool colored = kind == GLYPH_COLOR;
    uint range = withoutRole(kind) >= GLYPH_FIELD ? withoutRole(kind) : 0u;
    gessoTile = vec4(vec2(ATLAS_SIZE), colored ? vec2(0.0) : spread);
    gessoPaint.xy = ivec2(colored ? ATLAS_SLOT : GLYPH_SLOT, range << RANGE_SHIFT | layer);
}
