package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.benchmark.scenario.Scene;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Stage} at its best: with the largest batch there is, and without {@link Stage#act()}. */
public final class StageScene implements Scene {
    private static final int MAX_BATCH_SPRITES = 8191;

    private final Stage stage;
    private final IntConsumer change;
    private int frame;

    /** @param builder fills the screen, and returns what changes it for a frame's number */
    private StageScene(Function<Group, IntConsumer> builder) {
        HeadlessGdx.install();
        stage = new Stage(new ScreenViewport(), new SpriteBatch(MAX_BATCH_SPRITES));
        stage.getRoot().setTransform(false);
        change = builder.apply(stage.getRoot());
    }

    public static StageScene of(Scenario scenario, Inputs inputs) {
        return new StageScene(screen -> {
            Drawables drawables = new Drawables();
            Supplier<ActorField> images =
                    () -> new ActorField(screen, inputs, i -> drawables.actor(scenario.imageKind(), i));
            return switch (scenario) {
                case IDLE, HIT -> images.get()::idle;
                case SPARSE -> images.get()::sparse;
                case REBUILD, REBUILD_CUSTOM, REBUILD_SLICED, REBUILD_OUTLINE -> images.get()::rebuild;
                case MOVE, HIT_MOVING -> images.get()::move;
                case FADE -> images.get()::fade;
                case GROUP -> images.get()::moveParent;
                case CHURN -> images.get()::churn;
                case TEXT -> new LabelField(screen, inputs, Labels.words(inputs), drawables)::retype;
                case TEXT_HUD -> new LabelField(screen, inputs, Labels.hud(inputs), drawables)::retype;
                case TEXT_PROSE -> new LabelField(screen, inputs, Labels.prose(inputs), drawables)::retype;
                case TEXT_COLOUR -> new LabelField(screen, inputs, Labels.hud(inputs), drawables)::recolor;
                case LAYOUT -> new CellField(screen, inputs, drawables)::widen;
                case SCROLL -> new RowList(screen, inputs, drawables).realScroller();
                case SCROLL_VIRTUAL -> new RowList(screen, inputs, drawables).virtualScroller();
                case MIXED -> new PanelField(screen, inputs, drawables)::change;
            };
        });
    }

    /** Returns a scene in which three classes of actor go through every kind of change. */
    public static StageScene medley(Inputs inputs) {
        return new StageScene(screen -> new ActorField(screen, inputs, new Drawables()::assorted)::medley);
    }

    @Override
    public void frame() {
        change.accept(++frame);
        stage.draw();
    }

    @Override
    public @Nullable Actor hitTest(float x, float y) {
        return stage.hit(x, y, true);
    }

    @Override
    public void close() {
        stage.dispose();
        stage.getBatch().dispose();
    }
}
