// Moves a vertex for the sake of its pixels: onto them, or outwards where it is small or far away.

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

// Returns whether the plane's axes lie along the screen's, either way round.
bool isAligned(Plane plane) {
    Plane swapped = Plane(plane.origin, mat2x4(plane.axes[1], plane.axes[0]), plane.flags);
    return plane.origin.w > 0.0 && (isUpright(plane) || isUpright(swapped));
}

// Returns the shift of uv that puts a box's straight sides between pixels, where an image's would end. Two smooth edges
// that share a pixel would let the background through. The box spans uv 0 to 1, and its size changes to match.
vec2 alignBox(Plane plane, Vertex vertex, vec2 uv, vec4 radii, inout vec2 size) {
    bool snaps = (plane.flags & SNAPPED) != 0 && isUpright(plane);
    vec2 bias = snaps ? vec2(SNAP_BIAS) : vec2(-RASTER_BIAS, RASTER_BIAS);

    // Each of these is along the box's own axes, in pixels.
    mat2 fromScreen = isUpright(plane) ? mat2(1.0) : mat2(0.0, 1.0, 1.0, 0.0);
    vec2 extent = size * (fromScreen * (plane.axes[0].xy + plane.axes[1].xy)) / plane.origin.w;
    vec2 from = fromScreen * pixelOf(plane, vertex.position.xy - vertex.uv * size);
    vec2 newFrom = floor(from + 0.5 + fromScreen * bias);
    vec2 newExtent = floor(from + extent + 0.5 + fromScreen * bias) - newFrom;

    // Where an image would vanish, or be more than twice as wide, a box covers its share of the pixel that it is in.
    bvec2 thin = lessThan(min(abs(newExtent), 2.0 * abs(extent)), vec2(1.0));
    newExtent = mix(newExtent, snaps ? sign(extent) : extent, thin);
    newFrom = mix(newFrom, floor(from + 0.5 * extent) + 0.5 - 0.5 * newExtent, thin);

    bvec2 far = lessThan(abs(extent), vec2((plane.flags & PROJECTED) != 0 ? LEAST_ALIGNED_PIXELS : 0.0));
    bvec2 aligns = snaps ? bvec2(true) : mix(gessoStraightSides(size, radii), bvec2(false), far);
    size = mix(size, size * newExtent / extent, aligns);
    return mix(vec2(0.0), (from - newFrom + uv * (extent - newExtent)) / newExtent, aligns);
}

// Returns whether a unit, which is the room that a box's mesh leaves for its edge, can be less than a pixel.
bool needsFringe(Plane plane) {
    return (plane.flags & PROJECTED) != 0 || min(length(plane.axes[0]), length(plane.axes[1])) < FRINGE;
}

// Returns the shift of position, then of uv, that gives a quad room for its soft edge. The room that its mesh leaves is
// in the node's units, and so shrinks to nothing in the distance.
vec4 fringeOf(Plane plane, vec2 point, uint primitive, uint corner) {
    vec4 projected = plane.origin + plane.axes * point;
    if (!isQuad(primitive) || projected.w <= 0.0) {
        return vec4(0.0);
    }
    vec2 wPerUnit = vec2(plane.axes[0].w, plane.axes[1].w);
    mat2 pixelsPerUnit = (mat2(plane.axes) - outerProduct(projected.xy / projected.w, wPerUnit)) / projected.w;
    vec2 unitsPerPixel =
        vec2(length(pixelsPerUnit[1]), length(pixelsPerUnit[0])) / max(abs(determinant(pixelsPerUnit)), 1e-20);

    uint quad = quadOf(primitive);
    vec2 size = quadSize(primitive);
    vec2 uvSize = vec2At(quad + 6) - vec2At(quad + 4);
    float wellBeforeTheEye = 0.25 * projected.w / max(abs(wPerUnit.x) + abs(wPerUnit.y), 1e-20);
    vec2 growth = min(FRINGE * unitsPerPixel, min(MAX_GROWTH * max(abs(size.x), abs(size.y)), wellBeforeTheEye));

    // Along an axis on which uv stands still, as an underline's does, there is no edge.
    vec2 share = abs(sign(uvSize)) * (2.0 * vec2(sideOf(corner)) - 1.0) * growth / max(abs(size), 1e-20);
    return vec4(share * size, share * uvSize);
}
