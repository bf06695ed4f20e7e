package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.COPIES_ARE_HALO;
import static dev.gesso.internal.table.Elements.EFFECTS_WORD;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Rects;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.Words;

/**
 * Keeps the {@link MeshEffects} that were left to the shader. A mesh with a shadow, an outline, a halo or a gradient is then built, stored
 * and uploaded as a plain one is. Its {@link MeshShape} says which of them it has, and a block of parameters has their settings.
 */
public final class StoredEffects {
    private final RecordTable elements;
    private final RecordTable colors;
    private final Rects rects;
    private final Parameters parameters;
    private final GeometryArena geometry;

    public StoredEffects(Elements elements, Parameters parameters, GeometryArena geometry) {
        this.elements = elements.records;
        colors = elements.colors;
        rects = elements.rects;
        this.parameters = parameters;
        this.geometry = geometry;
    }

    /** Writes the settings of what is waiting on the mesh that an element has just been given. */
    public void set(int element, MeshBuffer mesh) {
        MeshEffects effects = mesh.effects;
        int size = effects.hasGradient ? 2 : effects.copyCount > 0 ? 1 : 0;
        int block = parameters.resize(elements, element, EFFECTS_WORD, size);
        RecordTable records = parameters.records;
        if (effects.copyCount > 0) {
            records.setPairs(
                    block,
                    Words.floats(effects.copyX, effects.copyY),
                    Words.pair(effects.copyColor, effects.copyFlags));
        }
        if (effects.hasGradient) {
            records.setPairs(block + 1, effects.gradient.firstWords, effects.gradient.lastWords);
        }
    }

    /** Copies out an element's mesh, with its colour and its effects applied. */
    public void load(int element, MeshBuffer into) {
        load(element, into, true);
    }

    /** Does the same, but leaves out a halo, which shows nothing of the texture. */
    public void loadWithoutHalo(int element, MeshBuffer into) {
        load(element, into, false);
    }

    private void load(int element, MeshBuffer into, boolean withHalo) {
        geometry.load(element, into);
        MeshColors.multiply(into, into.form, colors.getInt(element, 0));
        int shape = geometry.shape(element);
        RecordTable records = parameters.records;
        int block = elements.getInt(element, EFFECTS_WORD);
        if (MeshShape.gradient(shape) != 0) {
            float xMin = rects.getFloat(element, 0);
            float yMin = rects.getFloat(element, 1);
            into.effects.addGradient(
                    MeshShape.gradient(shape),
                    xMin,
                    yMin,
                    xMin + rects.getFloat(element, 2),
                    yMin + rects.getFloat(element, 3),
                    Words.pair(records.getInt(block + 1, 0), records.getInt(block + 1, 1)),
                    Words.pair(records.getInt(block + 1, 2), records.getInt(block + 1, 3)));
        }
        if (MeshShape.copies(shape) > 0 && (withHalo || !isHalo(block))) {
            into.effects.addCopies(
                    MeshShape.copies(shape),
                    records.getFloat(block, 0),
                    records.getFloat(block, 1),
                    records.getInt(block, 2),
                    records.getInt(block, 3));
        }
    }

    /** Finds the box round an element's mesh and its copies, in the plane of its own coordinates. */
    public void measure(int element, Bounds box) {
        geometry.measure(element, box);
        int count = MeshShape.copies(geometry.shape(element));
        if (count > 0) {
            int block = elements.getInt(element, EFFECTS_WORD);
            float x = parameters.records.getFloat(block, 0);
            float y = parameters.records.getFloat(block, 1);
            boolean oneWay = count == 1 && !isHalo(block);
            float backX = oneWay ? 0 : -x;
            float backY = oneWay ? 0 : -y;
            box.set(
                    box.xMin + Math.min(x, backX),
                    box.yMin + Math.min(y, backY),
                    box.xMax + Math.max(x, backX),
                    box.yMax + Math.max(y, backY));
        }
    }

    public void clear(int element) {
        parameters.resize(elements, element, EFFECTS_WORD, 0);
    }

    private boolean isHalo(int block) {
        return (parameters.records.getInt(block, 3) & COPIES_ARE_HALO) != 0;
    }
}
