package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DrawFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Describes the pass that a UI is drawn in. The UI goes to its first colour attachment. If it has depth, canvases that
 * ask for it are tested against that; depth, stencil and further colour attachments are never written. A target is a plain
 * value and holds no size, so it outlives a resize. Equal targets share pipelines.
 *
 * <pre>{@code
 * RenderTarget.renderPass(renderPass, 0, VK_FORMAT_B8G8R8A8_UNORM).withSamples(4);
 * RenderTarget.dynamicRendering(VK_FORMAT_R16G16B16A16_SFLOAT, ColorEncoding.LINEAR); // a later step encodes it
 * RenderTarget.dynamicRendering(VK_FORMAT_R16G16B16A16_SFLOAT, ColorEncoding.GAMMA); // it is encoded already
 * }</pre>
 *
 * @param renderPass the {@code VkRenderPass}, or {@code VK_NULL_HANDLE} for dynamic rendering
 * @param depthFormat the depth attachment's format in dynamic rendering, or {@code VK_FORMAT_UNDEFINED}
 * @param stencilFormat the stencil attachment's, likewise
 * @param extraColorFormats the formats of the colour attachments after the first
 */
public record RenderTarget(
        long renderPass,
        int subpass,
        int colorFormat,
        ColorEncoding encoding,
        int samples,
        int depthFormat,
        int stencilFormat,
        List<Integer> extraColorFormats,
        Canvases canvases) {
    /** Which of a UI's canvases a pass takes. */
    public enum Canvases {
        /** Every canvas. */
        ALL,
        /** Those that have a camera, for the pass that has the scene's depth. */
        IN_SCENE,
        /** The rest, for a pass after tone mapping and other effects. */
        OVERLAYS
    }

    /** Checks the values. The factory methods are the usual way to a target. */
    public RenderTarget {
        Objects.requireNonNull(encoding, "encoding");
        Objects.requireNonNull(canvases, "canvases");
        extraColorFormats = List.copyOf(extraColorFormats);
        if (subpass < 0) {
            throw new IllegalArgumentException("A subpass index cannot be negative: " + subpass);
        }
        if (Integer.bitCount(samples) != 1 || samples < 1 || samples > VK_SAMPLE_COUNT_64_BIT) {
            throw new IllegalArgumentException("A sample count is a power of two from 1 to 64, not " + samples);
        }
    }

    /**
     * Describes a subpass whose colour attachment has a UNORM or an sRGB format.
     *
     * @throws IllegalArgumentException for any other format, whose encoding must be stated
     */
    public static RenderTarget renderPass(long renderPass, int subpass, int colorFormat) {
        return renderPass(renderPass, subpass, colorFormat, ColorEncoding.of(colorFormat));
    }

    /** Describes a subpass whose colour attachment holds values in the given encoding. */
    public static RenderTarget renderPass(long renderPass, int subpass, int colorFormat, ColorEncoding encoding) {
        if (renderPass == VK_NULL_HANDLE) {
            throw new IllegalArgumentException("The render pass is VK_NULL_HANDLE; without one, use dynamicRendering");
        }
        return plain(renderPass, subpass, colorFormat, encoding);
    }

    /**
     * Describes dynamic rendering, which the host has enabled, to a UNORM or an sRGB format.
     *
     * @throws IllegalArgumentException for any other format, whose encoding must be stated
     */
    public static RenderTarget dynamicRendering(int colorFormat) {
        return dynamicRendering(colorFormat, ColorEncoding.of(colorFormat));
    }

    /** Describes dynamic rendering to an attachment that holds values in the given encoding. */
    public static RenderTarget dynamicRendering(int colorFormat, ColorEncoding encoding) {
        return plain(VK_NULL_HANDLE, 0, colorFormat, encoding);
    }

    /** Returns this target with another number of samples per pixel. The default is 1. */
    public RenderTarget withSamples(int count) {
        return new RenderTarget(
                renderPass,
                subpass,
                colorFormat,
                encoding,
                count,
                depthFormat,
                stencilFormat,
                extraColorFormats,
                canvases);
    }

    /** Returns this target with depth and stencil formats, which only dynamic rendering has to be told. */
    public RenderTarget withDepthStencil(int depth, int stencil) {
        return new RenderTarget(
                renderPass, subpass, colorFormat, encoding, samples, depth, stencil, extraColorFormats, canvases);
    }

    /**
     * Returns this target with more colour attachments after the first, which are left untouched. That takes the device
     * feature {@code independentBlend}, which the host must have enabled.
     */
    public RenderTarget withExtraColorAttachments(int... formats) {
        List<Integer> extra = Arrays.stream(formats).boxed().toList();
        return new RenderTarget(
                renderPass, subpass, colorFormat, encoding, samples, depthFormat, stencilFormat, extra, canvases);
    }

    /** Returns this target for only some canvases, so that one UI can be drawn in two passes. The default is all. */
    public RenderTarget withCanvases(Canvases which) {
        return new RenderTarget(
                renderPass,
                subpass,
                colorFormat,
                encoding,
                samples,
                depthFormat,
                stencilFormat,
                extraColorFormats,
                which);
    }

    boolean takes(int batchFeatures) {
        boolean hasCamera = (batchFeatures & DrawFormat.FEATURE_VIEWS) != 0;
        return canvases == Canvases.ALL || hasCamera == (canvases == Canvases.IN_SCENE);
    }

    boolean isSamePassAs(RenderTarget other) {
        return renderPass == VK_NULL_HANDLE ? equals(other) : renderPass == other.renderPass;
    }

    int colorAttachmentCount() {
        return 1 + extraColorFormats.size();
    }

    /** A render pass does not tell, but Vulkan ignores the depth state in a subpass that has no such attachment. */
    boolean mayHaveDepth() {
        return renderPass != VK_NULL_HANDLE || depthFormat != VK_FORMAT_UNDEFINED;
    }

    private static RenderTarget plain(long renderPass, int subpass, int colorFormat, ColorEncoding encoding) {
        int none = VK_FORMAT_UNDEFINED;
        return new RenderTarget(renderPass, subpass, colorFormat, encoding, 1, none, none, List.of(), Canvases.ALL);
    }
}
