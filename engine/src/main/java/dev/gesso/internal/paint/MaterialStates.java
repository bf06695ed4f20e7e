package dev.gesso.internal.paint;

import dev.gesso.internal.image.ResidentTexture;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.util.IdMap;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the materials in use, so that those which differ only in their parameters get the same number. */
final class MaterialStates {
    private record Key(BlendMode blendMode, List<MaterialShader> shaders, List<Texture> textures) {}

    /** What a number stands for, and the extra textures that are held for it. */
    private record Entry(Key key, List<ResidentTexture> textures, MaterialState state) {}

    /** The default material's number, which a new element has. It is never released. */
    static final int DEFAULT = 0;

    private final TextureCache textures;
    private final IdMap<Entry> byId = new IdMap<>();
    private final Map<Key, Integer> byKey = new HashMap<>();
    private final IntList users = new IntList();
    private final IntList free = new IntList();

    MaterialStates(TextureCache textures) {
        this.textures = textures;
        admit(keyOf(Material.DEFAULT));
    }

    MaterialState state(int id) {
        return byId.require(id).state;
    }

    /** Returns whether any of a material's extra textures {@linkplain TextureCache#hasChanged(ResidentTexture) has changed}. */
    boolean hasChanged(int id) {
        List<ResidentTexture> residents = byId.require(id).textures;
        for (int i = 0; i < residents.size(); i++) {
            if (textures.hasChanged(residents.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns a material's number, and keeps it until {@link #release}. */
    int acquire(Material material) {
        if (material == Material.DEFAULT) {
            return DEFAULT;
        }
        Key key = keyOf(material);
        Integer known = byKey.get(key);
        int id = known == null ? admit(key) : known;
        users.set(id, users.get(id) + 1);
        return id;
    }

    void release(int id) {
        if (id != DEFAULT) {
            users.set(id, users.get(id) - 1);
            if (users.get(id) == 0) {
                byId.require(id).textures.forEach(textures::release);
                byKey.remove(byId.require(id).key);
                byId.put(id, null);
                free.add(id);
            }
        }
    }

    private int admit(Key key) {
        if (free.isEmpty()) {
            if (users.size() > PipelineState.MAX_MATERIAL) {
                throw new NoRoomException(
                        "A Ui uses at most " + users.size()
                                + " combinations of shaders, extra textures and blend mode at once; share one MaterialShader among"
                                + " graphics, and vary its parameters",
                        byKey::size);
            }
            free.add(users.size());

            users.add(0);
        }
        List<ResidentTexture> residents = new ArrayList<>();
        try {
            key.textures.forEach(texture -> residents.add(textures.acquire(texture, false)));
        } catch (NoRoomException full) {
            residents.forEach(textures::release);
            throw full;
        }
        List<Integer> images =
                residents.stream().map(resident -> resident.image).toList();
        int id = free.removeLast();
        byId.put(id, new Entry(key, residents, new MaterialState(key.blendMode, key.shaders, images)));
        byKey.put(key, id);
        return id;
    }

    private static Key keyOf(Material material) {
        return new Key(material.blendMode(), material.shaders(), material.textures());
    }
}
