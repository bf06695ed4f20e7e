package dev.gesso.mesh;

import static org.joml.Math.clamp;
import static org.joml.Math.lerp;

import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.texture.Slices;
import dev.gesso.texture.Sprite;

/** Draws the sliced sprites that are no plain nine-slice: those with several stretches, and those whose clear margins were trimmed off. */
final class SlicedSprites {
    private SlicedSprites() {}

    /** Adds a sprite that has more than nine cells, as a quad for each. */
    static void addGrid(
            VertexHelper mesh,
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float unitsPerPixel,
            boolean fillCenter,
            int color) {
        Slices columns = sprite.columns();
        Slices rows = sprite.rows();
        for (int row = 0; row < rows.count(); row++) {
            float y0 = rows.position(row, yMin, yMax, unitsPerPixel);
            float y1 = rows.position(row + 1, yMin, yMax, unitsPerPixel);
            float bottom = rows.pixel(row);
            float top = rows.pixel(row + 1);
            int step = fillCenter || row == 0 || row == rows.count() - 1 ? 1 : columns.count() - 1;
            for (int column = 0; column < columns.count(); column += step) {
                float x0 = columns.position(column, xMin, xMax, unitsPerPixel);
                float x1 = columns.position(column + 1, xMin, xMax, unitsPerPixel);
                float left = columns.pixel(column);
                float right = columns.pixel(column + 1);
                // As in a nine-slice, a cell that is squeezed to nothing stays, so that a resize keeps the shape.
                if ((left < right || x0 != x1) && (bottom < top || y0 != y1)) {
                    mesh.addSpritePart(x0, y0, x1, y1, sprite, left, bottom, right, top, color);
                }
            }
        }
    }

    /** A nine-slice with its margins cut off is still a nine-slice, though some of its cells may be empty. */
    static void addTrimmed(
            MeshBuffer mesh,
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            float left,
            float bottom,
            float right,
            float top,
            Sprite sprite,
            boolean fillCenter,
            int color) {
        float width = sprite.width();
        float height = sprite.height();
        float x0 = edge(xMin, left, right, xMax, sprite.trimLeft(), sprite.borderLeft(), sprite.borderRight(), width);
        float y0 =
                edge(yMin, bottom, top, yMax, sprite.trimBottom(), sprite.borderBottom(), sprite.borderTop(), height);
        float x1 = edge(xMax, right, left, xMin, sprite.trimRight(), sprite.borderRight(), sprite.borderLeft(), width);
        float y1 = edge(yMax, top, bottom, yMin, sprite.trimTop(), sprite.borderTop(), sprite.borderBottom(), height);
        mesh.addSlice(
                x0,
                y0,
                x1,
                y1,
                clamp(x0, x1, left),
                clamp(y0, y1, bottom),
                clamp(x0, x1, right),
                clamp(y0, y1, top),
                sprite,
                fillCenter,
                color);
    }

    /** Returns where a margin ends, given a nine-slice's four lines along an axis, starting from the margin's side. */
    private static float edge(
            float near,
            float nearInner,
            float farInner,
            float far,
            float margin,
            float nearBorder,
            float farBorder,
            float size) {
        if (margin <= nearBorder) {
            return inset(near, nearInner, margin, nearBorder);
        }
        if (margin <= size - farBorder) {
            return inset(nearInner, farInner, margin - nearBorder, size - farBorder - nearBorder);
        }
        return inset(far, farInner, size - margin, farBorder);
    }

    /** Returns the point that is some pixels into a span of so many. */
    static float inset(float from, float to, float pixels, float span) {
        return pixels == 0 ? from : lerp(from, to, pixels / span);
    }
}
