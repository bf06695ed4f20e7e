package dev.gesso.vulkan.internal;

import static dev.gesso.vulkan.error.VulkanException.check;
import static java.util.stream.Collectors.toSet;
import static org.lwjgl.vulkan.VK10.VK_INCOMPLETE;

import java.nio.IntBuffer;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkExtensionProperties;

/** Vulkan's idiom of asking once for a count and again for the items. A list can be too long for the MemoryStack. */
public final class Enumerations {
    public interface Query<B> {
        int call(IntBuffer count, @Nullable B items);
    }

    private Enumerations() {}

    /** Returns a buffer, from an allocator whose memory the garbage collector frees, that the items fill exactly. */
    public static <B> B list(String call, IntFunction<B> allocator, Query<B> query) {
        IntBuffer count = BufferUtils.createIntBuffer(1);
        while (true) {
            check(query.call(count, null), call);
            int expected = count.get(0);
            B items = allocator.apply(expected);
            int result = query.call(count, items);
            check(result, call);
            if (result != VK_INCOMPLETE && count.get(0) == expected) {
                return items;
            }
        }
    }

    public static Set<String> extensions(String call, Query<VkExtensionProperties.Buffer> query) {
        return list(call, VkExtensionProperties::create, query).stream()
                .map(VkExtensionProperties::extensionNameString)
                .collect(toSet());
    }
}
