package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.gesso.vulkan.Batches.Batch;
import dev.gesso.vulkan.Program.Need;

/**
 * Finds a batch's pipeline without waiting, where it can. In order of preference that is:
 *
 * <ol>
 *   <li>the one that is specialized to the batch;
 *   <li>a more general one with the same shaders, which gives the same picture;
 *   <li>one without the last of the batch's shaders, or without any, which counts as an unfinished draw.
 * </ol>
 */
record PipelineChooser(Programs programs, RenderStatistics statistics) {
    long choose(RenderTarget target, Batch batch, Output output, boolean convertsImages, boolean waits) {
        Program own = batch.program;
        if (own != null) {
            boolean indispensable = batch.shaders.isEmpty() || !own.announcedModes.isEmpty();
            Need need = waits ? Need.BEST_NOW : indispensable ? Need.ANY_NOW : Need.SOON;
            long pipeline = own.pipeline(target, batch, output, convertsImages, need);
            if (pipeline != VK_NULL_HANDLE) {
                return pipeline;
            }
        }
        statistics.unfinishedDraws++;
        // Parameters and textures lie in the chain's order, so a shorter chain finds its own where it expects them.
        for (int length = batch.shaders.size() - 1; length >= 0; length--) {
            Program shorter = length == 0 ? programs.plain() : programs.existing(batch.shaders, length);
            long pipeline = shorter == null
                    ? VK_NULL_HANDLE
                    : shorter.pipeline(target, batch, output, convertsImages, Need.READY);
            if (pipeline != VK_NULL_HANDLE) {
                return pipeline;
            }
        }
        return programs.plain().pipeline(target, batch, output, convertsImages, Need.BEST_NOW);
    }
}
