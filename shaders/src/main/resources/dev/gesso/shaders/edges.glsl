// Moves a vertex for the sake of its pixels: onto them on a pixel-perfect canvas, and outwards where it is far away.

// As a share of an axis's length. Half a turn is not exact in floats, but is within this.
const float UPRIGHT_TOLERANCE = 1e-6;

// A pixel is shaded if its centre is in the quad, and is touched by what lies up to this many pixels from that.
const float FRINGE = 0.75;

// Something seen edge on, or smaller than a pixel, grows by no more than this many times its size.
const float MAX_GROWTH = 4.0;

bool isUpright(Plane plane) {
    return length(plane.axes[0].yzw) < UPRIGHT_TOLERANCE * abs(plane.axes[0].x)
        && length(plane.axes[1].xzw) < UPRIGHT_TOLERANCE * abs(plane.axes[1].y);
}

// Returns the shift, in the node's units, that puts a point of an upright plane on a corner of a pixel.
vec2 shiftToPixel(Plane plane, vec2 point) {
    vec2 pixel = pixelOf(plane, point);
    return (floor(pixel + 0.5 + SNAP_BIAS) - pixel) * plane.origin.w / vec2(plane.axes[0].x, plane.axes[1].y);
}

// Each edge goes to the nearest pixel by itself, so rects that touch still do. A box's edges lie inside its quad, at uv 0 and 1.
vec2 snapVertex(Plane plane, Vertex vertex, uint box) {
    if (box == NO_PARAMETERS) {
        return shiftToPixel(plane, vertex.position.xy);
    }
    vec2 size = vec2At(gessoBatch.tables[PARAMETERS] + box * PARAMETERS_WORDS);
    vec2 corner = vertex.position.xy - vertex.uv * size;
    return mix(shiftToPixel(plane, corner), shiftToPixel(plane, corner + size), vertex.uv);
}

// Returns the shift of position, then of uv, that gives a quad room for its soft edge. The room that its mesh leaves is
// in the node's units, and so shrinks to nothing in the distance.
vec4 fringeOf(Plane plane, vec2 point, uint primitive, uint corner) {
    vec4 projected = plane.origin + plane.axes * point;
    if (lowBits(primitive, CELL_SHIFT) != KIND_QUAD || projected.w <= 0.0) {
        return vec4(0.0);
    }
    vec2 wPerUnit = vec2(plane.axes[0].w, plane.axes[1].w);
    mat2 pixelsPerUnit = (mat2(plane.axes) - outerProduct(projected.xy / projected.w, wPerUnit)) / projected.w;
    vec2 unitsPerPixel =
        vec2(length(pixelsPerUnit[1]), length(pixelsPerUnit[0])) / max(abs(determinant(pixelsPerUnit)), 1e-20);

    uint quad = gessoBatch.tables[GEOMETRY] + (primitive >> OFFSET_SHIFT);
    vec2 size = vec2At(quad + 2) - vec2At(quad);
    vec2 uvSize = vec2At(quad + 6) - vec2At(quad + 4);
    float wellBeforeTheEye = 0.25 * projected.w / max(abs(wPerUnit.x) + abs(wPerUnit.y), 1e-20);
    vec2 growth = min(FRINGE * unitsPerPixel, min(MAX_GROWTH * max(abs(size.x), abs(size.y)), wellBeforeTheEye));

    // Along an axis on which uv stands still, as an underline's does, there is no edge.
    vec2 share = abs(sign(uvSize)) * (2.0 * vec2(sideOf(corner)) - 1.0) * growth / max(abs(size), 1e-20);
    return vec4(share * size, share * uvSize);
}
