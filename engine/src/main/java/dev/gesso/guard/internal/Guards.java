package dev.gesso.guard.internal;

/** A UI's guards, for the packages above the scene: {@code ui.service(Guards.class, Guards::missing)}. */
public record Guards(ThreadGuard threads, LoopGuard loops) {
    /** Stands in for a factory. Each UI has its guards from the start, and keeps them after it has closed. */
    @SuppressWarnings("DoNotCallSuggester") // It is passed, and never called.
    public static Guards missing(Object ui) {
        throw new AssertionError(ui + " has no guards");
    }
}
