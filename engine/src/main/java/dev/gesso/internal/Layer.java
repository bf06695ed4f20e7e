package dev.gesso.internal;

import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawFormat;

/** The draw order of one canvas that is sorted on its own, as a list of chunks, and what its canvas asks of every batch. */
public final class Layer {
    final Chunk head = new Chunk();

    int features;
    DepthTest depthTest = DepthTest.NONE;

    public Layer() {}

    public void setMode(boolean hasView, boolean snaps, DepthTest test) {
        features = (hasView ? DrawFormat.FEATURE_VIEWS : 0) | (snaps ? DrawFormat.FEATURE_SNAPPING : 0);
        depthTest = test;
    }

    /** Returns whether elements of the two may trade places: they have one mode, and their boxes can be compared. */
    boolean reordersWith(Layer other) {
        return features == other.features && (features & DrawFormat.FEATURE_VIEWS) == 0;
    }
}
