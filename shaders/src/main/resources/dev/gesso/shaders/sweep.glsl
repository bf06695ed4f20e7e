// The vertex stage's part of a radial fill's cut.

// Where the ray's end stops short of the quarter's second axis. Beyond that axis may lie the start of the fill.
const float SWEEP_LIMIT = 0.004;

// Returns whether a primitive's vertices differ only in position and uv. Sliding one would stretch anything else.
bool canSlide(uint primitive, uint channels) {
    if (lowBits(primitive, CELL_SHIFT) != KIND_PAIR) {
        return true;
    }
    uint record = recordOf(primitive);
    uvec4 at = record + uvec4At(record) + 4;
    return channels == 0 && uvec3(words[at.x]) == uvec3(words[at.y], words[at.z], words[at.w]);
}

// Slides the vertex at the ray's end further round the quarter, so that the pixels just past the ray are shaded too.
void widenSweep(inout Vertex vertex, uint block) {
    GessoCut cut = gessoCutOf(vec4At(block), vec4At(block + 4), vec4At(block + 8));
    vec2 at;
    if (gessoFindInQuarter(cut, vec4(vertex.uv, vertex.position.xy), at)
            && abs(dot(at, gessoCutNormal(cut))) < CUT_TOLERANCE
            && max(at.x, at.y) > 1.0 - CUT_TOLERANCE) {
        vec2 slide = at.x > 1.0 - 0.25 * CUT_TOLERANCE ? vec2(0.0, 0.5) : vec2(-clamp(at.x - SWEEP_LIMIT, 0.0, 0.5), 0.0);
        vec4 shift = (cut.order * slide).xyxy * cut.extent;
        vertex.uv += shift.xy;
        vertex.position.xy += shift.zw;
    }
}
