package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import org.jspecify.annotations.Nullable;

/** Clips its children's drawing and hits to its bounds. The built-in widgets that clip also pay for a transform. */
final class ClippedGroup extends Group {
    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.flush();
        if (clipBegin()) {
            drawChildren(batch, parentAlpha);
            batch.flush();
            clipEnd();
        }
    }

    @Override
    public @Nullable Actor hit(float x, float y, boolean touchable) {
        return x < 0 || x >= getWidth() || y < 0 || y >= getHeight() ? null : super.hit(x, y, touchable);
    }
}
