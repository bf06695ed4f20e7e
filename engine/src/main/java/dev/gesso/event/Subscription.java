package dev.gesso.event;

/** A listener's registration. It needs no cancelling when the control that it listens to is destroyed. */
public interface Subscription {
    /** Stops the calls. Doing so again does nothing. */
    void cancel();
}
