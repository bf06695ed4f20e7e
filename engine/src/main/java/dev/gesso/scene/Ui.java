package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requireNotNegative;
import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.Subscription;
import dev.gesso.frame.FramePacket;
import dev.gesso.guard.internal.Guards;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.internal.table.Positions;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.internal.cull.Culling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector4f;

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
 * <p>UIs share nothing, so several can run on separate threads. One thread at a time uses a UI and all that is in it, and
 * may hand it to another. A call that overlaps with another thread's throws an {@link IllegalStateException}; use {@link #post}.
 */
public final class Ui implements AutoCloseable {
    final VertexHelper lentMesh = new VertexHelper();
    final Vector4f incomingValue = new Vector4f();
    final DrawData drawData = new DrawData(RebuildSteps.bufferOf(lentMesh));
    final GeometryArena geometry = drawData.geometry;
    final Positions positions = drawData.elements.positions;
    final GraphicRegistry graphicRegistry = new GraphicRegistry();
    final FrameStatistics statistics = new FrameStatistics(drawData, graphicRegistry);
    final UiGuard threads = new UiGuard(this::finishCall);
    final Problems problems = new Problems(threads);
    final Observers observers = new Observers(this);
    final Events events = new Events(threads, problems);

    final CanvasUpdateRegistry updateRegistry = new CanvasUpdateRegistry(this);
    final Rebuilder rebuilder = new Rebuilder(this);
    final ClippedGraphics clippedGraphics = new ClippedGraphics(this);
    final Culling culling = new Culling(drawData.elements, drawData.spaces, drawData.clips, clippedGraphics);
    final Masks masks = new Masks(this, drawData.clips);
    final Transforms transforms = new Transforms(drawData.elements, drawData.spaces, events);
    final Canvases canvases = new Canvases(drawData);
    final DrawnTree drawnTree = new DrawnTree(drawData, graphicRegistry, canvases);
    final WaitingGraphics waitingGraphics = new WaitingGraphics();
    final Magnifications magnifications = new Magnifications();
    final Hierarchy hierarchy = new Hierarchy(this);
    final Visibility visibility = new Visibility(this);
    final Pipeline pipeline = new Pipeline(this);

    /** The sum of all updates' time steps, each times the time scale. */
    double scaledTime;

    private final Node root = new Node(this);
    private final Tweens tweens = new Tweens(this);
    private final Tickers tickers = new Tickers(this);
    private final Services services = new Services(new Guards(threads, problems.loops));
    private int screenWidth;
    private int screenHeight;
    private float contentScale = 1;
    private double time;
    private float deltaTime;
    private float timeScale = 1;
    private boolean exact;
    private boolean resized;
    private boolean updating;
    private volatile boolean closed;

    /** Makes an empty UI for a screen of 0 by 0 pixels. */
    public Ui() {
        RebuildSteps.bufferOf(lentMesh).shareGuard(threads);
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

    /** Returns the {@linkplain #setScreenSize screen's} width in pixels. */
    public int screenWidth() {
        return screenWidth;
    }

    /** Returns the {@linkplain #setScreenSize screen's} height in pixels. */
    public int screenHeight() {
        return screenHeight;
    }

    /** Sets the size in pixels of what the UI is drawn to. Repeating the same size costs nothing. */
    public void setScreenSize(int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("The screen size cannot be negative, but is " + width + "x" + height);
        }
        if (width != screenWidth || height != screenHeight) {
            try (var held = threads.hold()) {
                requireOpen();
                screenWidth = width;
                screenHeight = height;
                resized = true;
                fitScreen();
            }
        }
    }

    /** Returns the display's {@linkplain #setContentScale pixels per UI unit}, at first 1. */
    public float contentScale() {
        return contentScale;
    }

    /** Sets the display's pixels per UI unit, such as 2 on a HiDPI screen. Root canvases follow it by default. */
    public void setContentScale(float scale) {
        if (scale != contentScale) {
            try (var held = threads.hold()) {
                requireOpen();
                contentScale = requirePositive("contentScale", scale);
                fitScreen();
            }
        }
    }

    /** Returns the sum of all updates' time steps, in seconds, whatever the time scale was. */
    public double time() {
        return time;
    }

    /** Returns the latest update's time step, in seconds. */
    public float deltaTime() {
        return deltaTime;
    }

    /** Returns the {@linkplain #setTimeScale time scale}, at first 1. */
    public float timeScale() {
        return timeScale;
    }

    /** Sets how fast time passes for the tweens and timers that do not ignore it: 0 pauses them. */
    public void setTimeScale(float scale) {
        timeScale = requireNotNegative("The time scale", scale);
    }

    /** Returns whether frames {@linkplain #setExact wait for background work}, at first false. */
    public boolean isExact() {
        return exact;
    }

    /**
     * Sets whether each frame, from the next update on, waits for all that its final picture needs. Otherwise slow work, such as
     * compiling a shader, is done on another thread, and a few frames show a stand-in. Set this for screenshots, videos and tests.
     */
    public void setExact(boolean waits) {
        threads.check();
        exact = waits;
    }

    /** Returns where tweens are started. */
    public Tweens tweens() {
        return tweens;
    }

    /** Returns where a component asks to run in each update. */
    public Tickers tickers() {
        return tickers;
    }

    /**
     * Returns whether another update and draw could change the picture: something has changed since the last packet, the UI
     * {@linkplain #isAnimating is animating}, or a {@link Job} or a {@linkplain #post posted} task is waiting. A host that wants to
     * save power can sleep until input arrives while this is false.
     */
    public boolean needsFrame() {
        if (closed) {
            return false;
        }
        try (var held = threads.hold()) {
            return resized || drawData.hasChanges() || pipeline.needsFrame();
        }
    }

    /** Returns whether a timer, a tween or a {@link Ticker} is running. In a closed UI none is. */
    public boolean isAnimating() {
        threads.check();
        return !closed && pipeline.isAnimating();
    }

    /**
     * Has a task run at the start of the next update, on the thread that updates. Any thread may call this, and {@code ui::post}
     * is an {@link java.util.concurrent.Executor}. Tasks run in the order they came; one that throws is reported as a
     * {@link Problem}, and those that are waiting when the UI closes are dropped.
     *
     * @return false if the UI has been closed
     */
    public boolean post(Runnable task) {
        Objects.requireNonNull(task, "task");
        return !closed && pipeline.posted.add(task);
    }

    /** Runs an action in the next update, unless its owner is destroyed first. Other threads use {@link #post}. */
    public Job runLater(Node owner, Runnable action) {
        return runAfter(owner, 0, action);
    }

    /** Runs an action once some seconds have passed, at the time scale, unless its owner is destroyed first. */
    public Job runAfter(Node owner, float seconds, Runnable action) {
        requireOwn(owner);
        return new Job(owner, UpdatePhase.TIMERS, action).scheduleAfter(seconds);
    }

    /** Runs an action each time that some seconds have passed, at the time scale, while its owner is active. */
    public Job runEvery(Node owner, float seconds, Runnable action) {
        requireOwn(owner);
        return new Job(owner, UpdatePhase.TIMERS, action).scheduleRepeating(seconds, seconds);
    }

    /**
     * Advances the clock, and runs the {@linkplain UpdatePhase phases} that have something to do.
     *
     * @throws RuntimeException whatever the problem handler has thrown, after the update is complete
     */
    public void update(float deltaSeconds) {
        try (var held = threads.hold()) {
            requireIdle("update");
            threads.favourThisThread();
            deltaTime = requireNotNegative("The time step", deltaSeconds);
            time += deltaSeconds;
            scaledTime += (double) deltaSeconds * timeScale;
            statistics.reset();
            updating = true;
            try {
                pipeline.update();
            } finally {
                updating = false;
            }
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
        try (var held = threads.hold()) {
            requireIdle("capture");
            statistics.startCapture();
            pipeline.flushOrder();
            resized = false;
            FramePacket packet = drawData.capture(appliedSequence, textureSlots, screenWidth, screenHeight);
            statistics.uploadedBytes = packet.data().remaining();
            statistics.copyRegions = packet.copyCount();
            statistics.batches = packet.drawList().batchCount();
            statistics.chargeTo(FrameStatistics.Timing.NONE);
            observers.tellFrames((observer, unused) -> observer.onCaptured());
            return packet;
        }
    }

    /** Returns a live view of what the latest frame cost. */
    public FrameStatistics statistics() {
        return statistics;
    }

    /** Has an observer, which may be a {@link FrameObserver}, hear of every update. Adding one again does nothing. */
    public Subscription addObserver(UpdateObserver observer) {
        try (var held = threads.hold()) {
            return observers.add(observer);
        }
    }

    /** Removes an observer, which hears nothing more, even of a running update. */
    public void removeObserver(UpdateObserver observer) {
        try (var held = threads.hold()) {
            observers.remove(observer);
        }
    }

    /** Returns where a {@link CanvasElement} asks for its phases of the next update. */
    public CanvasUpdateRegistry updateRegistry() {
        return updateRegistry;
    }

    /** Returns the lists of each canvas's graphics. */
    public GraphicRegistry graphicRegistry() {
        return graphicRegistry;
    }

    /**
     * Returns this UI's one object of a class, which the factory makes when it is first asked for. This is the place for caches
     * and scratch memory that components share. An {@link AutoCloseable} is closed with the UI, after the tree has gone.
     */
    public <T> T service(Class<T> type, Function<Ui, ? extends T> factory) {
        return services.get(this, type, factory);
    }

    /** Returns the budget for glyphs, in MiB. */
    public int glyphBudget() {
        return drawData.glyphs.budgetLayers();
    }

    /**
     * Sets how many MiB the glyph atlas grows to before unused glyphs make room for new ones; at first 16. Colour glyphs get a
     * quarter as much besides. The atlas passes its budget only while the glyphs in use need more.
     */
    public void setGlyphBudget(int mebibytes) {
        if (mebibytes < 1 || mebibytes > GlyphAtlas.MAX_LAYERS) {
            throw new IllegalArgumentException(
                    "The glyph budget must be from 1 to " + GlyphAtlas.MAX_LAYERS + " MiB, not " + mebibytes);
        }
        drawData.glyphs.setBudgetLayers(mebibytes);
    }

    /** Returns the bytes that glyphs take on the GPU. The UI keeps a copy of them. */
    public long glyphBytes() {
        return drawData.glyphs.bytes();
    }

    /** Returns who hears of problems: at first, a handler that logs them. */
    public Consumer<Problem> problemHandler() {
        return problems.handler;
    }

    /**
     * Sets who hears of exceptions in components, bad meshes and warnings. By default they go to the
     * {@link System.Logger} named {@code dev.gesso}. If the handler throws, the UI finishes what it was doing, and the
     * exception comes out of the current or next {@link #update}.
     */
    public void setProblemHandler(Consumer<Problem> handler) {
        problems.handler = Objects.requireNonNull(handler, "handler");
    }

    /**
     * Reports a {@link Problem}, for code that runs other components' work and must go on when one fails.
     *
     * @param what completes a sentence about the component, such as "failed to lay out"
     */
    public void reportProblem(UIBehaviour culprit, String what, Throwable cause) {
        problems.error(culprit, what, cause);
    }

    /** Returns whether {@link #close} has been called. Any thread may ask. */
    public boolean isClosed() {
        return closed;
    }

    /**
     * Destroys the whole tree, and lets renderers free what they hold for this UI. Its off-heap memory goes with the
     * object, as any direct buffer's does. Closing again does nothing.
     *
     * <p>Any callback may close the UI. In an update or a change to the tree, the tree goes once that has finished.
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        try (var held = threads.hold()) {
            closed = true;
            pipeline.posted.clear();
            if (isBusy()) {
                threads.finishLater();
                return;
            }
            destroyAll();
        }
        problems.rethrow();
    }

    private void destroyAll() {
        hierarchy.destroy(root);
        services.close();
    }

    /** Does what was put off until the outermost call into this UI ends. */
    private void finishCall() {
        if (closed) {
            destroyAll();
        }
        problems.finish();
    }

    /** Refuses a node or a component of another UI. */
    void requireOwn(Object subject) {
        if (Node.of(subject).ui != this) {
            throw new IllegalArgumentException(subject + " belongs to another Ui");
        }
    }

    private void fitScreen() {
        canvases.views.setScreenSize(screenWidth, screenHeight);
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

    private boolean isBusy() {
        return updating || events.isDelivering();
    }

    private void requireIdle(String method) {
        requireOpen();
        if (isBusy()) {
            throw new IllegalStateException(
                    "Ui." + method + " cannot be called from a component's callback or rebuild");
        }
    }
}
