package dev.gesso.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;

import dev.gesso.internal.image.ShelfPacker;

/**
 * The CPU's copy of one layer of the glyph image. It tracks what the GPU lacks as one rectangle for each band of rows, so any number
 * of new glyphs take a few uploads, and those cannot overlap. Their widths are multiples of four, as packets promise.
 */
final class GlyphPage {
    private static final int BAND_ROWS = 32;
    private static final int BANDS = ATLAS_SIZE / BAND_ROWS;

    private final byte[] texels = new byte[ATLAS_SIZE * ATLAS_SIZE];
    private final int[] lefts = new int[BANDS];
    private final int[] tops = new int[BANDS];
    private final int[] rights = new int[BANDS];
    private final int[] bottoms = new int[BANDS];

    void write(ShelfPacker.Tile tile, byte[] rows) {
        for (int row = 0; row < tile.height; row++) {
            System.arraycopy(rows, row * tile.width, texels, (tile.top + row) * ATLAS_SIZE + tile.left, tile.width);
        }
        markStale(tile);
    }

    void markStale(ShelfPacker.Tile tile) {
        int bottom = tile.top + tile.height;
        for (int band = tile.top / BAND_ROWS; band * BAND_ROWS < bottom; band++) {
            if (rights[band] == 0) {
                lefts[band] = ATLAS_SIZE;
                tops[band] = ATLAS_SIZE;
                bottoms[band] = 0;
            }
            lefts[band] = Math.min(lefts[band], tile.left & -4);
            rights[band] = Math.max(rights[band], (tile.left + tile.width + 3) & -4);
            tops[band] = Math.min(tops[band], Math.max(tile.top, band * BAND_ROWS));
            bottoms[band] = Math.max(bottoms[band], Math.min(bottom, (band + 1) * BAND_ROWS));
        }
    }

    void drain(int layer, GlyphUploadList uploads) {
        for (int band = 0; band < BANDS; band++) {
            if (rights[band] > 0) {
                uploads.add(
                        texels, layer, lefts[band], tops[band], rights[band] - lefts[band], bottoms[band] - tops[band]);
                rights[band] = 0;
            }
        }
    }
}
