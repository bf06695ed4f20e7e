package dev.gesso.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.Pixels;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A UI and an offscreen host under validation. A problem or a validation message fails the shot that it came in. */
public final class Studio implements AutoCloseable {
    private final List<String> complaints = new CopyOnWriteArrayList<>();

    public final Ui ui = new Ui();
    public final OffscreenHost host;

    public Studio(HostConfig config) {
        host = new OffscreenHost(config.withValidation(complaints::add));
        ui.setProblemHandler(problem -> complaints.add(problem.toString()));
    }

    public Pixels shoot() {
        Pixels pixels = host.screenshot(ui);
        assertThat(complaints).isEmpty();
        return pixels;
    }

    @Override
    public void close() {
        ui.close();
        host.close();
        assertThat(complaints).isEmpty();
    }
}
