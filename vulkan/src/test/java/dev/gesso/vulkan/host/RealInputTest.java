package dev.gesso.vulkan.host;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link RealInputScript} in a process of its own, since GLFW keeps its first display, and that may be someone's desktop. */
@EnabledOnOs(OS.LINUX)
class RealInputTest {
    /** Without key repeat, which a stall between a press and its release would set off. */
    private static final String SERVER = "-screen 0 1024x768x24 -nolisten tcp -noreset -r";

    @Test
    void mouseAndKeyboardWorkARealWindow(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        String authority = Files.createFile(folder.resolve("authority")).toString();
        ProcessBuilder builder = new ProcessBuilder(
                        "xvfb-run",
                        "--auto-servernum",
                        "--auth-file=" + authority,
                        "--server-args=" + SERVER,
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dgesso.checkMemory=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RealInputScript.class.getName(),
                        authority)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        List.of("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE", "XMODIFIERS")
                .forEach(builder.environment()::remove);

        Process process = builder.start();
        try {
            boolean passed = process.waitFor(5, MINUTES) && process.exitValue() == 0;
            assertThat(passed).withFailMessage("%s", Files.readString(log)).isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }
}
