package dev.gesso.benchmark.render;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times a frame of layers that cover the screen, from recording to the fence, and divides by the pixels drawn. It is meant for a
 * CPU driver; on a GPU so small a frame is mostly waiting.
 *
 * <pre>
 * java -jar benchmarks/target/benchmarks.jar FillBenchmark
 * </pre>
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsPrepend = "--enable-native-access=ALL-UNNAMED")
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class FillBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    @Param
    public Fill fill;

    private BareHost host;
    private Runnable frame;

    @Setup
    public void setUp() {
        host = new BareHost(WIDTH, HEIGHT, null);
        frame = fill.build(host);
        frame.run();
    }

    @Benchmark
    @OperationsPerInvocation(WIDTH * HEIGHT * Fill.LAYERS)
    public void pixel() {
        frame.run();
    }

    @TearDown
    public void tearDown() {
        host.close();
    }
}
