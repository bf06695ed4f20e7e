package dev.gesso.control;

import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.EventSystem;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerUpHandler;
import dev.gesso.event.Subscription;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Keeps a scrollbar, if there is one, and one axis of a view in step. */
final class ScrollbarLink {
    ScrollbarVisibility visibility = ScrollbarVisibility.AUTO_HIDE;
    float spacing;

    private final ScrollView view;
    private final Axis axis;
    private final Vector2f scratch = new Vector2f();
    private @Nullable Connection connection;

    /** Where the thumb was last, as a share of the range from its start. */
    private double thumb;

    /** How much the viewport has been shrunk by. */
    private float room;

    // The viewport as that left it. If both differ, the program has set its edge afresh.
    private float edgeLeft;
    private float sizeDeltaLeft;

    ScrollbarLink(ScrollView view, Axis axis) {
        this.view = view;
        this.axis = axis;
    }

    @Nullable
    Scrollbar bar() {
        return connection == null || connection.bar.isDestroyed() ? null : connection.bar;
    }

    float room() {
        return room;
    }

    /** Lets go of the bar that there was, which shows again if this hid it, and takes another or none. */
    void connect(@Nullable Scrollbar bar) {
        Connection old = connection;
        connection = null;
        if (old != null) {
            old.destroy();
            if (old.hidden && !old.node().isDestroyed()) {
                old.node().setActive(true);
            }
        }
        connection = bar == null ? null : bar.node().add(new Connection(bar));
    }

    /** Shrinks the viewport for a bar that has room or needs it, and returns whether that resized it. */
    boolean makeRoom() {
        if (room != 0 && Math.abs(edge() - edgeLeft) > 1e-3f && Math.abs(sizeDelta() - sizeDeltaLeft) > 1e-3f) {
            room = 0;
        }
        Scrollbar bar = bar();
        if (bar == null
                || visibility != ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT
                || view.viewport() == view.node()
                || (room == 0 && !overflows())) {
            return setRoom(0);
        }
        return setRoom(axis.pick(bar.node().height(), bar.node().width()) + spacing);
    }

    void giveRoomBack() {
        setRoom(0);
    }

    void show() {
        Scrollbar bar = bar();
        if (connection == null || bar == null) {
            return;
        }
        connection.hidden = visibility != ScrollbarVisibility.PERMANENT && room == 0 && !overflows();
        // A range that is still being measured would move the thumb from under the pointer.
        if (!view.hasEstimatedSize() || !EventSystem.of(view.ui()).isHeld(bar.node())) {
            float size = (float) view.motion(axis).visibleShare();
            if (size != bar.size()) {
                bar.setSize(size);
            }
            bar.setValueWithoutNotify(bar.direction().orient((float) view.normalizedPosition(axis)));
            thumb = shareOf(bar);
        }
        bar.node().setActive(!connection.hidden);
    }

    private boolean overflows() {
        return view.scrolls(axis)
                && view.hasContentInView()
                && ScrollAxis.rangeOf(axis.sizeOf(view.viewport()), view.sizeInViewport(axis)) > 0;
    }

    private double shareOf(Scrollbar bar) {
        double normalized = bar.direction().orient(Parts.clamp01(bar.value()));
        return axis == Axis.HORIZONTAL ? normalized : 1 - normalized;
    }

    private boolean setRoom(float newRoom) {
        Node viewport = view.viewport();
        float growth = newRoom - room;
        if (growth == 0 || viewport.isDestroyed()) {
            return false;
        }
        room = newRoom;
        if (axis == Axis.VERTICAL) {
            viewport.setOffsetMax(viewport.offsetMax(scratch).sub(growth, 0));
        } else {
            viewport.setOffsetMin(viewport.offsetMin(scratch).add(0, growth));
        }
        edgeLeft = edge();
        sizeDeltaLeft = sizeDelta();
        return true;
    }

    private float edge() {
        Node viewport = view.viewport();
        return axis == Axis.VERTICAL ? viewport.offsetMax(scratch).x : viewport.offsetMin(scratch).y;
    }

    private float sizeDelta() {
        view.viewport().sizeDelta(scratch);
        return axis.pick(scratch.y, scratch.x);
    }

    /** Lies on the bar's node, and tells the view what happens there. */
    private final class Connection extends UIBehaviour implements PointerUpHandler {
        final Scrollbar bar;
        boolean hidden;

        private final Subscription subscription;

        Connection(Scrollbar bar) {
            this.bar = bar;
            subscription = bar.onValueChanged(value -> {
                double from = thumb;
                thumb = shareOf(bar);
                view.followThumb(axis, from, thumb);
            });
        }

        @Override
        public void onPointerUp(PointerEvent event) {
            view.setDirty();
        }

        @Override
        protected void onRectTransformDimensionsChange() {
            view.setEdited();
        }

        /** Comes when the bar is switched, destroyed or given another direction. */
        @Override
        protected void onLayoutDirty() {
            view.setEdited();
        }

        @Override
        protected void onDestroy() {
            subscription.cancel();
            view.setEdited();
        }
    }
}
