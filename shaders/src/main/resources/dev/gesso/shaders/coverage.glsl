// How much of a pixel a rounded rectangle covers. Boxes and clips share it.
//
// A "perPixel" matrix has as its columns the change of a point for one pixel across and one down. Taking an edge's
// width from it, along that edge's normal, keeps the edge one pixel wide under any scale, rotation or skew.

const float TINY = 1e-12;
const int MAX_GRID = 8;

// The slope up to which an edge counts as level or upright. Derivatives are too noisy for less.
const float ALIGNED_TOLERANCE = 1e-3;

// So that what is drawn at about its own size, as a mask's tile is, takes one sample.
const float GRID_SLACK = 0.25;

// The extent of a pixel along x and along y.
vec2 gessoFootprint(mat2 perPixel) {
    return sqrt(perPixel[0] * perPixel[0] + perPixel[1] * perPixel[1]);
}

// Rises over the softness inside an edge, or, if that is narrower, over the pixel that straddles it.
float gessoEdge(float inside, float pixel, float softness) {
    float ramp = max(max(pixel, softness), TINY);
    return clamp((inside + 0.5 * (ramp - softness)) / ramp, 0.0, 1.0);
}

// The part of a pixel between two edges, which may be closer together than it is wide.
float gessoSpan(float offset, float halfSize, float pixel, float softness) {
    return max(gessoEdge(halfSize - offset, pixel, softness) - gessoEdge(-halfSize - offset, pixel, 0.0), 0.0);
}

// The point is from the rectangle's centre, and the radius is that of the nearest corner.
float gessoCoverage(vec2 point, mat2 perPixel, vec2 halfSize, float radius, vec2 softness) {
    vec2 offset = abs(point);
    vec2 pixel = gessoFootprint(perPixel);
    float coverage = gessoSpan(offset.x, halfSize.x, pixel.x, softness.x)
        * gessoSpan(offset.y, halfSize.y, pixel.y, softness.y);

    vec2 fromArcCentre = offset - halfSize + radius;
    if (radius > 0.0 && fromArcCentre.x > 0.0 && fromArcCentre.y > 0.0) {
        float reach = max(length(fromArcCentre), TINY);
        vec2 normal = sign(point) * fromArcCentre / reach;
        coverage = min(coverage, gessoEdge(radius - reach, length(normal * perPixel), length(normal * softness)));
    }
    return coverage;
}

bool gessoIsProjected() {
    return HAS_VIEWS && (uint(gessoPaint.y) & PROJECTED) != 0;
}

// Returns whether the canvas is pixel-perfect, and a space's axes are the screen's.
bool gessoSnaps(mat2 perPixel) {
    return HAS_SNAPPING
        && (uint(gessoPaint.y) & SNAPPED) != 0
        && abs(perPixel[0].y) + abs(perPixel[1].x) < ALIGNED_TOLERANCE * min(abs(perPixel[0].x), abs(perPixel[1].y));
}

// What is far away and has no mipmaps is sampled on a grid within the pixel, or it would shimmer. Returns the grid's size.
// The grid grows as the image shrinks, so its samples in all stay in proportion to its texels.
ivec2 gessoGridFor(mat2 texelsPerPixel, float texelsPerSample) {
    vec2 wanted = ceil(vec2(length(texelsPerPixel[0]), length(texelsPerPixel[1])) / texelsPerSample - GRID_SLACK);
    return clamp(ivec2(min(wanted, vec2(MAX_GRID))), 1, MAX_GRID);
}

// Returns where one of a grid's samples lies, in pixels from the pixel's centre.
vec2 gessoGridOffset(int index, ivec2 grid) {
    return (vec2(index % grid.x, index / grid.x) + 0.5) / vec2(grid) - 0.5;
}
