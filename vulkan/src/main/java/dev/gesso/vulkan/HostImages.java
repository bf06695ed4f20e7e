package dev.gesso.vulkan;

import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The image that the host has bound to each external texture, and the host's callbacks for those that it may destroy. */
final class HostImages {
    static final Runnable NO_CALLBACK = () -> {};

    private final FrameQueue frames;
    private final IdentityHashMap<Texture, HostImage> images = new IdentityHashMap<>();
    private final IdentityHashMap<Texture, Runnable> callbacks = new IdentityHashMap<>();
    private final Deque<Runnable> due = new ArrayDeque<>();

    HostImages(FrameQueue frames) {
        this.frames = frames;
    }

    @Nullable HostImage find(ImageInfo image) {
        return images.get(image.external());
    }

    void bind(Texture texture, HostImage image, Runnable onRelease) {
        unbind(texture);
        images.put(texture.original(), image);
        if (onRelease != NO_CALLBACK) {
            callbacks.put(texture.original(), onRelease);
        }
    }

    void unbind(Texture texture) {
        if (!texture.isExternal()) {
            throw new IllegalArgumentException(
                    texture + " has pixels of its own; make one for a host's image with Texture.external");
        }
        images.remove(texture.original());
        Runnable callback = callbacks.remove(texture.original());
        if (callback != null) {
            frames.retire(() -> due.add(callback));
        }
    }

    /** Makes every callback due, once the GPU has finished. */
    void unbindAll() {
        images.clear();
        due.addAll(callbacks.values());
        callbacks.clear();
    }

    /** Runs the callbacks that are due, all of them even if one throws. The renderer must be fit for them to call. */
    void tellHost() {
        RuntimeException failure = null;
        while (!due.isEmpty()) {
            try {
                due.remove().run();
            } catch (RuntimeException e) {
                if (failure == null) {
                    failure = e;
                } else if (failure != e) {
                    failure.addSuppressed(e);
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }
}
