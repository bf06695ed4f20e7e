package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * A position from 0 to 1, whose handle's length shows how much is in view. A value that is assigned may lie outside that range, as
 * when a list overshoots. Moving the handle rebuilds nothing.
 */
public class Scrollbar extends TrackControl {
    private final Vector2f scratch = new Vector2f();
    private float size = 0.2f;
    private float minHandleLength;
    private int numberOfSteps;
    private @Nullable Thumb thumb;

    /** Makes a scrollbar with no looks, a value of 0 and a size of 0.2. See {@link #setHandle}. */
    public Scrollbar() {}

    /** Adds a slim, themed scrollbar, which navigation passes by. */
    public static Scrollbar create(Node parent, Direction direction) {
        return ThemedTracks.scrollbar(parent, direction);
    }

    /** See {@link #setSize}. */
    public final float size() {
        return size;
    }

    /** Sets the share of the track that the handle covers, clamped to the range from 0 to 1. */
    public final void setSize(float share) {
        size = Parts.clamp01(requireFinite(this, "size", share));
        show();
    }

    /** See {@link #setMinHandleLength}. */
    public final float minHandleLength() {
        return minHandleLength;
    }

    /** Sets a length that the handle keeps however small the size is, so that it can still be grabbed. */
    public final void setMinHandleLength(float length) {
        minHandleLength = requireFinite(this, "least handle length", length);
        show();
    }

    /** See {@link #setNumberOfSteps}. */
    public final int numberOfSteps() {
        return numberOfSteps;
    }

    /** Sets how many evenly spaced values there are. Under 2, any value is allowed, and keys step by a tenth. */
    public final void setNumberOfSteps(int steps) {
        numberOfSteps = steps;
        setValue(value());
    }

    @Override
    public final void setHandle(@Nullable Node newHandle) {
        if (newHandle != handle()) {
            thumb = TrackPart.replace(thumb, newHandle, new Thumb());
        }
        super.setHandle(newHandle);
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        TrackPart.remove(thumb);
    }

    /** The same value means another position, so a view that drives the bar must set it again. */
    @Override
    final void turned() {
        if (hasNode()) {
            node().markLayoutDirty();
        }
    }

    @Override
    final float constrain(float wanted) {
        return numberOfSteps > 1 ? (float) Math.rint(wanted * (numberOfSteps - 1)) / (numberOfSteps - 1) : wanted;
    }

    @Override
    final float share() {
        return value();
    }

    @Override
    final float valueAt(float share) {
        return share;
    }

    @Override
    final float stepped(int sign) {
        return Parts.clamp01(value() + sign * (numberOfSteps > 1 ? 1f / (numberOfSteps - 1) : 0.1f));
    }

    @Override
    final float deadLength() {
        float length = direction().axis().sizeOf(track());
        return Math.min(length, Math.max(minHandleLength, size * length));
    }

    /** Anchors apart would give a length that rounds differently at each position, and so a rebuild. */
    @Override
    final void show() {
        Node grip = handle();
        if (grip == null || thumb == null || thumb.isDestroyed()) {
            return;
        }
        Axis axis = direction().axis();
        float length = deadLength();
        float start = direction().orient(Parts.clamp01(value())) * (axis.sizeOf(track()) - length);
        thumb.anchor(axis, 0, 0);
        grip.anchoredPosition(scratch);
        if (axis == Axis.HORIZONTAL) {
            grip.setWidth(length).setAnchoredPosition(start - grip.xMin(), scratch.y);
        } else {
            grip.setHeight(length).setAnchoredPosition(scratch.x, start - grip.yMin());
        }
    }

    /** Also gives back the size and the position, and watches whichever node is its track. */
    private final class Thumb extends TrackPart {
        private @Nullable UIBehaviour trackWatcher;
        private float ownSizeDelta;
        private float ownPosition;

        @Override
        void taken(Axis axis) {
            ownSizeDelta = axis.pick(node().sizeDelta(scratch).x, scratch.y);
            ownPosition = axis.pick(node().anchoredPosition(scratch).x, scratch.y);
        }

        @Override
        void givenBack(Axis axis) {
            Node node = node();
            node.sizeDelta(scratch);
            node.setSizeDelta(axis.pick(ownSizeDelta, scratch.x), axis.pick(scratch.y, ownSizeDelta));
            node.anchoredPosition(scratch);
            node.setAnchoredPosition(axis.pick(ownPosition, scratch.x), axis.pick(scratch.y, ownPosition));
        }

        @Override
        protected void onEnable() {
            watchTrack();
        }

        @Override
        protected void onTransformParentChanged() {
            watchTrack();
        }

        @Override
        protected void onDestroy() {
            forgetTrack();
        }

        private void forgetTrack() {
            if (trackWatcher != null) {
                trackWatcher.destroy();
            }
        }

        private void watchTrack() {
            Node track = Objects.requireNonNull(node().parent());
            if (trackWatcher == null || trackWatcher.node() != track) {
                forgetTrack();
                trackWatcher = track.add(new TrackWatcher());
            }
        }
    }

    private final class TrackWatcher extends UIBehaviour {
        @Override
        protected void onEnable() {
            show();
        }

        @Override
        protected void onRectTransformDimensionsChange() {
            show();
        }
    }
}
