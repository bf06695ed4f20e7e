package dev.gesso.benchmark.hitch;

import dev.gesso.benchmark.cli.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** The command behind {@code scripts/bench hitches}. */
@Command(
        name = "hitches",
        description = "Times the first use of each feature, in a new JVM without the driver's shader cache.")
@SuppressWarnings("FieldCanBeFinal") // picocli sets the field.
public final class Hitches implements Callable<Integer> {
    @Parameters(
            paramLabel = "FEATURE",
            description = "Any of ${COMPLETION-CANDIDATES}. The default is all, at about 5 seconds each.")
    private List<Feature> features = List.of(Feature.values());

    public static void main(String[] arguments) {
        System.exit(Commands.of(new Hitches())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println(FirstUse.HEADER);
        for (Feature feature : features) {
            if (gameThatUses(feature).inheritIO().start().waitFor() != 0) {
                return ExitCode.SOFTWARE;
            }
        }
        System.out.println();
        System.out.println("Times are milliseconds. A frame is the game's own calls, update, prepare and draw.");
        System.out.println(
                "A CPU driver compiles a pipeline when it first runs, which shows as a wait for the device.");
        return ExitCode.OK;
    }

    private static ProcessBuilder gameThatUses(Feature feature) {
        ProcessBuilder game = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                FirstUse.class.getName(),
                feature.name());
        game.environment().put("MESA_SHADER_CACHE_DISABLE", "true");
        game.environment().put("__GL_SHADER_DISK_CACHE", "0");
        return game;
    }
}
