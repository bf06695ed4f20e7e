package dev.gesso.benchmark.report;

import dev.gesso.benchmark.FrameBenchmark;
import dev.gesso.benchmark.Library;
import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.cli.Commands;
import dev.gesso.benchmark.scenario.Inputs;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command behind {@code scripts/bench}. */
@Command(
        name = "bench",
        description = "Times frames in Gesso and in libGDX scene2d with JMH, and prints a Markdown table.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli sets the fields.
public final class Bench implements Callable<Integer> {
    private static final TimeValue QUICK_ITERATION = TimeValue.milliseconds(300);

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--scenario",
            paramLabel = "S",
            split = ",",
            converter = Commands.ScenarioNames.class,
            completionCandidates = Commands.ScenarioNames.class,
            description = "Any of ${COMPLETION-CANDIDATES}. The default is the standard ones, up to relayout.")
    private List<Scenario> scenarios = List.of();

    @Option(
            names = "--extras",
            description = "Time the scenarios after relayout. Each scenario takes about 45 seconds.")
    private boolean extras;

    @Option(
            names = {"-n", "--graphics"},
            paramLabel = "N",
            description = "The scene's size. The targets are for the default, ${DEFAULT-VALUE}.")
    private int size = Scenario.TARGET_SIZE;

    @Option(names = "--seed", paramLabel = "SEED", description = "The inputs' seed. The default is ${DEFAULT-VALUE}.")
    private long seed = Inputs.DEFAULT_SEED;

    @Option(names = "--quick", description = "Take a rough look: one short fork, about 10 seconds a scenario.")
    private boolean quick;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the ratios, as an SVG file.")
    private @Nullable Path chart;

    public static void main(String[] arguments) {
        System.exit(Commands.of(new Bench()).execute(arguments));
    }

    @Override
    public Integer call() throws RunnerException, IOException {
        PrintWriter out = spec.commandLine().getOut();
        out.printf("%s; n = %s, seed %d%s.%n%n", machine(), RatioTable.whole(size), seed, quick ? ", quick run" : "");
        out.println(RatioTable.header());
        Map<Scenario, Double> ratios = new LinkedHashMap<>();
        for (Scenario scenario : chosen()) {
            RatioTable.Time scene2d = time(scenario, Library.SCENE2D);
            RatioTable.Time gesso = time(scenario, Library.GESSO);
            FrameCosts costs = FrameCosts.of(scenario, new Inputs(size, seed));
            out.println(RatioTable.row(scenario, size, scene2d, gesso, costs));
            ratios.put(scenario, scene2d.mean() / gesso.mean());
        }
        out.println();
        out.println("Times are microseconds a frame, with 99.9% confidence intervals; the ratio is scene2d / Gesso.");
        out.println("Garbage, upload, copies and batches are Gesso's, a frame.");
        if (chart != null) {
            Files.writeString(chart, RatioChart.svg(ratios, size));
        }
        return ExitCode.OK;
    }

    private List<Scenario> chosen() {
        if (extras) {
            return Stream.concat(scenarios.stream(), Scenario.extras().stream())
                    .distinct()
                    .toList();
        }
        return scenarios.isEmpty() ? Scenario.standard() : scenarios;
    }

    private RatioTable.Time time(Scenario scenario, Library library) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(FrameBenchmark.class.getName())
                .param("scenario", scenario.toString())
                .param("library", library.toString())
                .param("n", Integer.toString(size))
                .param("seed", Long.toString(seed))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (quick) {
            options.forks(1).warmupTime(QUICK_ITERATION).measurementTime(QUICK_ITERATION);
        }
        Result<?> result = new Runner(options.build()).runSingle().getPrimaryResult();
        return new RatioTable.Time(result.getScore(), result.getScoreError());
    }

    private static String machine() {
        return "%s %s, %d cores, %s %s"
                .formatted(
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("java.vm.name"),
                        Runtime.version());
    }
}
