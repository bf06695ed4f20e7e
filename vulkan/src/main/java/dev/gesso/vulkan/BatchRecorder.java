package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.Batches.Batch;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.DebugUtils;
import dev.gesso.vulkan.internal.GpuBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/**
 * Records one draw for each batch. The index buffer never changes: it holds the quads of one block of the draw order,
 * and a draw has an instance for each block that its batch touches.
 */
final class BatchRecorder {
    private static final int[] QUAD_CORNERS = {0, 1, 2, 2, 3, 0};
    private static final int BLOCK_INDICES = BLOCK_ENTRIES * QUAD_CORNERS.length;

    private final DebugUtils.Label label = new DebugUtils.Label("draw");
    private final long pipelineLayout;
    private final GpuBuffer indices;
    private final DescriptorBinder descriptors;
    private final PipelineChooser pipelines;
    private final IntBuffer constants = BufferUtils.createIntBuffer(ShaderInterface.PUSH_BYTES / Integer.BYTES);
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkExtent2D scissorSize = scissor.extent();
    private final VkOffset2D scissorOffset = scissor.offset();
    private final int[] toDevice = new int[4];
    private boolean waits;
    private long boundPipeline;
    private int @Nullable [] boundImages;

    BatchRecorder(
            Allocator allocator,
            long pipelineLayout,
            DescriptorBinder descriptors,
            PipelineChooser pipelines,
            Cleanup cleanup) {
        this.pipelines = pipelines;
        this.pipelineLayout = pipelineLayout;
        this.descriptors = descriptors;
        ByteBuffer quads = BufferUtils.createByteBuffer(BLOCK_INDICES * Short.BYTES);
        for (int quad = 0; quad < BLOCK_ENTRIES; quad++) {
            for (int corner : QUAD_CORNERS) {
                quads.putShort((short) (4 * quad + corner));
            }
        }
        indices = cleanup.own(new GpuBuffer(
                allocator, "indices", quads.capacity(), VK_BUFFER_USAGE_INDEX_BUFFER_BIT, GpuBuffer.Access.WRITE));
        indices.write(0, quads.flip());
    }

    /** Records a UI's batches, with its screen stretched over a rectangle of pixels. Returns the number of draws. */
    int recordScreen(
            VkCommandBuffer commands,
            ResidentUi ui,
            RenderTarget target,
            Frame frame,
            boolean waitsForPipelines,
            int left,
            int top,
            int width,
            int height) {
        Batches batches = ui.batches;
        if (Math.min(width, left + width) <= 0 || Math.min(height, top + height) <= 0) {
            return 0;
        }
        label.begin(commands);
        frame.timer.mark(commands);
        try {
            begin(commands, waitsForPipelines);
            setViewport(commands, left, top, width, height);
            setView(0, 0, batches.screenWidth, batches.screenHeight);
            int draws = 0;
            for (int index = 0; index < batches.count(); index++) {
                if (target.takes(batches.get(index).features)) {
                    draw(commands, ui, batches.get(index), target, Output.of(target.encoding()), frame);
                    draws++;
                }
            }
            return draws;
        } finally {
            frame.timer.mark(commands);
            label.end(commands);
        }
    }

    /** Starts a run of draws for one UI, all to the screen or all to masks, and assumes that nothing is bound. */
    void begin(VkCommandBuffer commands, boolean waitsForPipelines) {
        waits = waitsForPipelines;
        vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK_INDEX_TYPE_UINT16);
        boundPipeline = VK_NULL_HANDLE;
        boundImages = null;
    }

    void setViewport(VkCommandBuffer commands, int left, int top, int width, int height) {
        // A viewport may start outside the framebuffer, but a scissor may not.
        scissorOffset.set(Math.max(left, 0), Math.max(top, 0));
        scissorSize.set(width + Math.min(left, 0), height + Math.min(top, 0));
        vkCmdSetScissor(commands, 0, scissor);
        vkCmdSetViewport(
                commands,
                0,
                viewport.x((float) left).y((float) top).width((float) width).height((float) height));
    }

    /** Sets the area, with y up, that fills the viewport. */
    void setView(float xMin, float yMin, float xMax, float yMax) {
        float scaleX = 2 / (xMax - xMin);
        float scaleY = -2 / (yMax - yMin);
        toDevice[0] = Float.floatToRawIntBits(scaleX);
        toDevice[1] = Float.floatToRawIntBits(scaleY);
        toDevice[2] = Float.floatToRawIntBits(-1 - xMin * scaleX);
        toDevice[3] = Float.floatToRawIntBits(1 - yMin * scaleY);
    }

    void draw(VkCommandBuffer commands, ResidentUi ui, Batch batch, RenderTarget target, Output output, Frame frame) {
        // Every set has the atlas, so a batch with no images of its own is content with any.
        if (boundImages == null || (batch.bindsImages && !Arrays.equals(batch.images, boundImages))) {
            descriptors.bind(commands, frame.descriptors, ui, batch.images, output.isMask());
            boundImages = batch.images;
        }
        long forms = batch.bindsImages ? descriptors.forms() : 0;
        long pipeline = pipelines.choose(target, batch, output, forms != 0, waits);
        if (pipeline != boundPipeline) {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            boundPipeline = pipeline;
        }
        constants
                .clear()
                .put(toDevice)
                .put(ui.batches.tableOffsets)
                .put(batch.start)
                .put(batch.end)
                .put(batch.images, 0, MAX_TEXTURE_SLOTS)
                .put((int) forms)
                .put((int) (forms >>> Integer.SIZE))
                .flip();
        vkCmdPushConstants(commands, pipelineLayout, ShaderInterface.BOTH_STAGES, 0, constants);
        drawRange(commands, batch);
    }

    private static void drawRange(VkCommandBuffer commands, Batch batch) {
        int firstBlock = batch.start / BLOCK_ENTRIES;
        int blocks = (batch.end - 1) / BLOCK_ENTRIES - firstBlock + 1;
        if (blocks == 1) {
            int firstIndex = batch.start % BLOCK_ENTRIES * QUAD_CORNERS.length;
            vkCmdDrawIndexed(commands, (batch.end - batch.start) * QUAD_CORNERS.length, 1, firstIndex, 0, firstBlock);
        } else {
            // The shader drops the entries of the first and last block that belong to other batches.
            vkCmdDrawIndexed(commands, BLOCK_INDICES, blocks, 0, 0, firstBlock);
        }
    }
}
