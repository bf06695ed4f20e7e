package dev.gesso.vulkan;

import static dev.gesso.material.BoxStyle.PLAIN;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.MAGENTA;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.cover;
import static dev.gesso.vulkan.Easel.returning;
import static dev.gesso.vulkan.Easel.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.Pixels;
import dev.gesso.vulkan.host.TestEngine;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MaterialLifetimeTest extends RendererTest {
    private static final Material BROKEN =
            Material.of(MaterialShader.of("broken.glsl", "vec4 shade(Surface s) {\r\n\r\n    return oops;\r\n}\r\n"));

    @Test
    void brokenShaderIsReportedOnceAndDrawsMagentaWhileTheRestGoesOn() {
        List<ShaderException> errors = new ArrayList<>();
        easel.box(0, 0, 8, 8, RED).setMaterial(BROKEN.withBlendMode(BlendMode.MULTIPLY));
        easel.box(8, 0, 8, 8, RED).setMaterial(BROKEN);
        easel.picture(16, 0, 8, 8, solid(GREEN));

        try (OffscreenHost host = validation.offscreen(HostConfig.of(24, 8).withShaderErrorHandler(errors::add))) {
            host.render(easel.ui, 0);
            Pixels pixels = host.screenshot(easel.ui);

            assertThat(List.of(pixels.color(4, 4), pixels.color(12, 4), pixels.color(20, 4)))
                    .containsExactly(MAGENTA, MAGENTA, GREEN);
            assertThat(host.statistics().uploadedBytes()).isZero();
            assertThat(errors).singleElement().asString().contains("broken.glsl:3", "oops");
        }
    }

    @Test
    void compilingAheadThrowsTheErrorInstead() {
        List<ShaderException> errors = new ArrayList<>();
        try (OffscreenHost host = validation.offscreen(HostConfig.of(8, 8).withShaderErrorHandler(errors::add))) {
            host.compile(Material.DEFAULT);
            host.compile(Material.of(returning("s.color")));

            assertThatExceptionOfType(ShaderException.class)
                    .isThrownBy(() -> host.compile(BROKEN))
                    .withMessageStartingWith("broken.glsl:3");
            assertThat(errors).isEmpty();
        }
    }

    @Test
    void unusedShadersMakeRoomWithoutDisturbingFramesInFlight() {
        Material green = Material.of(returning("vec4(0, 1, 0, 1)"));
        Material blue = Material.of(returning("vec4(0, 0, 1, 1)"));
        easel.box(0, 0, 8, 8, RED).setMaterial(green);
        Image changing = easel.box(8, 0, 8, 8, RED);
        changing.setMaterial(blue);

        try (TestEngine engine = engine(options -> options.framesInFlight = 4)) {
            engine.enqueue(easel.ui, shot -> shot.shows(4, 4, GREEN).shows(12, 4, BLUE));
            changing.setMaterial(Material.DEFAULT);
            engine.enqueue(easel.ui, shot -> shot.shows(12, 4, RED));
            engine.enqueue(easel.ui, shot -> shot.shows(12, 4, RED));
            for (int i = 0; i < Programs.CAPACITY + 2; i++) {
                engine.renderer().compile(Material.of(returning("s.color")));
            }
            assertThat(engine.renderer().compiledMaterials()).isEqualTo(Programs.CAPACITY);

            changing.setMaterial(blue);
            engine.render(easel.ui).shows(4, 4, GREEN).shows(12, 4, BLUE);
        }
    }

    @Test
    void onlyACustomMaterialNeedsShaderc() throws Exception {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("lwjgl-shaderc"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath, WithoutShaderc.class.getName())
                .redirectErrorStream(true)
                .start();

        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).containsSubsequence("built in: 00FF00FF", "the compiler does not load", "custom: FF00FFFF");
    }

    /** Draws a masked box, and then the same with a material, which is reported to the default logger. */
    static final class WithoutShaderc {
        private WithoutShaderc() {}

        public static void main(String[] args) {
            Easel easel = new Easel();
            Node masked = easel.shape(0, 0, 8, 8, PLAIN, RED).node();
            masked.add(new Mask());
            Image image = cover(masked, GREEN);
            try (OffscreenHost host = new OffscreenHost(8, 8)) {
                System.out.printf("built in: %08X%n", host.screenshot(easel.ui).color(4, 4));
                image.setMaterial(Material.of(returning("s.color")));
                System.out.printf("custom: %08X%n", host.screenshot(easel.ui).color(4, 4));
            }
        }
    }
}
