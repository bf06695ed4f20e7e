// The fragment stage's view of the draw buffer. Tables are aligned to 16 bytes, so it loads four words at a time.

layout(set = 0, binding = 0, std430) readonly buffer GessoDrawBuffer {
    uvec4 gessoRecords[];
};

uvec4 gessoParameterBits(int record) {
    return gessoRecords[gessoBatch.tables[PARAMETERS] / 4 + uint(record)];
}

vec4 gessoParameter(int record) {
    return uintBitsToFloat(gessoParameterBits(record));
}

// Takes an even word of a table.
uvec2 gessoPairAt(uint table, uint word) {
    uvec4 four = gessoRecords[(gessoBatch.tables[table] + word) / 4];
    return (word & 2u) == 0u ? four.xy : four.zw;
}

// The block of a material's values.
int gessoValues() {
    return HAS_CORNERS ? int(uint(gessoPaint.w) & ~BLENDS_CORNERS) : gessoPaint.w;
}

// The element's number, which only a material or a gradient of four corners is told.
uint gessoElement() {
    return HAS_MATERIAL ? gessoParameterBits(gessoValues()).x : uint(gessoPaint.w) & ~BLENDS_CORNERS;
}

vec4 gessoRect() {
    return uintBitsToFloat(gessoRecords[gessoBatch.tables[RECTS] / 4 + gessoElement()]);
}

uvec4 gessoSpaceBits(int space, uint quarter) {
    return gessoRecords[(gessoBatch.tables[SPACES] + uint(space) * SPACES_WORDS) / 4 + quarter];
}
