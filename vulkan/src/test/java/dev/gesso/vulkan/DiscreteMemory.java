package dev.gesso.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.vulkan.VK10.*;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.*;

/**
 * Gives a device the least forgiving memory: its own cannot be mapped, and what can be is not coherent. The CPU writes to
 * a copy, of which the device sees only what has been flushed. It holds for allocators that are made afterwards.
 */
final class DiscreteMemory {
    static final int DEVICE_LOCAL = 0;
    static final int MAPPABLE = 1;

    private static final class Block {
        int type;
        long size;
        long real;
        long copy;
    }

    /** How many buffers and images have been put in each type of memory. */
    final int[] bindings = new int[2];

    private final Map<Long, Block> blocks = new HashMap<>();
    private final VkPhysicalDeviceMemoryProperties realMemory = VkPhysicalDeviceMemoryProperties.create();

    /** The bits of the real types that the latest buffer or image can be put in. */
    private int allowedTypes;

    DiscreteMemory(Interceptor interceptor, VkDevice device) {
        vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), realMemory);
        interceptor.observe(device, "vkGetPhysicalDeviceMemoryProperties", args -> describeTypes(args[1]));
        interceptor.observe(
                device,
                "vkGetPhysicalDeviceMemoryProperties2KHR",
                args -> describeTypes(args[1] + VkPhysicalDeviceMemoryProperties2.MEMORYPROPERTIES));
        for (String kind : new String[] {"Buffer", "Image"}) {
            interceptor.observe(device, "vkGet" + kind + "MemoryRequirements", args -> {
                allowedTypes = VkMemoryRequirements.nmemoryTypeBits(args[2]);
                memPutInt(args[2] + VkMemoryRequirements.MEMORYTYPEBITS, 0b11);
            });
            interceptor.observe(device, "vkBind" + kind + "Memory", args -> bindings[blocks.get(args[2]).type]++);
        }
        interceptor.replace(device, "vkAllocateMemory", call -> {
            VkMemoryAllocateInfo info = VkMemoryAllocateInfo.create(call.args[1]);
            Block block = new Block();
            block.type = info.memoryTypeIndex();
            block.size = info.allocationSize();
            info.memoryTypeIndex(realType(block.type));
            int result = call.proceed();
            info.memoryTypeIndex(block.type);
            blocks.put(memGetLong(call.args[3]), block);
            return result;
        });
        interceptor.observe(device, "vkFreeMemory", args -> nmemFree(blocks.remove(args[1]).copy));
        interceptor.observe(device, "vkMapMemory", args -> {
            Block block = blocks.get(args[1]);
            assertThat(block.type).as("the type of mapped memory").isEqualTo(MAPPABLE);
            block.real = memGetAddress(args[5]);
            block.copy = block.copy == NULL ? nmemCallocChecked(1, block.size) : block.copy;
            memPutAddress(args[5], block.copy);
        });
        interceptor.observe(device, "vkFlushMappedMemoryRanges", args -> {
            for (VkMappedMemoryRange range : VkMappedMemoryRange.create(args[2], (int) args[1])) {
                Block block = blocks.get(range.memory());
                memCopy(block.copy + range.offset(), block.real + range.offset(), range.size());
            }
        });
        interceptor.observe(device, "vkInvalidateMappedMemoryRanges", args -> {
            for (VkMappedMemoryRange range : VkMappedMemoryRange.create(args[2], (int) args[1])) {
                Block block = blocks.get(range.memory());
                memCopy(block.real + range.offset(), block.copy + range.offset(), range.size());
            }
        });
    }

    /** A GPU need not take images in the memory that it can map, so each pretended type has a real one of its own. */
    private int realType(int pretended) {
        int flag = pretended == MAPPABLE ? VK_MEMORY_PROPERTY_HOST_COHERENT_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
        return IntStream.range(0, realMemory.memoryTypeCount())
                .filter(type -> (allowedTypes & (1 << type)) != 0)
                .filter(type -> (realMemory.memoryTypes(type).propertyFlags() & flag) != 0)
                .findFirst()
                .orElseThrow();
    }

    private static void describeTypes(long properties) {
        memPutInt(properties + VkPhysicalDeviceMemoryProperties.MEMORYTYPECOUNT, 2);
        long types = properties + VkPhysicalDeviceMemoryProperties.MEMORYTYPES;
        memSet(types, 0, 2L * VkMemoryType.SIZEOF);
        memPutInt(types + VkMemoryType.PROPERTYFLAGS, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
        memPutInt(
                types + VkMemoryType.SIZEOF + VkMemoryType.PROPERTYFLAGS,
                VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
    }
}
