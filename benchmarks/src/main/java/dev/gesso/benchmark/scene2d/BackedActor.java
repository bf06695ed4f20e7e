package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** One region over its bounds, on a half-black copy that is moved or grown: a shadow, or a glow's ready-made halo. */
final class BackedActor extends Actor {
    private final TextureRegion region;
    private final float offset;
    private final float margin;

    /** @param offset moves the copy right and down */
    BackedActor(TextureRegion region, float offset, float margin) {
        this.region = region;
        this.offset = offset;
        this.margin = margin;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Color color = getColor();
        batch.setColor(0, 0, 0, 0.5f * color.a * parentAlpha);
        batch.draw(
                region,
                getX() + offset - margin,
                getY() - offset - margin,
                getWidth() + 2 * margin,
                getHeight() + 2 * margin);
        batch.setColor(color.r, color.g, color.b, color.a * parentAlpha);
        batch.draw(region, getX(), getY(), getWidth(), getHeight());
    }
}
