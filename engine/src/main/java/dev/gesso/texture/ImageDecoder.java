package dev.gesso.texture;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Turns an image file into a texture with stb_image. */
final class ImageDecoder {
    private static final int RGBA = 4;

    private ImageDecoder() {}

    static Texture decode(String name, byte[] file) {
        ByteBuffer encoded = MemoryUtil.memAlloc(file.length).put(file).flip();
        try {
            int[] width = new int[1];
            int[] height = new int[1];
            int[] channels = new int[1];
            // The header alone, so that an oversized image is refused before it is unpacked.
            if (stbi_info_from_memory(encoded, width, height, channels)) {
                Texture.requireSize("The image " + name, width[0], height[0]);
            }
            ByteBuffer pixels = stbi_load_from_memory(encoded, width, height, channels, RGBA);
            if (pixels == null) {
                throw new IllegalArgumentException("Cannot decode the image " + name + ": " + stbi_failure_reason());
            }
            try {
                return Texture.fromPixels(width[0], height[0], pixels);
            } finally {
                stbi_image_free(pixels);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }
}
