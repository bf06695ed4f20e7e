package dev.gesso.mesh;

import static org.joml.Math.clamp;
import static org.joml.Math.lerp;

import dev.gesso.texture.Sprite;

/** Draws sprites whose clear margins are not in the texture, by drawing only where their pixels would fall. */
final class TrimmedSprites {
    private TrimmedSprites() {}

    static void addPart(
            VertexHelper mesh,
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float left,
            float bottom,
            float right,
            float top,
            int color) {
        float fromX = Math.max(left, sprite.trimLeft());
        float fromY = Math.max(bottom, sprite.trimBottom());
        float toX = Math.min(right, sprite.width() - sprite.trimRight());
        float toY = Math.min(top, sprite.height() - sprite.trimTop());
        if (fromX <= toX && fromY <= toY) {
            mesh.addQuad(
                    inset(xMin, xMax, fromX - left, right - left),
                    inset(yMin, yMax, fromY - bottom, top - bottom),
                    inset(xMax, xMin, right - toX, right - left),
                    inset(yMax, yMin, top - toY, top - bottom),
                    sprite.u(fromX),
                    sprite.v(fromY),
                    sprite.u(toX),
                    sprite.v(toY),
                    color);
        }
    }

    /** A nine-slice with its margins cut off is still a nine-slice, though some of its cells may be empty. */
    static void addSliced(
            VertexHelper mesh,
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
        mesh.buffer.addSlice(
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
    private static float inset(float from, float to, float pixels, float span) {
        return pixels == 0 ? from : lerp(from, to, pixels / span);
    }
}
