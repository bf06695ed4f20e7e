package dev.gesso.frame;

import java.nio.ByteBuffer;

/**
 * All that a renderer sees of a frame: patches to its copy of the draw buffer, changes to its images, and the
 * batches to draw.
 *
 * <p>A packet is a snapshot, so any thread may read it while the UI goes on. A renderer recovers a frame that was never
 * submitted by going back to the images that it had, and applying that frame's packets again. Packets are pooled:
 * close each once, and do not touch it afterwards.
 */
public interface FramePacket extends AutoCloseable {
    /** The sequence number to give when no packet has been applied yet. */
    long NONE = 0;

    /** Returns this packet's number, which the renderer gives back to get the changes that follow it. */
    long sequence();

    /** Returns whether the packet stands alone. The renderer first forgets every image that it holds for the UI. */
    boolean isKeyframe();

    /** Returns the width in pixels that the frame was laid out for. */
    int screenWidth();

    /** Returns the height in pixels that the frame was laid out for. */
    int screenHeight();

    /**
     * Returns the size of the draw buffer in bytes. When it differs from the last packet's, the copies hold all that
     * is in use, so the old contents need not be kept.
     */
    int bufferSize();

    /** Returns the byte offset in the draw buffer at which a table starts. */
    int tableOffset(Table table);

    /** Returns the bytes to upload, from 0 to the limit, in a direct buffer that the caller must leave as it is. */
    ByteBuffer data();

    /** Returns the number of copies. They lie end to end in {@link #data()}, and their destinations do not overlap. */
    int copyCount();

    /** Returns the byte offset in the draw buffer that a copy goes to. */
    int copyDestination(int copy);

    /** Returns the length of a copy in bytes, a positive multiple of four. */
    int copySize(int copy);

    /** Returns the images to make, free and fill, which comes before any drawing. */
    ImageChanges images();

    /** Returns the glyphs to upload, once the images have been made. */
    GlyphUploads glyphs();

    /** Returns the masks to draw, which comes after the uploads and before the draw list. */
    MaskList masks();

    /** Returns the batches to draw to the target, which comes last. */
    DrawList drawList();

    /** Returns the bytes of buffer data, glyphs and pixels that the packet holds copies of. */
    long copiedBytes();

    /** Returns the packet to its pool. Any thread may call this. */
    @Override
    void close();
}
