// The ray at which a radial fill ends once it has become vertices, from the block that dev.gesso.frame.Table describes. Both stages use this.

// The quarter that the ray cuts is taken as a unit square with the hub at the origin. The fill enters it along the first axis,
// and would leave it along the second.
struct GessoCut {
    vec4 hub;    // uv, then position
    vec4 extent; // likewise, from the hub to the far corner
    mat2 order;  // swaps x and y, if the first axis is y
    vec2 ray;
};

// As a share of the quarter. A vertex or a pixel whose uv and position are further apart has been moved by a mesh effect.
const float CUT_TOLERANCE = 1e-3;

GessoCut gessoCutOf(vec4 header, vec4 hub, vec4 extent) {
    return GessoCut(hub, extent, header.z == 0.0 ? mat2(1.0) : mat2(0.0, 1.0, 1.0, 0.0), header.xy);
}

// Takes a uv and a position. Returns false if they do not name the same point of the quarter.
bool gessoFindInQuarter(GessoCut cut, vec4 point, out vec2 inQuarter) {
    vec4 shares = (point - cut.hub) / cut.extent;
    inQuarter = cut.order * shares.zw;
    return distance(shares.xy, shares.zw) < 10.0 * CUT_TOLERANCE;
}

// Points from the ray to what is filled.
vec2 gessoCutNormal(GessoCut cut) {
    return vec2(cut.ray.y, -cut.ray.x);
}
