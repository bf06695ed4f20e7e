package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** One region over its bounds, darker at the bottom. */
final class GradientActor extends Actor {
    private static final float SHADE = 0x80 / 255f;

    private final TextureRegion region;
    private final Vertices vertices;

    GradientActor(TextureRegion region, Vertices vertices) {
        this.region = region;
        this.vertices = vertices;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Color color = getColor();
        float top = Color.toFloatBits(color.r, color.g, color.b, color.a * parentAlpha);
        float bottom = Color.toFloatBits(color.r * SHADE, color.g * SHADE, color.b * SHADE, color.a * parentAlpha);
        vertices.add(this, region, 0, 0, bottom);
        vertices.add(this, region, 0, 1, top);
        vertices.add(this, region, 1, 1, top);
        vertices.add(this, region, 1, 0, bottom);
        vertices.drawTo(batch, region);
    }
}
