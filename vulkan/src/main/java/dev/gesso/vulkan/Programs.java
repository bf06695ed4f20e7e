package dev.gesso.vulkan;

import dev.gesso.background.internal.Task;
import dev.gesso.background.internal.Worker;
import dev.gesso.material.MaterialShader;
import dev.gesso.shaders.Shader;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.PipelineStates;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The program for each chain of material shaders, compiled when first needed. Those unused longest make room. */
final class Programs implements Cleanup.Resource {
    /** How many materials are kept. More are only while they are all on show. */
    static final int CAPACITY = 128;

    /** A map key for the first so many shaders of a list. It compares by index, since {@code List.equals} makes an iterator. */
    private static final class Chain {
        List<MaterialShader> shaders;
        int length;

        Chain(List<MaterialShader> shaders) {
            this.shaders = shaders;
            length = shaders.size();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Chain chain) || chain.length != length) {
                return false;
            }
            for (int i = 0; i < length; i++) {
                if (chain.shaders.get(i) != shaders.get(i)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public int hashCode() {
            return shaders.get(length - 1).hashCode();
        }
    }

    private static final class Compiled {
        final Cleanup cleanup = new Cleanup();

        /** Set while the worker has the chain. */
        @Nullable Task<byte[]> spirv;

        /** Null until the chain has compiled, or failed to. */
        @Nullable Program program;

        @Nullable ShaderException error;

        boolean reported;
        long drawnIn = Long.MIN_VALUE;
    }

    private final RendererConfig config;
    private final long layout;
    private final FrameQueue frames;
    private final Worker worker;
    private final long materialVertex;
    private final Program plain;
    private final Program broken;
    private final MaterialCompiler compiler = new MaterialCompiler();
    private final Map<Chain, Compiled> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final Chain probe = new Chain(List.of());
    private long frame;

    Programs(RendererConfig config, long layout, FrameQueue frames, Worker worker, Cleanup cleanup) {
        this.config = config;
        this.layout = layout;
        this.frames = frames;
        this.worker = worker;
        long vertex = createModule(Shader.VERTEX.spirv(), cleanup);
        long fragment = createModule(Shader.FRAGMENT.spirv(), cleanup);
        materialVertex = createModule(Shader.MATERIAL_VERTEX.spirv(), cleanup);
        plain = createProgram(new Program.Modules("default", vertex, fragment, false), cleanup);
        broken = createProgram(new Program.Modules("broken material", vertex, fragment, true), cleanup);
    }

    Program plain() {
        return plain;
    }

    void beginFrame() {
        frame++;
    }

    /**
     * Returns a chain's program, which lasts for this frame at least, or null while the worker compiles it. An error goes to the
     * handler, the first time.
     */
    @Nullable Program forDrawing(List<MaterialShader> shaders, boolean waits) {
        if (shaders.isEmpty()) {
            return plain;
        }
        Compiled compiled = findOrAdd(shaders);
        compiled.drawnIn = frame;
        if (waits || (compiled.spirv != null && compiled.spirv.isDone())) {
            finish(compiled, shaders);
        } else if (compiled.program == null && compiled.spirv == null) {
            compiled.spirv = worker.submit(() -> compiler.compile(shaders));
            worker.hurry(compiled.spirv);
        }
        if (compiled.error != null && !compiled.reported) {
            compiled.reported = true;
            config.shaderErrorHandler().accept(compiled.error);
        }
        return compiled.program;
    }

    /** Returns the program of a chain's first so many shaders, if it exists already. */
    @Nullable Program existing(List<MaterialShader> shaders, int length) {
        Compiled compiled = find(shaders, length);
        return compiled == null ? null : compiled.program;
    }

    /** Returns a chain's program, or throws its error. */
    Program require(List<MaterialShader> shaders) {
        if (shaders.isEmpty()) {
            return plain;
        }
        Compiled compiled = findOrAdd(shaders);
        Program program = finish(compiled, shaders);
        if (compiled.error != null) {
            throw compiled.error;
        }
        return program;
    }

    /** Returns the programs that {@linkplain Program#announcedModes have been announced}. */
    List<Program> announced() {
        List<Program> found = new ArrayList<>();
        for (Compiled compiled : leastRecentFirst.values()) {
            if (compiled.program != null && !compiled.program.announcedModes.isEmpty()) {
                found.add(compiled.program);
            }
        }
        return found;
    }

    int size() {
        return leastRecentFirst.size();
    }

    void release(RenderTarget target) {
        for (Compiled compiled : leastRecentFirst.values()) {
            if (compiled.program != null) {
                compiled.program.release(target, frames);
            }
        }
        broken.release(target, frames);
        plain.release(target, frames);
    }

    /** The worker must have been closed. */
    @Override
    public void close() {
        leastRecentFirst.values().forEach(compiled -> compiled.cleanup.close());
        leastRecentFirst.clear();
        compiler.close();
    }

    private @Nullable Compiled find(List<MaterialShader> shaders, int length) {
        probe.shaders = shaders;
        probe.length = length;
        return leastRecentFirst.get(probe);
    }

    private Compiled findOrAdd(List<MaterialShader> shaders) {
        Compiled compiled = find(shaders, shaders.size());
        if (compiled == null) {
            makeRoom();
            compiled = new Compiled();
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
                // At once, since releasing a target would no longer find its pipelines.
                if (candidate.error == null && candidate.program != null) {
                    candidate.program.stop();
                } else if (candidate.spirv != null) {
                    candidate.spirv.cancel();
                }
                frames.retire(candidate.cleanup::close);
            }
        }
    }

    private Program finish(Compiled compiled, List<MaterialShader> shaders) {
        if (compiled.program == null) {
            Task<byte[]> task = compiled.spirv;
            compiled.spirv = null;
            try {
                long fragment = createModule(task == null ? compiler.compile(shaders) : task.join(), compiled.cleanup);
                compiled.program = createProgram(
                        new Program.Modules(shaders.toString(), materialVertex, fragment, false), compiled.cleanup);
            } catch (ShaderException e) {
                compiled.error = e;
                compiled.program = broken;
            }
        }
        return compiled.program;
    }

    private long createModule(byte[] spirv, Cleanup cleanup) {
        return PipelineStates.createModule(config.device(), spirv, cleanup);
    }

    private Program createProgram(Program.Modules modules, Cleanup cleanup) {
        return cleanup.own(new Program(config, layout, worker, modules));
    }
}
