package dev.gesso.check.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.gesso.testing.Jars;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LwjglVersionsTest {
    private static final String STB = "lwjgl-stb";
    private static final String CLASS = "org/lwjgl/stb/STBImage.class";
    private static final String LIBRARY = LwjglVersions.libraryPath(STB, "lwjgl_stb");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"3.3.3, 17", "3.3.3, 25", "3.3.6, 25", "3.4.2, 24", "3.4.3, 25", "3.10.0, 30"})
    void oneVersionInOrAboveTheRangeIsAccepted(String version, int jdk) {
        assertThatNoException().isThrownBy(() -> check(version, jdk, stb(version, CLASS), stb(version, LIBRARY)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.3.2", "3.2.3", "3.0.0"})
    void olderVersionIsRefusedWithTheCure(String version) {
        assertThatIllegalStateException()
                .isThrownBy(() -> check(version, 17, stb("3.4.3", CLASS)))
                .withMessageContainingAll("3.3.3 or later", "found " + version, "lwjgl-bom:3.4.3");
    }

    @Test
    void releaseThatMiscallsOnNewerJdksIsRefusedThere() {
        assertThatIllegalStateException()
                .isThrownBy(() -> check("3.4.2", 25))
                .withMessageContainingAll("LWJGL 3.4.2", "JDK 25", "lwjgl-bom:3.4.3");
    }

    @Test
    void strayModulesAndNativesAreNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> check("3.3.3", 17, stb("3.4.3", CLASS), stb("3.4.3", LIBRARY)))
                .withMessageContainingAll("core is 3.3.3, but lwjgl-stb is 3.4.3.", "lwjgl-bom:3.3.3");
        assertThatIllegalStateException()
                .isThrownBy(() -> check("3.3.3", 17, stb("3.3.3", CLASS), stb("3.4.3", LIBRARY)))
                .withMessageContaining("but the natives of lwjgl-stb are 3.4.3.");
    }

    @Test
    void absentShadowedAndShadedModulesRaiseNoAlarm() {
        assertThatNoException().isThrownBy(() -> {
            check("3.3.3", 17);
            check("3.3.3", 17, stb("3.3.3", CLASS), stb("3.4.3", CLASS));
            check("3.3.3", 17, stb("3.3.3-SNAPSHOT", CLASS));
            check("3.3.3", 17, Jars.write(folder, "game", "1.0", CLASS, LIBRARY));
        });
    }

    @Test
    void nativesAreSoughtWhereLwjglHasThem() {
        ClassLoader loader = getClass().getClassLoader();
        assertThat(loader.getResource(LIBRARY)).isNotNull();
        assertThat(loader.getResource(LwjglVersions.libraryPath("lwjgl", "lwjgl")))
                .isNotNull();
    }

    private URL stb(String version, String file) throws IOException {
        return Jars.write(folder, STB, version, file);
    }

    private static void check(String core, int jdk, URL... jars) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(jars, null)) {
            new LwjglVersions(loader, core, jdk)
                    .and(STB, "org/lwjgl/stb/STBImage", "lwjgl_stb")
                    .require();
        }
    }
}
