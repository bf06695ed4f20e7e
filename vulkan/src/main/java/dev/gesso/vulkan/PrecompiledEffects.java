package dev.gesso.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gesso.effect.Dissolve;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.PatternCutout;
import dev.gesso.effect.ShaderEffect;
import dev.gesso.effect.Shine;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.texture.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The SPIR-V of each built-in effect, which the build puts in the jar, since loading the compiler is most of the time that a first
 * effect would take to show. A file is named after all that it was compiled from, so a shader that differs never finds it.
 */
final class PrecompiledEffects {
    private static final String FOLDER = "dev/gesso/vulkan/effects/";

    private PrecompiledEffects() {}

    /** The build step. Its argument is the class folder. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0], FOLDER));
        try (MaterialCompiler compiler = new MaterialCompiler()) {
            for (ShaderEffect effect : effects()) {
                List<MaterialShader> chain =
                        effect.getModifiedMaterial(Material.DEFAULT).shaders();
                Files.write(folder.resolve(fileName(chain.get(0))), compiler.compileSource(chain));
            }
        }
    }

    static List<ShaderEffect> effects() {
        Texture pattern = Texture.generate(1, 1, (x, y) -> 0).withWrap(Texture.Wrap.REPEAT);
        return List.of(new Dissolve(), new Glow(), new Greyscale(), new PatternCutout(pattern), new Shine());
    }

    /** Returns null unless the chain is one built-in effect. */
    static byte @Nullable [] find(List<MaterialShader> chain) {
        if (chain.size() != 1) {
            return null;
        }
        try (InputStream in = PrecompiledEffects.class.getResourceAsStream("/" + FOLDER + fileName(chain.get(0)))) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            // The compiler can still make it.
            return null;
        }
    }

    private static String fileName(MaterialShader shader) {
        StringBuilder inputs = new StringBuilder(shader.source()).append(shader.textures());
        for (Parameter parameter : shader.parameters()) {
            inputs.append(parameter.type().glsl())
                    .append(' ')
                    .append(parameter.name())
                    .append(';');
        }
        CRC32C sum = new CRC32C();
        sum.update(inputs.toString().getBytes(UTF_8));
        return Long.toHexString(sum.getValue()) + "-" + inputs.length() + ".spv";
    }
}
