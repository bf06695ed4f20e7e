package dev.gesso.internal.spatial;

import dev.gesso.internal.spatial.PointIndex.Visitor;
import java.util.Arrays;

/**
 * A spatial hash that finds the boxes which hold a point. It is built all at once, and never edited.
 *
 * <p>Boxes of about one width and height share a <em>level</em>, a grid whose cells are a little larger than they are, so each
 * lies in at most four. The cells of all levels are hashed into one table, so that empty space costs nothing however the boxes
 * are scattered. A search reads one bucket for each level.
 */
final class PointGrid {
    /** Keeps the cells' sizes and their inverses finite. */
    private static final int MAX_EXPONENT = 101;

    private final HitBoxes boxes;

    /** For each level, its cells per unit along x and along y. */
    private float[] densities = new float[2];

    private int levelCount;
    private int hashShift;
    private int[] starts = new int[0];
    private int[] entries = new int[0];

    PointGrid(HitBoxes boxes) {
        this.boxes = boxes;
    }

    /** Replaces the contents by the fixed boxes among the first so many. */
    void build(int count) {
        int buckets = Integer.highestOneBit(Math.max(2, 2 * count));
        hashShift = Integer.numberOfLeadingZeros(buckets - 1);
        if (starts.length <= buckets) {
            starts = new int[buckets + 1];
        }
        Arrays.fill(starts, 0, buckets + 1, 0);
        levelCount = 0;

        // A counting sort. Each bucket is filled from its end, so it starts with its last box.
        distribute(count, false);
        for (int bucket = 1; bucket <= buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        int needed = starts[buckets];
        if (entries.length < needed) {
            entries = new int[needed + needed / 8];
        }
        distribute(count, true);
    }

    /** Visits the boxes that hold a point, and returns how many were tested. */
    int visit(float x, float y, Visitor visitor) {
        int tests = 0;
        for (int level = 0; level < levelCount; level++) {
            tests += visitLevel(level, x, y, visitor);
        }
        return tests;
    }

    private int visitLevel(int level, float x, float y, Visitor visitor) {
        float[] edges = boxes.values;
        float densityX = densities[2 * level];
        float densityY = densities[2 * level + 1];
        int bucket = bucket(level, cell(x, densityX), cell(y, densityY));
        int tests = 0;
        int last = -1;
        for (int entry = starts[bucket], end = starts[bucket + 1]; entry < end; entry++) {
            tests++;
            int index = entries[entry];
            int at = 4 * index;
            // Hashing may put a box here for two of its cells, or for a cell of another level.
            if (holds(edges, at, x, y)
                    && index != last
                    && density(edges[at + 2] - edges[at]) == densityX
                    && density(edges[at + 3] - edges[at + 1]) == densityY) {
                last = index;
                if (visitor.visit(index)) {
                    break;
                }
            }
        }
        return tests;
    }

    /** Any one edge is a toss-up for the branch predictor, so the four are tested at once, by their signs. */
    static boolean holds(float[] edges, int at, float x, float y) {
        return (Float.floatToRawIntBits(x - edges[at])
                        | Float.floatToRawIntBits(y - edges[at + 1])
                        | Float.floatToRawIntBits(edges[at + 2] - x)
                        | Float.floatToRawIntBits(edges[at + 3] - y))
                >= 0;
    }

    /** Goes through each box's cells, to count the entries or to write them. */
    private void distribute(int count, boolean write) {
        float[] edges = boxes.values;
        for (int index = 0; index < count; index++) {
            if (!boxes.isFixed(index)) {
                continue;
            }
            int at = 4 * index;
            float densityX = density(edges[at + 2] - edges[at]);
            float densityY = density(edges[at + 3] - edges[at + 1]);
            int level = level(densityX, densityY);
            int lastColumn = cell(edges[at + 2], densityX);
            int lastRow = cell(edges[at + 3], densityY);
            for (int row = cell(edges[at + 1], densityY); row <= lastRow; row++) {
                for (int column = cell(edges[at], densityX); column <= lastColumn; column++) {
                    int bucket = bucket(level, column, row);
                    if (write) {
                        entries[--starts[bucket]] = index;
                    } else {
                        starts[bucket]++;
                    }
                }
            }
        }
    }

    private int level(float densityX, float densityY) {
        for (int level = levelCount - 1; level >= 0; level--) {
            if (densities[2 * level] == densityX && densities[2 * level + 1] == densityY) {
                return level;
            }
        }
        if (2 * levelCount == densities.length) {
            densities = Arrays.copyOf(densities, 2 * densities.length);
        }
        densities[2 * levelCount] = densityX;
        densities[2 * levelCount + 1] = densityY;
        return levelCount++;
    }

    private int bucket(int level, int column, int row) {
        return (column * 0x9E3779B1 + row * 0x7FEB352D + level * 0x846CA68B) >>> hashShift;
    }

    /** Returns the cells per unit for a box of some length. Cells are 8, 32, 128 and so on units long: steps of four keep the levels few. */
    private static float density(float length) {
        int exponent = Math.max(-MAX_EXPONENT, (Math.getExponent(length) + 1) | 1);
        return exponent > MAX_EXPONENT ? 0 : Float.intBitsToFloat((Float.MAX_EXPONENT - exponent) << 23);
    }

    private static int cell(float coordinate, float density) {
        return (int) Math.floor(coordinate * density);
    }
}
