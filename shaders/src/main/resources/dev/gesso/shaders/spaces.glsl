// The vertex stage's walk from an element's space up to the screen.

float inheritedAlpha(int space) {
    float alpha = 1.0;
    for (int left = MAX_CLIMB; left > 0 && space != NO_SPACE; left--) {
        uint at = spaceRecord(space);
        alpha *= floatAt(at + 13);
        space = int(words[at + 14]);
    }
    return alpha;
}

// Hands the first clip that acts to the fragment stage, and has it climb as far as the last. The count of spaces since
// the first is negative until then. Returns whether anything can pass this clip.
bool meetClip(uint clip, int space, vec3 point, inout int climbed) {
    uint at = gessoBatch.tables[PARAMETERS] + clip * PARAMETERS_WORDS;
    uint flags = words[at + 7];
    if ((flags & (CLIP_RECT | CLIP_MASK)) != 0) {
        if (climbed < 0) {
            climbed = 0;
            gessoClipPoint = point;
            gessoClips.yz = ivec2(space, clip);
            gessoClipRect = uvec4At(at);
            gessoClipShape = uvec4At(at + PARAMETERS_WORDS);
        }
        gessoClips.x = climbed;
    }
    return (flags & CLIP_ALL) == 0;
}

// Takes a point to the screen, and finds the clips on the way. Returns false if one of them lets nothing pass.
bool toScreen(vec3 point, uint spaceAndFlags, out vec4 screen) {
    int space = int(spaceAndFlags & NUMBER_BITS);
    bool clipsReach = (spaceAndFlags & IGNORES_CLIPS) == 0;
    bool exempt = (spaceAndFlags & OWNS_SPACE) != 0;
    bool visible = true;
    int climbed = -1;
    vec3 offset = point;
    vec3 translation = vec3(0.0);
    for (int left = MAX_CLIMB; left > 0 && space >= 0; left--) {
        uint at = spaceRecord(space);
        if (HAS_CLIPS && clipsReach) {
            uint clip = words[at + 15];
            if (!exempt && (clip & NUMBER_BITS) != NO_PARAMETERS) {
                visible = meetClip(clip & NUMBER_BITS, space, point, climbed) && visible;
            }
            clipsReach = (clip & ENDS_CLIPS) == 0;
            exempt = false;
            climbed += int(climbed >= 0);
        }
        offset = mat3At(at) * point;
        translation = vec3At(at + 9);
        point = offset + translation;
        space = int(words[at + 12]);
    }
    screen = vec4(point.xy, 0.0, 1.0);
    if (HAS_VIEWS && space != NO_SPACE) {
        View view = viewOf(space, translation);
        screen = view.pivot + view.forOffsets * offset;
    }
    return visible;
}
