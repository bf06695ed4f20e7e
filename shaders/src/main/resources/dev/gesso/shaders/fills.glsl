// The vertices of a filled sprite. Points here are fractions of the whole sprite, clear margins included.

const float QUARTER_TURN = 1.57079633;

// The part of a fill that one entry draws.
struct FillCell {
    vec4 corners; // the least, then the greatest
    float share;  // how much of it is filled: nothing at 0 or less, and all at 1 or more
    vec2 hub;
    vec2 normal;  // of the ray that ends a radial fill, towards what is filled
};

bool isFill(uint primitive) {
    return HAS_FILLS && lowBits(primitive, CELL_SHIFT) == KIND_FILL;
}

// Takes quarter turns anticlockwise from the right.
vec2 directionOf(int turns) {
    return ((turns & 1) == 0 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * ((turns & 2) == 0 ? 1.0 : -1.0);
}

FillCell fillCell(uint primitive) {
    uint flags = words[recordOf(primitive) + 9];
    float amount = float(lowBits(flags, FILL_DIRECTION_SHIFT)) / float(FILL_WHOLE);
    int start = int(flags >> FILL_DIRECTION_SHIFT) & 3;
    int quarters = (1 << ((flags >> FILL_QUARTERS_SHIFT) & 3u)) >> 1;
    vec2 along = directionOf(start);
    if (!HAS_CUTS || quarters == 0) {
        vec4 empty = (1.0 - amount) * max(vec4(-along, along), 0.0);
        return FillCell(vec4(empty.xy, 1.0 - empty.zw), sign(amount), vec2(0.0), vec2(0.0));
    }
    int turn = (flags & FILL_CLOCKWISE) != 0 ? -1 : 1;
    vec2 hub = 0.5 - (quarters < 4 ? 0.5 : 0.0) * directionOf(start + turn) - (quarters == 1 ? 0.5 : 0.0) * along;
    int quarter = int(cellOf(primitive));
    vec2 first = directionOf(start + turn * quarter);
    vec2 last = directionOf(start + turn * (quarter + 1));
    vec2 corner = step(0.0, first + last);
    float share = amount * float(quarters) - float(quarter);

    // The ray turns evenly as if the quarter were square.
    float angle = QUARTER_TURN * clamp(share, 0.0, 1.0);
    vec2 normal = (first * sin(angle) - last * cos(angle)) / abs(corner - hub);
    return FillCell(vec4(min(hub, corner), max(hub, corner)), share, hub, normal);
}

// Returns the part of the sprite that the fill's quad covers.
vec4 untrimmedPart(uint record) {
    return (words[record + 9] & FILL_TRIMMED) != 0 ? vec4At(record + GEOMETRY_WORDS) : vec4(0.0, 0.0, 1.0, 1.0);
}

// Returns the position, then the uv, of a corner of a cell.
vec4 fillCorner(uint primitive, FillCell cell, uvec2 side) {
    uint record = recordOf(primitive);
    vec4 part = untrimmedPart(record);
    vec2 point = mix(cell.corners.xy, cell.corners.zw, bvec2(side));
    vec2 inQuad = clamp((point - part.xy) / (part.zw - part.xy), 0.0, 1.0);
    return mix(vec4(vec2At(record), vec2At(record + 4)), vec4(vec2At(record + 2), vec2At(record + 6)), inQuad.xyxy);
}

// Returns the line of a cell's ray, as gessoDetails holds it. The offset is that of a copy.
uvec2 rayLine(uint primitive, FillCell cell, vec2 offset) {
    uint record = recordOf(primitive);
    vec4 part = untrimmedPart(record);
    vec2 size = (vec2At(record + 2) - vec2At(record)) / (part.zw - part.xy);
    vec2 normal = cell.normal * size.yx * sign(size.x * size.y);
    uint packedNormal = packSnorm2x16(normal / max(length(normal), 1e-20));
    vec2 hub = vec2At(record) + (cell.hub - part.xy) * size + offset;
    return uvec2(packedNormal, floatBitsToUint(dot(unpackSnorm2x16(packedNormal), hub)));
}
