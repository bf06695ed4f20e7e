package dev.gesso.graphic;

import static org.joml.Math.lerp;

import dev.gesso.graphic.Image.FillMethod;
import dev.gesso.graphic.Image.FillOrigin;
import dev.gesso.mesh.RadialCut;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import dev.gesso.texture.Sprite;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a filled image, which other images do not carry, and the builder of its mesh. It works in fractions of
 * the sprite, which are also fractions of the area that the sprite covers.
 */
final class FilledMesh {
    /** Shared by the images that have no fill settings. They show the whole sprite, so this builds no mesh and is never written. */
    static final FilledMesh DEFAULTS = new FilledMesh();

    private static final float LEAST_AMOUNT = 0.001f;

    /** A quarter that is smaller than this has no edge to smooth. */
    private static final float LEAST_AREA = 1e-12f;

    FillMethod method = FillMethod.RADIAL_360;
    FillOrigin origin = FillOrigin.BOTTOM;
    boolean clockwise = true;
    float amount = 1;

    /** Where a radial fill ends, unless that is exactly between two quarters. The shader anti-aliases this edge. */
    private @Nullable RadialCut cut;

    private boolean meshHasCut;
    private boolean rendererHasCut;

    // The area of the mesh that is being built.
    private float xMin;
    private float yMin;
    private float xMax;
    private float yMax;

    void add(VertexHelper mesh, float left, float bottom, float right, float top, Sprite sprite, int color) {
        xMin = left;
        yMin = bottom;
        xMax = right;
        yMax = top;
        if (amount < LEAST_AMOUNT) {
            return;
        }
        if (amount == 1) {
            mesh.addSprite(left, bottom, right, top, sprite, color);
        } else if (method == FillMethod.HORIZONTAL) {
            float start = origin.x * (1 - amount);
            addPart(mesh, start, 0, start + amount, 1, sprite, color);
        } else if (method == FillMethod.VERTICAL) {
            float start = origin.y * (1 - amount);
            addPart(mesh, 0, start, 1, start + amount, sprite, color);
        } else {
            addSweep(mesh, sprite, color);
        }
    }

    /** Has the shader smooth the cut of the mesh that has just been built, of any type, or stop if that has none. */
    void passCut(Graphic image) {
        if (meshHasCut || rendererHasCut) {
            image.canvasRenderer().setCut(meshHasCut ? cut : null);
            rendererHasCut = meshHasCut;
            meshHasCut = false;
        }
    }

    /** Turns a ray about the hub, a quarter at a time. Each quarter is the rectangle between the hub and a corner. */
    private void addSweep(VertexHelper mesh, Sprite sprite, int color) {
        int quarters = method == FillMethod.RADIAL_90 ? 1 : method == FillMethod.RADIAL_180 ? 2 : 4;
        float hubX = quarters == 4 ? 0.5f : origin.x;
        float hubY = quarters == 4 ? 0.5f : origin.y;
        int turn = clockwise ? 1 : -1;

        // The sweep is halfway when the ray points from the origin to the centre, so it starts half a sweep before
        // that.
        float inwardX = 1 - 2 * origin.x;
        float inwardY = 1 - 2 * origin.y;
        float rayX = quarters == 4 ? -inwardX : quarters == 2 ? -turn * inwardY : (inwardX - turn * inwardY) / 2;
        float rayY = quarters == 4 ? -inwardY : quarters == 2 ? turn * inwardX : (inwardY + turn * inwardX) / 2;

        for (float remaining = amount * quarters; remaining > 0; remaining--) {
            float nextX = turn * rayY;
            float nextY = -turn * rayX;
            float x0 = rayX + nextX > 0 ? hubX : 0;
            float y0 = rayY + nextY > 0 ? hubY : 0;
            float x1 = rayX + nextX > 0 ? 1 : hubX;
            float y1 = rayY + nextY > 0 ? 1 : hubY;
            // As in uGUI's meshes, a quarter that ends on a vertical ray closes a hair early.
            if (remaining >= 1 || (nextX == 0 && remaining > 1 - LEAST_AMOUNT)) {
                addPart(mesh, x0, y0, x1, y1, sprite, color);
            } else {
                // The normal of the last ray, towards what is filled, measured as if the quarter were square.
                float sin = (float) Math.sin(remaining * Math.PI / 2);
                float cos = (float) Math.cos(remaining * Math.PI / 2);
                float normalX = (rayX * sin - nextX * cos) / (x1 - x0);
                float normalY = (rayY * sin - nextY * cos) / (y1 - y0);
                addCutPart(mesh, x0, y0, x1, y1, hubX, hubY, normalX, normalY, sprite, color);
                float endX = (rayX * cos + nextX * sin) * (x1 - x0);
                float endY = (rayY * cos + nextY * sin) * (y1 - y0);
                describeCut(hubX, hubY, endX, endY, rayX == 0, sprite);
            }
            rayX = nextX;
            rayY = nextY;
        }
    }

    /** Takes the ray's direction, which lies strictly within its quarter. The quarter ends where the sprite was trimmed. */
    private void describeCut(float hubX, float hubY, float rayX, float rayY, boolean fromVertical, Sprite sprite) {
        float cornerX = rayX > 0 ? 1 - sprite.trimRight() / sprite.width() : sprite.trimLeft() / sprite.width();
        float cornerY = rayY > 0 ? 1 - sprite.trimTop() / sprite.height() : sprite.trimBottom() / sprite.height();
        if (cut == null) {
            cut = new RadialCut();
        }
        locate(hubX, hubY, sprite, cut.hub);
        locate(cornerX, cornerY, sprite, cut.corner);
        cut.rayX = rayX * (xMax - xMin);
        cut.rayY = rayY * (yMax - yMin);
        cut.fillsFromVertical = fromVertical;
        meshHasCut = (cut.corner.z - cut.hub.z) * cut.rayX > LEAST_AREA
                && (cut.corner.w - cut.hub.w) * cut.rayY > LEAST_AREA
                && cut.corner.x != cut.hub.x
                && cut.corner.y != cut.hub.y;
    }

    /** Finds the uv and the position of a point, which may lie in what was trimmed off. */
    private void locate(float across, float up, Sprite sprite, Vector4f dest) {
        dest.set(
                sprite.u0()
                        + (across * sprite.width() - sprite.trimLeft())
                                / sprite.texture().width(),
                sprite.v0()
                        + (up * sprite.height() - sprite.trimBottom())
                                / sprite.texture().height(),
                x(across),
                y(up));
    }

    private void addPart(VertexHelper mesh, float x0, float y0, float x1, float y1, Sprite sprite, int color) {
        float width = sprite.width();
        float height = sprite.height();
        mesh.addSpritePart(x(x0), y(y0), x(x1), y(y1), sprite, x0 * width, y0 * height, x1 * width, y1 * height, color);
    }

    /** Adds what lies on the normal's side of a line through the hub: a convex polygon, drawn as a fan. */
    private void addCutPart(
            VertexHelper mesh,
            float x0,
            float y0,
            float x1,
            float y1,
            float hubX,
            float hubY,
            float normalX,
            float normalY,
            Sprite sprite,
            int color) {
        float left = Math.max(x0, sprite.trimLeft() / sprite.width());
        float bottom = Math.max(y0, sprite.trimBottom() / sprite.height());
        float right = Math.min(x1, 1 - sprite.trimRight() / sprite.width());
        float top = Math.min(y1, 1 - sprite.trimTop() / sprite.height());
        if (left >= right || bottom >= top) {
            return;
        }
        int first = mesh.currentVertCount();
        float fromX = right;
        float fromY = bottom;
        for (int corner = 0; corner < 4; corner++) {
            float toX = corner < 2 ? left : right;
            float toY = corner == 1 || corner == 2 ? top : bottom;
            float from = (fromX - hubX) * normalX + (fromY - hubY) * normalY;
            float to = (toX - hubX) * normalX + (toY - hubY) * normalY;
            if (from * to < 0) {
                float crossing = from / (from - to);
                addVertex(mesh, lerp(fromX, toX, crossing), lerp(fromY, toY, crossing), sprite, color);
            }
            if (to >= 0) {
                addVertex(mesh, toX, toY, sprite, color);
            }
            fromX = toX;
            fromY = toY;
        }
        for (int last = first + 2; last < mesh.currentVertCount(); last++) {
            mesh.addTriangle(first, last - 1, last);
        }
    }

    private void addVertex(VertexHelper mesh, float across, float up, Sprite sprite, int color) {
        mesh.addVert(x(across), y(up), color, sprite.u(across * sprite.width()), sprite.v(up * sprite.height()));
    }

    private float x(float fraction) {
        return lerp(xMin, xMax, fraction);
    }

    private float y(float fraction) {
        return lerp(yMin, yMax, fraction);
    }
}
