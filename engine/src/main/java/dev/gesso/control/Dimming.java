package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.scene.Dimmer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Fades the children of a themed control while it is disabled, whichever it has at the time.
 *
 * <p>One child may be <em>layered</em>: its graphics overlap, as a slider's fill and knob do, and would show through each other if
 * they faded. It is painted in muted colours instead, unless the program has recoloured it or added a graphic to it.
 */
final class Dimming {
    static final float ALPHA = 0.45f;

    private final Node control;
    private final List<Dimmer> dimmers = new ArrayList<>(0);
    private final List<Watcher> watchers = new ArrayList<>(0);
    private @Nullable Layers layers;
    private boolean dim;
    private boolean mutes;

    private record Layers(Node top, Look look, BiConsumer<Theme, Look> paint) {}

    Dimming(Node control) {
        this.control = control;
    }

    /** Names the layered child, and styles it. The action gets its colours from {@link #muted}. */
    void bindLayers(Node child, BiConsumer<Theme, Look> paint) {
        layers = new Layers(child, Themed.bind(child, paint), paint);
        watch();
    }

    /** Returns a colour of the layered child as it would look on the surface at the control's present strength. */
    int muted(Theme theme, int color) {
        return mutes ? Colors.lerp(Colors.withAlpha(theme.surface(), 1), color, ALPHA) : color;
    }

    void setDim(boolean newDim) {
        if (newDim != dim) {
            dim = newDim;
            watch();
        }
    }

    private void watch() {
        watchers.forEach(Watcher::destroy);
        watchers.clear();
        if (dim) {
            watchers.add(control.add(new Watcher()));
            Node top = layers == null ? null : Parts.alive(layers.top);
            for (Node node = top; top != null && node != null; node = node.nextWithin(top, true)) {
                watchers.add(node.add(new Watcher()));
            }
        }
        refresh();
    }

    private void refresh() {
        if (layers != null && mutes != (dim && isAllThemed(layers))) {
            mutes = !mutes;
            layers.paint.accept(Theme.of(control.ui()), layers.look);
        }
        for (int i = dimmers.size() - 1; i >= 0; i--) {
            if (!fades(dimmers.get(i).node())) {
                dimmers.remove(i).destroy();
            }
        }
        for (Node child = control.firstChild(); child != null; child = child.nextSibling()) {
            if (fades(child) && !hasDimmer(child)) {
                dimmers.add(child.add(new Dimmer(ALPHA)));
            }
        }
    }

    private boolean fades(Node node) {
        return dim && node.parent() == control && !(mutes && layers != null && node == layers.top);
    }

    private boolean hasDimmer(Node child) {
        return child.components(Dimmer.class).stream().anyMatch(dimmers::contains);
    }

    private static boolean isAllThemed(Layers layers) {
        for (Node node = Parts.alive(layers.top); node != null; node = node.nextWithin(layers.top, true)) {
            Graphic graphic = node.graphic();
            if (graphic == null ? node != layers.top : !layers.look.ownsColor(graphic)) {
                return false;
            }
        }
        return true;
    }

    /** Hears of a node's new children and new colour. */
    private final class Watcher extends UIBehaviour implements Runnable {
        private @Nullable Graphic graphic;

        @Override
        public void run() {
            refresh();
        }

        @Override
        protected void onEnable() {
            graphic = node().graphic();
            if (graphic != null) {
                graphic.registerDirtyVerticesCallback(this);
            }
        }

        @Override
        protected void onDisable() {
            if (graphic != null) {
                graphic.unregisterDirtyVerticesCallback(this);
            }
        }

        @Override
        protected void onTransformChildrenChanged() {
            refresh();
        }
    }
}
