package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageMemoryBarrier;

/** Stands between LWJGL and a device's {@code vkCmdPipelineBarrier}, and notes the layout that each image leaves. */
final class BarrierLog implements AutoCloseable {
    private record Departure(long image, int layout) {}

    private final List<Departure> departures = new ArrayList<>();
    private final Interceptor interceptor = new Interceptor();

    /** Whether barriers reach the device. */
    boolean forwards = true;

    BarrierLog(VkDevice device) {
        interceptor.replace(device, "vkCmdPipelineBarrier", call -> {
            int count = (int) call.args[8];
            if (count > 0) {
                VkImageMemoryBarrier.create(call.args[9], count)
                        .forEach(barrier -> departures.add(new Departure(barrier.image(), barrier.oldLayout())));
            }
            return forwards ? call.proceed() : 0;
        });
    }

    List<Long> imagesLeavingUndefined() {
        return leaving(VK_IMAGE_LAYOUT_UNDEFINED);
    }

    /** Returns the images that were written after they had been made ready for sampling. */
    List<Long> imagesWrittenAgain() {
        return leaving(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL).stream()
                .distinct()
                .toList();
    }

    @Override
    public void close() {
        interceptor.close();
    }

    private List<Long> leaving(int layout) {
        return departures.stream()
                .filter(departure -> departure.layout() == layout)
                .map(Departure::image)
                .toList();
    }
}
