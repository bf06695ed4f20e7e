package dev.gesso.benchmark.cli;

import dev.gesso.benchmark.Scenario;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Sets up command lines that report a user's mistake in one line. */
public final class Commands {
    private static final int MAX_COUNT = 1_000_000;

    private Commands() {}

    /** Wraps a command, whose every integer option is a count, such as of graphics, frames or pixels. */
    public static CommandLine of(Object command) {
        CommandLine line = new CommandLine(command);
        line.registerConverter(int.class, Commands::count).registerConverter(Integer.class, Commands::count);
        line.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build());
        return line.setUsageHelpWidth(110).setParameterExceptionHandler((mistake, arguments) -> {
            complain(mistake.getCommandLine(), mistake.getMessage() + " (see --help)");
            return ExitCode.USAGE;
        });
    }

    /** Prints an error after the command's name. */
    public static void complain(CommandLine command, String message) {
        command.getErr().println(command.getCommandName() + ": " + message);
    }

    /** Reads a scenario's name, and lists the choices for an option's help. */
    public static class ScenarioNames implements ITypeConverter<Scenario>, Iterable<String> {
        private final List<Scenario> choices;

        public ScenarioNames() {
            this(List.of(Scenario.values()));
        }

        protected ScenarioNames(List<Scenario> choices) {
            this.choices = choices;
        }

        @Override
        public final Scenario convert(String name) {
            try {
                return Scenario.named(name, choices);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }

        @Override
        public final Iterator<String> iterator() {
            return choices.stream().map(Scenario::toString).iterator();
        }
    }

    private static int count(String text) {
        int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (count < 1 || count > MAX_COUNT) {
            throw new TypeConversionException("'" + text + "' is not a whole number from 1 to " + MAX_COUNT);
        }
        return count;
    }
}
