package dev.gesso.vulkan.internal;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;

/** A 2D colour image with its memory and a view of all of it. */
public final class GpuImage implements Cleanup.Resource {
    /** How many levels and layers an image has, and whether its view is of an array. */
    public record Shape(int levels, int layers, boolean array) {
        public static final Shape PLAIN = new Shape(1, 1, false);
    }

    private final Allocator allocator;
    private final long handle;
    private final long allocation;
    private final long view;

    public GpuImage(Allocator allocator, int width, int height, int format, int samples, int usage) {
        this(allocator, width, height, format, samples, usage, Shape.PLAIN);
    }

    public GpuImage(Allocator allocator, int width, int height, int format, int samples, int usage, Shape shape) {
        this.allocator = allocator;
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .extent(extent -> extent.set(width, height, 1))
                    .mipLevels(shape.levels())
                    .arrayLayers(shape.layers())
                    .samples(samples)
                    .tiling(VK_IMAGE_TILING_OPTIMAL)
                    .usage(usage);
            VmaAllocationCreateInfo memory =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            LongBuffer image = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            check(vmaCreateImage(allocator.handle(), info, memory, image, allocated, null), "vmaCreateImage");
            handle = image.get(0);
            allocation = allocated.get(0);
        }
        try {
            view = Images.createView(allocator.device(), handle, format, shape, 0);
        } catch (RuntimeException e) {
            vmaDestroyImage(allocator.handle(), handle, allocation);
            throw e;
        }
    }

    /** Names the image and its view for a debugger. */
    public void name(String name) {
        allocator.name(VK_OBJECT_TYPE_IMAGE, handle, allocation, name);
        DebugUtils.name(allocator.device(), VK_OBJECT_TYPE_IMAGE_VIEW, view, name);
    }

    public long handle() {
        return handle;
    }

    public long view() {
        return view;
    }

    @Override
    public void close() {
        vkDestroyImageView(allocator.device(), view, null);
        vmaDestroyImage(allocator.handle(), handle, allocation);
    }
}
