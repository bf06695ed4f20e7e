package dev.gesso.benchmark.render;

import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.OffscreenHost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times a new process from its launch until the pixels of a label and a button are back from the device. A JMH fork would have
 * loaded much of the JDK already. The warm-up fills the caches on disk: the files', LWJGL's and the driver's.
 *
 * <pre>
 * java -jar benchmarks/target/benchmarks.jar StartUpBenchmark
 * </pre>
 */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 8)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // The benchmark starts the process.
public class StartUpBenchmark {
    private static final int DRAWN = '!';

    private Process process;

    /** The program that is timed. */
    public static final class FirstFrame {
        private FirstFrame() {}

        public static void main(String[] arguments) {
            try (OffscreenHost host = new OffscreenHost(800, 600);
                    Ui ui = new Ui()) {
                Node dialog = Widgets.dialog(ui.createCanvas().node(), "Greeting");
                Widgets.heading(dialog, "Hello, Gesso");
                Button.createPrimary(dialog, "Say hello");
                host.screenshot(ui);
                System.out.write(DRAWN);
                System.out.flush();
            }
        }
    }

    @Benchmark
    public void firstFrame() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        String main = FirstFrame.class.getName();
        process = new ProcessBuilder(java, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, main)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.getInputStream().read() != DRAWN) {
            throw new IllegalStateException("The process drew no frame");
        }
    }

    @TearDown(Level.Iteration)
    public void awaitExit() throws InterruptedException {
        process.waitFor();
    }
}
