package dev.gesso.vulkan.host;

import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.lwjgl.internal.Lwjgl;
import dev.gesso.scene.Ui;
import java.lang.System.Logger.Level;
import java.util.concurrent.CompletableFuture;
import org.lwjgl.system.MemoryStack;

/**
 * Loads the engine, the font libraries and the default font on a second core while a host starts its driver. Each takes about
 * half of a process's time to its first frame.
 */
final class Preload implements AutoCloseable {
    private final CompletableFuture<Void> done;

    Preload() {
        Lwjgl.VERSIONS.require();
        // Both threads need LWJGL's core, whose classes initialise each other: entered from two sides, they could
        // deadlock.
        try (MemoryStack stack = MemoryStack.stackPush()) {
            stack.callocPointer(1);
        }
        done = Runtime.getRuntime().availableProcessors() > 1
                ? CompletableFuture.runAsync(Preload::showButton, task -> new Thread(task, "Gesso preload").start())
                : CompletableFuture.completedFuture(null);
    }

    /** Waits for the thread, so that the caller's own first use of the engine cannot meet it. */
    @Override
    public void close() {
        done.join();
    }

    private static void showButton() {
        try (Ui ui = new Ui()) {
            ui.setProblemHandler(problem -> {});
            Button.create(Widgets.dialog(ui.createCanvas().node(), "Preload"), "A");
            ui.update(0);
        } catch (RuntimeException | LinkageError e) {
            // A program may draw no text. One that does will meet the failure itself.
            System.getLogger("dev.gesso").log(Level.DEBUG, "Text could not be loaded ahead", e);
        }
    }
}
