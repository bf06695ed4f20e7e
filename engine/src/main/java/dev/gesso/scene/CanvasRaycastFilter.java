package dev.gesso.scene;

/**
 * A component that can refuse hits for the graphics on and below its node, as far down as a canvas that overrides sorting. It is
 * asked only while it is enabled, and only about points that a graphic would otherwise take. A refused hit goes on to what lies
 * behind.
 *
 * <pre>{@code
 * final class RoundHitArea extends UIBehaviour implements CanvasRaycastFilter {
 *     public boolean isRaycastLocationValid(float x, float y) {
 *         return Math.hypot(x, y) < node().width() / 2;
 *     }
 * }
 * }</pre>
 */
public interface CanvasRaycastFilter {
    /** Returns whether a point, in the coordinates of this component's node, may be hit. It should change nothing. */
    boolean isRaycastLocationValid(float x, float y);
}
