package dev.gesso.scene;

import dev.gesso.frame.DepthTest;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.order.Layer;
import dev.gesso.scene.internal.camera.View;
import dev.gesso.scene.internal.camera.Views;
import dev.gesso.scene.internal.sorting.CanvasOrder;
import dev.gesso.scene.internal.sorting.SortedCanvas;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Connects a UI's {@link Canvas}es to their {@link CanvasOrder} and their cameras' {@link Views}. */
final class Canvases {
    final CanvasOrder<Canvas> order;
    final Views views;

    Canvases(DrawData drawData) {
        order = new CanvasOrder<>(drawData.order.segments, drawData.batcher::layersChanged);
        views = new Views(drawData.views);
    }

    /** Returns the view for a mode, or null for an overlay, in exchange for the view that a canvas had. */
    @Nullable View exchangeView(@Nullable View old, RenderMode mode) {
        View.Key key = null;
        if (mode instanceof RenderMode.WorldSpace world) {
            Billboard billboard = world.billboard();
            key = new View.Key(world.camera().lens, billboard != Billboard.OFF, billboard == Billboard.SCREEN_SIZED, 0);
        } else if (mode instanceof RenderMode.ScreenSpace screen) {
            key = new View.Key(screen.camera().lens, false, false, screen.planeDistance());
        }
        return views.exchange(old, key);
    }

    /** Has each canvas on or below a node find its place again. */
    void displaceWithin(Node top) {
        for (Node node = top; node != null; node = node.nextWithin(top, node.hasWatcherWithin())) {
            Canvas canvas = node.ownCanvas();
            if (canvas != null) {
                order.displace(canvas.sorted);
            }
        }
    }

    boolean hasWork() {
        return order.hasWork() || views.hasWork();
    }

    /** Brings the views and the order up to date, and returns the canvases that are sorted on their own, back to front. */
    List<Canvas> layers() {
        switch (views.flush()) {
            case DEPTH_TEST -> order.modesChanged();
            case MATRICES -> order.distancesChanged();
            case NONE -> {}
        }
        List<Canvas> layers = order.flush();
        // The problem handler is user code, so it runs last.
        for (View view = views.takeOutOfRange(); view != null; view = views.takeOutOfRange()) {
            warnOfUnseen(layers, view);
        }
        return layers;
    }

    private static void warnOfUnseen(List<Canvas> layers, View view) {
        String what = "is not seen: its plane distance, %s, is not between its camera's near and far planes";
        layers.stream()
                .filter(canvas -> canvas.view == view)
                .findFirst()
                .ifPresent(canvas -> canvas.ui().problems.warn(canvas, what.formatted(view.key.planeDistance())));
    }

    /** Answers the order's questions about one canvas. */
    static final class Sorted extends SortedCanvas<Canvas> {
        Sorted(Canvas canvas) {
            super(canvas);
        }

        @Override
        protected boolean isOverlay() {
            return canvas.renderMode() instanceof RenderMode.Overlay;
        }

        @Override
        protected int sortingOrder() {
            return canvas.sortingOrder();
        }

        @Override
        protected float distance() {
            if (canvas.renderMode() instanceof RenderMode.WorldSpace world) {
                Node root = canvas.rootCanvas().node();
                return world.camera().lens.distanceTo(root.localX(), root.localY(), root.pose.z);
            }
            return canvas.renderMode() instanceof RenderMode.ScreenSpace screen ? screen.planeDistance() : 0;
        }

        @Override
        protected int compareInTree(Canvas other) {
            return DrawnTree.compare(canvas.node(), other.node());
        }

        @Override
        protected boolean isDying() {
            return canvas.node().isDying();
        }

        @Override
        protected void configure(Layer layer) {
            DepthTest test = canvas.renderMode() instanceof RenderMode.Projected mode && mode.depthTest()
                    ? mode.camera().lens.depthTest()
                    : DepthTest.NONE;
            layer.setMode(!isOverlay(), canvas.isPixelPerfect(), test);
        }
    }
}
