// What a hard mask lets through: everything where its graphic has any alpha, except in the graphic's own smooth edge.
//
// An edge is where alpha falls steadily to nothing. There a pixel is covered by its alpha as a share of the alpha at the
// top of that slope, so a translucent circle has the edge of an opaque one, and a step between two alphas is no edge.

const float HARD_MASK_THRESHOLD = 0.001;

// A smooth edge that is sampled between its texels is up to this many of them wide, along an axis.
const int EDGE_TEXELS = 4;

// Less of a change than this is none: a texture has 8 bits.
const float LEAST_CHANGE = 0.5 / 255.0;

// Right, left, up or down.
vec2 gessoDirection(int index) {
    return (index < 2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * (index % 2 == 0 ? 1.0 : -1.0);
}

// Takes the alphas at which the slopes from a point end, in each of those directions.
float gessoShareOfSlopes(float alpha, vec4 ends) {
    vec2 shares = alpha / max(max(ends.xz, ends.yw), alpha);
    shares = mix(vec2(1.0), shares, lessThan(min(ends.xz, ends.yw), vec2(HARD_MASK_THRESHOLD)));
    return min(shares.x, shares.y);
}

// Walks from a uv along an axis while the texture's alpha keeps rising or keeps falling, and returns the last alpha.
float gessoEndOfSlope(vec2 uv, mat2 uvPerSample, float alpha, vec2 stride) {
    float trend = 0.0;
    for (int i = 1; i <= EDGE_TEXELS; i++) {
        // A round sprite may touch its own sides. Its corners tell whether it is clear beyond them.
        vec2 at = uv + float(i) * stride;
        vec2 beyond = max(gessoUvRect.xy - at, at - gessoUvRect.zw);
        if (dot(beyond, abs(stride)) > 0.5 * dot(stride, stride)) {
            at = mix(gessoUvRect.xy, gessoUvRect.zw, greaterThan(at, 0.5 * (gessoUvRect.xy + gessoUvRect.zw)));
        }
        float next = gessoSampleTexture(at, uvPerSample).a;
        if (next < HARD_MASK_THRESHOLD && trend <= 0.0) {
            return 0.0;
        }
        trend = i == 1 ? sign(next - alpha) : trend;
        if ((next - alpha) * trend < LEAST_CHANGE) {
            break;
        }
        alpha = next;
    }
    return alpha;
}

float gessoHardSample(vec2 uv, mat2 uvPerSample) {
    float alpha = gessoSampleTexture(uv, uvPerSample).a;
    if (alpha < HARD_MASK_THRESHOLD || alpha >= 1.0) {
        return step(HARD_MASK_THRESHOLD, alpha);
    }
    vec2 stride = gessoFootprint(uvPerSample);
    stride = (uint(gessoPaint.y) & NEAREST) != 0 ? stride : max(stride, 1.0 / gessoTile.xy);
    vec4 ends;
    for (int i = 0; i < 4; i++) {
        ends[i] = gessoEndOfSlope(uv, uvPerSample, alpha, gessoDirection(i) * stride);
    }
    return gessoShareOfSlopes(alpha, ends);
}

// A texture that is drawn smaller than it is has its edge within one pixel, so each of its texels there is read.
float gessoHardTexture(vec2 uv, mat2 uvPerPixel) {
    ivec2 grid = gessoGridFor(mat2(uvPerPixel[0] * gessoTile.xy, uvPerPixel[1] * gessoTile.xy), 1.0);
    mat2 uvPerSample = mat2(uvPerPixel[0] / float(grid.x), uvPerPixel[1] / float(grid.y));
    float sum = 0.0;
    for (int i = 0; i < grid.x * grid.y; i++) {
        sum += gessoHardSample(uv + uvPerPixel * gessoGridOffset(i, grid), uvPerSample);
    }
    return sum / float(grid.x * grid.y);
}

#ifdef GESSO_MATERIAL
// Far enough to cross an edge of one pixel at any angle.
const float MATERIAL_EDGE_PIXELS = 1.5;

// A box masks whatever its colours are, so its material is given white.
float gessoMaterialAlpha(vec2 pixelsAway) {
    vec4 point = gessoPoint + vec4(gessoUvPerPixel * pixelsAway, gessoUnitsPerPixel * pixelsAway);
    point.xy = gessoIntoFirstTile(point.xy, gessoUvPerPixel);
    vec4 color = gessoIsBox() ? vec4(1.0) : gessoVertexColor * gessoLook(point.xy, gessoUvPerPixel);
    return gessoShadeAt(point, gessoIsHalo() ? vec4(0.0) : color).a;
}

// Runs the material at this pixel and at four round it, to find an edge that it cuts. It may take derivatives.
float gessoHardMaterial() {
    float alphas[5];
    for (int i = 0; i < 5; i++) {
        alphas[i] = gessoMaterialAlpha(i < 4 ? MATERIAL_EDGE_PIXELS * gessoDirection(i) : vec2(0.0));
    }
    return alphas[4] < HARD_MASK_THRESHOLD
        ? 0.0
        : gessoShareOfSlopes(alphas[4], vec4(alphas[0], alphas[1], alphas[2], alphas[3]));
}
#endif

// Takes the look's alpha. Takes derivatives, so it must be called in uniform control flow.
float gessoHardMask(vec2 uv, mat2 uvPerPixel, float look) {
    // A mesh may fade its rim out by its vertices' alpha. This is then the distance to where that ends, in pixels.
    float rim = gessoVertexColor.a / max(length(vec2(dFdx(gessoVertexColor.a), dFdy(gessoVertexColor.a))), TINY);
#ifdef GESSO_MATERIAL
    float shown = gessoHardMaterial();
#else
    float shown = step(HARD_MASK_THRESHOLD, gessoVertexColor.a);
#endif
    if (gessoIsBox()) {
        return min(HAS_MATERIAL ? shown : 1.0, gessoOutline(gessoBoxAt(uv, uvPerPixel)));
    }
    if (gessoIsGlyph()) {
        return min(shown, look);
    }
    // A material may draw where the texture is clear, as a halo does.
    bool isTextured = HAS_TEXTURES && !(HAS_MATERIAL && look < HARD_MASK_THRESHOLD);
    return min(min(shown, rim), isTextured ? gessoHardTexture(uv, uvPerPixel) : 1.0);
}
