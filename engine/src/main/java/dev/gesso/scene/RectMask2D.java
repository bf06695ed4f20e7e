package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requireFinite;
import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.internal.util.Bounds;

/**
 * Clips its node's descendants to the node's rect, which may be turned, rounded and soft. It needs no graphic, breaks no
 * batch, and nests to any depth. It does not clip its own node, nor reach into a canvas that overrides sorting.
 *
 * <p>Graphics that lie wholly outside are culled: they are not drawn, and do not rebuild until they return. Scrolling costs
 * what comes and goes at the edges, however long the list is.
 */
public final class RectMask2D extends UIBehaviour {
    /** The padded rect, as of the last change. */
    final Bounds area = new Bounds();

    private float left;
    private float bottom;
    private float right;
    private float top;
    private float softnessX;
    private float softnessY;
    private float cornerRadius;

    /** Makes a clip with hard edges, square corners and no padding. */
    public RectMask2D() {}

    /** Returns the {@linkplain #setPadding padding} of the left edge, in UI units. */
    public float paddingLeft() {
        return left;
    }

    /** Returns the {@linkplain #setPadding padding} of the bottom edge, in UI units. */
    public float paddingBottom() {
        return bottom;
    }

    /** Returns the {@linkplain #setPadding padding} of the right edge, in UI units. */
    public float paddingRight() {
        return right;
    }

    /** Returns the {@linkplain #setPadding padding} of the top edge, in UI units. */
    public float paddingTop() {
        return top;
    }

    /** Moves each edge of the clip inwards from the rect's, or outwards if negative. */
    public void setPadding(float newLeft, float newBottom, float newRight, float newTop) {
        requireFinite(this, "padding", newLeft + newBottom + newRight + newTop);
        left = newLeft;
        bottom = newBottom;
        right = newRight;
        top = newTop;
        apply();
    }

    /** Returns the {@linkplain #setSoftness softness} of the left and right edges, in UI units. */
    public float softnessX() {
        return softnessX;
    }

    /** Returns the {@linkplain #setSoftness softness} of the top and bottom edges, in UI units. */
    public float softnessY() {
        return softnessY;
    }

    /** Sets over what distance, inside the left and right edges and inside the top and bottom ones, things fade out. */
    public void setSoftness(float x, float y) {
        requireNotNegative(this, "softness", x);
        softnessY = requireNotNegative(this, "softness", y);
        softnessX = x;
        apply();
    }

    /** Returns the {@linkplain #setCornerRadius radius} as it was set, in UI units. */
    public float cornerRadius() {
        return cornerRadius;
    }

    /** Rounds the corners. The radius is limited to half the shorter side. */
    public void setCornerRadius(float radius) {
        cornerRadius = requireNotNegative(this, "corner radius", radius);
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
    void attaching(Node owner) {
        requireOnly(owner, owner.component(RectMask2D.class), "RectMask2D");
    }

    @Override
    void switched() {
        apply();
        super.switched();
    }

    @Override
    void detached() {
        clear();
    }

    /** Returns whether a point of the node's plane is inside the clip. Its soft edge counts as inside. */
    boolean shows(float x, float y) {
        return area.holdsRounded(x, y, cornerRadius);
    }

    private void apply() {
        try (var held = holdUi()) {
            if (isAttached() && isEnabled()) {
                Node rect = node();
                area.setEverything();
                area.intersect(rect.xMin() + left, rect.yMin() + bottom, rect.xMax() - right, rect.yMax() - top);
                if (!rect.hasSpace()) {
                    ui().transforms.giveSpace(rect);
                }
                ui().drawData.clips.setRect(rect.space, area, softnessX, softnessY, cornerRadius);
                ui().transforms.spaceChanged(rect);
                rect.setHasRectMask(true);
            } else if (isAttached()) {
                clear();
            }
        }
    }

    private void clear() {
        Node owner = node();
        if (owner.hasRectMask()) {
            ui().drawData.clips.clearRect(owner.space);
            ui().transforms.spaceChanged(owner);
            owner.setHasRectMask(false);
        }
    }
}
