package dev.gesso.scene;

import dev.gesso.guard.internal.LoopGuard;
import java.lang.System.Logger.Level;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Passes problems to the UI's handler. It does not throw into the work that ran into one, so that always gets finished. An error
 * that no program can carry on from, such as running out of memory, is not a problem: it comes out of the outermost call.
 */
final class Problems {
    /** For a component, {@code what} completes a sentence about it. For a node it is the whole sentence. */
    private record Failure(Object culprit, String what, Throwable cause) {

        Problem toProblem() {
            String sentence = culprit instanceof UIBehaviour ? culprit + " " + what : what;
            return new Problem(Level.ERROR, Node.of(culprit).path(), sentence + ": " + cause, cause);
        }
    }

    final LoopGuard loops = new LoopGuard(this::loopWasCut);

    Consumer<Problem> handler = Problems::log;

    private final UiGuard threads;

    /**
     * Loops and stack overflows, one for each node. They wait for the outermost call to end: a logger that first runs on a full
     * stack fails to initialise, and stays broken for the whole process.
     */
    private final Map<Node, Failure> runaways = new LinkedHashMap<>();

    private @Nullable Throwable pending;
    private @Nullable Error fatal;
    private boolean handling;

    Problems(UiGuard threads) {
        this.threads = threads;
    }

    void warn(UIBehaviour culprit, String what) {
        report(() -> new Problem(Level.WARNING, culprit.node().path(), culprit + " " + what, null));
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

    /** Reports what was set aside, and throws any fatal error. The outermost call is ending. */
    void finish() {
        List<Failure> reports = List.copyOf(runaways.values());
        runaways.clear();
        reports.forEach(runaway -> report(runaway::toProblem));
        Error error = fatal;
        fatal = null;
        if (error != null) {
            throw error;
        }
    }

    /** Reports a {@link Failure} of a component or a node. */
    void error(Object culprit, String what, Throwable cause) {
        Failure failure = new Failure(culprit, what, cause);
        if (cause instanceof StackOverflowError) {
            loops.overflowed();
            setAside(failure);
        } else if (cause instanceof VirtualMachineError error) {
            fatal = fatal == null ? error : fatal;
            threads.finishLater();
        } else {
            report(failure::toProblem);
        }
    }

    private void loopWasCut(Object subject, String loop, Throwable cause) {
        String what = "is in a loop of callbacks, which was cut (" + loop + ")";
        setAside(new Failure(subject, subject instanceof Node ? subject + " " + what : what, cause));
    }

    private void setAside(Failure runaway) {
        runaways.putIfAbsent(Node.of(runaway.culprit), runaway);
        threads.finishLater();
    }

    /** The problem is made in here, since the {@code toString} of a component or of an exception can fail too. */
    private void report(Supplier<Problem> problem) {
        // A problem that the handler itself causes is logged, since the handler would cause it again.
        boolean nested = handling;
        handling = true;
        try {
            if (nested) {
                log(problem.get());
            } else {
                handler.accept(problem.get());
            }
        } catch (Throwable failure) {
            if (pending == null) {
                pending = failure;
            }
        } finally {
            handling = nested;
        }
    }

    private static void log(Problem problem) {
        System.getLogger("dev.gesso").log(problem.level(), problem.message(), problem.cause());
    }
}
