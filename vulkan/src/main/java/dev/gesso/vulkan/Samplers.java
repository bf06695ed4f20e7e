package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** One sampler for each way of sampling, shared by all textures: a device need only allow 4,000. */
final class Samplers implements Cleanup.Resource {
    private final VkDevice device;
    private final Map<Texture.Filter, Map<Texture.Wrap, Long>> samplers = new EnumMap<>(Texture.Filter.class);

    Samplers(VkDevice device) {
        this.device = device;
    }

    long forImage(ImageInfo image) {
        Map<Texture.Wrap, Long> byWrap =
                samplers.computeIfAbsent(image.filter(), filter -> new EnumMap<>(Texture.Wrap.class));
        if (!byWrap.containsKey(image.wrap())) {
            byWrap.put(image.wrap(), create(image));
        }
        return byWrap.get(image.wrap());
    }

    @Override
    public void close() {
        samplers.values()
                .forEach(byWrap -> byWrap.values().forEach(sampler -> vkDestroySampler(device, sampler, null)));
    }

    private long create(ImageInfo image) {
        int filter = switch (image.filter()) {
            case LINEAR -> VK_FILTER_LINEAR;
            case NEAREST -> VK_FILTER_NEAREST;
        };
        return Handles.create("vkCreateSampler", (stack, handle) -> {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter)
                    .minFilter(filter)
                    .mipmapMode(
                            filter == VK_FILTER_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .maxLod(VK_LOD_CLAMP_NONE)
                    .addressModeU(addressMode(image.wrap().repeatsX()))
                    .addressModeV(addressMode(image.wrap().repeatsY()))
                    .addressModeW(addressMode(false));
            return vkCreateSampler(device, info, null, handle);
        });
    }

    private static int addressMode(boolean repeats) {
        return repeats ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    }
}
