package dev.gesso.scene;

import dev.gesso.internal.util.Direction;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * A node's rotation, scale and z. Most nodes never set any, and share {@link #IDENTITY}. Its direction is that of the node's x axis
 * within the parent's plane.
 */
final class Pose extends Direction {
    /** Never written to. */
    static final Pose IDENTITY = new Pose();

    private static final float NEGLIGIBLE = 2e-6f;
    private static final float HALF_OCTAVE = (float) Math.sqrt(2);
    private static final int MIN_OCTAVE = -2;
    private static final int MAX_OCTAVE = 5;
    private static final byte NO_STEP = Byte.MIN_VALUE;

    float z;
    float scaleX = 1;
    float scaleY = 1;
    float scaleZ = 1;

    /** As it was set, if the rotation was set by an angle: that is not wrapped, so a tween can go on from it. */
    float angle;

    /** As of {@link #takeStep}: whether z is not 0, which perspective turns into a scale. */
    boolean lifted;

    private byte octave = NO_STEP;

    /** The last quaternion that was set. It is the rotation only while {@link #byQuaternion}. */
    private @Nullable Quaternionf quaternion;

    private boolean byQuaternion;

    /** Whether the rotation leaves the parent's plane. */
    private boolean tilted;

    Quaternionf rotation(Quaternionf dest) {
        return byQuaternion && quaternion != null
                ? dest.set(quaternion)
                : dest.set(0, 0, (float) Math.sin(angle / 2), (float) Math.cos(angle / 2));
    }

    boolean hasAngleZ(float radians) {
        return radians == angle && !byQuaternion;
    }

    void setAngleZ(float radians) {
        angle = radians;
        if (byQuaternion) {
            byQuaternion = false;
            tilted = false;
        }
        turnTo(radians);
    }

    void setRotation(Quaternionfc rotation, float length) {
        Quaternionf unit = quaternion != null ? quaternion : new Quaternionf();
        quaternion =
                unit.set(rotation.x() / length, rotation.y() / length, rotation.z() / length, rotation.w() / length);
        byQuaternion = true;
        tilted = unit.x != 0 || unit.y != 0;
        cosine = 1 - 2 * (unit.z * unit.z + unit.y * unit.y);
        sine = 2 * (unit.z * unit.w + unit.x * unit.y);
        angle = (float) Math.atan2(sine, cosine);
    }

    boolean hasScale(float x, float y, float z) {
        return x == scaleX && y == scaleY && z == scaleZ;
    }

    void setScale(float x, float y, float z) {
        scaleX = x;
        scaleY = y;
        scaleZ = z;
    }

    // The matrix of the rotation and scale, while the pose stays in the plane.

    float m00() {
        return cosine * scaleX;
    }

    float m01() {
        return sine * scaleX;
    }

    float m10() {
        return -sine * scaleY;
    }

    float m11() {
        return cosine * scaleY;
    }

    /** Returns whether the node's plane is its parent's. */
    boolean staysInPlane() {
        return z == 0 && !tilted;
    }

    /** Returns, as of {@link #takeStep}, 0 if the pose neither scales nor turns, or else the power of two nearest to its scale. */
    float step() {
        return octave == NO_STEP ? 0 : Math.scalb(1f, octave);
    }

    /** Brings {@link #step} and {@link #lifted} up to date, and returns whether either changed. */
    boolean takeStep() {
        float deviation = Math.abs(scaleX - 1) + Math.abs(scaleY - 1) + Math.abs(sine) + Math.abs(cosine - 1);
        if (tilted && quaternion != null) {
            deviation += 2 * (Math.abs(quaternion.x) + Math.abs(quaternion.y));
        }
        int nearest = Math.getExponent(Math.max(Math.abs(scaleX), Math.abs(scaleY)) * HALF_OCTAVE);
        byte newOctave = deviation < NEGLIGIBLE ? NO_STEP : (byte) Math.max(MIN_OCTAVE, Math.min(nearest, MAX_OCTAVE));
        if (newOctave == octave && lifted == (z != 0)) {
            return false;
        }
        octave = newOctave;
        lifted = z != 0;
        return true;
    }

    Matrix4x3f toMatrix(float x, float y, Matrix4x3f dest) {
        Quaternionf unit = quaternion;
        return tilted && unit != null
                ? dest.translationRotateScale(x, y, z, unit.x, unit.y, unit.z, unit.w, scaleX, scaleY, scaleZ)
                : dest.set(m00(), m01(), 0, m10(), m11(), 0, 0, 0, scaleZ, x, y, z);
    }
}
