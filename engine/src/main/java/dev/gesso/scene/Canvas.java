package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.internal.order.Layer;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.scene.internal.camera.View;
import dev.gesso.scene.internal.sorting.SortedCanvas;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the graphics on and below its node visible.
 *
 * <p>A <em>root</em> canvas, one with no other above it, covers the screen, unless its {@link RenderMode} puts it in the
 * world. A nested canvas is drawn in its place in the tree unless it overrides sorting. Disabling a canvas hides all that is
 * below it, but keeps it active and keeps its meshes. There is no need to split a UI into canvases for speed, and canvases
 * share batches.
 */
public final class Canvas extends UIBehaviour {
    final SortedCanvas<Canvas> sorted = new Canvases.Sorted(this);

    /** Present while this is a root canvas with a camera. */
    @Nullable View view;

    /** The enabled {@link VertexChannel}s. */
    int channels;

    private int warnedChannels;
    private int sortingOrder;
    private boolean overrideSorting;
    private boolean pixelPerfect;
    private RenderMode renderMode = RenderMode.OVERLAY;
    private RenderMode modeOfView = RenderMode.OVERLAY;
    private Canvas root = this;

    /** Zero to follow the UI's content scale. */
    private float scaleFactor;

    private float referencePixelsPerUnit = 100;

    /** Overrides the two values above while it is present. */
    private @Nullable DrivenScale driven;

    private record DrivenScale(UIBehaviour driver, float factor, float referencePixelsPerUnit) {}

    /** Makes an overlay with sorting order 0. {@link Ui#createCanvas()} makes one with a node. */
    public Canvas() {}

    /** Returns whether no other canvas is above this one. */
    public boolean isRootCanvas() {
        return root == this;
    }

    /** Returns the topmost canvas on or above this one's node. */
    public Canvas rootCanvas() {
        return root;
    }

    /** Returns how the canvas gets to the screen, which the root canvas decides. */
    public RenderMode renderMode() {
        return root.renderMode;
    }

    /**
     * Sets the mode for while this is a root canvas. On entering the world its node keeps its size and stands at the origin; on
     * leaving, it follows the screen again.
     */
    public void setRenderMode(RenderMode mode) {
        try (var held = holdUi()) {
            if (!Objects.requireNonNull(mode, "mode").equals(renderMode)) {
                renderMode = mode;
                modeChanged();
                if (isAttached() && !isRootCanvas() && mode instanceof RenderMode.Projected) {
                    ui().problems
                            .warn(this, "is nested, so it takes its mode from the " + root + "; see Ui.createCanvas()");
                }
            }
        }
    }

    /** Returns whether edges are put on whole pixels, which the root canvas decides. */
    public boolean isPixelPerfect() {
        return root.pixelPerfect;
    }

    /**
     * Sets whether, while this is a root canvas, graphics and rect masks that are upright on the screen have their edges moved to the
     * nearest whole pixels. That happens as they are drawn: rects keep their values, and moving rebuilds nothing.
     */
    public void setPixelPerfect(boolean perfect) {
        try (var held = holdUi()) {
            if (perfect != pixelPerfect) {
                pixelPerfect = perfect;
                modeChanged();
            }
        }
    }

    /** Returns the {@linkplain #setSortingOrder sorting order}, at first 0. */
    public int sortingOrder() {
        return sortingOrder;
    }

    /**
     * Sets where a root canvas, or one that overrides sorting, is drawn: higher is in front, and equals go by distance from
     * the camera and then by tree order. Overlays are in front of all others.
     */
    public void setSortingOrder(int order) {
        try (var held = holdUi()) {
            if (order != sortingOrder) {
                sortingOrder = order;
                if (hasNode()) {
                    ui().canvases.order.displace(sorted);
                }
            }
        }
    }

    /** Returns whether a nested canvas is drawn by its own sorting order; at first false. */
    public boolean overrideSorting() {
        return overrideSorting;
    }

    /** Sets whether a nested canvas is drawn by its own sorting order instead of in its place in the tree. */
    public void setOverrideSorting(boolean override) {
        try (var held = holdUi()) {
            if (override != overrideSorting) {
                overrideSorting = override;
                if (isAttached()) {
                    ui().hierarchy.canvasChanged(node());
                }
            }
        }
    }

    /** Returns the pixels per UI unit, which the root canvas decides. It is 1 for a canvas whose size is the world's. */
    public float scaleFactor() {
        if (isWorldSized()) {
            return 1;
        }
        if (root.driven != null) {
            return root.driven.factor;
        }
        if (root.scaleFactor > 0) {
            return root.scaleFactor;
        }
        return node == null ? 1 : ui().contentScale();
    }

    /** Sets the pixels per UI unit for while this is a root canvas. Until then it follows {@link Ui#contentScale()}. */
    public void setScaleFactor(float factor) {
        try (var held = holdUi()) {
            if (requirePositive("scaleFactor", factor) != scaleFactor) {
                scaleFactor = factor;
                if (isAttached() && isRootCanvas()) {
                    placeAsRoot();
                }
            }
        }
    }

    /** Returns the pixels-per-unit at which a sprite's pixel is one UI unit, which the root canvas decides. */
    public float referencePixelsPerUnit() {
        return root.ownReference();
    }

    /** Sets the reference pixels-per-unit for while this is a root canvas. The default is 100. */
    public void setReferencePixelsPerUnit(float pixelsPerUnit) {
        if (pixelsPerUnit != referencePixelsPerUnit) {
            referencePixelsPerUnit = requirePositive("referencePixelsPerUnit", pixelsPerUnit);
            invalidateGraphics();
        }
    }

    /**
     * Has a component on this canvas's node override the scale factor and the reference pixels-per-unit, as a {@code CanvasScaler}
     * does. The canvas keeps its own values for when that calls {@link #releaseScale}, or is found disabled as the node is activated.
     */
    public void driveScale(UIBehaviour driver, float factor, float pixelsPerUnit) {
        setDriven(new DrivenScale(
                Objects.requireNonNull(driver, "driver"),
                requirePositive("scaleFactor", factor),
                requirePositive("referencePixelsPerUnit", pixelsPerUnit)));
    }

    /** Undoes {@link #driveScale}, unless another component has called that since. */
    public void releaseScale(UIBehaviour driver) {
        if (driven != null && driven.driver == driver) {
            setDriven(null);
        }
    }

    /** Returns whether this canvas's graphics keep a vertex channel. */
    public boolean isChannelEnabled(VertexChannel channel) {
        return (channels & channel.mask()) != 0;
    }

    /** Sets whether the graphics whose nearest canvas this is keep a vertex channel. None is enabled at first. */
    public void setChannelEnabled(VertexChannel channel, boolean enabled) {
        if (enabled != isChannelEnabled(channel)) {
            channels ^= channel.mask();
            invalidateGraphics();
        }
    }

    /** Warns, once for each channel, that a graphic's data for it was dropped. */
    void reportDropped(Graphic graphic, int dropped) {
        int fresh = dropped & ~warnedChannels;
        if (fresh == 0) {
            return;
        }
        warnedChannels |= fresh;
        Arrays.stream(VertexChannel.values())
                .filter(channel -> (fresh & channel.mask()) != 0)
                .forEach(channel -> ui().problems
                        .warn(
                                graphic,
                                "wrote %1$s vertex data, which is dropped; to keep it, call setChannelEnabled(VertexChannel.%1$s, true) on the %2$s"
                                        .formatted(channel, this)));
    }

    /** Returns whether the size on the screen depends on the camera. */
    boolean isWorldSized() {
        return renderMode() instanceof RenderMode.WorldSpace world && world.billboard() != Billboard.SCREEN_SIZED;
    }

    /** Returns the pixels to a unit that text and masks are prepared for. */
    float pixelsPerUnit() {
        return isWorldSized() ? ((RenderMode.WorldSpace) renderMode()).pixelsPerUnit() : scaleFactor();
    }

    @Override
    void attaching(Node owner) {
        requireOnly(owner, owner.ownCanvas(), "Canvas");
        if (owner.isRoot()) {
            throw new IllegalStateException("A Canvas goes on a child of the root; see Ui.createCanvas()");
        }
    }

    @Override
    void attached() {
        node().setCanvas(this);
        node().noteWatcherWithin();
        ui().hierarchy.canvasChanged(node());
    }

    @Override
    void switched() {
        ui().hierarchy.canvasChanged(node());
    }

    @Override
    void detached() {
        Node owner = node();
        ui().canvases.order.sync(sorted, false);
        owner.setCanvas(owner.parent.canvas);
        nest();
        ui().hierarchy.canvasChanged(owner);
    }

    @Override
    void surroundingsChanged() {
        if (!isAttached()) {
            return;
        }
        if (driven != null && !driven.driver.isEnabled()) {
            setDriven(null);
        }
        Canvas oldRoot = root;
        root = this;
        for (Canvas outer = node().parent.canvas; outer != null; outer = outer.node().parent.canvas) {
            root = outer;
        }
        ui().canvases.order.sync(sorted, isRootCanvas() || overrideSorting);
        followVisibility();
        if (root != oldRoot) {
            ui().canvases.order.displace(sorted);
        }
        if (isRootCanvas()) {
            placeAsRoot();
        } else {
            nest();
        }
        if (root.ownReference() != oldRoot.ownReference()) {
            invalidateGraphics();
        }
    }

    /** A canvas that is sorted on its own lies outside the sections above it, so it hides its own layer. */
    void followVisibility() {
        Layer layer = sorted.layer();
        if (layer != null) {
            ui().drawData.order.setHidden(layer, !node().isVisibleInHierarchy());
        }
    }

    private float ownReference() {
        return driven == null ? referencePixelsPerUnit : driven.referencePixelsPerUnit;
    }

    private void setDriven(@Nullable DrivenScale scale) {
        try (var held = holdUi()) {
            float oldFactor = scaleFactor();
            float oldReference = ownReference();
            driven = scale;
            if (ownReference() != oldReference) {
                invalidateGraphics();
            }
            if (scaleFactor() != oldFactor && isAttached() && isRootCanvas()) {
                placeAsRoot();
            }
        }
    }

    private void modeChanged() {
        if (isAttached() && isRootCanvas() && node().isAlive()) {
            ui().canvases.displaceWithin(node());
            placeAsRoot();
        }
    }

    private void placeAsRoot() {
        Node owner = node();
        takeView(renderMode);
        owner.ui.masks.rescaled(owner);
        owner.ui.magnifications.changed(owner);
        if (renderMode instanceof RenderMode.WorldSpace) {
            owner.leaveScreen(true);
            owner.ui.transforms.giveSpace(owner);
            if (!isWorldSized()) {
                // This is how a scaler hears that the screen may have changed.
                owner.ui.events.send(owner, Events.RESIZED);
            }
        } else {
            owner.followScreen(ui().screenWidth() / scaleFactor(), ui().screenHeight() / scaleFactor());
        }
    }

    private void takeView(RenderMode mode) {
        if (!mode.equals(modeOfView)) {
            modeOfView = mode;
            view = ui().canvases.exchangeView(view, mode);
        }
    }

    /** Makes the node follow its parent again. Its space, if it needs one, says whether clips reach into it. */
    private void nest() {
        Node owner = node();
        takeView(RenderMode.OVERLAY);
        if (!owner.isDying() && (owner.hasSpace() || owner.endsClips())) {
            owner.leaveScreen(false);
            ui().transforms.giveSpace(owner);
            ui().masks.rescaled(owner);
            ui().magnifications.changed(owner);
        }
    }

    private void invalidateGraphics() {
        if (isAttached()) {
            ui().events.broadcast(node(), Events.INVALIDATE);
        }
    }
}
