package dev.gesso.scene.internal.raycast;

import org.jspecify.annotations.Nullable;

/** What the {@link HitIndex} knows of one space. Space numbers are reused, so this may be left from a destroyed node, which is harmless. */
final class HitSpace {
    @Nullable HitZone zone;

    // The slots that move with this space: firstSlot up to endSlot, in the zone of holderSpace.
    int holderSpace;
    int firstSlot;
    int endSlot;

    /** The {@link HitZone#build} that those slots are from. They mean nothing after another. */
    long holderBuild;

    /** The raycast until which the space counts as moving, and so deserves a zone. */
    long movingUntil;
}
