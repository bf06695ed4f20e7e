// What a material's shaders can use: Surface, premultiply, and the functions here whose names have no prefix.

struct Surface {
    vec4 color;       // premultiplied: the look times the vertex colour, or the previous shader's result
    vec4 vertexColor; // premultiplied
    vec2 uv;          // in the texture's own space, v up, wherever it is atlased
    vec2 position;    // in the node's units
    vec2 rectSize;
    vec2 rectUv;      // from 0 to 1 over the node's rect
    vec4 uv1;         // this and the rest are zero where the mesh lacks the channel
    vec4 uv2;
    vec4 uv3;
    vec3 normal;
    vec4 tangent;
};

// Taken before any shader runs, so that the functions below are safe in loops and branches.
mat2 gessoUvPerPixel;
mat2 gessoUnitsPerPixel;

// The chain of shaders, which dev.gesso.shaders.MaterialSource writes.
vec4 gessoShadeAll(Surface surface);

vec4 unpremultiply(vec4 premultiplied) {
    return premultiplied.a > 0.0 ? vec4(premultiplied.rgb / premultiplied.a, premultiplied.a) : vec4(0.0);
}

// The size of a pixel in the node's units.
float unitsPerPixel() {
    return max(length(gessoUnitsPerPixel[0]), length(gessoUnitsPerPixel[1]));
}

// The change of uv for a step in the node's units.
vec2 uvOffset(vec2 units) {
    return determinant(gessoUnitsPerPixel) == 0.0 ? vec2(0.0) : gessoUvPerPixel * (inverse(gessoUnitsPerPixel) * units);
}

// Falls from 1 to 0 across the sprite's edge, over a texel, or over a pixel where that is less: a magnified sprite,
// or plain white, keeps its outline.
float gessoInsideSprite(vec2 uv) {
    vec2 texel = 1.0 / gessoTile.xy;
    vec4 edges = gessoPaint.x == WHITE_SLOT ? vec4(0.0, 0.0, 1.0, 1.0) : gessoUvRect + 0.5 * vec4(-texel, texel);
    vec2 ramp = min(texel, gessoFootprint(gessoUvPerPixel));
    vec2 outside = max(edges.xy - uv, uv - edges.zw);
    vec2 inside = clamp(1.0 - (outside + 0.5 * ramp) / max(ramp, TINY), 0.0, 1.0);
    return inside.x * inside.y;
}

// The graphic's own look at any uv, premultiplied and without the vertex colour. It is clear outside the sprite.
vec4 sampleMain(vec2 uv) {
    return gessoLook(uv, gessoUvPerPixel) * (gessoIsBox() ? 1.0 : gessoInsideSprite(uv));
}

// Whether the pixel is in the quad that VertexHelper.addHalo adds. Its colour is then clear, and its vertex colour is white with
// the mesh's greatest alpha.
bool isHalo() {
    return gessoIsHalo();
}

// In a halo, the mesh as a nine-slice. The columns are its four lines across, its four lines up, and the u and the v at those.
mat4 meshLines() {
    return mat4(gessoUv1, gessoUv2, gessoUv3, gessoTangent);
}

vec4 gessoValue(int parameter) {
    return gessoParameter(gessoValues() + 1 + parameter);
}

// Only mipmaps need derivatives, so a texture without them is safe in any control flow.
vec4 gessoSampleExtra(sampler2D image, int index, vec2 uv) {
    vec4 texel = textureQueryLevels(image) > 1 ? texture(image, gessoFlip(uv)) : textureLod(image, gessoFlip(uv), 0.0);
    return gessoConvert(texel, gessoBatch.materialForms, index);
}

// Runs the shaders at a uv and a position. They may take derivatives, so it must be called in uniform control flow.
vec4 gessoShadeAt(vec4 point, vec4 color) {
    vec4 rect = gessoRect();
    vec2 rectUv = (point.zw - rect.xy) / mix(rect.zw, vec2(1.0), equal(rect.zw, vec2(0.0)));
    Surface surface = Surface(
        color, gessoVertexColor, point.xy, point.zw, rect.zw, rectUv,
        gessoUv1, gessoUv2, gessoUv3, gessoNormal, gessoTangent);
    return clamp(gessoShadeAll(surface), 0.0, 1.0);
}

vec4 gessoApplyMaterial(vec4 color, vec2 uv, mat2 uvPerPixel, mat2 positionPerPixel) {
    gessoUvPerPixel = uvPerPixel;
    gessoUnitsPerPixel = positionPerPixel;
    return gessoShadeAt(vec4(uv, gessoPoint.zw), color) * vec4(unpackUnorm2x16(gessoDetails.z), unpackUnorm2x16(gessoDetails.w));
}
