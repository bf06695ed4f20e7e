package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Holds a {@link RunShaper} for each font, script and direction in use. */
public final class ShapeCache {
    private static final int RECENT = 8;

    private final ShapeBuffer buffer = new ShapeBuffer();
    private final Map<Face, List<RunShaper>> shapers = new WeakHashMap<>();

    /** The shapers that were last looked up. A text with fallbacks goes to and fro between a few. */
    private final @Nullable RunShaper[] recent = new RunShaper[RECENT];

    private int oldest;
    private int last;

    /**
     * Returns the shaper for a face, which must be passed to each of its calls.
     *
     * @param ligatures whether the optional ones are formed
     */
    public RunShaper shaper(Face face, int script, boolean rightToLeft, boolean ligatures) {
        RunShaper shaper = recent[last];
        return shaper != null && shaper.serves(face, script, rightToLeft, ligatures)
                ? shaper
                : findRecent(face, script, rightToLeft, ligatures);
    }

    /** Returns how often HarfBuzz has been asked to shape. */
    public long harfBuzzCalls() {
        return buffer.calls;
    }

    private RunShaper findRecent(Face face, int script, boolean rightToLeft, boolean ligatures) {
        for (int i = 0; i < RECENT; i++) {
            RunShaper shaper = recent[i];
            if (shaper != null && shaper.serves(face, script, rightToLeft, ligatures)) {
                last = i;
                return shaper;
            }
        }
        RunShaper shaper = find(face, script, rightToLeft, ligatures);
        recent[oldest] = shaper;
        last = oldest;
        oldest = (oldest + 1) % RECENT;
        return shaper;
    }

    private RunShaper find(Face face, int script, boolean rightToLeft, boolean ligatures) {
        List<RunShaper> known = shapers.computeIfAbsent(face, unseen -> new ArrayList<>());
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).serves(face, script, rightToLeft, ligatures)) {
                return known.get(i);
            }
        }
        RunShaper shaper = new RunShaper(face, new Mode(script, rightToLeft, ligatures), buffer);
        known.add(shaper);
        return shaper;
    }
}
