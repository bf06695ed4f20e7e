// An island of blocks at dusk, one instance each. The output is linear, and the beacon brighter than white.

layout(push_constant) uniform Frame {
    mat4 toClip;
    float beaconLit;
    int seaIndex;
};

struct Block {
    vec3 base; // the centre of its underside
    vec3 size;
    vec3 color; // sRGB, from 0 to 255
};

layout(binding = 0) uniform Blocks {
    Block blocks[32];
};

const int BEACON = 0;

#if VERTEX
#define VARYING out
#else
#define VARYING in
#endif
layout(location = 0) VARYING vec3 position;
layout(location = 1) flat VARYING vec3 normal;
layout(location = 2) flat VARYING vec4 paint; // the colour, and how much it glows

#if VERTEX

const vec2 CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {1, 1}, {-1, 1}, {-1, -1}};

void main() {
    Block block = blocks[gl_InstanceIndex];
    int face = gl_VertexIndex / 6;
    vec3 axis = vec3(equal(ivec3(face / 2), ivec3(0, 1, 2)));
    float side = face % 2 == 0 ? 1.0 : -1.0;
    vec2 corner = CORNERS[gl_VertexIndex % 6];
    normal = side * axis;
    position = block.base + 0.5 * block.size * (normal + side * corner.x * axis.zxy + corner.y * axis.yzx + vec3(0, 1, 0));
    paint = vec4(pow(block.color / 255.0, vec3(2.2)), gl_InstanceIndex == BEACON ? beaconLit : 0.0);
    gl_Position = toClip * vec4(position, 1.0);
}

#else

const vec3 TO_SUN = normalize(vec3(-0.65, 0.62, 0.6));
const vec3 FLAME = vec3(1.0, 0.55, 0.14);

layout(location = 0) out vec4 color;

// Follows a ray to the sun past every block, and softens the shadow by how nearly it misses.
float sunlight() {
    vec3 from = position + 0.02 * normal;
    float light = 1.0;
    for (int i = 0; i < seaIndex; i++) {
        vec3 low = blocks[i].base - vec3(0.5, 0.0, 0.5) * blocks[i].size;
        vec3 a = (low - from) / TO_SUN;
        vec3 b = a + blocks[i].size / TO_SUN;
        vec3 near = min(a, b);
        vec3 far = max(a, b);
        float enters = max(max(near.x, near.y), max(near.z, 0.0));
        float leaves = min(min(far.x, far.y), far.z);
        light = min(light, 1.0 - smoothstep(0.0, 0.08 + 0.04 * enters, leaves - enters));
    }
    return light;
}

void main() {
    vec3 light = vec3(0.15, 0.18, 0.34) * (0.8 + 0.2 * normal.y);
    light += vec3(1.0, 0.62, 0.38) * max(dot(normal, TO_SUN), 0.0) * sunlight();
    vec3 toBeacon = blocks[BEACON].base + vec3(0.0, 0.5, 0.0) - position;
    light += beaconLit * FLAME * 14.0 * max(dot(normal, normalize(toBeacon)), 0.0) / (4.0 + dot(toBeacon, toBeacon));

    float fromCentre = length(position.xz * vec2(0.85, 1.0));
    vec3 shallows = position.y < 0.01 ? vec3(0.05, 0.25, 0.20) * (1.0 - smoothstep(5.0, 10.0, fromCentre)) : vec3(0.0);
    vec3 lit = mix((paint.rgb + shallows) * light, 2.5 * FLAME, paint.a);
    color = vec4(mix(lit, vec3(0.035, 0.04, 0.12), smoothstep(7.0, 34.0, fromCentre)), 1.0);
}

#endif
