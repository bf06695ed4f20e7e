package dev.gesso.scene;

import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** A node's rotation, scale and z. Most nodes never set any, and share {@link #IDENTITY}. */
final class Pose {
    /** Never written to. */
    static final Pose IDENTITY = new Pose();

    private static final float NEGLIGIBLE = 1e-6f;
    private static final float HALF_OCTAVE = (float) Math.sqrt(2);
    private static final int MIN_OCTAVE = -2;
    private static final int MAX_OCTAVE = 5;

    float z;
    float scaleX = 1;
    float scaleY = 1;
    float scaleZ = 1;

    // The rotation and scale within the plane, which say everything while the pose is flat.
    float m00 = 1;
    float m01;
    float m10;
    float m11 = 1;

    /** As it was set, if the rotation was set by an angle: that is not wrapped, so a tween can go on from it. */
    float angle;
    /** As of {@link #takeStep}: 0 if the pose neither scales nor turns, or else the power of two nearest to its scale. */
    float step;

    /** As of {@link #takeStep}: whether z is not 0, which perspective turns into a scale. */
    boolean lifted;

    private float rotationX;
    private float rotationY;
    private float rotationZ;
    private float rotationW = 1;

    Quaternionf rotation(Quaternionf dest) {
        return dest.set(rotationX, rotationY, rotationZ, rotationW);
    }

    void setAngleZ(float radians) {
        setRotation(0, 0, (float) Math.sin(radians / 2), (float) Math.cos(radians / 2));
        angle = radians;
    }

    void setRotation(Quaternionfc rotation, float length) {
        setRotation(rotation.x() / length, rotation.y() / length, rotation.z() / length, rotation.w() / length);
        angle = (float) Math.atan2(sine(), cosine());
    }

    private void setRotation(float x, float y, float z, float w) {
        rotationX = x;
        rotationY = y;
        rotationZ = z;
        rotationW = w;
        updateBasis();
    }

    void setScale(float x, float y, float z) {
        scaleX = x;
        scaleY = y;
        scaleZ = z;
        updateBasis();
    }

    /** Returns whether the pose acts on x and y alone. */
    boolean isFlat() {
        return staysInPlane() && scaleZ == 1;
    }

    /** Returns whether the node's plane is its parent's. */
    boolean staysInPlane() {
        return z == 0 && rotationX == 0 && rotationY == 0;
    }

    /** Brings {@link #step} and {@link #lifted} up to date, and returns whether either changed. */
    boolean takeStep() {
        float deviation = Math.abs(scaleX - 1)
                + Math.abs(scaleY - 1)
                + Math.abs(rotationX)
                + Math.abs(rotationY)
                + Math.abs(rotationZ);
        int octave = Math.getExponent(Math.max(Math.abs(scaleX), Math.abs(scaleY)) * HALF_OCTAVE);
        float newStep = deviation < NEGLIGIBLE ? 0 : Math.scalb(1f, Math.max(MIN_OCTAVE, Math.min(octave, MAX_OCTAVE)));
        if (newStep == step && lifted == (z != 0)) {
            return false;
        }
        step = newStep;
        lifted = z != 0;
        return true;
    }

    Matrix4x3f toMatrix(float x, float y, Matrix4x3f dest) {
        return dest.translationRotateScale(x, y, z, rotationX, rotationY, rotationZ, rotationW, scaleX, scaleY, scaleZ);
    }

    private void updateBasis() {
        m00 = cosine() * scaleX;
        m01 = sine() * scaleX;
        m10 = -sine() * scaleY;
        m11 = cosine() * scaleY;
    }

    private float sine() {
        return 2 * (rotationZ * rotationW + rotationX * rotationY);
    }

    private float cosine() {
        return 1 - 2 * (rotationZ * rotationZ + rotationY * rotationY);
    }
}
