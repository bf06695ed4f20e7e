package dev.gesso.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.effect.Greyscale;
import dev.gesso.effect.ShaderEffect;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.vulkan.host.OffscreenHost;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrecompiledEffectsTest {
    @Test
    void whatTheBuildWritesServesEachEffectWithoutShadercAndNoOtherShader(@TempDir Path classes) throws Exception {
        PrecompiledEffects.main(new String[] {classes.toString()});
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("lwjgl-shaderc"))
                .collect(Collectors.joining(File.pathSeparator, classes + File.pathSeparator, ""));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", classPath, WithoutShaderc.class.getName())
                .redirectErrorStream(true)
                .start();

        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
    }

    static final class WithoutShaderc {
        private WithoutShaderc() {}

        public static void main(String[] args) {
            Easel easel = new Easel();
            easel.box(0, 0, 8, 8, Easel.RED).node().add(new Greyscale());
            try (OffscreenHost host = new OffscreenHost(8, 8)) {
                assertThat(host.screenshot(easel.ui).color(4, 4)).isEqualTo(0x4C4C4CFF);
                for (ShaderEffect effect : PrecompiledEffects.effects()) {
                    Material material = effect.getModifiedMaterial(Material.DEFAULT);
                    host.compile(material);

                    MaterialShader shader = material.shaders().get(0);
                    assertThat(PrecompiledEffects.find(List.of(shader.withFloat("more", 0))))
                            .isNull();
                    assertThat(PrecompiledEffects.find(List.of(shader, Easel.returning("s.color"))))
                            .isNull();
                }
            }
        }
    }
}
