package dev.gesso.vulkan.host;

import dev.gesso.background.internal.Worker;
import dev.gesso.lwjgl.internal.Lwjgl;
import dev.gesso.rehearsal.internal.Rehearsal;
import org.lwjgl.system.MemoryStack;

/**
 * Loads the engine, the font libraries and the default font on a second core while a host starts its driver. Each takes about
 * half of a process's time to its first frame.
 */
final class Preload implements AutoCloseable {
    private final Worker worker = new Worker("Gesso preload");

    Preload() {
        Lwjgl.VERSIONS.require();
        // Both threads need LWJGL's core, whose classes initialise each other: entered from two sides, they could
        // deadlock.
        try (MemoryStack stack = MemoryStack.stackPush()) {
            stack.callocPointer(1);
        }
        if (Runtime.getRuntime().availableProcessors() > 1) {
            worker.submit(Rehearsal.MENU::run);
        }
    }

    /** Waits for the thread, so that the caller's own first use of the engine cannot meet it. */
    @Override
    public void close() {
        worker.close();
    }
}
