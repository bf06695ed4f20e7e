package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** One region over its bounds, on four half-black copies that are a pixel off along each diagonal. */
final class OutlinedActor extends Actor {
    private final TextureRegion region;

    OutlinedActor(TextureRegion region) {
        this.region = region;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Color color = getColor();
        float x = getX();
        float y = getY();
        float width = getWidth();
        float height = getHeight();
        batch.setColor(0, 0, 0, 0.5f * color.a * parentAlpha);
        batch.draw(region, x + 1, y - 1, width, height);
        batch.draw(region, x + 1, y + 1, width, height);
        batch.draw(region, x - 1, y - 1, width, height);
        batch.draw(region, x - 1, y + 1, width, height);
        batch.setColor(color.r, color.g, color.b, color.a * parentAlpha);
        batch.draw(region, x, y, width, height);
    }
}
