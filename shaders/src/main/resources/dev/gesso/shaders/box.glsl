// A box: its fill, border and shadow, from the block that dev.gesso.frame.Table describes.

// A pixel's place in its element's box, in the node's units from the centre.
struct GessoBox {
    vec2 point;
    mat2 perPixel;
    vec2 halfSize;
    vec4 radii; // clockwise from the top left
    float border;
    uint gradient;
};

// A shadow is summed over this many horizontal strips, within so many standard deviations of the pixel.
const int SHADOW_STRIPS = 8;
const float SHADOW_REACH = 3.0;

bool gessoIsBox() {
    return HAS_BOXES && uint(gessoPaint.z) != NO_PARAMETERS && uint(gessoPaint.z) <= BLOCK_BITS;
}

GessoBox gessoBoxAt(vec2 uv, mat2 uvPerPixel) {
    uvec4 header = gessoParameterBits(gessoPaint.z);
    vec2 size = uintBitsToFloat(gessoDetails.xy);
    GessoBox box = GessoBox(
        (uv - 0.5) * size,
        mat2(uvPerPixel[0] * size, uvPerPixel[1] * size),
        0.5 * size,
        clamp(gessoParameter(gessoPaint.z + 1), 0.0, 0.5 * min(size.x, size.y)),
        max(uintBitsToFloat(header.z), 0.0),
        header.w);
    if (gessoSnaps(box.perPixel) && box.border > 0.0) {
        float pixel = abs(box.perPixel[0].x);
        box.border = max(floor(box.border / pixel + 0.5 + SNAP_BIAS), 1.0) * pixel;
    }
    return box;
}

// Moves the outline outwards, or inwards if the amount is negative. Square corners stay square.
GessoBox gessoGrow(GessoBox box, float amount) {
    box.halfSize = max(box.halfSize + amount, 0.0);
    box.radii = clamp(box.radii + amount * sign(box.radii), 0.0, min(box.halfSize.x, box.halfSize.y));
    return box;
}

// The radii of the left and the right corner, on the side of the centre that y is on.
vec2 gessoRadiiAt(GessoBox box, float y) {
    return y > 0.0 ? box.radii.xy : box.radii.wz;
}

float gessoOutline(GessoBox box) {
    vec2 radii = gessoRadiiAt(box, box.point.y);
    return gessoCoverage(box.point, box.perPixel, box.halfSize, box.point.x < 0.0 ? radii.x : radii.y, vec2(0.0));
}

// The normal distribution's integral, as a logistic curve that is within 0.0002 of it.
vec2 gessoNormalIntegral(vec2 deviations) {
    vec2 x = clamp(deviations, -5.0, 5.0);
    return 1.0 / (1.0 + exp(-1.5976 * x * (1.0 + 0.04417 * x * x)));
}

// The weight of a Gaussian between two offsets from its centre.
float gessoGaussianBetween(vec2 offsets, float deviation) {
    vec2 integral = gessoNormalIntegral(offsets / deviation);
    return integral.y - integral.x;
}

// A Gaussian blur of a rectangle has a closed form, so the box is cut into strips, each as wide as at its middle.
float gessoBlurredOutline(GessoBox box, float deviation, int strips) {
    vec2 range = clamp(box.point.y + vec2(-SHADOW_REACH, SHADOW_REACH) * deviation, -box.halfSize.y, box.halfSize.y);
    float height = (range.y - range.x) / float(SHADOW_STRIPS);
    float sum = 0.0;
    for (int strip = 0; strip < strips; strip++) {
        float y = range.x + (float(strip) + 0.5) * height;
        vec2 radii = gessoRadiiAt(box, y);
        vec2 intoArc = max(abs(y) - box.halfSize.y + radii, 0.0);
        vec2 reach = box.halfSize.x - radii + sqrt(max(radii * radii - intoArc * intoArc, 0.0));
        sum += gessoGaussianBetween(vec2(-reach.x, reach.y) - box.point.x, deviation)
            * gessoGaussianBetween(y - box.point.y + vec2(-0.5, 0.5) * height, deviation);
    }
    return sum / gessoGaussianBetween(vec2(-SHADOW_REACH, SHADOW_REACH), 1.0);
}

float gessoShadow(GessoBox box, bool seen) {
    vec4 shadow = gessoParameter(gessoPaint.z + 4);
    box = gessoGrow(box, shadow.w);
    box.point -= shadow.xy;
    float deviation = max(0.5 * shadow.z, TINY);
    // A blur that is narrower than the pixel's own would only bring aliasing back.
    bool sharp = deviation < 0.25 * length(gessoFootprint(box.perPixel));
    // A count of 0 in place of a branch: a CPU driver runs both sides of a branch, but leaves a loop early.
    float blurred = gessoBlurredOutline(box, deviation, seen && !sharp ? SHADOW_STRIPS : 0);
    return sharp ? gessoOutline(box) : blurred;
}

vec4 gessoFill(GessoBox box, uint from, uint to) {
    if (box.gradient == GRADIENT_NONE) {
        return gessoUnpack(from);
    }
    vec4 gradient = gessoParameter(gessoPaint.z + 3);
    vec2 offset = box.point - gradient.xy;
    vec2 line = gradient.zw - gradient.xy;
    float along = box.gradient == GRADIENT_LINEAR ? dot(offset, line) / dot(line, line) : length(offset / gradient.zw);
    vec4 fill = mix(gessoUnpack(from), gessoUnpack(to), clamp(along, 0.0, 1.0));

    // Evenly spread noise breaks up bands. It is under half an 8-bit step, so flat stretches stay exact.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(clamp(fill.rgb + noise * (0.9 / 255.0), 0.0, fill.a), fill.a);
}

// Whether the whole pixel is clear of the border and the corners, as most of a panel is.
bool gessoIsAllFill(GessoBox box) {
    vec2 room = box.halfSize - abs(box.point) - box.border - gessoFootprint(box.perPixel);
    vec2 radii = max(box.radii.xy, box.radii.zw);
    return min(room.x, room.y) > 0.0 && max(room.x, room.y) > max(radii.x, radii.y);
}

// The three parts share the pixel's area out between them. Blending one over another would let what lies behind
// show through where their edges meet.
vec4 gessoPaintBox(GessoBox box, vec4 texel) {
    uvec4 colors = gessoParameterBits(gessoPaint.z + 2);
    vec4 fill = gessoFill(box, colors.x, colors.y) * texel;
    if (gessoIsAllFill(box)) {
        return fill;
    }
    vec4 border = gessoUnpack(colors.z);
    vec4 shadow = gessoUnpack(colors.w);
    float outer = gessoOutline(box);
    float inner = min(gessoOutline(gessoGrow(box, -box.border)), outer);
    return fill * inner
        + (border + fill * (1.0 - border.a)) * (outer - inner)
        + shadow * (gessoShadow(box, shadow.a > 0.0 && outer < 1.0) * (1.0 - outer));
}
