package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.SplittableRandom;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A UI that is captured on one thread and recorded on another, or later. */
class SnapshotTest extends RendererTest {
    private static final int FRAMES = 200;

    private final Texture video = solid(BLACK);
    private final Image clock = easel.box(0, 0, 8, 8, BLACK);
    private final RawImage swapped = easel.picture(8, 0, 8, 8, Texture.WHITE);
    private final Image shutter = easel.box(0, 8, 1, 8, WHITE);
    private int shown;

    SnapshotTest() {
        easel.picture(16, 0, 8, 8, video);
        shutter.node().add(new Mask());
        cover(shutter.node(), BLUE);
        easel.ui.setScreenSize(64, 64);
    }

    /** The game has always changed the video's pixels again by the time that the render thread gets a frame. */
    @Test
    @Timeout(120)
    void gameThreadUpdatesTheNextFrameWhileTheRenderThreadRecordsDropsAndDiscards() throws Exception {
        record Handover(int frame, long snapshot) {}
        BlockingQueue<Handover> queue = new ArrayBlockingQueue<>(2);
        ExecutorService game = Executors.newSingleThreadExecutor();
        SplittableRandom random = new SplittableRandom(1);
        try (TestEngine engine = engine(options -> options.framesInFlight = 2)) {
            UiRenderer renderer = engine.renderer();
            Future<?> playing = game.submit(() -> {
                play(0);
                for (int frame = 0; frame < FRAMES; frame++) {
                    Handover handover = new Handover(frame, renderer.capture(easel.ui));
                    video.update(0, 0, 2, 2, (x, y) -> MAGENTA);
                    queue.put(handover);
                    play(frame + 1);
                }
                return null;
            });
            for (int frame = 0; frame < FRAMES; frame++) {
                Handover next = queue.poll(20, TimeUnit.SECONDS);
                if (next == null) {
                    playing.get(0, TimeUnit.SECONDS);
                }
                int fate = random.nextInt(8);
                if (fate > 0) {
                    record(engine, next.snapshot());
                }
                if (fate == 1) {
                    renderer.discardFrame();
                } else if (fate > 1) {
                    engine.end(shot -> assertShows(shot, next.frame()));
                }
            }
            playing.get();
        } finally {
            game.shutdownNow();
        }
        assertThat(shown).isGreaterThan(FRAMES / 2);
    }

    @Test
    void snapshotsMayBeSkippedOrRepeatedAndAnOlderOneShowsTheLatestPrepared() {
        try (TestEngine engine = engine()) {
            long[] snapshots = new long[6];
            for (int frame = 0; frame < snapshots.length; frame++) {
                snapshots[frame] = capture(engine, frame);
            }

            for (int[] askedAndShown : new int[][] {{0, 0}, {3, 3}, {3, 3}, {1, 3}, {5, 5}}) {
                record(engine, snapshots[askedAndShown[0]]);
                engine.end(shot -> assertShows(shot, askedAndShown[1]));
            }
        }
        assertThat(shown).isEqualTo(5);
    }

    @Test
    void discardedFrameCostsOnlyItsOwnChangesAgain() {
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            clock.setColor(RED);
            engine.record(engine.begin(), easel.ui);
            long changes = engine.renderer().statistics().uploadedBytes();
            engine.renderer().discardFrame();

            engine.render(easel.ui).shows(4, 4, RED);

            assertThat(engine.renderer().statistics().uploadedBytes())
                    .isEqualTo(changes)
                    .isLessThan(100);
        }
    }

    @Test
    void stalledRenderThreadCatchesUpWithBoundedWork() {
        try (TestEngine engine = engine()) {
            long latest = 0;
            for (int frame = 0; frame < 500; frame++) {
                latest = capture(engine, frame);
            }

            record(engine, latest);

            engine.end(shot -> assertShows(shot, 499));
            assertThat(engine.renderer().statistics().maskDraws()).isLessThanOrEqualTo(Backlog.MAX_PACKETS);
        }
    }

    @Test
    void releasedUiIsBlankUntilItsNextSnapshotAndAClosedOneMayStillBePrepared() {
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            long stale = capture(engine, 1);
            engine.renderer().release(easel.ui);
            long fresh = capture(engine, 2);

            record(engine, stale);
            engine.end(shot -> shot.shows(0, 0, 64, 64, CLEAR));
            record(engine, fresh);
            engine.end(shot -> assertShows(shot, 2));

            long last = capture(engine, 3);
            easel.ui.close();
            record(engine, last);
            engine.end(shot -> shot.shows(0, 0, 64, 64, CLEAR));
        }
    }

    @Test
    void snapshotThatWasNeverTakenIsRefused() {
        try (TestEngine engine = engine()) {
            VkCommandBuffer commands = engine.begin();
            long snapshot = capture(engine, 0);

            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.renderer().prepare(commands, easel.ui, snapshot + 1))
                    .withMessageContaining("capture");
            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.renderer().prepare(commands, new Ui(), snapshot))
                    .withMessageContaining("capture");
        }
    }

    /** Changes a mesh, a texture, another's pixels and a mask, and now and then makes the draw buffer grow. */
    private void play(int frame) {
        clock.setColor(colorOf(frame));
        swapped.setTexture(frame % 2 == 0 ? solid(colorOf(frame)) : unpacked(solid(colorOf(frame))));
        video.update(0, 0, 2, 2, (x, y) -> colorOf(frame));
        shutter.node().setOffsets(0, 8, widthOf(frame), 16);
        for (int i = 0; i < 5; i++) {
            easel.box(0, 32, 1, 1, WHITE);
        }
        easel.ui.update(0);
    }

    private void assertShows(Shot shot, int frame) {
        shot.shows(0, 0, 24, 8, colorOf(frame));
        assertThat(shot.count(BLUE)).as("the mask in frame %d", frame).isEqualTo(8L * widthOf(frame));
        shown++;
    }

    private long capture(TestEngine engine, int frame) {
        play(frame);
        return engine.renderer().capture(easel.ui);
    }

    private void record(TestEngine engine, long snapshot) {
        VkCommandBuffer commands = engine.begin();
        engine.renderer().prepare(commands, easel.ui, snapshot);
        engine.pass(commands, () -> engine.renderer().draw(commands, easel.ui, engine.target(), 64, 64));
    }

    private static int colorOf(int frame) {
        return rgb(0x800000 + 0x500 * (frame % 50) + 5 * (frame / 50));
    }

    private static int widthOf(int frame) {
        return 1 + frame % 60;
    }
}
