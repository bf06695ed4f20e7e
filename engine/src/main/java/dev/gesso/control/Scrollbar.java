package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.track.Thumb;
import dev.gesso.control.internal.track.TrackPart;
import dev.gesso.scene.Node;

/**
 * A position from 0 to 1, whose handle's length shows how much is in view. A value that is assigned may lie outside that range, as
 * when a list overshoots. Moving the handle rebuilds nothing.
 */
public class Scrollbar extends TrackControl {
    private float size = 0.2f;
    private float minHandleLength;
    private int numberOfSteps;

    /** Makes a scrollbar with no looks, a value of 0 and a size of 0.2. See {@link #setHandle}. */
    public Scrollbar() {}

    /** Adds a slim, themed scrollbar, which navigation passes by. */
    public static Scrollbar create(Node parent, Direction direction) {
        return ThemedTracks.scrollbar(parent, direction);
    }

    /** Returns the share of the track that the handle covers, at first 0.2. */
    public final float size() {
        return size;
    }

    /** Sets the share of the track that the handle covers, clamped to the range from 0 to 1. */
    public final void setSize(float share) {
        size = Parts.clamp01(requireFinite(this, "size", share));
        show();
    }

    /** Returns the length that the handle keeps however small the size is, at first 0. */
    public final float minHandleLength() {
        return minHandleLength;
    }

    /** Sets a length that the handle keeps however small the size is, so that it can still be grabbed. */
    public final void setMinHandleLength(float length) {
        minHandleLength = requireFinite(this, "least handle length", length);
        show();
    }

    /** Returns how many evenly spaced values there are; at first 0, which allows any. */
    public final int numberOfSteps() {
        return numberOfSteps;
    }

    /** Sets how many evenly spaced values there are. Under 2, any value is allowed, and keys step by a tenth. */
    public final void setNumberOfSteps(int steps) {
        numberOfSteps = steps;
        setValue(value());
    }

    @Override
    final float constrain(float wanted) {
        return numberOfSteps > 1 ? (float) Math.rint(wanted * (numberOfSteps - 1)) / (numberOfSteps - 1) : wanted;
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

    @Override
    final TrackPart newHandlePart() {
        return new Thumb(this::show);
    }
}
