package dev.gesso.graphic;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/**
 * Builds a tiled image: a grid whose first and last columns and rows are the borders, and whose others repeat the
 * sprite's centre from the lower left.
 */
final class TiledMesh {
    /** Keeps rounding from adding a sliver to a whole number of tiles. */
    private static final double SLACK = 1e-5;

    private static final double LEAST_GROWTH = 1.01;

    private TiledMesh() {}

    static void add(
            VertexHelper mesh, RectTransform rect, Sprite sprite, float unitsPerPixel, boolean fillCenter, int color) {
        if (!sprite.hasBorder() && !fillCenter) {
            return;
        }
        if (samplerCanRepeat(sprite)) {
            float across = rect.width() / (sprite.width() * unitsPerPixel);
            float up = rect.height() / (sprite.height() * unitsPerPixel);
            mesh.addQuad(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), 0, 0, across, up, color);
        } else {
            addGrid(mesh, rect, sprite, unitsPerPixel, fillCenter, color);
        }
    }

    private static boolean samplerCanRepeat(Sprite sprite) {
        Texture texture = sprite.texture();
        return texture.wrap() == Texture.Wrap.REPEAT
                && !sprite.hasBorder()
                && !sprite.isTrimmed()
                && sprite.width() == texture.width()
                && sprite.height() == texture.height();
    }

    private static void addGrid(
            VertexHelper mesh, RectTransform rect, Sprite sprite, float unitsPerPixel, boolean fillCenter, int color) {
        float scaleX = sprite.borderScaleX(unitsPerPixel, rect.width());
        float scaleY = sprite.borderScaleY(unitsPerPixel, rect.height());
        float left = rect.xMin() + sprite.borderLeft() * scaleX;
        float bottom = rect.yMin() + sprite.borderBottom() * scaleY;
        float right = Math.max(left, rect.xMax() - sprite.borderRight() * scaleX);
        float top = Math.max(bottom, rect.yMax() - sprite.borderTop() * scaleY);
        float centerRight = Math.max(sprite.borderLeft(), sprite.width() - sprite.borderRight());
        float centerTop = Math.max(sprite.borderBottom(), sprite.height() - sprite.borderTop());

        double across = tiles(right - left, (centerRight - sprite.borderLeft()) * unitsPerPixel);
        double up = tiles(top - bottom, (centerTop - sprite.borderBottom()) * unitsPerPixel);
        double growth = growth(across, up, fillCenter);
        across /= growth;
        up /= growth;
        int columns = (int) whole(across);
        int rows = (int) whole(up);

        for (int row = -1; row <= rows; row++) {
            float y0 = line(row, up, rect.yMin(), bottom, top, rect.yMax());
            float y1 = line(row + 1, up, rect.yMin(), bottom, top, rect.yMax());
            float fromY = firstPixel(row, rows, sprite.borderBottom(), centerTop);
            float toY = lastPixel(row, up, sprite.borderBottom(), centerTop, sprite.height());
            int step = fillCenter || row < 0 || row == rows ? 1 : columns + 1;
            for (int column = -1; column <= columns; column += step) {
                float x0 = line(column, across, rect.xMin(), left, right, rect.xMax());
                float x1 = line(column + 1, across, rect.xMin(), left, right, rect.xMax());
                if (x1 > x0 && y1 > y0) {
                    float fromX = firstPixel(column, columns, sprite.borderLeft(), centerRight);
                    float toX = lastPixel(column, across, sprite.borderLeft(), centerRight, sprite.width());
                    mesh.addSpritePart(x0, y0, x1, y1, sprite, fromX, fromY, toX, toY, color);
                }
            }
        }
    }

    /** Returns how many tiles fit a length. A centre of no size cannot repeat, and is stretched. */
    private static double tiles(float length, float tile) {
        return tile > 0 ? (double) length / tile : 1;
    }

    private static double whole(double tiles) {
        return Math.max(1, Math.ceil(tiles - SLACK));
    }

    /** Returns by how much the tiles must grow, keeping their shape, for the mesh to stay within its limit. */
    private static double growth(double across, double up, boolean fillCenter) {
        double growth = 1;
        while (true) {
            double columns = whole(across / growth);
            double rows = whole(up / growth);
            double quads = (fillCenter ? columns * rows : 0) + 2 * (columns + rows) + 4;
            if (!(quads > Image.MAX_TILES)) {
                return growth;
            }
            growth *= Math.max(LEAST_GROWTH, Math.sqrt(quads / Image.MAX_TILES));
        }
    }

    /** Returns where a column or row starts. Number -1 is the first border. */
    private static float line(int number, double tiles, float min, float innerMin, float innerMax, float max) {
        if (number <= 0) {
            return number < 0 ? min : innerMin;
        }
        if (number >= whole(tiles)) {
            return number > whole(tiles) ? max : innerMax;
        }
        return (float) (innerMin + (innerMax - innerMin) * (number / tiles));
    }

    private static float firstPixel(int number, int count, float centerMin, float centerMax) {
        return number < 0 ? 0 : number < count ? centerMin : centerMax;
    }

    private static float lastPixel(int number, double tiles, float centerMin, float centerMax, float size) {
        if (number < 0 || number >= whole(tiles)) {
            return number < 0 ? centerMin : size;
        }
        return (float) Math.min(centerMax, centerMin + (centerMax - centerMin) * (tiles - number));
    }
}
