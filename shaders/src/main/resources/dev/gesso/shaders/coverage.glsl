// How much of a pixel a rounded rectangle covers. Boxes and clips share it.
//
// A "perPixel" matrix has as its columns the change of a point for one pixel across and one down. Taking an edge's
// width from it, along that edge's normal, keeps the edge one pixel wide under any scale, rotation or skew.

const float TINY = 1e-12;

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
