package dev.gesso.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

/** What the build does on macOS, as far as another system can show it. */
class MacBuildTest {
    private static final String MOLTENVK =
            "count(//*[local-name()='dependency'][*='lwjgl-vulkan'][*[local-name()='classifier']])";

    @Test
    void onlyTheDemosBringMoltenVk() throws Exception {
        for (String library : new String[] {".", "engine", "shaders", "vulkan"}) {
            assertThat(find(MOLTENVK, library)).as(library).isEqualTo("0");
        }
        assertThat(find(MOLTENVK, "examples")).isEqualTo("1");
        assertThat(find(MOLTENVK, "benchmarks")).isEqualTo("1");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void testsGetTheFirstThreadAndTheSdksLoader(@TempDir Path sdk) throws Exception {
        Path loader = Files.createFile(Files.createDirectory(sdk.resolve("lib")).resolve("libvulkan.1.dylib"));
        Path layers = Files.createDirectories(sdk.resolve("share/vulkan/explicit_layer.d"));
        Files.createFile(layers.resolve("VkLayer_khronos_validation.json"));
        Path maven = Files.writeString(sdk.resolve("mvn"), "#!/bin/sh\necho \"$@\"\n");
        assertThat(maven.toFile().setExecutable(true)).isTrue();

        ProcessBuilder script = new ProcessBuilder("bash", "../scripts/test").redirectErrorStream(true);
        script.environment().put("OSTYPE", "darwin24");
        script.environment().put("VULKAN_SDK", sdk.toString());
        script.environment().put("PATH", sdk + ":" + System.getenv("PATH"));
        String arguments = new String(script.start().getInputStream().readAllBytes(), UTF_8);

        assertThat(arguments).contains("-Dvulkan.loader=" + loader);
        assertThat(find("//*[local-name()='profile'][.//*='mac']//*[local-name()='JDK_JAVA_OPTIONS']", "."))
                .contains("-XstartOnFirstThread", "org.lwjgl.vulkan.libname=\"${vulkan.loader}\"");
    }

    private static String find(String xpath, String module) throws Exception {
        InputSource pom =
                new InputSource(Path.of("..", module, "pom.xml").toUri().toString());
        return XPathFactory.newInstance().newXPath().evaluate(xpath, pom);
    }
}
