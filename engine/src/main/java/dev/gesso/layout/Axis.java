package dev.gesso.layout;

import dev.gesso.scene.RectTransform;
import dev.gesso.text.layout.TextAnchor;

/** A direction of layout. Widths are settled before heights, so a height may depend on a width. */
public enum Axis {
    HORIZONTAL,
    VERTICAL;

    /** Returns the value that belongs to this axis. */
    public float pick(float horizontal, float vertical) {
        return this == HORIZONTAL ? horizontal : vertical;
    }

    /** Returns a rect's width or height. */
    public float sizeOf(RectTransform rect) {
        return pick(rect.width(), rect.height());
    }

    /** Returns the share of spare room that an alignment puts before its content: on the left, or on top. */
    float shareBefore(TextAnchor alignment) {
        return pick(alignment.x(), 1 - alignment.y());
    }

    int index() {
        return this == HORIZONTAL ? 0 : 1;
    }
}
