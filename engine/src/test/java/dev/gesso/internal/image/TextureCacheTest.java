package dev.gesso.internal.image;

import static dev.gesso.frame.DrawFormat.ATLAS_IMAGE;
import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_IMAGE;
import static dev.gesso.frame.DrawFormat.MASK_IMAGE;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextureCacheTest {
    private record Texel(int layer, int x, int y) {}

    private final TextureCache cache = new TextureCache();

    /** What a renderer would hold: the texels of each image. */
    private final Map<Integer, Map<Texel, Integer>> held = new HashMap<>();

    @Test
    void onlySmallPlainTexturesGoInTheAtlas() {
        Texture small = grey(8, 8, 0);

        assertThat(cache.acquire(small, true).image).isEqualTo(ATLAS_IMAGE);
        assertThat(List.of(
                        cache.acquire(small, false),
                        cache.acquire(grey(ATLAS_SIZE / 2 + 1, 1, 0), true),
                        cache.acquire(small.withMipmaps(true), true),
                        cache.acquire(small.withWrap(Texture.Wrap.REPEAT), true),
                        cache.acquire(Texture.external(8, 8), true)))
                .extracting(resident -> resident.image - GLYPH_IMAGE)
                .containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void anIdleTextureComesBackWithoutAnUploadFor600Updates() {
        Texture texture = grey(8, 8, 0);
        ResidentTexture resident = cache.acquire(texture, false);
        int image = resident.image;
        drain(true);
        cache.release(resident);
        age(600);
        assertThat(cache.acquire(texture, false)).isSameAs(resident);
        assertThat(drain(false).uploadCount()).isZero();

        cache.release(resident);
        age(601);
        ImageList changes = drain(false);
        assertThat(changes.changedId(0)).isEqualTo(image);
        assertThat(changes.changedImage(0)).isNull();
    }

    @Test
    void theOldestIdleTexturesGoWhenThereAreTooMany() {
        List<ResidentTexture> residents = IntStream.range(0, 258)
                .mapToObj(i -> cache.acquire(grey(1, 1, i), true))
                .toList();
        residents.forEach(cache::release);
        cache.age();

        assertThat(residents).filteredOn(resident -> resident.image == NO_IMAGE).isEqualTo(residents.subList(0, 2));
    }

    @Test
    void updatesGoAsOneRectangleThatLaterOnesCannotChange() {
        Texture texture = grey(16, 16, 0);
        ResidentTexture resident = cache.acquire(texture, true);
        ResidentTexture other = cache.acquire(grey(4, 4, 0), true);
        drain(true);
        texture.update(2, 3, 1, 1, (x, y) -> -1);
        texture.update(6, 8, 2, 2, (x, y) -> -1);
        assertThat(cache.hasStalePixels()).isTrue();

        ImageList changes = drain(false);
        texture.update(2, 3, 1, 1, (x, y) -> 0);

        assertThat(changes.uploadCount()).isEqualTo(1);
        ImageChanges.Upload upload = changes.upload(0);
        assertThat(List.of(upload.left(), upload.top(), upload.width(), upload.height()))
                .containsExactly(2, 3, 6, 7);
        assertThat(upload.pixels().getInt(upload.firstByte())).isEqualTo(-1);
        assertThat(changes.copiedBytes()).isEqualTo(6 * 7 * 4);
        assertThat(cache.hasChanged(resident)).isTrue();
        assertThat(cache.hasChanged(other)).isFalse();
    }

    @Test
    void anArrayImageIsMadeAgainOnlyForANewSizeOrAKeyframe() {
        ImageTable images = cache.images;

        assertThat(images.resizeArray(MASK_IMAGE, 256, 0, false)).isFalse();
        assertThat(images.resizeArray(MASK_IMAGE, 256, 1, false)).isTrue();
        assertThat(images.resizeArray(MASK_IMAGE, 256, 1, false)).isFalse();
        assertThat(images.resizeArray(MASK_IMAGE, 256, 1, true)).isTrue();
        assertThat(images.resizeArray(MASK_IMAGE, 512, 1, false)).isTrue();
        assertThat(drain(false).changedImage(0))
                .extracting(ImageInfo::width, ImageInfo::layers)
                .containsExactly(512, 1);
    }

    @Test
    void afterRandomUseARendererHoldsThePixelsOfEveryTextureInUse() {
        SplittableRandom random = new SplittableRandom(2);
        List<Texture> textures =
                IntStream.range(0, 12).mapToObj(i -> grey(2 + i, 9, i)).toList();
        List<ResidentTexture> used = new ArrayList<>();
        for (int step = 0; step < 600; step++) {
            Texture texture = textures.get(random.nextInt(textures.size()));
            int color = random.nextInt() | 0xFF;
            switch (random.nextInt(4)) {
                case 0 -> used.add(cache.acquire(texture, random.nextBoolean()));
                case 1 -> texture.update(random.nextInt(texture.width()), random.nextInt(7), 1, 3, (x, y) -> color);
                case 2 -> age(random.nextInt(300));
                default -> {
                    if (!used.isEmpty()) {
                        cache.release(used.remove(random.nextInt(used.size())));
                    }
                }
            }
            if (random.nextInt(3) == 0) {
                drain(random.nextInt(20) == 0);
                used.forEach(this::assertHeld);
            }
        }
    }

    private void assertHeld(ResidentTexture resident) {
        int width = resident.texture.width();
        ByteBuffer pixels = resident.texture.premultipliedPixels();
        ShelfPacker.Tile tile = resident.tile;
        int[] texels = IntStream.range(0, pixels.capacity() / 4).toArray();
        assertThat(Arrays.stream(texels)
                        .mapToObj(i -> held.get(resident.image)
                                .get(new Texel(tile.layer, tile.left + i % width, tile.top + i / width))))
                .isEqualTo(Arrays.stream(texels)
                        .mapToObj(i -> pixels.getInt(4 * i))
                        .toList());
    }

    /** Makes a packet's list, and applies it as a renderer does. */
    private ImageList drain(boolean keyframe) {
        ImageList changes = new ImageList();
        cache.drainUploads(changes, keyframe);
        cache.images.drain(changes, keyframe);
        if (keyframe) {
            held.clear();
        }
        for (int i = 0; i < changes.changeCount(); i++) {
            held.put(changes.changedId(i), changes.changedImage(i) == null ? null : new HashMap<>());
        }
        for (int i = 0; i < changes.uploadCount(); i++) {
            ImageChanges.Upload upload = changes.upload(i);
            for (int y = 0; y < upload.height(); y++) {
                for (int x = 0; x < upload.width(); x++) {
                    Texel texel = new Texel(upload.layer(), upload.imageLeft() + x, upload.imageTop() + y);
                    held.get(upload.imageId())
                            .put(texel, upload.pixels().getInt(upload.firstByte() + y * upload.stride() + 4 * x));
                }
            }
        }
        return changes;
    }

    private void age(int updates) {
        for (int i = 0; i < updates; i++) {
            cache.age();
        }
    }

    private static Texture grey(int width, int height, int first) {
        return Texture.generate(width, height, (x, y) -> ((first + x + 16 * y) & 0xFF) * 0x01010100 | 0xFF);
    }
}
