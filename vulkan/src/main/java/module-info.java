/**
 * Gesso's Vulkan renderer, its hosts and its GLFW adapter. Start at {@link dev.gesso.vulkan.UiRenderer}. Only {@link
 * dev.gesso.glfw} and {@link dev.gesso.vulkan.host.WindowHost} need {@code org.lwjgl.glfw}.
 */
module dev.gesso.vulkan {
    requires transitive dev.gesso.engine;
    requires transitive org.lwjgl.vulkan;
    requires dev.gesso.shaders;
    requires org.lwjgl.vma;
    // Not transitive, though the adapter shows its types: javac would then ask every program for it.
    requires static org.lwjgl.glfw;

    exports dev.gesso.glfw;
    exports dev.gesso.vulkan;
    exports dev.gesso.vulkan.error;
    exports dev.gesso.vulkan.host;
}
