package dev.gesso.scene;

import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * The half of a {@link RectTransform} that layout works on: a rect, anchored in its parent's.
 *
 * <p>The <em>anchors</em> mark out a box in the parent's rect, in fractions of it. The node's size is that box's plus
 * {@code sizeDelta}, and its <em>pivot</em>, a fraction of its own rect, lies {@code anchoredPosition} away from the same
 * fraction of that box. A new node is 100 by 100, in its parent's centre.
 */
public abstract sealed class AnchoredRect permits RectTransform {
    static final int FOLLOWS_SCREEN = 1;
    static final int DYING = 1 << 1;
    static final int DESTROYED = 1 << 2;

    // What takes the hot setters off their shortest path. All but the first stay set once they have been.
    static final int STRETCHED = 1 << 10;
    static final int HAS_CHILDREN = 1 << 11;
    static final int HAS_SPACE = 1 << 12;
    static final int HAS_RESIZE_LISTENERS = 1 << 13;
    static final int PARENT_HEARS_LAYOUT = 1 << 26;

    // The axes of a rect. As flags, they say along which it moves or stretches with its parent's size.
    static final int X_AXIS = 1 << 24;
    static final int Y_AXIS = 1 << 25;
    static final int BOTH_AXES = X_AXIS | Y_AXIS;

    /** The root is its own parent. */
    Node parent;

    int flags;
    float width = 100;
    float height = 100;

    Anchoring anchoring = Anchoring.CENTER;
    private float anchoredX;
    private float anchoredY;

    AnchoredRect(Node parent) {
        this.parent = parent;
    }

    AnchoredRect() {
        this.parent = (Node) this;
        flags = FOLLOWS_SCREEN;
    }

    // The rect

    /** Returns the width in the node's own units, before any scale. It can be negative. */
    public final float width() {
        return width;
    }

    /** Returns the height in the node's own units, before any scale. It can be negative. */
    public final float height() {
        return height;
    }

    /** Returns the left edge in the node's own space, where the pivot is the origin. */
    public final float xMin() {
        return anchoring.left * width;
    }

    /** Returns the bottom edge in the node's own space. */
    public final float yMin() {
        return anchoring.bottom * height;
    }

    /** Returns the right edge in the node's own space. */
    public final float xMax() {
        return xMin() + width;
    }

    /** Returns the top edge in the node's own space. */
    public final float yMax() {
        return yMin() + height;
    }

    /** Returns the rect in the node's own space. Its size can be negative. */
    public final Rect rect() {
        return new Rect(xMin(), yMin(), width, height);
    }

    /** Returns how much larger than the anchors' box the rect is. */
    public final Vector2f sizeDelta(Vector2f dest) {
        return dest.set(sizeDeltaX(), sizeDeltaY());
    }

    /** Sets how much larger than the anchors' box the rect is: its size, where the anchors meet. */
    public final Node setSizeDelta(float x, float y) {
        if (isPlain(STRETCHED | HAS_CHILDREN | HAS_RESIZE_LISTENERS | PARENT_HEARS_LAYOUT)
                && x >= 0
                && y >= 0
                && x + y <= Float.MAX_VALUE) {
            if (x != width || y != height) {
                width = x;
                height = y;
                node().dirtyGraphicForResize();
            }
        } else if (accepts("sizeDelta", x, y)) {
            node().ui.transforms.resized(node(), assignSizeDelta(x, y));
        }
        return node();
    }

    /** See {@link #setSizeDelta(float, float)}. */
    public final Node setSizeDelta(Vector2fc sizeDelta) {
        return setSizeDelta(sizeDelta.x(), sizeDelta.y());
    }

    /** Sets {@code sizeDelta} so that the rect has this size under the current anchors. */
    public final Node setSize(float newWidth, float newHeight) {
        return setSizeDelta(newWidth - anchorSpanX(), newHeight - anchorSpanY());
    }

    /** Sets the width under the current anchors, and leaves the height exactly as it is. */
    public final Node setWidth(float newWidth) {
        return setSizeDelta(newWidth - anchorSpanX(), sizeDeltaY());
    }

    /** Sets the height under the current anchors, and leaves the width exactly as it is. */
    public final Node setHeight(float newHeight) {
        return setSizeDelta(sizeDeltaX(), newHeight - anchorSpanY());
    }

    /** Returns the pivot's offset from the anchors, at first (0, 0). */
    public final Vector2f anchoredPosition(Vector2f dest) {
        return dest.set(anchoredX, anchoredY);
    }

    /** Moves the node: sets the pivot's offset from the anchors, in the parent's units with y up. */
    public final Node setAnchoredPosition(float x, float y) {
        if (accepts("anchoredPosition", x, y) && (x != anchoredX || y != anchoredY)) {
            anchoredX = x;
            anchoredY = y;
            Node node = node();
            if ((flags & (HAS_CHILDREN | HAS_SPACE)) != 0 || (parent.flags & HAS_SPACE) == 0) {
                node.ui.transforms.rewrite(node);
            } else if (node.element != Node.NONE) {
                node.ui.positions.move(node.element, localX(), localY());
                if ((flags & Node.CLIPPED) != 0 && node.graphic != null) {
                    node.ui.culling.graphicChanged(node.graphic);
                }
            }
        }
        return node();
    }

    /** See {@link #setAnchoredPosition(float, float)}. */
    public final Node setAnchoredPosition(Vector2fc position) {
        return setAnchoredPosition(position.x(), position.y());
    }

    /** Returns the lower-left corner's offset from {@code anchorMin}. */
    public final Vector2f offsetMin(Vector2f dest) {
        return dest.set(offsetMinX(), offsetMinY());
    }

    /** Returns the upper-right corner's offset from {@code anchorMax}. */
    public final Vector2f offsetMax(Vector2f dest) {
        return dest.set(offsetMinX() + sizeDeltaX(), offsetMinY() + sizeDeltaY());
    }

    /** Moves the lower-left corner and leaves the upper right. */
    public final Node setOffsetMin(float x, float y) {
        return setOffsets(x, y, offsetMinX() + sizeDeltaX(), offsetMinY() + sizeDeltaY());
    }

    /** See {@link #setOffsetMin(float, float)}. */
    public final Node setOffsetMin(Vector2fc offset) {
        return setOffsetMin(offset.x(), offset.y());
    }

    /** Moves the upper-right corner and leaves the lower left. */
    public final Node setOffsetMax(float x, float y) {
        return setOffsets(offsetMinX(), offsetMinY(), x, y);
    }

    /** See {@link #setOffsetMax(float, float)}. */
    public final Node setOffsetMax(Vector2fc offset) {
        return setOffsetMax(offset.x(), offset.y());
    }

    /** Sets both corners. A margin of 8 inside stretched anchors is {@code (8, 8, -8, -8)}. */
    public final Node setOffsets(float minX, float minY, float maxX, float maxY) {
        if (accepts("offsetMin", minX, minY) && accepts("offsetMax", maxX, maxY)) {
            anchoredX = minX + (maxX - minX) * anchoring.pivotX;
            anchoredY = minY + (maxY - minY) * anchoring.pivotY;
            reshaped(assignSizeDelta(maxX - minX, maxY - minY), false);
        }
        return node();
    }

    // Anchors and pivot

    /** Returns the lower-left anchor, in fractions of the parent's rect. */
    public final Vector2f anchorMin(Vector2f dest) {
        return dest.set(anchoring.minX, anchoring.minY);
    }

    /** Returns the upper-right anchor, in fractions of the parent's rect. */
    public final Vector2f anchorMax(Vector2f dest) {
        return dest.set(anchoring.maxX, anchoring.maxY);
    }

    /** Sets the lower-left anchor and nothing else, so the rect moves with it. */
    public final Node setAnchorMin(float x, float y) {
        return setAnchors(x, y, anchoring.maxX, anchoring.maxY);
    }

    /** See {@link #setAnchorMin(float, float)}. */
    public final Node setAnchorMin(Vector2fc anchor) {
        return setAnchorMin(anchor.x(), anchor.y());
    }

    /** Sets the upper-right anchor and nothing else, so the rect moves with it. */
    public final Node setAnchorMax(float x, float y) {
        return setAnchors(anchoring.minX, anchoring.minY, x, y);
    }

    /** See {@link #setAnchorMax(float, float)}. */
    public final Node setAnchorMax(Vector2fc anchor) {
        return setAnchorMax(anchor.x(), anchor.y());
    }

    /** Sets the anchors and nothing else, so the rect moves with them. */
    public final Node setAnchors(float minX, float minY, float maxX, float maxY) {
        if (accepts("anchorMin", minX, minY) && accepts("anchorMax", maxX, maxY)) {
            float deltaX = sizeDeltaX();
            float deltaY = sizeDeltaY();
            assignAnchoring(minX, minY, maxX, maxY, anchoring.pivotX, anchoring.pivotY);
            reshaped(assignSizeDelta(deltaX, deltaY), false);
        }
        return node();
    }

    /** Sets the anchors and nothing else. To put the rect against them, use {@link #snapTo}. */
    public final Node setAnchors(AnchorPreset preset) {
        return setAnchors(preset.minX, preset.minY, preset.maxX, preset.maxY);
    }

    /** Sets the anchors, and makes up for it in position and {@code sizeDelta} so that the rect stays where it is. */
    public final Node setAnchorsKeepingRect(float minX, float minY, float maxX, float maxY) {
        if (accepts("anchorMin", minX, minY) && accepts("anchorMax", maxX, maxY)) {
            float x = localX();
            float y = localY();
            assignAnchoring(minX, minY, maxX, maxY, anchoring.pivotX, anchoring.pivotY);
            keepSizeDelta(width - anchorSpanX(), height - anchorSpanY());
            anchoredX = x - referenceX();
            anchoredY = y - referenceY();
        }
        return node();
    }

    /** See {@link #setAnchorsKeepingRect(float, float, float, float)}. */
    public final Node setAnchorsKeepingRect(AnchorPreset preset) {
        return setAnchorsKeepingRect(preset.minX, preset.minY, preset.maxX, preset.maxY);
    }

    /**
     * Puts the rect flush against a preset: sets the anchors, puts the pivot on the same side and clears the position. A
     * stretched axis fills the parent; any other keeps its size.
     */
    public final Node snapTo(AnchorPreset preset) {
        if (isEditable()) {
            float deltaX = preset.minX == preset.maxX ? width : 0;
            float deltaY = preset.minY == preset.maxY ? height : 0;
            snap(preset, deltaX, deltaY);
        }
        return node();
    }

    /** Returns the point that the node turns and scales about, in fractions of its rect: at first (0.5, 0.5). */
    public final Vector2f pivot(Vector2f dest) {
        return dest.set(anchoring.pivotX, anchoring.pivotY);
    }

    /** Sets the pivot and nothing else, so the rect shifts around it. */
    public final Node setPivot(float x, float y) {
        if (accepts("pivot", x, y)) {
            reshaped(assignPivot(x, y));
        }
        return node();
    }

    /** See {@link #setPivot(float, float)}. */
    public final Node setPivot(Vector2fc pivot) {
        return setPivot(pivot.x(), pivot.y());
    }

    final float localX() {
        return (flags & X_AXIS) == 0 ? anchoredX : anchoredX + referenceX();
    }

    final float localY() {
        return (flags & Y_AXIS) == 0 ? anchoredY : anchoredY + referenceY();
    }

    /** Recomputes the size from the parent's, and returns the axes along which it changed. */
    final int resolveSize() {
        return (flags & STRETCHED) == 0 ? 0 : assignSizeDelta(sizeDeltaX(), sizeDeltaY());
    }

    /** Gives the rect the size that follows, and returns the axes along which that changed. */
    private int assignSizeDelta(float x, float y) {
        keepSizeDelta(x, y);
        float newWidth = x + anchorSpanX();
        float newHeight = y + anchorSpanY();
        int axes = (newWidth != width ? X_AXIS : 0) | (newHeight != height ? Y_AXIS : 0);
        width = newWidth;
        height = newHeight;
        Graphic graphic = node().graphic;
        if (graphic != null) {
            graphic.noteSize(node());
        }
        return axes;
    }

    /** Returns the axes along which a change of the parent's size moves or resizes this rect. */
    final int dependentAxes() {
        AnchoredRect outer = parent;
        return (anchoring.minX != outer.anchoring.pivotX || anchoring.maxX != outer.anchoring.pivotX ? X_AXIS : 0)
                | (anchoring.minY != outer.anchoring.pivotY || anchoring.maxY != outer.anchoring.pivotY ? Y_AXIS : 0);
    }

    /** Locks the rect to the screen, which is this large in UI units. */
    void followScreen(float newWidth, float newHeight) {
        flags |= FOLLOWS_SCREEN;
        snap(AnchorPreset.CENTER, newWidth, newHeight);
    }

    /** Follows a change that may have moved the node and resized it. */
    final void reshaped(boolean pivotChanged) {
        reshaped(resolveSize(), pivotChanged);
    }

    /** Follows a change that may have moved the node, and has resized it along some axes or none. */
    private void reshaped(int axes, boolean pivotChanged) {
        node().ui.transforms.posed(node());
        if (pivotChanged) {
            node().ui.transforms.repivoted(node());
        } else {
            node().ui.transforms.resized(node(), axes);
        }
    }

    /** Returns false while the node is being destroyed, when its components' clean-up may still call setters. */
    final boolean isAlive() {
        if ((flags & DESTROYED) != 0) {
            throw new IllegalStateException("The node " + node().path() + " has been destroyed");
        }
        return (flags & DYING) == 0;
    }

    private boolean isPlain(int complications) {
        return (flags & (FOLLOWS_SCREEN | DYING | complications)) == 0;
    }

    final boolean accepts(String property, float x, float y) {
        node().ui.threads.check();
        return (isPlain(0) && Float.isFinite(x + y)) || explainRefusal(property, x, y);
    }

    private boolean explainRefusal(String property, float x, float y) {
        if (isEditable()) {
            throw new IllegalArgumentException(
                    "%s of %s must be finite, but has (%s, %s)".formatted(property, node().path(), x, y));
        }
        return false;
    }

    final boolean isEditable() {
        node().ui.threads.check();
        if (isAlive() && (flags & FOLLOWS_SCREEN) != 0) {
            throw new IllegalStateException(
                    "The rect of " + node().path() + " follows the screen; set a child's instead");
        }
        return isAlive();
    }

    final Node node() {
        return (Node) this;
    }

    private void snap(AnchorPreset preset, float deltaX, float deltaY) {
        float x = (preset.minX + preset.maxX) / 2;
        float y = (preset.minY + preset.maxY) / 2;
        boolean pivotChanged = x != anchoring.pivotX || y != anchoring.pivotY;
        assignAnchoring(preset.minX, preset.minY, preset.maxX, preset.maxY, x, y);
        anchoredX = 0;
        anchoredY = 0;
        reshaped(assignSizeDelta(deltaX, deltaY), pivotChanged);
    }

    private float sizeDeltaX() {
        return (flags & STRETCHED) == 0 ? width : anchoring.sizeDeltaX;
    }

    private float sizeDeltaY() {
        return (flags & STRETCHED) == 0 ? height : anchoring.sizeDeltaY;
    }

    private void keepSizeDelta(float x, float y) {
        if ((flags & STRETCHED) != 0) {
            anchoring.sizeDeltaX = x;
            anchoring.sizeDeltaY = y;
        }
    }

    /** A new {@code sizeDelta} must follow. */
    private void assignAnchoring(float minX, float minY, float maxX, float maxY, float x, float y) {
        anchoring = anchoring.with(minX, minY, maxX, maxY, x, y);
        flags = minX == maxX && minY == maxY ? flags & ~STRETCHED : flags | STRETCHED;
        if (!node().isRoot()) {
            node().siblings().recount(node(), dependentAxes());
        }
    }

    final boolean assignPivot(float x, float y) {
        boolean changed = x != anchoring.pivotX || y != anchoring.pivotY;
        anchoring = anchoring.with(anchoring.minX, anchoring.minY, anchoring.maxX, anchoring.maxY, x, y);
        return changed;
    }

    /** Puts the pivot at a point of the parent's space. */
    final void assignLocalPosition(float x, float y) {
        anchoredX = x - referenceX();
        anchoredY = y - referenceY();
    }

    private float anchorSpanX() {
        return parent.width * (anchoring.maxX - anchoring.minX);
    }

    private float anchorSpanY() {
        return parent.height * (anchoring.maxY - anchoring.minY);
    }

    /** Returns the point, in the parent's space, from which {@code anchoredPosition} is measured. */
    private float referenceX() {
        AnchoredRect outer = parent;
        return outer.width
                * (anchoring.minX - outer.anchoring.pivotX + (anchoring.maxX - anchoring.minX) * anchoring.pivotX);
    }

    private float referenceY() {
        AnchoredRect outer = parent;
        return outer.height
                * (anchoring.minY - outer.anchoring.pivotY + (anchoring.maxY - anchoring.minY) * anchoring.pivotY);
    }

    private float offsetMinX() {
        return anchoredX - sizeDeltaX() * anchoring.pivotX;
    }

    private float offsetMinY() {
        return anchoredY - sizeDeltaY() * anchoring.pivotY;
    }
}
