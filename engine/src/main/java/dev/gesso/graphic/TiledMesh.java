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
        across /= growth;
        up /= growth;
        int wholeAcross = (int) whole(across);
        int wholeUp = (int) whole(up);

        float top = rect.yMin();
        for (int row = 0; row < rows.count(); row++) {
            float bottom = top;
            top = rows.position(row + 1, rect.yMin(), rect.yMax(), unitsPerPixel);
            int tilesUp = top <= bottom ? 0 : rows.stretches(row) ? wholeUp : 1;
            boolean hollow = !fillCenter && row > 0 && row < rows.count() - 1;
            float right = rect.xMin();
            for (int column = 0; column < columns.count() && tilesUp > 0; column++) {
                float left = right;
                right = columns.position(column + 1, rect.xMin(), rect.xMax(), unitsPerPixel);
                if (right <= left || (hollow && column > 0 && column < columns.count() - 1)) {
                    continue;
                }
                int tilesAcross = columns.stretches(column) ? wholeAcross : 1;
                float y1 = bottom;
                for (int y = 1; y <= tilesUp; y++) {
                    float y0 = y1;
                    y1 = y == tilesUp ? top : between(bottom, top, y / up);
                    float toY = lastPixel(rows, row, up - (y - 1));
                    float x1 = left;
                    for (int x = 1; x <= tilesAcross; x++) {
                        float x0 = x1;
                        x1 = x == tilesAcross ? right : between(left, right, x / across);
                        if (x1 > x0 && y1 > y0) {
                            float toX = lastPixel(columns, column, across - (x - 1));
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

    private static float between(float min, float max, double share) {
        return (float) (min + (max - min) * share);
    }

    /** Returns where in the sprite a tile ends, given how many are left to draw, itself included. */
    private static float lastPixel(Slices slices, int slice, double tilesLeft) {
        float from = slices.pixel(slice);
        float to = slices.pixel(slice + 1);
        return tilesLeft >= 1 || !slices.stretches(slice) ? to : between(from, to, tilesLeft);
    }
}
