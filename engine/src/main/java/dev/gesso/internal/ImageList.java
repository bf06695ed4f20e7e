package dev.gesso.internal;

import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A packet's image changes. It is its own view of the upload that was last asked for. */
final class ImageList implements ImageChanges, ImageChanges.Upload {
    private static final int UPLOAD_FIELDS = 8;

    private final IntList changedIds = new IntList();
    private final List<@Nullable ImageInfo> changedImages = new ArrayList<>();
    private final IntList uploads = new IntList();
    private final List<Texture> uploadedTextures = new ArrayList<>();
    private int viewed;

    void clear() {
        changedIds.clear();
        changedImages.clear();
        uploads.clear();
        uploadedTextures.clear();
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

    private int field(int field) {
        return uploads.get(viewed * UPLOAD_FIELDS + field);
    }
}
