package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.vulkan.error.VulkanException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Hears the validation layer, and fails the test on any message that it has not taken. */
public final class Validation implements Consumer<String>, AfterEachCallback {
    static final String ADVICE = "These tests need a Vulkan driver, the validation layer and a display."
            + " Run scripts/test, which provides them.";

    private final List<String> messages = new CopyOnWriteArrayList<>();

    @Override
    public void accept(String message) {
        messages.add(message);
    }

    /** Returns the messages so far, which then do not fail the test. */
    public List<String> take() {
        List<String> taken = List.copyOf(messages);
        messages.clear();
        return taken;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(take()).as("validation messages").isEmpty();
    }

    /** Starts an offscreen host under validation. */
    public OffscreenHost offscreen(HostConfig config) {
        return start(() -> new OffscreenHost(config.withValidation(this)));
    }

    /** Opens a window under validation, which leaves the user's cache folder alone. */
    WindowHost window(HostConfig config) {
        return window(config, null);
    }

    WindowHost window(HostConfig config, Path cacheFolder) {
        assertThat(WindowHost.isDisplayAvailable()).as(ADVICE).isTrue();
        return start(() -> new WindowHost(config.withValidation(this).withCacheFolder(cacheFolder)));
    }

    static <T> T start(Supplier<T> needsVulkan) {
        try {
            return needsVulkan.get();
        } catch (VulkanException e) {
            throw new AssertionError(ADVICE, e);
        }
    }
}
