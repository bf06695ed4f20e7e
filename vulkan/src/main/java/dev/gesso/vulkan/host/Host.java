package dev.gesso.vulkan.host;

import dev.gesso.material.Material;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.RenderStatistics;
import dev.gesso.vulkan.error.ShaderException;

/** Owns a Vulkan device and a place to draw a UI. Two frames are in flight. One thread at a time may use a host. */
public sealed interface Host extends AutoCloseable permits OffscreenHost, WindowHost {
    /** Returns the device's name, as its driver gives it. */
    String deviceName();

    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Returns the pixels per UI unit: 2 on a typical HiDPI display. */
    float contentScale();

    /** Returns the renderer's figures for the frame drawn last. */
    RenderStatistics statistics();

    /**
     * Compiles a material's shaders now, as during loading, so that its graphics are never drawn without them.
     *
     * @throws ShaderException if they do not compile
     */
    void compile(Material material);

    /** Gives the UI this host's size and content scale. */
    default void fit(Ui ui) {
        ui.setScreenSize(width(), height());
        ui.setContentScale(contentScale());
    }

    /**
     * Draws the UI as its last update left it. This waits for the frame before the last, not for this one.
     *
     * @return false if there was nowhere to draw, as when a window is minimised
     */
    boolean draw(Ui ui);

    /**
     * Makes a whole frame: {@link #fit}, {@link Ui#update} and {@link #draw}.
     *
     * @return false if there was nowhere to draw, or the update closed the UI or this host
     */
    boolean render(Ui ui, float deltaSeconds);

    /**
     * Makes a whole, {@linkplain Ui#setExact exact} frame in which no time passes, waits for it and returns its pixels.
     *
     * @throws IllegalStateException if there is nowhere to draw, or the update closed the UI or this host
     */
    Pixels screenshot(Ui ui);

    /**
     * Waits for the GPU and frees everything. Any callback may close the host: if that is in the middle of a poll or a draw, its
     * objects go once that has finished. Closing again does nothing.
     *
     * @throws IllegalStateException if another thread is polling or drawing
     */
    @Override
    void close();
}
