package dev.gesso.graphic;

import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.mesh.Fill;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Shows a sprite over its rect, or without one a plain rectangle of its colour.
 *
 * <pre>{@code
 * panel.add(new Image(frameSprite, Image.Type.SLICED)).setColor(0x4080FFFF);
 * }</pre>
 */
public class Image extends MaskableGraphic implements LayoutProvider {
    /** The most quads that a tiled image becomes when a mesh effect reads it. Tiles that would exceed it are drawn larger. */
    public static final int MAX_TILES = VertexHelper.MAX_TILES;

    private static final float DEFAULT_REFERENCE_PIXELS_PER_UNIT = 100;

    /** How the sprite covers the rect. */
    public enum Type {
        /** Stretched. */
        SIMPLE(ImageMesher.SIMPLE),
        /** Stretched between its borders, which keep their size. */
        SLICED(ImageMesher.SLICED),
        /** Repeated between its borders, from the lower left. */
        TILED(ImageMesher.TILED),
        /** Stretched, and shown in part: a progress bar or a cooldown. */
        FILLED(ImageMesher.FILLED);

        private final ImageMesher mesher;

        Type(ImageMesher mesher) {
            this.mesher = mesher;
        }
    }

    /** How a filled image grows. */
    public enum FillMethod {
        /** Sideways from the origin side. */
        HORIZONTAL(FillOrigin.LEFT, FillOrigin.RIGHT),
        /** Up or down from the origin side. */
        VERTICAL(FillOrigin.BOTTOM, FillOrigin.TOP),
        /** A quarter turn about the origin, which is a corner. */
        RADIAL_90(FillOrigin.BOTTOM_LEFT, FillOrigin.TOP_LEFT, FillOrigin.TOP_RIGHT, FillOrigin.BOTTOM_RIGHT),
        /** Half a turn about the middle of the origin side. */
        RADIAL_180(FillOrigin.BOTTOM, FillOrigin.LEFT, FillOrigin.TOP, FillOrigin.RIGHT),
        /** A whole turn about the centre, starting towards the origin side. */
        RADIAL_360(FillOrigin.BOTTOM, FillOrigin.RIGHT, FillOrigin.TOP, FillOrigin.LEFT);

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
        private final List<FillOrigin> origins;

        FillMethod(FillOrigin... origins) {
            this.origins = List.of(origins);
        }

        /** Returns the origins that this method can start from, with its default first. */
        public List<FillOrigin> origins() {
            return origins;
        }

        /** Returns this method, from one of its origins, as {@link VertexHelper#addFilledSprite} takes it. */
        Fill fill(FillOrigin origin, boolean clockwise) {
            // A sweep is halfway when its ray points from the origin to the centre, so it starts half a sweep before
            // that.
            float inwardX = 1 - 2 * origin.x;
            float inwardY = 1 - 2 * origin.y;
            int turn = clockwise ? 1 : -1;
            return switch (this) {
                case HORIZONTAL, VERTICAL -> Fill.linear(direction(inwardX, inwardY));
                case RADIAL_90 ->
                    Fill.radial(direction(inwardX - turn * inwardY, inwardY + turn * inwardX), 1, clockwise);
                case RADIAL_180 -> Fill.radial(direction(-turn * inwardY, turn * inwardX), 2, clockwise);
                case RADIAL_360 -> Fill.radial(direction(-inwardX, -inwardY), 4, clockwise);
            };
        }

        private static Fill.Direction direction(float x, float y) {
            return x > 0
                    ? Fill.Direction.RIGHT
                    : x < 0 ? Fill.Direction.LEFT : y > 0 ? Fill.Direction.UP : Fill.Direction.DOWN;
        }
    }

    /** The side or corner that a fill starts from. */
    public enum FillOrigin {
        LEFT(0, 0.5f),
        RIGHT(1, 0.5f),
        BOTTOM(0.5f, 0),
        TOP(0.5f, 1),
        BOTTOM_LEFT(0, 0),
        TOP_LEFT(0, 1),
        TOP_RIGHT(1, 1),
        BOTTOM_RIGHT(1, 0);

        final float x;
        final float y;

        FillOrigin(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    /** The override if there is one, and otherwise the sprite. */
    private @Nullable Sprite shown;

    private ImageOptions options;

    /** Makes a plain white rectangle. */
    public Image() {
        this(null);
    }

    /** Makes an image that stretches a sprite, or with null a plain rectangle. */
    public Image(@Nullable Sprite sprite) {
        this(sprite, Type.SIMPLE);
    }

    /** Makes an image that covers its rect with a sprite in the given way. */
    public Image(@Nullable Sprite sprite, Type type) {
        shown = sprite;
        options = ImageOptions.defaults(type);
    }

    /** Returns the sprite, whether or not an override is shown in its place. */
    public final @Nullable Sprite sprite() {
        return options.overridden ? options.hiddenSprite : shown;
    }

    /** Sets the sprite, or with null draws a plain rectangle. One of another size or border dirties the layout. */
    public final void setSprite(@Nullable Sprite newSprite) {
        if (options.overridden) {
            options.hiddenSprite = newSprite;
        } else {
            show(newSprite);
        }
    }

    /** Returns the sprite that shows in place of {@link #sprite()}, or null. */
    public final @Nullable Sprite overrideSprite() {
        return options.overridden ? shown : null;
    }

    /** Shows another sprite for a while, as a pressed button does; null goes back to {@link #sprite()}. */
    public final void setOverrideSprite(@Nullable Sprite newSprite) {
        if (newSprite != null || options.overridden) {
            Sprite own = sprite();
            ownOptions().hiddenSprite = newSprite == null ? null : own;
            options.overridden = newSprite != null;
            show(newSprite == null ? own : newSprite);
        }
    }

    /** Returns how the sprite covers the rect. */
    public final Type type() {
        return options.type;
    }

    /** Sets how the sprite covers the rect. */
    public final void setType(Type newType) {
        if (newType != options.type) {
            options = options.withType(newType);
            if (hasNode()) {
                node().markLayoutDirty();
            }
            setVerticesDirty();
        }
    }

    /** Returns whether the sprite keeps its proportions; at first false. */
    public final boolean preserveAspect() {
        return options.preserveAspect;
    }

    /** Sets whether a simple or filled image shrinks along one axis, towards the pivot, to keep its sprite's shape. */
    public final void setPreserveAspect(boolean preserve) {
        if (preserve != options.preserveAspect) {
            ownOptions().preserveAspect = preserve;
            setVerticesDirty();
        }
    }

    /** Returns whether a sliced or tiled image draws its middle; at first true. */
    public final boolean fillCenter() {
        return options.fillCenter;
    }

    /** Sets whether a sliced or tiled image draws its centre as well as its borders. */
    public final void setFillCenter(boolean filled) {
        if (filled != options.fillCenter) {
            ownOptions().fillCenter = filled;
            setVerticesDirty();
        }
    }

    /** Returns how a filled image grows. */
    public final FillMethod fillMethod() {
        return options.fillMethod;
    }

    /** Sets how a filled image grows, at first {@code RADIAL_360}. A change resets the origin to the method's default. */
    public final void setFillMethod(FillMethod method) {
        if (method != options.fillMethod) {
            ownOptions().setFill(method, method.origins().get(0), options.fillClockwise);
            setVerticesDirty();
        }
    }

    /** Returns where the fill starts. */
    public final FillOrigin fillOrigin() {
        return options.fillOrigin;
    }

    /** Sets where the fill starts, which must be one of its method's {@link FillMethod#origins()}. */
    public final void setFillOrigin(FillOrigin origin) {
        if (!fillMethod().origins().contains(origin)) {
            throw new IllegalArgumentException("The %s fill of %s starts from one of %s, not %s"
                    .formatted(fillMethod(), this, fillMethod().origins(), origin));
        }
        if (origin != options.fillOrigin) {
            ownOptions().setFill(options.fillMethod, origin, options.fillClockwise);
            setVerticesDirty();
        }
    }

    /** Returns whether a radial fill turns clockwise. */
    public final boolean fillClockwise() {
        return options.fillClockwise;
    }

    /** Sets which way a radial fill turns, at first clockwise. */
    public final void setFillClockwise(boolean clockwise) {
        if (clockwise != options.fillClockwise) {
            ownOptions().setFill(options.fillMethod, options.fillOrigin, clockwise);
            setVerticesDirty();
        }
    }

    /** Returns how much of a filled image shows, from 0 to 1; at first 1. */
    public final float fillAmount() {
        return options.fillAmount;
    }

    /** Sets how much of a filled image shows, clamped to the range from 0 to 1. Under 0.001, nothing does. It needs no rebuild unless a mesh effect reads the vertices. */
    public final void setFillAmount(float amount) {
        if (Float.isNaN(amount)) {
            throw new IllegalArgumentException("fillAmount of " + this + " cannot be NaN");
        }
        float clamped = Math.max(0, Math.min(1, amount));
        if (clamped != options.fillAmount) {
            ownOptions().fillAmount = clamped;
            refill(clamped);
        }
    }

    /** Returns what the sprite's pixels per unit are multiplied by, for borders and tiles; at first 1. */
    public final float pixelsPerUnitMultiplier() {
        return options.pixelsPerUnitMultiplier;
    }

    /** Sets by how much borders and tiles shrink: 2 draws them at half their size. */
    public final void setPixelsPerUnitMultiplier(float multiplier) {
        requirePositive(this, "pixelsPerUnitMultiplier", multiplier);
        if (multiplier != options.pixelsPerUnitMultiplier) {
            ownOptions().pixelsPerUnitMultiplier = multiplier;
            setVerticesDirty();
        }
    }

    /** Returns how opaque, from 0 to 1, the sprite must be at a point for that to take a hit. */
    public final float alphaHitTestMinimumThreshold() {
        return options.alphaHitTestMinimumThreshold;
    }

    /**
     * Sets how opaque, from 0 to 1, the sprite must be where it is drawn for a point to take a hit. The image's colour does not
     * count. At 0, the default, the whole rect takes hits.
     */
    public final void setAlphaHitTestMinimumThreshold(float threshold) {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException(
                    "alphaHitTestMinimumThreshold of " + this + " must be from 0 to 1, not " + threshold);
        }
        ownOptions().alphaHitTestMinimumThreshold = threshold;
    }

    /** Returns how many pixels of the shown sprite make one UI unit, leaving out the multiplier; 1 without a sprite. */
    public final float pixelsPerUnit() {
        return shown == null ? 1 : shown.pixelsPerUnit() / referencePixelsPerUnit();
    }

    /** Collapses the anchors onto their minimum, and takes the shown sprite's size in UI units. Does nothing without one. */
    public final void setNativeSize() {
        if (shown != null) {
            setFixedSize(rectTransform(), shown.width() / pixelsPerUnit(), shown.height() / pixelsPerUnit());
        }
    }

    @Override
    public float minSize(Axis axis) {
        return 0;
    }

    /** Returns the sprite's size in UI units: for a sliced or tiled image what does not stretch, and without a sprite 0. */
    @Override
    public float preferredSize(Axis axis) {
        if (shown == null) {
            return 0;
        }
        float pixels = options.type == Type.SLICED || options.type == Type.TILED
                ? axis.pick(shown.fixedWidth(), shown.fixedHeight())
                : axis.pick(shown.width(), shown.height());
        return pixels / pixelsPerUnit();
    }

    @Override
    public float maxSize(Axis axis) {
        return Float.POSITIVE_INFINITY;
    }

    @Override
    public @Nullable Sprite mainSprite() {
        return shown;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        Sprite sprite = shown;
        if (sprite == null) {
            super.onPopulateMesh(mesh);
        } else if (options.type == Type.SIMPLE) {
            ImageMesher.SIMPLE.add(this, sprite, mesh);
        } else {
            options.type.mesher.add(this, sprite, mesh);
        }
    }

    @Override
    protected boolean acceptsHit(float x, float y) {
        return options.alphaHitTestMinimumThreshold == 0
                || textureAlphaAt(x, y) >= options.alphaHitTestMinimumThreshold;
    }

    static void setFixedSize(RectTransform rect, float width, float height) {
        rect.setAnchorMax(rect.anchorMin(new Vector2f())).setSizeDelta(width, height);
    }

    Fill fill() {
        return options.fill;
    }

    float unitsPerPixel(Sprite sprite) {
        return referencePixelsPerUnit() / (sprite.pixelsPerUnit() * options.pixelsPerUnitMultiplier);
    }

    private void show(@Nullable Sprite now) {
        Sprite before = shown;
        if (now == before) {
            return;
        }
        shown = now;
        if (before == null || now == null || !measureAlike(before, now)) {
            setLayoutDirty();
        }
        setSpriteDirty(textureOf(before) != textureOf(now));
    }

    private static boolean measureAlike(Sprite a, Sprite b) {
        return a.width() == b.width()
                && a.height() == b.height()
                && a.pixelsPerUnit() == b.pixelsPerUnit()
                && a.fixedWidth() == b.fixedWidth()
                && a.fixedHeight() == b.fixedHeight();
    }

    private static Texture textureOf(@Nullable Sprite sprite) {
        return sprite == null ? Texture.WHITE : sprite.texture();
    }

    private ImageOptions ownOptions() {
        if (options.isShared()) {
            options = options.unshare();
        }
        return options;
    }

    private float referencePixelsPerUnit() {
        Canvas canvas = canvas();
        return canvas == null ? DEFAULT_REFERENCE_PIXELS_PER_UNIT : canvas.referencePixelsPerUnit();
    }
}
