package dev.gesso.benchmark.scenario;

/** A scenario, built in one library. */
public interface Scene extends AutoCloseable {
    /** Makes the next frame's changes, updates, and copies what the GPU needs into off-heap memory. */
    void frame();

    @Override
    void close();
}
