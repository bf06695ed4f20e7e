package dev.gesso.control.internal.dimming;

import dev.gesso.Subscription;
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
import org.jspecify.annotations.Nullable;

/**
 * Fades the children of a themed control while it is disabled, including those that it gets meanwhile.
 *
 * <p>One child may be <em>layered</em>: its boxes overlap, as a slider's fill and knob do, and would show through each other if
 * they faded. They are drawn in muted colours instead, and only the pictures that the program has put among them fade.
 */
public final class Dimming {
    public static final float ALPHA = 0.45f;

    /** A component that a node of a dimmed control may need. */
    private enum Kind {
        /** For the control's node and each of the layered ones. */
        WATCHER,
        /** For a plain box of the theme's that the program has recoloured. */
        MUTER,
        /** For the other children, and among the layers for a picture, a gradient or a graphic of the program's own. */
        DIMMER
    }

    private record Need(Node node, Kind kind) {}

    private record Layers(Node top, Look look, Runnable repaint) {}

    private final Node control;

    /** Most controls are never disabled, so the map is made when one first is. */
    private Map<Need, UIBehaviour> added = Map.of();

    private @Nullable Layers layers;
    private int surface;
    private boolean dim;
    private boolean refreshing;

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
        if (dim) {
            refresh();
        }
    }

    /** Sets the colour behind the control, which muted colours are mixed with. */
    public void setSurface(int color) {
        surface = color;
        if (added.isEmpty()) {
            return;
        }
        for (Need need : List.copyOf(added.keySet())) {
            if (need.kind == Kind.MUTER && need.node.graphic() instanceof Box box) {
                box.setVerticesDirty();
            }
        }
    }

    /** Returns the opaque equivalent of a faded colour while the control is dimmed, and otherwise the colour itself. */
    public int muted(int color) {
        return dim ? Colors.lerp(Colors.withAlpha(surface, Colors.alpha(color)), color, ALPHA) : color;
    }

    public void setDim(boolean newDim) {
        if (newDim != dim) {
            dim = newDim;
            if (layers != null && !layers.top.isDestroyed()) {
                layers.repaint.run();
            }
            refresh();
        }
    }

    /** Adds and destroys components until each node has just what it needs, which is nothing once the control has been enabled. */
    private void refresh() {
        if (refreshing) {
            return;
        }
        refreshing = true;
        boolean dimBefore = dim;
        try {
            Set<Need> needs = new LinkedHashSet<>();
            if (dim) {
                added = added.isEmpty() ? new LinkedHashMap<>() : added;
                findNeeds(control, needs);
            }
            for (Need need : List.copyOf(added.keySet())) {
                if (!needs.contains(need)) {
                    Objects.requireNonNull(added.remove(need)).destroy();
                }
            }
            for (Need need : needs) {
                if (!added.containsKey(need) && !need.node.isDestroyed()) {
                    added.put(need, need.node.add(create(need.kind)));
                }
            }
        } finally {
            refreshing = false;
        }
        // Adding a component runs the program's callbacks, which may have switched the control.
        if (dim != dimBefore) {
            refresh();
        }
    }

    /** Takes the control's node, or a layered one. */
    private void findNeeds(Node node, Set<Need> needs) {
        needs.add(new Need(node, Kind.WATCHER));
        Kind kind = kindFor(layeredGraphic(node));
        if (kind != null) {
            needs.add(new Need(node, kind));
        }
        for (Node child = node.firstChild(); child != null && kind != Kind.DIMMER; child = child.nextSibling()) {
            if (node != control || (layers != null && child == layers.top)) {
                findNeeds(child, needs);
            } else {
                needs.add(new Need(child, Kind.DIMMER));
            }
        }
    }

    /** The control's own graphic has its transition's tint, and is not dimmed here. */
    private @Nullable Graphic layeredGraphic(Node node) {
        return node == control ? null : node.graphic();
    }

    /** Returns what dims a layered graphic, or null if it has the theme's colour, which is muted already. */
    private @Nullable Kind kindFor(@Nullable Graphic graphic) {
        if (graphic == null || layers == null || layers.look.ownsColor(graphic)) {
            return null;
        }
        boolean flat = graphic instanceof Box box
                && box.texture() == null
                && box.style().gradient() == null;
        return flat && layers.look.paints(graphic) ? Kind.MUTER : Kind.DIMMER;
    }

    private UIBehaviour create(Kind kind) {
        return kind == Kind.WATCHER ? new Watcher() : kind == Kind.MUTER ? new Muter() : new Dimmer(ALPHA);
    }

    /** Draws a box that the program has recoloured in the muted colour, without changing its {@code color()}. */
    private final class Muter extends UIBehaviour implements MeshModifier {
        @Override
        protected boolean affectsLayout() {
            return false;
        }

        @Override
        public void modifyMesh(VertexHelper mesh) {
            if (node().graphic() instanceof Box box && mesh.currentVertCount() > 0) {
                box.canvasRenderer().setBox(box.style(), muted(box.color()));
            }
        }
    }

    /** Has the dimming worked out again when a node gets other children, another graphic or another colour. */
    private final class Watcher extends UIBehaviour implements Runnable {
        private @Nullable Graphic graphic;
        private @Nullable Kind kind;
        private @Nullable Subscription watching;

        /** Runs when the graphic's mesh is dirty, which is also at each move of a slider, so it must usually do nothing. */
        @Override
        public void run() {
            if (kind != kindFor(graphic)) {
                update();
            }
        }

        @Override
        protected boolean affectsLayout() {
            return false;
        }

        @Override
        protected void onEnable() {
            update();
        }

        @Override
        protected void onDisable() {
            watch(null);
        }

        @Override
        protected void onLayoutDirty() {
            if (graphic != layeredGraphic(node())) {
                update();
            }
        }

        @Override
        protected void onTransformChildrenChanged() {
            update();
        }

        private void update() {
            watch(layeredGraphic(node()));
            refresh();
        }

        private void watch(@Nullable Graphic next) {
            if (watching != null) {
                watching.cancel();
            }
            graphic = next;
            kind = kindFor(next);
            watching = next == null ? null : next.registerDirtyVerticesCallback(this);
        }
    }
}
