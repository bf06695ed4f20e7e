package dev.gesso.demo;

import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.cli.Commands;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.Host;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.WindowHost;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command behind {@code scripts/demo}. */
@Command(
        name = "demo",
        description = "Animates thousands of graphics through Vulkan, then prints what a frame cost.",
        footer = "For the gallery, run: demo gallery --help",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli sets the fields.
public final class StressDemo implements Callable<Integer> {
    private static final String DEFAULT_SCREENSHOT = "gesso-demo.png";
    private static final int OFFSCREEN_SECONDS = 5;
    private static final Duration NO_TIME_LIMIT = Duration.ofNanos(Long.MAX_VALUE);

    static final class ShownScenarios extends Commands.ScenarioNames {
        ShownScenarios() {
            super(Bloom.scenarios());
        }
    }

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--scenario",
            paramLabel = "S",
            converter = ShownScenarios.class,
            completionCandidates = ShownScenarios.class,
            description = "What changes in each frame: ${COMPLETION-CANDIDATES}. The default is ${DEFAULT-VALUE}.")
    private Scenario scenario = Scenario.REBUILD;

    @Option(
            names = "--graphics",
            paramLabel = "N",
            description = "How many graphics to draw. The default is ${DEFAULT-VALUE}.")
    private int graphics = Scenario.TARGET_SIZE;

    @Option(
            names = "--frames",
            paramLabel = "F",
            description = "Stop after this many frames. Otherwise a window runs until it is closed, and offscreen"
                    + " rendering for " + OFFSCREEN_SECONDS + " seconds.")
    private @Nullable Integer frames;

    @Option(
            names = "--width",
            paramLabel = "W",
            description = "The width of the window or image. The default is ${DEFAULT-VALUE}.")
    private int width = 1280;

    @Option(names = "--height", paramLabel = "H", description = "Its height. The default is ${DEFAULT-VALUE}.")
    private int height = 720;

    @Option(names = "--headless", description = "Render offscreen, as happens anyway when there is no display.")
    private boolean headless;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            description = "Save the last frame as a PNG. Offscreen, the default is " + DEFAULT_SCREENSHOT + ".")
    private @Nullable Path screenshot;

    @Option(
            names = "--vsync",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Whether the window waits for the display's refresh, as it does by default.")
    private boolean vsync;

    public static void main(String[] arguments) {
        System.exit(Commands.of(new StressDemo()).execute(arguments));
    }

    @Override
    public Integer call() {
        boolean offscreen = headless || !WindowHost.isDisplayAvailable();
        Path file = screenshot == null && offscreen ? Path.of(DEFAULT_SCREENSHOT) : screenshot;
        String obstacle = file == null ? null : obstacleToWriting(file.toAbsolutePath());
        if (obstacle != null) {
            return fail("cannot write the screenshot " + file + ": " + obstacle);
        }
        try {
            run(offscreen, file);
            return ExitCode.OK;
        } catch (VulkanException | UncheckedIOException e) {
            return fail(String.valueOf(e.getMessage()));
        }
    }

    private void run(boolean offscreen, @Nullable Path file) {
        PrintWriter out = spec.commandLine().getOut();
        if (offscreen && !headless) {
            out.println("There is no display, so the demo renders offscreen.");
        }
        HostConfig config = HostConfig.of(width, height)
                .withTitle("Gesso stress demo: " + scenario)
                .withBackground(Palette.BACKGROUND)
                .withVsync(vsync);
        try (Host host = offscreen ? new OffscreenHost(config) : new WindowHost(config);
                Show show = new Show(host, scenario, graphics)) {
            show.play(
                    Objects.requireNonNullElse(frames, Integer.MAX_VALUE),
                    offscreen && frames == null ? Duration.ofSeconds(OFFSCREEN_SECONDS) : NO_TIME_LIMIT);
            show.printSummary(out);
            if (file != null) {
                show.screenshot().savePng(file);
                FrameLog.line(
                        out, "Screenshot", file.toAbsolutePath().normalize().toString());
            }
        }
    }

    private int fail(String message) {
        Commands.complain(spec.commandLine(), message);
        return ExitCode.SOFTWARE;
    }

    /** Asked before the show, so that a mistyped path does not waste it. */
    private static @Nullable String obstacleToWriting(Path file) {
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(file)) {
            return "it is a folder";
        }
        if (!Files.isDirectory(folder)) {
            return "there is no folder " + folder;
        }
        return Files.isWritable(Files.exists(file) ? file : folder) ? null : "permission denied";
    }
}
