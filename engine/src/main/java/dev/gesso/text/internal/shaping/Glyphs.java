package dev.gesso.text.internal.shaping;

import java.util.Arrays;

/**
 * Shaped glyphs in reading order, one run after another, in font units. A glyph's <em>cluster</em> is the index of the first
 * character that it stands for.
 */
public final class Glyphs {
    // The fields of a glyph's record. All share one array, because every label keeps its glyphs.
    private static final int ID = 0;
    private static final int CLUSTER = 1;
    private static final int ADVANCE = 2;
    private static final int KERNING = 3;
    private static final int FIELDS = 4;

    /** Set in a cluster if both sides would shape differently once the text is cut before it. */
    private static final int UNSAFE = 1 << 31;

    private static final int[] NO_RECORDS = {};
    private static final float[] NO_OFFSETS = {};

    private int[] records = NO_RECORDS;
    private int count;

    /** By glyph: x and y. Few glyphs are off their pen, so only those before {@link #offsetsEnd} have entries. */
    private float[] offsets = NO_OFFSETS;

    private int offsetsEnd;

    public int count() {
        return count;
    }

    public int id(int glyph) {
        return records[FIELDS * glyph + ID];
    }

    public int cluster(int glyph) {
        return records[FIELDS * glyph + CLUSTER] & ~UNSAFE;
    }

    public float advance(int glyph) {
        return Float.intBitsToFloat(records[FIELDS * glyph + ADVANCE]);
    }

    /** Returns the part of a glyph's advance that goes if the text is cut after it. It lies between it and the next glyph. */
    public int kerning(int glyph) {
        return records[FIELDS * glyph + KERNING];
    }

    /** Returns whether a cut before a glyph's cluster changes no more than the {@link #kerning} there. */
    public boolean isSafeToCut(int glyph) {
        return records[FIELDS * glyph + CLUSTER] >= 0;
    }

    /** Returns false if this glyph and all later ones are on their pens. */
    public boolean hasOffsetsFrom(int glyph) {
        return glyph < offsetsEnd;
    }

    public float offsetX(int glyph) {
        return glyph < offsetsEnd ? offsets[2 * glyph] : 0;
    }

    public float offsetY(int glyph) {
        return glyph < offsetsEnd ? offsets[2 * glyph + 1] : 0;
    }

    /** Returns the sum of the advances of a range of glyphs. */
    public double width(int first, int end) {
        double width = 0;
        for (int glyph = first; glyph < end; glyph++) {
            width += advance(glyph);
        }
        return width;
    }

    /** Returns the first glyph of a part of a run whose cluster is at least an index, or else the end of that part. */
    public int firstFrom(int first, int end, int index) {
        // Most text has one glyph for each character.
        int guess = first < end ? first + index - cluster(first) : end;
        if (guess > first && guess < end && cluster(guess) >= index && cluster(guess - 1) < index) {
            return guess;
        }
        int low = first;
        for (int high = end; low < high; ) {
            int middle = (low + high) >>> 1;
            if (cluster(middle) < index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public void truncate(int length) {
        count = length;
        offsetsEnd = Math.min(offsetsEnd, length);
    }

    public void setAdvance(int glyph, float advance) {
        records[FIELDS * glyph + ADVANCE] = Float.floatToRawIntBits(advance);
    }

    public void setCluster(int glyph, int cluster, boolean safeToCut) {
        records[FIELDS * glyph + CLUSTER] = safeToCut ? cluster : cluster | UNSAFE;
    }

    /** Moves a glyph further off its pen. */
    public void move(int glyph, float x, float y) {
        if (x == 0 && y == 0) {
            return;
        }
        if (glyph >= offsetsEnd) {
            if (2 * glyph >= offsets.length) {
                offsets = Arrays.copyOf(offsets, 2 * (records.length / FIELDS));
            }
            Arrays.fill(offsets, 2 * offsetsEnd, 2 * glyph + 2, 0);
            offsetsEnd = glyph + 1;
        }
        offsets[2 * glyph] += x;
        offsets[2 * glyph + 1] += y;
    }

    /** Adds so many glyphs, which the caller is to {@link #set}, and returns the first. */
    int extend(int more) {
        int first = count;
        count += more;
        if (FIELDS * count > records.length) {
            records = Arrays.copyOf(records, FIELDS * Math.max(count, records.length / FIELDS * 3 / 2));
        }
        return first;
    }

    /** Sets a glyph that is safe to cut before. Its advance leaves the kerning out. */
    void set(int glyph, int id, int cluster, int advance, int kerning) {
        records[FIELDS * glyph + ID] = id;
        records[FIELDS * glyph + KERNING] = kerning;
        records[FIELDS * glyph + CLUSTER] = cluster;
        setAdvance(glyph, (float) (advance + kerning));
    }

    /** Kerns a glyph that was not kerned with the next. */
    void kern(int glyph, int kerning) {
        records[FIELDS * glyph + KERNING] = kerning;
        setAdvance(glyph, advance(glyph) + kerning);
    }

    /** Adds a range of other glyphs, whose clusters count from an index, and returns their width. */
    double append(Glyphs other, int first, int end, int firstCharacter) {
        int shift = extend(end - first) - first;
        double width = 0;
        for (int glyph = first; glyph < end; glyph++) {
            int from = FIELDS * glyph;
            int to = FIELDS * (glyph + shift);
            records[to + ID] = other.records[from + ID];
            records[to + KERNING] = other.records[from + KERNING];
            records[to + CLUSTER] = other.records[from + CLUSTER] + firstCharacter;
            records[to + ADVANCE] = other.records[from + ADVANCE];
            width += other.advance(glyph);
        }
        for (int glyph = first; glyph < Math.min(end, other.offsetsEnd); glyph++) {
            move(glyph + shift, other.offsetX(glyph), other.offsetY(glyph));
        }
        return width;
    }
}
