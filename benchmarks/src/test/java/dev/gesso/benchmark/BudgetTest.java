package dev.gesso.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Rows;
import dev.gesso.benchmark.scenario.Words;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.testing.FrameDecoder;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What Gesso may spend on a frame, apart from time. */
class BudgetTest {
    private static final int SIZE = Scenario.TARGET_SIZE;
    private static final int OPTION_ROWS = SIZE / 400;

    /** The most meshes that a frame may rebuild, where the number varies or fewer would do. */
    private static final Map<Scenario, Integer> BOUNDED = Map.of(
            Scenario.SCROLL_VIRTUAL,
            3,
            Scenario.TEXT_COLOUR,
            SIZE / 5,
            Scenario.SHOW_HIDE,
            0,
            Scenario.OPEN_SCREEN,
            1 + 13 * OPTION_ROWS,
            Scenario.RELAYOUT,
            1 + 3 * OPTION_ROWS);

    /** These make nodes. */
    private static final Set<Scenario> ALLOCATING = Set.of(Scenario.CHURN, Scenario.OPEN_SCREEN);

    private final Inputs inputs = new Inputs(SIZE, 11);

    static Stream<Scenario> exactlyCounted() {
        return Scenario.standard().stream().filter(scenario -> !BOUNDED.containsKey(scenario));
    }

    static Stream<Scenario> bounded() {
        return BOUNDED.keySet().stream().sorted();
    }

    static Stream<Scenario> garbageFree() {
        return Scenario.standard().stream().filter(scenario -> !ALLOCATING.contains(scenario));
    }

    @ParameterizedTest
    @MethodSource("exactlyCounted")
    void rebuildsOnlyWhatChangedAndDrawsOneBatch(Scenario scenario) {
        int meshes = switch (scenario) {
            case IDLE, MOVE, FADE, GROUP, SCROLL, HIT, HIT_MOVING, SPIN, BARS -> 0;
            case LAYOUT -> 1;
            case MIXED -> SIZE / 10 / 3;
            case SPARSE, CHURN -> SIZE / 100;
            case TEXT_PROSE -> SIZE / 100;
            case TEXT, TEXT_HUD -> SIZE / 5;
            default -> SIZE;
        };
        checkFrames(scenario, (statistics, gpu) -> {
            assertThat(statistics.meshRebuilds()).isEqualTo(meshes);
            assertThat(statistics.materialRebuilds()).isEqualTo(scenario == Scenario.CHURN ? meshes : 0);
            assertThat(statistics.batches()).isOne();
        });
    }

    @ParameterizedTest
    @MethodSource("bounded")
    void rebuildsNoMoreThanItsBoundAndDrawsAtMostOneBatch(Scenario scenario) {
        checkFrames(scenario, (statistics, gpu) -> {
            assertThat(statistics.meshRebuilds()).isLessThanOrEqualTo(BOUNDED.get(scenario));
            assertThat(statistics.batches()).isBetween(scenario == Scenario.SHOW_HIDE ? 0 : 1, 1);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"SCROLL", "SCROLL_VIRTUAL"})
    void scrollingSubmitsAtMostTwiceTheVisibleRows(Scenario scenario) {
        int visibleRows = Rows.VIEW_HEIGHT / Rows.HEIGHT;
        // Each quad is an entry, and so is the slack between them.
        int entriesPerRow = 2 + (Words.MIN_LENGTH + Words.MAX_LENGTH) / 2;
        checkFrames(
                scenario,
                (statistics, gpu) -> assertThat(gpu.submittedEntries())
                        .isBetween(visibleRows * (2 + Words.MIN_LENGTH), 2 * visibleRows * entriesPerRow));
    }

    @Test
    void idleUploadsNothing() {
        checkFrames(
                Scenario.IDLE,
                (statistics, gpu) -> assertThat(statistics.uploadedBytes()).isZero());
    }

    @Test
    void groupUploadsUnderAKilobyte() {
        checkFrames(
                Scenario.GROUP,
                (statistics, gpu) -> assertThat(statistics.uploadedBytes()).isBetween(1, 999));
    }

    @ParameterizedTest
    @EnumSource(names = {"MOVE", "FADE", "HIT_MOVING", "SPIN"})
    void uploadsNoGeometry(Scenario scenario) {
        checkFrames(scenario, (statistics, gpu) -> {
            assertThat(statistics.uploadedBytes()).isPositive();
            assertThat(gpu.uploadedBytes(Table.GEOMETRY)).isZero();
        });
    }

    @Test
    void sparseUploadsAtMostThriceWhatChanged() {
        int changed = SIZE / 100 * Table.GEOMETRY.recordBytes();
        checkFrames(
                Scenario.SPARSE,
                (statistics, gpu) -> assertThat(statistics.uploadedBytes()).isBetween(changed, 3 * changed));
    }

    @ParameterizedTest
    @MethodSource("garbageFree")
    void steadyFramesMakeNoGarbage(Scenario scenario) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        try (GessoScene scene = scenario.inGesso(inputs)) {
            scene.frame();
            Operation operation = new Operation(scenario, inputs, scene);
            // Buffers grow at first, and the JVM allocates as it links and compiles. Garbage shows in every round.
            long allocated = -1;
            for (int round = 0; round < 10 && allocated != 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < 100; frame++) {
                    operation.run();
                }
                allocated = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(allocated).isZero();
        }
    }

    @Test
    void anImageNodeTakesAtMost600Bytes() throws InterruptedException {
        Scenario.REBUILD.inGesso(new Inputs(1, 11)).frame();
        long before = settledBytes();
        try (GessoScene scene = Scenario.REBUILD.inGesso(inputs)) {
            for (int frame = 0; frame < 3; frame++) {
                scene.frame();
                scene.hitTest(500, 500);
            }
            long bytesPerNode = (settledBytes() - before) / SIZE;
            assertThat(bytesPerNode).isBetween((long) Table.GEOMETRY.recordBytes(), 600L);
        }
    }

    /** Checks a few frames after the first, which builds and uploads everything. */
    private void checkFrames(Scenario scenario, BiConsumer<FrameStatistics, FrameDecoder> check) {
        FrameDecoder gpu = new FrameDecoder();
        try (GessoScene scene = scenario.inGesso(inputs)) {
            for (int frame = 0; frame < 8; frame++) {
                try (FramePacket packet = scene.nextPacket()) {
                    gpu.apply(packet);
                }
                if (frame > 0) {
                    check.accept(scene.ui().statistics(), gpu);
                }
            }
        }
    }

    /** Returns the live heap and direct memory. Another thread frees the latter, some time after a collection. */
    private static long settledBytes() throws InterruptedException {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            System.gc();
            long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            Thread.sleep(50);
            long direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                    .mapToLong(BufferPoolMXBean::getMemoryUsed)
                    .sum();
            least = Math.min(least, heap + direct);
        }
        return least;
    }
}
