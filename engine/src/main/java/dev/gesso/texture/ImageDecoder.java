package dev.gesso.texture;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import dev.gesso.asset.Asset;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.system.MemoryUtil;

/** Turns an image file into a texture with stb_image. */
final class ImageDecoder {
    private static final int RGBA = 4;
    private static final short JPEG_START = (short) 0xFFD8;
    private static final short JPEG_END = (short) 0xFFD9;
    private static final short JPEG_SCAN = (short) 0xFFDA;

    private ImageDecoder() {}

    /** Decodes a file, whose colours may have been multiplied by their alpha already. */
    static Texture decode(Asset asset, boolean premultiplied) {
        byte[] file = asset.read();
        if (isUnfinishedJpeg(ByteBuffer.wrap(file))) {
            throw new IllegalArgumentException("Cannot decode the image " + asset + ": the JPEG is cut short");
        }
        ByteBuffer encoded = MemoryUtil.memAlloc(file.length).put(file).flip();
        try {
            int[] width = new int[1];
            int[] height = new int[1];
            int[] channels = new int[1];
            // The header alone, so that an oversized image is refused before it is unpacked.
            if (stbi_info_from_memory(encoded, width, height, channels)) {
                Texture.requireSize("The image " + asset, width[0], height[0]);
            }
            ByteBuffer pixels = stbi_load_from_memory(encoded, width, height, channels, RGBA);
            if (pixels == null) {
                throw new IllegalArgumentException(
                        "Cannot decode the image %s: it is damaged, too large or not a PNG or JPEG (%s)"
                                .formatted(asset, stbi_failure_reason()));
            }
            try {
                pixels.order(ByteOrder.BIG_ENDIAN);
                return premultiplied
                        ? Texture.fromPremultiplied(
                                width[0], height[0], (x, y) -> pixels.getInt((y * width[0] + x) * RGBA))
                        : Texture.fromPixels(width[0], height[0], pixels);
            } finally {
                stbi_image_free(pixels);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    /** stb_image makes up the missing part of a JPEG and reports nothing. */
    private static boolean isUnfinishedJpeg(ByteBuffer file) {
        if (file.limit() < 2 || file.getShort(0) != JPEG_START) {
            return false;
        }
        // The segments before the first scan are skipped, since a thumbnail among them has an end of its own.
        int at = 2;
        while (at + 4 <= file.limit() && file.get(at) == -1 && file.getShort(at) != JPEG_SCAN) {
            at += file.get(at + 1) == -1 ? 1 : 2 + file.getChar(at + 2);
        }
        while (at + 2 <= file.limit() && file.getShort(at) != JPEG_END) {
            at++;
        }
        return at + 2 > file.limit();
    }
}
