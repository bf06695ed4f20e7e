package dev.gesso.examples.gallery;

import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.page.Page;
import dev.gesso.inspector.Inspector;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.Host;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.WindowHost;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command behind {@code scripts/demo gallery}. */
@Command(
        name = "demo gallery",
        description = "Shows what Gesso draws. The dots, or Page Up and Page Down, turn the page, F12 opens the"
                + " inspector, and Escape quits.",
        usageHelpWidth = 110,
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal", "UnusedVariable"}) // picocli sets the fields.
public final class GalleryCommand implements Callable<Integer> {
    /** How far into its animations an offscreen page is. */
    static final float STILL_SECONDS = 1.4f;

    /** How many frames an offscreen inspector gets to measure. */
    private static final int INSPECTED_FRAMES = 6;

    private static final String DEFAULT_SCREENSHOT = "gesso-gallery.png";

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--page",
            paramLabel = "P",
            description = "The page to open: ${COMPLETION-CANDIDATES}. The default is ${DEFAULT-VALUE}.")
    private Page page = Page.HUD;

    @Option(
            names = "--headless",
            description = "Render one frame offscreen, as happens anyway when there is no display.")
    private boolean headless;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            description = "Save the last frame as a PNG. Offscreen, the default is " + DEFAULT_SCREENSHOT + ".")
    private @Nullable Path screenshot;

    @Option(names = "--hidpi", description = "Render offscreen at two pixels to the unit.")
    private boolean hidpi;

    @Option(names = "--inspect", description = "Start with the inspector open.")
    private boolean inspect;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new GalleryCommand())
                .registerConverter(Page.class, GalleryCommand::page)
                .setParameterExceptionHandler((mistake, arguments) ->
                        fail(mistake.getCommandLine(), mistake.getMessage() + " (see --help)", ExitCode.USAGE));
    }

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        boolean offscreen = headless || hidpi;
        if (!offscreen && !WindowHost.isDisplayAvailable()) {
            out.println("There is no display, so the gallery renders offscreen.");
            offscreen = true;
        }
        int scale = hidpi ? 2 : 1;
        HostConfig config = HostConfig.of(scale * Kit.WIDTH, scale * Kit.HEIGHT).withBackground(Palette.BACKGROUND);
        try (Host host = offscreen ? new OffscreenHost(config) : new WindowHost(config);
                Ui ui = new Ui()) {
            show(host, ui);
            if (offscreen || screenshot != null) {
                Path file = Objects.requireNonNullElse(screenshot, Path.of(DEFAULT_SCREENSHOT));
                host.screenshot(ui).savePng(file);
                out.println("Saved " + file.toAbsolutePath().normalize());
            }
            return ExitCode.OK;
        } catch (VulkanException | UncheckedIOException e) {
            return fail(spec.commandLine(), String.valueOf(e.getMessage()), ExitCode.SOFTWARE);
        }
    }

    private void show(Host host, Ui ui) {
        Gallery gallery = new Gallery(ui, page);
        if (host instanceof OffscreenHost offscreen) {
            offscreen.setContentScale(hidpi ? 2 : 1);
            offscreen.fit(ui);
            ui.update(STILL_SECONDS);
        }
        if (inspect) {
            Inspector.of(ui).show();
        }
        if (host instanceof WindowHost window) {
            new GalleryWindow(window, gallery).run(ui);
        } else if (inspect) {
            play(host, ui);
        }
    }

    private static void play(Host host, Ui ui) {
        float seconds = 0;
        for (int frame = 0; frame < INSPECTED_FRAMES; frame++) {
            long start = System.nanoTime();
            host.render(ui, seconds);
            seconds = (System.nanoTime() - start) * 1e-9f;
        }
    }

    private static Page page(String name) {
        return Stream.of(Page.values())
                .filter(page -> page.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        "there is no page '" + name + "'; choose from " + Arrays.toString(Page.values())));
    }

    private static int fail(CommandLine command, String message, int exitCode) {
        command.getErr().println(command.getCommandName() + ": " + message);
        return exitCode;
    }
}
