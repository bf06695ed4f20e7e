package dev.gesso.shaders;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.*;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/**
 * Compiles GLSL to SPIR-V for Vulkan 1.0 with shaderc. A source may {@code #include} Gesso's own GLSL files.
 *
 * <p>Keep one open for many sources: most of a first compilation goes into tables that last until it is closed.
 */
public final class ShaderCompiler implements AutoCloseable {
    /** The most characters in a source, once its macros and includes are expanded. Spaces and comments do not count. */
    static final int MAX_LENGTH = 500_000;

    private static final int MAX_INCLUDE_DEPTH = 32;

    // shaderc walks an expression by recursion, so a long one needs a deep stack. Pages that it does not reach cost no
    // memory.
    private static final long LEAST_STACK_BYTES = 8 << 20;
    private static final long STACK_BYTES_PER_CHARACTER = 1024;

    /** One of shaderc's functions from source to result. */
    private interface Pass {
        long run(long compiler, ByteBuffer source, int kind, ByteBuffer name, ByteBuffer entryPoint, long options);
    }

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
        int written = Math.min(source.length(), MAX_LENGTH);
        byte[] expanded = onStackFor(
                written, () -> run(Shaderc::shaderc_compile_into_preprocessed_text, name, source, stage, false));
        long length = IntStream.range(0, expanded.length)
                .filter(i -> expanded[i] > ' ')
                .count();
        requireLength(name, length);
        return onStackFor(
                Math.max(written, length),
                () -> run(Shaderc::shaderc_compile_into_spv, name, source, stage, optimised));
    }

    static void requireLength(String name, long characters) {
        if (characters > MAX_LENGTH) {
            throw new IllegalArgumentException("%s: error: the code comes to %s characters, over the limit of %s"
                    .formatted(name, characters, MAX_LENGTH));
        }
    }

    /** Waits for work on a thread whose stack suits so much code. An overflow in native code would end the process. */
    private static byte[] onStackFor(long characters, Supplier<byte[]> work) {
        long stack = LEAST_STACK_BYTES + STACK_BYTES_PER_CHARACTER * characters;
        try {
            return CompletableFuture.supplyAsync(
                            work, task -> runToEnd(new Thread(null, task, "Gesso shader compiler", stack)))
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof IllegalArgumentException refusal
                    ? new IllegalArgumentException(refusal.getMessage())
                    : e;
        }
    }

    /** An interrupt is kept for later, since shaderc cannot be stopped. */
    private static void runToEnd(Thread thread) {
        thread.start();
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private byte[] run(Pass pass, String name, String source, Stage stage, boolean optimised) {
        int kind = switch (stage) {
            case VERTEX -> shaderc_vertex_shader;
            case FRAGMENT -> shaderc_fragment_shader;
            case COMPUTE -> shaderc_compute_shader;
        };
        byte[] utf8 = source.getBytes(StandardCharsets.UTF_8);
        // Not on the MemoryStack, which a long source would overflow.
        ByteBuffer text = memAlloc(utf8.length).put(utf8).flip();
        ByteBuffer fileName = memUTF8(name);
        ByteBuffer entryPoint = memUTF8("main");
        long options = shaderc_compile_options_initialize();
        try (var resolve =
                        ShadercIncludeResolve.create((user, file, type, from, depth) -> include(memUTF8(file), depth));
                var release = ShadercIncludeResultRelease.create((user, include) -> free(include))) {
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_0);
            shaderc_compile_options_set_optimization_level(
                    options, optimised ? shaderc_optimization_level_performance : shaderc_optimization_level_zero);
            shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
            return takeBytes(pass.run(compiler, text, kind, fileName, entryPoint, options));
        } finally {
            shaderc_compile_options_release(options);
            memFree(entryPoint);
            memFree(fileName);
            memFree(text);
        }
    }

    private static byte[] takeBytes(long result) {
        try {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalArgumentException(shaderc_result_get_error_message(result));
            }
            ByteBuffer code = Objects.requireNonNull(shaderc_result_get_bytes(result));
            byte[] copy = new byte[code.remaining()];
            code.get(copy);
            return copy;
        } finally {
            shaderc_result_release(result);
        }
    }

    private static long include(String name, long depth) {
        if (depth > MAX_INCLUDE_DEPTH) {
            return includeResult("", "includes nest deeper than the limit of " + MAX_INCLUDE_DEPTH);
        }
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
