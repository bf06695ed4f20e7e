package dev.gesso.internal;

import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which textures the renderer holds, and names them by small ids.
 *
 * <p>A texture that nothing shows any more lingers, within a budget, so that a flipbook or a sprite swap does not upload
 * the same pixels again and again.
 */
final class TextureCache {
    private static final int MAX_IDLE_COUNT = 256;
    private static final long MAX_IDLE_BYTES = 64L << 20;
    private static final int MAX_IDLE_UPDATES = 600;

    /** One id. Idle entries form a ring, oldest first, through the entry of id 0. */
    private static final class Entry {
        final int id;

        @Nullable
        Texture texture;

        long bytes;
        int users;
        long idleSince;
        boolean changed;
        Entry older = this;
        Entry newer = this;

        Entry(int id) {
            this.id = id;
        }
    }

    private final Entry ring = new Entry(0);
    private final List<Entry> byId = new ArrayList<>(List.of(ring));
    private final IdentityHashMap<Texture, Entry> byTexture = new IdentityHashMap<>();
    private final IntList freeIds = new IntList();
    private final IntList changedIds = new IntList();
    private int idleCount;
    private long idleBytes;
    private long updates;

    /** Returns the texture's id, and keeps it until a matching {@link #release}. */
    int acquire(Texture texture) {
        Entry entry = byTexture.get(texture);
        if (entry == null) {
            if (freeIds.isEmpty()) {
                freeIds.add(byId.size());
                byId.add(new Entry(byId.size()));
            }
            entry = byId.get(freeIds.removeLast());
            entry.texture = texture;
            entry.bytes = 4L * texture.width() * texture.height();
            byTexture.put(texture, entry);
            markChanged(entry);
        } else if (entry.users == 0) {
            leaveRing(entry);
        }
        entry.users++;
        return entry.id;
    }

    void release(int id) {
        Entry entry = byId.get(id);
        if (--entry.users == 0) {
            entry.idleSince = updates;
            entry.newer = ring;
            entry.older = ring.older;
            entry.older.newer = entry;
            ring.older = entry;
            idleCount++;
            idleBytes += entry.bytes;
        }
    }

    /** Counts one update, and drops the idle textures that are too old or too many. */
    void age() {
        updates++;
        while (idleCount > 0
                && (idleCount > MAX_IDLE_COUNT
                        || idleBytes > MAX_IDLE_BYTES
                        || updates - ring.newer.idleSince > MAX_IDLE_UPDATES)) {
            Entry oldest = ring.newer;
            leaveRing(oldest);
            byTexture.remove(oldest.texture);
            oldest.texture = null;
            freeIds.add(oldest.id);
            markChanged(oldest);
        }
    }

    /** Adds to the packet the ids that changed since the last one, or for a keyframe all that are held. */
    void drainChanges(Packet packet) {
        if (packet.isKeyframe()) {
            byTexture.values().forEach(this::markChanged);
        }
        for (int i = 0; i < changedIds.size(); i++) {
            Entry entry = byId.get(changedIds.get(i));
            entry.changed = false;
            packet.addTextureChange(entry.id, entry.texture);
        }
        changedIds.clear();
    }

    private void leaveRing(Entry entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
        idleCount--;
        idleBytes -= entry.bytes;
    }

    private void markChanged(Entry entry) {
        if (!entry.changed) {
            entry.changed = true;
            changedIds.add(entry.id);
        }
    }
}
