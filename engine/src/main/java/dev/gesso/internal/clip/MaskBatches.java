package dev.gesso.internal.clip;

import dev.gesso.frame.MaskList;
import dev.gesso.internal.batch.Batches;
import dev.gesso.internal.image.ShelfPacker;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.util.IntList;
import java.util.Objects;

/** A packet's masks: a batch for each, and the tile that it is drawn to. */
public final class MaskBatches extends Batches implements MaskList {
    private static final int FIELDS = 10;

    private final IntList tiles = new IntList();

    @Override
    protected void clear() {
        super.clear();
        tiles.clear();
    }

    /** Adds a mask whose entries lie between two positions of the draw order. */
    void add(Clip clip, int start, int end, int state, Paints paints) {
        add(start, end, state, paints);
        usedFeatures = paints.usedFeatures();
        ShelfPacker.Tile tile = clip.tile;
        tiles.add(tile.layer);
        tiles.add(tile.left);
        tiles.add(tile.top);
        tiles.add(tile.width);
        tiles.add(tile.height);
        tiles.add(Float.floatToRawIntBits(clip.columns.start));
        tiles.add(Float.floatToRawIntBits(clip.rows.start));
        tiles.add(Float.floatToRawIntBits(clip.columns.end));
        tiles.add(Float.floatToRawIntBits(clip.rows.end));
        tiles.add(clip.hard ? 1 : 0);
    }

    @Override
    public int layer(int mask) {
        return tileField(mask, 0);
    }

    @Override
    public int left(int mask) {
        return tileField(mask, 1);
    }

    @Override
    public int top(int mask) {
        return tileField(mask, 2);
    }

    @Override
    public int width(int mask) {
        return tileField(mask, 3);
    }

    @Override
    public int height(int mask) {
        return tileField(mask, 4);
    }

    @Override
    public float xMin(int mask) {
        return Float.intBitsToFloat(tileField(mask, 5));
    }

    @Override
    public float yMin(int mask) {
        return Float.intBitsToFloat(tileField(mask, 6));
    }

    @Override
    public float xMax(int mask) {
        return Float.intBitsToFloat(tileField(mask, 7));
    }

    @Override
    public float yMax(int mask) {
        return Float.intBitsToFloat(tileField(mask, 8));
    }

    @Override
    public boolean isHard(int mask) {
        return tileField(mask, 9) != 0;
    }

    private int tileField(int mask, int field) {
        return tiles.get(Objects.checkIndex(mask, batchCount()) * FIELDS + field);
    }
}
