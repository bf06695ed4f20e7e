package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

/** What the values that a shader writes to a target, or reads from a host's image, mean. Opaque colours display the same with either. */
public enum ColorEncoding {
    /** sRGB-encoded values, as a UNORM swapchain shows them. Blending matches that of browsers and paint programs. */
    GAMMA,
    /** Linear light, as an sRGB format or a scene's float buffer takes it. Blending happens in linear light too. */
    LINEAR;

    /** Returns the encoding that a {@code VkFormat} implies, or throws if it could hold either. */
    static ColorEncoding of(int format) {
        return switch (format) {
            case VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_A8B8G8R8_SRGB_PACK32 -> LINEAR;
            case VK_FORMAT_R8G8B8A8_UNORM,
                    VK_FORMAT_B8G8R8A8_UNORM,
                    VK_FORMAT_A8B8G8R8_UNORM_PACK32,
                    VK_FORMAT_A2R10G10B10_UNORM_PACK32,
                    VK_FORMAT_A2B10G10R10_UNORM_PACK32,
                    VK_FORMAT_R5G6B5_UNORM_PACK16,
                    VK_FORMAT_B5G6R5_UNORM_PACK16 -> GAMMA;
            default ->
                throw new IllegalArgumentException(
                        "VkFormat " + format + " may hold linear or gamma values: state"
                                + " ColorEncoding.LINEAR if a later step encodes them for the display, and otherwise ColorEncoding.GAMMA");
        };
    }
}
