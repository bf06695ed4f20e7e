package dev.gesso.internal.image;

import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.ImageInfo;
import dev.gesso.internal.util.IntList;
import dev.gesso.texture.Texture;
import dev.gesso.texture.internal.PixelStore;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A packet's image changes. It is its own view of the upload that was last asked for. */
public final class ImageList implements ImageChanges, ImageChanges.Upload {
    private static final int UPLOAD_FIELDS = 10;

    /** Copies get room to spare only up to this size. */
    private static final int ROOMY_BYTES = 16 << 20;

    /** How many packets in a row may leave the room for copies mostly unused. */
    private static final int PATIENCE = 300;

    private final IntList changedIds = new IntList();
    private final List<@Nullable ImageInfo> changedImages = new ArrayList<>();
    private final IntList uploads = new IntList();
    private final List<Texture> uploadedTextures = new ArrayList<>();
    private final List<ByteBuffer> uploadedPixels = new ArrayList<>();
    private int viewed;

    /** The pixels of textures that get updated, which may have changed again before a renderer reads them. */
    private ByteBuffer copies = ByteBuffer.allocateDirect(0);

    private int used;
    private long copiedBytes;
    private int quietPackets;

    public void clear() {
        changedIds.clear();
        changedImages.clear();
        uploads.clear();
        uploadedTextures.clear();
        uploadedPixels.clear();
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
        changedIds.add(id);
        changedImages.add(image);
    }

    void addUpload(ResidentTexture resident, int left, int top, int width, int height) {
        uploadedTextures.add(resident.texture);
        uploads.add(left);
        uploads.add(top);
        uploads.add(width);
        uploads.add(height);
        uploads.add(resident.image);
        uploads.add(resident.tile.layer);
        uploads.add(resident.tile.left + left);
        uploads.add(resident.tile.top + top);

        // The view comes first: one that was taken before any update is certain never to change.
        ByteBuffer pixels = resident.texture.premultipliedPixels();
        int stride = resident.texture.width() * Integer.BYTES;
        int firstByte = top * stride + left * Integer.BYTES;
        if (PixelStore.of(resident.texture).hasBeenUpdated()) {
            addCopy(pixels, firstByte, stride, width * Integer.BYTES, height);
        } else {
            addPixels(pixels, firstByte, stride);
        }
    }

    @Override
    public int changeCount() {
        return changedIds.size();
    }

    @Override
    public int changedId(int change) {
        return changedIds.get(Objects.checkIndex(change, changeCount()));
    }

    @Override
    public @Nullable ImageInfo changedImage(int change) {
        return changedImages.get(change);
    }

    @Override
    public int uploadCount() {
        return uploadedTextures.size();
    }

    @Override
    public Upload upload(int index) {
        viewed = Objects.checkIndex(index, uploadCount());
        return this;
    }

    @Override
    public Texture texture() {
        return uploadedTextures.get(viewed);
    }

    @Override
    public int left() {
        return field(0);
    }

    @Override
    public int top() {
        return field(1);
    }

    @Override
    public int width() {
        return field(2);
    }

    @Override
    public int height() {
        return field(3);
    }

    @Override
    public int imageId() {
        return field(4);
    }

    @Override
    public int layer() {
        return field(5);
    }

    @Override
    public int imageLeft() {
        return field(6);
    }

    @Override
    public int imageTop() {
        return field(7);
    }

    @Override
    public ByteBuffer pixels() {
        return uploadedPixels.get(viewed);
    }

    @Override
    public int firstByte() {
        return field(8);
    }

    @Override
    public int stride() {
        return field(9);
    }

    private void addCopy(ByteBuffer pixels, int firstByte, int stride, int rowBytes, int rows) {
        int size = rows * rowBytes;
        if (size > copies.capacity() - used) {
            // Earlier uploads keep the buffer that they are in.
            long roomy = Math.min(2L * Math.max(size, copies.capacity()), ROOMY_BYTES);
            copies = ByteBuffer.allocateDirect(Math.max(size, (int) roomy));
            used = 0;
        }
        copiedBytes += size;
        addPixels(copies, used, rowBytes);
        for (int row = 0; row < rows; row++, used += rowBytes) {
            copies.put(used, pixels, firstByte + row * stride, rowBytes);
        }
    }

    private void addPixels(ByteBuffer pixels, int firstByte, int stride) {
        uploadedPixels.add(pixels);
        uploads.add(firstByte);
        uploads.add(stride);
    }

    private int field(int field) {
        return uploads.get(viewed * UPLOAD_FIELDS + field);
    }
}
