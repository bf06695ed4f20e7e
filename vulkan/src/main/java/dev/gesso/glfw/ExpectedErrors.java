package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.nglfwGetError;
import static org.lwjgl.glfw.GLFW.nglfwSetErrorCallback;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** GLFW reports ordinary things as errors, such as a clipboard without text. A host's error callback may end the game on those. */
final class ExpectedErrors {
    private ExpectedErrors() {}

    /** Makes a call whose result tells of its failure, and keeps any error of it from the host. */
    static <T extends @Nullable Object> T ignoreIn(Supplier<T> call) {
        long hosts = nglfwSetErrorCallback(NULL);
        try {
            return call.get();
        } finally {
            nglfwGetError(NULL);
            nglfwSetErrorCallback(hosts);
        }
    }
}
