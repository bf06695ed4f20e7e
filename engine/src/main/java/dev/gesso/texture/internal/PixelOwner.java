package dev.gesso.texture.internal;

/** Lets other packages reach a texture's pixels through {@link PixelStore#of}, with no public member on the texture. */
public abstract class PixelOwner {
    final PixelStore pixels;

    protected PixelOwner(PixelStore pixels) {
        this.pixels = pixels;
    }
}
