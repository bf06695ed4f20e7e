package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.Batches.Batch;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/**
 * Records one draw for each batch. The index buffer never changes: it holds the quads of one block of the draw order,
 * and a draw has an instance for each block that its batch touches.
 */
final class BatchRecorder {
    private static final int[] QUAD_CORNERS = {0, 1, 2, 2, 3, 0};
    private static final int BLOCK_INDICES = BLOCK_ENTRIES * QUAD_CORNERS.length;

    private final long pipelineLayout;
    private final GpuBuffer indices;
    private final DescriptorBinder descriptors;
    private final IntBuffer constants = BufferUtils.createIntBuffer(ShaderProgram.PUSH_BYTES / Integer.BYTES);
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkExtent2D scissorSize = scissor.extent();

    BatchRecorder(Allocator allocator, ShaderProgram program, Cleanup cleanup) {
        pipelineLayout = program.pipelineLayout;
        descriptors = new DescriptorBinder(pipelineLayout);
        ByteBuffer quads = BufferUtils.createByteBuffer(BLOCK_INDICES * Short.BYTES);
        for (int quad = 0; quad < BLOCK_ENTRIES; quad++) {
            for (int corner : QUAD_CORNERS) {
                quads.putShort((short) (4 * quad + corner));
            }
        }
        indices = cleanup.own(
                new GpuBuffer(allocator, quads.capacity(), VK_BUFFER_USAGE_INDEX_BUFFER_BIT, GpuBuffer.Access.WRITE));
        indices.write(0, quads.flip());
    }

    void record(VkCommandBuffer commands, ResidentUi ui, Pipelines pipelines, Frame frame, int width, int height) {
        scissorSize.set(width, height);
        vkCmdSetScissor(commands, 0, scissor);
        vkCmdSetViewport(commands, 0, viewport.width((float) width).height((float) height));
        vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK_INDEX_TYPE_UINT16);

        long boundPipeline = VK_NULL_HANDLE;
        int[] boundTextures = null;
        for (int index = 0; index < ui.batches.count(); index++) {
            Batch batch = ui.batches.get(index);
            long pipeline = pipelines.get(batch.blendMode, batch.textureCount);
            if (pipeline != boundPipeline) {
                vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
                boundPipeline = pipeline;
            }
            // A batch that samples nothing is content with any set.
            if (boundTextures == null || (batch.textureCount > 0 && !Arrays.equals(batch.textures, boundTextures))) {
                descriptors.bind(commands, frame.descriptors, ui, batch.textures);
                boundTextures = batch.textures;
            }
            pushConstants(commands, ui.batches, batch);
            draw(commands, batch);
        }
    }

    private void pushConstants(VkCommandBuffer commands, Batches batches, Batch batch) {
        constants
                .clear()
                .put(batches.tableOffsets)
                .put(Float.floatToRawIntBits(2f / batches.screenWidth))
                .put(Float.floatToRawIntBits(2f / batches.screenHeight))
                .put(batch.start)
                .put(batch.end)
                .put(batch.textures)
                .flip();
        vkCmdPushConstants(commands, pipelineLayout, VK_SHADER_STAGE_VERTEX_BIT, 0, constants);
    }

    private static void draw(VkCommandBuffer commands, Batch batch) {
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
