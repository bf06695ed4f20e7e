package dev.gesso.examples.embedding;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** The game's state: a camera that sways about an island, and a beacon. Y is up and north is -z. */
final class World {
    /** How far the map reaches from the island's centre. */
    static final float MAP_REACH = 9;

    static final Matrix4fc MAP = new Matrix4f()
            .scale(1, -1, 1)
            .orthoSymmetric(2 * MAP_REACH, 2 * MAP_REACH, 1, 30, true)
            .lookAt(0, 20, 0, 0, 0, 0, 0, 0, -1);

    final Matrix4f view = new Matrix4f();
    final Matrix4f projection = new Matrix4f();
    final Vector3f eye = new Vector3f();

    boolean beaconLit;

    private double seconds;

    void setAspectRatio(float aspectRatio) {
        projection.scaling(1, -1, 1).perspective(0.55f, aspectRatio, 5, 120, true);
    }

    void advance(float deltaSeconds) {
        seconds += deltaSeconds;
        eye.set(0, 10.8f, 21).rotateY(0.45f + 0.6f * (float) Math.sin(0.3 * seconds));
        view.setLookAt(eye.x, eye.y, eye.z, 0, 1.3f, 0, 0, 1, 0);
    }
}
