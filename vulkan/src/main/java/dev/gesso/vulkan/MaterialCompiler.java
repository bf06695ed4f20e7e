package dev.gesso.vulkan;

import dev.gesso.material.MaterialShader;
import dev.gesso.shaders.ColorFunction;
import dev.gesso.shaders.MaterialSource;
import dev.gesso.shaders.ShaderCompiler;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a chain of material shaders into SPIR-V, on any thread. */
final class MaterialCompiler implements Cleanup.Resource {
    /** Opened for the first chain that needs it, so that a UI without any never loads it. */
    private @Nullable ShaderCompiler compiler;

    /** @throws ShaderException if the chain does not compile */
    byte[] compile(List<MaterialShader> shaders) {
        byte[] precompiled = PrecompiledEffects.find(shaders);
        return precompiled != null ? precompiled : compileSource(shaders);
    }

    synchronized byte[] compileSource(List<MaterialShader> shaders) {
        try {
            if (compiler == null) {
                compiler = new ShaderCompiler();
            }
            return MaterialSource.compile(
                    shaders.stream().map(MaterialCompiler::describe).toList(), compiler);
        } catch (IllegalArgumentException e) {
            throw new ShaderException(String.valueOf(e.getMessage()), e);
        } catch (LinkageError e) {
            throw new ShaderException("Cannot compile " + shaders + ": the compiler does not load: " + e, e);
        }
    }

    @Override
    public synchronized void close() {
        if (compiler != null) {
            compiler.close();
        }
    }

    private static ColorFunction describe(MaterialShader shader) {
        List<ColorFunction.Variable> parameters = shader.parameters().stream()
                .map(parameter -> new ColorFunction.Variable(parameter.type().glsl(), parameter.name()))
                .toList();
        return new ColorFunction(shader.name(), shader.source(), parameters, shader.textures());
    }
}
