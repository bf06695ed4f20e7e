package dev.gesso.internal.geometry;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.IntList;

/** Allocates the records of {@link Table#GLYPHS}: the quad of each picture, which meshes name by its number. */
public final class GlyphQuads {
    public static final int MAX_COUNT = 1 << DrawFormat.STYLE_SHIFT;

    public final RecordTable records = new RecordTable(Table.GLYPHS, 256);

    private final IntList free = new IntList();

    public boolean isFull() {
        return free.isEmpty() && records.size() == MAX_COUNT;
    }

    /** Returns the number of a new quad, which shows a picture between some edges. */
    public int add(float left, float bottom, float right, float top, UvRect picture) {
        assert !isFull();
        int quad = free.isEmpty() ? records.append(1) : free.removeLast();
        records.setFloats(quad, left, bottom, right, top);
        records.setFloat(quad, 4, picture.u0);
        records.setFloat(quad, 5, picture.v0);
        records.setFloat(quad, 6, picture.u1);
        records.setFloat(quad, 7, picture.v1);
        return quad;
    }

    /** Frees a quad that no mesh names. */
    public void remove(int quad) {
        free.add(quad);
    }
}
