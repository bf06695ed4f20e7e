// The vertex stage's part of a tiled sprite. A cell that repeats is one quad, whose uv runs on past the first tile. The
// fragment stage takes it back there.

struct Tiling {
    vec2 period;  // the uv of one tile, or 0 along an axis on which the cell does not repeat
    vec2 start;   // the position where the tiles start
    vec2 perUnit; // the change of uv
};

bool isTiles(uint primitive) {
    return HAS_TILES && lowBits(primitive, CELL_SHIFT) == KIND_TILES;
}

// Takes a vertex as a nine-slice has it.
Tiling repeatCell(inout Vertex vertex, uint primitive, uvec2 side) {
    uint inner = recordOf(primitive) + GEOMETRY_WORDS;
    uint cell = cellOf(primitive);
    vec2 period = vec2(equal(uvec2(cell / 3, cell % 3), uvec2(1))) * (vec2At(inner + 6) - vec2At(inner + 4));
    vec2 counts = vec2At(inner + 8);
    vertex.uv += vec2(side) * period * (counts - 1.0);
    return Tiling(period, vec2At(inner), period * counts / max(vec2At(inner + 2) - vec2At(inner), 1e-6));
}
