package dev.gesso.control.internal.scroll;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.Node;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a view's two scrollbars are needed, and opens a <em>gutter</em> for each: a strip taken from the viewport's right
 * or bottom. A gutter can be the very reason that the content needs that bar, or the other one. So the answer is always the one
 * reached from a viewport with no gutters, whatever showed before.
 */
final class Gutters {
    /** Each bar needs one turn, unless its own thickness depends on the viewport. */
    private static final int MAX_TURNS = 8;

    private final Scroller scroller;
    private final Gutter bottom = new Gutter(Axis.HORIZONTAL);
    private final Gutter right = new Gutter(Axis.VERTICAL);
    private final Vector2f scratch = new Vector2f();

    Gutters(Scroller scroller) {
        this.scroller = scroller;
    }

    void setBar(Axis axis, Scroller.@Nullable Bar bar) {
        (axis == Axis.HORIZONTAL ? bottom : right).bar = bar;
    }

    boolean anyOpen() {
        return bottom.room != 0 || right.room != 0;
    }

    /** Opens the gutters that the content needs. Those that are open stay so, unless their bar no longer takes room. */
    void makeRoom() {
        for (int turn = 0; turn < MAX_TURNS && (right.makeRoom() || bottom.makeRoom()); turn++) {
            LayoutRebuilder.forceRebuildLayoutImmediate(scroller.owner.ui());
        }
    }

    /** Closes the gutters that the content might do without, lays it out, and opens again those that it does need. */
    void closeNeedless() {
        boolean triesRight = right.mightBeNeedless();
        boolean triesBottom = bottom.mightBeNeedless();
        if (triesRight || triesBottom) {
            right.setRoom(triesRight ? 0 : right.room);
            bottom.setRoom(triesBottom ? 0 : bottom.room);
            LayoutRebuilder.forceRebuildLayoutImmediate(scroller.owner.ui());
            makeRoom();
        }
    }

    void close() {
        bottom.setRoom(0);
        right.setRoom(0);
    }

    void showBars() {
        bottom.showBar();
        right.showBar();
    }

    private final class Gutter {
        Scroller.@Nullable Bar bar;

        /** How much the viewport has been shrunk by. */
        float room;

        /** The axis along which the bar scrolls. */
        private final Axis axis;

        // The viewport as setRoom left it. If both differ, the program has set the edge, and the gutter is gone.
        private float knownEdge;
        private float knownSizeDelta;

        Gutter(Axis axis) {
            this.axis = axis;
        }

        /** Returns whether it resized the viewport. */
        boolean makeRoom() {
            if (room != 0 && Math.abs(edge() - knownEdge) > 1e-3f && Math.abs(sizeDelta() - knownSizeDelta) > 1e-3f) {
                room = 0;
            }
            float wanted = bar == null || scroller.viewport == scroller.owner.node() ? 0 : bar.room();
            return setRoom(wanted != 0 && isBarNeeded() ? wanted : 0);
        }

        void showBar() {
            if (bar != null) {
                bar.show(isBarNeeded());
            }
        }

        /**
         * Finding out costs two layouts, so much content that is far too long is not tried. Wrapped text and grids cover about the
         * same area at any width, and rounding up to whole lines at most doubles that.
         */
        boolean mightBeNeedless() {
            if (room == 0 || !scroller.hasContentInView()) {
                return room != 0;
            }
            Node viewport = scroller.viewport;
            double growth = (1.0 + right.room / viewport.width()) * (1.0 + bottom.room / viewport.height());
            return scroller.axis(axis).content() <= 2 * growth * axis.sizeOf(viewport) || scroller.hasLittleContent();
        }

        /** Returns whether it resized the viewport. */
        boolean setRoom(float newRoom) {
            Node viewport = scroller.viewport;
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
            knownEdge = edge();
            knownSizeDelta = sizeDelta();
            return true;
        }

        private boolean isBarNeeded() {
            return room != 0
                    || (scroller.axis(axis).enabled
                            && scroller.hasContentInView()
                            && ScrollAxis.rangeOf(axis.sizeOf(scroller.viewport), scroller.sizeInViewport(axis)) > 0);
        }

        private float edge() {
            Node viewport = scroller.viewport;
            return axis == Axis.VERTICAL ? viewport.offsetMax(scratch).x : viewport.offsetMin(scratch).y;
        }

        private float sizeDelta() {
            scroller.viewport.sizeDelta(scratch);
            return axis.pick(scratch.y, scratch.x);
        }
    }
}
