package dev.gesso.text.internal.glyph;

import dev.gesso.font.Font;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;

/** Collects warnings about what texts cannot draw as asked, each once for a UI. The label's name will be put before each. */
final class Warnings {
    final Queue<String> waiting = new ArrayDeque<>();

    private final Set<Font> unreadableFonts = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean effectsWereCut;

    void glyphIsUnreadable(Font font, int id) {
        if (unreadableFonts.add(font)) {
            waiting.add(
                    "shows a box for glyph %d of the font %s, which is damaged, too complex, or only an SVG or JPEG picture"
                            .formatted(id, font.name()));
        }
    }

    void effectsAreCut(float size) {
        if (!effectsWereCut) {
            effectsWereCut = true;
            waiting.add(
                    "has an outline and a blur that are cut short: together they reach at most 30 ems, and its size is "
                            + size);
        }
    }
}
