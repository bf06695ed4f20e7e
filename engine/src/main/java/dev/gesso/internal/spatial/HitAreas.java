package dev.gesso.internal.spatial;

import dev.gesso.internal.table.Bases;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Positions;
import dev.gesso.internal.util.Bounds;
import java.util.Arrays;

/**
 * The areas of the raycast targets that are tested one by one, each in its element's own coordinates. A test reads the element's
 * position and basis from the tables, so moves and turns need not update anything.
 */
public final class HitAreas {
    private final Positions positions;
    private final Bases bases;

    /** For each element, its area's centre and half its size. */
    private float[] values = new float[0];

    public HitAreas(Elements elements) {
        positions = elements.positions;
        bases = elements.bases;
    }

    /** Sets an element's area. An empty one holds no point. */
    public void set(int element, Bounds area) {
        int at = 4 * element;
        if (at >= values.length) {
            values = Arrays.copyOf(values, 4 * (positions.size() + positions.size() / 8));
        }
        values[at] = area.xMin / 2 + area.xMax / 2;
        values[at + 1] = area.yMin / 2 + area.yMax / 2;
        values[at + 2] = (area.xMax / 2 - area.xMin / 2) + HitBoxes.SLACK * (Math.abs(area.xMin) + Math.abs(area.xMax));
        values[at + 3] = (area.yMax / 2 - area.yMin / 2) + HitBoxes.SLACK * (Math.abs(area.yMin) + Math.abs(area.yMax));
    }

    /** Returns whether an element's area may hold a point of its space. */
    public boolean mayHold(int element, float x, float y) {
        return spans(element, x, positions.x(element), bases.cell(element, 0), bases.cell(element, 2))
                && spans(element, y, positions.y(element), bases.cell(element, 1), bases.cell(element, 3));
    }

    /** Tests along one axis of the space, to which the element's own x and y each add so much. */
    private boolean spans(int element, float point, float position, float perX, float perY) {
        int at = 4 * element;
        float centre = position + perX * values[at] + perY * values[at + 1];
        float half = Math.abs(perX) * values[at + 2] + Math.abs(perY) * values[at + 3];
        return Math.abs(point - centre) <= half + HitBoxes.SLACK * Math.abs(point);
    }
}
