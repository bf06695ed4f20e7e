package dev.gesso;

/**
 * What adding a listener, an observer or a binding returns. Adding one never replaces another. It needs no cancelling when the thing
 * that it listens to is destroyed.
 */
public interface Subscription {
    /** Stops the calls. Doing so again does nothing. */
    void cancel();
}
