package dev.gesso.internal.paint;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.image.ResidentTexture;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.IntList;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps a record of {@link Table#REGIONS} for each sprite or whole texture that some element shows, and counts its users. */
final class Regions {
    /** The region of elements without a texture. It is never released. */
    static final int WHITE = 0;

    private static final int IMAGE_WORD = 4;
    private static final int SIZE_WORD = 5;
    private static final int ORIGIN_WORD = 6;
    private static final int LAYER_WORD = 7;
    private static final float UNBOUNDED = 1e9f;

    private static final class Region {
        final int id;

        @Nullable Object source;

        @Nullable ResidentTexture resident;

        int features;
        int slotImage;
        int users;

        /** The region that last took this one's place. An animation goes the same way each time, which saves a look-up. */
        int successor = WHITE;

        Region(int id) {
            this.id = id;
        }
    }

    private final RecordTable records;

    private final TextureCache textures;
    private Region[] byId = {new Region(WHITE)};
    private final IdentityHashMap<Object, Region> bySource = new IdentityHashMap<>();
    private final IntList free = new IntList();
    private int latest = WHITE;

    Regions(RecordTable records, TextureCache textures) {
        this.records = records;
        this.textures = textures;
        records.append(1);
        records.setFloats(WHITE, -UNBOUNDED, -UNBOUNDED, UNBOUNDED, UNBOUNDED);
        records.setInt(WHITE, IMAGE_WORD, DrawFormat.NO_IMAGE);
        records.setInt(WHITE, SIZE_WORD, halves(1, 1));
    }

    /** Returns the region of a sprite, or of the whole texture if the sprite is null or from another. Pair it with {@link #release}. */
    int acquire(Texture texture, @Nullable Sprite part) {
        if (texture == Texture.WHITE) {
            return WHITE;
        }
        Sprite sprite = part != null && part.texture() == texture ? part : null;
        Object source = sprite == null ? texture : sprite;
        // Graphics that are made together tend to show the same sprite.
        Region region = byId[latest].source == source ? byId[latest] : bySource.get(source);
        if (region == null) {
            region = create(textures.acquire(texture, true), sprite);
            region.source = source;
            bySource.put(source, region);
        }
        region.users++;
        latest = region.id;
        return region.id;
    }

    /** Releases a region, and acquires that of another sprite on the same texture. */
    int exchange(int id, @Nullable Sprite part) {
        Region old = byId[id];
        Region next = byId[old.successor];
        if (next.source == part && next.resident == old.resident && part != null) {
            next.users++;
        } else {
            old.successor = acquire(texture(id), part);
        }
        int successor = old.successor;
        release(id);
        return successor;
    }

    void release(int id) {
        Region region = byId[id];
        if (region.resident != null && --region.users == 0) {
            discard(region, region.resident);
        }
    }

    /** Returns the features that a batch needs to sample the region. */
    int features(int id) {
        return byId[id].features;
    }

    /** Returns the image that a batch must bind to a slot for the region, or {@code NO_IMAGE}. */
    int slotImage(int id) {
        return byId[id].slotImage;
    }

    Texture texture(int id) {
        ResidentTexture resident = byId[id].resident;
        return resident == null ? Texture.WHITE : resident.texture;
    }

    @Nullable Sprite sprite(int id) {
        return byId[id].source instanceof Sprite sprite ? sprite : null;
    }

    boolean hasChanged(int id) {
        ResidentTexture resident = byId[id].resident;
        return resident != null && textures.hasChanged(resident);
    }

    private void discard(Region region, ResidentTexture resident) {
        bySource.remove(region.source);
        textures.release(resident);
        region.source = null;
        region.resident = null;
        free.add(region.id);
    }

    private Region create(ResidentTexture resident, @Nullable Sprite sprite) {
        if (free.isEmpty()) {
            int added = records.append(1);
            if (added == byId.length) {
                byId = Arrays.copyOf(byId, 2 * added);
            }
            byId[added] = new Region(added);
            free.add(added);
        }
        int id = free.removeLast();
        Texture texture = resident.texture;
        setRange(id, 0, sprite == null ? 0 : sprite.u0(), sprite == null ? 1 : sprite.u1(), texture);
        setRange(id, 1, sprite == null ? 0 : sprite.v0(), sprite == null ? 1 : sprite.v1(), texture);
        records.setInt(id, IMAGE_WORD, resident.image);
        records.setInt(id, SIZE_WORD, halves(texture.width(), texture.height()));
        records.setInt(id, ORIGIN_WORD, halves(resident.tile.left, resident.tile.top));
        boolean nearest = texture.filter() == Texture.Filter.NEAREST;
        records.setInt(id, LAYER_WORD, resident.tile.layer | (nearest ? DrawFormat.NEAREST : 0));

        boolean isPart = sprite != null && (sprite.u0() > 0 || sprite.v0() > 0 || sprite.u1() < 1 || sprite.v1() < 1);
        int mipmaps = texture.hasMipmaps()
                ? DrawFormat.FEATURE_MIPMAPS | (isPart ? DrawFormat.FEATURE_MIPMAPPED_PARTS : 0)
                : 0;

        boolean inAtlas = resident.image == DrawFormat.ATLAS_IMAGE;
        Region region = byId[id];
        region.resident = resident;
        region.features = inAtlas ? DrawFormat.FEATURE_ATLAS : mipmaps;
        region.slotImage = inAtlas ? DrawFormat.NO_IMAGE : resident.image;
        return region;
    }

    /**
     * Sets the range that samples are clamped to on one axis: between the centres of the outermost texels, so that no neighbour
     * bleeds in. A whole texture that repeats has no limit, and a whole one of the host's, whose true size is unknown, no inset.
     */
    private void setRange(int id, int axis, float min, float max, Texture texture) {
        boolean spans = min == 0 && max == 1;
        boolean wraps =
                spans && (axis == 0 ? texture.wrap().repeatsX() : texture.wrap().repeatsY());
        int texels = axis == 0 ? texture.width() : texture.height();
        float inset = spans && texture.isExternal() ? 0 : Math.min(0.5f / texels, (max - min) / 2);
        records.setFloat(id, axis, wraps ? -UNBOUNDED : min + inset);
        records.setFloat(id, axis + 2, wraps ? UNBOUNDED : max - inset);
    }

    private static int halves(int low, int high) {
        return (high << 16) | low;
    }
}
