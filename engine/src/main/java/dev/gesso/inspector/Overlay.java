package dev.gesso.inspector;

import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.FrameObserver;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.function.Consumer;

/**
 * An open inspector's canvas. It hears of each frame, and decides when the parts refresh.
 *
 * <p>They refresh in {@link #onUpdated}, which the UI's timings leave out. The upload holds their changes and the application's
 * together, so they skip at least every other frame, unless the user is at work. The frames that they skip give its figures.
 */
final class Overlay extends UIBehaviour implements FrameObserver {
    private static final float REFRESH_SECONDS = 0.1f;

    private final Choices choices;
    private final Canvas canvas;
    private final FrameHistory history = new FrameHistory();
    private final NodeRows rows;
    private final Flashes flashes;
    private final Highlights highlights;
    private final Picker picker;
    private final Panel panel;
    private final Consumer<Overlay> onClosed;
    private double refreshedAt;
    private boolean hasMoreToShow;
    private boolean refreshing;
    private boolean closing;

    /** Whether the application's part of an update is running. */
    private boolean measuring;

    /** Whether the inspector has changed its picture in this update. */
    private boolean drew;

    private boolean drewBefore;

    /** Whether it has changed its picture since the last capture, which may be several updates ago. */
    private boolean inUpload;

    private Overlay(Canvas canvas, Choices choices, Consumer<Overlay> onClosed) {
        this.onClosed = onClosed;
        this.canvas = canvas;
        this.choices = choices;
        Node top = canvas.node();
        rows = new NodeRows(top);
        flashes = Looks.layer(top, "Flashes").add(new Flashes());
        highlights = new Highlights(top);
        picker = Picker.create(top, choices);
        panel = new Panel(top, choices, rows, history);
    }

    static Overlay open(Ui ui, Choices choices, Consumer<Overlay> onClosed) {
        Canvas canvas = ui.createCanvas();
        canvas.setSortingOrder(Integer.MAX_VALUE);
        // Besides sharp lines, this gives it a batch of its own, apart from those of most applications.
        canvas.setPixelPerfect(true);
        canvas.node().add(new CanvasGroup()).setIgnoreParentGroups(true);
        choices.picking.set(false);
        choices.select(choices.selected());
        return canvas.node().setName("Inspector").add(new Overlay(canvas, choices, onClosed));
    }

    /** A refresh may end an edit, and so run the application's listeners. If they close the inspector, that waits for its end. */
    void close() {
        closing = true;
        if (!refreshing) {
            node().destroy();
        }
    }

    boolean owns(Node node) {
        return node.canvas() == canvas;
    }

    @Override
    public void onChildrenChanged(Node parent) {
        if (!owns(parent)) {
            rows.childrenChanged(parent);
        }
    }

    @Override
    public void onUpdating() {
        measuring = true;
        drewBefore = drew;
        drew = false;
    }

    @Override
    public void onRebuild(Graphic graphic, boolean mesh, boolean material) {
        if (!owns(graphic.node())) {
            history.countRebuild(mesh, material);
            if (choices.flashing.isOn()) {
                flashes.light(graphic, mesh);
            }
        } else {
            markDrawn();
            // The user is typing or scrolling in the inspector.
            if (measuring) {
                history.disturb();
            }
        }
    }

    @Override
    public void onUpdated() {
        measuring = false;
        history.recordUpdate(ui().statistics(), ui().deltaTime());
        refreshing = true;
        try {
            refresh();
        } finally {
            refreshing = false;
        }
        if (closing) {
            close();
        }
    }

    private void refresh() {
        boolean refreshes = choices.changed
                || ui().deltaTime() == 0
                || (!drewBefore && ui().time() - refreshedAt >= REFRESH_SECONDS);
        choices.changed = false;
        picker.refresh(refreshes);
        if (refreshes) {
            refreshedAt = ui().time();
            markDrawn();
            panel.refresh();
        }
        if ((refreshes || !drewBefore) && flashes.advance()) {
            markDrawn();
        }
        highlights.followSelection(choices.selected(), choices.unrotated.isOn());
        highlights.followHover(choices.pointedAt(), picker);
        hasMoreToShow = !refreshes || flashes.areLit();
    }

    @Override
    public void onCaptured() {
        if (!inUpload) {
            history.recordCapture(ui().statistics());
        }
        inUpload = false;
        hasMoreToShow |= panel.batches.read();
    }

    @Override
    public boolean needsFrame() {
        return hasMoreToShow || choices.changed;
    }

    @Override
    protected void onEnable() {
        ui().addObserver(this);
    }

    @Override
    protected void onDisable() {
        ui().removeObserver(this);
    }

    @Override
    protected void onDestroy() {
        choices.pointAt(null);
        onClosed.accept(this);
    }

    private void markDrawn() {
        drew = true;
        inUpload = true;
    }
}
