package dev.gesso.control;

import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.EventSystem;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerUpHandler;
import dev.gesso.event.Subscription;
import dev.gesso.layout.Axis;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Scrollbar}, if there is one, and one axis of a view's {@link Scroller} in step. */
final class ScrollbarLink {
    ScrollbarVisibility visibility = ScrollbarVisibility.AUTO_HIDE;
    float spacing;

    private final Scroller scroller;
    private final Axis axis;
    private @Nullable Connection connection;

    ScrollbarLink(Scroller scroller, Axis axis) {
        this.scroller = scroller;
        this.axis = axis;
    }

    @Nullable Scrollbar bar() {
        return connection == null || connection.bar.isDestroyed() ? null : connection.bar;
    }

    /** Replaces the bar by another, or by none. The old one is shown again if the view had hidden it. */
    void connect(@Nullable Scrollbar bar) {
        Connection old = connection;
        connection = null;
        scroller.setBar(axis, null);
        if (old != null) {
            old.destroy();
            if (old.hidden && !old.node().isDestroyed()) {
                old.node().setActive(true);
            }
        }
        connection = bar == null ? null : bar.node().add(new Connection(bar));
        scroller.setBar(axis, connection);
    }

    /** Lies on the bar's node, and tells the view what happens there. */
    private final class Connection extends UIBehaviour implements Scroller.Bar, PointerUpHandler {
        final Scrollbar bar;
        boolean hidden;

        private final Subscription subscription;

        /** Where the thumb was last, as a share of the range from its start. */
        private double thumb;

        Connection(Scrollbar bar) {
            this.bar = bar;
            subscription = bar.onValueChanged(value -> {
                double from = thumb;
                thumb = thumbShare();
                scroller.followThumb(axis, from, thumb);
            });
        }

        @Override
        public float room() {
            boolean takesRoom = visibility == ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT && !bar.isDestroyed();
            return takesRoom ? axis.pick(node().height(), node().width()) + spacing : 0;
        }

        @Override
        public void show(boolean needed) {
            if (bar.isDestroyed()) {
                return;
            }
            hidden = !needed && visibility != ScrollbarVisibility.PERMANENT;
            // A range that is still being measured would move the thumb from under the pointer.
            if (!scroller.hasEstimatedSize() || !EventSystem.of(ui()).isHeld(node())) {
                float size = (float) scroller.axis(axis).visibleShare();
                if (size != bar.size()) {
                    bar.setSize(size);
                }
                bar.setValueWithoutNotify(
                        bar.direction().orient((float) flip(scroller.axis(axis).share())));
                thumb = thumbShare();
            }
            node().setActive(!hidden);
        }

        @Override
        public void onPointerUp(PointerEvent event) {
            scroller.setDirty();
        }

        @Override
        protected void onRectTransformDimensionsChange() {
            scroller.setEdited();
        }

        /** Comes when the bar is switched, destroyed or given another direction. */
        @Override
        protected void onLayoutDirty() {
            scroller.setEdited();
        }

        @Override
        protected void onDestroy() {
            subscription.cancel();
            scroller.setEdited();
        }

        private double thumbShare() {
            return flip(bar.direction().orient(Parts.clamp01(bar.value())));
        }

        /** Converts a share of the range between the view's, which counts from the top, and the bar's, which counts from the bottom. */
        private double flip(double share) {
            return axis == Axis.HORIZONTAL ? share : 1 - share;
        }
    }
}
