package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.Scene;
import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Drives a {@link Ui} as a game and its renderer would, up to the point where Vulkan takes over. */
public final class GessoScene implements Scene {
    private static final int TEXTURE_SLOTS = 1;

    private final Ui ui = new Ui();
    private final GraphicRaycaster raycaster = GraphicRaycaster.of(ui);
    private final IntConsumer change;
    private long sequence = FramePacket.NONE;
    private int frame;

    /** @param builder fills the screen, and returns what changes it for a frame's number */
    public GessoScene(Function<Node, IntConsumer> builder) {
        ui.setScreenSize(BaseScene.SCREEN_WIDTH, BaseScene.SCREEN_HEIGHT);
        // Nothing may be left to another thread, or to a later frame.
        ui.setExact(true);
        // A graphic that fails draws nothing, which must not pass for speed.
        ui.setProblemHandler(problem -> {
            throw new IllegalStateException(problem.toString());
        });
        change = builder.apply(ui.createCanvas().node());
    }

    public Ui ui() {
        return ui;
    }

    @Override
    public void frame() {
        nextPacket().close();
    }

    /** Runs a frame up to its upload, for a renderer to take over. */
    public void update() {
        change.accept(++frame);
        ui.update(BaseScene.FRAME_SECONDS);
    }

    /** Runs a frame and returns its upload, which the caller closes. */
    public FramePacket nextPacket() {
        update();
        FramePacket packet = ui.capture(sequence, TEXTURE_SLOTS);
        sequence = packet.sequence();
        return packet;
    }

    @Override
    public @Nullable Node hitTest(float x, float y) {
        Graphic hit = raycaster.raycast(x, y);
        return hit == null ? null : hit.node();
    }

    @Override
    public void close() {
        ui.close();
    }
}
