package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.benchmark.scenario.Scene;
import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drives a {@link Ui} as a game and its renderer would, up to the point where Vulkan takes over. */
public final class GessoScene implements Scene {
    private static final float FRAME_SECONDS = 1f / 60;
    private static final int TEXTURE_SLOTS = 1;

    private final Ui ui = new Ui();
    private final GraphicRaycaster raycaster = GraphicRaycaster.of(ui);
    private final IntConsumer change;
    private long sequence = FramePacket.NONE;
    private int frame;

    /** @param builder fills the screen, and returns what changes it for a frame's number */
    public GessoScene(Function<Node, IntConsumer> builder) {
        ui.setScreenSize(BaseScene.SCREEN_WIDTH, BaseScene.SCREEN_HEIGHT);
        // A graphic that fails draws nothing, which must not pass for speed.
        ui.setProblemHandler(problem -> {
            throw new IllegalStateException(problem.toString());
        });
        change = builder.apply(ui.createCanvas().node());
    }

    public static GessoScene of(Scenario scenario, Inputs inputs) {
        Sprites sprites = new Sprites();
        return new GessoScene(screen -> {
            Supplier<GraphicField> images = () ->
                    new GraphicField(screen, inputs, (node, i) -> sprites.addGraphic(node, scenario.imageKind(), i));
            return switch (scenario) {
                case IDLE, HIT -> images.get()::idle;
                case SPARSE -> images.get()::sparse;
                case REBUILD, REBUILD_CUSTOM, REBUILD_SLICED, REBUILD_OUTLINE -> images.get()::rebuild;
                case MOVE, HIT_MOVING -> images.get()::move;
                case FADE -> images.get().fader();
                case GROUP -> images.get().parentMover();
                case CHURN -> images.get()::churn;
                case TEXT -> new LabelField(screen, inputs, Labels.words(inputs))::retype;
                case TEXT_HUD -> new LabelField(screen, inputs, Labels.hud(inputs))::retype;
                case TEXT_PROSE -> new LabelField(screen, inputs, Labels.prose(inputs))::retype;
                case TEXT_COLOUR -> new LabelField(screen, inputs, Labels.hud(inputs))::recolor;
                case LAYOUT -> new CellField(screen, inputs, sprites)::widen;
                case SCROLL -> new RowList(screen, inputs, sprites).realScroller();
                case SCROLL_VIRTUAL -> new RowList(screen, inputs, sprites).virtualScroller();
                case MIXED -> new PanelField(screen, inputs, sprites)::change;
            };
        });
    }

    /** Returns a scene in which three classes of graphic go through every kind of change. */
    public static GessoScene medley(Inputs inputs) {
        return new GessoScene(screen -> new GraphicField(screen, inputs, new Sprites()::addAssorted)::medley);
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
        ui.update(FRAME_SECONDS);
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
