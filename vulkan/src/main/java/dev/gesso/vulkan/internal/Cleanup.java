package dev.gesso.vulkan.internal;

import java.util.ArrayDeque;
import java.util.Deque;

/** Things to destroy later, last made first. Closing empties it, so it may be closed again or refilled. */
public final class Cleanup implements AutoCloseable {
    /** A native object with one owner, who closes it once. */
    public interface Resource extends AutoCloseable {
        @Override
        void close();
    }

    private final Deque<Resource> resources = new ArrayDeque<>();

    public <T extends Resource> T own(T resource) {
        resources.push(resource);
        return resource;
    }

    public void defer(Resource action) {
        resources.push(action);
    }

    @Override
    public void close() {
        while (!resources.isEmpty()) {
            resources.pop().close();
        }
    }
}
