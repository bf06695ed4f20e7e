package dev.gesso.scene;

import org.jspecify.annotations.Nullable;

/** What the {@link HitIndex} knows of one space. It is kept by the space's number, so it may be left from an earlier owner. */
final class HitSpace {
    /** The zone that the space's node anchors. */
    @Nullable
    HitZone zone;

    /**
     * The space of the zone whose slots, from {@link #firstSlot} up to {@link #endSlot}, move with this one, and that zone's build. A
     * reference would keep a destroyed tree alive.
     */
    int holderSpace;

    long holderBuild;
    int firstSlot;
    int endSlot;

    /** The raycast until which the space counts as moving, and so deserves a zone. */
    long restlessUntil;
}
