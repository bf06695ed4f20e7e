package dev.gesso.internal;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.KIND_NONE;
import static dev.gesso.frame.DrawFormat.NO_SPACE;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.RadialCut;
import dev.gesso.internal.geometry.StoredEffects;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;

/** The packages from {@code paint} down, put together for tests of those and of the ones just above. */
public final class DrawParts {
    public final Elements elements = new Elements();
    public final Spaces spaces = new Spaces();
    public final Parameters parameters = new Parameters();
    public final DrawOrder order = new DrawOrder();
    public final TextureCache textures = new TextureCache();
    public final GeometryArena geometry = new GeometryArena(new MeshBuffer(), order);
    public final Paints paints = new Paints(
            elements, parameters, order, geometry, new StoredEffects(elements, parameters, geometry), textures);
    public final int rootSpace = addSpace(NO_SPACE);

    public int addSpace(int parent) {
        int space = spaces.allocate();
        spaces.setTransform(space, new Matrix4x3f(), parent);
        return space;
    }

    /** Returns a new element in the root space, whose mesh is a square from its position up and to the right. */
    public int addSquare(float x, float y, float size) {
        int element = elements.allocate();
        geometry.ensureElements(elements.records.capacity());
        order.ensureElements(elements.records.capacity());
        elements.bases.set(element, 1, 0, 0, 1, 1);
        elements.setSpace(element, rootSpace, false);
        elements.setIgnoresClips(element, false);
        elements.positions.set(element, x, y);
        geometry.store(element, square(size, 0, 0, 1, 1), 0);
        return element;
    }

    public static MeshBuffer square(float size, float u0, float v0, float u1, float v1) {
        MeshBuffer mesh = new MeshBuffer();
        mesh.addQuad(0, 0, size, size, u0, v0, u1, v1, -1);
        return mesh;
    }

    public static RadialCut diagonalCut() {
        RadialCut cut = new RadialCut();
        cut.hub.set(0);
        cut.corner.set(1);
        cut.rayX = 1;
        cut.rayY = 1;
        return cut;
    }

    public static Texture white(int width, int height) {
        return Texture.generate(width, height, (x, y) -> -1);
    }

    /** Forgets what has changed in the tables that say where elements are, as making a packet does. */
    public void clearDirtyBits() {
        for (RecordTable table :
                List.of(elements.records, elements.positions, elements.bases, spaces.records, geometry.records)) {
            table.dirty.clear();
        }
    }

    /** Returns the element of each entry from one position of the draw order to another, leaving slack out. */
    public List<Integer> elementsBetween(RecordTable blocks, int start, int end) {
        return IntStream.range(start, end)
                .map(position -> blocks.getInt(position / BLOCK_ENTRIES, 0) * BLOCK_ENTRIES + position % BLOCK_ENTRIES)
                .filter(entry -> order.records.getInt(entry, 1) != KIND_NONE)
                .mapToObj(entry -> order.records.getInt(entry, 0) % Elements.MAX_COUNT)
                .toList();
    }
}
