package dev.gesso.internal;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One record for each sprite or whole texture that some element shows. */
final class Regions {
    /** The region of elements without a texture. It is never released. */
    static final int WHITE = 0;

    private static final int TEXTURE_WORD = 4;
    private static final float UNBOUNDED = 1e9f;

    private static final class Region {
        final int id;

        @Nullable
        Object source;

        int users;

        Region(int id) {
            this.id = id;
        }
    }

    final RecordTable records = new RecordTable(Table.REGIONS, 64);
    final TextureCache textures = new TextureCache();

    private final List<Region> byId = new ArrayList<>();
    private final IdentityHashMap<Object, Region> bySource = new IdentityHashMap<>();
    private final IntList free = new IntList();

    Regions() {
        byId.add(new Region(records.append(1)));
        records.setInt(WHITE, TEXTURE_WORD, DrawFormat.NO_TEXTURE);
    }

    /** Returns the region for a sprite of the texture, or for all of it, and keeps it until {@link #release}. */
    int acquire(Texture texture, @Nullable Sprite sprite) {
        if (texture == Texture.WHITE) {
            return WHITE;
        }
        Object source = sprite == null ? texture : sprite;
        Region region = bySource.get(source);
        if (region == null) {
            region = create(texture, sprite);
            region.source = source;
            bySource.put(source, region);
        }
        region.users++;
        return region.id;
    }

    void release(int id) {
        Region region = byId.get(id);
        if (id != WHITE && --region.users == 0) {
            bySource.remove(region.source);
            region.source = null;
            textures.release(textureOf(id));
            free.add(id);
        }
    }

    int textureOf(int id) {
        return records.getInt(id, TEXTURE_WORD);
    }

    private Region create(Texture texture, @Nullable Sprite sprite) {
        if (free.isEmpty()) {
            free.add(byId.size());
            byId.add(new Region(records.append(1)));
        }
        int id = free.removeLast();
        setRange(id, 0, sprite == null ? 0 : sprite.u0(), sprite == null ? 1 : sprite.u1(), texture.width());
        setRange(id, 1, sprite == null ? 0 : sprite.v0(), sprite == null ? 1 : sprite.v1(), texture.height());
        records.setInt(id, TEXTURE_WORD, textures.acquire(texture));
        return byId.get(id);
    }

    /** Stops at the centres of the outermost texels. An axis that spans the texture is left to its wrap mode. */
    private void setRange(int id, int axis, float min, float max, int texels) {
        boolean whole = min == 0 && max == 1;
        float inset = Math.min(0.5f / texels, (max - min) / 2);
        records.setFloat(id, axis, whole ? -UNBOUNDED : min + inset);
        records.setFloat(id, axis + 2, whole ? UNBOUNDED : max - inset);
    }
}
