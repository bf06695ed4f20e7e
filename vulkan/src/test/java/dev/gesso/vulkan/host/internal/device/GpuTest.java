package dev.gesso.vulkan.host.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.Validation;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lwjgl.vulkan.VkInstance;

class GpuTest {
    @RegisterExtension
    final Validation validation = new Validation();

    @Test
    void realGpusAreChosenBeforeCpuDrivers() {
        assertThat(IntStream.of(
                                VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                                VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                                VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
                                VK_PHYSICAL_DEVICE_TYPE_CPU)
                        .map(Gpu::rank))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aDeviceThatLacksAnExtensionIsNotChosen() {
        try (Cleanup cleanup = new Cleanup()) {
            VkInstance instance = Instances.create(VK_API_VERSION_1_0, List.of(), validation, cleanup);
            assertThatExceptionOfType(VulkanException.class)
                    .isThrownBy(() -> Gpu.open(instance, VK_NULL_HANDLE, NULL, List.of("VK_NONE_such"), cleanup))
                    .withMessageContaining("no Vulkan driver");
        }
    }

    @Test
    void aSubmissionRunsWhatWasSubmittedAndDropsWhatWasOnlyRecorded() {
        try (Cleanup cleanup = new Cleanup()) {
            Gpu gpu = Gpu.openOffscreen(validation, cleanup);
            GpuBuffer words = cleanup.own(new GpuBuffer(
                    gpu.allocator(), "words", 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Access.READ));
            Submission submission = new Submission(gpu, cleanup);

            vkCmdFillBuffer(submission.begin(), words.handle(), 0, 4, 7);
            submission.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
            vkCmdFillBuffer(submission.begin(), words.handle(), 0, 4, 8);
            submission.begin();
            submission.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
            submission.await();

            assertThat(words.readInt(0)).isEqualTo(7);
        }
    }
}
