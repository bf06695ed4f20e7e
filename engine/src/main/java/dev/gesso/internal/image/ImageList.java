package dev.gesso.internal.image;

import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import dev.gesso.texture.internal.PixelStore;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A packet's image changes and uploads. */
public final class ImageList implements ImageChanges {
    private record Change(int id, @Nullable ImageInfo image) {}

    private record Rectangle(
            Texture texture,
            ByteBuffer pixels,
            int firstByte,
            int stride,
            int left,
            int top,
            int width,
            int height,
            int imageId,
            int layer,
            int imageLeft,
            int imageTop)
            implements Upload {}

    /** The buffer of copies grows by doubling up to this size. A larger one is dropped as soon as it is mostly unused. */
    private static final int ROOMY_BYTES = 16 << 20;

    /** A smaller one is dropped after so many packets in a row have left it mostly unused. */
    private static final int PATIENCE = 300;

    private final List<Change> changes = new ArrayList<>();
    private final List<Upload> uploads = new ArrayList<>();

    /** Copies of pixels from textures that a program updates, since those may change again before a renderer reads them. */
    private ByteBuffer copies = ByteBuffer.allocateDirect(0);

    private int used;
    private long copiedBytes;
    private int quietPackets;

    public void clear() {
        changes.clear();
        uploads.clear();
        quietPackets = used < copies.capacity() / 4 ? quietPackets + 1 : 0;
        if (quietPackets > (copies.capacity() > ROOMY_BYTES ? 0 : PATIENCE)) {
            copies = ByteBuffer.allocateDirect(0);
        }
        used = 0;
        copiedBytes = 0;
    }

    public long copiedBytes() {
        return copiedBytes;
    }

    void addChange(int id, @Nullable ImageInfo image) {
        changes.add(new Change(id, image));
    }

    void addUpload(ResidentTexture resident, int left, int top, int width, int height) {
        Texture texture = resident.texture;
        // Take the view first: another thread may start updating, and a view from before that never changes.
        ByteBuffer pixels = texture.premultipliedPixels();
        int stride = texture.width() * Integer.BYTES;
        int firstByte = top * stride + left * Integer.BYTES;
        if (PixelStore.of(texture).hasBeenUpdated()) {
            firstByte = copy(pixels, firstByte, stride, width * Integer.BYTES, height);
            pixels = copies;
            stride = width * Integer.BYTES;
        }
        ShelfPacker.Tile tile = resident.tile;
        uploads.add(new Rectangle(
                texture,
                pixels,
                firstByte,
                stride,
                left,
                top,
                width,
                height,
                resident.image,
                tile.layer,
                tile.left + left,
                tile.top + top));
    }

    @Override
    public int changeCount() {
        return changes.size();
    }

    @Override
    public int changedId(int change) {
        return changes.get(change).id;
    }

    @Override
    public @Nullable ImageInfo changedImage(int change) {
        return changes.get(change).image;
    }

    @Override
    public int uploadCount() {
        return uploads.size();
    }

    @Override
    public Upload upload(int index) {
        return uploads.get(index);
    }

    /** Appends rows to {@link #copies}, and returns where they start. */
    private int copy(ByteBuffer pixels, int firstByte, int stride, int rowBytes, int rows) {
        int size = rows * rowBytes;
        if (size > copies.capacity() - used) {
            // Earlier uploads keep the buffer that they are in.
            long roomy = Math.min(2L * Math.max(size, copies.capacity()), ROOMY_BYTES);
            copies = ByteBuffer.allocateDirect(Math.max(size, (int) roomy));
            used = 0;
        }
        copiedBytes += size;
        for (int row = 0; row < rows; row++, used += rowBytes) {
            copies.put(used, pixels, firstByte + row * stride, rowBytes);
        }
        return used - size;
    }
}
