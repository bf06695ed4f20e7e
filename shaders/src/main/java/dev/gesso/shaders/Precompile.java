package dev.gesso.shaders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The build step that writes every shader's SPIR-V into the class folder named by its argument. */
final class Precompile {
    private Precompile() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0], Shader.class.getPackageName().replace('.', '/'));
        for (Shader shader : Shader.values()) {
            Files.write(folder.resolve(shader.spirvName()), shader.compile());
        }
    }
}
