package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.MaskList;
import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.DebugUtils;
import dev.gesso.vulkan.internal.RenderPasses;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;

/** Draws the masks that have changed to their tiles of the mask image, with a render pass for each layer that has any. */
final class MaskPass {
    private static final int DRAWN = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;

    private final BatchRecorder recorder;
    private final RenderTarget target;
    private final ImageBarriers barriers = new ImageBarriers();

    private final VkRenderPassBeginInfo beginInfo =
            VkRenderPassBeginInfo.create().sType$Default();
    private final VkOffset2D areaOffset = beginInfo.renderArea().offset();
    private final VkExtent2D areaSize = beginInfo.renderArea().extent();

    private final VkClearAttachment.Buffer toZero = VkClearAttachment.create(1).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT);
    private final VkClearRect.Buffer tile = VkClearRect.create(1).layerCount(1);
    private final VkOffset2D tileOffset = tile.rect().offset();
    private final VkExtent2D tileSize = tile.rect().extent();

    MaskPass(VkDevice device, BatchRecorder recorder, Cleanup cleanup) {
        this.recorder = recorder;
        // The layout never changes in the pass, so the barriers around it are all the ordering that it needs.
        long renderPass = RenderPasses.create(
                device, ResidentImage.MASK_FORMAT, VK_ATTACHMENT_LOAD_OP_LOAD, DRAWN, DRAWN, null, cleanup);
        target = RenderTarget.renderPass(renderPass, 0, ResidentImage.MASK_FORMAT, ColorEncoding.GAMMA);
        DebugUtils.name(device, VK_OBJECT_TYPE_RENDER_PASS, renderPass, "masks");
        beginInfo.renderPass(renderPass);
    }

    void warmUp(Program program) {
        program.warmUp(target, BlendMode.NORMAL, DepthTest.NONE, Output.SOFT_MASK);
        program.warmUp(target, BlendMode.NORMAL, DepthTest.NONE, Output.HARD_MASK);
    }

    void requestGeneral(Program program) {
        program.requestGeneral(target, BlendMode.NORMAL, DepthTest.NONE, Output.HARD_MASK);
        program.requestGeneral(target, BlendMode.NORMAL, DepthTest.NONE, Output.SOFT_MASK);
    }

    void record(VkCommandBuffer commands, ResidentUi ui, MaskList masks, Frame frame, boolean waits) {
        if (masks.batchCount() == 0) {
            return;
        }
        ResidentImage image = ui.images.get(DrawFormat.MASK_IMAGE);
        barriers.add(image, DRAWN);
        barriers.record(commands);
        recorder.begin(commands, waits);
        for (int layer = 0; layer < image.info.layers(); layer++) {
            if (encloseTiles(masks, layer)) {
                beginInfo.framebuffer(image.framebuffer(target.renderPass(), layer));
                recordLayer(commands, ui, masks, layer, frame);
            }
        }
        barriers.add(image, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        barriers.record(commands);
    }

    /** Limits the render area to a layer's tiles, which is all that a tiling GPU then loads. Returns whether it has any. */
    private boolean encloseTiles(MaskList masks, int layer) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        for (int mask = 0; mask < masks.batchCount(); mask++) {
            if (masks.layer(mask) == layer) {
                left = Math.min(left, masks.left(mask));
                top = Math.min(top, masks.top(mask));
                right = Math.max(right, masks.left(mask) + masks.width(mask));
                bottom = Math.max(bottom, masks.top(mask) + masks.height(mask));
            }
        }
        areaOffset.set(left, top);
        areaSize.set(right - left, bottom - top);
        return right > left;
    }

    private void recordLayer(VkCommandBuffer commands, ResidentUi ui, MaskList masks, int layer, Frame frame) {
        vkCmdBeginRenderPass(commands, beginInfo, VK_SUBPASS_CONTENTS_INLINE);
        try {
            for (int mask = 0; mask < masks.batchCount(); mask++) {
                if (masks.layer(mask) == layer) {
                    tileOffset.set(masks.left(mask), masks.top(mask));
                    tileSize.set(masks.width(mask), masks.height(mask));
                    vkCmdClearAttachments(commands, toZero, tile);
                    recorder.setViewport(
                            commands, masks.left(mask), masks.top(mask), masks.width(mask), masks.height(mask));
                    recorder.setView(masks.xMin(mask), masks.yMin(mask), masks.xMax(mask), masks.yMax(mask));
                    Output output = masks.isHard(mask) ? Output.HARD_MASK : Output.SOFT_MASK;
                    recorder.draw(commands, ui, ui.masks.get(mask), target, output, frame);
                }
            }
        } finally {
            // The host may still submit a frame whose prepare threw.
            vkCmdEndRenderPass(commands);
        }
    }
}
