package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Dimmer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fades the children of a themed control while it is disabled, whichever it has at the time.
 *
 * <p>One child may be <em>layered</em>: its boxes overlap, as a slider's fill and knob do, and would show through each other if
 * they faded. They are drawn in muted colours instead, and only the pictures that the program has put among them fade.
 */
final class Dimming {
    static final float ALPHA = 0.45f;

    private final Node control;
    private @Nullable Layers layers;

    /** Null while the control is not dimmed. */
    private @Nullable Dimmed dimmed;

    private record Layers(Node top, Look look, BiConsumer<Theme, Look> paint) {}

    /** What a graphic among the layers needs, beyond the muted colours that the theme paints. */
    private enum Need {
        NOTHING,
        MUTING,
        FADING
    }

    Dimming(Node control) {
        this.control = control;
    }

    /** Names the layered child, and styles it. The action gets its colours from {@link #muted}. */
    void bindLayers(Node child, BiConsumer<Theme, Look> paint) {
        Look look = Themed.bind(child, (theme, writer) -> {
            paint.accept(theme, writer);
            if (dimmed != null) {
                dimmed.followSurface();
            }
        });
        layers = new Layers(child, look, paint);
        if (dimmed != null) {
            dimmed.refresh();
        }
    }

    /** Returns a colour of the layered child as it would look on the surface at the control's present strength. */
    int muted(Theme theme, int color) {
        int surface = Colors.withAlpha(theme.surface(), Colors.alpha(color));
        return dimmed == null ? color : Colors.lerp(surface, color, ALPHA);
    }

    void setDim(boolean dim) {
        Dimmed old = dimmed;
        if (dim == (old != null)) {
            return;
        }
        Dimmed changed = old == null ? new Dimmed() : old;
        dimmed = dim ? changed : null;
        if (layers != null && !layers.top.isDestroyed()) {
            layers.paint.accept(Theme.of(control.ui()), layers.look);
        }
        changed.refresh();
    }

    private Need needOf(@Nullable Graphic graphic) {
        if (graphic == null || layers == null || layers.look.ownsColor(graphic)) {
            return Need.NOTHING;
        }
        boolean flat = graphic instanceof Box box
                && box.texture() == null
                && box.style().gradient() == null;
        return flat && layers.look.paints(graphic) ? Need.MUTING : Need.FADING;
    }

    /** The components that lie on the control's nodes until it is next enabled. */
    private final class Dimmed {
        private final Marks watchers = new Marks(() -> new Watcher(this));
        private final Marks dimmers = new Marks(() -> new Dimmer(ALPHA));
        private final Marks muters = new Marks(Muter::new);
        private boolean refreshing;

        /** Gives each node what it needs now, which is nothing once the control has been enabled. */
        void refresh() {
            if (refreshing) {
                return;
            }
            refreshing = true;
            try {
                if (dimmed == this) {
                    choose();
                }
                watchers.apply();
                dimmers.apply();
                muters.apply();
            } finally {
                refreshing = false;
            }
        }

        void followSurface() {
            for (Node node : List.copyOf(muters.placed.keySet())) {
                if (node.graphic() instanceof Box box) {
                    box.setVerticesDirty();
                }
            }
        }

        private void choose() {
            watchers.wanted.add(control);
            for (Node child = control.firstChild(); child != null; child = child.nextSibling()) {
                if (layers != null && child == layers.top) {
                    chooseInLayers(child);
                } else {
                    dimmers.wanted.add(child);
                }
            }
        }

        private void chooseInLayers(Node node) {
            watchers.wanted.add(node);
            Need need = needOf(node.graphic());
            if (need == Need.FADING) {
                dimmers.wanted.add(node);
                return;
            }
            if (need == Need.MUTING) {
                muters.wanted.add(node);
            }
            for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
                chooseInLayers(child);
            }
        }
    }

    /** One component on each of some nodes. */
    private static final class Marks {
        final Set<Node> wanted = new LinkedHashSet<>();
        final Map<Node, UIBehaviour> placed = new LinkedHashMap<>();

        private final Supplier<UIBehaviour> maker;

        Marks(Supplier<UIBehaviour> maker) {
            this.maker = maker;
        }

        /** Leaves one on just the nodes that are wanted, and empties those. */
        void apply() {
            for (Node node : List.copyOf(placed.keySet())) {
                if (!wanted.remove(node)) {
                    Objects.requireNonNull(placed.remove(node)).destroy();
                }
            }
            wanted.removeIf(Node::isDestroyed);
            wanted.forEach(node -> placed.put(node, node.add(maker.get())));
            wanted.clear();
        }
    }

    /** Draws a box that the program has recoloured in the muted colour, and leaves its {@code color()} as that set it. */
    private final class Muter extends UIBehaviour implements MeshModifier {
        @Override
        public void modifyMesh(VertexHelper mesh) {
            if (node().graphic() instanceof Box box && mesh.currentVertCount() > 0) {
                box.canvasRenderer().setBox(box.style(), muted(Theme.of(ui()), box.color()));
            }
        }
    }

    /** Hears of a node's new children, graphic and colour. */
    private final class Watcher extends UIBehaviour implements Runnable {
        private final Dimmed owner;
        private @Nullable Graphic graphic;
        private Need need = Need.NOTHING;

        Watcher(Dimmed owner) {
            this.owner = owner;
        }

        /** Comes at each resize too, as when a slider moves. */
        @Override
        public void run() {
            if (need != needOf(graphic)) {
                refresh();
            }
        }

        @Override
        protected void onEnable() {
            followGraphic();
        }

        @Override
        protected void onDisable() {
            watch(null);
        }

        @Override
        protected void onLayoutDirty() {
            if (graphic != paintedGraphic()) {
                followGraphic();
            }
        }

        @Override
        protected void onTransformChildrenChanged() {
            refresh();
        }

        private void refresh() {
            need = needOf(graphic);
            owner.refresh();
        }

        private void followGraphic() {
            watch(paintedGraphic());
            refresh();
        }

        /** The control's own graphic has its transition's tint, and is not dimmed here. */
        private @Nullable Graphic paintedGraphic() {
            return node() == control ? null : node().graphic();
        }

        private void watch(@Nullable Graphic next) {
            if (graphic != null) {
                graphic.unregisterDirtyVerticesCallback(this);
            }
            graphic = next;
            if (next != null) {
                next.registerDirtyVerticesCallback(this);
            }
        }
    }
}
