package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Ticker;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Fades one control's state tint, on real time. Unlike a tween it is used again and again, so hovering makes no garbage.
 */
final class TintFade {
    private @Nullable Graphic target;
    private int from;
    private int to;
    private float duration;
    private float elapsed;
    private boolean queued;

    /** With no duration, or on an inactive graphic, the tint is set at once. */
    void start(Graphic graphic, int color, float seconds) {
        CanvasRenderer renderer = graphic.canvasRenderer();
        if (seconds == 0 || !graphic.isActiveAndEnabled() || renderer.stateTint() == color) {
            target = null;
            renderer.setStateTint(color);
            return;
        }
        target = graphic;
        from = renderer.stateTint();
        to = color;
        duration = seconds;
        elapsed = 0;
        graphic.ui().service(Runner.class, ui -> ui.root().add(new Runner())).run(this);
    }

    /** Returns whether there is further to go. */
    private boolean advance(float seconds) {
        if (target == null || target.isDestroyed()) {
            return false;
        }
        elapsed += seconds;
        target.canvasRenderer().setStateTint(elapsed < duration ? Colors.lerp(from, to, elapsed / duration) : to);
        return elapsed < duration;
    }

    /** Moves all the fades of a UI. It is a component of the root. */
    private static final class Runner extends UIBehaviour implements Ticker {
        private final ArrayDeque<TintFade> fades = new ArrayDeque<>();

        void run(TintFade fade) {
            if (!fade.queued) {
                fade.queued = true;
                fades.add(fade);
            }
            ui().tickers().start(this);
        }

        @Override
        public boolean tick(float seconds) {
            for (int left = fades.size(); left > 0; left--) {
                TintFade fade = fades.remove();
                fade.queued = fade.advance(seconds);
                if (fade.queued) {
                    fades.add(fade);
                }
            }
            return !fades.isEmpty();
        }

        @Override
        protected void onEnable() {
            ui().tickers().start(this);
        }
    }
}
