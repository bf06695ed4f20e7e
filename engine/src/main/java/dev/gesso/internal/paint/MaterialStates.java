package dev.gesso.internal.paint;

import dev.gesso.internal.image.ResidentTexture;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.PipelineState;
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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers the materials in use, so that those which differ only in their parameters get the same number. */
public final class MaterialStates {
    /** The part of a material that a batch binds. Only its count of users changes, so packets can refer to it. */
    public static final class State {
        public final Key key;
        public final int id;
        final List<ResidentTexture> textures;
        public final int[] images;
        int users;

        State(Key key, int id, List<ResidentTexture> textures) {
            this.key = key;
            this.id = id;
            this.textures = textures;
            images = textures.stream().mapToInt(texture -> texture.image).toArray();
        }
    }

    public record Key(BlendMode blendMode, List<MaterialShader> shaders, List<Texture> textures) {}

    /** The default material's number, which a new element has. It is never released. */
    static final int DEFAULT = 0;

    private final TextureCache textures;
    private final List<@Nullable State> byId = new ArrayList<>();
    private final Map<Key, State> byKey = new HashMap<>();
    private final IntList free = new IntList();

    MaterialStates(TextureCache textures) {
        this.textures = textures;
        admit(keyOf(Material.DEFAULT));
    }

    public State get(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    /** Returns a material's number, and keeps it until {@link #release}. */
    int acquire(Material material) {
        if (material == Material.DEFAULT) {
            return DEFAULT;
        }
        Key key = keyOf(material);
        State state = byKey.get(key);
        if (state == null) {
            state = admit(key);
        }
        state.users++;
        return state.id;
    }

    void release(int id) {
        if (id != DEFAULT && --get(id).users == 0) {
            State state = get(id);
            state.textures.forEach(textures::release);
            byKey.remove(state.key);
            byId.set(id, null);
            free.add(id);
        }
    }

    private State admit(Key key) {
        if (free.isEmpty()) {
            if (byId.size() > PipelineState.MAX_MATERIAL) {
                throw new NoRoomException(
                        "A Ui uses at most " + byId.size()
                                + " combinations of shaders, extra textures and blend mode at once; share one MaterialShader among"
                                + " graphics, and vary its parameters",
                        byKey::size);
            }
            free.add(byId.size());
            byId.add(null);
        }
        List<ResidentTexture> residents = new ArrayList<>();
        try {
            key.textures.forEach(texture -> residents.add(textures.acquire(texture, false)));
        } catch (NoRoomException full) {
            residents.forEach(textures::release);
            throw full;
        }
        State state = new State(key, free.removeLast(), residents);
        byId.set(state.id, state);
        byKey.put(key, state);
        return state;
    }

    private static Key keyOf(Material material) {
        return new Key(material.blendMode(), material.shaders(), material.textures());
    }
}
