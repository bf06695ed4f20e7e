package dev.gesso.mesh;

import static dev.gesso.internal.geometry.MeshBuffer.requireFinite;

import dev.gesso.check.internal.LwjglVersions;
import dev.gesso.internal.geometry.FillFlags;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.TileExpander;
import dev.gesso.internal.geometry.TriangleMesh;
import dev.gesso.texture.Sprite;
import java.util.List;
import java.util.Objects;
import org.joml.Vector4f;

/**
 * Builds and edits one mesh, in its node's space: the pivot is at the origin and y is up. Triangles are drawn in the
 * order they were added, whichever way they wind.
 *
 * <p>Prefer {@link #addQuad} and the calls that add a sprite where they fit: each is stored as one or two small
 * records, written straight to off-heap memory. They mix freely with the calls on single vertices, which see a quad as
 * four vertices, clockwise from the lower left, and a sliced or tiled sprite as a quad for each cell or tile. Reading or editing a
 * vertex turns the whole mesh into vertices; {@link #addCopiesBehind} and the counts do not.
 *
 * <p>Numbers that are not finite are refused at the call. Triangles may name vertices that are added later, so their
 * indices are checked when the mesh is finished.
 */
public final class VertexHelper {
    /** The most vertices in one mesh; a quad counts as four. */
    public static final int MAX_VERTICES = MeshBuffer.MAX_VERTICES;

    /** The most triangles in one mesh. */
    public static final int MAX_TRIANGLES = MeshBuffer.MAX_TRIANGLES;

    /** The most quads that one tiled sprite becomes. */
    public static final int MAX_TILES = TileExpander.MAX_QUADS;

    private final MeshBuffer buffer;

    /** Makes an empty helper. A graphic is lent one, so this is only for a mesh that you keep or read back. */
    public VertexHelper() {
        // This is also the first thing that a Ui makes.
        LwjglVersions.ENGINE.require();
        buffer = new MeshBuffer();
    }

    /** Adds an axis-aligned quad that shows the whole texture. */
    public void addQuad(float xMin, float yMin, float xMax, float yMax, int color) {
        requireFinite(xMin, yMin, xMax, yMax);
        buffer.addQuad(xMin, yMin, xMax, yMax, 0, 0, 1, 1, color);
    }

    /** Adds an axis-aligned quad with (u0, v0) at its lower-left corner and (u1, v1) at its upper right. */
    public void addQuad(
            float xMin, float yMin, float xMax, float yMax, float u0, float v0, float u1, float v1, int color) {
        requireFinite(xMin, yMin, xMax, yMax);
        requireFinite(u0, v0, u1, v1);
        buffer.addQuad(xMin, yMin, xMax, yMax, u0, v0, u1, v1, color);
    }

    /** Adds an axis-aligned quad that shows a sprite of the graphic's main texture. */
    public void addSprite(float xMin, float yMin, float xMax, float yMax, Sprite sprite, int color) {
        requireFinite(xMin, yMin, xMax, yMax);
        if (sprite.isTrimmed()) {
            addSpritePart(xMin, yMin, xMax, yMax, sprite, 0, 0, sprite.width(), sprite.height(), color);
        } else {
            buffer.addQuad(xMin, yMin, xMax, yMax, sprite.u0(), sprite.v0(), sprite.u1(), sprite.v1(), color);
        }
    }

    /** Adds an axis-aligned quad that shows part of a sprite, given in pixels from the sprite's lower-left corner. */
    public void addSpritePart(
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
        if (!(left <= right && bottom <= top)) {
            throw new IllegalArgumentException(
                    "A part of a sprite cannot run from (%s, %s) to (%s, %s)".formatted(left, bottom, right, top));
        }
        // A trimmed sprite's clear margins are not in the texture, so the quad shrinks to leave them out.
        float fromX = Math.max(left, sprite.trimLeft());
        float fromY = Math.max(bottom, sprite.trimBottom());
        float toX = Math.min(right, sprite.width() - sprite.trimRight());
        float toY = Math.min(top, sprite.height() - sprite.trimTop());
        if (fromX <= toX && fromY <= toY) {
            addQuad(
                    SlicedSprites.inset(xMin, xMax, fromX - left, right - left),
                    SlicedSprites.inset(yMin, yMax, fromY - bottom, top - bottom),
                    SlicedSprites.inset(xMax, xMin, right - toX, right - left),
                    SlicedSprites.inset(yMax, yMin, top - toY, top - bottom),
                    sprite.u(fromX),
                    sprite.v(fromY),
                    sprite.u(toX),
                    sprite.v(toY),
                    color);
        }
    }

    /**
     * Adds a sprite of the graphic's main texture with its centre stretched and its corners not. Borders that do not fit
     * an axis shrink in proportion along it. A sprite with {@linkplain Sprite#withStretches several stretches} is a quad for each cell.
     *
     * @param unitsPerPixel the size at which one pixel of the borders is drawn
     * @param fillCenter false to draw the borders alone
     */
    public void addSlicedSprite(
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float unitsPerPixel,
            boolean fillCenter,
            int color) {
        if (sprite.hasSeveralStretches()) {
            SlicedSprites.addGrid(this, xMin, yMin, xMax, yMax, sprite, unitsPerPixel, fillCenter, color);
            return;
        }
        float scaleX = sprite.borderScaleX(unitsPerPixel, xMax - xMin);
        float scaleY = sprite.borderScaleY(unitsPerPixel, yMax - yMin);
        float left = xMin + sprite.borderLeft() * scaleX;
        float bottom = yMin + sprite.borderBottom() * scaleY;
        float right = xMax - sprite.borderRight() * scaleX;
        float top = yMax - sprite.borderTop() * scaleY;
        // Any bad argument spoils one of these.
        requireFinite(left, bottom, right, top);
        if (sprite.isTrimmed()) {
            SlicedSprites.addTrimmed(
                    buffer, xMin, yMin, xMax, yMax, left, bottom, right, top, sprite, fillCenter, color);
        } else {
            buffer.addSlice(xMin, yMin, xMax, yMax, left, bottom, right, top, sprite, fillCenter, color);
        }
    }

    /**
     * Adds a sprite of the graphic's main texture with its corners at their own size, and its edges and centre repeated from the lower
     * left. That is two records however many tiles there are, unless the sprite is trimmed or has several stretches. As vertices it is a
     * quad for each tile, and tiles that would be over {@link #MAX_TILES} grow.
     *
     * @param unitsPerPixel the size at which one pixel of the sprite is drawn
     * @param fillCenter false to draw the borders alone
     */
    public void addTiledSprite(
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float unitsPerPixel,
            boolean fillCenter,
            int color) {
        TiledSprites.add(buffer, xMin, yMin, xMax, yMax, sprite, unitsPerPixel, fillCenter, color);
    }

    /**
     * Adds part of a stretched sprite of the graphic's main texture, as a progress bar or a cooldown shows. While it is all that a mesh
     * holds, it is one record, whose amount {@code Graphic.refill} can change without a rebuild.
     *
     * @param amount how much shows, clamped to the range from 0 to 1. Under 0.001, nothing does
     */
    public void addFilledSprite(
            float xMin, float yMin, float xMax, float yMax, Sprite sprite, Fill fill, float amount, int color) {
        requireFinite(xMin, yMin, xMax, yMax);
        requireFinite(amount, 0, 0, 0);
        int flags = FillFlags.of(fill.mode, amount);
        if (sprite.isTrimmed()) {
            buffer.addFill(
                    SlicedSprites.inset(xMin, xMax, sprite.trimLeft(), sprite.width()),
                    SlicedSprites.inset(yMin, yMax, sprite.trimBottom(), sprite.height()),
                    SlicedSprites.inset(xMax, xMin, sprite.trimRight(), sprite.width()),
                    SlicedSprites.inset(yMax, yMin, sprite.trimTop(), sprite.height()),
                    sprite,
                    flags,
                    color);
        } else {
            buffer.addFill(xMin, yMin, xMax, yMax, sprite, flags, color);
        }
    }

    /**
     * Puts moved copies of all that is in the mesh behind it, the first furthest back. They keep every channel but position
     * and colour, and their vertices come before the original's.
     *
     * @param offsets an x and a y for each copy, which are multiplied by the two scales
     * @param color the colour of the copies
     * @param multiplyAlpha whether a copied vertex's alpha is multiplied by its original's, rounding down
     */
    public void addCopiesBehind(float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        if (offsets.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "Offsets take an x and a y each, but there are " + offsets.length + " numbers");
        }
        for (int i = 0; i < offsets.length; i += 2) {
            requireFinite(offsets[i] * scaleX, offsets[i + 1] * scaleY, scaleX, scaleY);
        }
        buffer.addCopies(offsets, scaleX, scaleY, color, multiplyAlpha);
    }

    /** Puts one copy behind the mesh, moved by (x, y). As a modifier's last step it takes no memory; see {@link #addOutline}. */
    public void addShadow(float x, float y, int color, boolean multiplyAlpha) {
        requireFinite(x, y, 0, 0);
        buffer.effects.addCopies(1, x, y, color, multiplyAlpha);
    }

    /**
     * Puts four copies behind the mesh, moved by (x, y), (x, -y), (-x, y) and (-x, -y), as {@link #addCopiesBehind} would. When a
     * modifier does this to quads or nine-slices and nothing follows, the copies take no memory and no upload.
     */
    public void addOutline(float x, float y, int color, boolean multiplyAlpha) {
        requireFinite(x, y, 0, 0);
        buffer.effects.addCopies(4, x, y, color, multiplyAlpha);
    }

    /**
     * Multiplies each vertex's colour by a blend of two colours along a direction, which reaches each at the furthest corner of a box.
     * When a modifier gives its node's rect as the box, and nothing follows but a shadow, an outline or a halo, the shader does this and
     * the mesh stays as compact as it was.
     */
    public void multiplyByGradient(
            float xMin, float yMin, float xMax, float yMax, float directionX, float directionY, int from, int to) {
        requireFinite(xMin, yMin, xMax, yMax);
        requireFinite(directionX, directionY, 0, 0);
        buffer.effects.addGradient(xMin, yMin, xMax, yMax, directionX, directionY, from, to);
    }

    /**
     * Does as {@link #multiplyByGradient} with a bilinear blend of a colour for each corner of the box. Where the shader does not do it, large
     * triangles are split until they follow the blend, up to 8,192 of them.
     */
    public void multiplyByCorners(
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            int bottomLeft,
            int topLeft,
            int topRight,
            int bottomRight) {
        requireFinite(xMin, yMin, xMax, yMax);
        buffer.effects.addCorners(xMin, yMin, xMax, yMax, bottomLeft, topLeft, topRight, bottomRight);
    }

    /**
     * Puts a quad behind the mesh that reaches so far beyond it, for the graphic's material to draw in. It takes no memory. A shader
     * tells it by {@code isHalo()}, and finds the mesh by {@code meshLines()}. This is for a modifier's last step: whatever follows turns the
     * halo into a clear quad like any other.
     *
     * @return false, having added nothing, outside a modifier or unless the mesh is one quad, nine-slice or linear fill
     */
    public boolean addHalo(float reach) {
        if (!(reach >= 0 && reach < Float.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("A halo's reach must be finite and not negative, not " + reach);
        }
        return buffer.effects.addHalo(reach);
    }

    /** Adds a vertex and returns its index. */
    public int addVert(float x, float y, int color, float u, float v) {
        return buffer.triangles().addVertex(x, y, u, v, color);
    }

    /** Adds a copy of a vertex and returns its index. */
    public int addVert(UIVertex vertex) {
        int index = addVert(vertex.position.x, vertex.position.y, vertex.color, vertex.uv0.x, vertex.uv0.y);
        setExtraChannels(vertex, index);
        return index;
    }

    /** Adds a triangle between the vertices with these indices. */
    public void addTriangle(int first, int second, int third) {
        buffer.triangles().addTriangle(first, second, third);
    }

    /** Adds any quadrilateral, given in order round its edge, as the triangles (a, b, c) and (c, d, a). */
    public void addUIVertexQuad(UIVertex a, UIVertex b, UIVertex c, UIVertex d) {
        int first = addVert(a);
        addVert(b);
        addVert(c);
        addVert(d);
        buffer.triangles().addQuadIndices(first);
    }

    /** Adds vertices, and triangles whose indices count from the first of those vertices. */
    public void addUIVertexStream(List<UIVertex> vertices, int... indices) {
        requireWholeTriangles(indices.length, "indices");
        int first = currentVertCount();
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] < 0 || indices[i] >= vertices.size()) {
                throw new IndexOutOfBoundsException("Triangle %d names vertex %d, but the stream has %d vertices"
                        .formatted(i / 3, indices[i], vertices.size()));
            }
        }
        addVertices(vertices);
        for (int i = 0; i < indices.length; i += 3) {
            addTriangle(first + indices[i], first + indices[i + 1], first + indices[i + 2]);
        }
    }

    /** Adds a triangle for every three vertices. */
    public void addUIVertexTriangleStream(List<UIVertex> vertices) {
        requireWholeTriangles(vertices.size(), "vertices");
        int first = currentVertCount();
        addVertices(vertices);
        for (int i = first; i < first + vertices.size(); i += 3) {
            addTriangle(i, i + 1, i + 2);
        }
    }

    /** Fills a list with three vertices for each triangle, reusing the objects that are in it. */
    public void getUIVertexStream(List<UIVertex> stream) {
        TriangleMesh mesh = buffer.triangles();
        while (stream.size() > mesh.indexCount()) {
            stream.remove(stream.size() - 1);
        }
        for (int i = 0; i < mesh.indexCount(); i++) {
            if (i == stream.size()) {
                stream.add(new UIVertex());
            }
            populateUIVertex(stream.get(i), mesh.vertexAt(i));
        }
    }

    /** Copies the vertex with an index into {@code dest}, and returns that. */
    public UIVertex populateUIVertex(UIVertex dest, int index) {
        TriangleMesh mesh = buffer.triangles();
        dest.color = mesh.color(index);
        dest.position.set(x(index), y(index), mesh.extra(index, VertexChannel.Z.index, 0));
        dest.uv0.set(u(index), v(index));
        getChannel(mesh, index, VertexChannel.UV1, dest.uv1);
        getChannel(mesh, index, VertexChannel.UV2, dest.uv2);
        getChannel(mesh, index, VertexChannel.UV3, dest.uv3);
        int normal = VertexChannel.NORMAL.index;
        dest.normal.set(mesh.extra(index, normal, 0), mesh.extra(index, normal, 1), mesh.extra(index, normal, 2));
        getChannel(mesh, index, VertexChannel.TANGENT, dest.tangent);
        return dest;
    }

    /** Replaces the vertex with an index. */
    public void setUIVertex(UIVertex vertex, int index) {
        requireFinite(vertex.position.x, vertex.position.y, vertex.uv0.x, vertex.uv0.y);
        setPosition(index, vertex.position.x, vertex.position.y);
        setUv(index, vertex.uv0.x, vertex.uv0.y);
        setColor(index, vertex.color);
        setExtraChannels(vertex, index);
    }

    /** Returns a vertex's position across. */
    public float x(int vertex) {
        return buffer.triangles().coordinate(vertex, TriangleMesh.X);
    }

    /** Returns a vertex's position up. */
    public float y(int vertex) {
        return buffer.triangles().coordinate(vertex, TriangleMesh.Y);
    }

    /** Returns a vertex's first texture coordinate. */
    public float u(int vertex) {
        return buffer.triangles().coordinate(vertex, TriangleMesh.U);
    }

    /** Returns a vertex's second texture coordinate. */
    public float v(int vertex) {
        return buffer.triangles().coordinate(vertex, TriangleMesh.V);
    }

    /** Returns a vertex's colour, {@code 0xRRGGBBAA}. */
    public int color(int vertex) {
        return buffer.triangles().color(vertex);
    }

    /** Moves a vertex, in the node's own space. */
    public void setPosition(int vertex, float x, float y) {
        buffer.triangles().setCoordinates(vertex, TriangleMesh.X, x, y);
    }

    /** Sets where a vertex samples the main texture; (0, 0) is its lower-left corner. */
    public void setUv(int vertex, float u, float v) {
        buffer.triangles().setCoordinates(vertex, TriangleMesh.U, u, v);
    }

    /** Sets a vertex's colour, {@code 0xRRGGBBAA}. */
    public void setColor(int vertex, int color) {
        buffer.triangles().setColor(vertex, color);
    }

    /** Sets a vertex's data in a channel, which takes as many of the four numbers as it has components. */
    public void setChannel(int vertex, VertexChannel channel, float x, float y, float z, float w) {
        buffer.triangles().setExtra(vertex, channel.index, x, y, z, w);
    }

    /** Returns the vertex at a position in the list of indices, which has three for each triangle. */
    public int index(int position) {
        return buffer.triangles().vertexAt(Objects.checkIndex(position, currentIndexCount()));
    }

    /** Sets {@code dest} to the vertices' (xMin, yMin, xMax, yMax), or to zeros if there are none, and returns it. */
    public Vector4f bounds(Vector4f dest) {
        if (currentVertCount() == 0) {
            return dest.zero();
        }
        dest.set(x(0), y(0), x(0), y(0));
        for (int i = 1; i < currentVertCount(); i++) {
            dest.set(Math.min(dest.x, x(i)), Math.min(dest.y, y(i)), Math.max(dest.z, x(i)), Math.max(dest.w, y(i)));
        }
        return dest;
    }

    /** Splits every triangle into four, for an effect that bends or shades the mesh. The picture stays the same. */
    public void subdivide() {
        buffer.triangles().subdivide();
    }

    /** Returns the number of vertices, counting those of quads and nine-slices. */
    public int currentVertCount() {
        return buffer.vertexCount();
    }

    /** Returns three times the number of triangles. */
    public int currentIndexCount() {
        return buffer.indexCount();
    }

    /** Removes everything. */
    public void clear() {
        buffer.clear();
    }

    /** Returns the object through which the engine stores this mesh. It is of no use to a program, and is not API. */
    public Object storage() {
        return buffer;
    }

    private void addVertices(List<UIVertex> vertices) {
        for (int i = 0; i < vertices.size(); i++) {
            addVert(vertices.get(i));
        }
    }

    private void setExtraChannels(UIVertex vertex, int index) {
        setChannel(index, VertexChannel.Z, vertex.position.z, 0, 0, 0);
        setChannel(index, VertexChannel.UV1, vertex.uv1);
        setChannel(index, VertexChannel.UV2, vertex.uv2);
        setChannel(index, VertexChannel.UV3, vertex.uv3);
        setChannel(index, VertexChannel.NORMAL, vertex.normal.x, vertex.normal.y, vertex.normal.z, 0);
        setChannel(index, VertexChannel.TANGENT, vertex.tangent);
    }

    private void setChannel(int vertex, VertexChannel channel, Vector4f value) {
        setChannel(vertex, channel, value.x, value.y, value.z, value.w);
    }

    private static void getChannel(TriangleMesh mesh, int index, VertexChannel channel, Vector4f dest) {
        int at = channel.index;
        dest.set(
                mesh.extra(index, at, 0), mesh.extra(index, at, 1), mesh.extra(index, at, 2), mesh.extra(index, at, 3));
    }

    private static void requireWholeTriangles(int count, String what) {
        if (count % 3 != 0) {
            throw new IllegalArgumentException("Triangles take three " + what + " each, but there are " + count);
        }
    }
}
