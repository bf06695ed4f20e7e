package dev.gesso.texture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gesso.asset.Asset;
import dev.gesso.check.internal.LwjglVersions;
import dev.gesso.texture.internal.PixelStore;
import java.nio.ByteBuffer;
import java.util.Map;

/** Turns an image file into an upright texture. */
final class ImageDecoder {
    static final String FORMATS = "PNG, JPEG, BMP, TGA or GIF";

    /** How files start that are often taken for one of those. stb_image would read HDR, but by the host's gamma setting. */
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "RIFF....WEBP", "a WebP file",
            "....ftyp", "an AVIF, HEIC or video file",
            ".KTX ", "a KTX file",
            "DDS ", "a DDS file",
            "II\\*\0|MM\0\\*", "a TIFF file",
            "<\\?xml|<svg", "an SVG or other XML file",
            "#\\?RADIANCE|#\\?RGBE", "a Radiance HDR file",
            "version https://git-lfs", "a Git LFS pointer");

    private ImageDecoder() {}

    /** Decodes an asset's bytes, whose colours may have been multiplied by their alpha already. */
    static Texture decode(Asset asset, byte[] file, boolean premultiplied) {
        LwjglVersions.ENGINE.require();
        String start = new String(file, 0, Math.min(file.length, 32), ISO_8859_1);
        OTHER_FORMATS.forEach((signature, format) -> {
            if (start.matches("(?s)(" + signature + ").*")) {
                throw refusal(asset, "it is " + format + ", not a " + FORMATS);
            }
        });
        try (StbImage image = StbImage.decode(file)) {
            if (image.failure() != null) {
                throw refusal(asset, image.failure());
            }
            return upright(image, ImageMetadata.orientation(file), premultiplied);
        }
    }

    private static Texture upright(StbImage image, Orientation orientation, boolean premultiplied) {
        ByteBuffer pixels = image.pixels();
        int width = image.width();
        int height = image.height();
        return Texture.fromPremultiplied(
                orientation.swapsAxes ? height : width, orientation.swapsAxes ? width : height, (x, y) -> {
                    int stored = orientation.storedY(x, y, height) * width + orientation.storedX(x, y, width);
                    int color = pixels.getInt(stored * Integer.BYTES);
                    return premultiplied ? color : PixelStore.premultiply(color);
                });
    }

    private static IllegalArgumentException refusal(Asset asset, String cause) {
        return new IllegalArgumentException("Cannot decode the image " + asset + ": " + cause);
    }
}
