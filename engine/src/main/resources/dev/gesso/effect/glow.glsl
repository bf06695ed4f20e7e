// The halo is a blur of the graphic's alpha. The blur steps in the node's units, not in uv, which a nine-slice
// stretches unevenly and a fill leaves partly undrawn. Silhouette.java measures an intricate mesh for it.

// The mesh's four lines across and up, then the u and the v at each.
mat4 grid;

// The texture coordinate at a position, along one axis of three slices.
float coordinateAt(float position, vec4 lines, vec4 coordinates) {
    vec3 crossed = clamp((position - lines.xyz) / max(lines.yzw - lines.xyz, 1e-4), 0.0, 1.0);
    return coordinates.x + dot(crossed, coordinates.yzw - coordinates.xyz);
}

// The same with four more lines inside the middle slice.
float coordinateAt(float position, vec4 lines, vec4 coordinates, vec4 innerLines, vec4 innerCoordinates) {
    return coordinateAt(position, vec4(lines.xy, innerLines.xy), vec4(coordinates.xy, innerCoordinates.xy))
        + coordinateAt(position, innerLines.yzzz, innerCoordinates.yzzz - innerCoordinates.y)
        + coordinateAt(position, vec4(innerLines.zw, lines.zw), vec4(innerCoordinates.zw, coordinates.zw) - innerCoordinates.z);
}

// How far a point is outside the mesh's bounds along each axis; negative inside.
vec2 gapAt(vec2 point) {
    return max(vec2(grid[0].x, grid[1].x) - point, point - vec2(grid[0].w, grid[1].w));
}

// The graphic's alpha at a point.
float alphaAt(vec2 point, bool hasInnerLines) {
    vec2 gap = gapAt(point);
    float first = dot(firstCut.xyz, vec3(point, 1.0));
    float second = dot(secondCut.xyz, vec3(point, 1.0));
    float kept = isHalo() ? 1.0 : firstCut.w > 0.0 ? max(first, second) : min(first, second);
    vec2 uv = hasInnerLines
        ? vec2(coordinateAt(point.x, xs, us, innerXs, innerUs), coordinateAt(point.y, ys, vs, innerYs, innerVs))
        : vec2(coordinateAt(point.x, grid[0], grid[2]), coordinateAt(point.y, grid[1], grid[3]));
    return step(max(gap.x, gap.y), 0.0) * step(0.0, kept) * sampleMain(uv).a;
}

// Taps lie on a golden spiral. They crowd at its centre, so the halo falls off as light does, and their weights reach
// zero at its rim.
float blur(vec2 center, float pixel, bool hasInnerLines) {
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
        sum += weight * alphaAt(center + radius * outward * direction, hasInnerLines);
        total += weight;
        direction = GOLDEN_TURN * direction;
    }
    return sum / total;
}

vec4 shade(Surface surface) {
    float pixel = max(unitsPerPixel(), 1e-4);
    if (!isHalo() && surface.uv.x < haloU) {
        return surface.color;
    }
    grid = isHalo() ? meshLines() : mat4(xs, ys, us, vs);
    bool hasInnerLines = !isHalo() && (innerUs.x < us.z || innerVs.x < vs.z);
    // The halo is left out under the graphic, where it would cost most and show through a fade.
    float exposed = 1.0 - smoothstep(0.8, 1.0, alphaAt(surface.position, hasInnerLines));
    if (exposed * strength <= 0.0 || length(max(gapAt(surface.position), 0.0)) >= radius) {
        return vec4(0.0);
    }
    // Two loops, since a CPU driver would run both sides of a branch inside one.
    float blurred = hasInnerLines ? blur(surface.position, pixel, true) : blur(surface.position, pixel, false);
    // Light builds up as through fog, so no strength makes a flat band with a rim.
    float density = 1.0 - exp(-2.4 * strength * blurred);
    // The alpha of a silhouette's halo is 1/255: see FAINTEST_WHITE in Glow.java.
    vec4 tint = surface.vertexColor / (isHalo() ? 1.0 : max(surface.vertexColor.a, 1.0 / 255.0));
    return haloColor * tint * density * exposed;
}
