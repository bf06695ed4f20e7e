package dev.gesso.lwjgl.internal;

import dev.gesso.check.internal.LwjglVersions;

/** The LWJGL modules that the renderer, the hosts and the input use. */
public final class Lwjgl {
    /** Covers the engine's too, so that one message names them all. */
    public static final LwjglVersions VERSIONS = LwjglVersions.ENGINE
            .and("lwjgl-vulkan", "org/lwjgl/vulkan/VK10", "MoltenVK")
            .and("lwjgl-vma", "org/lwjgl/util/vma/Vma", "lwjgl_vma")
            .and("lwjgl-glfw", "org/lwjgl/glfw/GLFW", "glfw")
            .and("lwjgl-shaderc", "org/lwjgl/util/shaderc/Shaderc", "shaderc");

    private Lwjgl() {}
}
