package dev.gesso.scene;

import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a {@link Node} is in its parent, and how large.
 *
 * <p>The <em>anchors</em> mark out a box in the parent's rect, in fractions of it. The node's size is that box's plus
 * {@code sizeDelta}, and its <em>pivot</em>, a fraction of its own rect, lies {@code anchoredPosition} away from the same
 * fraction of that box. The node turns and scales about the pivot. A new node is 100 by 100, in its parent's centre.
 *
 * <p>Setters return the node, so calls chain, and refuse numbers that are not finite. Getters write into an object that
 * you supply. Moving, turning and scaling rebuild no mesh, and cost the same however large the subtree is. The rect of
 * the root, and of a root canvas that is not in the world, follows the screen and cannot be set.
 */
public abstract sealed class RectTransform permits Node {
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
    Pose pose = Pose.IDENTITY;

    private float anchorMinX = 0.5f;
    private float anchorMinY = 0.5f;
    private float anchorMaxX = 0.5f;
    private float anchorMaxY = 0.5f;
    private float pivotX = 0.5f;
    private float pivotY = 0.5f;
    private float sizeDeltaX = 100;
    private float sizeDeltaY = 100;
    private float anchoredX;
    private float anchoredY;

    RectTransform(Node parent) {
        this.parent = parent;
    }

    RectTransform() {
        this.parent = (Node) this;
        flags = FOLLOWS_SCREEN;
    }

    // The rect

    public final float width() {
        return width;
    }

    public final float height() {
        return height;
    }

    /** Returns the left edge in the node's own space, where the pivot is the origin. */
    public final float xMin() {
        return -pivotX * width;
    }

    /** Returns the bottom edge in the node's own space. */
    public final float yMin() {
        return -pivotY * height;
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

    public final Vector2f sizeDelta(Vector2f dest) {
        return dest.set(sizeDeltaX, sizeDeltaY);
    }

    /** Sets how much larger than the anchors' box the rect is: its size, where the anchors meet. */
    public final Node setSizeDelta(float x, float y) {
        if (isPlain(STRETCHED | HAS_CHILDREN | HAS_RESIZE_LISTENERS | PARENT_HEARS_LAYOUT, x, y)) {
            if (x != width || y != height) {
                sizeDeltaX = x;
                sizeDeltaY = y;
                width = x;
                height = y;
                node().dirtyGraphicForResize();
            }
        } else if (accepts("sizeDelta", x, y)) {
            sizeDeltaX = x;
            sizeDeltaY = y;
            node().ui.transforms.resized(node(), resolveSize());
        }
        return node();
    }

    public final Node setSizeDelta(Vector2fc sizeDelta) {
        return setSizeDelta(sizeDelta.x(), sizeDelta.y());
    }

    /** Sets {@code sizeDelta} so that the rect has this size under the current anchors. */
    public final Node setSize(float newWidth, float newHeight) {
        return setSizeDelta(newWidth - anchorSpanX(), newHeight - anchorSpanY());
    }

    /** Sets the width under the current anchors, and leaves the height exactly as it is. */
    public final Node setWidth(float newWidth) {
        return setSizeDelta(newWidth - anchorSpanX(), sizeDeltaY);
    }

    /** Sets the height under the current anchors, and leaves the width exactly as it is. */
    public final Node setHeight(float newHeight) {
        return setSizeDelta(sizeDeltaX, newHeight - anchorSpanY());
    }

    public final Vector2f anchoredPosition(Vector2f dest) {
        return dest.set(anchoredX, anchoredY);
    }

    public final Node setAnchoredPosition(float x, float y) {
        if (accepts("anchoredPosition", x, y) && (x != anchoredX || y != anchoredY)) {
            anchoredX = x;
            anchoredY = y;
            Node node = node();
            if ((flags & (HAS_CHILDREN | HAS_SPACE | Node.CLIPPED)) != 0 || (parent.flags & HAS_SPACE) == 0) {
                node.ui.transforms.rewrite(node);
            } else if (node.element != Node.NONE) {
                node.ui.positions.move(node.element, localX(), localY());
            }
        }
        return node();
    }

    public final Node setAnchoredPosition(Vector2fc position) {
        return setAnchoredPosition(position.x(), position.y());
    }

    /** Returns the lower-left corner's offset from {@code anchorMin}. */
    public final Vector2f offsetMin(Vector2f dest) {
        return dest.set(offsetMinX(), offsetMinY());
    }

    /** Returns the upper-right corner's offset from {@code anchorMax}. */
    public final Vector2f offsetMax(Vector2f dest) {
        return dest.set(offsetMinX() + sizeDeltaX, offsetMinY() + sizeDeltaY);
    }

    /** Moves the lower-left corner and leaves the upper right. */
    public final Node setOffsetMin(float x, float y) {
        return setOffsets(x, y, offsetMinX() + sizeDeltaX, offsetMinY() + sizeDeltaY);
    }

    public final Node setOffsetMin(Vector2fc offset) {
        return setOffsetMin(offset.x(), offset.y());
    }

    /** Moves the upper-right corner and leaves the lower left. */
    public final Node setOffsetMax(float x, float y) {
        return setOffsets(offsetMinX(), offsetMinY(), x, y);
    }

    public final Node setOffsetMax(Vector2fc offset) {
        return setOffsetMax(offset.x(), offset.y());
    }

    /** Sets both corners. A margin of 8 inside stretched anchors is {@code (8, 8, -8, -8)}. */
    public final Node setOffsets(float minX, float minY, float maxX, float maxY) {
        if (accepts("offsetMin", minX, minY) && accepts("offsetMax", maxX, maxY)) {
            sizeDeltaX = maxX - minX;
            sizeDeltaY = maxY - minY;
            anchoredX = minX + sizeDeltaX * pivotX;
            anchoredY = minY + sizeDeltaY * pivotY;
            reshaped(false);
        }
        return node();
    }

    // Anchors and pivot

    public final Vector2f anchorMin(Vector2f dest) {
        return dest.set(anchorMinX, anchorMinY);
    }

    public final Vector2f anchorMax(Vector2f dest) {
        return dest.set(anchorMaxX, anchorMaxY);
    }

    public final Node setAnchorMin(float x, float y) {
        return setAnchors(x, y, anchorMaxX, anchorMaxY);
    }

    public final Node setAnchorMin(Vector2fc anchor) {
        return setAnchorMin(anchor.x(), anchor.y());
    }

    public final Node setAnchorMax(float x, float y) {
        return setAnchors(anchorMinX, anchorMinY, x, y);
    }

    public final Node setAnchorMax(Vector2fc anchor) {
        return setAnchorMax(anchor.x(), anchor.y());
    }

    /** Sets the anchors and nothing else, so the rect moves with them. */
    public final Node setAnchors(float minX, float minY, float maxX, float maxY) {
        if (accepts("anchorMin", minX, minY) && accepts("anchorMax", maxX, maxY)) {
            assignAnchors(minX, minY, maxX, maxY);
            reshaped(false);
        }
        return node();
    }

    public final Node setAnchors(AnchorPreset preset) {
        return setAnchors(preset.minX, preset.minY, preset.maxX, preset.maxY);
    }

    /** Sets the anchors, and makes up for it in position and {@code sizeDelta} so that the rect stays where it is. */
    public final Node setAnchorsKeepingRect(float minX, float minY, float maxX, float maxY) {
        if (accepts("anchorMin", minX, minY) && accepts("anchorMax", maxX, maxY)) {
            float x = localX();
            float y = localY();
            assignAnchors(minX, minY, maxX, maxY);
            sizeDeltaX = width - anchorSpanX();
            sizeDeltaY = height - anchorSpanY();
            anchoredX = x - referenceX();
            anchoredY = y - referenceY();
        }
        return node();
    }

    public final Node setAnchorsKeepingRect(AnchorPreset preset) {
        return setAnchorsKeepingRect(preset.minX, preset.minY, preset.maxX, preset.maxY);
    }

    /**
     * Puts the rect flush against a preset: sets the anchors, puts the pivot on the same side and clears the position. A
     * stretched axis fills the parent; any other keeps its size.
     */
    public final Node snapTo(AnchorPreset preset) {
        if (isEditable()) {
            sizeDeltaX = preset.minX == preset.maxX ? width : 0;
            sizeDeltaY = preset.minY == preset.maxY ? height : 0;
            assignAnchors(preset.minX, preset.minY, preset.maxX, preset.maxY);
            anchoredX = 0;
            anchoredY = 0;
            reshaped(assignPivot((preset.minX + preset.maxX) / 2, (preset.minY + preset.maxY) / 2));
        }
        return node();
    }

    public final Vector2f pivot(Vector2f dest) {
        return dest.set(pivotX, pivotY);
    }

    /** Sets the pivot and nothing else, so the rect shifts around it. */
    public final Node setPivot(float x, float y) {
        if (accepts("pivot", x, y)) {
            reshaped(assignPivot(x, y));
        }
        return node();
    }

    public final Node setPivot(Vector2fc pivot) {
        return setPivot(pivot.x(), pivot.y());
    }

    /** Sets the pivot, and moves the node so that the rect stays where it is, even if it is turned or scaled. */
    public final Node setPivotKeepingRect(float x, float y) {
        if (accepts("pivot", x, y)) {
            Vector3f position = localMatrix(new Matrix4x3f())
                    .transformPosition(new Vector3f((x - pivotX) * width, (y - pivotY) * height, 0));
            boolean changed = assignPivot(x, y);
            assignLocalPosition(position.x, position.y, position.z);
            reshaped(changed);
        }
        return node();
    }

    // Position, rotation and scale

    /** Returns where the pivot is in the parent's space. */
    public final Vector3f localPosition(Vector3f dest) {
        return dest.set(localX(), localY(), pose.z);
    }

    public final Node setLocalPosition(float x, float y, float z) {
        if (accepts("localPosition", x, y + z)) {
            assignLocalPosition(x, y, z);
            node().ui.transforms.posed(node());
        }
        return node();
    }

    public final Node setLocalPosition(Vector3fc position) {
        return setLocalPosition(position.x(), position.y(), position.z());
    }

    public final Quaternionf localRotation(Quaternionf dest) {
        return pose.rotation(dest);
    }

    /** Sets a rotation about any axis. The quaternion is normalised. */
    public final Node setLocalRotation(Quaternionfc rotation) {
        float length = (float) Math.sqrt(rotation.lengthSquared());
        if (accepts("The length of localRotation and its inverse", length, 1 / length)) {
            ownPose().setRotation(rotation, length);
            node().ui.transforms.posed(node());
        }
        return node();
    }

    /** Returns the angle by which the x axis is turned within the parent's plane: as it was set, or from -π to π after a quaternion. */
    public final float rotationZ() {
        return pose.angleZ();
    }

    /** Replaces the rotation by one within the plane, in radians counter-clockwise. */
    public final Node setRotationZ(float radians) {
        if (accepts("rotationZ", radians, 0)) {
            ownPose().setAngleZ(radians);
            node().ui.transforms.posed(node());
        }
        return node();
    }

    public final Vector3f localScale(Vector3f dest) {
        return dest.set(pose.scaleX, pose.scaleY, pose.scaleZ);
    }

    /** Sets the scale along all three axes, as a canvas in the world needs. */
    public final Node setLocalScale(float scale) {
        return setLocalScale(scale, scale, scale);
    }

    /** Sets the scale within the plane. */
    public final Node setLocalScale(float x, float y) {
        return setLocalScale(x, y, pose.scaleZ);
    }

    public final Node setLocalScale(float x, float y, float z) {
        if (accepts("localScale", x, y + z)) {
            ownPose().setScale(x, y, z);
            node().ui.clipping.rescaled(node());
            node().ui.transforms.posed(node());
        }
        return node();
    }

    public final Node setLocalScale(Vector3fc scale) {
        return setLocalScale(scale.x(), scale.y(), scale.z());
    }

    // World space

    /**
     * Returns the matrix from the node's own space to world space. Under a canvas in the world, that is the host's, with a billboard
     * not yet turned to the camera. Under any other it is pixels from the screen's lower-left corner, before perspective.
     */
    public final Matrix4x3f localToWorld(Matrix4x3f dest) {
        return node().ui.transforms.localToWorld(node(), dest);
    }

    /** Returns the matrix from world space to the node's own space. It is not finite if the node is scaled to nothing. */
    public final Matrix4x3f worldToLocal(Matrix4x3f dest) {
        return localToWorld(dest).invert();
    }

    /** Fills four vectors with the rect's corners in world space: lower left, upper left, upper right, lower right. */
    public final Vector3f[] worldCorners(Vector3f[] dest) {
        if (dest.length < 4) {
            throw new IllegalArgumentException("A rect has 4 corners, but the array holds " + dest.length);
        }
        Matrix4x3f toWorld = localToWorld(node().ui.transforms.result);
        toWorld.transformPosition(dest[0].set(xMin(), yMin(), 0));
        toWorld.transformPosition(dest[1].set(xMin(), yMax(), 0));
        toWorld.transformPosition(dest[2].set(xMax(), yMax(), 0));
        toWorld.transformPosition(dest[3].set(xMax(), yMin(), 0));
        return dest;
    }

    /** Returns the rect's corners in new vectors. */
    public final Vector3f[] worldCorners() {
        return worldCorners(new Vector3f[] {new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()});
    }

    // The screen, in pixels from its lower-left corner

    /**
     * Finds the point of the node's own plane that shows at a pixel, whether or not it is inside the rect.
     *
     * @return false, leaving {@code dest} alone, if there is none: the plane is seen edge on or scaled to nothing, or the camera
     *     does not see it there
     */
    public final boolean screenToLocal(float x, float y, Vector2f dest) {
        return node().ui.transforms.screen.screenToLocal(node(), x, y, dest);
    }

    /**
     * Finds the pixel at which a point of the node's own plane shows, which may be off the screen.
     *
     * @return false, leaving {@code dest} alone, if the point is not between the camera's near and far planes
     */
    public final boolean localToScreen(float x, float y, Vector2f dest) {
        return node().ui.transforms.screen.localToScreen(node(), x, y, dest);
    }

    /**
     * Returns the matrix that takes {@code (x, y, 0, 1)} of the node's own plane to {@code (pixelX, pixelY, depth, 1) * w}. The
     * point is drawn if w is positive and the depth, which is the depth buffer's, is from 0 to 1. In an overlay, w is 1 and the
     * depth 0.
     *
     * <p>The third column is always {@code (0, 0, 1, 0)}. So the determinant is positive where the plane's front is seen, negative
     * for its back and zero if it is edge on, and the inverse takes {@code (pixelX, pixelY, 0, 1)} to {@code (x, y, -depth * w, 1)
     * / w}.
     */
    public final Matrix4f localToScreen(Matrix4f dest) {
        return node().ui.transforms.screen.localToScreen(node(), dest);
    }

    /**
     * Moves the pivot, at its present z, to where it shows at a pixel, such as the pointer's. It stays put if there is no such place.
     *
     * @throws IllegalStateException for a root canvas's node
     */
    public final Node setScreenPosition(float x, float y) {
        if (isEditable()) {
            node().ui.transforms.screen.moveToPixel(node(), x, y);
        }
        return node();
    }

    final float localX() {
        return (flags & X_AXIS) == 0 ? anchoredX : anchoredX + referenceX();
    }

    final float localY() {
        return (flags & Y_AXIS) == 0 ? anchoredY : anchoredY + referenceY();
    }

    /** Returns the matrix to the parent's space; for a top, to world space. */
    final Matrix4x3f localMatrix(Matrix4x3f dest) {
        if ((flags & FOLLOWS_SCREEN) == 0) {
            pose.toMatrix(localX(), localY(), dest);
        } else {
            dest.translation(node().ui.screenWidth() / 2f, node().ui.screenHeight() / 2f, 0);
        }
        Canvas root = node().isTop() ? node().ownCanvas() : null;
        return root == null ? dest : dest.scale(root.scaleFactor());
    }

    /** Recomputes the size from the parent's, and returns the axes along which it changed. */
    final int resolveSize() {
        float newWidth = sizeDeltaX + anchorSpanX();
        float newHeight = sizeDeltaY + anchorSpanY();
        int axes = (newWidth != width ? X_AXIS : 0) | (newHeight != height ? Y_AXIS : 0);
        width = newWidth;
        height = newHeight;
        return axes;
    }

    /** Returns the axes along which a change of the parent's size moves or resizes this rect. */
    final int dependentAxes() {
        RectTransform outer = parent;
        return (anchorMinX != outer.pivotX || anchorMaxX != outer.pivotX ? X_AXIS : 0)
                | (anchorMinY != outer.pivotY || anchorMaxY != outer.pivotY ? Y_AXIS : 0);
    }

    /** Locks the rect to the screen, which is this large in UI units. */
    final void followScreen(float newWidth, float newHeight) {
        flags |= FOLLOWS_SCREEN;
        assignAnchors(0.5f, 0.5f, 0.5f, 0.5f);
        sizeDeltaX = newWidth;
        sizeDeltaY = newHeight;
        anchoredX = 0;
        anchoredY = 0;
        pose = Pose.IDENTITY;
        reshaped(assignPivot(0.5f, 0.5f));
    }

    /** Follows a change that may have moved the node and resized it. */
    final void reshaped(boolean pivotChanged) {
        int axes = resolveSize();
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

    private boolean isPlain(int complications, float x, float y) {
        return (flags & (FOLLOWS_SCREEN | DYING | complications)) == 0 && Float.isFinite(x + y);
    }

    private boolean accepts(String property, float x, float y) {
        return isPlain(0, x, y) || explainRefusal(property, x, y);
    }

    private boolean explainRefusal(String property, float x, float y) {
        if (isEditable()) {
            throw new IllegalArgumentException(
                    "%s of %s must be finite, but has (%s, %s)".formatted(property, node().path(), x, y));
        }
        return false;
    }

    private boolean isEditable() {
        if (isAlive() && (flags & FOLLOWS_SCREEN) != 0) {
            throw new IllegalStateException(
                    "The rect of " + node().path() + " follows the screen; set a child's instead");
        }
        return isAlive();
    }

    private Node node() {
        return (Node) this;
    }

    private Pose ownPose() {
        if (pose == Pose.IDENTITY) {
            pose = new Pose();
        }
        return pose;
    }

    private void assignAnchors(float minX, float minY, float maxX, float maxY) {
        anchorMinX = minX;
        anchorMinY = minY;
        anchorMaxX = maxX;
        anchorMaxY = maxY;
        flags = minX == maxX && minY == maxY ? flags & ~STRETCHED : flags | STRETCHED;
        if (!node().isRoot()) {
            node().siblings().recount(node(), dependentAxes());
        }
    }

    private boolean assignPivot(float x, float y) {
        boolean changed = x != pivotX || y != pivotY;
        pivotX = x;
        pivotY = y;
        return changed;
    }

    private void assignLocalPosition(float x, float y, float z) {
        anchoredX = x - referenceX();
        anchoredY = y - referenceY();
        if (z != pose.z) {
            ownPose().z = z;
        }
    }

    private float anchorSpanX() {
        return parent.width * (anchorMaxX - anchorMinX);
    }

    private float anchorSpanY() {
        return parent.height * (anchorMaxY - anchorMinY);
    }

    /** Returns the point, in the parent's space, from which {@code anchoredPosition} is measured. */
    private float referenceX() {
        RectTransform outer = parent;
        return outer.width * (anchorMinX - outer.pivotX + (anchorMaxX - anchorMinX) * pivotX);
    }

    private float referenceY() {
        RectTransform outer = parent;
        return outer.height * (anchorMinY - outer.pivotY + (anchorMaxY - anchorMinY) * pivotY);
    }

    private float offsetMinX() {
        return anchoredX - sizeDeltaX * pivotX;
    }

    private float offsetMinY() {
        return anchoredY - sizeDeltaY * pivotY;
    }
}
