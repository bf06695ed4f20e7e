package dev.gesso.vulkan;

import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.effect.Glow;
import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Mask;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;

/** UIs that are not exact. The tests hold the worker inside the driver, so what a frame finds ready never depends on time. */
@Timeout(180)
class BackgroundWorkTest extends RendererTest {
    private static final Material SWAPPED = Material.of(returning("s.color.bgra"));

    private final Interceptor interceptor = new Interceptor();
    private final List<ShaderException> errors = new ArrayList<>();
    private final List<Thread> workers = new CopyOnWriteArrayList<>();
    private final AtomicInteger livePipelines = new AtomicInteger();
    private final Image image = easel.box(8, 8, 16, 16, RED);
    private volatile CompletableFuture<Integer> gate = CompletableFuture.completedFuture(VK_SUCCESS);
    private volatile boolean workerInDriver;
    private TestEngine.Options options;
    private TestEngine engine;
    private UiRenderer renderer;
    private int madeInFrames;

    @BeforeEach
    void start() {
        engine = engine(chosen -> {
            options = chosen;
            chosen.exact = false;
            chosen.renderer = config -> new UiRenderer(config.withShaderErrorHandler(errors::add));
        });
        renderer = engine.renderer();
        Thread game = Thread.currentThread();
        VkDevice device = engine.config().device();
        interceptor.replace(device, "vkCreateGraphicsPipelines", call -> {
            if (game.equals(Thread.currentThread())) {
                madeInFrames++;
                livePipelines.incrementAndGet();
                return call.proceed();
            }
            workers.add(Thread.currentThread());
            workerInDriver = true;
            int result = gate.join();
            livePipelines.addAndGet(result == VK_SUCCESS ? 1 : 0);
            result = result == VK_SUCCESS ? call.proceed() : result;
            workerInDriver = false;
            return result;
        });
        // The renderer has made its compute pipeline already.
        livePipelines.set(1);
        interceptor.observe(device, "vkDestroyPipeline", args -> livePipelines.addAndGet(args[1] == 0 ? 0 : -1));
    }

    @AfterEach
    void closingLeavesNoThreadOrPipeline() {
        gate.complete(VK_SUCCESS);
        try (interceptor) {
            engine.close();
        }
        assertThat(workers).noneMatch(Thread::isAlive);
        assertThat(livePipelines).hasValue(0);
    }

    @Test
    void newFeaturesShowCorrectlyAtOnceAndNoFrameMakesAPipeline() {
        showMenu();
        holdWorker();
        easel.oneOfEverything();
        easel.box(48, 48, 8, 8, RED).setMaterial(Material.of(BlendMode.ADDITIVE));

        Shot general = render(0);
        assertThat(easel.ui.needsFrame()).isFalse();
        freeWorker();
        List<Long> bound = new ArrayList<>();
        interceptor.observe(engine.config().device(), "vkCmdBindPipeline", args -> bound.add(args[2]));

        assertThat(render(0).differences(general, 0)).isZero();
        assertThat(madeInFrames).isZero();
        List<Long> specialized = List.copyOf(bound);
        bound.clear();
        options.exact = true;
        render(0);
        assertThat(bound).isEqualTo(specialized);
        assertThat(madeInFrames).isZero();
    }

    @Test
    void aGraphicKeepsTheShadersThatAreReadyAndAsksForFramesUntilAllAre() {
        showMenu();
        holdWorker();
        image.setMaterial(SWAPPED);
        render(1).shows(12, 12, RED);
        assertThat(easel.ui.needsFrame()).isTrue();
        finishPicture().shows(12, 12, BLUE);

        holdWorker();
        image.node().add(new RectMask2D());
        cover(image.node(), RED).setMaterial(SWAPPED);
        record();
        assertThat(renderer.statistics().unfinishedDraws())
                .as("with a new feature")
                .isZero();

        image.node().child(0).destroy();
        image.setMaterial(SWAPPED.then(returning("s.color.rbga")));
        render(1).shows(12, 12, BLUE);
        finishPicture().shows(12, 12, GREEN);
        assertThat(madeInFrames).isZero();
    }

    @Test
    void aGlowThatIsNotReadyLeavesItsGraphicAsItWas() {
        Shot bare = showMenu();
        holdWorker();
        image.node().add(new Glow());

        assertThat(render(1).differences(bare, 1)).isZero();
        gate.complete(VK_SUCCESS);
        options.exact = true;
        assertThat(render(0).differences(bare, 8)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMaskIsDrawnAgainWithItsShaders(boolean turnsExact) {
        image.node().add(new Mask());
        cover(image.node(), GREEN);
        showMenu();
        holdWorker();
        image.setMaterial(Material.of(returning("s.color * step(0.5, s.rectUv.x)")));
        engine.render(easel.ui).shows(10, 12, GREEN);

        options.exact = turnsExact;
        gate.complete(VK_SUCCESS);
        Shot finished = turnsExact ? render(0) : finishPicture();

        finished.shows(10, 12, 0).shows(20, 12, GREEN);
        render(0);
        assertThat(renderer.statistics().uploadedBytes()).isZero();
    }

    @Test
    void theFirstFrameAndMaterialsThatWereCompiledAheadAreNeverUnfinished() {
        image.setMaterial(SWAPPED);
        holdWorker();
        render(0).shows(12, 12, BLUE);

        Material ahead = Material.of(returning("s.color.grba"));
        renderer.compile(ahead);
        image.setMaterial(ahead);
        render(0).shows(12, 12, GREEN);
    }

    @Test
    void anErrorFromTheWorkerIsReportedOnceAndDrawnInMagenta() {
        showMenu();
        image.setMaterial(Material.of(returning("nonsense")));

        finishPicture().shows(12, 12, MAGENTA);

        assertThat(errors).singleElement().asString().contains("nonsense");
    }

    @Test
    void anExactUiStartsNoThread() {
        options.exact = true;
        render(0);
        image.setMaterial(SWAPPED);

        render(0).shows(12, 12, BLUE);

        assertThat(workers).isEmpty();
        assertThat(renderer.isWorkerIdle()).isTrue();
    }

    @Test
    void aSnapshotIsExactIfItsUiWasWhenItWasTaken() {
        showMenu();
        image.setMaterial(SWAPPED);
        easel.ui.setExact(true);
        easel.ui.update(0);
        long snapshot = renderer.capture(easel.ui);
        easel.ui.setExact(false);
        renderer.capture(easel.ui);

        VkCommandBuffer commands = engine.begin();
        renderer.prepare(commands, easel.ui, snapshot);
        engine.pass(commands, () -> renderer.draw(commands, easel.ui, engine.target(), 64, 64));
        engine.end(shot -> shot.shows(12, 12, BLUE));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void releasingATargetOrClosingOutlastsThePipelineBeingMadeAndDropsTheRest(boolean closes) {
        holdWorker();
        render(0);
        await(() -> workerInDriver);
        Thread game = Thread.currentThread();
        new Thread(() -> {
                    await(() -> game.getState() == Thread.State.WAITING);
                    gate.complete(VK_SUCCESS);
                })
                .start();

        if (closes) {
            renderer.close();
            assertThat(workers).noneMatch(Thread::isAlive);
        } else {
            renderer.release(engine.target());
        }

        assertThat(gate).isDone();
        await(renderer::isWorkerIdle);
        assertThat(workers).as("the one being made, and those for masks").hasSize(closes ? 1 : 3);
    }

    @Test
    void whatFailsOnTheWorkerIsTriedAgainInAFrameWhichThrows() {
        gate = CompletableFuture.completedFuture(VK_ERROR_DEVICE_LOST);
        showMenu();
        image.setMaterial(Material.of(BlendMode.ADDITIVE));
        render(0).shows(12, 12, 0xFF000000);
        assertThat(madeInFrames).isOne();

        interceptor.replace(engine.config().device(), "vkCreateGraphicsPipelines", call -> VK_ERROR_DEVICE_LOST);
        image.setMaterial(Material.of(BlendMode.SCREEN));
        assertThatExceptionOfType(VulkanException.class).isThrownBy(this::record);
    }

    @Test
    void aTitlesStandInHasItsShapeAndOutline() {
        showMenu();
        easel.text(4, -40, 60, 130, "a", TextFormat.DEFAULT.withSize(90))
                .setEffects(TextEffects.NONE.withOutline(4, 0x0000FFFF));

        Shot standIn = render(0);
        assertThat(easel.ui.needsFrame()).isTrue();
        Shot finished = finishPicture();

        assertThat(finished.count(0x0000FFFF)).isGreaterThan(400);
        assertThat(standIn.differences(finished, 0)).isPositive();
        assertThat(standIn.differences(finished, 128)).isLessThan(40);
    }

    /** Draws the first frame, and lets the worker do all that it starts. */
    private Shot showMenu() {
        Shot shot = render(0);
        await(renderer::isWorkerIdle);
        madeInFrames = 0;
        return shot;
    }

    private Shot finishPicture() {
        Shot shot;
        do {
            freeWorker();
            shot = engine.render(easel.ui);
        } while (easel.ui.needsFrame());
        freeWorker();
        return shot;
    }

    private Shot render(int unfinishedDraws) {
        Shot shot = engine.render(easel.ui);
        assertThat(renderer.statistics().unfinishedDraws()).isEqualTo(unfinishedDraws);
        return shot;
    }

    /** Spares a CPU driver the compiling that a pipeline's first run takes. */
    private void record() {
        engine.record(engine.begin(), easel.ui);
        renderer.discardFrame();
    }

    private void holdWorker() {
        gate = new CompletableFuture<>();
    }

    private void freeWorker() {
        gate.complete(VK_SUCCESS);
        await(renderer::isWorkerIdle);
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(1_000_000);
        }
    }
}
