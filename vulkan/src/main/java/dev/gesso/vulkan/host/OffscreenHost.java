package dev.gesso.vulkan.host;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.gesso.check.internal.Checks;
import dev.gesso.material.Material;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.RenderStatistics;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.screen.OffscreenImage;
import dev.gesso.vulkan.internal.Cleanup;

/**
 * Draws a UI to an image, with no window or display. It makes each UI that it is given {@linkplain Ui#setExact exact}.
 *
 * <pre>{@code
 * try (OffscreenHost host = new OffscreenHost(1280, 720)) {
 *     host.screenshot(ui).savePng(Path.of("menu.png"));
 * }
 * }</pre>
 */
public final class OffscreenHost implements Host {
    private final Cleanup cleanup = new Cleanup();
    private final HostGuard guard = new HostGuard(cleanup);
    private final OffscreenImage image;
    private final FrameLoop loop;
    private int width;
    private int height;
    private float contentScale = 1;

    /** Starts with the default configuration and a size in pixels. */
    public OffscreenHost(int width, int height) {
        this(HostConfig.of(width, height));
    }

    /**
     * Opens the most capable device.
     *
     * @throws VulkanException if there is no Vulkan driver
     */
    public OffscreenHost(HostConfig config) {
        try (Preload preload = new Preload()) {
            Gpu gpu = Gpu.openOffscreen(config.validation(), cleanup);
            image = new OffscreenImage(gpu, VK_FORMAT_R8G8B8A8_UNORM, cleanup);
            loop = new FrameLoop(gpu, image, VK_NULL_HANDLE, config, guard, cleanup);
            resize(config.width(), config.height());
        } catch (RuntimeException | Error e) {
            cleanup.close();
            throw e;
        }
    }

    /** Changes the image's size in pixels. While either side is 0 there is nowhere to draw. */
    public void resize(int newWidth, int newHeight) {
        try (var held = guard.hold()) {
            guard.requireOpen();
            image.resize(newWidth, newHeight);
            width = newWidth;
            height = newHeight;
        }
    }

    /** Sets the pixels per UI unit that {@link #fit} gives a UI. The default is 1. */
    public void setContentScale(float scale) {
        contentScale = Checks.requirePositive("A content scale", scale);
    }

    @Override
    public String deviceName() {
        return loop.gpu.name();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public float contentScale() {
        return contentScale;
    }

    @Override
    public RenderStatistics statistics() {
        return loop.renderer.statistics();
    }

    @Override
    public void compile(Material material) {
        loop.compile(material);
    }

    /** Gives the UI this host's size and content scale, and makes it {@linkplain Ui#setExact exact}. */
    @Override
    public void fit(Ui ui) {
        Host.super.fit(ui);
        ui.setExact(true);
    }

    @Override
    public boolean draw(Ui ui) {
        try (var held = guard.hold()) {
            ui.setExact(true);
            return loop.draw(ui);
        }
    }

    @Override
    public boolean render(Ui ui, float deltaSeconds) {
        return guard.render(this, ui, deltaSeconds);
    }

    @Override
    public Pixels screenshot(Ui ui) {
        fit(ui);
        ui.update(0);
        try (var held = guard.hold()) {
            Pixels pixels = loop.screenshot(ui);
            if (pixels == null) {
                throw new IllegalStateException("An image of " + width + "x" + height + " has no pixels");
            }
            return pixels;
        }
    }

    @Override
    public void close() {
        guard.closeHost();
    }
}
