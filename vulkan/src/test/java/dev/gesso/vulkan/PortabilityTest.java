package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.TestEngine;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkComponentMapping;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkViewport;

/**
 * Holds every object that the renderer creates to what any Vulkan 1.0 device must allow, less what a portability subset
 * such as MoltenVK may lack. Validation cannot, since it goes by the device at hand. It does refuse optional features,
 * none of which is enabled.
 */
class PortabilityTest extends RendererTest {
    /** Both can be sampled with a linear filter, blitted and blended on every device. */
    private static final List<Integer> FORMATS = List.of(VK_FORMAT_R8_UNORM, VK_FORMAT_R8G8B8A8_UNORM);

    private static final int SPIRV_1_0 = 0x10000;
    private static final int OP_EXTENSION = 10;
    private static final int OP_CAPABILITY = 17;
    private static final int OP_DECORATE = 71;
    private static final int DECORATION_LOCATION = 30;
    private static final int CAPABILITY_SHADER = 1;
    private static final int CAPABILITY_IMAGE_QUERY = 50;

    private final Map<Long, Integer> imageFormats = new HashMap<>();
    private final Set<String> audited = new HashSet<>();
    private int samplers;
    private int blocks;

    @Test
    void demandingUiStaysWithinTheLeastThatADeviceMayOffer() {
        easel.oneOfEverything();
        for (int i = 0; i < 4200; i++) {
            easel.picture(60, 60, 1, 1, unpacked(solid(RED)));
        }
        easel.picture(0, 60, 4, 4, Texture.generate(4096, 1, (x, y) -> GREEN));
        Node vast = easel.box(0, 56, 9000, 2, WHITE).node();
        vast.add(new Mask());
        MaterialShader shader = returning("a(s.uv1.xy) * b(s.uv2.xy) * c(s.uv3.xy) * d(s.normal.xy + s.tangent.xy)");
        easel.box(8, 60, 4, 4, WHITE)
                .setMaterial(Material.of(shader.withTexture("a")
                        .withTexture("b")
                        .withTexture("c")
                        .withTexture("d")));
        DeviceLimits least = new DeviceLimits(1 << 27, 4096, 4096, true, 0, 1);

        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine(options -> options.renderer =
                        config -> new UiRenderer(config.withAllocator(0).withTextureSlots(8), least))) {
            engine.renderer().close();
            VkDevice device = engine.config().device();
            audits().forEach((name, audit) -> interceptor.observe(device, name, args -> {
                audit.accept(args);
                audited.add(name);
            }));
            engine.replaceRenderer();

            engine.render(easel.ui).shows(60, 60, RED).shows(0, 60, 4, 4, GREEN).shows(8, 60, 4, 4, WHITE);
        }

        assertThat(audited).isEqualTo(audits().keySet());
    }

    private Map<String, Consumer<long[]>> audits() {
        return Map.of(
                "vkAllocateMemory",
                        args -> assertThat(++blocks)
                                .as("maxMemoryAllocationCount")
                                .isLessThan(4096 / 16),
                "vkCreateBuffer",
                        args -> assertThat(VkBufferCreateInfo.create(args[1]).size())
                                .isLessThanOrEqualTo(1 << 27),
                "vkCreateImage", args -> audit(VkImageCreateInfo.create(args[1]), MemoryUtil.memGetLong(args[3])),
                "vkCreateImageView", args -> audit(VkImageViewCreateInfo.create(args[1])),
                "vkCreateSampler", args -> audit(VkSamplerCreateInfo.create(args[1])),
                "vkCreateDescriptorSetLayout", args -> audit(VkDescriptorSetLayoutCreateInfo.create(args[1])),
                "vkCreatePipelineLayout", args -> audit(VkPipelineLayoutCreateInfo.create(args[1])),
                "vkCreateShaderModule",
                        args -> auditSpirv(
                                VkShaderModuleCreateInfo.create(args[1]).pCode().asIntBuffer()),
                "vkCreateGraphicsPipelines", args -> audit(VkGraphicsPipelineCreateInfo.create(args[3])),
                "vkCmdSetViewport", args -> audit(VkViewport.create(args[3])));
    }

    private void audit(VkImageCreateInfo info, long image) {
        imageFormats.put(image, info.format());
        assertThat(info.format()).isIn(FORMATS);
        assertThat(info.flags()).isZero();
        assertThat(info.samples()).as("multisampleArrayImage").isOne();
        assertThat(Math.max(info.extent().width(), info.extent().height()))
                .as("maxImageDimension2D and maxFramebufferWidth")
                .isLessThanOrEqualTo(4096);
        assertThat(info.arrayLayers()).as("maxImageArrayLayers").isLessThanOrEqualTo(256);
    }

    private void audit(VkImageViewCreateInfo info) {
        VkComponentMapping swizzle = info.components();
        assertThat(swizzle.r() | swizzle.g() | swizzle.b() | swizzle.a())
                .as("imageViewFormatSwizzle")
                .isZero();
        assertThat(info.format()).as("imageViewFormatReinterpretation").isEqualTo(imageFormats.get(info.image()));
    }

    private void audit(VkSamplerCreateInfo info) {
        assertThat(++samplers)
                .as("samplers, of the host's maxSamplerAllocationCount")
                .isLessThanOrEqualTo(4);
        assertThat(info.mipLodBias()).as("samplerMipLodBias").isZero();
        assertThat(info.compareEnable()).as("mutableComparisonSamplers").isFalse();
    }

    private static void audit(VkDescriptorSetLayoutCreateInfo info) {
        Map<Integer, Integer> counts = new HashMap<>();
        info.pBindings()
                .forEach(binding -> counts.merge(binding.descriptorType(), binding.descriptorCount(), Integer::sum));
        assertThat(counts.keySet())
                .isSubsetOf(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        assertThat(counts.get(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER))
                .as("maxFragmentCombinedOutputResources, less the colour output")
                .isLessThanOrEqualTo(3);
        assertThat(counts.getOrDefault(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 0))
                .as("maxPerStageDescriptorSamplers")
                .isLessThanOrEqualTo(16);
    }

    private static void audit(VkPipelineLayoutCreateInfo info) {
        assertThat(info.setLayoutCount()).isOne();
        for (int i = 0; i < info.pushConstantRangeCount(); i++) {
            VkPushConstantRange range = info.pPushConstantRanges().get(i);
            assertThat(range.offset() + range.size()).as("maxPushConstantsSize").isLessThanOrEqualTo(128);
        }
    }

    private static void audit(VkGraphicsPipelineCreateInfo info) {
        assertThat(info.pInputAssemblyState().topology())
                .as("triangleFans")
                .isEqualTo(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST);
        assertThat(info.pRasterizationState().polygonMode()).as("pointPolygons").isEqualTo(VK_POLYGON_MODE_FILL);
        assertThat(info.pVertexInputState().vertexAttributeDescriptionCount())
                .as("vertexAttributeAccessBeyondStride")
                .isZero();
        assertThat(info.pDepthStencilState().stencilTestEnable())
                .as("separateStencilMaskRef")
                .isFalse();
        info.pColorBlendState()
                .pAttachments()
                .forEach(blend -> assertThat(Math.max(blend.srcColorBlendFactor(), blend.dstColorBlendFactor()))
                        .as("constantAlphaColorBlendFactors")
                        .isLessThan(VK_BLEND_FACTOR_CONSTANT_COLOR));
    }

    private static void audit(VkViewport viewport) {
        assertThat(viewport.width()).as("maxViewportDimensions").isBetween(1f, 4096f);
        assertThat(viewport.height()).as("maxViewportDimensions, and no flip").isBetween(1f, 4096f);
    }

    private static void auditSpirv(IntBuffer words) {
        assertThat(words.get(1)).isEqualTo(SPIRV_1_0);
        for (int at = 5; at < words.limit(); at += words.get(at) >>> 16) {
            int operation = words.get(at) & 0xFFFF;
            assertThat(operation).isNotEqualTo(OP_EXTENSION);
            if (operation == OP_CAPABILITY) {
                assertThat(words.get(at + 1)).isIn(CAPABILITY_SHADER, CAPABILITY_IMAGE_QUERY);
            } else if (operation == OP_DECORATE && words.get(at + 2) == DECORATION_LOCATION) {
                // Of 64 components, four are the position's.
                assertThat(words.get(at + 3)).as("maxVertexOutputComponents").isLessThan(15);
            }
        }
    }
}
