package dev.gesso.internal.geometry;

import static dev.gesso.internal.table.Elements.COPIES_WORD;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.Words;
import java.util.Arrays;

/**
 * Shadows and outlines that the shader draws, by drawing a mesh again with an offset and a colour. Such a mesh is built,
 * stored and uploaded once instead of five times.
 */
public final class Copies {
    private final RecordTable elements;
    private final RecordTable colors;
    private final Parameters parameters;
    private final GeometryArena geometry;

    /** Repeats each element's block of parameters, since reading it from the elements' table would pull all of that through the cache. */
    private int[] blocks = new int[0];

    public Copies(Elements elements, Parameters parameters, GeometryArena geometry) {
        this.elements = elements.records;
        colors = elements.colors;
        this.parameters = parameters;
        this.geometry = geometry;
    }

    /** Gives an element the copies that {@link MeshBuffer#takeDeferredCopies} took from its new mesh. */
    public void set(int element, int count, MeshBuffer mesh) {
        if (count != geometry.copies(element)) {
            geometry.setCopies(element, count);
            if (element >= blocks.length) {
                blocks = Arrays.copyOf(blocks, 2 * element + 1);
            }
            blocks[element] = parameters.resize(elements, element, COPIES_WORD, count == 0 ? 0 : 1);
        }
        write(element, count, mesh);
    }

    /** Does as {@link GeometryArena#keepInPlace} for a mesh with as many copies as the last. */
    public boolean keepInPlace(int element, int count, MeshBuffer mesh) {
        if (count != geometry.copies(element) || !geometry.keepInPlace(mesh)) {
            return false;
        }
        write(element, count, mesh);
        return true;
    }

    private void write(int element, int count, MeshBuffer mesh) {
        if (count > 0) {
            parameters.records.setPairs(
                    blocks[element],
                    Words.pair(Float.floatToRawIntBits(mesh.copyX), Float.floatToRawIntBits(mesh.copyY)),
                    Words.pair(mesh.copyColor, mesh.copyMultipliesAlpha ? 1 : 0));
        }
    }

    /** Copies out an element's mesh, with its colour applied and its copies made. */
    public void load(int element, MeshBuffer into) {
        geometry.load(element, into);
        MeshColors.multiply(into, into.form, colors.getInt(element, 0));
        int count = geometry.copies(element);
        if (count > 0) {
            RecordTable records = parameters.records;
            int block = elements.getInt(element, COPIES_WORD);
            into.addDiagonalCopies(
                    count,
                    records.getFloat(block, 0),
                    records.getFloat(block, 1),
                    records.getInt(block, 2),
                    records.getInt(block, 3) != 0);
        }
    }

    /** Finds the box round an element's mesh and its copies, in the plane of its own coordinates. */
    public void measure(int element, Bounds box) {
        geometry.measure(element, box);
        int count = geometry.copies(element);
        if (count > 0) {
            int block = elements.getInt(element, COPIES_WORD);
            float x = parameters.records.getFloat(block, 0);
            float y = parameters.records.getFloat(block, 1);
            float backX = count == 1 ? 0 : -x;
            float backY = count == 1 ? 0 : -y;
            box.set(
                    box.xMin + Math.min(x, backX),
                    box.yMin + Math.min(y, backY),
                    box.xMax + Math.max(x, backX),
                    box.yMax + Math.max(y, backY));
        }
    }

    public void clear(int element) {
        parameters.resize(elements, element, COPIES_WORD, 0);
    }
}
