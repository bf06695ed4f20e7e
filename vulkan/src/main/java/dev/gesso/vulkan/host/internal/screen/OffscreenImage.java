package dev.gesso.vulkan.host.internal.screen;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.DeviceInfo;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Images;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** A screen that is one image, which every frame draws to in turn. */
public final class OffscreenImage implements Screen {
    private final Gpu gpu;
    private final ColorPass pass;
    private final Cleanup sized = new Cleanup();
    private @Nullable Image image;

    public OffscreenImage(Gpu gpu, int format, Cleanup cleanup) {
        this.gpu = gpu;
        pass = new ColorPass(gpu.device(), format, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, cleanup);
        cleanup.defer(sized::close);
    }

    public void resize(int width, int height) {
        VkPhysicalDeviceLimits limits = DeviceInfo.limits(gpu.device().getPhysicalDevice());
        int maxWidth = Math.min(limits.maxFramebufferWidth(), limits.maxImageDimension2D());
        int maxHeight = Math.min(limits.maxFramebufferHeight(), limits.maxImageDimension2D());
        if (width < 0 || height < 0 || width > maxWidth || height > maxHeight) {
            throw new IllegalArgumentException("%s draws images from 0x0 to %dx%d pixels, not %dx%d"
                    .formatted(gpu.name(), maxWidth, maxHeight, width, height));
        }
        gpu.waitIdle();
        image = null;
        sized.close();
        if (width > 0 && height > 0) {
            int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
            GpuImage color = sized.own(
                    new GpuImage(gpu.allocator(), width, height, pass.format(), VK_SAMPLE_COUNT_1_BIT, usage));
            long framebuffer =
                    Images.createFramebuffer(gpu.device(), pass.handle(), width, height, sized, color.view());
            image = new Image(color.handle(), framebuffer, width, height, VK_NULL_HANDLE);
        }
    }

    @Override
    public ColorPass pass() {
        return pass;
    }

    @Override
    public @Nullable Image acquire(int slot) {
        return image;
    }
}
