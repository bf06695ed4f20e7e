// A pixel: the element's look times its vertex colour, then its material, tint and clips, then the target's encoding.
// Derivatives are taken only where control flow is uniform.

#define VARYING in
#include "stages.glsl"
#include "records.glsl"
#include "textures.glsl"
#include "coverage.glsl"
#include "glyphs.glsl"
#include "box.glsl"
#include "look.glsl"
#include "underlays.glsl"
#include "cuts.glsl"
#include "clips.glsl"
#ifdef GESSO_MATERIAL
#include "material.glsl"
#endif
#include "hard-mask.glsl"

const vec4 MAGENTA = vec4(1.0, 0.0, 1.0, 1.0);

layout(location = 0) out vec4 gessoResult;

// The sRGB curve applies to the colour itself, so alpha is divided out first. A material may give more light than alpha.
vec4 gessoToLinear(vec4 premultiplied) {
    vec3 light = max(premultiplied.rgb, 0.0);
    float weight = max(max(premultiplied.a, 1e-6), max(light.r, max(light.g, light.b)));
    vec3 gamma = light / weight;
    vec3 linear = mix(pow((gamma + 0.055) / 1.055, vec3(2.4)), gamma / 12.92, lessThanEqual(gamma, vec3(0.04045)));
    return vec4(linear * weight, premultiplied.a);
}

// Returns how much of the pixel lies before the ray at which a radial fill ends.
float gessoRayCoverage(mat2 positionPerPixel) {
    vec2 normal = unpackSnorm2x16(gessoDetails.x);
    return gessoEdge(dot(gessoPoint.zw, normal) - uintBitsToFloat(gessoDetails.y), length(normal * positionPerPixel), 0.0);
}

// The same for a fill that has become vertices, which a mesh effect may have moved.
float gessoCutCoverage(mat2 positionPerPixel) {
    int block = int(uint(gessoPaint.z) & NUMBER_BITS);
    GessoCut cut = gessoCutOf(gessoParameter(block), gessoParameter(block + 1), gessoParameter(block + 2));
    mat2 perPixel = cut.order * mat2(positionPerPixel[0] / cut.extent.zw, positionPerPixel[1] / cut.extent.zw);
    vec2 at;
    bool unmoved = gessoFindInQuarter(cut, gessoPoint - vec4(0.0, 0.0, uintBitsToFloat(gessoDetails.xy)), at);

    // Behind the hub and past the second axis lie other quarters, which are whole.
    if (!unmoved || dot(at, cut.ray) <= 0.0 || at.x <= SNAP_BIAS * gessoFootprint(perPixel).x) {
        return 1.0;
    }
    vec2 normal = gessoCutNormal(cut);
    float pixel = length(normal * perPixel);

    // Where the mesh ends at the ray, the whole of the smooth edge must lie before that.
    return gessoEdge(dot(at, normal), pixel, (uint(gessoPaint.z) & CUT_WIDENED) != 0 ? 0.0 : pixel);
}

void main() {
    gessoVertexColor = gessoFindVertexColor();
    mat2 uvPerPixel = mat2(dFdx(gessoPoint.xy), dFdy(gessoPoint.xy));
    vec2 uv = gessoIntoFirstTile(gessoPoint.xy, uvPerPixel);
    mat2 positionPerPixel = mat2(dFdx(gessoPoint.zw), dFdy(gessoPoint.zw));
    if (HAS_TEXT) {
        gessoMeasureTexels(uvPerPixel, positionPerPixel);
    }
    float coverage = HAS_CLIPS ? gessoClipping() : 1.0;

    vec4 look = gessoLook(uv, uvPerPixel) * (gessoIsHalo() ? 0.0 : 1.0);
    vec4 color = gessoVertexColor * look;
#ifdef GESSO_MATERIAL
    color = gessoApplyMaterial(color, uv, uvPerPixel, positionPerPixel);
#endif
    color = BROKEN ? MAGENTA * color.a : color;

    if (OUTPUT == OUTPUT_HARD_MASK) {
        color.a = gessoHardMask(uv, uvPerPixel, look.a);
    } else if (HAS_UNDERLAYS && (uint(gessoPaint.z) & (PAINTS_OUTLINE | PAINTS_SHADOW)) != 0) {
        coverage *= gessoUnderlayShare(uv, uvPerPixel);
    }
    if (HAS_CUTS && (uint(gessoPaint.z) & PAINTS_CUT) != 0) {
        coverage *= gessoCutCoverage(positionPerPixel);
    }
    if (HAS_CUTS && HAS_FILLS && (uint(gessoPaint.z) & PAINTS_RAY) != 0) {
        coverage *= gessoRayCoverage(positionPerPixel);
    }
    color *= coverage;
    gessoResult = DRAWS_MASK ? color.aaaa : OUTPUT == OUTPUT_LINEAR ? gessoToLinear(color) : color;
}
