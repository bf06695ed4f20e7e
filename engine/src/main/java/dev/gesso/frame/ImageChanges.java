package dev.gesso.frame;

import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a UI's images in one packet: first some are replaced, then pixels are uploaded. Earlier frames may still
 * be sampling what an upload overwrites.
 */
public interface ImageChanges {
    /** Returns the number of image ids that changed. No id is listed twice. */
    int changeCount();

    /** Returns the id that a change is about: positive, small and reused. */
    int changedId(int change);

    /**
     * Returns the new image that the id names from now on, or null if it names none. What it named before is free. The
     * contents start undefined, and no part is sampled before it has been written.
     */
    @Nullable ImageInfo changedImage(int change);

    /** Returns the number of uploads. Their destinations do not overlap. */
    int uploadCount();

    /** Returns an upload, in an object that is valid until the next call. */
    Upload upload(int index);

    /** A rectangle of a texture to copy into an image, in pixels from the top-left corners. */
    interface Upload {
        /** Returns the texture that the rectangle is part of. */
        Texture texture();

        /** Returns a direct buffer that holds the rectangle as it was when the packet was made. Leave it as it is. */
        ByteBuffer pixels();

        /** Returns where in {@link #pixels()} the rectangle's top row starts. */
        int firstByte();

        /** Returns the bytes from one row to the next. */
        int stride();

        /** Returns the rectangle's left edge in the texture. */
        int left();

        /** Returns the rectangle's top edge in the texture. */
        int top();

        /** Returns the rectangle's width, at least 1. */
        int width();

        /** Returns the rectangle's height, at least 1. */
        int height();

        /** Returns the id of the image to copy into. */
        int imageId();

        /** Returns the array layer to copy into, or 0 if the image is no array. */
        int layer();

        /** Returns where in the image the left edge goes. */
        int imageLeft();

        /** Returns where in the image the top edge goes. */
        int imageTop();
    }
}
