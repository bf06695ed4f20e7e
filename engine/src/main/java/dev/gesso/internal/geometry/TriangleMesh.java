package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.PAIR_WORDS;
import static dev.gesso.frame.DrawFormat.VERTEX_WORDS;

import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;
import java.util.Objects;

/**
 * A general indexed mesh while it is being built. It holds every channel, so that modifiers can read what came before
 * them; packing keeps only those that are both used and enabled.
 */
public final class TriangleMesh {
    // The words of a vertex that hold its coordinates.
    public static final int X = 0;
    public static final int Y = 1;
    public static final int U = 2;
    public static final int V = 3;

    /** Where each extra channel starts among a vertex's extra floats, and where the last ends. */
    private static final int[] CHANNEL_STARTS = {0, 1, 5, 9, 13, 16, 20};

    private static final int CHANNEL_COUNT = CHANNEL_STARTS.length - 1;
    private static final int EXTRA_FLOATS = CHANNEL_STARTS[CHANNEL_COUNT];
    private static final int COLOR_WORD = 4;

    private final IntList indices = new IntList();
    private final IntList pairs = new IntList();
    private final IntList unsplit = new IntList();
    private int[] vertices = new int[0];
    private float[] extras = new float[0];
    private int vertexCount;
    private int usedChannels;

    /** How many vertices have their extra floats written or zeroed. Most meshes never touch them. */
    private int extraCount;

    TriangleMesh() {}

    public int vertexCount() {
        return vertexCount;
    }

    public int indexCount() {
        return indices.size();
    }

    /** Returns the vertex that an index names, which must exist by now. */
    public int vertexAt(int position) {
        int index = indices.get(position);
        if (index < 0 || index >= vertexCount) {
            throw new IndexOutOfBoundsException("Triangle %d names vertex %d, but the mesh has %d vertices"
                    .formatted(position / 3, index, vertexCount));
        }
        return index;
    }

    /** Adds a vertex and returns its index. */
    public int addVertex(float x, float y, float u, float v, int color) {
        MeshBuffer.requireFinite(x, y, u, v);
        MeshBuffer.requireVertexCount(vertexCount + 1, MeshBuffer.MAX_VERTICES);
        if (vertices.length == vertexCount * VERTEX_WORDS) {
            vertices = Arrays.copyOf(vertices, Math.max(64, vertexCount * 2) * VERTEX_WORDS);
        }
        int at = vertexCount * VERTEX_WORDS;
        vertices[at + X] = Float.floatToRawIntBits(x);
        vertices[at + Y] = Float.floatToRawIntBits(y);
        vertices[at + U] = Float.floatToRawIntBits(u);
        vertices[at + V] = Float.floatToRawIntBits(v);
        vertices[at + COLOR_WORD] = color;
        return vertexCount++;
    }

    /** Sets the position, from word {@link #X}, or the texture coordinates, from {@link #U}. */
    public void setCoordinates(int vertex, int word, float first, float second) {
        MeshBuffer.requireFinite(first, second, 0, 0);
        vertices[start(vertex) + word] = Float.floatToRawIntBits(first);
        vertices[start(vertex) + word + 1] = Float.floatToRawIntBits(second);
    }

    public void setColor(int vertex, int color) {
        vertices[start(vertex) + COLOR_WORD] = color;
    }

    public float coordinate(int vertex, int word) {
        return Float.intBitsToFloat(vertices[start(vertex) + word]);
    }

    public int color(int vertex) {
        return vertices[start(vertex) + COLOR_WORD];
    }

    /** Returns one component of an extra channel. */
    public float extra(int vertex, int channel, int component) {
        return vertex < extraCount ? extras[vertex * EXTRA_FLOATS + CHANNEL_STARTS[channel] + component] : 0;
    }

    /** Sets an extra channel, which takes as many of the four values as it has components. */
    public void setExtra(int vertex, int channel, float x, float y, float z, float w) {
        Objects.checkIndex(vertex, vertexCount);
        boolean zero = x == 0 && y == 0 && z == 0 && w == 0;
        if (zero && vertex >= extraCount) {
            return;
        }
        MeshBuffer.requireFinite(x, y, z, w);
        usedChannels |= zero ? 0 : 1 << channel;
        int at = reserveExtras(vertex) + CHANNEL_STARTS[channel];
        for (int i = 0; i < width(channel); i++) {
            extras[at + i] = i == 0 ? x : i == 1 ? y : i == 2 ? z : w;
        }
    }

    public void addTriangle(int first, int second, int third) {
        if (indices.size() == MeshBuffer.MAX_TRIANGLES * 3) {
            throw new IllegalStateException("A mesh holds at most " + MeshBuffer.MAX_TRIANGLES + " triangles");
        }
        indices.add(first);
        indices.add(second);
        indices.add(third);
    }

    /** Adds the two triangles of the four vertices from {@code first} on. */
    public void addQuadIndices(int first) {
        addTriangle(first, first + 1, first + 2);
        addTriangle(first + 2, first + 3, first);
    }

    /** Adds an axis-aligned quad, clockwise from its lower left. */
    void addQuad(float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        int first = addVertex(x0, y0, u0, v0, color);
        addVertex(x0, y1, u0, v1, color);
        addVertex(x1, y1, u1, v1, color);
        addVertex(x1, y0, u1, v0, color);
        addQuadIndices(first);
    }

    /**
     * Adds the vertex {@code a + towardsB * (b - a) + towardsC * (c - a)}, inside their triangle or not, and
     * returns its index. Of the colour only the alpha is blended.
     */
    int addInPlane(int a, int b, int c, float towardsB, float towardsC) {
        float alpha = blend(color(a) & 0xFF, color(b) & 0xFF, color(c) & 0xFF, towardsB, towardsC);
        int added = addVertex(0, 0, 0, 0, (color(a) & ~0xFF) | Math.max(0, Math.min(Math.round(alpha), 0xFF)));
        for (int word = X; word <= V; word++) {
            float value = blend(coordinate(a, word), coordinate(b, word), coordinate(c, word), towardsB, towardsC);
            vertices[start(added) + word] = Float.floatToRawIntBits(value);
        }
        if (usedChannels != 0) {
            int at = reserveExtras(added);
            for (int i = 0; i < EXTRA_FLOATS; i++) {
                extras[at + i] = blend(extra(a, 0, i), extra(b, 0, i), extra(c, 0, i), towardsB, towardsC);
            }
        }
        return added;
    }

    private static float blend(float a, float b, float c, float towardsB, float towardsC) {
        return a + (b - a) * towardsB + (c - a) * towardsC;
    }

    /** Splits each triangle into four at the middles of its edges, keeping the order. */
    public void subdivide() {
        unsplit.copyFrom(indices);
        indices.clear();
        for (int at = 0; at < unsplit.size(); at += 3) {
            int a = unsplit.get(at);
            int b = unsplit.get(at + 1);
            int c = unsplit.get(at + 2);
            int ab = addBetween(a, b);
            int bc = addBetween(b, c);
            int ca = addBetween(c, a);
            addTriangle(a, ab, ca);
            addTriangle(ca, ab, bc);
            addTriangle(ab, b, bc);
            addTriangle(ca, bc, c);
        }
    }

    void drawLastQuadFirst() {
        unsplit.copyFrom(indices);
        for (int at = 0; at < unsplit.size(); at++) {
            indices.set((at + 6) % unsplit.size(), unsplit.get(at));
        }
    }

    /** Appends the whole mesh to itself so many times. */
    void repeat(int times) {
        int count = vertexCount;
        int indexCount = indices.size();
        for (int copy = 1; copy <= times; copy++) {
            for (int at = 0, first = copy * count; at < indexCount; at += 3) {
                addTriangle(first + vertexAt(at), first + vertexAt(at + 1), first + vertexAt(at + 2));
            }
            for (int vertex = 0; vertex < count; vertex++) {
                addBetween(vertex, vertex);
            }
        }
    }

    void clear() {
        indices.clear();
        vertexCount = 0;
        extraCount = 0;
        usedChannels = 0;
    }

    int usedChannels() {
        return usedChannels;
    }

    /** Checks the indices, joins neighbours that share an edge into pairs, and returns how many pairs there are. */
    int pairUp() {
        pairs.clear();
        for (int at = 0; at < indices.size(); at += 3) {
            if (at + 3 < indices.size() && addSharedPair(at, at + 3)) {
                at += 3;
            } else {
                addPair(vertexAt(at), vertexAt(at + 1), vertexAt(at + 2), vertexAt(at));
            }
        }
        return pairs.size() / PAIR_WORDS;
    }

    /** Returns the size of what {@link #pack} writes. */
    int packedWords(int channels) {
        return pairs.size() + vertexCount * stride(channels);
    }

    /** Writes the pairs that {@link #pairUp} found, then the vertices. */
    void pack(Memory.Extent slot, long address, int channels) {
        int stride = stride(channels);
        long at = address;
        for (int corner = 0; corner < pairs.size(); corner++, at += 4) {
            int pairStart = corner & -PAIR_WORDS;
            Memory.putInt(slot, at, pairs.size() - pairStart + pairs.get(corner) * stride);
        }
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            for (int word = 0; word < VERTEX_WORDS; word++, at += 4) {
                Memory.putInt(slot, at, vertices[vertex * VERTEX_WORDS + word]);
            }
            for (int left = channels; left != 0; left &= left - 1) {
                int channel = Integer.numberOfTrailingZeros(left);
                for (int component = 0; component < width(channel); component++, at += 4) {
                    Memory.putFloat(slot, at, extra(vertex, channel, component));
                }
            }
        }
    }

    /** Returns the address of a corner's vertex in a packed mesh. Corners are counted through all the pairs. */
    static long packedVertex(Memory.Extent slot, long mesh, int corner) {
        return mesh + 4L * ((corner & -PAIR_WORDS) + Memory.getInt(slot, mesh + 4L * corner));
    }

    /** Reads back, into an empty mesh, what {@link #pack} wrote. */
    void unpack(Memory.Extent slot, long address, int pairCount, int packedVertices, int channels) {
        assert vertexCount == 0;
        int pairWords = pairCount * PAIR_WORDS;
        int vertexBytes = 4 * stride(channels);
        long at = address + pairWords * 4L;
        for (int word = 0; word < pairWords; word += PAIR_WORDS) {
            int first = (int) (packedVertex(slot, address, word) - at) / vertexBytes;
            int second = (int) (packedVertex(slot, address, word + 1) - at) / vertexBytes;
            int third = (int) (packedVertex(slot, address, word + 2) - at) / vertexBytes;
            int fourth = (int) (packedVertex(slot, address, word + 3) - at) / vertexBytes;
            addTriangle(first, second, third);
            if (fourth != first) {
                addTriangle(third, fourth, first);
            }
        }
        for (int vertex = 0; vertex < packedVertices; vertex++) {
            addVertex(
                    Memory.getFloat(slot, at),
                    Memory.getFloat(slot, at + 4),
                    Memory.getFloat(slot, at + 8),
                    Memory.getFloat(slot, at + 12),
                    Memory.getInt(slot, at + 16));
            at += VERTEX_WORDS * 4L;
            for (int left = channels; left != 0; left &= left - 1) {
                int channel = Integer.numberOfTrailingZeros(left);
                int start = reserveExtras(vertex) + CHANNEL_STARTS[channel];
                for (int component = 0; component < width(channel); component++, at += 4) {
                    extras[start + component] = Memory.getFloat(slot, at);
                }
            }
        }
        usedChannels = channels;
    }

    /** Looks for triangles (a, b, c) and (c, d, a), whichever corner each is listed from. */
    private boolean addSharedPair(int first, int second) {
        for (int i = 0; i < 3; i++) {
            int a = vertexAt(first + i);
            int c = vertexAt(first + (i + 2) % 3);
            for (int j = 0; j < 3; j++) {
                if (indices.get(second + j) == c && indices.get(second + (j + 2) % 3) == a) {
                    addPair(a, vertexAt(first + (i + 1) % 3), c, vertexAt(second + (j + 1) % 3));
                    return true;
                }
            }
        }
        return false;
    }

    /** Adds a vertex halfway between two others in every channel, and returns its index. */
    private int addBetween(int a, int b) {
        // The mean of each byte, rounded up, with no carry between them.
        int color = (color(a) | color(b)) - (((color(a) ^ color(b)) & 0xFEFEFEFE) >>> 1);
        int added = addVertex(mean(a, b, X), mean(a, b, Y), mean(a, b, U), mean(a, b, V), color);
        if (Math.min(a, b) < extraCount) {
            int at = reserveExtras(added);
            for (int i = 0; i < EXTRA_FLOATS; i++) {
                extras[at + i] = (extras[a * EXTRA_FLOATS + i] + extras[b * EXTRA_FLOATS + i]) / 2;
            }
        }
        return added;
    }

    private float mean(int a, int b, int word) {
        return (coordinate(a, word) + coordinate(b, word)) / 2;
    }

    private int start(int vertex) {
        return Objects.checkIndex(vertex, vertexCount) * VERTEX_WORDS;
    }

    private void addPair(int a, int b, int c, int d) {
        pairs.add(a);
        pairs.add(b);
        pairs.add(c);
        pairs.add(d);
    }

    /** Makes sure that a vertex has extra floats, and returns where they start. */
    private int reserveExtras(int vertex) {
        if (vertex >= extraCount) {
            int end = (vertex + 1) * EXTRA_FLOATS;
            if (extras.length < end) {
                extras = Arrays.copyOf(extras, vertices.length / VERTEX_WORDS * EXTRA_FLOATS);
            }
            Arrays.fill(extras, extraCount * EXTRA_FLOATS, end, 0);
            extraCount = vertex + 1;
        }
        return vertex * EXTRA_FLOATS;
    }

    private static int width(int channel) {
        return CHANNEL_STARTS[channel + 1] - CHANNEL_STARTS[channel];
    }

    private static int stride(int channels) {
        int words = VERTEX_WORDS;
        for (int left = channels; left != 0; left &= left - 1) {
            words += width(Integer.numberOfTrailingZeros(left));
        }
        return words;
    }
}
