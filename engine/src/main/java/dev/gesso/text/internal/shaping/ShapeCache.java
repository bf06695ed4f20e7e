package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Holds a {@link RunShaper} for each font, script and direction in use. */
public final class ShapeCache {
    private final ShapeBuffer buffer = new ShapeBuffer();
    private final Map<Face, List<RunShaper>> shapers = new WeakHashMap<>();
    private @Nullable Face lastFace;
    private @Nullable RunShaper last;

    /**
     * Returns the shaper for a face, which must be passed to each of its calls.
     *
     * @param ligatures whether the optional ones are formed
     */
    public RunShaper shaper(Face face, int script, boolean rightToLeft, boolean ligatures) {
        RunShaper shaper = last;
        if (shaper == null || face != lastFace || !shaper.mode.is(script, rightToLeft, ligatures)) {
            shaper = find(face, script, rightToLeft, ligatures);
            last = shaper;
            lastFace = face;
        }
        return shaper;
    }

    /** Returns how often HarfBuzz has been asked to shape. */
    public long harfBuzzCalls() {
        return buffer.calls;
    }

    private RunShaper find(Face face, int script, boolean rightToLeft, boolean ligatures) {
        List<RunShaper> known = shapers.computeIfAbsent(face, unseen -> new ArrayList<>());
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).mode.is(script, rightToLeft, ligatures)) {
                return known.get(i);
            }
        }
        RunShaper shaper = new RunShaper(face, new Mode(script, rightToLeft, ligatures), buffer);
        known.add(shaper);
        return shaper;
    }
}
