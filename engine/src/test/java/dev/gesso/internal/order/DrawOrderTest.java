package dev.gesso.internal.order;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.COPY_OUTLINE;
import static dev.gesso.frame.DrawFormat.COPY_SHADOW;
import static dev.gesso.frame.DrawFormat.COPY_SHIFT;
import static dev.gesso.frame.DrawFormat.FEATURE_TEXT;
import static dev.gesso.frame.DrawFormat.KIND_NONE;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;
import static dev.gesso.frame.DrawFormat.OFFSET_SHIFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.MeshShape;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawOrderTest {
    private static final int ELEMENTS = 600;
    private static final int TEXT = PipelineState.of(0, NO_IMAGE, FEATURE_TEXT);

    /** What one entry draws: an element's quad, counted in records of the arena, as itself or as one of its copies. */
    private record Entry(int element, int copy, int record) {}

    private final DrawOrder order = new DrawOrder();
    private final Layer layer = new Layer();

    DrawOrderTest() {
        order.ensureElements(ELEMENTS);
    }

    @Test
    void anElementHasAnEntryForEachQuadUnlessItIsCulled() {
        append(3);
        setQuads(1, 2, 50);
        order.setCulled(2, true);
        order.flush();

        assertThat(entries(layer)).containsExactly(new Entry(0, 0, 0), new Entry(1, 0, 50), new Entry(1, 0, 51));
        assertThat(order.contains(2)).isTrue();
        assertThat(order.flush()).isFalse();
    }

    @Test
    void removingOneOfManyLikeElementsWritesOneEntryAndLeavesTheBatches() {
        append(64);

        order.remove(10);
        assertThat(order.records.dirty.count()).isEqualTo(1);
        order.insertAfter(9, 10);

        assertThat(order.records.dirty.count()).isEqualTo(1);
        assertThat(order.hasChanges()).isFalse();
        assertThat(entries(layer)).extracting(Entry::element).isSorted().hasSize(64);
    }

    @Test
    void aTextThatShrinksALittleKeepsItsRoom() {
        order.setState(0, TEXT);
        append(2);
        setQuads(0, 10, 100);
        settle();

        setQuads(0, 8, 100);
        assertThat(order.hasChanges()).isFalse();
        assertThat(order.records.dirty.count()).isEqualTo(2);
        assertThat(entries(layer)).hasSize(9);

        setQuads(0, 2, 100);
        assertThat(order.flush()).as("most of the room would be slack").isTrue();
        assertThat(firstChunk().entryCount).isEqualTo(3);
    }

    @Test
    void aTextsShadowIsListedBeforeIt() {
        order.setState(0, TEXT);
        order.setUnderlays(0, 1 << COPY_SHADOW);
        append(1);

        assertThat(entries(layer)).containsExactly(new Entry(0, COPY_SHADOW, 0), new Entry(0, 0, 0));
    }

    @Test
    void aRunEndsWhereStatesCannotShareABatch() {
        order.setState(1, PipelineState.of(0, 7, 0));
        order.setState(2, PipelineState.of(0, 8, 0));
        append(4);

        IntList runs = firstChunk().runs;
        assertThat(IntStream.range(0, runs.size()).map(runs::get))
                .containsExactly(PipelineState.of(0, 7, 0), 2, PipelineState.of(0, 8, 0), 4);
    }

    @Test
    void aLargeMeshGetsAChunkOfItsOwnAndSmallChunksMerge() {
        append(8);
        setQuads(3, 2000, 100);
        order.flush();
        assertThat(drawnChunks(layer))
                .filteredOn(chunk -> chunk.entryCount >= 2000)
                .extracting(Chunk::count)
                .containsExactly(1);

        setQuads(3, 1, 3);
        order.flush();
        assertThat(drawnChunks(layer)).extracting(Chunk::count).containsExactly(8);
    }

    @Test
    void masksAreListedEvenIfCulled() {
        append(3);
        order.setCulled(2, true);

        assertThat(entries(order.writeMasks(listOf(2, 0))))
                .extracting(Entry::element)
                .containsExactly(2, 0);
    }

    @Test
    void whileEntriesAreReorderedEveryEditIsReported() {
        append(64);
        order.writeReordered(listOf(1, 0));
        order.remove(10);
        assertThat(order.flush()).isTrue();

        order.writeReordered(listOf());
        order.remove(11);
        assertThat(order.flush()).isFalse();
    }

    @Test
    void anElementCannotBeInsertedTwice() {
        append(2);

        assertThatThrownBy(() -> order.insertAfter(0, 1)).hasMessage("Element 1 is in the order already");
    }

    /** Even seeds keep all elements alike, which is when single entries are patched. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4, 5})
    void afterRandomEditsTheEntriesAreThoseOfAPlainList(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Layer> layers = List.of(layer, new Layer());
        List<List<Integer>> lists = List.of(new ArrayList<>(), new ArrayList<>());
        int[] quads = new int[ELEMENTS];
        boolean[] culled = new boolean[ELEMENTS];
        boolean[] outlined = new boolean[ELEMENTS];
        for (int element = 0; element < ELEMENTS; element++) {
            quads[element] = 1;
            setQuads(element, 1, element);
            order.setState(element, seed % 2 == 1 && element % 3 == 0 ? TEXT : 0);
        }
        for (int round = 0; round < 200; round++) {
            for (int edits = 1 + random.nextInt(round % 4 == 0 ? 200 : 3); edits > 0; edits--) {
                int element = random.nextInt(ELEMENTS);
                int which = element % 5 == 0 ? 1 : 0;
                List<Integer> list = lists.get(which);
                int edit = random.nextInt(seed % 2 == 0 ? 1 : 5);
                if (edit == 1 || edit == 2) {
                    quads[element] = random.nextInt(random.nextInt(60) == 0 ? 700 : 6);
                    setQuads(element, quads[element], element);
                } else if (edit == 3) {
                    culled[element] = random.nextInt(3) == 0;
                    order.setCulled(element, culled[element]);
                } else if (edit == 4 && element % 3 == 0) {
                    outlined[element] = random.nextBoolean();
                    order.setUnderlays(element, outlined[element] ? 1 << COPY_OUTLINE : 0);
                } else if (list.remove((Integer) element)) {
                    order.remove(element);
                } else {
                    int index = random.nextBoolean() ? list.size() : random.nextInt(list.size() + 1);
                    list.add(index, element);
                    if (index == 0) {
                        order.insertAfter(layers.get(which).head, element);
                    } else {
                        order.insertAfter(list.get(index - 1), element);
                    }
                }
            }
            order.flush();

            for (int which = 0; which < 2; which++) {
                List<Entry> expected = new ArrayList<>();
                for (int element : lists.get(which)) {
                    for (int copy : outlined[element] ? List.of(COPY_OUTLINE, 0) : List.of(0)) {
                        for (int quad = 0; quad < quads[element] && !culled[element]; quad++) {
                            expected.add(new Entry(element, copy, element + quad));
                        }
                    }
                }
                assertThat(entries(layers.get(which))).as("round %d", round).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void afterRandomEditsToManyLayersTheSegmentsListWhatAFullWalkDoes(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Layer> layers = Stream.generate(Layer::new).limit(ELEMENTS / 2).toList();
        List<Layer> drawn = new ArrayList<>();
        for (int round = 0; round < 1000; round++) {
            long visited = order.segments.visitedChunks();
            int edits = round == 0 ? 4000 : 1 + random.nextInt(3);
            for (int edit = 0; edit < edits; edit++) {
                int element = random.nextInt(ELEMENTS);
                Layer edited = layers.get(element / 2);
                switch (random.nextInt(6)) {
                    case 0 -> {
                        drawn.remove(edited);
                        int index = random.nextInt(drawn.size() + 1);
                        order.segments.move(index == 0 ? null : drawn.get(index - 1), edited);
                        drawn.add(index, edited);
                    }
                    case 1 -> {
                        if (random.nextInt(4) == 0 && drawn.remove(edited)) {
                            order.segments.remove(edited);
                        }
                    }
                    case 2 -> order.setHidden(edited, random.nextInt(4) == 0);
                    case 3 -> setQuads(element, random.nextInt(100), element);
                    case 4 -> order.remove(element);
                    default -> {
                        order.remove(element);
                        order.insertAfter(edited.head, element);
                    }
                }
            }
            order.flush();

            assertThat(order.segments.list().stream().flatMap(segment -> streamOf(segment.blocks)))
                    .containsExactlyElementsOf(drawn.stream()
                            .filter(each -> !each.head.skips)
                            .flatMap(each -> drawnChunks(each).stream())
                            .flatMap(chunk -> streamOf(chunk.blocks))
                            .toList());
            assertThat(order.segments.visitedChunks() - visited).isLessThanOrEqualTo(edits * 5L * Segment.CAPACITY);
        }
    }

    private static Stream<Integer> streamOf(IntList list) {
        return IntStream.range(0, list.size()).mapToObj(list::get);
    }

    /** Puts the first elements in the layer, with one quad each. */
    private void append(int count) {
        for (int element = count - 1; element >= 0; element--) {
            setQuads(element, 1, element);
        }
        order.insertAfter(layer.head, 0);
        for (int element = 1; element < count; element++) {
            order.insertAfter(element - 1, element);
        }
        settle();
    }

    private void settle() {
        order.flush();
        order.records.dirty.clear();
    }

    private void setQuads(int element, int count, int firstRecord) {
        int shape = (count << 10) | MeshShape.QUADS;
        assertThat(MeshShape.entries(shape)).isEqualTo(count);
        order.setMesh(element, shape, firstRecord);
    }

    private Chunk firstChunk() {
        return drawnChunks(layer).get(0);
    }

    private static List<Chunk> drawnChunks(Layer of) {
        List<Chunk> chunks = new ArrayList<>();
        for (Chunk chunk = of.head.nextDrawn; chunk != null; chunk = chunk.nextDrawn) {
            chunks.add(chunk);
        }
        return chunks;
    }

    private List<Entry> entries(Layer of) {
        return drawnChunks(of).stream()
                .flatMap(chunk -> entries(chunk).stream())
                .toList();
    }

    /** Reads whole blocks, as a batch that goes on into the next chunk does. */
    private List<Entry> entries(Chunk chunk) {
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < chunk.blocks.size() * BLOCK_ENTRIES; i++) {
            int record = chunk.blocks.get(i / BLOCK_ENTRIES) * BLOCK_ENTRIES + i % BLOCK_ENTRIES;
            int owner = order.records.getInt(record, 0);
            int primitive = order.records.getInt(record, 1);
            if (primitive != KIND_NONE) {
                entries.add(new Entry(
                        owner % (1 << COPY_SHIFT),
                        owner >> COPY_SHIFT,
                        (primitive >> OFFSET_SHIFT) / Table.GEOMETRY.recordWords()));
            }
        }
        return entries;
    }

    private static IntList listOf(int... elements) {
        IntList list = new IntList();
        Arrays.stream(elements).forEach(list::add);
        return list;
    }
}
