package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;

import dev.gesso.internal.memory.Memory;
import dev.gesso.texture.Slices;
import dev.gesso.texture.Sprite;

/**
 * Adds a quad for each tile of a tiled sprite, for code that reads the vertices and for sprites that no record can describe. The sprite is
 * a grid of slices, in which every second one repeats from its lower left.
 */
public final class TileExpander {
    /** The most quads. Tiles that would exceed it are drawn larger. */
    public static final int MAX_QUADS = 16_250;

    // These keep rounding from adding a sliver to a whole number of tiles.
    private static final double SLACK = 1e-5;
    private static final double RELATIVE_SLACK = 2e-7;

    private static final double LEAST_GROWTH = 1.01;

    private final MeshBuffer mesh;
    private final Axis across = new Axis();
    private final Axis up = new Axis();

    TileExpander(MeshBuffer mesh) {
        this.mesh = mesh;
    }

    /**
     * Returns how many tiles fit each slice that repeats: the same for all, as they share the room in proportion. A centre of no size
     * cannot repeat, and is stretched.
     */
    public static float count(float length, float pixels, float fixedPixels, float unitsPerPixel) {
        float tile = (pixels - fixedPixels) * unitsPerPixel;
        float room = length - fixedPixels * unitsPerPixel;
        return room <= 0 ? 0 : tile > 0 ? room / tile : 1;
    }

    /** Adds any sprite, so many times along each axis. */
    public void add(
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float unitsPerPixel,
            float tilesAcross,
            float tilesUp,
            boolean fillCenter,
            int color) {
        across.place(sprite.columns(), xMin, xMax, unitsPerPixel, tilesAcross);
        across.map(sprite.columns(), sprite.trimLeft(), sprite.texture().width(), sprite.u0(), sprite.u1());
        up.place(sprite.rows(), yMin, yMax, unitsPerPixel, tilesUp);
        up.map(sprite.rows(), sprite.trimBottom(), sprite.texture().height(), sprite.v0(), sprite.v1());
        addGrid(fillCenter, color);
    }

    /** Adds the tiles of a stored nine-slice. */
    void add(Memory.Extent source, long record, boolean fillCenter) {
        across.read(source, record);
        up.read(source, record + Float.BYTES);
        addGrid(fillCenter, Memory.getInt(source, record + MeshBuffer.COLOR));
    }

    private void addGrid(boolean fillCenter, int color) {
        double growth = growth(fillCenter);
        across.tiles /= growth;
        up.tiles /= growth;
        for (int row = 0; row < up.slices; row++) {
            boolean hollow = !fillCenter && row > 0 && row < up.slices - 1;
            int tilesUp = up.tilesIn(row);
            for (int column = 0; column < across.slices && tilesUp > 0; column += hollow ? across.slices - 1 : 1) {
                int tilesAcross = across.tilesIn(column);
                for (int y = 0; y < tilesUp && tilesAcross > 0; y++) {
                    boolean rowShows = up.select(row, y, tilesUp);
                    for (int x = 0; x < tilesAcross && rowShows; x++) {
                        if (across.select(column, x, tilesAcross)) {
                            mesh.addQuad(
                                    across.from,
                                    up.from,
                                    across.to,
                                    up.to,
                                    across.uvFrom,
                                    up.uvFrom,
                                    across.uvTo,
                                    up.uvTo,
                                    color);
                        }
                    }
                }
            }
        }
    }

    /**
     * Returns by how much the tiles must grow, keeping their shape, for the mesh to stay within its limit. One tile to a cell always
     * does, since a sprite has no more cells than that.
     */
    private double growth(boolean fillCenter) {
        double growth = 1;
        while (true) {
            double wide = across.quadsBetweenBorders(growth);
            double tall = up.quadsBetweenBorders(growth);
            double quads = (fillCenter ? wide * tall : 0) + 2 * (wide + tall) + 4;
            if (!(quads > MAX_QUADS)) {
                return growth;
            }
            growth *= Math.max(LEAST_GROWTH, Math.sqrt(quads / MAX_QUADS));
        }
    }

    private static double whole(double tiles) {
        return Math.max(1, Math.ceil(tiles * (1 - RELATIVE_SLACK) - SLACK));
    }

    private static float between(float min, float max, double share) {
        return (float) (min + (max - min) * share);
    }

    /** The lines between the slices along one axis. */
    private static final class Axis {
        int slices;
        double tiles;

        // The tile that was last selected.
        float from;
        float to;
        float uvFrom;
        float uvTo;

        private float[] positions = new float[4];

        /** As if the sprite's clear margins were in the texture. */
        private float[] uvs = new float[4];

        // What is in the texture.
        private float leastUv;
        private float greatestUv;

        void place(Slices lines, float min, float max, float unitsPerPixel, float count) {
            slices = lines.count();
            tiles = count;
            if (positions.length <= slices) {
                positions = new float[slices + 1];
                uvs = new float[slices + 1];
            }
            positions[0] = min;
            for (int line = 1; line <= slices; line++) {
                positions[line] = lines.position(line, min, max, unitsPerPixel);
            }
        }

        void map(Slices lines, float margin, int texels, float least, float greatest) {
            leastUv = least;
            greatestUv = greatest;
            for (int line = 0; line <= slices; line++) {
                uvs[line] = least + (lines.pixel(line) - margin) / texels;
            }
        }

        void read(Memory.Extent source, long outerMin) {
            slices = 3;
            tiles = Memory.getFloat(source, outerMin + RECORD_BYTES + MeshBuffer.TILE_COUNTS);
            for (int line = 0; line <= slices; line++) {
                long at = RecordExpander.gridLine(outerMin, line);
                positions[line] = Memory.getFloat(source, at);
                uvs[line] = Memory.getFloat(source, at + MeshBuffer.UV);
            }
            leastUv = uvs[0];
            greatestUv = uvs[slices];
        }

        double quadsBetweenBorders(double growth) {
            int repeating = slices / 2;
            return repeating * (whole(tiles / growth) + 1) - 1;
        }

        int tilesIn(int slice) {
            boolean empty = positions[slice + 1] <= positions[slice] || (repeats(slice) && tiles == 0);
            return empty ? 0 : repeats(slice) ? (int) whole(tiles) : 1;
        }

        /** Finds one of a slice's tiles, and returns whether any of it shows. */
        boolean select(int slice, int tile, int count) {
            float start = positions[slice];
            float end = positions[slice + 1];
            float min = tile == 0 ? start : between(start, end, tile / tiles);
            float max = tile == count - 1 ? end : between(start, end, (tile + 1) / tiles);
            float uvMin = uvs[slice];
            float uvMax =
                    repeats(slice) && tiles - tile < 1 ? between(uvMin, uvs[slice + 1], tiles - tile) : uvs[slice + 1];
            uvFrom = Math.max(uvMin, leastUv);
            uvTo = Math.min(uvMax, greatestUv);
            from = uvFrom == uvMin ? min : between(min, max, (uvFrom - uvMin) / (uvMax - uvMin));
            to = uvTo == uvMax ? max : between(min, max, (uvTo - uvMin) / (uvMax - uvMin));
            return max > min && uvFrom <= uvTo;
        }

        private static boolean repeats(int slice) {
            return slice % 2 == 1;
        }
    }
}
