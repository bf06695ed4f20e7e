package dev.gesso.scene;

import java.lang.System.Logger.Level;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes problems to the UI's handler. It never throws, so the work that ran into one always gets finished. */
final class Problems {
    Consumer<Problem> handler = Problems::log;

    private @Nullable Throwable pending;

    void error(UIBehaviour culprit, String what, Throwable cause) {
        error(culprit.node(), culprit + " " + what, cause);
    }

    void error(Node node, String message, Throwable cause) {
        report(new Problem(Level.ERROR, node.path(), message + ": " + cause, cause));
    }

    void warn(UIBehaviour culprit, String what) {
        report(new Problem(Level.WARNING, culprit.node().path(), culprit + " " + what, null));
    }

    /** Throws the first thing that the handler has thrown since the last call. */
    void rethrow() {
        Throwable failure = pending;
        if (failure == null) {
            return;
        }
        pending = null;
        if (failure instanceof Error error) {
            throw error;
        }
        throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }

    private void report(Problem problem) {
        try {
            handler.accept(problem);
        } catch (Throwable failure) {
            if (pending == null) {
                pending = failure;
            }
        }
    }

    private static void log(Problem problem) {
        System.getLogger("dev.gesso").log(problem.level(), problem.message(), problem.cause());
    }
}
