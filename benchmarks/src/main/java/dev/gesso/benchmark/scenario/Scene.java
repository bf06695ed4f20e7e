package dev.gesso.benchmark.scenario;

import org.jspecify.annotations.Nullable;

/** A scenario, built in one library. */
public interface Scene extends AutoCloseable {
    /** Makes the next frame's changes, updates, and copies what the GPU needs into off-heap memory. */
    void frame();

    /** Returns the front-most node or actor at a point in pixels from the screen's lower-left corner. */
    @Nullable Object hitTest(float x, float y);

    @Override
    void close();
}
