package dev.gesso.control;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.track.TrackPart;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A number in a range, at first from 0 to 1. Keys step it by a tenth of the range, or by 1 for whole numbers.
 *
 * <pre>{@code
 * Slider.create(settings, "Volume", 0, 1, 0.8f).onValueChanged(mixer::setGain);
 * }</pre>
 */
public class Slider extends TrackControl {
    private boolean wholeNumbers;
    private @Nullable Fill fill;

    /** Makes a slider with no looks. See {@link #setFill} and {@link #setHandle}. */
    public Slider() {}

    /** Adds a themed slider that runs from left to right. */
    public static Slider create(Node parent, String name, float min, float max, float value) {
        Slider slider = new Slider();
        slider.setRange(min, max);
        slider.setValue(value);
        return ThemedTracks.slider(parent, name, slider);
    }

    /** Adds a themed slider from 0 to 1. */
    public static Slider create(Node parent, String name, Direction direction) {
        Slider slider = new Slider();
        slider.setDirection(direction);
        return ThemedTracks.slider(parent, name, slider);
    }

    /** Returns the low end of the range, at first 0. */
    public final float minValue() {
        return min;
    }

    /** Returns the high end of the range, at first 1. */
    public final float maxValue() {
        return max;
    }

    /** Sets the range, and brings the value into it. */
    public final void setRange(float newMin, float newMax) {
        if (!(newMin <= newMax && Float.isFinite(newMax - newMin))) {
            throw new IllegalArgumentException(
                    "The range of %s must be finite and not reversed, but is %s to %s".formatted(this, newMin, newMax));
        }
        min = newMin;
        max = newMax;
        setValue(value());
    }

    /** Returns whether the value is rounded to a whole number. */
    public final boolean wholeNumbers() {
        return wholeNumbers;
    }

    /** Sets whether the value is rounded, halves to the even number. */
    public final void setWholeNumbers(boolean whole) {
        wholeNumbers = whole;
        setValue(value());
    }

    /** Returns how far through the range the value is, from 0 to 1. */
    public final float normalizedValue() {
        return share();
    }

    /** Does as {@link #setValue}, with a share of the range from 0 to 1. */
    public final void setNormalizedValue(float share) {
        setValue(valueAt(share));
    }

    /** Returns the node that grows with the value, if there is one. */
    public final @Nullable Node fill() {
        return TrackPart.nodeOf(fill);
    }

    /** Sets the node that grows with the value: by its anchors, or by its amount if it has a filled {@link Image}. */
    public final void setFill(@Nullable Node newFill) {
        if (newFill != fill()) {
            fill = TrackPart.replace(fill, newFill, new Fill());
        }
        show();
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        Parts.destroy(fill);
    }

    @Override
    final float constrain(float wanted) {
        float clamped = Math.max(min, Math.min(max, wanted));
        // Adding zero turns a negative zero into one that prints as 0.
        return wholeNumbers ? (float) Math.rint(clamped) + 0f : clamped;
    }

    /** Ten steps of 0.1f do not add up to 1, so a step that lands very near a tenth of the range snaps to it. */
    @Override
    final float stepped(int sign) {
        if (wholeNumbers) {
            return value() + sign;
        }
        double tenths = share() * 10.0 + sign;
        return valueAt((Math.abs(tenths - Math.rint(tenths)) < 1e-3 ? Math.rint(tenths) : tenths) / 10);
    }

    @Override
    final Node track() {
        Node bar = fill();
        return handle() == null && bar != null ? Objects.requireNonNull(bar.parent()) : super.track();
    }

    @Override
    final void show() {
        float start = direction().orient(0);
        float end = direction().orient(share());
        if (fill != null && !fill.isDestroyed()) {
            Image image = fill.filledImage();
            fill.showsAmount = image != null;
            if (image == null) {
                fill.anchor(direction().axis(), Math.min(start, end), Math.max(start, end));
            } else {
                fill.letGo();
                image.setFillAmount(share());
            }
        }
        super.show();
    }

    /** Follows its node's image into and out of the filled type. */
    private final class Fill extends TrackPart {
        boolean showsAmount;

        @Nullable Image filledImage() {
            return node().graphic() instanceof Image image && image.type() == Image.Type.FILLED ? image : null;
        }

        /** Runs when an image is added or changes its type, and when the node is activated. */
        @Override
        protected void onLayoutDirty() {
            if (showsAmount != (filledImage() != null)) {
                show();
            }
        }
    }
}
