package dev.gesso.texture.internal;

/** Every {@code Texture} is one, through a private subclass. See {@link PixelStore#of}. */
public interface PixelOwner {
    PixelStore pixels();
}
