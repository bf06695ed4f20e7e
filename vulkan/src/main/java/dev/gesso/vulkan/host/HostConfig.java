package dev.gesso.vulkan.host;

import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.error.ShaderException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a host starts.
 *
 * @param width the width of an offscreen image in pixels, or of a window in UI units, which HiDPI makes larger
 * @param height the height, likewise
 * @param background the {@code 0xRRGGBBAA} colour that each frame starts from
 * @param title a window's title
 * @param vsync whether a window waits for the display's refresh
 * @param validation who hears the validation layer's warnings and errors, or null to leave the layer off
 * @param shaderErrorHandler who hears of a material that does not compile, or null to log it
 * @param cacheFolder where a window keeps its pipeline cache, or null for it to keep none
 */
public record HostConfig(
        int width,
        int height,
        int background,
        String title,
        boolean vsync,
        @Nullable Consumer<String> validation,
        @Nullable Consumer<ShaderException> shaderErrorHandler,
        @Nullable Path cacheFolder) {
    private static final int DEFAULT_BACKGROUND = 0x14161CFF;

    /** Checks the values. {@link #of} is the usual way to a configuration. */
    public HostConfig {
        Objects.requireNonNull(title, "title");
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A host cannot start at a size of " + width + "x" + height);
        }
    }

    /** Makes a configuration with the default cache folder. */
    public HostConfig(
            int width,
            int height,
            int background,
            String title,
            boolean vsync,
            @Nullable Consumer<String> validation,
            @Nullable Consumer<ShaderException> shaderErrorHandler) {
        this(width, height, background, title, vsync, validation, shaderErrorHandler, CacheFolder.find());
    }

    /** Returns the defaults for a size: a dark background, vsync on, validation off. */
    public static HostConfig of(int width, int height) {
        return new HostConfig(width, height, DEFAULT_BACKGROUND, "Gesso", true, null, null);
    }

    /** Sets the colour that each frame starts from. Only an offscreen image keeps its alpha. */
    public HostConfig withBackground(int color) {
        return new HostConfig(width, height, color, title, vsync, validation, shaderErrorHandler, cacheFolder);
    }

    /** Sets the window's title. */
    public HostConfig withTitle(String text) {
        return new HostConfig(width, height, background, text, vsync, validation, shaderErrorHandler, cacheFolder);
    }

    /** Sets whether the window waits for the display's refresh. */
    public HostConfig withVsync(boolean enabled) {
        return new HostConfig(width, height, background, title, enabled, validation, shaderErrorHandler, cacheFolder);
    }

    /**
     * Switches on Vulkan's core and synchronization validation. The listener may be called on any thread and must not
     * throw. The host refuses to start if the layer is not installed.
     */
    public HostConfig withValidation(Consumer<String> listener) {
        return new HostConfig(
                width,
                height,
                background,
                title,
                vsync,
                Objects.requireNonNull(listener, "listener"),
                shaderErrorHandler,
                cacheFolder);
    }

    /** Sets who hears of a material that does not compile, as {@link RendererConfig#withShaderErrorHandler} does. */
    public HostConfig withShaderErrorHandler(Consumer<ShaderException> handler) {
        return new HostConfig(
                width,
                height,
                background,
                title,
                vsync,
                validation,
                Objects.requireNonNull(handler, "handler"),
                cacheFolder);
    }

    /**
     * Sets where a window keeps compiled pipelines between runs, or with null, has it keep none. The default is {@code gesso} in the
     * user's cache folder.
     */
    public HostConfig withCacheFolder(@Nullable Path folder) {
        return new HostConfig(width, height, background, title, vsync, validation, shaderErrorHandler, folder);
    }
}
