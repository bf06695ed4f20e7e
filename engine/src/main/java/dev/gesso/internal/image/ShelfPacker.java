package dev.gesso.internal.image;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs rectangles into the square layers of an array image, and takes them out again. Rectangles of about one height share a <em>shelf</em>, a strip across a layer. */
public final class ShelfPacker {
    /** A place in the image. It never moves. */
    public static final class Tile {
        public int layer;
        public int left;
        public int top;
        public int width;
        public int height;

        private @Nullable Shelf shelf;

        public boolean isPlaced() {
            return shelf != null;
        }

        /** Forgets its place without freeing it, for when the whole packer is thrown away. */
        public void abandon() {
            shelf = null;
        }
    }

    private static final class Shelf {
        final int layer;
        final int top;
        final int height;
        final Spans columns;
        int tiles;

        Shelf(int layer, int top, int height, int width) {
            this.layer = layer;
            this.top = top;
            this.height = height;
            columns = new Spans(width);
        }
    }

    public final int size;

    private final int maxLayers;
    private final List<Spans> layerRows = new ArrayList<>();
    private final List<Shelf> shelves = new ArrayList<>();

    public ShelfPacker(int size, int maxLayers) {
        this.size = size;
        this.maxLayers = maxLayers;
    }

    /** Returns how many layers the image should have. It doubles, because each change costs a new image. */
    public int layerCount() {
        return shelves.isEmpty() ? 0 : Integer.highestOneBit(2 * layerRows.size() - 1);
    }

    /** Gives a tile a place, or returns false if there is no room. */
    public boolean place(Tile tile, int width, int height) {
        return place(tile, width, height, maxLayers);
    }

    /** Does the same, but uses only the first {@code layers} layers. */
    public boolean place(Tile tile, int width, int height, int layers) {
        assert !tile.isPlaced() && width > 0 && height > 0;
        if (width > size || height > size) {
            return false;
        }
        // Heights step by a quarter at most, so little of a shelf is wasted.
        int step = Math.max(4, Integer.highestOneBit(height) / 4);
        int shelfHeight = (height + step - 1) & -step;
        for (int i = shelves.size() - 1; i >= 0; i--) {
            Shelf shelf = shelves.get(i);
            if (shelf.height == shelfHeight && shelf.layer < layers && placeOn(shelf, tile, width, height)) {
                return true;
            }
        }
        for (int layer = 0; layer < layers; layer++) {
            if (layer == layerRows.size()) {
                layerRows.add(new Spans(size));
            }
            int top = layerRows.get(layer).take(shelfHeight);
            if (top != Spans.FULL) {
                Shelf shelf = new Shelf(layer, top, shelfHeight, size);
                shelves.add(shelf);
                return placeOn(shelf, tile, width, height);
            }
        }
        return false;
    }

    /** Frees a tile's place, if it has one. */
    public void remove(Tile tile) {
        Shelf shelf = tile.shelf;
        if (shelf == null) {
            return;
        }
        tile.shelf = null;
        shelf.columns.give(tile.left, tile.width);
        if (--shelf.tiles == 0) {
            shelves.remove(shelf);
            layerRows.get(shelf.layer).give(shelf.top, shelf.height);
        }
        if (shelves.isEmpty()) {
            layerRows.clear();
        }
    }

    private static boolean placeOn(Shelf shelf, Tile tile, int width, int height) {
        int left = shelf.columns.take(width);
        if (left == Spans.FULL) {
            return false;
        }
        shelf.tiles++;
        tile.shelf = shelf;
        tile.layer = shelf.layer;
        tile.left = left;
        tile.top = shelf.top;
        tile.width = width;
        tile.height = height;
        return true;
    }
}
