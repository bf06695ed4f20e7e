package dev.gesso.vulkan.host;

import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.internal.Cleanup;

/**
 * Keeps a host's native objects alive for as long as a call uses them. A second thread is refused, and if a callback closes the
 * host, its objects go when the outermost call ends.
 */
final class HostGuard extends ThreadGuard {
    private final Cleanup cleanup;
    private volatile boolean closed;

    HostGuard(Cleanup cleanup) {
        super("host");
        this.cleanup = cleanup;
    }

    void closeHost() {
        try (var held = hold()) {
            closed = true;
        }
    }

    boolean isHostClosed() {
        return closed;
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The host is closed");
        }
    }

    /** Returns whether neither the host nor the UI has been closed, as any callback may have done. */
    boolean canShow(Ui ui) {
        return !closed && !ui.isClosed();
    }

    /** Does {@link Host#render}. */
    boolean render(Host host, Ui ui, float deltaSeconds) {
        requireOpen();
        host.fit(ui);
        ui.update(deltaSeconds);
        return canShow(ui) && host.draw(ui);
    }

    @Override
    protected void beforeRelease() {
        if (closed) {
            cleanup.close();
        }
    }

    @Override
    protected String refusing() {
        return "use and close it on one thread";
    }
}
