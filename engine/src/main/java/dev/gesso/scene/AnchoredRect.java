package dev.gesso.scene;

import dev.gesso.internal.util.OutOfLine;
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
    // The axes of a rect. As flags, they say along which it moves or stretches with its parent's size.
    static final int X_AXIS = 1;
    static final int Y_AXIS = 1 << 1;

    private static final int FOLLOWS_SCREEN = 1 << 2;

    /** This is a root canvas in the world, so its ancestors do not move it. */
    private static final int IN_WORLD = 1 << 3;

    private static final int DYING = 1 << 4;
    private static final int DESTROYED = 1 << 5;

    /** Its anchors are apart. */
    private static final int STRETCHED = 1 << 6;

    // These take the hot setters off their shortest path. They are never cleared, which costs only speed.
    private static final int HAS_CHILDREN = 1 << 7;
    private static final int HEARS_RESIZE = 1 << 8;
    private static final int HEARS_LAYOUT = 1 << 9;
    private static final int PARENT_HEARS_LAYOUT = 1 << 10;

    /** The node has moved, and its records have yet to follow. */
    private static final int MOVE_POSTPONED = 1 << 15;

    // The hot setters' general cases.
    private static final OutOfLine<AnchoredRect> RESIZE = new OutOfLine<>(AnchoredRect::resize);
    private static final OutOfLine<AnchoredRect> MOVED =
            new OutOfLine<>(rect -> rect.node().ui.transforms.moved(rect.node()));

    /** The root is its own parent. */
    Node parent;

    private char flags;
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
        if (isPlain(STRETCHED | HAS_CHILDREN | HEARS_RESIZE | PARENT_HEARS_LAYOUT)
                && x >= 0
                && y >= 0
                && x + y <= Float.MAX_VALUE) {
            if (x != width || y != height) {
                width = x;
                height = y;
                node().dirtyGraphicForResize();
            }
        } else {
            RESIZE.run(this, x, y);
        }
        return node();
    }

    private void resize(float x, float y) {
        if (accepts("sizeDelta", x, y)) {
            node().ui.transforms.resized(node(), assignSizeDelta(x, y));
        }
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

    /** Returns the x of the {@link #anchoredPosition}. */
    public final float anchoredX() {
        return anchoredX;
    }

    /** Returns the y of the {@link #anchoredPosition}. */
    public final float anchoredY() {
        return anchoredY;
    }

    /** Moves the node: sets the pivot's offset from the anchors, in the parent's units with y up. */
    public final Node setAnchoredPosition(float x, float y) {
        if (accepts("anchoredPosition", x, y) && (x != anchoredX || y != anchoredY)) {
            anchoredX = x;
            anchoredY = y;
            Node node = node();
            if (!isLeafInParentSpace()) {
                MOVED.run(node);
            } else if (node.element != Node.NONE) {
                node.ui.positions.move(node.element, localX(), localY());
                node.graphicMoved();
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
            assignLocalPosition(x, y);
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

    /** Returns the x of the {@link #pivot}. */
    public final float pivotX() {
        return anchoring.pivotX;
    }

    /** Returns the y of the {@link #pivot}. */
    public final float pivotY() {
        return anchoring.pivotY;
    }

    /** Sets the pivot and nothing else, so the rect shifts around it. */
    public final Node setPivot(float x, float y) {
        if (accepts("pivot", x, y)) {
            reshaped(0, assignPivot(x, y));
        }
        return node();
    }

    /** See {@link #setPivot(float, float)}. */
    public final Node setPivot(Vector2fc pivot) {
        return setPivot(pivot.x(), pivot.y());
    }

    /** Returns whether the node's place in its parent is stored as it is, in its element's records, and nowhere else. */
    final boolean isLeafInParentSpace() {
        return !has(HAS_CHILDREN) && !node().hasSpace() && parent.hasSpace();
    }

    final boolean isMovePostponed() {
        return has(MOVE_POSTPONED);
    }

    final void setMovePostponed(boolean postponed) {
        if (postponed != isMovePostponed()) {
            set(MOVE_POSTPONED, postponed);
        }
    }

    final boolean dependsOnParentSize() {
        return has(X_AXIS | Y_AXIS);
    }

    final float localX() {
        return has(X_AXIS) ? anchoredX + referenceX() : anchoredX;
    }

    final float localY() {
        return has(Y_AXIS) ? anchoredY + referenceY() : anchoredY;
    }

    /** Recomputes the size from the parent's, and returns the axes along which it changed. */
    final int resolveSize() {
        return has(STRETCHED) ? assignSizeDelta(sizeDeltaX(), sizeDeltaY()) : 0;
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

    /** Records along which axes this rect depends on its parent's size, which the parent keeps a count of. */
    final void dependOn(int axes) {
        if (axes == (flags & (X_AXIS | Y_AXIS))) {
            return;
        }
        node().siblings().recount(flags & (X_AXIS | Y_AXIS), axes);
        set(X_AXIS | Y_AXIS, false);
        set(axes, true);
    }

    /** Locks the rect to the screen, which is this large in UI units. */
    void followScreen(float newWidth, float newHeight) {
        set(IN_WORLD, false);
        set(FOLLOWS_SCREEN, true);
        snap(AnchorPreset.CENTER, newWidth, newHeight);
    }

    /** Lets the rect be set again: within its parent, or for a root canvas in the world. */
    final void leaveScreen(boolean forWorld) {
        set(FOLLOWS_SCREEN, false);
        set(IN_WORLD, forWorld);
    }

    final boolean followsScreen() {
        return has(FOLLOWS_SCREEN);
    }

    final boolean isInWorld() {
        return has(IN_WORLD);
    }

    /** Returns whether the chain of transforms ends here: this is the root, or a root canvas's node. */
    final boolean isTop() {
        return has(FOLLOWS_SCREEN | IN_WORLD);
    }

    /** Follows this node's joining its parent's children. */
    final void linked() {
        AnchoredRect outer = parent;
        outer.set(HAS_CHILDREN, true);
        set(PARENT_HEARS_LAYOUT, has(PARENT_HEARS_LAYOUT) || outer.hearsLayout());
        dependOn(dependentAxes());
    }

    /** Notes that a component here overrides {@link UIBehaviour#onRectTransformDimensionsChange}. */
    final void noteResizeListener() {
        set(HEARS_RESIZE, true);
    }

    /** Notes that a component here overrides a callback about layout or children. */
    final void noteLayoutListener() {
        set(HEARS_LAYOUT, true);
        for (Node child = node().firstChild(); child != null; child = child.nextSibling) {
            ((AnchoredRect) child).set(PARENT_HEARS_LAYOUT, true);
        }
    }

    final boolean hearsResize() {
        return has(HEARS_RESIZE);
    }

    final boolean hearsLayout() {
        return has(HEARS_LAYOUT);
    }

    final boolean parentHearsLayout() {
        return has(PARENT_HEARS_LAYOUT);
    }

    /** Has every setter do nothing from now on, and once the node is destroyed, throw. */
    final void die(boolean destroyed) {
        set(destroyed ? DESTROYED : DYING, true);
    }

    /** Returns whether the node is being destroyed, or has been. */
    final boolean isDying() {
        return has(DYING);
    }

    final boolean isDead() {
        return has(DESTROYED);
    }

    /** Follows a change that may have moved, turned and resized the node, or given it another parent. */
    final void reshaped(boolean pivotChanged) {
        int axes = resolveSize();
        node().ui.transforms.posed(node());
        resized(axes, pivotChanged);
    }

    /** Follows a change that may have moved the node, and has resized it along some axes or none. */
    private void reshaped(int axes, boolean pivotChanged) {
        node().ui.transforms.moved(node());
        resized(axes, pivotChanged);
    }

    private void resized(int axes, boolean pivotChanged) {
        if (pivotChanged) {
            node().ui.transforms.repivoted(node());
        } else {
            node().ui.transforms.resized(node(), axes);
        }
    }

    /** Returns false while the node is being destroyed, when its components' clean-up may still call setters. */
    final boolean isAlive() {
        if (has(DESTROYED)) {
            throw new IllegalStateException("The node " + node().path() + " has been destroyed");
        }
        return !has(DYING);
    }

    private boolean isPlain(int complications) {
        return !has(FOLLOWS_SCREEN | DYING | complications);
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
        if (isAlive() && has(FOLLOWS_SCREEN)) {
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
        return has(STRETCHED) ? anchoring.sizeDeltaX : width;
    }

    private float sizeDeltaY() {
        return has(STRETCHED) ? anchoring.sizeDeltaY : height;
    }

    private void keepSizeDelta(float x, float y) {
        if (has(STRETCHED)) {
            anchoring.sizeDeltaX = x;
            anchoring.sizeDeltaY = y;
        }
    }

    /** A new {@code sizeDelta} must follow. */
    private void assignAnchoring(float minX, float minY, float maxX, float maxY, float x, float y) {
        anchoring = anchoring.with(minX, minY, maxX, maxY, x, y);
        boolean apart = minX != maxX || minY != maxY;
        if (apart != has(STRETCHED)) {
            set(STRETCHED, apart);
        }
        if (!node().isRoot()) {
            dependOn(dependentAxes());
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

    private boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    private void set(int flag, boolean on) {
        flags = (char) (on ? flags | flag : flags & ~flag);
    }
}
