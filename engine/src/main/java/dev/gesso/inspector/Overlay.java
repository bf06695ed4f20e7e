package dev.gesso.inspector;

import dev.gesso.scene.Canvas;
import dev.gesso.scene.FrameObserver;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ticker;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;

/**
 * An open inspector's canvas. It hears of each frame, and decides when the parts refresh.
 *
 * <p>They refresh in {@link #onUpdated}, whose work the UI does not count. The upload cannot be split in that way, so unless the
 * user is at work they never refresh twice in a row, and the frames between give the figures for it.
 */
final class Overlay extends UIBehaviour implements FrameObserver, Ticker {
    private static final float REFRESH_SECONDS = 0.1f;

    private final Choices choices;
    private final Canvas canvas;
    private final FrameHistory history = new FrameHistory();
    private final NodeRows rows;
    private final Flashes flashes;
    private final Highlight selection;
    private final Highlight hover;
    private final Picker picker;
    private final Panel panel;
    private double refreshedAt;

    /** Whether the application's part of an update is running. */
    private boolean measuring;

    /** Whether the inspector has changed its picture in this update. */
    private boolean drew;

    private boolean drewBefore;

    /** Whether it has since the last capture, which may be several updates ago. */
    private boolean inUpload;

    private Overlay(Canvas canvas, Choices choices) {
        this.canvas = canvas;
        this.choices = choices;
        Node top = canvas.node();
        rows = new NodeRows(top);
        flashes = Looks.layer(top, "Flashes").add(new Flashes());
        hover = new Highlight(top, "Hover", Highlight.Kind.HOVER);
        selection = new Highlight(top, "Selection", Highlight.Kind.SELECTION);
        picker = Picker.create(top, choices);
        panel = new Panel(top, choices, rows, history);
    }

    static Overlay open(Ui ui, Choices choices) {
        Canvas canvas = ui.createCanvas();
        canvas.setSortingOrder(Integer.MAX_VALUE);
        // Besides sharp lines, this gives it a batch of its own, apart from those of most applications.
        canvas.setPixelPerfect(true);
        choices.picking.set(false);
        choices.pointAt(null);
        choices.select(choices.selected());
        return canvas.node().setName("Inspector").add(new Overlay(canvas, choices));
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
        boolean refreshes = choices.takeChange()
                || ui().deltaTime() == 0
                || (!drewBefore && ui().time() - refreshedAt >= REFRESH_SECONDS);
        picker.refresh(refreshes);
        if (refreshes) {
            refreshedAt = ui().time();
            markDrawn();
            panel.refresh();
        }
        if ((refreshes || !drewBefore) && flashes.advance()) {
            markDrawn();
        }
        selection.follow(choices.selected(), choices.unrotated.isOn(), "");
        hover.follow(choices.pointedAt(), false, picker.hint());
        if (!refreshes || flashes.areLit()) {
            stayAwake();
        }
    }

    @Override
    public void onCaptured() {
        if (!inUpload) {
            history.recordCapture(ui().statistics());
        }
        inUpload = false;
        if (panel.readBatches()) {
            stayAwake();
        }
    }

    @Override
    public boolean tick(float seconds) {
        return false;
    }

    @Override
    protected void onEnable() {
        ui().addObserver(this);
    }

    @Override
    protected void onDisable() {
        ui().removeObserver(this);
    }

    private void markDrawn() {
        drew = true;
        inUpload = true;
    }

    /** Gets one more frame from a host that sleeps while nothing changes, as there is more to show. */
    private void stayAwake() {
        ui().tickers().start(this);
    }
}
