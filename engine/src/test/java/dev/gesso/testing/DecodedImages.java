package dev.gesso.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a renderer's images would hold: which texture, or which mask's triangles, lies in which rectangle. */
final class DecodedImages {
    /** A rectangle of an image, and what was last written to all of it. */
    static final class Area {
        int layer;
        int left;
        int top;
        int width;
        int height;
        Texture texture;
        ByteBuffer pixels;
        List<Triangle> mask;
        boolean hard;
        float[] shown;

        boolean overlaps(Area other) {
            return layer == other.layer
                    && left < other.left + other.width
                    && other.left < left + width
                    && top < other.top + other.height
                    && other.top < top + height;
        }
    }

    final DecodedGlyphs glyphs = new DecodedGlyphs();

    int uploads;
    int uploadedPixels;

    private final Map<Integer, ImageInfo> infos = new HashMap<>();
    private final Map<Integer, List<Area>> areas = new HashMap<>();

    void apply(FramePacket packet) {
        if (packet.isKeyframe()) {
            infos.clear();
        }
        ImageChanges changes = packet.images();
        for (int change = 0; change < changes.changeCount(); change++) {
            ImageInfo info = changes.changedImage(change);
            infos.compute(changes.changedId(change), (id, old) -> info);
            areas.put(changes.changedId(change), new ArrayList<>());
            if (changes.changedId(change) == DrawFormat.GLYPH_IMAGE) {
                glyphs.replace(info == null ? 0 : info.layers());
            }
        }
        glyphs.apply(packet.glyphs());
        uploads = changes.uploadCount();
        uploadedPixels = 0;
        for (int i = 0; i < uploads; i++) {
            upload(changes.upload(i));
        }
    }

    int count() {
        return infos.size();
    }

    ImageInfo info(int image) {
        assertThat(infos).containsKey(image);
        return infos.get(image);
    }

    void write(int image, Area area) {
        ImageInfo info = info(image);
        assertThat(area.layer < info.layers()
                        && area.left + area.width <= info.width()
                        && area.top + area.height <= info.height())
                .isTrue();
        areas.get(image).removeIf(area::overlaps);
        areas.get(image).add(area);
    }

    Area find(int image, int layer, int left, int top) {
        info(image);
        return areas.get(image).stream()
                .filter(area -> area.layer == layer && area.left == left && area.top == top)
                .findAny()
                .orElseThrow(
                        () -> new AssertionError("Image " + image + " is undefined at " + List.of(layer, left, top)));
    }

    /** Returns the texture at a place, whose copy there must be up to date. */
    Texture texture(int image, int layer, int left, int top) {
        Area area = find(image, layer, left, top);
        if (!area.pixels.equals(area.texture.premultipliedPixels())) {
            throw new AssertionError("The copy of " + area.texture + " is stale");
        }
        return area.texture;
    }

    private void upload(ImageChanges.Upload upload) {
        Texture texture = upload.texture();
        Area area = new Area();
        if (upload.width() == texture.width() && upload.height() == texture.height()) {
            area.layer = upload.layer();
            area.left = upload.imageLeft();
            area.top = upload.imageTop();
            area.width = texture.width();
            area.height = texture.height();
            area.texture = texture;
            area.pixels = ByteBuffer.allocate(4 * area.width * area.height);
            write(upload.imageId(), area);
        } else {
            area = find(
                    upload.imageId(),
                    upload.layer(),
                    upload.imageLeft() - upload.left(),
                    upload.imageTop() - upload.top());
        }
        for (int row = upload.top(); row < upload.top() + upload.height(); row++) {
            int offset = 4 * (row * texture.width() + upload.left());
            area.pixels.put(offset, texture.premultipliedPixels(), offset, 4 * upload.width());
        }
        uploadedPixels += upload.width() * upload.height();
    }
}
