// What mesh modifiers have left to the vertex stage. Each function takes the word where the element's effects start.

void applyGradient(inout Vertex vertex, uint effects, uint element) {
    vec4 rect = vec4At(gessoBatch.tables[RECTS] + element * RECTS_WORDS);
    vec2 direction = vec2At(effects + 4);
    float span = dot(abs(direction), rect.zw);
    float fromCentre = dot(vertex.position.xy - rect.xy - 0.5 * rect.zw, direction);
    float fraction = span > 0.0 ? clamp(0.5 + fromCentre / span, 0.0, 1.0) : 0.5;
    vec4 blend = mix(unpackUnorm4x8(words[effects + 6]), unpackUnorm4x8(words[effects + 7]), fraction);
    vertex.color = packUnorm4x8(unpackUnorm4x8(vertex.color) * unpackUnorm4x8(packUnorm4x8(blend)));
}

void applyCorners(inout Vertex vertex, uint effects, uint element) {
    vec4 rect = vec4At(gessoBatch.tables[RECTS] + element * RECTS_WORDS);
    vertex.color = packUnorm4x8(unpackUnorm4x8(vertex.color) * gessoBlendCorners(uvec4At(effects + 4), rect, vertex.position.xy));
}

// Returns the greatest alpha that the owner's gradient leaves of a vertex's, anywhere within some lines.
uint greatestAlpha(Vertex vertex, mat4 lines, uint owner, uint effects, uint element) {
    uint greatest = 0;
    for (uint corner = 0; corner < 4; corner++) {
        Vertex probe = vertex;
        probe.position.xy = mix(vec2(lines[0].x, lines[1].x), vec2(lines[0].w, lines[1].w), bvec2(sideOf(corner)));
        if (HAS_GRADIENTS && (owner & HAS_GRADIENT) != 0) {
            applyGradient(probe, effects, element);
        } else if (HAS_CORNERS && (owner & HAS_CORNER_COLORS) != 0) {
            applyCorners(probe, effects, element);
        }
        greatest = max(greatest, probe.color & 0xFFu);
    }
    return greatest;
}

// Turns a vertex into its twin in one of the copies that a shadow or an outline puts behind the mesh.
void makeCopy(inout Vertex vertex, uint copy, uint effects) {
    vertex.position.xy += vec2At(effects) * vec2(copy <= 2 ? 1.0 : -1.0, (copy & 1u) == 1 ? 1.0 : -1.0);
    vertex.color = withAlphaOf(words[effects + 2], (words[effects + 3] & COPIES_MULTIPLY_ALPHA) != 0 ? vertex.color : 0xFFu);
}

// Returns the four lines across and up of a quad, a nine-slice or a linear fill, in rising order, then the u and the v at each.
mat4 linesOf(uint primitive, FillCell fill) {
    uint outer = recordOf(primitive);
    vec4 first = vec4(vec2At(outer), vec2At(outer + 4));
    vec4 last = vec4(vec2At(outer + 2), vec2At(outer + 6));
    if (isFill(primitive)) {
        first = fillCorner(primitive, fill, uvec2(0));
        last = fillCorner(primitive, fill, uvec2(1));
    }
    vec4 second = last;
    vec4 third = last;
    if (lowBits(primitive, CELL_SHIFT) == KIND_SLICE) {
        uint inner = outer + GEOMETRY_WORDS;
        second = vec4(vec2At(inner), vec2At(inner + 4));
        third = vec4(vec2At(inner + 2), vec2At(inner + 6));
    }
    bvec4 falls = lessThan(last.xyxy, first.xyxy);
    return transpose(mat4(mix(first, last, falls), mix(second, third, falls), mix(third, second, falls), mix(last, first, falls)));
}

// Turns a vertex into a corner of the halo, whose uv keeps the mesh's scale, since filtering goes by that. Returns false if the
// mesh has no area.
bool makeHalo(inout Vertex vertex, mat4 lines, uvec2 side, uint effects) {
    vec4 first = transpose(lines)[0];
    vec4 extent = transpose(lines)[3] - first;
    vec2 share = vec2(side) + (2.0 * vec2(side) - 1.0) * vec2At(effects) / max(extent.xy, 1e-6);
    vertex.position.xy = first.xy + share * extent.xy;
    vertex.uv = first.zw + share * extent.zw;
    vertex.color |= ~0xFFu;
    return min(extent.x, extent.y) > 0.0;
}
