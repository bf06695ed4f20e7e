package dev.gesso.scene;

import dev.gesso.frame.FramePacket;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.GeometryArena;
import dev.gesso.mesh.VertexHelper;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * One user interface: its tree, registries, clock and draw data.
 *
 * <pre>{@code
 * Ui ui = new Ui();
 * Node screen = ui.createCanvas().node();
 * screen.createChild("box").setSize(200, 80).add(new Image()).setColor(0xFF8800FF);
 *
 * // Each frame, before the renderer prepares it:
 * ui.setScreenSize(width, height);
 * ui.update(deltaSeconds);
 * }</pre>
 *
 * <p>UIs share nothing, so several can run on separate threads. One thread at a time uses a UI and all that is in it.
 */
public final class Ui implements AutoCloseable {
    final VertexHelper lentMesh = new VertexHelper();
    final DrawData drawData = new DrawData(lentMesh);
    final GeometryArena geometry = drawData.geometry;
    final FrameStatistics statistics = new FrameStatistics();
    final Problems problems = new Problems();
    final Events events = new Events(problems);
    final GraphicRegistry graphicRegistry = new GraphicRegistry();
    final CanvasUpdateRegistry updateRegistry = new CanvasUpdateRegistry(graphicRegistry, problems);
    final Transforms transforms = new Transforms(drawData.elements, drawData.spaces, events);
    final Placement placement = new Placement(drawData, graphicRegistry);
    final Hierarchy hierarchy = new Hierarchy(this);

    private final Node root = new Node(this);
    private int screenWidth;
    private int screenHeight;
    private float contentScale = 1;
    private double time;
    private float deltaTime;
    private boolean updating;
    private volatile boolean closed;

    /** Makes an empty UI for a screen of 0 by 0 pixels. */
    public Ui() {
        root.followScreen(0, 0);
    }

    /** Returns the top of the tree. Only what is under a {@link Canvas} is drawn. */
    public Node root() {
        return root;
    }

    /** Adds a child named "Canvas" to the root, with a canvas on it that covers the screen. */
    public Canvas createCanvas() {
        return root.createChild("Canvas").add(new Canvas());
    }

    public int screenWidth() {
        return screenWidth;
    }

    public int screenHeight() {
        return screenHeight;
    }

    /** Sets the size in pixels of what the UI is drawn to. Repeating the same size costs nothing. */
    public void setScreenSize(int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("The screen size cannot be negative, but is " + width + "x" + height);
        }
        if (width != screenWidth || height != screenHeight) {
            requireOpen();
            screenWidth = width;
            screenHeight = height;
            fitScreen();
        }
    }

    public float contentScale() {
        return contentScale;
    }

    /** Sets the display's pixels per UI unit, such as 2 on a HiDPI screen. Root canvases follow it by default. */
    public void setContentScale(float scale) {
        if (scale != contentScale) {
            requireOpen();
            contentScale = requirePositive("contentScale", scale);
            fitScreen();
        }
    }

    /** Returns the sum of all updates' time steps, in seconds. */
    public double time() {
        return time;
    }

    /** Returns the latest update's time step, in seconds. */
    public float deltaTime() {
        return deltaTime;
    }

    /**
     * Advances the clock, and runs the {@link CanvasUpdate} phases for what has changed.
     *
     * @throws RuntimeException whatever the problem handler has thrown, after the update is complete
     */
    public void update(float deltaSeconds) {
        if (!(deltaSeconds >= 0 && Float.isFinite(deltaSeconds))) {
            throw new IllegalArgumentException("The time step must be finite and not negative, but is " + deltaSeconds);
        }
        requireIdle("update");
        deltaTime = deltaSeconds;
        time += deltaSeconds;
        statistics.reset();
        updating = true;
        try {
            long start = System.nanoTime();
            statistics.layoutRebuilds = updateRegistry.runLayout();
            long laidOut = statistics.layoutRebuilds == 0 ? start : System.nanoTime();
            updateRegistry.runGraphics();
            long rebuilt = System.nanoTime();
            placement.flush();
            drawData.ageTextures();
            statistics.layoutNanos = laidOut - start;
            statistics.graphicsNanos = rebuilt - laidOut;
            statistics.orderNanos = System.nanoTime() - rebuilt;
        } finally {
            updating = false;
        }
        problems.rethrow();
    }

    /**
     * For renderers: returns a packet of all that changed since an earlier one, however many updates ago that was. Close
     * it when it has been used.
     *
     * @param appliedSequence the number of the last packet that the renderer applied, or {@link FramePacket#NONE}. Unless
     *     that is the latest that this UI made, the result is a keyframe
     * @param textureSlots the most textures that the renderer can bind for one batch
     */
    public FramePacket capture(long appliedSequence, int textureSlots) {
        requireIdle("capture");
        long start = System.nanoTime();
        placement.flush();
        FramePacket packet = drawData.capture(appliedSequence, textureSlots, screenWidth, screenHeight);
        statistics.uploadedBytes = packet.data().remaining();
        statistics.copyRegions = packet.copyCount();
        statistics.batches = packet.drawList().batchCount();
        statistics.captureNanos = System.nanoTime() - start;
        return packet;
    }

    public FrameStatistics statistics() {
        return statistics;
    }

    public CanvasUpdateRegistry updateRegistry() {
        return updateRegistry;
    }

    public GraphicRegistry graphicRegistry() {
        return graphicRegistry;
    }

    /**
     * Sets who hears of exceptions in components, bad meshes and warnings. By default they go to the
     * {@link System.Logger} named {@code dev.gesso}. If the handler throws, the UI finishes what it was doing, and the
     * exception comes out of the current or next {@link #update}.
     */
    public void setProblemHandler(Consumer<Problem> handler) {
        problems.handler = Objects.requireNonNull(handler, "handler");
    }

    /** Returns whether {@link #close} has been called. Any thread may ask. */
    public boolean isClosed() {
        return closed;
    }

    /**
     * Destroys the whole tree, and lets renderers free what they hold for this UI. Its off-heap memory goes with the
     * object, as any direct buffer's does. Closing again does nothing.
     */
    @Override
    public void close() {
        if (!closed) {
            requireIdle("close");
            closed = true;
            hierarchy.destroy(root);
            problems.rethrow();
        }
    }

    static float requirePositive(String property, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(property + " must be positive and finite, not " + value);
        }
        return value;
    }

    private void fitScreen() {
        root.followScreen(screenWidth, screenHeight);
        List<Canvas> rootCanvases = new ArrayList<>();
        for (Node node = root; node != null; node = node.nextWithin(root, node.canvas == null)) {
            if (node.canvas != null) {
                rootCanvases.add(node.canvas);
            }
        }
        rootCanvases.forEach(canvas -> events.run(canvas, Events.SURROUNDINGS));
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("This Ui has been closed");
        }
    }

    private void requireIdle(String method) {
        requireOpen();
        if (updating || events.isDelivering()) {
            throw new IllegalStateException(
                    "Ui." + method + " cannot be called from a component's callback or rebuild");
        }
    }
}
