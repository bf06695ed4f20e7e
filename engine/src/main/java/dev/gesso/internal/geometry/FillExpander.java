package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.FILL_CLOCKWISE;
import static dev.gesso.frame.DrawFormat.FILL_TRIMMED;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static org.joml.Math.lerp;

import dev.gesso.internal.memory.Memory;
import org.joml.Vector4f;

/**
 * Turns a fill's record into uGUI's quads and triangles, for code that reads the vertices. It works in fractions of the whole sprite,
 * clear margins included.
 */
final class FillExpander {
    private final MeshBuffer mesh;

    // Each has a left, a bottom, a right and a top.
    private final Vector4f edges = new Vector4f();
    private final Vector4f uvs = new Vector4f();

    /** The part of the sprite that those cover, which is all of it unless it is trimmed. */
    private final Vector4f part = new Vector4f();

    private int color;

    FillExpander(MeshBuffer mesh) {
        this.mesh = mesh;
    }

    void add(Memory.Extent source, long record) {
        int flags = Memory.getInt(source, record + MeshBuffer.FLAGS);
        color = Memory.getInt(source, record + MeshBuffer.COLOR);
        read(source, record, edges);
        read(source, record + MeshBuffer.UV, uvs);
        if ((flags & FILL_TRIMMED) != 0) {
            read(source, record + RECORD_BYTES, part);
        } else {
            part.set(0, 0, 1, 1);
        }
        float amount = FillFlags.amount(flags);
        int direction = FillFlags.direction(flags);
        int alongX = direction % 2 == 0 ? 1 - direction : 0;
        int alongY = direction % 2 == 1 ? 2 - direction : 0;
        int quarters = FillFlags.quarters(flags);
        if (amount > 0 && amount < 1 && quarters > 0) {
            addSweep(alongX, alongY, quarters, (flags & FILL_CLOCKWISE) != 0 ? 1 : -1, amount);
        } else if (amount > 0) {
            addPart(
                    alongX < 0 ? 1 - amount : 0,
                    alongY < 0 ? 1 - amount : 0,
                    alongX > 0 ? amount : 1,
                    alongY > 0 ? amount : 1);
        }
    }

    /** Turns a ray about the hub, a quarter at a time. Each quarter is the rectangle between the hub and a corner. */
    private void addSweep(int startX, int startY, int quarters, int turn, float amount) {
        float hubX = 0.5f * (1 - (quarters < 4 ? turn * startY : 0) - (quarters == 1 ? startX : 0));
        float hubY = 0.5f * (1 + (quarters < 4 ? turn * startX : 0) - (quarters == 1 ? startY : 0));
        int rayX = startX;
        int rayY = startY;
        for (float remaining = amount * quarters; remaining > 0; remaining--) {
            int nextX = turn * rayY;
            int nextY = -turn * rayX;
            float x0 = rayX + nextX > 0 ? hubX : 0;
            float y0 = rayY + nextY > 0 ? hubY : 0;
            float x1 = rayX + nextX > 0 ? 1 : hubX;
            float y1 = rayY + nextY > 0 ? 1 : hubY;
            // As in uGUI's meshes, a quarter that ends on a vertical ray closes a hair early.
            if (remaining >= 1 || (nextX == 0 && remaining > 1 - FillFlags.LEAST_AMOUNT)) {
                addPart(x0, y0, x1, y1);
            } else {
                // The normal of the last ray, towards what is filled, measured as if the quarter were square.
                float sin = (float) Math.sin(remaining * Math.PI / 2);
                float cos = (float) Math.cos(remaining * Math.PI / 2);
                float normalX = (rayX * sin - nextX * cos) / (x1 - x0);
                float normalY = (rayY * sin - nextY * cos) / (y1 - y0);
                addCutPart(x0, y0, x1, y1, hubX, hubY, normalX, normalY);
                float endX = (rayX * cos + nextX * sin) * (x1 - x0);
                float endY = (rayY * cos + nextY * sin) * (y1 - y0);
                describeCut(hubX, hubY, endX, endY, rayX == 0);
            }
            rayX = nextX;
            rayY = nextY;
        }
    }

    /** Takes the ray's direction, which lies strictly within its quarter. The quarter ends where the sprite was trimmed. */
    private void describeCut(float hubX, float hubY, float rayX, float rayY, boolean fromVertical) {
        RadialCut cut = mesh.cut;
        float cornerX = rayX > 0 ? part.z : part.x;
        float cornerY = rayY > 0 ? part.w : part.y;
        cut.hub.set(across(uvs, hubX), up(uvs, hubY), across(edges, hubX), up(edges, hubY));
        cut.corner.set(across(uvs, cornerX), up(uvs, cornerY), across(edges, cornerX), up(edges, cornerY));
        cut.rayX = rayX * (edges.z - edges.x) / (part.z - part.x);
        cut.rayY = rayY * (edges.w - edges.y) / (part.w - part.y);
        cut.fillsFromVertical = fromVertical;
        mesh.hasCut = cut.isValid();
    }

    private void addPart(float x0, float y0, float x1, float y1) {
        float left = Math.max(x0, part.x);
        float bottom = Math.max(y0, part.y);
        float right = Math.min(x1, part.z);
        float top = Math.min(y1, part.w);
        if (left <= right && bottom <= top) {
            mesh.addQuad(
                    across(edges, left),
                    up(edges, bottom),
                    across(edges, right),
                    up(edges, top),
                    across(uvs, left),
                    up(uvs, bottom),
                    across(uvs, right),
                    up(uvs, top),
                    color);
        }
    }

    /** Adds what lies on the normal's side of a line through the hub: a convex polygon, drawn as a fan. */
    private void addCutPart(
            float x0, float y0, float x1, float y1, float hubX, float hubY, float normalX, float normalY) {
        float left = Math.max(x0, part.x);
        float bottom = Math.max(y0, part.y);
        float right = Math.min(x1, part.z);
        float top = Math.min(y1, part.w);
        if (left >= right || bottom >= top) {
            return;
        }
        TriangleMesh triangles = mesh.triangles();
        int first = triangles.vertexCount();
        float fromX = right;
        float fromY = bottom;
        for (int corner = 0; corner < 4; corner++) {
            float toX = corner < 2 ? left : right;
            float toY = corner == 1 || corner == 2 ? top : bottom;
            float from = (fromX - hubX) * normalX + (fromY - hubY) * normalY;
            float to = (toX - hubX) * normalX + (toY - hubY) * normalY;
            if (from * to < 0) {
                float crossing = from / (from - to);
                addVertex(triangles, lerp(fromX, toX, crossing), lerp(fromY, toY, crossing));
            }
            if (to >= 0) {
                addVertex(triangles, toX, toY);
            }
            fromX = toX;
            fromY = toY;
        }
        for (int last = first + 2; last < triangles.vertexCount(); last++) {
            triangles.addTriangle(first, last - 1, last);
        }
    }

    private void addVertex(TriangleMesh triangles, float x, float y) {
        triangles.addVertex(across(edges, x), up(edges, y), across(uvs, x), up(uvs, y), color);
    }

    private float across(Vector4f sides, float fraction) {
        return fraction == part.z ? sides.z : lerp(sides.x, sides.z, (fraction - part.x) / (part.z - part.x));
    }

    private float up(Vector4f sides, float fraction) {
        return fraction == part.w ? sides.w : lerp(sides.y, sides.w, (fraction - part.y) / (part.w - part.y));
    }

    private static void read(Memory.Extent source, long at, Vector4f dest) {
        dest.set(
                Memory.getFloat(source, at),
                Memory.getFloat(source, at + 4),
                Memory.getFloat(source, at + 8),
                Memory.getFloat(source, at + 12));
    }
}
