package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.Platform;

class CacheFolderTest {
    private final Path home = Path.of("home").toAbsolutePath();
    private final Path other = Path.of("other").toAbsolutePath();

    @Test
    void eachSystemHasItsUsualPlace() {
        Map<String, String> environment = Map.of("LOCALAPPDATA", other.toString(), "XDG_CACHE_HOME", other.toString());

        assertThat(CacheFolder.find(Platform.WINDOWS, environment, home.toString()))
                .isEqualTo(other.resolve("gesso"));
        assertThat(CacheFolder.find(Platform.LINUX, environment, home.toString()))
                .isEqualTo(other.resolve("gesso"));
        assertThat(CacheFolder.find(Platform.LINUX, Map.of(), home.toString())).isEqualTo(home.resolve(".cache/gesso"));
        assertThat(CacheFolder.find(Platform.MACOSX, environment, home.toString()))
                .isEqualTo(home.resolve("Library/Caches/gesso"));
    }

    @Test
    void aUserWithNoHomeHasNone() {
        assertThat(CacheFolder.find(Platform.LINUX, Map.of("XDG_CACHE_HOME", "relative"), "?"))
                .isNull();
        assertThat(CacheFolder.find(Platform.WINDOWS, Map.of(), "")).isNull();
    }
}
