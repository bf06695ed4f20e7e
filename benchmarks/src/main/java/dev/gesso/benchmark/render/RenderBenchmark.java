package dev.gesso.benchmark.render;

import static dev.gesso.benchmark.scenario.BaseScene.SCREEN_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.SCREEN_WIDTH;

import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.TimedInMicroseconds;
import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.render.SteppedFrame.Step;
import dev.gesso.benchmark.scenario.Inputs;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times a part of a scenario's frame on a real device. The rest of the frame runs too, outside the clock.
 *
 * <pre>
 * java -jar benchmarks/target/benchmarks.jar RenderBenchmark -p scenario=rebuild -p part=PREPARE,DRAW,FRAME
 * </pre>
 */
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class RenderBenchmark extends TimedInMicroseconds {
    /** What is timed. */
    public enum Part {
        /** {@code UiRenderer.prepare}: the capture, the staging and the copy commands. */
        PREPARE(Step.PREPARE, Step.PREPARE),
        /** {@code UiRenderer.draw}. */
        DRAW(Step.DRAW, Step.DRAW),
        /** All from the changes until the device has drawn the picture. */
        FRAME(Step.UPDATE, Step.FINISH);

        private final Step first;
        private final Step last;

        Part(Step first, Step last) {
            this.first = first;
            this.last = last;
        }
    }

    private static final int WARM_UP_IMAGES = 100;
    private static final int WARM_UP_FRAMES = 6000;

    @Param({"idle", "sparse", "rebuild", "move", "text", "mixed"})
    public String scenario;

    @Param
    public Part part;

    @Param("" + Scenario.TARGET_SIZE)
    public int n;

    private BareHost host;
    private SteppedFrame frame;

    @Setup
    public void setUp() {
        host = new BareHost(SCREEN_WIDTH, SCREEN_HEIGHT, null);
        warmUp();
        frame = frameOn(host, n);
        frame.runAll();
    }

    @Setup(Level.Invocation)
    public void before() {
        frame.runBefore(part.first);
    }

    @Benchmark
    public void time() {
        frame.run(part.first, part.last);
    }

    @TearDown(Level.Invocation)
    public void after() {
        frame.runAfter(part.last);
    }

    @TearDown
    public void tearDown() {
        host.close();
    }

    /** A CPU driver draws too few full frames in a second for the JIT to compile the renderer. */
    private void warmUp() {
        try (BareHost tiny = new BareHost(1, 1, null)) {
            SteppedFrame small = frameOn(tiny, WARM_UP_IMAGES);
            for (int i = 0; i < WARM_UP_FRAMES; i++) {
                small.runAll();
            }
        }
    }

    private SteppedFrame frameOn(BareHost where, int size) {
        GessoScene scene = Scenario.named(scenario).inGesso(new Inputs(size, Inputs.DEFAULT_SEED));
        where.cleanup.defer(scene::close);
        return new SteppedFrame(where, scene.ui(), scene::update);
    }
}
