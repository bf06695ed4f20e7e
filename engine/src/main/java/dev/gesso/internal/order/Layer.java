package dev.gesso.internal.order;

import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The draw order of one canvas that is sorted on its own, as a list of chunks, and what its canvas asks of every batch. */
public final class Layer {
    private static final int DEPTH_TEST_SHIFT = 16;
    private static final List<DepthTest> DEPTH_TESTS = List.of(DepthTest.values());

    /** An empty chunk that comes before the first. */
    public final Chunk head = new Chunk();

    // Its neighbours among the layers that are drawn; see Segments.
    @Nullable Layer previous;

    @Nullable Layer next;

    private int mode;

    @SuppressWarnings("EnumOrdinal") // It indexes DEPTH_TESTS.
    public void setMode(boolean hasView, boolean snaps, DepthTest test) {
        int before = mode;
        mode = (test.ordinal() << DEPTH_TEST_SHIFT)
                | (hasView ? DrawFormat.FEATURE_VIEWS : 0)
                | (snaps ? DrawFormat.FEATURE_SNAPPING : 0);
        for (Chunk chunk = head; chunk != null && mode != before; chunk = chunk.nextDrawn) {
            chunk.changed();
        }
    }

    /** Returns the features and the depth test in one int. Layers can share a batch only if these are equal. */
    public int mode() {
        return mode;
    }

    public static int featuresOf(int mode) {
        return mode & ((1 << DEPTH_TEST_SHIFT) - 1);
    }

    public static DepthTest depthTestOf(int mode) {
        return DEPTH_TESTS.get(mode >> DEPTH_TEST_SHIFT);
    }

    /** Returns whether elements of the two may trade places: they have the same features, and no camera, so their boxes can be compared. */
    public boolean reordersWith(Layer other) {
        return featuresOf(mode) == featuresOf(other.mode) && (mode & DrawFormat.FEATURE_VIEWS) == 0;
    }
}
