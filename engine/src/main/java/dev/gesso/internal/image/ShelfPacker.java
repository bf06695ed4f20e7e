package dev.gesso.internal.image;

import java.util.ArrayList;
import java.util.BitSet;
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

    /** @param columns the texels along it that tiles take */
    private record Shelf(int layer, int top, int height, BitSet columns) {}

    private static final int FULL = -1;

    public final int size;

    private final int maxLayers;

    /** For each layer, the rows that shelves take. */
    private final List<BitSet> layerRows = new ArrayList<>();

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
                layerRows.add(new BitSet());
            }
            int top = take(layerRows.get(layer), shelfHeight);
            if (top != FULL) {
                Shelf shelf = new Shelf(layer, top, shelfHeight, new BitSet());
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
        shelf.columns.clear(tile.left, tile.left + tile.width);
        if (shelf.columns.isEmpty()) {
            shelves.remove(shelf);
            layerRows.get(shelf.layer).clear(shelf.top, shelf.top + shelf.height);
        }
        if (shelves.isEmpty()) {
            layerRows.clear();
        }
    }

    /** Takes the first free range of a length along a side of a layer, and returns its start, or {@link #FULL}. */
    private int take(BitSet taken, int length) {
        for (int start = taken.nextClearBit(0), end; start + length <= size; start = taken.nextClearBit(end)) {
            end = taken.nextSetBit(start);
            if (end < 0 || end - start >= length) {
                taken.set(start, start + length);
                return start;
            }
        }
        return FULL;
    }

    private boolean placeOn(Shelf shelf, Tile tile, int width, int height) {
        int left = take(shelf.columns, width);
        if (left == FULL) {
            return false;
        }
        tile.shelf = shelf;
        tile.layer = shelf.layer;
        tile.left = left;
        tile.top = shelf.top;
        tile.width = width;
        tile.height = height;
        return true;
    }
}
