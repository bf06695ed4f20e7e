// The vertex stage's last step, from a root canvas to the screen: to (pixelX, pixelY, depth, 1) * w.

// No chain of spaces is this long. It ends a walk through records that a dropped frame never wrote, which could hang the GPU.
const int MAX_CLIMB = 16384;

struct View {
    vec4 pivot;
    mat3x4 forOffsets;
};

// Where an element's own plane lies on the screen.
struct Plane {
    vec4 origin;
    mat2x4 axes;
    uint flags; // PROJECTED and SNAPPED
};

vec4 vec4At(uint word) {
    return uintBitsToFloat(uvec4At(word));
}

mat3 mat3At(uint word) {
    return mat3(vec3At(word), vec3At(word + 3), vec3At(word + 6));
}

uint spaceRecord(int space) {
    return gessoBatch.tables[SPACES] + uint(space) * SPACES_WORDS;
}

// Takes the parent that ended a chain of spaces, and the last space's translation.
View viewOf(int end, vec3 pivot) {
    if (!HAS_VIEWS || end == NO_SPACE) {
        return View(vec4(pivot, 1.0), mat3x4(1.0));
    }
    uint at = gessoBatch.tables[PARAMETERS] + uint(~end) * PARAMETERS_WORDS;
    vec4 projected = mat3x4(vec4At(at), vec4At(at + 4), vec4At(at + 8)) * pivot + vec4At(at + 12);
    mat3x4 forOffsets = mat3x4(vec4At(at + 16), vec4At(at + 20), vec4At(at + 24));
    return View(projected, forOffsets * (words[at + 28] == 1 ? projected.w : 1.0));
}

Plane findPlane(mat2 basis, vec2 position, int space) {
    vec3 origin = vec3(position, 0.0);
    mat2x3 axes = mat2x3(basis);
    vec3 translation = vec3(0.0);
    uint flags = 0;
    for (int left = MAX_CLIMB; left > 0 && space >= 0; left--) {
        uint at = spaceRecord(space);
        mat3 toParent = mat3At(at);
        origin = toParent * (origin + translation);
        axes = toParent * axes;
        translation = vec3At(at + 9);
        flags = (words[at + 15] & SNAPS) != 0 ? SNAPPED : 0u;
        space = int(words[at + 12]);
    }
    View view = viewOf(space, translation);
    return Plane(
        view.pivot + view.forOffsets * origin, view.forOffsets * axes, flags | (space == NO_SPACE ? 0u : PROJECTED));
}

vec2 pixelOf(Plane plane, vec2 point) {
    vec4 projected = plane.origin + plane.axes * point;
    return projected.xy / projected.w;
}
