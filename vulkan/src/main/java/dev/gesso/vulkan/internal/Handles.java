package dev.gesso.vulkan.internal;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;

/** The shape of every {@code vkCreate} call, written once. */
public final class Handles {
    /** Fills in its structures on the stack, makes the call and returns its {@code VkResult}. */
    public interface Creation {
        int call(MemoryStack stack, LongBuffer handle);
    }

    private Handles() {}

    public static long create(String call, Creation creation) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            check(creation.call(stack, handle), call);
            return handle.get(0);
        }
    }
}
