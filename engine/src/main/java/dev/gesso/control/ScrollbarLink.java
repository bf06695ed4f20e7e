package dev.gesso.control;

import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.event.Subscription;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Keeps a scrollbar, if there is one, and one axis of a view in step. */
final class ScrollbarLink {
    ScrollbarVisibility visibility = ScrollbarVisibility.AUTO_HIDE;
    float spacing;

    private final Axis axis;
    private @Nullable Scrollbar bar;
    private @Nullable Subscription subscription;

    /** How much the viewport has been shrunk by. */
    private float taken;

    ScrollbarLink(Axis axis) {
        this.axis = axis;
    }

    @Nullable
    Scrollbar bar() {
        return bar == null || bar.isDestroyed() ? null : bar;
    }

    void connect(ScrollView view, @Nullable Scrollbar newBar) {
        if (subscription != null) {
            subscription.cancel();
        }
        bar = newBar;
        subscription = newBar == null
                ? null
                : newBar.onValueChanged(value ->
                        view.setNormalizedPosition(axis, newBar.direction().orient(value)));
    }

    /**
     * Shows or hides the bar, and returns whether that resized the viewport.
     *
     * @param mayHide false once the view has made room, since content that shrinks with its width would never settle
     */
    boolean fit(ScrollView view, boolean mayHide) {
        Scrollbar shown = bar();
        float room = 0;
        if (shown != null) {
            Node node = shown.node();
            boolean needed = visibility == ScrollbarVisibility.PERMANENT
                    || (view.scrolls(axis) && view.maxPosition(axis) > 0)
                    || (taken != 0 && !mayHide);
            node.setActive(needed);
            if (needed && visibility == ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT) {
                room = axis.pick(node.height(), node.width()) + spacing;
            }
        }
        Node viewport = view.viewport();
        if (room == taken || viewport == view.node()) {
            return false;
        }
        if (axis == Axis.VERTICAL) {
            viewport.setOffsetMax(viewport.offsetMax(new Vector2f()).sub(room - taken, 0));
        } else {
            viewport.setOffsetMin(viewport.offsetMin(new Vector2f()).add(0, room - taken));
        }
        taken = room;
        return true;
    }

    void show(ScrollView view) {
        Scrollbar shown = bar();
        if (shown != null) {
            float size = (float) view.motion(axis).visibleShare();
            if (size != shown.size()) {
                shown.setSize(size);
            }
            shown.setValueWithoutNotify(shown.direction().orient((float) view.normalizedPosition(axis)));
        }
    }
}
