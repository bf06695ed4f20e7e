package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** Room for the quads of one actor that places its own vertices. A scene's actors share it. */
final class Vertices {
    private static final int VERTEX_FLOATS = 5;
    private static final int MAX_VERTICES = 16;

    private final float[] floats = new float[MAX_VERTICES * VERTEX_FLOATS];
    private int size;

    /** Adds a vertex at shares of the actor's width and height, and at the same place in the region. */
    void add(Actor actor, TextureRegion region, float x, float y, float packedColor) {
        floats[size] = actor.getX() + x * actor.getWidth();
        floats[size + 1] = actor.getY() + y * actor.getHeight();
        floats[size + 2] = packedColor;
        floats[size + 3] = MathUtils.lerp(region.getU(), region.getU2(), x);
        floats[size + 4] = MathUtils.lerp(region.getV2(), region.getV(), y);
        size += VERTEX_FLOATS;
    }

    /** Draws the quads that were added, and forgets them. */
    void drawTo(Batch batch, TextureRegion region) {
        batch.draw(region.getTexture(), floats, 0, size);
        size = 0;
    }
}
