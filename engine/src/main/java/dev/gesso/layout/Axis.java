package dev.gesso.layout;

import dev.gesso.scene.RectTransform;
import dev.gesso.text.layout.TextAnchor;

/** A direction of layout. Widths are settled before heights, so a height may depend on a width. */
public enum Axis {
    HORIZONTAL,
    VERTICAL;

    static final int BOTH_BITS = 3;

    /** Returns the value that belongs to this axis. */
    public float pick(float horizontal, float vertical) {
        return this == HORIZONTAL ? horizontal : vertical;
    }

    /** Returns a rect's width or height. */
    public float sizeOf(RectTransform rect) {
        return pick(rect.width(), rect.height());
    }

    /** Sets a rect's width or height, and leaves the other. */
    public void setSize(RectTransform rect, float size) {
        if (this == HORIZONTAL) {
            rect.setWidth(size);
        } else {
            rect.setHeight(size);
        }
    }

    /** Returns the share of spare room that an alignment puts before its content: on the left, or on top. */
    float shareBefore(TextAnchor alignment) {
        return pick(alignment.x(), 1 - alignment.y());
    }

    /** Returns the set of the axes that are chosen, as a sum of their {@link #bit}s. */
    static int bits(boolean horizontal, boolean vertical) {
        return (horizontal ? HORIZONTAL.bit() : 0) | (vertical ? VERTICAL.bit() : 0);
    }

    int index() {
        return this == HORIZONTAL ? 0 : 1;
    }

    int bit() {
        return 1 << index();
    }
}
