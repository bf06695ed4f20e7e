package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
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
    private @Nullable UIBehaviour trackWatcher;

    /** Makes a scrollbar with no looks, a value of 0 and a size of 0.2. See {@link #setHandle}. */
    public Scrollbar() {}

    /** Adds a slim, themed scrollbar, which navigation passes by. */
    public static Scrollbar create(Node parent, Direction direction) {
        return TrackLooks.scrollbar(parent, direction);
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
        if (trackWatcher != null) {
            trackWatcher.destroy();
        }
        super.setHandle(newHandle);
        trackWatcher = handle() == null ? null : track().add(new TrackWatcher());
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
        if (grip == null) {
            return;
        }
        Axis axis = direction().axis();
        float length = deadLength();
        float start = direction().orient(Parts.clamp01(value())) * (axis.sizeOf(track()) - length);
        grip.anchorMin(scratch);
        boolean anchored = axis.pick(scratch.x, scratch.y) == 0;
        grip.anchorMax(scratch);
        if (!anchored || axis.pick(scratch.x, scratch.y) != 0) {
            anchor(grip, 0, 0);
        }
        grip.anchoredPosition(scratch);
        if (axis == Axis.HORIZONTAL) {
            grip.setWidth(length).setAnchoredPosition(start - grip.xMin(), scratch.y);
        } else {
            grip.setHeight(length).setAnchoredPosition(scratch.x, start - grip.yMin());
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
