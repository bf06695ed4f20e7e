package dev.gesso.texture;

import dev.gesso.asset.Asset;
import dev.gesso.check.internal.LwjglVersions;
import dev.gesso.texture.internal.PixelStore;
import dev.gesso.texture.internal.StbImage;

/** Turns an image file into an upright texture. */
final class ImageDecoder {
    private ImageDecoder() {}

    /** Decodes an asset's bytes, whose colours may have been multiplied by their alpha already. */
    static Texture decode(Asset asset, byte[] file, boolean premultiplied) {
        LwjglVersions.ENGINE.require();
        // stb_image would swap its red and blue, or not, as the host has asked.
        if (ImageMetadata.pngChunk(file, "CgBI") != null) {
            throw refusal(asset, "Xcode has rewritten it in Apple's own form of PNG");
        }
        try (var image = new StbImage(file, ImageMetadata.isPng(file), (w, h) -> Texture.requireSize("it", w, h))) {
            return upright(image, ImageMetadata.orientation(file), premultiplied);
        } catch (IllegalArgumentException e) {
            throw refusal(asset, String.valueOf(e.getMessage()));
        }
    }

    private static Texture upright(StbImage image, Orientation orientation, boolean premultiplied) {
        int width = image.width;
        int height = image.height;
        return Texture.fromPremultiplied(
                orientation.swapsAxes ? height : width, orientation.swapsAxes ? width : height, (x, y) -> {
                    int color = image.colorAt(orientation.storedX(x, y, width), orientation.storedY(x, y, height));
                    return premultiplied ? color : PixelStore.premultiply(color);
                });
    }

    private static IllegalArgumentException refusal(Asset asset, String cause) {
        return new IllegalArgumentException("Cannot decode the image " + asset + ": " + cause);
    }
}
