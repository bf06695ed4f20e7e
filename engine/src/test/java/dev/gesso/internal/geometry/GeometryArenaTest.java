package dev.gesso.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GeometryArenaTest {
    private static final int ELEMENTS = 600;

    private final MeshBuffer lent = new MeshBuffer();
    private final List<Integer> changed = new ArrayList<>();
    private final GeometryArena arena = new GeometryArena(lent, (element, shape, first) -> changed.add(element));

    /** Elements 0 to 2 have two quads each, side by side. */
    @BeforeEach
    void fill() {
        arena.ensureElements(ELEMENTS);
        for (int element = 0; element < 3; element++) {
            rebuild(element, 2);
        }
        changed.clear();
        arena.records.dirty.clear();
    }

    @Test
    void aMeshOfTheSameShapeIsKeptInPlace() {
        assertThat(rebuild(2, 2)).isTrue();
        assertThat(rebuild(0, 2)).isTrue();
        assertThat(changed).isEmpty();

        arena.markRuns();
        List<Integer> runs = new ArrayList<>();
        arena.records.dirty.drain(0, (start, end) -> runs.addAll(List.of(start, end)));
        assertThat(runs).containsExactly(0, 2, 4, 6);
    }

    @Test
    void aSmallerMeshKeepsItsSlot() {
        assertThat(rebuild(1, 1)).isFalse();
        assertThat(arena.firstRecord(1)).isEqualTo(2);
        assertThat(MeshShape.entries(arena.shape(1))).isEqualTo(1);
        assertThat(changed).containsExactly(1);
    }

    @Test
    void aLargerMeshMovesAndLeavesItsSlotToTheNext() {
        rebuild(1, 5);
        assertThat(arena.firstRecord(1)).isEqualTo(6);
        assertThat(arena.usedRecords()).isEqualTo(2 + 6 + 2);
        assertEdges(1, 0, 1, 5, 2);
        assertEdges(2, 0, 2, 2, 3);

        rebuild(3, 2);
        assertThat(arena.firstRecord(3)).isEqualTo(2);
    }

    @Test
    void aWidenedMeshGrowsWithinItsSlot() {
        rebuild(1, 5);
        arena.open(lent, 1);
        arena.widen(lent, 1);
        addQuads(lent, 1, 6);
        assertThat(lent.isOutOfArena()).isFalse();
        addQuads(lent, 1, 1);
        assertThat(lent.isOutOfArena()).isTrue();
    }

    @Test
    void anArenaThatIsMostlyFreeIsCompactedInsteadOfGrown() {
        int capacity = arena.records.capacity();
        for (int element = 3; arena.records.size() < capacity; element++) {
            rebuild(element, 1);
        }
        for (int element = 0; element < ELEMENTS; element++) {
            if (element != 400) {
                arena.clear(element);
            }
        }
        rebuild(0, 3);
        assertThat(arena.records.capacity()).isEqualTo(capacity);
        assertThat(arena.records.size()).isEqualTo(4);
        assertEdges(400, 0, 400, 1, 401);
    }

    @Test
    void trianglesComeBackWithOnlyTheEnabledChannels() {
        MeshBuffer mesh = new MeshBuffer();
        addQuads(mesh, 7, 1);
        TriangleMesh triangles = mesh.triangles();
        triangles.addTriangle(0, 1, triangles.addVertex(-3, 0, 0.25f, 0.5f, 5));
        triangles.setExtra(4, 0, 9, 0, 0, 0);
        triangles.setExtra(4, 1, 1, 2, 3, 4);
        assertThat(arena.store(1, mesh, 0b10)).isEqualTo(0b01);
        assertEdges(1, -3, 0, 1, 8);

        MeshBuffer copy = new MeshBuffer();
        arena.load(1, copy);
        assertThat(copy.indexCount()).isEqualTo(9);
        assertThat(copy.triangles().vertexAt(8)).isEqualTo(4);
        assertThat(copy.triangles().extra(4, 0, 0)).isZero();
        assertThat(copy.triangles().extra(4, 1, 3)).isEqualTo(4);
    }

    @Test
    void theUvOfEachPrimitiveIsVisited() {
        MeshBuffer mesh = new MeshBuffer();
        mesh.addQuad(0, 0, 1, 1, 2, 3, 4, 5, -1);
        mesh.addQuad(0, 0, 1, 1, 6, 7, 8, 9, -1);
        arena.store(0, mesh, 0);
        mesh.triangles();
        arena.store(1, mesh, 0);
        for (int element = 0; element < 2; element++) {
            List<Float> uvs = new ArrayList<>();
            arena.visitUvs(element, (u, v) -> uvs.addAll(List.of(u, v)));
            assertThat(uvs).containsExactly(2f, 3f, 6f, 7f);
        }
    }

    @Test
    void deferredCopiesTakeNoRecordsButCountInTheBoxAndComeBack() {
        Elements elements = new Elements();
        StoredEffects meshEffects = new StoredEffects(elements, new Parameters(), arena);
        int element = elements.allocate();
        arena.open(lent, element);
        addQuads(lent, 0, 2);
        lent.effects.defer(0, 0, 1, 1);
        lent.effects.addCopies(4, 10, 20, 0xFF, false);
        assertThat(lent.effects.stopDeferring()).isTrue();
        assertThat(arena.hasEffectsOf(element, lent)).isFalse();
        arena.store(element, lent, 0);
        meshEffects.set(element, lent);
        assertThat(MeshShape.entries(arena.shape(element))).isEqualTo(10);
        assertThat(arena.usedRecords()).isEqualTo(6);

        Bounds box = new Bounds();
        meshEffects.measure(element, box);
        assertThat(box.isSame(new Bounds(-10, -20, 12, 21))).isTrue();
        MeshBuffer copy = new MeshBuffer();
        meshEffects.load(element, copy);
        assertThat(copy.vertexCount()).isEqualTo(40);
    }

    @Test
    void aWriteIntoTheNextSlotIsRefused() {
        arena.open(lent, 1);
        lent.limit += MeshShape.RECORD_BYTES;
        assertThatThrownBy(() -> addQuads(lent, 1, 3))
                .hasMessage("Record 2 is outside the slot of element 1 in the table GEOMETRY, whose size is 2");
        assertEdges(2, 0, 2, 2, 3);
    }

    @Test
    void aWriteToWhereTheArenaWasBeforeItGrewIsRefused() {
        arena.open(lent, 1);
        arena.records.append(arena.records.capacity());
        assertThatThrownBy(() -> addQuads(lent, 1, 1))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageContaining("the slot of element 1");
    }

    @Test
    void aWriteToAFreedSlotIsRefused() {
        arena.open(lent, 1);
        // Hides the open mesh from the arena, which would move it out.
        lent.close();
        arena.clear(1);
        lent.form = MeshShape.QUADS;
        assertThatThrownBy(() -> addQuads(lent, 1, 1)).hasMessageEndingWith("whose size is 0");
    }

    @Test
    void aDamagedOffsetToAVertexIsRefused() {
        MeshBuffer mesh = new MeshBuffer();
        addQuads(mesh, 0, 1);
        mesh.triangles();
        arena.store(1, mesh, 0);
        arena.records.setInt(arena.firstRecord(1), 0, -10);
        assertThatThrownBy(() -> arena.measure(1, new Bounds()))
                .hasMessageStartingWith("Record -1 is outside the slot of element 1");
    }

    /** Returns whether the mesh was kept in place. */
    private boolean rebuild(int element, int quads) {
        arena.open(lent, element);
        addQuads(lent, element, quads);
        boolean kept = arena.keepInPlace(lent);
        if (!kept) {
            arena.store(element, lent, 0);
        }
        lent.close();
        return kept;
    }

    /** Adds a row of unit squares. */
    private static void addQuads(MeshBuffer mesh, float y, int count) {
        for (int x = 0; x < count; x++) {
            mesh.addQuad(x, y, x + 1, y + 1, 0, 0, 1, 1, -1);
        }
    }

    private void assertEdges(int element, float... edges) {
        Bounds box = new Bounds();
        arena.measure(element, box);
        assertThat(new float[] {box.xMin, box.yMin, box.xMax, box.yMax}).containsExactly(edges);
    }
}
