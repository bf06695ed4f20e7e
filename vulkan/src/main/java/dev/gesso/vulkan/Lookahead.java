package dev.gesso.vulkan;

import dev.gesso.background.internal.Worker;
import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.rehearsal.internal.Rehearsal;
import dev.gesso.vulkan.Batches.Batch;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Gives the worker what later frames may need: the general pipelines that stand in for specialized ones, and the engine's
 * rehearsal. It also knows the frames that come too early for that, and so must wait.
 */
final class Lookahead {
    private static final class TargetState {
        final long firstFrame;

        /** Those for which every blend mode has been requested. It is empty until the worker is given the target. */
        final Set<DepthTest> covered = EnumSet.noneOf(DepthTest.class);

        TargetState(long firstFrame) {
            this.firstFrame = firstFrame;
        }
    }

    private final Worker worker;
    private final Programs programs;
    private final MaskPass maskPass;
    private final Map<RenderTarget, TargetState> targets = new HashMap<>();
    private long frame;
    private long firstDrawnFrame = Long.MAX_VALUE;
    private boolean started;

    Lookahead(Worker worker, Programs programs, MaskPass maskPass) {
        this.worker = worker;
        this.programs = programs;
        this.maskPass = maskPass;
    }

    void beginFrame() {
        frame++;
    }

    /** Returns whether no earlier frame has drawn anything. */
    boolean isFirstFrame() {
        return frame <= firstDrawnFrame;
    }

    /** Notes that this frame draws to a target, and returns whether it is the first to. */
    boolean beginDraw(RenderTarget target) {
        firstDrawnFrame = Math.min(firstDrawnFrame, frame);
        TargetState state = targets.get(target);
        if (state == null) {
            state = new TargetState(frame);
            targets.put(target, state);
        }
        return state.firstFrame == frame;
    }

    /** Looks ahead from a draw of a UI that is not exact. */
    void follow(RenderTarget target, Batches batches) {
        TargetState state = targets.get(target);
        // A host may remake its pass in every frame of a resize, so a later target must first prove that it lasts.
        if (state == null || (state.firstFrame == frame && !isFirstFrame())) {
            return;
        }
        if (state.covered.isEmpty()) {
            begin(target, state);
        }
        for (int i = 0; i < batches.count(); i++) {
            Batch batch = batches.get(i);
            if (target.takes(batch.features)) {
                cover(target, state, batch.depthTest);
                // So that a material stays on show when its batch gains a feature, such as a clip.
                if (batch.program != null && !batch.shaders.isEmpty()) {
                    request(batch.program, target, batch.blendMode, batch.depthTest);
                }
            }
        }
    }

    /** Compiles a material, and has its general pipeline made for each target. */
    void announce(Material material) {
        Program program = programs.require(material.shaders());
        if (program.announcedModes.add(material.blendMode())) {
            targets.forEach((target, state) -> {
                if (!state.covered.isEmpty()) {
                    request(program, target, material.blendMode(), DepthTest.NONE);
                }
            });
        }
    }

    void release(RenderTarget target) {
        targets.keySet().removeIf(target::isSamePassAs);
    }

    /** What is likeliest to be needed comes first. */
    private void begin(RenderTarget target, TargetState state) {
        request(programs.plain(), target, BlendMode.NORMAL, DepthTest.NONE);
        if (!started) {
            started = true;
            Rehearsal.start(worker);
            maskPass.requestGeneral(programs.plain());
        }
        cover(target, state, DepthTest.NONE);
        for (DepthTest depthTest : DepthTest.values()) {
            request(programs.plain(), target, BlendMode.NORMAL, depthTest);
        }
        for (Program program : programs.announced()) {
            program.announcedModes.forEach(mode -> request(program, target, mode, DepthTest.NONE));
        }
    }

    private void cover(RenderTarget target, TargetState state, DepthTest depthTest) {
        if (state.covered.add(depthTest)) {
            for (BlendMode mode : BlendMode.values()) {
                request(programs.plain(), target, mode, depthTest);
            }
        }
    }

    private static void request(Program program, RenderTarget target, BlendMode mode, DepthTest depthTest) {
        program.requestGeneral(target, mode, depthTest, Output.of(target.encoding()));
    }
}
