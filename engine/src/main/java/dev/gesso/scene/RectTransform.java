package dev.gesso.scene;

import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a {@link Node} is in its parent, and how large.
 *
 * <p>{@link AnchoredRect} has its anchors, size and pivot. This adds its z, its rotation and scale about the pivot, and the ways from its
 * own space to the world and the screen.
 *
 * <p>Setters return the node, so calls chain, and refuse numbers that are not finite. Getters write into an object that
 * you supply. Moving, turning and scaling rebuild no mesh, and cost the same however large the subtree is. The rect of
 * the root, and of a root canvas that is not in the world, follows the screen and cannot be set.
 */
public abstract sealed class RectTransform extends AnchoredRect permits Node {
    Pose pose = Pose.IDENTITY;

    RectTransform(Node parent) {
        super(parent);
    }

    RectTransform() {}

    // Position, rotation and scale

    /** Returns where the pivot is in the parent's space. */
    public final Vector3f localPosition(Vector3f dest) {
        return dest.set(localX(), localY(), pose.z);
    }

    /** Puts the pivot at a point of the parent's space, by changing the anchored position and z. */
    public final Node setLocalPosition(float x, float y, float z) {
        if (accepts("localPosition", x, y + z)) {
            assignLocalPosition(x, y, z);
            node().ui.transforms.posed(node());
        }
        return node();
    }

    /** See {@link #setLocalPosition(float, float, float)}. */
    public final Node setLocalPosition(Vector3fc position) {
        return setLocalPosition(position.x(), position.y(), position.z());
    }

    /** Returns the rotation about the pivot, relative to the parent. */
    public final Quaternionf localRotation(Quaternionf dest) {
        return pose.rotation(dest);
    }

    /** Sets a rotation about any axis. The quaternion is normalised. */
    public final Node setLocalRotation(Quaternionfc rotation) {
        float length = (float) Math.sqrt(rotation.lengthSquared());
        if (accepts("The length of localRotation and its inverse", length, 1 / length)) {
            ownPose().setRotation(rotation, length);
            node().ui.transforms.turned(node());
        }
        return node();
    }

    /** Returns the angle by which the x axis is turned within the parent's plane: as it was set, or from -π to π after a quaternion. */
    public final float rotationZ() {
        return pose.angle;
    }

    /** Replaces the rotation by one within the plane, in radians counter-clockwise. */
    public final Node setRotationZ(float radians) {
        if (accepts("rotationZ", radians, 0) && !pose.hasAngleZ(radians)) {
            ownPose().setAngleZ(radians);
            node().ui.transforms.turned(node());
        }
        return node();
    }

    /** Returns the scale about the pivot, at first 1 along each axis. */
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

    /** Sets the scale along each axis. A negative one mirrors. */
    public final Node setLocalScale(float x, float y, float z) {
        if (accepts("localScale", x, y + z) && !pose.hasScale(x, y, z)) {
            ownPose().setScale(x, y, z);
            node().ui.masks.rescaled(node());
            node().ui.transforms.turned(node());
            if (parentHearsLayout()) {
                node().ui.events.tellParent(node(), UIBehaviour::onChildScaleChanged);
            }
        }
        return node();
    }

    /** See {@link #setLocalScale(float, float, float)}. */
    public final Node setLocalScale(Vector3fc scale) {
        return setLocalScale(scale.x(), scale.y(), scale.z());
    }

    /** Sets the pivot, and moves the node so that the rect stays where it is, even if it is turned or scaled. */
    public final Node setPivotKeepingRect(float x, float y) {
        if (accepts("pivot", x, y)) {
            Vector3f position = localMatrix(new Matrix4x3f())
                    .transformPosition(
                            new Vector3f((x - anchoring.pivotX) * width, (y - anchoring.pivotY) * height, 0));
            boolean changed = assignPivot(x, y);
            assignLocalPosition(position.x, position.y, position.z);
            reshaped(changed);
        }
        return node();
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
        return node().ui.transforms.screen.planeToScreen(node(), 0, dest);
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

    /** Returns the matrix to the parent's space; for a top, to world space. */
    final Matrix4x3f localMatrix(Matrix4x3f dest) {
        if (!followsScreen()) {
            pose.toMatrix(localX(), localY(), dest);
        } else {
            dest.translation(node().ui.screenWidth() / 2f, node().ui.screenHeight() / 2f, 0);
        }
        Canvas root = node().isTop() ? node().ownCanvas() : null;
        return root == null ? dest : dest.scale(root.scaleFactor());
    }

    @Override
    final void followScreen(float newWidth, float newHeight) {
        pose = Pose.IDENTITY;
        super.followScreen(newWidth, newHeight);
    }

    private Pose ownPose() {
        if (pose == Pose.IDENTITY) {
            pose = new Pose();
        }
        return pose;
    }

    private void assignLocalPosition(float x, float y, float z) {
        assignLocalPosition(x, y);
        if (z != pose.z) {
            ownPose().z = z;
        }
    }
}
