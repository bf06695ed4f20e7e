package dev.gesso.structure;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds a modular game with the manual's descriptor, and runs and links it with the manual's commands. */
@DisabledOnOs(OS.WINDOWS)
class ModulesTest {
    private static final Pattern BLOCK = Pattern.compile("```\\w+\n(.*?)```", Pattern.DOTALL);
    private static final String[] WORKS_WITHOUT_SHADERC = {
        "module: dev.gesso.engine",
        "white: true",
        "lines: 2",
        "foreign text wraps: true",
        "copied loop: true",
        "resized: true",
        "add 'opens com.example.game;'"
    };

    @TempDir
    static Path game;

    @BeforeAll
    static void buildTheGame() throws IOException {
        Path lib = Files.createDirectory(game.resolve("lib"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry);
            if (jar.getFileName().toString().matches("(lwjgl|joml|icu4j|jspecify)-.*jar")) {
                Files.copy(jar, lib.resolve(jar.getFileName()));
            }
        }
        for (LibraryJar ours : LibraryJar.values()) {
            Path jar = lib.resolve(ours + ".jar");
            if (Files.isDirectory(ours.location)) {
                runTool("jar", "--create", "--file", jar.toString(), "-C", ours.location.toString(), ".");
            } else {
                Files.copy(ours.location, jar);
            }
        }

        Path classes = game.resolve("classes");
        Path art = Files.createDirectories(classes.resolve("com/example/game/art"));
        Files.writeString(art.resolve("words.txt"), "He\u0301 said");
        Files.writeString(art.resolveSibling("hidden.txt"), "");
        Path descriptor = Files.writeString(game.resolve("module-info.java"), block("module com.example.game {"));
        Path main = game.resolve("Main.java");
        try (InputStream source = ModulesTest.class.getResourceAsStream("Main.java")) {
            Files.copy(source, main);
        }
        runTool("javac", "-p", lib.toString(), "-d", classes.toString(), descriptor.toString(), main.toString());
        runTool("jar", "--create", "--file", lib.resolve("game.jar").toString(), "-C", classes.toString(), ".");
    }

    @Test
    void aLinkedImageDrawsTextAndAShaderEffect() throws Exception {
        String output = runShell(block("jdeps") + block("jlink --module-path"));

        assertThat(output).contains(WORKS_WITHOUT_SHADERC).containsPattern("corner: (?!00|FF)(..)\\1\\1FF");
    }

    @Test
    void theModulePathNeedsNeitherGlfwNorShaderc() throws Exception {
        String output = runShell("rm lib/lwjgl-glfw* lib/lwjgl-shaderc*\n" + block("java --module-path"));

        assertThat(output).contains(WORKS_WITHOUT_SHADERC).contains("the compiler does not load", "corner: FF00FFFF");
    }

    private static String block(String text) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("../docs/modules.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(text))
                .findFirst()
                .orElseThrow();
    }

    private static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .as(name)
                .isZero();
    }

    /** Runs commands in a new folder that has a copy of {@code lib}, and returns what they print. */
    private static String runShell(String commands) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(game, "run");
        Path log = folder.resolve("output.txt");
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", "cp -R ../lib .\n" + commands)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Path tools = Path.of(System.getProperty("java.home"), "bin");
        shell.environment().put("PATH", tools + File.pathSeparator + System.getenv("PATH"));
        Process process = shell.start();
        try {
            assertThat(process.waitFor(5, MINUTES))
                    .as("the commands have ended")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        return Files.readString(log);
    }
}
