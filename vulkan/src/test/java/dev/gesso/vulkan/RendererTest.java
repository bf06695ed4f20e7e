package dev.gesso.vulkan;

import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.host.Validation;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the renderer's tests share: an empty easel, and engines whose every validation message fails the test. */
abstract class RendererTest {
    @RegisterExtension
    final Validation validation = new Validation();

    final Easel easel = new Easel();

    TestEngine engine() {
        return engine(options -> {});
    }

    TestEngine engine(Consumer<TestEngine.Options> configure) {
        return new TestEngine(validation, configure);
    }

    Shot render() {
        return render(options -> {});
    }

    Shot render(Consumer<TestEngine.Options> configure) {
        try (TestEngine engine = engine(configure)) {
            return engine.render(easel.ui);
        }
    }

    static Consumer<TestEngine.Options> textureSlots(int slots) {
        return options -> options.renderer = config -> new UiRenderer(config.withTextureSlots(slots));
    }
}
