package dev.gesso.vulkan;

import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import java.util.List;

/** Decides which pipelines to make ahead for a target. */
record WarmUp(RenderTarget target, Programs programs, MaskPass maskPass) {
    /** Covers what a keyframe shows, and the default material and some others with each of its depth tests and with none. */
    void cover(FramePacket keyframe, List<Material> materials) {
        coverMaterials(materials, DepthTest.NONE);
        DrawList batches = keyframe.drawList();
        for (int i = 0; i < batches.batchCount(); i++) {
            if (target.takes(batches.features(i))) {
                coverMaterials(materials, batches.depthTest(i));
                cover(programs.require(batches.shaders(i)), batches.blendMode(i), batches.depthTest(i));
            }
        }
        maskPass.warmUp(programs.plain());
        for (int i = 0; i < keyframe.masks().batchCount(); i++) {
            maskPass.warmUp(programs.require(keyframe.masks().shaders(i)));
        }
    }

    private void coverMaterials(List<Material> materials, DepthTest depthTest) {
        cover(programs.plain(), BlendMode.NORMAL, depthTest);
        for (Material material : materials) {
            Program program = programs.require(material.shaders());
            program.announcedModes.add(material.blendMode());
            cover(program, material.blendMode(), depthTest);
        }
    }

    private void cover(Program program, BlendMode blendMode, DepthTest depthTest) {
        program.warmUp(target, blendMode, depthTest, Output.of(target.encoding()));
    }
}
