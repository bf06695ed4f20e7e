package dev.gesso.vulkan;

import dev.gesso.material.MaterialShader;
import dev.gesso.shaders.ColorFunction;
import dev.gesso.shaders.MaterialSource;
import dev.gesso.shaders.Shader;
import dev.gesso.shaders.ShaderCompiler;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.PipelineStates;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The program for each chain of material shaders, compiled when first needed. Those unused longest make room. */
final class Programs implements Cleanup.Resource {
    /** How many materials are kept. More are only while they are all on show. */
    static final int CAPACITY = 128;

    /** A map key that compares by index, since {@code List.equals} makes an iterator. */
    private static final class Chain {
        List<MaterialShader> shaders;

        Chain(List<MaterialShader> shaders) {
            this.shaders = shaders;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Chain chain) || chain.shaders.size() != shaders.size()) {
                return false;
            }
            for (int i = 0; i < shaders.size(); i++) {
                if (chain.shaders.get(i) != shaders.get(i)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public int hashCode() {
            return shaders.get(shaders.size() - 1).hashCode();
        }
    }

    private static final class Compiled {
        final Cleanup cleanup = new Cleanup();
        Program program;

        @Nullable ShaderException error;

        boolean reported;
        long drawnIn = Long.MIN_VALUE;

        Compiled(Program untilCompiled) {
            program = untilCompiled;
        }
    }

    private final RendererConfig config;
    private final long layout;
    private final FrameQueue frames;
    private final long materialVertex;
    private final Program plain;
    private final Program broken;
    private final Map<Chain, Compiled> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final Chain probe = new Chain(List.of());
    private long frame;

    /** Opened for the first material, so that a UI without any never loads it. */
    private @Nullable ShaderCompiler compiler;

    Programs(RendererConfig config, long layout, FrameQueue frames, Cleanup cleanup) {
        this.config = config;
        this.layout = layout;
        this.frames = frames;
        long vertex = createModule(Shader.VERTEX.spirv(), cleanup);
        long fragment = createModule(Shader.FRAGMENT.spirv(), cleanup);
        materialVertex = createModule(Shader.MATERIAL_VERTEX.spirv(), cleanup);
        plain = cleanup.own(new Program(config, layout, new Program.Modules("default", vertex, fragment, false)));
        broken = cleanup.own(
                new Program(config, layout, new Program.Modules("broken material", vertex, fragment, true)));
    }

    Program plain() {
        return plain;
    }

    void beginFrame() {
        frame++;
    }

    /** Returns a chain's program, which lasts for this frame at least. An error goes to the handler, the first time. */
    Program forDrawing(List<MaterialShader> shaders) {
        if (shaders.isEmpty()) {
            return plain;
        }
        Compiled compiled = find(shaders);
        compiled.drawnIn = frame;
        if (compiled.error != null && !compiled.reported) {
            compiled.reported = true;
            config.shaderErrorHandler().accept(compiled.error);
        }
        return compiled.program;
    }

    /** Returns a chain's program, or throws its error. */
    Program require(List<MaterialShader> shaders) {
        if (shaders.isEmpty()) {
            return plain;
        }
        Compiled compiled = find(shaders);
        if (compiled.error != null) {
            throw compiled.error;
        }
        return compiled.program;
    }

    int size() {
        return leastRecentFirst.size();
    }

    void release(RenderTarget target) {
        plain.release(target, frames);
        broken.release(target, frames);
        leastRecentFirst.values().forEach(compiled -> compiled.program.release(target, frames));
    }

    @Override
    public void close() {
        leastRecentFirst.values().forEach(compiled -> compiled.cleanup.close());
        leastRecentFirst.clear();
        if (compiler != null) {
            compiler.close();
        }
    }

    private Compiled find(List<MaterialShader> shaders) {
        probe.shaders = shaders;
        Compiled compiled = leastRecentFirst.get(probe);
        if (compiled == null) {
            makeRoom();
            compiled = compile(shaders);
            leastRecentFirst.put(new Chain(shaders), compiled);
        }
        return compiled;
    }

    /** Spares what the last frame drew too, since this one has probably yet to come to it. */
    private void makeRoom() {
        Iterator<Compiled> candidates = leastRecentFirst.values().iterator();
        while (size() >= CAPACITY && candidates.hasNext()) {
            Compiled candidate = candidates.next();
            if (candidate.drawnIn < frame - 1) {
                candidates.remove();
                frames.retire(candidate.cleanup::close);
            }
        }
    }

    private Compiled compile(List<MaterialShader> shaders) {
        Compiled compiled = new Compiled(broken);
        try {
            if (compiler == null) {
                compiler = new ShaderCompiler();
            }
            byte[] spirv = MaterialSource.compile(
                    shaders.stream().map(Programs::describe).toList(), compiler);
            Program.Modules modules = new Program.Modules(
                    shaders.toString(), materialVertex, createModule(spirv, compiled.cleanup), false);
            compiled.program = compiled.cleanup.own(new Program(config, layout, modules));
        } catch (IllegalArgumentException e) {
            compiled.error = new ShaderException(String.valueOf(e.getMessage()), e);
        } catch (LinkageError e) {
            compiled.error = new ShaderException("Cannot compile " + shaders + ": the compiler does not load: " + e, e);
        }
        return compiled;
    }

    private long createModule(byte[] spirv, Cleanup cleanup) {
        return PipelineStates.createModule(config.device(), spirv, cleanup);
    }

    private static ColorFunction describe(MaterialShader shader) {
        List<ColorFunction.Variable> parameters = shader.parameters().stream()
                .map(parameter -> new ColorFunction.Variable(parameter.type().glsl(), parameter.name()))
                .toList();
        return new ColorFunction(shader.name(), shader.source(), parameters, shader.textures());
    }
}
