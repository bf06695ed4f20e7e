package dev.gesso.frame;

import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * All that a renderer sees of a frame: patches to its copy of the draw buffer, changes to its textures, and the
 * batches to draw.
 *
 * <p>A packet is a snapshot, so any thread may read it while the UI goes on. Applying a run of packets again, in
 * order, gives the same state, which is how a renderer recovers a frame that was never submitted. Packets are pooled:
 * close each once, and do not touch it afterwards.
 */
public interface FramePacket extends AutoCloseable {
    /** The sequence number to give when no packet has been applied yet. */
    long NONE = 0;

    /** Returns this packet's number, which the renderer gives back to get the changes that follow it. */
    long sequence();

    /** Returns whether the packet stands alone. The renderer first forgets every texture that it holds for the UI. */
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

    /** Returns the number of texture ids that changed. No id is listed twice. */
    int textureChangeCount();

    /** Returns the id that a change is about: positive, small and reused. */
    int changedTextureId(int change);

    /** Returns the texture that the id names from now on, or null if it names none. What it named before is free. */
    @Nullable
    Texture changedTexture(int change);

    DrawList drawList();

    /** Returns the packet to its pool. Any thread may call this. */
    @Override
    void close();
}
