package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.FramePacket;
import dev.gesso.shaders.Shader;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.Layouts;
import dev.gesso.vulkan.internal.Layouts.Binding;
import dev.gesso.vulkan.internal.PipelineStates;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * Writes a packet's regions into a draw buffer with one compute dispatch. A driver may run the regions of a copy command
 * one after another, at microseconds each, which would make scattered changes cost far more than sending everything.
 */
final class BufferScatter {
    /** Up to this many regions, a copy command does as well. A keyframe has fewer. */
    static final int MAX_COPIED_REGIONS = 16;

    /** A longer region is cut into runs, so that many workgroups share it. */
    private static final int MAX_RUN_WORDS = 256;

    private static final int RUN_BYTES = 3 * Integer.BYTES;

    /** The least {@code maxComputeWorkGroupCount} that Vulkan allows. */
    private static final int MAX_WORKGROUPS = 65_535;

    private static final Binding BUFFER =
            new Binding(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT);

    /** By number, as in scatter.comp: the draw buffer, and the changes. */
    static final List<Binding> BINDINGS = List.of(BUFFER, BUFFER);

    private final long maxBufferBytes;
    private final Layouts layouts;
    private final long pipeline;
    private final LongBuffer set = BufferUtils.createLongBuffer(1);
    private final VkDescriptorBufferInfo.Buffer buffers = VkDescriptorBufferInfo.create(BINDINGS.size());
    private final VkDescriptorBufferInfo drawBuffer = buffers.get(0);
    private final VkDescriptorBufferInfo changes = buffers.get(1);

    /** One write fills both bindings, since they are alike and consecutive. */
    private final VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.create(1)
            .sType$Default()
            .descriptorType(BUFFER.type())
            .descriptorCount(BINDINGS.size())
            .pBufferInfo(buffers);

    private ByteBuffer runs = BufferUtils.createByteBuffer(0);

    BufferScatter(RendererConfig config, DeviceLimits limits, Cleanup cleanup) {
        VkDevice device = config.device();
        maxBufferBytes = limits.maxBufferBytes();
        layouts = Layouts.create(device, BINDINGS, 0, cleanup);
        long module = PipelineStates.createModule(device, Shader.SCATTER.spirv(), cleanup);
        pipeline = Handles.create("vkCreateComputePipelines", (stack, handle) -> {
            VkComputePipelineCreateInfo.Buffer info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layouts.pipeline());
            info.stage()
                    .sType$Default()
                    .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                    .module(module)
                    .pName(stack.UTF8("main"));
            return vkCreateComputePipelines(device, config.pipelineCache(), info, null, handle);
        });
        cleanup.defer(() -> vkDestroyPipeline(device, pipeline, null));
    }

    /** Returns whether a packet has many regions, and is small enough to be bound. */
    boolean suits(FramePacket packet) {
        return packet.copyCount() > MAX_COPIED_REGIONS
                && (long) maxListBytes(packet) + packet.data().remaining() <= maxBufferBytes;
    }

    /** Records the dispatch, without barriers. */
    void record(VkCommandBuffer commands, FramePacket packet, long destination, Frame frame) {
        int count = listRuns(packet);
        int size = runs.remaining() + packet.data().remaining();
        frame.staging.reserveBindable(size);
        int offset = frame.staging.write(runs);
        frame.staging.write(packet.data());

        frame.descriptors.allocate(layouts.set(), set);
        drawBuffer.set(destination, 0, VK_WHOLE_SIZE);
        changes.set(frame.staging.buffer(), offset, size);
        vkUpdateDescriptorSets(commands.getDevice(), write.dstSet(set.get(0)), null);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layouts.pipeline(), 0, set, null);
        vkCmdDispatch(commands, Math.min(count, MAX_WORKGROUPS), 1, 1);
    }

    /** Fills in the list that scatter.comp describes, and returns the number of runs. */
    private int listRuns(FramePacket packet) {
        if (maxListBytes(packet) > runs.capacity()) {
            runs = BufferUtils.createByteBuffer(2 * maxListBytes(packet));
        }
        runs.clear().position(Integer.BYTES);
        int source = 0;
        for (int copy = 0; copy < packet.copyCount(); copy++) {
            int destination = packet.copyDestination(copy) / Integer.BYTES;
            int words = packet.copySize(copy) / Integer.BYTES;
            for (int done = 0; done < words; done += MAX_RUN_WORDS) {
                runs.putInt(source + done).putInt(destination + done).putInt(Math.min(words - done, MAX_RUN_WORDS));
            }
            source += words;
        }
        int count = (runs.position() - Integer.BYTES) / RUN_BYTES;
        runs.putInt(0, count).flip();
        return count;
    }

    private static int maxListBytes(FramePacket packet) {
        int cuts = packet.data().remaining() / Integer.BYTES / MAX_RUN_WORDS;
        return Integer.BYTES + (packet.copyCount() + cuts) * RUN_BYTES;
    }
}
