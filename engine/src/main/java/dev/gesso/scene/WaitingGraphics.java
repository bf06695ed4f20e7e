package dev.gesso.scene;

import dev.gesso.internal.util.NoRoomException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The graphics whose mesh, glyphs, texture or material found no room. Each rebuilds by itself when there is some again. */
final class WaitingGraphics {
    /** @param usage as it was once the failed rebuild had given back what it took */
    private record Wait(NoRoomException refusal, int usage) {
        boolean isOver() {
            return refusal.usage() < usage;
        }
    }

    private final Map<Graphic, Wait> waiting = new LinkedHashMap<>();

    /** Those that are trying again in this update. Another may get the room first, which is no news. */
    private final Set<Graphic> retrying = new LinkedHashSet<>();

    /** Reports a failed rebuild, and has the graphic wait if all that it lacked was room. */
    void failed(Graphic graphic, String what, Throwable failure) {
        if (failure instanceof NoRoomException refusal) {
            waiting.put(graphic, new Wait(refusal, refusal.usage()));
            if (retrying.contains(graphic)) {
                return;
            }
        }
        graphic.ui().problems.error(graphic, what, failure);
    }

    boolean hasWork() {
        return !waiting.isEmpty() && waiting.values().stream().anyMatch(Wait::isOver);
    }

    /** Dirties the graphics that may fit now, and returns whether there were any. One that is not live rebuilds anyway when it is enabled. */
    boolean retry() {
        if (waiting.isEmpty() && retrying.isEmpty()) {
            return false;
        }
        retrying.clear();
        waiting.forEach((graphic, wait) -> {
            if (!graphic.isActiveAndEnabled() || wait.isOver()) {
                retrying.add(graphic);
            }
        });
        waiting.keySet().removeAll(retrying);
        for (Graphic graphic : retrying) {
            graphic.setVerticesDirty();
            graphic.setMaterialDirty();
        }
        return !retrying.isEmpty();
    }
}
