// What the two stages share. Each defines VARYING, as out or in, before it includes this.

// How many of the batch's texture slots this pipeline samples.
layout(constant_id = 0) const int TEXTURE_SLOTS = 1;

// Whether the target holds linear light. Colours and textures are gamma-encoded.
layout(constant_id = 1) const bool LINEAR_OUTPUT = false;

const int WHITE_SLOT = -1;

layout(location = 0) VARYING vec4 color;       // premultiplied
layout(location = 1) VARYING vec2 uv;          // from the upper-left corner, as the image is stored
layout(location = 2) flat VARYING vec4 uvRect; // minimum, then maximum
layout(location = 3) flat VARYING int slot;
