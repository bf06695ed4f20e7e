package dev.gesso.shaders;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.*;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/**
 * Compiles GLSL to SPIR-V for Vulkan 1.0 with shaderc. A source may {@code #include} Gesso's own GLSL files.
 *
 * <p>Keep one open for many sources: most of a first compilation goes into tables that last until it is closed.
 */
public final class ShaderCompiler implements AutoCloseable {
    private long compiler = shaderc_compiler_initialize();

    /** Loads shaderc. */
    public ShaderCompiler() {}

    /**
     * Returns the optimised SPIR-V of a shader whose entry point is {@code main}.
     *
     * @param name what to call the source in an error message
     * @throws IllegalArgumentException if the source does not compile; the message gives the file and line
     */
    public byte[] compile(String name, String source, Stage stage) {
        return compile(name, source, stage, true);
    }

    /** Frees shaderc's memory. Closing again does nothing. */
    @Override
    public void close() {
        if (compiler != NULL) {
            shaderc_compiler_release(compiler);
            compiler = NULL;
        }
    }

    byte[] compile(String name, String source, Stage stage, boolean optimised) {
        if (compiler == NULL) {
            throw new IllegalStateException("The compiler is closed");
        }
        int kind = switch (stage) {
            case VERTEX -> shaderc_vertex_shader;
            case FRAGMENT -> shaderc_fragment_shader;
            case COMPUTE -> shaderc_compute_shader;
        };
        // Not on the MemoryStack, which a long source would overflow.
        ByteBuffer text = memUTF8(source, false);
        ByteBuffer fileName = memUTF8(name);
        ByteBuffer entryPoint = memUTF8("main");
        long options = shaderc_compile_options_initialize();
        try (var resolve = ShadercIncludeResolve.create((user, file, type, from, depth) -> include(memUTF8(file)));
                var release = ShadercIncludeResultRelease.create((user, include) -> free(include))) {
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_0);
            shaderc_compile_options_set_optimization_level(
                    options, optimised ? shaderc_optimization_level_performance : shaderc_optimization_level_zero);
            shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
            return takeSpirv(shaderc_compile_into_spv(compiler, text, kind, fileName, entryPoint, options));
        } finally {
            shaderc_compile_options_release(options);
            memFree(entryPoint);
            memFree(fileName);
            memFree(text);
        }
    }

    private static byte[] takeSpirv(long result) {
        try {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalArgumentException(shaderc_result_get_error_message(result));
            }
            ByteBuffer code = Objects.requireNonNull(shaderc_result_get_bytes(result));
            byte[] spirv = new byte[code.remaining()];
            code.get(spirv);
            return spirv;
        } finally {
            shaderc_result_release(result);
        }
    }

    private static long include(String name) {
        try {
            return includeResult(name, Bundle.text(name));
        } catch (RuntimeException e) {
            // shaderc takes a result without a name as a failure, and its content as the reason.
            return includeResult("", String.valueOf(e.getMessage()));
        }
    }

    private static long includeResult(String name, String content) {
        return ShadercIncludeResult.calloc()
                .source_name(memUTF8(name, false))
                .content(memUTF8(content, false))
                .address();
    }

    private static void free(long address) {
        ShadercIncludeResult include = ShadercIncludeResult.create(address);
        memFree(include.source_name());
        memFree(include.content());
        include.free();
    }
}
