package dev.gesso.layout;

import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.scene.Canvas;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;

/**
 * Sets the scale factor of the root canvas on its node from the screen. Once it is disabled or destroyed, the canvas has its own
 * scale again. Of several on one node, the last that is enabled counts.
 *
 * <pre>{@code
 * canvas.node().add(new CanvasScaler(new CanvasScaler.ScaleWithScreenSize(1920, 1080, 0.5f)));
 * }</pre>
 */
public final class CanvasScaler extends UIBehaviour {
    private static final float MIN_FACTOR = 0.01f;

    /** How the scale follows from the screen. */
    public sealed interface Mode {
        /** Returns the pixels to a UI unit. */
        float scaleFactor(int screenWidth, int screenHeight);
    }

    /** A fixed number of pixels to a unit, at least 0.01. */
    public record ConstantPixelSize(float factor) implements Mode {
        @Override
        public float scaleFactor(int screenWidth, int screenHeight) {
            return Math.max(factor, MIN_FACTOR);
        }
    }

    /** How a screen of another shape than the reference is fitted. */
    public enum ScreenMatchMode {
        /** By a geometric blend of the two ratios. */
        MATCH_WIDTH_OR_HEIGHT,
        /** The canvas is never smaller than the reference. */
        EXPAND,
        /** The canvas is never larger than the reference. */
        SHRINK
    }

    /**
     * The UI is designed at a reference size, and grows with the screen.
     *
     * @param match 0 to follow the width, 1 the height
     */
    public record ScaleWithScreenSize(float width, float height, ScreenMatchMode matchMode, float match)
            implements Mode {
        /** Refuses a reference size that is not positive. */
        public ScaleWithScreenSize {
            requirePositive("A reference resolution", Math.min(width, height));
        }

        /** Uses {@link ScreenMatchMode#MATCH_WIDTH_OR_HEIGHT}, with a match from 0 for the width to 1 for the height. */
        public ScaleWithScreenSize(float width, float height, float match) {
            this(width, height, ScreenMatchMode.MATCH_WIDTH_OR_HEIGHT, match);
        }

        @Override
        public float scaleFactor(int screenWidth, int screenHeight) {
            float byWidth = screenWidth / width;
            float byHeight = screenHeight / height;
            return switch (matchMode) {
                case MATCH_WIDTH_OR_HEIGHT -> (float) (Math.pow(byWidth, 1 - match) * Math.pow(byHeight, match));
                case EXPAND -> Math.min(byWidth, byHeight);
                case SHRINK -> Math.max(byWidth, byHeight);
            };
        }
    }

    /** A physical length. */
    public enum Unit {
        CENTIMETERS(2.54f),
        MILLIMETERS(25.4f),
        INCHES(1),
        POINTS(72),
        PICAS(6);

        private final float perInch;

        Unit(float perInch) {
            this.perInch = perInch;
        }
    }

    /**
     * A UI unit is a physical length.
     *
     * @param screenDpi the display's pixels to an inch, or a guess such as 96 where that is not known
     * @param spriteDpi the pixels to an inch of a sprite at the reference density
     */
    public record ConstantPhysicalSize(Unit unit, float screenDpi, float spriteDpi) implements Mode {
        /** Refuses a DPI that is not positive. */
        public ConstantPhysicalSize {
            requirePositive("A DPI", Math.min(screenDpi, spriteDpi));
        }

        @Override
        public float scaleFactor(int screenWidth, int screenHeight) {
            return screenDpi / unit.perInch;
        }
    }

    private Mode mode;
    private float referencePixelsPerUnit = 100;

    /** Makes a scaler, which acts only on the node of a root canvas. */
    public CanvasScaler(Mode mode) {
        this.mode = Objects.requireNonNull(mode, "mode");
    }

    /** Returns how the scale follows from the screen. */
    public Mode mode() {
        return mode;
    }

    /** Sets how the scale follows from the screen, and applies that at once. */
    public void setMode(Mode newMode) {
        mode = Objects.requireNonNull(newMode, "mode");
        apply();
    }

    /** Returns the value that the canvas's reference pixels per unit are derived from. */
    public float referencePixelsPerUnit() {
        return referencePixelsPerUnit;
    }

    /** Sets what the canvas's reference is derived from. The default is 100. */
    public void setReferencePixelsPerUnit(float pixelsPerUnit) {
        referencePixelsPerUnit = requirePositive("referencePixelsPerUnit", pixelsPerUnit);
        apply();
    }

    @Override
    protected void onEnable() {
        apply();
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        apply();
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        apply();
    }

    /** A node that is only hidden keeps its scale, so that showing it again resizes nothing. */
    @Override
    protected void onDisable() {
        if (!isEnabled()) {
            release();
        }
    }

    @Override
    protected void onDestroy() {
        release();
    }

    private void release() {
        node().components(CanvasScaler.class).forEach(CanvasScaler::apply);
        node().components(Canvas.class).forEach(canvas -> canvas.releaseScale(this));
    }

    private void apply() {
        Canvas canvas = isInCharge() ? node().component(Canvas.class) : null;
        if (canvas == null || !canvas.isRootCanvas()) {
            return;
        }
        float factor = mode.scaleFactor(ui().screenWidth(), ui().screenHeight());
        float density = mode instanceof ConstantPhysicalSize physical ? physical.unit.perInch / physical.spriteDpi : 1;
        // A minimised window gives 0, and keeps the scale that it had.
        canvas.driveScale(this, factor == 0 ? canvas.scaleFactor() : factor, referencePixelsPerUnit * density);
    }

    private boolean isInCharge() {
        for (UIBehaviour later = nextComponent(); later != null; later = later.nextComponent()) {
            if (later instanceof CanvasScaler && later.isActiveAndEnabled()) {
                return false;
            }
        }
        return isActiveAndEnabled();
    }
}
