package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;

/** Draws part of a region. */
abstract class FilledActor extends Actor {
    /** From 0 to 1. */
    float amount = 1;

    /** Fills from the left. */
    static final class Bar extends FilledActor {
        private final TextureRegion region;

        Bar(TextureRegion region) {
            this.region = region;
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            Color color = getColor();
            batch.setColor(color.r, color.g, color.b, color.a * parentAlpha);
            float endU = MathUtils.lerp(region.getU(), region.getU2(), amount);
            batch.draw(
                    region.getTexture(),
                    getX(),
                    getY(),
                    getWidth() * amount,
                    getHeight(),
                    region.getU(),
                    region.getV2(),
                    endU,
                    region.getV());
        }
    }

    /** Fills clockwise from the bottom, with a quad for each quarter that has begun. */
    static final class Radial extends FilledActor {
        /** The way from the centre to where each quarter starts, and so to where the one before it ends. */
        private static final float[] XS = {0, -0.5f, 0, 0.5f, 0};

        private static final float[] YS = {-0.5f, 0, 0.5f, 0, -0.5f};

        private final TextureRegion region;
        private final Vertices vertices;

        Radial(TextureRegion region, Vertices vertices) {
            this.region = region;
            this.vertices = vertices;
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            Color color = getColor();
            float packed = Color.toFloatBits(color.r, color.g, color.b, color.a * parentAlpha);
            for (int quarter = 0; quarter < 4 * amount; quarter++) {
                // The corner is one step towards the quarter's start and one towards its end. A partial quarter
                // shortens them.
                float toEnd = 1;
                float endToStart = 0;
                float share = 4 * amount - quarter;
                if (share < 1) {
                    float tangent = MathUtils.sin(share * MathUtils.HALF_PI) / MathUtils.cos(share * MathUtils.HALF_PI);
                    toEnd = Math.min(Math.abs(tangent), 1);
                    endToStart = Math.min(1 / Math.abs(tangent), 1);
                }
                add(quarter, 0, 0, packed);
                add(quarter, 1, 0, packed);
                add(quarter, 1, toEnd, packed);
                add(quarter, endToStart, toEnd, packed);
            }
            vertices.drawTo(batch, region);
        }

        private void add(int quarter, float toStart, float toEnd, float color) {
            float x = 0.5f + toStart * XS[quarter] + toEnd * XS[quarter + 1];
            float y = 0.5f + toStart * YS[quarter] + toEnd * YS[quarter + 1];
            vertices.add(this, region, x, y, color);
        }
    }
}
