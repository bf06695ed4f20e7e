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

// Takes an even word.
vec2 gessoGeometryPair(uint word) {
    uvec4 four = gessoRecords[(gessoBatch.tables[GEOMETRY] + word) / 4];
    return uintBitsToFloat((word & 2u) == 0u ? four.xy : four.zw);
}

uvec4 gessoSpaceBits(int space, uint quarter) {
    return gessoRecords[(gessoBatch.tables[SPACES] + uint(space) * SPACES_WORDS) / 4 + quarter];
}
