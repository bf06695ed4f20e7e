package dev.gesso.control.internal.dimming;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.look.Look;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fades the children of a themed control while it is disabled, including those that it gets meanwhile.
 *
 * <p>One child may be <em>layered</em>: its boxes overlap, as a slider's fill and knob do, and would show through each other if
 * they faded. They are drawn in muted colours instead, and only the pictures that the program has put among them fade.
 */
public final class Dimming {
    public static final float ALPHA = 0.45f;

    private final Node control;
    private @Nullable Layers layers;
    private int surface;

    /** Null while the control is not dimmed. */
    private @Nullable Dimmed dimmed;

    private record Layers(Node top, Look look, Runnable repaint) {}

    /** What a graphic among the layers needs, beyond the muted colours that the theme paints. */
    private enum Need {
        /** It has the theme's colour, which is muted already. */
        NOTHING,
        /** It is a plain box of the theme's that the program has recoloured. */
        MUTING,
        /** It is a picture, a gradient or the program's own. */
        FADING
    }

    public Dimming(Node control) {
        this.control = control;
    }

    /**
     * Names the layered child.
     *
     * @param repaint colours its boxes again, through the child's {@link Look} and with colours from {@link #muted}
     */
    public void setLayers(Node child, Runnable repaint) {
        layers = new Layers(child, Look.of(child), repaint);
        if (dimmed != null) {
            dimmed.refresh();
        }
    }

    /** Sets the colour behind the control, which muted colours are mixed with. */
    public void setSurface(int color) {
        surface = color;
        if (dimmed != null) {
            for (Node node : List.copyOf(dimmed.muters.placed.keySet())) {
                if (node.graphic() instanceof Box box) {
                    box.setVerticesDirty();
                }
            }
        }
    }

    /** Returns the opaque equivalent of a faded colour while the control is dimmed, and otherwise the colour itself. */
    public int muted(int color) {
        return dimmed == null ? color : Colors.lerp(Colors.withAlpha(surface, Colors.alpha(color)), color, ALPHA);
    }

    public void setDim(boolean dim) {
        Dimmed old = dimmed;
        if (dim == (old != null)) {
            return;
        }
        Dimmed changed = old == null ? new Dimmed() : old;
        dimmed = dim ? changed : null;
        if (layers != null && !layers.top.isDestroyed()) {
            layers.repaint.run();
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

    /** The components that dim the control's nodes, from when it is disabled until it is next enabled. */
    private final class Dimmed {
        private final ComponentSet watchers = new ComponentSet(() -> new Watcher(this));
        private final ComponentSet dimmers = new ComponentSet(() -> new Dimmer(ALPHA));
        private final ComponentSet muters = new ComponentSet(Muter::new);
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

    /** Keeps one component of a kind on each of a changing set of nodes. */
    private static final class ComponentSet {
        final Set<Node> wanted = new LinkedHashSet<>();
        final Map<Node, UIBehaviour> placed = new LinkedHashMap<>();

        private final Supplier<UIBehaviour> maker;

        ComponentSet(Supplier<UIBehaviour> maker) {
            this.maker = maker;
        }

        /** Adds and destroys components until just the {@link #wanted} nodes have one, and then clears that set. */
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

    /** Draws a box that the program has recoloured in the muted colour, without changing its {@code color()}. */
    private final class Muter extends UIBehaviour implements MeshModifier {
        @Override
        public void modifyMesh(VertexHelper mesh) {
            if (node().graphic() instanceof Box box && mesh.currentVertCount() > 0) {
                box.canvasRenderer().setBox(box.style(), muted(box.color()));
            }
        }
    }

    /** Has the dimming worked out again when a node gets other children, another graphic or another colour. */
    private final class Watcher extends UIBehaviour implements Runnable {
        private final Dimmed owner;
        private @Nullable Graphic graphic;
        private Need need = Need.NOTHING;

        Watcher(Dimmed owner) {
            this.owner = owner;
        }

        /** Runs when the graphic's mesh is dirty, which is also at each move of a slider, so it must usually do nothing. */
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
