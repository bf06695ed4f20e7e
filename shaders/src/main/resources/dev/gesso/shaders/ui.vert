#version 450

// Pulls one corner of one entry out of the draw buffer. An instance is a block of the draw order, and each
// four vertices are one of its entries.

#define VARYING out
#include "layout.glsl"
#include "stages.glsl"

layout(set = 0, binding = 0, std430) readonly buffer DrawBuffer {
    uint words[];
};

layout(push_constant, std430) uniform Batch {
    uint tables[TABLE_COUNT]; // where each starts, in words
    vec2 clipPerPixel;
    uint start;
    uint end;
    uint textures[MAX_TEXTURE_SLOTS];
} batch;

// An entry whose corners all lie here has no area, and is off screen besides.
const vec4 NOWHERE = vec4(2.0, 2.0, 0.0, 1.0);

const uint Z_CHANNEL = 1;

struct Vertex {
    vec3 position;
    vec2 uv;
    uint color;
};

float floatAt(uint word) {
    return uintBitsToFloat(words[word]);
}

vec2 vec2At(uint word) {
    return vec2(floatAt(word), floatAt(word + 1));
}

vec3 vec3At(uint word) {
    return vec3(vec2At(word), floatAt(word + 2));
}

uint lowBits(uint value, uint count) {
    return value & ((1u << count) - 1u);
}

vec4 unpackColor(uint rgba) {
    return unpackUnorm4x8(rgba).wzyx;
}

// Picks where two of the four grid lines each way cross: 0 and 3 are the outer quad's edges, 1 and 2 the inner's.
// Cells that touch read the same words, so they leave no crack.
Vertex gridVertex(uint quad, uvec2 line) {
    uvec2 inner = (line ^ (line >> 1)) & 1u;
    uvec2 at = quad + inner * GEOMETRY_WORDS + (line & 2u) + uvec2(0, 1);
    return Vertex(
        vec3(floatAt(at.x), floatAt(at.y), 0.0), vec2(floatAt(at.x + 4), floatAt(at.y + 4)), words[quad + 8]);
}

Vertex fetchVertex(uint primitive, uint channels, uint corner) {
    uint kind = lowBits(primitive, CELL_SHIFT);
    uint record = batch.tables[GEOMETRY] + (primitive >> OFFSET_SHIFT);
    if (kind == KIND_PAIR) {
        uint vertex = record + words[record + corner];
        float z = 0.0;
        if ((channels & Z_CHANNEL) != 0) {
            z = floatAt(vertex + VERTEX_WORDS);
        }
        return Vertex(vec3(vec2At(vertex), z), vec2At(vertex + 2), words[vertex + 4]);
    }
    uvec2 side = uvec2(corner >> 1, (corner ^ (corner >> 1)) & 1u);
    uint cell = lowBits(primitive, OFFSET_SHIFT) >> CELL_SHIFT;
    return gridVertex(record, kind == KIND_QUAD ? side * 3u : uvec2(cell / 3, cell % 3) + side);
}

uint spaceRecord(int space) {
    return batch.tables[SPACES] + uint(space) * SPACES_WORDS;
}

vec2 toPixels(vec3 point, int space) {
    while (space != NO_SPACE) {
        uint at = spaceRecord(space);
        point = mat3(vec3At(at), vec3At(at + 3), vec3At(at + 6)) * point + vec3At(at + 9);
        space = int(words[at + 12]);
    }
    return point.xy;
}

float inheritedAlpha(int space) {
    float alpha = 1.0;
    while (space != NO_SPACE) {
        uint at = spaceRecord(space);
        alpha *= floatAt(at + 13);
        space = int(words[at + 14]);
    }
    return alpha;
}

int slotOf(uint textureId) {
    int found = WHITE_SLOT;
    for (int i = 0; i < TEXTURE_SLOTS; i++) {
        found = batch.textures[i] == textureId ? i : found;
    }
    return textureId == NO_TEXTURE ? WHITE_SLOT : found;
}

void main() {
    gl_Position = NOWHERE;
    color = vec4(0.0);
    uv = vec2(0.0);
    uvRect = vec4(0.0);
    slot = WHITE_SLOT;

    uint inBlock = uint(gl_VertexIndex) / 4;
    uint position = uint(gl_InstanceIndex) * BLOCK_ENTRIES + inBlock;
    if (position < batch.start || position >= batch.end) {
        return;
    }
    uint block = words[batch.tables[BLOCKS] + uint(gl_InstanceIndex) * BLOCKS_WORDS];
    uint entry = batch.tables[ENTRIES] + (block * BLOCK_ENTRIES + inBlock) * ENTRIES_WORDS;
    uint primitive = words[entry + 1];
    if (lowBits(primitive, CELL_SHIFT) == KIND_NONE) {
        return;
    }

    uint owner = words[entry];
    uint element = lowBits(owner, CHANNELS_SHIFT);
    uint record = batch.tables[ELEMENTS] + element * ELEMENTS_WORDS;
    int space = int(words[record + 4]);
    vec4 tint = unpackColor(words[batch.tables[TINTS] + element * TINTS_WORDS]);
    tint.a *= inheritedAlpha(space);
    if (tint.a == 0.0) {
        return;
    }

    Vertex vertex = fetchVertex(primitive, owner >> CHANNELS_SHIFT, uint(gl_VertexIndex) % 4);
    vec2 inSpace = mat2(vec2At(record), vec2At(record + 2)) * vertex.position.xy
        + vec2At(batch.tables[POSITIONS] + element * POSITIONS_WORDS);
    vec2 clip = toPixels(vec3(inSpace, vertex.position.z), space) * batch.clipPerPixel - 1.0;
    gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);

    vec4 straight = unpackColor(vertex.color) * tint;
    color = vec4(straight.rgb * straight.a, straight.a);

    if (TEXTURE_SLOTS > 0) {
        uint region = batch.tables[REGIONS] + words[record + 5] * REGIONS_WORDS;
        vec2 low = vec2At(region);
        vec2 high = vec2At(region + 2);
        uv = vec2(vertex.uv.x, 1.0 - vertex.uv.y);
        uvRect = vec4(low.x, 1.0 - high.y, high.x, 1.0 - low.y);
        slot = slotOf(words[region + 4]);
    }
}
