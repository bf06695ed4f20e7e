#version 450

// Copies runs of words into the draw buffer, a workgroup to a run.

layout(local_size_x = 64) in;

layout(set = 0, binding = 0, std430) writeonly buffer DrawBuffer {
    uint words[];
};

// After the count: each run's source in the data, its destination and its length. Then the data.
layout(set = 0, binding = 1, std430) readonly buffer Changes {
    uint runs;
    uint changes[];
};

const uint RUN_WORDS = 3;

void main() {
    for (uint run = gl_WorkGroupID.x; run < runs; run += gl_NumWorkGroups.x) {
        uint source = runs * RUN_WORDS + changes[run * RUN_WORDS];
        uint destination = changes[run * RUN_WORDS + 1];
        uint count = changes[run * RUN_WORDS + 2];
        for (uint i = gl_LocalInvocationID.x; i < count; i += gl_WorkGroupSize.x) {
            words[destination + i] = changes[source + i];
        }
    }
}
