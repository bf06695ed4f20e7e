// The halo is a blur of the graphic's alpha. The blur steps in the node's units, not in uv, which a nine-slice
// stretches unevenly and a fill leaves partly undrawn. Silhouette.java measures the mesh for it.

// How far the texture coordinate runs up to a position, over the slices between five lines.
float runTo(float position, float firstLine, vec4 lines, float firstCoordinate, vec4 coordinates) {
    vec4 starts = vec4(firstLine, lines.xyz);
    vec4 crossed = clamp((position - starts) / max(lines - starts, 1e-4), 0.0, 1.0);
    return dot(crossed, coordinates - vec4(firstCoordinate, coordinates.xyz));
}

// The texture coordinate at a position, along one axis of a nine-slice that may have more lines inside its centre.
float coordinateAt(float position, vec4 lines, vec4 coordinates, vec4 innerLines, vec4 innerCoordinates) {
    return coordinates.x
        + runTo(position, lines.x, vec4(lines.y, innerLines.xyz), coordinates.x, vec4(coordinates.y, innerCoordinates.xyz))
        + runTo(position, innerLines.z, vec4(innerLines.w, lines.zww), innerCoordinates.z, vec4(innerCoordinates.w, coordinates.zww));
}

// How far a point is outside the mesh's bounds along each axis; negative inside.
vec2 gapAt(vec2 point) {
    return max(vec2(xs.x, ys.x) - point, point - vec2(xs.w, ys.w));
}

// The graphic's alpha at a point.
float alphaAt(vec2 point) {
    vec2 gap = gapAt(point);
    float first = dot(firstCut.xyz, vec3(point, 1.0));
    float second = dot(secondCut.xyz, vec3(point, 1.0));
    float kept = firstCut.w > 0.0 ? max(first, second) : min(first, second);
    vec2 uv = vec2(coordinateAt(point.x, xs, us, innerXs, innerUs), coordinateAt(point.y, ys, vs, innerYs, innerVs));
    return step(max(gap.x, gap.y), 0.0) * step(0.0, kept) * sampleMain(uv).a;
}

// Taps lie on a golden spiral. They crowd at its centre, so the halo falls off as light does, and their weights reach
// zero at its rim.
float blur(vec2 center, float pixel) {
    const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
    int taps = int(clamp(6.0 * radius / pixel, 16.0, 128.0));

    // Each pixel turns and shifts the spiral, by sequences that keep neighbours unalike: fine grain, not bands.
    vec2 cell = floor(center / pixel + 0.25);
    float angle = 6.2831853 * fract(52.982919 * fract(dot(cell, vec2(0.06711056, 0.00583715))));
    float shift = fract(dot(cell, vec2(0.7548777, 0.5698403)));

    vec2 direction = vec2(cos(angle), sin(angle));
    float sum = 0.0;
    float total = 0.0;
    for (int tap = 0; tap < taps; tap++) {
        float outward = (float(tap) + shift) / float(taps);
        float weight = 1.0 - outward * outward;
        sum += weight * alphaAt(center + radius * outward * direction);
        total += weight;
        direction = GOLDEN_TURN * direction;
    }
    return sum / total;
}

vec4 shade(Surface surface) {
    float pixel = max(unitsPerPixel(), 1e-4);
    if (surface.uv.x < haloU) {
        return surface.color;
    }
    // The halo is left out under the graphic, where it would cost most and show through a fade.
    float exposed = 1.0 - smoothstep(0.8, 1.0, alphaAt(surface.position));
    if (exposed * strength <= 0.0 || length(max(gapAt(surface.position), 0.0)) >= radius) {
        return vec4(0.0);
    }
    // Light builds up as through fog, so no strength makes a flat band with a rim.
    float density = 1.0 - exp(-2.4 * strength * blur(surface.position, pixel));
    return haloColor * surface.vertexColor * density * exposed;
}
