package dev.gesso.vulkan;

import static dev.gesso.vulkan.ShaderInterface.PLAIN_IMAGES;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.ImageInfo;
import dev.gesso.vulkan.internal.Layouts;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Writes and binds the set that a batch reads: its UI's draw buffer, and a valid image in every place. */
final class DescriptorBinder {
    // How textures.glsl converts an image's texels: each place has so many bits for the flags below.
    private static final int FORM_BITS = 4;
    private static final int FORM_OPAQUE = 1;
    private static final int FORM_STRAIGHT = 2;
    private static final int FORM_LINEAR = 4;

    private final Layouts layouts;
    private final HostImages hostImages;
    private final Samplers samplers;
    private final LongBuffer set = BufferUtils.createLongBuffer(1);
    private final VkDescriptorBufferInfo.Buffer buffer =
            VkDescriptorBufferInfo.create(1).range(VK_WHOLE_SIZE);
    private final VkDescriptorImageInfo.Buffer images = VkDescriptorImageInfo.create(ShaderInterface.ALL_IMAGES);
    private final VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.create(ShaderInterface.BINDINGS.size());

    private long forms;

    DescriptorBinder(Layouts layouts, HostImages hostImages, Samplers samplers) {
        this.layouts = layouts;
        this.hostImages = hostImages;
        this.samplers = samplers;
        int firstImage = 0;
        for (int index = 0; index < writes.limit(); index++) {
            Layouts.Binding binding = ShaderInterface.BINDINGS.get(index);
            VkWriteDescriptorSet write = writes.get(index)
                    .sType$Default()
                    .dstBinding(index)
                    .descriptorType(binding.type())
                    .descriptorCount(binding.count());
            if (binding.type() == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER) {
                write.pBufferInfo(buffer);
            } else {
                write.pImageInfo(VkDescriptorImageInfo.create(images.address(firstImage), binding.count()));
                firstImage += binding.count();
            }
        }
    }

    /** @param drawsMasks whether the mask image is the attachment, and so must not be bound */
    void bind(VkCommandBuffer commands, DescriptorArena arena, ResidentUi ui, int[] imageIds, boolean drawsMasks) {
        arena.allocate(layouts.set(), set);
        buffer.buffer(ui.buffer.handle());
        forms = 0;
        for (int place = 0; place < PLAIN_IMAGES; place++) {
            ImageInfo external = ui.images.external(imageIds[place]);
            HostImage bound = external == null ? null : hostImages.find(external);
            if (external != null && bound != null) {
                long sampler = bound.sampler() == VK_NULL_HANDLE ? samplers.forImage(external) : bound.sampler();
                put(place, bound.view(), sampler, bound.layout());
                forms |= (long) formOf(bound) << (FORM_BITS * place);
            } else {
                put(place, ui.images.get(external == null ? imageIds[place] : DrawFormat.NO_IMAGE));
            }
        }
        put(PLAIN_IMAGES, ui.images.array(DrawFormat.ATLAS_IMAGE));
        put(PLAIN_IMAGES + 1, drawsMasks ? ui.images.placeholderArray() : ui.images.array(DrawFormat.MASK_IMAGE));
        put(PLAIN_IMAGES + 2, ui.images.array(DrawFormat.GLYPH_IMAGE));
        for (int write = 0; write < writes.limit(); write++) {
            VkWriteDescriptorSet.ndstSet(writes.address(write), set.get(0));
        }
        vkUpdateDescriptorSets(commands.getDevice(), writes, null);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layouts.pipeline(), 0, set, null);
    }

    /** Returns the conversions that the images bound last need: the slots' in the low word, the material's in the high. */
    long forms() {
        return forms;
    }

    private static int formOf(HostImage image) {
        int alpha = switch (image.alpha()) {
            case OPAQUE -> FORM_OPAQUE;
            case STRAIGHT -> FORM_STRAIGHT;
            case PREMULTIPLIED -> 0;
        };
        return alpha | (image.encoding() == ColorEncoding.LINEAR ? FORM_LINEAR : 0);
    }

    private void put(int place, ResidentImage image) {
        put(place, image.view, image.sampler, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }

    private void put(int place, long view, long sampler, int layout) {
        VkDescriptorImageInfo.nimageView(images.address(place), view);
        VkDescriptorImageInfo.nsampler(images.address(place), sampler);
        VkDescriptorImageInfo.nimageLayout(images.address(place), layout);
    }
}
