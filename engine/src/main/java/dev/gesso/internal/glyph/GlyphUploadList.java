package dev.gesso.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;

import dev.gesso.frame.GlyphUploads;
import dev.gesso.internal.memory.OffHeapBuffer;
import dev.gesso.internal.util.IntList;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A packet's new glyphs. It copies their texels, since a glyph may be evicted and overwritten before a renderer reads them. */
public final class GlyphUploadList implements GlyphUploads {
    private static final int FIELDS = 5;

    /** A larger buffer served a burst, and is not kept. */
    private static final int KEPT_BYTES = 1 << 18;

    private final IntList rectangles = new IntList();
    private final OffHeapBuffer texels = new OffHeapBuffer("a packet's glyphs", 0);
    private int size;

    void clear() {
        if (texels.capacity() > Math.max(KEPT_BYTES, 4 * size)) {
            texels.reallocate(0, 0);
        }
        rectangles.clear();
        size = 0;
    }

    void add(byte[] page, int layer, int left, int top, int width, int height) {
        texels.reserve(size + width * height, size);
        ByteBuffer target = texels.view(size + width * height);
        for (int row = top; row < top + height; row++, size += width) {
            target.put(size, page, row * ATLAS_SIZE + left, width);
        }
        rectangles.add(layer);
        rectangles.add(left);
        rectangles.add(top);
        rectangles.add(width);
        rectangles.add(height);
    }

    @Override
    public int count() {
        return rectangles.size() / FIELDS;
    }

    @Override
    public int layer(int upload) {
        return field(upload, 0);
    }

    @Override
    public int left(int upload) {
        return field(upload, 1);
    }

    @Override
    public int top(int upload) {
        return field(upload, 2);
    }

    @Override
    public int width(int upload) {
        return field(upload, 3);
    }

    @Override
    public int height(int upload) {
        return field(upload, 4);
    }

    @Override
    public ByteBuffer texels() {
        return texels.view(size);
    }

    private int field(int upload, int field) {
        return rectangles.get(Objects.checkIndex(upload, count()) * FIELDS + field);
    }
}
