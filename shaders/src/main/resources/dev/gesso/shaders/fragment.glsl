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
#include "clips.glsl"
#ifdef GESSO_MATERIAL
#include "material.glsl"
#endif

const float HARD_MASK_THRESHOLD = 0.001;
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

void main() {
    vec2 uv = gessoPoint.xy;
    mat2 uvPerPixel = mat2(dFdx(uv), dFdy(uv));
    if (HAS_TEXT) {
        gessoMeasureTexels(uvPerPixel, mat2(dFdx(gessoPoint.zw), dFdy(gessoPoint.zw)));
    }
    float clipping = HAS_CLIPS ? gessoClipping() : 1.0;

    vec4 look = gessoLook(uv, uvPerPixel);
    vec4 color = gessoColor * look;
#ifdef GESSO_MATERIAL
    color = gessoApplyMaterial(color, uvPerPixel);
#endif
    color = (BROKEN ? MAGENTA * color.a : color) * clipping;

    if (OUTPUT == OUTPUT_HARD_MASK) {
        float shown = step(HARD_MASK_THRESHOLD, color.a);
        color.a = gessoIsBox() ? gessoOutline(gessoBoxAt(uv, uvPerPixel)) : gessoIsGlyph() ? shown * look.a : shown;
    }
    gessoResult = DRAWS_MASK ? color.aaaa : OUTPUT == OUTPUT_LINEAR ? gessoToLinear(color) : color;
}
