package dev.gesso.benchmark;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scene;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times one frame on one thread: the changes through the public API, the whole update, and the copy into off-heap upload
 * memory. No driver is involved. Some scenarios have a hit test after the frame, or in place of it.
 *
 * <pre>
 * java -jar benchmarks/target/benchmarks.jar FrameBenchmark -p scenario=rebuild -p library=gesso,scene2d -p n=10000
 * </pre>
 */
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class FrameBenchmark extends TimedInMicroseconds {
    /** Any {@link Scenario}. The default is the standard ones. */
    @Param({
        "idle",
        "sparse",
        "rebuild",
        "rebuild-custom",
        "rebuild-sliced",
        "rebuild-outline",
        "move",
        "fade",
        "group",
        "churn",
        "text",
        "layout",
        "scroll",
        "scroll-virtual",
        "hit",
        "hit-moving",
        "mixed",
        "text-hud",
        "text-prose",
        "text-colour",
        "spin",
        "particles",
        "tiled",
        "bars",
        "show-hide",
        "open-screen",
        "relayout"
    })
    public String scenario;

    @Param({"gesso", "scene2d"})
    public String library;

    @Param("" + Scenario.TARGET_SIZE)
    public int n;

    @Param("" + Inputs.DEFAULT_SEED)
    public long seed;

    private Scene scene;
    private Operation operation;

    @Setup
    public void setUp() {
        Library chosen = Library.named(library);
        chosen.warmUp(seed);
        Inputs inputs = new Inputs(n, seed);
        scene = chosen.build(Scenario.named(scenario), inputs);
        scene.frame();
        operation = new Operation(Scenario.named(scenario), inputs, scene);
        // A game's UI is in the old generation. One that makes no garbage would otherwise never get there.
        System.gc();
    }

    @Benchmark
    public @Nullable Object frame() {
        return operation.run();
    }

    @TearDown
    public void tearDown() {
        scene.close();
    }
}
