package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.Easel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program closes its UI or its host, or uses the host again, in the middle of a frame. */
class ClosingHostTest {
    @RegisterExtension
    final Validation validation = new Validation();

    private final Easel easel = new Easel();
    private final Ui ui = easel.ui;
    private Runnable whileRecording = () -> {};
    private Host host;

    @AfterEach
    void close() {
        host.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void frameThatClosesItsUiOrHostIsNotDrawn(boolean windowed) {
        open(windowed);
        Ui other = new Ui();
        other.tweens().value(0, 1, 0.5f, value -> {}).onComplete(other::close);
        assertThat(host.render(other, 1)).isFalse();

        ui.post(host::close);
        assertThat(host.render(ui, 0)).isFalse();
        assertClosed();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void hostClosedWhileItRecordsOutlivesTheFrame(boolean windowed) {
        open(windowed);
        whileRecording = host::close;
        assertThat(host.screenshot(ui).width()).isPositive();
        assertClosed();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void secondThreadAndSecondFrameAreRefusedWhileItRecords(boolean windowed) {
        open(windowed);
        List<Throwable> refusals = new ArrayList<>();
        whileRecording = () -> {
            refusals.add(CompletableFuture.supplyAsync(
                            () -> catchThrowable(host::close), task -> new Thread(task, "hook").start())
                    .join());
            refusals.add(catchThrowable(() -> host.draw(ui)));
        };
        assertThat(host.render(ui, 0)).isTrue();
        assertThat(refusals.get(0)).hasMessageContainingAll("'hook'", "host");
        assertThat(refusals.get(1)).hasMessageContaining("while it is drawing");
        assertThat(host.render(ui, 0)).isTrue();
    }

    private void assertClosed() {
        assertThatIllegalStateException().isThrownBy(() -> host.draw(ui)).withMessage("The host is closed");
    }

    private void open(boolean windowed) {
        easel.box(0, 0, 8, 8, Easel.RED)
                .setMaterial(Material.of(MaterialShader.of("broken.glsl", "vec4 shade(Surface s) { return oops; }")));
        HostConfig config = HostConfig.of(64, 64).withShaderErrorHandler(error -> whileRecording.run());
        host = windowed ? validation.window(config) : validation.offscreen(config);
    }
}
