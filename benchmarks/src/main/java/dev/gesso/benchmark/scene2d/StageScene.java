package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.gesso.benchmark.scenario.Scene;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Stage} at its best: with the largest batch there is, and without {@link Stage#act()}. */
public final class StageScene implements Scene {
    private static final int MAX_BATCH_SPRITES = 8191;

    private final Stage stage;
    private final IntConsumer change;
    private int frame;

    /** @param builder fills the screen, and returns what changes it for a frame's number */
    public StageScene(Function<Group, IntConsumer> builder) {
        HeadlessGdx.install();
        stage = new Stage(new ScreenViewport(), new SpriteBatch(MAX_BATCH_SPRITES));
        stage.getRoot().setTransform(false);
        change = builder.apply(stage.getRoot());
    }

    public Group root() {
        return stage.getRoot();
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
