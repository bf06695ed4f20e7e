package dev.gesso.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector2f;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;

/** Plays an engine's game and checks its pictures, in the process that {@link EnginesTest} starts. */
final class Playthrough {
    private final Engine engine;
    private final Path folder;
    private final UiDriver finder;

    private Playthrough(Engine engine, Path folder) {
        this.engine = engine;
        this.folder = folder;
        finder = new UiDriver(engine.ui);
    }

    /** Takes the engine's class, and a folder for the pictures. */
    public static void main(String[] args) throws Exception {
        try (Engine engine = Class.forName(args[0])
                .asSubclass(Engine.class)
                .getDeclaredConstructor()
                .newInstance()) {
            Playthrough player = new Playthrough(engine, Path.of(args[1]));
            BufferedImage dusk = player.look("dusk");
            player.columnHidesAPartOfTheSign(dusk);
            player.minimapShowsTheIslandAndTheCompass(dusk);
            player.buttonLightsTheBeacon(dusk);
            player.gameOutlastsAMinimisingAsWindowsDriversReportIt();
            player.gameFollowsAResize();
            player.portabilityIsEnabledWhereItIsOffered();
        }
    }

    private void columnHidesAPartOfTheSign(BufferedImage withSign) throws IOException {
        Node sign = finder.find("Sign");
        Vector2f left = pixelOf(sign, -150, -45);
        Vector2f behindColumn = pixelOf(sign, 105, -45);
        Vector2f right = pixelOf(sign, 185, -45);
        sign.setActive(false);
        BufferedImage without = look("no-sign");
        sign.setActive(true);

        assertColor(at(withSign, left), Hud.SIGN_COLOR);
        assertColor(at(withSign, right), Hud.SIGN_COLOR);
        assertThat(at(without, left)).isNotEqualTo(at(withSign, left));
        assertThat(at(withSign, behindColumn)).isEqualTo(at(without, behindColumn));
        assertThat(at(withSign, behindColumn).getRed()).as("the column's stone").isGreaterThan(100);
    }

    private void minimapShowsTheIslandAndTheCompass(BufferedImage frame) {
        Color grass = onMap(frame, 0.5f, 2.8f);
        Color sea = onMap(frame, -7.5f, 1);
        Color pier = onMap(frame, -2, 6.3f);
        Color oppositeThePier = onMap(frame, -2, -6.3f);
        assertThat(grass.getGreen()).isGreaterThan(grass.getRed()).isGreaterThan(grass.getBlue() + 30);
        assertThat(sea.getBlue()).isGreaterThan(sea.getRed() + 40);
        assertThat(pier.getRed()).as("the pier is in the south").isGreaterThan(pier.getBlue() + 30);
        assertThat(oppositeThePier.getBlue()).isGreaterThan(oppositeThePier.getRed());

        Vector2f player = new UiDriver(engine.mapUi).find("Player").anchoredPosition(new Vector2f());
        assertColor(at(frame, pixelOf(finder.find("Map"), player.x, player.y)), Compass.PLAYER_COLOR);
    }

    private void buttonLightsTheBeacon(BufferedImage before) throws IOException {
        click(finder.centerOf(finder.find("Beacon")));
        for (int frame = 0; frame < 2 * Engine.FRAMES_IN_FLIGHT; frame++) {
            engine.update(0.1f);
            engine.draw(null);
        }
        BufferedImage after = look("lit");

        assertThat(finder.showsText("Put it out")).isTrue();
        assertThat(onMap(after, -2, 1).getRed())
                .as("the grass beside the lighthouse")
                .isGreaterThan(onMap(before, -2, 1).getRed() + 10);
    }

    private void gameOutlastsAMinimisingAsWindowsDriversReportIt() throws ReflectiveOperationException {
        Object device = engine.gpu.device.getCapabilities();
        Object instance = engine.gpu.device.getCapabilitiesInstance();
        for (String function : List.of("vkAcquireNextImageKHR", "vkQueuePresentKHR")) {
            withResult(device, function, VK_ERROR_OUT_OF_DATE_KHR, () -> engine.draw(null));
            // The capabilities stay as they were allocated, with an extent of 0 by 0.
            withResult(instance, "vkGetPhysicalDeviceSurfaceCapabilitiesKHR", VK_SUCCESS, () -> {
                engine.update(0);
                assertThat(engine.draw(null)).isFalse();
            });
            engine.update(0);
            assertThat(engine.draw(null)).isTrue();
        }
    }

    private void gameFollowsAResize() throws IOException {
        int width = engine.width;
        glfwSetWindowSize(engine.window, 700, 500);
        for (int wait = 0; wait < 500 && engine.width == width; wait++) {
            glfwWaitEventsTimeout(0.01);
            engine.update(0);
        }
        BufferedImage resized = look("resized");
        assertThat(resized.getWidth()).isEqualTo(engine.ui.screenWidth()).isNotEqualTo(width);
        assertColor(at(resized, pixelOf(finder.find("Sign"), -150, -45)), Hud.SIGN_COLOR);
    }

    private void portabilityIsEnabledWhereItIsOffered() {
        String enumeration = "VK_KHR_portability_enumeration";
        String subset = "VK_KHR_portability_subset";
        assertThat(Gpu.instanceExtensions(List.of(enumeration))).contains(enumeration, "VK_KHR_surface");
        assertThat(Gpu.instanceExtensions(List.of())).doesNotContain(enumeration);
        assertThat(Gpu.deviceExtensions(List.of(subset))).contains(subset);
        assertThat(Gpu.deviceExtensions(List.of())).doesNotContain(subset);
    }

    /** Has a Vulkan function only return a result for a while. Any callback that returns an int can stand in for it. */
    private static void withResult(Object functions, String name, int result, Runnable work)
            throws ReflectiveOperationException {
        Field pointer = functions.getClass().getField(name);
        pointer.setAccessible(true);
        long real = pointer.getLong(functions);
        try (var standIn = VkDebugUtilsMessengerCallbackEXT.create((a, b, c, d) -> result)) {
            pointer.setLong(functions, standIn.address());
            work.run();
        } finally {
            pointer.setLong(functions, real);
        }
    }

    /** Calls the window's callbacks as GLFW would. GLFW gives one out only in exchange for another. */
    private void click(Vector2f pixel) {
        long window = engine.window;
        GLFWCursorPosCallback cursor = glfwSetCursorPosCallback(window, null);
        GLFWMouseButtonCallback button = glfwSetMouseButtonCallback(window, null);
        glfwSetCursorPosCallback(window, cursor);
        glfwSetMouseButtonCallback(window, button);
        int[] windowWidth = {0};
        glfwGetWindowSize(window, windowWidth, null);
        double scale = (double) windowWidth[0] / engine.width;
        cursor.invoke(window, pixel.x * scale, (engine.height - pixel.y) * scale);
        button.invoke(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS, 0);
        button.invoke(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_RELEASE, 0);
    }

    private BufferedImage look(String name) throws IOException {
        Path png = folder.resolve(name + ".png");
        engine.update(0);
        Screenshot.save(engine, png);
        return ImageIO.read(png.toFile());
    }

    private Color onMap(BufferedImage frame, float worldX, float worldZ) {
        float scale = Hud.MAP_UNITS / (2 * World.MAP_REACH);
        return at(frame, pixelOf(finder.find("Map"), worldX * scale, -worldZ * scale));
    }

    private static Vector2f pixelOf(Node node, float x, float y) {
        Vector2f pixel = new Vector2f();
        assertThat(node.localToScreen(x, y, pixel)).isTrue();
        return pixel;
    }

    private static Color at(BufferedImage frame, Vector2f pixel) {
        return new Color(frame.getRGB((int) pixel.x, (int) (frame.getHeight() - pixel.y)));
    }

    private static void assertColor(Color actual, int rgba) {
        assertThat(actual.getRGBComponents(null))
                .containsExactly(new Color(rgba >>> 8).getRGBComponents(null), within(1.5f / 255));
    }
}
