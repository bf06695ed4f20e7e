package dev.gesso.internal.order;

import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawFormat;

/** The draw order of one canvas that is sorted on its own, as a list of chunks, and what its canvas asks of every batch. */
public final class Layer {
    public final Chunk head = new Chunk();

    public int features;
    public DepthTest depthTest = DepthTest.NONE;

    public Layer() {}

    public void setMode(boolean hasView, boolean snaps, DepthTest test) {
        features = (hasView ? DrawFormat.FEATURE_VIEWS : 0) | (snaps ? DrawFormat.FEATURE_SNAPPING : 0);
        depthTest = test;
    }

    /** Returns whether elements of the two may trade places: they have one mode, and their boxes can be compared. */
    public boolean reordersWith(Layer other) {
        return features == other.features && (features & DrawFormat.FEATURE_VIEWS) == 0;
    }
}
