package dev.gesso.graphic;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Slices;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/**
 * Builds a tiled image: a grid of the sprite's slices, in which those that would stretch repeat from their lower left
 * instead.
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
        float across = rect.width() / (sprite.width() * unitsPerPixel);
        float up = rect.height() / (sprite.height() * unitsPerPixel);
        if (samplerCanRepeat(sprite, across, up)) {
            mesh.addQuad(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), 0, 0, across, up, color);
        } else {
            addGrid(mesh, rect, sprite, unitsPerPixel, fillCenter, color);
        }
    }

    private static boolean samplerCanRepeat(Sprite sprite, float across, float up) {
        Texture texture = sprite.texture();
        return texture.wrap() != Texture.Wrap.CLAMP
                && (texture.wrap().repeatsX() || across <= 1)
                && (texture.wrap().repeatsY() || up <= 1)
                && !sprite.hasBorder()
                && !sprite.isTrimmed()
                && sprite.width() == texture.width()
                && sprite.height() == texture.height();
    }

    private static void addGrid(
            VertexHelper mesh, RectTransform rect, Sprite sprite, float unitsPerPixel, boolean fillCenter, int color) {
        Slices columns = sprite.columns();
        Slices rows = sprite.rows();
        double across = tiles(rect.width(), sprite.width(), sprite.fixedWidth(), unitsPerPixel);
        double up = tiles(rect.height(), sprite.height(), sprite.fixedHeight(), unitsPerPixel);
        double growth = growth(columns, across, rows, up, fillCenter);

        for (int row = 0; row < rows.count(); row++) {
            float bottom = rows.position(row, rect.yMin(), rect.yMax(), unitsPerPixel);
            float top = rows.position(row + 1, rect.yMin(), rect.yMax(), unitsPerPixel);
            double tilesUp = rows.stretches(row) ? up / growth : 1;
            int step = fillCenter || row == 0 || row == rows.count() - 1 ? 1 : columns.count() - 1;
            for (int y = 0; y < whole(tilesUp) && top > bottom; y++) {
                float y0 = edge(y, tilesUp, bottom, top);
                float y1 = edge(y + 1, tilesUp, bottom, top);
                float toY = lastPixel(rows, row, tilesUp - y);
                for (int column = 0; column < columns.count(); column += step) {
                    float left = columns.position(column, rect.xMin(), rect.xMax(), unitsPerPixel);
                    float right = columns.position(column + 1, rect.xMin(), rect.xMax(), unitsPerPixel);
                    double tilesAcross = columns.stretches(column) ? across / growth : 1;
                    for (int x = 0; x < whole(tilesAcross); x++) {
                        float x0 = edge(x, tilesAcross, left, right);
                        float x1 = edge(x + 1, tilesAcross, left, right);
                        if (x1 > x0 && y1 > y0) {
                            float toX = lastPixel(columns, column, tilesAcross - x);
                            mesh.addSpritePart(
                                    x0, y0, x1, y1, sprite, columns.pixel(column), rows.pixel(row), toX, toY, color);
                        }
                    }
                }
            }
        }
    }

    /**
     * Returns how many tiles fit each slice that repeats: the same for all, as they share the room in proportion. A centre of no size
     * cannot repeat, and is stretched.
     */
    private static double tiles(float length, float pixels, float fixedPixels, float unitsPerPixel) {
        float tile = (pixels - fixedPixels) * unitsPerPixel;
        return tile > 0 ? Math.max(0, (double) length - fixedPixels * unitsPerPixel) / tile : 1;
    }

    private static double whole(double tiles) {
        return Math.max(1, Math.ceil(tiles - SLACK));
    }

    /**
     * Returns by how much the tiles must grow, keeping their shape, for the mesh to stay within its limit. One tile to a cell always
     * does, since a sprite has no more cells than that.
     */
    private static double growth(Slices columns, double across, Slices rows, double up, boolean fillCenter) {
        double growth = 1;
        while (true) {
            double wide = quadsBetweenBorders(columns, across / growth);
            double tall = quadsBetweenBorders(rows, up / growth);
            double quads = (fillCenter ? wide * tall : 0) + 2 * (wide + tall) + 4;
            if (!(quads > Image.MAX_TILES)) {
                return growth;
            }
            growth *= Math.max(LEAST_GROWTH, Math.sqrt(quads / Image.MAX_TILES));
        }
    }

    private static double quadsBetweenBorders(Slices slices, double tiles) {
        int repeating = slices.count() / 2;
        return repeating * (whole(tiles) + 1) - 1;
    }

    /** Returns where one of a slice's tiles starts. */
    private static float edge(int tile, double tiles, float min, float max) {
        if (tile == 0 || tile >= whole(tiles)) {
            return tile == 0 ? min : max;
        }
        return (float) (min + (max - min) * (tile / tiles));
    }

    /** Returns where in the sprite a tile ends, given how many are left to draw, itself included. */
    private static float lastPixel(Slices slices, int slice, double tilesLeft) {
        float from = slices.pixel(slice);
        float to = slices.pixel(slice + 1);
        return tilesLeft >= 1 ? to : (float) (from + (to - from) * tilesLeft);
    }
}
