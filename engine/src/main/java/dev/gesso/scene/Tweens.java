package dev.gesso.scene;

import dev.gesso.animation.Easing;
import dev.gesso.animation.FloatSetter;
import dev.gesso.animation.Timeline;
import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A UI's tweens, which move in the phase {@link UpdatePhase#TWEENS}. A tween of a node or component goes from the value that
 * it has when it sets off, replaces a running one of the same property, and ends when its subject is destroyed. None rebuilds a mesh.
 */
public final class Tweens extends Timeline {
    private final Ui ui;

    Tweens(Ui ui) {
        this.ui = ui;
    }

    /** Tweens a node's anchored position. */
    public Tween move(Node node, float x, float y, float seconds) {
        requireFinite(x, y);
        return startOn(node, "position", seconds, () -> {
            Vector2f from = node.anchoredPosition(new Vector2f());
            return t -> node.setAnchoredPosition(mix(from.x, x, t), mix(from.y, y, t));
        });
    }

    /** Tweens a node's scale within the plane. */
    public Tween scale(Node node, float x, float y, float seconds) {
        requireFinite(x, y);
        return startOn(node, "scale", seconds, () -> {
            Vector3f from = node.localScale(new Vector3f());
            return t -> node.setLocalScale(mix(from.x, x, t), mix(from.y, y, t));
        });
    }

    /** Tweens a node's {@link Node#rotationZ()}. Angles are not wrapped, so 4π more makes two turns. */
    public Tween rotate(Node node, float radians, float seconds) {
        requireFinite(radians, 0);
        return startOn(node, "rotation", seconds, () -> between(node.rotationZ(), radians, node::setRotationZ));
    }

    /** Tweens a group's alpha. */
    public Tween fade(CanvasGroup group, float alpha, float seconds) {
        requireFinite(alpha, 0);
        return startOn(group, "alpha", seconds, () -> between(group.alpha(), alpha, group::setAlpha));
    }

    /** Tweens any float for as long as a node lives. */
    public Tween value(Node owner, float from, float to, float seconds, FloatSetter setter) {
        requireFinite(from, to);
        FloatSetter ofProgress = between(from, to, setter);
        return startOn(owner, null, seconds, () -> ofProgress);
    }

    Tween crossFade(Graphic graphic, int color, float alpha, float seconds, boolean useAlpha, boolean useRgb) {
        Tween tween = startOn(graphic, "tint", seconds, () -> {
            CanvasRenderer renderer = graphic.canvasRenderer();
            int fromColor = renderer.tint;
            int toColor = useRgb ? renderer.takeColor(color) : fromColor;
            // From the alpha that shows, so that a disabled control starts to fade at once.
            float fromAlpha = renderer.alpha();
            float toAlpha = useRgb ? Colors.alpha(toColor) : renderer.meantBy(alpha);
            return t -> {
                float mixedAlpha = useAlpha
                        ? renderer.meantBy(UIBehaviour.clampAlpha(graphic, mix(fromAlpha, toAlpha, t)))
                        : renderer.alpha;
                int mixed = useRgb ? Colors.lerp(fromColor, toColor, t) : renderer.tint;
                renderer.setTint(Colors.withAlpha(mixed, mixedAlpha), mixedAlpha);
            };
        });
        if (seconds == 0 || !graphic.isActiveAndEnabled()) {
            tween.complete();
        }
        return tween.setEasing(Easing.LINEAR);
    }

    boolean any() {
        return !isEmpty();
    }

    void advance() {
        advanceAll(ui.deltaTime() * ui.timeScale(), ui.deltaTime());
    }

    boolean areMoving() {
        return anyMoves(ui.timeScale() > 0);
    }

    @Override
    protected boolean isGone(Object owner) {
        return owner instanceof Node node ? node.isDestroyed() : ((UIBehaviour) owner).isDestroyed();
    }

    @Override
    protected boolean isHidden(Object owner) {
        return !Node.of(owner).isActiveInHierarchy();
    }

    @Override
    protected void failed(@Nullable Object owner, Throwable failure) {
        Node node = owner == null ? ui.root() : Node.of(owner);
        ui.problems.error(node, "A tween of " + node.path() + " failed", failure);
    }

    @Override
    protected void runGuarded(@Nullable Object owner, Runnable action) {
        try (var held = ui.threads.hold()) {
            ui.problems.loops.call(action, owner == null ? ui.root() : owner, (code, subject) -> code.run());
        }
    }

    private Tween startOn(Object owner, @Nullable String property, float seconds, Supplier<FloatSetter> setOff) {
        ui.requireOwn(owner);
        return start(owner, property, seconds, setOff);
    }
}
