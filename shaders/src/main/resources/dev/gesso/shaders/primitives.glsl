// The vertex stage's view of the draw buffer, and the vertices of each kind of primitive.

layout(set = 0, binding = 0, std430) readonly buffer DrawBuffer {
    uint words[];
};

const uint Z_CHANNEL = 1;

struct Vertex {
    vec3 position;
    vec2 uv;
    uint color;
    uint flags;
    uint channels;     // the bits of those that it has
    uint firstChannel; // the word where they start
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

uvec4 uvec4At(uint word) {
    return uvec4(words[word], words[word + 1], words[word + 2], words[word + 3]);
}

uint lowBits(uint value, uint count) {
    return value & ((1u << count) - 1u);
}

// Picks where two of the four grid lines each way cross: 0 and 3 are the outer quad's edges, 1 and 2 the inner's.
// Cells that touch read the same words, so they leave no crack. The paint is where the colour and the flags are.
Vertex gridVertex(uint quad, uvec2 line, uvec2 paint) {
    uvec2 inner = (line ^ (line >> 1)) & 1u;
    uvec2 at = quad + inner * GEOMETRY_WORDS + (line & 2u) + uvec2(0, 1);
    return Vertex(
        vec3(floatAt(at.x), floatAt(at.y), 0.0), vec2(floatAt(at.x + 4), floatAt(at.y + 4)), words[paint.x], words[paint.y], 0, 0);
}

// Returns 0 or 1 along each axis, for a corner of a quad.
uvec2 sideOf(uint corner) {
    return uvec2(corner >> 1, (corner ^ (corner >> 1)) & 1u);
}

uint recordOf(uint primitive) {
    return gessoBatch.tables[GEOMETRY] + (primitive >> OFFSET_SHIFT);
}

uint cellOf(uint primitive) {
    return lowBits(primitive, OFFSET_SHIFT) >> CELL_SHIFT;
}

bool isGlyph(uint primitive) {
    return HAS_TEXT && lowBits(primitive, CELL_SHIFT) == KIND_GLYPH;
}

// Returns whether a primitive is an upright rectangle, for which quadOf and quadSize hold.
bool isQuad(uint primitive) {
    return lowBits(primitive, CELL_SHIFT) == KIND_QUAD || isGlyph(primitive);
}

// Returns whether an entry is slack, or a style between two glyphs.
bool drawsNothing(uint primitive) {
    return lowBits(primitive, CELL_SHIFT) == KIND_NONE || (isGlyph(primitive) && (words[recordOf(primitive)] & IS_STYLE) != 0);
}

uint styleOf(uint glyph) {
    return glyph - (words[glyph] >> STYLE_SHIFT);
}

// Returns where a quad's four edges are. Its four texture coordinates follow.
uint quadOf(uint primitive) {
    uint record = recordOf(primitive);
    return isGlyph(primitive) ? gessoBatch.tables[GLYPHS] + lowBits(words[record], STYLE_SHIFT) * GLYPHS_WORDS : record;
}

vec2 quadSize(uint primitive) {
    uint quad = quadOf(primitive);
    vec2 size = vec2At(quad + 2) - vec2At(quad);
    return isGlyph(primitive) ? size * abs(vec2At(styleOf(recordOf(primitive)))) : size;
}

Vertex fetchVertex(uint primitive, uint channels, uint corner) {
    uint kind = lowBits(primitive, CELL_SHIFT);
    uint record = recordOf(primitive);
    if (kind == KIND_PAIR) {
        uint at = record + words[record + corner];
        float z = 0.0;
        if ((channels & Z_CHANNEL) != 0) {
            z = floatAt(at + VERTEX_WORDS);
        }
        return Vertex(vec3(vec2At(at), z), vec2At(at + 2), words[at + 4], 0, channels, at + VERTEX_WORDS);
    }
    uvec2 side = sideOf(corner);
    uint cell = cellOf(primitive);
    uvec2 line = kind == KIND_SLICE || (HAS_TILES && kind == KIND_TILES) ? uvec2(cell / 3, cell % 3) + side : side * 3u;
    uint quad = quadOf(primitive);
    Vertex vertex = gridVertex(quad, line, isGlyph(primitive) ? styleOf(record) + uvec2(2, 1) : quad + uvec2(8, 9));
    if (isGlyph(primitive)) {
        vertex.position.xy = vec2At(record + 1) + vertex.position.xy * abs(vec2At(styleOf(record)));
    }
    return vertex;
}

uvec4 bytesOf(uint color) {
    return (uvec4(color) >> uvec4(24, 16, 8, 0)) & 0xFFu;
}

// Multiplies a vertex's colour by its element's, as bytes, rounding down.
void applyColor(inout Vertex vertex, uint element) {
    uint color = words[gessoBatch.tables[COLORS] + element * COLORS_WORDS];
    color |= (vertex.flags & KEEPS_RGB) != 0 ? ~0xFFu : 0u;
    uvec4 product = (bytesOf(vertex.color) * bytesOf(color) / 0xFFu) << uvec4(24, 16, 8, 0);
    vertex.color = product.x | product.y | product.z | product.w;
}

// Multiplies one colour's alpha by another's, as bytes, rounding down.
uint withAlphaOf(uint color, uint other) {
    return (color & ~0xFFu) | ((color & 0xFFu) * (other & 0xFFu) / 0xFFu);
}

// Reads the vertex's next channel, of so many words, or gives zero if it is absent.
vec4 takeChannel(inout Vertex vertex, uint size) {
    vec4 value = vec4(0.0);
    if ((vertex.channels & 1u) != 0) {
        for (uint i = 0; i < size; i++) {
            value[i] = floatAt(vertex.firstChannel++);
        }
    }
    vertex.channels >>= 1;
    return value;
}
