package dev.gesso.vulkan.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;

/** Names for a frame debugger and for validation messages. All of it does nothing without {@code VK_EXT_debug_utils}. */
public final class DebugUtils {
    private static final String PREFIX = "Gesso ";

    /** A name can come from a user, and must fit the stack. */
    private static final int MAX_CHARS = 200;

    /** A name for a run of commands. */
    public static final class Label {
        private final VkDebugUtilsLabelEXT info = VkDebugUtilsLabelEXT.create().sType$Default();
        private final ByteBuffer text;

        public Label(String name) {
            byte[] terminated = (fullName(name) + '\0').getBytes(StandardCharsets.UTF_8);
            text = BufferUtils.createByteBuffer(terminated.length).put(0, terminated);
        }

        public void begin(VkCommandBuffer commands) {
            if (isEnabled(commands.getDevice())) {
                vkCmdBeginDebugUtilsLabelEXT(commands, info.pLabelName(text));
            }
        }

        public void end(VkCommandBuffer commands) {
            if (isEnabled(commands.getDevice())) {
                vkCmdEndDebugUtilsLabelEXT(commands);
            }
        }
    }

    private DebugUtils() {}

    /** Names an object of a {@code VkObjectType}. A failure is ignored, since nothing depends on the name. */
    public static void name(VkDevice device, int type, long handle, String name) {
        if (isEnabled(device)) {
            try (MemoryStack stack = stackPush()) {
                vkSetDebugUtilsObjectNameEXT(
                        device,
                        VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                                .sType$Default()
                                .objectType(type)
                                .objectHandle(handle)
                                .pObjectName(stack.UTF8(fullName(name))));
            }
        }
    }

    static String fullName(String name) {
        return PREFIX + name.substring(0, Math.min(name.length(), MAX_CHARS));
    }

    private static boolean isEnabled(VkDevice device) {
        return device.getCapabilitiesInstance().VK_EXT_debug_utils;
    }
}
