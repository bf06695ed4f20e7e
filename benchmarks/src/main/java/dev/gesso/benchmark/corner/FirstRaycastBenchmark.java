package dev.gesso.benchmark.corner;

import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.gesso.RowList;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Rows;
import dev.gesso.scene.Node;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Times the first raycast in the list of the {@code scroll} scenario, which builds the raycast index. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 4)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and then calls setUp.
public class FirstRaycastBenchmark {
    @Param("100000")
    public int n;

    private GessoScene scene;

    @Setup(Level.Iteration)
    public void setUp() {
        scene = new GessoScene(screen -> new RowList(screen, new Inputs(n, 7)).scrollReal());
        scene.frame();
        System.gc();
    }

    @Benchmark
    public @Nullable Node raycast() {
        return scene.hitTest(Rows.VIEW_WIDTH / 2f, Rows.VIEW_HEIGHT / 2f);
    }

    @TearDown(Level.Iteration)
    public void tearDown() {
        scene.close();
    }
}
