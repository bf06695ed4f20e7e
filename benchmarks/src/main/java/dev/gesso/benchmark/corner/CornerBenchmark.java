package dev.gesso.benchmark.corner;

import dev.gesso.benchmark.TimedInMicroseconds;
import dev.gesso.benchmark.gesso.GessoScene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times one frame of each {@link Corner}, from the changes to the upload copy. No driver is involved.
 *
 * <pre>
 * java -jar benchmarks/target/benchmarks.jar CornerBenchmark -p corner=SORT_ALL,SHOW_ONE -p n=1000,100000
 * </pre>
 */
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class CornerBenchmark extends TimedInMicroseconds {
    @Param
    public Corner corner;

    @Param({"1000", "100000"})
    public int n;

    private GessoScene scene;

    @Setup
    public void setUp() {
        scene = new GessoScene(screen -> corner.build(screen, n));
        scene.frame();
        System.gc();
    }

    /** Two frames, since some corners have two changes that take turns. */
    @Benchmark
    @OperationsPerInvocation(2)
    public void frame() {
        scene.frame();
        scene.frame();
    }

    @TearDown
    public void tearDown() {
        scene.close();
    }
}
