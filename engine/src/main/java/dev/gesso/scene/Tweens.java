package dev.gesso.scene;

import dev.gesso.animation.Easing;
import dev.gesso.animation.FloatSetter;
import dev.gesso.animation.Timeline;
import dev.gesso.animation.Tween;
import dev.gesso.mesh.Colors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A UI's tweens, which move at the start of each {@link Ui#update}. A tween of a node or component goes from the value that
 * it has now, replaces a running one of the same property, and ends when its subject is destroyed. None rebuilds a mesh.
 */
public final class Tweens extends Timeline {
    private final Ui ui;

    Tweens(Ui ui) {
        this.ui = ui;
    }

    /** Tweens a node's anchored position. */
    public Tween move(Node node, float x, float y, float seconds) {
        requireFinite(x, y);
        Vector2f from = node.anchoredPosition(new Vector2f());
        return startOn(
                node, node, "position", seconds, t -> node.setAnchoredPosition(mix(from.x, x, t), mix(from.y, y, t)));
    }

    /** Tweens a node's scale within the plane. */
    public Tween scale(Node node, float x, float y, float seconds) {
        requireFinite(x, y);
        Vector3f from = node.localScale(new Vector3f());
        return startOn(node, node, "scale", seconds, t -> node.setLocalScale(mix(from.x, x, t), mix(from.y, y, t)));
    }

    /** Tweens a node's angle, from its {@link Node#rotationZ()}. The angle is not wrapped, so 4π makes two turns. */
    public Tween rotate(Node node, float radians, float seconds) {
        return startOn(node, node, "rotation", seconds, between(node.rotationZ(), radians, node::setRotationZ));
    }

    /** Tweens a group's alpha. */
    public Tween fade(CanvasGroup group, float alpha, float seconds) {
        return startOn(group.node(), group, "alpha", seconds, between(group.alpha(), alpha, group::setAlpha));
    }

    /** Tweens any float for as long as a node lives. */
    public Tween value(Node owner, float from, float to, float seconds, FloatSetter setter) {
        return startOn(owner, owner, null, seconds, between(from, to, setter));
    }

    Tween crossFade(Graphic graphic, int color, float alpha, float seconds, boolean useAlpha, boolean useRgb) {
        CanvasRenderer renderer = graphic.canvasRenderer();
        int fromColor = renderer.color();
        float fromAlpha = renderer.alpha();
        Tween tween = startOn(graphic.node(), graphic, "tint", seconds, t -> {
            float mixedAlpha = useAlpha ? mix(fromAlpha, alpha, t) : renderer.alpha();
            if (useRgb) {
                renderer.setColor(Colors.lerp(fromColor, color, t));
            }
            renderer.setAlpha(mixedAlpha);
        });
        if (seconds == 0 || !graphic.isActiveAndEnabled()) {
            tween.complete();
        }
        return tween.setEasing(Easing.LINEAR);
    }

    /** Returns whether there were any tweens. */
    boolean advance(float scaledSeconds, float realSeconds) {
        return advanceAll(scaledSeconds, realSeconds);
    }

    boolean areMoving() {
        return anyMoves(ui.timeScale() > 0);
    }

    @Override
    protected boolean isGone(Object owner) {
        return owner instanceof Node node ? node.isDestroyed() : ((UIBehaviour) owner).isDestroyed();
    }

    @Override
    protected void failed(@Nullable Object owner, Throwable failure) {
        Node node =
                owner instanceof UIBehaviour component ? component.node() : owner instanceof Node own ? own : ui.root();
        ui.problems.error(node, "A tween of " + node.path() + " failed", failure);
    }

    private Tween startOn(Node node, Object owner, @Nullable String property, float seconds, FloatSetter progress) {
        if (node.ui != ui) {
            throw new IllegalArgumentException(node.path() + " belongs to another Ui");
        }
        return start(owner, property, seconds, progress);
    }
}
